"""The default tables hold the project's figures, and edited ones are refused if they could not be played."""

import pytest
from msgspec.structs import astuple

from rexqt.core.text import BadInput
from rexqt.files.rules import load_rules, override
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Surface

RULES = load_rules(REX)
OBJECTS = """
type               Tech  HI  DP  FR  PT  WT  G   M  O  MC Surfaces PBH POH  AR  SP  SR POS PBS
city                  -   3   -   -   -   -  -   -  -   -     LMSJ   -   -   -   -   3  90 100
headquarters          -   3   -   -   -   -  -   -  -   -     LMSJ   -   -   -   -   3  90 100
guard                T1   4   2   -   4   -  2   1  0   4     LMSJ  70  60   2   -   -   -   -
settlement            -   5   0   -   -   -  -   -  -   -      all  85   0   0   0   2  70  90
army                 T1   4   2  30   2   2  2   1  0   4     LMSJ  45  50   1   2   2  75  60
photon_cannon        T1   4   4   0   4   4  1   4  1   9       LJ  75  65   3   0   3  80  70
laser_tank           T2   8   4  36   4   6  1   4  2  10       LJ  70  70   1   2   2  75  85
fuel_depot           T1   2   0 450   2   3  0   1  5   4      all  80   0   0   0   1  50  35
resource_container    -   1   0   -   -   5  -   -  -   -      all  95   -   0   0   0   -  60
settler_unit         T1   3   1  30   4   5  4   2  1  10     LMSJ  70  30   1   2   2  60  80
terra_porter         T1   4   1  60   3  12  1   2  2   6       LJ  80  30   1   4   2  60  90
road_constructor     T1   3   1  40   3  12  1   3  1   6     LMSJ  75  30   1   2   1  60  85
rail_constructor     T2   3   1  60   3  24  1   5  1   8     LMSJ  75  30   1   4   1  60  85
rail_transport       T2   6   1 200   4  30  1   4  2  10     LMSJ  85  30   1   8   1  60  95
canal_constructor    T3   3   1  30   4   6  2   4  2  12       LJ  75  30   1   2   1  60  85
repair_unit          T2   3   0  40   3   8  1   2  1   6       LJ  70   0   0   3   1  60  75
mine_layer           T2   1   0  20   1   2  0   1  1   3      all  60   0   0   3   1  50  45
detector_placer      T2   2   0  50   3   4  0   2  1   8      all  60   0   0   3   0   -  45
anti_sat_builder     T4   3   0  30   5   -  1   5  3  20      LMJ  75   0   0   2   1  60  85
anti_sat_defense      -   4   1   3   -   -  -   -  -   -      LMJ  80   -   6   0   9 100  60
city_devastator      T4   3   0  30   5   6  1   5  5  25       LJ  75   0   0   2   1  50  85
hover_scout          A1   2   1  48   3   -  1   1  1   4      all  40  40   1   6   3  85  40
gunship              A2   5   4  30   4   4  1   3  3   9      all  55  70   1   5   2  80  80
aero_porter          A2   4   0  50   5  10  1   4  3  12      all  80   0   0   6   2  60  90
aero_fighter         A3   4   3  40   4   4  1   3  4   9      all  35  80   1   9   3  85  70
stealth_bomber       A4   5   0  80   7   4  1   6  5  24      all  60   0   0   7   2  75  20
bomb                 A4   1   6   0   1   1  0   1  1   3      all  95  80   0   0   0   0  50
spy_satellite        A5   -   -   6   7   -  0   6  6  40        -   -   -   0  10   3  90   -
gun_boat             H1   4   2  40   2   -  1   1  1   4        W  45  45   1   3   2  75  60
hydro_porter         H1   6   1  80   5  24  2   4  2  10        W  85  30   1   4   2  60  95
hydro_settler_unit   H2   3   1  40   5   -  4   3  2  12        W  75  30   1   3   2  60  85
destroyer            H2  11   4  60   6   -  2   6  3  12        W  70  70   2   5   3  85  85
submarine            H3   5   5  60   6   -  2   5  3  14        W  35  75   1   3   2  80  35
battle_cruiser       H4  28  10  72  12   -  5  16  8  36        W  85  70   4   3   3  80 100
"""
ROWS = {kind: cells for kind, *cells in map(str.split, OBJECTS.strip().splitlines()[1:])}
CITIES = {"city", "headquarters"}
CONSTRUCTORS = {"road_constructor", "rail_constructor", "canal_constructor"}
GROUND = {"army", "laser_tank", "photon_cannon", "terra_porter", "city_devastator", "repair_unit"}
GROUND |= CONSTRUCTORS | {"settler_unit", "anti_sat_builder"}
SHIPS = {"gun_boat", "hydro_porter", "hydro_settler_unit", "destroyer", "submarine", "battle_cruiser"}
STORES = {"fuel_depot", "resource_container"}
OTHERS = {"mine_layer", "detector_placer", "rail_transport", "anti_sat_defense", "bomb"}
CARGO = STORES | {"army", "photon_cannon", "laser_tank", "repair_unit", "city_devastator"}


