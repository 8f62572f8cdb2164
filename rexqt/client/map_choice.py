"""New Game's choice of map, and its picture of the one chosen."""

from collections.abc import Sequence
from math import sqrt
from os.path import isfile
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QComboBox, QFileDialog, QLabel

from rexqt.client import preferences, prompts
from rexqt.core.game import AnyGame
from rexqt.core.start import check_map
from rexqt.core.text import BadInput, paragraphs, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import blaming
from rexqt.files.foreign import PATTERNS, import_map
from rexqt.files.map_folders import draw_map
from rexqt.files.maps import bundled_maps
from rexqt.files.names import find_map_kit
from rexqt.ui.art import round_pen, smooth_painter
from rexqt.ui.ground import Ground, picture
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.theme import text_scale
from rexqt.ui.words import plain_tip, say

_MAPS = translate("client", "Maps ({patterns});;All files (*)").format(patterns=PATTERNS)
_BROWSING_ROWS = 2
_PREVIEW = QSize(450, 290)


class MapChoice(QComboBox):
    """A generated world, the bundled maps, the editors' recent maps, and files or folders opened so far."""

    changed = Signal()
    refused = Signal(object)
    """A `Message` that says why a file cannot be used. The choice stays as it was."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game, self._chosen, self._folder = game, 0, Path.home()
        self._seed = 0
        self._worlds = dict(enumerate([None, *bundled_maps(game.name).values()]))
        """By row. A recent map is read only once it is chosen."""
        self.addItem(say(translate("client", "A generated world")))
        self.addItems([world.name for world in self._worlds.values() if world])
        self.addItem(say(translate("client", "From a file…")))
        self.addItem(say(translate("client", "At random from a folder…")))
        for path in filter(isfile, preferences.recent_maps()):
            self._row_for(path)
        # A file's long name must not widen the dialog.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._take)

    @property
    def world(self) -> WorldMap | None:
        """None stands for a generated one."""
        return self._worlds[self._chosen]

    def deal(self, seed: int) -> None:
        """The seed decides which of a folder's maps is drawn."""
        self._seed = seed
        if self._is_folder(self._chosen):
            self._open(Path(self.itemData(self._chosen)))

    def _is_folder(self, row: int) -> bool:
        return bool(self.itemData(row)) and Path(self.itemData(row)).is_dir()

    def _take(self, index: int) -> None:
        if index in self._worlds and not self._is_folder(index):
            self._choose(index)
            return
        self.setCurrentIndex(self._chosen)
        if recent := self.itemData(index):
            self._open(Path(recent))
            return
        dialog = QFileDialog(self, say(translate("client", "Open a map")), str(self._folder), say(_MAPS))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if index == self.count() - 1:
            dialog.setWindowTitle(say(translate("client", "Choose a folder of maps")))
            dialog.setFileMode(QFileDialog.FileMode.Directory)
        if prompts.run(dialog):
            self._open(Path(dialog.selectedFiles()[0]))

    def _open(self, path: Path) -> None:
        self._folder, drawn = path.parent, None
        try:
            if path.is_dir():
                drawn, (world, notes) = draw_map(self._game, path, self._seed)
            else:
                world, notes = import_map(path, self._game.name)
            with blaming(path):
                check_map(self._game, world)
        except BadInput as error:
            self.refused.emit(error.message)
        else:
            row = self._row_for(path)
            self._worlds[row] = world
            self._choose(row)
            if drawn:
                title = translate("client", "At random from {folder}: {file}")
                self.setItemText(row, say(title.format(folder=path.name, file=drawn.name)))
            elif notes:
                prompts.inform(self, translate("client", "How the map was read"), paragraphs(notes))

    def _row_for(self, path: Path) -> int:
        """One is added if the file has none."""
        if (row := self.findData(str(path))) < 0:
            row = self.count() - _BROWSING_ROWS
            self.insertItem(row, path.name, str(path))
            self.setItemData(row, plain_tip(str(path)), Qt.ItemDataRole.ToolTipRole)
        return row

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.setCurrentIndex(index)
        self.changed.emit()


class MapPreview(QLabel):
    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "muted")
        self.setFixedSize(_PREVIEW / sqrt(text_scale()))  # Large text needs the room.

    def draw(self, world: WorldMap, liveries: Sequence[str] = ()) -> None:
        """Its regions are drawn as far as there are `liveries` for them."""
        ratio = self.devicePixelRatioF()
        ground = Ground(world.grid, world.terrain, find_map_kit(world.game).terrains, look=world.look)
        image = picture(ground, self.size() * ratio)
        _draw_regions(image, world, liveries)
        image.setDevicePixelRatio(ratio)
        self.setPixmap(QPixmap.fromImage(image))


def _draw_regions(image: QImage, world: WorldMap, liveries: Sequence[str]) -> None:
    grid = world.grid
    scale = image.width() / grid.extent[0]
    line = image.width() / 200 / scale
    with smooth_painter(image) as painter:
        painter.scale(scale, scale)
        for region, livery in zip(world.regions, (LIVERIES[name] for name in liveries), strict=False):
            width, height = region.right - region.left + 1, region.bottom - region.top + 1
            box = QRectF(region.left, region.top * grid.row_height, width, height * grid.row_height)
            wash = QColor(livery.colour)
            wash.setAlpha(70)
            painter.fillRect(box, wash)
            for colour, thickness in ((livery.rim, 2 * line), (livery.colour, line)):
                painter.setPen(round_pen(colour, thickness))
                painter.drawRect(box.adjusted(line, line, -line, -line))
