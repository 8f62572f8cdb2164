"""From a furnished map to the muster."""

from collections.abc import Sequence

from rexqt.core.dice import Dice
from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.rules.victory import CHALLENGER
from rexqt.games.in_time.state import LIVERIES, City, Public, Record, Side, Standing, State
from rexqt.games.in_time.tables import Rules


def first_state(rules: Rules, world: WorldMap, names: Sequence[str], seed: int) -> State:
    """Raises `BadInput` if the objective or a force does not fit the map."""
    grid, seats = world.grid, range(len(names))
    assert isinstance(grid, HexGrid)
    cities = [_city(rules, site, seat) for seat, site in enumerate(world.starts)]
    cities += [_city(rules, site, site.owner if site.owner in seats else None) for site in world.cities]
    roads = bytearray(grid.area)
    for tile in world.features:
        roads[tile] = 1
    public = Public(
        grid,
        bytes(world.terrain),
        bytes(roads),
        {city.tile: city for city in cities},
        [Standing(name, livery) for name, livery in zip(names, LIVERIES, strict=False)],
        _objective(rules, cities),
    )
    sides = [Side(seat, rules.opening_points(seat), Record()) for seat in seats]
    play = Play(rules, State(public, Dice.from_seed(seed, "in-time"), sides, [{} for _ in seats]))
    _post_forces(play)
    return play.state


def _city(rules: Rules, site: Site, owner: int | None) -> City:
    table = rules.cities
    value = site.worth or (table.usual if owner is None else table.start)
    return City(site.tile, site.name, min(table.most, max(table.least, value)), owner, owner is not None)


def _objective(rules: Rules, cities: list[City]) -> Tile | None:
    name = rules.scenario.objective
    if not name:
        return None
    for city in cities:
        if city.name == name and city.owner != CHALLENGER:
            return city.tile
    line = translate("in-time", "scenario.objective: the map has no city called '{name}' for seat 1 to take.")
    raise BadInput(line.format(name=name))


def _post_forces(play: Play) -> None:
    """Those of seats that nobody has taken are left out."""
    for name, force in play.rules.forces.items():
        if force.seat > len(play.state.sides):
            continue
        side, tile = play.state.sides[force.seat - 1], play.grid.at(force.column, force.row)
        has_room = len(side.units) < play.rules.strategy.most_units
        if (
            tile is None
            or not (has_room and play.view(side).has_room(tile))
            or play.enemies_at(side.seat, tile)
        ):
            line = translate("in-time", "forces.{name}: there is no room for it at {column}, {row}.")
            raise BadInput(line.format(name=name, column=force.column, row=force.row))
        unit = play.raise_unit(side, force.unit, tile, force.pieces)
        if play.rules.units[unit.kind].bluffs:
            unit.false_roster = force.pieces
