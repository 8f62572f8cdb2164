"""The Orders menu: what the active unit can be told."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rexqt.client import prompts
from rexqt.client.invasion import intents, reach
from rexqt.client.invasion.duties import Duties
from rexqt.client.invasion.intents import Intent
from rexqt.client.invasion.order_names import WORDING
from rexqt.client.invasion.pointer import Pointer
from rexqt.client.invasion.post import Post, companions, units_at, waiting_units
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.duties import check_clear
from rexqt.client.kit.intents import Aim
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import (
    Board,
    ClearMine,
    Command,
    Defer,
    GiveOrder,
    LayMine,
    Rename,
    Skip,
    Step,
    Unload,
)
from rexqt.games.invasion.rules import steps
from rexqt.games.invasion.state import BuildBase, Fortify, Load, Order, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import GoHome, Standby
from rexqt.ui.actions import Action

_GROUPS = ("sentry", "load", "lay_mine", "skip", "advisor")


class _Deed(NamedTuple):
    """How to give an order to the active unit, and why not."""

    run: Callable[[], object]
    refusal: Callable[[], Message | None]


class Orders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer, self._duties = post, pointer, Duties(pointer)

    def actions(self) -> Iterator[Action]:
        post, command = self._post, self._command
        deeds: dict[str, tuple[Callable[[], object], Callable[[], Message | None]]] = {
            "move_to": (partial(self._aim, "move_to", intents.point), self._check_mobile),
            "move_all": (partial(self._aim, "move_all", intents.go_together), self._check_company),
            "explore": (partial(self._explore, together=False), self._check_mobile),
            "explore_all": (partial(self._explore, together=True), self._check_company),
            "patrol": (self._patrol, self._check_mobile),
            "go_home": (self._go_home, self._check_home),
            "refit": (self._duties.refit, self._duties.check_refit),
            "sentry": command(self._sentry),
            "sentry_all": (
                self._sentry_all,
                lambda: self._check_company() or command(self._sentry).refusal(),
            ),
            "fortify": self._order(Fortify()),
            "clear": (lambda: post.do(GiveOrder(self._unit.id, None)), self._check_clear),
            "load": (self._load, self._check_load),
            "unload": (self._unload, command(lambda unit: Unload(unit.id)).refusal),
            "lay_mine": command(lambda unit: LayMine(unit.id)),
            "clear_mine": (self._clear_mine, command(self._first_sweep).refusal),
            "airbase": self._order(BuildBase()),
            "skip": (self._skip, command(lambda unit: Skip(unit.id)).refusal),
            "wait": (self._wait, self._check_mobile),
            "advisor": (self._pointer.advise, self._check_advisor),
            "cycle": (post.cycle_stack, self._check_cycle),
            "rename": (self._rename, post.check_unit),
        }
        for id, (run, refusal) in deeds.items():
            title, key, picture, tip = WORDING[id]
            if id == "sentry":
                yield from self._duties.actions("Shift+W", "Shift+A")
            yield Action(
                id,
                title,
                run,
                key,
                picture,
                ORDERS,
                refusal,
                None,
                tip,
                id in _GROUPS,
                hears_keys=key != "Space",
            )

    @property
    def _unit(self) -> Unit:
        assert self._post.unit
        return self._post.unit

    def _command(self, make: Callable[[Unit], Command]) -> _Deed:
        post = self._post
        return _Deed(
            lambda: post.order([make(self._unit)]), lambda: post.check_unit() or post.check(make(self._unit))
        )

    def _order(self, order: Order | None) -> _Deed:
        return self._command(lambda unit: GiveOrder(unit.id, order))

    def _check_mobile(self) -> Message | None:
        return self._duties.check_mobile()

    def _check_advisor(self) -> Message | None:
        return self._post.check_unit() or steps.check_moves(self._post.view, self._unit)

    def _check_clear(self) -> Message | None:
        return self._post.check_unit() or check_clear(self._post.view, self._unit)

    def _check_company(self) -> Message | None:
        if (refusal := self._check_mobile()) or companions(self._post.view, self._unit):
            return refusal
        return translate("invasion", "It is alone here, or the rest have other orders.")

    def _check_cycle(self) -> Message | None:
        post = self._post
        if refusal := post.check_view():
            return refusal
        units = [] if post.focus is None else units_at(post.view, post.focus)
        has_others = any(unit is not post.unit for unit in units)
        return None if has_others else translate("invasion", "No other unit of yours is in this hex.")

    def _aim(self, id: str, intent: Callable[[View, Unit, Tile], Intent]) -> None:
        """In survey mode, the cursor names the hex already."""
        aimed = partial(intent, self._post.view, self._unit)
        if self._post.surveyed is None:
            prompt = translate("invasion", "{order}: click the hex, or use the direction keys and Enter.")
            self._pointer.take_aim(Aim(aimed), prompt.format(order=WORDING[id][0]))
        else:
            self._pointer.carry_out(aimed(self._post.surveyed))

    def _check_home(self) -> Message | None:
        """The way there is not sought until it is asked for: on a large map that takes a while."""
        if (refusal := self._check_mobile()) or self._unit.tile not in self._post.view.side.cities:
            return refusal
        return self._post.check(GiveOrder(self._unit.id, GoHome()))

    def _explore(self, together: bool) -> None:
        view, unit = self._post.view, self._unit
        self._pointer.carry_out(intents.explore(view, unit, companions(view, unit) if together else ()))

    def _patrol(self) -> None:
        if self._post.surveyed is None:
            self._duties.patrol()
        else:
            self._aim("patrol", intents.patrol)

    def _go_home(self) -> None:
        self._pointer.carry_out(intents.go_home(self._post.view, self._unit))

    def _sentry(self, unit: Unit) -> Command:
        view = self._post.view
        is_mending = unit.hits < view.spec(unit).hits and unit.tile in view.side.cities
        return GiveOrder(unit.id, Standby(until_repaired=is_mending))

    def _sentry_all(self) -> None:
        self._post.order(
            [self._sentry(unit) for unit in (self._unit, *companions(self._post.view, self._unit))]
        )

    def _loading(self, unit: Unit) -> Command:
        """A ship loads. Anything else boards the first with room, in its hex or next to it."""
        view = self._post.view
        ways: list[Command] = [Board(unit.id, ship.id) for ship in view.stack(unit.tile)]
        ways += [
            Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if view.berth(unit.kind, tile)
        ]
        return next((way for way in ways if not self._post.check(way)), GiveOrder(unit.id, Load()))

    def _restless(self) -> list[Command]:
        """What sends the troops that are awake aboard back to sentry, so that their ship can sail on."""
        view = self._post.view
        troops = [unit for unit in view.cargo(self._unit) if unit.order is None and not view.spec(unit).flies]
        return [GiveOrder(unit.id, Standby()) for unit in troops]

    def _check_load(self) -> Message | None:
        refusal = self._post.check_unit()
        return refusal or (None if self._restless() else self._post.check(self._loading(self._unit)))

    def _load(self) -> None:
        """With troops awake aboard, it settles them; asked again, it takes more."""
        self._post.order(self._restless() or [self._loading(self._unit)])

    def _unload(self) -> None:
        self._post.foremost = list(self._unit.holds)
        self._post.act([Unload(self._unit.id)], self._offer_cargo)

    def _offer_cargo(self) -> None:
        post = self._post
        if ready := [unit for unit in waiting_units(post.view) if unit.id in post.foremost]:
            post.select(ready[0].id)
        else:
            post.tell(translate("invasion", "The cargo is awake, but has no move left or nowhere to land."))

    def _sweeps(self, unit: Unit) -> list[ClearMine]:
        """Of the mines beside it: those that it may clear, or else one to be refused for."""
        view = self._post.view
        sweeps = [
            ClearMine(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if tile in view.side.mines
        ]
        return [sweep for sweep in sweeps if not self._post.check(sweep)] or sweeps[:1]

    def _first_sweep(self, unit: Unit) -> Command:
        return next(iter(self._sweeps(unit)), ClearMine(unit.id, unit.tile))

    def _clear_mine(self) -> None:
        post, unit = self._post, self._unit
        first, *others = self._sweeps(unit)

        def intent(tile: Tile) -> Intent:
            if refusal := post.check(ClearMine(unit.id, tile)):
                return intents.refused(unit, refusal)
            return Intent(
                unit.id, [translate("invasion", "Clear this mine")], deeds=[ClearMine(unit.id, tile)]
            )

        if others:
            self._pointer.take_aim(
                Aim(intent), translate("invasion", "Choose the mine to clear."), first.tile
            )
        else:
            post.order([first])

    def _skip(self) -> None:
        view, unit = self._post.view, self._unit
        peril = translate("invasion", "{unit} burns fuel while it waits, and will not get home.")
        if unit not in reach.at_risk(view) or self._pointer.accepts(peril.format(unit=view.title(unit))):
            self._post.order([Skip(unit.id)])

    def _wait(self) -> None:
        self._post.foremost = [id for id in self._post.foremost if id != self._unit.id]
        self._post.act([Defer(self._unit.id)], self._post.select_next_unit)

    def _rename(self) -> None:
        unit = self._unit
        if (name := prompts.ask_name(self._post.desk.window, unit.name)) is not None:
            self._post.do(Rename(unit.id, name))
