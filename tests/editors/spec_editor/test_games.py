"""The one editor, on the tables of the other games."""

import pytest

from editors.spec_editor.filing import defaults_of
from rexqt.client import programs
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from tests.client.dialogs import ESCAPE, strike, typing
from tests.editors.spec_editor.designer import Designer

OTHERS = ["invasion", "tau-seti", "in-time"]


@pytest.fixture
def opening(qtbot):
    designers = []

    def open_rules(game):
        designers.append(Designer(defaults_of(GAMES[game])))
        return designers[-1]

    yield open_rules
    for designer in designers:
        designer.go_home()


def test_another_game_is_chosen_unless_that_would_lose_work(designer):
    games = designer.book.games
    designer.enter("Army", "Hits", "9")
    games.setFocus()
    designer.press("Down", ESCAPE)
    assert (games.currentData(), designer.rules.objects["army"].hits) == ("rex", 9)
    designer.press("Ctrl+Z")
    games.setFocus()
    designer.press("Down")
    assert designer.rules == load_rules(GAMES[games.currentData()]) != load_rules(GAMES["rex"])


def test_a_movement_cost_is_set_and_cleared_in_every_form(opening, tmp_path):
    designer = opening("invasion")
    designer.turn_to("Movement costs")
    designer.enter("Armor", "Swamp", "200")
    designer.click("Armor", "Jungle")
    designer.press("Del")
    entry = designer.rules.units["armor"].entry
    assert (entry["swamp"], "jungle" in entry) == (200, False)
    for name in ("mod.toml", "mod.csv"):
        write_rules(GAMES["invasion"], designer.rules, tmp_path / name)
        assert load_rules(GAMES["invasion"], tmp_path / name) == designer.rules
    write_rules(GAMES["invasion"], designer.rules, tmp_path / "mod.txt")
    assert "* Movement costs" in (tmp_path / "mod.txt").read_text("utf-8")


def test_a_clone_is_carried_as_its_original_is(opening):
    designer = opening("invasion")
    designer.click("Armor", "Cost")
    designer.press("Ctrl+D", typing("Heavy armor"))
    assert designer.rules.units["transport"].carries == {"infantry": 1, "armor": 2, "heavy_armor": 2}


def test_a_ship_s_name_is_added_and_removed(opening):
    designer = opening("invasion")
    old = designer.rules.units["carrier"].names
    designer.turn_to("Names")
    designer.enter("Carrier", "+", "=Ark")
    designer.click("Carrier", "1")
    designer.press("Del")
    assert designer.rules.units["carrier"].names == (*old[1:], "=Ark")


def test_a_class_s_price_follows_its_modules_and_a_removed_module_leaves_every_class(opening):
    designer = opening("tau-seti")
    price = int(designer.index("Scout", "Price").data())
    designer.enter("Scout", "Armour", "2")
    assert int(designer.index("Scout", "Price").data()) == price + 2 * designer.rules.modules["arm"].cost
    designer.turn_to("Specifications")
    designer.click("Armour", "Mass")
    designer.press("Ctrl+Del")
    assert not any("arm" in starter.modules for starter in designer.rules.classes.values())


def test_pieces_are_listed_and_matched_an_era_at_a_time(opening, qtbot):
    designer = opening("in-time")
    strike(designer.book.families, "End")
    assert designer.grid.cells.rows[0].title == "Strider"
    designer.window.lab.show()
    duels = designer.window.lab.duels
    strike(duels.family, "Down")
    qtbot.waitUntil(lambda: duels.table.item(0, 1) is not None)
    assert (duels.table.rowCount(), duels.table.verticalHeaderItem(0).text()) == (5, "Grenadiers (5)")


def test_a_force_is_added_filled_and_removed(opening):
    designer = opening("in-time")
    designer.turn_to("Forces")
    designer.enter("+", "Pieces", "levy levy archers")
    assert designer.rules.forces["1"].pieces == ("levy", "levy", "archers")
    designer.click("1", "Row")
    designer.press("Del")
    assert designer.rules.forces == {}


@pytest.mark.parametrize("game", OTHERS)
def test_play_starts_a_game_under_the_rules(opening, monkeypatch, game):
    started = []
    monkeypatch.setattr(programs, "start_program", lambda program, path: started.append(path))
    designer = opening(game)
    designer.grid.setFocus()
    designer.paste(designer.grid.cells.rows[0].title, designer.grid.cells.sheet.columns[0].title, "3")
    designer.press("F5")
    assert read_save(*started).rules == designer.rules != load_rules(GAMES[game])
