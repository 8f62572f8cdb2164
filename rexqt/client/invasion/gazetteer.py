"""What there is to find in Invasion Force."""

from collections.abc import Iterator

from rexqt.client.invasion import board, phrases
from rexqt.client.invasion.post import Post
from rexqt.client.kit.gazetteer import YOURS, Landmark, MapGazetteer, emblem_of
from rexqt.core.text import translate
from rexqt.ui.words import worded


class InvasionGazetteer(MapGazetteer[Post]):
    def landmarks(self) -> Iterator[Landmark]:
        view, city = self.post.view, translate("invasion", "City")
        side = view.side
        towns = {tile: (town.name, town.owner) for tile, town in side.towns.items()}
        towns |= {tile: (own.name, side.seat) for tile, own in side.cities.items()}
        for tile, (name, seat) in towns.items():
            owner = YOURS if seat == side.seat else phrases.side_name(view, seat)
            yield Landmark(name, city, owner, tile, emblem_of(board.city_counter(view, name, seat)))
        for unit in side.units.values():
            picture = emblem_of(board.plain_counter(view, unit))
            yield Landmark(view.title(unit), worded(view.spec(unit).name), YOURS, unit.tile, picture, unit.id)
        for tile, seen in side.sightings.items():
            kind, picture = worded(view.spec(seen).name), emblem_of(board.plain_counter(view, seen))
            yield Landmark(kind, kind, phrases.side_name(view, seen.owner), tile, picture)
