"""What pointing at a hex of the strategic map would do."""

from dataclasses import replace
from itertools import chain

from rexqt.client.in_time import phrases
from rexqt.client.kit.intents import MapIntent, turn_stops
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.in_time import marching
from rexqt.games.in_time.commands import Buy, GiveOrder, Move, Retreat, Station
from rexqt.games.in_time.estimates import estimate
from rexqt.games.in_time.rules import book, buying, cities, routes
from rexqt.games.in_time.rules.movement import ALREADY_THERE, CANNOT_ATTACK, points_left
from rexqt.games.in_time.state import March, OnHold, Unit
from rexqt.games.in_time.view import View
from rexqt.staff.orders import GoTo, Waypoints
from rexqt.ui.canvas import Line


def refused(refusal: Message, *more: Message) -> MapIntent:
    return MapIntent(None, [refusal, *more], "danger", refusal)


def going(view: View, unit: Unit, tile: Tile) -> MapIntent:
    """A move, an attack, or a march of several turns; at the muster, a change of place."""
    if view.public.is_mustering:
        return _stationing(view, unit, tile)
    if tile == unit.tile:
        return refused(ALREADY_THERE)
    if leg := routes.reachable(view, unit).get(tile):
        return _attack(view, unit, leg.route) if view.enemies_at(tile) else _move(view, unit, leg)
    if unit.tile in view.side.attacks:
        return refused(translate("in-time", "It is about to attack, and cannot leave."))
    if view.enemies_at(tile) and unit.pieces and (legs := routes.journey(view, unit, tile)):
        intent = march(view, unit, legs)
        promise = translate("in-time", "It stops when the enemy is in reach, and leaves the attack to you.")
        return replace(intent, lines=[intent.lines[0], promise, *_prospects(view, unit, tile)])
    if view.enemies_at(tile):
        return refused(
            _why_not(view, unit, tile, translate("in-time", "Out of reach this turn.")),
            *_prospects(view, unit, tile),
        )
    if legs := routes.journey(view, unit, tile):
        return march(view, unit, legs)
    refusal = translate("in-time", "There is no way there.") if view.has_room(tile) else buying.HEX_FULL
    return refused(refusal)


def stepping(view: View, unit: Unit, tile: Tile) -> MapIntent:
    if view.public.is_mustering:
        return _stationing(view, unit, tile)
    refusal = book.check(view, Move(unit.id, (tile,)))
    return refused(refusal) if refusal else MapIntent(unit.id, [], deeds=_by_hand(unit, (tile,)))


def touring(view: View, unit: Unit, points: tuple[Tile, ...]) -> MapIntent:
    """The unit stays where it is until the marches run."""
    order = Waypoints(points)
    if refusal := book.check(view, GiveOrder(unit.id, order)):
        return refused(refusal)
    if not (legs := marching.itinerary(view, unit, order)):
        return refused(translate("in-time", "There is no way there."))
    return replace(march(view, unit, legs), deeds=[GiveOrder(unit.id, order)])


def plan(view: View, unit: Unit) -> Line | None:
    """Its march, with the number of each turn where that ends. A paused one is dashed."""
    order = unit.order.march if isinstance(unit.order, OnHold) else unit.order
    legs = marching.itinerary(view, unit, order) if isinstance(order, March) else None
    if not legs or not any(legs):
        return None
    is_paused = order is not unit.order
    return Line(
        [unit.tile, *chain(*legs)], "muted" if is_paused else "info", is_paused, True, _stops(view, legs)
    )


def march(view: View, unit: Unit, legs: list[routes.Route]) -> MapIntent:
    route = list(chain(*legs))
    gist = translate("in-time", "March to {place}: %n turns", None, len(legs))
    lines = [gist.format(place=phrases.where(view, route[-1])), *_at_sea(view, unit, route)]
    deeds = [GiveOrder(unit.id, GoTo(route[-1])), *([Move(unit.id, legs[0])] if legs[0] else [])]
    return MapIntent(
        unit.id, [*lines, phrases.ground(view, route[-1])], route=route, stops=_stops(view, legs), deeds=deeds
    )


