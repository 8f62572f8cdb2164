"""What a player should know before ending the turn."""

from collections.abc import Iterator

from rexqt.client.in_time import phrases
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.state import City
from rexqt.games.in_time.view import View
from rexqt.staff.orders import Standby


def invaded(view: View) -> list[City]:
    """One's own cities that an enemy stands in, unless an attack on it has been declared."""
    return [city for city in view.cities if view.enemies_at(city.tile) and city.tile not in view.side.attacks]


def invasion(city: City) -> Message:
    return translate("in-time", "An enemy is in {city}. Drive it out, or it may take the city.").format(
        city=city.name
    )


def warnings(view: View) -> Iterator[tuple[Message, PieceId | None]]:
    """Each with the unit that could see to it."""
    units = view.side.units.values()
    for city in invaded(view):
        fighters = (unit for unit in units if unit.pieces)
        nearest = min(fighters, key=lambda unit: view.grid.distance(unit.tile, city.tile), default=None)
        yield invasion(city), nearest.id if nearest else None
    for unit in units:
        if isinstance(unit.order, Standby) and any(map(view.enemies_at, view.grid.neighbours(unit.tile))):
            line = translate("in-time", "{unit} is standing by, with an enemy beside it.")
            yield line.format(unit=phrases.title(view, unit)), unit.id
    cheapest = min((view.rules.pieces[kind].cost for kind in view.rules.on_sale(view.seat)), default=0)
    if view.side.buy_points >= view.rules.strategy.load * cheapest and not buying.sites(view):
        line = translate("in-time", "{city} has no room for a new unit. Move one out, or reinforce it.")
        for city in view.cities:
            if city.is_supply and (garrison := view.units_at(city.tile)):
                yield line.format(city=city.name), garrison[-1].id
