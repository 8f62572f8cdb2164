"""Getting about: from ship to ship, and from one of the three grids to the next."""

from collections.abc import Iterator, Sequence
from functools import partial

from rexqt.client.kit.agenda import TURN
from rexqt.client.kit.cycling import after
from rexqt.client.menus import VIEW
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.space.plot import Place
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.events import Moved, TauSetiEvent
from rexqt.games.tau_seti.space import QUADRANT, SECTOR, SPACE, centre_of, location_of, sector_of
from rexqt.ui.actions import Action

_FILL = 0.9
"""The share of the view that a quadrant or a sector fills, when it is zoomed to."""


class Lookout:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer, self._space = post, pointer, post.space

    def actions(self) -> Iterator[Action]:
        post = self._post
        entry = partial(Action, menu=TURN, refusal=self._check_fleet)
        tip = translate("tau_seti", "Next ship; or, while an order waits for one, the next target")
        yield entry(
            "next_ship",
            translate("tau_seti", "Next ship"),
            partial(self._step, 1),
            "N",
            "next",
            tip=tip,
            starts_group=True,
        )
        yield entry(
            "previous_ship", translate("tau_seti", "Previous ship"), partial(self._step, -1), "Shift+N"
        )
        title = translate("tau_seti", "Its leader")
        yield entry(
            "leader",
            title,
            lambda: post.select(post.ships[0].leader),
            "Shift+J",
            "first",
            refusal=self._check_leader,
        )
        yield entry(
            "select_sector",
            translate("tau_seti", "Select the ships in this sector"),
            self._select_sector,
            "Shift+A",
        )
        title = translate("tau_seti", "Select all ships")
        yield entry("select_all", title, lambda: post.gather(post.view.side.ships), "Ctrl+A")
        entry = partial(Action, menu=VIEW, refusal=post.check_view)
        yield entry("centre", translate("tau_seti", "Centre"), self._centre, "C", "centre")
        yield entry("home", translate("tau_seti", "Your star base"), self._go_home, "H")
        yield entry(
            "closer",
            translate("tau_seti", "Zoom to the quadrant, then the sector"),
            partial(self._zoom, 1),
            "Z",
        )
        yield entry(
            "wider", translate("tau_seti", "Zoom out by one grid"), partial(self._zoom, -1), "Shift+Z"
        )

    def survey(self) -> None:
        """Show the whole fleet, or the star base if there is none."""
        if ships := self._post.view.side.ships.values():
            self._space.frame([ship.position for ship in ships])
        else:
            self._go_home()

    def runaways(self, events: Sequence[TauSetiEvent]) -> list[Place]:
        """Where the selected ships that were in view have got to, if any of them has flown out of it."""
        moves = (move for event in events if isinstance(event, Moved) for move in event.moves)
        starts, shows = {move.ship.tag: move.start for move in moves}, self._space.shows
        places = [ship.position for ship in self._post.ships if shows(starts.get(ship.tag, ship.position))]
        return [] if all(map(shows, places)) else places

    def _go_home(self) -> None:
        self._space.frame([centre_of(self._post.view.star_base)], least=1.3 * SECTOR)

    def _check_fleet(self) -> Message | None:
        post = self._post
        return post.check_view() or (
            None if post.view.side.ships or self._pointer.aim else translate("tau_seti", "You have no ships.")
        )

    def _check_leader(self) -> Message | None:
        ships = self._post.ships
        return (
            None if ships and ships[0].leader else translate("tau_seti", "No selected ship follows a leader.")
        )

    def _step(self, direction: int) -> None:
        post = self._post
        if self._pointer.aim:
            self._pointer.next_candidate(direction)
        else:
            post.select(after(sorted(post.view.side.ships)[::direction], post.selected))

    def _here(self) -> Place:
        cursor, ships, focus = self._pointer.cursor, self._post.ships, self._space.camera.focus
        return cursor.place if cursor else ships[0].position if ships else (focus.x(), focus.y())

    def _select_sector(self) -> None:
        sector, fleet = sector_of(location_of(self._here())), self._post.view.side.ships
        self._post.gather(id for id, ship in fleet.items() if sector_of(ship.location) == sector)

    def _centre(self) -> None:
        self._space.glide_to(self._here())

    def _zoom(self, direction: int) -> None:
        space = self._space
        room = _FILL * min(space.width(), space.height())
        across, sides = room / space.camera.zoom, (SPACE, QUADRANT, SECTOR)
        if direction > 0:
            side = next((side for side in sides if side < across * 0.8), SECTOR)
        else:
            side = next((side for side in reversed(sides) if side > across * 1.2), SPACE)
        x, y = (min(max(along, 0), SPACE - 1) // side * side + side / 2 for along in self._here())
        space.glide_to((x, y), room / side)
