"""The map view, its layers and its animations."""

from rexqt.ui.canvas.steps import Burst, Call, Ping, Put, Shot, Slide, Step
from rexqt.ui.canvas.view import MapCanvas

__all__ = ["Burst", "Call", "MapCanvas", "Ping", "Put", "Shot", "Slide", "Step"]