def test_there_are_34_types_and_cities_build_29():
    assert set(RULES.objects) == set(ROWS)
    assert (len(ROWS), sum(spec.tech is not None for spec in RULES.objects.values())) == (34, 29)


@pytest.mark.parametrize("kind", ROWS)
def test_a_type_has_its_default_figures(kind):
    """In the original's table, FR and WT also stand for what we call capacity and charges."""
    spec, cost = RULES.objects[kind], RULES.objects[kind].cost
    tech = f"{spec.tech[0].upper()}{spec.level}" if spec.tech else 0
    surfaces = "all" if len(spec.surfaces) == 5 else "".join(name[0].upper() for name in spec.surfaces)
    fuel = spec.charges if spec.orbits or spec.downs_satellites else spec.fuel
    weight = spec.weight or spec.capacity or (spec.charges if spec.lays else 0)
    assert [
        *(tech, 0 if spec.orbits else spec.hits, spec.shots, fuel, spec.build_turns if spec.tech else 0),
        *(weight, cost.grain, cost.mineral, cost.oil, cost.credits),
        *(surfaces or 0, spec.being_hit, spec.hitting, spec.attack_range, spec.speed),
        *(spec.scan_range, spec.scanning, spec.being_scanned),
    ] == [0 if n == "-" else int(n) if n.isdigit() else n for n in ROWS[kind]]


def test_each_porter_carries_its_own_list():
    assert {kind: set(spec.carries) for kind, spec in RULES.objects.items() if spec.carries} == {
        "terra_porter": CARGO,
        "aero_porter": CARGO | {"mine_layer", "settler_unit"},
        "hydro_porter": CARGO | {"mine_layer", "settler_unit", "gunship", "aero_fighter"},
        "rail_transport": CARGO | {"settler_unit"},
        "stealth_bomber": {"bomb"},
    }


def test_each_builder_has_its_work():
    assert {
        kind: spec.founds or spec.lays for kind, spec in RULES.objects.items() if spec.founds or spec.lays
    } == {
        **dict.fromkeys(["settler_unit", "hydro_settler_unit"], "settlement"),
        **{f"{work}_constructor": work for work in ("road", "rail", "canal")},
        "anti_sat_builder": "anti_sat_defense",
        "mine_layer": "mine",
        "detector_placer": "detector",
    }
    assert [RULES.objects[kind].charges for kind in ("mine_layer", "repair_unit")] == [1, 8]


ABILITIES = {
    "road_bonus": GROUND,
    "crashes_when_dry": {"gunship", "aero_fighter", "aero_porter", "stealth_bomber"},
    "hit_by_mines": GROUND | SHIPS | STORES | OTHERS | {"hover_scout"},
    "can_be_bombed": GROUND | CITIES | SHIPS - {"submarine"} | STORES | OTHERS | {"settlement"},
    "neutral_builds": {"guard", "army", "laser_tank", "gunship", "aero_fighter", "hover_scout"}
    | {"city_devastator", "mine_layer", "gun_boat", "destroyer", "submarine", "battle_cruiser"},
    "uses_canals": SHIPS,
    "surveys": {"hover_scout"},
    "submerges": {"submarine"},
    "sees_submerged": CITIES | {"destroyer", "submarine", "spy_satellite"},
    "sees_satellites": CITIES | {"anti_sat_defense"},
    "supplies_fuel": {"fuel_depot"},
    "is_fixed": {"settlement", "anti_sat_defense", "spy_satellite"},
    "shelters": {"settlement"},
    "repairs": {"repair_unit"},
    "packs": {"resource_container"},
    "runs_on_rail": {"rail_transport"},
    "crawls_off_rail": {"rail_constructor"},
    "explodes": {"bomb"},
    "orbits": {"spy_satellite"},
    "downs_satellites": {"anti_sat_defense"},
    "devastates": {"city_devastator"},
}


@pytest.mark.parametrize("ability", ABILITIES)
def test_an_ability_belongs_to_the_right_types(ability):
    assert {kind for kind, spec in RULES.objects.items() if getattr(spec, ability)} == ABILITIES[ability]


@pytest.mark.parametrize(
    ("surface", "figures"),
    [
        (Surface.LAND, (1, 70, 70, 1, 2, 75, 85)),
        (Surface.MOUNTAINS, (3, 60, 70, 1, 3, 75, 75)),
        (Surface.SWAMP, (2, 75, 60, 1, 2, 75, 85)),
        (Surface.JUNGLE, (2, 60, 65, 1, 1, 75, 60)),
        (Surface.WATER, (2, 80, 70, 1, 2, 75, 95)),
    ],
)
def test_a_surface_modifies_a_ground_types_figures(surface, figures):
    assert RULES.figures["laser_tank"][surface][1:] == figures


