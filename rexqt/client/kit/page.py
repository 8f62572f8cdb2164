"""What every dock in the Reports menu has in common."""

from typing import Any, ClassVar, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QWidget

from rexqt.client.drops import pass_drops_up
from rexqt.client.kit.pointer import PostT
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.fitting import fit_in_dock

REPORTS = translate("client", "R&eports")


class Page(QWidget, Generic[PostT]):
    """A dock's panel that is filled only while it is seen, and is blank between two people."""

    name: ClassVar[str]
    """Of its dock, and of the action that opens it."""
    title: ClassVar[Message]
    key: ClassVar[str]
    picture: ClassVar[str | None] = None
    neighbour: ClassVar[str | None] = "log"
    """The dock that it shares tabs with."""

    def __init__(self, post: PostT) -> None:
        super().__init__()
        self.post = post
        self._is_seen = self._is_furnished = False

    def furnish(self) -> None:
        """Make its widgets. This waits until its dock is first opened, since most never are."""

    def fill(self, view: Any) -> None:
        raise NotImplementedError

    def blank(self) -> None:
        """Leave no trace of the last player: no row, filter or draft."""
        raise NotImplementedError

    def action(self) -> Action:
        return Action(self.name, self.title, self._toggle, self.key, self.picture, REPORTS)

    def add_dock(self, is_open: bool = False) -> QDockWidget:
        """One that starts open lies behind its neighbour, and is furnished when it comes to the front."""
        dock = self.post.desk.docks.add(self.name, self.title, self, tab_with=self.neighbour, is_open=is_open)
        if not is_open:
            dock.opening.connect(self._furnish_once)
        dock.visibilityChanged.connect(self._note_visibility)
        return dock

    def refresh(self) -> None:
        if not self._is_furnished:
            return
        if not self.post.has_view:
            self.blank()
        elif self._is_seen:
            self.fill(self.post.view)

    def point_out(self, tile: Tile) -> None:
        self.post.desk.theatre.scene.point_out(tile)

    def _furnish_once(self) -> None:
        if not self._is_furnished:
            self.furnish()
            self._is_furnished = True
            fit_in_dock(self)
            pass_drops_up(self)

    def _note_visibility(self, is_seen: bool) -> None:
        """To Qt, a dock behind another's tab is still visible: only this signal tells."""
        self._is_seen = is_seen
        if is_seen:
            self._furnish_once()
            self.refresh()

    def _toggle(self) -> None:
        desk = self.post.desk
        if self._is_seen:
            desk.docks[self.name].close()
        else:
            desk.docks.reveal(self.name)
        front = self if self._is_seen else desk.theatre
        front.activateWindow()
        front.setFocus(Qt.FocusReason.TabFocusReason)  # A box then selects its figure, to be typed over.
