"""Pausing, resuming and cancelling every march and mission at once. Each is one step for Undo."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec import structs

from rexqt.client.kit.agenda import TURN
from rexqt.client.kit.post import CommandPost
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.staff.missions import conduct
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.plans import SetMission, mission_of
from rexqt.ui.actions import Action

_NONE_UNDER_WAY = translate("client", "No march or mission is under way.")


class Marshal(Protocol):
    """As much of an `Adjutant` as this needs, for a game that has no groups."""

    @property
    def post(self) -> CommandPost[Any, Any]: ...
    @property
    def units(self) -> Mapping[PieceId, Any]: ...
    @property
    def forces(self) -> AnyForces | None: ...
    def is_marching(self, unit: Any) -> bool: ...
    def is_paused(self, unit: Any) -> bool: ...
    def cancel(self, unit: Any) -> Any: ...
    def pause(self, unit: Any) -> Any: ...
    def resume(self, unit: Any) -> Any: ...


class _Halt(NamedTuple):
    commands: Callable[[], Iterator[Any]]
    told: Callable[[int], Message]
    """Given how many orders and missions it changed."""
    needless: Message


class Halts:
    def __init__(self, adjutant: Marshal) -> None:
        self._adjutant, self._post = adjutant, adjutant.post

    def actions(self) -> Iterator[Action]:
        def entry(id: str, title: Message, key: str, picture: str, halt: _Halt) -> Action:
            run, refusal = partial(self._run, halt), partial(self._check, halt)
            return Action(id, title, run, key, picture, TURN, refusal, starts_group=id == "pause_all")

        halt = _Halt(
            self._pauses,
            lambda count: translate("client", "Paused %n orders. [[Ctrl+Shift+R]] resumes all.", None, count),
            _NONE_UNDER_WAY,
        )
        yield entry("pause_all", translate("client", "Pause all orders"), "Ctrl+Shift+O", "suspend", halt)
        halt = _Halt(
            self._resumptions,
            lambda count: translate("client", "Resumed %n orders.", None, count),
            translate("client", "No order is paused."),
        )
        yield entry("resume_all", translate("client", "Resume all orders"), "Ctrl+Shift+R", "play", halt)
        halt = _Halt(
            self._cancellations,
            lambda count: translate("client", "Cancelled %n orders. [[Ctrl+Z]] undoes that.", None, count),
            _NONE_UNDER_WAY,
        )
        yield entry("stop_all", translate("client", "Stop all orders"), "Ctrl+Shift+X", "clear", halt)

    def _pauses(self) -> Iterator[Any]:
        adjutant, forces = self._adjutant, self._adjutant.forces
        yield from (adjutant.pause(unit) for unit in adjutant.units.values() if adjutant.is_marching(unit))
        for number, mission in forces.missions.items() if forces else ():
            if not mission.is_paused:
                yield conduct.pause(number, mission)

    def _resumptions(self) -> Iterator[Any]:
        """A mission keeps its units. One that paused itself has a question for the player, so it is left."""
        adjutant, forces = self._adjutant, self._adjutant.forces
        for id, unit in adjutant.units.items():
            if adjutant.is_paused(unit) and not (forces and mission_of(forces.missions, id)):
                yield adjutant.resume(unit)
        for number, mission in forces.missions.items() if forces else ():
            if mission.is_paused and mission.trouble is None:
                yield SetMission(number, structs.replace(mission, is_paused=False))

    def _cancellations(self) -> Iterator[Any]:
        adjutant, forces = self._adjutant, self._adjutant.forces
        for unit in adjutant.units.values():
            if adjutant.is_marching(unit) or adjutant.is_paused(unit):
                yield adjutant.cancel(unit)
        yield from (SetMission(number, None) for number in (forces.missions if forces else ()))

    def _check(self, halt: _Halt) -> Message | None:
        return self._post.desk.seat.check_turn() or (None if any(halt.commands()) else halt.needless)

    def _run(self, halt: _Halt) -> None:
        post, commands, refusals = self._post, list(halt.commands()), list[Message]()

        def allowed() -> Iterator[Any]:
            for command in commands:
                if refusal := post.check(command):
                    refusals.append(refusal)
                else:
                    yield command

        def report() -> None:
            post.move_on()
            if done := len(commands) - len(refusals):
                post.tell(halt.told(done), None)
            if refusals:
                text = translate("client", "{count} could not. {why}")
                post.tell(text.format(count=len(refusals), why=refusals[0]))

        post.act(allowed(), report)