def test_surfaces_modify_no_other_types():
    varying = {kind for kind, figures in RULES.figures.items() if len({on[1:] for on in figures}) > 1}
    assert varying == GROUND | SHIPS | STORES | {
        "settlement",
        "mine_layer",
        "detector_placer",
        "rail_transport",
    }


def test_a_train_has_the_grounds_figures_but_pays_one_everywhere():
    figures = RULES.figures["rail_transport"]
    assert ({on.leave for on in figures}, figures[Surface.JUNGLE][2:]) == ({1}, (75, 25, 1, 1, 60, 70))


def test_a_ship_is_exposed_in_a_canal():
    assert RULES.figures["destroyer"][Surface.LAND][2:] == (85, 60, 2, 3, 85, 100)


def test_a_modifier_leaves_zero_alone_and_keeps_the_rest_in_bounds():
    changes = {"being_hit": 98, "hitting": 0, "being_scanned": 20, "scan_range": 1}
    figures = override(REX, RULES, {"objects.army": changes}).figures["army"]
    swamp, jungle = figures[Surface.SWAMP], figures[Surface.JUNGLE]
    assert (swamp.being_hit, swamp.hitting, jungle.being_scanned, jungle.scan_range) == (100, 0, 5, 1)


def test_the_parameters_that_no_rule_test_pins_have_their_defaults():
    features, neutral, world = RULES.features, RULES.neutral, RULES.world
    assert (features.deposit_spotting, features.rail_road_hit, features.canal_hit) == (80, 60, 30)
    assert (features.detector_range, features.detector_scanning, features.detector_being_scanned) == (
        4,
        80,
        20,
    )
    assert (neutral.message_chance, neutral.patrol_chance) == (25, 15)
    assert (neutral.water_mining_chance, neutral.water_mining_distance) == (30, 3)
    assert astuple(RULES.market) == (5, 50, 25, 3, 20, 6, 4, 50, 3, 1, 35)
    assert (RULES.cities.pool_limit, RULES.cities.city_limit, RULES.cities.settlement_limit) == (999, 200, 50)
    assert [temper.build_time_factor for temper in neutral.difficulties.values()] == [3, 2, 1]
    assert (RULES.research.success, RULES.research.neutral_success) == (75, 35)
    assert (world.spread, world.distance, world.deposit_chances, world.max_age) == (
        95,
        6,
        (10, 25, 35, 20, 10),
        3,
    )
    assert [
        (quota.area, quota.each_deposit, quota.inland_cities, quota.coastal_cities, quota.island_cities)
        for quota in world.quotas
    ] == [(40 * 60, 25, 8, 7, 1), (100 * 150, 70, 18, 17, 5)]


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("objects.army.hits", 0, "hits"),
        ("objects.army.level", 6, "level"),
        ("objects.army.footing", "stilts", "objects.army.footing"),
        ("objects.army.role", "guard", "role 'guard'"),
        ("objects.guard.role", "unit", "role 'guard'"),
        ("objects.city.tech", "terra", "objects.city.tech"),
        ("objects.city.carries", ["army"], "objects.city.carries"),
        ("objects.fuel_depot.speed", 1, "objects.fuel_depot"),
        ("objects.fuel_depot.carries", ["army"], "carr"),
        ("objects.terra_porter.carries", ["terra_porter"], "objects.terra_porter.carries"),
        ("objects.terra_porter.carries", ["guard"], "objects.terra_porter.carries"),
        ("objects.terra_porter.carries", ["settlement"], "which is fixed"),
        ("objects.city.packs", 5, "objects.city.packs"),
        ("objects.guard.shelters", True, "objects.guard.shelters"),
        ("objects.settlement.orbits", True, "objects.settlement.orbits"),
        ("objects.settlement.shots", 1, "objects.settlement.shots"),
        ("objects.settlement.tech", "terra", "objects.settlement.tech"),
        ("objects.settlement.is_fixed", False, "objects.settlement.is_fixed"),
        ("objects.spy_satellite.carries", ["bomb"], "objects.spy_satellite.carries"),
        ("objects.settler_unit.founds", "army", "objects.settler_unit.founds"),
        ("objects.mine_layer.charges", 0, "objects.mine_layer.charges"),
        ("objects.resource_container.speed", 1, "objects.resource_container"),
        ("market.practice_chance", 100, "practice_chance"),
        ("market.opening_packs", 51, "market.opening_packs"),
        ("neutral.mines_nearest", 7, "neutral.mines_nearest"),
        ("start.units", ["settlement"], "start.units"),
        ("cities.guard_increment", 100_000, "objects.guard.shots"),
        ("start.guards", 501, "objects.guard.shots"),
        ("start.units", ["city"], "start.units"),
        ("start.neighbour_nearest", 10, "start.neighbour_nearest"),
        ("world.deposit_chances", [20, 20, 20, 20, 21], "world.deposit_chances"),
    ],
)
def test_rules_that_could_not_be_played_are_refused_by_name(key, value, named):
    with pytest.raises(BadInput, match=named):
        override(REX, RULES, {key: value})
