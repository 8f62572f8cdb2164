"""What the cities are called."""

from collections.abc import Iterator
from itertools import chain

from numpy.random import Generator

from rexqt.core.book import NAME_LENGTH
from rexqt.core.worldmap import Site
from rexqt.worldgen.names import made_up_names


def name_sites(
    starts: list[Site], cities: list[Site], listed: tuple[str, ...], luck: Generator
) -> tuple[list[Site], list[Site]]:
    """Name those that have no name: neutral cities from the list while it lasts, the rest made up."""
    own = {_cut(site.name) for site in (*starts, *cities)}
    unused = [name for name in dict.fromkeys(map(_cut, listed)) if name and name not in own]
    made_up = made_up_names(luck, [*own, *unused])

    def named(sites: list[Site], names: Iterator[str]) -> list[Site]:
        return [Site(site.tile, _cut(site.name) or next(names)) for site in sites]

    return named(starts, made_up), named(cities, chain(unused, made_up))


def _cut(name: str) -> str:
    return " ".join(name.split())[:NAME_LENGTH].rstrip()
