"""What cities build. Fuel, guards, scouts and porters come first; what is left buys fighters."""

from collections import Counter
from collections.abc import Callable, Iterator

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import (
    appraisal,
    bombing,
    campaigns,
    charts,
    economy,
    ferrying,
    freight,
    mending,
    recruiting,
    settling,
    space,
    supply,
    threats,
)
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import CancelJob, Produce
from rexqt.games.rex.rules import book, fuel, production
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View

_OPENING = 20
"""In turns."""
_FUEL_IN_HAND = 70
_PLENTY = 10
_FRONT_LINE = 20
"""A city this near an enemy's keeps all the guards that it may."""
_NUISANCE = 2
"""A force no stronger than this is no threat."""
_LONG_MARCH, _IF_CARRIED = 20, 0.45
"""A type is of half the use if it takes so many turns to the war, and of so much if it needs a porter."""
_HOME_GUARD = 25.0
"""The strength to build up before any enemy city is known."""


def next_job(view: View, memory: Memory, city: City) -> Script:
    """One order for one of a city's idle lines."""
    for tech, line in city.lines.items():
        if line.job and not line.job.is_paid and economy.would_wait_for_ever(view, city, line.job.kind):
            return [CancelJob(city.id, tech)]
    types = on_offer(view, city)
    if not types:
        return []
    for kind in _necessities(view, memory, city, types):
        if not economy.would_wait_for_ever(view, city, kind) and not book.check(view, Produce(city.id, kind)):
            return [Produce(city.id, kind)]
    fighter = best_fighter(view, memory, city, types)
    return [Produce(city.id, fighter)] if fighter else []


def on_offer(view: View, city: City) -> dict[str, Spec]:
    """What its idle lines could start."""
    idle = [tech for tech, line in city.lines.items() if line.job is None]
    if not idle or production.object_count(view) >= production.most_objects(view):
        return {}
    return {
        kind: spec
        for kind, spec in view.rules.objects.items()
        if spec.tech in idle and spec.level <= city.lines[spec.tech].level
    }


def best_fighter(view: View, memory: Memory, city: City, types: dict[str, Spec]) -> str | None:
    affordable = [
        kind
        for kind, spec in types.items()
        if appraisal.is_fighter(spec) and economy.can_spare(view, city, spec.cost)
    ]
    merits = _merits(view, memory, city, affordable) if affordable else {}
    for kind in sorted(merits, key=lambda kind: -merits[kind]):
        is_good = merits[kind] >= memory.skills.second_best * max(merits.values())
        if kind in affordable and (is_good or economy.can_spare(view, city, types[kind].cost, times=_PLENTY)):
            return kind
    return None


def best_value(
    view: View,
    city: City,
    types: dict[str, Spec],
    is_suited: Callable[[Spec], bool],
    merit: Callable[[Spec], float],
) -> list[str]:
    """The most merit for the price first."""
    suited = [kind for kind, spec in types.items() if is_suited(spec)]
    return sorted(suited, key=lambda kind: -merit(types[kind]) / economy.price(view, city, types[kind]))


def best_guards(view: View, city: City, types: dict[str, Spec]) -> list[str]:
    return best_value(view, city, types, lambda spec: spec.role == "guard", lambda spec: 1)


def best_depots(view: View, city: City, types: dict[str, Spec]) -> list[str]:
    return best_value(
        view, city, types, lambda spec: spec.supplies_fuel and spec.fuel > 0, lambda spec: spec.fuel
    )


def best_scouts(view: View, city: City, types: dict[str, Spec]) -> list[str]:
    return best_value(
        view, city, types, appraisal.is_scout, lambda spec: appraisal.mobility(spec) * spec.scan_range
    )


def is_threatened(view: View, city: City) -> bool:
    return appraisal.enemy_force_near(view, city.tile, threats.RANGE) > _NUISANCE


def lacks_scouts(view: View, memory: Memory) -> bool:
    return appraisal.count(view, appraisal.is_scout) < _scouts_wanted(view, memory)


