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
        own: list[Piece] = [*view.side.cities.values(), *view.side.units.values()]
        for piece in own:
            spec = view.spec(piece)
            picture = counter_icon(spec.picture, livery(view, piece.owner))
            yield Landmark(say(view.title(piece)), worded(spec.name), YOURS, piece.tile, picture, piece.id)
        for tile, seen in view.side.sightings.items():
            spec, owner = view.spec(seen), phrases.side_name(view, seen.owner)
            picture = counter_icon(spec.picture, livery(view, seen.owner))
            yield Landmark(seen.name or worded(spec.name), worded(spec.name), owner, tile, picture)
