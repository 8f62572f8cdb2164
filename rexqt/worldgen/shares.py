"""Giving each terrain its share of a map, where it fits best."""

from collections.abc import Collection, Mapping

import numpy as np

from rexqt.core.text import BadInput, translate
from rexqt.worldgen.layers import Field, Mask
from rexqt.worldgen.limits import check_range


def check_shares(shares: Mapping[str, int], terrains: Collection[str]) -> None:
    """Raises `BadInput` for an unknown terrain, or for more than the whole map."""
    for name, share in shares.items():
        if name not in terrains:
            line = translate("world", "There is no terrain called '{name}'. Choose from: {known}.")
            raise BadInput(line.format(name=name, known=", ".join(terrains)))
        check_range(translate("world", "The share of {terrain}").format(terrain=name), share, 0, 100)
    if (total := sum(shares.values())) > 100:
        line = translate("world", "The terrains' shares must total at most 100%, not {total}%.")
        raise BadInput(line.format(total=total))


def apportion(total: float, usual: Mapping[str, float], demanded: Mapping[str, float]) -> dict[str, float]:
    """An amount for each key of `usual`: what is demanded, and for the others their usual part of the rest.

    If none of those has a usual part, the first takes it all.
    """
    free = {name: weight for name, weight in usual.items() if name not in demanded}
    if free and not any(free.values()):
        free[next(iter(free))] = 1
    rest = max(0, total - sum(demanded.get(name, 0) for name in usual))
    return {
        name: rest * free[name] / sum(free.values()) if name in free else demanded[name] for name in usual
    }


def fittest(fitness: Field, among: Mask, count: float) -> Mask:
    """Exactly so many tiles, or all that there are, where the fitness is highest."""
    tiles, chosen = np.flatnonzero(among), np.zeros_like(among)
    if taken := min(round(count), len(tiles)):
        # Rounded, so that equal tiles tie on every machine. The first of those are taken.
        values = fitness[tiles].round(9)
        least = np.partition(values, -taken)[-taken]
        better = tiles[values > least]
        chosen[better] = chosen[tiles[values == least][: taken - len(better)]] = True
    return chosen


def share_out(ground: Mask, counts: Mapping[str, float], fitness: Mapping[str, Field]) -> dict[str, Mask]:
    """Each terrain, in the order of `fitness`, takes its count of what is left. The last takes the rest."""
    left, wanted, layers = ground.copy(), [name for name in fitness if counts[name] > 0], {}
    for name in wanted:
        layers[name] = left.copy() if name == wanted[-1] else fittest(fitness[name], left, counts[name])
        left &= ~layers[name]
    return layers
