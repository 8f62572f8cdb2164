"""The computer players. Each gets a view and gives the commands that a person can."""

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.rex.ai import neutral, normal, passive, random
from rexqt.games.rex.commands import Command
from rexqt.games.rex.view import View

NEUTRAL = "neutral"

BOTS: dict[str, Bot[View, Command]] = {
    PASSIVE: Bot(passive.play, NoPlans),
    "random": Bot(random.play, random.Memory),
    "easy": Bot(normal.play, normal.EasyMemory),
    "normal": Bot(normal.play, normal.Memory),
    "hard": Bot(normal.play, normal.HardMemory),
}

HOUSE_BOTS: dict[str, Bot[View, Command]] = {
    NEUTRAL: Bot(neutral.play, neutral.Memory),
}
