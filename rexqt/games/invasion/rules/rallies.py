"""The order that a city gives to each unit that it builds."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Rally
from rexqt.games.invasion.events import Interrupted, Look
from rexqt.games.invasion.rules import journeys
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Explore, GoTo, Standby


def check_rally(view: View, command: Rally) -> Message | None:
    """A hex that no unit can reach today is allowed: a ship may come to it."""
    match command.order:
        case GoTo(tile) if not view.grid.holds(tile):
            return translate("invasion", "That is off the map.")
        case GoTo(tile) if tile == command.city:
            return translate("invasion", "New units are in the city already. Choose another hex.")
        case Explore(leg=leg) if leg:
            return translate("invasion", "New explorers choose their own way.")
        case Standby(until_repaired=True):
            return translate("invasion", "New units need no repair.")
    return None


def rally(play: Play, command: Rally) -> None:
    play.side.cities[command.city].rally = command.order


def route_to(view: View, unit: Unit, point: Tile) -> list[Tile] | None:
    """None if the unit cannot get there, or is an aircraft that could not land afterwards."""
    route = journeys.itinerary(view, unit, point)
    return None if route and view.spec(unit).flies and not journeys.is_safe(view, unit, route) else route


def send_off(play: Play, unit: Unit) -> None:
    """It has just been built."""
    order = play.side.cities[unit.tile].rally
    if isinstance(order, GoTo) and route_to(play.view, unit, order.tile) is None:
        play.tell(unit.owner, Interrupted(Look.of(unit), "no_rally"))
    else:
        unit.order = order
