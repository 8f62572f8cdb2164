"""Carrying out an edit, and taking on other rules."""

from collections.abc import Iterator
from copy import deepcopy

from rexqt.core.editkit import Add, Change, Edit, Move, Remove, Subject
from rexqt.core.game import PieceId
from rexqt.core.text import BadInput, Message, term, translate
from rexqt.games.rex.editing import pieces, scenes, settings
from rexqt.games.rex.rules import economy
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Piece, State
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View


def apply(rules: Rules, state: State, edit: Edit) -> Subject | None:
    """Nobody witnesses it, and all that a side gains or loses by it is booked under one heading."""
    play = Play(rules, state)
    books = [(deepcopy(side.record.ledger), economy.holdings(side)) for side in state.sides]
    subject = _carry_out(play, edit)
    for side, (ledger, held) in zip(state.sides, books, strict=True):
        side.record.ledger = ledger
        for good, amount in economy.holdings(side).items():
            play.book(side.seat, "edited", good, amount - held[good])
    state.public.is_edited = True
    return subject


def refit(former: Rules, rules: Rules, state: State) -> None:
    for misfit in _misfits(former, rules, state):
        raise BadInput(misfit)
    state.public.is_edited = True


def _carry_out(play: Play, edit: Edit) -> Subject | None:
    if isinstance(edit, Add | Move) and not play.grid.holds(edit.tile):
        raise BadInput(translate("rex", "That is off the map."))
    match edit:
        case Add():
            return Subject(edit.seat, _add(play, edit).id)
        case Move(subject, tile):
            pieces.move(play, pieces.find(play, subject), tile)
            return subject
        case Change(subject, key, value):
            return settings.change(play, subject, key, value)
        case Remove(subject):
            pieces.remove(play, pieces.find(play, subject))
            return None


def _add(play: Play, edit: Add) -> Piece:
    side = pieces.side_in_play(play, edit.seat)
    if all(pattern.kind != edit.kind for pattern in scenes.patterns(play.rules, play.state, side.seat)):
        raise BadInput(translate("rex", "That side cannot be given that type."))
    if edit.kind == play.rules.roles["city"]:
        return pieces.add_city(play, side, edit.tile)
    return pieces.add_unit(play, side, edit.kind, edit.tile, side.units.get(PieceId(edit.carrier or 0)))


def _misfits(former: Rules, rules: Rules, state: State) -> Iterator[Message]:
    """The likely ones, in words that say what to do. Each check relies on those before: take the first."""
    # Logs, records and plans may name any type, though none of it is left on the board.
    for kind, spec in former.objects.items():
        if kind not in rules.objects or rules.objects[kind].role != spec.role:
            line = translate("rex", "A game keeps every type in its role, but these rules lack {type}.")
            yield line.format(type=term(spec.name))
    for side, standing in zip(state.sides, state.public.standings, strict=True):
        view = View(rules, state.public, side)
        for unit in side.units.values():
            for key in ("hits", "fuel", "charges"):
                if (has := getattr(unit, key)) > (most := getattr(view.spec(unit), key)):
                    line = translate(
                        "rex", "objects.{kind}.{key} is {most}, but {player}’s {unit} has {has}."
                    )
                    yield line.format(
                        kind=unit.kind,
                        key=key,
                        most=most,
                        player=standing.name,
                        unit=view.title(unit),
                        has=has,
                    )
