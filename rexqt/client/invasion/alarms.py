"""What needs the player in Invasion Force, as the view shows it."""

from collections.abc import Iterator

from rexqt.client.invasion import phrases, reach
from rexqt.client.invasion.post import waiting_units
from rexqt.client.kit.needs import Need, idle_unit
from rexqt.client.notes import Urgency
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.games.invasion.state import March, Sighting
from rexqt.games.invasion.view import View


def needs(view: View) -> Iterator[Need]:
    yield from _aircraft(view)
    yield from _threatened_cities(view)
    for unit in waiting_units(view):
        yield idle_unit(unit.id, view.title(unit), view.public.turn)


def _aircraft(view: View) -> Iterator[Need]:
    lost = translate("invasion", "{unit} is past its point of no return.")
    short = translate("invasion", "{unit} must turn for home this turn.")
    warned = {unit.id: short for unit in reach.at_risk(view) if not isinstance(unit.order, March)}
    warned |= {unit.id: lost for unit in view.side.units.values() if reach.is_stranded(view, unit)}
    for id, text in warned.items():
        title = view.title(view.side.units[id])
        yield Need(Urgency.PERIL, text.format(unit=title), id, details=(text is lost or view.public.turn,))


def _threatened_cities(view: View) -> Iterator[Need]:
    """Those that troops could assault in their next turn."""
    side, threats = view.side, dict[Tile, Sighting]()
    for tile, seen in reach.known_enemies(view):
        if view.spec(seen).captures:
            threats |= dict.fromkeys(side.cities.keys() & reach.of_enemy(view, tile, seen), seen)
    for tile, seen in threats.items():
        text = translate("invasion", "{city} is within reach of {enemy}.")
        text = text.format(city=side.cities[tile].name, enemy=phrases.who(view, seen))
        yield Need(Urgency.CITY, text, tile=tile, topic="threat")
