"""Invasion Force's units, for the kit that commands many at once."""

from collections.abc import Iterable

from PySide6.QtGui import QIcon

from rexqt.client.invasion import phrases, reach
from rexqt.client.invasion.panels.parts import emblem
from rexqt.client.invasion.post import Post
from rexqt.client.kit.adjutant import Adjutant, FuelRange, Itinerary
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.games.invasion.commands import Command, GiveOrder, PauseOrder, ResumeOrder
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.marchers import route_of
from rexqt.games.invasion.rules import routes
from rexqt.games.invasion.state import March, Unit


class InvasionAdjutant(Adjutant[Post, Unit]):
    spreading = ("move_to", "patrol", "waypoints")
    aimed = (*spreading, "survey_area", "escort")
    orders = (
        *aimed,
        *("explore", "skip", "sentry", "fortify", "clear", "go_home", "load"),
        *("refit", "pause_order", "resume_order"),
    )

    @property
    def forces(self) -> Forces:
        return Forces(self.post.view)

    def picture(self, unit: Unit) -> QIcon:
        return emblem(self.post.view, unit)

    def doing(self, unit: Unit) -> Message:
        return phrases.doing(self.post.view, unit)

    def is_at_large(self, unit: Unit) -> bool:
        view = self.post.view
        is_garrison = unit.tile in view.side.cities and unit.order and not isinstance(unit.order, March)
        return unit.inside is None and not (is_garrison or view.spec(unit).is_base)

    def may_stand(self, unit: Unit, tile: Tile) -> bool:
        view = self.post.view
        return bool(view.entry(unit.kind, tile, tile)) and not (
            view.is_hostile(tile) or tile in view.side.cities
        )

    def is_hostile(self, tile: Tile) -> bool:
        return self.post.view.is_hostile(tile)

    def takes_many(self, tile: Tile) -> bool:
        view = self.post.view
        return tile in view.side.cities or any(view.spec(unit).carries for unit in view.stack(tile))

    def is_marching(self, unit: Unit) -> bool:
        return isinstance(unit.order, March)

    def cancel(self, unit: Unit) -> Command:
        return GiveOrder(unit.id, None)

    def pause(self, unit: Unit) -> Command:
        return PauseOrder(unit.id)

    def resume(self, unit: Unit) -> Command:
        return ResumeOrder(unit.id)

    def itinerary(self, unit: Unit) -> Itinerary | None:
        view = self.post.view
        route = route_of(view, unit)
        return Itinerary(route, [leg.turn for leg in routes.timetable(view, unit, route)]) if route else None

    def enemy_reach(self) -> Iterable[Tile]:
        view = self.post.view
        return {tile for enemy in reach.known_enemies(view) for tile in reach.of_enemy(view, *enemy)}

    def fuel_range(self, unit: Unit) -> FuelRange | None:
        view = self.post.view
        return (
            FuelRange(view.grid.within(unit.tile, unit.fuel), reach.safe_hexes(view, unit))
            if self.flies(unit)
            else None
        )

    def flies(self, unit: Unit) -> bool:
        return self.post.view.spec(unit).flies
