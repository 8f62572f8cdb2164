from multiprocessing import active_children

import pytest

from tests.client.dialogs import push


@pytest.fixture
def trials(designer):
    designer.press("F9")
    designer.window.lab.tabs.setCurrentIndex(1)
    return designer.window.lab.trials


def test_the_matrix_follows_a_figure(designer, qtbot):
    designer.press("F9")
    designer.enter("Army", "Hits", "9")
    table = designer.window.lab.duels.table
    qtbot.waitUntil(lambda: bool(table.item(0, 2)) and "▲" in table.item(0, 2).text(), timeout=30_000)
    assert "Army beats Laser Tank" in table.item(0, 2).toolTip()


def test_computer_games_show_what_a_change_does_to_building(designer, trials, qtbot):
    designer.enter("Army", "Level", "5")
    trials.games.setValue(1)
    trials.turns.setValue(15)
    push(trials.button)
    qtbot.waitUntil(trials.progress.isHidden, timeout=120_000)
    rows = {row.cells[0]: row.cells[1:3] for row in trials.results.rows}
    assert rows["Not won by anyone"] == [1, 1]
    assert rows["Army built"][0] > rows["Army built"][1]


def test_cancelling_leaves_no_process(trials, qtbot):
    trials.games.setValue(100)
    push(trials.button)
    assert active_children()
    push(trials.button)
    qtbot.waitUntil(lambda: not active_children(), timeout=60_000)
    assert trials.status.text().startswith("Cancelled")
