"""Adding, moving, handing over and removing pieces. Whatever a piece holds shares its fate."""

from collections.abc import Iterator

from rexqt.core.editkit import Subject
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, term, translate
from rexqt.games.rex.editing import markers
from rexqt.games.rex.ground import YIELDS, Surface
from rexqt.games.rex.rules import cities, scanning, transport
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Piece, Satellite, Side, Unit
from rexqt.games.rex.words import SURFACES


def side_in_play(play: Play, seat: int) -> Side:
    if seat not in range(len(play.state.sides)):
        raise BadInput(translate("rex", "There is no such side."))
    if (standing := play.state.public.standings[seat]).is_out:
        raise BadInput(translate("rex", "{player} is out of the game.").format(player=standing.name))
    return play.state.sides[seat]


def find(play: Play, subject: Subject) -> Piece:
    side, id = side_in_play(play, subject.seat), PieceId(subject.piece or 0)
    piece = side.units.get(id) or side.cities.get(id) or side.satellites.get(id)
    if piece is None:
        raise BadInput(translate("rex", "There is no such unit or city."))
    return piece


def add_city(play: Play, side: Side, tile: Tile) -> City:
    _check_site(play, tile, is_city=True)
    taken = {city.name for each in play.state.sides for city in each.cities.values()}
    name = next((name for name in play.rules.world.city_names if name not in taken), "")
    city = cities.found(play, side, tile, name, play.rules.start.guards)
    city.moves = 1
    play.state.public.city_count += 1
    markers.arrive(play, city)
    return city


def add_unit(play: Play, side: Side, kind: str, tile: Tile, carrier: Unit | None) -> Unit:
    """Whole, full and ready to move."""
    unit, spec = play.make(side.seat, kind, tile), play.rules.objects[kind]
    unit.fuel, unit.moves = spec.fuel, spec.allowance
    if spec.packs:
        unit.stock["grain"] = spec.packs
    is_taken = carrier and carrier.tile == tile and kind in play.spec(carrier).carries
    _set_down(play, unit, tile, carrier if is_taken else play.occupant(tile))
    return unit


def move(play: Play, piece: Piece, tile: Tile, holder: Piece | None = None) -> None:
    """Into `holder`, or else into whatever stands there. It drops its orders."""
    side = play.state.sides[piece.owner]
    markers.erase(play, piece)
    if isinstance(piece, Unit):
        play.lift(piece)
        _set_down(play, piece, tile, holder or play.occupant(tile))
    elif isinstance(piece, City):
        del side.board[piece.tile]
        _check_site(play, tile, is_city=True)
        piece.tile, side.board[tile] = tile, piece.id
        markers.arrive(play, piece)
    for each in _with_contents(side, piece):
        each.tile = tile
        if isinstance(each, Unit):
            each.order = each.former = None
    side.harvest = {deposit: base for deposit, base in side.harvest.items() if base != piece.id}


def remove(play: Play, piece: Piece) -> None:
    side, public = play.state.sides[piece.owner], play.state.public
    if isinstance(piece, City) and public.city_count == 1:
        raise BadInput(translate("rex", "A game needs at least one city."))
    public.city_count -= isinstance(piece, City)
    _take_away(play, side, piece)


def hand_over(play: Play, piece: Piece, taker: Side) -> None:
    """It takes a number of its new side's. Orders and jobs are dropped."""
    giver = play.state.sides[piece.owner]
    if isinstance(piece, Unit) and piece.inside is not None:
        line = translate("rex", "{unit} is inside something. Move it out before it changes sides.")
        raise BadInput(line.format(unit=play.view_of(giver.seat).title(piece)))
    family = list(_with_contents(giver, piece))
    if not play.view_of(taker.seat).hauls and any(play.spec(each).packs for each in family):
        raise BadInput(translate("rex", "That side hauls nothing, so it cannot be given a container."))
    watchers = [] if isinstance(piece, Satellite) else [giver, *markers.watchers(play, piece)]
    _take_away(play, giver, piece)

    ids = {each.id: taker.next_id() for each in family}
    for each in family:
        each.id, each.owner, each.holds = ids[each.id], taker.seat, [ids[id] for id in each.holds]
        each.stock = {
            resource: each.stock.get(resource, 0) for resource in play.empty_stock(taker, each.kind)
        }
        if isinstance(each, Unit):
            each.inside = None if each.inside is None else ids[each.inside]
            each.order = each.former = each.run = None
            taker.units[each.id] = each
    if isinstance(piece, Satellite):
        taker.satellites[piece.id] = piece
        return
    if isinstance(piece, City):
        _join(play, piece, taker)
    taker.board[piece.tile] = piece.id
    markers.arrive(play, piece)
    for side in watchers:
        if side is not taker:
            scanning.spot(play, side, piece)


