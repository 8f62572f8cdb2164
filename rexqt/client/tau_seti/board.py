"""Turning a side's view into what the view of space draws."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import dist
from string import ascii_uppercase

from rexqt.client.kit.overlays import ENEMY_REACH
from rexqt.client.tau_seti import pictures
from rexqt.client.tau_seti.pictures import SIDES
from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, Base, Post, all_bases
from rexqt.client.tau_seti.space.plot import (
    GOLD,
    SIDE_COLOURS,
    Link,
    Outfit,
    Pin,
    Place,
    Plot,
    Ring,
    Sketch,
    Station,
    Trail,
    Vessel,
)
from rexqt.core.text import translate
from rexqt.games.tau_seti import duties, odds
from rexqt.games.tau_seti.duties import Route
from rexqt.games.tau_seti.forecast import Forecast, Track
from rexqt.games.tau_seti.ships import STAR_BASE, Accelerate, Look, Ship, Tag
from rexqt.games.tau_seti.space import SECTOR, Location, centre_of, course, is_on_map
from rexqt.games.tau_seti.state import FACTIONS
from rexqt.games.tau_seti.view import View
from rexqt.ui.canvas.layer import MAP_TONES
from rexqt.ui.words import say

WEAPON_COLOURS = {"laser": "#8dff9e", "missile": "#ffb02e"}
_BOMB = "#ff8f6b"
_GLIMPSE = 6
"""The turns drawn of a track that has no end in view, unless its ship is selected or inspected."""
_BOLD = 4
"""The most selected ships whose tracks have their turns numbered."""


def plot_of(view: View, forecast: Forecast) -> Plot:
    own = [_own_vessel(view, ship, forecast.tracks[id]) for id, ship in view.side.ships.items()]
    looks = view.side.contacts.values()
    classes = {(look.name, look.size, look.is_bomb): look for look in looks}
    outfits = {signs: pictures.outfit_seen(view, look) for signs, look in classes.items()}
    seen = [vessel_of(view, look, outfits[look.name, look.size, look.is_bomb]) for look in looks]
    return Plot([*own, *seen], stations_of(view), coverage_of(view.side.scanners))


def coverage_of(scanners: Iterable[tuple[Location, int]]) -> list[tuple[Place, float]]:
    return [(centre_of(centre), reach + 0.5) for centre, reach in scanners]


def vessel_of(view: View, look: Look, outfit: Outfit) -> Vessel:
    return Vessel(
        look.tag,
        look.position,
        SIDES[look.seat],
        outfit,
        look.velocity,
        course(look.velocity) if look.speed else None,
        look.undamaged / look.size,
        pictures.seems_dead(look, outfit),
        label=str(look.number),
        mark=view.mark_on(look.tag),
    )


def _own_vessel(view: View, ship: Ship, track: Track) -> Vessel:
    vessel = vessel_of(view, ship.look(), pictures.outfit_of(view.rules, ship.design))
    heading = vessel.heading
    if isinstance(ship.order, Accelerate):
        heading = ship.order.bearing
    elif ship.is_at_rest and len(set(track.points[:2])) > 1:
        heading = course((track.points[1][0] - ship.position[0], track.points[1][1] - ship.position[1]))
    return vessel._replace(
        heading=heading,
        is_hulk=not ship.is_powered(view.rules),
        is_burning=ship.order is not None and len(set(track.points[:2])) > 1,
        armies=len(ship.armies),
        is_in_danger=_is_pressing(track),
    )


def stations_of(view: View) -> list[Station]:
    return [_station(view, base) for base in all_bases(view)]


def _station(view: View, base: Base) -> Station:
    number, report = base.number, view.side.reports.get(base.number)
    if is_star_base := number not in view.public.bases:
        label = FACTIONS[view.enemy if number == ENEMY_STAR_BASE else view.side.seat]
    else:
        label = say(translate("tau_seti", "Base {number}").format(number=number))
    own, enemies = len(view.garrison(number)), len(report.enemies) if report else 0
    armies = " : ".join(f"⚑{count}" for count in (own, enemies) if count)
    is_owned = is_star_base or bool(report and report.owner is not None)
    place = centre_of(base.location(view))
    return Station(base, place, pictures.holding_of(view, base), label, is_star_base, is_owned, armies)


def orders_of(post: Post) -> Sketch:
    view, forecast, selected = post.view, post.forecast, post.ships
    bold = {ship.id for ship in selected} if len(selected) <= _BOLD else set()
    trails = [
        trail_of(
            track, MAP_TONES["info"] if id in post.group else SIDE_COLOURS[SIDES[view.side.seat]], id in bold
        )
        for id, track in forecast.tracks.items()
        if len(track.points) > 1 and (id in post.group or _steers_itself(view.side.ships[id]))
    ]
    for number, track in forecast.enemies.items():
        is_bold = post.subject == Tag(view.enemy, number)
        if len(places := track.points if is_bold else track.points[: _GLIMPSE + 1]) > 1:
            trails.append(Trail(places, SIDE_COLOURS[SIDES[view.enemy]], is_bold=is_bold))
    rings = [*(_enemy_reach(view) if ENEMY_REACH.get() else ()), *_bomb_rings(view), *_ranges(view, selected)]
    pins = [pin for ship in selected[:1] for pin in stopping_pins(forecast.tracks[ship.id])]
    links = list(_links(view))
    for route, ship in _routes(view).items():
        is_flying = route.is_under_way and route == ship.duty
        links += islice(legs(ship.position, route), is_flying, None)
        if any(duties.lasting(each.duty) == route for each in selected):
            pins += (Pin(centre_of(stop), ascii_uppercase[n], GOLD) for n, stop in enumerate(route.stops))
    if view.side.rally:
        pins.append(Pin(centre_of(view.side.rally), say(translate("tau_seti", "rally point")), GOLD))
    inspected = frozenset([post.subject] if post.subject else [])
    return Sketch(rings, trails, links, pins, frozenset(ship.tag for ship in selected), inspected)


def _routes(view: View) -> dict[Route, Ship]:
    """Each with one of the ships that fly it."""
    ships = view.side.ships.values()
    return {route: ship for ship in ships if isinstance(route := duties.lasting(ship.duty), Route)}


def legs(start: Place, route: Route) -> Iterator[Link]:
    stops = [centre_of(stop) for stop in route.stops]
    is_circuit = route.is_patrol and len(stops) > 2
    return (Link(*ends, "leg") for ends in pairwise([start, *stops, *stops[:is_circuit]]))


def trail_of(track: Track, colour: str, is_bold: bool) -> Trail:
    if not (is_bold or _is_pressing(track) or track.ending == "rests"):
        return Trail(track.points[: _GLIMPSE + 1], colour)
    if track.collision:
        return Trail(track.points[: track.collision.turn + 1], MAP_TONES["danger"], "crash", is_bold)
    if track.ending == "exits":
        return Trail(track.points, MAP_TONES["danger"] if track.is_in_danger else colour, "crash", is_bold)
    return Trail(track.points, colour, "rest" if track.ending == "rests" else "open", is_bold)


def stopping_pins(track: Track) -> list[Pin]:
    """Where a ship that is not going to stop could, if it braked from next turn."""
    if track.ending == "rests" or track.stop is None or not is_on_map(track.stop):
        return []
    if dist(track.stop, track.points[0]) < SECTOR:
        return []
    return [Pin(track.stop, say(translate("tau_seti", "can stop here")), MAP_TONES["warning"])]


def _is_pressing(track: Track) -> bool:
    return track.is_in_danger or (track.collision is not None and track.collision.turn <= _GLIMPSE)


def _steers_itself(ship: Ship) -> bool:
    return ship.leader is None and ship.towed_by is None


def _ranges(view: View, ships: Sequence[Ship]) -> Iterator[Ring]:
    """For each range, a ring round the first of the ships that has it. More would be a tangle."""
    rules = view.rules
    for reach in sorted({rules.modules[key].range for key in rules.weapons}):
        keys = [key for key in rules.weapons if rules.modules[key].range == reach]
        if ship := next((ship for ship in ships if any(ship.ready(rules, key) for key in keys)), None):
            modules = [rules.modules[key] for key in keys if ship.ready(rules, key)]
            label = " ".join([*(module.code for module in modules), str(reach)])
            yield Ring(
                centre_of(ship.location), reach + 0.5, WEAPON_COLOURS[modules[0].role], label, bearing=60
            )


def _enemy_reach(view: View) -> Iterator[Ring]:
    """Ships fire before they move. One of an unknown class may have any weapon."""
    rules, discs = view.rules, set[tuple[Location, int]]()
    for look in view.side.contacts.values():
        design = odds.likely_design(view, look)
        ranges = [rules.modules[key].range for key in rules.weapons if not design or key in design.modules]
        if ranges and not (look.is_bomb or pictures.seems_dead(look, pictures.outfit_seen(view, look))):
            discs.add((look.location, max(ranges)))
    return (Ring(centre_of(at), reach + 0.5, MAP_TONES["danger"], is_filled=True) for at, reach in discs)


def _bomb_rings(view: View) -> Iterator[Ring]:
    bomb = view.rules.bomb
    live = [s.location for s in view.side.ships.values() if s.design.is_bomb and s.is_powered(view.rules)]
    live += [
        look.location for look in view.side.contacts.values() if look.is_bomb and look.undamaged == look.size
    ]
    for centre in map(centre_of, live):
        yield Ring(centre, bomb.trigger_range + 0.5, _BOMB, say(translate("tau_seti", "trigger")), True, 180)
        yield Ring(centre, bomb.blast_range + 0.5, _BOMB, say(translate("tau_seti", "blast")), False, 180)


def _links(view: View) -> Iterator[Link]:
    fleet, contacts = view.side.ships, view.side.contacts
    for ship in fleet.values():
        if ship.towing is not None:
            yield Link(ship.position, fleet[ship.towing].position, "tow")
        if ship.boarding is not None:
            yield Link(ship.position, contacts[ship.boarding].position, "tow")
        if ship.leader is not None:
            yield Link(ship.position, fleet[ship.leader].position, "formation")
        if (charge := duties.charge_of(ship.duty)) is not None and charge in fleet:
            yield Link(ship.position, fleet[charge].position, "formation")
        for target in dict.fromkeys(ship.targets.values()):
            yield Link(ship.position, target_place(view, target), "fire")


def target_place(view: View, target: int) -> Place:
    return centre_of(view.enemy_star_base) if target == STAR_BASE else view.side.contacts[target].position
