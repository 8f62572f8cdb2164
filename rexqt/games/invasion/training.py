"""The tutorial's scene: a raider at the gates, a strait, and a rival's one city beyond it."""

from rexqt.core.game import HUMAN, PASSIVE, Opening, Player
from rexqt.core.grid import HexGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.invasion import opening
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import State, Town
from rexqt.games.invasion.tables import Rules

_LEGEND = ".dxsfjrhm^w-~_*"
"""In the order of `Terrain`."""
_GROUND = (
    "____~~~~~____~~~~___",
    "_~~~~~~~~~~~~~~~~~__",
    "~~fh.~~~~~~~.fh~~~~_",
    "~fmh..~~~~~...hm~~~_",
    "~f.....~~~~....f~~~_",
    "~~s...~~~~~..sf~~~~_",
    "~~~ss.~~~~~~.s~~~~__",
    "_~~~~~~~~~~~~~~~~___",
    "__~~~~~~~____~~~____",
)
_GRID = HexGrid(len(_GROUND[0]), len(_GROUND))
_SEED = 1


def _at(column: int, row: int) -> Tile:
    return Tile(row * _GRID.width + column)


HOME, QUAY, BERTH = _at(4, 2), _at(6, 4), _at(7, 4)
ANCHORAGE, BEACH, GOAL = _at(10, 4), _at(11, 4), _at(12, 4)
OPTIONS = {"players.1.attack": 75, "players.2.defence": 45, "players.2.production": 1}
_FORCES = (
    (0, "armor", _at(4, 4)),
    (0, "transport", BERTH),
    (0, "destroyer", _at(7, 6)),
    (1, "infantry", _at(5, 4)),
)


def is_overseas(tile: Tile) -> bool:
    return _GRID.distance(tile, GOAL) < _GRID.distance(tile, HOME)


def first_round(rules: Rules, player: str) -> Opening[State]:
    terrain = bytearray(map(_LEGEND.index, "".join(_GROUND)))
    world = WorldMap("invasion", _GRID, terrain, starts=[Site(HOME, "Fairwind"), Site(GOAL, "Irongate")])
    players = Player(player, HUMAN), Player("Irongate", PASSIVE)
    play = Play(rules, opening.first_round(rules, world, [each.name for each in players], _SEED))
    for seat, kind, tile in _FORCES:
        unit = play.create(play.state.sides[seat], kind, tile)
        unit.moves = 0 if seat else play.view.allowance(unit)
    for side in play.state.sides:
        for tile in side.board:
            sight.look_around(play, side, tile)
    sight.explore(play, play.side, [*_GRID.within(HOME, 4), *_GRID.within(BEACH, 3)])
    play.side.towns[GOAL] = Town("Irongate", 1)
    return Opening(play.state, players)
