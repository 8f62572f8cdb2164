"""Which units to buy and where, and which to fill up or merge."""

from collections.abc import Callable, Sequence
from itertools import combinations

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.in_time.ai import aims, rosters
from rexqt.games.in_time.ai.aims import Aim
from rexqt.games.in_time.ai.situation import HORIZON, Situation, is_static
from rexqt.games.in_time.commands import Buy, Reinforce, Swap
from rexqt.games.in_time.rules import buying, regrouping
from rexqt.games.in_time.specs import UnitSpec
from rexqt.games.in_time.state import Unit

_SCOUT_SHARE = 5
"""It buys a scout with no more than one part in this many of its points."""
_UNITS_A_SCOUT = 6
_OUTNUMBERED = 1.2
_SALLY = 0.9
"""The most might, for each of its own, that it would rather attack than wait for."""
_FEWEST = 3
"""Pieces that are worth the price of a unit."""
_RAID, _USUAL, _FULL = 1, 2, 3
"""Sizes of unit, in loads."""


def muster(situation: Situation) -> Buy | Reinforce | None:
    """A scout, a quick Army for each of the nearest cities, and what is left on the first of those."""
    view, rules = situation.view, situation.rules
    sites, tasks = buying.sites(view), situation.agenda.tasks
    targets = [aim for aim in aims.aims_of(situation) if aim.task.purpose != "open"]
    if not sites or not targets or not situation.agenda.merits:
        return None

    def site_for(aim: Aim) -> Tile:
        return min(sites, key=situation.chart.towards(aim.task.tile).__getitem__)

    def appeal(aim: Aim) -> float:
        sent = [task for task in tasks.values() if task == aim.task]
        if aim.task.purpose == "hold" and not view.has_room(aim.task.tile):
            return 0
        points = situation.chart.towards(aim.task.tile)[site_for(aim)]
        return aims.urgency(situation, aim, points / _stride(situation)) / (1 + 3 * len(sent))

    nearest = sorted(
        targets, key=lambda aim: min(view.grid.distance(aim.task.tile, c.tile) for c in view.cities)
    )
    aim = max(nearest[:10], key=lambda aim: appeal(aim) * (90 + situation.cup.roll(21)))
    if purchase := _scout(situation, site_for(aim)):
        return purchase
    is_raid = view.public.cities[aim.task.tile].owner is None and aim.task not in tasks.values()
    loads = _RAID if is_raid else _FULL if aim.task.purpose == "hold" else _USUAL
    kind = _kind(situation, lambda spec: spec.captures)
    can_fill = kind and view.side.buy_points >= buying.price(rules, kind) + 2 * rosters.usual_cost(situation)
    if kind and (can_fill or not tasks) and (purchase := _unit(situation, kind, site_for(aim), loads)):
        tasks[PieceId(view.side.last_id + 1)] = aim.task
        return purchase
    return _fill(situation, list(view.side.units.values()), _USUAL)


def merge(situation: Situation) -> Swap | None:
    """Two remnants in a hex become one unit if it is no slower, which leaves room for a third."""
    view, load = situation.view, situation.rules.strategy.load
    if not situation.level.foresight or _is_land_rush(situation):
        return None
    for pair in combinations([unit for unit in situation.idle if unit.pieces], 2):
        if pair[0].tile == pair[1].tile:
            giver, taker = sorted(pair, key=lambda unit: (view.spec(unit).price, len(unit.pieces)))
            spec, total = view.spec(taker), len(giver.pieces) + len(taker.pieces)
            fits = total <= min(spec.holds, 2 * load) and giver.kind == taker.kind
            if fits and not regrouping.check_can_swap(view, giver, taker):
                return Swap(giver.id, taker.id, tuple(range(len(giver.pieces))))
    return None


def shop(situation: Situation, is_early: bool) -> Buy | Reinforce | None:
    """In the supply city where it is most wanted. Early in the phase, it waits for room in that one."""
    view = situation.view
    bases = [city.tile for city in view.cities if city.is_supply and not view.enemies_at(city.tile)]
    if not bases or not situation.agenda.merits or view.side.buy_points < rosters.usual_cost(situation):
        return None
    wanted = aims.aims_of(situation)
    bases.sort(key=lambda tile: -_demand(situation, wanted, tile))
    for tile in bases[:1] if is_early else bases:
        if purchase := _shop_at(situation, tile):
            return purchase
    return None


def _shop_at(situation: Situation, tile: Tile) -> Buy | Reinforce | None:
    view = situation.view
    garrison = view.units_at(tile)
    threat = aims.menace(situation, [foe for foe in situation.threats(tile) if foe.is_seen])
    is_besieged = threat > _OUTNUMBERED * situation.might(*garrison) or tile == view.public.objective
    is_rush = _is_land_rush(situation) and not is_besieged
    loads = _RAID if is_rush else _FULL if is_besieged else _USUAL
    if more := _fill(situation, [unit for unit in garrison if unit in situation.idle], loads):
        return more
    if not view.has_room(tile):
        return None
    if not is_besieged and (purchase := _scout(situation, tile)):
        return purchase
    points, cost = view.side.buy_points, rosters.usual_cost(situation)
    if fort := _fort(situation, tile):
        return _unit(situation, fort, tile, _FULL)
    if not is_rush and (kind := _specialist(situation, tile)):
        return _unit(situation, kind, tile, _FULL)
    kind = _kind(situation, lambda spec: spec.captures)
    is_worth_a_unit = points >= (_FEWEST - is_rush) * cost or is_besieged or situation.turns_left < 2
    return _unit(situation, kind, tile, loads) if kind and is_worth_a_unit else None


