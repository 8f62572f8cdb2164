"""Columns of the object table that cannot go together, because no rule could make sense of both."""

from collections.abc import Iterator, Mapping

from rexqt.core.contradictions import at_least_one, fault, no_unit
from rexqt.core.text import Message, translate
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


def contradictions(row: str, spec: Spec, units: Mapping[str, Spec]) -> Iterator[Message]:
    """`row` is the type's key. Each relies on those before it: take only the first."""
    if spec.role != "unit" and spec.shelters:
        yield fault(f"{row}.shelters", translate("rules", "{key} must be left out of a city or guard"))
    if spec.is_base or spec.role == "guard":
        for trade in _TRADES:
            if getattr(spec, trade):
                yield fault(
                    f"{row}.{trade}",
                    translate("rules", "{key} must be left out of a city, settlement or guard"),
                )
    if spec.is_base and spec.tech:
        yield fault(
            f"{row}.tech",
            translate("rules", "{key} must be left out: no city can build a city or a settlement"),
        )
    if spec.shelters and spec.shots:
        yield fault(f"{row}.shots", translate("rules", "{key} must be 0: a settlement is unarmed"))
    if (spec.shelters or spec.orbits) and not spec.is_fixed:
        yield fault(
            f"{row}.is_fixed", translate("rules", "{key} must be true of a settlement or a satellite")
        )
    yield from _work_contradictions(row, spec, units)
    yield from _cargo_contradictions(row, spec, units)


def _work_contradictions(row: str, spec: Spec, units: Mapping[str, Spec]) -> Iterator[Message]:
    for column in ("speed", "shots"):
        if spec.supplies_fuel and getattr(spec, column):
            yield fault(
                f"{row}.{column}", translate("rules", "{key} must be 0 for a type that supplies fuel")
            )
        if spec.packs and getattr(spec, column):
            yield fault(f"{row}.{column}", translate("rules", "{key} must be 0 for a container"))
    for column in ("tech", "runs_on_rail"):
        if spec.packs and getattr(spec, column):
            yield fault(f"{row}.{column}", translate("rules", "{key} must be left out of a container"))
    if spec.founds is not None and not (spec.founds in units and units[spec.founds].is_fixed):
        yield fault(f"{row}.founds", translate("rules", "{key} must name a type of unit that is fixed"))
    if spec.ends_with_charges and not spec.charges:
        yield at_least_one(f"{row}.charges")


def _cargo_contradictions(row: str, spec: Spec, units: Mapping[str, Spec]) -> Iterator[Message]:
    is_used_up = spec.supplies_fuel or spec.packs or spec.founds or spec.lays or spec.repairs or spec.orbits
    if spec.carries and is_used_up:
        yield fault(
            f"{row}.carries",
            translate("rules", "{key} must be empty: a type that is used up by its work cannot be a carrier"),
        )
    for cargo in spec.carries:
        if cargo not in units:
            yield no_unit(f"{row}.carries", cargo)
        elif units[cargo].carries or units[cargo].runs_on_rail:
            yield fault(
                f"{row}.carries",
                translate("rules", "{key} names '{name}', but a carrier cannot be carried"),
                name=cargo,
            )
        elif units[cargo].is_fixed:
            yield fault(
                f"{row}.carries", translate("rules", "{key} names '{name}', which is fixed"), name=cargo
            )
