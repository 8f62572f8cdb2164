"""Choosing targets."""

from rexqt.games.tau_seti.ai.council import Council
from rexqt.games.tau_seti.ai.memory import Raid
from rexqt.games.tau_seti.ai.shipwright import Foe
from rexqt.games.tau_seti.commands import Command, Fire
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship
from rexqt.games.tau_seti.space import is_within
from rexqt.games.tau_seti.tables import Module

_KNOCKOUT = 0.8
"""The share of its modules by which a ship has usually lost its last reactor."""
_SPRINT = 3
"""If it could win in so many turns of fire, it ignores the defenders."""


def bombard(council: Council) -> list[Command]:
    """Take what the star base will yield with the weapons that are least use against ships."""
    view, rules = council.view, council.view.rules
    council.memory.aimed = {}
    volleys = [
        (rules.modules[key], Fire(ship.id, key, STAR_BASE), shots * rules.victory.per_hit)
        for ship in council.ships
        for key in rules.weapons
        if is_within(rules.modules[key].range, ship.location, view.enemy_star_base)
        and (shots := ship.ready(rules, key))
    ]
    wanted = rules.victory.siege_limit
    if not rules.options.siege and _SPRINT * sum(points for *_, points in volleys) >= council.points_to_win:
        wanted = 2 * council.points_to_win  # The enemy may fire first.
    orders: list[Command] = []
    for _, order, points in sorted(volleys, key=lambda each: (each[0].role != "laser", each[0].damage)):
        if wanted > 0 or council.purpose(view.side.ships[order.ship]) == "striker":
            orders.append(order)
            wanted -= points
    return orders


def aim(council: Council, ships: list[Ship]) -> list[Command]:
    view, rules = council.view, council.view.rules
    contacts = [
        (look.location, look) for look in view.side.contacts.values() if _is_worth_a_shot(council, look)
    ]
    if council.skill.focuses:
        contacts.sort(
            key=lambda each: (not each[1].is_bomb, -each[1].undamaged / each[1].size, -each[1].size)
        )
    foe = Foe.from_lessons(council.memory.lessons)
    hulks = {number for number, each in council.memory.sightings.items() if each.is_hulk}
    orders: list[Command] = []
    for ship in ships:
        is_saving_rounds = council.purpose(ship) == "striker" and isinstance(council.duty(ship), Raid)
        if is_saving_rounds or (farthest := gunnery.reach(view, ship)) is None:
            continue
        here = ship.location
        near = [(at, look) for at, look in contacts if is_within(farthest, here, at)]
        for key in rules.weapons:
            weapon = rules.modules[key]
            if key in ship.targets or not (shots := ship.ready(rules, key)):
                continue
            in_range = [look for at, look in near if is_within(weapon.range, here, at)]
            live = [look for look in in_range if look.number not in hulks]
            if live:
                target = _choose(council, live, shots * foe.damage(rules, weapon))
            elif weapon.role == "laser" and is_within(weapon.range, here, view.enemy_star_base):
                target = STAR_BASE
            elif in_range and _may_waste(council, weapon):
                target = in_range[0].number
            else:
                continue
            orders.append(Fire(ship.id, key, target))
    return orders


def _is_worth_a_shot(council: Council, look: Look) -> bool:
    """A bomb is shot only while none of its own ships is in the blast, and a prize is not spoilt."""
    is_hulk = council.memory.sightings[look.number].is_hulk
    if look.is_bomb:
        return not is_hulk and not (council.skill.avoids_bombs and council.is_in_blast(look.location))
    return look.undamaged > 0 and not (is_hulk and council.skill.salvages and 4 * look.undamaged <= look.size)


def _may_waste(council: Council, weapon: Module) -> bool:
    """On what seems to be a hulk."""
    return weapon.role == "laser" or not council.skill.focuses


def _choose(council: Council, targets: list[Look], damage: float) -> int:
    """With focus, the first that is not yet doomed by the volleys already ordered, and is worth this one."""
    if not council.skill.focuses:
        return council.memory.cup.pick(targets).number
    aimed = council.memory.aimed

    def left(look: Look) -> float:
        return (4 * look.size if look.is_bomb else _KNOCKOUT * look.undamaged) - aimed.get(look.number, 0)

    target = next((look for look in targets if left(look) >= damage / 2), None) or max(targets, key=left)
    aimed[target.number] = aimed.get(target.number, 0) + damage
    return target.number
