"""The arithmetic of a fight. Combat rolls with the same figures that its previews show."""

from collections.abc import Iterator
from functools import cache
from math import exp, lgamma, log
from typing import Literal, NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import TERRAIN_NAMES, Terrain
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View

DIE = 100
"""Each side adds a number below this to its strength."""

Cause = Literal["type", "attacker", "laden", "cover", "high_ground", "into", "fortified"]
Doubt = Literal["stack", "garrison", "cargo", "memory"]
"""What the attacker cannot see, and would change the odds."""


class Fighter(NamedTuple):
    kind: str
    owner: int | None
    hits: int
    terrain: int
    is_fortified: bool = False
    is_laden: bool = False


class Modifier(NamedTuple):
    cause: Cause
    amount: int


class Strength(NamedTuple):
    efficiency: int
    cuts: tuple[Modifier, ...]
    """Percent off the efficiency. They add together."""
    bonuses: tuple[Modifier, ...]
    """Points added afterwards."""

    @property
    def total(self) -> int:
        kept = max(0, 100 - sum(cut.amount for cut in self.cuts))
        return self.efficiency * kept // 100 + sum(bonus.amount for bonus in self.bonuses)


class Odds(NamedTuple):
    attacker: Fighter
    defender: Fighter
    attack: Strength
    defence: Strength
    needed: int
    """Rounds that the attacker must win."""
    bearable: int
    """Rounds that the defender must."""

    @property
    def round_chance(self) -> float:
        """Of the rounds that are not ties."""
        return round_chance(self.attack.total - self.defence.total)

    @property
    def chance(self) -> float:
        return _fight_chance(self.attack.total - self.defence.total, self.needed, self.bearable)


def fighter(unit: Unit, terrain: int) -> Fighter:
    return Fighter(unit.kind, unit.owner, unit.hits, terrain, unit.is_fortified, bool(unit.holds))


def militia(rules: Rules, owner: int | None, terrain: int) -> Fighter:
    return Fighter(rules.combat.militia, owner, rules.units[rules.combat.militia].hits, terrain)


def odds_of(rules: Rules, attacker: Fighter, defender: Fighter) -> Odds:
    assert attacker.owner is not None
    ours, theirs = rules.units[attacker.kind], rules.units[defender.kind]
    here, there = TERRAIN_NAMES[attacker.terrain], TERRAIN_NAMES[defender.terrain]
    are_troops = bool(ours.high_ground and theirs.high_ground)
    attack = Strength(
        rules.handicap(attacker.owner).attack,
        _those_that_count(("type", ours.attack_cut)),
        _those_that_count(
            ("high_ground", are_troops * ours.high_ground.get(here, 0)),
            ("into", ours.attack_into.get(there, 0)),
        ),
    )
    defence = Strength(
        rules.combat.neutral_defence if defender.owner is None else rules.handicap(defender.owner).defence,
        _those_that_count(
            ("type", theirs.defence_cut),
            ("attacker", theirs.cut_against.get(attacker.kind, 0)),
            ("laden", defender.is_laden * theirs.laden_cut),
        ),
        _those_that_count(
            ("cover", theirs.cover.get(there, 0)),
            ("high_ground", are_troops * theirs.high_ground.get(there, 0)),
            ("fortified", defender.is_fortified * rules.combat.fortified),
        ),
    )
    needed, bearable = -(-defender.hits // ours.damage), -(-attacker.hits // theirs.damage)
    return Odds(attacker, defender, attack, defence, needed, bearable)


def attack_odds(view: View, unit: Unit, tile: Tile, standing: Tile | None = None) -> Odds | None:
    """Against what is known of a hex, from where the unit is or would be `standing`.

    None if nobody is known there, as in a strike at a city.
    """
    side = view.side
    if town := side.towns.get(tile):
        if not view.spec(unit).captures:
            return None
        defender = militia(view.rules, town.owner, side.terrain[tile])
    elif seen := side.sightings.get(tile):
        defender = Fighter(seen.kind, seen.owner, seen.hits, side.terrain[tile], seen.is_fortified)
    else:
        return None
    here = side.terrain[unit.tile if standing is None else standing]
    return odds_of(view.rules, fighter(unit, Terrain.PLAINS if here == UNKNOWN else here), defender)


def doubts(view: View, tile: Tile) -> Iterator[Doubt]:
    """Why the odds of an attack there may not be those shown."""
    options = view.rules.options
    if town := view.side.towns.get(tile):
        if options.defend_cities and town.owner is not None:
            yield "garrison"
    elif seen := view.side.sightings.get(tile):
        if not view.enemy_at(tile):
            yield "memory"
        if view.spec(seen).laden_cut:
            yield "cargo"
        if options.stacking or view.spec(seen).is_base:
            yield "stack"


def can_attack(rules: Rules, attacker: str, defender: str) -> bool:
    """Whether the one could ever attack the other in the open, bridges apart."""
    ours, theirs = rules.units[attacker], rules.units[defender]
    if ours.is_base or (theirs.flies and not ours.attacks_aircraft):
        return False
    return ours.bombards or bool(ours.entry.keys() & (theirs.entry or theirs.site_turns).keys())


def duel(rules: Rules, attacker: str, defender: str) -> float:
    """Between whole units of the first two seats, on ground that gives neither a bonus."""
    first, second = (
        Fighter(kind, seat, rules.units[kind].hits, Terrain.PLAINS)
        for seat, kind in enumerate((attacker, defender))
    )
    return odds_of(rules, first, second).chance


def pairs_won(lead: int) -> int:
    """Of all pairs of rolls, how many a side wins whose strength is ahead by `lead`."""
    return sum(min(DIE, max(0, roll + lead)) for roll in range(DIE))


@cache
def round_chance(lead: int) -> float:
    return pairs_won(lead) / (pairs_won(lead) + pairs_won(-lead))


@cache
def _fight_chance(lead: int, needed: int, bearable: int) -> float:
    """That the attacker wins `needed` rounds before it loses `bearable`."""
    win = round_chance(lead)
    if win in (0, 1):
        return win
    # In logarithms, since the terms of a long fight overflow.
    terms = (
        lgamma(needed + lost) - lgamma(needed) - lgamma(lost + 1) + needed * log(win) + lost * log(1 - win)
        for lost in range(bearable)
    )
    return min(1.0, round(sum(map(exp, terms)), 10))


def _those_that_count(*modifiers: tuple[Cause, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(cause, amount) for cause, amount in modifiers if amount)
