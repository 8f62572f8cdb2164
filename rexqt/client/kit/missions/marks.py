"""Missions on the map."""

from collections.abc import Iterable
from typing import NamedTuple

from rexqt.client.kit.intents import MapIntent
from rexqt.client.kit.missions import words
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.staff.missions import lanes, passages
from rexqt.staff.missions.forces import AnyForces, Piece
from rexqt.staff.missions.forecasts import Forecast
from rexqt.staff.missions.plans import Ferry, Mission, Operation, Supply, mission_of
from rexqt.staff.missions.ways import Way
from rexqt.ui.canvas import Line
from rexqt.ui.numbers import figure
from rexqt.ui.tags import Tag
from rexqt.ui.words import say


class Marks(NamedTuple):
    lines: list[Line]
    tags: dict[Tile, Tag]


def of_operation(operation: Operation, ahead: Forecast, in_full: bool) -> Marks:
    """`in_full` adds each unit's way to the rendezvous."""
    is_early, is_quiet = operation.stage in ("muster", "board"), operation.is_paused
    lines = [Line(route, "good", dashed=True) for route in ahead.approaches if in_full and is_early]
    lines.append(Line(ahead.crossing, "muted" if is_quiet else "info", dashed=not in_full, arrow=True))
    lines.append(Line(ahead.advance, "muted" if is_quiet else "danger", dashed=not in_full, arrow=True))
    tags = {}
    if is_early and operation.units:
        tags[operation.rendezvous] = Tag([("rally", say(translate("missions", "Rendezvous")))])
    if operation.beach is not None and ahead.crossing:
        tags[operation.beach] = Tag([("unload", say(translate("missions", "Beach")))], "info")
    tags[operation.target] = Tag(
        [("operation", figure(ahead.percent / 100, ".0%") if ahead.percent else "")], "warning"
    )
    return Marks([line for line in lines if len(line.tiles) > 1], tags)


def of_ferry(forces: AnyForces, ferry: Ferry, in_full: bool) -> Marks:
    lane, tone = lanes.lane(forces, ferry), "muted" if ferry.is_paused else "info"
    ends = ("A", "B") if in_full else ("", "")
    tags = {pier: Tag([("ferry", end)], tone) for pier, end in zip(ferry.piers, ends, strict=True)}
    return Marks([Line(lane[0], tone, dashed=not in_full)] if lane else [], tags)


def of_supply(run: Supply, routes: Iterable[list[Tile]], in_full: bool) -> Marks:
    tone = "muted" if run.is_paused else "warning" if run.trouble else "info"
    tags = {run.goal: Tag([(picture(run), str(run.level))], tone)}
    if in_full:
        tags[run.source] = Tag([("load", say(translate("missions", "Source")))], tone)
    lines = [Line(route, tone, dashed=not in_full, arrow=True) for route in routes if len(route) > 1]
    return Marks(lines, tags)


def picture(mission: Mission) -> str:
    if isinstance(mission, Supply):
        return "refuel" if mission.cargo == "fuel" else "supply"
    return "ferry" if isinstance(mission, Ferry) else "operation"


def badge(missions: dict[int, Mission], unit: Piece) -> str | None:
    """For the counter of a unit that serves one."""
    number = mission_of(missions, unit.id)
    return None if number is None else picture(missions[number])


def show_passage(forces: AnyForces, unit: Piece, goal: Tile, intent: MapIntent) -> bool:
    """Tell of the ferry that a march would take, if it would take one."""
    crossing = passages.crossing_for(forces, unit, goal)
    ferry = forces.missions[crossing.number] if crossing else None
    if not (crossing and isinstance(ferry, Ferry)):
        return False
    near, far = ferry.piers[1 - crossing.to], ferry.piers[crossing.to]
    lane = (lanes.lane(forces, ferry) or ([near, far], 0))[0]
    routes = (
        ([unit.tile, *Way(forces, unit, [near]).route(unit.tile)], "good"),
        (lane if lane[0] == near else lane[::-1], "info"),
        ([far, *Way(forces, unit, [goal]).route(far)], "good"),
    )
    intent.route, intent.drawn = [], [Line(tiles, tone, arrow=True) for tiles, tone in routes if tiles[1:]]
    intent.lines.append(translate("missions", "By {ferry}").format(ferry=words.title(forces, ferry)))
    if ferry.is_paused:
        intent.lines.append(words.state(forces, ferry))
        intent.tone = "warning"
    return True
