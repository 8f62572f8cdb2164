"""The log's lines for the events that every game has."""

from collections.abc import Callable, Iterator, Sequence

from rexqt.client.notes import Note, Urgency
from rexqt.core.events import RoundBegan, SeatOut
from rexqt.core.game import Event, EventT, PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate


def dated(news: Sequence[EventT], now: int) -> Iterator[tuple[int, int, EventT]]:
    """Each with its place and, as in the log, the last of the seat's turns to begin before it."""
    turn = next((event.turn - 1 for event in news if isinstance(event, RoundBegan)), now)
    for place, event in enumerate(news):
        if isinstance(event, RoundBegan):
            turn = event.turn
        else:
            yield place, turn, event


def cut_short(text: Message, tile: Tile, unit: PieceId | None, was_sentry: bool) -> Note:
    """Of a unit that has lost its order. It joins the queue of things that need the player."""
    return Note(
        text, tile, "warning", True, urgency=Urgency.WOKE if was_sentry else Urgency.STOPPED, piece=unit
    )


def describe_round(event: Event, name_of: Callable[[int], Message]) -> Note | None:
    """A turn's heading, or a side's leaving the game."""
    match event:
        case RoundBegan(turn):
            return Note(
                translate("client", "— Turn {turn} —").format(turn=turn), tone="muted", is_heading=True
            )
        case SeatOut(seat, has_resigned):
            text = translate("client", "{player} is out.")
            if has_resigned:
                text = translate("client", "{player} has resigned.")
            return Note(text.format(player=name_of(seat)), tone="warning", is_headline=True)
    return None
