"""What the editor may change of a side or a piece, within what limits, and what else a change entails."""

from collections.abc import Iterator

from rexqt.core.book import NAME_LENGTH, is_printable
from rexqt.core.editkit import Setting, Subject, Value
from rexqt.core.game import PieceId
from rexqt.core.text import BadInput, Message, translate
from rexqt.games.rex.editing import markers, pieces
from rexqt.games.rex.editing.scenes import side_names
from rexqt.games.rex.ground import RESOURCES, Resource
from rexqt.games.rex.rules import transport
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import TECHS, TOP_LEVEL, Tech
from rexqt.games.rex.state import City, Piece, Satellite, Side, State, Stock, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES

MOST_CREDITS = 1_000_000

_GOODS: dict[Resource, Message] = {
    "grain": translate("rex", "Grain"),
    "mineral": translate("rex", "Mineral"),
    "oil": translate("rex", "Oil"),
}


def settings(rules: Rules, state: State, subject: Subject) -> list[Setting]:
    play = Play(rules, state)
    view = play.view_of(subject.seat)
    if state.public.standings[subject.seat].is_out:
        return []
    if subject.piece is None:
        return list(_of_side(view))
    return list(_of_piece(play, view, pieces.find(play, subject)))


def change(play: Play, subject: Subject, key: str, value: Value) -> Subject:
    side = pieces.side_in_play(play, subject.seat)
    _check(settings(play.rules, play.state, subject), key, value)
    if subject.piece is None:
        _change_side(side, key, int(value))
        return subject
    piece = pieces.find(play, subject)
    if isinstance(value, str):
        piece.name = value
    else:
        _change_piece(play, piece, key, value)
    if not isinstance(piece, Satellite):
        markers.redraw(play, piece)
    return Subject(piece.owner, piece.id)


def _of_side(view: View) -> Iterator[Setting]:
    side = view.side
    if side.is_neutral:
        return
    yield Setting("credits", translate("rex", "MegaCredits"), side.credits, most=MOST_CREDITS)
    if not view.hauls:
        for resource, amount in side.stock.items():
            yield Setting(resource, _GOODS[resource], amount, most=view.rules.cities.pool_limit)


def _of_piece(play: Play, view: View, piece: Piece) -> Iterator[Setting]:
    spec = view.spec(piece)
    names = side_names(view.public)
    owners = {seat: names[seat] for seat, each in enumerate(view.public.standings) if not each.is_out}
    yield Setting("name", translate("rex", "Name"), piece.name, most=NAME_LENGTH)
    yield Setting("owner", translate("rex", "Owner"), piece.owner, choices=owners)
    if isinstance(piece, City):
        yield from _of_city(play, view, piece)
    if isinstance(piece, Unit):
        yield from _of_unit(view, piece)
    if isinstance(piece, Unit | Satellite) and spec.charges:
        fewest = 1 if spec.ends_with_charges else 0
        yield Setting("charges", translate("rex", "Charges"), piece.charges, fewest, spec.charges)
    for resource, amount in piece.stock.items():
        is_last = bool(spec.packs) and amount == sum(piece.stock.values())
        yield Setting(resource, _GOODS[resource], amount, int(is_last), _most_stock(view, piece, resource))


def _of_city(play: Play, view: View, city: City) -> Iterator[Setting]:
    if not view.side.is_neutral:
        yield Setting("headquarters", translate("rex", "Headquarters"), view.side.headquarters == city.id)
    yield Setting("guards", translate("rex", "Guards"), view.guards(city), 1, pieces.most_guards(play, city))
    for tech, line in city.lines.items():
        label = translate("rex", "{tech} level").format(tech=TECHNOLOGIES[tech])
        yield Setting(tech, label, line.level, 1, TOP_LEVEL)


def _of_unit(view: View, unit: Unit) -> Iterator[Setting]:
    spec = view.spec(unit)
    if base := view.shelter(unit):
        carriers = [other for other in view.contents(base) if unit.kind in view.spec(other).carries]
        holders: dict[int, Message] = {holder.id: view.title(holder) for holder in (base, *carriers)}
        if carriers:
            yield Setting("inside", translate("rex", "Inside"), unit.inside or base.id, choices=holders)
    yield Setting("hits", translate("rex", "Hits"), unit.hits, 1, spec.hits)
    if spec.fuel:
        yield Setting("fuel", translate("rex", "Fuel"), unit.fuel, most=spec.fuel)


def _most_stock(view: View, piece: Piece, resource: Resource) -> int:
    if view.is_base(piece) or not isinstance(piece, Unit):
        return view.stock_limit(piece)
    packs = view.spec(piece).packs
    return piece.stock[resource] + (
        packs - sum(piece.stock.values()) if packs else transport.room_in(view, piece)
    )


def _check(offered: list[Setting], key: str, value: Value) -> None:
    setting = next((setting for setting in offered if setting.key == key), None)
    if setting is None or type(value) is not type(setting.value):
        raise BadInput(translate("rex", "That cannot be changed in that way."))
    if isinstance(value, str):
        if len(value) > setting.most or not is_printable(value):
            line = translate("rex", "A name has at most {most} characters, all printable.")
            raise BadInput(line.format(most=setting.most))
    elif setting.choices:
        if value not in setting.choices:
            line = translate("rex", "{setting} must be one of: {choices}.")
            raise BadInput(
                line.format(setting=setting.label, choices=", ".join(map(str, setting.choices.values())))
            )
    elif not isinstance(value, bool) and not setting.least <= value <= setting.most:
        line = translate("rex", "{setting} must be from {least} to {most}.")
        raise BadInput(line.format(setting=setting.label, least=setting.least, most=setting.most))


def _change_side(side: Side, key: str, value: int) -> None:
    if key == "credits":
        side.credits = value
    else:
        _set_stock(side.stock, key, value)


def _change_piece(play: Play, piece: Piece, key: str, value: int) -> None:
    match key, piece:
        case "owner", _:
            if value != piece.owner:
                pieces.hand_over(play, piece, play.state.sides[value])
        case "inside", _:
            pieces.move(play, piece, piece.tile, play.state.sides[piece.owner].piece(PieceId(value)))
        case "headquarters", City() as city:
            if not value:
                raise BadInput(translate("rex", "Make another city the headquarters instead."))
            pieces.make_headquarters(play, city)
        case "guards", _:
            piece.hits = value * play.rules.guard.hits
        case tech, City() as city if tech in TECHS:
            _set_level(play, city, tech, value)
        case "hits" | "fuel" | "charges", _:
            setattr(piece, key, value)
        case _:
            _set_stock(piece.stock, key, value)


def _set_stock(stock: Stock, key: str, amount: int) -> None:
    stock.update({resource: amount for resource in RESOURCES if resource == key})


def _set_level(play: Play, city: City, tech: Tech, level: int) -> None:
    """The wait for the next level begins now. A job or a guard that needed a higher one is lost."""
    line = city.lines[tech]
    line.level = level
    if level < TOP_LEVEL:
        line.research_turn = play.turn + play.rules.research.wait[level - 1]
    if line.job and play.rules.objects[line.job.kind].level > level:
        line.job = None
    pieces.fit_guards(play, city)
