"""A game's own check, as a bot's author wants it."""

from collections.abc import Callable
from typing import Any

from rexqt.core.game import AnyGame
from rexqt.core.user_bots import as_command


def refusals(game: AnyGame) -> Callable[[Any, object], str | None]:
    def check(view: Any, command: object) -> str | None:
        """Why the command would be refused, or None."""
        refusal = game.check(view, as_command(game, command))
        return None if refusal is None else str(refusal)

    return check
