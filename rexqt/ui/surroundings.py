"""A place on the map and what lies round it, in words."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from math import atan2, tau
from typing import NamedTuple

from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, listed, translate
from rexqt.ui.words import sentence

COMPASS = (
    translate("map", "north"),
    translate("map", "north-east"),
    translate("map", "east"),
    translate("map", "south-east"),
    translate("map", "south"),
    translate("map", "south-west"),
    translate("map", "west"),
    translate("map", "north-west"),
)
THREATS = translate("map", "Nearest enemies: {list}")
CITIES = translate("map", "Nearest cities: {list}")
_MOST_LISTED = 2


class Landmarks(NamedTuple):
    heading: Message
    """With a place for the `{list}`."""
    tiles: Iterable[Tile]


class Sight(NamedTuple):
    """Something, and where it lies from the cursor."""

    name: Message
    distance: int
    point: int
    """Of the `COMPASS`."""


def compass_point(across: float, down: float) -> int:
    return round(atan2(across, -down) / tau * len(COMPASS)) % len(COMPASS)


def sentences(lines: Iterable[Message]) -> str:
    """Each ends with a stop, at which a screen reader pauses."""
    return " ".join(text if text.endswith(tuple(".!?…")) else f"{text}." for text in map(sentence, lines))


def nearest(heading: Message, sights: Iterable[Sight]) -> list[Message]:
    """One line, or none if there is nothing to tell of."""
    line = translate("map", "{what} ({distance} {direction})")
    parts = [
        line.format(what=sight.name, distance=sight.distance, direction=COMPASS[sight.point])
        for sight in nsmallest(_MOST_LISTED, sights, key=lambda sight: sight.distance)
    ]
    return [heading.format(list=listed(parts))] if parts else []


def by_direction(things: Iterable[tuple[int, Message]]) -> list[Message]:
    """Given points of the compass and what lies there. Those with the same share a line; short lines lead."""
    groups: dict[str, tuple[Message, list[int]]] = {}
    for point, thing in sorted(things, key=lambda pair: pair[0]):
        groups.setdefault(str(thing), (thing, []))[1].append(point)
    line = translate("map", "{directions}: {what}")
    return [
        line.format(directions=listed(COMPASS[point] for point in points), what=thing)
        for thing, points in sorted(groups.values(), key=lambda group: len(group[1]))
    ]


def surroundings(
    grid: Grid, tile: Tile, name_of: Callable[[Tile], Message], landmarks: Sequence[Landmarks]
) -> list[str]:
    """A paragraph on the neighbours, and one on each kind of landmark."""

    def point(other: Tile) -> int:
        return compass_point(*grid.offset(tile, other))

    neighbours = [(point(other), name_of(other)) for other in grid.neighbours(tile)]
    lines = by_direction(neighbours)
    if len(neighbours) < (6 if grid.odd_row_shift else 8):
        lines.append(translate("map", "This is the edge of the map"))
    elif len(lines) == 1:
        lines = [translate("map", "All round: {what}").format(what=neighbours[0][1])]
    paragraphs = [lines]
    for heading, tiles in landmarks:
        closest = nsmallest(_MOST_LISTED, set(tiles) - {tile}, key=lambda at: (grid.distance(tile, at), at))
        sights = (Sight(name_of(at), grid.distance(tile, at), point(at)) for at in closest)
        paragraphs.append(nearest(heading, sights))
    return [sentences(lines) for lines in paragraphs if lines]
