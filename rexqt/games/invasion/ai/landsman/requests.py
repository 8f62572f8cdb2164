"""Each city asks for what it lacks, and any city may build it."""

from collections.abc import Iterator
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.landsman.memory import Memory
from rexqt.games.invasion.commands import Produce
from rexqt.games.invasion.state import City
from rexqt.games.invasion.view import View

PARISH = 8
"""How far from its home city a unit hunts, and looks for cities to take."""
_SURROUNDINGS = 3
_LEAST, _USUAL, _A_TOWN, _AN_INTRUDER, _A_SOLDIER = 2, 12, 16, 24, -3
"""The priority of troops, and what each city to take, enemy and unit that it has adds to the usual."""
_SCOUT, _BOMBER, _BOMBER_A_TARGET, _MOST_TARGETS, _AIRBORNE = 2, 1, 2, 3, 12
"""The priorities of aircraft."""
_WORTH_THE_PRICE = 1.7
"""How much faster dearer troops must cross the local ground."""


class Request(NamedTuple):
    priority: int
    city: Tile
    kind: str


def choose(view: View, memory: Memory, city: City) -> Produce | None:
    request = Request(1, city.tile, view.rules.combat.militia)
    if memory.habits.is_organised:
        requests = [request for tile in view.side.cities for request in requests_of(view, memory, tile)]
        request = (
            _raffle(memory, requests) if memory.habits.holds_raffles else _most_pressing(view, city, requests)
        )
    memory.patrons[city.tile] = request.city
    return Produce(city.tile, request.kind) if city.is_new or request.kind != city.product else None


def requests_of(view: View, memory: Memory, city: Tile) -> Iterator[Request]:
    """Troops always, the more urgently the more there is to do; aircraft while it has none."""
    side, distance = view.side, view.grid.distance
    kinds = [
        side.units[id].kind
        for id, posting in memory.postings.items()
        if posting.home == city and id in side.units
    ]
    kinds += [
        side.cities[tile].product
        for tile, patron in memory.patrons.items()
        if patron == city and tile in side.cities and side.cities[tile].progress
    ]
    has = [roles.role_of(view.rules, view.rules.units[kind]) for kind in kinds]
    towns = sum(distance(city, tile) <= PARISH for tile in side.towns if tile not in memory.unreachable)
    intruders = sum(distance(city, tile) <= PARISH for tile in tactics.recent_sightings(view))
    yield Request(
        max(_LEAST, _USUAL + _A_TOWN * towns + _AN_INTRUDER * intruders + _A_SOLDIER * has.count("troops")),
        city,
        troops_for(view, city),
    )
    if not memory.habits.flies or len(side.cities) < 2:
        return
    wishes: dict[roles.Role, int] = {
        "scout": _SCOUT,
        "bomber": _BOMBER + _BOMBER_A_TARGET * min(intruders, _MOST_TARGETS),
    }
    for kind in roles.products(view.rules, "airborne")[:1]:
        reach = view.rules.units[kind].range
        wishes["airborne"] = _AIRBORNE * any(distance(city, tile) < reach for tile in memory.unreachable)
    for role, priority in wishes.items():
        for kind in roles.products(view.rules, role)[:1] if priority and role not in has else ():
            yield Request(priority, city, kind)


def troops_for(view: View, city: Tile) -> str:
    """The cheapest, unless the ground round the city lets another go much faster."""
    rules, terrain = view.rules, view.side.terrain
    kinds = roles.products(rules, "troops") or [rules.combat.militia]
    ground = [terrain[tile] for tile in view.grid.within(city, _SURROUNDINGS) if terrain[tile] != UNKNOWN]

    def pace(kind: str) -> float:
        entry = rules.entry[kind]
        return rules.units[kind].speed * sum(1 / entry[each] for each in ground if entry[each])

    fastest = max(kinds, key=pace)
    return fastest if pace(fastest) >= _WORTH_THE_PRICE * pace(kinds[0]) else kinds[0]


def _most_pressing(view: View, city: City, requests: list[Request]) -> Request:
    return max(requests, key=lambda request: (request.priority, -view.grid.distance(city.tile, request.city)))


def _raffle(memory: Memory, requests: list[Request]) -> Request:
    ticket = memory.cup.roll(sum(request.priority for request in requests))
    for request in requests:
        ticket -= request.priority
        if ticket < 0:
            break
    return request
