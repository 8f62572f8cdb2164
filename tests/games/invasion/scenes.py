"""Scenes of Invasion Force, drawn as text.

A hex is a word: its terrain, then `=` for a road, then a city, then units. Indent odd rows to see the shape.

    terrain   . plains   d desert   x forbidden   s scrub   f forest   j jungle   r rugged   h hills
              m mountains   ^ peaks   w swamp   - shallows   ~ ocean   _ depths   * ice
    city      @0 to @7 a seat's, @n a neutral one
    units     a capital and a seat, as in I0: Infantry, Armor, air cavalry (H), Fighter, Bomber, Transport,
              Submarine, Destroyer, Cruiser, battleship (W), carrier (V), airbase (P)

The terrain may be left out: it is then ocean under a ship, and plains under anything else.
"""

import re

from msgspec import msgpack

from rexqt.core.game import HUMAN, Player
from rexqt.core.grid import HexGrid
from rexqt.core.inbox import Inbox
from rexqt.core.journal import Journal
from rexqt.core.match import Match
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.rules import default_rules_file, load_rules, override
from rexqt.games.invasion import marching, opening
from rexqt.games.invasion.commands import EndRound, Step
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import ROAD
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play

TERRAINS = ".dxsfjrhm^w-~_*"
KINDS = {
    "I": "infantry",
    "A": "armor",
    "H": "air_cavalry",
    "F": "fighter",
    "B": "bomber",
    "T": "transport",
    "S": "submarine",
    "D": "destroyer",
    "C": "cruiser",
    "W": "battleship",
    "V": "carrier",
    "P": "airbase",
}
RULES = load_rules(INVASION)
CLASSIC = load_rules(INVASION, default_rules_file(INVASION).with_suffix("") / "classic.toml")
NO_STACKING = {"options.stacking": False}
SURE_TO_WIN = {"players.1.attack": 100, "players.2.defence": 1, "combat.neutral_defence": 1}
"""Changes under which the first seat all but never loses a round of an attack."""

_HEX = re.compile(rf"([{re.escape(TERRAINS)}]?)(=?)(?:@([0-7n]))?((?:[A-Z][0-7])*)")


class Scene:
    """A match at the first seat's first round. A seat that is drawn no city gets one beyond the east edge."""

    def __init__(self, drawing, changes=None, *, players=(HUMAN, HUMAN), seed=1, known=False, wraps=False):
        rows = [
            [_HEX.fullmatch(word).groups() for word in line.split()] for line in drawing.strip().splitlines()
        ]
        drawn = {city for row in rows for _, _, city, _ in row}
        for seat in (seat for seat in range(len(players)) if str(seat) not in drawn):
            for number, row in enumerate(rows):
                row += [("x", "", None, "")] * 2 + [(".", "", None if number else str(seat), "")]
        rules = override(INVASION, RULES, changes) if changes else RULES
        self.grid = HexGrid(len(rows[0]), len(rows), wraps_x=bool(wraps), wraps_y=wraps == "both")
        hexes = dict(enumerate(cell for row in rows for cell in row))
        names = [f"Seat {seat}" for seat in range(len(players))]
        state = opening.first_round(rules, self._world(hexes, len(players)), names, seed)
        self.match = Match(INVASION, rules, state, list(map(Player, names, players)), seed, Journal(b""))
        self.match.inboxes.update({seat: Inbox() for seat, who in enumerate(players) if who == HUMAN})
        for tile, (_, _, city, units) in hexes.items():
            if city not in (None, "n") and tile in state.neutral:
                state.sides[int(city)].cities[tile] = state.neutral.pop(tile)
                state.holders[tile] = int(city) + 1
                state.sides[int(city)].towns.pop(tile, None)
            for letter, seat in re.findall("(.)(.)", units):
                self.add(KINDS[letter], int(seat), tile)
        for side in state.sides if known else ():
            sight.explore(self.play, side, range(self.grid.area))
            for tile in range(self.grid.area):
                sight._look(self.play, self.view(side.seat), tile) if self.play.city_at(tile) else None
        self.settle()

    def _world(self, hexes, seats):
        world = WorldMap(INVASION.name, self.grid, bytearray(self.grid.area), starts=[None] * seats)
        for tile, (terrain, road, city, units) in hexes.items():
            is_afloat = not city and units[:1] in tuple("TSDCWV")
            world.terrain[tile] = TERRAINS.index(terrain or ("~" if is_afloat else "."))
            if road:
                world.features[tile] = ROAD
            if city not in (None, "n") and world.starts[int(city)] is None:
                world.starts[int(city)] = Site(tile, f"City {tile}")
            elif city:
                world.cities.append(Site(tile, f"City {tile}"))
        return world

    @property
    def state(self):
        return self.match.state

    @property
    def play(self):
        return Play(self.match.rules, self.state)

    def view(self, seat=0):
        return self.match.view(seat)

    def at(self, column, row=0):
        return self.grid.at(column, row)

    def add(self, kind, seat, tile):
        """Aboard a ship or base there that has room for it, outside a city."""
        play, side = self.play, self.state.sides[seat]
        berth, unit = self.view(seat).berth(kind, tile), play.create(side, kind, tile)
        unit.moves = self.view(seat).allowance(unit) if side is play.side else 0
        if berth:
            self.stow(unit, berth)
        return unit

    def stow(self, unit, carrier):
        self.play.lift(unit)
        self.play.put(unit, carrier.tile, carrier)

    def hurt(self, unit, hits):
        unit.hits = hits
        unit.moves = min(unit.moves, self.view(unit.owner).allowance(unit))
        self.settle()

    def settle(self):
        """After a change by hand: everyone looks about, and the journal starts afresh."""
        for side in self.state.sides:
            for tile in (*side.cities, *side.board):
                sight.look_around(self.play, side, tile)
        self.match.journal = Journal(msgpack.encode(self.state))
        assert INVASION.audit(self.match.rules, self.state) is None

    def units(self, kind=None, seat=0):
        return [unit for unit in self.state.sides[seat].units.values() if kind in (None, unit.kind)]

    def unit(self, kind=None, seat=0):
        return self.units(kind, seat)[0]

    def do(self, *commands):
        for command in commands:
            refusal = self.match.submit(command)
            assert refusal is None, str(refusal)
            assert INVASION.audit(self.match.rules, self.state) is None

    def refusal(self, command):
        return str(INVASION.check(self.view(self.match.to_act), command) or "")

    def step(self, unit, *columns, row=0):
        self.do(*(Step(unit.id, self.at(column, row)) for column in columns))

    def march(self, among=None):
        while command := marching.next_march_command(self.view(self.state.public.acting), among):
            self.do(command)

    def next_turn(self, turns=1):
        """People end their rounds and computers play theirs, until the turn has come round again."""
        last = self.match.turn + turns
        while self.match.to_act is not None and self.match.turn < last:
            self.match.call_bot() if self.match.awaits_bot else self.do(EndRound())
        assert self.match.refused == 0

    def events(self, kind, seat=0):
        return [event for event in self.match.inboxes[seat].unseen if isinstance(event, kind)]