def placing(view: View, purchase: Buy, tile: Tile) -> MapIntent:
    command = Buy(purchase.kind, tile, purchase.pieces, purchase.false_roster)
    if refusal := book.check(view, command):
        return refused(refusal)
    gist = translate("in-time", "Place the {unit} here").format(
        unit=term(view.rules.units[purchase.kind].name)
    )
    return MapIntent(None, [gist, phrases.ground(view, tile)], deeds=[command])


def retreating(view: View, tile: Tile) -> MapIntent:
    if refusal := book.check(view, Retreat(tile)):
        return refused(refusal)
    lines = [translate("in-time", "Send the loser here"), phrases.ground(view, tile)]
    return MapIntent(None, lines, deeds=[Retreat(tile)])


def _stationing(view: View, unit: Unit, tile: Tile) -> MapIntent:
    if refusal := book.check(view, Station(unit.id, tile)):
        return refused(refusal)
    gist = translate("in-time", "Muster {unit} here instead").format(unit=phrases.title(view, unit))
    drawn = [Line([unit.tile, tile], dashed=True, arrow=True)]
    return MapIntent(unit.id, [gist, phrases.ground(view, tile)], deeds=[Station(unit.id, tile)], drawn=drawn)


def _move(view: View, unit: Unit, leg: routes.Leg) -> MapIntent:
    tile, points = leg.route[-1], points_left(view, unit)
    gist = translate("in-time", "Move: {cost} of {points} MP").format(cost=points - leg.left, points=points)
    lines = [gist, phrases.ground(view, tile), *_at_sea(view, unit, list(leg.route))]
    if city := view.public.cities.get(tile):
        lines.append(phrases.city_facts(view, city)[0])
        takers = [each for each in (unit, *view.units_at(tile)) if view.spec(each).captures]
        if city.owner != view.seat and (count := sum(len(each.pieces) for each in takers)):
            lines.append(phrases.capture(cities.turns_to_capture(view.rules, city.value, count)))
        elif city.owner != view.seat:
            lines.append(translate("in-time", "This type of unit cannot take a city."))
    return MapIntent(unit.id, lines, route=list(leg.route), deeds=_by_hand(unit, leg.route))


def _by_hand(unit: Unit, route: routes.Route) -> list[GiveOrder | Move]:
    """It overrides any standing order."""
    return [*([GiveOrder(unit.id, None)] if unit.order else []), Move(unit.id, route)]


def _stops(view: View, legs: list[routes.Route]) -> dict[Tile, str]:
    turns = [turn for turn, leg in enumerate(legs) for _ in leg]
    return turn_stops(list(chain(*legs)), turns, view.public.turn)


def _attack(view: View, unit: Unit, route: routes.Route) -> MapIntent:
    tile = route[-1]
    friends = view.units_at(tile)
    gist = translate("in-time", "Join the attack") if friends else translate("in-time", "Attack")
    intent = MapIntent(
        unit.id, [gist, *_prospects(view, unit, tile)], route=list(route), deeds=_by_hand(unit, route)
    )
    if (odds := estimate(view, [unit, *friends], tile)) is None:
        return replace(intent, lines=[translate("in-time", "Overrun it, with no battle"), *intent.lines[1:]])
    intent.lines.append(translate("in-time", "Fought as the turn ends. The odds assume that all advance."))
    return replace(intent, tone=phrases.outlook(odds))


def _prospects(view: View, unit: Unit, tile: Tile) -> list[Message]:
    return phrases.attack(view, [unit, *view.units_at(tile)], tile)


def _why_not(view: View, unit: Unit, tile: Tile, otherwise: Message) -> Message:
    if not unit.pieces:
        return CANNOT_ATTACK
    is_beside = tile in view.grid.neighbours(unit.tile)
    return (book.check(view, Move(unit.id, (tile,))) if is_beside else None) or otherwise


def _at_sea(view: View, unit: Unit, route: list[Tile]) -> list[Message]:
    if view.is_water(unit.tile) or not any(map(view.is_water, route)):
        return []
    return [translate("in-time", "It takes to the water, and cannot land in the same turn.")]
