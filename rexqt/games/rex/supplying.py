"""Carrying out a supply run. What a carrier holds tells which way it is bound, so no stage is stored."""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import loading, supplies
from rexqt.games.rex.commands import Command, Load, Produce, Unload, Unpack
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.ground import RESOURCES, Feature
from rexqt.games.rex.rules import book, transport
from rexqt.games.rex.state import City, Stock, Unit
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.plans import SetMission, Supply, Trouble
from rexqt.staff.missions.steering import Course, Helm
from rexqt.staff.missions.ways import Way


def next_command(forces: AnyForces, number: int, run: Supply) -> Command | None:
    assert isinstance(forces, Forces)
    return _Round(forces, run).next_command(number)


def courses(forces: Forces) -> dict[PieceId, Course]:
    """Of the carriers that supply runs are about to move."""
    found: dict[PieceId, Course] = {}
    for run in forces.missions.values():
        if isinstance(run, Supply) and not run.is_paused:
            dry_run = _Round(forces, run)
            list(dry_run.commands())
            found |= dry_run.helm.courses
    return found


def way_to(forces: Forces, carrier: Unit, place: Tile) -> Way:
    """Into a base, or to where it can set down a depot for a place in the open."""
    if forces.is_shelter(place):
        return Way(forces, carrier, [place])
    return Way(forces, carrier, (t for t in forces.grid.neighbours(place) if not forces.is_shelter(t)))


def fuel_for(forces: Forces, carrier: Unit, steps: int) -> int:
    """An aircraft also burns some for each turn that it ends over water."""
    spec = forces.view.spec(carrier)
    return steps + (ceil(steps / spec.speed) + 1 if spec.crashes_when_dry else 0)


