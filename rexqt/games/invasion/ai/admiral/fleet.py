"""Warships and carriers: hunting, escorting, bombarding, mining and keeping station."""

from rexqt.games.invasion.ai import roles
from rexqt.games.invasion.ai.admiral import charts, fighting, orders, raiding, scouting, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command, LayMine
from rexqt.games.invasion.rules import book
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Escort, Refit

_HUNTING_RANGE = 7
_ESCORT_CALL = 14
_RETHINK = 5
_IN_THE_OFFING, _STAND_OFF = 2, 4
"""How far from an enemy city a warship lies, and a carrier."""
_STATIONS = 4
"""It picks among so many of the nearest enemy cities."""
_SLOWEST = 3
"""The turns that it allows for each hex of the way to its station."""


def command(view: View, memory: Memory, ship: Unit) -> Command | None:
    spec, role = view.spec(ship), roles.role_of(view.rules, view.spec(ship))
    is_mending = ship.tile in view.side.cities or isinstance(ship.order, Refit)
    is_hurt = ship.hits < spec.hits if is_mending else 2 * ship.hits <= spec.hits
    if role != "deck" and (strike := fighting.attack(view, memory, ship)):
        is_cornered = (
            strike.tile in view.side.sightings and view.spec(view.side.sightings[strike.tile]).is_ship
        )
        if is_cornered or not is_hurt:
            return strike
    if is_hurt:
        return orders.refit(view, memory, ship)
    if role == "deck":
        return _keep_station(view, memory, ship, _STAND_OFF) or _scout_if_idle(view, memory, ship)
    return _make_war(view, memory, ship, role)


def _make_war(view: View, memory: Memory, ship: Unit, role: roles.Role) -> Command | None:
    is_blockading = role == "gunship" and memory.skills.blockades
    if is_blockading and (shot := raiding.shell_a_port(view, memory, ship)):
        return shot
    if errand := _hunt(view, memory, ship):
        return orders.follow(view, memory, ship, errand)
    if role == "escort" and (mine := _mine_the_approaches(view, memory, ship)):
        return mine
    if role != "raider" and not is_blockading and (ward := _ward(view, memory, ship)):
        memory.errands.pop(ship.id, None)
        return orders.escort(view, memory, ship, ward)
    if errand := (raiding.blockade if is_blockading else raiding.lurk)(view, memory, ship):
        return orders.follow(view, memory, ship, errand)
    if role == "escort":
        return scouting.roam(view, memory, ship)
    return _keep_station(view, memory, ship, _IN_THE_OFFING) or _scout_if_idle(view, memory, ship)


def _scout_if_idle(view: View, memory: Memory, ship: Unit) -> Command | None:
    return None if memory.errand(ship.id, "station") else scouting.roam(view, memory, ship)


def _hunt(view: View, memory: Memory, ship: Unit) -> Errand | None:
    """It searches the very hex where a submarine was last seen."""
    errand = memory.errand(ship.id, "hunt")
    if errand and errand.since == view.public.turn and errand.goal in view.side.sightings:
        return errand
    for tile in fighting.prey(view, memory, ship, _HUNTING_RANGE)[:2]:
        limit = 2 * max(_HUNTING_RANGE, view.grid.distance(ship.tile, tile))
        berth = ways.nearest(view, memory, ship, view.grid.neighbours(tile), limit)
        if berth not in (None, ship.tile):
            errand = memory.errands[ship.id] = Errand("hunt", tile, view.public.turn, berth)
            return errand
    return None


def _ward(view: View, memory: Memory, ship: Unit) -> Unit | None:
    """The nearest laden ferry that has no other escort, and may need one."""
    units, sea = view.side.units, memory.chart.sea
    wards = [
        (hexes, id)
        for id, voyage in memory.errands.items()
        if voyage.purpose == "land" and id in units and units[id].holds
        if charts.landmass_at(memory.chart, voyage.goal).hostile or memory.has_met_ships
        if (hexes := view.grid.distance(ship.tile, units[id].tile)) <= _ESCORT_CALL
        if charts.label(sea, ship.tile) == charts.label(sea, units[id].tile)
    ]
    others = (other.order for other in units.values() if other is not ship) if wards else ()
    guarded = {order.ward for order in others if isinstance(order, Escort)}
    return next((units[id] for _, id in sorted(wards) if id not in guarded), None)


def _keep_station(view: View, memory: Memory, ship: Unit, hexes: int) -> Command | None:
    """Off an enemy city, and from time to time off another."""
    errand = memory.errand(ship.id, "station")
    to_go = view.grid.distance(ship.tile, errand.place) if errand else 0
    if errand is None or view.public.turn - errand.since >= _RETHINK + _SLOWEST * to_go:
        if errand:
            del memory.errands[ship.id]
        hostile = [tile for tile, town in view.side.towns.items() if town.owner is not None]
        if not hostile or (errand is None and not view.is_fresh(ship)):
            return None
        town = memory.cup.pick(
            sorted(hostile, key=lambda tile: view.grid.distance(ship.tile, tile))[:_STATIONS]
        )
        ring = [tile for tile in view.grid.within(town, hexes) if view.grid.distance(tile, town) >= hexes - 1]
        berth = ways.nearest(view, memory, ship, (tile for tile in ring if tile not in view.side.board))
        if berth is None:
            return None
        errand = memory.errands[ship.id] = Errand("station", town, view.public.turn, berth)
    return orders.follow(view, memory, ship, errand)


def _mine_the_approaches(view: View, memory: Memory, ship: Unit) -> Command | None:
    is_off_a_city = any(
        tile in view.side.cities or (tile in view.side.towns and view.side.towns[tile].owner is not None)
        for tile in view.grid.neighbours(ship.tile)
    )
    is_wanted = memory.has_met_ships and is_off_a_city and ship.mines
    return LayMine(ship.id) if is_wanted and not book.check(view, LayMine(ship.id)) else None
