"""The ships that are selected, what is being inspected, and the forecast that every panel reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from rexqt.client.front import Desk
from rexqt.client.kit.post import CommandPost
from rexqt.client.tau_seti.space.view import SpaceView
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.seatkit import Marching
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Command, Navigate
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.marching import next_march_command
from rexqt.games.tau_seti.ships import STAR_BASE, MoveTo, Ship, Stop, Tag
from rexqt.games.tau_seti.space import SPACE, Location
from rexqt.games.tau_seti.state import Side
from rexqt.games.tau_seti.view import View

ENEMY_STAR_BASE = -1
"""Its number among the bases, where the seat's own is `STAR_BASE`."""
_NONE_SELECTED = translate("tau_seti", "Select one of your ships first.")


class Base(NamedTuple):
    number: int

    def location(self, view: View) -> Location:
        return view.enemy_star_base if self.number == ENEMY_STAR_BASE else view.base_location(self.number)


def all_bases(view: View) -> list[Base]:
    return [Base(number) for number in (STAR_BASE, ENEMY_STAR_BASE, *view.public.bases)]


def tile_at(location: Location) -> Tile:
    """How the log and the tables name a location. One off the map is taken to its edge."""
    x, y = (min(max(along, 0), SPACE - 1) for along in location)
    return Tile(y * SPACE + x)


class Post(CommandPost[View, Command]):
    def __init__(self, desk: Desk, space: SpaceView) -> None:
        super().__init__(desk)
        self.space = space
        self.group: list[PieceId] = []
        """All that are selected; `selected` is the first."""
        self.subject: Tag | Base | None = None
        """What is being inspected. It leaves the selection as it is."""
        self.reference: PieceId | None = None
        """The ship that was selected before this one, from which distances are given."""
        self._forecast: tuple[object, Forecast, Side] | None = None
        self._revision: object = None

    @property
    def ships(self) -> list[Ship]:
        fleet = self.view.side.ships if self.has_view else {}
        return [fleet[id] for id in self.group if id in fleet]

    @property
    def forecast(self) -> Forecast:
        """Made afresh only when a command has changed how some ship will move."""
        seat = self.desk.seat
        if self._forecast is None or self._revision != (seat.number, seat.revision):
            view, self._revision = self.view, (seat.number, seat.revision)
            key = (
                seat.number,
                view.public.turn,
                [(s.id, s.design, s.order, s.towing) for s in view.side.ships.values()],
            )
            if self._forecast is None or self._forecast[0] != key or view.side is not self._forecast[2]:
                earlier = self._forecast[1] if self._forecast else None
                self._forecast = key, Forecast(view, earlier=earlier), view.side
        return self._forecast[1]

    @property
    def panel(self) -> str:
        return "ship"

    def tile_of(self, id: PieceId) -> Tile | None:
        ship = self.view.side.ships.get(id)
        return tile_at(ship.location) if ship else None

    def select(self, id: PieceId | None, *, shows_panel: bool = True) -> None:
        self.gather([] if id is None else [id], shows_panel=shows_panel)

    def gather(self, ids: Iterable[PieceId], *, shows_panel: bool = True) -> None:
        self.space.stage.skip()
        self.group, self.subject = sorted(set(ids)), None
        first = self.group[0] if self.group else None
        if self.selected not in (None, first):
            self.reference = self.selected
        self.selected = first
        if self.ships and not any(self.space.shows(ship.position) for ship in self.ships):
            self.space.glide_to(self.ships[0].position)
        if self.ships and shows_panel:
            is_armed = any(
                key in ship.design.modules for ship in self.ships for key in self.view.rules.weapons
            )
            if not is_armed or self.desk.docks["fire"].visibleRegion().isEmpty():
                self.raise_panel(self.panel)
            self._give_keys_to_map()
        self.selection_changed.emit()

    def inspect(self, tile: Tile) -> None:
        view = self.view
        bases = [base for base in all_bases(view) if tile_at(base.location(view)) == tile]
        contacts = [look.tag for look in view.side.contacts.values() if tile_at(look.location) == tile]
        if contacts or bases:
            self.examine(contacts[0] if contacts else bases[0])

    def examine(self, subject: Tag | Base) -> None:
        self.subject = subject
        self.raise_panel("inspect")
        self.selection_changed.emit()

    def has_orders(self, id: PieceId) -> bool:
        ship = self.view.side.ships[id]
        return not ship.is_paused and bool(ship.duty or (ship.order and ship.order != Stop()))

    def act(
        self, commands: Iterable[Command | Marching], afterwards: Callable[[], object] | None = None
    ) -> None:
        """Standing orders answer each gesture at once, so that their tracks show before the turn ends."""
        steps = chain(commands, [Marching()])
        super().act(list(steps) if isinstance(commands, Sequence) else steps, afterwards)

    def marching(self) -> Iterator[Command]:
        while command := next_march_command(self.view, lambda: self.forecast):
            yield command

    def undo(self) -> None:
        """The selection stays as it is."""
        self.space.stage.skip()
        self.desk.seat.undo()

    def forget(self) -> None:
        super().forget()
        self.group, self.subject, self.reference, self._forecast = [], None, None, None

    def check_ships(self) -> Message | None:
        none = None if self.ships else _NONE_SELECTED
        return self.desk.seat.check_turn() or none

    def check_engines(self) -> Message | None:
        def flights() -> list[Command]:
            return [Navigate(ship.id, MoveTo(self.view.star_base)) for ship in self.ships]

        return self.check_any(flights, _NONE_SELECTED)

    def check_any(self, commands: Callable[[], Iterable[Command]], otherwise: Message) -> Message | None:
        """Why none of the selection's commands would do. `otherwise` is the reason when there are none."""
        if refusal := self.check_ships():
            return refusal
        refusals = (self.check(command) for command in commands())
        first = next(refusals, otherwise)
        return first if first and all(refusals) else None

    def do_those_allowed(self, commands: Sequence[Command]) -> None:
        """One gesture. If none of it can be done, the player is told why."""
        if commands and all(map(self.check, commands)):
            self.act(commands)
        elif commands:
            self.act(command for command in commands if not self.check(command))
