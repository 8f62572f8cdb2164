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


RotaT = TypeVar("RotaT", bound=Rota)


def between_products(view: View) -> list[Tile]:
    """The cities that would lose no work by a change."""
    return [tile for tile, city in view.side.cities.items() if city.is_new or city.progress == 0]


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
