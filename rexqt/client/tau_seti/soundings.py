"""A place in space and what lies round it, in words."""

from collections.abc import Iterable
from math import dist

from rexqt.client.kit.describing import pinned
from rexqt.client.tau_seti import aims, phrases
from rexqt.client.tau_seti.post import Post, all_bases
from rexqt.client.tau_seti.space.lattice import share_a_cell
from rexqt.client.tau_seti.space.view import Spot
from rexqt.core.text import Message, translate, verbatim
from rexqt.games.tau_seti.space import address, location_of
from rexqt.ui.surroundings import THREATS, Sight, by_direction, compass_point, nearest, sentences

_BASES = translate("tau_seti", "Nearest bases: {list}")


def soundings(post: Post, spot: Spot) -> list[str]:
    """Paragraphs: what is here, the nearest thing in each direction, the nearest enemies and bases."""
    view, (x, y), tags, base = post.view, spot.place, aims.tags_at(spot), aims.base_at(spot)

    def sights(things: Iterable[tuple[Message, Spot]]) -> list[Sight]:
        return [
            Sight(name, round(dist(at.place, spot.place)), compass_point(at.place[0] - x, at.place[1] - y))
            for name, at in things
        ]

    everyone = aims.tags_at(Spot(spot.place, tuple(vessel.key for vessel in post.space.plot.vessels)))
    others = [tag for tag in everyone if tag not in tags and view.find(tag)]
    ships = sights((phrases.tag_name(view, tag), aims.spot_of(view, tag)) for tag in others)
    bases = sights((phrases.base_name(b.number), aims.spot_of(view, b)) for b in all_bases(view) if b != base)
    closest = {sight.point: sight for sight in sorted(ships + bases, key=lambda sight: -sight.distance)}
    away = translate("tau_seti", "{what}, {distance} away")
    here = [phrases.tag_name(view, tag) for tag in tags] + ([phrases.base_name(base.number)] if base else [])
    camera = post.space.camera
    pins = pinned(
        post.desk.seat, lambda tile: share_a_cell(camera.zoom, camera.grid.centre(tile), spot.place)
    )
    paragraphs = (
        [
            *(here or [translate("tau_seti", "empty space")]),
            verbatim(address(location_of(spot.place))),
            *pins,
        ],
        by_direction((s.point, away.format(what=s.name, distance=s.distance)) for s in closest.values()),
        nearest(THREATS, (ship for tag, ship in zip(others, ships, strict=True) if tag.seat == view.enemy)),
        nearest(_BASES, bases),
    )
    return [sentences(lines) for lines in paragraphs if lines]
