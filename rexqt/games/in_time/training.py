"""The tutorial's scene: a road through a valley, with a village, a weak guard and a fort along it."""

from rexqt.core.game import HUMAN, PASSIVE, Opening, Player
from rexqt.core.grid import HexGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.in_time import opening
from rexqt.games.in_time.ground import ROAD
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import State
from rexqt.games.in_time.tables import Rules

_LEGEND = ".hfr^~"
"""In the order of the terrains."""
_GROUND = (
    "^^hff^^^hhff^^^hff^^",
    "hff..hh^h.ffh^hh.fh^",
    "f.......h...fh....fh",
    "....................",
    "~....ff....h......h^",
    "~~..fff..~~hh.ff.h^^",
    "~~~~~f~~~~~~hhffh^^^",
)
_GRID = HexGrid(len(_GROUND[0]), len(_GROUND))
_SEED, _GUARDS = 1, ("levy", "levy")


def _at(column: int) -> Tile:
    return Tile(3 * _GRID.width + column)


HOME, VILLAGE, CAMP, GUARD_POST, FORT = map(_at, (1, 5, 14, 16, 18))
OPTIONS = {
    "scenario.objective": "Red Fort",
    "scenario.new_supply": False,
    "turn_limit": 40,
    "players.1.buy_points": 18,
    "players.2.buy_points": 1,
    "battle.phases": 2,
}


def first_state(rules: Rules, player: str) -> Opening[State]:
    terrain = bytearray(map(_LEGEND.index, "".join(_GROUND)))
    road = dict.fromkeys(map(_at, range(2, 6)), ROAD)
    starts = [Site(HOME, "Halara", 2), Site(FORT, "Red Fort", 1)]
    world = WorldMap("in-time", _GRID, terrain, road, [Site(VILLAGE, "Olivet", 2)], starts)
    players = Player(player, HUMAN), Player("Red Fort", PASSIVE)
    play = Play(rules, opening.first_state(rules, world, [each.name for each in players], _SEED))
    play.raise_unit(play.state.sides[1], "army", GUARD_POST, _GUARDS)
    return Opening(play.state, players)
