"""Whims of trains: writing schedules for the line that they stand on, and running them."""

from rexqt.core.dice import Cup
from rexqt.core.grid import Tile
from rexqt.games.rex import timetables
from rexqt.games.rex.ai.random.chatter import NAMES
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Assign, Command, Consign, GiveOrder, SetSchedule, SetTracking
from rexqt.games.rex.ground import RESOURCES, Feature
from rexqt.games.rex.schedules import Call, Consignment, Pause, Schedule, Stop, Waypoint
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import KeepSchedule
from rexqt.staff.whims import Whim

_MOST_SCHEDULES = 4
_MOST_CALLS = 3
_MOST_TILES = 60
_LONGEST_PAUSE = 2
_LARGEST_TRANSFER = 10


def _network(view: View, train: Unit) -> list[Tile]:
    """The nearest of the rail and the bases that a train can get to."""
    tiles = [train.tile]
    for tile in tiles:
        for onward in view.grid.neighbours(tile) if len(tiles) < _MOST_TILES else ():
            is_line = view.side.features[onward] == Feature.RAIL or view.is_base(view.at(onward))
            if is_line and onward not in tiles:
                tiles.append(onward)
    return tiles


def _draft(view: View, cup: Cup, network: list[Tile]) -> Schedule:
    bases = [base for base in view.bases() if base.tile in network][:_MOST_CALLS]
    stops: list[Stop] = [
        Call(
            base.id,
            {resource: cup.roll(2 * _LARGEST_TRANSFER + 1) - _LARGEST_TRANSFER for resource in RESOURCES},
        )
        for base in bases
    ]
    rails = [tile for tile in network if view.side.features[tile] == Feature.RAIL]
    while rails and (len(stops) < 2 or cup.chance(25)):
        stops.append(Waypoint(cup.pick(rails)))
    if cup.chance(50):
        stops.insert(cup.roll(len(stops) + 1), Pause(1 + cup.roll(_LONGEST_PAUSE)))
    return Schedule(cup.pick(NAMES), tuple(stops))


def _find_work(view: View, cup: Cup, train: Unit) -> list[Command]:
    """Take up its schedule again, or take one that its line serves, or write one."""
    if isinstance(train.order, KeepSchedule) or len(network := _network(view, train)) == 1:
        return []
    if train.run and cup.chance(70):
        return [GiveOrder(train.id, KeepSchedule())]
    served = [
        Assign(train.id, number, cup.roll(len(schedule.stops)))
        for number, schedule in view.side.schedules.items()
        if schedule.stops
        and all(isinstance(stop, Pause) or timetables.place(view, stop) in network for stop in schedule.stops)
    ]
    return [*served] or [SetSchedule(1 + cup.roll(_MOST_SCHEDULES), _draft(view, cup, network))]


def _rewrite(view: View, cup: Cup, train: Unit) -> list[Command]:
    schedule = _draft(view, cup, _network(view, train)) if cup.chance(80) else None
    return [SetSchedule(train.run.schedule, schedule)] if train.run else []


def _consign(view: View, cup: Cup, train: Unit) -> list[Command]:
    if train.run is None:
        return []
    if train.run.consignment:
        return [Consign(train.id, None)] if cup.chance(10) else []
    calls = [stop.base for stop in view.side.schedules[train.run.schedule].stops if isinstance(stop, Call)]
    cargoes = [id for holder in (train, *filter(None, map(view.find, calls))) for id in holder.holds]
    return [Consign(train.id, Consignment(cargo, base)) for cargo in cargoes for base in calls]


def _is_train(spec: Spec) -> bool:
    return spec.runs_on_rail


WHIMS: Whims[Unit] = (
    Whim(70, _find_work, _is_train),
    Whim(20, _consign, _is_train),
    Whim(3, _rewrite, _is_train),
    Whim(1, lambda view, cup, train: [Assign(train.id, None)], _is_train),
    Whim(2, lambda view, cup, train: [SetTracking(train.id, not train.finds_own_way)], _is_train),
)
