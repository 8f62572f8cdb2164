"""Choosing supply runs: containers and depots, from the bases that have them to the cities that want them."""

from rexqt.core.grid import Tile
from rexqt.games.rex import loading, supplies
from rexqt.games.rex.ai.normal import charts, marching, orders, stocks, supply
from rexqt.games.rex.ai.normal.memory import Haul, Memory, Script
from rexqt.games.rex.commands import Unload, Unpack
from rexqt.games.rex.rules import book, fuel, transport
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Cargo, Supply

_SINKS_WEIGHED, _SOURCES_WEIGHED, _HAULS_TRIED = 6, 5, 2
_DEPOT_WORTH = 15
_LEAST_WORTH = 5
"""Of a load, in units of resources."""
_LONGEST_HAUL = 18
"""In turns."""
_SPARE_FUEL = 4


def carry(view: View, memory: Memory, porter: Unit) -> Script | None:
    """This round's part of a porter's haul, or of a new one. None if there is nothing for it to carry."""
    if not view.hauls:
        return None
    base = view.shelter(porter)
    if (haul := memory.hauls.get(porter.id)) and (script := _run(view, memory, porter, haul)) is not None:
        return script
    memory.hauls.pop(porter.id, None)
    if isinstance(base, City) and (script := _deliver(view, porter, base)):
        return script
    if (haul := _take_on(view, memory, porter)) and (script := _run(view, memory, porter, haul)) is not None:
        return script
    memory.hauls.pop(porter.id, None)
    return marching.step_out(view, porter) if isinstance(base, Unit) and porter.moves else None


def unpack(view: View, container: Unit) -> Script:
    """For one that has been left standing in a base."""
    return [] if book.check(view, Unpack(container.id)) else [Unpack(container.id)]


def wants_porter(view: View, memory: Memory, city: City, kind: str) -> bool:
    """Whether one built here would find a haul that no other has taken on."""
    spec = view.rules.objects[kind]
    if not view.hauls or len(memory.balances) < 2 or not loading.room_for_goods(view, spec, spec.capacity):
        return False
    jobs = (line.job for each in view.side.cities.values() for line in each.lines.values() if line.job)
    fleet = [unit.id for unit in view.side.units.values() if unit.kind == kind]
    if any(job.kind == kind for job in jobs) or len(memory.hauls) >= len(memory.balances) - 1:
        return False
    if sum(id not in memory.hauls and not memory.campaign_of(id) for id in fleet) > len(fleet) // 4:
        return False
    return (
        _best_haul(view, memory, kind, city.tile, supply.full_range(spec), False, 2 * _LEAST_WORTH)
        is not None
    )


def _take_on(view: View, memory: Memory, porter: Unit) -> Haul | None:
    cargo = [view.spec(unit) for unit in view.contents(porter)]
    is_fit = 2 * porter.hits > view.spec(porter).hits
    if not (is_fit and porter.moves) or porter.id in memory.errands:
        return None
    if any(not spec.supplies_fuel for spec in cargo):
        return None
    left = fuel.fuel_range(view, porter)
    haul = _best_haul(view, memory, porter.kind, porter.tile, left, bool(cargo), _LEAST_WORTH)
    if haul:
        memory.hauls[porter.id] = haul
        stocks.promise(memory, haul.source, haul.sink, haul.goods)
    return haul


