"""What players call the things that the rules know by number or key."""

from rexqt.core.text import Message, term, translate
from rexqt.games.invasion.events import Look
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.tables import Rules

TERRAINS: dict[int, Message] = {
    Terrain.PLAINS: translate("invasion", "plains"),
    Terrain.DESERT: translate("invasion", "desert"),
    Terrain.FORBIDDEN: translate("invasion", "the forbidden zone"),
    Terrain.SCRUB: translate("invasion", "scrub"),
    Terrain.FOREST: translate("invasion", "forest"),
    Terrain.JUNGLE: translate("invasion", "jungle"),
    Terrain.RUGGED: translate("invasion", "rugged ground"),
    Terrain.HILLS: translate("invasion", "hills"),
    Terrain.MOUNTAINS: translate("invasion", "mountains"),
    Terrain.PEAKS: translate("invasion", "peaks"),
    Terrain.SWAMP: translate("invasion", "swamp"),
    Terrain.SHALLOWS: translate("invasion", "shallows"),
    Terrain.OCEAN: translate("invasion", "ocean"),
    Terrain.DEPTHS: translate("invasion", "the depths"),
    Terrain.ICE: translate("invasion", "ice"),
}

_NTH = translate("invasion", "{number}th {type}")
_ORDINALS = {
    1: translate("invasion", "{number}st {type}"),
    2: translate("invasion", "{number}nd {type}"),
    3: translate("invasion", "{number}rd {type}"),
}


def title(rules: Rules, unit: Unit | Look) -> Message:
    kind = term(rules.units[unit.kind].name)
    if unit.name:
        return translate("invasion", "{type} {name}").format(type=kind, name=unit.name)
    if not unit.number:
        return kind
    ordinal = _NTH if unit.number % 100 // 10 == 1 else _ORDINALS.get(unit.number % 10, _NTH)
    return ordinal.format(number=unit.number, type=kind)
