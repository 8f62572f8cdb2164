from PySide6.QtWidgets import QDialogButtonBox

from rexqt.client import preferences
from rexqt.client.fronts import FRONTS
from rexqt.client.programs import edited_game
from rexqt.core.game import HUMAN, Player
from rexqt.core.grid import SquareGrid
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.autosaves import Autosave, latest_autosaves
from rexqt.files.maps import write_map
from rexqt.files.saves import write_save
from rexqt.games.rex.state import Unit
from tests.client.dialogs import ENTER, building, button, push, strike, type_over, typing
from tests.client.reading import mentions
from tests.client.test_new_game_maps import choose
from tests.games.rex.scenes import skirmish


def saved(path, scene=None):
    write_save((scene or skirmish(".C0 .A0 . .")).match, path)
    return path


def test_a_game_is_played_from_the_launcher_to_victory_with_a_reload_on_the_way(person, tmp_path):
    """By the default rules: a cannon outranges the guards of the only other city."""
    world = WorldMap(
        "rex", SquareGrid(5, 2), bytearray(10), {5: "oil"}, [Site(4, "Lanthorn")], [Site(0, "Home")]
    )
    write_map(world, tmp_path / "field.rexmap")

    def set_up(dialog):
        choose(dialog, "From a file…")
        type_over(dialog.seed, "9")
        button("Start")(dialog)

    person.push(person.launch().new_game, [set_up, typing(tmp_path / "field.rexmap")])
    person.press("Return", "S")
    person.click(0)
    person.press("P", answers=[building("Photon Cannon")])
    for _ in range(4):
        person.end_turn()
    assert isinstance(person.selected, Unit) and person.selected.kind == "photon_cannon"
    person.click(1)
    assert person.at(1).kind == "photon_cannon"

    person.press("Ctrl+Shift+S", answers=[typing(tmp_path / "midway")])
    midway, first_window = person.match.state_hash(), person.window
    person.press("Ctrl+W")
    person.push(person.client.launcher.open, [typing(tmp_path / "midway.rexsave")])
    assert person.window is not first_window and person.match.state_hash() == midway

    while not person.card and person.match.turn < 10:
        person.end_turn()
        person.click(1)
        person.click(4)
    assert person.at(4).name == "Lanthorn"
    assert person.match.outcome.winner == 0
    assert mentions(person.card, "Victory")


def test_quick_game_is_one_click_from_the_story_and_two_from_the_map(person):
    launcher = person.launch()
    assert not launcher.resume.isEnabled()
    person.push(launcher.quick_game)
    person.push(person.window.screen_card.buttons[0])
    assert (person.view.grid.width, person.view.grid.height) == (60, 40)
    assert person.window.seat.people == [0] and person.selected.kind == "hover_scout"
    assert not launcher.isVisible() and not person.card


def test_each_editor_has_its_place_in_the_launcher(person, monkeypatch):
    started = []
    monkeypatch.setattr("rexqt.client.programs.start_program", started.append)
    launcher = person.launch()
    person.press("2")
    for editor in launcher.editors.values():
        person.push(editor)
    assert edited_game().get() == "invasion"
    assert started == ["editors.map_editor", "editors.map_generator", "editors.spec_editor"]


def test_new_game_offers_unpooled_resources_and_a_difficulty(person):
    def set_up(dialog):
        strike(dialog.options["pooled"], "Space")
        strike(dialog.options["difficulty"], "Down")
        dialog.accept()

    person.push(person.launch().new_game, [set_up])
    options = person.view.rules.options
    assert (options.pooled, options.difficulty) == (False, "fierce")


def test_new_game_starts_the_game_that_was_set_up(person):
    def set_up(dialog):
        type_over(dialog.seats.rows[0].name, "Štěpán")
        for _ in range(dialog.seats.rows[1].controller.findData("passive")):
            strike(dialog.seats.rows[1].controller, "Down")
        for field, text in ((dialog.world.columns, "44"), (dialog.world.rows, "32"), (dialog.seed, "12")):
            type_over(field, text)
        push(dialog.options["wrap"])
        push(dialog.options["quick_victory"])
        button("Start")(dialog)

    person.push(person.launch().new_game, [set_up])
    match, grid = person.match, person.view.grid
    assert match.players[0].name == "Štěpán"
    assert [player.controller for player in match.players[:-1]] == [HUMAN, "passive"]
    assert (grid.width, grid.height, grid.wraps_x, match.seed) == (44, 32, True, 12)
    assert not match.rules.options.quick_victory


