"""Drawing up an operation from the forces at hand."""

from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import inf
from statistics import median

import numpy as np
from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions import forecasts, sorties
from rexqt.staff.missions.forces import AnyForces, Piece, present
from rexqt.staff.missions.forecasts import AMPLE, FAIR_ODDS, Forecast, forecast
from rexqt.staff.missions.landings import TaskForce, best_beach, under_guns
from rexqt.staff.missions.plans import Operation, mission_of
from rexqt.staff.missions.ways import Way, way_to_fire, way_to_pier

_ONE_CROSSING = 0.9
"""At these odds, the ships do not go back for more."""
_MOST_TROOPS, _MOST_AIRCRAFT = 24, 4
_SEAS_TRIED, _SHORES_TRIED = 2, 3
_SHIPS_A_WAVE, _FIRST_ABOARD = 3, 6
_STRAGGLE = 4
"""The turns that a wave waits for more ships and troops."""
_PORT = 2
"""The turns that it is worth to gather in one."""
_WORTH_OF_CERTAINTY = 100
"""In turns, for weighing a slow plan against a weak one."""


def propose(
    forces: AnyForces, target: Tile, presses_on: bool = False, among: Collection[PieceId] = ()
) -> Operation:
    """The best plan for idle units. It may be a poor one, or have no units at all: see `lacks`.

    One that presses on is a wave of a campaign: the best is that which brings most troops soonest.
    Given some units, it draws on no others; and overland or by air, on all of them that can come in time.
    """
    idle = [
        unit
        for unit in present(forces, list(among or forces.units))
        if forces.role(unit) and forces.is_idle(unit) and mission_of(forces.missions, unit.id) is None
    ]
    idle.sort(key=lambda unit: forces.grid.distance(unit.tile, target))
    troops = [unit for unit in idle if forces.role(unit) == "troops"]
    start = troops[0].tile if troops else target
    blank = Operation(
        target=target, rendezvous=start, owner=forces.objectives[target].owner, presses_on=presses_on
    )
    whole = TaskForce(forces, structs.replace(blank, units=_ids(idle)))
    plans = [*_overland(whole, blank, whole.walkers, bool(among)), *_overseas(whole, blank)]
    if not any(forecast(forces, plan).chance >= FAIR_ODDS for plan in plans):
        plans += _overland(whole, blank, [*whole.walkers, *whole.gunboats])

    if planes := [plane for plane in whole.aircraft if sorties.can_serve(forces, plane, target)]:
        plans = [_covered(forces, plan, planes, bool(among)) for plan in plans if plan.units]
    if strikers := sorties.strikers(whole):
        flight = strikers[:_MOST_TROOPS] if among else _enough(forces, target, strikers, 2)
        plans.append(structs.replace(blank, units=_ids(flight)))
    elif among and not plans:
        venture = structs.replace(whole.operation, is_one_way=True)
        if strikers := sorties.strikers(TaskForce(forces, venture)):
            plans.append(structs.replace(venture, units=_ids(strikers[:_MOST_TROOPS])))
    return promised(forces, max(plans, key=partial(_merit, forces), default=blank))


def promised(forces: AnyForces, operation: Operation) -> Operation:
    """With its forecast written in, and ready to start or to go on. Troops still ashore are fetched."""
    force = TaskForce(forces, operation)
    if (
        not operation.is_gathering
        and force.boarders
        and not (force.aboard and force.boarders == force.reserves)
    ):
        operation = structs.replace(operation, stage="muster")
    ahead, units = forecast(forces, operation), tuple(id for id in operation.units if id in forces.units)
    arrival, percent = forces.turn + ahead.turns, ahead.percent
    return structs.replace(
        operation, units=units, arrival=arrival, percent=percent, deadline=0, is_paused=False, trouble=None
    )


def with_landing(forces: AnyForces, operation: Operation) -> Operation:
    """After a change of units: a rendezvous and a beach if they now need a ship, and no beach if not."""
    force = TaskForce(forces, operation)
    riders = [*force.aboard, *force.waiting]
    if not riders:
        return (
            operation if operation.beach is None else _gathered(force, structs.replace(operation, beach=None))
        )
    if operation.beach is not None or not force.ships:
        return operation
    return _routed(forces, operation, force.ships[0], riders) or operation


