"""A scene in which a computer player has the blue seat, against a red that does nothing."""

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import PASSIVE
from rexqt.games.tau_seti.ai.memory import Memory
from rexqt.games.tau_seti.ai.skills import Temper
from tests.games.tau_seti.scenes import BLUE, Scene

GUNSHIP = {"rct": 2, "eng": 6, "scn": 1, "lrl": 6, "lrm": 6}
TARGET = {"rct": 9, "scn": 1, "shd": 2}


class Table(Scene):
    """It has no money, no income and an even temper, unless it is given them."""

    def __init__(self, bot, *settings, ru=0, turn=1, temper=None):
        super().__init__("players.1.multiplier=0", *settings, controllers=(bot, PASSIVE))
        self.fund(ru)
        self.state.public.turn = turn
        self.memory = self.match.memories[BLUE] = Memory(Cup(Dice.from_seed(1, "bot")), temper or Temper())

    def orders(self):
        """Blue gives its orders, and the turn waits for red's."""
        while self.match.to_act == BLUE:
            self.match.call_bot()
        assert self.match.refused == 0

    def play(self, turns=1, until=lambda: False):
        """Gives whether the condition came true."""
        for _ in range(turns):
            self.orders()
            self.match.call_bot()
            if until():
                return True
        return False

    def built(self, purpose):
        ships = self.side().ships.values()
        return [ship for ship in ships if self.memory.purposes.get(ship.design.name) == purpose]
