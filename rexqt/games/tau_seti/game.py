"""Battles of Tau Seti, as the match, the files and the client know a game."""

from collections import Counter

from rexqt.core.game import Census, Opening, Setup
from rexqt.core.text import Message
from rexqt.core.turns import TurnGame
from rexqt.core.worldmap import WorldMap
from rexqt.games.tau_seti import ai, audit, opening, rulekit
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.events import TauSetiEvent
from rexqt.games.tau_seti.rules import book
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.seatkit import SEAT_KIT
from rexqt.games.tau_seti.state import State
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View


class TauSeti(TurnGame[Rules, State, View, Command, TauSetiEvent]):
    name = "tau-seti"
    title = "Battles of Tau Seti"
    seats = range(2, 3)
    rules_type = Rules
    state_type = State
    view_type = View
    command_type = Command
    event_type = TauSetiEvent
    map_kit = None
    rule_kit = rulekit.RULE_KIT
    seat_kit = SEAT_KIT
    bots = ai.BOTS

    def new(self, rules: Rules, setup: Setup, world: WorldMap | None) -> Opening[State]:
        state = opening.first_turn(rules, setup.players, setup.seed)
        return Opening(state, setup.players, opening.warnings(rules, setup.players))

    def view(self, rules: Rules, state: State, seat: int) -> View:
        return View(rules, state.public, state.sides[seat])

    def check(self, view: View, command: Command) -> Message | None:
        return book.check(view, command)

    def apply(self, rules: Rules, state: State, command: Command) -> list[tuple[int, TauSetiEvent]]:
        play = Play(rules, state)
        book.apply(play, command)
        return play.witnessed

    def census(self, state: State) -> Census:
        built = Counter[str]()
        for side in state.sides:
            built.update(side.record.ships_built)
            built.update(side.record.armies_built)
        pieces = sum(len(side.ships) + len(side.armies) for side in state.sides)
        return Census(pieces + len(state.owners), dict(built))

    def audit(self, rules: Rules, state: State) -> str | None:
        return next(audit.faults(rules, state), None)

    def duel(self, rules: Rules, attacker: str, defender: str) -> float:
        return rulekit.duel(rules, attacker, defender)


TAU_SETI = TauSeti()
