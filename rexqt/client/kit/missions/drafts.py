"""A mission that is being drawn up: what may be changed in it, and what would come of it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from msgspec import structs

from rexqt.client.kit.missions import marks, words
from rexqt.client.kit.missions.marks import Marks
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions import book, conduct, lanes, proposals
from rexqt.staff.missions.forces import FERRY_ROLES, AnyForces, Piece, Role, present
from rexqt.staff.missions.forecasts import FAIR_ODDS, forecast
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.plans import Ferry, Mission, Operation, SetMission, Supply, mission_of
from rexqt.ui.theme import Tone


class Review(NamedTuple):
    gist: Message
    tone: Tone
    remarks: list[Message]
    lacks: list[Message]
    hitches: dict[PieceId, Message]
    marks: Marks
    is_workable: bool


@runtime_checkable
class Quartermaster(Protocol):
    """What the forces of a game with supply runs also answer."""

    def review_run(self, run: Supply) -> Review: ...

    def routes(self, run: Supply) -> list[list[Tile]]: ...

    def haulers(self, run: Supply) -> Sequence[Piece]: ...

    def with_source(self, run: Supply, tile: Tile) -> Supply | Message: ...

    def with_next_level(self, run: Supply) -> Supply: ...

    def stock_at_goal(self, run: Supply) -> Message: ...


def quartermaster(forces: AnyForces) -> Quartermaster:
    assert isinstance(forces, Quartermaster)
    return forces


def review(forces: AnyForces, draft: Mission) -> Review:
    if isinstance(draft, Supply):
        return quartermaster(forces).review_run(draft)
    return _of_ferry(forces, draft) if isinstance(draft, Ferry) else _of_operation(forces, draft)


def candidates(forces: AnyForces, draft: Mission) -> list[Piece]:
    """Those in it first; of the others, transports, which are few; then by role, the nearest first."""
    if isinstance(draft, Supply):
        return sorted(quartermaster(forces).haulers(draft), key=lambda unit: unit.id not in draft.units)
    roles: Sequence[Role | None] = FERRY_ROLES if isinstance(draft, Ferry) else list(words.ROLES)
    units = [unit for unit in forces.units.values() if forces.role(unit) in roles]
    home = draft.rendezvous if isinstance(draft, Operation) else draft.places[0]

    def rank(unit: Piece) -> tuple[bool, bool, int, int]:
        return (
            unit.id not in draft.units,
            unit.id in draft.units or forces.role(unit) != "transport",
            roles.index(forces.role(unit)),
            forces.grid.distance(unit.tile, home),
        )

    return sorted(units, key=rank)


def standing(forces: AnyForces, unit: Piece, number: int, is_ticked: bool) -> Message:
    """Any other work that ticking it would end; or else its role."""
    part, other = forces.role(unit), mission_of(forces.missions, unit.id)
    if other is not None and other != number:
        return words.title(forces, forces.missions[other])
    if not (is_ticked or forces.is_idle(unit)):
        return translate("missions", "Busy")
    return words.ROLES[part] if part in words.ROLES else translate("missions", "Carrier")


def joined(forces: AnyForces, draft: Mission, ids: Sequence[PieceId]) -> Mission:
    """A ship brings its troops into an operation, for they would otherwise only fill its berths."""
    holds = [id for ship in present(forces, ids, "transport") for id in ship.holds]
    riders = present(forces, holds, "troops") if isinstance(draft, Operation) else []
    return _manned(forces, draft, tuple(dict.fromkeys((*draft.units, *ids, *(unit.id for unit in riders)))))


def left(forces: AnyForces, draft: Mission, ids: Sequence[PieceId]) -> Mission:
    return _manned(forces, draft, tuple(id for id in draft.units if id not in ids))


def _manned(forces: AnyForces, draft: Mission, units: tuple[PieceId, ...]) -> Mission:
    if isinstance(draft, Operation):
        return _with_a_pier(forces, proposals.with_landing(forces, structs.replace(draft, units=units)))
    return structs.replace(draft, units=units)


def _with_a_pier(forces: AnyForces, plan: Operation) -> Operation:
    """A convoy that was loaded already gathers at sea, where no more troops can join it."""
    ashore = TaskForce(forces, plan).waiting
    if plan.beach is None or all(forces.ground(unit.kind)[plan.rendezvous] for unit in ashore):
        return plan
    afresh = proposals.with_landing(forces, structs.replace(plan, beach=None))
    return plan if afresh.beach is None else afresh


def handles(draft: Mission) -> Sequence[Message]:
    """The two places that can be moved; or a supply run's source, and its level."""
    if isinstance(draft, Supply):
        return translate("missions", "Source"), translate("missions", "Keep {level}").format(
            level=draft.level
        )
    if isinstance(draft, Ferry):
        return translate("missions", "Move end A"), translate("missions", "Move end B")
    return translate("missions", "Rendezvous"), translate("missions", "Beach")


