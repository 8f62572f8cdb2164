"""The course of a round: the one thing that comes next, and the Turn menu's common entries."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from rexqt.client.kit.pointer import PostT
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

TURN = translate("client", "&Turn")
ORDERS = translate("client", "&Orders")
END_TURN = translate("client", "End turn")


class Task(NamedTuple):
    title: Message
    run: Callable[[], object]


class RoundAgenda(Generic[PostT]):
    def __init__(self, post: PostT) -> None:
        self.post = post

    def next_task(self) -> Task:
        """What the prominent button says and does. Asked only while the seat is acting."""
        raise NotImplementedError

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
            before = post.selected, post.desk.seat.revision
            self.next_task().run()
            if before == (post.selected, post.desk.seat.revision) and (nudge := self.nudge()):
                post.tell(nudge, None)

    def undo_action(self) -> Action:
        post, title = self.post, translate("client", "Undo")
        return Action("undo", title, post.undo, "Ctrl+Z", "undo", TURN, post.desk.seat.check_undo)

    def end_action(self, *more_keys: str) -> Action:
        keys, refusal = ["Ctrl+Return", "Ctrl+Enter", *more_keys], self.post.desk.seat.check_turn
        return Action("end_round", END_TURN, self.end_round, keys, menu=TURN, refusal=refusal)
