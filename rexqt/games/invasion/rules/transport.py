"""Boarding, loading and unloading."""

from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Board, Unload
from rexqt.games.invasion.events import Loaded, Look, Moved
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Load, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Duty, Standby


def is_full(view: View, carrier: Unit) -> bool:
    return not any(view.has_room(carrier, kind) for kind in view.spec(carrier).carries)


def check_room(view: View, unit: Unit, carrier: Unit) -> Message | None:
    if view.has_room(carrier, unit.kind):
        return None
    line = translate("invasion", "{carrier} has no room for {unit}.")
    if unit.kind not in view.spec(carrier).carries:
        line = translate("invasion", "{carrier} cannot carry {unit}.")
    return line.format(carrier=view.title(carrier), unit=view.title(unit))


def check_board(view: View, command: Board) -> Message | None:
    unit, carrier = view.side.units[command.unit], view.side.units.get(command.carrier)
    if carrier is None or carrier.tile != unit.tile:
        return translate("invasion", "There is nothing to board in this hex.")
    if unit.inside == carrier.id:
        return translate("invasion", "{unit} is aboard already.").format(unit=view.title(unit))
    return check_room(view, unit, carrier)


def board(play: Play, command: Board) -> None:
    take_aboard(play, play.side.units[command.unit], play.side.units[command.carrier])


def take_aboard(play: Play, unit: Unit, carrier: Unit) -> None:
    _stow(play, unit, carrier)
    report_loading(play, carrier, 1)


def _stow(play: Play, unit: Unit, carrier: Unit) -> None:
    origin = unit.tile
    play.lift(unit)
    play.put(unit, carrier.tile, carrier)
    unit.moves, unit.order = 0, unit.order if isinstance(unit.order, Duty) else None
    settle_in(play, unit)
    if origin != unit.tile:
        play.tell(unit.owner, Moved(Look.of(unit), origin))
    sight.show_move(play, unit, origin)


def settle_in(play: Play, unit: Unit) -> None:
    """Aircraft refuel, and troops go on sentry."""
    unit.fuel = play.spec(unit).range
    if not play.spec(unit).flies:
        unit.order = Standby()


def report_loading(play: Play, ship: Unit, count: int) -> None:
    """If the ship is loading, tell of those that have come aboard. Once full, it has done."""
    if ship.order != Load():
        return
    if is_full(play.view, ship):
        ship.order = None
    if count or ship.order is None:
        play.tell(ship.owner, Loaded(Look.of(ship), count, ship.order is None))


def pull_aboard(play: Play, ship: Unit) -> None:
    """A loading ship takes those in its own hex, and neighbours with a move left, that have no other work."""
    view, count = play.view, 0
    for tile in (ship.tile, *play.grid.neighbours(ship.tile)):
        for unit in view.stack(tile):
            is_idle = unit.order in (None, Standby()) and not unit.is_fortified
            if is_idle and (unit.moves or tile == ship.tile) and view.has_room(ship, unit.kind):
                _stow(play, unit, ship)
                count += 1
    report_loading(play, ship, count)


def check_unload(view: View, command: Unload) -> Message | None:
    carrier = view.side.units[command.unit]
    if not carrier.holds:
        return translate("invasion", "{unit} has nothing aboard.").format(unit=view.title(carrier))
    return None


def unload(play: Play, command: Unload) -> None:
    carrier = play.side.units[command.unit]
    if carrier.order == Load():
        carrier.order = None
    for unit in play.view.cargo(carrier):
        if isinstance(unit.order, Standby):
            unit.order = None
        if carrier.tile in play.side.cities and play.view.entry(unit.kind, unit.tile, unit.tile):
            play.lift(unit)
            play.put(unit, carrier.tile)
    sight.look_around(play, play.side, carrier.tile)
