"""What the editors and the command line know of Invasion Force's maps."""

from functools import partial

from rexqt.core.game import MapKit
from rexqt.core.grid import HexGrid
from rexqt.core.text import translate
from rexqt.core.worldmap import Worth, Wrap
from rexqt.games.invasion.ground import ROAD, TERRAIN_NAMES
from rexqt.games.invasion.state import LIVERIES, NEUTRAL_LIVERY
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.world.facts import facts
from rexqt.games.invasion.world.problems import check_place, problems
from rexqt.games.invasion.world.reach import fairness
from rexqt.games.invasion.world.recipes import SMALLEST, build, generate
from rexqt.games.invasion.world.zoning import ZONING
from rexqt.worldgen.presets import PRESETS
from rexqt.worldgen.roads import connect_cities
from rexqt.worldgen.sprinkling import sprinkle_cities

MAP_KIT: MapKit[Rules] = MapKit(
    grid=HexGrid,
    terrains=TERRAIN_NAMES,
    waters=ZONING.waters,
    features=(ROAD,),
    presets={name: preset.title for name, preset in PRESETS.items()},
    generate=generate,
    build=build,
    problems=problems,
    fairness=fairness,
    facts=facts,
    check_place=check_place,
    blank="ocean",
    ices=("ice",),
    smallest=SMALLEST,
    wraps=(Wrap.NONE, Wrap.EAST_WEST, Wrap.BOTH),
    shares=TERRAIN_NAMES,
    worth=Worth(translate("world", "Industry"), least=1, most=1000, usual=50),
    cities_may_touch=True,
    liveries=(*LIVERIES, NEUTRAL_LIVERY),
    city_picture="invasion_city",
    start_picture="invasion_city",
    sprinkle=partial(sprinkle_cities, ZONING),
    connect=lambda rules, world: connect_cities(ZONING, world),
)
