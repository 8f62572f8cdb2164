"""Founding settlements and satellite defences, and suspending a settlement's work."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Found, Suspend
from rexqt.games.rex.events import Founded, Look
from rexqt.games.rex.ground import YIELDS
from rexqt.games.rex.rules import engineering, features, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.view import View


def check_found(view: View, command: Found) -> Message | None:
    unit = view.side.units[command.unit]
    kind = view.spec(unit).founds
    is_settling = kind is not None and view.rules.objects[kind].shelters
    if kind is None:
        refusal = translate("rex", "{unit} founds nothing.")
    elif unit.moves == 0:
        refusal = translate("rex", "{unit} has no moves left this round.")
    elif view.carrier(unit) or (is_settling and unit.inside is not None):
        refusal = translate("rex", "{unit} must stand in the open to do that.")
    elif is_settling:
        return check_settlement_site(view, unit.tile)
    else:
        return None if unit.inside else engineering.check_bare(view, unit.tile)
    return refusal.format(unit=view.title(unit))


def check_settlement_site(view: View, tile: Tile) -> Message | None:
    if any(view.is_base(view.at(near) or view.enemy_at(near)) for near in view.grid.within(tile, 1)):
        return translate("rex", "A settlement cannot stand next to a city or another settlement.")
    return None if view.side.features[tile] in YIELDS else engineering.check_bare(view, tile)


def found(play: Play, command: Found) -> None:
    builder = play.side.units[command.unit]
    kind, base = play.spec(builder).founds, play.view.shelter(builder)
    assert kind
    is_on_deposit = base is None and not features.break_ground(play, builder.tile)
    if is_on_deposit and not play.rules.objects[kind].shelters:
        return
    play.remove(builder)
    unit = play.make(builder.owner, kind, builder.tile)
    unit.name = builder.name
    play.put(unit, unit.tile, base)
    play.tell(unit.owner, Founded(Look.own(unit)))
    if base is None:
        scanning.scan_from_new_base(play, unit)


def check_suspend(view: View, command: Suspend) -> Message | None:
    if not view.is_base(view.side.units[command.unit]):
        return translate("rex", "Only a settlement can be told not to collect.")
    return None


def suspend(play: Play, command: Suspend) -> None:
    play.side.units[command.unit].is_suspended = command.is_on
