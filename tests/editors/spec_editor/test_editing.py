import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from rexqt.files.rules import load_rules
from tests.client.dialogs import ESCAPE, button, click_row, type_over, typing
from tests.files.matches import REX

DEFAULTS = load_rules(REX)


def test_a_typed_figure_is_marked_and_can_be_reverted(designer):
    designer.click("Army", "Hits")
    designer.press("9")
    designer.press("Return")
    designer.press("Up")
    assert designer.rules.objects["army"].hits == 9
    assert designer.book.help.text().endswith("Default: 4")
    designer.press("Ctrl+R")
    assert designer.rules == DEFAULTS


def test_an_edit_that_returns_to_the_old_value_leaves_nothing_to_undo(designer):
    designer.enter("Army", "Hits", "9")
    designer.enter("Army", "Hits", "4")
    designer.turn_to("Carries")
    designer.click("Terra-Porter", "Army")
    designer.press("Space")
    assert (designer.window.document.history.count(), designer.window.document.is_modified) == (0, False)


def test_a_bad_value_is_named_as_it_is_typed_and_the_cell_stays_open(designer):
    designer.enter("Army", "Hits", "0")
    assert designer.book.help.text() == "Army, Hits must be a whole number from 1 to 100000, not 0."
    assert designer.grid.entry.field
    designer.press("Esc")
    assert designer.rules == DEFAULTS


def test_a_figure_that_must_be_zero_is_named_and_leads_to_its_cell(designer):
    designer.begin("Fuel Depot", "Speed", "2")
    assert designer.book.help.text().startswith("Fuel Depot, Speed must be 0")
    designer.press("Return")
    designer.turn_to("Parameters")
    click_row(designer.book.problems, 0)
    assert designer.grid.currentIndex() == designer.index("Fuel Depot", "Speed")


def test_the_total_of_100_may_be_broken_on_the_way_to_another(designer):
    designer.turn_to("Parameters")
    designer.enter("World: deposit chances 1", "Value", "15")
    assert designer.problems == ["World, Deposit chances must total 100."]
    designer.enter("World: deposit chances 2", "Value", "20")
    assert (designer.problems, designer.rules.world.deposit_chances) == ([], (15, 20, 35, 20, 10))


def test_rules_that_cannot_be_played_get_a_warning(designer):
    designer.turn_to("Abilities")
    designer.click("Hover-Scout", "Surveys")
    assert "Nothing at the first level surveys" in designer.problems[0]


def test_a_figure_in_force_is_shown_until_it_is_set_outright(designer):
    designer.turn_to("Being hit")
    assert designer.index("Army", "Jungle").data() == "35"
    designer.enter("Army", "Jungle", "20")
    assert designer.rules.objects["army"].on["jungle"].being_hit == 20
    designer.click("Army", "Jungle")
    designer.press("Del")
    assert designer.rules == DEFAULTS


def test_a_choice_is_made_from_a_list(designer):
    designer.turn_to("Names and kinds")
    designer.click("Army", "Tech")
    for key in ("Return", "Down", "Return"):
        designer.press(key)
    assert designer.rules.objects["army"].tech == "aero"


def test_a_block_is_pasted_as_one_step_and_copied_back(designer):
    designer.paste("Army", "Hits", "5\t3,0\r\n6\t7\r\n")
    designer.click("Photon Cannon", "Shots", Qt.KeyboardModifier.ShiftModifier)
    designer.press("Ctrl+C")
    assert QApplication.clipboard().text() == "5\t3\n6\t7\n"
    designer.press("Ctrl+Z")
    assert designer.rules == DEFAULTS


@pytest.mark.parametrize(("text", "cause"), [("5\n0", "Photon Cannon, Hits"), ("5\n" * 40, "does not fit")])
def test_a_block_with_a_fault_changes_nothing(designer, text, cause):
    designer.paste("Army", "Hits", text)
    assert (designer.rules, cause in designer.window.toasts.texts()[0]) == (DEFAULTS, True)


def test_copying_each_sheet_onto_itself_changes_nothing(designer):
    for _ in designer.window.document.sheets:
        for key in ("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+PgDown"):
            designer.press(key)
    assert (designer.rules, designer.window.toasts.texts()) == (DEFAULTS, [])


