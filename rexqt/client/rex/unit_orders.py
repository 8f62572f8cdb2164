"""The Orders menu: what the selected piece can be told."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.duties import check_clear
from rexqt.client.kit.intents import Aim
from rexqt.client.rex import intents
from rexqt.client.rex.cargo_orders import CargoOrders
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import defending
from rexqt.games.rex.commands import Disband, Forget, GiveOrder, Refuel, Rename
from rexqt.games.rex.rules import fuel, odds
from rexqt.games.rex.state import Unit
from rexqt.staff.orders import Defend, March, Order, Refit, Standby, Wait
from rexqt.ui.actions import Action
from rexqt.ui.words import say


class UnitOrders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=ORDERS, refusal=self._post.check_unit)
        yield entry("move_to", translate("rex", "Move to"), self._move_to, "M", "move_to")
        yield entry(
            "attack", translate("rex", "Attack"), self._attack, "A", "attack", refusal=self._check_attack
        )
        tip = translate("rex", "Follow a unit, enter a city, board a porter or refuel at a depot")
        yield entry("follow", translate("rex", "Follow"), self._follow, "F", "follow", tip=tip)
        tip = translate("rex", "Fill up here, or go to the nearest fuel and then carry on with its order")
        yield entry(
            "refuel",
            translate("rex", "Refuel"),
            self._refuel,
            "R",
            "refuel",
            refusal=self._check_refuel,
            tip=tip,
        )
        tip = translate("rex", "Wait: ask for no orders this turn")
        yield entry("wait", translate("rex", "Wait"), partial(self._give, Wait()), "W", "wait", tip=tip)
        tip = translate("rex", "Standby: ask for no orders until an enemy is seen")
        yield entry(
            "standby", translate("rex", "Standby"), partial(self._give, Standby()), "S", "standby", tip=tip
        )
        tip = translate("rex", "Attack the enemies that come near the base at hand, or else near this tile")
        title, refusal = translate("rex", "Defend"), partial(self._post.check_order, self._defence)
        yield entry("defend", title, self._defend, "Shift+N", "fortify", refusal=refusal, tip=tip)
        clear = partial(self._give, None)
        yield entry("clear", translate("rex", "Clear orders"), clear, "X", "clear", refusal=self._check_clear)
        yield from CargoOrders(self._post, self._pointer).actions()
        yield entry(
            "rename",
            translate("rex", "Rename"),
            self._rename,
            "F2",
            "rename",
            refusal=self._check_piece,
            starts_group=True,
        )
        yield entry(
            "disband",
            translate("rex", "Disband"),
            self._disband,
            "Ctrl+D",
            "disband",
            refusal=self._check_disband,
        )
        yield entry(
            "forget",
            translate("rex", "Erase sighting"),
            self._forget,
            "Del",
            "clear",
            refusal=self._check_forget,
        )

    @property
    def _unit(self) -> Unit:
        assert self._post.unit
        return self._post.unit

    def _check_piece(self) -> Message | None:
        return self._post.desk.seat.check_turn() if self._post.city else self._post.check_unit()

    def _give(self, order: Order | None) -> None:
        self._post.order([GiveOrder(self._unit.id, order)])

    def _defence(self, id: PieceId) -> GiveOrder:
        view = self._post.view
        return GiveOrder(id, Defend(defending.post_for(view, view.side.units[id])))

    def _defend(self) -> None:
        self._post.order([self._defence(self._unit.id)])

    def _check_clear(self) -> Message | None:
        return self._post.check_unit() or check_clear(self._post.view, self._unit)

    def _move_to(self) -> None:
        prompt = translate("rex", "Choose where to go: click, or use the arrows and Enter.")
        self._pointer.take_aim(Aim(partial(self._pointer.pointing, self._unit)), prompt)

    def _follow(self) -> None:
        view, unit = self._post.view, self._unit

        def intent(tile: Tile) -> Intent:
            if leader := view.at(tile):
                return intents.follow(view, unit, leader)
            return intents.refused(unit, translate("rex", "Choose one of your own units or cities."))

        self._pointer.take_aim(Aim(intent), translate("rex", "Choose what to follow, enter or board."))

    def _check_attack(self) -> Message | None:
        post, piece = self._post, self._post.piece
        if (refusal := self._check_piece()) or piece is None:
            return refusal
        if odds.attack_range(post.view, piece.kind, piece.tile) == 0:
            return translate("rex", "{who} is unarmed.").format(who=post.view.title(piece))
        if piece.moves == 0:
            return translate("rex", "{who} has no moves left this round.").format(who=post.view.title(piece))
        return None if self._nearest_enemy() is not None else translate("rex", "No enemy is in sight.")

    def _nearest_enemy(self) -> Tile | None:
        view, start = self._post.view, self._post.tile
        assert start is not None
        enemies = filter(view.enemy_at, view.side.sightings)
        return min(enemies, key=partial(view.grid.distance, start), default=None)

    def _attack(self) -> None:
        assert self._post.piece
        aim = Aim(partial(intents.attack, self._post.view, self._post.piece))
        prompt = translate("rex", "Choose a target: click, or use the arrows and Enter.")
        self._pointer.take_aim(aim, prompt, self._nearest_enemy())

    def _check_refuel(self) -> Message | None:
        if refusal := self._post.check_unit():
            return refusal
        view, unit = self._post.view, self._unit
        if unit.fuel >= view.spec(unit).fuel or not view.spec(unit).is_mobile:
            return None if self._depot_at_hand() is not None else self._post.check(Refuel(unit.id, unit.tile))
        return (
            None
            if fuel.filling_stations(view, unit)
            else translate("rex", "You have no fuel that it can reach.")
        )

    def _depot_at_hand(self) -> Tile | None:
        unit = self._unit
        near = (unit.tile, *self._post.view.grid.neighbours(unit.tile))
        return next((tile for tile in near if not self._post.check(Refuel(unit.id, tile))), None)

    def _refuel(self) -> None:
        view, unit = self._post.view, self._unit
        if (tile := self._depot_at_hand()) is not None:
            self._post.order([Refuel(unit.id, tile)])
            return
        if isinstance(unit.order, March):
            self._pointer.carry_out(intents.duty(view, unit, Refit("fuel"), translate("rex", "Refuel")))
            return
        stations = sorted(
            fuel.filling_stations(view, unit), key=lambda s: view.grid.distance(unit.tile, s.tile)
        )
        for station in stations:
            if not (intent := intents.follow(view, unit, station)).refusal:
                self._post.order(intent.commands(view))
                return
        self._post.tell(translate("rex", "{unit} cannot reach any fuel.").format(unit=view.title(unit)))

    def _rename(self) -> None:
        piece = self._post.piece
        assert piece
        name = prompts.ask_name(self._post.desk.window, piece.name)
        if name == "" and piece is self._post.city:
            self._post.tell(translate("rex", "A city needs a name."))
        elif name is not None:
            self._post.do(Rename(piece.id, name))

    def _check_disband(self) -> Message | None:
        return self._post.check_unit() or self._post.check(Disband(self._unit.id))

    def _disband(self) -> None:
        name = say(self._post.view.title(self._unit))
        self._post.order([Disband(self._unit.id)])
        self._post.tell(
            translate("rex", "{unit} was disbanded. Undo brings it back.").format(unit=name), None
        )

    def _check_forget(self) -> Message | None:
        if self._post.inspected is None:
            return translate("rex", "Inspect an old sighting first: right-click it.")
        return self._post.check(Forget(self._post.inspected))

    def _forget(self) -> None:
        assert self._post.inspected is not None
        self._post.do(Forget(self._post.inspected))
