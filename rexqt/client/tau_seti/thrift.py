"""Keeping back the missiles that a target does not need, for they are few and a base is far."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rexqt.games.tau_seti import odds
from rexqt.games.tau_seti.commands import Fire
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.view import View

_SURE = 0.95
"""A chance of a knockout at which any more fire is likely to be wasted."""
_TRUST = 0.5
"""The share of a volley's most that is counted on, against defences that are unknown."""
_DRAWS = 4
"""How often autoshoot picks a target for missiles before it leaves them in their tubes."""


class Barrage:
    """The fire that is ordered on each target, apart from the weapons that are about to be given `anew`."""

    def __init__(self, view: View, anew: Iterable[Fire] = ()) -> None:
        self._view, self._points = view, 0
        self._damage = Counter[int]()
        """By target, in hundredths of a module."""
        replaced = {(volley.ship, volley.weapon) for volley in anew}
        for id, ship in view.side.ships.items():
            for weapon, target in ship.targets.items():
                if (id, weapon) not in replaced:
                    self._add(Fire(id, weapon, target))

    def is_enough(self, target: int | None) -> bool:
        rules = self._view.rules
        if not target:
            return rules.options.siege and self._points >= rules.victory.siege_limit
        return self._damage[target] >= 100 * self._view.side.contacts[target].undamaged

    def sift(self, volleys: Iterable[Fire]) -> list[Fire]:
        """All the lasers, and then missiles for as long as they are needed, the most plentiful first."""
        modules, needed = self._view.rules.modules, []
        for volley in sorted(volleys, key=lambda each: -(modules[each.weapon].rounds or float("inf"))):
            if not (modules[volley.weapon].rounds and self.is_enough(volley.target)):
                self._add(volley)
                needed.append(volley)
        return needed

    def _add(self, volley: Fire) -> None:
        view, target = self._view, volley.target
        if target is None or self.is_enough(target):
            return
        ship = view.side.ships[volley.ship]
        shots = ship.ready(view.rules, volley.weapon)
        if target == STAR_BASE:
            self._points += shots * view.rules.victory.per_hit
            return
        estimate = odds.expected(view, ship, volley.weapon, target)
        if not estimate.is_known:
            modules = shots * view.rules.modules[volley.weapon].damage * _TRUST
        else:
            modules = view.side.contacts[target].undamaged if estimate.knockout >= _SURE else estimate.modules
        self._damage[target] += round(100 * modules)


def autoshoot(view: View, ships: Sequence[Ship], salt: int = 0) -> list[Fire]:
    """The rules' random picks. Missiles that a target does not need are offered another."""
    wanted = gunnery.autoshoot(view, ships, salt)
    barrage, given = Barrage(view, wanted), list[Fire]()
    for draw in range(1, _DRAWS + 1):
        given += (needed := barrage.sift(wanted))
        spare = {(each.ship, each.weapon) for each in set(wanted) - set(needed)}
        idle = [view.side.ships[id] for id in sorted({id for id, _ in spare})]
        picks = gunnery.autoshoot(view, idle, salt + draw)
        wanted = [each for each in picks if (each.ship, each.weapon) in spare]
    return given
