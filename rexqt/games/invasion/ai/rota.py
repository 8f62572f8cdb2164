"""Going through a round, a city and then a unit at a time."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.state import City, Unit
from rexqt.games.invasion.view import View


class Rota(Struct):
    """What every computer player remembers."""

    cup: Cup
    turn: int = 0
    cities: list[Tile] = []
    units: list[PieceId] = []
    """Those that it has yet to attend to, last first."""
    newest: int = 0
    """The id of the last unit that it knows its cities to have built."""


RotaT = TypeVar("RotaT", bound=Rota)


def call_on_cities(view: View, rota: Rota) -> None:
    """Those that would lose no work by a change: the new, and those that have just finished a unit."""
    side = view.side
    finished = {unit.tile for unit in side.units.values() if unit.id > rota.newest}
    rota.cities = [tile for tile, city in side.cities.items() if city.is_new or tile in finished]
    rota.newest = side.units_made


def attend(
    view: View,
    rota: RotaT,
    build: Callable[[View, RotaT, City], Command | None],
    move: Callable[[View, RotaT, Unit], Command | None],
) -> Command | None:
    """To the next on the rota. A unit stays on it until it is given no command."""
    if rota.cities:
        return build(view, rota, view.side.cities[rota.cities.pop()])
    unit = view.side.units.get(rota.units[-1])
    command = move(view, rota, unit) if unit and unit.moves else None
    if command is None:
        rota.units.pop()
    return command
