"""Changes that cost nothing: where a unit musters, what it holds, and what it seems to hold."""

from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import Bluff, Station, Swap
from rexqt.games.in_time.rules import cities, movement, sight
from rexqt.games.in_time.rules.buying import (
    NO_BLUFF,
    NO_PIECES_CHOSEN,
    check_false_roster,
    check_replenishes,
    check_room,
    check_site,
)
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View

NO_SUCH_UNIT = translate("in-time", "You have no such unit.")


def check_can_station(view: View, unit: Unit) -> Message | None:
    """Whatever the hex."""
    if not view.public.is_mustering:
        return translate("in-time", "The muster is over.")
    # A scenario's forces are raised first, and so have the lowest ids.
    if unit.id <= sum(force.seat == view.seat + 1 for force in view.rules.forces.values()):
        return translate("in-time", "It keeps the post that the scenario gave it until the muster is over.")
    return None


def check_station(view: View, command: Station) -> Message | None:
    unit = view.side.units[command.unit]
    if refusal := check_can_station(view, unit):
        return refusal
    return movement.ALREADY_THERE if command.tile == unit.tile else check_site(view, command.tile)


def station(play: Play, command: Station) -> None:
    movement.relocate(play, play.side.units[command.unit], command.tile)


def check_bluff(view: View, command: Bluff) -> Message | None:
    unit = view.side.units[command.unit]
    if not view.spec(unit).bluffs:
        return NO_BLUFF
    if not unit.false_roster:
        return translate("in-time", "It was unmasked in battle.")
    return check_false_roster(view, unit.kind, command.false_roster)


def bluff(play: Play, command: Bluff) -> None:
    unit = play.side.units[command.unit]
    unit.false_roster = command.false_roster
    sight.show(play, unit)


def check_can_swap(view: View, unit: Unit, other: Unit) -> Message | None:
    """Whatever the pieces."""
    if other is unit or other.tile != unit.tile:
        return translate("in-time", "Pieces are swapped between two units in one hex.")
    if unit.has_moved or other.has_moved:
        return translate("in-time", "Pieces are swapped only before either unit has moved.")
    return check_replenishes(view, unit) or check_replenishes(view, other)


def check_swap(view: View, command: Swap) -> Message | None:
    unit, other = view.side.units[command.unit], view.side.units.get(command.other)
    if other is None:
        return NO_SUCH_UNIT
    if refusal := check_can_swap(view, unit, other):
        return refusal
    if not (command.given or command.taken):
        return NO_PIECES_CHOSEN
    for giver, places in (unit, command.given), (other, command.taken):
        if len(set(places).intersection(range(len(giver.pieces)))) < len(places):
            return translate("in-time", "The unit has no such piece.")
    gain = len(command.taken) - len(command.given)
    return check_room(view, unit.kind, len(unit.pieces) + gain) or check_room(
        view, other.kind, len(other.pieces) - gain
    )


def swap(play: Play, command: Swap) -> None:
    unit, other = play.side.units[command.unit], play.side.units[command.other]
    given, taken = [unit.pieces[at] for at in command.given], [other.pieces[at] for at in command.taken]
    for each, places, gained in (unit, command.given, taken), (other, command.taken, given):
        each.pieces = [piece for at, piece in enumerate(each.pieces) if at not in places] + gained
        if each.pieces:
            sight.show(play, each)
        else:
            sight.remove(play, each)
    cities.end_vacated_occupations(play, play.side)
