"""Its round: survey, post the troops, choose products, and then move aircraft, ships and troops."""

from collections.abc import Callable
from functools import partial

from rexqt.core.game import PieceId
from rexqt.games.invasion.ai import roles, rota
from rexqt.games.invasion.ai.admiral import (
    army,
    building,
    charts,
    ferries,
    fleet,
    flying,
    piers,
    postings,
    prospecting,
    raiding,
    voyages,
)
from rexqt.games.invasion.ai.admiral.memory import Chart, Memory
from rexqt.games.invasion.ai.roles import Role
from rexqt.games.invasion.commands import Command, EndRound
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_DUTIES: dict[Role, Callable[[View, Memory, Unit], Command | None]] = {
    "troops": army.command,
    "ferry": ferries.command,
    **dict.fromkeys(roles.FLEET, fleet.command),
    **dict.fromkeys(roles.AIRCRAFT, flying.command),
}


def _call_up(*called: Role) -> Callable[[View, Memory], None]:
    def line_up(view: View, memory: Memory) -> None:
        kinds, side = roles.kinds_of(view.rules, *called), view.side
        memory.docket.call_up((id for id, unit in side.units.items() if unit.kind in kinds), side.missions)

    return line_up


def _is_spent(view: View, party: list[PieceId]) -> bool:
    """A mission's troops may land when their ferry has no moves left."""
    unit = view.side.units.get(party[0])
    return unit is None or not (unit.moves or len(party) > 1)


def _move(view: View, memory: Memory, party: list[PieceId]) -> Command | None:
    """A mission's ferry comes first in it."""
    unit = view.side.units[party[0]]
    duty = _DUTIES.get(roles.role_of(view.rules, view.spec(unit)))
    return duty(view, memory, unit) if duty else None


_AGENDA = (
    charts.survey,
    prospecting.guess,
    raiding.watch_the_lanes,
    postings.post_troops,
    piers.place,
    rota.call_on_cities,
    _call_up(*roles.AIRCRAFT),
    _call_up("ferry"),
    _call_up(*roles.FLEET),
    postings.draw_fields,
    army.call_up,
    voyages.call_in_missions,
)


def play(view: View, memory: Memory) -> Command | None:
    if memory.turn != view.public.turn:
        memory.turn, memory.stage = view.public.turn, 0
    if memory.shot:
        raiding.mark_the_shot(view, memory)
    if memory.cities:
        return building.choose(view, memory, view.side.cities[memory.cities.pop()])
    if memory.docket.parties:
        return memory.docket.next_command(partial(_move, view, memory), partial(_is_spent, view))
    if memory.missions:
        return voyages.review(view, memory.missions.pop())
    if memory.stage < len(_AGENDA):
        _AGENDA[memory.stage](view, memory)
        memory.stage += 1
        return None
    memory.chart = Chart()
    return EndRound()
