import json
import tracemalloc
from dataclasses import replace
from types import SimpleNamespace

import pytest

from rexqt.core.grid import HexGrid
from rexqt.core.worldmap import Region, Site
from rexqt.files.foreign import export_losses, export_map, import_map, open_source
from rexqt.games import GAMES
from tests.files.foreign.scenes import (
    GIDS,
    JSON_TILESET,
    PACKERS,
    ROWS,
    TILES,
    complaint,
    furnished_world,
    layer,
    notes,
    packed,
    rows,
    save_picture,
    tmj,
    tmx,
)

HEXES = 'width="3" height="2" orientation="hexagonal" hexsidelength="8"'


@pytest.fixture
def path(tmp_path):
    (tmp_path / "用户 Štěpán").mkdir()
    return tmp_path / "用户 Štěpán" / "Île & co.TMX"


@pytest.fixture
def read(path):
    def read(text, game="rex"):
        path.write_text(text, "utf-8")
        return import_map(path, game).world

    return read


@pytest.fixture
def hex_game(monkeypatch):
    monkeypatch.setitem(GAMES, "hexes", SimpleNamespace(map_kit=replace(GAMES["rex"].map_kit, grid=HexGrid)))
    return "hexes"


def encoded(gids, compression):
    return f'<data encoding="base64" compression="{compression}">\n  {packed(gids, compression)}\n</data>'


def test_a_written_map_reads_back_unchanged(path):
    export_map(furnished_world(), path)
    assert import_map(path) == (furnished_world(), ())
    assert export_losses(furnished_world(), path) is None
    assert sorted(file.name for file in path.parent.iterdir()) == ["Île & co-tiles.png", "Île & co.TMX"]


def test_a_written_map_needs_no_picture_to_be_read(path):
    export_map(furnished_world(), path)
    path.with_name("Île & co-tiles.png").unlink()
    assert import_map(path) == (furnished_world(), ())


def test_a_hex_map_reads_back_unchanged(path, hex_game):
    world = furnished_world(hex_game, HexGrid(8, 6, wraps_y=True))
    export_map(world, path)
    assert import_map(path) == (world, ())


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_is_read_under_every_compression(read, compression):
    assert rows(read(tmx(layer(encoded(GIDS, compression))))) == ROWS
    assert rows(read(tmj(data=packed(GIDS, compression), encoding="base64", compression=compression))) == ROWS


def test_tiles_may_be_elements_or_a_list(read):
    assert (
        rows(read(tmx(layer("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>")))) == ROWS
    )
    assert rows(read(tmj())) == ROWS


def test_a_flipped_tile_is_the_same_terrain(read):
    assert rows(read(tmx(layer([gid | 1 << 28 + gid % 4 for gid in GIDS])))) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [tmx(layer(GIDS)), tmj()], ids=["xml", "json"])
def test_a_file_reads_the_same_however_an_editor_saved_it(path, text, encoding):
    path.write_text("\n" + text, encoding, newline="\r\n")
    assert rows(import_map(path).world) == ROWS


def test_upper_layers_cover_lower_ones_and_hidden_groups_are_left_out(read, path):
    upper = layer([3, 6, 0, 0, 0, 7])
    world = read(
        tmx(f'{layer(GIDS)}<group><group>{upper}</group></group><group visible="0">{layer([2] * 6)}</group>')
    )
    assert (rows(world), world.features, world.cities) == (["^.^", "sj."], {1: "road"}, [Site(5)])
    assert "Hidden layers" in notes(path)


def test_an_infinite_map_is_cut_to_its_tiles(read, path):
    chunks = [(-2, -2, "0,0,0,3"), (0, 0, "1,5,0,0")]
    data = "".join(f'<chunk x="{x}" y="{y}" width="2" height="2">{gids}</chunk>' for x, y, gids in chunks)
    city = '<objectgroup><object class="City" name="Ur" x="20" y="4"><point/></object></objectgroup>'
    world = read(
        tmx(layer(f'<data encoding="csv">{data}</data>') + city, more='width="9" height="9" infinite="1"')
    )
    assert (rows(world), world.cities) == (["^~~", "~.j"], [Site(5, "Ur")])
    assert "Empty tiles became water: 3" in notes(path)


