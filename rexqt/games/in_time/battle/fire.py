"""Who can hit whom, for how much, and what comes of a shot."""

from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle.field import Gunnery, field_of
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import ATTACKER, Battle, Fighter
from rexqt.games.in_time.commands import Fire
from rexqt.games.in_time.events import Fired, Wound
from rexqt.games.in_time.tables import Rules


class Shot(NamedTuple):
    damage: int
    """Of a direct hit, after cover; 0 if there is no shot."""
    miss: int
    """In percent."""

    @property
    def mean(self) -> float:
        return self.damage * (100 - self.miss) / 100


def gunnery(rules: Rules, battle: Battle, fighter: Fighter) -> Gunnery:
    return field_of(rules, battle).gunnery(rules.pieces[fighter.kind])


def never_misses(battle: Battle, camp: int) -> bool:
    return battle.is_commanded and camp == ATTACKER


def shot(
    rules: Rules,
    battle: Battle,
    fighter: Fighter,
    target: Fighter,
    start: Tile | None = None,
    at: Tile | None = None,
) -> Shot:
    """With `start` or `at`, as if the piece or its target stood there."""
    start, at = fighter.tile if start is None else start, target.tile if at is None else at
    if start is None or at is None:
        return Shot(0, 0)
    guns = gunnery(rules, battle, fighter)
    damage = guns.damage.item(rules.categories[target.kind], start, at)
    return Shot(damage, 0 if never_misses(battle, fighter.camp) else guns.miss.item(start, at))


def targets(rules: Rules, battle: Battle, fighter: Fighter, start: Tile | None = None) -> dict[int, Shot]:
    """By id: the enemies that it could hit directly."""
    shots = {
        enemy.id: shot(rules, battle, fighter, enemy, start) for enemy in battle.standing(1 - fighter.camp)
    }
    return {id: each for id, each in shots.items() if each.damage}


def threats(rules: Rules, battle: Battle, fighter: Fighter, at: Tile | None = None) -> dict[int, Shot]:
    """By id: the enemies that could hit it directly from where they stand."""
    shots = {
        enemy.id: shot(rules, battle, enemy, fighter, at=at) for enemy in battle.standing(1 - fighter.camp)
    }
    return {id: each for id, each in shots.items() if each.damage}


def aims(rules: Rules, battle: Battle, fighter: Fighter, start: Tile | None = None) -> list[Tile]:
    """The hexes at which it could fire: any in range for artillery, and otherwise those of its targets."""
    start = fighter.tile if start is None else start
    if start is not None and rules.pieces[fighter.kind].artillery:
        return [Tile(tile) for tile in np.flatnonzero(gunnery(rules, battle, fighter).aims[start]).tolist()]
    found = targets(rules, battle, fighter, start)
    return [tile for tile, other in battle.occupants().items() if other.id in found]


def wounds(
    rules: Rules, battle: Battle, fighter: Fighter, at: Tile, start: Tile | None = None
) -> list[Wound]:
    """What a shot at a hex would do to friend and foe, if it did not miss."""
    start = fighter.tile if start is None else start
    occupants = {tile: other for tile, other in battle.occupants().items() if other is not fighter}
    blows = {at: shot(rules, battle, fighter, occupants[at], start).damage} if at in occupants else {}
    if rules.pieces[fighter.kind].artillery:
        around = [tile for tile in rules.field_grid.neighbours(at) if tile in occupants]
        blows |= {tile: rules.battle.splash for tile in around if not occupants[tile].is_dug_in}
    hurt = [(tile, occupants[tile], damage) for tile, damage in blows.items() if damage]
    return [
        Wound(other.id, other.camp, other.kind, tile, damage, max(0, other.hits - damage), tile != at)
        for tile, other, damage in hurt
    ]


def may_fire(rules: Rules, fighter: Fighter) -> bool:
    """Whether it still has its shot in this step. Artillery moves or fires."""
    return not (fighter.is_done or (fighter.has_moved and rules.pieces[fighter.kind].artillery))


def can_fire(rules: Rules, battle: Battle, fighter: Fighter) -> bool:
    """Whether it still has its shot, and could hurt an enemy with it from where it stands."""
    start = fighter.tile
    if start is None or not may_fire(rules, fighter):
        return False
    guns, categories = gunnery(rules, battle, fighter), rules.categories
    damage, splashes = guns.damage.item, guns.splashes.item
    return any(
        damage(categories[enemy.kind], start, tile) or (splashes(start, tile) and not enemy.is_dug_in)
        for enemy in battle.fighters
        if enemy.camp != fighter.camp and (tile := enemy.tile) is not None
    )


def check_fire(rules: Rules, battle: Battle, command: Fire) -> Message | None:
    fighter, at = battle.fighters[command.fighter], command.at
    assert fighter.tile is not None
    if not may_fire(rules, fighter):
        return translate("in-time", "Artillery cannot fire in the step in which it has moved.")
    if not rules.field_grid.holds(at):
        return translate("in-time", "That hex is not on the field.")
    spec, distance = rules.pieces[fighter.kind], rules.field_grid.distance(fighter.tile, at)
    out_of_range = translate("in-time", "That is out of range.")
    if spec.artillery:
        if distance < rules.battle.artillery_nearest:
            return translate("in-time", "That is too close for artillery.")
        return None if gunnery(rules, battle, fighter).aims[fighter.tile, at] else out_of_range
    target = battle.occupants().get(at)
    if target is None or target.camp == fighter.camp:
        return translate("in-time", "There is no enemy there.")
    if shot(rules, battle, fighter, target).damage:
        return None
    if spec.band(rules.pieces[target.kind].category).damage(distance):
        return translate("in-time", "The line of fire is blocked.")
    return out_of_range


def fire(fight: Fight, command: Fire) -> None:
    rules, battle, at = fight.rules, fight.battle, command.at
    fighter = battle.fighters[command.fighter]
    start = fighter.tile
    assert start is not None
    miss = 0 if never_misses(battle, fighter.camp) else gunnery(rules, battle, fighter).miss.item(start, at)
    has_missed = fight.dice.chance(miss, "miss", *fight.occasion, battle.phase, battle.stage, fighter.id)
    dealt = () if has_missed else tuple(wounds(rules, battle, fighter, at))
    for wound in dealt:
        victim = battle.fighters[wound.fighter]
        victim.hits = wound.hits_left
        if not victim.hits:
            victim.tile = None
    fighter.is_done = True
    fight.events.append(Fired(fighter.id, fighter.camp, fighter.kind, start, at, miss, has_missed, dealt))
