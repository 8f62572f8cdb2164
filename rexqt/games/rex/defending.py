"""The order to defend: a unit strikes at the enemies near its post, and then goes back to it."""

from collections.abc import Iterable, Iterator

from rexqt.core.grid import Tile
from rexqt.games.rex import skirmishes
from rexqt.games.rex.commands import Command, GiveOrder, Refuel, Step
from rexqt.games.rex.duties import UnitOnDuty
from rexqt.games.rex.rules import book, fuel, movement, routes
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff import refuelling
from rexqt.staff.orders import Defend, Refit

_GUARDS_FOR_SHELTER = 2
"""All that is in a city is lost with it, so defenders stay outside one that has fewer."""
_STEP_AND_BACK = 2


def post_for(view: View, unit: Unit) -> Tile:
    """The nearest base, if one is at hand; or else where it stands."""
    gaps = ((view.grid.distance(unit.tile, base.tile), base.tile) for base in view.bases())
    gap, base = min(gaps, default=(0, unit.tile))
    return base if gap <= Defend.RADIUS else unit.tile


def next_sally(view: View, units: Iterable[Unit]) -> Command | None:
    """Blows that can be struck this round come before any approach."""
    engaged, prey_by_post = list[tuple[Unit, list[Tile]]](), dict[Tile, list[Tile]]()
    for unit, post in _on_duty(view, units):
        if not skirmishes.could_hover(view, unit, unit.tile, unit.fuel) or _must_turn_back(view, unit, post):
            return GiveOrder(unit.id, Refit("fuel"))
        if post not in prey_by_post:
            prey_by_post[post] = _prey(view, post)
        if prey := prey_by_post[post]:
            blow = skirmishes.next_blow(view, unit, prey, Defend.RADIUS)
            if blow := _step(view, unit, [blow.to]) if isinstance(blow, Step) else blow:
                return blow
            engaged.append((unit, prey))
    for unit, prey in engaged:
        if step := _step(view, unit, _approach(view, unit, prey)):
            return step
    return None


def next_return(view: View, units: Iterable[Unit]) -> Command | None:
    """Once the enemy is gone. In a base they fill up, and a city mends them."""
    for unit, post in _on_duty(view, units):
        if unit.tile == post:
            is_wanting = not (fuel.is_topped_up(view, unit) or (unit.fuel and _prey(view, post)))
            if is_wanting and not book.check(view, refuel := Refuel(unit.id, post)):
                return refuel
        elif step := _step(view, unit, _way_back(view, unit, post)):
            return step
    return None


def route_of(view: View, unit: Unit) -> list[Tile]:
    """That on which it would set off now: to strike, or back to its post."""
    for _, post in _on_duty(view, [unit]):
        prey = _prey(view, post)
        blow = skirmishes.plan_blow(view, unit, prey, Defend.RADIUS)
        if blow and not blow.route:
            return []
        ways = blow.route if blow else [], _approach(view, unit, prey), _way_back(view, unit, post)
        return next((way for way in ways if _step(view, unit, way)), [])
    return []


def _must_turn_back(view: View, unit: Unit, post: Tile) -> bool:
    """Whether an aircraft with no base at its post is about to lose the last fuel that it can reach."""
    if view.enemy_at(post) or ((base := view.at(post)) and view.is_base(base)):
        return False
    if fuel.can_rest(view, unit, unit.tile) and not _prey(view, post):
        return False
    who = UnitOnDuty(view, unit, Refit("fuel"))
    if not who.falls or refuelling.way_to_fuel(who, unit.tile, unit.fuel - _STEP_AND_BACK) is not None:
        return False
    way = refuelling.way_to_fuel(who, unit.tile, unit.fuel, is_careful=False)
    return way is not None and not book.check(view, GiveOrder(unit.id, Refit("fuel")))


def _approach(view: View, unit: Unit, prey: list[Tile]) -> list[Tile]:
    nearest = min(prey, key=lambda tile: view.grid.distance(unit.tile, tile), default=None)
    return (
        [] if nearest is None else skirmishes.way_to_strike(view, unit, nearest, Defend.LEASH, Defend.RADIUS)
    )


def _way_back(view: View, unit: Unit, post: Tile) -> list[Tile]:
    """Empty while an enemy is near, and it has the fuel to stay out."""
    if _prey(view, post) and unit.fuel > 2 * Defend.RADIUS:
        return []
    reach = int(not _may_go_in(view, unit, post))
    is_there = view.grid.distance(unit.tile, post) <= 2 * reach
    return [] if is_there else routes.find_route(view, unit, post, reach) or []


def _on_duty(view: View, units: Iterable[Unit]) -> Iterator[tuple[Unit, Tile]]:
    for unit in units:
        if isinstance(unit.order, Defend) and unit.moves and not view.carrier(unit):
            yield unit, unit.order.post


def _prey(view: View, post: Tile) -> list[Tile]:
    """No city, unless it is the post itself, which has fallen."""
    near = skirmishes.enemies_near(view, post, Defend.RADIUS)
    return [tile for tile in near if tile == post or not view.side.sightings[tile].is_city]


def _may_go_in(view: View, unit: Unit, post: Tile) -> bool:
    base = view.at(post)
    if isinstance(base, City) and fuel.can_rest(view, unit, unit.tile):
        return base.hits >= _GUARDS_FOR_SHELTER * view.rules.guard.hits
    return not view.enemy_at(post) and (base is None or view.is_base(base))


def _step(view: View, unit: Unit, route: list[Tile]) -> Step | None:
    """Along a route that keeps near its post, and never aboard a porter."""
    assert isinstance(unit.order, Defend)
    if not route or view.unit_at(route[0]) or movement.step_cost(view, unit, route[0]) > unit.moves:
        return None
    if any(view.grid.distance(tile, unit.order.post) > Defend.LEASH for tile in route):
        return None
    return None if book.check(view, step := Step(unit.id, route[0])) else step
