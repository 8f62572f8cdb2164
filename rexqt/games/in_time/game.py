"""Battles in Time, as the match, the files and the client know a game."""

from collections import Counter
from collections.abc import Collection

from rexqt.core.game import Census, Game, Opening, Outcome, Setup
from rexqt.core.text import Message
from rexqt.core.worldmap import WorldMap
from rexqt.games.in_time import ai, audit, duels, opening
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.commands import Command, HandOver
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.rulekit import RULE_KIT
from rexqt.games.in_time.rules import book
from rexqt.games.in_time.rules.play import Play, view_of
from rexqt.games.in_time.seatkit import SEAT_KIT
from rexqt.games.in_time.state import State
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View
from rexqt.games.in_time.world import MAP_KIT, SEATS, furnish


class InTime(Game[Rules, State, View, Command, TimeEvent]):
    name = "in-time"
    title = "Battles in Time"
    seats = SEATS
    has_delegation = True
    rules_type = Rules
    state_type = State
    view_type = View
    command_type = Command
    event_type = TimeEvent
    map_kit = MAP_KIT
    rule_kit = RULE_KIT
    seat_kit = SEAT_KIT
    bots = ai.BOTS

    def new(self, rules: Rules, setup: Setup, world: WorldMap | None) -> Opening[State]:
        assert world
        world, warnings = furnish(world, rules, len(setup.players), setup.seed)
        names = [player.name for player in setup.players]
        return Opening(opening.first_state(rules, world, names, setup.seed), setup.players, warnings)

    def to_act(self, state: State) -> int | None:
        return state.battle.seats[state.battle.acting] if state.battle else self.whose_round(state)

    def whose_round(self, state: State) -> int | None:
        return None if state.public.outcome else state.public.phasing

    def onlookers(self, state: State) -> Collection[int]:
        return state.battle.seats if state.battle and state.battle.stage != "deploy" else ()

    def is_delegated(self, state: State) -> bool:
        return state.battle is not None and state.battle.charges[state.battle.acting] is not None

    def delegation(self, state: State) -> Command | None:
        return HandOver("battle") if state.battle and not self.is_delegated(state) else None

    def deputise(self, view: View) -> Command:
        return tactics.command(view)

    def turn(self, state: State) -> int:
        return state.public.turn

    def view(self, rules: Rules, state: State, seat: int) -> View:
        return view_of(rules, state, seat)

    def check(self, view: View, command: Command) -> Message | None:
        return book.check(view, command)

    def apply(self, rules: Rules, state: State, command: Command) -> list[tuple[int, TimeEvent]]:
        play = Play(rules, state)
        book.apply(play, command)
        return play.witnessed

    def outcome(self, state: State) -> Outcome | None:
        return state.public.outcome

    def is_out(self, state: State, seat: int) -> bool:
        return state.public.standings[seat].is_out

    def census(self, state: State) -> Census:
        owned = sum(city.owner is not None for city in state.public.cities.values())
        bought = sum((Counter(side.record.bought) for side in state.sides), Counter[str]())
        return Census(owned + sum(len(side.units) for side in state.sides), dict(bought))

    def audit(self, rules: Rules, state: State) -> str | None:
        return next(audit.faults(rules, state), None)

    def duel(self, rules: Rules, attacker: str, defender: str) -> float:
        return duels.duel(rules, attacker, defender)


IN_TIME = InTime()
