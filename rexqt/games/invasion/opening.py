"""The state in which a game begins."""

from collections.abc import Sequence

from rexqt.core.dice import Dice
from rexqt.core.game import Standing
from rexqt.core.grid import HexGrid
from rexqt.core.worldmap import UNKNOWN, Site, WorldMap
from rexqt.games.invasion.ground import ROAD, WATERS
from rexqt.games.invasion.rules import cities, rounds, sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import LIVERIES, City, Public, Record, Side, State
from rexqt.games.invasion.tables import Rules


def first_round(rules: Rules, world: WorldMap, names: Sequence[str], seed: int) -> State:
    """The world has a start for each name, and all its cities are named."""
    grid = world.grid
    assert isinstance(grid, HexGrid)
    roads = bytearray(grid.area)
    for tile, feature in world.features.items():
        roads[tile] = feature == ROAD
    standings = [Standing(name, livery) for name, livery in zip(names, LIVERIES, strict=False)]
    state = State(
        Public(grid, standings, len(world.starts) + len(world.cities)),
        Dice.from_seed(seed, "game"),
        terrain=bytearray(world.terrain),
        roads=roads,
        holders=bytearray(grid.area),
        sides=[_side(seat, grid) for seat in range(len(names))],
        neutral={site.tile: _city(rules, world, site) for site in world.cities},
    )
    for side, site in zip(state.sides, world.starts, strict=True):
        side.cities[site.tile] = _city(rules, world, site)
        state.holders[site.tile] = side.seat + 1
    play = Play(rules, state)
    for side, site in zip(state.sides, world.starts, strict=True):
        sight.look_around(play, side, site.tile)
    rounds.begin_round(play)
    return state


def _side(seat: int, grid: HexGrid) -> Side:
    return Side(
        seat=seat, terrain=bytearray([UNKNOWN]) * grid.area, roads=bytearray(grid.area), record=Record()
    )


def _city(rules: Rules, world: WorldMap, site: Site) -> City:
    is_port = any(world.terrain[tile] in WATERS for tile in world.grid.neighbours(site.tile))
    industry = site.worth or rules.cities.industry
    city = City(
        tile=site.tile, name=site.name, industry=industry, is_port=is_port, product=rules.combat.militia
    )
    return cities.reset(rules, city)
