"""The steps that an animation is made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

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


Weapon = Literal["blade", "arrows", "stone", "musket", "gun", "shell", "rocket", "beam", "plasma"]


@dataclass(frozen=True)
class Strike:
    """One blow of a given weapon, then the damage floating up from each tile that it hurt."""

    start: Tile
    end: Tile
    weapon: Weapon
    damage: Mapping[Tile, int]
    has_missed: bool = False


@dataclass(frozen=True)
class Pause:
    """Time to read what is on show."""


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


Step = Slide | Shot | Strike | Pause | Burst | Ping | Put | Call


def has_motion(steps: Iterable[Step]) -> bool:
    """Whether any of them shows on the map."""
    return not all(isinstance(step, Call) for step in steps)
