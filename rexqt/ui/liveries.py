"""How the sides are told apart: by colour, and by shape for those who cannot see the colour."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

Shape = Literal["square", "octagon", "round", "shield"]


@dataclass(frozen=True)
class Livery:
    colour: str
    ink: str
    """For silhouettes and text on the colour."""
    rim: str
    """The outline that parts the colour from whatever lies behind it."""
    shape: Shape

    def outline(self, box: QRectF) -> QPainterPath:
        path = QPainterPath()
        side = min(box.width(), box.height())
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        match self.shape:
            case "square":
                path.addRoundedRect(box, side * 0.09, side * 0.09)
            case "round":
                path.addRoundedRect(box, side * 0.42, side * 0.42)
            case "octagon":
                cut = side * 0.22
                xs = (left + cut, right - cut, right, right, right - cut, left + cut, left, left)
                ys = (top, top, top + cut, bottom - cut, bottom, bottom, bottom - cut, top + cut)
                path.addPolygon(QPolygonF([QPointF(x, y) for x, y in zip(xs, ys, strict=True)]))
            case "shield":
                middle, waist = box.center().x(), bottom - side * 0.36
                path.moveTo(left, top)
                path.lineTo(right, top)
                path.lineTo(right, waist)
                path.quadTo(right, bottom - side * 0.08, middle, bottom + side * 0.04)
                path.quadTo(left, bottom - side * 0.08, left, waist)
        path.closeSubpath()
        return path


LIVERIES = {
    "white": Livery(colour="#f4f2ea", ink="#1f2a3a", rim="#1f2a3a", shape="square"),
    "black": Livery(colour="#24262d", ink="#f3f0e6", rim="#d9dbe0", shape="octagon"),
    "yellow": Livery(colour="#f3bb1c", ink="#2b2005", rim="#3d2c04", shape="round"),
    "red": Livery(colour="#c5352c", ink="#fff6ea", rim="#45100c", shape="shield"),
}
