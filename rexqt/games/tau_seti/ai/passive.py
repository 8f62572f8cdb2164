"""The player that does nothing."""

from rexqt.core.book import NoPlans
from rexqt.games.tau_seti.commands import Command, EndRound
from rexqt.games.tau_seti.view import View


def play(view: View, memory: NoPlans) -> Command:
    return EndRound()
