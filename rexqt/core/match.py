"""A game being played: the one door through which commands reach the state."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Any, Generic, NamedTuple
from uuid import uuid4

from msgspec import Struct, json, msgpack, structs

from rexqt.core.book import GAME_OVER
from rexqt.core.dice import Cup, Dice
from rexqt.core.editkit import Edit, EditKit, RulesReplaced, Subject
from rexqt.core.game import (
    HUMAN,
    PASSIVE,
    Bot,
    CommandT,
    EventT,
    Game,
    Outcome,
    Player,
    RulesT,
    StateT,
    ViewT,
)
from rexqt.core.inbox import Inbox
from rexqt.core.journal import Journal
from rexqt.core.seatkit import Account, Marching, Regency, Seating
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.user_bots import is_user_bot

UNDO_DEPTH = 50
BOT_CALLS_A_ROUND = 100_000
BOT_REFUSALS_A_ROUND = 100
UNDO_REFUSALS = (
    translate("match", "There is nothing to undo."),
    translate("match", "That cannot be undone: it showed you something new or rolled the dice."),
)


class _Checkpoint(NamedTuple):
    state: bytes
    mark: tuple[int, int]
    inboxes: dict[int, Inbox[Any]]


class Snapshot(NamedTuple):
    """All that an edit can change."""

    state: bytes
    rules: Any
    mark: tuple[int, int]
    memories: dict[int, Struct]


@dataclass(eq=False)
class Match(Generic[RulesT, StateT, ViewT, CommandT, EventT]):
    """A game, its players, and all that a save holds besides the state."""

    game: Game[RulesT, StateT, ViewT, CommandT, EventT]
    rules: RulesT
    state: StateT
    players: Sequence[Player]
    seed: int
    journal: Journal
    memories: dict[int, Struct] = field(default_factory=dict)
    """By seat. A bot that has none yet is given a fresh one."""
    inboxes: dict[int, Inbox[EventT]] = field(default_factory=dict)
    """By seat, for people only: bots read the view."""
    seconds_played: float = 0.0
    refused: int = 0
    """How many of the computer players' commands were refused."""
    identity: str = field(default_factory=lambda: uuid4().hex)
    """Tells this game from every other, even one with the same seed. It is no part of the hash."""
    seating: Seating = field(default_factory=Seating)

    def __post_init__(self) -> None:
        for seat in self.people:
            self.inboxes.setdefault(seat, Inbox())
        self.watched: dict[int, Inbox[EventT]] = {}
        """For computers' seats that someone is looking over. These are not saved."""
        self.user_bots: dict[str, Bot[ViewT, CommandT]] = {}
        """By controller. A save holds only their names, so they are let in anew each time it is opened."""
        self.forgive_bot: Callable[[Exception], object] | None = None
        """Told of an error in a computer player, whose round is then ended. Without it, that is raised."""
        self._checkpoints: deque[_Checkpoint] = deque(maxlen=UNDO_DEPTH)
        self._pending: _Checkpoint | None = None
        self._has_seen_too_much = self._is_bot_stuck = False
        self._bot_calls = self._bot_refusals = 0

    @property
    def to_act(self) -> int | None:
        return self.game.to_act(self.state)

    @property
    def turn(self) -> int:
        return self.game.turn(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def people(self) -> list[int]:
        """Their seats, even if they are out or have lent them."""
        return [seat for seat, player in enumerate(self.players) if player.controller == HUMAN]

    @property
    def is_over_for_people(self) -> bool:
        """It is decided, or no person is left in it. Nothing is secret any more."""
        return self.to_act is None or all(self.game.is_out(self.state, seat) for seat in self.inboxes)

    @property
    def is_guarded(self) -> bool:
        """By passwords, or by going by mail: only a window, which knows who is at it, may show or play it."""
        return bool(self.seating.passwords or self.seating.mail) and not self.is_over_for_people

    @property
    def awaits_bot(self) -> bool:
        seat = self.to_act
        return seat is not None and (
            self.controller(seat) != HUMAN or self.game.is_delegated(self.state) or bool(self._delegation())
        )

    def _delegation(self) -> CommandT | None:
        """By mail, people's battles are left to the computer, or each would take dozens of letters."""
        mail = self.seating.mail
        is_wanted = mail and not mail.fights_by_hand and self.to_act in self.inboxes
        return self.game.delegation(self.state) if is_wanted else None

    @property
    def is_edited(self) -> bool:
        return self.game.edit_kit is not None and self.game.edit_kit.is_edited(self.state)

    def view(self, seat: int) -> ViewT:
        """Live until the next undo or edit, which replaces the state."""
        return self.game.view(self.rules, self.state, seat)

    def state_hash(self) -> str:
        """Names the state and the rules in force: the same on every machine, and after a save."""
        digest = sha256()
        for value in (self.state, self.rules):
            digest.update(msgpack.encode(msgpack.decode(msgpack.encode(value), type=type(value))))
        return digest.hexdigest()

    def submit(self, command: CommandT) -> Message | None:
        """Carry out a command of the seat to act, or change nothing and say why not."""
        seat, turn = self.to_act, self.turn
        if seat is None:
            return GAME_OVER
        if isinstance(command, Edit | RulesReplaced):
            return translate("match", "Only the game editor can do that.")
        if refusal := self.game.check(self.view(seat), command):
            return refusal
        witnessed = self.game.apply(self.rules, self.state, command)
        self.journal.append(command)
        if seat in self.seating.passwords and self.game.is_out(self.state, seat):
            del self.seating.passwords[seat]  # One who resigns must not lock the others out of the editor.
        for witness, event in witnessed:
            if inbox := self.inboxes.get(witness) or self.watched.get(witness):
                inbox.unseen.append(event)

        if self._pending:
            self._checkpoints.append(self._pending)
            self._pending = None
        if (self.to_act, self.turn) != (seat, turn):
            self._checkpoints.clear()
            self._has_seen_too_much = self._is_bot_stuck = False
            self._bot_calls = self._bot_refusals = 0
        elif seat in self.inboxes and any(
            witness == seat and event.is_telling for witness, event in witnessed
        ):
            self._checkpoints.clear()
            self._has_seen_too_much = True
        return None

    def commands_of(self, seat: int, step: CommandT | Marching) -> Iterable[CommandT]:
        """To be submitted one by one."""
        if not isinstance(step, Marching):
            return [step]
        return self.game.seat_kit.marches(partial(self.view, seat), step) if self.game.seat_kit else ()

    def hand_to_person(self, seat: int) -> None:
        """A person takes over from a computer player."""
        self.players = [Player(p.name) if n == seat else p for n, p in enumerate(self.players)]
        self.memories.pop(seat, None)
        self.inboxes.setdefault(seat, Inbox())

    def lend_seat(self, seat: int, bot: str, turns: int | None = None, spares_orders: bool = True) -> None:
        """Have one of the game's bots play a person's seat, for this turn and more, or until `take_back`.

        The seat stays the person's, and its inbox goes on filling.
        """
        kit, view = self.game.seat_kit, self.view(seat)
        assert kit and bot in self.game.bots and self.players[seat].controller == HUMAN
        until = None if turns is None else self.turn + turns
        spared = list(kit.busy(view)) if spares_orders else None
        self.seating.regencies[seat] = Regency(bot, self.turn, until, kit.fortunes(view), spared)
        self.memories.pop(seat, None)
        self._checkpoints.clear()
        self._pending = None

    def regency(self, seat: int) -> Regency | None:
        """That which is in force."""
        regency = self.seating.regencies.get(seat)
        return regency if regency and regency.holds_in(self.turn) else None

    def take_back(self, seat: int) -> None:
        """At once, even in the middle of a round."""
        if regency := self.regency(seat):
            regency.until = self.turn
            self.memories.pop(seat, None)

    def collect_account(self, seat: int) -> Account | None:
        """Of a regency that is over. It is given once."""
        kit = self.game.seat_kit
        if not kit or self.regency(seat) or not (regency := self.seating.regencies.pop(seat, None)):
            return None
        self.memories.pop(seat, None)
        after = kit.fortunes(self.view(seat))
        return Account(regency.bot, regency.since, regency.commands, regency.before, after)

    def controller(self, seat: int) -> str:
        """Who plays a seat just now."""
        return regency.bot if (regency := self.regency(seat)) else self.players[seat].controller

    def bot(self, seat: int) -> Bot[ViewT, CommandT]:
        controller = self.controller(seat)
        bot = self.game.bots.get(controller) or self.user_bots.get(controller)
        return bot or self.game.house_bots[controller]

    @property
    def absent_bots(self) -> list[str]:
        """Users' bots that have a seat and have not been let in. The game cannot go on without them."""
        names = (player.controller for player in self.players)
        return [name for name in names if is_user_bot(name) and name not in self.user_bots]

    def call_bot(self) -> None:
        """Call the computer player to act, once. One that cannot finish its round has it ended for it."""
        seat = self.to_act
        assert seat is not None
        is_deputy = bool(self._delegation()) or self.game.is_delegated(self.state)
        try:
            command = self._ask_bot(seat)
        except Exception as error:  # A bot only reads a view, so the game is whole.
            if self.forgive_bot is None or self._is_bot_stuck:
                raise
            self.forgive_bot(error)
            self.memories.pop(seat, None)
            self._is_bot_stuck = True
            return
        if command is not None and (refusal := self.submit(command)):
            assert not is_deputy, refusal
            self.refused += 1
            self._bot_refusals += 1

    def _ask_bot(self, seat: int) -> CommandT | None:
        view = self.view(seat)
        if delegation := self._delegation():
            return delegation
        if self.game.is_delegated(self.state) and not self._is_bot_stuck:
            return self.game.deputise(view)
        self._bot_calls += 1
        if self._bot_calls > BOT_CALLS_A_ROUND or self._bot_refusals >= BOT_REFUSALS_A_ROUND:
            self._is_bot_stuck = True
        if self._is_bot_stuck:
            passive = self.game.bots[PASSIVE]
            return passive.play(view, self._fresh_memory(passive, seat))
        bot = self.bot(seat)
        if seat not in self.memories:
            self.memories[seat] = self._fresh_memory(bot, seat)
        if regency := self.regency(seat):
            assert self.game.seat_kit
            own_round = self.turn if self.game.whose_round(self.state) == seat else None
            return self.game.seat_kit.as_regent(regency, own_round, bot.play, view, self.memories[seat])
        return bot.play(view, self.memories[seat])

    def _fresh_memory(self, bot: Bot[ViewT, CommandT], seat: int) -> Struct:
        return bot.memory(Cup(Dice.from_seed(self.seed, f"seat {seat}")))

    def begin_gesture(self) -> None:
        """The commands of a person from here to the next gesture are undone together."""
        if self.to_act in self.inboxes:
            copy = {seat: structs.replace(box, unseen=list(box.unseen)) for seat, box in self.inboxes.items()}
            self._pending = _Checkpoint(msgpack.encode(self.state), self.journal.mark(), copy)

    def check_undo(self) -> Message | None:
        return None if self._checkpoints else UNDO_REFUSALS[self._has_seen_too_much]

    def undo(self) -> Message | None:
        """Take back the last gesture, or say why not."""
        if refusal := self.check_undo():
            return refusal
        checkpoint, self._pending = self._checkpoints.pop(), None
        self.state = msgpack.decode(checkpoint.state, type=self.game.state_type)
        self.journal.cut_back(checkpoint.mark)
        self.inboxes.update(checkpoint.inboxes)
        return None

    # The game editor's door. No seat, bot or guest is ever handed it.

    def edit(self, edit: Edit) -> Subject | None:
        """Gives what the edit's subject has become. Raises `BadInput`, having changed nothing, if refused."""
        kit, draft = self.need_edit_kit(), self._draft()
        subject = kit.apply(self.rules, draft, edit)
        self._adopt(self.rules, draft, edit)
        return subject

    def replace_rules(self, rules: RulesT) -> None:
        """Raises `BadInput`, having changed nothing, if the state does not fit them."""
        kit, draft = self.need_edit_kit(), self._draft()
        kit.refit(self.rules, rules, draft)
        self._adopt(rules, draft, RulesReplaced(json.encode(self.rules)))

    def snapshot(self) -> Snapshot:
        state = zlib.compress(msgpack.encode(self.state), 1)
        return Snapshot(state, self.rules, self.journal.mark(), dict(self.memories))

    def go_back_to(self, snapshot: Snapshot) -> None:
        """Take back the edits made since. There must have been no play in between."""
        self.state = msgpack.decode(zlib.decompress(snapshot.state), type=self.game.state_type)
        self.rules, self.memories = snapshot.rules, dict(snapshot.memories)
        self.journal.cut_back(snapshot.mark)

    def need_edit_kit(self) -> EditKit[RulesT, StateT]:
        """Raises `BadInput` if the game has none."""
        if self.game.edit_kit is None:
            raise BadInput(
                translate("match", "A game of {game} cannot be edited.").format(game=self.game.title)
            )
        return self.game.edit_kit

    def _draft(self) -> StateT:
        if self.to_act is None:
            raise BadInput(GAME_OVER)
        return msgpack.decode(msgpack.encode(self.state), type=self.game.state_type)

    def _adopt(self, rules: RulesT, draft: StateT, entry: Edit | RulesReplaced) -> None:
        if fault := self.game.audit(rules, draft):
            raise BadInput(translate("match", "The game would be unsound: {fault}.").format(fault=fault))
        self.rules, self.state = rules, draft
        self.journal.append(entry)
        self.memories = {}  # Their plans were for another world.
        self._checkpoints.clear()
        self._pending = None


AnyMatch = Match[Any, Any, Any, Any, Any]
