"""What a surface does, read from the rules."""

from collections import defaultdict
from collections.abc import Iterator

from rexqt.core.text import Message, listed, term, translate
from rexqt.games.rex.ground import INFRASTRUCTURE, Surface
from rexqt.games.rex.rules.engineering import GROUNDS
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.words import WORKS

_EFFECTS = {
    "being_hit": translate("world", "Chance of being hit {change:+}: {types}."),
    "hitting": translate("world", "Chance of hitting {change:+}: {types}."),
    "scan_range": translate("world", "Scan range {change:+}: {types}."),
    "being_scanned": translate("world", "Chance of being seen {change:+}: {types}."),
}
_MOST_NAMED = 4


def facts(rules: Rules, terrain: str) -> list[Message]:
    surface = Surface[terrain.upper()]
    movers = {kind: spec for kind, spec in rules.objects.items() if spec.is_mobile and spec.surfaces}
    visitors = {kind: spec for kind, spec in movers.items() if terrain in spec.surfaces}
    barred = [term(spec.name) for kind, spec in movers.items() if kind not in visitors]
    lines = []
    if len(barred) > len(visitors) > 0:
        names = [term(spec.name) for spec in visitors.values()]
        lines.append(translate("world", "Open only to {types}.").format(types=_listed(names)))
    elif barred:
        lines.append(translate("world", "Closed to {types}.").format(types=_listed(barred)))
    lines += _effects(rules, surface, visitors)
    lines += [
        translate("world", "Can hold {feature}.").format(feature=WORKS[work])
        for work in INFRASTRUCTURE
        if surface in GROUNDS[work]
    ]
    if surface == Surface.WATER:
        lines.append(translate("world", "Holds no city. A city next to it is a port."))
    return lines


def _effects(rules: Rules, surface: Surface, visitors: dict[str, Spec]) -> Iterator[Message]:
    """A line for each figure that differs here from a type's own, with the types that share it."""
    slowed: dict[int, list[Message]] = defaultdict(list)
    changed: dict[tuple[str, int], list[Message]] = defaultdict(list)
    for kind, spec in visitors.items():
        figures = rules.figures[kind][surface]
        if figures.leave > 1:
            slowed[figures.leave].append(term(spec.name))
        for figure in _EFFECTS:
            if change := getattr(figures, figure) - getattr(spec, figure):
                changed[figure, change].append(term(spec.name))
    for points, names in slowed.items():
        line = translate("world", "Takes {points} movement points to leave: {types}.")
        yield line.format(points=points, types=_listed(names))
    if not slowed:
        yield translate("world", "Takes 1 movement point to leave.")
    for (figure, change), names in changed.items():
        yield _EFFECTS[figure].format(change=change, types=_listed(names))


def _listed(names: list[Message]) -> Message:
    if len(names) <= _MOST_NAMED:
        return listed(names)
    named = names[: _MOST_NAMED - 1]
    line = translate("world", "{names} and {others} others")
    return line.format(names=listed(named), others=len(names) - len(named))
