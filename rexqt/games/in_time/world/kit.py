"""What the editors and the command line know of the maps of Battles in Time."""

from collections.abc import Callable
from functools import partial

from rexqt.core.game import MapKit, Setup
from rexqt.core.grid import HexGrid
from rexqt.core.text import BadInput, Message, listed, translate
from rexqt.core.worldmap import Built, Recipe, WorldMap, Worth, Wrap
from rexqt.games.in_time.ground import ROAD, TERRAINS
from rexqt.games.in_time.state import LIVERIES, NEUTRAL_LIVERY
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.words import FIELD_NAMES
from rexqt.games.in_time.world.furnishing import MOST_CITIES, furnish
from rexqt.games.in_time.world.problems import check_place, problems
from rexqt.games.in_time.world.reach import SEATS, ZONING, fairness
from rexqt.games.in_time.world.terrain import PRESETS, SMALLEST, lay_ground
from rexqt.worldgen.recipes import FOUNDING, RAISING, check_counts
from rexqt.worldgen.roads import connect_cities
from rexqt.worldgen.sprinkling import sprinkle_cities


def _generate(rules: Rules, setup: Setup) -> WorldMap:
    return lay_ground(Recipe(setup.seed, setup.width, setup.height, setup.preset))


def _build(rules: Rules, recipe: Recipe, report: Callable[[float, Message], None]) -> Built:
    check_counts(recipe, SEATS, MOST_CITIES)
    if recipe.wrap or recipe.wrap_north_south or recipe.shares:
        raise BadInput(
            translate("world", "A map for Battles in Time neither wraps nor takes shares of terrain.")
        )
    report(0, RAISING)
    ground = lay_ground(recipe)
    report(0.4, FOUNDING)
    built = furnish(ground, rules, recipe.seats, recipe.seed, recipe.cities)
    built.world.recipe = recipe
    return built


def _facts(rules: Rules, terrain: str) -> list[Message]:
    row = rules.terrain[TERRAINS[TERRAINS.index(terrain)]]
    facts = [translate("world", "Entering it costs %n movement points.", None, row.cost)]
    if terrain in ZONING.waters:
        return [*facts, translate("world", "No battle is fought on it, and no city is entered from it.")]
    facts.append(translate("world", "A road over it costs {cost}.").format(cost=rules.strategy.road_cost))
    part = translate("world", "{share}% {ground}")
    if parts := [part.format(share=share, ground=FIELD_NAMES[name]) for name, share in row.field.items()]:
        facts.append(translate("world", "Its field of battle has {parts}.").format(parts=listed(parts)))
    return facts


MAP_KIT: MapKit[Rules] = MapKit(
    grid=HexGrid,
    terrains=TERRAINS,
    waters=ZONING.waters,
    features=(ROAD,),
    presets={name: preset.title for name, preset in PRESETS.items()},
    generate=_generate,
    build=_build,
    problems=problems,
    fairness=fairness,
    facts=_facts,
    check_place=check_place,
    blank="plains",
    smallest=SMALLEST,
    usual_size=(24, 16),
    wraps=(Wrap.NONE,),
    worth=Worth(translate("world", "Value"), least=1, most=30, usual=8, usual_if_held=15),
    has_owned_cities=True,
    has_ports=False,
    cities_may_touch=True,
    liveries=(*LIVERIES, NEUTRAL_LIVERY),
    city_picture="time_city",
    start_picture="time_city",
    sprinkle=partial(sprinkle_cities, ZONING),
    connect=lambda rules, world: connect_cities(ZONING, world),
)
