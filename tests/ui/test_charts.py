import pytest
from PySide6.QtCore import QPoint

from rexqt.ui.charts import LineChart, Series, round_ticks


@pytest.fixture
def chart(qtbot):
    chart = LineChart("Turn", "Price", "No prices yet")
    qtbot.addWidget(chart)
    chart.resize(360, 200)
    chart.show()
    return chart


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([3, 147], [0, 50, 100, 150]),
        ([1, 2], [1, 2]),
        ([0], [0, 1]),
        ([7], [6, 7, 8]),
        ([-0.25, 0.3], [-0.4, -0.2, 0, 0.2, 0.4]),
    ],
)
def test_ticks_are_round_and_span_the_values(values, ticks):
    assert round_ticks(values, 5) == ticks


def test_the_pointer_reads_every_series_at_the_nearest_x(qtbot, chart):
    chart.set_series([Series("Grain", [(1, 4), (9, 6)]), Series("Oil", [(1, 2)]), Series("Ore", [(9, 3)])])
    unread = chart.grab().toImage()

    qtbot.mouseMove(chart, QPoint(340, 100))

    qtbot.waitUntil(lambda: chart.reading() == (9, {0: 6, 2: 3}))
    assert chart.grab().toImage() != unread


def test_the_placeholder_stays_until_there_is_a_point(chart):
    empty = chart.grab().toImage()

    chart.set_series([Series("Grain", [])])
    assert chart.grab().toImage() == empty

    chart.set_series([Series("Grain", [(1, 0)])])
    assert chart.grab().toImage() != empty
