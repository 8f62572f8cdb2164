"""Selecting many: by a box, one by one, by type, or as a named group."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from rexqt.client import prompts
from rexqt.client.kit.adjutant import Adjutant
from rexqt.client.kit.agenda import SELECT
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.pointer import MapPointer
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.groups import NUMBERS, SetGroup
from rexqt.staff.missions.plans import mission_of
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line
from rexqt.ui.canvas.layer import grown
from rexqt.ui.keys import key_for

_GROUPS = SELECT, translate("client", "&By number")
GESTURES = (
    (
        translate("client", "Shift and drag"),
        translate("client", "Select the units in a box; with Ctrl, add them"),
    ),
    (
        translate("client", "Shift-click a unit"),
        translate("client", "Add it to the selection, or take it out"),
    ),
    (
        translate("client", "Double-click a unit"),
        translate("client", "Select all of its type that are in view"),
    ),
    (
        translate("client", "Ctrl+1 to Ctrl+9"),
        translate("client", "With several selected: make them that group"),
    ),
)
_COUNTER = 0.3
"""Tile widths from a counter's centre. A box that reaches so near takes it."""
_CONTROL = Qt.KeyboardModifier.ControlModifier


class Picking(QObject):
    def __init__(self, adjutant: Adjutant[Any, Any], pointer: MapPointer[Any]) -> None:
        super().__init__(adjutant.post)
        self._adjutant, self._pointer, self._post = adjutant, pointer, adjutant.post
        canvas = self._canvas = pointer.canvas
        canvas.draws_boxes, pointer.pick = True, self.toggle_at
        canvas.boxed.connect(self._take_box)
        canvas.double_clicked.connect(self._take_like)
        canvas.installEventFilter(self)
        self._post.needs.gather_idle_units(self._post.select_many)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=SELECT, refusal=self._post.check_view)
        title = translate("client", "All in view")
        yield entry(
            "select_in_view", title, lambda: self._take(self._in(self._canvas.camera.shown)), "Ctrl+A"
        )
        title, refusal = translate("client", "All of this type"), self._check_chosen
        yield entry("select_type", title, self._take_type, "Ctrl+Shift+A", refusal=refusal)
        yield entry(
            "select_idle", translate("client", "All that need orders"), self._take_idle, "Ctrl+Shift+N"
        )
        yield entry("select_box", translate("client", "A box of units"), self._aim_box, "Ctrl+B", "select")
        yield entry("select_each", translate("client", "Units one by one"), self._aim_each, "Ctrl+Shift+B")
        title, refusal = translate("client", "Make a group…"), self._check_group
        yield entry(
            "make_group", title, self._make_group, "Ctrl+K", "add", refusal=refusal, starts_group=True
        )
        for number in NUMBERS:
            title = translate("client", "Select group {number}").format(number=number)
            yield entry(f"group_{number}", title, partial(self.recall, number), f"Alt+{number}", menu=_GROUPS)

    @property
    def chosen(self) -> list[PieceId]:
        """The party, or the one unit that is selected."""
        post = self._post
        return post.party or ([post.selected] if post.selected in self._adjutant.units else [])

    def toggle_at(self, tile: Tile) -> bool:
        """Add the units there to the selection, or take them out. Gives whether there were any."""
        chosen, here = self.chosen, self._at_large(lambda unit: unit.tile == tile)
        if here:
            is_in = set(here) <= set(chosen)
            self._post.select_many([id for id in chosen if id not in here] if is_in else [*chosen, *here])
        return bool(here)

    def recall(self, number: int) -> None:
        post = self._post
        if (group := self._adjutant.groups.get(number)) and (members := self._adjutant.members(group)):
            post.canvas.ensure_shown(self._adjutant.units[members[0]].tile)
            post.select_many(members)
        else:
            post.tell(translate("client", "Group {number} has no units.").format(number=number))

    def file_under(self, number: int, name: str | None = None) -> None:
        """Make the selection that group. Without a name it keeps the one that it had."""
        old, post = self._adjutant.groups.get(number), self._post
        command = SetGroup(number, (old.name if old else "") if name is None else name, tuple(self.chosen))
        told = translate("client", "They are now group {number}. {key} selects them.")
        key = key_for(f"Alt+{number}")
        post.act([command], partial(post.tell, told.format(number=number, key=key), None))

    def rename(self, number: int) -> None:
        group = self._adjutant.groups[number]
        if (name := prompts.ask_name(self._post.desk.window, group.name)) is not None:
            self._post.do(SetGroup(number, name, tuple(self._adjutant.members(group))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With several selected, Ctrl and a digit are a group's and not a panel's."""
        if not isinstance(event, QKeyEvent) or not self._post.party:
            return False
        if event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier != _CONTROL:  # A digit may need Shift.
            return False
        if (number := event.key() - Qt.Key.Key_0) not in NUMBERS:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.file_under(number)
        event.accept()
        return True

    def _at_large(self, suits: Callable[[Any], bool]) -> list[PieceId]:
        """An order would take a unit off its mission, so those are picked up only if there is no other."""
        adjutant, forces = self._adjutant, self._adjutant.forces
        ids = [unit.id for unit in adjutant.units.values() if suits(unit) and adjutant.is_at_large(unit)]
        return [id for id in ids if forces is None or mission_of(forces.missions, id) is None] or ids

    def _in(self, box: QRectF) -> list[PieceId]:
        """The box is in tile widths, and may run past the edge of a map that wraps."""
        camera = self._canvas.camera

        def is_inside(unit: Any) -> bool:
            centre = QPointF(*camera.grid.centre(unit.tile))
            return any(box.contains(centre + shift) for shift in camera.copies(QRectF(centre, centre), box))

        return self._at_large(is_inside)

    def _take(self, ids: Iterable[PieceId]) -> None:
        if ids := list(ids):
            self._post.select_many(ids)
        else:
            self._post.tell(translate("client", "No unit of yours that can move is there."))

    def _take_box(self, box: QRectF, modifiers: Qt.KeyboardModifier) -> None:
        if self._post.has_view:
            self._canvas.stage.skip()
            self._take([*(self.chosen if modifiers & _CONTROL else ()), *self._in(grown(box, _COUNTER))])

    def _of_chosen_types(self) -> list[PieceId]:
        kinds = {self._adjutant.units[id].kind for id in self.chosen}
        return self._at_large(lambda unit: unit.kind in kinds)

    def _take_like(self, tile: Tile) -> None:
        """The first click of the two has selected one."""
        post = self._post
        if post.has_view and not post.party and post.tile == tile and self.chosen:
            shown = set(self._in(self._canvas.camera.shown))
            self._take([*self.chosen, *(id for id in self._of_chosen_types() if id in shown)])

    def _take_type(self) -> None:
        self._take([*self.chosen, *self._of_chosen_types()])

    def _take_idle(self) -> None:
        if idle := self._post.needs.idle_units():
            self._post.select_many(idle)
        else:
            self._post.tell(translate("client", "No unit needs orders."))

    def _check_chosen(self) -> Message | None:
        refusal = self._post.check_view()
        return refusal or (None if self.chosen else translate("client", "Select one of your units first."))

    def _free_number(self) -> int | None:
        groups = self._adjutant.groups
        return next((n for n in NUMBERS if n not in groups or not self._adjutant.members(groups[n])), None)

    def _check_group(self) -> Message | None:
        if (refusal := self._post.desk.seat.check_turn() or self._check_chosen()) or self._free_number():
            return refusal
        return translate(
            "client", "All nine groups are in use. Dissolve one, or replace it with Ctrl and its digit."
        )

    def _make_group(self) -> None:
        if (number := self._free_number()) and (
            name := prompts.ask_name(self._post.desk.window, "", translate("client", "New group"))
        ) is not None:
            self.file_under(number, name)

    def _aim_box(self) -> None:
        grid = self._canvas.camera.grid

        def far_corner(start: Tile, end: Tile) -> MapIntent:
            corner = QPointF(*grid.centre(start))
            box = QRectF(corner, corner + QPointF(*grid.offset(start, end))).normalized()
            inside = self._in(box.adjusted(-0.5, -0.4, 0.5, 0.4))
            (left, top), (right, bottom) = grid.column_row(start), grid.column_row(end)
            sides = [start, Tile(top * grid.width + right), end, Tile(bottom * grid.width + left), start]
            gist = translate("client", "Select %n units", None, len(inside))
            return MapIntent(None, [gist], drawn=[Line(sides, "info")], effect=partial(self._take, inside))

        first = MapIntent(None, [translate("client", "One corner of the box")])
        prompt = translate("client", "Name two corners: drag, or use the direction keys and Enter.")
        self._pointer.take_aim(
            Aim(lambda _: first, onward=lambda start: Aim(partial(far_corner, start))), prompt
        )

    def _aim_each(self, start: Tile | None = None) -> None:
        def toggle(tile: Tile) -> None:
            self.toggle_at(tile)
            self._aim_each(tile)

        def intent(tile: Tile) -> MapIntent:
            if here := self._at_large(lambda unit: unit.tile == tile):
                is_in = set(here) <= set(self.chosen)
                gist = (
                    translate("client", "Leave out") if is_in else translate("client", "Add to the selection")
                )
                return MapIntent(None, [gist], effect=partial(toggle, tile))
            refusal = translate("client", "No unit of yours that can move is there.")
            return MapIntent(None, [refusal], "muted", refusal)

        prompt = translate("client", "Enter adds the unit under the cursor, or leaves it out. Esc ends.")
        self._pointer.take_aim(Aim(intent), prompt, start)
