"""How a computer sits in for a person, and when it knows that it is beaten."""

from collections.abc import Collection

from rexqt.core.seatkit import Fortunes, SeatKit, named
from rexqt.core.text import translate
from rexqt.games.tau_seti.commands import Command, Navigate, Resign
from rexqt.games.tau_seti.marching import next_march_command
from rexqt.games.tau_seti.ships import MoveTo
from rexqt.games.tau_seti.view import View

_HEADINGS = (
    translate("tau_seti", "Victory points"),
    translate("tau_seti", "Repair bases"),
    translate("tau_seti", "Ships"),
    translate("tau_seti", "Armies"),
    translate("tau_seti", "RU"),
    translate("tau_seti", "Enemy modules disabled"),
)
_ODDS = 4
"""The enemy in sight must have so many times the modules that it has, or could buy."""


def _fortunes(view: View) -> Fortunes:
    side, record = view.side, view.side.record
    points = view.public.standings[side.seat].points
    figures = points, len(view.owned_bases), len(side.ships), len(side.armies), side.ru
    armies = named(record.armies_built, lambda kind: view.rules.armies[kind].name)
    return Fortunes((*figures, record.modules_disabled), record.ships_built | armies)


def _busy(view: View) -> list[int]:
    """Ships that have yet to reach where they were sent or are on duty, and their followers."""
    ships = view.side.ships.values()
    bound: list[int] = [
        ship.id for ship in ships if isinstance(ship.order, MoveTo) and ship.order.location != ship.location
    ]
    bound += [ship.id for ship in ships if ship.duty and not ship.is_paused and ship.id not in bound]
    return bound + [ship.id for ship in ships if ship.leader in bound]


def _spare(view: View, command: Command, busy: Collection[int]) -> Command | None:
    """They keep their course, but the computer aims their guns."""
    return None if isinstance(command, Navigate) and command.ship in busy else command


def _concedes_to(view: View) -> int | None:
    """It has no base and no lead, has lost half its fleet, and is outgunned by what it can see."""
    side, standings = view.side, view.public.standings
    if view.owned_bases or standings[side.seat].points > standings[view.enemy].points:
        return None
    fleet = sum(ship.undamaged for ship in side.ships.values() if ship.is_powered(view.rules))
    prices = [module.cost for module in view.rules.modules.values()]
    means = fleet + side.ru * len(prices) // max(1, sum(prices))
    enemy = sum(look.undamaged for look in side.contacts.values() if not look.is_bomb)
    is_broken = 2 * fleet < max((tally.modules for tally in side.record.history), default=0)
    return view.enemy if is_broken and enemy > _ODDS * means else None


SEAT_KIT: SeatKit[View, Command] = SeatKit(
    _HEADINGS, _fortunes, _busy, next_march_command, _spare, _concedes_to, Resign()
)
