"""Columns of the object table that cannot go together, because no rule could make sense of both."""

from collections.abc import Iterator, Mapping

from rexqt.games.rex.specs import Spec

_TRADES = (
    "carries",
    "supplies_fuel",
    "founds",
    "lays",
    "repairs",
    "packs",
    "runs_on_rail",
    "explodes",
    "orbits",
    "downs_satellites",
    "devastates",
)
"""What a unit can do, but no base or guard."""


def contradictions(spec: Spec, units: Mapping[str, Spec]) -> Iterator[str]:
    """Each follows the key of the type's row, and relies on those before it: take only the first."""
    if spec.role != "unit" and spec.shelters:
        yield ".shelters must be left out of a city or guard"
    for trade in _TRADES if spec.is_base or spec.role == "guard" else ():
        if getattr(spec, trade):
            yield f".{trade} must be left out of a city, settlement or guard"
    if spec.is_base and spec.tech:
        yield ".tech must be left out: no city can build a city or a settlement"
    if spec.shelters and spec.shots:
        yield ".shots must be 0: a settlement is unarmed"
    if (spec.shelters or spec.orbits) and not spec.is_fixed:
        yield ".is_fixed must be true of a settlement or a satellite"
    yield from _work_contradictions(spec, units)
    yield from _cargo_contradictions(spec, units)


def _work_contradictions(spec: Spec, units: Mapping[str, Spec]) -> Iterator[str]:
    for column in ("speed", "shots"):
        if spec.supplies_fuel and getattr(spec, column):
            yield f".{column} must be 0 for a type that supplies fuel"
        if spec.packs and getattr(spec, column):
            yield f".{column} must be 0 for a container"
    for column in ("tech", "runs_on_rail"):
        if spec.packs and getattr(spec, column):
            yield f".{column} must be left out of a container"
    if spec.founds is not None and not (spec.founds in units and units[spec.founds].is_fixed):
        yield ".founds must name a type of unit that is fixed"
    if (spec.lays or spec.repairs or spec.downs_satellites) and not spec.charges:
        yield ".charges must be at least 1"


def _cargo_contradictions(spec: Spec, units: Mapping[str, Spec]) -> Iterator[str]:
    is_used_up = spec.supplies_fuel or spec.packs or spec.founds or spec.lays or spec.repairs or spec.orbits
    if spec.carries and is_used_up:
        yield ".carries must be empty: a type that is used up by its work cannot be a carrier"
    for cargo in spec.carries:
        if cargo not in units:
            yield f".carries names '{cargo}', which is no type of unit"
        elif units[cargo].carries or units[cargo].runs_on_rail:
            yield f".carries names '{cargo}', but a carrier cannot be carried"
        elif units[cargo].is_fixed:
            yield f".carries names '{cargo}', which is fixed"
