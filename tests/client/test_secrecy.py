"""Two games that differ only in a secret look the same."""

import pytest
from PySide6.QtWidgets import QApplication

from rexqt.files.saves import write_save
from rexqt.games.rex.commands import Produce, Rename
from rexqt.staff.groups import SetGroup
from tests.client.dialogs import button, typing
from tests.client.reading import mentions, texts_in
from tests.games.rex.scenes import skirmish

PEOPLE = ("human",) * 3


def appearance(person):
    """The text and pixels of the window and of each floating dock."""
    person.canvas.finish_painting()
    QApplication.processEvents()
    windows = [person.window, *(dock for dock in person.window.docks if dock.isFloating())]
    return sorted(texts_in(person.window)), [window.grab().toImage() for window in windows]


def test_what_lies_under_the_fog_shows_in_no_hint_route_log_minimap_or_camera(person):
    def explore(picture):
        person.play(skirmish(picture, fog=True, players=("human", "passive")))
        person.end_turn()
        previews = [(person.hover(column), person.canvas.mark_layer.route) for column in range(2, 13)]
        person.right_click(9)
        minimap = person.window.docks["minimap"].grab().toImage()
        return previews, sorted(texts_in(person.window)), minimap, person.canvas.camera.shown

    assert explore(".C0 .T0 . . . . . . . . . . .C1") == explore(".C0 .T0 . . . . ^ ~ .o .T1 .C1 .An ~")


def empires(home=".C0 .L0 .", name="Secret"):
    scene = skirmish(f"{home} . . . . .C1 . . . . . .C2", players=PEOPLE, fog=True)
    city = scene.view.side.cities[scene.side.headquarters]
    scene.add(city, "army", name=name)
    for piece in (*scene.side.cities.values(), *scene.side.units.values()):
        scene.do(Rename(piece.id, name))
    scene.side.credits = len(name)
    scene.do(Produce(city.id, "army"))
    return scene


def look_at_everything(person):
    person.window.docks["forces"].setFloating(True)
    person.press("B", "H", "N", "M", "Right")
    assert person.sees("Secret")


@pytest.mark.parametrize("leaving", ["ends the turn", "resigns"])
def test_the_cover_screen_shows_nothing_of_the_last_player(person, leaving):
    def handover(scene):
        person.play(scene)
        person.press("Return")
        if person.card:
            person.press("Return")
        look_at_everything(person)
        if leaving == "resigns":
            person.choose("resign", [button("Resign")])
        else:
            person.end_turn()
        assert mentions(person.card, "Seat 1") and not person.sees("Secret")
        covered = appearance(person)
        person.press("Return")
        assert person.view.side.seat == 1 and not person.sees("Secret")
        return covered

    handover(empires())  # The docks' layout is remembered from here on.
    one, other = handover(empires()), handover(empires(". .S0 .C0", "Secret and longer"))
    assert one[0] == other[0]
    assert one[1] == other[1]


def test_a_loaded_game_stays_covered_whatever_is_pressed(person, tmp_path):
    write_save(empires().match, tmp_path / "three.rexsave")
    person.push(person.launch().open, [typing(tmp_path / "three.rexsave")])
    before = person.match.state_hash()
    person.press("N", "B", "C", "H", "K", "P", "E", "Ctrl+Z", "Ctrl+5", "Ctrl+4", "Esc", "Right", "Return")
    assert mentions(person.card, "Seat 0") and not person.sees("Secret")
    assert not person.canvas.counters and person.match.state_hash() == before


def test_the_next_player_does_not_inherit_the_last_ones_camera(person):
    def first_look(column):
        scene = skirmish(".C0 " + ". " * 60 + ".C1", players=PEOPLE[:2], fog=True)
        person.play(scene)
        person.press("Return", "Return")
        person.canvas.centre_on(scene.tile(column))
        person.end_turn()
        person.press("Return")
        return person.canvas.camera.shown.center()

    assert first_look(5) == first_look(59)


def test_no_button_of_the_last_players_group_is_left_live_under_the_cover(person):
    scene = empires()
    scene.do(SetGroup(1, "Secret", tuple(scene.side.units)))
    person.play(scene)
    person.press("Return", "Ctrl+U", "Alt+1")
    card = person.front.high_command.card
    assert card.dissolve.isEnabled()
    person.end_turn()
    assert not (card.dissolve.isEnabled() or card.rename.isEnabled() or person.sees("Secret"))
