import pytest
from PySide6.QtCore import QPointF

from rexqt.client import preferences, starts
from rexqt.games import GAMES
from tests.client.in_time.scenes import against_computer
from tests.client.tau_seti.admiral import solo
from tests.games.in_time import scenes as in_time
from tests.games.invasion import scenes as invasion
from tests.games.rex.scenes import skirmish


def test_a_hint_is_given_once_until_reset_and_can_be_switched_off(person):
    preferences.HINTS.set(True)
    scene = skirmish(".C0 . .S0")
    scene.survey()
    person.play(scene)
    hints = person.window.school.hints
    assert person.sees("has no fuel", within=hints) and person.sees("Fuel Depot", "is P", within=hints)
    person.push(hints.go_there)
    assert person.selected is person.at(0)
    person.end_turn()
    assert not (hints.isVisible() and "has no fuel" in hints.text.text())
    person.choose("reset_hints")
    assert person.sees("has no fuel", within=hints)
    person.push(hints.no_more)
    assert not hints.isVisible() and not preferences.HINTS.get()
    assert person.sees("Hints are off")


@pytest.mark.parametrize("game", ["invasion", "tau-seti"])
def test_the_map_stays_still_as_a_hint_comes_and_goes(person, game):
    person.client.play(starts.first_game(GAMES[game]).match)
    person.wait()
    hints, scene = person.window.school.hints, person.canvas
    places, heights = [], []
    for is_shown in (False, True, False):
        hints.setVisible(is_shown)
        person.wait()
        places.append(scene.mapTo(person.window, scene.camera.point_at(QPointF(5, 5))).y())
        heights.append(scene.height())
    assert heights[1] < heights[0] - 30 and max(places) - min(places) <= 1


def test_a_hint_does_not_cover_the_selected_unit(person):
    person.play(skirmish(".C0 .A0 . ."))
    person.click(1, 0)
    canvas, tile = person.canvas, person.at(1).tile
    canvas.camera.focus += QPointF(0, canvas.point_of(tile).y() - 30) / canvas.camera.zoom
    person.window.school.hints.show()
    person.wait()
    assert canvas.point_of(tile).y() == pytest.approx(30, abs=1)


def a_threatened_city():
    scene = invasion.Scene("@0 I1 I0", players=("human", "passive"))
    scene.state.sides[0].cities[0].is_new = False
    return scene


def a_ship_bound_off_the_map():
    scene = solo()
    scene.ship("scout", (5, 500), velocity=(-15, 0))
    return scene


def an_invaded_city():
    scene = against_computer(in_time.Scene("0 ."))
    scene.put(1, in_time.at(0))
    scene.put(0, in_time.at(1))
    return scene


@pytest.mark.parametrize(
    ("staged", "words"),
    [
        (a_threatened_city, ("is within reach of", "militia is weak", "The key for")),
        (a_ship_bound_off_the_map, ("Scout 1", "keeps its speed until it brakes", "The key for")),
        (an_invaded_city, ("An enemy is in", "It must stay there")),
    ],
)
def test_each_game_explains_the_most_pressing_need_first(person, staged, words):
    preferences.HINTS.set(True)
    person.play(staged())
    hints = person.window.school.hints
    assert hints.isVisible() and all(person.sees(word, within=hints) for word in words)
