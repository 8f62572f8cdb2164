"""The smallest game whose seat changes within a round, and a front for it with two scenes.

In its round a seat may challenge another. The defender gets ready in secret, then the challenger; then they
strike in turn, in each other's sight, until four blows have fallen. The game is drawn after five turns.
"""

from typing import ClassVar

from msgspec import Struct, msgpack
from PySide6.QtWidgets import QWidget

from rexqt.client.front import Briefing, Front, Verdict
from rexqt.client.kit.post import CommandPost
from rexqt.client.notes import Note
from rexqt.client.offers import Billing, Start, Way
from rexqt.core.dice import Cup
from rexqt.core.game import Bot, Census, Event, Game, Opening, Outcome, Player
from rexqt.core.grid import SquareGrid
from rexqt.core.journal import Journal
from rexqt.core.match import Match
from rexqt.core.text import translate
from rexqt.ui.canvas import Ping
from rexqt.ui.ground import Ground

BLOWS, TURNS = 4, 5


class Rules(Struct, frozen=True):
    pass


class State(Struct):
    is_out: list[bool]
    turn: int = 1
    phasing: int = 0
    defender: int | None = None
    steps: int = 0
    """Of the joust: two of getting ready, and then the blows."""
    salutes: int = 0


class Deed(Struct, frozen=True, tag=True):
    name: str
    seat: int = 0


class Seen(Event, frozen=True):
    deed: str
    by: int


class Memory(Struct):
    cup: Cup


def _play(state, memory):
    return Deed("end" if state.defender is None else "step")


class Joust(Game):
    name, title, seats = "joust", "Joust", range(2, 5)
    rules_type, state_type, command_type, event_type = Rules, State, Deed, Seen
    map_kit = None
    bots: ClassVar = {"passive": Bot(_play, Memory)}
    house_bots: ClassVar = {}

    def new(self, rules, setup, world):
        return Opening(State([False] * len(setup.players)), setup.players)

    def to_act(self, state):
        if self.outcome(state):
            return None
        return state.phasing if state.defender is None or state.steps % 2 else state.defender

    def whose_round(self, state):
        return state.phasing

    def onlookers(self, state):
        return (state.phasing, state.defender) if state.steps >= 2 else ()

    def turn(self, state):
        return state.turn

    def view(self, rules, state, seat):
        return [state for _ in state.is_out][seat]

    def check(self, view, command):
        return None

    def apply(self, rules, state, command):
        seat = self.to_act(state)
        told = [(witness, Seen(command.name, seat)) for witness in self.onlookers(state) or [seat]]
        if command.name == "challenge":
            state.defender = command.seat
        elif command.name == "salute":
            state.salutes += 1
        elif command.name == "step":
            state.steps = (state.steps + 1) % (2 + BLOWS)
            state.defender = state.defender if state.steps else None
        else:
            state.is_out[seat] = command.name == "resign"
            left = [other for other, is_out in enumerate(state.is_out) if not is_out]
            state.phasing = next((other for other in left if other > seat), left[0])
            state.turn += state.phasing <= seat
        return told

    def outcome(self, state):
        return Outcome(None, "time") if state.turn > TURNS else None

    def is_out(self, state, seat):
        return state.is_out[seat]

    def census(self, state):
        return Census(0, {})

    def audit(self, rules, state):
        return None

    def duel(self, rules, attacker, defender):
        return 0.5


JOUST = Joust()


def joust(*controllers):
    state = State([False] * len(controllers))
    players = [Player(f"Knight {seat}", controller) for seat, controller in enumerate(controllers)]
    return Match(JOUST, Rules(), state, players, 1, Journal(msgpack.encode(state)))


def _text(words):
    return translate("test", words)


class JoustFront(Front):
    """It notes what it is asked to show. Steps play in its second scene, and all else in its first."""

    billing = Billing(_text("Tilt."), _text("Nobody made it."), "army")
    liveries = ("white", "black", "yellow", "red")

    def __init__(self, desk):
        self._desk, self.top_bar, self.post = desk, QWidget(), CommandPost(desk)
        self.court, self.lists = desk.canvas, desk.theatre.add_canvas()
        self.rounds, self.staged = [], []
        for scene in (self.court, self.lists):
            scene.set_ground(Ground(SquareGrid(2, 1), bytearray(2), ("land",)))

    def begin_round(self):
        self.rounds.append((self._desk.seat.match.turn, self._desk.seat.number))

    def acts(self, events):
        return [[event] for event in events]

    def stage(self, events):
        for event in events:
            self._desk.theatre.switch_to(self.lists if event.deed == "step" else self.court)
            self.staged.append((event.deed, event.by))
        return [Ping(0) for _ in events]

    def refresh(self):
        self.shown_seat = self._desk.seat.number

    def settle(self):
        self.top_bar.setEnabled(True)

    def await_rival(self, seat):
        self.top_bar.setEnabled(False)

    def describe(self, event):
        return Note(_text(event.deed), 1, scene=int(event.deed == "step"))

    def briefing(self):
        return Briefing(_text("The tourney"), [_text("Unhorse them.")])

    def verdict(self):
        again = Way(_text("The next tourney"), _text(""), lambda parent: Start(joust("passive", "human")))
        return Verdict(_text("Over"), _text(""), [_text("Knight")], [], again)
