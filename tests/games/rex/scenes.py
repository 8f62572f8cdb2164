"""Small games of Rex, drawn as text.

A cell is its ground, then what stands on it; cells are parted by spaces.

    ground   . land   ~ water   ^ mountains   , swamp   * jungle
    feature  g grain  m mineral  o oil  = road  # rail  c canal
    piece    a capital letter from PIECES, then its owner: a seat from 0, or n for the Neutral Player

So `*=T0` is seat 0's tank on a road through jungle. A seat's first city is its headquarters. Seat 0 is to
act, with full moves and fuel, and every seat knows the terrain unless `fog` is set.
"""

import re
from contextlib import contextmanager

from msgspec import msgpack

from rexqt.core.game import HUMAN, Player
from rexqt.core.grid import SquareGrid
from rexqt.core.journal import Journal
from rexqt.core.match import Match
from rexqt.core.worldmap import WorldMap
from rexqt.files.rules import load_rules, override
from rexqt.games.rex import opening
from rexqt.games.rex.commands import Attack, EndRound, GiveOrder, Step
from rexqt.games.rex.game import REX
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import cities, features, movement, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Satellite
from rexqt.staff.orders import Follow, GoTo

GROUND = ".~^,*"
FEATURES = {"g": "grain", "m": "mineral", "o": "oil", "=": "road", "#": "rail", "c": "canal"}
PIECES = {
    "C": "city",
    "A": "army",
    "T": "laser_tank",
    "P": "photon_cannon",
    "D": "fuel_depot",
    "L": "terra_porter",
    "S": "hover_scout",
    "G": "gunship",
    "F": "aero_fighter",
    "E": "aero_porter",
    "B": "gun_boat",
    "H": "hydro_porter",
    "Y": "destroyer",
    "U": "submarine",
    "X": "battle_cruiser",
    "V": "settlement",
    "W": "settler_unit",
    "R": "rail_transport",
    "K": "rail_constructor",
    "O": "road_constructor",
    "N": "canal_constructor",
    "M": "mine_layer",
    "Q": "detector_placer",
    "J": "repair_unit",
    "Z": "stealth_bomber",
    "I": "anti_sat_defense",
}
CELL = re.compile(r"([.~^,*])([gmo=#c]?)(?:([A-Z])([012n]))?")


