"""The launcher and New Game, for each game."""

import pytest

from rexqt.client.fronts import FRONTS
from rexqt.client.launcher import Launcher
from rexqt.client.new_game import NewGameDialog
from rexqt.client.posters import poster
from rexqt.core.start import start_match, usual_setup
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from tests.client.dialogs import ESCAPE, button, push, strike, type_over

every_front = pytest.mark.parametrize("name", FRONTS)


@pytest.fixture
def new_game(qtbot):
    def show(name):
        qtbot.addWidget(dialog := NewGameDialog(GAMES[name]))
        dialog.show()
        return dialog

    return show


@every_front
def test_new_game_fits_a_small_screen_and_untouched_starts_the_usual_game(themed, new_game, name):
    dialog, game = new_game(name), GAMES[name]
    assert dialog.width() <= 1340 and dialog.height() <= 700
    button("Start")(dialog)
    setup = usual_setup(game, dialog.seats.players(), dialog.seed.value())
    assert len(setup.players) == len(game.usual_players)
    assert dialog.match.state_hash() == start_match(game, load_rules(game), setup)[0].state_hash()


def test_each_game_has_a_poster_of_its_own(qapp):
    images = [poster(GAMES[name], 90, 60) for name in FRONTS]
    assert all(images.count(image) == 1 and image.pixelColor(45, 30).alpha() == 255 for image in images)


def test_a_game_is_chosen_by_its_key_or_picture_and_remembered(person, qtbot):
    launcher = person.launch()
    person.press("2")
    assert launcher.game.name == list(FRONTS)[1]
    person.push(launcher.cards["tau-seti"])
    person.push(launcher.new_game, [lambda dialog: dialog.world is None and ESCAPE(dialog)])
    qtbot.addWidget(again := Launcher())
    assert again.heading.text() == "Battles of Tau Seti"


def test_numbers_keep_to_the_limits_of_the_rules_and_each_seat_has_its_own(new_game):
    dialog = new_game("tau-seti")
    bases, (blue, red) = dialog.options["bases"], dialog.seats.rows
    assert (bases.minimum(), bases.value(), bases.maximum()) == (2, 8, 20)
    assert red.controller.findData(None) == -1
    type_over(bases, "12")
    assert not any(row.settings["multiplier"].isEnabled() for row in (blue, red))
    strike(red.controller, "Home")
    strike(blue.settings["multiplier"], "Up")
    button("Start")(dialog)
    rules = dialog.match.rules
    assert (rules.options.bases, rules.players["1"].multiplier, rules.players["2"].multiplier) == (12, 6, 5)
    assert [player.name for player in dialog.match.players] == ["ECCAPOOP", "WAPADOOP"]


def test_a_bundled_set_resets_the_switches_and_any_unit_may_then_be_switched(new_game):
    dialog = new_game("invasion")
    assert dialog.rule_sets.currentText().startswith("Full")
    strike(dialog.rule_sets, "Down")
    units = dialog.units.buttons
    assert not (dialog.options["stacking"].value() or units["units.armor.available"].isChecked())
    push(units["units.armor.available"])
    strike(units["units.carrier.available"], "Space")
    strike(dialog.options["wrap"], "End")
    button("Start")(dialog)
    rules = dialog.match.rules
    assert [rules.units[kind].available for kind in ("armor", "bomber", "carrier")] == [True, False, False]
    assert dialog.match.view(0).grid.wraps_y


def test_empty_seats_are_closed_up_and_only_computers_have_aggressiveness(new_game):
    dialog = new_game("invasion")
    first, last = dialog.seats.rows[0], dialog.seats.rows[-1]
    strike(last.controller, "End")
    assert not first.settings["aggressiveness"].isEnabled()
    type_over(last.settings["aggressiveness"], "9")
    button("Start")(dialog)
    assert [player.name for player in dialog.match.players] == ["Player 1", "Player 2", "Player 8"]
    assert dialog.match.rules.players["3"].aggressiveness == 9
