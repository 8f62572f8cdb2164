import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rexqt.client.help.window import HelpWindow
from rexqt.client.replay import lapse
from rexqt.client.replay.seat import TURN_BY_TURN, ReplaySeat
from rexqt.core.game import Player
from rexqt.core.start import start_match, usual_setup
from rexqt.files.rules import load_rules
from rexqt.files.saves import write_save
from rexqt.games import GAMES
from rexqt.games.rex.commands import Disband, EndRound, Resign
from rexqt.lab.headless import play
from rexqt.lab.timeline import Timeline
from tests.client import dialogs
from tests.client.clashes import check_keys
from tests.files.matches import small_match
from tests.games.rex.scenes import Scene


class Viewer:
    """The same person, at the replay's window."""

    def __init__(self, person):
        self.person, self.window = person, person.client.replays.window
        self.seat, self.controls = self.window.seat, person.client.replays.controls
        self.wait()

    def press(self, *keys, answers=()):
        self.person.dialogs.answers.extend(answers)
        for key in keys:
            self.window.activateWindow()
            self.person.qtbot.waitUntil(self.window.isActiveWindow)
            dialogs.strike(self.window.theatre.scene, key)
            self.wait()
        self.person.dialogs.check()

    def wait(self):
        while self.seat.is_travelling or self.seat.surveyor.is_running:
            QApplication.processEvents()


@pytest.fixture
def replay(person, tmp_path):
    def open_replay(match):
        write_save(match, tmp_path / "war.rexsave")
        assert person.client.replays.open(tmp_path / "war.rexsave")
        return Viewer(person) if person.client.replays.window else None

    yield open_replay
    person.client.replays.close()


def played(turns):
    match = small_match("random")
    play(match, turns)
    return match


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_stepped_through_by_keys_that_nothing_else_uses(replay, name):
    game = GAMES[name]
    players = Player("One", "normal"), Player("Two", "normal")
    match, _ = start_match(game, load_rules(game), usual_setup(game, players, 2))
    play(match, 2)
    viewer = replay(match)
    seat = viewer.seat
    check_keys(viewer.window)
    opening = seat.rerun.match.state_hash()
    viewer.press("Right")
    assert seat.place == seat.memory.stops[1]
    viewer.press("Left")
    assert seat.rerun.match.state_hash() == opening
    viewer.press("End", "Ctrl+Tab")
    assert (seat.rerun.match.state_hash(), seat.view.side.seat) == (match.state_hash(), 1)
    assert seat.act([game.seat_kit.resignation])


def test_f1_leads_to_the_page_on_replays(replay):
    viewer = replay(played(1))
    viewer.press("F1")
    assert viewer.window.findChild(HelpWindow).reader.trail == ["replay.md#moving-through-time"]


def test_it_is_played_paused_and_sent_to_a_turn(person, replay):
    viewer = replay(played(4))
    seat, ruler = viewer.seat, viewer.controls.ruler
    QTest.mouseClick(ruler, Qt.MouseButton.LeftButton, pos=QPoint(round(ruler.x_of(3)), 20))
    viewer.wait()
    assert viewer.controls.position.text() == "Turn 4"
    viewer.press("Shift+Left")
    assert seat.turn == 3
    assert not any("Turn 4" in line for line in viewer.window.log.lines())
    viewer.press("Ctrl+J", answers=[dialogs.typing(4)])
    start = seat.place
    assert seat.turn == 4
    viewer.press("Space")
    assert seat.is_playing and seat.place > start
    viewer.press("Space", *[">"] * 5)
    assert (seat.is_playing, seat.speed) == (False, TURN_BY_TURN)
    viewer.press("Space")
    person.qtbot.waitUntil(lambda: not seat.is_playing)
    assert seat.is_at_end


def test_a_jump_beyond_the_survey_arrives_once_that_has_caught_up(qtbot):
    seat = ReplaySeat(Timeline(played(3)), "war")
    seat.surveyor.stop()
    seat.go_on()
    seat.go_to(2)
    qtbot.waitUntil(lambda: not seat.is_travelling)
    assert (seat.turn, seat.timeline().is_surveyed) == (3, False)


def test_a_diverging_log_is_announced_and_can_be_played_on_from(person, replay):
    match = played(2)
    match.journal.append(Disband(999))
    viewer = replay(match)
    assert "stops in turn 3" in viewer.controls.fault.text()
    viewer.press("Shift+Right", "Ctrl+Y", answers=[dialogs.ENTER])
    person.wait()
    assert person.client.replays.window is None
    assert (person.match.turn, person.window.keeper.path, person.window.seat.is_acting) == (2, None, True)


def test_at_a_shared_screen_it_is_the_sitter_s_alone_and_closes_at_the_handover(person, replay):
    assert replay(small_match("human", "human")) is None
    person.window.screen_card.buttons[0].click()
    person.qtbot.waitUntil(lambda: person.client.replays.window is not None)
    viewer = Viewer(person)
    viewer.press("Ctrl+Tab", "Ctrl+Y")
    assert viewer.seat.number == 0
    assert any("Other people" in text for text in viewer.window.toasts.texts())
    charted = []
    viewer.press("F12", answers=[lambda dialog: (charted.extend(dialog.charts[0].series), dialog.close())])
    assert [series.name for series in charted] == ["Seat 0"]
    person.window.seat.act([EndRound()])
    person.qtbot.waitUntil(lambda: person.client.replays.window is None)
    assert person.window.seat.check_replay()


def test_the_verdict_leads_to_a_replay_and_its_time_lapse(person, replay, tmp_path, monkeypatch):
    monkeypatch.setattr(lapse, "_ROOM", QSize(170, 120))
    match = played(2)
    match.hand_to_person(0)
    match.submit(Resign())
    person.client.play(match)
    person.wait()
    (button,) = (button for button in person.window.screen_card.buttons if button.text() == "Replay")
    button.click()
    QApplication.processEvents()
    viewer = Viewer(person)
    viewer.press("Alt+Right")
    assert viewer.seat.place == viewer.seat.memory.marks[0][0]
    assert viewer.controls.ruler.tallies()[2]["out"] == 1

    def watch_it_work(dialog):
        person.qtbot.waitUntil(dialog.isHidden)

    viewer.press("Ctrl+Shift+E", answers=[dialogs.ENTER, dialogs.typing(tmp_path / "war"), watch_it_work])
    with Image.open(tmp_path / "war.gif") as picture:
        assert picture.n_frames >= 3
    viewer.window.close()
    assert person.card


def test_the_neutral_player_of_a_game_that_hauls_can_be_looked_as(replay):
    scene = Scene(".C0 . . .Cn", rules={"pooled": False})
    scene.do(Resign())
    viewer = replay(scene.match)
    viewer.press("Ctrl+Tab", "O")
    viewer.window.docks.reveal("economy")
    viewer.window.front.post.inspect(3)
    assert viewer.seat.view.side.is_neutral and viewer.window.front.economy.bases.isHidden()
