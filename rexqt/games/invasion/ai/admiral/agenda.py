"""Its round: survey, post the troops, choose products, move aircraft, ships and troops, review missions."""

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
from rexqt.staff.missions.plans import mission_of

_DUTIES: dict[Role, Callable[[View, Memory, Unit], Command | None]] = {
    "troops": army.command,
    "ferry": ferries.command,
    **dict.fromkeys(roles.FLEET, fleet.command),
    **dict.fromkeys(roles.AIRCRAFT, flying.command),
}


def _call_up(*called: Role) -> Callable[[View, Memory], None]:
    def line_up(view: View, memory: Memory) -> None:
        kinds = roles.kinds_of(view.rules, *called)
        memory.docket.call_up((id for id, unit in view.side.units.items() if unit.kind in kinds), {})

    return line_up


def _is_spent(view: View, party: list[PieceId]) -> bool:
    """Each party is one unit. A ferry stands for its mission, whose troops may land when it has no moves."""
    unit = view.side.units.get(party[0])
    return unit is None or not (unit.moves or (unit.holds and mission_of(view.side.missions, unit.id)))


def _move(view: View, memory: Memory, party: list[PieceId]) -> Command | None:
    unit = view.side.units[party[0]]
    return _DUTIES[roles.role_of(view.rules, view.spec(unit))](view, memory, unit)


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
    if memory.units:  # Only a memory from an old save has its rota there.
        memory.docket.call_up(reversed(memory.units), {})
        memory.units = []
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
