"""A computer in the player's seat: asking for one, the strip that shows it, and its account afterwards."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QWidget,
)

from rexqt.client import prompts
from rexqt.client.front import Verdict
from rexqt.client.menus import GAME
from rexqt.client.offers import AIMLESS
from rexqt.core.seatkit import Account
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.ui.actions import Action
from rexqt.ui.keys import key_for
from rexqt.ui.tables import Row
from rexqt.ui.words import plain_caption, plain_label, say, worded, wrapping_label

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow

_USUAL_TURNS, _MOST_TURNS = 5, 999
_TAKE_BACK = translate("client", "Take my seat back")
_KEY = "Ctrl+Shift+T"


class LendingDialog(QDialog):
    def __init__(self, parent: QWidget, levels: Mapping[str, Message]) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Let a computer play")))
        self.level, self.turns = QComboBox(), QSpinBox(minimum=1, maximum=_MOST_TURNS, value=_USUAL_TURNS)
        for bot, title in levels.items():
            if bot not in AIMLESS:
                self.level.addItem(say(title), bot)
        self.level.setCurrentIndex(max(0, self.level.findData("normal")))
        self.spares = QCheckBox(say(translate("client", "&Keep to my standing orders")))
        self.spares.setChecked(True)
        note = wrapping_label("muted")
        text = translate(
            "client",
            "It knows only what you know. You watch from your own seat, and can take it back at any moment. "
            "Its moves cannot be undone.",
        )
        note.setText(say(text))
        form = QFormLayout(self)
        form.addRow(say(translate("client", "&Level")), self.level)
        form.addRow(say(translate("client", "&Turns, counting this one")), self.turns)
        form.addRow(self.spares)
        form.addRow(note)
        form.addRow(
            prompts.button_row(self, translate("client", "Play for me"), translate("client", "Cancel"))
        )
        self.turns.setFocus()
        self.turns.selectAll()


class Regent(QWidget):
    """The strip over the map, which shows only while a seat is lent."""

    def __init__(self, window: "GameWindow") -> None:
        super().__init__()
        self._window, self._seat = window, window.seat
        self.caption = plain_label(role="heading")
        self.button = QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.clicked.connect(self._take_back)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 4, 10, 4)
        row.addWidget(self.caption, 1)
        row.addWidget(self.button)
        self.hide()

    def entries(self) -> Iterator[Action]:
        entry, seat = partial(Action, menu=GAME), self._seat
        title = translate("client", "Let a computer play for me…")
        yield entry(
            "lend_seat", title, self._lend, "Ctrl+Shift+L", refusal=seat.check_lend, starts_group=True
        )
        yield entry("take_back", _TAKE_BACK, self._take_back, _KEY, refusal=self._check_take_back)

    def refresh(self) -> None:
        seat, lines = self._seat, list[Message]()
        for number, regency in seat.regencies.items():
            if regency.until is None:
                line = translate("client", "A computer plays for {player}")
            else:
                line = translate("client", "A computer plays for {player} until turn {turn}")
            lines.append(line.format(player=seat.players[number].name, turn=regency.until))
        self.setVisible(bool(lines))
        self.button.setText(plain_caption(f"{say(_TAKE_BACK)} ({key_for(_KEY)})"))
        self.caption.setText(say(listed(lines)) if lines else "")

    def render_account(self, afterwards: Callable[[], object]) -> bool:
        """Whether there was one to show."""
        account = self._seat.collect_account()
        if account:
            answer = translate("client", "To the map"), afterwards
            self._window.screen_card.show_verdict(self._card(account), [answer])
        return account is not None

    def _card(self, account: Account) -> Verdict:
        kit = self._seat.game.seat_kit
        assert kit
        text = translate(
            "client",
            "From turn {first} a computer gave %n commands. {built} The log has the rest.",
            None,
            account.commands,
        )
        built = translate("client", "Nothing was built.")
        if account.built:
            counts = (
                verbatim(f"{count}\u00a0×\u00a0{worded(name)}") for name, count in account.built.items()
            )
            built = translate("client", "Built: {types}.").format(types=listed(counts))
        figures = zip(kit.headings, account.before.figures, account.after.figures, strict=False)
        rows = [
            Row(heading, [say(heading), before, after, f"{after - before:+}" if after != before else ""])
            for heading, before, after in figures
        ]
        columns = verbatim(""), translate("client", "Before"), translate("client", "Now")
        return Verdict(
            translate("client", "You have your seat back"),
            text.format(first=account.since, built=built),
            [*columns, translate("client", "Change")],
            rows,
        )

    def _lend(self) -> None:
        window = self._window
        dialog = LendingDialog(window, window.front.rivals)
        if prompts.run(dialog):
            window.clear_the_way()
            window.toasts.clear()
            self._seat.lend(dialog.level.currentData(), dialog.turns.value(), dialog.spares.isChecked())

    def _check_take_back(self) -> Message | None:
        return None if self._seat.regencies else translate("client", "No computer is playing for you.")

    def _take_back(self) -> None:
        self._seat.take_back()
        self.refresh()
        if self._window.theatre.is_playing:
            self._window.theatre.scene.stage.skip()
        elif not self._window.screen_card.isVisible():
            self._seat.go_on()