def lacks(forces: AnyForces, operation: Operation, ahead: Forecast) -> list[Message]:
    """What stands between a plan and fair odds, in plain words."""
    everyone = TaskForce(forces, structs.replace(operation, units=tuple(forces.units)))
    found = []
    if not (everyone.troops or everyone.gunboats or ahead.fighters):
        return [translate("missions", "You have no troops that can take a city. Build some first.")]
    if ahead.chance < FAIR_ODDS and (everyone.waiting or everyone.aboard) and operation.beach is None:
        if not everyone.ships:
            found.append(
                translate("missions", "No known way leads there by land, and you have no transport.")
            )
        elif not any(
            best_beach(forces, operation, s, s.tile, everyone.troops) is not None for s in everyone.ships
        ):
            found.append(
                translate("missions", "No transport knows a beach that leads to it. Scout its coast.")
            )
    if operation.is_one_way:
        found.append(translate("missions", "The aircraft lack the fuel to come back unless the city falls."))
    if ahead.thirsty:
        text = translate(
            "missions", "%n units lack the fuel. Refuel them, or take a depot.", None, len(ahead.thirsty)
        )
        found.append(text)
    if others := len(ahead.hitches) - len(ahead.thirsty):
        found.append(translate("missions", "%n of the ticked units cannot take part.", None, others))
    if ahead.peril > 1 - FAIR_ODDS:
        found.append(translate("missions", "Clear the sea first, or take more escorts."))
    if ahead.chance < FAIR_ODDS * (1 - ahead.peril) and ahead.fighters:
        found.append(_reinforcements(forces, operation.target, ahead))
    elif not ahead.fighters and not found:
        found.append(
            translate("missions", "No idle troops can get there. Tick units to take them off other work.")
        )
    return found


def _merit(forces: AnyForces, plan: Operation) -> float:
    ahead = forecast(forces, plan)
    if plan.presses_on:
        return len(ahead.fighters) / (ahead.turns + 1)
    return _WORTH_OF_CERTAINTY * min(ahead.chance, AMPLE) - ahead.turns if ahead.fighters else -inf


def _covered(forces: AnyForces, plan: Operation, planes: Sequence[Piece], in_force: bool) -> Operation:
    """With a few aircraft, or with all that can help if the odds need them."""
    few = structs.replace(plan, units=plan.units + _ids(planes[:_MOST_AIRCRAFT]))
    more = [plane for plane in planes[_MOST_AIRCRAFT:_MOST_TROOPS] if forces.reach(plane)]
    is_short = more and (in_force or forecast(forces, few).chance < AMPLE)
    return structs.replace(few, units=few.units + _ids(more)) if is_short else few


def _reinforcements(forces: AnyForces, target: Tile, ahead: Forecast) -> Message:
    fighters = present(forces, ahead.fighters)
    for more in range(1, _MOST_TROOPS):
        if forces.outlook([*fighters, *[fighters[0]] * more], target, ahead.turns).chance >= 0.9:
            text = translate("missions", "Too few: it would take %n more like {unit} for 90%.", None, more)
            return text.format(unit=forces.title(fighters[0]))
    return translate("missions", "Too weak: no number of such units would make it safe.")


