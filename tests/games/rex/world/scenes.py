"""Maps and rules for the tests of world building."""

from functools import cache

from msgspec import structs

from rexqt.core.game import Setup
from rexqt.core.grid import SquareGrid
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import MAP_KIT, furnish

RULES = load_rules(REX)

_SURFACES = {"~": Surface.WATER, "^": Surface.MOUNTAINS, "%": Surface.SWAMP, "&": Surface.JUNGLE}
_FEATURES = {"g": "grain", "m": "mineral", "o": "oil", "=": "road"}


def edited(**tables):
    """The default rules with changes, such as `world={"spread": 0}`."""
    changed = {name: structs.replace(getattr(RULES, name), **keys) for name, keys in tables.items()}
    return structs.replace(RULES, **changed)


def ground(seed=0, width=60, height=40, wrap=False):
    return MAP_KIT.generate(edited(options={"wrap": wrap}), Setup((), seed, width, height))


@cache
def generated(seed=0, seats=2, width=60, height=40, wrap=False):
    return furnish(ground(seed, width, height, wrap), RULES, seats, seed)


def drawn(picture, wrap=False):
    """A map from rows of `.~^%&` for surfaces, `gmo=` for features, `H` for starts and `C` for cities."""
    rows = picture.split()
    marks = "".join(rows)
    return WorldMap(
        "rex",
        SquareGrid(len(rows[0]), len(rows), wraps_x=wrap),
        bytearray(_SURFACES.get(mark, Surface.LAND) for mark in marks),
        features={tile: _FEATURES[mark] for tile, mark in enumerate(marks) if mark in _FEATURES},
        cities=[Site(tile) for tile, mark in enumerate(marks) if mark == "C"],
        starts=[Site(tile) for tile, mark in enumerate(marks) if mark == "H"],
    )


def filled(mark, width, height):
    return drawn(" ".join([mark * width] * height))


def tiles(sites):
    return [site.tile for site in sites]


def deposits(world):
    return {tile: feature for tile, feature in world.features.items() if feature != "road"}
