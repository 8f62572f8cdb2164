"""What the windows of the three games besides Rex must not show, with every dock open."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from rexqt.client.kit import overlays
from rexqt.games.invasion.commands import Rename
from rexqt.games.tau_seti.commands import BuildShip, DefineClass
from rexqt.ui.docks import Docks
from tests.client.dialogs import ESCAPE
from tests.client.reading import mentions, shown_in, texts_in
from tests.games.in_time import scenes as in_time
from tests.games.invasion import scenes as invasion
from tests.games.tau_seti import scenes as tau_seti
from tests.games.trials import TRIALS

NAME = "<b>x</b>a&b"


def islands():
    scene = invasion.Scene("@0I0 T0 D1 ~ . . I1 @1\n. F0 ~ S1 . @n A1 .")
    scene.state.sides[0].cities[0].name = NAME
    scene.do(*(Rename(unit.id, NAME) for unit in scene.units()))
    return scene


def fleets():
    scene = tau_seti.Scene()
    scene.ship("frigate", (890, 900), tau_seti.RED)
    scene.ship("raider", (400, 400), tau_seti.RED)
    scene.army(1, tau_seti.RED)
    scene.ship("frigate", (900, 900))
    scene.do(DefineClass(NAME, {"rct": 1, "eng": 1, "lrm": 1}), BuildShip(len(scene.side().classes) + 1))
    return scene


def armies():
    scene = in_time.Scene("0", {"pieces.catapult.name": NAME})
    scene.put(0, in_time.at(1), pieces=["catapult"])
    scene.put(0, in_time.at(1), "recon")
    scene.put(1, in_time.at(4), "camouflage", ["archers"], false_roster=["levy"])
    scene.put(1, in_time.at(9, 6))
    return scene


every_scene = pytest.mark.parametrize("make", [islands, fleets, armies])


def sit_down(person):
    while person.card:
        person.press("Return")


def every_text(person):
    """With each dock brought to the front in turn, and with what a screen reader is told."""
    window, texts = person.window, []
    window.setUpdatesEnabled(False)
    for dock in window.docks:
        window.docks.reveal(dock.objectName())
        texts += texts_in(dock)
    person.wait()
    described = ((part.accessibleName(), part.accessibleDescription()) for part in shown_in(window))
    return {*texts, *texts_in(window), *(text for pair in described for text in pair)}


def look_about(person):
    person.canvas.setFocus()
    person.press("N", "K", "Right")
    person.window.toasts.clear()  # They fade by the clock.


@every_scene
def test_games_that_differ_only_in_secrets_look_the_same(person, make, monkeypatch, qapp):
    qapp.setProperty("is_still", True)
    monkeypatch.setattr(Docks, "remember", lambda _: None)
    overlays.PLANS.set(True)
    overlays.ENEMY_REACH.set(True)

    def appearance(scene):
        person.play(scene)
        sit_down(person)
        person.press("Ctrl+F", answers=[ESCAPE])
        look_about(person)
        getattr(person.canvas, "finish_painting", list)()
        pictures = [part.grab().toImage() for part in (person.canvas, person.window.theatre.minimaps)]
        return person.dialogs.texts, every_text(person), pictures

    plain, disguised = make(), make()
    TRIALS[plain.match.game.name].disguise(disguised.match, 0, Random(1))
    assert plain.match.state_hash() != disguised.match.state_hash()
    for one, other in zip(appearance(plain), appearance(disguised), strict=True):
        assert one == other


@every_scene
def test_a_name_stays_text_and_leaves_the_screen_with_its_owner(person, make):
    person.play(make())
    window = person.window
    window.docks["log"].setFloating(True)
    before = every_text(person)
    sit_down(person)
    look_about(person)
    assert mentions(every_text(person), NAME)
    labels = [label for label in window.findChildren(QLabel) if NAME in label.text()]
    assert labels and all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    assert not mentions([part.toolTip() for part in window.findChildren(QWidget)], "<b>x")
    assert not mentions([each.text() for each in window.findChildren(QAbstractButton)], "a&b")

    person.end_turn()
    assert every_text(person) - before <= {*person.card, "\n".join(person.card), window.windowTitle()}
    sit_down(person)
    assert person.view.side.seat == 1 and not mentions(every_text(person), NAME)
