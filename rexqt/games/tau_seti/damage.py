"""What shots, blasts and collisions do to modules. Real combat and trial duels both come from here."""

from collections.abc import Callable
from random import Random

from rexqt.core.dice import Dice
from rexqt.games.tau_seti.events import Shot, ShotFate
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.tables import Rules

Luck = Callable[[], float]
"""Each call gives a number from 0 up to 1."""
Losses = dict[str, int]
"""Modules just disabled, by type."""


def luck_of(dice: Dice, *facts: int | str) -> Luck:
    """All the rolls of one occasion. A great battle has too many to hash one by one.

    Python promises that `Random.random` gives the same sequence for a seed in every version.
    """
    return Random(dice.roll(2**62, *facts)).random


def pick(rules: Rules, ship: Ship, picks: int, luck: Luck, losses: Losses) -> int:
    """Pick undamaged modules one at a time, and disable all but armour. Gives how many that was."""
    intact, armour = ship.intact, rules.roles["armour"]
    pool = before = sum(intact.values())
    for _ in range(picks):
        place = int(luck() * pool)
        for key, count in intact.items():
            if place < count:
                if key not in armour:
                    _disable(ship, key, place, losses)
                    pool -= 1
                break
            place -= count
    return before - pool


def _disable(ship: Ship, key: str, place: int, losses: Losses) -> None:
    last = ship.intact[key] = ship.intact[key] - 1
    losses[key] = losses.get(key, 0) + 1
    if rounds := ship.rounds.get(key):
        rounds[place], rounds[last] = rounds[last], rounds[place]


def spend(rules: Rules, ship: Ship, weapon: str) -> int:
    """Fire all of a ship's weapons of one type. Gives the number of shots."""
    shots = ship.ready(rules, weapon)
    if shots and (rounds := ship.rounds.get(weapon)):
        for launcher in range(ship.intact[weapon]):
            rounds[launcher] = max(0, rounds[launcher] - 1)
    return shots


def volley(
    rules: Rules, weapon: str, shots: int, target: Ship, luck: Luck, handicap: int | None = None
) -> tuple[tuple[Shot, ...], Losses]:
    """`handicap` takes the place of the chance of the target's point defence."""
    module, losses, fired = rules.modules[weapon], Losses(), []
    is_laser = module.role == "laser"
    defences = [
        (key, (rules.modules[key].chance if is_laser or handicap is None else handicap) / 100)
        for key in rules.roles["shield" if is_laser else "point_defence"]
    ]
    for _ in range(shots):
        fate: ShotFate = "hit"
        picks, disabled = module.damage, 0
        if guard := _met_by(rules, target, defences, luck):
            fate, picks = ("shielded", 0) if is_laser else ("intercepted", intercepted(rules, picks))
            if is_laser and luck() < rules.modules[guard].overload / 100:
                _disable(target, guard, 0, losses)
                fate, disabled = "overloaded", 1
        fired.append(Shot(fate, pick(rules, target, picks, luck, losses) if picks else disabled))
    return tuple(fired), losses


def _met_by(rules: Rules, ship: Ship, defences: list[tuple[str, float]], luck: Luck) -> str | None:
    """Working modules roll one by one until one succeeds."""
    for key, chance in defences:
        for _ in range(ship.working(rules, key)):
            if luck() < chance:
                return key
    return None


def intercepted(rules: Rules, damage: int) -> int:
    return damage * rules.combat.intercepted // 100


def blast(rules: Rules, distance: int) -> int:
    """The picks that a G Bomb deals so far away."""
    return max(0, rules.bomb.blast_range + 1 - distance) * rules.bomb.blast_damage


def is_set_off(rules: Rules, ship: Ship, losses: Losses) -> bool:
    return ship.design.is_bomb and rules.count(losses, "reactor") > 0


def burn_out(rules: Rules, bomb: Ship) -> Losses:
    """An explosion disables the bomb's reactors."""
    losses = {key: count for key in rules.roles["reactor"] if (count := bomb.intact.get(key))}
    bomb.intact.update(dict.fromkeys(losses, 0))
    return losses
