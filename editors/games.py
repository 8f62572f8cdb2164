"""The game that the editors open on: the one last worked on in any of them."""

from rexqt.client.preferences import Preference
from rexqt.core.game import AnyGame
from rexqt.games import GAMES


def games_with_maps() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.map_kit]


def last_game(needs_maps: bool = True) -> AnyGame:
    game = GAMES[_remembered().get()]
    return game if game.map_kit or not needs_maps else games_with_maps()[0]


def note_game(name: str) -> None:
    _remembered().set(name)


def _remembered() -> Preference[str]:
    return Preference("editors/game", tuple(GAMES))
