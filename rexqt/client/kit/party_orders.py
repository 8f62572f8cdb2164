"""One order for all that are selected. Each is put through the order as if it alone were selected."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from rexqt.client.kit.adjutant import Adjutant
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.pointer import MapPointer
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate, verbatim
from rexqt.staff.groups import spread
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line
from rexqt.ui.theme import Tone
from rexqt.ui.words import say

_MOST_PREVIEWED = 12
"""A hover finds the routes of so many, the nearest."""
_MOST_TOLD = 3
_ONE_AT_A_TIME = translate("client", "That order is for one unit at a time.")

Deeds = Iterable[Any] | Message
"""A unit's commands, or why it has none."""


class PartyOrders:
    def __init__(self, adjutant: Adjutant[Any, Any], pointer: MapPointer[Any]) -> None:
        self._adjutant, self._pointer, self._post = adjutant, pointer, adjutant.post
        self.failures: dict[PieceId, Message] = {}
        """Why each could not obey the last order."""
        pointer.party_intent = lambda tile: self._intent(
            dict.fromkeys(self._post.party, pointer.intent_at), True, tile
        )

    def widen(self, action: Action) -> Action:
        """The same action, which a party obeys or refuses as a whole."""
        post, run, refusal = self._post, action.run, action.refusal
        if action.id in self._adjutant.orders:
            return replace(
                action,
                run=lambda: self._give(action) if post.party else run(),
                refusal=lambda: self._check(action) if post.party else refusal and refusal(),
            )
        if action.menu == ORDERS:
            return replace(action, refusal=lambda: _ONE_AT_A_TIME if post.party else refusal and refusal())
        return action

    def order_each(
        self,
        ids: Sequence[PieceId],
        deeds: Callable[[PieceId], Deeds],
        one_by_one: bool = False,
    ) -> None:
        """One gesture, which is undone as one. It says who could not, and why."""
        self._pointer.stand_down()
        self._post.order_party(self._commands(ids, deeds, one_by_one), partial(self._report, len(ids)))

    def _commands(
        self, ids: Sequence[PieceId], deeds: Callable[[PieceId], Deeds], one_by_one: bool
    ) -> Iterator[Any]:
        """Unless `one_by_one`, all have orders before any sets off, so that none seems to block the way."""
        self.failures, begun = {}, []
        for id in (id for id in ids if id in self._adjutant.units):
            begun.append(commands := self._checked(id, deeds(id)))
            yield from commands if one_by_one else islice(commands, 1)
        for commands in begun:
            yield from commands

    def _checked(self, id: PieceId, deeds: Deeds) -> Iterator[Any]:
        if isinstance(deeds, Message):
            self.failures[id] = deeds
            return
        for command in deeds:
            if refusal := self._post.check(command):
                self.failures[id] = refusal
                return
            yield command

    def _report(self, count: int) -> None:
        if not self.failures:
            self._post.move_on()
            return
        heading = translate("client", "{failed} of {count} could not:")
        lines = [heading.format(failed=len(self.failures), count=count), *self._excuses(self.failures)]
        self._post.tell(verbatim("\n".join(map(say, lines))))

    def _excuses(self, failures: dict[PieceId, Message]) -> Iterator[Message]:
        units = self._adjutant.units
        for id, why in islice(failures.items(), _MOST_TOLD):
            title = self._adjutant.title(units[id]) if id in units else None
            is_named = title is None or say(title) in say(why)
            yield why if is_named else translate("client", "{unit}: {why}").format(unit=title, why=why)
        if len(failures) > _MOST_TOLD:
            yield translate("client", "and {count} more").format(count=len(failures) - _MOST_TOLD)

    def _refusal(self, action: Action, id: PieceId) -> Message | None:
        with self._post.speaking_for(id):
            return action.refusal() if action.refusal else None

    def _check(self, action: Action) -> Message | None:
        """It is refused only if all refuse it."""
        first, *others = self._post.party
        refusal = self._refusal(action, first)
        return refusal if refusal and all(self._refusal(action, id) for id in others) else None

    def _give(self, action: Action) -> None:
        post, party = self._post, self._post.party
        if action.id not in self._adjutant.aimed:
            self.order_each(party, partial(self._obey, action))
            return
        aims: dict[PieceId, Aim | Message] = {}
        prompt = start = None
        for id in party:
            with post.speaking_for(id) as heard:
                refusal = action.refusal() if action.refusal else None
                if refusal is None:
                    action.run()
            if heard.aim:
                aim, prompt, start = heard.aim
                aims[id] = aim
            else:
                aims[id] = refusal or heard.complaint or _ONE_AT_A_TIME
        if prompt:
            spreads = action.id in self._adjutant.spreading
            self._pointer.take_aim(self._aim(aims, spreads), prompt, start)

    def _aim(self, aims: dict[PieceId, Aim | Message], spreads: bool) -> Aim:
        def via(tile: Tile) -> Aim:
            onward = {
                id: aim.via(tile) if isinstance(aim, Aim) and aim.via else aim for id, aim in aims.items()
            }
            return self._aim(onward, spreads)

        pointings = {id: aim.intent if isinstance(aim, Aim) else aim for id, aim in aims.items()}
        gathers = any(isinstance(aim, Aim) and aim.gathers for aim in aims.values())
        has_points = any(isinstance(aim, Aim) and aim.via for aim in aims.values())
        return Aim(
            partial(self._intent, pointings, spreads), via=via if has_points else None, gathers=gathers
        )

    def _obey(self, action: Action, id: PieceId) -> Deeds:
        if refusal := self._refusal(action, id):
            return refusal
        with self._post.speaking_for(id) as heard:
            action.run()
        return heard.commands or heard.complaint or _ONE_AT_A_TIME

    def _intent(self, pointings: dict[PieceId, Any], spreads: bool, tile: Tile) -> MapIntent:
        adjutant, post = self._adjutant, self._post
        is_attack, goals = adjutant.is_hostile(tile), self._goals(list(pointings), spreads, tile)

        def weigh(id: PieceId) -> MapIntent | Message:
            if isinstance(pointings[id], Message):
                return pointings[id]  # type: ignore[no-any-return]
            if (goal := goals[id]) is None:
                return translate("client", "There is no room for it there, on ground that suits it.")
            if is_attack and not adjutant.is_hostile(tile):
                return MapIntent(id, [])  # Those before it have done the work.
            if spreads and goal == (unit := adjutant.units[id]).tile:
                return MapIntent(id, [], deeds=[adjutant.cancel(unit)] if adjutant.is_marching(unit) else [])
            with post.speaking_for(id):
                intent: MapIntent | None = pointings[id](goal)
            if intent is None:
                return translate("client", "It cannot move.")
            return intent.refusal or intent.peril or intent

        def deeds(id: PieceId) -> Deeds:
            intent = weigh(id)
            return intent if isinstance(intent, Message) else intent.commands(post.view)

        weighed = {id: weigh(id) for id in islice(goals, _MOST_PREVIEWED)}
        excuses = {id: why for id, why in weighed.items() if isinstance(why, Message)}
        able = {id: intent for id, intent in weighed.items() if isinstance(intent, MapIntent)}
        if len(excuses) == len(goals):
            lines = [translate("client", "None of them can:"), *self._excuses(excuses)]
            return MapIntent(None, lines, "danger", lines[1])
        gist = translate("client", "One order for %n units", None, len(goals))
        if spreads and not (is_attack or adjutant.takes_many(tile)):
            lines = [translate("client", "Send %n units, to spread out here", None, len(goals))]
        else:
            lines = [gist, *next((intent.lines[:1] for intent in able.values() if intent.lines), [])]
        if excuses:
            lines.append(translate("client", "These will stay behind:"))
        tone: Tone = "danger" if is_attack else "warning" if excuses else "good"
        drawn = [Line([adjutant.units[id].tile, *each.route], tone, arrow=True) for id, each in able.items()]
        effect = partial(self.order_each, list(goals), deeds, is_attack)
        return MapIntent(None, [*lines, *self._excuses(excuses)], tone, drawn=drawn, effect=effect)

    def _goals(self, party: Sequence[PieceId], spreads: bool, tile: Tile) -> dict[PieceId, Tile | None]:
        """The nearest unit first."""
        adjutant, units, grid = self._adjutant, self._adjutant.units, self._post.canvas.camera.grid
        if not spreads or adjutant.is_hostile(tile) or adjutant.takes_many(tile):
            return dict.fromkeys(sorted(party, key=lambda id: grid.distance(units[id].tile, tile)), tile)
        members = {id: (units[id].tile, units[id].kind) for id in party}
        held = {unit.tile for unit in units.values() if unit.id not in members}

        def is_free(id: PieceId, place: Tile) -> bool:
            return place not in held and adjutant.may_stand(units[id], place)

        return dict(spread(grid, tile, members, is_free))
