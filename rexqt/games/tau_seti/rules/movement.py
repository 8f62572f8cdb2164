"""The movement phase: all ships move at once, and then come tows, exits, collisions and bombs."""

from collections import defaultdict

from msgspec import structs

from rexqt.games.tau_seti import damage, flight
from rexqt.games.tau_seti.events import Collision, LeftMap, Move, Moved
from rexqt.games.tau_seti.rules import armies, bombs, scanning, standing
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import Look, Ship
from rexqt.games.tau_seti.space import Location, is_on_map, plus
from rexqt.games.tau_seti.state import SEATS


def move(play: Play) -> None:
    ships = play.ships()
    before = [[play.look(seat, ship) for ship in ships] for seat in SEATS]
    ended = []
    for seat in SEATS:
        view = play.view_of(seat)
        fleet = view.side.ships
        ended += flight.fly(fleet, {id: view.maxa(ship) for id, ship in fleet.items() if ship.order})
    _haul(play, ships)

    scanning.scan(play)
    for seat in SEATS:
        moves = [_move(play, seat, ship, look) for ship, look in zip(ships, before[seat], strict=True)]
        shown = sorted(filter(None, moves), key=lambda move: move.ship.tag)
        play.tell(seat, Moved(tuple(shown), tuple(play.state.sides[seat].scanners)))
    for ship, why in ended:
        standing.end_leg(play, ship, why)

    _lose_strays(play, ships)
    _collide(play)
    bombs.sense(play)


def _haul(play: Play, ships: list[Ship]) -> None:
    taken = {ship.location for ship in ships if ship.towed_by is None}
    for tower in ships:
        if tower.towing is not None:
            tow = play.state.sides[tower.seat].ships[tower.towing]
            flight.haul(tower, tow, taken.__contains__)
            taken.add(tow.location)


def _move(play: Play, seat: int, ship: Ship, before: Look | None) -> Move | None:
    after = play.look(seat, ship)
    if before and after:
        return None if before == after else Move(after, before.position)
    if after:
        (x, y), (across, down) = after.position, after.velocity
        return Move(after, (x - across, y - down), "gained")
    if before:
        coasted = structs.replace(before, position=plus(before.position, before.velocity))
        return Move(coasted, before.position, "lost")
    return None


def _lose_strays(play: Play, ships: list[Ship]) -> None:
    strays = [ship for ship in ships if not is_on_map(ship.position)]
    for seat in SEATS:
        for look in play.looks(seat, strays):
            play.tell(seat, LeftMap(look))
    for ship in strays:
        play.strike_off(ship)


def _collide(play: Play) -> None:
    """Bombs go off once all the collisions are over."""
    crowds: dict[Location, list[Ship]] = defaultdict(list)
    for ship in play.ships():
        crowds[ship.location].append(ship)
    set_off = []
    for location, crowd in crowds.items():
        if len(crowd) > 1:
            set_off += [ship for ship in crowd if bombs.is_live(play, ship)]
            _crash(play, location, crowd)
    bombs.detonate(play, set_off)


def _crash(play: Play, location: Location, crowd: list[Ship]) -> None:
    largest, second = sorted(crowd, key=lambda ship: -ship.size)[:2]
    survivor = largest if largest.size > second.size else None
    wrecks, losses = [ship for ship in crowd if ship is not survivor], damage.Losses()
    if survivor:
        picks = sum(ship.size for ship in wrecks)
        damage.pick(play.rules, survivor, picks, play.luck("collision", *location), losses)
    for seat in SEATS:
        destroyed = play.looks(seat, wrecks)
        harm = play.harm(seat, survivor, losses) if survivor else None
        if destroyed or harm:
            play.tell(seat, Collision(location, destroyed, harm))
    for ship in wrecks:
        play.strike_off(ship)
    if survivor:
        armies.share_damage(play, survivor, losses)
