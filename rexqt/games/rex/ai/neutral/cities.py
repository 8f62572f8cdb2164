"""What a neutral city decides each turn: patrols, raids, and what to build."""

from rexqt.games.rex.ai.neutral import posts
from rexqt.games.rex.ai.neutral.enemies import enemies_near, enemy_cities
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import radius_of_action, tank
from rexqt.games.rex.commands import Produce
from rexqt.games.rex.rules import book, production
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View


def govern(view: View, memory: Memory, city: City, members: list[Unit]) -> Produce | None:
    scouts = [unit for unit in members if view.spec(unit).surveys]
    force = [unit for unit in members if _is_field_unit(view.spec(unit))]
    is_full = len(force) >= view.rules.temper.force_factor * (1 + city.top_level)
    for scout in scouts:
        _consider_patrol(view, memory, city, scout)
    if is_full:
        _consider_raid(view, memory, city, force)
    if any(line.job for line in city.lines.values()):
        return None
    kind = _choose_job(view, memory, city, bool(scouts), is_full)
    return Produce(city.id, kind) if kind else None


def _is_field_unit(spec: Spec) -> bool:
    return spec.role == "unit" and spec.is_armed and spec.is_mobile and not spec.surveys


def _consider_patrol(view: View, memory: Memory, city: City, scout: Unit) -> None:
    duty = memory.duties[scout.id]
    is_idle = scout.inside == city.id and duty.patrol is None and not duty.is_mending
    if is_idle and memory.cup.chance(view.rules.neutral.patrol_chance):
        radius = min(radius_of_action(view, scout), max(view.grid.width, view.grid.height))
        duty.patrol = memory.cup.pick(view.grid.within(city.tile, radius))


def _consider_raid(view: View, memory: Memory, city: City, force: list[Unit]) -> None:
    """All but one set out, each for the nearest enemy city within half its fuel."""
    table = view.rules.neutral
    if view.public.turn <= table.raids_after_turn or not memory.cup.chance(table.raid_chance):
        return
    targets = enemy_cities(view, city.tile)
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


def _choose_job(view: View, memory: Memory, city: City, has_scout: bool, is_full: bool) -> str | None:
    guard = None if production.is_fully_guarded(view, city) else view.rules.roles["guard"]
    if guard and book.check(view, Produce(city.id, guard)):
        guard = None
    if production.object_count(view) >= production.most_objects(view):
        return guard
    if not has_scout and (scouts := [kind for kind in _on_offer(view, city) if _is_scout(view, kind)]):
        return scouts[0]
    if is_full:
        return guard
    if guard and (enemies_near(view, city.tile, view.rules.neutral.home_range) or memory.cup.roll(2)):
        return guard
    kinds = [kind for kind in _on_offer(view, city) if _is_field_unit(view.rules.objects[kind])]
    while kinds:
        kind = kinds.pop(memory.cup.roll(len(kinds)))
        if posts.grounds(view, city, kind):
            return kind
    return guard


def _is_scout(view: View, kind: str) -> bool:
    spec = view.rules.objects[kind]
    return spec.role == "unit" and spec.surveys


def _on_offer(view: View, city: City) -> list[str]:
    kinds = (kind for kind, spec in view.rules.objects.items() if spec.neutral_builds)
    return [kind for kind in kinds if not book.check(view, Produce(city.id, kind))]
