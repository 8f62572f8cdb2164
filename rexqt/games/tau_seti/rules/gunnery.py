"""Fire orders and target marks."""

from collections.abc import Iterable
from typing import Literal

from rexqt.core.dice import Dice
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Fire, HoldFire, Mark
from rexqt.games.tau_seti.rules.navigation import NO_SUCH_SHIP
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.rules.towing import NO_SUCH_CONTACT
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import Location, distance, is_within
from rexqt.games.tau_seti.view import View

MarkColour = Literal["unused", "friendly", "out_of_range", "in_range"]

_WHIM = Dice(b"autoshoot")
"""Autoshoot's choices are the player's own, so they come from no secret."""


def check_fire(view: View, command: Fire) -> Message | None:
    rules, ship = view.rules, view.side.ships[command.ship]
    if command.weapon not in rules.weapons:
        return translate("tau_seti", "There is no such weapon.")
    weapon = rules.modules[command.weapon]
    if not ship.working(rules, command.weapon):
        return translate("tau_seti", "It has no working {code}.").format(code=weapon.code)
    if not ship.ready(rules, command.weapon):
        return translate("tau_seti", "Its {code} have no rounds left.").format(code=weapon.code)
    if command.target is None:
        return None
    if command.target != STAR_BASE and command.target not in view.side.contacts:
        return NO_SUCH_CONTACT
    if (apart := distance(ship.location, view.target_location(command.target))) > weapon.range:
        line = translate("tau_seti", "The target is {distance} away, and {code} reach {range}.")
        return line.format(distance=apart, code=weapon.code, range=weapon.range)
    return None


def fire(play: Play, command: Fire) -> None:
    targets = play.side.ships[command.ship].targets
    if command.target is None:
        targets.pop(command.weapon, None)
    else:
        targets[command.weapon] = command.target


def check_hold_fire(view: View, command: HoldFire) -> Message | None:
    if not any(ship.targets for ship in view.side.ships.values()):
        return translate("tau_seti", "No ship has an order to fire.")
    return None


def hold_fire(play: Play, command: HoldFire) -> None:
    for ship in play.side.ships.values():
        ship.targets.clear()


def check_mark(view: View, command: Mark) -> Message | None:
    if not 1 <= command.number <= view.rules.limits.marks:
        return translate("tau_seti", "A mark is from 1 to {most}.").format(most=view.rules.limits.marks)
    if command.ship is None:
        return (
            None if command.number in view.side.marks else translate("tau_seti", "That mark is not in use.")
        )
    if view.find(command.ship) is None:
        return NO_SUCH_CONTACT if command.ship.seat == view.enemy else NO_SUCH_SHIP
    return None


def mark(play: Play, command: Mark) -> None:
    """A ship bears one mark at most. Orders name ships, so moving a mark leaves them as they were."""
    side = play.side
    side.marks = {n: tag for n, tag in side.marks.items() if n != command.number and tag != command.ship}
    if command.ship is not None:
        side.marks[command.number] = command.ship


def reach(view: View, ship: Ship) -> int | None:
    """The longest range of its weapons that are ready, if any are."""
    rules = view.rules
    return max((rules.modules[key].range for key in rules.weapons if ship.ready(rules, key)), default=None)


def worthy_targets(view: View) -> dict[int, Location]:
    """Where the enemy star base is, and each contact that has an undamaged module."""
    places = {number: look.location for number, look in view.side.contacts.items() if look.undamaged}
    return places | {STAR_BASE: view.enemy_star_base}


def mark_colour(view: View, ship: Ship, number: int) -> MarkColour:
    """How the fire screen of a ship shows a mark."""
    if (tag := view.side.marks.get(number)) is None:
        return "unused"
    if tag.seat == view.side.seat:
        return "friendly"
    farthest = reach(view, ship)
    is_in_range = farthest is not None and is_within(
        farthest, ship.location, view.target_location(tag.number)
    )
    return "in_range" if is_in_range else "out_of_range"


def autoshoot(view: View, ships: Iterable[Ship], salt: int = 0) -> list[Fire]:
    """For each ready weapon, a random target in range: the star base, or a ship with an undamaged module.

    The same turn and salt give the same picks.
    """
    rules, places, orders = view.rules, worthy_targets(view), []
    for ship in ships:
        if (farthest := reach(view, ship)) is None:
            continue
        here = ship.location
        near = [(target, place) for target, place in places.items() if is_within(farthest, here, place)]
        for weapon in rules.weapons:
            targets = [target for target, at in near if is_within(rules.modules[weapon].range, here, at)]
            if targets and ship.ready(rules, weapon):
                choice = _WHIM.roll(len(targets), view.public.turn, salt, ship.id, weapon)
                orders.append(Fire(ship.id, weapon, targets[choice]))
    return orders
