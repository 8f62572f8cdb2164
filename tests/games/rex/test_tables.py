"""The default tables hold the project's figures, and edited ones are refused if they could not be played."""

import pytest

from rexqt.core.text import BadInput
from rexqt.files.rules import load_rules, override
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Surface

RULES = load_rules(REX)
OBJECTS = """
type           Tech  HI  DP  FR  PT  WT  G  M  O  MC Surfaces PBH POH AR SP SR POS PBS
city              -   3   -   -   -   -  -  -  -   -     LMSJ   -   -  -  -  3  90 100
headquarters      -   3   -   -   -   -  -  -  -   -     LMSJ   -   -  -  -  3  90 100
guard            T1   4   2   -   4   -  2  1  0   4     LMSJ  70  60  2  -  -   -   -
army             T1   4   2  30   2   2  2  1  0   4     LMSJ  45  50  1  2  2  75  60
photon_cannon    T1   4   4   0   4   4  1  4  1   9       LJ  75  65  3  0  3  80  70
laser_tank       T2   8   4  36   4   6  1  4  2  10       LJ  70  70  1  2  2  75  85
fuel_depot       T1   2   0 450   2   3  0  1  5   4      all  80   0  0  0  1  50  35
terra_porter     T1   4   1  60   3  12  1  2  2   6       LJ  80  30  1  4  2  60  90
hover_scout      A1   2   1  48   3   -  1  1  1   4      all  40  40  1  6  3  85  40
gunship          A2   5   4  30   4   4  1  3  3   9      all  55  70  1  5  2  80  80
aero_porter      A2   4   0  50   5  10  1  4  3  12      all  80   0  0  6  2  60  90
aero_fighter     A3   4   3  40   4   4  1  3  4   9      all  35  80  1  9  3  85  70
gun_boat         H1   4   2  40   2   -  1  1  1   4        W  45  45  1  3  2  75  60
hydro_porter     H1   6   1  80   5  24  2  4  2  10        W  85  30  1  4  2  60  95
destroyer        H2  11   4  60   6   -  2  6  3  12        W  70  70  2  5  3  85  85
submarine        H3   5   5  60   6   -  2  5  3  14        W  35  75  1  3  2  80  35
battle_cruiser   H4  28  10  72  12   -  5 16  8  36        W  85  70  4  3  3  80 100
"""
ROWS = {kind: cells for kind, *cells in map(str.split, OBJECTS.strip().splitlines()[1:])}
CITIES = {"city", "headquarters"}
GROUND = {"army", "laser_tank", "photon_cannon", "terra_porter"}
SHIPS = {"gun_boat", "hydro_porter", "destroyer", "submarine", "battle_cruiser"}
CARGO = {"army", "photon_cannon", "laser_tank", "fuel_depot"}


def test_only_the_types_whose_rules_are_built_are_offered():
    assert set(RULES.objects) == set(ROWS)


@pytest.mark.parametrize("kind", ROWS)
def test_a_type_has_its_default_figures(kind):
    spec, cost = RULES.objects[kind], RULES.objects[kind].cost
    tech = f"{spec.tech[0].upper()}{spec.level}" if spec.tech else "-"
    surfaces = "all" if len(spec.surfaces) == 5 else "".join(name[0].upper() for name in spec.surfaces)
    building = spec.build_turns if spec.tech else 0, spec.weight + spec.capacity
    assert [
        *(
            tech,
            spec.hits,
            spec.shots,
            spec.fuel,
            *building,
            cost.grain,
            cost.mineral,
            cost.oil,
            cost.credits,
        ),
        *(surfaces, spec.being_hit, spec.hitting, spec.attack_range, spec.speed),
        *(spec.scan_range, spec.scanning, spec.being_scanned),
    ] == [ROWS[kind][0], *(0 if n == "-" else int(n) if n.isdigit() else n for n in ROWS[kind][1:])]


def test_each_porter_carries_its_own_list():
    assert {kind: set(spec.carries) for kind, spec in RULES.objects.items() if spec.carries} == {
        "terra_porter": CARGO,
        "aero_porter": CARGO,
        "hydro_porter": CARGO | {"gunship", "aero_fighter"},
    }


ABILITIES = {
    "road_bonus": GROUND,
    "crashes_when_dry": {"gunship", "aero_fighter", "aero_porter"},
    "hit_by_mines": GROUND | SHIPS | {"hover_scout", "fuel_depot"},
    "can_be_bombed": GROUND | CITIES | SHIPS - {"submarine"} | {"fuel_depot"},
    "neutral_builds": {"guard", "army", "laser_tank", "gunship", "aero_fighter", "hover_scout"}
    | SHIPS - {"hydro_porter"},
    "uses_canals": SHIPS,
    "surveys": {"hover_scout"},
    "submerges": {"submarine"},
    "sees_submerged": CITIES | {"destroyer", "submarine"},
    "supplies_fuel": {"fuel_depot"},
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
    assert varying == GROUND | {"fuel_depot"}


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
