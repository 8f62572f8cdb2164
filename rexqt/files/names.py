"""The game that a file or a command line names."""

from typing import Any

from rexqt.core.game import AnyGame, MapKit
from rexqt.core.text import BadInput, translate
from rexqt.files.faults import quoted
from rexqt.games import GAMES


def find_game(name: str) -> AnyGame:
    if name not in GAMES:
        line = translate("files", "There is no game called {name}. Choose from: {known}.")
        raise BadInput(line.format(name=quoted(name), known=", ".join(GAMES)))
    return GAMES[name]


def find_map_kit(name: str) -> MapKit[Any]:
    kit = find_game(name).map_kit
    if kit is None:
        raise BadInput(translate("files", "The game {name} has no maps.").format(name=quoted(name)))
    return kit