def _enough(forces: AnyForces, target: Tile, units: Sequence[Piece], turns: int) -> list[Piece]:
    """The first few that make the odds ample, and one in four more for what cannot be foreseen."""
    counts = range(1, min(len(units), _MOST_TROOPS))
    count = 1 + bisect(counts, False, key=lambda n: forces.outlook(units[:n], target, turns).chance >= AMPLE)
    return list(units[: min(_MOST_TROOPS, count + (count + 3) // 4)])


def _overland(
    whole: TaskForce, blank: Operation, units: Sequence[Piece], in_force: bool = False
) -> Iterator[Operation]:
    forces = whole.forces
    unable = forecast(
        forces, structs.replace(blank, stage="assault", units=_ids(units[: 2 * _MOST_TROOPS]))
    ).hitches
    able = [unit for unit in units[: 2 * _MOST_TROOPS] if unit.id not in unable]
    able.sort(key=lambda unit: whole.to_fire(unit).turns(unit.tile))
    if able:
        turns = int(whole.to_fire(able[len(able) // 2]).turns(able[len(able) // 2].tile))
        chosen = _enough(forces, blank.target, able, turns)
        if in_force:
            last = whole.to_fire(chosen[-1]).turns(chosen[-1].tile) + _STRAGGLE
            chosen = [unit for unit in able[:_MOST_TROOPS] if whole.to_fire(unit).turns(unit.tile) <= last]
        plan = structs.replace(blank, units=_ids(chosen))
        yield _gathered(TaskForce(forces, plan), plan)


def _gathered(force: TaskForce, plan: Operation) -> Operation:
    """With a rendezvous on the way of the last to come, just clear of the guns and the defenders."""
    forces, units = force.forces, force.walkers or force.gunboats
    if not units:
        return plan
    last = max(units, key=lambda unit: force.to_fire(unit).turns(unit.tile))
    city = forces.objectives[plan.target]
    clear = max(city.guns, city.watch) + 2
    route = force.to_fire(last).route(last.tile)
    outside = [tile for tile in route if forces.grid.distance(tile, plan.target) >= clear]
    return structs.replace(plan, rendezvous=outside[-1] if outside else last.tile)


def _overseas(whole: TaskForce, blank: Operation) -> Iterator[Operation]:
    """A plan for each of the nearest few shores with troops on them, and seas with ships."""
    forces, ships = whole.forces, list(whole.ships)
    for _ in range(_SEAS_TRIED):
        if not ships:
            return
        sea = Way(forces, ships[0], [ships[0].tile])
        fleet = [ship for ship in ships if sea.leads_from(ship.tile)] or ships[:1]
        ships = [ship for ship in ships if ship not in fleet]
        aboard = [unit for unit in whole.aboard if forces.carrier(unit) in fleet]
        ashore = [unit for unit in whole.waiting if not forces.carrier(unit) and forces.bulk(unit, fleet[0])]
        groups = [aboard] if aboard else []
        while ashore and len(groups) < _SHORES_TRIED * (1 + blank.presses_on):
            land = Way(forces, ashore[0], [ashore[0].tile])
            group = [unit for unit in ashore if land.leads_from(unit.tile)] or ashore[:1]
            ashore = [unit for unit in ashore if unit not in group]
            groups.append(aboard + group)
        convoy = _wave if blank.presses_on else _convoy
        yield from filter(None, (convoy(whole, blank, fleet, group) for group in groups))


def _convoy(whole: TaskForce, blank: Operation, fleet: list[Piece], troops: list[Piece]) -> Operation | None:
    forces, distance = whole.forces, whole.forces.grid.distance
    first = _enough(forces, blank.target, troops, 20)
    ship = min(fleet, key=lambda ship: distance(ship.tile, first[0].tile))
    plan = _routed(forces, blank, ship, first)
    if plan is None:
        return None
    pier = plan.rendezvous
    fleet = sorted(fleet, key=lambda s: (not any(u.id in s.holds for u in troops), distance(s.tile, pier)))
    troops = sorted(troops, key=lambda unit: (not forces.carrier(unit), distance(unit.tile, pier)))
    troops = troops[: 2 * _MOST_TROOPS]
    depots = [depot for depot in whole.depots if depot.tile == pier and not forces.carrier(depot)]
    depots = sorted(depots, key=lambda depot: -depot.fuel)[:1]
    options = []
    for fuel in ([], depots) if depots else ([],):
        ahead = forecast(forces, structs.replace(plan, units=_ids([*troops, *fleet, *fuel])))
        able = [unit for unit in troops if unit.id in ahead.fighters]
        turns = ahead.turns + (0 if whole.under_guns else ahead.shuttling)
        at_once = [unit for unit in able if unit.id not in ahead.later]
        chosen = _enough(forces, blank.target, at_once, turns - ahead.shuttling) or first
        if (
            ahead.later
            and forces.outlook(chosen, blank.target, turns - ahead.shuttling).chance < _ONE_CROSSING
        ):
            more = _enough(forces, blank.target, at_once + [u for u in able if u.id in ahead.later], turns)
            chosen = max(chosen, more, key=len)
        ships = [ship for ship in fleet if ship.id not in ahead.hitches] or fleet
        places = forecasts.berths(
            forces, [*fuel, *(unit for unit in chosen if not forces.carrier(unit))], ships
        )
        used = {ship.id for _, ship in places}
        ships = [s for s in ships if s.id in used or any(unit.id in s.holds for unit in chosen)] or ships[:1]
        options.append(structs.replace(plan, units=_ids([*chosen, *ships, *fuel])))
        if forecast(forces, options[-1]).chance >= AMPLE:
            break
    plan = max(options, key=lambda option: forecast(forces, option).chance)
    return _escorted(whole, plan)


def _wave(whole: TaskForce, blank: Operation, fleet: list[Piece], troops: list[Piece]) -> Operation | None:
    """The ships at hand, as full as the troops at hand can make them. Nobody waits for one who is far off."""
    forces, distance = whole.forces, whole.forces.grid.distance
    aboard = [unit for unit in troops if forces.carrier(unit)]
    ashore = [unit for unit in troops if not forces.carrier(unit)]
    if not ashore:
        return _convoy(whole, blank, fleet, aboard)
    roomy = [ship for ship in fleet if forces.room(ship)] or fleet
    ship = min(roomy, key=lambda ship: distance(ship.tile, ashore[0].tile) / forces.pace(ship))
    first = sorted(ashore, key=lambda unit: distance(unit.tile, ashore[0].tile))[:_FIRST_ABOARD]
    if (plan := _routed(forces, blank, ship, first)) is None:
        return None
    pier = plan.rendezvous
    sail = {ship.id: way_to_pier(forces, ship, pier).turns(ship.tile) for ship in roomy}
    walk = {unit.id: Way(forces, unit, [pier]).turns(unit.tile) for unit in ashore}
    last = max(min(sail.values()), median(walk[unit.id] for unit in first)) + _STRAGGLE
    ships = sorted((ship for ship in roomy if sail[ship.id] <= last), key=lambda ship: sail[ship.id])
    near = sorted((unit for unit in ashore if walk[unit.id] <= last), key=lambda unit: walk[unit.id])
    places = list(forecasts.berths(forces, near[:_MOST_TROOPS], ships[:_SHIPS_A_WAVE]))
    used = {ship.id: ship for _, ship in places}
    riders = [unit for unit in aboard if any(unit.id in ship.holds for ship in used.values())]
    units = [*riders, *(unit for unit, _ in places), *used.values()]
    return _escorted(whole, structs.replace(plan, units=_ids(units)))


def _escorted(whole: TaskForce, plan: Operation) -> Operation:
    """With a warship for each transport and one more, of those that would not hold it up."""
    forces, pier = whole.forces, plan.rendezvous
    ahead = forecast(forces, structs.replace(plan, units=plan.units + _ids(whole.escorts)))
    timely = [
        (turns, ship.id)
        for ship in whole.escorts
        if ship.id not in ahead.hitches
        if (turns := way_to_pier(forces, ship, pier).turns(ship.tile)) <= ahead.muster + 2
    ]
    wanted = 1 + len(present(forces, plan.units, "transport"))
    return structs.replace(plan, units=plan.units + tuple(id for _, id in sorted(timely)[:wanted]))


def _routed(forces: AnyForces, plan: Operation, ship: Piece, riders: Sequence[Piece]) -> Operation | None:
    """With the rendezvous and the beach that would bring these troops soonest."""
    ashore = [unit for unit in riders if not forces.carrier(unit)]
    beach = best_beach(forces, plan, ship, ship.tile, riders)
    if beach is None or not ashore:
        return None if beach is None else structs.replace(plan, rendezvous=ship.tile, beach=beach)
    gathering = Way(forces, ship, [ship.tile]).all_turns()
    crossing = Way(forces, ship, forces.grid.neighbours(beach)).all_turns()
    for unit in {(unit.kind, unit.tile): unit for unit in ashore}.values():
        walk = Way(forces, unit, [unit.tile])
        later = np.maximum(gathering, np.where(np.frombuffer(walk.ground, np.uint8), walk.all_turns(), inf))
        gathering = later if np.isfinite(later + crossing).any() else gathering
    score = np.where(np.frombuffer(forces.ground(ashore[0].kind), np.uint8), gathering + crossing, inf)
    score[[*forces.enemies(), *under_guns(forces, plan.target)]] = inf
    stations, sea = forces.stations(ship), forces.ground(ship.kind)
    for tile in map(Tile, np.flatnonzero(np.isfinite(score)).tolist()):
        if sea[tile]:
            score[tile] -= _PORT * (1 + (tile in stations)) if forces.is_shelter(tile) else -inf
        elif forces.obstacle(ashore[0], tile) not in (None, *riders):
            score[tile] = inf
    pier = Tile(int(score.argmin()))
    if score[pier] == inf or way_to_fire(forces, ashore[0], plan.target).leads_from(pier):
        return None
    return structs.replace(plan, rendezvous=pier, beach=best_beach(forces, plan, ship, pier, riders))


def _ids(units: Sequence[Piece]) -> tuple[PieceId, ...]:
    return tuple(unit.id for unit in units)
