"""Founding settlements and satellite defences, and suspending a settlement."""

from collections.abc import Iterator
from functools import partial

from rexqt.client.kit.places import place
from rexqt.client.notes import Note
from rexqt.client.rex import phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import WORKS_MENU
from rexqt.core.text import translate
from rexqt.games.rex.commands import Found, Suspend
from rexqt.games.rex.events import Founded, RexEvent
from rexqt.games.rex.state import Unit
from rexqt.ui.actions import Action


class Settling(Department):
    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=WORKS_MENU)
        yield entry(
            "found",
            translate("rex", "Found"),
            self._found,
            "Shift+F",
            "settle",
            refusal=partial(self.post.check_order, Found),
            tip=translate("rex", "Turn this unit into its settlement or defence, where it stands"),
        )
        yield entry(
            "suspend",
            translate("rex", "Suspend"),
            self._suspend,
            "Shift+S",
            "suspend",
            refusal=partial(self.post.check_order, partial(Suspend, is_on=True)),
            checked=lambda: bool(self.post.unit and self.post.unit.is_suspended),
            tip=translate("rex", "Stop this settlement collecting, and save the fees; or start it again"),
        )

    def orders_for(self, unit: Unit) -> Iterator[str]:
        if self.post.view.spec(unit).founds:
            yield "found"
        if self.post.view.is_base(unit):
            yield "suspend"

    def describe(self, event: RexEvent) -> Note | None:
        if not isinstance(event, Founded):
            return None
        view, tile = self.post.view, event.unit.tile
        text = translate("rex", "{unit} was founded at {place}.")
        return Note(
            text.format(unit=phrases.who(view, event.unit), place=place(view.grid, tile)), tile, "good"
        )

    def _found(self) -> None:
        post, builder = self.post, self.post.unit
        assert builder
        made = post.view.side.pieces_made

        def show_it() -> None:
            if newest := [id for id in post.view.side.units if id > made]:
                post.select(newest[0])

        post.act([Found(builder.id)], show_it)

    def _suspend(self) -> None:
        assert self.post.unit
        self.post.do(Suspend(self.post.unit.id, not self.post.unit.is_suspended))
