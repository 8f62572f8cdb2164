"""Duties in the player's words and signs."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from rexqt.client.kit.missions.words import service
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.orders import Circuit, Duty, Escort, Explore, Paused, Refit, Stop, Survey, Waypoints

DUTY_BADGES: dict[type, str] = {
    Explore: "explore",
    Survey: "survey",
    Waypoints: "waypoints",
    Circuit: "patrol",
    Escort: "escort",
    Refit: "refuel",
    Paused: "suspend",
}

HINDRANCES: dict[Stop, Message] = {
    "no_route": translate("client", "{unit} knows no way there."),
    "blocked": translate("client", "{unit} would have nowhere to go: the points are too close."),
    "low_fuel": translate("client", "{unit} could not do that and get back to fuel."),
    "explored": translate("client", "{unit} has nothing left to explore within its reach."),
    "surveyed": translate("client", "{unit} can reach nothing there that is left to survey."),
    "leader_gone": translate("client", "{unit} has nothing to escort."),
}
"""Why a duty cannot be begun."""


def duty(order: Duty, where: Callable[[Tile], str], title: Callable[[PieceId], object]) -> Message:
    """What a unit is doing, as a phrase in lower case."""
    match order:
        case Survey(centre):
            text = translate("client", "surveying round {place}").format(place=where(centre))
        case Waypoints(points):
            text = _going(points, where)
        case Circuit(points):
            text = translate("client", "on a patrol of %n points, next {place}", None, len(points))
            text = text.format(place=where(points[0]))
        case Escort(ward):
            name = title(ward) or translate("client", "a unit that is gone")
            text = translate("client", "escorting {unit}").format(unit=name)
        case Refit("repair"):
            text = translate("client", "away for repair")
        case Refit():
            return translate("client", "away to refuel")
        case _:
            text = translate("client", "exploring")
    if order.is_for_fuel and order.leg:
        return translate("client", "{duty}; first to refuel at {place}").format(
            duty=text, place=where(order.leg[-1])
        )
    return text


def doing(
    view: Any, unit: Any, forces_of: Callable[[Any], AnyForces], under: Callable[[Any, Any], Message]
) -> Message:
    """A unit's mission; or what a game says that it is `under`, with any order that it has set aside."""
    if view.side.missions and (serving := service(forces_of(view), unit.id)):
        return serving
    now = under(view, unit)
    if unit.former is None:
        return now
    return with_former(unit.order, now, under(view, structs.replace(unit, order=unit.former)))


def with_former(order: object, now: Message, former: Message) -> Message:
    """A unit's state, with the order that it has set aside."""
    if isinstance(order, Paused):
        text = translate("client", "Paused ({former})")
    elif isinstance(order, Refit) and order.resumes:
        text = translate("client", "{now}, then {former}")
    else:
        text = translate("client", "{now} (set aside: {former})")
    return text.format(now=now, former=former)


def _going(points: Sequence[Tile], where: Callable[[Tile], str]) -> Message:
    if len(points) == 1:
        return translate("client", "going to {place}").format(place=where(points[0]))
    text = translate("client", "going to {place} by %n waypoints", None, len(points) - 1)
    return text.format(place=where(points[-1]))
