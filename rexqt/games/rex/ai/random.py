"""The player that acts on whims. It tries every command but resigning, and so finds faults in the rules."""

from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.commands import (
    Attack,
    CancelJob,
    ChooseHeadquarters,
    Command,
    Disband,
    EndRound,
    Forget,
    GiveOrder,
    Halt,
    Load,
    Produce,
    PutFirst,
    Refuel,
    Rename,
    Research,
    SetAutoFire,
    Step,
    Unload,
)
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import book, cities, fuel, odds, production, research
from rexqt.games.rex.specs import TECHS, TOP_LEVEL
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff.marching import Obstacle
from rexqt.staff.orders import Follow, GoTo, March, Standby, Wait

PieceT = TypeVar("PieceT", bound=Piece)
Whim = Callable[[View, Cup, PieceT], Sequence[Command]]
"""Commands of one sort for a piece. They need not be allowed."""

_WHIMS_A_PIECE = 3
_MARCHING_ABREAST = 3
_LONGEST_RAMBLE = 8
_SPLURGE_CHANCE = 15
"""Of building with the money that it was keeping for research."""
_NAMES = ("", "Patience", "Old Reliable", "Štěpán", "海燕", "<b>Bold</b> & Co")


class Memory(Struct):
    cup: Cup
    turn: int = 0
    """The turn for which the rest was drawn up."""
    restless: list[PieceId] = []
    """A piece is here once for each whim that it has yet to have."""
    marching: list[PieceId] = []
    marches_left: int = 0


def play(view: View, memory: Memory) -> Command | None:
    side, cup = view.side, memory.cup
    if cities.needs_headquarters(view):
        return ChooseHeadquarters(cup.pick(list(side.cities)))
    if memory.turn != view.public.turn:
        memory.turn = view.public.turn
        memory.restless = [*side.cities, *side.units] * _WHIMS_A_PIECE
        memory.marching = list(side.units)
        memory.marches_left = sum(unit.moves + 1 for unit in side.units.values())
    if memory.restless:
        id = memory.restless.pop(cup.roll(len(memory.restless)))
        if id in side.cities:
            return _indulge(view, cup, side.cities[id], _CITY_WHIMS)
        return _indulge(view, cup, side.units[id], _UNIT_WHIMS) if id in side.units else None
    if memory.marching and memory.marches_left:
        if command := next_march_command(view, memory.marching[-_MARCHING_ABREAST:]):
            memory.marches_left -= 1
        else:
            del memory.marching[-_MARCHING_ABREAST:]
        return command
    return EndRound()


def _indulge(
    view: View, cup: Cup, piece: PieceT, whims: Sequence[tuple[int, Whim[PieceT]]]
) -> Command | None:
    """The first whim whose chance comes off and that the rules allow."""
    for percent, whim in whims:
        commands = list(whim(view, cup, piece)) if cup.chance(percent) else []
        while commands:
            command = commands.pop(cup.roll(len(commands)))
            if not book.check(view, command):
                return command
    return None


def _attack(view: View, cup: Cup, piece: Piece) -> list[Command]:
    return [Attack(piece.id, tile) for tile in odds.targets_of(view, piece)]


def _rename(view: View, cup: Cup, piece: Piece) -> list[Command]:
    return [Rename(piece.id, cup.pick(_NAMES))]


def _produce(view: View, cup: Cup, city: City) -> list[Command]:
    """On an idle line, and mostly with money that research does not need. One waiting job invites a queue."""
    prices = [research.price(view.rules, line) for line in city.lines.values() if line.level < TOP_LEVEL]
    spare = view.side.credits - min(prices, default=0)
    is_splurging = len(production.waiting_jobs(view.side)) == 1 or cup.chance(_SPLURGE_CHANCE)
    return [
        Produce(city.id, kind)
        for kind, spec in view.rules.objects.items()
        if spec.tech and city.lines[spec.tech].job is None and (is_splurging or spec.cost.credits <= spare)
    ]


def _make_fuel(view: View, cup: Cup, city: City) -> list[Command]:
    if fuel.fuel_in(view, city):
        return []
    return [Produce(city.id, kind) for kind, spec in view.rules.objects.items() if spec.supplies_fuel]


