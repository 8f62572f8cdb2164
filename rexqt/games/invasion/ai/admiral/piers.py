"""Where troops go aboard. Ferries are scarce, so troops who walk to the narrows make each carry more."""

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import FAR, field_to
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Chart, Landmass, Memory
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import as_tiles, distances

_MARCHES_A_SAILING = 2
"""Hexes that troops would walk to save their ferry one, which it must sail both ways."""
_HABIT = 6
"""Hexes of marching by which a new pier must be better, since troops are on their way to the old."""
_BACKWATER = 10
"""Hexes of sailing."""


def place(view: View, memory: Memory) -> None:
    """One for each landmass that has troops to send, facing the nearest that needs them."""
    chart = memory.chart
    if not memory.skills.crosses_narrows:
        return
    goals = [number for number, landmass in chart.landmasses.items() if _is_goal(view, landmass)]
    if not goals:
        return
    chart.crossings = field_to(
        view.grid, chart.sea_prices, as_tiles(charts.waters_off(view, chart, goals))
    ).cost
    crossings: NDArray[np.intp] = np.frombuffer(chart.crossings, np.uint8).astype(np.intp)
    for number, landmass in chart.landmasses.items():
        if landmass.cities and number not in goals:
            waters = charts.waters_off(view, chart, [number])
            waters = waters[crossings[waters] != FAR]
            if waters.size:
                marches = distances(view.grid, landmass.cities, waters).mean(axis=0)
                marches -= _HABIT * np.isin(waters, memory.piers)
                landmass.pier = Tile(int(waters[(marches + _MARCHES_A_SAILING * crossings[waters]).argmin()]))
                landmass.crossing = chart.crossings[landmass.pier]
    memory.piers = [each.pier for each in chart.landmasses.values() if each.pier is not None]


def is_backwater(view: View, chart: Chart, port: Tile) -> bool:
    """Whether a ship built there would have much farther to go than one from its best ports."""
    if not chart.crossings:
        return False
    ports = sorted(chart.crossings[tile] for tile, city in view.side.cities.items() if city.is_port)
    return chart.crossings[port] > ports[len(ports) // 3] + _BACKWATER


def _is_goal(view: View, landmass: Landmass) -> bool:
    is_unsettled = bool(landmass.neutral) and not landmass.cities
    return (is_unsettled or bool(landmass.hostile)) and charts.troops_wanted(view, landmass) > 0
