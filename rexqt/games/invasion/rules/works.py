"""Digging in and building airbases: each takes whole turns."""

from rexqt.core.book import tally
from rexqt.core.text import Message, term, translate
from rexqt.games.invasion.events import BaseBuilt, Fortified, Look
from rexqt.games.invasion.ground import TERRAIN_NAMES, WATERS
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import BuildBase, Fortify, Unit
from rexqt.games.invasion.view import View
from rexqt.games.invasion.words import TERRAINS


def check_fortify(view: View, unit: Unit) -> Message | None:
    if not view.spec(unit).fortifies:
        return translate("invasion", "{unit} cannot dig in.").format(unit=view.title(unit))
    if not view.rules.options.fortification:
        return translate("invasion", "Fortification is switched off in this game.")
    if unit.inside is not None or unit.tile in view.side.cities or view.side.terrain[unit.tile] in WATERS:
        return translate("invasion", "Troops dig in only on land, outside a city.")
    return None


def turns_for_base(view: View, unit: Unit) -> int | None:
    """The whole turns that it still needs where it stands, or None if the ground does not allow one."""
    kind = view.spec(unit).becomes
    turns = (
        view.rules.units[kind].site_turns.get(TERRAIN_NAMES[view.side.terrain[unit.tile]]) if kind else None
    )
    return None if turns is None else turns - unit.progress


def check_base(view: View, unit: Unit) -> Message | None:
    kind = view.spec(unit).becomes
    if kind is None:
        return translate("invasion", "{unit} cannot build an airbase.").format(unit=view.title(unit))
    if not view.rules.units[kind].available:
        return translate("invasion", "{type} is switched off in this game.").format(
            type=term(view.rules.units[kind].name)
        )
    if unit.inside is not None:
        return translate("invasion", "{unit} must go ashore first.").format(unit=view.title(unit))
    if unit.tile in view.side.cities:
        return translate("invasion", "A city needs no airbase: aircraft land there already.")
    if turns_for_base(view, unit) is None:
        line = translate("invasion", "No airbase can be built on {terrain}.")
        return line.format(terrain=TERRAINS[view.side.terrain[unit.tile]])
    others = [other for other in view.stack(unit.tile) if other is not unit]
    if any(view.spec(other).is_base or other.order == BuildBase() for other in others):
        return translate("invasion", "A hex has room for only one airbase.")
    return None


def labour(play: Play, unit: Unit) -> None:
    """The unit has spent a whole turn where it is."""
    if unit.order == Fortify() and not unit.is_fortified:
        unit.is_fortified = True
        play.tell(unit.owner, Fortified(Look.of(unit)))
        sight.show_change(play, unit.tile)
    elif unit.order == BuildBase():
        unit.progress += 1
        if turns_for_base(play.view, unit) == 0:
            _become_base(play, unit)


def _become_base(play: Play, unit: Unit) -> None:
    kind = play.spec(unit).becomes
    assert kind
    unit.kind, unit.hits = kind, play.rules.units[kind].hits
    unit.order, unit.is_fortified, unit.progress, unit.mines = None, False, 0, 0
    tally(play.side.record.built, kind)
    play.tell(unit.owner, BaseBuilt(Look.of(unit)))
    sight.show_change(play, unit.tile)
    sight.look_around(play, play.side, unit.tile)
