"""What there is to find in Rex."""

from collections.abc import Iterator

from rexqt.client.kit.gazetteer import YOURS, Landmark, MapGazetteer
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.post import Post
from rexqt.games.rex.state import Piece
from rexqt.ui.art import counter_icon
from rexqt.ui.words import say, worded


class RexGazetteer(MapGazetteer[Post]):
    def landmarks(self) -> Iterator[Landmark]:
        view = self.post.view
        own: list[Piece] = [
            *view.side.cities.values(),
            *view.side.units.values(),
            *view.side.satellites.values(),
        ]
        for piece in own:
            spec = view.spec(piece)
            picture = counter_icon(spec.picture, livery(view, piece.owner))
            yield Landmark(say(view.title(piece)), worded(spec.name), YOURS, piece.tile, picture, piece.id)
        overhead = [(seen.tile, seen.kind, seen.owner, "") for seen in view.side.overflights]
        marked = [(tile, seen.kind, seen.owner, seen.name) for tile, seen in view.side.sightings.items()]
        for tile, kind, seat, name in (*marked, *overhead):
            spec, owner = view.rules.objects[kind], phrases.side_name(view, seat)
            picture = counter_icon(spec.picture, livery(view, seat))
            yield Landmark(name or worded(spec.name), worded(spec.name), owner, tile, picture)
