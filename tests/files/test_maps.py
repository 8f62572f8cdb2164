import json

import pytest

from rexqt.core.game import Player, Setup
from rexqt.core.grid import SquareGrid
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Recipe, Site, WorldMap
from rexqt.files.bundled import bundled
from rexqt.files.maps import read_map, write_map
from rexqt.files.rules import load_rules
from tests.files.matches import REX

ISLET = {
    "format": 1,
    "game": "rex",
    "grid": "square",
    "width": 4,
    "height": 2,
    "legend": {"#": "land", " ": "water"},
    "terrain": ["####", "## #"],
}
THREE_CROWNS = bundled("maps") / "three-crowns.rexmap"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "islet.rexmap"


def at(column, row, **more):
    return {"column": column, "row": row, **more}


def test_a_map_comes_back_as_it_was_written(path):
    world = WorldMap(
        "rex",
        SquareGrid(5, 2, wraps_x=True),
        bytearray([0, 1, 2, 3, 4, 1, 1, 1, 1, 0]),
        features={1: "oil", 3: "road"},
        cities=[Site(2)],
        starts=[Site(9, '用户 "Štěpán" <b>')],
        name="Ünïcode",
    )
    write_map(world, path)
    assert read_map(path) == world
    lines = [line.strip(" ,") for line in path.read_text("utf-8").splitlines()]
    assert {'".~^sj"', '"name": "Ünïcode"', '{"column": 1, "row": 0, "kind": "oil"}'} <= set(lines)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_needs_only_its_ground_in_any_letters_and_encoding(path, encoding):
    text = json.dumps(ISLET | {"name": "Île"}, indent=1, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    assert read_map(path) == WorldMap("rex", SquareGrid(4, 2), bytearray([0] * 6 + [1, 0]), name="Île")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "novelty": 1}, "newer version of rexqt"),
        ({"game": "chess"}, 'no game called "chess"'),
        ({"grid": "hex"}, 'grid must be "square" for this game'),
        ({"width": 1001}, "width must be a whole number from 1 to 1000"),
        ({"height": 3}, "height is 3, but the number of terrain rows is 2"),
        ({"terrain": ["####", "###"]}, "length of terrain row 1 is 3"),
        ({"terrain": ["####", "#?##"]}, 'letter "?" at column 1, row 1 is not in the legend'),
        ({"legend": {"#": "lava"}}, 'no terrain called "lava"'),
        ({"legend": {"##": "land"}}, "must be one character"),
        ({"citys": []}, "Did you mean cities?"),
        ({"cities": [{"column": 1}]}, "cities[0].row is missing"),
        ({"cities": [at(2, 1)]}, "city at column 2, row 1 stands on water"),
        ({"cities": [at(4, 0)]}, "no tile at column 4, row 0"),
        ({"starts": [at(0, -1)], "wraps_y": True}, "no tile at column 0, row -1"),
        ({"cities": [at(0, 0)], "starts": [at(0, 0)]}, "two cities at column 0, row 0"),
        ({"cities": [at(0, 0), at(1, 1)]}, "column 1, row 1 is next to the one at column 0, row 0"),
        ({"cities": [at(0, 0), at(3, 0)], "wraps_x": True}, "is next to"),
        ({"cities": [at(0, 0, name="\ud800")]}, "cannot be shown"),
        ({"features": [at(0, 0, kind="gold")]}, 'no feature called "gold"'),
        ({"features": [at(0, 0, kind="oil"), at(0, 0, kind="road")]}, "two features at column 0, row 0"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(path, changes, cause):
    path.write_text(json.dumps(ISLET | changes))
    with pytest.raises(BadInput) as caught:
        read_map(path)
    assert str(caught.value).startswith(f"{path}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"legend": {},\n"terrain": [', "not valid JSON: .* line 2"),
        ('{"legend": {".": "land", ".": "water"}}', 'key "." is given twice'),
        ('{"name": "a package"}', "not a map: it seems to be some other JSON file"),
        ("Dear diary,", "not a map: it seems to be plain text"),
    ],
)
def test_a_file_that_is_no_map_is_named_for_what_it_is(path, text, cause):
    path.write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_map(path)


def test_a_map_that_would_not_load_is_not_written(path):
    with pytest.raises(BadInput, match="stands on water"):
        write_map(WorldMap("rex", SquareGrid(1, 1), bytearray([1]), cities=[Site(0)]), path)
    assert not path.exists()


@pytest.mark.parametrize("seats", REX.seats)
def test_the_shipped_map_seats_everyone_at_its_named_starts(seats):
    world = read_map(THREE_CROWNS)
    match, warnings = start_match(REX, load_rules(REX), Setup((Player("x"),) * seats, 1), world)
    homes = [city for seat in range(seats) for city in match.view(seat).side.cities.values()]
    assert [Site(city.tile, city.name) for city in homes] == world.starts[:seats]
    assert not warnings


def holding(game, **more):
    plains = {"grid": "hex", "legend": {"#": "plains", " ": "hills"}} if game != "rex" else {}
    return ISLET | plains | {"game": game} | more


def test_worth_and_owner_are_kept_and_owners_count_from_one(path):
    path.write_text(json.dumps(holding("in-time", cities=[at(0, 0, worth=12, owner=2)], starts=[at(3, 0)])))
    world = read_map(path)
    assert world.cities == [Site(0, worth=12, owner=1)]
    write_map(world, path)
    assert read_map(path) == world


def test_a_recipe_s_rarer_settings_are_written_only_when_in_use(path):
    world = WorldMap("rex", SquareGrid(1, 1), bytearray(1), recipe=Recipe(1))
    write_map(world, path)
    assert not {"shares", "wrap_north_south"} & json.loads(path.read_text())["recipe"].keys()
    world.recipe = Recipe(1, wrap_north_south=True, shares={"land": 0})
    write_map(world, path)
    assert read_map(path) == world


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (holding("rex", cities=[at(0, 0, worth=5)]), "this game's cities have none"),
        (holding("in-time", cities=[at(0, 0, worth=31)]), "must be from 1 to 30"),
        (holding("in-time", cities=[at(0, 0, owner=5)]), "must be from 1 to 4"),
        (holding("in-time", starts=[at(0, 0, owner=2)]), "cannot be given an owner"),
        (holding("invasion", wraps_y=True), "cannot wrap north-south alone"),
        (holding("invasion", regions=[{"left": 0, "top": 0, "right": 1, "bottom": 1}]), "no regions"),
    ],
)
def test_a_map_may_not_hold_what_its_game_lacks(path, fields, cause):
    path.write_text(json.dumps(fields))
    with pytest.raises(BadInput, match=cause):
        read_map(path)
