"""Aircraft burn fuel, and need somewhere to land."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.events import Crashed, Look
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View


def burn(play: Play, unit: Unit, amount: int) -> None:
    """It does nothing to a unit that is not in the air."""
    if play.view.is_aloft(unit):
        unit.fuel = max(0, unit.fuel - amount)
        if unit.fuel == 0:
            play.tell(unit.owner, Crashed(Look.of(unit)))
            play.destroy(unit)
            sight.show_change(play, unit.tile)


def burnt_by_waiting(view: View, unit: Unit) -> int:
    """If its move ended now."""
    is_circling = view.is_aloft(unit) and not view.berth(unit.kind, unit.tile)
    return unit.moves // view.rules.movement.open_hex if is_circling else 0


def havens(view: View, unit: Unit) -> list[Tile]:
    """Where a unit can go home to. An aircraft leaves deck places to those that have more need of them."""
    spec, side = view.spec(unit), view.side
    cities = [tile for tile, city in side.cities.items() if city.is_port or not spec.is_ship]
    if not spec.flies:
        return cities
    kinds = {kind for kind, other in view.rules.units.items() if unit.kind in other.carries}
    decks = [other for other in side.units.values() if other.kind in kinds]
    free = _places_left_for(view, unit) if decks else {}
    return cities + [
        deck.tile
        for deck in decks
        if deck.tile not in side.cities and free[deck.id] >= view.spec(deck).carries[unit.kind]
    ]


def way_home(view: View, unit: Unit, tile: Tile) -> int | None:
    """The hexes from a tile to the unit's nearest haven, as the crow flies."""
    return min((view.grid.distance(tile, haven) for haven in havens(view, unit)), default=None)


def can_return(view: View, unit: Unit, tile: Tile, fuel: int) -> bool:
    """Whether an aircraft that came to a hex with so much fuel could land, as the crow flies."""
    hexes = way_home(view, unit, tile)
    return hexes is not None and hexes <= fuel


def _places_left_for(view: View, unit: Unit) -> dict[int, int]:
    """By deck: its free slots, less any that it needs for aircraft with less fuel and no city in reach."""
    side, distance = view.side, view.grid.distance
    specs = view.rules.units
    kinds = {kind for kind, spec in specs.items() if any(specs[cargo].flies for cargo in spec.carries)}
    decks = [other for other in side.units.values() if other.kind in kinds]
    free: dict[int, int] = {deck.id: view.free_slots(deck) for deck in decks}
    if home := view.carrier(unit):
        free[home.id] += view.spec(home).carries[unit.kind]
    needier = [
        other
        for other in side.units.values()
        if other.fuel and (other.fuel, other.id) < (unit.fuel, unit.id) and view.is_aloft(other)
    ]
    wants = [*needier, unit]
    if all(
        free[deck.id] >= sum(specs[deck.kind].carries.get(each.kind, 0) for each in wants) for deck in decks
    ):
        return free  # There is room for all, wherever they go.
    for other in sorted(needier, key=lambda other: (other.fuel, other.id)):
        places = [
            (hexes, deck.id, slots)
            for deck in decks
            if (slots := view.spec(deck).carries.get(other.kind)) and slots <= free[deck.id]
            if (hexes := distance(other.tile, deck.tile)) <= other.fuel
        ]
        if places and all(distance(other.tile, city) > other.fuel for city in side.cities):
            _, id, slots = min(places)
            free[id] -= slots
    return free
