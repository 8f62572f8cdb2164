"""Words that several panels share."""

from collections.abc import Sequence

from rexqt.client.tau_seti.post import ENEMY_STAR_BASE
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.tau_seti import designs, odds
from rexqt.games.tau_seti.duties import Duty, Escort, Refit, Route
from rexqt.games.tau_seti.forecast import Track
from rexqt.games.tau_seti.odds import Estimate
from rexqt.games.tau_seti.ships import STAR_BASE, Accelerate, Follow, Look, MoveTo, Ship, Stop, Tag
from rexqt.games.tau_seti.space import Location, Vector, address, bearing, course, distance, length
from rexqt.games.tau_seti.tables import Modules, Rules
from rexqt.games.tau_seti.view import View
from rexqt.ui.numbers import figure

_NAMED = 3
"""The most ships that a line names before it only counts them."""


def name_of(view: View, look: Look | None) -> Message:
    if look is None:
        return translate("tau_seti", "an unseen ship")
    if look.seat == view.enemy:
        return translate("tau_seti", "enemy {ship}").format(ship=view.title(look))
    return verbatim(view.title(look))


def names(view: View, ships: Sequence[Ship | Look]) -> Message:
    if len(ships) > _NAMED:
        return translate("tau_seti", "%n ships", None, len(ships))
    return listed(verbatim(view.title(ship)) for ship in ships)


def base_name(base: int) -> Message:
    if base == STAR_BASE:
        return translate("tau_seti", "your star base")
    if base == ENEMY_STAR_BASE:
        return translate("tau_seti", "the enemy star base")
    return translate("tau_seti", "repair base {number}").format(number=base)


def place_name(view: View, location: Location) -> Message:
    """Anywhere in a base's sector is at that base."""
    base = view.base_at(location)
    return verbatim(address(location)) if base is None else base_name(base)


def target_name(view: View, target: int) -> Message:
    return (
        base_name(ENEMY_STAR_BASE)
        if target == STAR_BASE
        else verbatim(view.title(view.side.contacts[target]))
    )


def side_name(view: View, seat: int) -> str:
    return view.public.standings[seat].name


def fit(rules: Rules, modules: Modules) -> str:
    return ", ".join(f"{count} {rules.modules[key].code}" for key, count in modules.items() if count)


def motion(velocity: Vector) -> Message:
    if not any(velocity):
        return translate("tau_seti", "at rest")
    text = translate("tau_seti", "speed {speed}, course {course}")
    return text.format(speed=figure(length(*velocity), ".1f"), course=f"{course(velocity):03}")


def offset(start: Location, end: Location, origin: Message | str) -> Message:
    text = translate("tau_seti", "{distance} from {origin}, on bearing {bearing}")
    return text.format(distance=distance(start, end), origin=origin, bearing=f"{bearing(start, end):03}")


def condition(look: Look) -> Message:
    text = translate("tau_seti", "{left} of {size} modules undamaged")
    return text.format(left=look.undamaged, size=look.size)


def doing(view: View, ship: Ship) -> Message:
    fleet = view.side.ships
    if ship.towed_by is not None:
        return translate("tau_seti", "in tow behind {ship}").format(ship=view.title(fleet[ship.towed_by]))
    if not ship.is_powered(view.rules):
        return translate("tau_seti", "no working reactor: it takes no orders until it is repaired")
    match ship.order:
        case MoveTo(location, wait) if wait:
            text = translate("tau_seti", "setting off for {address} in %n turns", None, wait)
            return text.format(address=place_name(view, location))
        case MoveTo(location, _, pace) if 0 < pace < view.maxa(ship):
            text = translate("tau_seti", "flying to {address}, at its group’s pace")
            return text.format(address=place_name(view, location))
        case MoveTo(location):
            return translate("tau_seti", "flying to {address}").format(address=place_name(view, location))
        case Accelerate(percent, degrees):
            text = translate("tau_seti", "thrusting at {percent}% on bearing {bearing}")
            return text.format(percent=percent, bearing=f"{degrees:03}")
        case Stop():
            return translate("tau_seti", "braking")
        case Follow(leader):
            return translate("tau_seti", "following {ship}").format(ship=view.title(fleet[leader]))
    return translate("tau_seti", "no move order") if ship.is_at_rest else translate("tau_seti", "coasting")