def make_headquarters(play: Play, city: City) -> None:
    side = play.state.sides[city.owner]
    if side.headquarters is not None:
        _rank(play, side.cities[side.headquarters], "city")
    side.headquarters = city.id
    _rank(play, city, "headquarters")


def fit_guards(play: Play, city: City) -> None:
    city.hits = min(city.hits, most_guards(play, city) * play.rules.guard.hits)


def most_guards(play: Play, city: City) -> int:
    return max(play.rules.start.guards, play.rules.guard_limit(city.kind, city.top_level))


def _rank(play: Play, city: City, role: str) -> None:
    city.kind = play.rules.roles[role]
    fit_guards(play, city)
    markers.redraw(play, city)


def _join(play: Play, city: City, side: Side) -> None:
    side.cities[city.id], city.held_since = city, play.turn
    city.charter, city.decisions = None, ()
    for line in city.lines.values():
        line.job = None
    _rank(play, city, "city")
    _keep_headquarters(play, side)


def _keep_headquarters(play: Play, side: Side) -> None:
    """The oldest city stands in."""
    if side.headquarters is None and side.cities and not side.is_neutral:
        make_headquarters(play, side.cities[min(side.cities)])


def _with_contents(side: Side, piece: Piece) -> Iterator[Piece]:
    yield piece
    for id in piece.holds:
        yield from _with_contents(side, side.units[id])


def _take_away(play: Play, side: Side, piece: Piece) -> None:
    if isinstance(piece, Unit):
        play.lift(piece)
    elif isinstance(piece, City):
        del side.board[piece.tile]
    for each in list(_with_contents(side, piece)):
        markers.erase(play, each)
        play.write_off(each)
        for roll in (side.units, side.cities, side.satellites):
            roll.pop(each.id, None)
    if side.headquarters == piece.id:
        side.headquarters = None
        _keep_headquarters(play, side)


def _set_down(play: Play, unit: Unit, tile: Tile, holder: Piece | None) -> None:
    if holder:
        _check_holder(play, unit, holder)
    else:
        _check_ground(play, unit, tile)
    play.put(unit, tile, holder)
    if holder is None:
        markers.arrive(play, unit)


def _check_holder(play: Play, unit: Unit, holder: Piece) -> None:
    view = play.view_of(holder.owner)
    if holder.owner != unit.owner:
        line = translate("rex", "{piece} is there, and belongs to {player}.")
        owner = play.state.public.standings[holder.owner].name
        raise BadInput(line.format(piece=view.title(holder), player=owner))
    if view.is_base(unit):
        raise BadInput(translate("rex", "A settlement needs a tile to itself."))
    carrier = holder if isinstance(holder, Unit) and not view.is_base(holder) else None
    if carrier and (refusal := transport.check_boarding(view, unit, carrier)):
        raise BadInput(refusal)


def _check_ground(play: Play, unit: Unit, tile: Tile) -> None:
    view, spec, surface = play.view_of(unit.owner), play.spec(unit), play.state.terrain[tile]
    if spec.shelters:
        _check_site(play, tile, is_city=False)
    scanning.reveal(play, view.side, [tile])
    if not (view.may_enter(unit.kind, tile) or (spec.is_fixed and surface != Surface.WATER)):
        line = translate("rex", "{type} cannot stand in the open on {surface}.")
        if spec.runs_on_rail:
            line = translate("rex", "{type} must stand on rail or in a base.")
        raise BadInput(line.format(type=term(spec.name), surface=SURFACES[surface]))


def _check_site(play: Play, tile: Tile, is_city: bool) -> None:
    feature = play.state.features[tile]
    if other := play.occupant(tile):
        line = translate("rex", "{piece} is there already.")
        raise BadInput(line.format(piece=play.view_of(other.owner).title(other)))
    if is_city and play.state.terrain[tile] == Surface.WATER:
        raise BadInput(translate("rex", "A city cannot stand on water."))
    if feature and (is_city or feature not in YIELDS):
        raise BadInput(translate("rex", "A base needs bare ground, though a settlement may be on a deposit."))
    if any(near and play.spec(near).is_base for near in map(play.occupant, play.grid.neighbours(tile))):
        raise BadInput(translate("rex", "A base cannot stand next to a city or a settlement."))
