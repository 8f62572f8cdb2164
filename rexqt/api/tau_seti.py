"""The commands and orders of Battles of Tau Seti that bots may rely on."""

from rexqt.api.rulings import refusals
from rexqt.games.tau_seti.commands import (
    BuildArmy,
    BuildShip,
    DefineClass,
    EndRound,
    Fire,
    Load,
    Navigate,
    Unload,
)
from rexqt.games.tau_seti.game import TAU_SETI
from rexqt.games.tau_seti.ships import MoveTo, Stop

__all__ = [
    "BuildArmy",
    "BuildShip",
    "DefineClass",
    "EndRound",
    "Fire",
    "Load",
    "MoveTo",
    "Navigate",
    "Stop",
    "Unload",
    "check",
]

check = refusals(TAU_SETI)
