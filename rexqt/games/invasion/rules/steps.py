"""The one command that both moves and attacks."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Step
from rexqt.games.invasion.rules import combat, movement, sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View


def check_moves(view: View, unit: Unit) -> Message | None:
    if unit.moves:
        return None
    if view.spec(unit).is_base:
        return translate("invasion", "{unit} cannot move.").format(unit=view.title(unit))
    return translate("invasion", "{unit} has no movement left this turn.").format(unit=view.title(unit))


def check_step(view: View, command: Step) -> Message | None:
    unit, tile = view.side.units[command.unit], command.tile
    if tile not in view.grid.neighbours(unit.tile):
        return translate("invasion", "A step goes to one of the six hexes round the unit.")
    check = combat.check_attack if view.is_hostile(tile) else movement.check_move
    return check_moves(view, unit) or check(view, unit, tile)


def step(play: Play, command: Step) -> None:
    """Into an enemy that the mover could not see, it is an attack all the same, unless the step is wary."""
    unit, tile = play.side.units[command.unit], command.tile
    is_held = tile in play.side.towns or play.state.holders[tile] not in (0, unit.owner + 1)
    if is_held and command.is_wary:
        _stop_short(play, unit, tile)
        return
    unit.acts += 1
    if not isinstance(unit.order, March):
        unit.order = None
    if is_held:
        combat.attack(play, unit, tile)
    else:
        movement.move(play, unit, tile)


def _stop_short(play: Play, unit: Unit, tile: Tile) -> None:
    holder = play.holder(tile)
    if holder and (stack := play.view_of(holder).stack(tile)):
        sight.reveal(play, play.side, stack[0])
    play.interrupt(unit, "enemy", tile)
