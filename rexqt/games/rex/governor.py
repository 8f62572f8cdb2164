"""A governor researches and fills a city's idle lines, with the judgement of the computer players."""

import math
from collections import Counter
from collections.abc import Iterator

from rexqt.core.dice import Cup, Dice
from rexqt.games.rex import supplies
from rexqt.games.rex.ai.normal import appraisal, building, economy
from rexqt.games.rex.ai.normal.memory import HardMemory, Memory
from rexqt.games.rex.commands import Govern, Produce, Research, Trade
from rexqt.games.rex.rules import fuel, production
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.staff.charters import Reason, charter_of

_NEIGHBOURHOOD = 4
_GARRISON = 4
"""The fighters that a defending governor wants in and round the city."""
_CITIES_A_PORTER = 5
_SHIPS_IN_PORT = 3
"""With so many waiting there, no more are laid down."""
_IN_RESERVE = 12
"""With so many of a type in a city, it builds no more of them."""
_SLOW_TROOPS, _SLOW_A_CITY = 10, 4
_PLENTY = 3
"""The stock, in prices of a slow unit, from which it builds one."""
_FRONT, _FOR_AIRCRAFT = 18, 450
_CROWDING = 1.5

_Wish = tuple[str, Reason]


def next_command(view: View) -> Govern | Trade | None:
    """Research first, since it raises the tax, and then a city at a time."""
    governed = [city for city in view.side.cities.values() if charter_of(city).policy]
    if not governed:
        return None
    scholars = [city for city in governed if charter_of(city).policy == "research"]
    for cities in (scholars, governed):
        for attempt in economy.next_research(view, _fresh_memory(view, HardMemory), cities):
            assert isinstance(attempt, Research)
            return Govern(attempt.city, attempt.tech, "research")
    for city in governed:
        if any(last.turn == view.public.turn and last.subject is None for last in city.decisions):
            continue
        if command := _choose(view, city):
            return command
    return _next_trade(view)


def _next_trade(view: View) -> Trade | None:
    """By the governor of the headquarters, in the resources for which the player has placed no order."""
    if not (view.headquarters and charter_of(view.headquarters).policy):
        return None
    orders = (
        each for each in economy.trades(view, _fresh_memory(view, HardMemory)) if isinstance(each, Trade)
    )
    return next((order for order in orders if order.resource not in view.side.trades), None)


def _fresh_memory(view: View, sort: type[Memory]) -> Memory:
    return sort(Cup(Dice.from_seed(view.public.turn, "governor")))


def _choose(view: View, city: City) -> Govern | None:
    types = building.on_offer(view, city)
    if not types:
        return None
    memory = _fresh_memory(view, HardMemory if charter_of(city).policy == "expand" else Memory)
    for kind, reason in _wishes(view, memory, city, types):
        job = Produce(city.id, kind)
        if not (economy.would_wait_for_ever(view, city, kind) or production.check_produce(view, job)):
            return Govern(city.id, kind, reason)
    is_poor = not any(economy.can_spare(view, city, spec.cost) for spec in types.values())
    return Govern(city.id, None, "saving" if is_poor or charter_of(city).policy == "research" else "enough")


def _wishes(view: View, memory: Memory, city: City, types: dict[str, Spec]) -> Iterator[_Wish]:
    """The most pressing first. Every governor sees to danger and to fuel."""
    policy = charter_of(city).policy
    guards = building.best_guards(view, city, types)
    if building.is_threatened(view, city):
        yield from ((kind, "threat") for kind in guards)
    if fuel.fuel_in(view, city) < _fuel_wanted(view, city) or supplies.owes_depot(view, city):
        yield from ((kind, "fuel") for kind in building.best_depots(view, city, types)[:1])
    if policy == "defend" or view.guards(city) < building.guards_wanted(view, memory, city):
        yield from ((kind, "garrison") for kind in guards)
    if policy in ("balanced", "expand") and building.lacks_scouts(view, memory):
        yield from ((kind, "scouts") for kind in building.best_scouts(view, city, types)[:1])
    spare = {
        kind: spec
        for kind, spec in types.items()
        if economy.can_spare(view, city, spec.cost) and building.has_a_way_out(view, city, kind)
    }
    fighters = building.best_value(view, city, spare, appraisal.is_fighter, _worth)
    if policy == "defend":
        if _fighters_near(view, city) < _GARRISON:
            yield from ((kind, "garrison") for kind in fighters if not spare[kind].is_ship)
    elif policy == "navy" and any(_is_launchable(view, city, kind) for kind in view.rules.objects):
        yield from _shipping(view, city, spare, fighters)
    elif policy != "research":
        reason: Reason = "front" if any(seen.is_city for seen in view.side.sightings.values()) else "land"
        yield from ((kind, reason) for kind in _troops(view, city, spare))


