from pathlib import Path

import pytest

from rexqt.files.rules import load_rules
from tests.files.matches import REX


@pytest.mark.parametrize("name", ["all.toml", "all.CSV"])
def test_an_export_holds_the_changes_and_passes_the_check(rexqt, name):
    Path("mod.toml").write_text("[objects.army]\nhits = 9")
    assert rexqt("rules export rex --rules mod.toml -o", name).code == 0
    assert load_rules(REX, Path(name)) == load_rules(REX, Path("mod.toml"))
    assert "Battle Cruiser" in Path(name).read_text("utf-8")
    assert rexqt("rules check", name) == (0, f"{name}: valid rules for Imperium Rex.\n", "")


def test_an_unknown_extension_leaves_no_file(rexqt):
    run = rexqt("rules export rex -o all.xlsx")
    assert (run.code, run.err) == (1, "rexqt: all.xlsx: Its name must end in .toml, .csv or .txt.\n")
    assert list(Path().iterdir()) == []


def test_a_fault_is_one_line(rexqt):
    Path("mod.toml").write_text("[objects.fuel_depot]\nspeed = 2")
    run = rexqt("rules check mod.toml")
    assert run.code == 1
    assert run.err == "rexqt: mod.toml: objects.fuel_depot.speed must be 0 for a type that supplies fuel.\n"


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ("hover_scout.level = 2", "first level surveys"),
        ("fuel_depot.tech = false", "first level supplies fuel"),
        ("guard.being_hit = 0", "Guards cannot be hit"),
    ],
)
def test_rules_that_cannot_be_played_pass_with_a_warning(rexqt, change, warning):
    Path("mod.toml").write_text(f"objects.{change}")
    run = rexqt("rules check mod.toml")
    assert (run.code, warning in run.err, run.err.count("\n")) == (0, True, 1)
