"""A recipe's map, with all that the window shows about it. It needs no Qt, so another process can make it."""

import signal
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from rexqt.core.game import MapKit
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Fairness, Recipe, WorldMap
from rexqt.files.names import find_game, find_map_kit
from rexqt.files.rules import load_rules
from rexqt.worldgen.geography import Geography


class Zone(IntEnum):
    """What the flood fill makes of a tile."""

    OCEAN = 0
    LAKE = 1
    CONTINENT = 2
    ISLAND = 3
    SEABOARD = 4
    CUT_OFF = 5


class Preview(NamedTuple):
    world: WorldMap
    fairness: Fairness
    zones: bytes
    """A `Zone` a tile."""
    notes: tuple[Message, ...]
    """What the builder gave way on, and any problems that the map has."""

    @property
    def land(self) -> int:
        """Percent of the map."""
        water = self.zones.count(Zone.OCEAN) + self.zones.count(Zone.LAKE)
        return round(100 - 100 * water / len(self.zones))


class Stage(NamedTuple):
    done: float
    title: Message


class Postbox(Protocol):
    def send(self, obj: Any) -> None: ...


@cache
def usual_rules(game: str) -> Any:
    return load_rules(find_game(game))


def make_preview(game: str, recipe: Recipe, report: Callable[[Stage], None] = lambda stage: None) -> Preview:
    """Raises `BadInput` for an impossible setting."""
    kit, rules = find_map_kit(game), usual_rules(game)
    world, warnings = kit.build(rules, recipe, lambda done, title: report(Stage(0.8 * done, title)))
    report(Stage(0.8, translate("map_generator", "Judging the starts")))
    notes = (*warnings, *(problem.text for problem in kit.problems(rules, world)))
    return Preview(world, kit.fairness(rules, world), _zones(kit, world), notes)


def post_preview(game: str, recipe: Recipe, postbox: Postbox) -> None:
    """A process's whole work: each `Stage`, then the `Preview` or the `Message` that refuses it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with suppress(BrokenPipeError):  # The window has gone.
        try:
            postbox.send(make_preview(game, recipe, postbox.send))
        except BadInput as error:
            postbox.send(error.message)


def _zones(kit: MapKit[Any], world: WorldMap) -> bytes:
    is_dry = np.array([name not in kit.waters for name in kit.terrains])
    known = Geography(world.grid, is_dry[np.frombuffer(world.terrain, np.uint8)])
    zones = np.select(
        [known.ocean, known.lakes, ~known.reachable, ~known.continents, known.seaboard],
        [Zone.OCEAN, Zone.LAKE, Zone.CUT_OFF, Zone.ISLAND, Zone.SEABOARD],
        Zone.CONTINENT,
    )
    return zones.astype(np.uint8).tobytes()
