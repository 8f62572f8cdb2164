"""What the window knows and says of a schedule: its trains, its loop on the map, and its faults."""

from collections.abc import Iterator
from itertools import count

from rexqt.client.kit.places import place
from rexqt.client.rex import phrases
from rexqt.client.rex.logistics import stocks
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.rex import timetables
from rexqt.games.rex.ground import RESOURCES, YIELDS
from rexqt.games.rex.rules import economy, fuel
from rexqt.games.rex.schedules import Call, Schedule
from rexqt.games.rex.state import City, Stock, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS
from rexqt.staff.orders import KeepSchedule
from rexqt.ui.canvas import Line


def trains(view: View) -> list[Unit]:
    return [unit for unit in view.side.units.values() if view.spec(unit).runs_on_rail]


def trains_on(view: View, number: int) -> list[Unit]:
    return [train for train in trains(view) if train.run and train.run.schedule == number]


def train_type(view: View, number: int) -> str:
    """The type by which a schedule is timed: that of its first train, or else the first that runs on rail."""
    objects, running = view.rules.objects, trains_on(view, number)
    return running[0].kind if running else max(objects, key=lambda kind: objects[kind].runs_on_rail)


def free_number(view: View) -> int:
    return next(number for number in count(1) if number not in view.side.schedules)


def title(view: View, number: int) -> Message:
    name = view.side.schedules[number].name
    return verbatim(name) if name else translate("rex", "Schedule {number}").format(number=number)


def usual_call(view: View, number: int, base: Unit | City) -> Call:
    """A city takes everything. A settlement fills the train with equal shares of what it collects."""
    if not view.hauls:
        return Call(base.id)
    capacity = view.rules.objects[train_type(view, number)].capacity
    if isinstance(base, City):
        return Call(base.id, dict.fromkeys(RESOURCES, -capacity))
    deposits = [tile for tile, id in economy.deposits_in_range(view).items() if id == base.id]
    collected = {YIELDS[view.side.features[tile]] for tile in deposits}
    goods = [resource for resource in RESOURCES if resource in collected or not collected]
    return Call(base.id, dict.fromkeys(goods, capacity // len(goods)))


def left_and_taken(transfers: Stock) -> tuple[Stock, Stock]:
    """Signed amounts, as two sets of positive ones."""
    signed = stocks.Amounts(transfers)
    return -signed, +signed


def transfers(view: View, number: int, call: Call) -> Message | None:
    capacity = view.rules.objects[train_type(view, number)].capacity

    def goods(amounts: Stock) -> Message:
        everything = translate("rex", "all {resource}")
        return listed(
            everything.format(resource=GOODS[good]) if n >= capacity else stocks.named({good: n})
            for good, n in amounts.items()
        )

    left, taken = left_and_taken(call.transfers)
    parts = []
    if all(left.get(good, 0) >= capacity for good in RESOURCES):
        parts.append(translate("rex", "unload everything"))
    elif left:
        parts.append(translate("rex", "unload {goods}").format(goods=goods(left)))
    if taken:
        parts.append(translate("rex", "load {goods}").format(goods=goods(taken)))
    return listed(parts) if parts else None


def load(view: View, train: Unit) -> Message:
    parts = [stocks.named(train.stock)] if any(train.stock.values()) else []
    parts += [view.title(cargo) for cargo in view.contents(train)]
    return listed(parts) if parts else translate("rex", "empty")


def has_lost_its_stop(view: View, train: Unit) -> bool:
    stop = view.stop(train)
    return isinstance(stop, Call) and view.find(stop.base) is None


def hold_up(view: View, train: Unit) -> Message | None:
    """What a held train is waiting for, if that still stands on its line."""
    goal = view.goal(train)
    if goal is None or not (train.run and train.run.is_held and isinstance(train.order, KeepSchedule)):
        return None
    for tile in timetables.leg(view, train.kind, train.tile, goal) or ():
        if (friend := view.unit_at(tile)) and not view.is_base(friend):
            text = translate("rex", "{train} is held: {blocker} stands on its line at {place}. Move it off.")
            blocker = view.title(friend)
        elif seen := view.enemy_at(tile):
            text = translate("rex", "{train} is held: {blocker} stands on its line at {place}.")
            blocker = phrases.enemy(view, seen)
        else:
            continue
        return text.format(train=view.title(train), blocker=blocker, place=place(view.grid, tile))
    return None


def round_trip(view: View, number: int, schedule: Schedule) -> Message:
    if not schedule.stops:
        return translate("rex", "It has no stops yet.")
    if turns := timetables.round_trip(view, train_type(view, number), schedule):
        return translate("rex", "Round trip: %n turns.", None, turns)
    return translate("rex", "The loop is broken.")


def faults(view: View, number: int, schedule: Schedule) -> Iterator[Message]:
    for leg in timetables.legs(view, train_type(view, number), schedule):
        if leg.tiles is None:
            yield translate("rex", "No rail leads to stop {number}.").format(number=leg.stop + 1)
    bases = [view.find(stop.base) for stop in schedule.stops if isinstance(stop, Call)]
    if None in bases:
        yield translate("rex", "A base at which it calls has been lost.")
    if len(schedule.stops) > 1 and not any(base and fuel.fuel_in(view, base) for base in bases):
        yield translate("rex", "No stop has fuel.")


def loop(view: View, number: int, schedule: Schedule) -> Iterator[Line]:
    """Its legs, with each stop's number. One that no rail joins is a red dashed line."""
    for leg in timetables.legs(view, train_type(view, number), schedule):
        yield leg_line(leg.start, leg.end, leg.tiles, leg.stop)


def leg_line(start: Tile, end: Tile, tiles: list[Tile] | None, stop: int, tone: str = "info") -> Line:
    stops = {end: str(stop + 1)}
    if tiles is None:
        return Line([start, end], "danger", dashed=True, stops=stops)
    return Line([start, *tiles], tone, arrow=True, stops=stops)
