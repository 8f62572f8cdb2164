"""What pointing at a hex would have the active unit do. The hover shows it; the click does it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from rexqt.client.invasion import chances, phrases, reach
from rexqt.client.invasion.post import companions
from rexqt.client.kit.duties import mark_fuel_stops, show_plan
from rexqt.client.kit.intents import MapIntent, turn_stops
from rexqt.client.kit.missions.marks import show_passage
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.seatkit import Marching
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Command, GiveOrder, PauseOrder, Step
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.marchers import plan_of
from rexqt.games.invasion.rules import book, combat, fuel, movement, orders, routes
from rexqt.games.invasion.rules.routes import Leg
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import AnyDuty, Circuit, Duty, Explore, GoHome, GoTo, Patrol
from rexqt.ui.canvas import Line
from rexqt.ui.numbers import figure


@dataclass
class Intent(MapIntent):
    order: March | None = None
    target: Tile | None = None
    """What it attacks once its march is over, if the odds are still those that were shown."""
    party: Sequence[PieceId] = ()
    """Those that get the same order."""

    def commands(self, view: View) -> Iterator[Command | Marching]:
        yield from self.deeds
        if self.piece is None or self.order is None:
            return
        target, side = self.target, view.side
        expected = None if target is None else side.towns.get(target) or side.sightings.get(target)
        marchers = [self.piece, *self.party]
        yield from (GiveOrder(id, self.order) for id in marchers)
        yield Marching(tuple(marchers))
        if target is None or not view.is_hostile(target):
            return
        is_unchanged = expected == (side.towns.get(target) or side.sightings.get(target))
        is_there = self.piece in view.side.board.get(self.route[-1], ())
        if is_there and is_unchanged and not book.check(view, Step(self.piece, target)):
            yield Step(self.piece, target)


def refused(unit: Unit, refusal: Message) -> Intent:
    return Intent.refused(refusal, unit.id)


def point(view: View, unit: Unit, tile: Tile) -> Intent:
    """A step to a neighbour, or a march to anywhere else. With no moves left, a march for next turn."""
    if tile in view.grid.neighbours(unit.tile) and (unit.moves or view.is_hostile(tile)):
        return step(view, unit, tile)
    if view.is_hostile(tile) and (refusal := combat.check_attack(view, unit, tile)):
        approach = march(view, unit, GoTo(tile), translate("invasion", "Go next to it"))
        approach.lines.append(refusal)
        return approach
    return _close_with(view, unit, tile) if view.is_hostile(tile) else go_to(view, unit, tile)


def step(view: View, unit: Unit, tile: Tile) -> Intent:
    command = Step(unit.id, tile)
    if refusal := book.check(view, command):
        return refused(unit, refusal)
    if view.is_hostile(tile):
        intent = Intent(unit.id, chances.forecast(view, unit, tile, unit.tile), "danger", route=[tile])
        _weigh_attack(view, unit, intent, unit.tile, tile, unit.fuel)
    else:
        intent = Intent(unit.id, [_gist(view, unit, tile)], route=[tile])
        way, (leg,) = movement.passage(view, unit, tile), routes.timetable(view, unit, [tile])
        assert way
        if way.ends_move:
            intent.lines.append(translate("invasion", "That ends its move"))
        else:
            price = translate("invasion", "Costs {cost} movement points, and it has {points}")
            intent.lines.append(price.format(cost=way.cost, points=unit.moves))
        _weigh(view, unit, intent, [leg])
    intent.deeds = [command]
    if isinstance(unit.order, Duty | Patrol):
        intent.deeds.insert(0, PauseOrder(unit.id))  # It can be resumed afterwards.
    elif isinstance(unit.order, March):
        intent.deeds.insert(0, GiveOrder(unit.id, None))
    return intent


def go_to(view: View, unit: Unit, tile: Tile) -> Intent:
    return march(view, unit, GoTo(tile), _gist(view, unit, tile))


def go_together(view: View, unit: Unit, tile: Tile) -> Intent:
    """Companions that know no way there stay behind, as do aircraft that could not land afterwards."""
    party = [
        other.id
        for other in companions(view, unit)
        if not (book.check(view, GiveOrder(other.id, GoTo(tile))) or orders.is_one_way(view, other, tile))
    ]
    gist = translate("invasion", "Send %n units here", None, len(party) + 1)
    if view.is_hostile(tile):
        gist = translate("invasion", "Send %n units next to it", None, len(party) + 1)
    return replace(march(view, unit, GoTo(tile), gist), party=party)


def patrol(view: View, unit: Unit, tile: Tile) -> Intent:
    """An aircraft's is a duty, which keeps fuel in reserve."""
    gist = translate("invasion", "Patrol to here and back")
    if view.spec(unit).flies:
        return duty(view, unit, Circuit((tile, unit.tile)), gist)
    return march(view, unit, Patrol(tile, unit.tile), gist)


def go_home(view: View, unit: Unit) -> Intent:
    return march(view, unit, GoHome(), translate("invasion", "Go home"))


def explore(view: View, unit: Unit, party: Sequence[Unit] = ()) -> Intent:
    """Those with nothing to explore stay as they are. An aircraft that is up lands first."""
    plans = {each.id: plan_of(view, each, Explore()) for each in (unit, *party)}
    legs = {id: plan.route for id, plan in plans.items() if plan and not plan.stop}
    if not legs:
        line = translate("invasion", "{unit} has nothing left to explore within its reach.")
        if (plan := plans[unit.id]) and plan.stop == "low_fuel":
            line = translate("invasion", "{unit} has too little fuel to explore and land.")
        return refused(unit, line.format(unit=view.title(unit)))
    first, *others = legs
    return Intent(first, [translate("invasion", "Explore")], route=legs[first], order=Explore(), party=others)


