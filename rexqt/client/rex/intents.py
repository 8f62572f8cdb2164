"""What pointing at a tile would have the selected piece do. The hover shows it; the click does it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rexqt.client.kit.duties import show_plan
from rexqt.client.kit.intents import MapIntent, turn_stops
from rexqt.client.kit.missions.marks import show_passage
from rexqt.client.kit.places import place
from rexqt.client.rex import advice, phrases
from rexqt.client.rex.logistics import stocks
from rexqt.core.grid import Tile
from rexqt.core.seatkit import Marching
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Attack, Command, GiveOrder, Refuel, Step
from rexqt.games.rex.duties import order_to, turns_of
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.marchers import plan_of
from rexqt.games.rex.rules import book, fuel, odds, orders, rail, routes
from rexqt.games.rex.state import City, Piece, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import AnyDuty, Follow, GoTo, March, Waypoints
from rexqt.ui.numbers import figure

_FIRING_POSITIONS_TRIED = 6


@dataclass
class Intent(MapIntent):
    """Its `deeds` are done once any march has got there."""

    order: March | None = None
    target: Tile | None = None
    """What it attacks, after any march."""

    def commands(self, view: View) -> Iterator[Command | Marching]:
        """Each is chosen from the live view, once the one before it has been carried out."""
        if self.piece and self.order:
            yield GiveOrder(self.piece, self.order)
            yield Marching((self.piece,))
        if self.piece and self.route and view.side.board.get(self.route[-1]) != self.piece:
            return
        attacks = [Attack(self.piece, self.target)] if self.piece and self.target is not None else []
        yield from (command for command in (*attacks, *self.deeds) if not book.check(view, command))


def point(view: View, piece: Unit | City, tile: Tile) -> Intent:
    """Attack an enemy, join a friend, or go to a place."""
    friend = view.at(tile)
    if isinstance(piece, City) or view.enemy_at(tile):
        return attack(view, piece, tile)
    if friend:
        joining = follow(view, piece, friend)
        if not (joining.refusal and view.is_base(friend)):
            return joining
    gist = translate("rex", "Move here: {ground}").format(ground=phrases.ground(view, tile))
    if isinstance(order := order_to(view, piece, tile), Waypoints):
        return duty(
            view,
            piece,
            order,
            translate("rex", "Enter {leader}").format(leader=view.title(friend)) if friend else gist,
        )
    return joining if friend else march(view, piece, order, gist)


def step(view: View, unit: Unit, tile: Tile) -> Intent:
    """The same for a neighbouring tile, but never a detour or an order for a later turn."""
    if routes.is_mined(view, unit, tile):
        return refused(unit, translate("rex", "Your own mine lies there. To risk it, use Move to."))
    is_a_step = not view.enemy_at(tile) and not fuel.depots_for(view, unit, tile)
    refusal = book.check(view, Step(unit.id, tile)) if is_a_step else None
    return refused(unit, refusal) if refusal else point(view, unit, tile)


def follow(view: View, unit: Unit, leader: Piece) -> Intent:
    if fuel.is_dry(view, unit) and not book.check(view, Refuel(unit.id, leader.tile)):
        gist = translate("rex", "Refuel from {leader}").format(leader=view.title(leader))
        return Intent(unit.id, [gist], deeds=[Refuel(unit.id, leader.tile)])
    if view.is_base(leader) and fuel.fuel_in(view, leader) and view.spec(unit).burns_fuel:
        gist = translate("rex", "Enter {leader} and refuel")
    elif view.is_base(leader):
        gist = translate("rex", "Enter {leader}")
    elif orders.would_enter(view, unit, leader):
        gist = translate("rex", "Board {leader}")
    elif view.spec(leader).supplies_fuel:
        gist = translate("rex", "Refuel from {leader}")
    elif view.spec(leader).repairs and unit.hits < view.spec(unit).hits:
        gist = translate("rex", "Be mended by {leader}, a hit a turn")
    else:
        gist = translate("rex", "Follow {leader}")
    return march(view, unit, Follow(leader.id), gist.format(leader=view.title(leader)))


def attack(view: View, piece: Unit | City, tile: Tile) -> Intent:
    """Fire now if it can; otherwise close the range first."""
    refusal, sighting = book.check(view, Attack(piece.id, tile)), view.enemy_at(tile)
    if refusal is None:
        return Intent(piece.id, _odds(view, piece, tile, piece.tile), "danger", target=tile)
    reach = odds.attack_range(view, piece.kind, piece.tile)
    if isinstance(piece, City) or not (sighting and reach and view.spec(piece).is_mobile):
        return refused(piece, refusal)
    if piece.inside is None and view.grid.distance(piece.tile, tile) <= reach:
        return refused(piece, refusal)
    position = firing_position(view, piece, tile, reach)
    if position is None:
        refusal = translate("rex", "{unit} knows no way into range that it has the fuel for.")
        return refused(piece, refusal.format(unit=view.title(piece)))

    gist = translate("rex", "Close with {enemy}").format(enemy=phrases.enemy(view, sighting))
    intent = march(view, piece, GoTo(position), gist)
    chances = _odds(view, piece, tile, position)
    journey = routes.plan_journey(view, piece, intent.route)
    if journey.turns and journey.turns[-1] == 0 and journey.moves:
        intent.lines, intent.target = [*chances, *intent.lines[1:]], tile
    else:
        intent.lines += [translate("rex", "Too far to fire this turn. From there:"), *chances[1:]]
    return intent


def stops_on(view: View, unit: Unit, route: list[Tile]) -> dict[Tile, str]:
    return turn_stops(route, routes.plan_journey(view, unit, route).turns, view.public.turn)


def refused(piece: Piece, refusal: Message) -> Intent:
    return Intent.refused(refusal, piece.id)


def duty(view: View, unit: Unit, order: AnyDuty, gist: Message) -> Intent:
    if refusal := book.check(view, GiveOrder(unit.id, order)):
        return refused(unit, refusal)
    intent, plan = Intent(unit.id, [gist], order=order), plan_of(view, unit, order)
    assert plan
    show_plan(intent, view, unit, order, plan, turns_of(view, unit, plan))
    return intent


def march(view: View, unit: Unit, order: March, gist: Message) -> Intent:
    goal = orders.destination(view, unit, order)
    if refusal := book.check(view, GiveOrder(unit.id, order)):
        return refused(unit, refusal)
    assert goal
    route = routes.find_route(view, unit, *goal) or []
    intent = Intent(unit.id, [gist], order=order, route=route)
    if (view.side.missions and show_passage(Forces(view), unit, goal[0], intent)) or not route:
        return intent
    journey = routes.plan_journey(view, unit, route)
    intent.stops = stops_on(view, unit, route)
    if arrival := journey.turns[-1]:
        when = translate("rex", "Arrives on turn {turn}, after %n steps", None, len(route))
    else:
        when = translate("rex", "Arrives this turn, after %n steps", None, len(route))
    intent.lines.append(when.format(turn=view.public.turn + arrival))
    if view.spec(unit).burns_fuel:
        _weigh_fuel(view, unit, intent, goal[0], journey.fuel)
    asks_the_way = view.spec(unit).runs_on_rail and not unit.finds_own_way
    if asks_the_way and (forks := [t for t in route[:-1] if rail.is_junction(view, t) and not view.at(t)]):
        text = translate("rex", "It will stop to ask the way at the junction at {place}")
        intent.lines.append(text.format(place=place(view.grid, forks[0])))
        intent.stops[forks[0]] = "?"
    if gun := city_guns_over(view, route[-1:]):
        intent.lines.append(translate("rex", "The guards of {city} can fire on that tile").format(city=gun))
        intent.tone = "warning" if intent.tone == "good" else intent.tone
    if routes.is_mined(view, unit, route[-1]):
        intent.lines.append(translate("rex", "Your own mine lies there, and will go off"))
        intent.tone = "danger"
    if isinstance(order, GoTo) and stocks.is_settler(view, unit):
        intent.lines.append(stocks.prospect(view, order.tile))
    return intent


def _weigh_fuel(view: View, unit: Unit, intent: Intent, goal: Tile, left: int) -> None:
    intent.lines.append(translate("rex", "Fuel on arrival: {fuel}").format(fuel=left))
    way_back = advice.way_to_fuel(view, unit, goal)
    is_over_water = view.side.terrain[intent.route[-1]] == Surface.WATER and view.at(intent.route[-1]) is None
    if left <= 1 and is_over_water and view.spec(unit).crashes_when_dry:
        intent.peril = translate("rex", "It will run dry over water and be lost")
        intent.lines.append(intent.peril)
        intent.tone = "danger"
    elif way_back is not None and left < way_back:
        intent.lines.append(
            translate("rex", "Not enough to get back to a depot, %n steps away", None, way_back)
        )
        intent.tone = "warning"


def city_guns_over(view: View, tiles: Sequence[Tile]) -> Message | None:
    """The name of a known city whose guards can fire on any of the tiles."""
    for there, seen in view.side.sightings.items():
        reach = odds.attack_range(view, seen.kind, there)
        if seen.is_city and any(view.grid.distance(there, tile) <= reach for tile in tiles):
            return phrases.enemy(view, seen)
    return None


def firing_position(view: View, unit: Unit, target: Tile, reach: int) -> Tile | None:
    """The quickest to get to, unless a friend stands there or is on its way."""
    others = [other.order for other in view.side.units.values() if other is not unit]
    taken = {*view.side.board, *(order.tile for order in others if isinstance(order, GoTo))}
    route = routes.find_route(view, unit, target, reach)
    if route is None or (route and route[-1] not in taken):
        return route[-1] if route else None
    free = [tile for tile in view.grid.within(target, reach) if tile not in taken]
    free = [tile for tile in free if view.may_enter(unit.kind, tile) and not view.enemy_at(tile)]
    free.sort(key=lambda tile: view.grid.distance(unit.tile, tile))
    return next((t for t in free[:_FIRING_POSITIONS_TRIED] if routes.find_route(view, unit, t)), None)


def shots(chances: odds.Odds) -> Message:
    text = translate("rex", "%n shots, each {percent}% to hit", None, chances.shots)
    return text.format(percent=f"{chances.percent:.3g}")


def volley(chances: odds.Odds, target: Sighting) -> list[Message]:
    return [
        shots(chances),
        translate("rex", "Expect {damage} damage, of its %n hits", None, target.hits).format(
            damage=figure(chances.mean_damage, ".1f")
        ),
    ]


def _odds(view: View, piece: Piece, tile: Tile, standing: Tile) -> list[Message]:
    target = view.side.sightings[tile]
    chances = odds.attack_odds(view, piece, target, tile, standing)
    if target.is_city:
        result = translate("rex", "Chance to take the city now: {percent}%")
    else:
        result = translate("rex", "Chance to destroy it: {percent}%")
    lines: list[Message] = [
        translate("rex", "Attack {enemy}").format(enemy=phrases.enemy(view, target)),
        *volley(chances, target),
        result.format(percent=figure(100 * chances.kill_chance, ".0f")),
    ]
    if view.age(target):
        lines.append(phrases.age(view, target))
    return lines
