"""Laying road, rail, canal, mines and detectors."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Lay, SetAutoLay
from rexqt.games.rex.ground import INFRASTRUCTURE, TRAPS, Feature, Surface
from rexqt.games.rex.rules import features
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import SURFACES, WORKS
from rexqt.staff.orders import Trace

_ROUGH = (Surface.MOUNTAINS, Surface.SWAMP, Surface.JUNGLE)

GROUNDS: dict[Feature, tuple[Surface, ...]] = {
    Feature.ROAD: _ROUGH,
    Feature.RAIL: (Surface.LAND, *_ROUGH),
    Feature.CANAL: (Surface.LAND,),
    Feature.MINE: tuple(Surface),
    Feature.DETECTOR: tuple(Surface),
}


def work_of(spec: Spec) -> Feature:
    return Feature[spec.lays.upper()] if spec.lays else Feature.NONE


def is_constructor(spec: Spec) -> bool:
    return work_of(spec) in INFRASTRUCTURE


def check_site(view: View, spec: Spec, tile: Tile) -> Message | None:
    """Why a type could not lay its feature on a tile."""
    surface = view.side.terrain[tile]
    if surface != UNKNOWN and surface not in GROUNDS[work_of(spec)]:
        return translate("rex", "No {feature} can be laid on {surface}.").format(
            feature=WORKS[work_of(spec)], surface=SURFACES[surface]
        )
    return check_bare(view, tile)


def check_bare(view: View, tile: Tile) -> Message | None:
    feature = view.side.features[tile]
    if feature in WORKS:
        return translate("rex", "This tile has a feature already: {feature}.").format(feature=WORKS[feature])
    return translate("rex", "Nothing but a settlement can be built on a deposit.") if feature else None


def check_lay(view: View, command: Lay) -> Message | None:
    unit = view.side.units[command.unit]
    spec = view.spec(unit)
    if not spec.lays:
        refusal = translate("rex", "{unit} has nothing to lay.")
    elif unit.inside is not None:
        refusal = translate("rex", "{unit} must stand in the open to do that.")
    elif work_of(spec) in TRAPS and unit.moves == 0:
        refusal = translate("rex", "{unit} has no moves left this round.")
    else:
        return check_site(view, spec, unit.tile)
    return refusal.format(unit=view.title(unit))


def lay(play: Play, command: Lay) -> None:
    unit = play.side.units[command.unit]
    if features.break_ground(play, unit.tile):
        feature = work_of(play.spec(unit))
        features.place(play, unit.tile, feature)
        if feature in TRAPS:
            unit.moves = 0
        play.spend_charge(unit)


def check_auto_lay(view: View, command: SetAutoLay) -> Message | None:
    return _check_constructor(view, view.side.units[command.unit])


def set_auto_lay(play: Play, command: SetAutoLay) -> None:
    play.side.units[command.unit].auto_lays = command.is_on


def laid_on_arrival(view: View, unit: Unit, tile: Tile) -> Feature:
    """What a unit would lay on coming to a tile, for all that the seat knows."""
    is_laying = unit.auto_lays and view.at(tile) is None and not check_site(view, view.spec(unit), tile)
    return work_of(view.spec(unit)) if is_laying else Feature.NONE


def after_step(play: Play, unit: Unit) -> None:
    if unit.auto_lays and not check_lay(play.view, Lay(unit.id)):
        lay(play, Lay(unit.id))


def check_trace(view: View, unit: Unit, order: Trace) -> Message | None:
    tiles = (*order.tiles, *([] if order.behind is None else [order.behind]))
    if not order.tiles or not all(map(view.grid.holds, tiles)):
        return translate("rex", "A line must have tiles, and all of them on the map.")
    return _check_constructor(view, unit)


def _check_constructor(view: View, unit: Unit) -> Message | None:
    if not is_constructor(view.spec(unit)):
        return translate("rex", "{unit} lays no road, rail or canal.").format(unit=view.title(unit))
    return None
