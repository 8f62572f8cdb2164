"""The game that the editors open on: the one last worked on in any of them, or chosen in the launcher."""

from rexqt.client.programs import edited_game
from rexqt.core.game import AnyGame
from rexqt.games import GAMES


def games_with_maps() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.map_kit]


def last_game(needs_maps: bool = True) -> AnyGame:
    game = GAMES[edited_game().get()]
    return game if game.map_kit or not needs_maps else games_with_maps()[0]


def note_game(name: str) -> None:
    edited_game().set(name)
