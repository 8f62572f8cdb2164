"""What the editors and the command line know of Rex's maps."""

from rexqt.core.game import MapKit
from rexqt.core.grid import SquareGrid
from rexqt.games.rex.ground import MAP_FEATURES, RESOURCES, SURFACE_NAMES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.facts import facts
from rexqt.games.rex.world.fairness import fairness
from rexqt.games.rex.world.problems import check_place, problems
from rexqt.games.rex.world.recipes import build, generate
from rexqt.worldgen.presets import PRESETS

MAP_KIT: MapKit[Rules] = MapKit(
    grid=SquareGrid,
    terrains=SURFACE_NAMES,
    waters=("water",),
    features=MAP_FEATURES,
    presets={name: preset.title for name, preset in PRESETS.items()},
    generate=generate,
    build=build,
    problems=problems,
    fairness=fairness,
    facts=facts,
    check_place=check_place,
    deposits=tuple(RESOURCES),
    has_regions=True,
)
