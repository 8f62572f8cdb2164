"""A game as the editor shows it."""

from collections.abc import Iterator

from rexqt.core.editkit import Party, Pattern, Scene, Subject, Token
from rexqt.core.text import Message, term, translate, verbatim
from rexqt.games.rex.ground import FEATURE_NAMES, SURFACE_NAMES
from rexqt.games.rex.state import Public, Satellite, State, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View


def parties(state: State) -> list[Party]:
    names = side_names(state.public)
    return [
        Party(name, standing.livery) for name, standing in zip(names, state.public.standings, strict=True)
    ]


def side_names(public: Public) -> list[Message]:
    return [
        translate("rex", "Neutral Player") if seat == public.neutral_seat else verbatim(standing.name)
        for seat, standing in enumerate(public.standings)
    ]


def patterns(rules: Rules, state: State, seat: int) -> list[Pattern]:
    """Cities first. A side that hauls nothing has no containers."""
    hauls = View(rules, state.public, state.sides[seat]).hauls
    units = [
        kind for kind, spec in rules.objects.items() if spec.role == "unit" and (hauls or not spec.packs)
    ]
    kinds = [rules.roles["city"], *units]
    return [Pattern(kind, rules.objects[kind].name, rules.objects[kind].picture) for kind in kinds]


def scene(rules: Rules, state: State, seat: int | None) -> Scene:
    views = [View(rules, state.public, side) for side in state.sides if seat in (None, side.seat)]
    tokens = [token for view in views for token in _own(view)]
    if seat is not None:
        tokens += _seen(views[0])
    known = state if seat is None else state.sides[seat]
    return Scene(state.public.grid, known.terrain, SURFACE_NAMES, known.features, FEATURE_NAMES, tokens)


def _own(view: View) -> Iterator[Token]:
    side = view.side
    for piece in (*side.cities.values(), *side.units.values(), *side.satellites.values()):
        spec, is_unit = view.spec(piece), isinstance(piece, Unit)
        inside = piece.inside if isinstance(piece, Unit) else None
        yield Token(
            Subject(side.seat, piece.id),
            side.seat,
            piece.tile,
            view.title(piece),
            spec.picture,
            spec.is_base,
            health=piece.hits / spec.hits if is_unit else None,
            inside=None if inside is None else Subject(side.seat, inside),
            is_overhead=isinstance(piece, Satellite),
        )


def _seen(view: View) -> Iterator[Token]:
    for tile, sighting in view.side.sightings.items():
        spec = view.spec(sighting)
        title = verbatim(sighting.name) if sighting.name else term(spec.name)
        yield Token(None, sighting.owner, tile, title, spec.picture, spec.is_base)
    for seen in view.side.overflights:
        spec = view.rules.objects[seen.kind]
        yield Token(None, seen.owner, seen.tile, term(spec.name), spec.picture, is_overhead=True)
