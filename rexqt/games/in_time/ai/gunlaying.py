"""What each shot would be worth to a camp, in pieces of average worth destroyed."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.skills import Skill
from rexqt.games.in_time.battle import fire
from rexqt.games.in_time.battle.field import Gunnery, Numbers, field_of
from rexqt.games.in_time.battle.state import Battle, Fighter
from rexqt.games.in_time.commands import Fire
from rexqt.games.in_time.tables import Rules

Values = NDArray[np.float64]

_WOUND = 0.45
"""What taking all but the last of a piece's hits is worth, against destroying it."""
_GANGING_UP = 0.35
"""More for a wound that friends who have yet to fire can finish."""
_SILENCING = 0.3
"""More for a piece that has yet to fire in the opening exchange."""
_OVERKILL = 0.02
_SPARING = 1.5
"""Harm to a friend counts this many times."""


class Sights:
    """One look at the field, for the camp to act."""

    def __init__(self, rules: Rules, battle: Battle, skill: Skill) -> None:
        self.rules, self.battle, self.skill = rules, battle, skill
        self.field = field_of(rules, battle)
        self.friends, self.foes = battle.standing(battle.acting), battle.standing(1 - battle.acting)
        self.tiles, self.categories, self.hits = self.columns(self.foes)

    def columns(self, fighters: Sequence[Fighter]) -> Numbers:
        """A row of their hexes, a row of their classes and a row of their hits."""
        categories = self.rules.categories
        return np.array([(each.tile, categories[each.kind], each.hits) for each in fighters]).T

    def guns(self, fighter: Fighter) -> Gunnery:
        return self.field.gunnery(self.rules.pieces[fighter.kind])

    @cached_property
    def worth(self) -> Values:
        """By id: half for its price, and half for its share of its camp, on which the verdict turns."""
        fighters = self.battle.fighters
        if not self.skill.focus:
            return np.ones(len(fighters))
        costs = np.array([self.rules.pieces[each.kind].cost for each in fighters])
        camps = np.array([each.camp for each in fighters])
        worth: Values = len(fighters) * (costs / costs.sum() / 2 + 0.25 / np.bincount(camps)[camps])
        return worth

    @cached_property
    def prizes(self) -> Values:
        """The worth of each foe."""
        prizes = self.worth[[foe.id for foe in self.foes]]
        if self.skill.focus and self.battle.stage == "exchange":
            prizes *= [1 if foe.is_done else 1 + _SILENCING for foe in self.foes]
        return prizes

    def sureness(self, fighter: Fighter, starts: Tile | Numbers) -> Values:
        """Its chance to hit each hex, from one start or from several."""
        if fire.never_misses(self.battle, fighter.camp):
            return np.ones_like(self.guns(fighter).miss[starts], float)
        return 1 - self.guns(fighter).miss[starts] / 100

    def harm(self, damage: Numbers, hits: Numbers) -> Values:
        if not self.skill.focus:
            return damage / self.rules.battle.hits
        return np.where(damage >= hits, 1 - _OVERKILL * (damage - hits), _WOUND * damage / hits)

    def prospects(self, fighter: Fighter, starts: Numbers) -> Values:
        """For each start, its best direct hit."""
        damage = self.guns(fighter).damage[self.categories, starts[:, None], self.tiles]
        values = self.harm(damage, self.hits) * self.prizes * self.sureness(fighter, starts)[:, self.tiles]
        best: Values = values.max(axis=1)
        return best

    def best_direct(self, firers: Sequence[Fighter]) -> Fire | None:
        """The best shot of any of some pieces that are not artillery."""
        if not firers:
            return None
        starts = [(each, each.tile) for each in firers if each.tile is not None]
        damage = np.array([self.guns(each).damage[:, tile] for each, tile in starts])
        damage = damage[:, self.categories, self.tiles]
        if not damage.any():
            return None
        sureness = np.array([self.sureness(each, tile) for each, tile in starts])[:, self.tiles]
        harm = self.harm(damage, self.hits)
        if self.skill.focus:
            is_doomed = (damage * sureness).sum(axis=0) >= self.hits
            harm += _GANGING_UP * (is_doomed & (damage < self.hits)) * damage / self.hits
        # A shot that is sure to miss is worth nothing, but it must still come before one that is barred.
        values = np.where(damage > 0, harm * sureness * self.prizes, -1)
        firer, target = divmod(int(values.round(6).argmax()), len(self.foes))
        return Fire(firers[firer].id, Tile(int(self.tiles[target])))

    def best_barrage(self, gun: Fighter) -> tuple[float, Fire]:
        """Where artillery does most harm to foes and least to friends, and what that is worth."""
        assert gun.tile is not None
        others = [each for each in (*self.foes, *self.friends) if each is not gun]
        tiles, categories, hits = self.columns(others)
        stakes = np.concatenate(
            (self.prizes, -_SPARING * self.worth[[o.id for o in others[len(self.foes) :]]])
        )
        splash = np.array([0 if each.is_dug_in else self.rules.battle.splash for each in others])
        values = ((self.field.distance[:, tiles] == 1) * (self.harm(splash, hits) * stakes)).sum(axis=1)
        values[tiles] += self.harm(self.guns(gun).damage[categories, gun.tile, tiles], hits) * stakes
        values = (values * self.sureness(gun, gun.tile) * self.guns(gun).aims[gun.tile]).round(6)
        return float(values.max()), Fire(gun.id, Tile(int(values.argmax())))

    def danger(self, fighter: Fighter, tiles: Numbers) -> Values:
        """For each hex, the loss to expect there from foes where they stand. Each shares out its fire."""
        category = self.rules.categories[fighter.kind]
        reach = np.array([self.guns(foe).damage[:, foe.tile] for foe in self.foes])
        own = reach[:, category, tiles]
        if others := [each for each in self.friends if each is not fighter]:
            places, categories, _ = self.columns(others)
            rivalry = (reach[:, categories, places] ** 2).sum(axis=1)[:, None]
            own = own * np.sqrt(own**2 / np.maximum(1, own**2 + rivalry))
        loss: Values = np.minimum(1.2, own.sum(axis=0) / fighter.hits) * self.worth[fighter.id]
        return loss
