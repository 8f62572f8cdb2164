"""Repair units. Cities mend their guests by themselves: see `cities`."""

from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Mend
from rexqt.games.rex.events import Look, Mended, Repaired
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Follow


def check_mend(view: View, command: Mend) -> Message | None:
    unit, repairer = view.side.units[command.unit], view.side.units.get(command.repairer)
    if repairer is None or not view.spec(repairer).repairs:
        return translate("rex", "You have no such repair unit.")
    is_beside = repairer.inside is None and view.grid.distance(unit.tile, repairer.tile) == 1
    shares_base = repairer.inside == unit.inside and view.shelter(unit) and not view.carrier(unit)
    if unit is repairer:
        refusal = translate("rex", "{repairer} cannot repair itself.")
    elif view.is_base(unit):
        refusal = translate("rex", "A settlement is repaired from inside, by a repair unit left there.")
    elif unit.hits == view.spec(unit).hits:
        refusal = translate("rex", "{unit} is not damaged.")
    elif not (is_beside or shares_base):
        refusal = translate("rex", "{unit} must be beside {repairer}, or in the same base.")
    elif unit.moves == 0:
        refusal = translate("rex", "{unit} has no moves left this round.")
    elif repairer.has_served:
        refusal = translate("rex", "{repairer} has done its repair for this round.")
    else:
        return None
    return refusal.format(unit=view.title(unit), repairer=view.title(repairer))


def mend(play: Play, command: Mend) -> None:
    unit = play.side.units[command.unit]
    unit.moves = 0
    _patch(play, unit, play.side.units[command.repairer])
    if unit.hits == play.spec(unit).hits and unit.order == Follow(command.repairer):
        unit.order = None


def begin_round(play: Play) -> None:
    """One repair unit in each damaged settlement spends its round on that."""
    view = play.view
    for unit in play.side.units.values():
        unit.has_served = False
    for base in view.bases():
        if isinstance(base, Unit) and base.hits < play.spec(base).hits:
            repairers = [unit for unit in view.contents(base) if play.spec(unit).repairs]
            if repairers:
                _patch(play, base, repairers[0])


def _patch(play: Play, unit: Unit, repairer: Unit) -> None:
    unit.hits += 1
    repairer.has_served = True
    is_whole = unit.hits == play.spec(unit).hits
    play.tell(unit.owner, Repaired(Look.own(unit)) if is_whole else Mended(Look.own(unit)))
    play.spend_charge(repairer)
