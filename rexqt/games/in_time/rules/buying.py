"""Buying units and pieces."""

from collections.abc import Iterable, Sequence

from rexqt.core.book import tally
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.in_time.commands import Buy, Reinforce
from rexqt.games.in_time.events import Bought
from rexqt.games.in_time.rules import sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View

NO_BLUFF = translate("in-time", "It cannot show a false roster.")
NO_PIECES_CHOSEN = translate("in-time", "Choose at least one piece.")
HEX_FULL = translate("in-time", "No more of your units may stop in that hex.")


def pieces_price(rules: Rules, kind: str, pieces: Iterable[str]) -> int:
    """For a unit of that type. The total is rounded up."""
    return -(-sum(rules.pieces[piece].cost for piece in pieces) * rules.units[kind].piece_price // 100)


def price(rules: Rules, kind: str, pieces: Iterable[str] = ()) -> int:
    return rules.units[kind].price + pieces_price(rules, kind, pieces)


def sites(view: View) -> list[Tile]:
    """Where a new unit may be placed now."""
    reach = view.rules.strategy.muster_range if view.public.is_mustering else 0
    around = dict.fromkeys(tile for city in view.cities for tile in view.grid.within(city.tile, reach))
    return [tile for tile in around if check_site(view, tile) is None]


def check_site(view: View, tile: Tile) -> Message | None:
    if view.public.is_mustering:
        if refusal := _check_muster_ground(view, tile):
            return refusal
    elif not is_supply_city(view, tile):
        return translate("in-time", "Purchases arrive only in your supply cities.")
    elif view.enemies_at(tile):
        return translate("in-time", "Nothing can be bought in a city that holds an enemy unit.")
    return None if view.has_room(tile) else HEX_FULL


def is_supply_city(view: View, tile: Tile) -> bool:
    """Whether one of the seat's own stands there."""
    city = view.public.cities.get(tile)
    return city is not None and city.owner == view.seat and city.is_supply


def check_buy(view: View, command: Buy) -> Message | None:
    rules, spec = view.rules, view.rules.units.get(command.kind)
    if spec is None or not spec.allowed:
        return translate("in-time", "That type of unit is not on sale.")
    if len(view.side.units) >= rules.strategy.most_units:
        return translate("in-time", "A side may have at most %n units.", None, rules.strategy.most_units)
    if spec.holds and not command.pieces:
        return translate("in-time", "It needs at least one piece.")
    if command.false_roster and not spec.bluffs:
        return NO_BLUFF
    return (
        check_site(view, command.tile)
        or _check_roster(view, command.kind, command.pieces)
        or (check_false_roster(view, command.kind, command.false_roster) if spec.bluffs else None)
        or _check_price(view, price(rules, command.kind, command.pieces))
    )


def buy(play: Play, command: Buy) -> None:
    side = play.side
    unit = play.raise_unit(side, command.kind, command.tile, command.pieces)
    unit.false_roster = command.false_roster
    tally(side.record.bought, command.kind)
    _pay(play, unit, command.pieces, price(play.rules, unit.kind, command.pieces), is_new=True)
    sight.look_round(play, side, unit)


def check_can_reinforce(view: View, unit: Unit) -> Message | None:
    """Whatever the pieces."""
    if refusal := check_replenishes(view, unit):
        return refusal
    if not view.public.is_mustering and (unit.has_moved or not is_supply_city(view, unit.tile)):
        return translate("in-time", "A unit buys pieces only before it moves, in one of your supply cities.")
    return check_room(view, unit.kind, len(unit.pieces) + 1)


def check_reinforce(view: View, command: Reinforce) -> Message | None:
    unit = view.side.units[command.unit]
    if not command.pieces:
        return NO_PIECES_CHOSEN
    return (
        check_can_reinforce(view, unit)
        or _check_roster(view, unit.kind, command.pieces, len(unit.pieces))
        or _check_price(view, pieces_price(view.rules, unit.kind, command.pieces))
    )


def reinforce(play: Play, command: Reinforce) -> None:
    unit = play.side.units[command.unit]
    unit.pieces += play.fresh(command.pieces)
    _pay(play, unit, command.pieces, pieces_price(play.rules, unit.kind, command.pieces), is_new=False)


def _pay(play: Play, unit: Unit, pieces: tuple[str, ...], total: int, is_new: bool) -> None:
    play.side.buy_points -= total
    tally(play.side.record.bought, *pieces)
    play.tell(unit.owner, Bought(unit.id, unit.kind, unit.tile, pieces, total, is_new))
    sight.show(play, unit)


def _check_muster_ground(view: View, tile: Tile) -> Message | None:
    """No two seats share any, so that no refusal gives away a rival's placing."""
    grid, reach = view.grid, view.rules.strategy.muster_range
    gaps = [(grid.distance(tile, city.tile), city.owner) for city in view.public.cities.values()]
    nearest = min((gap for gap, owner in gaps if owner == view.seat), default=reach + 1)
    if not grid.holds(tile) or nearest > reach:
        return translate("in-time", "Opening units stand within %n hexes of your cities.", None, reach)
    if view.is_water(tile):
        return translate("in-time", "Opening units stand on land.")
    is_contested = any(gap <= nearest and owner not in (None, view.seat) for gap, owner in gaps)
    is_manned = any(
        grid.at(force.column, force.row) == tile and force.seat != view.seat + 1
        for force in view.rules.forces.values()
    )
    if is_contested or is_manned:
        return translate("in-time", "That hex is too near a rival.")
    return None


def check_replenishes(view: View, unit: Unit) -> Message | None:
    if view.spec(unit).replenishes:
        return check_room(view, unit.kind, 1)
    return translate("in-time", "{unit}: its pieces cannot be changed.").format(
        unit=term(view.spec(unit).name)
    )


def check_room(view: View, kind: str, count: int) -> Message | None:
    spec = view.rules.units[kind]
    if count <= spec.holds:
        return None
    if not spec.holds:
        return translate("in-time", "{unit}: it holds no pieces.").format(unit=term(spec.name))
    return translate("in-time", "{unit}: it holds at most %n pieces.", None, spec.holds).format(
        unit=term(spec.name)
    )


def _check_roster(view: View, kind: str, pieces: Sequence[str], held: int = 0) -> Message | None:
    if not set(pieces).issubset(view.rules.on_sale(view.seat)):
        return translate("in-time", "That type of piece is not on sale to you.")
    return check_room(view, kind, held + len(pieces))


def check_false_roster(view: View, kind: str, pieces: Sequence[str]) -> Message | None:
    if not pieces:
        return translate("in-time", "It needs a false roster of at least one piece.")
    return _check_roster(view, kind, pieces)


def _check_price(view: View, total: int) -> Message | None:
    if total <= view.side.buy_points:
        return None
    line = translate("in-time", "That costs {price} BP, and you have {points}.")
    return line.format(price=total, points=view.side.buy_points)