def test_a_list_grows_shrinks_and_reverts(designer):
    designer.turn_to("Taunts in defence")
    designer.paste("+", "Taunts in defence", "用户 Štěpán\n'=1+1\n")
    designer.click("1", "Taunts in defence")
    designer.press("Del")
    assert designer.rules.neutral.losing_lines == (*DEFAULTS.neutral.losing_lines[1:], "用户 Štěpán", "=1+1")
    designer.press("Ctrl+A")
    designer.press("Ctrl+R")
    assert designer.rules == DEFAULTS


def test_a_clone_has_the_originals_abilities_and_carriers(designer):
    def name_it(dialog):
        type_over(dialog.name, "Marines")
        click_row(dialog.pictures, 0)
        button("Clone")(dialog)

    designer.click("Army", "Hits")
    designer.press("Ctrl+D", name_it)
    objects = designer.rules.objects
    assert objects["marines"] == structs.replace(objects["army"], name="Marines", picture="aero_fighter")
    carriers = [[kind for kind in objects if cargo in objects[kind].carries] for cargo in ("army", "marines")]
    assert carriers[0] == carriers[1] != []
    assert designer.book.current_type == ("objects", "marines")


def test_a_cancelled_dialog_leaves_undo_as_it_was(designer):
    designer.enter("Army", "Hits", "9")
    designer.press("Ctrl+D", ESCAPE)
    designer.press("Ctrl+Z")
    assert designer.rules == DEFAULTS


def test_a_name_is_never_markup(designer):
    designer.click("Army", "Hits")
    designer.press("Ctrl+F2", typing("<b>a&b</b>"))
    designer.press("F9")
    QApplication.processEvents()
    assert "&lt;b&gt;a&amp;b" in designer.window.lab.duels.table.horizontalHeaderItem(0).toolTip()
    designer.press("Ctrl+Del")
    (toast,) = (label for label in designer.window.findChildren(QLabel) if "<b>a&b</b>" in label.text())
    assert toast.textFormat() == Qt.TextFormat.PlainText


def test_a_sorted_sheet_is_in_natural_order_and_edits_the_row_shown(designer):
    designer.turn_to("Names and kinds")
    designer.paste("Army", "Name", "Aa 100\nÁa 10\nAa 2\n")
    header = designer.grid.horizontalHeader()
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 10))
    assert [row.title for row in designer.grid.cells.rows[:3]] == ["Aa 2", "Áa 10", "Aa 100"]
    designer.enter("Aa 2", "Name", "Zed")
    assert (designer.rules.objects["laser_tank"].name, designer.grid.cells.rows[0].title) == ("Zed", "Zed")


def test_undo_selects_its_own_cell_and_no_other(designer):
    designer.enter("Army", "Hits", "9")
    designer.click("Aero-Fighter", "Shots")
    designer.press("Ctrl+Z")
    assert designer.grid.selectedIndexes() == [designer.index("Army", "Hits")]


def test_a_click_on_a_sheet_gives_the_keys_to_its_table(designer):
    designer.turn_to("Movement cost")
    assert designer.window.focusWidget() is designer.grid
    assert designer.book.help.text().startswith("City, By surface, Land, Movement cost: ")


def test_a_column_widens_for_a_long_figure(designer):
    column = designer.index("Army", "Hits").column()
    before = designer.grid.columnWidth(column)
    designer.enter("Army", "Hits", "99999")
    assert designer.grid.columnWidth(column) > before


def test_the_figures_of_combat_come_before_those_that_few_types_have(designer):
    titles = [column.title for column in designer.grid.cells.sheet.columns]
    assert titles.index("Attack range") < titles.index("Cost credits") < titles.index("Capacity")


def test_news_leaves_the_titles_of_the_columns_clear(designer):
    designer.paste("Army", "Hits", "0")
    header = designer.grid.horizontalHeader().geometry()
    (toast,) = designer.grid.findChildren(QLabel)
    assert toast.geometry().top() > header.bottom()


def test_help_lists_the_keys(designer):
    designer.press("Shift+F1", ESCAPE)
    assert any("Next sheet" in text for text in designer.dialogs.texts)
