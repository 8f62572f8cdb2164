"""The map view, its layers and its animations."""

from rexqt.ui.canvas.line_layer import Line
from rexqt.ui.canvas.steps import Burst, Call, Pause, Ping, Put, Shot, Slide, Step, Strike
from rexqt.ui.canvas.view import MapCanvas
from rexqt.ui.tags import Tag

__all__ = [
    "Burst",
    "Call",
    "Line",
    "MapCanvas",
    "Pause",
    "Ping",
    "Put",
    "Shot",
    "Slide",
    "Step",
    "Strike",
    "Tag",
]
