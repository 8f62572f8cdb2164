"""Small things that several panels are made of."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QSizePolicy

from rexqt.client.invasion import phrases, reach
from rexqt.client.invasion.board import livery
from rexqt.client.invasion.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.invasion.events import Look
from rexqt.games.invasion.state import Sighting, Unit
from rexqt.games.invasion.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say, sentence


def emblem(view: View, unit: Unit | Look | Sighting) -> QIcon:
    return counter_icon(view.spec(unit).picture, livery(view, unit.owner))


def roster(post: Post, placeholder: Message | str = "") -> Report:
    """For rows made by `unit_row`, on a card. A click selects."""
    columns = translate("invasion", "Unit"), translate("invasion", "Hits"), translate("invasion", "Orders")
    table = Report(columns, placeholder)
    table.confine()
    table.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    table.setMinimumHeight(80)
    table.chosen.connect(post.select)
    return table


def unit_row(view: View, unit: Unit) -> Row:
    tone = "danger" if reach.is_stranded(view, unit) else None if view.needs_orders(unit) else "muted"
    cells = say(view.title(unit)), unit.hits, sentence(phrases.doing(view, unit))
    return Row(unit.id, cells, emblem(view, unit), tone)
