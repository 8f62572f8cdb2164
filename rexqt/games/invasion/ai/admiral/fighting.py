"""Which attack to make."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral.memory import Memory
from rexqt.games.invasion.commands import Step
from rexqt.games.invasion.rules import odds
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_CITY = 1500
"""What a city is worth, in the measure of a unit's cost."""
_AT_THE_GATES, _SAVED = 2, _CITY / 3
"""Killing troops so near to one of its cities is worth so much more."""


def gain(view: View, unit: Unit, tile: Tile, chance: float) -> float:
    """What an attack is expected to destroy or save, less what it is expected to lose."""
    rules, spec = view.rules, view.spec(unit)
    if tile in view.side.towns:
        return chance * _CITY - spec.cost
    theirs = view.spec(view.side.sightings[tile])
    militia = rules.units[rules.combat.militia].cost
    prize: float = max(theirs.cost, militia) + theirs.capacity * militia // 2 * theirs.is_ship
    if theirs.captures and any(other in view.side.cities for other in view.grid.within(tile, _AT_THE_GATES)):
        prize += _SAVED
    return chance * prize - (1 - chance) * spec.cost


def attack(view: View, memory: Memory, unit: Unit) -> Step | None:
    """The best that it can make from where it stands, if any is good enough."""
    options = []
    for chance, tile in tactics.openings(view, unit):
        gained = gain(view, unit, tile, chance)
        is_dared = tactics.dares(view, unit, tile, chance)
        if is_dared if tile in view.side.towns else _will_do(view, memory, unit, is_dared, gained):
            options.append((gained, tile))
    return Step(unit.id, max(options)[1]) if options else None


def prey(view: View, memory: Memory, unit: Unit, reach: int) -> list[Tile]:
    """Enemies lately seen within reach that it would attack, the most tempting first."""
    found = []
    for tile, seen in view.side.sightings.items():
        age = view.public.turn - seen.seen
        if age > tactics.RECENT:
            continue
        hexes = view.grid.distance(unit.tile, tile)
        if hexes > reach and not (hexes <= 2 * reach and tile in memory.chart.invaders):
            continue
        is_in_vain = view.spec(seen).submerges and not view.spec(unit).has_sonar and hexes > 1
        if (
            is_in_vain
            or (age and view.spec(seen).flies)
            or not odds.can_attack(view.rules, unit.kind, seen.kind)
        ):
            continue
        fight = odds.attack_odds(view, unit, tile)
        assert fight
        gained = gain(view, unit, tile, fight.chance)
        if _will_do(view, memory, unit, fight.chance >= tactics.least_odds(view), gained):
            found.append((-max(gained, 1) / (1 + hexes + 2 * age), tile))
    return [tile for _, tile in sorted(found)]


def _will_do(view: View, memory: Memory, unit: Unit, is_dared: bool, gained: float) -> bool:
    """A prize may make up for poor odds: the bolder it is, the smaller a one."""
    if memory.skills.raids and gained > view.spec(unit).cost * (10 - tactics.aggressiveness(view)) / 10:
        return True
    return is_dared and (gained >= 0 or not memory.skills.weighs_trades)
