"""Whims of satellites, and of the defences that watch for them."""

from itertools import product
from typing import Literal

from rexqt.core.dice import Cup
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Command, Intercept, Launch, Scuttle, Steer
from rexqt.games.rex.rules import satellites
from rexqt.games.rex.state import Satellite, Unit
from rexqt.games.rex.view import View
from rexqt.staff.whims import Whim

_SHIFTS: tuple[Literal[-1, 0, 1], ...] = (-1, 0, 1)
_HEADINGS = tuple(product(_SHIFTS, _SHIFTS))


def _intercept(view: View, cup: Cup, defence: Unit) -> list[Command]:
    return [Intercept(defence.id, tile) for tile in satellites.targets_of(view, defence)]


def _scuttle(view: View, cup: Cup, satellite: Satellite) -> list[Command]:
    return [Scuttle(satellite.id)] if satellite.charges == 0 or cup.chance(10) else []


UNIT_WHIMS: Whims[Unit] = (
    Whim(50, lambda view, cup, unit: [Launch(unit.id, cup.pick(_HEADINGS))], lambda spec: spec.orbits),
    Whim(80, _intercept, lambda spec: spec.downs_satellites),
)
SATELLITE_WHIMS: Whims[Satellite] = (
    Whim(10, lambda view, cup, satellite: [Steer(satellite.id, cup.pick(_HEADINGS))]),
    Whim(5, _scuttle),
)
