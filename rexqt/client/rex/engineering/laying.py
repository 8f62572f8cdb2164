"""Laying by hand, in auto mode and along a line; and what comes of mines and detectors."""

from collections.abc import Iterator
from functools import partial

from rexqt.client.kit.intents import Aim
from rexqt.client.kit.places import place
from rexqt.client.notes import Note
from rexqt.client.rex import phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.engineering import plans
from rexqt.client.rex.logistics import WORKS_MENU
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import events
from rexqt.games.rex.commands import Command, Lay, SetAutoLay
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.ground import TRAPS, Feature
from rexqt.games.rex.rules import engineering
from rexqt.games.rex.state import Unit
from rexqt.games.rex.words import WORKS
from rexqt.staff.orders import Trace
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Burst, Line, Ping, Step
from rexqt.ui.theme import Tone


class Laying(Department):
    def actions(self) -> Iterator[Action]:
        check_constructor = partial(self.post.check_order, partial(SetAutoLay, is_on=True))
        entry = partial(Action, menu=WORKS_MENU, refusal=check_constructor)
        yield entry(
            "lay",
            translate("rex", "Lay here"),
            self._lay,
            "Y",
            "add",
            refusal=self._check_lay,
            tip=translate("rex", "Put a segment, a mine or a detector on this unit’s own tile"),
            starts_group=True,
        )
        tip = translate("rex", "Drag a line on the map, and the constructor builds it")
        yield entry("lay_line", translate("rex", "Lay a line"), self._draw_line, "J", "road", tip=tip)
        yield entry(
            "auto_lay",
            translate("rex", "Auto"),
            self._switch_auto,
            "Shift+Y",
            "auto",
            checked=lambda: bool(self.post.unit and self.post.unit.auto_lays),
            tip=translate("rex", "Lay a segment on every suitable tile that it comes to"),
        )

    def refresh(self) -> None:
        if self.post.has_view:
            canvas = self.post.desk.canvas
            canvas.set_lines("trace", self._remaining_line())
            canvas.set_area("detectors", self._listened_to(), "range")

    def orders_for(self, unit: Unit) -> Iterator[str]:
        spec = self.post.view.spec(unit)
        if engineering.is_constructor(spec):
            yield from ("lay_line", "lay", "auto_lay")
        elif spec.lays:
            yield "lay"

    def status_of(self, unit: Unit) -> Iterator[Message]:
        view = self.post.view
        work = engineering.work_of(view.spec(unit))
        if work == Feature.MINE:
            yield translate("rex", "%n mines left", None, unit.charges)
        elif work == Feature.DETECTOR:
            yield translate("rex", "%n detectors left", None, unit.charges)
            yield translate("rex", "each with range {range}").format(range=view.rules.features.detector_range)
        elif work:
            yield translate("rex", "with %n segments left", None, unit.charges)
        if isinstance(unit.order, Trace):
            count = len(plans.wanting(view, unit, unit.order.tiles))
            yield translate("rex", "of which the line needs {count}").format(count=count)
        if unit.auto_lays:
            yield translate("rex", "laying as it goes")

    def describe(self, event: RexEvent) -> Note | None:
        view = self.post.view
        match event:
            case events.Laid(tile, feature) if event.is_news:
                text = translate("rex", "Laid at {place}: {feature}.")
                return Note(text.format(place=place(view.grid, tile), feature=WORKS[feature]), tile, "muted")
            case events.DetectorTripped(tile):
                text = translate(
                    "rex",
                    "The detector at {place} reports an enemy moving within %n tiles.",
                    None,
                    view.rules.features.detector_range,
                )
                return Note(text.format(place=place(view.grid, tile)), tile, "danger", is_headline=True)
            case events.MineHit(unit, damage):
                if damage >= unit.hits:
                    text = translate("rex", "{unit} struck a mine and was destroyed.")
                elif damage:
                    text = translate("rex", "{unit} struck a mine, and lost %n hits.", None, damage)
                else:
                    text = translate("rex", "{unit} set off a mine, and was not hurt.")
                tone: Tone = "danger" if damage else "warning"
                return Note(text.format(unit=phrases.who(view, unit)), unit.tile, tone, is_headline=True)
        return None

    def animate(self, event: RexEvent) -> Iterator[Step]:
        match event:
            case events.Laid(tile, feature) if feature in TRAPS:
                yield Ping(tile)
            case events.DetectorTripped(tile):
                yield Ping(tile)
            case events.MineHit(unit, damage) if damage < unit.hits:  # A loss has its own burst.
                yield Burst(unit.tile)

    def _remaining_line(self) -> Iterator[Line]:
        unit = self.post.unit
        if unit and isinstance(order := unit.order, Trace):
            behind = [] if order.behind is None else [order.behind]
            yield Line([*behind, *order.tiles], "warning", dashed=True, arrow=True)

    def _listened_to(self) -> set[Tile]:
        """Round an inspected detector; with a placer selected, round it and every detector."""
        post, view = self.post, self.post.view
        if post.unit and engineering.work_of(view.spec(post.unit)) == Feature.DETECTOR:
            centres = [post.unit.tile, *view.side.detectors]
        else:
            centres = [tile for tile in view.side.detectors if tile == post.inspected]
        reach = view.rules.features.detector_range
        return {tile for centre in centres for tile in view.grid.within(centre, reach)}

    def _check_lay(self) -> Message | None:
        view, unit, refusal = self.post.view, self.post.unit, self.post.check_order(Lay)
        if refusal and unit and view.spec(unit).lays and unit.inside is None:
            return plans.explained(view, unit, unit.tile, refusal)
        return refusal

    def _lay(self) -> None:
        assert self.post.unit
        self.post.order([Lay(self.post.unit.id)])

    def _switch_auto(self) -> None:
        """Switched on, it lays on its own tile too, so that the line has no gap at its start."""
        post, unit = self.post, self.post.unit
        assert unit
        commands: list[Command] = [SetAutoLay(unit.id, not unit.auto_lays)]
        if not unit.auto_lays and not post.check(Lay(unit.id)):
            commands.append(Lay(unit.id))
        post.act(commands)

    def _draw_line(self) -> None:
        view, unit = self.post.view, self.post.unit
        assert unit
        aim = Aim(
            partial(plans.start_at, view, unit),
            onward=lambda start: Aim(partial(plans.line_between, view, unit, start)),
        )
        prompt = translate(
            "rex", "Drag the line, or choose its two ends: click, or use the arrows and Enter."
        )
        self.pointer.take_aim(aim, plans.with_grounds(view, unit, prompt))