def _best_haul(
    view: View, memory: Memory, kind: str, start: Tile, left: int, has_depot: bool, least: int
) -> Haul | None:
    """The most worth for the time, of those that a type of porter with so much fuel `left` could make."""
    grid, spec = view.grid, view.rules.objects[kind]
    cities = view.side.cities.values()
    regions = charts.regions(view, memory, kind)
    bases = [
        base for id in memory.balances if (base := view.find(id)) and regions[base.tile] == regions[start]
    ]
    served = {haul.sink for haul in memory.hauls.values() if haul.takes_depot}
    dry = {city.id for city in cities if city.id not in served and stocks.needs_depot(view, city)}
    need = {base.id: stocks.wants(memory, base.id) + _DEPOT_WORTH * (base.id in dry) for base in bases}
    sinks = [base for base in bases if isinstance(base, City) and need[base.id] >= _LEAST_WORTH]
    sinks.sort(key=lambda city: -need[city.id] / (12 + grid.distance(start, city.tile)))
    sources = [base for base in bases if has_depot or _has_some_to_spare(view, memory, base)]

    offers = []
    for sink in sinks[:_SINKS_WEIGHED]:
        urgent = loading.necessities(view, sink)
        ways = {
            each.id: grid.distance(start, each.tile) + grid.distance(each.tile, sink.tile) for each in sources
        }
        others = sorted((each for each in sources if each is not sink), key=lambda each: ways[each.id])
        for source in others[:_SOURCES_WEIGHED]:
            takes_depot = sink.id in dry and (has_depot or loading.spare_depot(view, source) is not None)
            room = loading.room_for_goods(view, spec, spec.capacity)
            goods, worth = loading.best_load(
                memory.balances[source.id], memory.balances[sink.id], urgent, room
            )
            if takes_depot:
                goods, worth = {}, max(worth, _DEPOT_WORTH)
            if worth >= least:
                haul = Haul(source.id, sink.id, goods, takes_depot)
                offers.append((worth / (3 + ways[source.id] / spec.speed), haul))
    offers.sort(key=lambda offer: -offer[0])
    hauls = (haul for _, haul in offers[:_HAULS_TRIED])
    return next((haul for haul in hauls if _can_make(view, memory, kind, start, left, haul)), None)


def _has_some_to_spare(view: View, memory: Memory, base: Unit | City) -> bool:
    return max(memory.balances[base.id].values()) > 2 or loading.spare_depot(view, base) is not None


def _can_make(view: View, memory: Memory, kind: str, start: Tile, left: int, haul: Haul) -> bool:
    tank, turns = supply.full_range(view.rules.objects[kind]), 0
    for base in (view.side.piece(haul.source), view.side.piece(haul.sink)):
        way, reserve = charts.way_to(view, memory, kind, base.tile), _reserve(view, memory, haul, base)
        trip = supply.plan_trip(view, memory, kind, start, way, reserve, left, tank)
        if trip is None:
            return False
        left = tank if base.tile in memory.stations else max(reserve, left - way.steps[start])
        start, turns = base.tile, turns + trip.turns
    return turns <= _LONGEST_HAUL


def _reserve(view: View, memory: Memory, haul: Haul, base: Unit | City) -> int:
    """The fuel with which to come to a base, so as not to be stuck there."""
    gap = supply.gap_to_fuel(view, memory, base.tile)
    brings_fuel = base.id == haul.sink and (haul.takes_depot or haul.goods.get("oil"))
    return 0 if brings_fuel or not gap else gap + _SPARE_FUEL


def _run(view: View, memory: Memory, porter: Unit, haul: Haul) -> Script | None:
    """None once the haul is over, or has come to nothing."""
    source, sink = view.find(haul.source), view.find(haul.sink)
    if source is None or sink is None:
        return None
    cargo: Cargo = "fuel" if haul.takes_depot else "goods"
    level = stocks.DRY if haul.takes_depot else stocks.PLENTY
    run = Supply(units=(porter.id,), cargo=cargo, goal=sink.tile, source=source.tile, level=level)
    was_loaded, haul.is_loaded = haul.is_loaded, bool(supplies.freight(view, run, porter))
    if was_loaded and not haul.is_loaded:
        return None
    if supply.is_in_peril(view, run.goal if haul.is_loaded else run.source):
        return [] if view.shelter(porter) else None
    is_loading = not haul.is_loaded and porter.tile == run.source
    if is_loading and not haul.takes_depot and (depots := fuel.depots_in(view, porter)):
        room = loading.room_for_goods(view, view.spec(porter), transport.room_in(view, porter))
        if room < sum(haul.goods.values()):
            return [Unload(depots[0].id)]
    script = orders.assign(view, memory, porter, run)
    return None if is_loading and not script else script


def _deliver(view: View, porter: Unit, city: City) -> Script:
    script = [command for unit in view.contents(porter) if unit.stock for command in unpack(view, unit)]
    if stocks.needs_depot(view, city):
        script += [Unload(depot.id) for depot in fuel.depots_in(view, porter)[-1:]]
    return script
