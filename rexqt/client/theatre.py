"""The middle of the window: one scene at a time, and its minimap."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Protocol

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from rexqt.client.notes import Note
from rexqt.core.grid import Tile
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.minimap import Minimap

_SMALLEST = QSize(360, 240)


class Animation(Protocol):
    """What the window needs of a stage. The steps are whatever its front gives."""

    speed: float

    @property
    def finished(self) -> Any:
        """A signal, which every `play` leads to, even one of no steps."""

    @property
    def skipped(self) -> Any:
        """A signal, which comes before what is left is applied."""

    @property
    def sounded(self) -> Any:
        """A signal, with the `Sound` of a step that is being shown."""

    @property
    def is_playing(self) -> bool: ...
    def play(self, steps: Iterable[Any]) -> None: ...
    def rest(self) -> None: ...
    def skip(self) -> None: ...
    def cancel(self) -> None: ...


class Scene(Protocol):
    """A widget that shows where a game is played, as `MapCanvas` does."""

    @property
    def stage(self) -> Animation: ...
    @property
    def camera(self) -> Camera: ...
    def zoom_in(self) -> None: ...
    def zoom_out(self) -> None: ...
    def zoom_to_fit(self) -> None: ...
    def show_grid(self, shown: bool) -> None: ...
    def show_rulers(self, shown: bool) -> None: ...
    def centre_on(self, tile: Tile) -> None: ...
    def point_out(self, tile: Tile) -> None: ...


class Theatre(QWidget):
    """A front adds its scenes as it is made. Toasts and cards lie over whichever is on show."""

    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scenes: list[Scene] = []
        self.minimaps = QStackedWidget()
        self._stack = QStackedWidget()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._stack)
        self.setMinimumSize(_SMALLEST)

    @cached_property
    def canvas(self) -> MapCanvas:
        """The usual map, which is added when it is first asked for."""
        return self.add_canvas()

    @property
    def scene(self) -> Scene:
        """The one on show: at the start, the first."""
        return self.scenes[self._stack.currentIndex()]

    @property
    def is_playing(self) -> bool:
        return any(scene.stage.is_playing for scene in self.scenes)

    def add(self, scene: Scene, minimap: QWidget) -> None:
        assert isinstance(scene, QWidget)
        self.scenes.append(scene)
        self._stack.addWidget(scene)
        self.minimaps.addWidget(minimap)
        if len(self.scenes) == 1:
            self.setFocusProxy(scene)

    def add_canvas(self) -> MapCanvas:
        canvas = MapCanvas()
        self.add(canvas, Minimap(canvas))
        return canvas

    def switch_to(self, scene: Scene) -> None:
        assert isinstance(scene, QWidget)
        if scene is self._stack.currentWidget():
            return
        had_focus = self.hasFocus()
        self._stack.setCurrentWidget(scene)
        self.minimaps.setCurrentIndex(self._stack.currentIndex())
        self.setFocusProxy(scene)
        if had_focus:
            scene.setFocus()
        self.switched.emit()

    def point_out(self, note: Note) -> None:
        if note.tile is not None:
            self.scene.stage.skip()
            self.switch_to(self.scenes[note.scene])
            self.scene.point_out(note.tile)
