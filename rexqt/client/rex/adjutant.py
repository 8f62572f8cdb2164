"""Rex's units, for the kit that commands many at once."""

from collections.abc import Iterable

from PySide6.QtGui import QIcon

from rexqt.client.kit.adjutant import Adjutant, FuelRange, Itinerary
from rexqt.client.rex import phrases, reach
from rexqt.client.rex.board import livery
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.games.rex import defending, supplying
from rexqt.games.rex.commands import Command, GiveOrder, PauseOrder, ResumeOrder
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.marchers import route_of
from rexqt.games.rex.rules import fuel, routes
from rexqt.games.rex.state import Unit
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.steering import Course
from rexqt.staff.orders import Defend, March
from rexqt.staff.ranges import there_and_back
from rexqt.ui.art import counter_icon


class RexAdjutant(Adjutant[Post, Unit]):
    aimed = ("move_to", "attack", "follow", "patrol", "waypoints", "survey_area", "escort")
    orders = (
        *aimed,
        "explore",
        "refuel",
        "wait",
        "standby",
        "defend",
        "clear",
        "pause_order",
        "resume_order",
    )
    spreading = ("move_to", "patrol", "waypoints")

    @property
    def forces(self) -> Forces:
        return Forces(self.post.view)

    def courses(self, forces: AnyForces) -> dict[PieceId, Course]:
        return super().courses(forces) | supplying.courses(self.forces)

    def picture(self, unit: Unit) -> QIcon:
        return counter_icon(self.post.view.spec(unit).picture, livery(self.post.view, unit.owner))

    def doing(self, unit: Unit) -> Message:
        return phrases.doing(self.post.view, unit)

    def is_at_large(self, unit: Unit) -> bool:
        view = self.post.view
        is_garrison = unit.inside is not None and unit.order and not isinstance(unit.order, March)
        return view.spec(unit).is_mobile and not (is_garrison or view.carrier(unit))

    def may_stand(self, unit: Unit, tile: Tile) -> bool:
        view = self.post.view
        is_barred = view.enemy_at(tile) or view.is_base(view.at(tile)) or routes.is_mined(view, unit, tile)
        return view.may_enter(unit.kind, tile) and not is_barred

    def is_hostile(self, tile: Tile) -> bool:
        return self.post.view.enemy_at(tile) is not None

    def takes_many(self, tile: Tile) -> bool:
        view = self.post.view
        return (piece := view.at(tile)) is not None and piece.id not in self.post.party

    def is_marching(self, unit: Unit) -> bool:
        return isinstance(unit.order, March | Defend)

    def cancel(self, unit: Unit) -> Command:
        return GiveOrder(unit.id, None)

    def pause(self, unit: Unit) -> Command:
        return PauseOrder(unit.id)

    def resume(self, unit: Unit) -> Command:
        return ResumeOrder(unit.id)

    def itinerary(self, unit: Unit) -> Itinerary | None:
        view = self.post.view
        route = route_of(view, unit) or defending.route_of(view, unit)
        return Itinerary(route, routes.plan_journey(view, unit, route).turns) if route else None

    def enemy_reach(self) -> Iterable[Tile]:
        view = self.post.view
        return {tile for enemy in reach.known_enemies(view) for tile in reach.of_enemy(view, *enemy)}

    def fuel_range(self, unit: Unit) -> FuelRange | None:
        view = self.post.view
        if not view.spec(unit).burns_fuel:
            return None
        steps, stations = (
            fuel.fuel_range(view, unit),
            [each.tile for each in fuel.filling_stations(view, unit)],
        )
        return FuelRange(
            view.grid.within(unit.tile, steps), there_and_back(view.grid, unit.tile, steps, stations)
        )

    def flies(self, unit: Unit) -> bool:
        return self.post.view.spec(unit).crashes_when_dry
