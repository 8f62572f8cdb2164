from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from rexqt.games.rex.ground import Feature
from tests.client.dialogs import ENTER, strike, typing
from tests.client.reading import mentions, texts_in
from tests.client.rex.reports.pages import open_page
from tests.games.rex.scenes import skirmish


def test_each_view_marks_what_is_known_and_nothing_else(person):
    row = ".C0 .g .# .=T0 .c .V0 .A1 . . . . . . . . .o .= .C1"
    scene = skirmish(row, players=("human", "passive"), fog=True)
    scene.side.features[1] = Feature.GRAIN
    scene.side.features[7] = scene.state.features[7] = scene.state.features[8] = Feature.MINE
    scene.next_turn()
    person.play(scene)
    page, views = open_page(person, "world"), []
    for _ in range(page.choice.count()):
        views.append({key.label: set(key.tiles) for key in page.atlas.keys if key.tiles})
        strike(page.choice, "Down")
    objects, resources, works, collected, _, scan, attack = views
    assert objects == {"Seat 0": {0, 3, 5}, "Seat 1": {6}} and resources == {"Grain": {1}}
    assert works == {
        "Seat 0 cities": {0},
        "Headquarters": {0},
        "Settlement": {5},
        "Rail": {2},
        "Road": {3},
        "Canal": {4},
        "Mine": {7},
    }
    assert collected == {"Collected": {1}, "Your bases": {0, 5}}
    assert 6 in scan["Scan range"] - attack["Attack range"] and attack["Your objects"] == {0, 3, 5}


def test_a_click_on_the_world_centres_the_map_there(person):
    person.play(skirmish(".C0" + " ." * 79))
    atlas = open_page(person, "world").atlas
    QTest.mouseClick(atlas, Qt.MouseButton.LeftButton, pos=atlas.point_of(50).toPoint())
    assert abs(person.canvas.camera.shown.center().x() - 50.5) < 1


def test_a_view_is_exported_under_a_name_of_player_turn_and_view(person, tmp_path):
    def accept_the_name(dialog):
        typing(tmp_path / dialog.findChild(QLineEdit, "fileNameEdit").text())(dialog)

    scene = skirmish(".C0 . .")
    scene.state.public.turn = 107
    person.play(scene)
    page = open_page(person, "world")
    strike(page.choice, "Down")
    person.push(page.export, [accept_the_name])
    assert QImage(tmp_path / "P1T07RES.png").size() == page.atlas.image(24).size()
    assert person.was_told("Exported as P1T07RES.png")


def test_an_export_that_fails_says_why(person, tmp_path):
    complaints = []

    def read_it(dialog):
        complaints.extend(texts_in(dialog))
        ENTER(dialog)

    person.play(skirmish(".C0 . ."))
    person.push(open_page(person, "world").export, [typing(tmp_path / "gone" / "view.png"), read_it])
    assert mentions(complaints, "view.png", "folder does not exist")
