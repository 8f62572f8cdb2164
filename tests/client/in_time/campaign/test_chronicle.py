import pytest

from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.files.maps import bundled_maps
from rexqt.files.rule_sets import bundled_sets, scenario_sets
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.ground import TERRAINS
from rexqt.lab.headless import play

BY_KEY = {battle.key: battle for battle in BATTLES}


def opening(key):
    return BY_KEY[key].plan("passive", "passive", 1).start()[0]


def reached(public, start, is_open):
    found, edge = {start}, [start]
    while edge:
        fresh = [tile for tile in public.grid.neighbours(edge.pop()) if tile not in found and is_open(tile)]
        found.update(fresh)
        edge += fresh
    return found


@pytest.mark.parametrize(
    ("key", "era", "size", "cities", "turns", "points", "barred"),
    [
        ("marathon", "ancient", (16, 12), 4, 8, [60, 50], {"sdu", "headquarters", "camouflage"}),
        ("zama", "ancient", (20, 14), 6, 10, [90, 100], {"headquarters", "camouflage"}),
        ("waterloo", "gunpowder", (22, 16), 8, 12, [160, 90, 90], {"camouflage"}),
        ("el-alamein", "world_war", (28, 14), 8, 14, [200, 230], set()),
        ("straits", "modern", (28, 20), 12, 16, [240, 200, 200, 200], set()),
        ("last-stand", "alien", (32, 22), 14, 20, [320, 400], set()),
    ],
)
def test_each_battle_opens_on_its_stated_terms(key, era, size, cities, turns, points, barred):
    match = opening(key)
    rules, public = match.rules, match.state.public
    assert (rules.options.era, BY_KEY[key].world().look, rules.options.turn_limit) == (era, era, turns)
    assert ((public.grid.width, public.grid.height), len(public.cities)) == (size, cities)
    assert [side.buy_points for side in match.state.sides] == points
    assert {kind for kind, spec in rules.units.items() if not spec.allowed} == barred
    assert rules.scenario.new_supply == (key != "marathon")
    assert rules.scenario.battle == key
    assert IN_TIME.audit(rules, match.state) is None


def test_every_battle_has_a_map_and_rules_that_new_game_does_not_offer_for_other_maps():
    assert set(scenario_sets(IN_TIME)) == set(BY_KEY) <= set(bundled_maps(IN_TIME.name))
    assert not set(bundled_sets(IN_TIME)) & set(BY_KEY)


def test_the_line_at_el_alamein_leaves_no_gap_between_the_sea_and_the_cliffs():
    state = opening("el-alamein").state
    public, line = state.public, {unit.tile for unit in state.sides[1].units.values()}
    home = next(tile for tile, city in public.cities.items() if city.name == "Alexandria")
    near = reached(
        public,
        home,
        lambda tile: tile not in line and TERRAINS[public.terrain[tile]] not in ("water", "mountains"),
    )
    assert {city.owner for tile, city in public.cities.items() if tile in near} == {0}


def test_five_cities_of_the_straits_can_be_reached_only_by_sea():
    public = opening("straits").state.public
    homes = [tile for tile, city in public.cities.items() if city.owner is not None]
    mainland = set().union(
        *(reached(public, home, lambda tile: TERRAINS[public.terrain[tile]] != "water") for home in homes)
    )
    assert len(public.cities.keys() - mainland) == 5


def test_the_last_stand_sets_four_eras_against_the_aliens_for_the_landing_site():
    match = opening("last-stand")
    rules, public = match.rules, match.state.public
    eras = [{rules.pieces[kind].era for kind in rules.on_sale(seat)} for seat in (0, 1)]
    assert eras == [{"ancient", "gunpowder", "world_war", "modern"}, {"alien"}]
    site = public.cities[public.objective]
    assert (site.name, site.value, site.owner) == ("Landing Site", 30, 1)


@pytest.mark.parametrize(("player", "winner"), [("hard", 0), ("passive", 1)])
def test_marathon_is_won_by_marching_and_lost_by_sitting_still(player, winner):
    match, _ = BY_KEY["marathon"].plan(player, "normal", 1).start()
    assert play(match, 8).winner == winner
