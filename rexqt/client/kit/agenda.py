"""The course of a round: the one thing that comes next, and the Turn menu's common entries."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from rexqt.client.kit.pointer import PostT
from rexqt.client.notes import Urgency
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

TURN = translate("client", "&Turn")
SELECT = translate("client", "&Select")
ORDERS = translate("client", "&Orders")
STANDING_ORDERS = ORDERS, translate("client", "&Standing orders")
MISSIONS = ORDERS, translate("client", "&Missions")
END_TURN = translate("client", "End turn")


class Task(NamedTuple):
    title: Message
    run: Callable[[], object]


def _call(urgency: Urgency, count: int) -> Message:
    return {
        Urgency.PERIL: translate("client", "%n units are in danger", None, count),
        Urgency.CITY: translate("client", "%n city alarms", None, count),
        Urgency.STOPPED: translate("client", "%n units have stopped", None, count),
        Urgency.WOKE: translate("client", "%n sentries have woken", None, count),
        Urgency.MISSION: translate("client", "%n missions need you", None, count),
        Urgency.IDLE_CITY: translate("client", "%n cities are idle", None, count),
    }[urgency]


class RoundAgenda(Generic[PostT]):
    def __init__(self, post: PostT) -> None:
        self.post = post

    def next_task(self) -> Task:
        """What comes next when nothing in the queue is pressing. Asked only while the seat is acting."""
        raise NotImplementedError

    def first_task(self) -> Task:
        """What the prominent button says and does."""
        if not (pressing := self.post.needs.pressing()):
            return self.next_task()
        first = pressing[0]
        title = first.call or _call(first.urgency, sum(need.urgency == first.urgency for need in pressing))
        return Task(title, partial(self.post.attend, first))

    def end_round(self) -> None:
        raise NotImplementedError

    def nudge(self) -> Message | None:
        """What to say when the button leaves the same piece selected, if that still needs orders."""
        return None

    def do_next_task(self) -> None:
        post, stage = self.post, self.post.desk.theatre.scene.stage
        if stage.is_playing:
            stage.skip()
        elif refusal := post.desk.seat.check_turn():
            post.tell(refusal)
        else:
            before = None if post.needs.pressing() else (post.selected, post.desk.seat.revision)
            self.first_task().run()
            if before == (post.selected, post.desk.seat.revision) and (nudge := self.nudge()):
                post.tell(nudge, None)

    def undo_action(self) -> Action:
        post, title = self.post, translate("client", "Undo")
        return Action("undo", title, post.undo, "Ctrl+Z", "undo", TURN, post.desk.seat.check_undo)

    def end_action(self, *more_keys: str) -> Action:
        keys, refusal = ["Ctrl+Enter", "Ctrl+Return", *more_keys], self.post.desk.seat.check_turn
        return Action("end_round", END_TURN, self.end_round, keys, menu=TURN, refusal=refusal)
