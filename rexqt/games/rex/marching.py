"""All that the staff does for a seat of Rex: it moves the units, and then the governors have their say."""

from collections.abc import Iterable

from rexqt.core.game import PieceId
from rexqt.games.rex import governor, marchers
from rexqt.games.rex.commands import Command
from rexqt.games.rex.view import View


def next_march_command(view: View, among: Iterable[PieceId] | None = None) -> Command | None:
    """The next command that carries out the orders and missions of some units, or of all."""
    if not view.is_acting:
        return None
    return marchers.next_command(view, among) or (governor.next_command(view) if among is None else None)