def test_chunks_far_apart_are_refused_before_the_map_is_made(path):
    chunks = [{"x": x, "y": x, "width": 1, "height": 1, "data": [1]} for x in (0, 10**9)]
    path.write_text(json.dumps(json.loads(tmj(chunks=chunks)) | {"infinite": True}))
    assert "1000 tiles a side, not 1000000001x1000000001" in complaint(path)


@pytest.mark.parametrize(
    ("name", "text"), [("é.tsx", f"<tileset>{TILES}</tileset>"), ("e\u0301.TSJ", json.dumps(JSON_TILESET))]
)
def test_a_tileset_may_be_a_file_of_its_own(read, path, name, text):
    (path.parent.parent / name).write_text(text, "utf-16")
    assert rows(read(tmx(layer(GIDS), f'<tileset firstgid="1" source="..\\{name}"/>'))) == ROWS
    assert rows(read(tmj([{"firstgid": 1, "source": f"../{name}"}]))) == ROWS


def test_each_tile_is_found_in_its_own_tileset(read):
    second = {"firstgid": 3, "tiles": [{"id": number, "type": "water"} for number in range(3)]}
    assert rows(read(tmj([second, JSON_TILESET]))) == ["~.~", "~~."]


def test_terrain_is_guessed_from_properties_classes_and_terrain_and_wang_names(read, path):
    tileset = """<tileset firstgid="1" name="set">
        <terraintypes><terrain name="Grass"/><terrain name="Bog"/></terraintypes>
        <tile id="0" type="Forest"><properties><property name="Terrain" value="plains"/></properties></tile>
        <tile id="1"><properties><property name="isWater" type="bool" value="true"/></properties></tile>
        <tile id="2" class="SandHills"/><tile id="3" terrain="1,,0,1"/>
        <wangsets><wangset><wangcolor name="Sea"/><wangcolor name="Pine woods"/>
        <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/></wangset></wangsets></tileset>"""
    assert rows(read(tmx(layer(GIDS), tileset))) == ROWS
    assert "set 4 (Pine woods) as jungle" in notes(path)


def test_a_nameless_tile_goes_by_its_colour_and_decoration_is_seen_through(read, path):
    key, blue, green = (255, 0, 255), (0, 0, 255), (0, 200, 0)
    strip = [key, green, green, key, blue, blue, key, key, (128, 128, 128), key]
    save_picture(path.with_name("sheet.png"), [[key] * 10, strip, [key] * 10])
    tileset = """<tileset firstgid="1" tilewidth="2" tileheight="1" margin="1" spacing="1">
        <image source="sheet.png" trans="ff00ff"/></tileset>"""
    assert rows(read(tmx(layer([1, 2, 1, 2, 1, 2]) + layer([3] * 6), tileset))) == [".~.", "~.~"]


def test_a_missing_picture_is_named_and_the_tiles_can_still_be_chosen(read, path):
    world = read(tmx(layer([1, 1, 1, 1, 2, 2]), '<tileset firstgid="1"><image source="gone.png"/></tileset>'))
    assert rows(world) == ["...", "..."] and "gone.png: There is no such file" in notes(path)
    assert rows(open_source(path).build(["water", "swamp"]).world) == ["~~~", "~ss"]


def test_objects_that_no_map_may_hold_are_counted_and_left_out(read, path):
    objects = """<objectgroup offsetx="16"><object type="city" x="-8" y="8"/><object type="npc"/>
        <object type="city" x="8" y="8"/><object type="start" x="24" y="8"/><object type="city" x="900"/>
        <object type="region" x="0" y="-50" width="99" height="99"/></objectgroup>"""
    world = read(tmx(layer(GIDS) + objects))
    assert (world.cities, world.starts, world.regions) == ([], [Site(2)], [Region(1, 0, 2, 1)])
    assert "next to another were left out: 2" in notes(path) and "on the map were left out: 2" in notes(path)


