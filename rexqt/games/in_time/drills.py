"""Battles fought by the computer away from any game, to compare types of piece."""

from collections.abc import Mapping, Sequence

from rexqt.core.dice import Cup, Dice
from rexqt.core.grid import Tile
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.ai.skills import SEASONED, VETERAN, Skill
from rexqt.games.in_time.battle import deployment, landscaping, steps
from rexqt.games.in_time.battle.field import shaded
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Post, Verdict
from rexqt.games.in_time.commands import Deploy
from rexqt.games.in_time.ground import FieldTerrain
from rexqt.games.in_time.state import Piece
from rexqt.games.in_time.tables import Rules

_PIECES = 6
"""Of the cheaper type in a battle at equal cost, more or less."""
_BATTLES = 6
_A_SIDE = 8
_ENDLESS = 30
"""Phases."""


def draw_up(
    rules: Rules,
    attackers: Sequence[str],
    defenders: Sequence[str],
    shares: Mapping[FieldTerrain, int],
    seed: int,
) -> Battle:
    terrain = landscaping.lay_out(rules, shares, Cup(Dice.from_seed(seed, "drill field")))
    first, second = ([Piece(kind, rules.battle.hits) for kind in roster] for roster in (attackers, defenders))
    return deployment.draw_up(rules, terrain, first, second, Tile(0), (ATTACKER, DEFENDER))


def fight_out(
    rules: Rules, battle: Battle, seed: int, skills: tuple[Skill, Skill] = (VETERAN, VETERAN)
) -> Verdict:
    """`skills` are by camp."""
    fight = Fight(rules, battle, Dice.from_seed(seed, "drill"))
    while battle.verdict is None:
        steps.apply(fight, tactics.on_field(rules, battle, skills[battle.acting]))
    return battle.verdict


def to_the_death(rules: Rules, attacker: str, defender: str, seed: int) -> int | None:
    """Which camp is left when eight close with eight on open ground, from places drawn by lot."""
    drawn = draw_up(rules, [attacker] * _A_SIDE, [defender] * _A_SIDE, {}, seed)
    drawn.phases = _ENDLESS
    fight, cup = Fight(rules, drawn, Dice.from_seed(seed, "drill")), Cup(Dice.from_seed(seed, "places"))
    for camp in DEFENDER, ATTACKER:
        free, own = shaded(rules.battle, camp), [each.id for each in drawn.fighters if each.camp == camp]
        steps.apply(fight, Deploy(tuple(Post(id, free.pop(cup.roll(len(free)))) for id in own)))
    winner = fight_out(rules, drawn, seed, (SEASONED, SEASONED)).winner
    return None if drawn.standing(1 - winner) else winner


def battle(rules: Rules, first: str, second: str) -> float | None:
    """How often the first type beats the second at equal cost on plains, attacking and defending by turns."""
    costs = rules.pieces[first].cost, rules.pieces[second].cost
    counts = range(1, min(rules.largest_side, 2 * _PIECES) + 1)
    sizes = [(a, b) for a in counts for b in counts if abs(a * costs[0] - b * costs[1]) <= 0.1 * a * costs[0]]
    if not sizes:
        return None
    a, b = min(
        sizes, key=lambda size: (abs(size[0] * costs[0] - size[1] * costs[1]), abs(max(size) - _PIECES))
    )
    wins = 0
    for seed in range(_BATTLES):
        camp, rosters = seed % 2, [[first] * a, [second] * b]
        drawn = draw_up(rules, rosters[camp], rosters[1 - camp], rules.terrain["plains"].field, seed // 2)
        wins += fight_out(rules, drawn, seed // 2).winner == camp
    return wins / _BATTLES
