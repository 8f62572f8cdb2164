"""The game being edited: its history, whose eyes it is seen through, and what is chosen in it."""

from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from msgspec import structs
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from rexqt.client.playtests import is_playtest
from rexqt.core.editkit import Add, Change, Edit, Move, Remove, Setting, Subject, Token, Value
from rexqt.core.grid import Tile
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming
from rexqt.files.rules import read_rules
from rexqt.ui.words import say


class _Step(QUndoCommand):
    """Making one carries it out, so that a refused edit never reaches the history."""

    def __init__(self, match: AnyMatch, title: Message, act: Callable[[], Subject | None]) -> None:
        super().__init__(say(title))
        self._match, self._act = match, act
        self._before = match.snapshot()
        self.result, self._is_done = act(), True

    def redo(self) -> None:
        if not self._is_done:
            self._act()
        self._is_done = True

    def undo(self) -> None:
        self._match.go_back_to(self._before)
        self._is_done = False


class GameDocument(QObject):
    changed = Signal()
    """The game, or whose knowledge of it is shown."""
    choice_changed = Signal()
    """The tile, the piece or the side. It follows every `changed` too."""
    refused = Signal(object)
    """The `Message` that says why an edit was not made."""

    def __init__(self, match: AnyMatch, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        if not match.seating.mail:  # A letter must stay one of its game.
            match.identity = uuid4().hex  # Or a trial's autosaves would push out those of the real game.
        self.match, self.path, self.kit = match, path, match.need_edit_kit()
        self.parties = self.kit.parties(match.state)
        self.history = QUndoStack(self)
        self.eyes: int | None = None
        """The seat whose knowledge is shown; None for the whole truth."""
        self.seat = 0
        """The side that is given what is added."""
        self.scene = self.kit.scene(match.rules, match.state, None)
        self.tile = Tile(0)
        self.token: Token | None = None
        self._look_home()
        self.history.indexChanged.connect(self._look_again)

    @property
    def name(self) -> str:
        return say(translate("client", "Unsaved game")) if is_playtest(self.path) else self.path.stem

    @property
    def subject(self) -> Subject | None:
        return self.token.subject if self.token else None

    @property
    def is_tile_seen(self) -> bool:
        return self.scene.terrain[self.tile] < len(self.scene.terrain_names)

    def tokens_at(self, tile: Tile) -> list[Token]:
        """Each comes before what it holds, and what flies overhead comes last."""
        here = sorted((t for t in self.scene.tokens if t.tile == tile), key=lambda token: token.is_overhead)

        def within(holder: Subject | None) -> list[Token]:
            held = [token for token in here if token.inside == holder]
            return [each for t in held for each in (t, *(within(t.subject) if t.subject else ()))]

        return within(None)

    def settings(self, subject: Subject | None) -> list[Setting]:
        return self.kit.settings(self.match.rules, self.match.state, subject) if subject else []

    # Looking and choosing

    def look_as(self, seat: int | None) -> None:
        """If the side has not seen the chosen tile, the choice goes to its own ground."""
        self.eyes, self.seat = seat, self.seat if seat is None else seat
        self._look_again()
        if not self.is_tile_seen:
            self._look_home()

    def choose_side(self, seat: int) -> None:
        self.seat = seat
        self.choice_changed.emit()

    def choose_tile(self, tile: Tile) -> None:
        self.tile = tile
        self.choose(next(iter(self.tokens_at(tile)), None))

    def choose(self, token: Token | None) -> None:
        self.token = token
        if token:
            self.tile, self.seat = token.tile, token.seat if token.subject else self.seat
        self.choice_changed.emit()

    def _look_home(self) -> None:
        if home := next((token for token in self.scene.tokens if token.subject), None):
            self.choose(home)

    def _look_again(self) -> None:
        self.scene = self.kit.scene(self.match.rules, self.match.state, self.eyes)
        self.changed.emit()
        self._find(self.subject)

    def _find(self, subject: Subject | None) -> None:
        """Choose it if it is shown, or else whatever is on the chosen tile. The side stays."""
        found = [token for token in self.scene.tokens if subject and token.subject == subject]
        self.token = next(iter(found or self.tokens_at(self.tile)), None)
        self.tile = self.token.tile if self.token else self.tile
        self.choice_changed.emit()

    # Editing

    def check_chosen(self) -> Message | None:
        """Why there is no piece to edit."""
        if self.token is None:
            return translate("game_editor", "Choose a unit or a city first.")
        if self.token.subject is None:
            return translate("game_editor", "That is only a sighting. Look at the whole truth to edit it.")
        return None

    def add(self, kind: str, name: str) -> None:
        carrier = self.subject.piece if self.subject and self.subject.seat == self.seat else None
        title = translate("game_editor", "Add {type}").format(type=name)
        self._edit(title, Add(self.seat, kind, self.tile, carrier))

    def move(self, tile: Tile) -> None:
        if self.token and self.token.subject and tile != self.tile:
            title = translate("game_editor", "Move {piece}").format(piece=self.token.title)
            self._edit(title, Move(self.token.subject, tile))

    def remove(self) -> None:
        if self.token and self.token.subject:
            title = translate("game_editor", "Remove {piece}").format(piece=self.token.title)
            self._edit(title, Remove(self.token.subject))

    def change(self, subject: Subject, setting: Setting, value: Value) -> None:
        titles = (token.title for token in self.scene.tokens if token.subject == subject)
        title = translate("game_editor", "{subject}: {setting}")
        title = title.format(subject=next(titles, self.parties[subject.seat].name), setting=setting.label)
        self._edit(title, Change(subject, setting.key, value))

    def replace_rules(self, path: Path) -> None:
        """The game keeps the options that it was started with. Raises `BadInput`."""
        match = self.match
        rules = structs.replace(read_rules(path, match.game).rules, options=match.rules.options)
        title = translate("game_editor", "Rules from {file}").format(file=path.name)
        with blaming(path):
            self.history.push(_Step(match, title, lambda: match.replace_rules(rules)))

    def _edit(self, title: Message, edit: Edit) -> None:
        match = self.match
        try:
            step = _Step(match, title, lambda: match.edit(edit))
        except BadInput as error:
            self.refused.emit(error.message)
            self.choice_changed.emit()  # A field shows what was typed until it is told otherwise.
            return
        self.history.push(step)
        # A carrier stays chosen while it is filled.
        is_loading = isinstance(edit, Add) and edit.carrier is not None
        if step.result and step.result.piece is not None and not is_loading:
            self._find(step.result)
