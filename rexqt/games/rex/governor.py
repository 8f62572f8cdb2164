"""A governor researches and fills a city's idle lines, with the judgement of the computer players."""

from collections.abc import Iterator

from rexqt.core.dice import Cup, Dice
from rexqt.games.rex import supplies
from rexqt.games.rex.ai.normal import appraisal, building, campaigns, charts, economy, supply
from rexqt.games.rex.ai.normal.memory import HardMemory, Memory
from rexqt.games.rex.commands import Govern, Produce, Research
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

_Wish = tuple[str, Reason]


def next_command(view: View) -> Govern | None:
    """Research first, since it raises the tax, and then a city at a time."""
    governed = [city for city in view.side.cities.values() if charter_of(city).policy]
    if not governed:
        return None
    scholars = [city for city in governed if charter_of(city).policy == "research"]
    for cities in (scholars, governed):
        for attempt in economy.next_research(view, _fresh_memory(view, Memory), cities):
            assert isinstance(attempt, Research)
            return Govern(attempt.city, attempt.tech, "research")
    for city in governed:
        if any(last.turn == view.public.turn and last.subject is None for last in city.decisions):
            continue
        if command := _choose(view, city):
            return command
    return None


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
    if fuel.fuel_in(view, city) < building.fuel_wanted(view, city) or supplies.owes_depot(view, city):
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
    elif policy != "research" and fighters:
        charts.redraw(view, memory)
        memory.stations = supply.find_stations(view)
        memory.prospects = campaigns.choose_prospects(view, memory)
        if fighter := building.best_fighter(view, memory, city, spare):
            yield fighter, "front" if memory.prospects else "land"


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
