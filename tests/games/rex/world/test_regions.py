import pytest
from msgspec import structs

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.core.worldmap import UNKNOWN, Region, worst_share
from rexqt.files.maps import bundled_maps, read_map, write_map
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import YIELDS
from rexqt.games.rex.rules import economy

TWINS = bundled_maps("rex")["twin-realms"]
WEST, EAST = TWINS.regions


def new_game(world=TWINS, players=("human", "human"), settings=("regions=true",)):
    setup = Setup(tuple(Player(name, name) for name in players), seed=4)
    return start_match(REX, load_rules(REX, None, settings), setup, world)[0]


def test_a_seat_owns_its_regions_cities_at_level_1_and_knows_its_ground_and_deposits():
    state = new_game().state
    side, tiles = state.sides[1], EAST.tiles(TWINS.grid)
    assert [len(each.cities) for each in state.sides] == [5, 5, 10]
    assert all(city.tile in tiles and city.top_level == 1 for city in side.cities.values())
    assert all(side.terrain[tile] != UNKNOWN for tile in tiles)
    deposits = [tile for tile in tiles if state.features[tile] in YIELDS]
    assert deposits == [tile for tile, feature in enumerate(side.features) if feature in YIELDS] != []


def test_only_the_headquarters_has_the_opening_units():
    view = new_game().view(1)
    home = view.side.cities[view.side.headquarters]
    assert (home.tile, *view.side.stock.values(), view.side.credits) == (EAST.headquarters, 20, 20, 20, 100)
    assert home.holds == list(view.side.units) and len(home.holds) == 2


def test_no_deposits_are_added_for_the_headquarters():
    state = new_game(settings=["regions=true", "world.each_deposit=7"]).state
    assert sum(feature in YIELDS for feature in state.features) == 21


def test_the_regions_collect_from_much_the_same_number_of_deposits():
    match = new_game()
    assert worst_share([len(economy.deposits_in_range(match.view(seat))) for seat in (0, 1)]) >= 0.85


def test_a_spare_region_is_neutral():
    assert [len(side.cities) for side in new_game(players=["human"]).state.sides] == [5, 15]


def test_regions_change_nothing_until_they_are_asked_for():
    bare = structs.replace(TWINS, regions=[])
    assert new_game(settings=()).state_hash() == new_game(bare, settings=()).state_hash()


@pytest.mark.parametrize(
    ("regions", "seats", "refusal"),
    [
        ([WEST], 2, "Players: 2. Regions on the map: 1."),
        ([WEST, structs.replace(EAST, left=17)], 2, "Regions 1 and 2 overlap"),
        ([WEST, structs.replace(EAST, headquarters=None)], 2, "Region 2 has no headquarters"),
        ([WEST, structs.replace(EAST, headquarters=WEST.headquarters)], 2, "Region 2 has no headquarters"),
        ([Region(0, 0, 1, 1), EAST], 2, "Region 1 has no city"),
        ([structs.replace(WEST, right=69)], 1, "region 1 holds them all"),
    ],
)
def test_unsound_regions_are_refused_by_name(regions, seats, refusal):
    with pytest.raises(BadInput, match=refusal):
        new_game(structs.replace(TWINS, regions=regions), ["human"] * seats)


def test_computer_players_put_every_city_of_their_regions_to_work():
    match = new_game(players=["normal", "normal"])
    while match.turn < 9:
        match.call_bot()
    assert (match.refused, REX.audit(match.rules, match.state)) == (0, None)
    assert all(sum(side.record.built.values()) >= 5 for side in match.state.sides[:2])


def test_regions_are_kept_in_a_map_file(tmp_path):
    world = structs.replace(TWINS, regions=[WEST, structs.replace(EAST, headquarters=None)])
    write_map(world, tmp_path / "a.rexmap")
    assert read_map(tmp_path / "a.rexmap") == world


@pytest.mark.parametrize("edges", [(0, 0, 70, 4), (5, 0, 4, 4), (0, -1, 4, 4)])
def test_a_region_off_the_map_or_inside_out_is_not_written(edges, tmp_path):
    with pytest.raises(BadInput, match="Region 1 must lie on the map"):
        write_map(structs.replace(TWINS, regions=[Region(*edges)]), tmp_path / "a.rexmap")