def duty(view: View, ship: Ship) -> Message | None:
    if ship.duty is None:
        return None
    text = _duty(view, ship.duty)
    return translate("tau_seti", "paused: {duty}").format(duty=text) if ship.is_paused else text


def _duty(view: View, duty: Duty) -> Message:
    match duty:
        case Route(stops, is_patrol=True):
            text = translate("tau_seti", "on patrol between {places}")
            return text.format(places=listed(place_name(view, stop) for stop in stops))
        case Route(stops):
            text = translate("tau_seti", "on a route to {places}")
            return text.format(places=listed(place_name(view, stop) for stop in stops))
        case Escort(charge) if charge in view.side.ships:
            return translate("tau_seti", "escorting {ship}").format(ship=view.title(view.side.ships[charge]))
        case Escort():
            return translate("tau_seti", "escorting a ship that is lost")
        case Refit(None):
            return translate("tau_seti", "refitting")
        case Refit(then) if then:
            return translate("tau_seti", "refitting, and then {duty}").format(duty=_duty(view, then))
    return translate("tau_seti", "on watch")


def duty_name(duty: Duty) -> Message:
    if isinstance(duty, Route):
        return (
            translate("tau_seti", "Patrol", "a status") if duty.is_patrol else translate("tau_seti", "Route")
        )
    if isinstance(duty, Escort):
        return translate("tau_seti", "Escort", "a status")
    return translate("tau_seti", "Refit") if isinstance(duty, Refit) else translate("tau_seti", "Watch")


def activity(view: View, ship: Ship) -> Message:
    """`doing`, in a word."""
    if ship.towed_by is not None:
        return translate("tau_seti", "In tow")
    if not ship.is_powered(view.rules):
        return translate("tau_seti", "Hulk")
    if ship.duty:
        return translate("tau_seti", "Paused") if ship.is_paused else duty_name(ship.duty)
    match ship.order:
        case MoveTo(wait=wait):
            return translate("tau_seti", "Waiting") if wait else translate("tau_seti", "Flying")
        case Accelerate():
            return translate("tau_seti", "Thrusting")
        case Stop():
            return translate("tau_seti", "Braking")
        case Follow():
            return translate("tau_seti", "Following")
    return translate("tau_seti", "At rest") if ship.is_at_rest else translate("tau_seti", "Coasting")


def peril(view: View, ship: Ship, track: Track) -> Message | None:
    """What its track runs into, unless a later order could still keep it on the map."""
    title = view.title(ship)
    if crash := track.collision:
        text = translate("tau_seti", "{ship} will collide with {other} in %n turns", None, crash.turn)
        return text.format(ship=title, other=tag_name(view, crash.other))
    if track.ending == "exits" and len(track.points) <= 2:
        return translate("tau_seti", "{ship} will leave the map this turn, and be lost").format(ship=title)
    if track.stop is None:
        text = translate("tau_seti", "{ship} cannot brake, and will drift off the map unless it is towed")
        return text.format(ship=title)
    if track.is_in_danger:
        text = translate("tau_seti", "{ship} will leave the map, even if it brakes from next turn")
        return text.format(ship=title)
    return None


def prospect(track: Track) -> Message | None:
    turns = len(track.points) - 1
    if track.ending == "exits":
        return translate("tau_seti", "left so, it leaves the map in %n turns", None, turns)
    if track.ending == "rests":
        return (
            translate("tau_seti", "there in %n turns, and at rest one later", None, turns) if turns else None
        )
    return translate("tau_seti", "still under way after %n turns", None, turns)


def tag_name(view: View, tag: Tag) -> Message:
    return name_of(view, view.find(tag))


def expectation(view: View, estimates: Sequence[Estimate], target: Look | None) -> Message:
    """`target` is None for the star base."""
    if target is None:
        return translate("tau_seti", "{points} VP").format(points=sum(each.points for each in estimates))
    design = odds.likely_design(view, target)
    armour = design.size - designs.vulnerable(view.rules, design.modules) if design else 0
    modules = min(sum(each.modules for each in estimates), max(0, target.undamaged - armour))
    if design:
        text = translate("tau_seti", "about {modules} of {left} modules")
    else:
        text = translate("tau_seti", "up to {modules} of {left} modules")
    return text.format(modules=figure(modules, ".1f"), left=target.undamaged)
