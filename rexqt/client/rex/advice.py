"""What is left undone in a round, and the dangers that a newcomer loses to first."""

from collections.abc import Iterator

from rexqt.client.kit.needs import Need, idle_unit
from rexqt.client.notes import Urgency
from rexqt.client.rex import phrases, reach
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.railway import plans
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import supplies
from rexqt.games.rex.commands import Lay, Produce, Refuel, Research
from rexqt.games.rex.duties import waits_for_aircraft
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.marchers import route_of
from rexqt.games.rex.rules import book, engineering, fuel, odds, satellites
from rexqt.games.rex.specs import TECHS, Tech
from rexqt.games.rex.state import City, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.staff.charters import charter_of, is_planned
from rexqt.staff.missions.plans import mission_of
from rexqt.staff.orders import Defend, Duty, Follow, GoTo, KeepSchedule, Standby
from rexqt.ui.words import say
from rexqt.worldgen.geography import OCEAN_SHARE

LANDLOCKED = translate("rex", "A ship built here could not reach the ocean.")

_LOW_RESERVE = 90
"""Fuel in a city's depots below which another is worth ordering: three armies' worth."""
_UNSURVEYED_LET_PASS = 3
"""A scout that has flown round a city leaves about this many tiles, hardly worth another trip."""
_THIRSTY_LISTED = 2
_LARGEST_POND = 20
"""However small the map, so few tiles of water are no ocean."""

RESEARCH = "research"


def _advice(text: Message, piece: PieceId | None, topic: str, details: tuple[object, ...] = (None,)) -> Need:
    return Need(Urgency.ADVICE, text, piece, topic=topic, details=details)


def needs_orders(view: View, unit: Unit) -> bool:
    """Whether it has no order, and could do something with one."""
    if isinstance(unit.order, KeepSchedule):
        return unit.moves > 0 and plans.has_lost_its_stop(view, unit)
    if unit.order is not None or view.carrier(unit) or mission_of(view.side.missions, unit.id):
        return False
    spec = view.spec(unit)
    if spec.lays and not book.check(view, Lay(unit.id)):
        return True  # A segment takes neither moves nor fuel.
    if unit.moves == 0 or (spec.repairs and _is_in_damaged_settlement(view, unit)):
        return False
    if spec.orbits or satellites.targets_of(view, unit):
        return True
    if fuel.is_dry(view, unit):
        near = (unit.tile, *view.grid.neighbours(unit.tile))
        if any(not book.check(view, Refuel(unit.id, tile)) for tile in near):
            return True
    elif spec.is_mobile or (spec.is_armed and unit.inside is not None):
        return True
    return bool(odds.targets_of(view, unit))


def errand(view: View, unit: Unit) -> Message | None:
    """What a unit that has just arrived probably came to do, though it has no moves left."""
    has_arrived = unit.order is None or (
        isinstance(unit.order, GoTo | Follow) and view.goal(unit) == unit.tile
    )
    spec, cargo = view.spec(unit), view.contents(unit)
    if not has_arrived or unit.moves:
        return None
    if view.shelter(unit) and any(view.spec(each).packs for each in cargo):
        text = translate("rex", "{unit} can still unpack: [[Shift+U]]. [[N]] goes on to the next unit.")
    elif view.shelter(unit) and cargo:
        text = translate("rex", "{unit} can still unload: [[U]]. [[N]] goes on to the next unit.")
    elif not spec.lays or unit.inside is not None or engineering.check_site(view, spec, unit.tile):
        return None
    elif book.check(view, Lay(unit.id)):
        text = translate("rex", "{unit} needs a move to lay here, so not before next turn. [[N]] goes on.")
    else:
        text = translate("rex", "{unit} can still lay here: [[Y]]. [[N]] goes on to the next unit.")
    return text.format(unit=view.title(unit))


def hold_up(view: View, ship: Unit) -> Message | None:
    """Why one that has an order to go, and moves left, stays where it is."""
    route = route_of(view, ship) if ship.moves and ship.holds else None
    if route and waits_for_aircraft(view, ship, route[0]):
        text = translate("rex", "{unit} waits for an aircraft that needs its fuel, and will then go on.")
        return text.format(unit=view.title(ship))
    return None


def _is_in_damaged_settlement(view: View, unit: Unit) -> bool:
    base = view.shelter(unit)
    return isinstance(base, Unit) and base.hits < view.spec(base).hits


def units_needing_orders(view: View) -> list[Unit]:
    return [unit for unit in view.side.units.values() if needs_orders(view, unit)]


def can_sail_from(view: View, city: City) -> bool:
    """Whether a ship built here could reach the ocean, for all that the seat knows."""
    side, ocean = view.side, OCEAN_SHARE * view.grid.area
    reached, frontier = {city.tile}, [city.tile]
    while frontier and len(reached) <= max(ocean, _LARGEST_POND):
        for tile in view.grid.neighbours(frontier.pop()):
            if side.terrain[tile] == UNKNOWN:
                return True
            if (
                side.terrain[tile] == Surface.WATER or side.features[tile] == Feature.CANAL
            ) and tile not in reached:
                reached.add(tile)
                frontier.append(tile)
    return bool(frontier)


