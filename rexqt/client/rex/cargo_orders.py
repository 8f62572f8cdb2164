"""Load and Unload, for a porter or for its cargo."""

from collections.abc import Iterator, Sequence
from functools import partial

from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.intents import Aim
from rexqt.client.rex import intents
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command, Load, Step, Unload
from rexqt.games.rex.rules import demolition
from rexqt.games.rex.state import Unit
from rexqt.ui.actions import Action
from rexqt.ui.words import say


class CargoOrders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        title = translate("rex", "Load")
        yield Action("load", title, self._load, "L", "load", ORDERS, self._check_load, starts_group=True)
        yield Action(
            "unload", translate("rex", "Unload"), self._unload, "U", "unload", ORDERS, self._check_unload
        )

    @property
    def _unit(self) -> Unit:
        assert self._post.unit
        return self._post.unit

    def _boarding(self, cargo: Unit, carrier: Unit) -> Command | None:
        command = Load(cargo.id, carrier.id) if cargo.tile == carrier.tile else Step(cargo.id, carrier.tile)
        is_at_hand = cargo.tile == carrier.tile or self._post.view.at(carrier.tile) is carrier
        return command if is_at_hand and not self._post.check(command) else None

    def _pairs(self) -> list[tuple[Unit, Unit]]:
        """Each (cargo, carrier) at hand of which the selected unit is one."""
        view, unit = self._post.view, self._unit
        near = [other for other in view.side.units.values() if view.grid.distance(other.tile, unit.tile) <= 1]
        pairs = [
            (other, unit) if view.spec(unit).carries else (unit, other) for other in near if other is not unit
        ]
        return [(cargo, carrier) for cargo, carrier in pairs if self._boarding(cargo, carrier)]

    def _check_load(self) -> Message | None:
        if (refusal := self._post.check_unit()) or self._pairs():
            return refusal
        if (
            demolition.is_bomber(self._post.view, self._unit.kind)
            or self._post.view.spec(self._unit).explodes
        ):
            return translate("rex", "A bomber with room takes on bombs while it stands beside their base.")
        if self._post.view.spec(self._unit).carries:
            return translate("rex", "Nothing in its city or beside it can board now.")
        return translate(
            "rex", "No porter with room for it is in its city or beside it, or it has no moves left."
        )

    def _load(self) -> None:
        view, pairs = self._post.view, self._pairs()

        def board(chosen: Sequence[tuple[Unit, Unit]]) -> None:
            self._post.order(command for pair in chosen if (command := self._boarding(*pair)))

        if all(view.spec(cargo).explodes and carrier is self._unit for cargo, carrier in pairs):
            board(pairs)  # One bomb is as good as another, so it takes all that fit.
            return
        choices = [
            (say(view.title(cargo if carrier is self._unit else carrier)), [(cargo, carrier)])
            for cargo, carrier in pairs
        ]
        troops = [
            (cargo, carrier)
            for cargo, carrier in pairs
            if view.spec(cargo).is_armed and carrier is self._unit
        ]
        if len(troops) > 1:
            choices.insert(0, (say(translate("rex", "All the troops that fit")), troops))
        self._post.choose(self._unit.tile, [(title, partial(board, chosen)) for title, chosen in choices])

    def _passengers(self) -> list[Unit]:
        view, unit = self._post.view, self._unit
        return [unit] if view.carrier(unit) else view.contents(unit)

    def _landings(self, cargo: Unit) -> list[Tile]:
        view = self._post.view
        tiles = view.grid.neighbours(cargo.tile)
        return [t for t in tiles if not view.unit_at(t) and not self._post.check(Step(cargo.id, t))]

    def _check_unload(self) -> Message | None:
        if refusal := self._post.check_unit():
            return refusal
        if not self._passengers():
            return translate("rex", "There is nothing to unload.")
        if self._post.view.shelter(self._unit) or any(map(self._landings, self._passengers())):
            return None
        return translate(
            "rex", "Nothing can land: it needs a move left, fuel, and a free tile that suits it."
        )

    def _unload(self) -> None:
        """In a city, all at once. In the open, each is offered a tile in turn."""
        view = self._post.view
        if view.shelter(self._unit):
            self._post.act([Unload(cargo.id) for cargo in self._passengers()])
            return
        able = [cargo for cargo in self._passengers() if self._landings(cargo)]
        cargo = min(able, key=lambda cargo: not view.spec(cargo).is_armed)
        prompt = translate("rex", "Choose where {unit} lands. Esc keeps the rest aboard.")
        aim = Aim(partial(intents.step, view, cargo), self._unload_next)
        self._pointer.take_aim(aim, prompt.format(unit=view.title(cargo)), self._landings(cargo)[0])
        self._post.desk.canvas.set_area("reach", self._landings(cargo))

    def _unload_next(self) -> None:
        if not self._check_unload():
            self._unload()
        elif self._post.unit and (left := self._passengers()):
            text = translate(
                "rex", "%n units stay aboard: landing needs a move, fuel and a free tile.", None, len(left)
            )
            self._post.tell(text)
