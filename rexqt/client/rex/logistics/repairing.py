"""Sending a damaged unit to be mended."""

from collections.abc import Iterator

from rexqt.client.notes import Note
from rexqt.client.rex import intents, phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import WORKS_MENU
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import GiveOrder, Unload
from rexqt.games.rex.events import Mended, RexEvent
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.staff.orders import March, Refit, Standby
from rexqt.ui.actions import Action

_WORKSHOPS_TRIED = 6


class Repairing(Department):
    def actions(self) -> Iterator[Action]:
        yield Action(
            "repair",
            translate("rex", "Repair"),
            self._repair,
            "Shift+R",
            "repair",
            WORKS_MENU,
            self._check_repair,
            tip=translate(
                "rex", "Go to the nearest repair unit or city, stay until whole, and then carry on"
            ),
        )

    def orders_for(self, unit: Unit) -> Iterator[str]:
        spec = self.post.view.spec(unit)
        if unit.hits < spec.hits and not spec.is_fixed:
            yield "repair"

    def status_of(self, unit: Unit) -> Iterator[Message]:
        spec = self.post.view.spec(unit)
        if spec.repairs:
            yield translate("rex", "%n repairs left", None, unit.charges)
        if spec.repairs and unit.has_served:
            yield translate("rex", "this turn’s is done")
        if spec.shelters and unit.hits < spec.hits:
            yield translate("rex", "a repair unit left inside mends it")

    def describe(self, event: RexEvent) -> Note | None:
        if not isinstance(event, Mended):
            return None
        view, unit = self.post.view, event.unit
        text = translate(
            "rex", "{unit} was mended, to {hits} of %n hits.", None, view.rules.objects[unit.kind].hits
        )
        return Note(text.format(unit=phrases.who(view, unit), hits=unit.hits), unit.tile)

    def _workshops(self, unit: Unit) -> list[Piece]:
        """Nearest first. A repair unit cannot work from aboard a porter, and a city needs none."""
        view = self.post.view
        repairers = [
            other
            for other in view.side.units.values()
            if view.spec(other).repairs
            and other is not unit
            and not view.carrier(other)
            and not isinstance(view.shelter(other), City)
        ]
        workshops: list[Piece] = [*view.side.cities.values(), *repairers]
        return sorted(workshops, key=lambda workshop: view.grid.distance(unit.tile, workshop.tile))

    def _check_repair(self) -> Message | None:
        post, unit = self.post, self.post.unit
        if (refusal := post.check_unit()) or unit is None:
            return refusal
        if unit.hits == post.view.spec(unit).hits:
            return translate("rex", "{unit} is not damaged.").format(unit=post.view.title(unit))
        if post.view.is_base(unit):
            return translate("rex", "Send a repair unit into the settlement, and leave it there.")
        return None

    def _repair(self) -> None:
        post, view, unit = self.post, self.post.view, self.post.unit
        assert unit
        if isinstance(unit.order, March):
            self.pointer.carry_out(intents.duty(view, unit, Refit("repair"), translate("rex", "Repair")))
            return
        if isinstance(view.shelter(unit), City):
            landing = [Unload(unit.id)] if view.carrier(unit) else []
            post.order([*landing, GiveOrder(unit.id, Standby(until_repaired=True))])
            return
        for workshop in self._workshops(unit)[:_WORKSHOPS_TRIED]:
            if not (intent := intents.follow(view, unit, workshop)).refusal:
                post.order(intent.commands(view))
                return
        post.tell(
            translate("rex", "{unit} can reach no repair unit and no city.").format(unit=view.title(unit))
        )
