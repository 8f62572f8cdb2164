"""Trains: junctions, schedules, and what is done at a stop."""

from rexqt.core.book import NAME_LENGTH, is_printable
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Assign, Consign, Load, Serve, SetSchedule, SetTracking, Unload
from rexqt.games.rex.events import Delivered, Look, PickedUp, Served, TrainHeld
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import economy, production, transport
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.schedules import Call, Pause, Run, Stop, Waypoint
from rexqt.games.rex.state import Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import KeepSchedule

LONGEST_PAUSE = 999
MOST_SCHEDULES = 1000
_JUNCTION = 3
"""Tiles of rail round one."""


def is_junction(view: View, tile: Tile) -> bool:
    return sum(view.side.features[near] == Feature.RAIL for near in view.grid.neighbours(tile)) >= _JUNCTION


def check_tracking(view: View, command: SetTracking) -> Message | None:
    return _check_train(view, view.side.units[command.unit])


def set_tracking(play: Play, command: SetTracking) -> None:
    play.side.units[command.unit].finds_own_way = command.is_on


def check_schedule(view: View, command: SetSchedule) -> Message | None:
    schedule = command.schedule
    if not 1 <= command.number <= MOST_SCHEDULES or (
        schedule is None and command.number not in view.side.schedules
    ):
        return translate("rex", "There is no such schedule.")
    if schedule is None:
        return None
    if len(schedule.name) > NAME_LENGTH or not is_printable(schedule.name):
        return translate("rex", "A name has at most {most} printable characters.").format(most=NAME_LENGTH)
    old = view.side.schedules.get(command.number)
    new_stops = [stop for stop in schedule.stops if old is None or stop not in old.stops]
    return next(filter(None, (check_stop(view, stop) for stop in new_stops)), None)


def check_stop(view: View, stop: Stop) -> Message | None:
    match stop:
        case Call(base) if not view.is_base(view.find(base)):
            return translate("rex", "A train calls only at your own cities and settlements.")
        case Waypoint(tile) if not (view.grid.holds(tile) and view.side.features[tile] == Feature.RAIL):
            return translate("rex", "A stop must be one of your bases, or a tile of rail.")
        case Pause(turns) if not 1 <= turns <= LONGEST_PAUSE:
            return translate("rex", "A train waits from 1 to {most} turns.").format(most=LONGEST_PAUSE)
    return None


def set_schedule(play: Play, command: SetSchedule) -> None:
    """Its trains stay bound for the same stop if that is still in it, and come off it if it has no stops."""
    view, schedules = play.view, play.side.schedules
    stops = command.schedule.stops if command.schedule else ()
    for train in play.side.units.values():
        if train.run and train.run.schedule == command.number:
            if stops:
                _carry_over(train.run, view.stop(train), stops)
            else:
                _take_off_schedule(train)
    if command.schedule:
        schedules[command.number] = command.schedule
    else:
        del schedules[command.number]


def check_assign(view: View, command: Assign) -> Message | None:
    if (refusal := _check_train(view, view.side.units[command.unit])) or command.schedule is None:
        return refusal
    schedule = view.side.schedules.get(command.schedule)
    if schedule is None:
        return translate("rex", "There is no such schedule.")
    if not 0 <= command.stop < len(schedule.stops):
        return translate("rex", "The schedule has no such stop.")
    return None


def assign(play: Play, command: Assign) -> None:
    train = play.side.units[command.unit]
    if command.schedule is None:
        _take_off_schedule(train)
        return
    consignment = train.run.consignment if train.run and train.run.schedule == command.schedule else None
    train.run = Run(command.schedule, command.stop, consignment=consignment)
    train.order, train.finds_own_way, train.knows_fuel_is_low = KeepSchedule(), True, False


def check_has_schedule(view: View, train: Unit) -> Message | None:
    return None if train.run else translate("rex", "{unit} has no schedule.").format(unit=view.title(train))


def check_consign(view: View, command: Consign) -> Message | None:
    train, consignment = view.side.units[command.unit], command.consignment
    if train.run is None or consignment is None:
        return check_has_schedule(view, train)
    cargo = view.side.units.get(consignment.cargo)
    calls = [base for base in _calls(view.side.schedules[train.run.schedule].stops) if view.find(base)]
    if cargo is None or not (cargo.inside in calls or cargo.inside == train.id):
        return translate("rex", "A priority cargo must be aboard, or in a base at which the train calls.")
    if consignment.to not in calls or consignment.to == cargo.inside:
        return translate("rex", "It must go to another base at which the train calls.")
    if cargo.kind not in view.spec(train).carries or view.spec(cargo).weight > view.spec(train).capacity:
        return transport.check_boarding(view, cargo, train)
    return None


def consign(play: Play, command: Consign) -> None:
    run = play.side.units[command.unit].run
    assert run
    run.consignment = command.consignment


