"""What a terrain does, read from the rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from rexqt.core.text import Message, listed, term, translate
from rexqt.games.invasion.ground import TERRAIN_NAMES, UNFIT_FOR_CITIES, WATERS, Terrain, TerrainName
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.tables import Rules

_FIGURES: list[tuple[Callable[[Spec], dict[TerrainName, int]], Message]] = [
    (lambda spec: spec.entry, translate("world", "{figure} points to enter: {types}.")),
    (lambda spec: spec.cover, translate("world", "Defence {figure:+}: {types}.")),
    (
        lambda spec: spec.high_ground,
        translate("world", "Attack and defence {figure:+}, against each other: {types}."),
    ),
    (lambda spec: spec.attack_into, translate("world", "Attack into it {figure:+}: {types}.")),
    (lambda spec: spec.site_turns, translate("world", "Turns to build {types} here: {figure}.")),
]


def facts(rules: Rules, name: str) -> list[Message]:
    terrain = Terrain[name.upper()]
    if terrain == Terrain.FORBIDDEN:
        return [translate("world", "Nothing can enter it, and no road can cross it.")]
    lines = list(_figures(rules, TERRAIN_NAMES[terrain]))
    if barred := [term(spec.name) for spec in rules.units.values() if spec.speed and name not in spec.entry]:
        lines.append(translate("world", "Closed to {types}.").format(types=listed(barred)))
    if terrain in WATERS:
        lines.append(translate("world", "Holds no city. A city next to it is a port."))
        lines.append(translate("world", "A road over it is a bridge."))
    elif terrain in UNFIT_FOR_CITIES:
        lines.append(translate("world", "Holds no city."))
    return lines + [_strength(spec) for spec in rules.units.values() if name in spec.entry]


def _strength(spec: Spec) -> Message:
    line = translate("world", "{type}: speed {speed}, hits {hits}, damage {damage}.")
    if spec.range:
        line = translate("world", "{type}: speed {speed}, range {range}, hits {hits}, damage {damage}.")
    return line.format(
        type=term(spec.name), speed=spec.speed, range=spec.range, hits=spec.hits, damage=spec.damage
    )


def _figures(rules: Rules, terrain: TerrainName) -> Iterator[Message]:
    """A line for each figure, with the types that share it."""
    for column, line in _FIGURES:
        types: dict[int, list[Message]] = defaultdict(list)
        for spec in rules.units.values():
            if figure := column(spec).get(terrain):
                types[figure].append(term(spec.name))
        for figure, names in sorted(types.items()):
            yield line.format(figure=figure, types=listed(names))
