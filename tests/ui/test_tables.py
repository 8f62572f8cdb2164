import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut

from rexqt.ui.tables import FilteredReport, Report, Row

ROWS = [
    Row(("unit", number), cells)
    for number, cells in enumerate(
        [("Zeal", 10), ("Army 100", 2), ("Élan", 100), ("army 10", -1), ("Army 2", 9)]
    )
]


@pytest.fixture
def report(qtbot):
    report = Report(["Name", "Hits"], "Your units will be listed here.")
    qtbot.addWidget(report)
    report.resize(300, 200)
    report.set_rows(ROWS)
    with qtbot.waitActive(report):
        report.show()
        report.activateWindow()
    return report


def column(report, number):
    return [row.cells[number] for row in report.rows]


def click(qtbot, report, row):
    point = report.visualRect(report.model().index(row, 0)).center()
    qtbot.mouseClick(report.viewport(), Qt.MouseButton.LeftButton, pos=point)


def test_names_sort_naturally(report):
    report.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)

    assert column(report, 0) == ["Army 2", "army 10", "Army 100", "Élan", "Zeal"]


def test_a_click_on_a_header_sorts_numbers_by_value(qtbot, report):
    header = report.horizontalHeader()

    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=header.rect().center())

    assert column(report, 1) == [-1, 2, 9, 10, 100]


def test_the_row_shown_is_the_row_chosen(qtbot, report):
    chosen = []
    report.chosen.connect(chosen.append)
    for key in ("Return", "Down"):
        QShortcut(key, report).activated.connect(lambda: chosen.append("the window's key"))
    report.horizontalHeader().setSortIndicator(1, Qt.SortOrder.DescendingOrder)

    click(qtbot, report, 0)
    qtbot.keyClick(report, Qt.Key.Key_Down)
    qtbot.keyClick(report, Qt.Key.Key_Return)

    assert chosen == [("unit", 2), ("unit", 0)]


def test_a_refresh_keeps_the_order_the_selection_and_the_scroll(report):
    report.set_rows(Row(number, ("Army", number)) for number in range(50))
    report.horizontalHeader().setSortIndicator(1, Qt.SortOrder.DescendingOrder)
    report.select_key(45)
    report.verticalScrollBar().setValue(20)

    report.set_rows(Row(number, ("Army", number)) for number in range(52))

    assert (report.rows[0].key, report.selected_keys(), report.verticalScrollBar().value()) == (51, [45], 20)


def test_a_filter_keeps_the_rows_that_match(report):
    report.set_filter("ARMY 1")

    assert column(report, 0) == ["Army 100", "army 10"]


def test_copied_names_are_never_formulas(qtbot, qapp, report):
    report.set_rows([Row(1, ("=1+1", -3)), Row(2, ("a\tb", 4))])

    qtbot.keyClick(report, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)

    assert qapp.clipboard().text() == "Name\tHits\n'=1+1\t-3\na b\t4"


def test_a_tooltip_is_never_markup(report):
    report.set_rows([Row(1, ("<b>x</b>", 1))])

    assert "&lt;b&gt;x" in report.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_only_an_empty_report_shows_its_placeholder(report):
    def shows_placeholder():
        report.placeholder = "Something"
        with_text = report.grab().toImage()
        report.placeholder = ""
        return report.grab().toImage() != with_text

    assert not shows_placeholder()
    report.set_rows([])
    assert shows_placeholder()


def test_typing_filters_a_report_and_enter_goes_to_the_first_match(qtbot):
    panel = FilteredReport(["Name"])
    qtbot.addWidget(panel)
    panel.table.set_rows([Row(name, [name]) for name in ("Ash", "Birch", "Beech")])

    qtbot.keyClicks(panel.filter, "ch")
    qtbot.keyClick(panel.filter, Qt.Key.Key_Return)

    assert [row.key for row in panel.table.rows] == ["Birch", "Beech"]
    assert panel.table.selected_keys() == ["Birch"]


def test_spare_width_can_go_to_the_names_and_not_to_the_figures(report):
    report.stretch_first()
    assert report.columnWidth(0) > 3 * report.columnWidth(1)
