"""What must be true of any state. Play never breaks it; a damaged file may."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from rexqt.games.in_time.battle import steps
from rexqt.games.in_time.battle.deployment import phases_for
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle
from rexqt.games.in_time.ground import FIELD_TERRAINS, TERRAINS, WATER
from rexqt.games.in_time.rules import movement, retreats, sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import LIVERIES, Ending, Side, State, Unit
from rexqt.games.in_time.tables import Rules


def faults(rules: Rules, state: State) -> Iterator[str]:
    """Each check relies on those before it: take the first."""
    play = Play(rules, state)
    yield from _public(play)
    for side in state.sides:
        yield from _side(play, side)
    for side in state.sides:
        yield from _knowledge(play, side)
    yield from _meetings(play)
    if state.battle:
        yield from _fighters(play, state.battle)
        yield from _battle(play, state.battle)


def _public(play: Play) -> Iterator[str]:
    public, state, table = play.public, play.state, play.rules.cities
    seats = range(len(state.sides))
    if not 2 <= len(state.sides) == len(public.standings) == len(state.contacts) <= len(LIVERIES):
        yield "the seats do not tally"
    if [side.seat for side in state.sides] != list(seats) or public.phasing not in seats or public.turn < 1:
        yield "the seats are out of order"
    if any(standing.livery not in LIVERIES for standing in public.standings):
        yield "a seat has an unknown livery"
    layers = len(public.terrain), len(public.roads)
    if set(layers) != {public.grid.area} or max(public.terrain) >= len(TERRAINS):
        yield "the ground does not fit the map"
    for tile, city in public.cities.items():
        is_sound = city.tile == tile and public.grid.holds(tile) and table.least <= city.value <= table.most
        is_sound = is_sound and public.terrain[tile] != WATER
        if not is_sound or not (city.owner in seats or (city.owner is None and not city.is_supply)):
            yield f"the city at {tile} is unsound"
    if public.objective not in (None, *public.cities):
        yield "the objective is no city"
    left = sum(not standing.is_out for standing in public.standings)
    if public.outcome:
        if public.outcome.winner not in (None, *seats) or public.outcome.reason not in get_args(Ending):
            yield "the game has no such ending"
    elif public.standings[public.phasing].is_out or (left < 2 and public.objective is None):
        yield "the game goes on without its players"


def _side(play: Play, side: Side) -> Iterator[str]:
    rules, record = play.rules, side.record
    if side.buy_points < 0 or len(side.units) > rules.strategy.most_units:
        yield f"seat {side.seat} has overspent"
    if not {*record.bought, *record.lost, *record.destroyed, *record.met} <= {*rules.units, *rules.pieces}:
        yield f"seat {side.seat} has records of an unknown type"
    for id, unit in side.units.items():
        if (
            (unit.id, unit.owner) != (id, side.seat)
            or not 0 < id <= side.last_id
            or not _is_sound(play, unit)
        ):
            yield f"unit {id} of seat {side.seat} is unsound"
    if max(Counter(unit.tile for unit in side.units.values()).values(), default=0) > rules.strategy.stack:
        yield f"seat {side.seat} has too many units in a hex"
    if not all(tile in play.public.cities and play.view(side).units_at(tile) for tile in side.occupations):
        yield f"seat {side.seat} occupies a city that it is not in"


def _is_sound(play: Play, unit: Unit) -> bool:
    rules, spec = play.rules, play.rules.units.get(unit.kind)
    return (
        spec is not None
        and play.grid.holds(unit.tile)
        and min(1, spec.holds) <= len(unit.pieces) <= spec.holds
        and all(kind in rules.pieces for kind in (*unit.roster, *unit.false_roster))
        and all(0 < piece.hits <= rules.battle.hits for piece in unit.pieces)
        and 0 <= (unit.left or 0) <= spec.move
        and movement.check_places(play.grid, unit.order) is None
    )


def _knowledge(play: Play, side: Side) -> Iterator[str]:
    rules, view = play.rules, play.view(side)
    for number, seen in side.sightings.items():
        kinds = {seen.largest, *(piece.kind for piece in seen.pieces or ())} - {None}
        is_known = seen.kind in rules.units and kinds.issubset(rules.pieces)
        is_placed = play.grid.holds(seen.tile) and 0 <= seen.owner < len(play.state.sides)
        is_counted = 0 <= seen.count <= rules.largest_side and bool(seen.count) == bool(seen.largest)
        is_whole = all(0 < piece.hits <= rules.battle.hits for piece in seen.pieces or ())
        if number != seen.number or not (is_known and is_placed and is_counted and is_whole):
            yield f"seat {side.seat} has an unsound sighting"
    numbers = sorted(play.state.contacts[side.seat].values())
    if numbers != list(range(1, len(numbers) + 1)):
        yield f"seat {side.seat} has lost count of its sightings"
    visible = {
        (sight.number_of(play, side, unit), unit.tile)
        for rival in play.rivals(side.seat)
        for unit in rival.units.values()
        if sight.level(view, unit.tile)
    }
    if visible != {(seen.number, seen.tile) for seen in view.in_sight}:
        yield f"seat {side.seat} does not see what is in its sight"


def _meetings(play: Play) -> Iterator[str]:
    holders = Counter(
        tile for side in play.state.sides for tile in {unit.tile for unit in side.units.values()}
    )
    pending = [tile for side in play.state.sides for tile in side.attacks]
    awaited = pending + ([play.state.battle.tile] if play.state.battle else [])
    shared = [tile for tile, count in holders.items() if count > 1]
    if pending != play.side.attacks or sorted(awaited) != sorted(shared):
        yield "rivals share a hex with no battle to come"
    for tile in pending:
        camps = play.view(play.side).units_at(tile), play.enemies_at(play.side.seat, tile)
        if holders[tile] != 2 or not all(any(unit.pieces for unit in units) for units in camps):
            yield "an attack has nobody to fight it"


def _fighters(play: Play, battle: Battle) -> Iterator[str]:
    rules, grid = play.rules, play.rules.field_grid
    if len(battle.terrain) != grid.area or max(battle.terrain) >= len(FIELD_TERRAINS):
        yield "the field's ground is unsound"
    if any(len(field_of(rules, battle).zone(camp)) < rules.largest_side for camp in (ATTACKER, DEFENDER)):
        yield "the field has too little room to deploy"
    for id, fighter in enumerate(battle.fighters):
        is_known = fighter.id == id and fighter.kind in rules.pieces and fighter.camp in (ATTACKER, DEFENDER)
        is_due = fighter.hits > 0 and (battle.stage != "deploy" or fighter.camp > battle.acting)
        is_placed = not is_due if fighter.tile is None else fighter.hits > 0 and grid.holds(fighter.tile)
        if not (is_known and is_placed and 0 <= fighter.hits <= rules.battle.hits):
            yield f"piece {id} of the battle is unsound"
    if len(battle.occupants()) < len(battle.standing(ATTACKER)) + len(battle.standing(DEFENDER)):
        yield "two pieces share a hex of the field"


def _battle(play: Play, battle: Battle) -> Iterator[str]:
    sides = play.state.sides
    attacker, defender = battle.seats
    if attacker != play.public.phasing or defender not in [side.seat for side in play.rivals(attacker)]:
        yield "the battle is between the wrong seats"
    is_under_way = battle.stage in ("advance", "reply")
    is_in_phase = 1 <= battle.phase <= battle.phases if is_under_way else battle.verdict or not battle.phase
    if battle.acting not in (ATTACKER, DEFENDER) or not is_in_phase:
        yield "the battle is at no known step"
    if battle.phases != phases_for(play.rules, len(battle.fighters)):
        yield "the battle is of the wrong length"
    if (battle.stage == "retreat") != bool(battle.verdict):
        yield "the battle's verdict is out of place"
    if battle.verdict:
        winner, loser = (play.view(sides[battle.seats[camp]]) for camp in (battle.acting, 1 - battle.acting))
        is_routed = sorted(battle.routed) == sorted(unit.roster for unit in loser.units_at(battle.tile))
        if battle.verdict.winner != battle.acting or not (is_routed and retreats.exits(winner)):
            yield "the battle awaits a retreat that cannot be made"
        return
    brought = [
        (camp, kind)
        for camp, seat in enumerate(battle.seats)
        for unit in play.view(sides[seat]).units_at(battle.tile)
        for kind in unit.roster
    ]
    if battle.routed or brought != [(fighter.camp, fighter.kind) for fighter in battle.fighters]:
        yield "the battle's pieces are not those in its hex"
    is_met = battle.standing(ATTACKER) and battle.standing(DEFENDER)
    if battle.stage != "deploy" and not (is_met and any(steps.ready(play.rules, battle))):
        yield "the battle awaits a camp that can do nothing"
