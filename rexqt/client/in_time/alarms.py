"""What a player should know before ending the turn."""

from collections.abc import Iterator

from rexqt.client.in_time import phrases
from rexqt.client.in_time.post import waiting_units
from rexqt.client.kit.needs import Need, idle_unit
from rexqt.client.notes import Urgency
from rexqt.core.text import translate
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.state import City
from rexqt.games.in_time.view import View
from rexqt.staff.orders import Standby


def invaded(view: View) -> list[City]:
    """One's own cities that an enemy stands in, unless an attack on it has been declared."""
    return [city for city in view.cities if view.enemies_at(city.tile) and city.tile not in view.side.attacks]


def needs(view: View) -> Iterator[Need]:
    if view.battle:
        return
    for unit in waiting_units(view):
        yield idle_unit(unit.id, phrases.title(view, unit), view.public.turn)
    for city in invaded(view):
        line = translate("in-time", "An enemy is in {city}. Drive it out, or it may take the city.")
        yield Need(Urgency.CITY, line.format(city=city.name), tile=city.tile, details=(view.public.turn,))
    for unit in view.side.units.values():
        beside = [seen for tile in view.grid.neighbours(unit.tile) for seen in view.enemies_at(tile)]
        if isinstance(unit.order, Standby) and beside:
            line = translate("in-time", "{unit} is standing by, with an enemy beside it.")
            text, numbers = line.format(unit=phrases.title(view, unit)), tuple(seen.number for seen in beside)
            yield Need(Urgency.PERIL, text, unit.id, details=numbers)
    cheapest = min((view.rules.pieces[kind].cost for kind in view.rules.on_sale(view.seat)), default=0)
    if view.side.buy_points >= view.rules.strategy.load * cheapest and not buying.sites(view):
        line = translate("in-time", "{city} has no room for a new unit. Move one out, or reinforce it.")
        for city in view.cities:
            if city.is_supply and (garrison := view.units_at(city.tile)):
                yield Need(Urgency.ADVICE, line.format(city=city.name), garrison[-1].id)
