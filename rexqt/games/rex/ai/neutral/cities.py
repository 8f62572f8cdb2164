"""What a neutral city decides each turn: patrols, raids, what to build, and whether to destroy itself."""

from rexqt.games.rex.ai.neutral import mining, posts
from rexqt.games.rex.ai.neutral.enemies import enemies_near, enemy_bases
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import radius_of_action, tank
from rexqt.games.rex.commands import Devastate, Produce
from rexqt.games.rex.rules import book, odds, production
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View


def govern(view: View, memory: Memory, city: City, members: list[Unit]) -> Produce | Devastate | None:
    if last_resort := _consider_devastation(view, memory, city):
        return last_resort
    scouts = [unit for unit in members if view.spec(unit).surveys]
    force = [unit for unit in members if posts.is_field_unit(view.spec(unit))]
    is_full = len(force) >= view.rules.temper.force_factor * (1 + city.top_level)
    for scout in scouts:
        _consider_patrol(view, memory, city, scout)
    if is_full:
        _consider_raid(view, memory, city, force)
    if any(line.job for line in city.lines.values()):
        return None
    kind = _choose_job(view, memory, city, members, is_full)
    return Produce(city.id, kind) if kind else None


def _consider_devastation(view: View, memory: Memory, city: City) -> Devastate | None:
    if view.guards(city) > 1 or len(view.side.cities) == 1:
        return None
    devastator = next((unit for unit in view.contents(city) if view.spec(unit).devastates), None)
    if devastator and _is_outgunned(view, city) and memory.cup.chance(view.rules.neutral.devastation_chance):
        return Devastate(devastator.id)
    return None


def _is_outgunned(view: View, city: City) -> bool:
    """Whether the enemy units near it fire more shots than its guards and the neutral units as near."""
    radius = view.rules.neutral.home_range
    enemies = [view.spec(view.side.sightings[tile]) for tile in enemies_near(view, city.tile, radius)]
    units = view.side.units.values()
    friends = [view.spec(unit) for unit in units if view.grid.distance(unit.tile, city.tile) <= radius]
    theirs, ours = (sum(spec.shots for spec in specs if spec.is_armed) for specs in (enemies, friends))
    return theirs > ours + odds.shots_of(view.rules, city.kind, city.hits)


def _consider_patrol(view: View, memory: Memory, city: City, scout: Unit) -> None:
    duty = memory.duties[scout.id]
    is_idle = scout.inside == city.id and duty.patrol is None and not duty.is_mending
    if is_idle and memory.cup.chance(view.rules.neutral.patrol_chance):
        radius = min(radius_of_action(view, scout), max(view.grid.width, view.grid.height))
        duty.patrol = memory.cup.pick(view.grid.within(city.tile, radius))


def _consider_raid(view: View, memory: Memory, city: City, force: list[Unit]) -> None:
    """All but one set out, each for the nearest enemy base within half its fuel."""
    table = view.rules.neutral
    if view.public.turn <= table.raids_after_turn or not memory.cup.chance(table.raid_chance):
        return
    targets = enemy_bases(view, city.tile)
    at_home = [unit for unit in force if memory.duties[unit.id].raid is None]
    raiders = []
    for unit in at_home:
        duty = memory.duties[unit.id]
        for target in () if duty.is_mending else targets:
            is_near = 2 * view.grid.distance(city.tile, target) <= tank(view.spec(unit))
            if is_near and duty.in_reach.get(target, True):
                raiders.append((duty, target))
                break
    if raiders and len(raiders) == len(at_home):
        del raiders[memory.cup.roll(len(raiders))]
    for duty, target in raiders:
        duty.raid, duty.post, duty.rounds_held_up = target, None, 0


def _choose_job(view: View, memory: Memory, city: City, members: list[Unit], is_full: bool) -> str | None:
    guard = None if production.is_fully_guarded(view, city) else view.rules.roles["guard"]
    if guard and book.check(view, Produce(city.id, guard)):
        guard = None
    if production.object_count(view) >= production.most_objects(view):
        return guard
    has_scout = any(view.spec(unit).surveys for unit in members)
    kinds = _on_offer(view, city)
    if not has_scout and (scouts := [kind for kind in kinds if view.rules.objects[kind].surveys]):
        return scouts[0]
    if guard and (
        is_full or enemies_near(view, city.tile, view.rules.neutral.home_range) or memory.cup.roll(2)
    ):
        return guard
    kinds = [kind for kind in kinds if _is_wanted(view, memory, city, members, kind, is_full)]
    while kinds:
        kind = kinds.pop(memory.cup.roll(len(kinds)))
        if _has_room(view, memory, city, kind):
            return kind
    return guard


def _is_wanted(view: View, memory: Memory, city: City, members: list[Unit], kind: str, is_full: bool) -> bool:
    spec = view.rules.objects[kind]
    if spec.devastates:
        return not any(view.spec(unit).devastates for unit in members)
    if mining.is_layer(spec):
        return sum(mining.is_layer(view.spec(unit)) for unit in members) < mining.mines_wanted(
            view, memory, city
        )
    return posts.is_field_unit(spec) and not is_full


def _has_room(view: View, memory: Memory, city: City, kind: str) -> bool:
    """Whether the ground round a city lets a type do its work."""
    spec = view.rules.objects[kind]
    if mining.is_layer(spec):
        return next(mining.sites(view, memory, city, kind), None) is not None
    return spec.devastates or bool(posts.grounds(view, city, kind))


def _on_offer(view: View, city: City) -> list[str]:
    """The units that its technology allows. Every idle city asks this each turn, so it words no refusals."""
    return [
        kind
        for kind, spec in view.rules.objects.items()
        if spec.neutral_builds
        and spec.role == "unit"
        and spec.tech
        and city.lines[spec.tech].level >= spec.level
    ]
