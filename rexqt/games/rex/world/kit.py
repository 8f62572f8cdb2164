"""What the editors and the command line know of Rex's maps."""

from functools import partial

from rexqt.core.game import MapKit
from rexqt.core.grid import SquareGrid
from rexqt.games.rex.ground import MAP_FEATURES, RESOURCES, SURFACE_NAMES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.facts import facts
from rexqt.games.rex.world.fairness import fairness
from rexqt.games.rex.world.problems import check_place, problems
from rexqt.games.rex.world.recipes import build, generate
from rexqt.worldgen.presets import PRESETS
from rexqt.worldgen.roads import connect_cities
from rexqt.worldgen.sprinkling import sprinkle_cities
from rexqt.worldgen.zoning import Zoning

_ZONING = Zoning(SURFACE_NAMES, ("water",), (), {"land": 2, "jungle": 4, "swamp": 5, "mountains": 6})

MAP_KIT: MapKit[Rules] = MapKit(
    grid=SquareGrid,
    terrains=SURFACE_NAMES,
    waters=_ZONING.waters,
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
    sprinkle=partial(sprinkle_cities, _ZONING),
    connect=lambda rules, world: connect_cities(_ZONING, world),
)
