"""What no map may hold, whatever file it comes from or goes to."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from rexqt.core.game import MapKit
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap, Wrap
from rexqt.files import plaintext
from rexqt.files.faults import quoted
from rexqt.files.names import find_game, find_map_kit

_NO_WRAP = {
    Wrap.NONE: translate("files", "This game's maps must wrap."),
    Wrap.EAST_WEST: translate("files", "This game's maps cannot wrap east-west alone."),
    Wrap.NORTH_SOUTH: translate("files", "This game's maps cannot wrap north-south alone."),
    Wrap.BOTH: translate("files", "This game's maps cannot wrap both ways."),
}


def check_world(world: WorldMap) -> None:
    """Raises `BadInput` for the first fault."""
    kit = find_map_kit(world.game)
    check_wrap(kit, world.grid)
    for fault in chain(_of_words(world), _of_places(world, kit), _of_holdings(world, kit)):
        raise BadInput(fault)


def check_wrap(kit: MapKit[Any], grid: Grid) -> None:
    wrap = Wrap((grid.wraps_x, grid.wraps_y))
    if wrap not in kit.wraps:
        is_flat = kit.wraps == (Wrap.NONE,)
        raise BadInput(translate("files", "This game's maps do not wrap.") if is_flat else _NO_WRAP[wrap])


def place_at(column: int, row: int) -> Message:
    return translate("files", "column {column}, row {row}").format(column=quoted(column), row=quoted(row))


def _of_words(world: WorldMap) -> Iterator[Message]:
    for name in (world.name, *(site.name for site in (*world.starts, *world.cities))):
        if not plaintext.is_one_line(name):
            line = translate("files", "The name {name} holds a character that cannot be shown.")
            yield line.format(name=quoted(name))
    for key, text in (("description", world.description), ("credit", world.credit)):
        if not plaintext.is_one_line(text):
            yield translate("files", "{key} must be one line of text.").format(key=key)


def _of_places(world: WorldMap, kit: MapKit[Any]) -> Iterator[Message]:
    grid, taken = world.grid, set[Tile]()
    for site in (*world.starts, *world.cities):
        place = place_at(*grid.column_row(site.tile))
        if kit.terrains[world.terrain[site.tile]] in kit.waters:
            yield translate("files", "The city at {place} stands on water.").format(place=place)
        if site.tile in taken:
            yield translate("files", "There are two cities at {place}.").format(place=place)
        if not kit.cities_may_touch:
            for other in taken.intersection(grid.neighbours(site.tile)):
                line = translate("files", "The city at {place} is next to the one at {other}; leave a gap.")
                yield line.format(place=place, other=place_at(*grid.column_row(other)))
        taken.add(site.tile)


def _of_holdings(world: WorldMap, kit: MapKit[Any]) -> Iterator[Message]:
    seats, worth = find_game(world.game).seats[-1], kit.worth
    if world.regions and not kit.has_regions:
        yield translate("files", "This game's maps have no regions.")
    for site in (*world.starts, *world.cities):
        place = place_at(*world.grid.column_row(site.tile))
        if site.worth is not None:
            if worth is None:
                line = translate(
                    "files", "The city at {place} has a worth, but this game's cities have none."
                )
                yield line.format(place=place)
            elif not worth.least <= site.worth <= worth.most:
                line = translate("files", "The worth of the city at {place} must be from {least} to {most}.")
                yield line.format(place=place, least=worth.least, most=worth.most)
        if site.owner is not None:
            if not kit.has_owned_cities or site in world.starts:
                yield translate("files", "The city at {place} cannot be given an owner.").format(place=place)
            elif site.owner >= seats:
                line = translate("files", "The owner of the city at {place} must be from 1 to {most}.")
                yield line.format(place=place, most=seats)
