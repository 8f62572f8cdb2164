import pytest

from rexqt.core.worldmap import Recipe
from rexqt.files.maps import read_map


def test_the_options_become_the_maps_recipe(rexqt, tmp_path):
    run = rexqt(
        "map generate -o a.rexmap --size 50x30 --seed 4 --preset pangaea --land 55 --seats 3 --cities 20"
    )
    assert (run.code, run.err) == (0, "")
    assert read_map(tmp_path / "a.rexmap").recipe == Recipe(4, 50, 30, "pangaea", 55, seats=3, cities=20)
    assert rexqt("info a.rexmap --json").json["cities"] == 20


@pytest.mark.parametrize("options", ["--land 100", "--size 20x15 --cities 500", "--preset moon", "--game go"])
def test_an_impossible_setting_is_one_line_and_no_file(rexqt, tmp_path, options):
    run = rexqt(f"map generate -o a.rexmap {options}")
    assert (run.code, run.err.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])


def test_a_preset_reaches_a_new_game(rexqt):
    for preset in ("continents", "mirrored"):
        rexqt(f"new rex --seed 1 --preset {preset} -o {preset}")
    assert (
        rexqt("info continents --json").json["state_hash"] != rexqt("info mirrored --json").json["state_hash"]
    )


@pytest.mark.parametrize(
    ("name", "head", "is_lossy"),
    [("g.tmx", b"<", False), ("g.png", b"\x89PNG", True), ("g.map", b"\1", True)],
)
def test_the_extension_chooses_the_format(rexqt, tmp_path, name, head, is_lossy):
    run = rexqt(f"map generate --seed 1 --size 150x100 --preset pangaea -o {name}")
    assert (tmp_path / name).read_bytes().startswith(head)
    assert ("holds only terrain" in run.err) == is_lossy


@pytest.mark.parametrize(("name", "cause"), [("g.doc", "names no format"), ("g.map", "always 150x100")])
def test_a_file_that_cannot_hold_the_map_is_not_written(rexqt, tmp_path, name, cause):
    run = rexqt(f"map generate --seed 1 -o {name}")
    assert (run.code, list(tmp_path.iterdir())) == (1, []) and cause in run.err


def test_a_hex_map_is_generated_converted_and_described(rexqt):
    assert rexqt("map generate --game invasion --seed 1 --size 30x22 --seats 3 -o a.rexmap").err == ""
    rexqt("map convert a.rexmap a.png")
    assert rexqt("map convert a.png b.tmx --game invasion").code == 0
    first, last = (rexqt(f"info {name} --json").json for name in ("a.rexmap", "b.tmx"))
    assert (first["grid"], first["cities"], last) == ("hex", 18, first | {"cities": 0})


def test_each_game_has_its_own_earth(rexqt):
    for option, grid in (("", "square"), ("--game invasion", "hex")):
        rexqt(f"map convert earth e.rexmap {option}")
        assert rexqt("info e.rexmap --json").json["grid"] == grid
