"""Who sees what. A side's knowledge of every hex beside its units and cities is always up to date."""

from collections.abc import Iterable

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.events import Explored, Interruption, MineSeen, Sighted, TownSeen
from rexqt.games.invasion.rules import odds
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import City, March, Side, Sighting, Town, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Duty


def sighting_of(play: Play, unit: Unit) -> Sighting:
    return Sighting(unit.kind, unit.owner, unit.hits, play.state.public.turn, unit.is_fortified)


def look_around(play: Play, side: Side, centre: Tile) -> Interruption | None:
    """From a hex of the side's own. Gives the most pressing kind of thing that is new to it."""
    tiles = (centre, *play.grid.neighbours(centre))
    explore(play, side, tiles)
    state, told, view = play.state, len(play.witnessed), play.view_of(side)
    for tile in tiles:
        is_foreign = state.holders[tile] not in (0, side.seat + 1) or tile in state.neutral
        if is_foreign or tile in side.sightings or tile in state.mines or tile in side.mines:
            _look(play, view, tile)
    found: Interruption | None = None
    for _, event in play.witnessed[told:]:
        if isinstance(event, Sighted) and event.is_news:
            return "enemy"
        if isinstance(event, MineSeen) and event.is_news:
            found = "mine"
        elif isinstance(event, TownSeen) and event.before is None:
            found = found or "city"
    return found


def explore(play: Play, side: Side, tiles: Iterable[Tile]) -> None:
    if new := tuple(tile for tile in tiles if side.terrain[tile] == UNKNOWN):
        for tile in new:
            side.terrain[tile], side.roads[tile] = play.state.terrain[tile], play.state.roads[tile]
        play.tell(side.seat, Explored(new))


def show_change(play: Play, tile: Tile) -> None:
    """Every side beside a hex looks at it again."""
    for side in _watchers(play, tile):
        _look(play, play.view_of(side), tile)


def show_move(play: Play, unit: Unit, origin: Tile) -> None:
    """The other sides see a unit go and come, and it wakes those that see it come."""
    followers = set()
    for side in _watchers(play, origin, unit.owner):
        if not play.city_at(origin):
            view = play.view_of(side)
            if (before := view.enemy_at(origin)) and before.kind == unit.kind:
                followers.add(side.seat)
            _look(play, view, origin)
    for side in _watchers(play, unit.tile, unit.owner):
        if unit.inside is None and not play.city_at(unit.tile):
            view = play.view_of(side)
            is_followed = side.seat in followers and _showing(play, view, unit.tile) is unit
            _look(play, view, unit.tile, origin if is_followed else None)
            if view.would_see(play.spec(unit), unit.tile):
                _wake_beside(play, view, unit.tile)


def wake_troops(play: Play, ship: Unit) -> None:
    """Troops aboard wake beside an enemy unit or a foreign city."""
    if not ship.holds:
        return
    view = play.view_of(play.state.sides[ship.owner])
    troops = [unit for unit in view.cargo(ship) if not play.spec(unit).flies]
    if troops and any(map(view.is_hostile, play.grid.neighbours(ship.tile))):
        sleepers = [unit for unit in troops if unit.order and not isinstance(unit.order, March)]
        if sleepers:
            play.interrupt(sleepers[0], "landfall")  # One speaks for all.
        for unit in sleepers:
            unit.order = None


def could_fight(view: View, unit: Unit) -> bool:
    """With any enemy in sight beside it, whichever began. Only such an enemy stops a duty."""
    kinds = {seen.kind for tile in view.grid.neighbours(unit.tile) if (seen := view.enemy_at(tile))}
    return any(
        odds.can_attack(view.rules, kind, unit.kind) or odds.can_attack(view.rules, unit.kind, kind)
        for kind in kinds
    )


def reveal(play: Play, side: Side, unit: Unit) -> None:
    """A fight gives away one that the side could not otherwise see."""
    if unit.inside is None and not play.city_at(unit.tile) and not play.view_of(side).enemy_at(unit.tile):
        explore(play, side, [unit.tile])
        _mark(play, side, unit.tile, sighting_of(play, unit))


def forget(play: Play, side: Side, tile: Tile) -> None:
    _mark(play, side, tile, None)


