"""The view of space, and the scenes that it plays, with no window round it."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from rexqt.client.tau_seti import news
from rexqt.client.tau_seti.playback import Playback
from rexqt.client.tau_seti.space.hulls import hull_image
from rexqt.client.tau_seti.space.lattice import address_of
from rexqt.client.tau_seti.space.plot import Outfit, Plot, Vessel
from rexqt.client.tau_seti.space.view import SpaceView
from rexqt.games.tau_seti.commands import Board, Fire
from tests.games.tau_seti.scenes import RED, Scene


@pytest.fixture
def space(qtbot):
    space = SpaceView()
    qtbot.addWidget(space)
    space.resize(400, 300)
    space.show()
    space.stage.speed = 0
    return space


def silhouette(image):
    return image.convertToFormat(QImage.Format.Format_Alpha8)


def test_an_address_is_cut_short_for_the_wider_grids():
    assert [address_of(374, 462, depth) for depth in (1, 2, 3)] == ["43", "43 67", "43 67 24"]


def test_every_module_shows_in_a_ships_picture(qapp):
    plain = Outfit(20, reactors=1)
    outfits = [plain, *(plain._replace(**{part: 3}) for part in Outfit._fields[1:-1])]
    assert len({bytes(hull_image(outfit, "blue", 96).constBits()) for outfit in outfits}) == len(outfits)


def test_sides_sizes_and_hulks_differ_in_outline(qapp):
    images = [
        silhouette(hull_image(Outfit(size), livery, 40, is_hulk))
        for size in (10, 30, 31)
        for livery in ("blue", "red")
        for is_hulk in (False, True)
    ]
    assert len({bytes(image.constBits()) for image in images}) == 12
    assert [Outfit(size).rate for size in (10, 11, 30, 31)] == [0, 1, 1, 2]


def test_ships_of_one_side_are_drawn_as_one_until_the_view_is_near(space):
    ships = [(1, 500.5, "blue"), (2, 501.5, "blue"), (3, 502.5, "red")]
    space.show_plot(Plot([Vessel(key, (x, 500.5), livery, Outfit(4)) for key, x, livery in ships]))
    counts = []
    for zoom in (1, 40):
        space.camera.jump_to(QPointF(500, 500), zoom)
        counts.append([len(cluster.vessels) for cluster in space.clusters()])
    assert counts == [[2, 1], [1, 1, 1]]


def test_zooming_keeps_the_place_under_the_pointer_and_ends_on_all_of_space(space):
    camera, point = space.camera, QPointF(120, 80)
    camera.glides, place = False, camera.place_at(point)
    camera.zoom_by(9, point)
    assert (camera.place_at(point) - place).manhattanLength() < 1e-6
    camera.zoom_by(-40, point)
    assert camera.shown.contains(0, 0) and camera.shown.contains(1000, 1000)


def test_every_kind_of_blow_is_played_and_told(space):
    scene = Scene()
    ours = scene.ship("dreadnought", (500, 500))
    scene.ship("tug", (480, 500))
    scene.ship("scout", (995, 10), velocity=(9, 0))
    scene.ship("scout", (700, 700), velocity=(2, 0))
    scene.ship("tug", (702, 700))
    scene.ship("bomb", (500, 560))
    scene.ship("tug", (905, 903), eng=1)
    enemy = scene.ship("frigate", (510, 500), RED)
    hulk = scene.ship("scout", (475, 500), RED, rct=0)
    scene.ship("scout", (500, 580), RED, velocity=(0, -9))
    scene.army(1)
    scene.army(1, RED)
    scene.turn(
        [Fire(1, "srl", scene.number(enemy)), Board(2, scene.number(hulk))],
        [Fire(1, "srm", scene.number(ours))],
    )
    view = scene.view()
    scenes = list(Playback(view, view.side.resolution).scenes())
    assert {each.title for each in scenes} == {
        *("Boarding", "Blue fires", "Red fires", "Ground combat", "Movement"),
        *("Lost in the deep", "Collision", "G Bomb", "Repairs"),
    }
    assert {vessel.key for vessel in scenes[-1].plot.vessels} == {
        each.tag for each in (*view.side.ships.values(), *view.side.contacts.values())
    }
    for each in scenes:
        space.stage.began.emit(each, True)
        space.stage.scene, pictures = each, []
        for space.stage.progress in (0.3, 0.7):
            pictures.append(space.grab().toImage())
        assert pictures[0] != pictures[1] or not each.framed
    lines = " ".join(str(note.text) for note in news.chronicle(view, view.side.resolution))
    for words in (
        "captured",
        "fired 3 SRM",
        "Ground combat",
        "left the map",
        "collision",
        "G Bomb",
        "repaired",
    ):
        assert words in lines
