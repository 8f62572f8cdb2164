"""Odd but valid rules, and damaged states: neither may ever end in a traceback."""

from contextlib import suppress
from copy import deepcopy

from msgspec import msgpack

from rexqt.core.text import BadInput
from rexqt.files.rules import override
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import TERRAIN_NAMES

_FLAGS = (
    *("available", "captures", "raids", "bombards", "attacks_aircraft", "intercepts"),
    *("submerges", "has_sonar", "spies", "uses_roads", "fortifies"),
)
_ANYWHERE = [name for name in TERRAIN_NAMES if name != "forbidden"]
_COLUMNS = {
    **dict.fromkeys(_FLAGS, (False, True)),
    "cost": (0, 1, 100),
    "hits": (1, 5, 100),
    "damage": (1, 100),
    "speed": (1, 9),
    "range": (1, 2, 5, 250),
    "slowed_at": (1, 100),
    "capacity": (0, 1, 50),
    "carries": ({"infantry": 3}, {"fighter": 1, "armor": 1}, {"submarine": 1}),
    "mines": (0, 3),
    "entry": [dict.fromkeys(_ANYWHERE, points) for points in (1, 60, 500)],
    "unexplored": (1, 1000),
    "defence_cut": (100,),
    "cover": ({"plains": -100, "ocean": 100},),
    "becomes": ("airbase",),
    "site_turns": (dict.fromkeys(TERRAIN_NAMES, 1),),
}
_FIGURES = {
    **{f"movement.{key}": (1, 25, 200) for key in ("open_hex", "road", "own_city", "disembark", "strike")},
    "movement.slowed": (1, 1000),
    "movement.least": (0, 500),
    "combat.militia": ("armor", "fighter", "air_cavalry"),
    "combat.slots_lost": (0, 100),
    "cities.repair": (0, 100),
    "cities.retooling": (0, 100),
    "mines.chance": (0, 100),
    "mines.land_damage": (100,),
    "players.1.attack": (1, 100),
    "players.2.defence": (1, 100),
}


def odd_rules(rules, random, changes):
    """With so many cells changed at random, but for those that the tables refuse."""
    for _ in range(changes):
        key, values = random.choice(list((_FIGURES if random.random() < 0.2 else _COLUMNS).items()))
        if key in _COLUMNS:
            key = f"units.{random.choice(list(rules.units))}.{key}"
        with suppress(BadInput):
            rules = override(INVASION, rules, {key: random.choice(values)})
    return rules


def _places(value):
    """Every container of a decoded state, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def damaged(state, random):
    """A copy with one thing changed, moved or lost. Raises `ValidationError` if it no longer decodes."""
    plain = msgpack.decode(msgpack.encode(state))
    places = list(_places(plain))
    holder, key = random.choice(places)
    value, how = holder[key], random.random()
    if how < 0.15:
        del holder[key]
    elif how < 0.3 and isinstance(holder, dict) and isinstance(key, int):
        holder[key + random.choice((-1, 1, 10**6))] = holder.pop(key)
    elif isinstance(value, bytes):
        at = random.randrange(len(value))
        holder[key] = value[:at] + bytes([random.choice((0, 1, 2, 12, 255))]) + value[at + 1 :]
    elif type(value) is int and how < 0.8:
        holder[key] = random.choice((value - 1, value + 1, 0, -1, 10**6))
    else:
        alike = [other[at] for other, at in places if type(other[at]) is type(value)]
        holder[key] = deepcopy(random.choice(alike))
    return msgpack.decode(msgpack.encode(plain), type=INVASION.state_type)
