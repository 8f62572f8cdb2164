"""The bytes here are built by hand from the original's layout. No real file was to be had."""

import struct

import pytest

from rexqt.core.grid import HexGrid
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Site
from rexqt.files.foreign import export_map, import_map
from rexqt.games.invasion.world import MAP_KIT
from tests.files.foreign.scenes import complaint, notes

GROUND = bytes.fromhex("10 23 54 67 08")
"""Two rows of four hexes: 1 3 2 4 and 5 7 6 8. The 4 and the 5 share a byte."""
NO_FLAGS = bytes(5)


def city(column, row, name=b"Ur", industry=50, owner=0, size=46):
    record = struct.pack(">8h20s", column, row, 0, 0, owner, industry, 21, 0, name) + bytes([21] * 9 + [0])
    return record[:size]


def emp2map(layers=GROUND + NO_FLAGS, cities=(), revision=17, wrap=0, size=(4, 2)):
    head = b"EMP2MAP\0" + struct.pack(">HHii", revision, wrap, *size)
    return head + layers + struct.pack(">I", len(cities)) + b"".join(cities)


@pytest.fixture
def written(tmp_path):
    def write(content):
        (path := tmp_path / "Earth.MAP").write_bytes(content)
        return path

    return write


def terrains(path):
    return " ".join(MAP_KIT.terrains[terrain] for terrain in import_map(path).world.terrain)


def test_an_even_width_spills_into_the_next_row(written):
    path = written(emp2map())
    assert terrains(path) == "plains forbidden desert scrub forest rugged jungle hills"
    world, warnings = import_map(path)
    assert (world.game, world.grid, world.name, warnings) == ("invasion", HexGrid(4, 2), "Earth", ())


def test_an_odd_width_does_not(written):
    path = written(emp2map(bytes.fromhex("90 ba c0 ed f0 11 00") + bytes(7), size=(3, 3)))
    assert terrains(path) == "mountains peaks swamp shallows ocean depths ice plains plains"


@pytest.mark.parametrize("revision", range(6, 18))
def test_each_revision_has_its_own_layers_and_records(written, revision):
    layers, size = GROUND + NO_FLAGS * (revision >= 13), 46 if revision >= 9 else 36
    cities = [city(0, 0, b"K\xf6ln\0junk", size=size), city(3, 1, b"x" * 19, industry=80, size=size)]
    path = written(emp2map(layers, cities, revision))
    assert import_map(path).world.cities == [Site(0, "Köln"), Site(7, "x" * 19, 80)]
    assert terrains(path).split()[1] == ("forbidden" if revision >= 13 else "plains")


def test_records_without_padding_are_read_too(written):
    assert (
        len(import_map(written(emp2map(cities=[city(0, 0, size=45), city(2, 0, size=45)]))).world.cities) == 2
    )


def test_the_first_flag_is_a_road_and_the_second_is_ignored(written):
    assert import_map(written(emp2map(GROUND + bytes.fromhex("20 10 03 00 01")))).world.features == {
        2: "road",
        3: "road",
        7: "road",
    }


def test_any_wrap_flag_joins_both_pairs_of_edges(written):
    assert import_map(written(emp2map(wrap=0x80))).world.grid == HexGrid(4, 2, True, True)


def test_an_odd_height_wraps_only_east_west(written):
    path = written(emp2map(bytes.fromhex("10 11 01 00 00 00"), wrap=1, size=(4, 1)))
    assert import_map(path).world.grid == HexGrid(4, 1, True) and "only east-west" in notes(path)


def test_cities_may_touch_and_the_editors_one_name_gives_way(written):
    path = written(emp2map(cities=[city(2, 0, b"Metropolis"), city(3, 0, b"Metropolis")]))
    assert import_map(path).world.cities == [Site(2), Site(3)]


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (emp2map(b"\0" + GROUND[1:] + NO_FLAGS), "Unexplored hexes became ocean: 1"),
        (emp2map(GROUND + bytes.fromhex("00 01 00 00 00")), "forbidden zone were left out: 1"),
        (emp2map(cities=[city(1, 0)]), "were given plains: 1"),
        (emp2map(cities=[city(0, 0), city(0, 0)]), "hex of another were left out: 1"),
        (emp2map(cities=[city(0, 0, owner=2)]), "became neutral: 1"),
        (emp2map(cities=[city(0, 0, b"a\nb", industry=-4)]), "were given the usual: 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_we_cannot_hold_is_mended_with_a_warning(written, content, note):
    path = written(content)
    assert note in notes(path)
    export_map(import_map(path).world, path.with_suffix(".rexmap"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (emp2map(revision=5), "revision 5, and only 6 to 17"),
        (emp2map(revision=18), "revision 18"),
        (emp2map(size=(2**31 - 1, 2)), "from 1 to 1000 tiles a side"),
        (emp2map(size=(4, -2)), "not 4x-2"),
        (emp2map(size=(1000, 1000)), "cut off"),
        (emp2map() + b"\0", "1 bytes cannot be its 0 cities"),
        (emp2map()[:-4] + b"\xff" * 4, "cannot be its 4,294,967,295 cities"),
        (emp2map(cities=[city(4, 0)]), "off the map, at column 4, row 0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_refused_with_its_cause(written, content, cause):
    assert cause in complaint(written(content))


def test_it_is_refused_wherever_it_is_cut_off(written):
    content = emp2map(cities=[city(0, 0), city(2, 0), city(3, 1)])
    for size in range(len(content)):
        with pytest.raises(BadInput):
            import_map(written(content[:size]))


def test_one_of_15000_bytes_is_not_taken_for_a_map_of_rex(written):
    layer = b"\x11" * (7 * 1000 + 1)
    content = emp2map(layer + bytes(len(layer)), [city(0, row) for row in range(21)], size=(14, 1000))
    assert abs(len(content) - 15_000) < 10 and import_map(written(content)).world.game == "invasion"
