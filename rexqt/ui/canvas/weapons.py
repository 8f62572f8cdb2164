"""How each weapon looks on its way to a target, and as it lands."""

from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from rexqt.ui.art import round_pen
from rexqt.ui.canvas.steps import Weapon

_LOFT: dict[Weapon, float] = {"arrows": 0.16, "stone": 0.3, "shell": 0.3, "plasma": 0.3, "rocket": 0.08}
"""The height of its arc, as a share of its length."""
_SPLASHING: tuple[Weapon, ...] = ("stone", "shell", "plasma")
_SMOKE, _DUST, _ION = QColor(236, 236, 230), QColor(150, 125, 90), QColor(110, 245, 255)


@dataclass(frozen=True)
class Flight:
    """In pixels; `size` is a tile's width."""

    painter: QPainter
    gun: QPointF
    impact: QPointF
    size: float

    def draw(self, weapon: Weapon, share: float) -> None:
        """When it has gone that share of the way."""
        head, tail = self._point(weapon, share), self._point(weapon, share - 0.14)
        match weapon:
            case "blade":
                sweep = QPointF(0.45, 0.45) * self.size
                self._streak(self._point(weapon, share - 0.5), head, QColor("#c9d2de"), 0.05)
                self._streak(
                    self.impact - sweep, self.impact + sweep * (2 * share - 1), QColor("white"), 0.07
                )
            case "arrows":
                for arrow in range(4):
                    aside = heading(arrow * 0.382) * (self.size * 0.18)
                    self._streak(tail + aside, head + aside, QColor("#f3e2b8"), 0.03)
            case "stone" | "shell":
                self._puff(self.gun, 0.2 + 0.3 * share, _SMOKE, (1 - share) * (weapon == "shell"))
                self._puff(head, 0.13, QColor(45, 42, 40), 1)
            case "musket" | "gun":
                self._puff(self._point(weapon, 0.14), 0.2 + 0.25 * share, _SMOKE, 0.8 * (weapon == "musket"))
                glow(self.painter, self._point(weapon, 0.1), self.size * 0.35, 1 - share)
                self._streak(tail, head, QColor("#ffe9a0"), 0.05)
            case "rocket":
                for back in range(1, 9):
                    self._puff(
                        self._point(weapon, share - back / 22), 0.06 + back / 90, _SMOKE, 1 - back / 10
                    )
                glow(self.painter, head, self.size * 0.25, 1)
            case "beam":
                self._streak(self.gun, self._point(weapon, min(1, 3 * share)), _ION, 0.04 + 0.1 * share)
            case "plasma":
                self._puff(head, 0.26, _ION, 0.5)
                self._puff(head, 0.13, QColor("white"), 1)

    def land(self, weapon: Weapon, age: float) -> None:
        radius = (1.3 if weapon in _SPLASHING else 0.5) * (0.5 + age / 2)
        if weapon in ("beam", "plasma"):
            self._puff(self.impact, radius, _ION, 0.6 * (1 - age))
        elif weapon in ("blade", "arrows", "stone"):
            self._puff(self.impact, radius, _DUST, 0.6 * (1 - age))
        else:
            glow(self.painter, self.impact, self.size * radius, 1 - age)

    def _point(self, weapon: Weapon, share: float) -> QPointF:
        line, share = QLineF(self.gun, self.impact), max(0, share)
        return line.pointAt(share) - QPointF(
            0, 4 * share * (1 - share) * line.length() * _LOFT.get(weapon, 0)
        )

    def _streak(self, start: QPointF, end: QPointF, colour: QColor, width: float) -> None:
        for pen in (
            round_pen(colour.darker(300), self.size * (width + 0.03)),
            round_pen(colour, self.size * width),
        ):
            self.painter.setPen(pen)
            self.painter.drawLine(start, end)

    def _puff(self, centre: QPointF, radius: float, colour: QColor, strength: float) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), round(255 * strength)))
        self.painter.drawEllipse(centre, self.size * radius, self.size * radius)


def heading(turns: float) -> QPointF:
    return QPointF(cos(turns * tau), sin(turns * tau))


def glow(painter: QPainter, centre: QPointF, radius: float, strength: float) -> None:
    fire = QRadialGradient(centre, radius)
    fire.setColorAt(0, QColor(255, 255, 235, round(255 * strength)))
    fire.setColorAt(0.4, QColor(255, 190, 60, round(235 * strength)))
    fire.setColorAt(1, QColor(235, 70, 20, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fire)
    painter.drawEllipse(centre, radius, radius)
