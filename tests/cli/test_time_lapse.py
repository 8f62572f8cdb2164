import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QSize

from rexqt.client.replay import lapse
from rexqt.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_game_makes_a_moving_picture(rexqt, qapp, monkeypatch, name):
    monkeypatch.setattr(lapse, "_ROOM", QSize(170, 120))
    monkeypatch.setattr(lapse, "MOST_FRAMES", 3)
    turns = 8 if name == "invasion" else 2  # Its first unit has to be built.
    assert rexqt(f"simulate {name} --seed 1 --turns {turns} --players normal,passive --save game").code == 0
    assert rexqt("replay game --time-lapse war.webp --side 1").code == 0
    with Image.open("war.webp") as picture:
        below_the_caption = 0, 30, *picture.size
        first = picture.convert("RGB").crop(below_the_caption)
        picture.seek(picture.n_frames - 1)
        assert 2 <= picture.n_frames <= 3
        assert ImageChops.difference(first, picture.convert("RGB").crop(below_the_caption)).getbbox()


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ("human,human", "war.gif", "still has secrets"),
        ("human,passive", "war.gif --side 2", "only your own side"),
        ("human,passive", "war.gif --side 3", "--side"),
        ("human,passive", "war.mp4", "must end in .gif or .webp"),
        ("human,passive", "nowhere/war.gif", "folder does not exist"),
    ],
)
def test_a_picture_that_may_not_be_made_is_refused(rexqt, qapp, tmp_path, players, options, cause):
    rexqt(f"new tau-seti --players {players} -o game")
    run = rexqt(f"replay game --time-lapse {options}")
    assert (run.code, cause in run.err) == (1, True)
    assert not list(tmp_path.glob("war.*"))