def _necessities(view: View, memory: Memory, city: City, types: dict[str, Spec]) -> Iterator[str]:
    guards, depots = best_guards(view, city, types), best_depots(view, city, types)
    is_in_danger = threats.against(view, memory, city) > _NUISANCE
    if is_in_danger:
        yield from guards
    if fuel.fuel_in(view, city) < fuel_wanted(view, city):
        yield from depots[:1]
    if view.guards(city) < guards_wanted(view, memory, city):
        yield from guards
    yield from space.types_wanted(view, memory, city, types)
    yield from bombing.types_wanted(view, memory, city, types)
    if lacks_scouts(view, memory):
        yield from best_scouts(view, city, types)[:1]
    for kind in best_value(
        view, city, types, appraisal.is_porter, lambda spec: spec.capacity * appraisal.mobility(spec)
    ):
        if _wants_porter(view, memory, city, kind) or freight.wants_porter(view, memory, city, kind):
            yield kind
    if not is_in_danger and not _is_opening(view, memory):
        yield from (kind for kind in types if _wants_worker(view, memory, city, kind))
    porters = [unit for unit in view.contents(city) if appraisal.is_porter(view.spec(unit))]
    if any(not fuel.depots_in(view, porter) for porter in porters) and len(fuel.depots_in(view, city)) < 2:
        yield from (kind for kind in depots[:1] if economy.can_spare(view, city, types[kind].cost, times=2))


def fuel_wanted(view: View, city: City) -> int:
    tanks = (view.spec(unit).fuel - unit.fuel for unit in view.contents(city) if view.spec(unit).burns_fuel)
    return _FUEL_IN_HAND + sum(tanks)


def _is_opening(view: View, memory: Memory) -> bool:
    if memory.skills.expands_first:
        return view.public.turn < 2 * _OPENING
    return len(view.side.cities) == 1 and view.public.turn < _OPENING


def guards_wanted(view: View, memory: Memory, city: City) -> int:
    """The first city must spend its opening on troops. Later, guards are cheap beside what they protect."""
    if _is_opening(view, memory):
        return 1
    near = appraisal.sightings_near(view, city.tile, _FRONT_LINE).values()
    is_exposed = any(
        seen.is_city and (memory.skills.fears_neutrals or appraisal.is_a_rivals(view, seen)) for seen in near
    )
    return view.guard_limit(city) if is_exposed else min(memory.skills.rear_guards, view.guard_limit(city))


