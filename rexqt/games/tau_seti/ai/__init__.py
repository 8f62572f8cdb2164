"""The computer players. Each gets a view and gives the commands that a person can."""

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.tau_seti.ai import passive, random
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.view import View

BOTS: dict[str, Bot[View, Command]] = {
    PASSIVE: Bot(passive.play, NoPlans),
    "random": Bot(random.play, random.Memory),
}

HOUSE_BOTS: dict[str, Bot[View, Command]] = {}
