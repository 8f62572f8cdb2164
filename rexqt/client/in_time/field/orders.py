"""The Battle menu, and what comes next in a battle."""

from collections.abc import Iterator
from functools import partial

from rexqt.client.in_time.field.pointer import FieldPointer
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.kit.agenda import Task
from rexqt.client.kit.intents import Aim
from rexqt.client.preferences import Preference
from rexqt.core.text import Message, translate
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.ai.deploying import default_posts
from rexqt.games.in_time.battle import fire, manoeuvre, steps
from rexqt.games.in_time.battle.state import Battle, Post
from rexqt.games.in_time.commands import Command, Deploy, EndStep, HandOver, Hold
from rexqt.ui.actions import Action

ALWAYS_HAND_OVER = Preference("in_time/always_hand_over", (False, True))

_BATTLE = translate("in-time", "&Battle")


class FieldOrders:
    def __init__(self, post: FieldPost, pointer: FieldPointer) -> None:
        self.post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        post, entry = self.post, partial(Action, menu=_BATTLE)
        yield entry(
            "dig_in",
            translate("in-time", "Dig in"),
            self._dig_in,
            "G",
            "fortify",
            refusal=lambda: self._check_digging() or post.check_piece(),
        )
        yield entry(
            "dig_all",
            translate("in-time", "Dig all in"),
            self._dig_all,
            "I",
            "fortify",
            refusal=self._check_digging,
        )
        yield entry(
            "redeploy",
            translate("in-time", "Default layout"),
            self._redeploy,
            "Y",
            "auto",
            refusal=self._check_deploying,
        )
        yield entry(
            "target",
            translate("in-time", "Next target"),
            self._next_target,
            "T",
            "follow",
            refusal=self._check_piece,
            starts_group=True,
        )
        tip = translate("in-time", "Fire from where it stands. Artillery may aim at any hex in range.")
        yield entry(
            "aim",
            translate("in-time", "Fire at"),
            self._aim,
            "F",
            "attack",
            refusal=self._check_piece,
            tip=tip,
        )
        yield entry(
            "hold", translate("in-time", "Hold"), self._hold, "H", "standby", refusal=self._check_piece
        )
        title = translate("in-time", "Attack with all")
        tip = translate(
            "in-time", "Every piece that has yet to act moves, if it may, and fires. The step ends."
        )
        yield entry("attack_all", title, self._attack_all, "A", "bomb", refusal=self._check_fighting, tip=tip)
        tip = translate("in-time", "End the step. Pieces that have not fired lose their shot.")
        yield entry(
            "end_step",
            translate("in-time", "End step"),
            self._end_step,
            keys="Shift+E",
            icon="skip",
            refusal=self._check_fighting,
            tip=tip,
        )
        tip = translate("in-time", "The computer fights the rest of this battle for you.")
        yield entry(
            "hand_over",
            translate("in-time", "Hand over"),
            self._hand_over,
            "O",
            "advisor",
            refusal=partial(post.check, HandOver()),
            tip=tip,
            starts_group=True,
        )
        title = translate("in-time", "Always hand battles over")
        yield entry("always_hand_over", title, self._switch_always, checked=ALWAYS_HAND_OVER.get)

    def offer(self) -> None:
        """All has been shown, and the seat is to act on the field."""
        if ALWAYS_HAND_OVER.get():
            self._hand_over()
            return
        self.post.settle()
        self.post.move_on()

    def next_task(self) -> Task:
        post, battle = self.post, self._battle
        if battle.stage == "deploy":
            return Task(translate("in-time", "Deploy as shown"), self.finish_step)
        rules, ready = post.view.rules, post.ready()
        if any(manoeuvre.can_move(rules, battle, fighter) for fighter in ready):
            return Task(translate("in-time", "%n pieces can act", None, len(ready)), self._prompt_next)
        return Task(translate("in-time", "Fire all"), self.finish_step)

    def finish_step(self) -> None:
        """With no shot wasted, since the key that ends a turn is easily pressed once too often."""
        self.post.do(Deploy(self.post.posts()) if self.post.is_deploying else HandOver("fire"))

    @property
    def _battle(self) -> Battle:
        assert self.post.battle
        return self.post.battle

    def _prompt_next(self) -> None:
        if self.post.ready() == [self.post.fighter]:
            self.post.tell(translate("in-time", "Click a hex or an enemy, or press Space to hold."), None)
        self.post.select_next_piece()

    def _check_deploying(self) -> Message | None:
        return self.post.check_battle() or (None if self.post.is_deploying else steps.NOT_NOW)

    def _check_digging(self) -> Message | None:
        return self._check_deploying() or self.post.check(Deploy(_dug(self.post.posts(), True)))

    def _check_fighting(self) -> Message | None:
        return self.post.check_battle() or self.post.check(EndStep())

    def _check_piece(self) -> Message | None:
        return self.post.check_piece() or self.post.check(Hold(self.post.selected or 0))

    def _dig_in(self) -> None:
        chosen = self.post.selected
        self.post.redeploy(
            Post(each.fighter, each.tile, each.is_dug_in != (each.fighter == chosen))
            for each in self.post.posts()
        )

    def _dig_all(self) -> None:
        posts = self.post.posts()
        self.post.redeploy(_dug(posts, not all(each.is_dug_in for each in posts)))

    def _redeploy(self) -> None:
        self.post.redeploy(default_posts(self.post.view.rules, self._battle))

    def _next_target(self) -> None:
        """Those that it must move to hit are among them."""
        pointer, battle, choices = self._pointer, self._battle, self._pointer.choices
        assert choices
        foes = sorted(tile for tile, other in battle.occupants().items() if other.camp != battle.acting)
        intent = choices.firing if pointer.aim else choices.at
        if targets := [tile for tile in foes if not intent(tile).refusal]:
            later = [tile for tile in targets if pointer.cursor is not None and tile > pointer.cursor]
            pointer.move_cursor((later or targets)[0])
        else:
            self.post.tell(translate("in-time", "It has no target in this step."))

    def _aim(self) -> None:
        """An enemy that the cursor has picked out is fired at without more ado."""
        choices, cursor = self._pointer.choices, self._pointer.cursor
        assert choices
        if cursor is not None and cursor in choices.battle.occupants() and self.post.piece_at(cursor) is None:
            self._pointer.carry_out(choices.firing(cursor))
            return
        targets = fire.targets(choices.rules, choices.battle, choices.fighter)
        tiles = self._pointer.pointed_at, *(choices.battle.fighters[id].tile for id in targets)
        first = next((tile for tile in tiles if tile is not None and not choices.firing(tile).refusal), None)
        prompt = translate("in-time", "Click where it should fire, or move the cursor and press Enter.")
        self._pointer.take_aim(Aim(choices.firing), prompt, first)

    def _hold(self) -> None:
        self.post.order([Hold(self.post.selected or 0)])

    def _attack_all(self) -> None:
        if self._battle.stage == "advance":
            self.post.act(self._rest_of_step())
        else:
            self.finish_step()

    def _rest_of_step(self) -> Iterator[Command]:
        """As the computer would play it."""
        step = self._battle.phase, self._battle.stage, self._battle.acting
        while (battle := self.post.battle) and (battle.phase, battle.stage, battle.acting) == step:
            yield tactics.command(self.post.view)

    def _end_step(self) -> None:
        self.post.do(EndStep())

    def _hand_over(self) -> None:
        self.post.do(HandOver("battle"))

    def _switch_always(self) -> None:
        ALWAYS_HAND_OVER.cycle()
        if not self.post.check_battle():
            self.offer()


def _dug(posts: tuple[Post, ...], is_dug_in: bool) -> tuple[Post, ...]:
    return tuple(Post(each.fighter, each.tile, is_dug_in) for each in posts)