def _scouts_wanted(view: View, memory: Memory) -> int:
    """One to survey; more to explore, the fewer enemy cities are known."""
    cities, known = len(view.side.cities), sum(seen.is_city for seen in view.side.sightings.values())
    if cities + known >= view.public.city_count or (known >= 6 and cities < 6):
        return 1
    if memory.skills.expands_first and known >= 3:
        return min(8, 1 + cities // 5)
    return min(8, 2 + cities // (4 if known >= 4 else 2))


def _wants_porter(view: View, memory: Memory, city: City, kind: str) -> bool:
    """For troops that had to be left behind, or for a depot to explore from."""
    spec, cities = view.rules.objects[kind], len(view.side.cities)
    hauling = sum(view.side.units[id].kind == kind for id in memory.hauls if id in view.side.units)
    if appraisal.count(view, lambda other: other is spec) >= 2 + cities // 5 + hauling or not has_a_way_out(
        view, city, kind
    ):
        return False
    jobs = (line.job for each in view.side.cities.values() for line in each.lines.values() if line.job)
    on_order = sum(view.rules.objects[job.kind].capacity for job in jobs)
    if not memory.prospects and not memory.campaigns:
        hauls_fuel = any(view.rules.objects[cargo].supplies_fuel for cargo in spec.carries)
        is_suited = hauls_fuel and "water" in spec.surfaces
        return view.public.turn > _OPENING and is_suited and not appraisal.count(view, appraisal.is_porter)
    cargo = Counter(unit.kind for unit in view.side.units.values() if unit.kind in spec.carries)
    troops = [each for each, _ in cargo.most_common() if appraisal.is_fighter(view.rules.objects[each])]
    return any(
        ferrying.find_landing(view, memory, kind, each, city.tile, target)
        for target in memory.prospects[:2]
        if memory.awaiting_lift.get(target, 0) - on_order >= min(8, spec.capacity)
        for each in troops[:2]
    )


def _wants_worker(view: View, memory: Memory, city: City, kind: str) -> bool:
    """A settler, or out of plenty a repair unit."""
    spec = view.rules.objects[kind]
    if settling.is_settler(view, spec):
        return settling.wants_settler(view, memory, city, kind)
    return (
        mending.is_repairer(spec)
        and economy.can_spare(view, city, spec.cost, times=3)
        and appraisal.count(view, mending.is_repairer)
        < min(len(memory.campaigns), len(view.side.cities) // 3)
        and mending.wants_repairer(view, memory, city, kind)
    )


def has_a_way_out(view: View, city: City, kind: str) -> bool:
    return any(view.may_enter(kind, tile) for tile in view.grid.neighbours(city.tile))


def _merits(view: View, memory: Memory, city: City, affordable: list[str]) -> dict[str, float]:
    """Strength for the price, of those types that could get to the war and are not idle in numbers.

    It leaves out those that could not be better than one that is `affordable`.
    """
    targets = [*memory.prospects, *(campaign.target for campaign in memory.campaigns)]
    targets = [tile for tile in targets if appraisal.is_enemy_city(view, tile)]
    rank = {tile: index for index, tile in enumerate(memory.prospects)}
    targets.sort(key=lambda tile: view.grid.distance(tile, city.tile) + 4 * rank.get(tile, 0))
    targets = targets[:2]
    enough = memory.skills.reserves * max(
        (campaigns.need(view, memory, target) for target in targets), default=_HOME_GUARD
    )
    idle = Counter(unit.kind for unit in recruiting.free_units(view, memory))
    at_best = {}
    for kind, spec in view.rules.objects.items():
        if not (appraisal.is_fighter(spec) and spec.tech and spec.level <= city.lines[spec.tech].level):
            continue
        worth = appraisal.siege_worth(view, spec, spec.hits)
        if (glut := idle[kind] * worth / enough) < 1:
            quality = (
                worth * appraisal.mobility(spec) ** memory.skills.haste if memory.skills.weighs_types else 1
            )
            at_best[kind] = (
                quality * memory.doctrine.liking(spec.tech) / economy.price(view, city, spec) / (1 + glut)
            )
    nearest = min((view.grid.distance(city.tile, target) for target in targets), default=0)
    merits, to_beat = dict[str, float](), 0.0
    for kind in sorted(at_best, key=lambda kind: -at_best[kind]) if at_best.keys() & affordable else ():
        if at_best[kind] * _use_at_most(view.rules.objects[kind], nearest) > to_beat and (
            use := _use(view, memory, city, kind, targets, idle[kind])
        ):
            merits[kind] = use * at_best[kind]
            to_beat = max(to_beat, merits[kind] * (kind in affordable))
    return merits


def _use_at_most(spec: Spec, gap: int) -> float:
    turns = max(0, gap - spec.attack_range) / spec.speed if spec.is_mobile else 0
    return max(_IF_CARRIED, 1 / (1 + turns / _LONG_MARCH))


def _use(view: View, memory: Memory, city: City, kind: str, targets: list[Tile], idle: int) -> float:
    """From 1, for a type that is soon at a target by itself, to 0 for one that cannot even be carried."""
    spec = view.rules.objects[kind]
    if not targets:
        return float(spec.is_mobile and not spec.is_ship and has_a_way_out(view, city, kind))
    tank, reserve = supply.full_range(spec), supply.battle_reserve(spec)
    for target in targets if spec.is_mobile else ():
        way = charts.way_to_fire(view, memory, kind, target)
        if trip := supply.plan_trip(view, memory, kind, city.tile, way, reserve, tank, tank):
            return (1 if target == targets[0] else 0.7) / (1 + trip.turns / _LONG_MARCH)
    if spec.is_mobile:
        return _IF_CARRIED * any(kind in other.carries for other in view.rules.objects.values())
    porters = (unit for unit in view.contents(city) if kind in view.spec(unit).carries)
    return float(
        idle < 3
        and any(
            ferrying.find_landing(view, memory, each.kind, kind, city.tile, targets[0]) for each in porters
        )
    )