def test_hexes_keep_their_columns_and_rows_in_a_game_of_squares(read, path):
    assert rows(read(tmx(layer(GIDS), more=HEXES))) == ROWS
    assert "It is hexagonal" in notes(path)


@pytest.mark.parametrize(
    ("stagger", "expected"),
    [("", ROWS), ('staggerindex="even"', ["~~~", *ROWS]), ('staggeraxis="x"', ["~s", ".j", "^."])],
)
def test_hexes_keep_their_neighbours_in_a_game_of_hexes(read, hex_game, stagger, expected):
    assert rows(read(tmx(layer(GIDS), more=f"{HEXES} {stagger}"), hex_game)) == expected


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_never_unpacked_beyond_its_size(path, compression):
    path.write_text(tmx(layer(encoded([1] * 1_000_000, compression))))
    tracemalloc.start()
    try:
        assert "does not hold the 3x2 tiles" in complaint(path)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


FAULTS = {
    "declares XML entities": '<!DOCTYPE map [<!ENTITY a "1">]><map width="&a;"/>',
    "not valid XML": tmx(layer(GIDS))[:-3],
    "not valid JSON": tmj()[:-3],
    "too deeply nested": tmx("<group>" * 200 + "</group>" * 200),
    "1000 tiles a side, not 5000x2": tmx(layer(GIDS), more='width="5000" height="2"'),
    "at width": tmx(layer(GIDS), more='width="wide" height="2"'),
    "million tiles in all": tmj(width=10**6, height=10**6),
    'layer "Ground" are cut off or damaged': tmx(layer([1, -1, 1, 1, 1, 1])),
    'unknown encoding: "base64 lzma"': tmj(data="AAAA", encoding="base64", compression="lzma"),
    "no tiles in any visible": tmx(layer([0] * 6)),
    "in none of its tilesets": tmx(layer(GIDS), ""),
    "gone.tsx: There is no such file": tmj([{"source": "gone.tsx"}]),
    "This is a folder": tmj([{"source": ".."}]),
    '"https://tiles.invalid/a.tsx" is not the path of a file': tmj(
        [{"source": "https://tiles.invalid/a.tsx"}]
    ),
    '"//tiles.invalid/a.tsx" is not the path of a file': tmj([{"source": r"\\tiles.invalid\a.tsx"}]),
    "not a map: it seems to be a Tiled tileset": f"<!-- <map> --><tileset>{TILES}</tileset>",
    "not a map: it seems to be some other XML": "<svg/>",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_names_the_file_and_the_cause(path, cause):
    path.write_text(FAULTS[cause])
    assert cause in complaint(path)


def test_a_bridge_is_left_out_with_a_note(read, path):
    assert read(tmx(layer(GIDS) + layer([6, 0, 6, 0, 0, 0]))).features == {2: "road"}
    assert "cannot lie on water, such as road, were left out: 1" in notes(path)


@pytest.mark.parametrize(
    ("body", "note"),
    [
        (layer([0, 0, 6, 0, 0, 0]).replace("<layer", '<layer offsetx="16"'), "off the map were left out: 1"),
        ('<objectgroup offsetx="48"><object type="city" x="24" y="8"/></objectgroup>', "were left out: 1"),
        ('<objectgroup offsetx="32"><object type="region" width="32" height="16"/></objectgroup>', "edge: 1"),
        ('<properties><property name="game" value="chess"/></properties>', 'rexqt lacks, "chess"'),
        ('<properties><property name="recipe" value="{seed"/></properties>', "recipe is damaged"),
    ],
)
def test_nothing_is_dropped_without_a_note(read, path, body, note):
    assert rows(read(tmx(layer(GIDS) + body))) == ROWS
    assert note in notes(path)
