"""Taking cities, making them supply cities, and what they yield."""

from rexqt.games.in_time.events import CityShrank, CityTaken, Occupying, SupplyOpened
from rexqt.games.in_time.ground import WATER
from rexqt.games.in_time.rules import sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import City, Public, Side
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View


def turns_to_capture(rules: Rules, value: int, pieces: int) -> int:
    """For that many pieces of Armies, at least one. The turn of arrival counts."""
    table = rules.cities
    return max(1, min(table.capture_turns, -(-value // (table.capture_rate * pieces))))


def turns_left(view: View, city: City) -> int | None:
    """Ends of phase until the units there take it or, if it is theirs, make it a supply city.

    None if they will do neither.
    """
    rules, units = view.rules, view.units_at(city.tile)
    if city.owner == view.seat:
        if city.is_supply or not units or not rules.scenario.new_supply:
            return None
        needed = rules.cities.supply_turns
    elif pieces := sum(len(unit.pieces) for unit in units if view.spec(unit).captures):
        needed = turns_to_capture(rules, city.value, pieces)
    else:
        return None
    return max(1, needed - view.side.occupations.get(city.tile, 0))


def value_of(public: Public, seat: int) -> int:
    return sum(city.value for city in public.cities.values() if city.owner == seat)


def income(view: View) -> int:
    """The city points that the seat's cities yield, in a turn in which they yield any."""
    table = view.rules.cities
    commanded = sum(view.is_commanded(city.tile) for city in view.cities)
    return value_of(view.public, view.seat) // table.value_per_point + commanded * table.command_bonus


def end_vacated_occupations(play: Play, side: Side) -> None:
    for tile in list(side.occupations):
        if turns_left(play.view(side), play.public.cities[tile]) is None:
            del side.occupations[tile]


def occupy(play: Play) -> None:
    side = play.side
    for city in play.public.cities.values():
        left = turns_left(play.view(side), city)
        if left is None:
            continue
        is_own = city.owner == side.seat
        if left > 1:
            side.occupations[city.tile] = side.occupations.get(city.tile, 0) + 1
            play.tell(side.seat, Occupying(city.tile, city.name, left - 1, is_for_supply=is_own))
            continue
        side.occupations.pop(city.tile, None)
        city.is_supply = is_own
        if is_own:
            play.tell(side.seat, SupplyOpened(city.tile, city.name))
            continue
        loser, city.owner = city.owner, side.seat
        play.tell_all(CityTaken(city.tile, city.name, side.seat, loser))
        if loser is not None:
            sight.look_round(play, play.state.sides[loser])


def grow(play: Play) -> None:
    table, side = play.rules.cities, play.side
    enemies = [unit.tile for rival in play.rivals(side.seat) for unit in rival.units.values()]
    ashore = {tile for tile in enemies if play.public.terrain[tile] != WATER}
    for city in play.view(side).cities:
        if ashore.isdisjoint(play.grid.within(city.tile, table.region)):
            city.value = min(table.most, city.value + table.growth)
        elif (value := max(table.least, city.value - table.growth)) < city.value:
            city.value = value
            play.tell(side.seat, CityShrank(city.tile, city.name, value))
