"""A governor chooses what a city builds next, on the survey and with the judgement of the computer player."""

from collections import Counter
from collections.abc import Iterator

from rexqt.core.dice import Cup, Dice
from rexqt.games.invasion.ai import roles
from rexqt.games.invasion.ai.admiral import building, charts, piers, postings
from rexqt.games.invasion.ai.admiral.memory import Memory
from rexqt.games.invasion.ai.roles import Role
from rexqt.games.invasion.commands import Govern
from rexqt.games.invasion.rules import charters
from rexqt.games.invasion.state import City
from rexqt.games.invasion.view import View
from rexqt.staff.charters import Reason, charter_of

_NEIGHBOURHOOD = 6
_GARRISON = 3
"""The troops that a defending governor wants near the city before it thinks of anything else."""
_LOAD = 4
"""The troops waiting that call for another transport."""
_NAVY: tuple[Role, ...] = ("escort", "gunship", "raider")

_Wish = tuple[Role, Reason]


def next_command(view: View) -> Govern | None:
    """For a city that has just finished a unit or changed hands, and so would lose no work."""
    city = next((city for city in view.side.cities.values() if city.is_due), None)
    if city is None:
        return None
    memory = Memory(Cup(Dice.from_seed(view.public.turn, f"governor of {city.tile}")), view.public.turn)
    for step in (charts.survey, postings.post_troops, piers.place):
        step(view, memory)
    on_offer = charters.products(view, city)
    for role, reason in _wishes(view, memory, city):
        kinds = [kind for kind in roles.products(view.rules, role) if kind in on_offer]
        if city.product in kinds[1:]:
            return Govern(city.tile, city.product, "retooling")
        if kinds:
            return Govern(city.tile, kinds[0], reason)
    choice = building.choose(view, memory, city)
    kind = choice.kind if choice else city.product
    return Govern(city.tile, kind, _reason_for(view, memory, city, _role(view, kind)))


def _wishes(view: View, memory: Memory, city: City) -> Iterator[_Wish]:
    """Where its aim has nothing to say, it does as a balanced governor would."""
    match charter_of(city).policy:
        case "defend":
            yield from _defence(view, city)
        case "expand":
            yield from _expansion(view, memory, city)
        case "navy" if charts.is_seaport(view, memory.chart, city.tile):
            forces = _forces(view, city)
            if _lacks_ferries(memory, forces):
                yield "ferry", "ferry"
            yield from ((role, "fleet") for role in sorted(_NAVY, key=forces.__getitem__))


def _defence(view: View, city: City) -> Iterator[_Wish]:
    near = set(view.grid.within(city.tile, _NEIGHBOURHOOD))
    ours = Counter(_role(view, unit.kind) for unit in view.side.units.values() if unit.tile in near)
    threats = {view.spec(seen).domain for tile, seen in view.side.sightings.items() if tile in near}
    if "land" in threats:
        yield "troops", "threat"
    if ours["troops"] >= _GARRISON:
        if "sea" in threats and not ours["escort"]:
            yield "escort", "threat"
        if not ours["scout"]:
            yield "scout", "threat" if threats else "scouts"
    yield "troops", "garrison"


def _expansion(view: View, memory: Memory, city: City) -> Iterator[_Wish]:
    forces = _forces(view, city)
    if charts.troops_wanted(view, charts.landmass_at(memory.chart, city.tile)) <= 0:
        if _lacks_ferries(memory, forces) and charts.is_seaport(view, memory.chart, city.tile):
            yield "ferry", "ferry"
        if not forces["scout"]:
            yield "scout", "scouts"
    yield "troops", "land"


def _lacks_ferries(memory: Memory, forces: Counter[Role]) -> bool:
    return sum(landmass.spare for landmass in memory.chart.landmasses.values()) > _LOAD * forces["ferry"]


def _forces(view: View, city: City) -> Counter[Role]:
    """With what the other cities are building."""
    others = (other.product for other in view.side.cities.values() if other is not city)
    return Counter(_role(view, kind) for kind in (*others, *(unit.kind for unit in view.side.units.values())))


def _role(view: View, kind: str) -> Role:
    return roles.role_of(view.rules, view.rules.units[kind])


def _reason_for(view: View, memory: Memory, city: City, role: Role) -> Reason:
    if role == "troops":
        landmass = charts.landmass_at(memory.chart, city.tile)
        return "front" if landmass.hostile or landmass.intruders else "land"
    if role in roles.FLEET:
        return "fleet"
    return "ferry" if role == "ferry" else "scouts" if role == "scout" else "air"