def _demand(situation: Situation, wanted: Sequence[Aim], base: Tile) -> float:
    view, points, stride = situation.view, situation.chart.away_from(base), _stride(situation)
    pulls = [
        aims.urgency(situation, aim, points[aim.task.tile] / stride)
        for aim in wanted
        if aim.need > situation.might(*view.units_at(aim.task.tile))
    ]
    return sum(sorted(pulls)[-3:])


def _is_land_rush(situation: Situation) -> bool:
    """Whether there are more neutral cities to be had for the walking than Armies to walk there."""
    view = situation.view
    free = [c for c in view.public.cities.values() if c.owner is None and not situation.threats(c.tile)]
    return len(free) > sum(view.spec(unit).captures for unit in view.side.units.values()) / 2


def _fort(situation: Situation, tile: Tile) -> str | None:
    """A static unit, whose pieces come cheaper, against an enemy that is too strong to go out and meet."""
    view, kind = situation.view, _kind(situation, is_static)
    garrison, points = view.units_at(tile), view.side.buy_points
    if kind is None or any(is_static(view.spec(unit)) for unit in garrison):
        return None
    threat = aims.menace(situation, [foe for foe in situation.threats(tile, turns=2) if foe.is_seen])
    is_outmatched = threat > _SALLY * (points + situation.might(*garrison))
    return kind if is_outmatched and points >= _FEWEST * rosters.usual_cost(situation) else None


def _specialist(situation: Situation, tile: Tile) -> str | None:
    """A headquarters, or a unit that bluffs. Neither captures, but a full one outmarches a full Army."""
    view, rules = situation.view, situation.rules
    specs = [view.spec(unit) for unit in view.side.units.values() if unit.pieces]
    escorts = sum(not spec.captures and not is_static(spec) for spec in specs)
    if not situation.level.specialists or 2 * (escorts + 1) > sum(spec.captures for spec in specs):
        return None
    points, cost, load = view.side.buy_points, rosters.usual_cost(situation), rules.strategy.load
    staff = _kind(situation, lambda spec: spec.command > 0 and spec.holds > 0)
    if staff and not any(spec.command for spec in specs):
        spec = rules.units[staff]
        served = sum(view.grid.distance(city.tile, tile) <= spec.command for city in view.cities)
        pays = served * rules.cities.command_bonus * (situation.turns_left - HORIZON) > spec.price
        if pays and points >= spec.price + load * cost:
            return staff
    mask = _kind(situation, lambda spec: spec.bluffs)
    return mask if mask and points >= rules.units[mask].price + 2 * load * cost else None


def _scout(situation: Situation, tile: Tile) -> Buy | None:
    view, kind = situation.view, _kind(situation, lambda spec: not spec.holds)
    units = view.side.units.values()
    is_wanted = sum(not unit.pieces for unit in units) <= (len(units) - 1) // _UNITS_A_SCOUT or not units
    if kind and is_wanted and situation.turns_left > 1 and tile != view.public.objective:
        is_cheap = _SCOUT_SHARE * buying.price(situation.rules, kind) <= view.side.buy_points
        return Buy(kind, tile) if is_cheap else None
    return None


def _unit(situation: Situation, kind: str, tile: Tile, loads: int) -> Buy | None:
    rules, spec = situation.rules, situation.rules.units[kind]
    points = situation.view.side.buy_points - spec.price
    count = min(spec.holds, loads * rules.strategy.load)
    pieces = rosters.pick(situation, kind, count, points, is_elite=tile == situation.view.public.objective)
    return (
        Buy(kind, tile, pieces, rosters.bait(situation, len(pieces)) if spec.bluffs else ())
        if pieces
        else None
    )


def _fill(situation: Situation, units: Sequence[Unit], loads: int) -> Reinforce | None:
    """Up to that many loads or, for a unit that they do not slow, to the brim."""
    view = situation.view
    for unit in units:
        spec = view.spec(unit)
        size = min(spec.holds, loads * situation.rules.strategy.load) if spec.slowing else spec.holds
        if buying.check_can_reinforce(view, unit):
            continue
        room, is_elite = size - len(unit.pieces), unit.tile == view.public.objective
        if pieces := rosters.pick(situation, unit.kind, room, view.side.buy_points, is_elite):
            return Reinforce(unit.id, pieces)
    return None


def _kind(situation: Situation, suits: Callable[[UnitSpec], bool]) -> str | None:
    """The cheapest type of unit that suits, if the side may have another."""
    rules = situation.rules
    if len(situation.view.side.units) >= rules.strategy.most_units:
        return None
    kinds = [kind for kind, spec in rules.units.items() if spec.allowed and suits(spec)]
    return min(kinds, key=lambda kind: rules.units[kind].price, default=None)


def _stride(situation: Situation) -> int:
    """Of a usual Army."""
    strides = [spec.move - spec.slowing for spec in situation.rules.units.values() if spec.captures]
    return max([1, *strides])
