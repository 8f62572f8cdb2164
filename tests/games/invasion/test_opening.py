import pytest

from rexqt.core.game import Player, Setup
from rexqt.core.grid import HexGrid
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.core.worldmap import UNKNOWN, Site, WorldMap
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import Terrain
from tests.games.invasion.scenes import RULES

GRID = HexGrid(20, 14)


def start(seats, places):
    """On plains, with ocean along the top."""
    world = WorldMap("invasion", GRID, bytearray([Terrain.OCEAN] * 20 + [Terrain.PLAINS] * 260))
    world.cities += [Site(GRID.at(*place)) for place in places]
    players = tuple(Player(f"Seat {seat}") for seat in range(seats))
    return start_match(INVASION, RULES, Setup(players, 3), world)[0].state


def test_eight_seats_get_a_city_and_a_colour_each_and_the_rest_are_neutral():
    state = start(8, [(column, row) for column in range(1, 20, 4) for row in (4, 10)])
    assert [(len(side.cities), len(side.units)) for side in state.sides] == [(1, 0)] * 8
    assert len(state.neutral) == 2
    colours = [standing.livery for standing in state.public.standings]
    assert colours == ["red", "sky", "orange", "green", "brown", "purple", "grey", "tan"]


def test_starts_are_ports_far_apart_and_see_only_their_surroundings():
    state = start(2, [(1, 1), (4, 1), (18, 1), (19, 13), (0, 13)])
    first, second = (next(iter(side.cities.values())) for side in state.sides)
    assert first.is_port and second.is_port and GRID.distance(first.tile, second.tile) >= 14
    assert [GRID.area - side.terrain.count(UNKNOWN) for side in state.sides] == [7, 7]


def test_a_map_with_fewer_cities_than_players_cannot_be_started():
    with pytest.raises(BadInput, match="Each player needs a city"):
        start(3, [(1, 1), (18, 1)])


@pytest.mark.parametrize("seats", [1, 9])
def test_it_takes_two_to_eight(seats):
    with pytest.raises(BadInput, match="2 to 8"):
        start(seats, [(1, 1), (18, 1)])