def held(draft: Mission, handle: int) -> Tile | None:
    if isinstance(draft, Supply):
        return draft.source
    return draft.piers[handle] if isinstance(draft, Ferry) else (draft.rendezvous, draft.beach)[handle]


def moved(forces: AnyForces, draft: Mission, handle: int, tile: Tile) -> Mission | Message:
    """With one of those places on another tile; or why it cannot be there."""
    if isinstance(draft, Supply):
        return quartermaster(forces).with_source(draft, tile)
    if isinstance(draft, Ferry):
        piers = (draft.piers[0], tile) if handle else (tile, draft.piers[1])
        return lanes.check_piers(forces, piers) or structs.replace(draft, piers=piers)
    plan = structs.replace(draft, beach=tile) if handle else structs.replace(draft, rendezvous=tile)
    is_storming = handle and tile == draft.target and forces.storms_from_ships
    walkers = present(forces, draft.units, "troops") or present(forces, draft.units)
    if not is_storming and not any(forces.ground(unit.kind)[tile] for unit in walkers):
        return translate("missions", "That must be known ground on which the troops can stand.")
    ahead = forecast(forces, plan)
    if ahead.hitches and not ahead.fighters:
        id, why = next(iter(ahead.hitches.items()))
        return translate("missions", "{unit} {why}.").format(unit=forces.title(forces.units[id]), why=why)
    return plan


def command(forces: AnyForces, number: int, draft: Mission) -> SetMission:
    """To put it in force. One that is running keeps the passengers or the stage that it has by now."""
    running, draft = forces.missions.get(number), structs.replace(draft, by_computer=False)
    if isinstance(draft, Ferry) and isinstance(running, Ferry):
        draft = structs.replace(draft, passengers=running.passengers)
    if isinstance(draft, Operation) and isinstance(running, Operation):
        draft = structs.replace(draft, stage=running.stage, has_foothold=running.has_foothold)
    unable = list(forecast(forces, draft).hitches) if isinstance(draft, Operation) else []
    idle = [id for id in unable if not forces.units[id].holds and not forces.carrier(forces.units[id])]
    confirmed = conduct.resume(forces, number, book.without(draft, idle))
    is_new = running is None and isinstance(draft, Operation)
    return structs.replace(confirmed, report="muster") if is_new else confirmed


def _of_operation(forces: AnyForces, operation: Operation) -> Review:
    ahead = forecast(forces, operation)
    gist = words.prospect(ahead.percent, forces.turn + ahead.turns)
    is_safe = min(ahead.chance, 1 - ahead.peril) >= FAIR_ODDS
    tone: Tone = "good" if is_safe else "warning" if ahead.chance >= 0.4 else "danger"
    remarks = [translate("missions", "{forces}.").format(forces=words.strength(forces, operation))]
    if ahead.defenders:
        remarks.append(translate("missions", "%n defenders have been seen near it.", None, ahead.defenders))
    if ahead.crossings > 1:
        remarks.append(translate("missions", "The ships make %n crossings.", None, ahead.crossings))
    if ahead.threats:
        text = translate(
            "missions",
            "%n enemies are in reach of the crossing: {percent}% that a transport is sunk.",
            None,
            ahead.threats,
        )
        remarks.append(text.format(percent=round(100 * ahead.peril)))
    if not ahead.fighters:
        gist = translate("missions", "It cannot be done as it stands")
    lacks, drawn = proposals.lacks(forces, operation, ahead), marks.of_operation(operation, ahead, True)
    return Review(gist, tone, remarks, lacks, ahead.hitches, drawn, bool(ahead.fighters))


def _of_ferry(forces: AnyForces, ferry: Ferry) -> Review:
    ships, lane = present(forces, ferry.units), lanes.lane(forces, ferry)
    hitches = {ship.id: why for ship in ships if (why := lanes.hitch(forces, ferry, ship))}
    drawn = marks.of_ferry(forces, ferry, True)
    if not ships or hitches or lane is None:
        lack = translate("missions", "Tick only ships that can reach both ends, and one at least.")
        return Review(translate("missions", "It needs a ship"), "danger", [], [lack], hitches, drawn, False)
    gist = translate("missions", "A crossing takes %n turns", None, lane[1])
    remarks = [translate("missions", "Send troops to the far side, and they take the ferry by themselves.")]
    lacks = []
    if any(lanes.has_no_fuel_to_call_on(forces, ferry, ship) for ship in ships):
        lacks.append(
            translate("missions", "No fuel can be reached by sea: ships will stop when they run low.")
        )
    return Review(gist, "good", remarks, lacks, hitches, drawn, True)
