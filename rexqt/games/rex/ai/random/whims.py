"""Whims, as Rex's pieces have them."""

from typing import TypeVar

from rexqt.core.dice import Cup
from rexqt.games.rex.commands import Command
from rexqt.games.rex.rules import book
from rexqt.games.rex.state import Piece
from rexqt.games.rex.view import View
from rexqt.staff import whims

PieceT = TypeVar("PieceT", bound=Piece)

Whims = tuple[whims.Whim[View, PieceT, Command], ...]


def indulge(view: View, cup: Cup, piece: PieceT, those: Whims[PieceT]) -> Command | None:
    return whims.indulge(view, cup, piece, view.spec(piece), those, book.check)
