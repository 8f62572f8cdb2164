"""Scenes in which a computer has the first seat, and a person who does nothing has the second."""

from rexqt.core.game import HUMAN
from rexqt.core.inbox import Inbox
from rexqt.games.invasion.events import Battle, Built, Moved
from tests.games.invasion.scenes import Scene

NO_OUTPUT = {"cities.industry": 1}
QUICK = {"cities.industry": 3000}
"""Every city finishes a unit each turn."""


class Watched(Scene):
    """Its cities build next to nothing, unless the changes say otherwise."""

    def __init__(self, bot, drawing, changes=None, *, known=True, **options):
        super().__init__(drawing, NO_OUTPUT | (changes or {}), players=(bot, HUMAN), known=known, **options)
        self.match.inboxes[0] = Inbox()

    @property
    def side(self):
        return self.state.sides[0]

    @property
    def memory(self):
        return self.match.memories[0]

    def after(self, turns):
        self.next_turn(turns)
        return self

    def place(self, tile):
        return self.grid.column_row(tile)

    def track(self, kind):
        """The hexes that the computer's units of a type have stepped on."""
        return [move.unit.tile for move in self.events(Moved) if move.unit.kind == kind]

    def attacks(self):
        return [battle for battle in self.events(Battle) if battle.attacker.owner == 0]

    def built(self):
        return [event.unit.kind for event in self.events(Built)]

    def products(self):
        return [city.product for city in self.side.cities.values()]


def field(width, height, ground=".", **hexes):
    """A drawing of one terrain, but for hexes named as in `x3y0="@0"`."""
    rows = [[hexes.get(f"x{x}y{y}", ground) for x in range(width)] for y in range(height)]
    return "\n".join(" ".join(row) for row in rows)


def aggressiveness(level):
    return {"players.1.aggressiveness": level}