def _troops(view: View, city: City, spare: dict[str, Spec]) -> list[str]:
    """The fighters that operations can use, the best first. The slow get only what the quick leave."""
    objects, cities = view.rules.objects, view.side.cities.values()
    speeds = (
        spec.speed
        for spec in filter(_is_troops, objects.values())
        if spec.tech and any(each.lines[spec.tech].level >= spec.level for each in cities)
    )
    quickest = max(speeds, default=0)

    def is_slow(spec: Spec) -> bool:
        return _is_troops(spec) and 2 * spec.speed <= quickest

    has_room = appraisal.count(view, is_slow) < _SLOW_TROOPS + _SLOW_A_CITY * len(cities)
    waiting = Counter(unit.kind for unit in view.contents(city))
    wanted = {
        kind: spec
        for kind, spec in spare.items()
        if waiting[kind] < _IN_RESERVE
        if not is_slow(spec) or (has_room and economy.can_spare(view, city, spec.cost, times=_PLENTY))
    }
    return building.best_value(view, city, wanted, _is_troops, _punch)


def _fuel_wanted(view: View, city: City) -> int:
    """A city at the front keeps more, for the aircraft that will work from it."""
    wanted = building.fuel_wanted(view, city)
    if not any(seen.is_city for seen in appraisal.sightings_near(view, city.tile, _FRONT).values()):
        return wanted
    specs = (view.spec(unit) for unit in view.side.units.values())
    return wanted + min(_FOR_AIRCRAFT, sum(spec.fuel // 2 for spec in specs if spec.crashes_when_dry))


def _is_troops(spec: Spec) -> bool:
    return appraisal.is_fighter(spec) and spec.is_mobile and not spec.is_ship


def _punch(spec: Spec) -> float:
    """Only so many can stand round a city, so one strong unit is worth more than two of half its strength."""
    return math.pow(_worth(spec), _CROWDING) * appraisal.mobility(spec)


def _shipping(view: View, city: City, spare: dict[str, Spec], fighters: list[str]) -> Iterator[_Wish]:
    def is_ferry(spec: Spec) -> bool:
        return spec.is_ship and appraisal.is_porter(spec)

    if appraisal.count(view, is_ferry) <= len(view.side.cities) // _CITIES_A_PORTER:
        ferries = building.best_value(view, city, spare, is_ferry, lambda spec: spec.capacity)
        yield from ((kind, "ferry") for kind in ferries)
    if sum(view.spec(unit).is_ship for unit in view.contents(city)) < _SHIPS_IN_PORT:
        yield from ((kind, "fleet") for kind in fighters if spare[kind].is_ship)


def _is_launchable(view: View, city: City, kind: str) -> bool:
    return view.rules.objects[kind].is_ship and building.has_a_way_out(view, city, kind)


def _worth(spec: Spec) -> float:
    return appraisal.worth(spec, spec.hits)


def _fighters_near(view: View, city: City) -> int:
    """With those that it is building."""
    near = (
        unit
        for unit in view.side.units.values()
        if view.grid.distance(unit.tile, city.tile) <= _NEIGHBOURHOOD
    )
    kinds = [*(unit.kind for unit in near), *(line.job.kind for line in city.lines.values() if line.job)]
    return sum(appraisal.is_fighter(view.rules.objects[kind]) for kind in kinds)
