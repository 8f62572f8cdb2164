"""Whims that change nothing in the war: names, letters and tidying the map."""

from rexqt.core.dice import Cup
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Command, Forget, Rename, Send
from rexqt.games.rex.state import City, Piece, Satellite, Unit
from rexqt.games.rex.view import View
from rexqt.staff.groups import SetGroup
from rexqt.staff.whims import Whim

NAMES = ("", "Patience", "Old Reliable", "Štěpán", "海燕", "<b>Bold</b> & Co")


def _rename(view: View, cup: Cup, piece: Piece) -> list[Command]:
    name = cup.pick(NAMES)
    return [
        SetGroup(1, name, (piece.id,)) if piece.id in view.side.units and not name else Rename(piece.id, name)
    ]


def _write(view: View, cup: Cup, city: City) -> list[Command]:
    return [Send(seat, cup.pick(NAMES)) for seat in range(len(view.public.standings))]


CITY_WHIMS: Whims[City] = (
    Whim(5, lambda view, cup, city: [Forget(tile) for tile in view.side.sightings]),
    Whim(2, _rename),
    Whim(2, _write),
)
UNIT_WHIMS: Whims[Unit] = (Whim(1, _rename),)
SATELLITE_WHIMS: Whims[Satellite] = (Whim(2, _rename),)
