"""The steps that an animation is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from rexqt.core.grid import Tile
from rexqt.ui.counters import Counter


@dataclass(frozen=True)
class Slide:
    """A counter moves. One that leaves a city or ship does not `lift`; one that enters does not `land`."""

    counter: Counter
    start: Tile
    end: Tile
    lift: bool = True
    land: bool = True
    is_routine: bool = False
    """The camera does not follow it, and out of view it takes no time."""


@dataclass(frozen=True)
class Shot:
    """Tracers, then the damage floating up. `start` is None when the gun is unseen."""

    start: Tile | None
    end: Tile
    shots: int
    hits: int


@dataclass(frozen=True)
class Burst:
    tile: Tile


@dataclass(frozen=True)
class Ping:
    """Ripples that draw the eye."""

    tile: Tile


@dataclass(frozen=True)
class Put:
    """At once, show a counter on a tile, or none."""

    tile: Tile
    counter: Counter | None


@dataclass(frozen=True)
class Call:
    fn: Callable[[], object]


Step = Slide | Shot | Burst | Ping | Put | Call