class Scene:
    """`players` names each seat's controller; `rules` holds changes by dotted key."""

    def __init__(
        self, picture, players=(HUMAN,), neutral="passive", rules=None, fog=False, wrap=False, seed=1
    ):
        rows = [
            [CELL.fullmatch(cell).groups() for cell in row.split()] for row in picture.strip().splitlines()
        ]
        cells = [cell for row in rows for cell in row]
        self.grid = SquareGrid(len(rows[0]), len(rows), wrap)
        assert len(cells) == self.grid.area, "the rows differ in length"
        terrain = bytearray(GROUND.index(cell[0]) for cell in cells)
        features = {tile: FEATURES[cell[1]] for tile, cell in enumerate(cells) if cell[1]}
        seats = [Player(f"Seat {seat}", controller) for seat, controller in enumerate(players)]
        self.rules = override(REX, load_rules(REX), rules or {})
        state = opening.empty_state(
            self.rules, WorldMap("rex", self.grid, terrain, features), [p.name for p in seats], seed
        )
        everyone = [*seats, Player(opening.NEUTRAL_NAME, neutral)]
        self.match = Match(REX, self.rules, state, everyone, seed, Journal(b""))
        play = self.play()
        for side in state.sides[:-1]:
            side.stock, side.credits = self.rules.start.stock.resources, self.rules.start.stock.credits
            scanning.reveal(play, side, [] if fog else range(self.grid.area))
        for tile, (_, _, letter, owner) in enumerate(cells):
            if letter:
                self._place(tile, PIECES[letter], state.sides[-1 if owner == "n" else int(owner)])
        state.sides[0].round = 1
        scanning.scan_at_round_start(play)
        movement.issue_moves(play, {})
        self.restart_journal()

    def _place(self, tile, kind, side):
        play = self.play()
        if kind == "city":
            self.state.public.city_count += 1
            city = cities.found(
                play, side, tile, f"Town {self.state.public.city_count}", self.rules.start.guards
            )
            if city.stock and city.id == side.headquarters:
                city.stock, side.stock = side.stock, city.stock
            return
        unit = play.make(side.seat, kind, tile)
        unit.fuel = self.rules.objects[kind].fuel
        play.put(unit, tile)

    def restart_journal(self):
        """Make the scene as it now stands the opening, after changing it by hand."""
        self.match.journal = Journal(msgpack.encode(self.state))

    @property
    def state(self):
        return self.match.state

    @property
    def side(self):
        return self.state.sides[0]

    @property
    def view(self):
        return self.match.view(0)

    def play(self):
        return Play(self.rules, self.state)

    def tile(self, column, row=0):
        return self.grid.at(column, row)

    def at(self, column, row=0):
        """Whoever's piece stands there, or None."""
        return self.play().occupant(self.tile(column, row))

    def add(self, holder, kind, **figures):
        """Put a new unit, full of fuel and moves unless `figures` say otherwise, in a city or carrier."""
        spec = self.rules.objects[kind]
        unit = self.play().create(holder, kind)
        for name, value in {"fuel": spec.fuel, "moves": spec.allowance, **figures}.items():
            setattr(unit, name, value)
        return unit

    def put(self, kind, column, row=0, seat=0):
        """A new unit in the open, full of fuel and moves: for the types that have no letter."""
        self._place(self.tile(column, row), kind, self.state.sides[seat])
        unit = self.at(column, row)
        unit.moves = self.rules.objects[kind].allowance
        return unit

    def plant(self, feature, column, row=0, seat=0):
        """A feature, as if a seat had laid it."""
        with acting(self.state, seat):
            features.place(self.play(), self.tile(column, row), feature)

    def orbit(self, column, row=0, heading=(0, 0), seat=0):
        return put_in_orbit(self.play(), seat, self.tile(column, row), heading)

    def survey(self, seat=0):
        """Let a seat know every deposit."""
        scanning.survey(self.play(), self.state.sides[seat], range(self.grid.area))

    def told(self, *commands):
        """What each person's seat witnesses of some commands. What they witnessed before is forgotten."""
        for inbox in self.match.inboxes.values():
            inbox.collect()
        self.do(*commands)
        return [inbox.unseen for inbox in self.match.inboxes.values()]

    def do(self, *commands):
        for command in commands:
            refusal = self.match.submit(command)
            assert refusal is None, str(refusal)
            assert REX.audit(self.rules, self.state) is None

    def refusal(self, command):
        """Why the seat to act may not do this, in English; empty if it may."""
        return str(REX.check(self.match.view(self.match.to_act), command) or "")

    def step(self, unit, column, row=0):
        self.do(Step(unit.id, self.tile(column, row)))

    def attack(self, piece, column, row=0):
        self.do(Attack(piece.id, self.tile(column, row)))

    def go_to(self, unit, column, row=0):
        self.do(GiveOrder(unit.id, GoTo(self.tile(column, row))))

    def follow(self, unit, leader):
        self.do(GiveOrder(unit.id, Follow(leader.id)))

    def march_for(self, turns):
        """March now, and again in each of the next `turns` rounds."""
        self.march()
        for _ in range(turns):
            self.next_turn()
            self.march()

    def march(self):
        """Carry out the standing orders of the seat to act."""
        while command := next_march_command(self.match.view(self.state.public.acting)):
            self.do(command)

    def end_round(self):
        """End this round and let the computers play, up to the next person's round."""
        self.do(EndRound())
        while self.match.awaits_bot:
            self.match.call_bot()

    def next_turn(self, count=1):
        """End every round until this seat's comes again, `count` times."""
        seat, until = self.match.to_act, self.match.turn + count
        while not self.match.outcome and (self.match.turn, self.match.to_act) < (until, seat):
            self.end_round()

    def events(self, kind, seat=0):
        """What a person's seat has witnessed so far, of one kind."""
        return [event for event in self.match.inboxes[seat].unseen if isinstance(event, kind)]


@contextmanager
def acting(state, seat):
    """For rules that work on the side whose round it is."""
    before, state.public.acting = state.public.acting, seat % len(state.sides)
    yield
    state.public.acting = before


def put_in_orbit(play, seat, tile, heading):
    side, spec = play.state.sides[seat], play.rules.objects["spy_satellite"]
    id = side.next_id()
    side.satellites[id] = Satellite(
        id=id, owner=side.seat, kind="spy_satellite", tile=tile, hits=1, heading=heading, charges=spec.charges
    )
    return side.satellites[id]


def deadly(*kinds):
    """Changes to the rules under which these types never miss one another on open ground."""
    return {f"objects.{kind}.{figure}": 100 for kind in kinds for figure in ("hitting", "being_hit")}


def watchful(*kinds):
    """Changes to the rules under which these types always spot one another in range on open ground."""
    return {f"objects.{kind}.{figure}": 100 for kind in kinds for figure in ("scanning", "being_scanned")}


def skirmish(picture, beyond="~", rules=None, **options):
    """A scene that needs no cities to keep the war going.

    Five rows of the ground `beyond` lie below it, with a neutral city in the last, out of everyone's range.
    """
    rows = picture.strip().splitlines()
    margin = [beyond] * len(rows[0].split())
    rows += [" ".join(margin)] * 4 + [" ".join([".Cn", *margin[1:]])]
    return Scene("\n".join(rows), rules={"quick_victory": False, **(rules or {})}, **options)
