import pytest

from rexqt.client import starts
from rexqt.client.fronts import FRONTS
from rexqt.client.kit.teaching import marks
from rexqt.client.recent_games import caption_of, saved_games
from rexqt.files.rules import load_rules, override
from rexqt.files.saves import read_save, write_save
from rexqt.games import GAMES
from rexqt.games.in_time.training import FORT
from rexqt.games.rex.commands import Disband
from tests.client.pupil import Pupil, Typist
from tests.client.reading import mentions


@pytest.fixture
def pupil(qtbot, request):
    pupil = getattr(request, "param", Pupil)(qtbot)
    yield pupil
    pupil.go_home()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pupil", [Pupil, Typist], indirect=True)
def test_following_only_the_prompts_passes_every_step_and_wins(pupil, game):
    pupil.enrol(game)
    pupil.follow()
    assert mentions(pupil.card, "You have won the tutorial")
    assert pupil.window.screen_card.buttons[0].text() == "Play a real game"
    assert pupil.window.windowTitle().startswith("Tutorial")
    assert "Tutorial" in caption_of(saved_games()[0])
    titles = {title for title, _, _ in pupil.read}
    assert all(f" of {len(titles)}:" in title for title in titles)
    assert pupil.match.game.audit(pupil.match.rules, pupil.match.state) is None
    assert {hint.action for hint in pupil.front.hints} <= {None, *pupil.window.commands.records}


def test_it_follows_a_player_who_undoes_runs_ahead_reloads_and_loses_the_unit(pupil, tmp_path):
    pupil.enrol("rex")
    pupil.window.commands.bind("refuel", ["F9"])
    pupil.wait()
    pupil.follow(until="Scout")
    pupil.press("Ctrl+Z")
    assert pupil.step == "Build an army"
    pupil.press("N")
    pupil.click(12, 5)
    assert pupil.step == "Build an army"
    pupil.follow(until="Refuel")
    write_save(pupil.match, path := tmp_path / "lesson.rexsave")
    pupil.client.play(read_save(path))
    pupil.wait()
    assert pupil.step == "Refuel" and pupil.prompt[2] == "Or press F9."
    pupil.front.post.do(Disband(pupil.at(12, 5).id))
    assert "Hover-Scout" in pupil.prompt[1] and "build" in pupil.prompt[1]


def test_a_march_on_the_fort_will_do_for_the_march_that_was_asked_for(pupil):
    pupil.enrol("in-time")
    pupil.follow(until="March")
    pupil.click(*pupil.canvas.grid.column_row(FORT))
    pupil.press("Return")
    assert "goes on by itself" in pupil.prompt[1]
    assert pupil.front.post.selected is None and not pupil.sees("Marching to Red Fort")
    pupil.obey()
    assert pupil.step == "Attack"


def test_the_keys_say_no_more_than_enter_once_the_cursor_is_on_the_ring(pupil):
    pupil.enrol("rex")
    pupil.follow(until="Scout")
    for key in ("Return", "M", "Right"):
        pupil.press(key)
    assert "move the cursor" in pupil.prompt[2]
    pupil.press("Right")
    assert pupil.prompt[2] == "Or press Enter."


def test_the_ring_passes_behind_the_name_of_a_city(pupil, qapp):
    qapp.setProperty("is_still", True)
    pupil.enrol("in-time")
    canvas, ring = pupil.canvas, marks.Ring(pupil.window)
    canvas.finish_painting()
    name = (
        canvas.counter_layer.label_box(FORT).toRect().translated(-canvas.camera.corner).adjusted(1, 1, -1, -1)
    )
    name.moveTopLeft(canvas.viewport().mapTo(pupil.window, name.topLeft()))
    bare = pupil.window.grab(name).toImage()
    ring.surround(mark := marks.on_tile(canvas, FORT))
    assert pupil.window.grab(name).toImage() == bare
    ring.surround(mark._replace(signs=()))
    assert pupil.window.grab(name).toImage() != bare


def test_skipping_every_step_offers_a_real_game(pupil):
    pupil.enrol("in-time")
    for _ in range(6):
        assert not pupil.card
        pupil.push(pupil.tutor.skip)
    pupil.press("Return")
    assert pupil.tutor is None and pupil.match.seating.tutorial is None


@pytest.mark.parametrize("game", ["rex", "invasion", "tau-seti"])
def test_a_gentle_real_game_follows_the_tutorial(game):
    match, options = starts.first_game(GAMES[game]).match, FRONTS[game].first_game.options
    assert match.rules == override(GAMES[game], match.rules, options) != load_rules(GAMES[game])
    assert match.seating.tutorial is None
