"""The books of a supply run: what its goal has and wants, what its source can give, and who may carry it."""

from collections import Counter

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import loading
from rexqt.games.rex.ground import RESOURCES, YIELDS, Resource
from rexqt.games.rex.rules import economy, fuel
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Piece, Stock, Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Cargo, Mission, Supply

SPREAD = 2
"""How far from a place in the open its depots may stand."""
_HIGHEST_LEVEL = 10**6


def base_at(view: View, tile: Tile) -> Unit | City | None:
    return piece if view.is_base(piece := view.at(tile)) else None


def carriers(view: View, run: Supply) -> list[Unit]:
    return [view.side.units[id] for id in run.units if id in view.side.units]


def depot_types(view: View) -> dict[str, Spec]:
    return {kind: spec for kind, spec in view.rules.objects.items() if spec.supplies_fuel}


def load_of(view: View, spec: Spec, cargo: Cargo) -> int:
    """The fuel, or the units of resources, that a type takes at a time."""
    if not spec.is_mobile:
        return 0
    if cargo == "goods":
        return loading.room_for_goods(view, spec, spec.capacity)
    depots = (depot for kind, depot in depot_types(view).items() if kind in spec.carries)
    return max((spec.capacity // max(1, depot.weight) * depot.fuel for depot in depots), default=0)


def freight(view: View, run: Supply, carrier: Unit) -> list[Unit]:
    if run.cargo == "fuel":
        return fuel.depots_in(view, carrier)
    return [unit for unit in view.contents(carrier) if view.spec(unit).packs]


def fuel_at(view: View, place: Tile) -> int:
    if base := base_at(view, place):
        return fuel.fuel_in(view, base)
    near = (view.unit_at(tile) for tile in view.grid.within(place, SPREAD))
    return sum(unit.fuel for unit in near if unit and view.spec(unit).supplies_fuel)


def wants_fuel(view: View, run: Supply) -> bool:
    """What is on its way counts as delivered."""
    return fuel_at(view, run.goal) + sum(fuel.fuel_in(view, each) for each in carriers(view, run)) < run.level


def goods_wanted(view: View, run: Supply) -> Stock:
    """What is on its way counts as delivered."""
    holders: list[Piece] = [box for carrier in carriers(view, run) for box in freight(view, run, carrier)]
    holders += filter(None, [base_at(view, run.goal)])
    return {each: max(0, run.level - sum(h.stock.get(each, 0) for h in holders)) for each in RESOURCES}


def goods_needed(view: View, run: Supply) -> Stock:
    """What goes first: the means of a depot and of first guards. What is on its way counts as delivered."""
    city = view.at(run.goal)
    needed = loading.necessities(view, city) if isinstance(city, City) else {}
    boxes = [box for carrier in carriers(view, run) for box in freight(view, run, carrier)]
    return {each: needed.get(each, 0) - sum(box.stock.get(each, 0) for box in boxes) for each in RESOURCES}


def goods_to_spare(base: Unit | City) -> Stock:
    kept = loading.GOODS_KEPT if isinstance(base, City) else 0
    return {each: max(0, base.stock.get(each, 0) - kept) for each in RESOURCES}


def income(view: View, base: Piece) -> Counter[Resource]:
    """A turn's yield of the deposits that it collects."""
    tiles = (tile for tile, id in economy.deposits_in_range(view).items() if id == base.id)
    resources = [YIELDS[view.side.features[tile]] for tile in tiles if tile not in view.side.contested]
    return Counter(resources * view.rules.cities.deposit_yield)


def depots_built_in(view: View, base: Piece) -> dict[str, Spec]:
    lines = base.lines if isinstance(base, City) else {}
    types = depot_types(view).items()
    return {kind: spec for kind, spec in types if spec.tech in lines and lines[spec.tech].level >= spec.level}


def owes_depot(view: View, base: Piece) -> bool:
    """Whether a running supply run waits for one that it cannot spare and is not building."""
    runs = (run for run in view.side.missions.values() if isinstance(run, Supply) and not run.is_paused)
    return (
        any(run.cargo == "fuel" and run.source == base.tile and wants_fuel(view, run) for run in runs)
        and loading.spare_depot(view, base) is None
        and not is_building_depot(view, base, paid_only=False)
    )


def is_building_depot(view: View, base: Piece, paid_only: bool) -> bool:
    jobs = (line.job for line in base.lines.values()) if isinstance(base, City) else ()
    return any(
        job and view.rules.objects[job.kind].supplies_fuel and (job.is_paid or not paid_only) for job in jobs
    )


def is_served(view: View, base: Piece, cargo: Cargo) -> bool:
    """Whether a running supply run brings it that cargo."""
    runs = (run for run in view.side.missions.values() if isinstance(run, Supply) and not run.is_paused)
    return any(run.cargo == cargo and base.tile == run.goal for run in runs)


def check_cargo(view: View, cargo: Cargo) -> Message | None:
    if cargo == "goods" and not view.hauls:
        return translate("rex", "Resources are pooled in this game, so every city has them already.")
    if not any(load_of(view, spec, cargo) for spec in view.rules.objects.values()):
        return translate("rex", "By the rules of this game, no type of unit can carry that.")
    return None


def check_goal(view: View, cargo: Cargo, tile: Tile) -> Message | None:
    if cargo == "goods" and not isinstance(view.at(tile), City):
        return translate("rex", "Point at one of your cities.")
    if view.is_base(view.side.sightings.get(tile)):
        return translate("rex", "That is not yours. Point at a place near it.")
    return None


def check_source(view: View, goal: Tile, tile: Tile) -> Message | None:
    if tile == goal or not base_at(view, tile):
        return translate("rex", "The source must be another of your cities or settlements.")
    return None


def check(view: View, run: Supply, old: Mission | None) -> Message | None:
    """One that is under way may have lost its source and its carriers."""
    if not 0 < run.level <= _HIGHEST_LEVEL:
        return translate("rex", "The amount to keep must be from 1 to {most}.").format(most=_HIGHEST_LEVEL)
    for unit in carriers(view, run):
        if not load_of(view, view.spec(unit), run.cargo):
            return translate("rex", "{unit} cannot carry that.").format(unit=view.title(unit))
    if isinstance(old, Supply) and (old.cargo, old.places) == (run.cargo, run.places):
        return None
    return (
        check_cargo(view, run.cargo)
        or check_goal(view, run.cargo, run.goal)
        or check_source(view, run.goal, run.source)
        or (None if run.units else translate("rex", "A supply run needs a porter or a train."))
    )
