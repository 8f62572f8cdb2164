"""rexqt: turn-based wargames of the 1990s, rebuilt for the desktop.

What `__all__` names is the public API, which docs/bots.md describes. Every module below is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rexqt.api import in_time, invasion, rex, tau_seti
    from rexqt.api.playing import BadInput, Game, load_game, new_game

__all__ = ["BadInput", "Game", "in_time", "invasion", "load_game", "new_game", "rex", "tau_seti"]

_GAMES = ("in_time", "invasion", "rex", "tau_seti")


def __getattr__(name: str) -> object:
    """On demand, so that the programs do not load all four games before their first window."""
    if name in _GAMES:
        return import_module(f"rexqt.api.{name}")
    if name in __all__:
        return getattr(import_module("rexqt.api.playing"), name)
    raise AttributeError(f"module 'rexqt' has no attribute '{name}'")
