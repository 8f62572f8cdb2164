"""How the cards, hints and log word the things that several of them mention."""

from collections.abc import Iterator
from functools import partial

from rexqt.client.kit import duty_words
from rexqt.client.kit.places import coordinates
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate, verbatim
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.events import Look
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.rules import cities, works
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.state import BuildBase, City, Fortify, Load, Sighting, Town, Unit
from rexqt.games.invasion.view import View
from rexqt.games.invasion.words import TERRAINS
from rexqt.staff.orders import Duty, GoHome, GoTo, Patrol, Standby
from rexqt.ui.numbers import figure
from rexqt.ui.words import worded


def side_name(view: View, seat: int | None) -> Message:
    return translate("invasion", "neutral") if seat is None else verbatim(view.public.standings[seat].name)


def who(view: View, unit: Look | Sighting) -> Message:
    """One's own by name or number; another side's by whose it is."""
    if isinstance(unit, Look) and unit.owner == view.side.seat:
        return view.title(unit)
    text = translate("invasion", "{player}’s {type}")
    return text.format(player=side_name(view, unit.owner), type=term(view.spec(unit).name))


def where(view: View, tile: Tile) -> str:
    """A city's name, or else the hex's column and row."""
    city = view.side.cities.get(tile) or view.side.towns.get(tile)
    return city.name if city else coordinates(view.grid, tile)


def percent(chance: float) -> str:
    """To two places, and never rounded to a certainty that it is not."""
    exact = 100 * chance
    return figure(round(min(max(exact, 0.01), 99.99) if 0 < chance < 1 else exact, 2), "g")


def ground(view: View, tile: Tile) -> Message:
    """The terrain, and whatever is known to be on it."""
    side = view.side
    if side.terrain[tile] == UNKNOWN:
        return translate("invasion", "unexplored")
    parts = [TERRAINS[side.terrain[tile]]]
    if side.roads[tile] and tile not in side.cities and tile not in side.towns:
        parts.append(translate("invasion", "road"))
    if mine := side.mines.get(tile):
        is_own = mine.owner == side.seat
        parts.append(translate("invasion", "your mine") if is_own else translate("invasion", "an enemy mine"))
    return listed(parts)


def hits(spec: Spec, left: int) -> Message:
    return translate("invasion", "{left} of %n hits", None, spec.hits).format(left=left)


def sighting(view: View, tile: Tile) -> list[Message]:
    seen = view.side.sightings[tile]
    state = [hits(view.spec(seen), seen.hits)]
    if seen.is_fortified:
        state.append(translate("invasion", "dug in"))
    if not view.enemy_at(tile):
        state.append(translate("invasion", "last seen on turn {turn}").format(turn=seen.seen))
    return [who(view, seen), listed(state)]


def town(view: View, town: Town) -> list[Message]:
    if town.owner is None:
        return [verbatim(town.name), translate("invasion", "a neutral city")]
    lines = [translate("invasion", "held by {player}").format(player=side_name(view, town.owner))]
    if town.product:
        name = worded(view.rules.units[town.product].name)
        lines.append(translate("invasion", "last seen building {type}").format(type=name))
    return [verbatim(town.name), listed(lines)]


def production(view: View, city: City) -> Message:
    turns = cities.turns_to_build(view, city, city.product)
    text = translate("invasion", "{type} in %n turns", None, turns)
    return text.format(type=term(view.rules.units[city.product].name))


def doing(view: View, unit: Unit) -> Message:
    return duty_words.doing(view, unit, Forces, _under)


def _under(view: View, unit: Unit) -> Message:
    units = view.side.units
    match unit.order:
        case Duty() as duty:
            return duty_words.duty(
                duty, partial(where, view), lambda id: id in units and view.title(units[id])
            )
        case GoTo(tile):
            return translate("invasion", "going to {place}").format(place=where(view, tile))
        case Patrol(tile, back):
            text = translate("invasion", "on patrol to {place} and back to {start}")
            return text.format(place=where(view, tile), start=where(view, back))
        case GoHome():
            return translate("invasion", "going home")
        case Standby(until_repaired=True):
            return translate("invasion", "under repair")
        case Standby() if unit.inside is not None:
            return translate("invasion", "aboard, on sentry")
        case Standby():
            return translate("invasion", "on sentry")
        case Load():
            return translate("invasion", "loading")
        case Fortify() if not unit.is_fortified:
            return translate("invasion", "digging in")
        case BuildBase():
            turns = works.turns_for_base(view, unit) or 0
            return translate("invasion", "building an airbase: %n turns to go", None, turns)
    if unit.is_fortified:
        return translate("invasion", "dug in")
    if view.needs_orders(unit):
        return translate("invasion", "awaiting orders")
    if unit.inside is not None:
        return translate("invasion", "aboard")
    return translate("invasion", "ready") if view.spec(unit).is_base else translate("invasion", "has moved")


def figures(spec: Spec) -> Message:
    def parts() -> Iterator[Message]:
        yield translate("invasion", "speed {speed}").format(speed=spec.speed)
        yield translate("invasion", "%n hits", None, spec.hits)
        yield translate("invasion", "damage {damage}").format(damage=spec.damage)
        if spec.range:
            yield translate("invasion", "range {range}").format(range=spec.range)

    return listed(parts())