class _Round:
    def __init__(self, forces: Forces, run: Supply) -> None:
        self.forces, self.view, self.run = forces, forces.view, run
        self.carriers = supplies.carriers(self.view, run)
        self.source = supplies.base_at(self.view, run.source)
        self.helm = Helm(forces, [each.id for each in self.carriers if not each.moves])
        """Only a carrier that has had its move is waited for: two that meet head on must go round."""

    def next_command(self, number: int) -> Command | None:
        run = self.run
        if run.is_paused:
            return next(filter(None, map(self.helm.make_landfall, self.carriers)), None)
        if supplies.check_goal(self.view, run.cargo, run.goal):
            return SetMission(number, None, "goal_lost")
        if len(self.carriers) < len(run.units):
            left = structs.replace(run, units=tuple(each.id for each in self.carriers))
            return SetMission(number, left, "carrier_lost" if left.units else None)
        if command := next(self.commands(), None):
            return command
        about, trouble = next(iter(self.helm.troubles.items()), (None, None))
        trouble = trouble or self._shortage()
        if trouble == run.trouble:
            return None
        return SetMission(number, structs.replace(run, trouble=trouble), trouble, about)

    def commands(self) -> Iterator[Command]:
        for carrier in self.carriers:
            command = self._work(carrier)
            if command is None and carrier.id in self.helm.troubles:
                command = self.helm.make_landfall(carrier)
            if command:
                yield command
        if self.carriers and self.source and (job := self._order_depot(self.source)):
            yield job

    def _work(self, carrier: Unit) -> Command | None:
        view, run = self.view, self.run
        if self.source and carrier.tile == run.source and (command := self._load(carrier, self.source)):
            return command
        if not (freight := supplies.freight(view, run, carrier)):
            return self._travel(carrier, run.source) if self.source else self.helm.make_landfall(carrier)
        if carrier.tile == run.goal and view.shelter(carrier):
            return self._first_allowed(
                [Unload(u.id) if run.cargo == "fuel" else Unpack(u.id) for u in freight]
            )
        command = self._travel(carrier, run.goal)
        gap = view.grid.distance(carrier.tile, run.goal)
        is_as_near_as_may_be = gap <= 1 or (gap <= supplies.SPREAD + 1 and carrier.id in self.helm.troubles)
        if is_as_near_as_may_be and not self.forces.is_shelter(run.goal):
            return self._set_down(carrier, freight[-1]) or command
        return command

    # At the source.

    def _load(self, carrier: Unit, source: Unit | City) -> Command | None:
        view, run = self.view, self.run
        is_laden = bool(supplies.freight(view, run, carrier))
        if run.cargo == "fuel":
            depot = loading.spare_depot(view, source) if supplies.wants_fuel(view, run) else None
            if depot is None:
                return None
            if not transport.check_boarding(view, depot, carrier):
                return Load(depot.id, carrier.id)
        else:
            packed, goods = loading.packed_for(view, carrier, source), self._next_goods(source, is_laden)
            if packed or not goods:
                return packed
            if loading.room_for_goods(view, view.spec(carrier), transport.room_in(view, carrier)):
                if pack := loading.next_container(view, carrier, source, self._with_freight(carrier, goods)):
                    return pack
                if not is_laden:
                    self.helm.troubles[carrier.id] = "no_containers"
        if not is_laden:
            self.helm.troubles.setdefault(carrier.id, "no_room")
        return None

    def _next_goods(self, source: Unit | City, is_laden: bool) -> Stock:
        """For one container. No journey is made for a part of one, unless that is the last to be had."""
        view = self.view
        packs = view.rules.objects[view.rules.container].packs if view.rules.container else 0
        wanted = supplies.goods_wanted(view, self.run)
        balance, urgent = {each: -wanted[each] for each in RESOURCES}, supplies.goods_needed(view, self.run)
        goods, amount = loading.best_load(supplies.goods_to_spare(source), balance, urgent, packs)
        is_the_last = sum(wanted.values()) >= packs and not supplies.income(view, source)
        return goods if amount == packs or is_laden or is_the_last else {}

    def _with_freight(self, carrier: Unit, goods: Stock) -> Stock:
        aboard = self.view.contents(carrier)
        return {each: amount + sum(u.stock.get(each, 0) for u in aboard) for each, amount in goods.items()}

    def _order_depot(self, source: Unit | City) -> Command | None:
        """Never in place of another job."""
        if not (isinstance(source, City) and supplies.owes_depot(self.view, source)):
            return None
        types = supplies.depots_built_in(self.view, source).items()
        free = [kind for kind, spec in types if spec.tech and source.lines[spec.tech].job is None]
        return self._first_allowed([Produce(source.id, kind) for kind in free])

    def _shortage(self) -> Trouble | None:
        view, run, source = self.view, self.run, self.source
        if not self.carriers or not source:
            return "source_lost" if self.carriers else "no_carriers"
        if any(supplies.freight(view, run, each) for each in self.carriers):
            return None
        if run.cargo == "fuel":
            is_coming = loading.spare_depot(view, source) or supplies.is_building_depot(view, source, True)
            return "source_dry" if supplies.wants_fuel(view, run) and not is_coming else None
        spare, wanted = supplies.goods_to_spare(source), supplies.goods_wanted(view, run)
        is_dry = any(wanted.values()) and not any(wanted[each] and spare[each] for each in RESOURCES)
        return "source_dry" if is_dry and not supplies.income(view, source) else None

    # On the way.

    def _travel(self, carrier: Unit, place: Tile) -> Command | None:
        way = way_to(self.forces, carrier, place)
        if carrier.tile in way.goals or not carrier.moves:
            return None
        if self._must_wait_for_the_line(carrier, way):
            return None
        steps = len(way.route(carrier.tile))
        reserve = fuel_for(self.forces, carrier, steps + self._steps_to_fuel(carrier, place)) - steps
        command: Command | None = self.helm.go(carrier, way, reserve)
        return command

    def _steps_to_fuel(self, carrier: Unit, place: Tile) -> int:
        """From a place, so that it is not stuck there."""
        forces, run = self.forces, self.run
        if not forces.view.spec(carrier).burns_fuel or (run.cargo == "fuel" and place == run.goal):
            return 0
        way = Way(forces, carrier, forces.stations(carrier))
        return len(way.route(place))

    def _must_wait_for_the_line(self, train: Unit, way: Way) -> bool:
        """Trains cannot pass, so one stays in its base while another of the run is coming its way."""
        view, run = self.view, self.run
        if not (view.spec(train).runs_on_rail and view.shelter(train)):
            return False
        line, is_laden = way.route(train.tile), bool(supplies.freight(view, run, train))
        return any(
            other.inside is None
            and other.tile in line
            and bool(supplies.freight(view, run, other)) != is_laden
            for other in self.carriers
            if view.spec(other).runs_on_rail
        )

    # At the goal.

    def _set_down(self, carrier: Unit, depot: Unit) -> Command | None:
        """As near to the place as may be, and never on the line."""
        view, grid, goal = self.view, self.view.grid, self.run.goal
        sites = [
            tile
            for tile in grid.neighbours(carrier.tile)
            if grid.distance(tile, goal) <= supplies.SPREAD
            and view.side.features[tile] != Feature.RAIL
            and not (view.at(tile) or view.enemy_at(tile))
            and view.may_enter(depot.kind, tile)
        ]
        if not sites:
            self.helm.troubles.setdefault(carrier.id, "blocked")
            return None
        return self.forces.step(depot, min(sites, key=lambda tile: (grid.distance(tile, goal), tile)))

    def _first_allowed(self, commands: list[Command]) -> Command | None:
        return next((command for command in commands if not book.check(self.view, command)), None)
