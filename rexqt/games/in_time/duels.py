"""One piece against one, worked out exactly for the spec editor's table."""

from functools import cache

from rexqt.games.in_time.tables import Rules


def duel(rules: Rules, attacker: str, defender: str) -> float:
    """The chance that one piece destroys another, the two firing by turns in the open.

    It is the mean over every range at which the attacker can hit.
    """
    spec = rules.pieces[attacker]
    nearest = rules.battle.artillery_nearest if spec.artillery else 1
    ranges = range(nearest, spec.band(rules.pieces[defender].category).reach + 1)
    return sum(_duel_at(rules, attacker, defender, distance) for distance in ranges) / max(1, len(ranges))


def _duel_at(rules: Rules, attacker: str, defender: str, distance: int) -> float:
    (damage, chance), (answer, risk) = (
        _open_shot(rules, *pair, distance) for pair in ((attacker, defender), (defender, attacker))
    )
    if not (chance and risk):
        return float(chance > 0)

    @cache
    def wins(own: int, theirs: int) -> float:
        if own <= 0:
            return 0
        hit = (
            1
            if theirs <= damage
            else risk * wins(own - answer, theirs - damage) + (1 - risk) * wins(own, theirs - damage)
        )
        # If both miss, nothing has changed.
        return (chance * hit + (1 - chance) * risk * wins(own - answer, theirs)) / (
            1 - (1 - chance) * (1 - risk)
        )

    return min(1.0, wins(rules.battle.hits, rules.battle.hits))


def _open_shot(rules: Rules, firer: str, target: str, distance: int) -> tuple[int, float]:
    """Its damage with no cover, and its chance to do any."""
    spec = rules.pieces[firer]
    damage = spec.band(rules.pieces[target].category).damage(distance)
    if not damage or (spec.artillery and distance < rules.battle.artillery_nearest):
        return 0, 0
    return damage, 1 - spec.miss / 100 * (distance >= spec.miss_from)
