"""The computer players. Each gets a view and gives the commands that a person can."""

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.invasion.ai import admiral, landsman, random
from rexqt.games.invasion.ai.rota import Rota
from rexqt.games.invasion.commands import Command, EndRound
from rexqt.games.invasion.view import View

_FOURTH: Bot[View, Command] = Bot(landsman.play, landsman.Fourth)
_FIFTH: Bot[View, Command] = Bot(admiral.play, admiral.Memory)

BOTS: dict[str, Bot[View, Command]] = {
    PASSIVE: Bot(lambda view, memory: EndRound(), NoPlans),
    "random": Bot(random.play, Rota),
    "easy": _FOURTH,
    "normal": _FIFTH,
    "hard": Bot(admiral.play, admiral.HardMemory),
    "model-1": Bot(landsman.play, landsman.First),
    "model-2": Bot(landsman.play, landsman.Second),
    "model-3": Bot(landsman.play, landsman.Third),
    "model-4": _FOURTH,
    "model-5": _FIFTH,
}
