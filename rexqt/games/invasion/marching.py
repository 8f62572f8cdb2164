"""All that the staff does for a seat of Invasion Force: it moves the units, and then the governors act."""

from collections.abc import Iterable

from rexqt.core.game import PieceId
from rexqt.games.invasion import governor, marchers
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.view import View


def next_march_command(view: View, among: Iterable[PieceId] | None = None) -> Command | None:
    """The next command that carries out the orders and missions of some units, or of all."""
    if not view.is_acting:
        return None
    return marchers.next_command(view, among) or (governor.next_command(view) if among is None else None)
