"""A tile and its surroundings in words, for the keyboard's cursor."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from rexqt.client.kit.places import place
from rexqt.client.seat import Seat
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.ui.surroundings import CITIES, THREATS, Landmarks, sentences, surroundings

if TYPE_CHECKING:
    from rexqt.client.kit.pointer import MapPointer


def describe(pointer: "MapPointer[Any]", tile: Tile) -> list[str]:
    """Paragraphs, on the tile and then on its surroundings."""

    def name_of(at: Tile) -> Message:
        return next(iter(pointer.about(at)), None) or pointer.ground(at)

    grid, ground = pointer.canvas.camera.grid, pointer.ground(tile)
    here = [*(line for line in pointer.about(tile) if line != ground), ground, place(grid, tile)]
    here += pinned(pointer.post.desk.seat, lambda at: at == tile)
    cities = {at for at, counter in pointer.canvas.counters.items() if counter.is_city}
    landmarks = Landmarks(THREATS, pointer.threats()), Landmarks(CITIES, cities)
    return [sentences(here), *surroundings(grid, tile, name_of, landmarks)]


def pinned(seat: Seat, is_here: Callable[[Tile], bool]) -> Iterator[Message]:
    """The player's labels and bookmarks, unless another is listening."""
    for pin in () if seat.is_shared else (pin for pin in seat.pins if is_here(pin.tile)):
        if pin.label:
            yield translate("client", "Your label: {label}").format(label=pin.label)
        if pin.is_bookmark:
            yield translate("client", "Bookmark")
