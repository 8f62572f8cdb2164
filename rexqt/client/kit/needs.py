"""The one queue of things that need the player, most urgent first.

It is worked out afresh from the view and the news. All that is kept, and saved, is which of them the
player has looked at or dismissed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from rexqt.client.notes import Note, Urgency
from rexqt.client.seat import Seat
from rexqt.core.events import RoundBegan
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate

CUT_SHORT = (Urgency.STOPPED, Urgency.WOKE)
_IDLE_LISTED = 2


class Need(NamedTuple):
    urgency: Urgency
    text: Message
    """A whole sentence, which names the piece and says why."""
    piece: PieceId | None = None
    tile: Tile | None = None
    """Where it leads if there is no piece, or that is gone."""
    topic: str = ""
    """Tells it from the others of its piece or tile, where its urgency does not."""
    details: tuple[object, ...] = (None,)
    """Once seen or dismissed, it is raised again only when one of these is new."""
    run: Callable[[], object] | None = None
    """What going to it does, after selecting its piece or pointing out its tile."""
    call: Message | None = None
    """A few words for the gold button, if those for its urgency will not do."""
    insists: bool = False
    """Play cannot go on without it, so it can be neither passed over nor dismissed."""
    parts: tuple["Need", ...] = ()
    """Those that it stands for, if it is one line for many."""

    @property
    def key(self) -> str:
        place = f"tile {self.tile}" if self.piece is None else f"piece {self.piece}"
        return f"{self.topic or self.urgency.name}/{place}"

    @property
    def points(self) -> list[str]:
        return [f"{need.key}/{detail}" for need in self.parts or (self,) for detail in need.details]


def idle_unit(id: PieceId, title: Message | str, turn: int) -> Need:
    """Dismissed, it is not offered again this turn."""
    text = translate("client", "{unit} has no orders.").format(unit=title)
    return Need(Urgency.IDLE_UNIT, text, id, details=(turn,))


Source = Callable[[Any], Iterable[Need]]
"""Given the view of the seat that is acting. It is asked once for each change to the game."""


def recent(news: Sequence[Any]) -> Iterator[tuple[int, Any]]:
    """What was witnessed since the seat's last round but this began, each with the turn of that round."""
    starts = [place for place, event in enumerate(news) if isinstance(event, RoundBegan)]
    turn = news[starts[0]].turn - 1 if starts else 0
    for event in news[starts[-2] if len(starts) > 1 else 0 :]:
        if isinstance(event, RoundBegan):
            turn = event.turn
        yield turn, event


class Needs(QObject):
    changed = Signal()
    """One has been seen, dismissed or brought back."""

    def __init__(self, seat: Seat, parent: QObject) -> None:
        super().__init__(parent)
        self._seat = seat
        self._sources: list[Source] = []
        self._all: list[Need] = []
        self._stamp: object = None
        self._select_many: Callable[[list[PieceId]], object] | None = None

    def add_source(self, source: Source) -> None:
        self._sources.append(source)
        self.reconsider()

    def gather_idle_units(self, select_many: Callable[[list[PieceId]], object]) -> None:
        """For a game that can order many at once: more than a few share a line, which selects them all."""
        self._select_many = select_many

    def reconsider(self) -> None:
        """A source has another answer, though the game has not changed."""
        self._stamp = None

    def follow_news(
        self,
        describe: Callable[[Any], Note | None],
        is_over: Callable[[Note], bool],
        opening: Callable[[Any], RoundBegan | None] = lambda event: None,
    ) -> None:
        """Queue the recent lines of the log that have an urgency, until they are over or a round old.

        `opening` is for a game that marks the start of a round with an event of its own.
        """

        def raised(_: object) -> Iterable[Need]:
            latest = {}
            for turn, event in recent([opening(event) or event for event in self._seat.news]):
                if (note := describe(event)) and note.urgency is not None and not is_over(note):
                    when = ((turn, note.tile),)
                    need = Need(note.urgency, note.text, note.piece, note.tile, details=when, call=note.call)
                    latest[need.key] = need
            return latest.values()

        self.add_source(raised)

    def standing(self) -> list[Need]:
        """All that hold now, dismissed or not. None while the seat is not acting."""
        seat = self._seat
        if not seat.is_acting:
            return []
        stamp = seat.number, seat.revision, seat.turn, seat.news[-1:]
        if stamp != self._stamp:
            found = [need for source in self._sources for need in source(seat.view)]
            self._stamp, self._all = stamp, sorted(found, key=lambda need: need.urgency)
        return self._all

    def queue(self) -> list[Need]:
        """A unit that is listed with its reason is not listed again as idle."""
        needs = [need for need in self.standing() if not self.is_dismissed(need)]
        explained = {need.piece for need in needs if need.urgency < Urgency.IDLE_UNIT} - {None}
        idle = [need for need in needs if need.urgency == Urgency.IDLE_UNIT and need.piece not in explained]
        others = [need for need in needs if need.urgency != Urgency.IDLE_UNIT]
        return sorted([*others, *self._gathered(idle)], key=lambda need: need.urgency)

    def pressing(self) -> list[Need]:
        """Those that the gold button leads to before any idle unit."""
        return [n for n in self.standing() if n.urgency < Urgency.IDLE_UNIT and not self.is_seen(n)]

    def idle_units(self) -> list[PieceId]:
        """In the order in which the game offers them."""
        idle = (need for need in self.standing() if need.urgency == Urgency.IDLE_UNIT)
        return [need.piece for need in idle if need.piece is not None and not self.is_dismissed(need)]

    def endangered(self) -> list[PieceId]:
        """The idle units in peril that have not been looked at."""
        perils = [need.piece for need in self.pressing() if need.urgency == Urgency.PERIL]
        idle = self.idle_units() if perils else []
        return [id for id in perils if id is not None and id in idle]

    def cut_short(self) -> list[Need]:
        """Of the units that have stopped or woken."""
        return [n for n in self.standing() if n.urgency in CUT_SHORT and not self.is_dismissed(n)]

    def is_seen(self, need: Need) -> bool:
        noted = self._seat.noted
        return bool(noted) and not need.insists and all(point in noted for point in need.points)

    def is_dismissed(self, need: Need) -> bool:
        noted = self._seat.noted
        return bool(noted) and not need.insists and all(noted.get(point) for point in need.points)

    def see(self, *needs: Need) -> None:
        noted = self._seat.noted
        if fresh := [point for need in needs for point in need.points if point not in noted]:
            noted.update(dict.fromkeys(fresh, False))
            self.changed.emit()

    def dismiss(self, *needs: Need) -> None:
        self._seat.noted.update({point: True for need in needs for point in need.points})
        self.changed.emit()

    def bring_back(self) -> None:
        """All that were dismissed."""
        noted = self._seat.noted
        noted.update(dict.fromkeys(noted, False))
        self.changed.emit()

    def forget_the_past(self, lasting: str | None = None) -> None:
        """As a round opens: what no longer holds is raised again if it comes back, but for one topic."""
        noted, holding = self._seat.noted, {point for need in self.standing() for point in need.points}
        for point in noted.keys() - holding:
            if point.split("/")[0] != lasting:
                del noted[point]

    def _gathered(self, idle: list[Need]) -> list[Need]:
        if self._select_many is None or len(idle) <= _IDLE_LISTED:
            return idle
        text = translate("client", "%n units have no orders.", None, len(idle))
        select = partial(self._select_many, [need.piece for need in idle if need.piece is not None])
        return [Need(Urgency.IDLE_UNIT, text, idle[0].piece, run=select, parts=tuple(idle))]
