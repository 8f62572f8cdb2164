"""A single step: who may take it, what it costs, and what comes of it."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Step
from rexqt.games.rex.events import Look, Moved
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import fuel, scanning, transport
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import SURFACES
from rexqt.staff.orders import Follow, GoTo


def cost_to_leave(view: View, kind: str, tile: Tile) -> int:
    """The movement points that a type pays to step off a tile of open ground."""
    return 1 if view.side.features[tile] == Feature.ROAD else view.figures(kind, tile).leave


def step_cost(view: View, unit: Unit, to: Tile) -> int:
    """The movement points that a unit must have for its next step. Some steps then take the rest too."""
    if unit.inside is not None or not view.spec(unit).is_mobile or isinstance(view.at(to), Unit):
        return 1
    return cost_to_leave(view, unit.kind, unit.tile)


def check_destination(view: View, unit: Unit, tile: Tile) -> Message | None:
    """Why a unit could not end a step on a tile, wherever it came from."""
    if view.enemy_at(tile):
        return translate("rex", "An enemy holds that tile.")
    holder = view.at(tile)
    if isinstance(holder, Unit):
        if view.spec(holder).carries:
            return transport.check_boarding(view, unit, holder)
        return translate("rex", "{unit} is in the way.").format(unit=view.title(holder))
    if holder is None and not view.may_enter(unit.kind, tile):
        return translate("rex", "{unit} cannot enter {surface}.").format(
            unit=view.title(unit), surface=SURFACES[view.side.terrain[tile]]
        )
    if holder is None and unit.inside is None and not view.spec(unit).is_mobile:
        return translate(
            "rex", "{unit} cannot move by itself, except into a city or porter beside it."
        ).format(unit=view.title(unit))
    return None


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

    unit.moves = 0 if holder or view.is_carried_in_the_open(unit) else unit.moves - cost
    unit.acts += 1
    if play.spec(unit).burns_fuel or (play.spec(unit).supplies_fuel and holder is None):
        unit.fuel = max(0, unit.fuel - 1)
    origin, was_inside = unit.tile, unit.inside is not None
    play.lift(unit)
    play.put(unit, command.to, holder)
    play.tell(unit.owner, Moved(Look.own(unit), origin, was_inside, holder is not None))

    if holder:
        fuel.fill_inside(play, unit, holder)
    if unit.fuel == 0:
        fuel.fill_inside(play, unit, unit)
    if not _marches_on(unit, holder):
        unit.order = None
    if holder is None:
        scanning.scan_after_step(play, unit)
    fuel.warn_after_step(play, unit, origin)


def is_saving_up(view: View, unit: Unit) -> bool:
    """Whether it is on the march, and has too few movement points to leave the ground that it stands on."""
    is_walking = unit.inside is None and view.spec(unit).is_mobile and view.is_under_way(unit)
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


def _marches_on(unit: Unit, holder: Piece | None) -> bool:
    if holder and not isinstance(holder, City):
        return False
    match unit.order:
        case GoTo(tile):
            return tile != unit.tile
        case Follow(leader):
            return leader != unit.inside
    return False
