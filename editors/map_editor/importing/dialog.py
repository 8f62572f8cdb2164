"""The Import dialog: the choices on one side, and the map that they make on the other."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QLabel, QSpinBox, QVBoxLayout, QWidget

from editors.map_editor.importing.choices import LevelChoices, SwatchChoices, shares
from rexqt.client import prompts
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.text import translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.foreign.sources import Imported, Mosaic, Relief
from rexqt.ui.poster import poster
from rexqt.ui.words import plain_label, say

_PREVIEW = QSize(560, 400)
_CHOICES_WIDTH = 540
_HUGE, _PLAYABLE = 150 * 100, 100 * 65
"""A picture of more pixels than the first is offered as a map of about as many tiles as the second."""
_PAUSE = 30
"""Milliseconds in which further changes join one repainting."""


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, source: Mosaic | Relief, file_name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("map_editor", "Import {file}").format(file=file_name)))
        self._source = source
        self.choices = SwatchChoices(source) if isinstance(source, Mosaic) else LevelChoices(source)
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=LONGEST_SIDE) for _ in range(2))
        self.keeps_shape = QCheckBox(say(translate("map_editor", "&Keep the proportions")))
        self.shows_original = QCheckBox(say(translate("map_editor", "Show the &original")))
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.shares, self.notes = plain_label(role="muted"), plain_label(role="warning")
        self._redraw = QTimer(self, singleShot=True, interval=_PAUSE)
        grid = source.plan.grid
        scale = (_PLAYABLE / grid.area) ** 0.5 if source.is_scalable and grid.area > _HUGE else 1
        self.columns.setValue(round(grid.width * scale))
        self.rows.setValue(round(grid.height * scale))
        self.keeps_shape.setChecked(True)
        self._lay_out()
        self._connect()
        self._draw()
        self.choices.setFocus()

    def world(self) -> WorldMap:
        return self._build().world

    def _lay_out(self) -> None:
        size, left, right, halves = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        title = plain_label(say(translate("map_editor", "Si&ze in tiles")))
        title.setBuddy(self.columns)
        for part in (title, self.columns, plain_label("×"), self.rows):
            size.addWidget(part)
            part.setEnabled(self._source.is_scalable)
        if self._source.is_scalable:
            size.addWidget(self.keeps_shape)
        size.addStretch()
        self.columns.setAccessibleName(say(translate("map_editor", "Width")))
        self.rows.setAccessibleName(say(translate("map_editor", "Height")))
        self.choices.setMinimumWidth(_CHOICES_WIDTH)
        left.addLayout(size)
        left.addWidget(self.choices, 1)
        self.preview.setFixedSize(_PREVIEW)
        for label in (self.shares, self.notes):
            label.setWordWrap(True)
            label.setMinimumWidth(_PREVIEW.width())  # Or one long path would widen the dialog.
        for piece in (self.preview, self.shares, self.shows_original):
            right.addWidget(piece)
        right.addStretch()
        halves.setSpacing(18)
        halves.addLayout(left, 1)
        halves.addLayout(right)
        whole = QVBoxLayout(self)
        whole.addLayout(halves, 1)
        whole.addWidget(self.notes)
        whole.addWidget(
            prompts.button_row(self, translate("map_editor", "Import"), translate("map_editor", "Cancel"))
        )

    def _connect(self) -> None:
        grid = self._source.plan.grid
        self.columns.valueChanged.connect(
            lambda width: self._match(self.rows, width * grid.height / grid.width)
        )
        self.rows.valueChanged.connect(
            lambda height: self._match(self.columns, height * grid.width / grid.height)
        )
        for changed in (self.choices.changed, self.columns.valueChanged, self.rows.valueChanged):
            changed.connect(self._plan_drawing)
        self.shows_original.toggled.connect(self._draw)
        self._redraw.timeout.connect(self._draw)

    def _match(self, side: QSpinBox, length: float) -> None:
        if self.keeps_shape.isChecked():
            with QSignalBlocker(side):
                side.setValue(round(length))

    def _build(self) -> Imported:
        return self.choices.build(
            (self.columns.value(), self.rows.value()) if self._source.is_scalable else None
        )

    def _plan_drawing(self) -> None:
        if not self._redraw.isActive():
            self._redraw.start()

    def _draw(self) -> None:
        imported, ratio = self._build(), self.devicePixelRatioF()
        room = _PREVIEW * ratio
        image = (
            _fitted(self.choices.original(), room)
            if self.shows_original.isChecked()
            else poster(imported.world, room)
        )
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))
        self.shares.setText(shares(imported))
        self.notes.setText("\n".join(say(note) for note in imported.notes))


def _fitted(image: QImage, room: QSize) -> QImage:
    """A small picture keeps its sharp pixels."""
    modes = Qt.TransformationMode
    is_small = image.width() < room.width() and image.height() < room.height()
    return image.scaled(
        room,
        Qt.AspectRatioMode.KeepAspectRatio,
        modes.FastTransformation if is_small else modes.SmoothTransformation,
    )
