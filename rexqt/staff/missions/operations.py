"""Conducting an operation: passing from stage to stage, coping with mishaps, and ending it."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.staff.missions import book, campaigns, forecasts, sorties
from rexqt.staff.missions.forces import AnyForces, Piece, fits, present
from rexqt.staff.missions.landings import best_beach
from rexqt.staff.missions.manoeuvres import OFFING, Manoeuvres
from rexqt.staff.missions.plans import Ending, Operation, Report, SetMission, Stage, Trouble
from rexqt.staff.missions.steering import Course

_GRACE = 8
"""The turns that a stage may take beyond half as long again as was forecast."""
_QUORUM = 0.75
"""The share of the troops that wait no longer for the rest, once the attack would be late."""
_HOPELESS = 0.25


def next_command(forces: AnyForces, number: int, operation: Operation) -> Any | None:
    return next(filter(None, _Conduct(forces, number, operation).commands()), None)


def courses(forces: AnyForces, number: int, operation: Operation) -> dict[PieceId, Course]:
    """Where its units would set off for now."""
    conduct = _Conduct(forces, number, operation)
    if operation.target in forces.objectives and conduct.can_fight:
        list(conduct.commands())
    return conduct.helm.courses


class _Conduct(Manoeuvres):
    def __init__(self, forces: AnyForces, number: int, operation: Operation) -> None:
        super().__init__(forces, operation)
        self.number = number

    def commands(self) -> Iterator[Any | None]:
        """In order of urgency. Only the first that is not None is given."""
        yield self._take_stock()
        if self.operation.is_paused:
            yield from self.flights()
            return
        yield self._next_stage()
        yield from self.moves()
        yield from self._release_ships()
        yield self._cope()

    @property
    def can_fight(self) -> bool:
        return bool(self.troops or self.gunboats or sorties.strikers(self))

    def _take_stock(self) -> Any | None:
        forces, operation = self.forces, self.operation
        city = forces.objectives.get(self.target)
        if city is None and not self._is_far_off():
            if onward := self._press_on():
                return onward
            if not (self._is_relief() and self.aboard):
                return self._end("taken" if forces.is_shelter(self.target) else "gone")
        if not self.can_fight:
            return self._end("failed")
        if operation.is_paused:
            return None
        if lost := [id for id in operation.units if id not in forces.units]:
            return self._reappraise(book.without(operation, lost), "losses")
        if city and city.owner != operation.owner:
            return self._reappraise(structs.replace(operation, owner=city.owner), "new_owner")
        if not operation.deadline:
            return self._enter(operation.stage, None)
        is_blocked = operation.beach in forces.enemies() or any(
            not self.to_beach(ship).leads_from(ship.tile) for ship in self.laden[:1]
        )
        if is_blocked and self.laden:
            ship = self.laden[0]
            beach = best_beach(forces, operation, ship, ship.tile, self.aboard)
            if beach is not None and beach != operation.beach:
                return SetMission(
                    self.number, structs.replace(operation, beach=beach, deadline=0), "new_beach"
                )
        return None

    def _is_relief(self) -> bool:
        """A wave still comes and lands when a rival's city has fallen, since that may well be lost again."""
        operation = self.operation
        return operation.presses_on and operation.owner is not None and self.forces.is_shelter(self.target)

    def _is_far_off(self) -> bool:
        beach = self.operation.beach or self.target
        has_come = any(self.grid.distance(ship.tile, beach) <= OFFING for ship in self.laden)
        return self._is_relief() and bool(self.troops) and not (self.walkers or has_come)

    def _press_on(self) -> SetMission | None:
        is_willing = self.operation.presses_on and (self.troops or self.aircraft)
        onward = campaigns.onward(self.forces, self.operation) if is_willing else None
        return SetMission(self.number, onward, "onward") if onward else None

    def _end(self, ending: Ending) -> Any:
        """Its units stand sentry, so that the player hears of it once and not from each of them."""
        orders = map(self.forces.stand_down, present(self.forces, self.operation.units))
        return next(filter(None, orders), SetMission(self.number, None, ending))

    def _reappraise(self, operation: Any, report: Report) -> SetMission:
        """It stops to ask if the odds have collapsed, unless the troops are under fire and must go on."""
        is_committed = operation.stage == "assault" and bool(self.troops or self.gunboats)
        if is_committed or operation.presses_on:
            return SetMission(self.number, operation, report)
        chance = forecasts.forecast(self.forces, operation).chance
        if chance < min(_HOPELESS, operation.percent / 200):
            operation = structs.replace(
                operation, percent=round(100 * chance), is_paused=True, trouble="too_weak"
            )
            report = "too_weak"
        return SetMission(self.number, operation, report)

    def _enter(self, stage: Stage, report: Report | None) -> SetMission:
        has_foothold = self.operation.has_foothold or report == "another_crossing"
        operation = structs.replace(self.operation, stage=stage, has_foothold=has_foothold)
        ahead = forecasts.forecast(self.forces, operation)
        turns = ahead.muster if stage in ("muster", "board") else ahead.turns
        deadline = self.forces.turn + 3 * turns // 2 + _GRACE * (3 if stage == "assault" else 1)
        return SetMission(self.number, structs.replace(operation, deadline=deadline), report)

    def _next_stage(self) -> SetMission | None:
        stage, operation = self.operation.stage, self.operation
        onward: Stage | None = None
        if not operation.is_gathering and not self.aboard and self.reserves:
            return self._enter("muster", "another_crossing")
        if operation.is_gathering and self.aboard and not self.boarders:
            onward = None if any(self._stowage()) else "sail"
        elif stage == "muster" and self.aboard:
            onward = "board"
        elif operation.is_gathering and not self.waiting:
            late = (unit for unit in self.walkers if self._to_rendezvous(unit).leads_from(unit.tile))
            is_gathered = all(map(self._is_gathered, late))
            if not self.troops:
                is_gathered = all(sorties.Sortie(self, plane).is_ready() for plane in self.aircraft)
            onward = "assault" if is_gathered or operation.beach is not None else None
        elif stage == "sail":
            has_come = any(map(self._is_alongside, self.laden))
            onward = "land" if has_come or not self.aboard else None
        elif stage == "land":
            is_seen = not self.under_guns or any(unit.tile in self.under_guns for unit in self.walkers)
            is_crowded = len(self.walkers) >= 8 and not self.reserves
            onward = "assault" if not self.aboard or (self.walkers and (is_seen or is_crowded)) else None
        return self._enter(onward, onward) if onward else None

    def _release_ships(self) -> Iterator[Any | None]:
        """A campaign may be long, so ships that have landed all and drawn off are free for another wave."""
        if self.operation.presses_on and not self.operation.is_gathering:
            idle = [ship for ship in self.ships if not ship.holds and ship.moves]
            idle += [ship for ship in self.escorts if not self.laden and ship not in self.gunboats]
            yield from map(self.forces.stand_down, idle)

    def _cope(self) -> SetMission | None:
        """Nobody can move. Leave behind those who never will, or stop if the rest cannot do without them."""
        forces, operation, troubles = self.forces, self.operation, self.helm.troubles
        is_late, is_mustering = forces.turn > operation.deadline, operation.is_gathering
        stuck = [id for id, trouble in troubles.items() if trouble != "blocked"]
        for ship in self.laden if not is_mustering or not self.boarders else ():
            if ship.id in stuck:
                return self._stop(troubles[ship.id] if self.to_beach(ship).goals else "no_beach", ship)
        for unit in self.waiting:
            if unit in self.reserves and not (is_mustering and unit in self.boarders):
                continue
            has_no_place = not any(fits(forces, unit, ship) for ship in self.ships)
            if has_no_place and not self.aboard and not self.walkers:
                return self._stop("no_ships")
            if has_no_place or not is_mustering or (is_late and self.aboard):
                stuck.append(unit.id)
        for unit in present(forces, stuck):
            peers = self.ships if unit in self.ships and self.waiting else self.troops
            if unit in peers and all(peer.id in stuck for peer in peers):
                return self._stop(troubles.get(unit.id, "no_way"), unit)
            if unit not in self.laden:
                command = self._reappraise(book.without(operation, [unit.id]), "left_behind")
                return structs.replace(command, about=unit.id, why=troubles.get(unit.id))
        is_jammed = any(unit.moves and self._is_alongside(forces.carrier(unit)) for unit in self.aboard)
        if operation.stage == "land" and is_jammed and self.walkers:
            return self._enter("assault", "assault")
        if self._has_enough_gathered():
            return self._enter("assault", "assault")
        if not is_late:
            return None
        if self.walkers and operation.stage != "assault" and not self.waiting:
            return self._enter("assault", "assault")
        return self._stop(
            "blocked" if troubles else "overdue", next(iter(present(forces, list(troubles))), None)
        )

    def _has_enough_gathered(self) -> bool:
        """Then they do not wait for the stragglers, who follow on."""
        operation = self.operation
        if (
            operation.stage != "muster"
            or operation.beach is not None
            or self.target not in self.forces.objectives
        ):
            return False
        gathered = list(filter(self._is_gathered, self.walkers))
        turns = max((int(self.to_fire(unit).turns(unit.tile)) for unit in gathered), default=0)
        if len(gathered) >= _QUORUM * len(self.walkers) > 0 and self.forces.turn + turns > operation.arrival:
            return True
        return bool(gathered) and self.forces.outlook(gathered, self.target, turns).chance >= forecasts.AMPLE

    def _stop(self, trouble: Trouble, unit: Piece | None = None) -> SetMission:
        stopped = structs.replace(self.operation, is_paused=True, trouble=trouble)
        return SetMission(self.number, stopped, trouble, unit.id if unit else None)
