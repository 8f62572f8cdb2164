"""Wide, plain scenes in which to watch the Neutral Player."""

from rexqt.games.rex.commands import Command, Produce
from rexqt.games.rex.rules import cities, scanning
from tests.games.rex.scenes import Scene

SHARP_EYED = {f"objects.{kind}.scanning": 100 for kind in ("city", "army", "gunship")} | {
    f"objects.{kind}.being_scanned": 100 for kind in ("army", "fuel_depot", "gun_boat")
}
HARMLESS_GUARDS = {"objects.guard.hitting": 0}
NO_PATROLS = {"neutral.patrol_chance": 0}
NO_BUILDING = {"neutral.difficulties.standard.build_time_factor": 1000}
EAGER = NO_BUILDING | NO_PATROLS | HARMLESS_GUARDS | {"neutral.raid_chance": 100, "objects.guard.hits": 500}


def world(things, ground=".", size=(30, 9), rules=None, **options):
    """One kind of ground, with `things` by column and row. The seat's city is in the far corner."""
    width, height = size
    things = {(width - 1, height - 1): ".C0"} | things
    rows = (" ".join(things.get((column, row), ground) for column in range(width)) for row in range(height))
    rules = {"research.neutral_success": 0} | (rules or {})
    return Scene("\n".join(rows), neutral="neutral", rules=rules, **options)


def neutral(scene):
    return scene.state.sides[-1]


def field_units(scene):
    return [unit for unit in neutral(scene).units.values() if unit.kind != "hover_scout"]


def given(scene, kind):
    return [command for command in scene.match.journal.commands(Command) if isinstance(command, kind)]


def jobs(scene):
    return [command.kind for command in given(scene, Produce)]


def gap(scene, one, other):
    return scene.grid.distance(one.tile, other.tile)


def show(scene, enemy):
    scanning.spot(scene.play(), neutral(scene), enemy, stays_put=True)


def watch(scene, turns):
    """Yields after each turn."""
    for _ in range(turns):
        scene.next_turn()
        assert scene.match.refused == 0
        yield scene.match.turn - 1


def raid(kinds, column, ground=".", rules=EAGER):
    scene = world({(4, 4): ".Cn", (column, 4): ".C0"}, ground, rules=rules)
    force = [scene.add(scene.at(4, 4), kind) for kind in kinds]
    show(scene, scene.at(column, 4))
    return scene, force


def fall(scene, column, row):
    cities.capture(scene.play(), scene.at(column, row))
    scene.at(column, row).auto_fire = False
