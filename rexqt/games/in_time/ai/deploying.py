"""The default deployment: a person's with one click, and the computer's."""

from collections import Counter

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.gunlaying import Values
from rexqt.games.in_time.ai.skills import VETERAN, Skill
from rexqt.games.in_time.battle.field import Field, Numbers, field_of
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Post
from rexqt.games.in_time.specs import PieceSpec
from rexqt.games.in_time.tables import Rules

_TOGETHER = 0.04
"""For each hex nearer to the middle of the enemy."""
_EXPOSURE = 1.0
_REACH = 0.6
"""For each point of damage that it could do after one move."""
_COVER = 0.2
_CENTRE = 0.2
_CROWDING = 0.25
"""For each friend beside it, if the enemy has artillery."""


def default_posts(rules: Rules, battle: Battle, skill: Skill = VETERAN) -> tuple[Post, ...]:
    """For every piece of the camp to act."""
    field, camp = field_of(rules, battle), battle.acting
    zone, enemies = np.array(field.zone(camp)), _enemy_places(field, battle)
    own = [each for each in battle.fighters if each.camp == camp]
    everywhere = np.concatenate([places for _, places in enemies.values()])
    distance = field.distance[zone[:, None], everywhere].mean(axis=1)
    merits = dict.fromkeys(dict.fromkeys(each.kind for each in own), -_TOGETHER * distance)
    if skill.plans:
        for kind in merits:
            merits[kind] += _merits(rules, field, kind, zone, enemies)
    is_shelled = skill.focus and any(rules.pieces[kind].artillery for kind in enemies)

    posts, spoilt = [], np.zeros(len(zone))
    for fighter in sorted(own, key=lambda each: -rules.pieces[each.kind].cost):
        digs = is_shelled and camp == DEFENDER and _fights_standing(rules, rules.pieces[fighter.kind])
        place = int((merits[fighter.kind] - spoilt).round(6).argmax())
        posts.append(Post(fighter.id, Tile(int(zone[place])), digs))
        spoilt[place] = np.inf
        if is_shelled and not digs:
            spoilt += _CROWDING * (field.distance[zone[place], zone] == 1)
    return tuple(sorted(posts, key=lambda post: post.fighter))


def _enemy_places(field: Field, battle: Battle) -> dict[str, tuple[float, Numbers]]:
    """By type: its share of the enemy, and where it stands or, before it has deployed, may."""
    enemies = [each for each in battle.fighters if each.camp != battle.acting]
    likely = field.zone(ATTACKER)
    return {
        kind: (
            count / len(enemies),
            np.array(
                [each.tile for each in enemies if each.kind == kind and each.tile is not None] or likely
            ),
        )
        for kind, count in Counter(each.kind for each in enemies).items()
    }


def _merits(
    rules: Rules, field: Field, kind: str, zone: Numbers, enemies: dict[str, tuple[float, Numbers]]
) -> Values:
    """Of each hex of the zone: the fire that it can give at once or after a move, less what it must take."""
    spec = rules.pieces[kind]
    guns = field.gunnery(spec)
    merits: Values = _COVER * field.cover[zone] + _CENTRE * field.centre[zone]
    for enemy, (share, places) in enemies.items():
        theirs, band = field.gunnery(rules.pieces[enemy]), spec.band(rules.pieces[enemy].category)
        out, back = np.ix_(zone, places), np.ix_(places, zone)
        given = guns.damage[rules.categories[enemy]][out] * (1 - guns.miss[out] / 100)
        taken = theirs.damage[rules.categories[kind]][back] * (1 - theirs.miss[back] / 100)
        stride = 0 if spec.artillery else spec.move
        later = np.array([band.damage(max(1, gap - stride)) for gap in range(int(field.distance.max()) + 1)])
        merits += share * (given.mean(axis=1) + _REACH * later[field.distance[out]].mean(axis=1))
        merits -= share * _EXPOSURE * taken.mean(axis=0)
    return merits


def _fights_standing(rules: Rules, spec: PieceSpec) -> bool:
    """Whether it loses little by being held to one hex's move."""
    return spec.artillery or (spec.reach > spec.move and 2 * spec.reach >= rules.battle.columns)
