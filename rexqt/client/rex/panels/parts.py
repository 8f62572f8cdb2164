"""Small things that several panels are made of."""

from PySide6.QtGui import QIcon

from rexqt.client.rex import advice, phrases
from rexqt.client.rex.board import livery
from rexqt.core.text import Message, translate
from rexqt.games.rex.state import Piece, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say

_UNIT_COLUMNS = (
    translate("rex", "Unit"),
    translate("rex", "Hits"),
    translate("rex", "Fuel"),
    translate("rex", "Orders"),
)


def emblem(view: View, piece: Piece | Sighting) -> QIcon:
    return counter_icon(view.spec(piece).picture, livery(view, piece.owner))


def unit_table(placeholder: Message) -> Report:
    """For rows made by `unit_row`, in a narrow dock."""
    table = Report(_UNIT_COLUMNS, placeholder)
    table.confine()
    return table


def unit_row(view: View, unit: Unit, stations: advice.Stations | None = None) -> Row:
    doing = say(phrases.doing(view, unit))
    tone = (
        "warning"
        if advice.is_short_of_fuel(view, unit, stations)
        else None
        if advice.needs_orders(view, unit)
        else "muted"
    )
    name = say(view.title(unit))
    return Row(
        unit.id,
        (name, unit.hits, unit.fuel if view.spec(unit).fuel else "", doing),
        emblem(view, unit),
        tone,
        f"{name}\n{doing}",
    )


def garrison_rows(view: View, holder: Piece) -> list[Row]:
    """What it holds, each porter followed by its cargo."""
    return [unit_row(view, unit) for held in view.contents(holder) for unit in (held, *view.contents(held))]
