"""The player that gives legal commands of every kind but resigning, to shake the rules."""

from collections.abc import Iterator

from rexqt.core.book import NoPlans
from rexqt.core.dice import Cup
from rexqt.core.grid import Tile
from rexqt.games.in_time import marching
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.battle import fire, manoeuvre, steps
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.state import DEFENDER, Battle, Post
from rexqt.games.in_time.commands import (
    Advance,
    Bluff,
    Buy,
    Command,
    Deploy,
    EndPhase,
    EndStep,
    Fire,
    GiveOrder,
    HandOver,
    Hold,
    Move,
    Reinforce,
    Retreat,
    Station,
    Swap,
)
from rexqt.games.in_time.rules import book, buying, retreats, routes
from rexqt.games.in_time.state import OnHold, Order, Scouting, Unit
from rexqt.games.in_time.view import View
from rexqt.staff.orders import GoTo, Standby, Wait, Waypoints
from rexqt.staff.whims import Whim, indulge

_LARGEST_ROSTER = 5
_TRIES = 4

_ODD_JOBS: list[Whim[View, Unit, Command]] = [
    Whim(40, lambda view, cup, unit: [Reinforce(unit.id, _roster(view, cup)[:1])]),
    Whim(30, lambda view, cup, unit: [Station(unit.id, tile) for tile in view.grid.neighbours(unit.tile)]),
    Whim(20, lambda view, cup, unit: [Bluff(unit.id, _roster(view, cup))]),
    Whim(40, lambda view, cup, unit: [Swap(unit.id, other.id, (0,)) for other in view.units_at(unit.tile)]),
    Whim(8, lambda view, cup, unit: [GiveOrder(unit.id, GoTo(Tile(cup.roll(view.grid.area))))]),
    Whim(5, lambda view, cup, unit: [GiveOrder(unit.id, order) for order in (Standby(), Wait(), None)]),
    Whim(4, lambda view, cup, unit: [GiveOrder(unit.id, _errand(view, cup))]),
]


def play(view: View, memory: NoPlans) -> Command:
    cup = memory.cup
    if view.battle:
        return _in_battle(view, view.battle, cup)
    legal = (command for command in _whims(view, cup) if book.check(view, command) is None)
    return marching.next_command(view) or next(legal, EndPhase())


def _whims(view: View, cup: Cup) -> Iterator[Command]:
    units = list(view.side.units.values())
    if units and view.rules.on_sale(view.seat):
        unit = cup.pick(units)
        if odd_job := indulge(view, cup, unit, view.spec(unit), _ODD_JOBS, book.check):
            yield odd_job
    if (sites := buying.sites(view)) and view.rules.on_sale(view.seat):
        for _ in range(_TRIES):
            kind = cup.pick(list(view.rules.units))
            spec = view.rules.units[kind]
            pieces, false_roster = (_roster(view, cup) if has else () for has in (spec.holds, spec.bluffs))
            if pieces or cup.chance(25):
                yield Buy(kind, cup.pick(sites), pieces, false_roster)
    for unit in units:
        if (not unit.has_moved or cup.chance(20)) and (legs := routes.reachable(view, unit)):
            yield Move(unit.id, legs[_heading(view, list(legs), cup)].route)


def _heading(view: View, tiles: list[Tile], cup: Cup) -> Tile:
    """More often than not towards an enemy or a city to take, or little would ever happen."""
    goals = [seen.tile for seen in view.in_sight]
    goals = goals or [tile for tile, city in view.public.cities.items() if city.owner != view.seat]
    if not goals or cup.chance(30):
        return cup.pick(tiles)
    goal = cup.pick(goals)
    return min(tiles, key=lambda tile: view.grid.distance(tile, goal))


def _errand(view: View, cup: Cup) -> Order:
    tour = Waypoints(tuple(Tile(cup.roll(view.grid.area)) for _ in range(2)))
    errands: list[Order] = [tour, OnHold(tour), Scouting()]
    return cup.pick(errands)


def _roster(view: View, cup: Cup) -> tuple[str, ...]:
    return tuple(cup.pick(view.rules.on_sale(view.seat)) for _ in range(1 + cup.roll(_LARGEST_ROSTER)))


def _in_battle(view: View, battle: Battle, cup: Cup) -> Command:
    rules = view.rules
    if battle.charges[battle.acting]:
        return tactics.command(view)
    if battle.stage == "retreat":
        return Retreat(cup.pick(retreats.exits(view)))
    if cup.chance(4):
        return HandOver("battle" if battle.stage == "deploy" or cup.chance(50) else "fire")
    if battle.stage == "deploy":
        free, may_dig = field_of(rules, battle).zone(battle.acting), battle.acting == DEFENDER
        own = [each.id for each in battle.fighters if each.camp == battle.acting]
        posts = tuple(Post(id, free.pop(cup.roll(len(free))), may_dig and cup.chance(30)) for id in own)
        return Deploy(posts, is_final=cup.chance(85))
    if cup.chance(5):
        return EndStep()
    fighter = cup.pick(list(steps.ready(rules, battle)))
    if cup.chance(5):
        return Hold(fighter.id)
    if fire.can_fire(rules, battle, fighter):
        aims, occupants = fire.aims(rules, battle, fighter), battle.occupants()
        return Fire(fighter.id, cup.pick([tile for tile in aims if tile in occupants] or aims))
    tiles = list(manoeuvre.reachable(rules, battle, fighter))
    return Advance(
        fighter.id, cup.pick([tile for tile in tiles if fire.targets(rules, battle, fighter, tile)] or tiles)
    )
