"""How units, cities and pieces are spoken of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from rexqt.client.kit.places import place
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, numbered, term, translate, verbatim
from rexqt.games.in_time import estimates
from rexqt.games.in_time.ground import TERRAINS
from rexqt.games.in_time.rules import cities, movement
from rexqt.games.in_time.specs import Band, PieceSpec, UnitSpec
from rexqt.games.in_time.state import City, OnHold, Scouting, Sighting, Unit
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View
from rexqt.games.in_time.words import TERRAIN_NAMES
from rexqt.staff.orders import GoTo, Standby, Wait, Waypoints
from rexqt.ui.theme import Tone


def side_name(view: View, seat: int | None) -> Message:
    return translate("in-time", "Neutral") if seat is None else verbatim(view.public.standings[seat].name)


def unit_name(view: View, kind: str, id: int) -> Message:
    return numbered(view.rules.units[kind].name, id)


def title(view: View, unit: Unit) -> Message:
    return unit_name(view, unit.kind, unit.id)


def enemy_name(view: View, owner: int, kind: str) -> Message:
    line = translate("in-time", "{player}’s {unit}")
    return line.format(player=side_name(view, owner), unit=term(view.rules.units[kind].name))


def where(view: View, tile: Tile) -> Message:
    city = view.public.cities.get(tile)
    return verbatim(city.name) if city else place(view.grid, tile)


def roster(rules: Rules, kinds: Iterable[str]) -> Message:
    line = translate("in-time", "{count}\u00a0×\u00a0{piece}")
    parts = [
        line.format(count=count, piece=term(rules.pieces[kind].name))
        for kind, count in Counter(kinds).items()
    ]
    return listed(parts) if parts else translate("in-time", "no pieces")


def contents(view: View, seen: Sighting) -> Message:
    """As much as the sighting tells."""
    if seen.pieces is not None or seen.largest is None:
        return roster(view.rules, (piece.kind for piece in seen.pieces or ()))
    line = translate("in-time", "%n pieces, the largest {piece}", None, seen.count)
    return line.format(piece=term(view.rules.pieces[seen.largest].name))


def sighting(view: View, seen: Sighting) -> Message:
    name = enemy_name(view, seen.owner, seen.kind)
    if seen.lost_in is not None:
        name = translate("in-time", "{unit}, last seen on turn {turn}").format(unit=name, turn=seen.lost_in)
    line = translate("in-time", "{unit}: {contents}")
    return line.format(unit=name, contents=contents(view, seen)) if seen.count else name


def ground(view: View, tile: Tile) -> Message:
    line = translate("in-time", "{terrain}: {cost} MP to enter")
    if tile in view.public.cities:
        line = translate("in-time", "a city: {cost} MP to enter")
    elif view.public.roads[tile]:
        line = translate("in-time", "{terrain}, with a road: {cost} MP to enter")
    name = TERRAIN_NAMES[TERRAINS[view.public.terrain[tile]]]
    return line.format(terrain=name, cost=movement.entry_cost(view, tile))


def doing(view: View, unit: Unit) -> Message:
    city = view.public.cities.get(unit.tile)
    match unit.order:
        case _ if unit.tile in view.side.attacks:
            return translate("in-time", "attacks when the turn ends")
        case GoTo(tile):
            return translate("in-time", "marching to {place}").format(place=where(view, tile))
        case Waypoints(points):
            line = translate("in-time", "marching to {place}: %n waypoints to go", None, len(points))
            return line.format(place=where(view, points[-1]))
        case Scouting():
            return translate("in-time", "exploring")
        case OnHold():
            return translate("in-time", "its march is paused")
        case _ if city and (progress := occupation(view, city)):
            return progress
        case Standby():
            return translate("in-time", "standing by until it sights an enemy")
        case Wait():
            return translate("in-time", "waiting this turn")
    return translate("in-time", "has moved") if unit.has_moved else translate("in-time", "no orders")


def occupation(view: View, city: City) -> Message | None:
    turns = cities.turns_left(view, city)
    if turns is None:
        return None
    if city.owner == view.seat:
        return translate("in-time", "a supply city in %n turns", None, turns)
    return capture(turns)


def capture(turns: int) -> Message:
    if turns == 1:
        return translate("in-time", "takes the city as this turn ends")
    return translate("in-time", "takes the city in %n turns, this one included", None, turns)


def growth(view: View, city: City) -> int:
    """What one's own city will gain or lose, as far as its region is seen."""
    table = view.rules.cities
    if city.owner != view.seat:
        return 0
    ashore = (seen.tile for seen in view.in_sight if not view.is_water(seen.tile))
    if any(view.grid.distance(tile, city.tile) <= table.region for tile in ashore):
        return -min(table.growth, city.value - table.least)
    return min(table.growth, table.most - city.value)


