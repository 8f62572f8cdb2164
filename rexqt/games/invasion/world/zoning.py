"""Where cities stand and roads run."""

from rexqt.core.worldmap import WorldMap
from rexqt.games.invasion.ground import TERRAIN_NAMES, UNFIT_FOR_CITIES, WATERS
from rexqt.worldgen.layers import Mask
from rexqt.worldgen.zoning import Zoning

ZONING = Zoning(
    TERRAIN_NAMES,
    waters=tuple(TERRAIN_NAMES[terrain] for terrain in WATERS),
    barren=tuple(TERRAIN_NAMES[terrain] for terrain in UNFIT_FOR_CITIES if terrain not in WATERS),
    road_costs={
        "plains": 2,
        "scrub": 2.1,
        "desert": 2.4,
        "rugged": 2.5,
        "forest": 2.6,
        "hills": 3,
        "jungle": 3.6,
        "swamp": 4,
        "mountains": 4.5,
        "shallows": 5,
        "ocean": 7,
        "ice": 8,
        "peaks": 12,
    },
)


def pleasant(world: WorldMap) -> Mask:
    """A militia in mountains or jungle is all but proof against a young army."""
    return ~ZONING.where(world, ("mountains", "jungle"))
