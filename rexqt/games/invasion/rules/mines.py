"""Laying, striking and clearing mines."""

from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import ClearMine, LayMine
from rexqt.games.invasion.events import Look, MineCleared, MineLaid, MineStruck
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Mine, Unit
from rexqt.games.invasion.view import View


def check_lay(view: View, command: LayMine) -> Message | None:
    unit = view.side.units[command.unit]
    if refusal := _check_sapper(view, unit):
        return refusal
    if not unit.mines:
        line = translate("invasion", "{unit} has no mines left. Any of your cities restocks it.")
        return line.format(unit=view.title(unit))
    if unit.tile in view.side.cities:
        return translate("invasion", "No mine can be laid in a city.")
    if unit.tile in view.side.mines:
        return translate("invasion", "This hex is mined already.")
    return _check_whole_turn(view, unit)


def lay(play: Play, command: LayMine) -> None:
    unit = play.side.units[command.unit]
    unit.mines, unit.moves, unit.order = unit.mines - 1, 0, None
    if unseen := play.state.mines.get(unit.tile):  # On a bridge, one laid for the other element.
        play.tell(unseen.owner, MineCleared(unit.tile, unseen))
        del play.state.sides[unseen.owner].mines[unit.tile]
    play.state.mines[unit.tile] = play.side.mines[unit.tile] = Mine(unit.owner, play.spec(unit).domain)
    play.tell(unit.owner, MineLaid(Look.of(unit)))
    sight.show_change(play, unit.tile)


def check_clear(view: View, command: ClearMine) -> Message | None:
    unit, mine = view.side.units[command.unit], view.side.mines.get(command.tile)
    if refusal := _check_sapper(view, unit):
        return refusal
    is_beside = command.tile in view.grid.neighbours(unit.tile)
    if not (mine and is_beside and mine.owner != unit.owner and mine.domain == view.spec(unit).domain):
        line = translate("invasion", "{unit} has no enemy mine beside it that it can clear.")
        return line.format(unit=view.title(unit))
    return _check_whole_turn(view, unit)


def clear(play: Play, command: ClearMine) -> None:
    unit, mine = play.side.units[command.unit], play.state.mines[command.tile]
    unit.moves, unit.order = 0, None
    for seat in (unit.owner, mine.owner):
        play.tell(seat, MineCleared(command.tile, mine))
        del play.state.sides[seat].mines[command.tile]
    del play.state.mines[command.tile]
    sight.show_change(play, command.tile)


def strike(play: Play, unit: Unit) -> bool:
    """A unit has entered a hex. Gives whether a mine there has destroyed it."""
    tile, table = unit.tile, play.rules.mines
    mine = play.state.mines.get(tile)
    if mine is None or mine.owner == unit.owner or mine.domain != play.spec(unit).domain:
        return False
    damage = table.sea_damage if mine.domain == "sea" else table.land_damage
    damage = min(damage, unit.hits) if play.roll(100, "mine", unit) < table.chance else 0
    look = Look.of(unit)
    unit.hits, unit.moves, unit.order = unit.hits - damage, 0, None
    cargo = [] if unit.hits else play.destroy(unit, mine.owner)[1:]
    del play.state.mines[tile]
    for seat in (unit.owner, mine.owner):
        play.state.sides[seat].mines.pop(tile, None)
        others = tuple(each.as_seen_by(seat) for each in cargo)
        play.tell(seat, MineStruck(look.as_seen_by(seat), mine, damage, others))
    sight.show_change(play, tile)
    return not unit.hits


def _check_sapper(view: View, unit: Unit) -> Message | None:
    spec = view.spec(unit)
    if not spec.mines or spec.flies:
        return translate("invasion", "{unit} cannot handle mines.").format(unit=view.title(unit))
    if not view.rules.mines_of(spec):
        return translate("invasion", "Such mines are switched off in this game.")
    if unit.inside is not None:
        return translate("invasion", "{unit} must go ashore first.").format(unit=view.title(unit))
    return None


def _check_whole_turn(view: View, unit: Unit) -> Message | None:
    if view.is_fresh(unit):
        return None
    line = translate("invasion", "That takes a whole turn, and {unit} has begun this one.")
    return line.format(unit=view.title(unit))