def begin_round(play: Play) -> None:
    """Date the sightings that are still in sight, and let spies read their cities."""
    side, view = play.side, play.view
    for tile in [tile for tile in side.sightings if view.enemy_at(tile)]:
        if unit := _showing(play, view, tile):
            side.sightings[tile] = sighting_of(play, unit)
    for tile, town in list(side.towns.items()):
        if town.owner is not None and any(view.observers(tile)):
            _look(play, view, tile)


def lift_the_fog(play: Play) -> None:
    """Everyone sees how the world stood at the end. It is no news, so nobody is told."""
    state = play.state
    owners: list[tuple[int | None, dict[Tile, City]]] = [(side.seat, side.cities) for side in state.sides]
    for side in state.sides:
        side.terrain, side.roads, side.mines = state.terrain.copy(), state.roads.copy(), dict(state.mines)
        side.towns = {
            tile: Town(city.name, owner)
            for owner, cities in (*owners, (None, state.neutral))
            for tile, city in cities.items()
            if owner != side.seat
        }
        side.sightings = {
            tile: sighting_of(play, other.units[stack[0]])
            for other in state.sides
            for tile, stack in other.board.items()
            if other is not side and tile not in other.cities
        }


def _watchers(play: Play, tile: Tile, but: int = -1) -> list[Side]:
    marks = set(map(play.state.holders.__getitem__, play.grid.neighbours(tile))) - {0, but + 1}
    return [play.state.sides[mark - 1] for mark in sorted(marks)] if marks else []


def _look(play: Play, view: View, tile: Tile, origin: Tile | None = None) -> None:
    state, side = play.state, view.side
    mark = state.holders[tile]
    if mark == side.seat + 1:
        if tile in side.sightings:
            forget(play, side, tile)
    elif (mark or tile in state.neutral) and (city := play.city_at(tile)):
        _read_city(play, view, city, mark - 1 if mark else None)
    elif mark and (unit := _showing(play, view, tile)):
        after = sighting_of(play, unit)
        # In a rival's round, a new date alone would betray that something unseen had stirred there.
        before = None if side is play.side else side.sightings.get(tile)
        if not before or structs.replace(before, seen=after.seen) != after:
            _mark(play, side, tile, after, origin)
    elif tile in side.sightings and view.enemy_at(tile):
        forget(play, side, tile)
    if tile in state.mines or tile in side.mines:
        _search_for_mines(play, view, tile)


def _showing(play: Play, view: View, tile: Tile) -> Unit | None:
    """Of a stack, only one unit shows: its first defender on the surface, if any can be seen."""
    holder = play.holder(tile)
    stack = play.view_of(holder).stack(tile) if holder else []
    seen = [unit for unit in stack if view.would_see(play.spec(unit), tile)]
    return min(
        seen, key=lambda unit: (play.spec(unit).flies, play.spec(unit).defence_rank, -unit.hits), default=None
    )


def _mark(play: Play, side: Side, tile: Tile, after: Sighting | None, origin: Tile | None = None) -> None:
    before = side.sightings.get(tile)
    if before == after:
        return
    if after:
        side.sightings[tile] = after
    else:
        del side.sightings[tile]
    play.tell(side.seat, Sighted(tile, before, after, origin))


def _read_city(play: Play, view: View, city: City, owner: int | None) -> None:
    before = view.side.towns.get(city.tile)
    product = before.product if before and before.owner == owner else None
    if owner is not None and any(eye.spies for eye in view.observers(city.tile)):
        product = city.product
    if (after := Town(city.name, owner, product)) != before:
        view.side.towns[city.tile] = after
        play.tell(view.side.seat, TownSeen(city.tile, before, after))


def _search_for_mines(play: Play, view: View, tile: Tile) -> None:
    side, mine, known = view.side, play.state.mines.get(tile), view.side.mines.get(tile)
    if mine == known:
        return
    swept = {eye.domain for eye in view.observers(tile) if eye.mines}
    if known and (known.domain in swept or tile in side.board):
        del side.mines[tile]
        play.tell(side.seat, MineSeen(tile, known, is_gone=True))
    if mine and mine.domain in swept:
        side.mines[tile] = mine
        play.tell(side.seat, MineSeen(tile, mine))


def _wake_beside(play: Play, view: View, tile: Tile) -> None:
    for other in play.grid.neighbours(tile):
        if other in view.side.cities:
            continue
        for unit in view.stack(other):
            if not isinstance(unit.order, Duty) or could_fight(view, unit):
                play.interrupt(unit, "enemy", tile)
            wake_troops(play, unit)
