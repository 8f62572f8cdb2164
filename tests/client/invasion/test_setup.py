"""Games with eight people, with none, and with names that look like markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from rexqt.client.new_game import NewGameDialog
from rexqt.games.invasion.game import INVASION
from tests.client.dialogs import button, strike
from tests.client.invasion.field import play
from tests.client.reading import mentions, shown_in, texts_in


def test_each_of_eight_people_is_called_by_name_and_sees_only_their_own(person):
    def christen(scene):
        for side in scene.state.sides:
            for piece in (*side.cities.values(), *side.units.values()):
                piece.name = f"<b>Secret{side.seat}</b>"

    def secrets():
        texts = texts_in(person.window)
        return [seat for seat in range(8) if mentions(texts, f"Secret{seat}")]

    play(person, " x ".join(f"@{seat}I{seat}" for seat in range(8)), None, ("human",) * 8, christen)
    person.window.docks["unit"].setFloating(True)
    for seat in range(8):
        assert mentions(person.card, f"Seat {seat}") and not (secrets() or person.canvas.counters)
        while person.card:
            person.window.screen_card.buttons[0].click()
        labels = [label for label in shown_in(person.window, QLabel) if "<b>" in label.text()]
        assert secrets() == [seat] and {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
        if seat == 3:
            person.choose("resign", [button("Surrender")])
        else:
            person.window.commands["end_round"].trigger()


def test_a_game_of_computers_alone_is_watched_from_its_first_turn(person, qtbot):
    qtbot.addWidget(dialog := NewGameDialog(INVASION))
    strike(dialog.seats.rows[0].controller, "End")
    dialog.accept()
    person.is_patient = False
    person.client.play(dialog.match)
    assert person.sees("what Player 1 sees", within=person.window.watch_bar) and not person.card
    person.push(person.window.watch_bar.stop)
    assert mentions(person.card, "the war goes on")
