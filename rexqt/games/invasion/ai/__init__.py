"""The computer players. Each gets a view and gives the commands that a person can."""

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.invasion.ai import admiral, random
from rexqt.games.invasion.commands import Command, EndRound
from rexqt.games.invasion.view import View

_FIFTH: Bot[View, Command] = Bot(admiral.play, admiral.Memory)

BOTS: dict[str, Bot[View, Command]] = {
    PASSIVE: Bot(lambda view, memory: EndRound(), NoPlans),
    "random": Bot(random.play, random.Memory),
    "normal": _FIFTH,
    "hard": Bot(admiral.play, admiral.HardMemory),
    "model-5": _FIFTH,
}
