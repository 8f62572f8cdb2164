"""Where troops go aboard. Ferries are scarce, so troops who walk to the narrows make each carry more."""

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import FAR, field_to
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai.admiral import charts, prospecting
from rexqt.games.invasion.ai.admiral.memory import Chart, Memory
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import as_tiles, distances

_MARCHES_A_SAILING = 2.0
"""Hexes that troops would walk to save their ferry one, which it must sail both ways."""
_HABIT = 8
"""Hexes of marching by which a new pier must be better, since troops are on their way to the old."""
_A_LOAD = 6
"""While some landmass needs so many troops, no pier faces one that needs fewer."""
_WORTH_A_PIER = 4
"""While none needs so many, piers face the deep unknown."""
_RESURVEY = 3
"""Turns for which the costs of crossing serve."""
_BACKWATER = 10
"""Hexes of sailing."""


def place(view: View, memory: Memory) -> None:
    """One for each landmass that has troops to send, facing the nearest that needs them."""
    chart = memory.chart
    if not memory.skills.crosses_narrows:
        return
    wants = {
        number: charts.troops_to_ship(view, each) + each.troops for number, each in chart.landmasses.items()
    }
    least = max(1, min(_A_LOAD, max(wants.values(), default=0)))
    goals = [number for number, want in wants.items() if want >= least]
    is_questing = bool(chart.promise) and least < _WORTH_A_PIER
    if not memory.crossings or is_questing != memory.is_questing or view.public.turn % _RESURVEY == 0:
        _sound_the_crossings(view, memory, goals, is_questing)
    if not memory.crossings:
        return
    chart.crossings, chart.is_questing = memory.crossings, memory.is_questing
    goals = [] if chart.is_questing else goals
    crossings: NDArray[np.uint8] = np.frombuffer(chart.crossings, np.uint8)
    spare = [unit.tile for unit in view.side.units.values() if memory.errand(unit.id, "embark")]
    for number, landmass in chart.landmasses.items():
        if landmass.cities and number not in goals:
            waters = charts.waters_off(view, chart, [number])
            waters = waters[crossings[waters] != FAR]
            if waters.size:
                waiting = [tile for tile in spare if charts.label(chart.land, tile) == number]
                marches = distances(view.grid, landmass.cities + waiting, waters).mean(axis=0)
                marches -= _HABIT * (1 + chart.is_questing) * np.isin(waters, memory.piers)
                landmass.pier = Tile(int(waters[(marches + _MARCHES_A_SAILING * crossings[waters]).argmin()]))
                landmass.crossing = chart.crossings[landmass.pier]
    memory.piers = [each.pier for each in chart.landmasses.values() if each.pier is not None]


def _sound_the_crossings(view: View, memory: Memory, goals: list[int], may_quest: bool) -> None:
    horizon = prospecting.far_horizon(view) if may_quest else []
    shores = horizon or as_tiles(charts.waters_off(view, memory.chart, goals))
    memory.is_questing = bool(horizon)
    memory.crossings = field_to(view.grid, memory.chart.sea_prices, shores).cost if shores else b""


def is_backwater(view: View, chart: Chart, port: Tile) -> bool:
    """Whether a ship built there would have much farther to go than one from its best ports."""
    if not chart.crossings:
        return False
    ports = sorted(chart.crossings[tile] for tile, city in view.side.cities.items() if city.is_port)
    return chart.crossings[port] > ports[len(ports) // 3] + _BACKWATER
