"""Playing the steps of an animation on a map."""

from PySide6.QtCore import QObject, Signal

from rexqt.core.grid import Tile
from rexqt.ui.canvas.effect_layer import EffectLayer
from rexqt.ui.canvas.reel import Reel
from rexqt.ui.canvas.steps import Burst, Call, Pause, Ping, Put, Shot, Slide, Step, Strike
from rexqt.ui.sounds import Sound

_MILLISECONDS: dict[type[Step], int] = {
    Slide: 130,
    Shot: 750,
    Strike: 560,
    Pause: 2600,
    Burst: 480,
    Ping: 650,
}
_POSES: dict[type[Step], float] = {Shot: 0.6, Strike: 0.6, Burst: 0.4, Ping: 0.25}


class Stage(Reel[Step]):
    placed = Signal(int, object)
    """A tile's counter is now this one, or None."""
    noticed = Signal(int)
    """Something is about to happen on a tile that the camera should show."""

    def __init__(self, effects: EffectLayer, parent: QObject) -> None:
        super().__init__(parent)
        self._effects = effects

    def _begin(self, step: Step, follow: bool) -> int:
        if isinstance(step, Slide) and step.lift:
            self.placed.emit(step.start, None)
        if isinstance(step, Slide) and step.is_routine:
            camera, follow = self._effects.camera, False
            if not camera.shown.contains(camera.nearest(step.end)):
                return 0
        if follow and (tile := _scene_of(step)) is not None:
            self.noticed.emit(tile)
        return _MILLISECONDS.get(type(step), 0)

    def _show(self, step: Step | None, progress: float) -> None:
        self._effects.show_step(step, progress)

    def _pose(self, step: Step) -> float:
        return _POSES.get(type(step), 1)

    def _sound(self, step: Step) -> Sound | None:
        match step:
            case Burst():
                return "blast"
            case Strike(weapon="blade" | "arrows" | "stone"):
                return "clash"
            case Strike(weapon="beam" | "plasma"):
                return "beam"
        return "shot" if isinstance(step, Shot | Strike) else None

    def _end(self, step: Step) -> None:
        match step:
            case Slide(counter, _, tile, land=True) | Put(tile, counter):
                self.placed.emit(tile, counter)
            case Call(fn):
                fn()


def _scene_of(step: Step) -> Tile | None:
    match step:
        case Slide(end=tile) | Shot(end=tile) | Strike(end=tile) | Burst(tile) | Ping(tile):
            return tile
    return None