def city_facts(view: View, city: City, is_private: bool = True) -> list[Message]:
    """Its heading first. Unless `is_private`, only what every seat knows."""
    heading = translate("in-time", "{city} ({owner}), value {value}")
    if is_private and city.owner == view.seat:
        heading = translate("in-time", "{city} (yours), value {value}")
    lines = [heading.format(city=city.name, owner=side_name(view, city.owner), value=city.value)]
    if city.tile == view.public.objective:
        lines.append(translate("in-time", "the objective"))
    if city.is_supply:
        lines.append(translate("in-time", "a supply city: its owner buys and heals here"))
    if not is_private:
        return lines
    if (gain := growth(view, city)) > 0:
        lines.append(translate("in-time", "grows by {gain} a turn, if no enemy is near").format(gain=gain))
    elif gain < 0:
        lines.append(translate("in-time", "shrinks by {loss} a turn: an enemy is near").format(loss=-gain))
    if city.owner == view.seat and view.is_commanded(city.tile):
        line = translate("in-time", "yields {bonus} more BP, near your headquarters")
        lines.append(line.format(bonus=view.rules.cities.command_bonus))
    return lines + ([progress] if (progress := occupation(view, city)) else [])


def percent(chance: float) -> int:
    """To the nearest five: it is only an estimate."""
    return min(95, max(5, 5 * round(20 * chance)))


def outlook(odds: estimates.Estimate | None) -> Tone:
    """With no estimate there is no battle."""
    return "good" if odds is None or odds.chance >= 0.7 else "warning" if odds.chance >= 0.4 else "danger"


def attack(view: View, units: Sequence[Unit], tile: Tile) -> list[Message]:
    """The enemies there, and how a battle with them is likely to go."""
    odds = estimates.estimate(view, units, tile)
    return [*(sighting(view, seen) for seen in view.enemies_at(tile)), *(_odds(odds) if odds else [])]


def _odds(estimate: estimates.Estimate) -> list[Message]:
    least, most = percent(estimate.least), percent(estimate.most)
    chance = translate("in-time", "About {chance}% to win")
    if least != most:
        chance = translate("in-time", "About {chance}% to win ({least}% to {most}%)")
    losses = translate("in-time", "Pieces likely lost: yours {own}, theirs {enemy}")
    return [
        chance.format(chance=percent(estimate.chance), least=least, most=most),
        losses.format(own=round(estimate.own_losses), enemy=round(estimate.enemy_losses)),
        estimate.basis,
    ]


def abilities(spec: UnitSpec) -> Message:
    joined = translate("in-time", "{first}; {second}")
    return reduce(lambda first, second: joined.format(first=first, second=second), _traits(spec))


def _traits(spec: UnitSpec) -> list[Message]:
    line = translate("in-time", "sees {sight} hexes")
    if spec.detail:
        line = translate("in-time", "sees {sight} hexes, {detail} in detail")
    command = translate("in-time", "within {reach} hexes, attacks never miss and cities yield more")
    price = translate("in-time", "pieces cost {percent}%")
    traits = (
        (spec.captures, translate("in-time", "takes cities")),
        (not spec.holds, translate("in-time", "cannot fight")),
        (True, line.format(sight=spec.sight, detail=spec.detail)),
        (spec.piece_price != 100, price.format(percent=spec.piece_price)),
        (not spec.replenishes, translate("in-time", "is never healed or reinforced")),
        (spec.bluffs, translate("in-time", "shows a false roster until its first battle")),
        (spec.looks_like and not spec.bluffs, translate("in-time", "rivals cannot tell its type")),
        (spec.command, command.format(reach=spec.command)),
    )
    return [trait for applies, trait in traits if applies]


def ranges(band: Band) -> list[str]:
    """The longest for 3, 2 and 1 damage."""
    return [str(reach or "–") for reach in (band.three, band.two, band.one)]


def quirks(spec: PieceSpec) -> list[Message]:
    misses = translate("in-time", "misses {percent}% from range {reach}")
    lines = [misses.format(percent=spec.miss, reach=spec.miss_from)] if spec.miss else []
    if spec.artillery:
        lines.append(translate("in-time", "artillery: needs no line of fire, splashes, and moves or fires"))
    return lines
