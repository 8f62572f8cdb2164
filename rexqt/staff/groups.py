"""Named groups of units, and spreading a group round a goal."""

from collections.abc import Callable, Container, Hashable, Iterator, Mapping
from math import isqrt

from msgspec import Struct

from rexqt.core.book import BaseCommand, check_name
from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate

NUMBERS = range(1, 10)
_ROOM_TO_SPARE = 3
"""Rings beyond those that a party would fill on open ground."""


class Group(Struct, frozen=True):
    name: str
    members: tuple[PieceId, ...]
    """Some may since have been lost."""


class SetGroup(BaseCommand, frozen=True):
    """With no members, the group is dissolved."""

    number: int
    name: str
    members: tuple[PieceId, ...]


def check_group(command: SetGroup, units: Container[PieceId]) -> Message | None:
    if command.number not in NUMBERS:
        return translate("match", "Groups are numbered from 1 to {last}.").format(last=NUMBERS[-1])
    if not all(id in units for id in command.members):
        return translate("match", "A group can hold only your own units.")
    return check_name(command.name)


def set_group(groups: dict[int, Group], command: SetGroup) -> None:
    if command.members:
        groups[command.number] = Group(command.name, tuple(dict.fromkeys(command.members)))
    else:
        groups.pop(command.number, None)


def spread(
    grid: Grid,
    goal: Tile,
    party: Mapping[PieceId, tuple[Tile, Hashable]],
    may_stand: Callable[[PieceId, Tile], bool],
) -> Iterator[tuple[PieceId, Tile | None]]:
    """A tile of its own for each, or None if no room suits it. `party` gives each one's tile and type.

    The nearest comes first and goes furthest in, so that none has to get past one that has arrived.
    """
    rings: dict[int, list[Tile]] = {}
    for tile in grid.within(goal, isqrt(len(party)) + _ROOM_TO_SPARE):
        rings.setdefault(grid.distance(goal, tile), []).append(tile)
    suiting: dict[tuple[Hashable, int], list[Tile]] = {}
    taken: set[Tile] = set()

    def place(id: PieceId, start: Tile, kind: Hashable) -> Tile | None:
        for radius in sorted(rings):
            ring = suiting.get((kind, radius), rings[radius])
            is_sifted = (kind, radius) in suiting
            ring = [tile for tile in ring if tile not in taken and (is_sifted or may_stand(id, tile))]
            suiting[kind, radius] = ring
            if ring:
                return min(ring, key=lambda tile: (tile != start, -grid.distance(start, tile)))
        return None

    for id, (start, kind) in sorted(party.items(), key=lambda item: grid.distance(item[1][0], goal)):
        if (found := place(id, start, kind)) is not None:
            taken.add(found)
        yield id, found
