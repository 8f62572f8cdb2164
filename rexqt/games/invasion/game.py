"""Invasion Force, as the match, the files and the client know a game."""

from collections import Counter

from rexqt.core.game import Census, Opening, Setup
from rexqt.core.text import Message
from rexqt.core.turns import TurnGame
from rexqt.core.worldmap import WorldMap
from rexqt.games.invasion import ai, audit, opening
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.events import InvasionEvent
from rexqt.games.invasion.rulekit import RULE_KIT
from rexqt.games.invasion.rules import book, odds
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.seatkit import SEAT_KIT
from rexqt.games.invasion.state import SEATS, State
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View
from rexqt.games.invasion.world import MAP_KIT, furnish


class Invasion(TurnGame[Rules, State, View, Command, InvasionEvent]):
    name = "invasion"
    title = "Invasion Force"
    seats = SEATS
    rules_type = Rules
    state_type = State
    view_type = View
    command_type = Command
    event_type = InvasionEvent
    map_kit = MAP_KIT
    rule_kit = RULE_KIT
    seat_kit = SEAT_KIT
    bots = ai.BOTS

    def new(self, rules: Rules, setup: Setup, world: WorldMap | None) -> Opening[State]:
        assert world
        furnished, warnings = furnish(world, rules, len(setup.players), setup.seed)
        state = opening.first_round(rules, furnished, [player.name for player in setup.players], setup.seed)
        return Opening(state, setup.players, warnings)

    def view(self, rules: Rules, state: State, seat: int) -> View:
        return View(rules, state.public, state.sides[seat])

    def check(self, view: View, command: Command) -> Message | None:
        return book.check(view, command)

    def apply(self, rules: Rules, state: State, command: Command) -> list[tuple[int, InvasionEvent]]:
        play = Play(rules, state)
        book.apply(play, command)
        return play.witnessed

    def census(self, state: State) -> Census:
        built = sum((Counter(side.record.built) for side in state.sides), Counter[str]())
        return Census(sum(len(side.units) + len(side.cities) for side in state.sides), dict(built))

    def audit(self, rules: Rules, state: State) -> str | None:
        return next(audit.faults(rules, state), None)

    def duel(self, rules: Rules, attacker: str, defender: str) -> float:
        return odds.duel(rules, attacker, defender)


INVASION = Invasion()
