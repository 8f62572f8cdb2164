"""Towing friends, and taking enemy hulks as prizes."""

from itertools import count

from msgspec import structs

from rexqt.core.book import NAME_LENGTH
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Board, Release, Tow
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.events import Captured, Repulse, Repulsed
from rexqt.games.tau_seti.rules import scanning, yard
from rexqt.games.tau_seti.rules.navigation import NO_SUCH_SHIP
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import Look, Ship
from rexqt.games.tau_seti.space import is_within
from rexqt.games.tau_seti.view import View

NO_SUCH_CONTACT = translate("tau_seti", "No such enemy is in sight.")


def _check_free(view: View, ship: Ship) -> Message | None:
    """Tows are one to a ship, and make no chains."""
    if ship.towed_by is not None:
        return translate("tau_seti", "{ship} is in tow.").format(ship=view.title(ship))
    if ship.towing is not None or ship.boarding is not None:
        return translate("tau_seti", "{ship} already has a tow.").format(ship=view.title(ship))
    return None


def _check_reach(view: View, ship: Ship, other: Look) -> Message | None:
    table = view.rules.flight
    if not is_within(table.tow_range, ship.location, other.location):
        return translate("tau_seti", "A tow must be within %n locations.", None, table.tow_range)
    if any(
        abs(ours - theirs) > table.tow_speed
        for ours, theirs in zip(ship.velocity, other.velocity, strict=True)
    ):
        line = translate("tau_seti", "Their velocities may differ by at most {most}, in x and in y.")
        return line.format(most=table.tow_speed)
    return None


def check_tow(view: View, command: Tow) -> Message | None:
    ship, tow = view.side.ships[command.ship], view.side.ships.get(command.tow)
    if tow is None:
        return NO_SUCH_SHIP
    if tow is ship:
        return translate("tau_seti", "A ship cannot tow itself.")
    return _check_free(view, ship) or _check_free(view, tow) or _check_reach(view, ship, tow.look())


def tow(play: Play, command: Tow) -> None:
    ship, towed = play.side.ships[command.ship], play.side.ships[command.tow]
    ship.towing, towed.towed_by, towed.order = towed.id, ship.id, None
    play.disband(towed)


def check_board(view: View, command: Board) -> Message | None:
    """Whether the enemy has power is a secret, which only the attempt finds out."""
    ships, ship = view.side.ships, view.side.ships[command.ship]
    if (contact := view.side.contacts.get(command.contact)) is None:
        return NO_SUCH_CONTACT
    if refusal := _check_free(view, ship) or _check_reach(view, ship, contact):
        return refusal
    if rival := next((other for other in ships.values() if other.boarding == command.contact), None):
        return translate("tau_seti", "{ship} is already boarding it.").format(ship=view.title(rival))
    return yard.check_room(view)


def board(play: Play, command: Board) -> None:
    play.side.ships[command.ship].boarding = command.contact


def check_release(view: View, command: Release) -> Message | None:
    ship = view.side.ships[command.ship]
    if ship.towed_by is not None:
        return translate("tau_seti", "Only the towing ship can release a tow.")
    if ship.towing is None and ship.boarding is None:
        return translate("tau_seti", "It is towing nothing.")
    return None


def release(play: Play, command: Release) -> None:
    ship = play.side.ships[command.ship]
    if ship.towing is not None:
        play.side.ships[ship.towing].towed_by = None
    ship.towing = ship.boarding = None


def take_prizes(play: Play) -> None:
    for ship in play.ships():
        if ship.boarding is None:
            continue
        number, ship.boarding = ship.boarding, None
        id = next(id for id, each in play.state.numbers[ship.seat].items() if each == number)
        hulk = play.state.sides[1 - ship.seat].ships[id]
        if why := _repulse(play.view_of(ship.seat), hulk):
            play.tell(ship.seat, Repulsed(ship.look(), hulk.look(number), why))
        else:
            _capture(play, ship, hulk, hulk.look(number))


def _repulse(view: View, hulk: Ship) -> Repulse | None:
    if hulk.is_powered(view.rules):
        return "powered"
    if hulk.towed_by is not None:
        return "in_tow"
    if yard.check_room(view):
        return "fleet_full"
    if _own_class(view, hulk.design) is None and len(view.side.classes) >= view.rules.limits.classes:
        return "classes_full"
    return None


def _own_class(view: View, design: Design) -> Design | None:
    alike = (
        own for own in view.classes.values() if (own.modules, own.is_bomb) == (design.modules, design.is_bomb)
    )
    return next(alike, None)


def _renamed(view: View, design: Design) -> Design:
    """With a number after its name, if the captor has a class of that name."""
    taken = {own.name for own in view.classes.values()}
    numbered = (f"{design.name[: NAME_LENGTH - len(f' ({n})')]} ({n})" for n in count(2))
    name = next(name for name in numbered if name not in taken) if design.name in taken else design.name
    return structs.replace(design, name=name)


def _capture(play: Play, captor: Ship, hulk: Ship, known_as: Look) -> None:
    view, loser = play.view_of(captor.seat), play.view_of(hulk.seat)
    side, own = view.side, _own_class(view, hulk.design)
    design = own or _renamed(view, hulk.design)
    if own is None:
        side.classes.append(design)
    play.strike_off(hulk)
    play.in_sight[side.seat].pop(hulk.id, None)

    side.ships_made += 1
    id = captor.towing = PieceId(side.ships_made)
    prize = Ship(
        id, side.seat, design, hulk.intact, hulk.rounds, hulk.position, hulk.velocity, towed_by=captor.id
    )
    side.ships[id] = prize
    side.marks = {number: prize.tag if tag == known_as.tag else tag for number, tag in side.marks.items()}
    side.record.prizes_taken += 1
    if loser.is_scanned(prize.location):
        scanning.spot(play, prize)
    play.tell(side.seat, Captured(captor.look(), known_as, prize.look(), own is None))
    play.tell(hulk.seat, Captured(play.look(hulk.seat, captor), hulk.look(), play.look(hulk.seat, prize)))
