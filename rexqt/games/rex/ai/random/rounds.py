"""A random round: every piece has a few whims, in no order, and then those with orders march."""

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.games.rex import supply_plans
from rexqt.games.rex.ai.random import building, chatter, fighting, railways, space, trade, travel, works
from rexqt.games.rex.ai.random.whims import indulge
from rexqt.games.rex.commands import ChooseHeadquarters, Command, EndRound
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import cities
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions import whims as missions
from rexqt.staff.orders import KeepSchedule, Trace
from rexqt.staff.whims import Whim

_WHIMS_A_PIECE = 3
_MARCHING_ABREAST = 3
_COMMANDS_A_STEP = 3
"""On a line, a constructor steps, lays, and strikes the tile off its order."""
_DISTRACTION_CHANCE = 4
"""That a unit which is of use where it is has a whim to be elsewhere."""


def _mission_ideas(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [*missions.ideas(Forces(view), cup, unit)]


def _supply_ideas(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [*supply_plans.ideas(Forces(view), cup, unit)]


_CITY_WHIMS = (*fighting.CITY_WHIMS, *building.WHIMS, *trade.CITY_WHIMS, *chatter.CITY_WHIMS)
_SATELLITE_WHIMS = (*space.SATELLITE_WHIMS, *chatter.SATELLITE_WHIMS)
_UNIT_WHIMS = (
    *fighting.UNIT_WHIMS,
    *space.UNIT_WHIMS,
    *works.WHIMS,
    *railways.WHIMS,
    *trade.UNIT_WHIMS,
    *chatter.UNIT_WHIMS,
    Whim(0.5, _mission_ideas),
    Whim(0.5, _supply_ideas),
)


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
        memory.restless = [*side.cities, *side.units, *side.satellites] * _WHIMS_A_PIECE
        memory.marching = list(side.units)
        memory.marches_left = _COMMANDS_A_STEP * sum(unit.moves + 1 for unit in side.units.values())
    if memory.restless:
        return _stir(view, cup, memory.restless.pop(cup.roll(len(memory.restless))))
    if memory.marching and memory.marches_left:
        if command := next_march_command(view, memory.marching[-_MARCHING_ABREAST:]):
            memory.marches_left -= 1
        else:
            del memory.marching[-_MARCHING_ABREAST:]
        return command
    return EndRound()


def _stir(view: View, cup: Cup, id: PieceId) -> Command | None:
    if city := view.side.cities.get(id):
        return indulge(view, cup, city, _CITY_WHIMS)
    if satellite := view.side.satellites.get(id):
        return indulge(view, cup, satellite, _SATELLITE_WHIMS)
    if unit := view.side.units.get(id):
        is_free = not _is_of_use(view, unit) or cup.chance(_DISTRACTION_CHANCE)
        return indulge(view, cup, unit, _UNIT_WHIMS + travel.WHIMS if is_free else _UNIT_WHIMS)
    return None


def _is_of_use(view: View, unit: Unit) -> bool:
    is_in_store = not view.spec(unit).is_mobile and unit.inside is not None
    return is_in_store or isinstance(unit.order, Trace | KeepSchedule) or fighting.awaits_bombs(view, unit)
