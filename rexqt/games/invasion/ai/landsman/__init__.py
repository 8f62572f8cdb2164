"""The first four models, which never put to sea. Each has the habits of the one before, and some more."""

from rexqt.games.invasion.ai.landsman.agenda import play
from rexqt.games.invasion.ai.landsman.memory import First, Fourth, Second, Third

__all__ = ["First", "Fourth", "Second", "Third", "play"]
