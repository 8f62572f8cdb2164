"""The player that does nothing."""

from rexqt.core.book import NoPlans
from rexqt.games.rex.commands import ChooseHeadquarters, Command, EndRound
from rexqt.games.rex.rules import cities
from rexqt.games.rex.view import View


def play(view: View, memory: NoPlans) -> Command:
    if cities.needs_headquarters(view):
        return ChooseHeadquarters(next(iter(view.side.cities)))
    return EndRound()
