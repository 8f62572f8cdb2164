"""The short signs of a ship's state, and the colour of a repair base."""

from typing import Literal

from rexqt.core.text import translate
from rexqt.games.tau_seti import forecast
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import is_within
from rexqt.games.tau_seti.view import View

BaseStatus = Literal["unknown", "empty", "eccapoop", "wapadoop", "contested"]
"""Whose armies are on it. Drawn white, tan, blue, orange and purple."""

FLAG_MEANINGS = {
    "RCT": translate("tau_seti", "No working reactor"),
    "DNG": translate("tau_seti", "In danger of leaving the battle area"),
    "FLL": translate("tau_seti", "Following a leader"),
    "TOW": translate("tau_seti", "Towing, or in tow"),
    "EMY": translate("tau_seti", "An enemy is in range"),
    "WPN": translate("tau_seti", "Ordered to fire"),
    "MVT": translate("tau_seti", "Moving to an address"),
    "ACC": translate("tau_seti", "Accelerating"),
    "STP": translate("tau_seti", "Stopping"),
    "RPR": translate("tau_seti", "Under repair"),
}


def flags(view: View, ship: Ship) -> list[str]:
    """In the order of `FLAG_MEANINGS`."""
    raised = {
        "RCT": not ship.is_powered(view.rules),
        "DNG": forecast.is_in_danger(view, ship),
        "FLL": isinstance(ship.order, Follow),
        "TOW": any(link is not None for link in (ship.towing, ship.towed_by, ship.boarding)),
        "EMY": has_enemy_in_range(view, ship),
        "WPN": bool(ship.targets),
        "MVT": isinstance(ship.order, MoveTo),
        "ACC": isinstance(ship.order, Accelerate),
        "STP": isinstance(ship.order, Stop),
        "RPR": ship.is_repairing,
    }
    return [flag for flag, is_raised in raised.items() if is_raised]


def has_enemy_in_range(view: View, ship: Ship) -> bool:
    """Whether a weapon that is ready reaches an enemy ship with an undamaged module."""
    reach, here = gunnery.reach(view, ship), ship.location
    contacts = view.side.contacts.values()
    return reach is not None and any(
        each.undamaged and is_within(reach, here, each.location) for each in contacts
    )


def base_status(view: View, base: int) -> BaseStatus:
    """Armies landed on an unseen base this turn show as if it held no others."""
    report, is_held = view.side.reports.get(base), bool(view.garrison(base))
    if report and report.enemies:
        return "contested" if is_held else "wapadoop" if view.enemy else "eccapoop"
    if is_held:
        return "wapadoop" if view.side.seat else "eccapoop"
    return "empty" if report else "unknown"