def _change_job(view: View, cup: Cup, city: City) -> list[Command]:
    return [Produce(city.id, kind, repeat=cup.chance(50)) for kind in view.rules.objects]


def _forget(view: View, cup: Cup, city: City) -> list[Command]:
    return [Forget(tile) for tile in view.side.sightings]


def _wander(view: View, cup: Cup, unit: Unit) -> list[Command]:
    """One that cannot move by itself mostly stays where it is of use."""
    is_content = not view.spec(unit).is_mobile and unit.inside is not None and cup.chance(95)
    if is_content or (isinstance(unit.order, March) and cup.chance(90)):
        return []
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile)]


def _approach(view: View, unit: Unit, tiles: Sequence[Tile]) -> list[Command]:
    if not tiles or not unit.moves or not view.spec(unit).is_mobile:
        return []
    distance = view.grid.distance
    gap, goal = min((distance(unit.tile, tile), tile) for tile in tiles)
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if distance(tile, goal) < gap]


def _seek_enemy(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return _approach(view, unit, list(view.side.sightings))


def _seek_fuel(view: View, cup: Cup, unit: Unit) -> list[Command]:
    if 2 * unit.fuel >= view.spec(unit).fuel:
        return []
    return _approach(view, unit, [station.tile for station in fuel.filling_stations(view, unit)])


def _refuel(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [Refuel(unit.id, tile) for tile in view.grid.within(unit.tile, 1) if tile in view.side.board]


def _board(view: View, cup: Cup, unit: Unit) -> list[Command]:
    if city := view.shelter(unit):
        return [Load(unit.id, other.id) for other in view.contents(city) if view.spec(other).carries]
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if tile in view.side.board]


def _ramble(view: View, cup: Cup, unit: Unit) -> Tile:
    """Somewhere that it has a way to: a search for a way that is not there takes long."""
    tile = unit.tile
    for gap in range(1 + cup.roll(_LONGEST_RAMBLE)):
        farther = (
            other for other in view.grid.neighbours(tile) if view.grid.distance(unit.tile, other) > gap
        )
        onward = [other for other in farther if view.may_enter(unit.kind, other) or other in view.side.board]
        if not onward:
            break
        tile = cup.pick(onward)
        if tile in view.side.board:
            break
    return tile


def _go_to(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [GiveOrder(unit.id, GoTo(_ramble(view, cup, unit)))] if view.spec(unit).is_mobile else []


def _follow(view: View, cup: Cup, unit: Unit) -> list[Command]:
    near = filter(None, map(view.at, view.grid.within(_ramble(view, cup, unit), 1)))
    leaders = [id for piece in near for id in (piece.id, *piece.holds)]
    return [GiveOrder(unit.id, Follow(cup.pick(leaders)))] if leaders else []


def _rest(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [GiveOrder(unit.id, order) for order in (None, Wait(), Standby(), Standby(until_repaired=True))]


_CITY_WHIMS: tuple[tuple[int, Whim[City]], ...] = (
    (80, _attack),
    (80, lambda view, cup, city: [Research(city.id, tech) for tech in TECHS]),
    (20, _make_fuel),
    (60, _produce),
    (2, _change_job),
    (3, lambda view, cup, city: [CancelJob(city.id, tech) for tech in TECHS]),
    (20, lambda view, cup, city: [PutFirst(city.id, tech) for tech in TECHS]),
    (3, lambda view, cup, city: [SetAutoFire(city.id, cup.chance(70))]),
    (5, _forget),
    (2, _rename),
)

_UNIT_WHIMS: tuple[tuple[int, Whim[Unit]], ...] = (
    (80, _attack),
    (1, lambda view, cup, unit: [Disband(unit.id)] if fuel.is_dry(view, unit) or cup.chance(20) else []),
    (1, _rename),
    (3, _rest),
    (5, lambda view, cup, unit: [Halt(unit.id, obstacle) for obstacle in get_args(Obstacle)]),
    (15, _refuel),
    (20, lambda view, cup, unit: [Unload(unit.id)]),
    (25, _board),
    (70, _seek_fuel),
    (15, _go_to),
    (6, _follow),
    (50, _seek_enemy),
    (90, _wander),
)
