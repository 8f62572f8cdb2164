"""The pictures of designs, ships, bases and armies, from what a side knows of them."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon

from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, Base
from rexqt.client.tau_seti.space.hulls import hull_icon
from rexqt.client.tau_seti.space.plot import Holding, Outfit
from rexqt.client.tau_seti.space.stations import station_icon
from rexqt.games.tau_seti import odds
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.flags import base_status
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship
from rexqt.games.tau_seti.tables import Role, Rules
from rexqt.games.tau_seti.view import View
from rexqt.ui.art import blank, draw, round_pen, smooth_painter, untinted_icon

SIDES: tuple[Holding, Holding] = ("blue", "red")
_HOLDINGS: dict[str, Holding] = {
    "unknown": "unknown",
    "empty": "empty",
    "eccapoop": "blue",
    "wapadoop": "red",
    "contested": "contested",
}


def outfit_of(rules: Rules, design: Design) -> Outfit:
    def count(role: Role) -> int:
        return rules.count(design.modules, role)

    def short_and_long(role: Role) -> tuple[int, int]:
        keys = rules.roles[role]
        longest = max((rules.modules[key].range for key in keys), default=0)
        long = sum(design.modules.get(key, 0) for key in keys if rules.modules[key].range == longest)
        return count(role) - long, long

    fittings = count("reactor"), count("engine"), count("scanner"), count("shield"), count("point_defence")
    guns, tubes = short_and_long("laser"), short_and_long("missile")
    return Outfit(design.size, *fittings, *guns, *tubes, count("armour"), design.is_bomb)


def outfit_seen(view: View, look: Look) -> Outfit:
    """An enemy's is bare, unless its class is one that the side knows."""
    ship = next((ship for ship in view.side.ships.values() if ship.tag == look.tag), None)
    design = ship.design if ship else odds.likely_design(view, look)
    return outfit_of(view.rules, design) if design else Outfit(look.size, is_bomb=look.is_bomb)


def seems_dead(look: Look, outfit: Outfit) -> bool:
    """Whether nothing but armour can be left."""
    return look.undamaged <= outfit.plates


def design_icon(view: View, design: Design) -> QIcon:
    return hull_icon(outfit_of(view.rules, design), SIDES[view.side.seat])


def ship_icon(view: View, ship: Ship) -> QIcon:
    return hull_icon(outfit_of(view.rules, ship.design), SIDES[ship.seat], not ship.is_powered(view.rules))


def look_icon(view: View, look: Look) -> QIcon:
    outfit = outfit_seen(view, look)
    return hull_icon(outfit, SIDES[look.seat], seems_dead(look, outfit))


def holding_of(view: View, base: Base) -> Holding:
    if base.number in (STAR_BASE, ENEMY_STAR_BASE):
        return SIDES[view.side.seat if base.number == STAR_BASE else view.enemy]
    return _HOLDINGS[base_status(view, base.number)]


def base_icon(view: View, base: Base) -> QIcon:
    return station_icon(holding_of(view, base), base.number not in view.public.bases)


def army_icon(rules: Rules, kind: str) -> QIcon:
    return _army_icon(rules.armies[kind].colour, list(rules.armies).index(kind) + 1)


@lru_cache(maxsize=32)
def _army_icon(colour: str, stripes: int) -> QIcon:
    """The stripes tell the types apart without their colours."""
    image = blank(64, 64)
    with smooth_painter(image) as painter:
        painter.setPen(round_pen(QColor(colour).lighter(150), 3))
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(3, 3, 58, 58), 9, 9)
        draw(painter, "pieces", "army", QRectF(0, 8, 48, 48), "#ffffff")
        for stripe in range(min(stripes, 4)):
            painter.fillRect(QRectF(44, 47 - 12 * stripe, 13, 7), QColor("#ffffff"))
    return untinted_icon([image])
