"""What there is to find on the map of Battles in Time."""

from collections.abc import Iterator

from rexqt.client.in_time import board, phrases
from rexqt.client.in_time.post import Post
from rexqt.client.kit.gazetteer import YOURS, Landmark, MapGazetteer, emblem_of
from rexqt.core.text import Message, translate
from rexqt.ui.words import worded


class TimeGazetteer(MapGazetteer[Post]):
    def check(self) -> Message | None:
        if refusal := super().check():
            return refusal
        is_on_the_map = self.post.is_private and self.post.desk.theatre.scene is self.post.canvas
        return None if is_on_the_map else translate("in-time", "Finish the battle first.")

    def landmarks(self) -> Iterator[Landmark]:
        view, town = self.post.view, translate("in-time", "City")
        for unit in view.side.units.values():
            kind, picture = (
                worded(view.rules.units[unit.kind].name),
                emblem_of(board.unit_counter(view, unit)),
            )
            yield Landmark(phrases.title(view, unit), kind, YOURS, unit.tile, picture, unit.id)
        for tile, city in view.public.cities.items():
            owner = YOURS if city.owner == view.side.seat else phrases.side_name(view, city.owner)
            yield Landmark(city.name, town, owner, tile, emblem_of(board.city_counter(view, city)))
        for seen in view.side.sightings.values():
            kind, picture = (
                worded(view.rules.units[seen.kind].name),
                emblem_of(board.enemy_counter(view, seen)),
            )
            yield Landmark(kind, kind, phrases.side_name(view, seen.owner), seen.tile, picture)
