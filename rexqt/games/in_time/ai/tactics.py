"""The computer on the field: a pure function of the battle, which every level and a hand-over share."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.deploying import default_posts
from rexqt.games.in_time.ai.gunlaying import Sights, Values
from rexqt.games.in_time.ai.skills import VETERAN, Skill
from rexqt.games.in_time.battle import fire, manoeuvre, steps
from rexqt.games.in_time.battle.field import Numbers
from rexqt.games.in_time.battle.state import Battle, Fighter
from rexqt.games.in_time.commands import Advance, Deploy, EndStep, Fire, Hold, Retreat
from rexqt.games.in_time.rules import movement, retreats
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View

_STAYING = 0.001
_COVER = 0.05
_CLOSING = 0.03
"""For each hex nearer to a piece that it can hurt."""
_CENTRE = 0.04
_CENTRE_IN_A_TIE = 0.25
_CROWDING = 0.04
"""For each friend beside it, while the enemy has artillery."""
_WHEN_BEHIND = 0.6
"""Of its usual caution."""


def command(view: View, skill: Skill = VETERAN) -> Deploy | Advance | Fire | Hold | EndStep | Retreat:
    """The next for a seat that is to act in a battle."""
    battle = view.battle
    assert battle
    if battle.stage == "retreat":
        return Retreat(default_retreat(view))
    if battle.charges[battle.acting] == "fire":
        return volley(view.rules, battle, skill) or EndStep()
    return on_field(view.rules, battle, skill)


def on_field(rules: Rules, battle: Battle, skill: Skill) -> Deploy | Advance | Fire | Hold | EndStep:
    """The same, until the verdict."""
    if battle.stage == "deploy":
        return Deploy(default_posts(rules, battle, skill))
    if battle.stage != "advance":
        return volley(rules, battle, skill) or EndStep()
    sights = Sights(rules, battle, skill)
    waiting = [each for each in sights.friends if fire.may_fire(rules, each)]
    if shot := sights.best_direct([each for each in waiting if each.has_moved]):
        return shot
    # Artillery goes first, before friends close with its targets, and then the longest ranged.
    unmoved = [each for each in waiting if not each.has_moved]
    specs = rules.pieces
    fighter = max(
        unmoved, key=lambda each: (specs[each.kind].artillery, specs[each.kind].reach), default=None
    )
    return _use(sights, fighter) if fighter else EndStep()


def volley(rules: Rules, battle: Battle, skill: Skill = VETERAN) -> Fire | None:
    """The next shot of those pieces that have yet to fire, if any is worth firing."""
    sights = Sights(rules, battle, skill)
    waiting = [each for each in sights.friends if fire.may_fire(rules, each)]
    for gun in (each for each in waiting if rules.pieces[each.kind].artillery):
        value, shot = sights.best_barrage(gun)
        if value > 0:
            return shot
    return sights.best_direct([each for each in waiting if not rules.pieces[each.kind].artillery])


def default_retreat(view: View) -> Tile:
    """Out of the loser's cities, away from the winner's, and on to bad ground."""

    def merit(tile: Tile) -> tuple[bool, int, int]:
        apart = min((view.grid.distance(tile, city.tile) for city in view.cities), default=0)
        is_clear = tile not in view.public.cities
        return is_clear, min(apart, view.rules.cities.region + 1), movement.entry_cost(view, tile)

    return max(retreats.exits(view), key=merit)


def _use(sights: Sights, fighter: Fighter) -> Advance | Fire | Hold:
    is_gun = sights.rules.pieces[fighter.kind].artillery
    if is_gun and (barrage := sights.best_barrage(fighter))[0] > 0:
        return barrage[1]
    tiles = np.array([fighter.tile, *manoeuvre.reachable(sights.rules, sights.battle, fighter)])
    if best := int(_merits(sights, fighter, tiles).round(6).argmax()):
        return Advance(fighter.id, Tile(int(tiles[best])))
    return (None if is_gun else sights.best_direct([fighter])) or Hold(fighter.id)


def _merits(sights: Sights, fighter: Fighter, tiles: Numbers) -> Values:
    """Of ending its move on each hex, of which the first is its own."""
    rules, battle, skill, field = sights.rules, sights.battle, sights.skill, sights.field
    spec, is_last = rules.pieces[fighter.kind], battle.phase == battle.phases
    merits = sights.prospects(fighter, tiles)
    merits[0] += _STAYING
    if not (is_last and skill.plans):
        bands = np.array([spec.vs_light.reach, spec.vs_heavy.reach, spec.vs_fast.reach])[sights.categories]
        gaps = (field.distance[tiles[:, None], sights.tiles] - bands).min(axis=1)
        merits -= _CLOSING * np.where(merits > _STAYING, 0, 1 + np.maximum(0, gaps + bands.max()))
    caution = skill.caution
    if skill.plans:
        verdict = steps.judge(rules, battle)
        caution *= 1 if verdict.winner == fighter.camp else _WHEN_BEHIND
        merits += field.centre[tiles] * (
            _CENTRE_IN_A_TIE if is_last and verdict.ground != "losses" else _CENTRE
        )
        merits += _COVER * field.cover[tiles]
        if any(rules.pieces[foe.kind].artillery for foe in sights.foes):
            friends = np.array([each.tile for each in sights.friends if each is not fighter], int)
            crowd = (field.distance[tiles[:, None], friends] == 1).sum(axis=1)
            crowd[0] *= not fighter.is_dug_in
            merits -= _CROWDING * crowd
    if caution:
        merits -= caution * sights.danger(fighter, tiles)
    return merits
