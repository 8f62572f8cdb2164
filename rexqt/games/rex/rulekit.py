"""Rex's rules, as the spec editor knows them."""

from collections.abc import Iterator

from rexqt.core.rulekit import Flaw, RuleKit
from rexqt.core.text import translate
from rexqt.games.rex import battles
from rexqt.games.rex.ground import SURFACE_NAMES
from rexqt.games.rex.tables import Rules

_NEEDS = {
    "surveys": translate(
        "rex", "Nothing at the first level surveys, so cities will be slow to find deposits."
    ),
    "supplies_fuel": translate("rex", "Nothing at the first level supplies fuel, so new units cannot move."),
}


def _figure(rules: Rules, kind: str, surface: str, name: str) -> int:
    return int(getattr(rules.figures[kind][SURFACE_NAMES.index(surface)], name))


def _warnings(rules: Rules) -> Iterator[Flaw]:
    units = {kind: spec for kind, spec in rules.objects.items() if spec.role == "unit"}
    first = [spec for spec in units.values() if spec.tech and spec.level == 1]
    needs = _NEEDS if any(spec.burns_fuel for spec in units.values()) else {"surveys": _NEEDS["surveys"]}
    for ability, warning in needs.items():
        if not any(getattr(spec, ability) for spec in first):
            able = [("objects", kind, "level") for kind, spec in units.items() if getattr(spec, ability)]
            yield Flaw(able[0] if able else ("objects", next(iter(units or rules.objects)), ability), warning)
    if not any(spec.is_armed and spec.tech and spec.hitting and spec.attack_range for spec in units.values()):
        warning = translate("rex", "Nothing that a city builds can attack, so no city can be taken.")
        yield Flaw(("objects", next(iter(units or rules.objects)), "shots"), warning)
    if not rules.guard.being_hit:
        warning = translate("rex", "Guards cannot be hit, so no city can be taken.")
        yield Flaw(("objects", rules.roles["guard"], "being_hit"), warning)


def _fighters(rules: Rules) -> list[str]:
    """A type with some other work is left out if it has only the one shot with which to defend itself."""
    return [
        kind
        for kind, spec in rules.objects.items()
        if spec.role == "unit" and spec.tech and spec.is_armed
        if spec.shots > 1 or not (spec.carries or spec.founds or spec.lays or spec.surveys)
    ]


RULE_KIT = RuleKit(
    "objects",
    price=battles.price,
    figure=_figure,
    warnings=_warnings,
    fighters=_fighters,
    battle=battles.battle,
    duel_terms=translate("rex", "The row’s fires first."),
    battle_terms=translate("rex", "They fight on open ground in full sight, and nobody retreats."),
)
