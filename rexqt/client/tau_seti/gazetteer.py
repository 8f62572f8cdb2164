"""What there is to find in space."""

from collections.abc import Iterator

from rexqt.client.kit.gazetteer import YOURS, Gazetteer, Landmark
from rexqt.client.tau_seti import phrases, pictures
from rexqt.client.tau_seti.post import Post, all_bases, tile_at
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.games.tau_seti.space import SPACE, address


class SpaceGazetteer(Gazetteer[Post]):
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
