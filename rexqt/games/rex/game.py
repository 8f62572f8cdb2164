"""Imperium Rex, as the match, the files and the client know a game."""

from collections import Counter

from rexqt.core.game import HUMAN, Census, Opening, Player, Setup
from rexqt.core.text import Message
from rexqt.core.turns import TurnGame
from rexqt.core.worldmap import WorldMap
from rexqt.games.rex import ai, audit, opening
from rexqt.games.rex.commands import Command
from rexqt.games.rex.editing import EDIT_KIT
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.rulekit import RULE_KIT
from rexqt.games.rex.rules import book, odds
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.seatkit import SEAT_KIT
from rexqt.games.rex.state import LIVERIES, State
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View
from rexqt.games.rex.world import MAP_KIT, furnish, furnish_regions


class Rex(TurnGame[Rules, State, View, Command, RexEvent]):
    name = "rex"
    title = "Imperium Rex"
    seats = range(1, len(LIVERIES) + 1)
    usual_players = (HUMAN,)
    rules_type = Rules
    state_type = State
    view_type = View
    command_type = Command
    event_type = RexEvent
    map_kit = MAP_KIT
    rule_kit = RULE_KIT
    edit_kit = EDIT_KIT
    seat_kit = SEAT_KIT
    bots = ai.BOTS
    house_bots = ai.HOUSE_BOTS

    def new(self, rules: Rules, setup: Setup, world: WorldMap | None) -> Opening[State]:
        assert world
        builder = furnish_regions if rules.options.regions else furnish
        furnished = builder(world, rules, len(setup.players), setup.seed)
        state = opening.first_round(rules, furnished, [player.name for player in setup.players], setup.seed)
        return Opening(state, (*setup.players, Player(opening.NEUTRAL_NAME, ai.NEUTRAL)), furnished.warnings)

    def view(self, rules: Rules, state: State, seat: int) -> View:
        return View(rules, state.public, state.sides[seat])

    def check(self, view: View, command: Command) -> Message | None:
        return book.check(view, command)

    def apply(self, rules: Rules, state: State, command: Command) -> list[tuple[int, RexEvent]]:
        play = Play(rules, state)
        book.apply(play, command)
        return play.witnessed

    def census(self, state: State) -> Census:
        built = sum((Counter(side.record.built) for side in state.sides), Counter[str]())
        return Census(
            sum(len(side.units) + len(side.cities) + len(side.satellites) for side in state.sides),
            dict(built),
        )

    def audit(self, rules: Rules, state: State) -> str | None:
        return next(audit.faults(rules, state), None)

    def duel(self, rules: Rules, attacker: str, defender: str) -> float:
        return odds.duel(rules, attacker, defender)


REX = Rex()