def idleness(view: View, city: City) -> Need | None:
    """Of the lines with no job that could build something of use, unless the city finds its own work."""
    if is_planned(city):
        return None
    specs = view.rules.objects

    def can_build(tech: Tech, ships: bool) -> bool:
        kinds = (kind for kind, spec in specs.items() if spec.tech == tech and spec.is_ship == ships)
        return any(not book.check(view, Produce(city.id, kind)) for kind in kinds)

    idle = [
        tech
        for tech, line in city.lines.items()
        if line.job is None
        if can_build(tech, False) or (can_build(tech, True) and can_sail_from(view, city))
    ]
    if not idle:
        return None
    text = translate("rex", "{city} has idle production: {lines}.")
    need = _advice(text.format(city=view.title(city), lines=_named(idle)), city.id, "idle", tuple(idle))
    return need if any(line.job for line in city.lines.values()) else need._replace(urgency=Urgency.IDLE_CITY)


def undone(view: View) -> Iterator[Need]:
    for unit in units_needing_orders(view):
        yield idle_unit(unit.id, say(view.title(unit)), view.public.turn)
    for city in view.side.cities.values():
        name = say(view.title(city))
        if city.moves and not city.auto_fire and odds.targets_of(view, city):
            text = translate("rex", "{city} has not fired at the enemy in its range.").format(city=name)
            yield Need(Urgency.CITY, text, city.id, topic="volley", details=(view.public.turn,))
        if idle := idleness(view, city):
            yield idle
        ready = [tech for tech in TECHS if not book.check(view, Research(city.id, tech))]
        if ready and not charter_of(city).policy:
            text = translate("rex", "{city} is ready to research: {lines}.")
            levels = [(tech, city.lines[tech].research_turn) for tech in ready]
            yield _advice(text.format(city=name, lines=_named(ready)), city.id, RESEARCH, tuple(levels))


def warnings(view: View) -> Iterator[Need]:
    """The most urgent first."""
    yield from _homelessness(view)
    yield from _threatened_cities(view)
    yield from _stopped_trains(view)
    yield from _thirsty_units(view)
    yield from _dry_cities(view)
    yield from _hauls(view)
    side = view.side
    if side.cities and not _has_scout(view):
        text = translate("rex", "You have no scout, and only a scout finds deposits. Build one.")
        yield _advice(text, side.headquarters, "no scout")
    for city in view.bases():
        in_range = view.grid.within(city.tile, view.rules.cities.collection_range)
        count = sum(not side.surveyed[tile] for tile in in_range if tile != city.tile)
        if count > _UNSURVEYED_LET_PASS:
            text = translate(
                "rex",
                "%n tiles round {city} are unsurveyed. Fly a scout there to find deposits.",
                None,
                count,
            )
            yield _advice(text.format(city=view.title(city)), city.id, "unsurveyed")


class Stations:
    """The tiles at which units in the field could fill up. Whoever asks about many should make it once."""

    def __init__(self, view: View) -> None:
        self._view, self._depots = view, fuel.all_depots(view)
        self._by_kind: dict[str, list[Tile]] = {}

    def of(self, unit: Unit) -> list[Tile]:
        if unit.kind not in self._by_kind:
            stations = fuel.filling_stations(self._view, unit, self._depots)
            self._by_kind[unit.kind] = [station.tile for station in stations]
        return self._by_kind[unit.kind]


def is_short_of_fuel(view: View, unit: Unit, stations: Stations | None = None) -> bool:
    """Whether a unit in the field is dry, or has little more than the way back to a depot."""
    if unit.inside is not None or not view.spec(unit).burns_fuel:
        return False
    spare = fuel.fuel_range(view, unit) - view.rules.fuel.margin - view.spec(unit).speed
    if spare < 0:
        return True
    tiles, distance = (stations or Stations(view)).of(unit), view.grid.distance
    return bool(tiles) and all(distance(unit.tile, tile) > spare for tile in tiles)


def way_to_fuel(view: View, unit: Unit, start: Tile) -> int | None:
    """The distance from a tile to the nearest fuel that the unit could use."""
    stations = fuel.filling_stations(view, unit)
    return min((view.grid.distance(start, station.tile) for station in stations), default=None)


def _homelessness(view: View) -> Iterator[Need]:
    if view.side.cities:
        return
    if view.rules.options.quick_victory:
        left = view.rules.victory.turns_without_city - view.side.turns_without_city
        text = translate("rex", "You have no city. Take one within %n turns, or you are out.", None, left)
    else:
        text = translate("rex", "You have no city. Take one: you are out when your last unit is lost.")
    call = translate("rex", "Take a city")
    yield Need(Urgency.CITY, text, call=call, topic="no city", details=(view.side.turns_without_city,))


