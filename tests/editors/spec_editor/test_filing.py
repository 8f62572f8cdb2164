import pytest

from rexqt.client import programs
from rexqt.files.rule_sets import load_set, rule_sets, store_set
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from tests.client.dialogs import ENTER, ESCAPE, button, typing
from tests.client.reading import mentions
from tests.files.matches import REX


def test_saving_takes_in_the_open_cell(designer):
    designer.begin("Army", "Hits", "9")
    designer.press("Ctrl+S", typing("../用户"))
    assert load_set(REX, "../用户").objects["army"].hits == 9
    assert designer.window.windowTitle() == "../用户 – Rules of Imperium Rex"


def test_an_open_cell_with_a_bad_value_is_not_saved(designer):
    designer.begin("Army", "Hits", "0")
    designer.press("Ctrl+S", ENTER)
    assert (mentions(designer.dialogs.texts, "Army, Hits"), rule_sets(REX)) == (True, {})


def test_a_unit_that_carries_itself_is_not_saved(designer):
    designer.turn_to("Carries")
    designer.click("Terra-Porter", "Terra-Porter")
    designer.press("Ctrl+S", ENTER)
    assert (mentions(designer.dialogs.texts, "Terra-Porter, Carries"), rule_sets(REX)) == (True, {})


def test_a_file_is_saved_with_its_comments(designer, tmp_path):
    (folder := tmp_path / "用户 Štěpán").mkdir()
    (path := folder / "mod.toml").write_text("[objects.army]\nhits = 5 # Tougher\n")
    designer.press("Ctrl+O", typing(path))
    designer.enter("Army", "Hits", "6")
    designer.press("Ctrl+S")
    assert path.read_text() == "[objects.army]\nhits = 6 # Tougher\n"


def test_save_as_writes_a_spreadsheet_but_an_export_saves_nothing(designer, tmp_path):
    designer.enter("Army", "Hits", "6")
    designer.press("Ctrl+E", typing(tmp_path / "mod.txt"))
    assert ((tmp_path / "mod.txt").exists(), designer.window.document.is_modified) == (True, True)
    designer.press("Ctrl+Shift+S", typing(tmp_path / "mod.csv"))
    assert (load_rules(REX, tmp_path / "mod.csv"), designer.window.document.is_modified) == (
        designer.rules,
        False,
    )


def test_a_file_that_will_not_open_costs_no_work(designer, tmp_path):
    (path := tmp_path / "bad.toml").write_text("[objects.army]\nhits = 0")
    designer.enter("Army", "Hits", "6")
    designer.press("Ctrl+O", typing(path), ENTER)
    assert (mentions(designer.dialogs.texts, "bad.toml"), designer.rules.objects["army"].hits) == (True, 6)


def test_a_set_is_replaced_only_when_asked_and_can_be_opened(designer):
    store_set(REX, "Tough", load_rules(REX, None, ["cities.tax=9"]))
    designer.press("Ctrl+S", typing("tough"), ESCAPE)
    designer.press("Ctrl+Shift+O", ENTER)
    assert designer.rules.cities.tax == 9


@pytest.mark.parametrize(
    "edit",
    [
        lambda designer: designer.begin("Army", "Hits", "9"),
        lambda designer: designer.paste("Army", "Hits", "9"),
        lambda designer: designer.press("Del"),
        lambda designer: designer.press("Ctrl+D", ENTER),
        lambda designer: designer.press("Ctrl+F2", typing("Foot")),
        lambda designer: designer.press("Ctrl+Del"),
    ],
    ids=["type", "paste", "clear", "clone", "rename", "remove"],
)
def test_every_edit_prompts_on_close_and_can_be_undone(designer, edit):
    designer.click("Army", "Shots")
    edit(designer)
    designer.press("Ctrl+Q", button("Cancel"))
    assert designer.window.isVisible()
    designer.press("Ctrl+Z")
    designer.press("Ctrl+Q")
    assert (designer.window.isVisible(), designer.rules) == (False, load_rules(REX))


def test_play_starts_the_client_under_the_unsaved_rules(designer, monkeypatch):
    started = {}
    monkeypatch.setattr(programs, "start_program", started.setdefault)
    designer.begin("Army", "Hits", "9")
    designer.press("F5")
    assert read_save(started["rexqt"]).rules.objects["army"].hits == 9


def test_a_spreadsheet_is_rewritten_only_with_leave_which_is_asked_once(designer, tmp_path):
    (path := tmp_path / "mod.csv").write_text(theirs := "My mod\nkey,hits,notes\nobjects.army,5,tougher\n")
    designer.press("Ctrl+O", typing(path))
    designer.enter("Army", "Hits", "6")
    designer.press("Ctrl+S", ESCAPE)
    assert mentions(designer.dialogs.texts, "mod.csv", "notes") and path.read_text() == theirs
    designer.press("Ctrl+S", button("Rewrite"))
    designer.enter("Army", "Hits", "7")
    designer.press("Ctrl+S")
    assert load_rules(REX, path).objects["army"].hits == 7
