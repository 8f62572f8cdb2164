"""What the models share: where a unit may step, how many guard a city, and at what odds they attack."""

from collections.abc import Iterator, Sequence

from rexqt.core.grid import Tile
from rexqt.games.invasion.rules import combat, movement, odds
from rexqt.games.invasion.state import Sighting, Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import distances

ALARM_RANGE = 5
"""A city is threatened by troops seen this near, and by an enemy city."""
GUARD_CALL = 6
"""How far away a unit is called to guard a city."""
RECENT = 3
"""For how many turns a sighting is taken at its word."""
_LONGEST_REACH = 3
"""Of the other attackers that are counted on."""


def aggressiveness(view: View) -> int:
    return view.rules.handicap(view.side.seat).aggressiveness


def guards_wanted(view: View) -> int:
    """For each threatened city."""
    return (10 - aggressiveness(view)) // 3


def least_odds(view: View) -> float:
    return (75 - 5 * aggressiveness(view)) / 100


def empty_share(view: View) -> float:
    """How much of a ferry may sail empty: from about a quarter to nearly all."""
    return (aggressiveness(view) + 3) / 15


def is_open(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether it can step there with no fight, and without going aboard anything."""
    side = view.side
    if tile in side.towns or (tile in side.sightings and view.enemy_at(tile)):
        return False
    if tile in side.board and (movement.is_crowded(view, unit, tile) or view.berth(unit.kind, tile)):
        return False
    return view.entry(unit.kind, unit.tile, tile) is not None


def recent_sightings(view: View, turns: int = RECENT) -> dict[Tile, Sighting]:
    return {tile: seen for tile, seen in view.side.sightings.items() if view.public.turn - seen.seen <= turns}


def threatened_cities(view: View, ferries: Sequence[Tile] = ()) -> dict[Tile, Tile]:
    """Each with the hex of its nearest threat."""
    side = view.side
    threats = [tile for tile, seen in recent_sightings(view).items() if view.spec(seen).captures]
    threats += [tile for tile, town in side.towns.items() if town.owner is not None]
    threats += ferries
    if not (threats and side.cities):
        return {}
    gaps = distances(view.grid, list(side.cities), threats)
    nearest = zip(side.cities, gaps.argmin(axis=1).tolist(), gaps.min(axis=1).tolist(), strict=True)
    return {city: threats[place] for city, place, gap in nearest if gap <= ALARM_RANGE}


def guard_posts(view: View, kind: str, city: Tile, threat: Tile) -> list[Tile]:
    """Where its guards stand: inside only if that helps, and otherwise beside it, facing the threat."""
    if view.rules.options.defend_cities:
        return [city] * guards_wanted(view)
    beside = [
        tile
        for tile in view.grid.neighbours(city)
        if view.entry(kind, city, tile) and not (tile in view.side.cities or view.is_hostile(tile))
    ]
    return sorted(beside, key=lambda tile: view.grid.distance(tile, threat))[: guards_wanted(view)]


def dares(view: View, unit: Unit, tile: Tile, chance: float) -> bool:
    """Whether the odds will do, counting all attackers in reach. Militia alone is always fair game."""
    if tile in view.side.towns and "garrison" not in odds.doubts(view, tile):
        return True
    if chance >= least_odds(view):
        return True
    failure = 1 - chance
    for other in view.grid.within(tile, _LONGEST_REACH):
        for friend in view.stack(other):
            is_in_reach = view.grid.distance(other, tile) * view.rules.movement.open_hex <= friend.moves
            if friend is not unit and is_in_reach and combat.manner_of(view, friend, tile):
                theirs = odds.attack_odds(view, friend, tile)
                failure *= 1 - (theirs.chance if theirs else 0)
    return 1 - failure >= least_odds(view)


def openings(view: View, unit: Unit) -> Iterator[tuple[float, Tile]]:
    """The attacks that it could make from where it stands, each with its chance."""
    side = view.side
    for tile in view.grid.neighbours(unit.tile):
        if (tile in side.towns or tile in side.sightings) and view.is_hostile(tile):
            fight = combat.manner_of(view, unit, tile) and odds.attack_odds(view, unit, tile)
            if fight:
                yield fight.chance, tile


def attacks(view: View, unit: Unit) -> Iterator[tuple[float, Tile]]:
    """Those of them that it dares to make."""
    return ((chance, tile) for chance, tile in openings(view, unit) if dares(view, unit, tile, chance))
