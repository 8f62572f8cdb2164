"""Playing scenes in the view of space."""

from PySide6.QtCore import QObject, Signal

from rexqt.client.tau_seti.space.scenes import Scene
from rexqt.ui.canvas.reel import Reel
from rexqt.ui.sounds import Sound


class SpaceStage(Reel[Scene]):
    began = Signal(object, bool)
    """A scene, and whether the camera should follow it."""
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self.progress = 0.0

    def _begin(self, step: Scene, follow: bool) -> int:
        self.began.emit(step, follow and self.speed > 0)
        return step.milliseconds

    def _show(self, step: Scene | None, progress: float) -> None:
        self.scene, self.progress = step, progress
        self.advanced.emit()

    def _pose(self, step: Scene) -> float:
        """Ships have arrived; or shots are landing, and their captions are up."""
        return 1 if step.moves else 0.48

    def _sound(self, step: Scene) -> Sound | None:
        if any(flash.kind == "blast" for flash in step.flashes):
            return "blast"
        return "beam" if step.bolts else None

    def _end(self, step: Scene) -> None:
        if step.then:
            step.then()
