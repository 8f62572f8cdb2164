"""How the sides are told apart: by colour, and by shape for those who cannot see the colour."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

Shape = Literal[
    "square",
    "octagon",
    "round",
    "shield",
    "hexagon",
    "gable",
    "banner",
    "slant",
    "spool",
    "ticket",
    "leaf",
    "arch",
]
Pattern = Literal["plain", "top", "foot", "belt", "left", "right", "bars", "pales", "checks"]

# Corners, clockwise, as (share of the width, share of the height, sides to the right, sides down), where
# a side is the lesser of the two lengths. So a long name tag has the same ends as a counter.
_POLYGONS: dict[Shape, tuple[tuple[float, float, float, float], ...]] = {
    "octagon": (
        *((0, 0, 0.22, 0), (1, 0, -0.22, 0), (1, 0, 0, 0.22), (1, 1, 0, -0.22)),
        *((1, 1, -0.22, 0), (0, 1, 0.22, 0), (0, 1, 0, -0.22), (0, 0, 0, 0.22)),
    ),
    "hexagon": (
        *((0, 0, 0.19, 0), (1, 0, -0.19, 0), (1, 0.5, 0.07, 0)),
        *((1, 1, -0.19, 0), (0, 1, 0.19, 0), (0, 0.5, -0.07, 0)),
    ),
    "gable": ((0, 0, 0, 0.22), (0.5, 0, 0, -0.1), (1, 0, 0, 0.22), (1, 1, 0, 0), (0, 1, 0, 0)),
    "banner": ((0, 0, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0.07), (0.5, 1, 0, -0.14), (0, 1, 0, 0.07)),
    "slant": ((0, 0, 0.15, 0), (1, 0, 0.06, 0), (1, 1, -0.15, 0), (0, 1, -0.06, 0)),
    "spool": (
        *((0, 0, -0.04, 0), (1, 0, 0.04, 0), (1, 0.5, -0.09, 0)),
        *((1, 1, 0.04, 0), (0, 1, -0.04, 0), (0, 0.5, 0.09, 0)),
    ),
    "ticket": (
        *((0, 0, 0.17, 0), (1, 0, -0.17, 0), (1, 0, -0.17, 0.17), (1, 0, 0, 0.17)),
        *((1, 1, 0, -0.17), (1, 1, -0.17, -0.17), (1, 1, -0.17, 0), (0, 1, 0.17, 0)),
        *((0, 1, 0.17, -0.17), (0, 1, 0, -0.17), (0, 0, 0, 0.17), (0, 0, 0.17, 0.17)),
    ),
}

# Left, top, width and height, as shares of a box.
_PATCHES: dict[Pattern, tuple[tuple[float, float, float, float], ...]] = {
    "plain": (),
    "top": ((0, 0, 1, 0.56),),
    "foot": ((0, 0.66, 1, 0.34),),
    "belt": ((0, 0.48, 1, 0.22),),
    "left": ((0, 0, 0.5, 1),),
    "right": ((0.5, 0, 0.5, 1),),
    "bars": ((0, 0.2, 1, 0.13), (0, 0.46, 1, 0.13), (0, 0.72, 1, 0.13)),
    "pales": ((0, 0, 0.28, 1), (0.72, 0, 0.28, 1)),
    "checks": ((0, 0, 0.5, 0.6), (0.5, 0.6, 0.5, 0.4)),
}


@dataclass(frozen=True)
class Livery:
    colour: str
    ink: str
    """For silhouettes and text on the colour."""
    rim: str
    """The outline that parts the colour from whatever lies behind it."""
    shape: Shape
    pattern: Pattern = "plain"
    """Where its towns, which have no plate to shape, take the second `tone`."""
    tone: str = ""
    plinth: str = "#d8ceb4"
    """What its towns stand on."""

    @property
    def town_rim(self) -> str:
        """Dark, unless the colour is all but black: a pale rim loses a town's spires in the ground."""
        colour = QColor(self.colour)
        is_lost = QColor(self.rim).lightness() > 128 and colour.lightness() > 60
        return colour.darker(400).name() if is_lost else self.rim

    def patches(self, box: QRectF) -> QPainterPath:
        """The parts of a box that take the second tone."""
        path = QPainterPath()
        for left, top, width, height in _PATCHES[self.pattern]:
            corner = box.topLeft() + QPointF(left * box.width(), top * box.height())
            path.addRect(QRectF(corner, QSizeF(width * box.width(), height * box.height())))
        return path

    def outline(self, box: QRectF) -> QPainterPath:
        path = QPainterPath()
        side = min(box.width(), box.height())
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        match self.shape:
            case "square":
                path.addRoundedRect(box, side * 0.09, side * 0.09)
            case "round":
                path.addRoundedRect(box, side * 0.42, side * 0.42)
            case "leaf":
                bend = side * 0.5
                path.moveTo(left, top + bend)
                path.quadTo(left, top, left + bend, top)
                path.lineTo(right, top)
                path.lineTo(right, bottom - bend)
                path.quadTo(right, bottom, right - bend, bottom)
                path.lineTo(left, bottom)
            case "arch":
                path.moveTo(left, bottom)
                path.arcTo(QRectF(left, top - side * 0.03, side, side), 180, -90)
                path.arcTo(QRectF(right - side, top - side * 0.03, side, side), 90, -90)
                path.lineTo(right, bottom)
            case "shield":
                middle, waist = box.center().x(), bottom - side * 0.36
                path.moveTo(left, top)
                path.lineTo(right, top)
                path.lineTo(right, waist)
                path.quadTo(right, bottom - side * 0.08, middle, bottom + side * 0.04)
                path.quadTo(left, bottom - side * 0.08, left, waist)
            case _:
                corners = [
                    QPointF(left + x * box.width() + across * side, top + y * box.height() + down * side)
                    for x, y, across, down in _POLYGONS[self.shape]
                ]
                path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
        return path


LIVERIES = {
    "white": Livery("#f4f2ea", "#1f2a3a", "#1f2a3a", "square"),
    "black": Livery("#24262d", "#f3f0e6", "#d9dbe0", "octagon"),
    "yellow": Livery("#f3bb1c", "#2b2005", "#3d2c04", "round"),
    "sky": Livery("#6cc6f5", "#0c2740", "#0c2740", "hexagon", "top", "#c1e7fb"),
    "orange": Livery("#f5861f", "#2e1502", "#3f1d03", "gable", "checks", "#fbcca1", "#f5861f"),
    "green": Livery("#259a4b", "#f5fbe9", "#e4f5d8", "leaf", "pales", "#a3d5b3", "#259a4b"),
    "brown": Livery("#6b3f1f", "#fbeed8", "#f1dcb9", "ticket", "belt", "#c1aea1", "#6b3f1f"),
    "purple": Livery("#5c1c96", "#fbf2ff", "#23093a", "slant", "right", "#bba0d3"),
    "grey": Livery("#8f97a3", "#11151c", "#11151c", "spool", "foot", "#484c52", "#8f97a3"),
    "tan": Livery("#e3c48c", "#3a2608", "#3a2608", "banner", "bars", "#726246"),
    "blue": Livery("#1a4bb8", "#f2f7ff", "#dce8ff", "arch", "left", "#9fb3e1", "#1a4bb8"),
    "red": Livery("#c5352c", "#fff6ea", "#45100c", "shield"),
}
