"""What pointing at the map means in Rex."""

from collections.abc import Callable

from rexqt.client.kit.pointer import MapPointer
from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.rules import orders, routes
from rexqt.games.rex.state import City, Unit
from rexqt.staff.orders import AnyDuty, KeepSchedule, March


class Pointer(MapPointer[Post]):
    def __init__(self, post: Post, on_confirm: Callable[[], object]) -> None:
        super().__init__(post, on_confirm)
        self.specialists: list[Callable[[Unit, Tile], Intent | None]] = []
        """Each may say what pointing means for a type that neither marches nor fights as others do."""

    def centre(self) -> None:
        if self.post.tile is None:
            self.post.select(self.post.view.side.headquarters)
        super().centre()

    def steps(self) -> bool:
        return self.post.unit is not None

    def step_to(self, tile: Tile) -> Intent:
        assert self.post.unit
        return self._special(tile) or intents.step(self.post.view, self.post.unit, tile)

    def intent_at(self, tile: Tile) -> Intent | None:
        post, piece = self.post, self.post.piece
        if piece is None or tile == piece.tile or (post.view.is_base(piece) and not post.view.enemy_at(tile)):
            return None
        return self.pointing(piece, tile)

    def pointing(self, piece: Unit | City, tile: Tile) -> Intent:
        """What a click on a tile would have the selected piece do."""
        return self._special(tile) or intents.point(self.post.view, piece, tile)

    def _special(self, tile: Tile) -> Intent | None:
        unit = self.post.unit
        return next(filter(None, (ask(unit, tile) for ask in self.specialists)), None) if unit else None

    def about(self, tile: Tile) -> list[Message]:
        view = self.post.view
        aloft = [view.title(own) for own in view.side.satellites.values() if own.tile == tile]
        aloft += [phrases.intruder(view, seen) for seen in view.side.overflights if seen.tile == tile]
        overhead = translate("rex", "Overhead: {satellite}")
        return [*self._about_the_ground(tile), *(overhead.format(satellite=name) for name in aloft)]

    def ground(self, tile: Tile) -> Message:
        return phrases.ground(self.post.view, tile)

    def threats(self) -> list[Tile]:
        view = self.post.view
        return [tile for tile, seen in view.side.sightings.items() if not view.is_base(seen)]

    def _about_the_ground(self, tile: Tile) -> list[Message]:
        view = self.post.view
        if piece := view.at(tile):
            return [view.title(piece), translate("rex", "Click to select")]
        if sighting := view.side.sightings.get(tile):
            return [
                phrases.enemy(view, sighting),
                phrases.strength(view, sighting),
                phrases.age(view, sighting),
            ]
        return [phrases.ground(view, tile)] if view.side.features[tile] or self.aim else []

    def show_standing_order(self) -> None:
        view, unit = self.post.view, self.post.unit
        if unit and isinstance(unit.order, AnyDuty):
            self.draw(intents.duty(view, unit, unit.order, phrases.doing(view, unit)))
        elif unit and isinstance(unit.order, March) and (goal := orders.destination(view, unit, unit.order)):
            route = routes.find_route(view, unit, *goal) or []
            is_scheduled = isinstance(unit.order, KeepSchedule)  # Its loop has numbers of its own.
            self.canvas.set_route(
                unit.tile, route, {} if is_scheduled else intents.stops_on(view, unit, route)
            )
