"""A single step: who may take it, what it costs, and what comes of it."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Step
from rexqt.games.rex.events import Look, Moved
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import engineering, fuel, rail, scanning, transport, traps
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import SURFACES
from rexqt.staff import shelving
from rexqt.staff.orders import Defend, Duty, Follow, GoTo, March


def cost_to_leave(view: View, kind: str, tile: Tile, laid: Feature = Feature.NONE) -> int:
    """The movement points that a type must have to step off open ground, once it has `laid` that there."""
    if (laid or view.side.features[tile]) == Feature.ROAD or view.rules.objects[kind].crawls_off_rail:
        return 1
    return view.figures(kind, tile).leave


def leaving_ends_move(view: View, kind: str, tile: Tile, laid: Feature = Feature.NONE) -> bool:
    """It does for a ship in a canal, and for a rail constructor off rail."""
    spec = view.rules.objects[kind]
    if spec.crawls_off_rail:
        return (laid or view.side.features[tile]) != Feature.RAIL
    return spec.uses_canals and view.side.terrain[tile] != UNKNOWN and not view.figures(kind, tile).may_enter


def step_cost(view: View, unit: Unit, to: Tile) -> int:
    """The movement points that a unit must have for its next step. Some steps then take the rest too."""
    if unit.inside is not None or not view.spec(unit).is_mobile or view.unit_at(to):
        return 1
    return cost_to_leave(view, unit.kind, unit.tile)


def check_destination(view: View, unit: Unit, tile: Tile) -> Message | None:
    """Why a unit could not end a step on a tile, wherever it came from."""
    if view.enemy_at(tile):
        return translate("rex", "An enemy holds that tile.")
    holder, friend, spec = view.at(tile), view.unit_at(tile), view.spec(unit)
    if spec.is_fixed:
        refusal = translate("rex", "{unit} cannot be moved.")
    elif friend and view.spec(friend).carries:
        return transport.check_boarding(view, unit, friend)
    elif friend:
        return translate("rex", "{unit} is in the way.").format(unit=view.title(friend))
    elif holder:
        return None
    elif not view.may_enter(unit.kind, tile) and spec.runs_on_rail:
        refusal = translate("rex", "{unit} runs only on rail.")
    elif not view.may_enter(unit.kind, tile):
        refusal = translate("rex", "{unit} cannot enter {surface}.")
    elif unit.inside is None and not spec.is_mobile:
        refusal = translate("rex", "{unit} cannot move by itself, except into a base or porter beside it.")
    else:
        return None
    return refusal.format(unit=view.title(unit), surface=SURFACES.get(view.side.terrain[tile]))


def check_step(view: View, command: Step) -> Message | None:
    unit = view.side.units[command.unit]
    if command.to not in view.grid.neighbours(unit.tile):
        return translate("rex", "A step must go to a neighbouring tile.")
    if unit.moves == 0:
        return translate("rex", "{unit} has no moves left this round.").format(unit=view.title(unit))
    if fuel.is_dry(view, unit):
        return translate("rex", "{unit} is out of fuel.").format(unit=view.title(unit))
    return check_destination(view, unit, command.to)


def step(play: Play, command: Step) -> None:
    view, unit = play.view, play.side.units[command.unit]
    cost = step_cost(view, unit, command.to)
    if cost > unit.moves:
        unit.order = GoTo(command.to)
        return
    holder = play.occupant(command.to)
    if holder and holder.owner != unit.owner:
        scanning.spot(play, play.side, holder, [unit])
        return

    is_slow = unit.inside is None and leaving_ends_move(view, unit.kind, unit.tile)
    unit.moves = 0 if holder or is_slow or view.is_carried_in_the_open(unit) else unit.moves - cost
    unit.acts += 1
    if play.spec(unit).burns_fuel or (play.spec(unit).supplies_fuel and holder is None):
        play.burn(unit)
    origin, was_inside = unit.tile, unit.inside is not None
    play.lift(unit)
    play.put(unit, command.to, holder)
    play.tell(unit.owner, Moved(Look.own(unit), origin, was_inside, holder is not None))

    if holder:
        fuel.fill_inside(play, unit, holder)
    if unit.fuel == 0:
        fuel.fill_inside(play, unit, unit)
    if not _marches_on(view, unit):
        unit.order = None
    if holder is None:
        traps.spring(play, unit)
        if unit.id not in play.side.units:
            return
        scanning.scan_after_step(play, unit)
    rail.after_step(play, unit)
    fuel.warn_after_step(play, unit, origin)
    engineering.after_step(play, unit)


def is_saving_up(view: View, unit: Unit) -> bool:
    """Whether it is on the march, and has too few movement points to leave the ground that it stands on."""
    is_bound = isinstance(unit.order, Defend) or view.is_under_way(unit)
    is_walking = is_bound and unit.inside is None and view.spec(unit).is_mobile
    return (
        is_walking and not fuel.is_dry(view, unit) and unit.moves < cost_to_leave(view, unit.kind, unit.tile)
    )


def saved_moves(play: Play) -> dict[PieceId, int]:
    """Spare points lapse, unless a unit on the march was saving them for a step that it could not afford."""
    view = play.view
    return {unit.id: unit.moves for unit in play.side.units.values() if is_saving_up(view, unit)}


def issue_moves(play: Play, saved: dict[PieceId, int]) -> None:
    for unit in play.side.units.values():
        unit.moves = play.spec(unit).allowance + saved.get(unit.id, 0)
    for city in play.side.cities.values():
        city.moves = 1


def _marches_on(view: View, unit: Unit) -> bool:
    if isinstance(unit.order, Duty):
        return not shelving.has_arrived(unit)
    if view.carrier(unit):
        return False
    match unit.order:
        case GoTo(tile):
            return tile != unit.tile
        case Follow(leader):
            return leader != unit.inside
        case Defend(post):
            return view.grid.distance(unit.tile, post) <= Defend.LEASH
    return isinstance(unit.order, March)
