"""What there is to find in space."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist, inf

from rexqt.client.kit.gazetteer import YOURS, Gazetteer, Landmark
from rexqt.client.tau_seti import phrases, pictures
from rexqt.client.tau_seti.aims import Aim
from rexqt.client.tau_seti.intents import Intent, refused
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.post import Post, all_bases, tile_at
from rexqt.client.tau_seti.space.lattice import finest_cell
from rexqt.client.tau_seti.space.view import Spot
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.space import SPACE, address, is_on_map, location_of
from rexqt.ui.tags import Tag

_NEAR = 12
"""In points."""


class SpaceGazetteer(Gazetteer[Post]):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post)
        self._pointer = pointer

    def show_tags(self, tags: dict[Tile, Tag]) -> None:
        self.post.space.show_tags(tags)

    def ask_for_tile(self, gist: Callable[[Tile], Message], take: Callable[[Tile], object]) -> None:
        def intent_at(spot: Spot) -> Intent:
            if not is_on_map(location_of(spot.place)):
                return refused(translate("tau_seti", "That is off the map."))
            tile = self._tile_meant(spot)
            return Intent([gist(tile)], partial(take, tile))

        self._pointer.take_aim(
            Aim(translate("tau_seti", "Point at the place, and click or press Enter."), intent_at)
        )

    def _tile_meant(self, spot: Spot) -> Tile:
        """A location may be smaller than a pixel, so a pin that is close by is taken to be meant."""
        camera = self.post.space.camera
        reach = max(_NEAR / camera.zoom, finest_cell(camera.zoom) * 0.71)
        gaps = ((dist(camera.grid.centre(tile), spot.place), tile) for tile in self.pins)
        gap, nearest = min(gaps, default=(inf, Tile(0)))
        return nearest if gap <= reach else tile_at(location_of(spot.place))

    def address(self, tile: Tile) -> str:
        return address((tile % SPACE, tile // SPACE))

    def landmarks(self) -> Iterator[Landmark]:
        view = self.post.view
        for ship in view.side.ships.values():
            picture = pictures.ship_icon(view, ship)
            yield Landmark(
                view.title(ship), ship.design.name, YOURS, tile_at(ship.location), picture, ship.id
            )
        for look in view.side.contacts.values():
            name, picture = phrases.name_of(view, look), pictures.look_icon(view, look)
            yield Landmark(name, look.name, translate("tau_seti", "Enemy"), tile_at(look.location), picture)
        for base in all_bases(view):
            name, tile = phrases.base_name(base.number), tile_at(base.location(view))
            yield Landmark(name, translate("tau_seti", "Base"), "", tile, pictures.base_icon(view, base))