def duty(view: View, unit: Unit, order: AnyDuty, gist: Message) -> Intent:
    if refusal := book.check(view, GiveOrder(unit.id, order)):
        return refused(unit, refusal)
    intent, plan = Intent(unit.id, [gist], order=order), plan_of(view, unit, order)
    assert plan
    show_plan(intent, view, unit, order, plan, [leg.turn for leg in routes.timetable(view, unit, plan.route)])
    return intent


def march(view: View, unit: Unit, order: GoTo | Patrol | GoHome, gist: Message) -> Intent:
    if refusal := book.check(view, GiveOrder(unit.id, order)):
        return refused(unit, refusal)
    plan = plan_of(view, unit, order)
    assert plan
    intent = Intent(unit.id, [gist], route=plan.route, order=order)
    if view.side.missions and isinstance(order, GoTo):
        show_passage(Forces(view), unit, order.tile, intent)
    if legs := routes.timetable(view, unit, intent.route):
        intent.stops = stops_of(view, legs)
        if legs[-1].turn:
            when = translate("invasion", "%n hexes: arrives on turn {turn}", None, len(legs))
        else:
            when = translate("invasion", "%n hexes: arrives this turn", None, len(legs))
        intent.lines.append(when.format(turn=view.public.turn + legs[-1].turn))
        mark_fuel_stops(intent, unit.tile, plan)
        _weigh(view, unit, intent, legs)
    return intent


def stops_of(view: View, legs: Sequence[Leg]) -> dict[Tile, str]:
    return turn_stops([leg.tile for leg in legs], [leg.turn for leg in legs], view.public.turn)


def _gist(view: View, unit: Unit, tile: Tile) -> Message:
    if berth := view.berth(unit.kind, tile):
        text = (
            translate("invasion", "Land on {ship}")
            if view.spec(unit).flies
            else translate("invasion", "Board {ship}")
        )
        return text.format(ship=view.title(berth))
    if city := view.side.cities.get(tile):
        return translate("invasion", "Enter {city}").format(city=city.name)
    return translate("invasion", "Move here ({ground})").format(ground=phrases.ground(view, tile))


def _close_with(view: View, unit: Unit, tile: Tile) -> Intent:
    intent = march(view, unit, GoTo(tile), translate("invasion", "Close in, to attack on a later turn"))
    if intent.refusal:
        return intent
    last = routes.timetable(view, unit, intent.route)[-1]
    forecast = chances.forecast(view, unit, tile, last.tile)
    if last.turn == 0 and reach.this_turn(view, unit).get(last.tile):
        intent.lines, intent.target, intent.tone, intent.peril = forecast, tile, "danger", None
        intent.drawn = [Line([last.tile, tile], "danger", dashed=True)]
        _weigh_attack(view, unit, intent, last.tile, tile, last.fuel)
    else:
        intent.lines += forecast
    return intent


def _weigh(view: View, unit: Unit, intent: Intent, legs: Sequence[Leg]) -> None:
    """Add what may go wrong on the way."""
    rolls, last = [leg.chance for leg in legs if leg.chance < 1], legs[-1]
    if rolls:
        text = translate("invasion", "Hard going: {percent}% to get in; a failure costs the turn")
        if len(legs) > 1:
            text = translate("invasion", "Hard going: {percent}% to get there without delay")
        intent.lines.append(text.format(percent=figure(100 * prod(rolls), ".0f")))
        intent.tone = "warning"
    _weigh_mine(view, unit, intent, last.tile)
    if view.spec(unit).flies:
        _weigh_fuel(view, unit, intent, last.tile, last.fuel)


def _weigh_mine(view: View, unit: Unit, intent: Intent, tile: Tile) -> None:
    mine = view.side.mines.get(tile)
    if mine and mine.owner != unit.owner and mine.domain == view.spec(unit).domain:
        text = translate("invasion", "An enemy mine lies there: {percent}% that it does damage")
        intent.lines.append(text.format(percent=view.rules.mines.chance))
        intent.tone = "danger"


def _weigh_attack(view: View, unit: Unit, intent: Intent, standing: Tile, tile: Tile, tank: int) -> None:
    manner = combat.manner_of(view, unit, tile)
    if manner == "advance":
        _weigh_mine(view, unit, intent, tile)
    if view.spec(unit).flies and manner != "assault":
        _weigh_fuel(view, unit, intent, tile if manner == "advance" else standing, tank - 1)


def _weigh_fuel(view: View, unit: Unit, intent: Intent, tile: Tile, left: int) -> None:
    hexes = fuel.way_home(view, unit, tile)
    if tile in view.side.cities or view.berth(unit.kind, tile):
        intent.lines.append(translate("invasion", "It refuels there"))
    elif hexes is not None and hexes <= left:
        text = translate("invasion", "Fuel there: {fuel}, and {hexes} of it gets it home")
        intent.lines.append(text.format(fuel=left, hexes=hexes))
    else:
        if left <= 0:
            text = translate("invasion", "{unit} will run out of fuel there and crash.")
        else:
            text = translate("invasion", "{unit} will be past the point of no return, with {fuel} fuel.")
        warning = text.format(unit=view.title(unit), fuel=left)
        intent.lines.append(warning)
        intent.tone = "danger"
        intent.peril = warning if left <= 0 or not reach.is_stranded(view, unit) else None