def _threatened_cities(view: View) -> Iterator[Need]:
    """Those that a unit could fire on in its next round."""
    cities, threats = {city.tile: city for city in view.side.cities.values()}, dict[Tile, Sighting]()
    for tile, seen in reach.known_enemies(view):
        most = view.spec(seen).speed + odds.attack_range(view, seen.kind, tile) + 1
        near = {city for city in cities if city not in threats and view.grid.distance(tile, city) <= most}
        if near and not view.is_base(seen):
            threats |= dict.fromkeys(reach.within_reach(view, tile, seen, near), seen)
    for tile, seen in threats.items():
        text = translate("rex", "{city} is within reach of {enemy}.")
        text = text.format(city=view.title(cities[tile]), enemy=phrases.enemy(view, seen))
        yield Need(Urgency.CITY, text, cities[tile].id, topic="threat")


def _stopped_trains(view: View) -> Iterator[Need]:
    for train in plans.trains(view):
        if plans.has_lost_its_stop(view, train):
            text = translate("rex", "The next stop of {train} has been lost. Change its schedule.")
            yield Need(Urgency.STOPPED, text.format(train=view.title(train)), train.id, topic="lost stop")
        elif cause := plans.hold_up(view, train):
            yield _advice(cause, train.id, "held")


def _thirsty_units(view: View) -> Iterator[Need]:
    """Those that are in no danger where they stand, and are going nowhere, share a line if they are many."""
    stations, resting = Stations(view), list[Need]()
    for unit in view.side.units.values():
        if not is_short_of_fuel(view, unit, stations) or view.goal(unit) in stations.of(unit):
            continue
        ways = [view.grid.distance(unit.tile, tile) for tile in stations.of(unit)]
        if fuel.is_dry(view, unit):
            text = translate("rex", "{unit} is out of fuel. Bring a depot to it by porter.")
        elif not ways:
            text = translate(
                "rex", "{unit} has only {fuel} fuel, and no depot is out where it could fill up."
            )
        else:
            text = translate(
                "rex", "{unit} has only {fuel} fuel. The nearest depot is %n steps away.", None, min(ways)
            )
        text = text.format(unit=view.title(unit), fuel=unit.fuel)
        is_minded = isinstance(unit.order, Duty) or mission_of(view.side.missions, unit.id)
        if is_minded and unit.fuel:
            continue  # The staff sees to its fuel, and says so if it cannot.
        if isinstance(unit.order, Standby | Defend) and fuel.can_rest(view, unit, unit.tile):
            resting.append(_advice(text, unit.id, "low fuel"))
        elif view.spec(unit).crashes_when_dry and unit.fuel:
            yield Need(Urgency.PERIL, text, unit.id)
        else:
            yield _advice(text, unit.id, "low fuel")
    if len(resting) <= _THIRSTY_LISTED:
        yield from resting
    else:
        text = translate("rex", "{news} %n more units at rest are short of fuel.", None, len(resting) - 1)
        yield resting[0]._replace(text=text.format(news=resting[0].text))


def _dry_cities(view: View) -> Iterator[Need]:
    for city in view.side.cities.values():
        building = [view.rules.objects[line.job.kind] for line in city.lines.values() if line.job]
        reserve = fuel.fuel_in(view, city)
        is_seen_to = charter_of(city).policy or any(spec.supplies_fuel for spec in building)
        if reserve >= _LOW_RESERVE or is_seen_to or supplies.is_served(view, city, "fuel"):
            continue
        if reserve:
            text = translate("rex", "{city} has only {fuel} fuel left. Build a depot there.")
        else:
            text = translate("rex", "{city} has no fuel, so what it builds cannot move. Build a depot there.")
        yield _advice(text.format(city=view.title(city), fuel=reserve), city.id, f"reserve {bool(reserve)}")


def _hauls(view: View) -> Iterator[Need]:
    if not view.hauls:
        return
    for base in view.bases():
        if isinstance(base, City):
            goods = stocks.uncollected(view, base, stocks.wants(view, base))
            text = translate("rex", "{base} lacks {goods}, and collects none. It must be hauled there.")
        else:
            limit = view.stock_limit(base)
            goods = stocks.Amounts({key: amount for key, amount in base.stock.items() if amount >= limit})
            text = translate("rex", "{base} is full, with {goods}. Haul it to a city.")
        if goods and not supplies.is_served(view, base, "goods"):
            yield _advice(text.format(base=view.title(base), goods=stocks.named(goods)), base.id, "haul")


def _has_scout(view: View) -> bool:
    """One being built counts."""
    jobs = [line.job for city in view.side.cities.values() for line in city.lines.values() if line.job]
    kinds = {unit.kind for unit in view.side.units.values()} | {job.kind for job in jobs}
    return any(view.rules.objects[kind].surveys for kind in kinds)


def _named(techs: list[Tech]) -> Message:
    return listed(TECHNOLOGIES[tech] for tech in techs)
