"""Carriers and their cargo. Boarding and landing in the open are steps: see `movement`."""

from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Load, Unload
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View


def room_in(view: View, carrier: Unit) -> int:
    return view.spec(carrier).capacity - view.load(carrier)


def check_boarding(view: View, unit: Unit, carrier: Unit) -> Message | None:
    if unit.kind not in view.spec(carrier).carries:
        refusal = translate("rex", "{carrier} cannot carry {unit}.")
    elif view.spec(unit).weight > room_in(view, carrier):
        refusal = translate("rex", "{carrier} has room for {room}, and {unit} weighs {weight}.")
    else:
        return None
    return refusal.format(
        carrier=view.title(carrier),
        unit=view.title(unit),
        room=room_in(view, carrier),
        weight=view.spec(unit).weight,
    )


def check_deck_place(view: View, unit: Unit, carrier: Unit) -> Message | None:
    """An aircraft may not count on a place that others are already on their way to take."""
    rivals = [other for other in view.bound_for(carrier, carrier.tile) if other is not unit]
    promised = sum(view.spec(other).weight for other in rivals)
    is_far = view.grid.distance(unit.tile, carrier.tile) > 1
    spec = view.spec(unit)
    if spec.crashes_when_dry and is_far and spec.weight > room_in(view, carrier) - promised:
        return translate(
            "rex", "{carrier} will have no room for {unit} once the units on their way to it are aboard."
        ).format(carrier=view.title(carrier), unit=view.title(unit))
    return None


def check_load(view: View, command: Load) -> Message | None:
    unit, carrier = view.side.units[command.unit], view.side.units.get(command.carrier)
    if carrier is None:
        return translate("rex", "You have no such unit.")
    if unit.inside == carrier.id:
        return translate("rex", "{unit} is aboard already.").format(unit=view.title(unit))
    if view.spec(unit).explodes:
        return translate("rex", "A bomb is loaded only onto a bomber that stands beside its base.")
    if view.shelter(unit) is None or unit.tile != carrier.tile:
        return translate("rex", "Outside a base, a unit boards by moving onto its carrier.")
    return check_boarding(view, unit, carrier)


def load(play: Play, command: Load) -> None:
    unit, carrier = play.side.units[command.unit], play.side.units[command.carrier]
    play.lift(unit)
    play.put(unit, carrier.tile, carrier)
    unit.order = None
    fuel.fill_inside(play, unit, carrier)


def check_unload(view: View, command: Unload) -> Message | None:
    unit = view.side.units[command.unit]
    if view.carrier(unit) is None:
        return translate("rex", "{unit} is not aboard anything.").format(unit=view.title(unit))
    if view.shelter(unit) is None:
        return translate("rex", "Outside a base, a unit lands by moving to a tile beside its carrier.")
    return None


def unload(play: Play, command: Unload) -> None:
    unit = play.side.units[command.unit]
    base = play.view.shelter(unit)
    play.lift(unit)
    play.put(unit, unit.tile, base)
