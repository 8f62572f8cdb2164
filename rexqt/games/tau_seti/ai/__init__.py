"""The computer players. Each gets a view and gives the commands that a person can."""

from functools import partial

from rexqt.core.book import NoPlans
from rexqt.core.game import PASSIVE, Bot
from rexqt.games.tau_seti.ai import passive, planner, random
from rexqt.games.tau_seti.ai.memory import Memory
from rexqt.games.tau_seti.ai.skills import SKILLS
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.levels import LEVEL_OF
from rexqt.games.tau_seti.view import View

_LEVELS: list[Bot[View, Command]] = [Bot(partial(planner.play, skill), Memory) for skill in SKILLS]

BOTS: dict[str, Bot[View, Command]] = {
    **{name: _LEVELS[level] for name, level in LEVEL_OF.items()},
    "random": Bot(random.play, random.Memory),
    PASSIVE: Bot(passive.play, NoPlans),
}
