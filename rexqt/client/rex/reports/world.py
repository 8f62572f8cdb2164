"""The dock that shows the world views, and exports them."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QComboBox, QDockWidget, QFileDialog, QHBoxLayout, QPushButton, QVBoxLayout

from rexqt.client import prompts
from rexqt.client.kit.page import Page
from rexqt.client.rex import phrases
from rexqt.client.rex.post import Post
from rexqt.client.rex.reports.world_views import WORLD_VIEWS
from rexqt.client.saving import usual_folder
from rexqt.core.text import BadInput, translate, verbatim
from rexqt.files.disk import write_whole
from rexqt.games.rex.ground import SURFACE_NAMES
from rexqt.games.rex.view import View
from rexqt.ui.art import icon
from rexqt.ui.atlas import Atlas
from rexqt.ui.ground import Ground
from rexqt.ui.speech import named
from rexqt.ui.words import say

_LONGEST_SIDE, _LARGEST_TILE = 2400, 24
"""Of an exported map, in pixels."""


class WorldPage(Page[Post]):
    name, title, key, neighbour = "world", translate("rex", "World views"), "F4", None

    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._folder: Path | None = None

    def furnish(self) -> None:
        self.choice = QComboBox()
        self.choice.setAccessibleName(say(self.title))
        self.choice.addItems([say(view.title) for view in WORLD_VIEWS])
        self.export = QPushButton(say(translate("rex", "Export…")), autoDefault=True)
        self.atlas = Atlas(translate("rex", "The world as you know it will be shown here."))
        named(self.atlas, translate("rex", "Map of the world"))
        bar, column = QHBoxLayout(), QVBoxLayout(self)
        bar.addWidget(self.choice, 1)
        bar.addWidget(self.export)
        column.setContentsMargins(6, 6, 6, 2)
        column.setSpacing(2)
        column.addLayout(bar)
        column.addWidget(self.atlas, 1)
        self.setFocusProxy(self.choice)
        self.choice.currentIndexChanged.connect(self.refresh)
        self.export.clicked.connect(self._export)
        self.atlas.chosen.connect(self.point_out)

    def add_dock(self, is_open: bool = False) -> QDockWidget:
        """It floats at the right, clear of the middle of the map, where a click on it leads."""
        dock, screen = super().add_dock(is_open), self.post.desk.window.screen().availableGeometry()
        place = QRect(screen.topLeft(), QSize(screen.width() * 9 // 25, screen.height() * 3 // 5))
        place.moveCenter(screen.center())
        place.moveRight(screen.right())
        dock.setFloating(True)
        dock.setGeometry(place)
        dock.visibilityChanged.connect(self._clear_the_cards)
        return dock

    def _clear_the_cards(self, is_seen: bool) -> None:
        """If it would open over the column beside the map, it opens over the map's right side."""
        desk = self.post.desk
        dock, canvas = desk.docks[self.name], desk.canvas
        corner = canvas.mapToGlobal(canvas.rect().topRight())
        column = QRect(corner, desk.window.geometry().bottomRight())
        if is_seen and dock.isFloating() and dock.geometry().intersects(column):
            place = dock.geometry()
            place.moveTopRight(corner + QPoint(-8, 28))
            dock.setGeometry(place)

    def fill(self, view: View) -> None:
        chosen = WORLD_VIEWS[self.choice.currentIndex()]
        title = translate("rex", "{view}: {player}, turn {turn}").format(
            view=chosen.title, player=phrases.side_name(view, view.side.seat), turn=view.public.turn
        )
        ground = Ground(view.grid, view.side.terrain, SURFACE_NAMES)
        self.atlas.show(ground, say(title), list(chosen.keys(view)))
        self.export.setIcon(icon("export"))
        self.export.setEnabled(True)

    def blank(self) -> None:
        self.choice.setCurrentIndex(0)
        self.atlas.clear()
        self.export.setEnabled(False)

    def _export(self) -> None:
        """The picture is taken first: computers play on behind the dialog, and the seat may change."""
        view, code = self.post.view, WORLD_VIEWS[self.choice.currentIndex()].code
        picture = self.atlas.image(
            min(_LARGEST_TILE, _LONGEST_SIDE // max(view.grid.width, view.grid.height))
        )
        if (path := self._ask_path(f"P{view.side.seat + 1}T{view.public.turn % 100:02}{code}.png")) is None:
            return
        try:
            write_whole(path, _png(picture))
        except BadInput as error:
            prompts.complain(self, translate("rex", "The picture was not saved"), error.message)
            return
        self._folder = path.parent
        self.post.tell(translate("rex", "Exported as {file}.").format(file=path.name), "good")

    def _ask_path(self, suggestion: str) -> Path | None:
        title, kinds = translate("rex", "Export the view"), translate("rex", "PNG pictures (*.png)")
        dialog = QFileDialog(self, say(title), str(self._folder or usual_folder()), say(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("png")
        dialog.selectFile(suggestion)
        return Path(dialog.selectedFiles()[0]) if prompts.run(dialog) else None


def _png(picture: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(picture):
        raise BadInput(verbatim(writer.errorString()))
    return bytes(buffer.data().data())
