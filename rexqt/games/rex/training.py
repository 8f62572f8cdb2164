"""The tutorial's scene: a small island, and one weak city that does nothing but defend itself."""

from rexqt.core.game import HUMAN, PASSIVE, Opening, Player
from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex import opening
from rexqt.games.rex.state import State
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world import Furnished

_LEGEND = ".~^,*"
"""In the order of `Surface`."""
_GROUND = (
    "~~~~~~~~~~~~~~~~~~~~~~",
    "~~~~~~~~..^^.~~~~~~~~~",
    "~~~**~...^^^...~~~~~~~",
    "~~***.....^......*~~~~",
    "~~*..............**~~~",
    "~..^..............*~~~",
    "~.^^...............~~~",
    "~~..,,.......**...~~~~",
    "~~~,,,..~~..***.~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~",
)
_GRID = SquareGrid(len(_GROUND[0]), len(_GROUND))
_SEED, _TOWN_HITS = 1, 2


def _at(column: int, row: int) -> Tile:
    return Tile(row * _GRID.width + column)


HOME, LOOKOUT, TOWN = _at(10, 5), _at(12, 5), _at(15, 5)
OPTIONS = {"difficulty": "gentle", "start.guards": 1}


def first_round(rules: Rules, player: str) -> Opening[State]:
    terrain = bytearray(map(_LEGEND.index, "".join(_GROUND)))
    deposits = {_at(9, 6): "grain", _at(8, 4): "mineral", _at(11, 3): "mineral", _at(11, 7): "oil"}
    world = WorldMap("rex", _GRID, terrain, deposits, [Site(TOWN, "Ashford")], [Site(HOME, "Sunset Keep")])
    state = opening.first_round(rules, Furnished(world, (TOWN,), ()), [player], _SEED)
    for town in state.sides[-1].cities.values():
        town.hits = _TOWN_HITS
    return Opening(state, (Player(player, HUMAN), Player(opening.NEUTRAL_NAME, PASSIVE)))