def check_serve(view: View, command: Serve) -> Message | None:
    train = view.side.units[command.unit]
    if not isinstance(train.order, KeepSchedule) or view.goal(train) != train.tile:
        return translate("rex", "{unit} is not at a stop of its schedule.").format(unit=view.title(train))
    if train.moves == 0:
        return translate("rex", "{unit} has no moves left this round.").format(unit=view.title(train))
    return None


def serve(play: Play, command: Serve) -> None:
    train = play.side.units[command.unit]
    train.moves = 0
    _do_stop(play, train)


def after_step(play: Play, unit: Unit) -> None:
    view = play.view
    if unit.run:
        unit.run.is_held = False
    if not play.spec(unit).runs_on_rail or unit.order is None:
        return
    is_at_stop = not isinstance(view.stop(unit), Pause) and view.goal(unit) == unit.tile
    if isinstance(unit.order, KeepSchedule) and is_at_stop:
        _do_stop(play, unit)
    elif unit.inside is None and not unit.finds_own_way and is_junction(view, unit.tile):
        play.interrupt(unit, "junction")


def hold(play: Play, train: Unit) -> None:
    """A scheduled train whose line is blocked keeps its order and waits. It says so once."""
    assert train.run
    train.moves = 0
    if not train.run.is_held:
        train.run.is_held = True
        play.tell(train.owner, TrainHeld(Look.own(train)))


def _check_train(view: View, unit: Unit) -> Message | None:
    if not view.spec(unit).runs_on_rail:
        return translate("rex", "{unit} is no train.").format(unit=view.title(unit))
    return None


def _calls(stops: tuple[Stop, ...]) -> list[PieceId]:
    return [stop.base for stop in stops if isinstance(stop, Call)]


def _carry_over(run: Run, bound_for: Stop | None, stops: tuple[Stop, ...]) -> None:
    """Find a train's place in the new stops of its schedule."""
    if bound_for not in stops:
        run.stop, run.turns_paused, run.is_held = run.stop if run.stop < len(stops) else 0, 0, False
    elif stops[run.stop : run.stop + 1] != (bound_for,):
        run.stop = stops.index(bound_for)
    if run.consignment and run.consignment.to not in _calls(stops):
        run.consignment = None


def _take_off_schedule(train: Unit) -> None:
    train.run = None
    if isinstance(train.order, KeepSchedule):
        train.order = None


def _do_stop(play: Play, train: Unit) -> None:
    run, stop = train.run, play.view.stop(train)
    assert run
    if isinstance(stop, Call):
        _call(play, train, run, stop)
    if isinstance(stop, Pause) and run.turns_paused + 1 < stop.turns:
        run.turns_paused += 1
    else:
        run.stop, run.turns_paused = (run.stop + 1) % len(play.side.schedules[run.schedule].stops), 0


def _call(play: Play, train: Unit, run: Run, call: Call) -> None:
    """Unload, then take on the priority cargo, then load."""
    view, base, before = play.view, play.side.piece(call.base), dict(train.stock)
    transfers = call.transfers.items() if view.hauls else ()
    for resource, amount in transfers:
        most = min(train.stock[resource], economy.room(view, base, resource))
        economy.shift(train, base, resource, max(0, min(-amount, most)))
    _deliver(play, train, run, base)
    has_displaced = _pick_up(play, train, run, base)
    for resource, amount in transfers:
        most = min(base.stock[resource], transport.room_in(view, train))
        economy.shift(base, train, resource, max(0, min(amount, most)))
    if train.stock != before:
        moved = {name: train.stock[name] - had for name, had in before.items() if train.stock[name] != had}
        play.tell(train.owner, Served(Look.own(train), Look.own(base), moved, has_displaced))
        production.start_affordable(play)


def _deliver(play: Play, train: Unit, run: Run, base: Piece) -> None:
    """A priority order also lapses if its cargo or its goal is lost, or the cargo has got there by itself."""
    if run.consignment is None:
        return
    cargo, goal = play.side.units.get(run.consignment.cargo), play.view.find(run.consignment.to)
    if cargo and cargo.inside == train.id and goal is base:
        transport.unload(play, Unload(cargo.id))
        play.tell(train.owner, Delivered(Look.own(cargo), Look.own(base)))
    if cargo is None or goal is None or cargo.inside == goal.id:
        run.consignment = None


def _pick_up(play: Play, train: Unit, run: Run, base: Piece) -> bool:
    """Whether the priority cargo displaced resources. They stay in the base, even beyond its limit."""
    cargo = play.side.units[run.consignment.cargo] if run.consignment else None
    if cargo is None or cargo.inside != base.id:
        return False
    excess = play.spec(cargo).weight - transport.room_in(play.view, train)
    if excess > sum(train.stock.values()):
        return False  # Other units fill the train.
    for number in range(excess):
        aboard = [resource for resource, amount in train.stock.items() if amount]
        choice = play.state.dice.roll(len(aboard), play.turn, "displace", train.key, number)
        economy.shift(train, base, aboard[choice], 1)
    transport.load(play, Load(cargo.id, train.id))
    play.tell(train.owner, PickedUp(Look.own(cargo), Look.own(base)))
    return excess > 0
