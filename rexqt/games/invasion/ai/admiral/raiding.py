"""The war on the enemy's shipping: the lanes that its ferries use, and the ports where its troops wait."""

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory, Purpose
from rexqt.games.invasion.commands import Step
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_LANES, _LANE_WIDTH, _BEAT = 8, 2, 3
"""It remembers so many places, so far apart, and a ship patrols so many of the nearest."""
_OUR_WATERS = 7
"""A ferry this near to one of its cities is an invader."""
_RETHINK = 8
_REFILL, _FULL = 5, 25
"""Turns after which an empty port is worth a shot, and after which it is as good as any."""
_CASTING_OFF = 6
"""Added to every voyage's length, so that the nearest port does not always win."""
_SUPPORT, _TAKEN = 3, 0.4
"""How much more a port counts if ferries are bound for it, and what is left for each ship that is."""


def watch_the_lanes(view: View, memory: Memory) -> None:
    distance = view.grid.distance
    for tile, seen in tactics.recent_sightings(view).items():
        if roles.role_of(view.rules, view.spec(seen)) != "ferry":
            continue
        if memory.skills.raids:
            others = [lane for lane in memory.lanes if distance(lane, tile) > _LANE_WIDTH]
            memory.lanes = [*others, tile][-_LANES:]
        if memory.skills.defends and any(distance(city, tile) <= _OUR_WATERS for city in view.side.cities):
            memory.chart.invaders.append(tile)


def lurk(view: View, memory: Memory, ship: Unit) -> Errand | None:
    """To and fro where ferries have been seen. While there are cities to find, only a submarine does so."""
    if not memory.lanes or (charts.has_cities_to_find(view) and not view.spec(ship).submerges):
        return None
    if errand := _under_way(view, memory, ship, "lurk"):
        return errand
    lane = memory.cup.pick(sorted(memory.lanes, key=lambda tile: view.grid.distance(ship.tile, tile))[:_BEAT])
    sea = charts.label(memory.chart.sea, ship.tile)
    spots = [
        tile for tile in view.grid.within(lane, _LANE_WIDTH) if charts.label(memory.chart.sea, tile) == sea
    ]
    if not spots or (spot := memory.cup.pick(spots)) == ship.tile:
        return None
    return _set_out(memory, ship, Errand("lurk", lane, view.public.turn, spot))


def blockade(view: View, memory: Memory, ship: Unit) -> Errand | None:
    """To the port that has had longest to fill, for the way there, or to one that is about to be stormed."""
    if errand := _under_way(view, memory, ship, "station"):
        return errand
    ports = [tile for tile, town in view.side.towns.items() if town.owner is not None]
    ports = [tile for tile in ports if charts.is_by_the_sea(view, memory.chart, tile)]
    if not ports:
        return None
    field, errands = ways.sea_field(view, memory, ship), memory.errands.items()
    stormed = {errand.goal for _, errand in errands if errand.purpose == "land"}
    taken = [errand.goal for id, errand in errands if errand.purpose == "station" and id != ship.id]
    options = []
    for port in ports:
        berths = [
            tile for tile in view.grid.neighbours(port) if tile == ship.tile or tile not in view.side.board
        ]
        berth = min(berths, key=field.__getitem__, default=port)
        if field[berth] != FAR:
            worth = (1 + _filling(view, memory, port)) * _TAKEN ** taken.count(port)
            worth *= _SUPPORT if port in stormed else 1
            options.append((worth / (field[berth] + _CASTING_OFF), port, berth))
    if not options:
        return None
    _, port, berth = max(options)
    return _set_out(memory, ship, Errand("station", port, view.public.turn, berth))


def shell_a_port(view: View, memory: Memory, ship: Unit) -> Step | None:
    """Nobody can see what is inside, so it fires until a shot meets nothing."""
    for tile in view.grid.neighbours(ship.tile):
        town = view.side.towns.get(tile)
        if town and town.owner is not None and _filling(view, memory, tile) >= _REFILL:
            memory.shot = tile, _kills(view)
            return Step(ship.id, tile)
    return None


def mark_the_shot(view: View, memory: Memory) -> None:
    assert memory.shot
    (port, kills), memory.shot = memory.shot, None
    if _kills(view) == kills:
        memory.emptied[port] = view.public.turn


def _kills(view: View) -> int:
    return sum(view.side.record.killed.values())


def _filling(view: View, memory: Memory, port: Tile) -> int:
    return min(_FULL, view.public.turn - memory.emptied.get(port, -_FULL))


def _under_way(view: View, memory: Memory, ship: Unit, purpose: Purpose) -> Errand | None:
    errand, turn = memory.errand(ship.id, purpose), view.public.turn
    is_sailing = errand and errand.place != ship.tile and turn - errand.since < _RETHINK
    return errand if errand and (is_sailing or errand.since == turn) else None


def _set_out(memory: Memory, ship: Unit, errand: Errand) -> Errand:
    memory.errands[ship.id] = errand
    return errand
