"""Scenes drawn as text. Odd rows are indented, as they are on the screen.

On the map: `.` plains, `n` hills, `f` forest, `r` river, `^` mountains, `~` water, `+` road, `=` bridge,
`C` a neutral city, and `0` to `3` a seat's supply city. Each seat also owns a far corner worth 1.
On a field: `.` open, `w` woods, `n` hill, `b` buildings, `s` stream, `#` rock.
"""

from functools import cache

from rexqt.core.dice import Dice
from rexqt.core.game import Player
from rexqt.core.grid import HexGrid
from rexqt.core.journal import Journal
from rexqt.core.match import Match
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.rules import load_rules, override
from rexqt.games.in_time import opening
from rexqt.games.in_time.battle import deployment, steps
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Fighter
from rexqt.games.in_time.commands import EndPhase, EndStep, Move
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.rules import sight
from rexqt.games.in_time.rules.play import Play

RULES = load_rules(IN_TIME)
WIDTH, HEIGHT = 24, 16


@cache
def rules_with(*settings):
    return load_rules(IN_TIME, None, settings)


def at(column, row=0):
    return row * WIDTH + column


def along(first, last, row=0):
    """The route from one column to another, without the first."""
    step = 1 if last > first else -1
    return tuple(at(column, row) for column in range(first + step, last + step, step))


def _cells(drawing):
    for row, line in enumerate(drawing.strip().splitlines()):
        for column, mark in enumerate(line.split()):
            yield column, row, mark


class Scene:
    """The top left corner of a map of plains, in seat 0's first phase. People sit in every seat."""

    def __init__(self, drawing="", changes=None, seats=2, value=10, is_mustering=False):
        self.rules = override(IN_TIME, RULES, changes) if changes else RULES
        world = WorldMap("in-time", HexGrid(WIDTH, HEIGHT), bytearray(WIDTH * HEIGHT))
        world.starts = [Site(at(23 - 7 * seat, 15), f"Corner {seat}", 1) for seat in range(seats)]
        for column, row, mark in _cells(drawing):
            tile = at(column, row)
            world.terrain[tile] = max(0, ".nfr^~".find(mark.replace("=", "r")))
            if mark in "+=":
                world.features[tile] = "road"
            elif mark in "C0123":
                world.cities.append(Site(tile, f"City {column}", value, None if mark == "C" else int(mark)))
        players = [Player(f"Seat {seat}") for seat in range(seats)]
        state = opening.first_state(self.rules, world, [player.name for player in players], seed=1)
        state.public.is_mustering = is_mustering
        self.match = Match(IN_TIME, self.rules, state, players, 1, Journal(b""))

    @property
    def state(self):
        return self.match.state

    @property
    def battle(self):
        return self.state.battle

    def view(self, seat=0):
        return self.match.view(seat)

    def city(self, column, row=0):
        return self.state.public.cities[at(column, row)]

    def score(self, seat=0):
        return self.state.public.standings[seat].score

    def put(self, seat, tile, kind="army", pieces=None, false_roster=()):
        """`pieces` is a roster, or a number of levies."""
        play = Play(self.rules, self.state)
        pieces = min(1, self.rules.units[kind].holds) if pieces is None else pieces
        roster = ("levy",) * pieces if isinstance(pieces, int) else tuple(pieces)
        unit = play.raise_unit(self.state.sides[seat], kind, tile, roster)
        unit.false_roster = tuple(false_roster)
        for side in self.state.sides:
            sight.look_round(play, side)
        return unit

    def do(self, *commands):
        for command in commands:
            self.match.begin_gesture()
            refusal = self.match.submit(command)
            assert refusal is None, str(refusal)
            assert IN_TIME.audit(self.rules, self.state) is None

    def refusal(self, command):
        return str(IN_TIME.check(self.view(self.match.to_act or 0), command))

    def pass_turns(self, turns=1):
        self.do(*[EndPhase()] * turns * len(self.state.sides))

    def heard(self, seat, kind):
        return [event for event in self.match.inboxes[seat].unseen if isinstance(event, kind)]

    def attack(self, tile, *units):
        """From next door, as far as the defender's deployment."""
        self.do(*(Move(unit.id, (tile,)) for unit in units), EndPhase())

    def deploy(self):
        for _ in ATTACKER, DEFENDER:
            self.do(IN_TIME.deputise(self.view(self.match.to_act)))

    def decide(self, *fallen):
        """Fight the battle to its verdict, with no shot fired but these pieces lost."""
        self.deploy()
        battle = self.battle
        for id in fallen:
            battle.fighters[id].hits, battle.fighters[id].tile = 0, None
        while battle.verdict is None:
            self.do(EndStep())


def on(column, row=0):
    """A hex of the field."""
    return row * RULES.battle.columns + column


class Skirmish:
    """The top left corner of a field, with no game round it."""

    def __init__(self, drawing="", stage="advance", acting=ATTACKER, rules=RULES, seed=1):
        terrain = bytearray(rules.field_grid.area)
        for column, row, mark in _cells(drawing):
            terrain[on(column, row)] = ".wnbs#".index(mark)
        self.rules, phase = rules, int(stage in ("advance", "reply"))
        self.battle = Battle(0, (0, 1), bytes(terrain), [], 1, stage=stage, acting=acting, phase=phase)
        self.fight = Fight(rules, self.battle, Dice.from_seed(seed, "skirmish"))

    def put(self, camp, kind, tile=None, hits=3, is_dug_in=False):
        fighters = self.battle.fighters
        fighters.append(Fighter(len(fighters), camp, kind, hits, tile, is_dug_in))
        self.battle.phases = deployment.phases_for(self.rules, len(fighters))
        return fighters[-1]

    def ask(self, question, *more):
        return question(self.rules, self.battle, *more)

    def refusal(self, command):
        return str(self.ask(steps.check, command))

    def do(self, *commands):
        for command in commands:
            assert self.refusal(command) == "None"
            steps.apply(self.fight, command)

    @property
    def step(self):
        return self.battle.stage, self.battle.acting
