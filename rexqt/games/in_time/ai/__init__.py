"""The computer players. Each gets a view and gives the commands that a person can."""

from functools import partial

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.in_time.ai import levels, passive, planner, random
from rexqt.games.in_time.ai.plans import Plans
from rexqt.games.in_time.commands import Command
from rexqt.games.in_time.view import View

BOTS: dict[str, Bot[View, Command]] = {
    PASSIVE: Bot(passive.play, NoPlans),
    "random": Bot(random.play, NoPlans),
    "easy": Bot(partial(planner.play, levels.EASY), Plans),
    "normal": Bot(partial(planner.play, levels.NORMAL), Plans),
    "hard": Bot(partial(planner.play, levels.HARD), Plans),
}