def test_a_hidden_preview_stays_hidden_the_next_time(person):
    def hide(dialog):
        assert not dialog.world.preview.pixmap().isNull()
        push(dialog.world.shows_preview)
        person.qtbot.waitUntil(lambda: dialog.world.preview.pixmap().isNull())
        strike(dialog, "Esc")

    def look(dialog):
        assert dialog.world.preview.pixmap().isNull()
        strike(dialog, "Esc")

    person.push(person.launch().new_game, [hide])
    person.push(person.client.launcher.new_game, [look])
    assert person.window is None


def test_an_impossible_size_is_named_and_the_dialog_stays_open(person):
    def shrink(dialog):
        type_over(dialog.world.columns, "2")
        push(dialog.findChild(QDialogButtonBox).buttons()[0])
        assert dialog.isVisible() and "2" in dialog.problem.text()
        strike(dialog, "Esc")

    person.push(person.launch().new_game, [shrink])
    assert person.window is None


def test_continue_goes_on_from_the_last_autosave(person):
    person.play(skirmish(".C0 .A0 . ."))
    person.end_turn()
    played = person.match.state_hash()
    person.press("Ctrl+W", answers=[button("Don")])
    person.press("Return")
    assert person.match.state_hash() == played and person.window.keeper.path is None


def test_a_recent_game_opens_with_a_click_and_one_that_is_gone_is_not_listed(person, tmp_path):
    kept, gone = saved(tmp_path / "kept.rexsave"), saved(tmp_path / "gone.rexsave")
    person.launch()
    for path in (kept, gone):
        person.push(person.client.launcher.open, [typing(path)])
        person.press("Ctrl+W")
    gone.unlink()
    recent = person.launch().recent
    paths = [row.key for row in recent.rows]
    assert gone not in paths
    person.click_row(recent, paths.index(kept))
    assert person.window.keeper.path == kept


def test_a_person_takes_a_seat_in_a_game_of_computers(person, tmp_path):
    path = saved(tmp_path / "bots.rexsave", skirmish(".C0 . . . . . .C1", players=("passive", "passive")))
    person.push(person.launch().open, [typing(path), button("Cancel")])
    assert person.window is None
    person.push(person.client.launcher.open, [typing(path), button("Seat 1")])
    assert person.window.seat.is_acting and person.view.side.seat == 1


def test_the_computer_takes_the_seat_of_a_bot_that_the_command_line_did_not_name(person, tmp_path):
    scene = skirmish(".C0 . . . . . .C1", players=(HUMAN, "passive"))
    scene.match.players = [scene.match.players[0], Player("Bot", "nowhere:play"), *scene.match.players[2:]]
    path = saved(tmp_path / "bot.rexsave", scene)
    person.push(person.launch().open, [typing(path), button("Cancel")])
    assert person.window is None
    person.push(person.client.launcher.open, [typing(path), button("take its seat")])
    assert person.match.players[1] == Player("Bot", "normal")


def test_the_first_answer_of_a_question_is_its_default(person, tmp_path):
    path = saved(tmp_path / "bots.rexsave", skirmish(".C0 . . . . . .C1", players=("passive", "passive")))
    person.push(person.launch().open, [typing(path), ENTER])
    assert person.view.side.seat == 0


def test_preferences_are_kept_as_they_are_chosen(person):
    def slow_down(dialog):
        strike(dialog.fields[preferences.ANIMATION_SPEED], "Up")
        push(dialog.fields[preferences.GRID])
        strike(dialog, "Esc")

    person.push(person.launch().preferences, [slow_down])
    assert (preferences.ANIMATION_SPEED.get(), preferences.GRID.get()) == (3, False)


def test_about_credits_every_original(person):
    person.push(person.launch().about, [ENTER])
    assert all(mentions(person.dialogs.texts, str(front.billing.credit)) for front in FRONTS.values())


def test_an_autosave_is_offered_for_editing(person, monkeypatch):
    started = []
    monkeypatch.setattr("rexqt.client.programs.start_program", lambda *call: started.append(call))
    Autosave(skirmish(".C0 .A0 . .").match).write()
    launcher = person.launch()
    push(launcher.edit_game)
    autosave, other = launcher.editable.actions()
    assert autosave.text().startswith("Autosave") and other.text() == "Choose a &file…"
    for key in ("Down", "Return"):
        strike(launcher.editable, key)
    assert started == [("editors.map_editor", *latest_autosaves())]
