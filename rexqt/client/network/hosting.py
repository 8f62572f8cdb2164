"""Host: which game, from which seat, and for whom."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import passwords, prompts
from rexqt.client.network.host_program import HostProgram
from rexqt.client.new_game import NewGameDialog
from rexqt.client.saving import choose_save_to_open
from rexqt.core.game import HUMAN, AnyGame
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.saves import SUFFIX, Summary, read_save, read_summary, write_save
from rexqt.games import GAMES
from rexqt.lab.entrants import check_all_present
from rexqt.net.hosting import EVERYWHERE, LOOPBACK, Hosting, hosting_of, hostings
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_caption, plain_label, say


class HostDialog(QDialog):
    """Once accepted, it has a `program` that is listening."""

    def __init__(self, game: AnyGame, parent: QWidget | None = None, identity: str = "") -> None:
        """`identity` is that of the match to choose, if not the latest."""
        super().__init__(parent)
        self.setWindowTitle(say(translate("net", "Host a game")))
        self._game = game
        self.program: HostProgram | None = None
        self._known: dict[object, tuple[Hosting, Summary]] = {}
        new = translate("net", "&New game of {game}…").format(game=plain_caption(game.title))
        self.new = QPushButton(say(new))
        self.copy = QPushButton(say(translate("net", "A copy of a &saved game…")))
        columns = translate("client", "Game"), translate("client", "Players"), translate("client", "Turn")
        self.games = Report(
            [*columns, translate("client", "Saved")],
            translate("net", "Make a game with a person in each friend’s seat. It will be listed here."),
        )
        self.seat, self.reach, self.address = QComboBox(), QComboBox(), QComboBox(editable=True)
        self.reach.addItem(say(translate("net", "This computer only")), LOOPBACK)
        self.reach.addItem(say(translate("net", "Other computers too")), EVERYWHERE)
        self.address.addItems(list(_own_addresses()))
        self.port = QSpinBox(maximum=2**16 - 1)
        self.port.setSpecialValueText(say(translate("net", "Automatic")))
        self.problem = plain_label()
        self._buttons = prompts.button_row(
            self, translate("net", "Open the lobby"), translate("client", "Cancel")
        )
        self.go_on = self._buttons.buttons()[0]
        self._lay_out()
        self.new.clicked.connect(self._make_new)
        self.copy.clicked.connect(self._copy_saved)
        self.reach.currentIndexChanged.connect(self._follow_reach)
        self.games.selectionModel().selectionChanged.connect(self._present)
        self.games.chosen.connect(self.accept)
        self._list_games()
        if identity in self._known:
            self.games.select_key(identity)
        (self.games if self._known else self.new).setFocus()

    def accept(self) -> None:
        if self.program or not (hosting := self._chosen):
            return
        is_open = self.reach.currentData() == EVERYWHERE
        try:
            hosting.listen_at(self.reach.currentData(), self.address.currentText().strip() * is_open, None)
            hosting.port, hosting.own_seat = self.port.value() or None, self.seat.currentData()
            hosting.write()
        except BadInput as error:
            self._complain(error.message)
            return
        self.program = HostProgram(hosting)
        self.program.ready.connect(self._finish)
        self.program.failed.connect(self._give_up)
        self._complain(translate("net", "Starting the host…"), "muted")
        self.program.start()

    def reject(self) -> None:
        if self.program:
            self.program.stop()
        super().reject()

    @property
    def _chosen(self) -> Hosting | None:
        return next((self._known[key][0] for key in self.games.selected_keys()), None)

    def _lay_out(self) -> None:
        whole, ways, foot = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        self._settings = QWidget()
        form = QFormLayout(self._settings)
        form.setContentsMargins(0, 4, 0, 4)
        whole.addLayout(ways)
        for button in (self.new, self.copy):
            ways.addWidget(button)
        whole.addWidget(self.games, 1)
        whole.addWidget(self._settings)
        form.addRow(say(translate("net", "&You play")), self.seat)
        form.addRow(say(translate("net", "&Who can join")), self.reach)
        form.addRow(say(translate("net", "&Address for guests")), self.address)
        form.addRow(say(translate("net", "&Port")), self.port)
        self.problem.setWordWrap(True)
        whole.addLayout(foot)
        foot.addWidget(self.problem, 1)
        foot.addWidget(self._buttons)
        self.resize(720, 470)

    def _list_games(self) -> None:
        self._known = {}
        for hosting in hostings():
            with suppress(BadInput):
                if (summary := read_summary(Path(hosting.save))).game in GAMES and not summary.is_over:
                    self._known[hosting.identity] = hosting, summary
        newest_first = sorted(self._known.values(), key=lambda known: known[1].saved_at, reverse=True)
        self.games.set_rows(_row(*known) for known in newest_first)
        if newest_first:
            self.games.select_key(newest_first[0][0].identity)
        self._present()

    def _present(self) -> None:
        hosting = self._chosen
        self._settings.setEnabled(hosting is not None)
        self.go_on.setEnabled(hosting is not None)
        self.seat.clear()
        if hosting:
            for seat, player in enumerate(self._known[hosting.identity][1].players):
                if player.controller == HUMAN:
                    self.seat.addItem(player.name, seat)
            self.seat.setCurrentIndex(max(0, self.seat.findData(hosting.own_seat)))
            self.reach.setCurrentIndex(0 if hosting.is_private else 1)
            self.port.setValue(hosting.port or 0)
            if hosting.address:
                self.address.setCurrentText(hosting.address)
        self._follow_reach()

    def _follow_reach(self) -> None:
        self.address.setEnabled(self.reach.currentData() == EVERYWHERE)

    def _make_new(self) -> None:
        dialog = NewGameDialog(self._game, self)
        second = dialog.seats.rows[1].controller
        second.setCurrentIndex(second.findData(HUMAN))
        if prompts.run(dialog):
            self._add(dialog.match, dialog.notices)

    def _copy_saved(self) -> None:
        if path := choose_save_to_open(self):
            try:
                match = read_save(path)
                if match.seating.mail or passwords.have_all(self, match):
                    match.seating.passwords = {}  # Invitations take their place.
                    self._add(match)
            except BadInput as error:
                self._complain(error.message)

    def _add(self, match: AnyMatch, notices: tuple[Message, ...] = ()) -> None:
        match.identity = uuid4().hex
        try:
            check_all_present(match)
            hosting = hosting_of(match)
            hosting.save = str(hosting.folder / f"game{SUFFIX}")
            write_save(match, Path(hosting.save))
            hosting.write()
        except BadInput as error:
            self._complain(error.message)
            return
        self._list_games()
        self.games.select_key(match.identity)
        self._complain(notices[0] if notices else None, "warning")
        self.seat.setFocus()

    def _finish(self) -> None:
        assert self.program
        self.program.failed.disconnect(self._give_up)
        super().accept()

    def _give_up(self, why: Message) -> None:
        if self.program:
            self.program.setParent(self)  # It is still sending this signal.
        self.program = None
        self._complain(why)

    def _complain(self, problem: Message | None, tone: str = "danger") -> None:
        self.problem.setText(say(problem) if problem else "")
        set_role(self.problem, tone)


def _row(hosting: Hosting, summary: Summary) -> Row:
    people = ", ".join(player.name for player in summary.players if player.controller == HUMAN)
    cells = GAMES[summary.game].title, people, summary.turn, summary.saved_at
    return Row(hosting.identity, cells, tooltip=hosting.save)


def _own_addresses() -> Iterator[str]:
    for address in QNetworkInterface.allAddresses():
        if (
            address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
            and not address.isLoopback()
        ):
            yield address.toString()
