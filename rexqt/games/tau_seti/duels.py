"""Trial fights between classes, with the real rules of damage.

The fleets meet at the longest range that either has, and close until the shortest weapon bears. Every ship
fires all that it can at an enemy that still has power. A fleet is beaten once all its reactors are out.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from rexqt.core.dice import Dice
from rexqt.core.game import PieceId
from rexqt.games.tau_seti import damage, designs
from rexqt.games.tau_seti.damage import Losses, Luck
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.events import Shot
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.space import STILL
from rexqt.games.tau_seti.tables import Rules

CLOSING_SPEED = 10
LONGEST = 40
"""In turns. A fight that lasts longer is a draw."""

_LARGEST_FLEET = 24
_MOST_OF_THE_DEARER = 5
_FAIR_ENOUGH = 0.05
"""The share by which one fleet may cost more than the other, before larger fleets are tried."""


class Exchange(NamedTuple):
    turn: int
    distance: int
    side: int
    """0 or 1: who fired."""
    weapon: str | None
    """None for a G Bomb's blast."""
    shots: tuple[Shot, ...]
    disabled: int
    left: int
    """The target's undamaged modules."""
    is_knocked_out: bool


class Trial(NamedTuple):
    """From the first design's side. The three shares total 1."""

    wins: float
    losses: float
    draws: float
    turns: float
    """Of the average fight."""
    sample: list[Exchange]
    """The first of the fights."""


def equal_fleets(rules: Rules, ours: Design, theirs: Design) -> tuple[int, int] | None:
    """The fewest of each that cost about the same. None if one is free, or their prices are too far apart."""
    prices = designs.cost(rules, ours.modules), designs.cost(rules, theirs.modules)
    if not min(prices):
        return None
    budgets = (dearer * max(prices) for dearer in range(1, _MOST_OF_THE_DEARER + 1))
    choices = [(round(budget / prices[0]), round(budget / prices[1])) for budget in budgets]

    def unfairness(numbers: tuple[int, int]) -> float:
        less, more = sorted(number * price for number, price in zip(numbers, prices, strict=True))
        return max(more / less - 1, _FAIR_ENOUGH)

    return min((each for each in choices if max(each) <= _LARGEST_FLEET), key=unfairness, default=None)


def trial(
    rules: Rules,
    ours: Design,
    theirs: Design,
    seed: int = 0,
    fights: int = 200,
    *,
    numbers: tuple[int, int] = (1, 1),
    first: int | None = None,
) -> Trial:
    """`numbers` are the sizes of the fleets. `first` is the side that fires first in the first turn."""
    luck = damage.luck_of(Dice.from_seed(seed, "duel"))
    winners, turns, sample = [], 0, None
    for _ in range(fights):
        fleets = [
            [Ship.launch(rules, PieceId(id), side, design, STILL) for id in range(numbers[side])]
            for side, design in enumerate((ours, theirs))
        ]
        exchanges = list(_fight(rules, fleets, luck, first))
        standing = [side for side, fleet in enumerate(fleets) if _powered(rules, fleet)]
        winners.append(standing[0] if len(standing) == 1 else None)
        turns += exchanges[-1].turn if exchanges else 0
        sample = exchanges if sample is None else sample
    wins, losses, draws = (winners.count(winner) / fights for winner in (0, 1, None))
    return Trial(wins, losses, draws, turns / fights, sample or [])


def _powered(rules: Rules, fleet: Sequence[Ship]) -> list[Ship]:
    return [ship for ship in fleet if ship.is_powered(rules)]


def _fight(rules: Rules, fleets: list[list[Ship]], luck: Luck, first: int | None) -> Iterator[Exchange]:
    both = [fleet[0].design for fleet in fleets]
    ranges = [rules.modules[key].range for design in both for key in rules.weapons if key in design.modules]
    ranges += [rules.bomb.trigger_range for design in both if design.is_bomb]
    if not ranges:
        return
    for turn in count(1):
        distance = max(max(ranges) - CLOSING_SPEED * (turn - 1), min(ranges))
        lead = first if first is not None and turn == 1 else int(luck() * 2)
        exchanges = [
            exchange
            for side in (lead, 1 - lead)
            for ship in fleets[side]
            for exchange in _act(rules, ship, fleets[1 - side], luck, turn, distance)
        ]
        yield from exchanges
        is_spent = not exchanges and distance == min(ranges)
        if is_spent or turn == LONGEST or not all(_powered(rules, fleet) for fleet in fleets):
            return


def _act(
    rules: Rules, ship: Ship, enemies: list[Ship], luck: Luck, turn: int, distance: int
) -> Iterator[Exchange]:
    if not ship.is_powered(rules) or not (targets := _powered(rules, enemies)):
        return
    target = targets[int(luck() * len(targets))]
    for weapon in rules.weapons:
        if distance <= rules.modules[weapon].range and (shots := damage.spend(rules, ship, weapon)):
            fired, losses = damage.volley(rules, weapon, shots, target, luck)
            yield _exchange(rules, target, turn, distance, weapon, fired, losses)
            if damage.is_set_off(rules, target, losses):
                yield _blast(rules, target, ship, luck, turn, distance)
    if ship.design.is_bomb and ship.is_powered(rules) and distance <= rules.bomb.trigger_range:
        yield _blast(rules, ship, target, luck, turn, distance)


def _blast(rules: Rules, bomb: Ship, victim: Ship, luck: Luck, turn: int, distance: int) -> Exchange:
    losses = Losses()
    damage.burn_out(rules, bomb)
    damage.pick(rules, victim, damage.blast(rules, distance), luck, losses)
    return _exchange(rules, victim, turn, distance, None, (), losses)


def _exchange(
    rules: Rules,
    target: Ship,
    turn: int,
    distance: int,
    weapon: str | None,
    shots: tuple[Shot, ...],
    losses: Losses,
) -> Exchange:
    is_knocked_out = rules.count(losses, "reactor") > 0 and not target.is_powered(rules)
    return Exchange(
        turn, distance, 1 - target.seat, weapon, shots, sum(losses.values()), target.undamaged, is_knocked_out
    )
