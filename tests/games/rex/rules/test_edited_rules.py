"""Abilities are columns of the tables, and no table that loads can break the rules."""

import json
import re
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec import inspect

from rexqt.core.text import BadInput
from rexqt.files.rules import load_rules, override
from rexqt.games.rex import commands
from rexqt.games.rex.events import DepositFound, Lost
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Feature
from tests.games.rex.brawls import battlefield, brawl
from tests.games.rex.scenes import skirmish

RULES = load_rules(REX)


def test_a_game_is_the_same_when_every_type_has_another_key():
    def renamed(data):
        text = json.dumps(msgspec.to_builtins(data), default=list)
        no_role_or_field = r'(?<!"role": )(?!"headquarters": \d)'
        return re.sub(rf'{no_role_or_field}"({"|".join(RULES.objects)})"', r'"other_\1"', text)

    plain, disguised = (battlefield({"pooled": False}) for _ in range(2))
    disguised.rules = disguised.match.rules = msgspec.json.decode(renamed(plain.rules), type=REX.rules_type)
    disguised.match.state = msgspec.json.decode(renamed(disguised.state), type=REX.state_type)
    for scene in (plain, disguised):
        brawl(scene, seed=1, tries=1500)
    assert plain.match.journal.length > 200
    assert json.loads(renamed(plain.state)) == json.loads(msgspec.json.encode(disguised.state))


def test_a_new_type_can_be_built_and_has_the_abilities_that_its_row_gives_it():
    abilities = {"surveys": True, "submerges": True, "crashes_when_dry": True}
    row = msgspec.to_builtins(RULES.objects["army"]) | abilities | {"surfaces": ["water"], "fuel": 2}
    rules = {"objects.diver": row, "features.deposit_spotting": 100}
    scene = skirmish(".C0 ~ ~Bn\n~o ~ ~", rules=rules | {"objects.headquarters.scanning": 0})
    city = scene.at(0)
    scene.add(city, "fuel_depot")
    scene.do(commands.Produce(city.id, "diver"))
    scene.next_turn(2)
    scene.step(scene.view.contents(city)[-1], 1)
    assert scene.events(DepositFound) == [DepositFound(scene.tile(0, 1), "oil")]
    assert 1 not in scene.state.sides[-1].sightings
    scene.next_turn()
    assert [(event.unit.kind, event.fate) for event in scene.events(Lost)] == [("diver", "crashed")]


def test_any_type_can_be_made_a_carrier_or_a_hunter_of_submarines():
    rules = {"objects.gun_boat": {"carries": ["hover_scout"], "sees_submerged": True}}
    scene = skirmish("~S0 ~B0 ~Un", rules=rules)
    scene.step(scene.at(0), 1)
    assert (len(scene.at(1).holds), scene.view.enemy_at(2).kind) == (1, "submarine")


def test_every_figure_can_be_set_outright_for_one_surface():
    figures = {"leave": 2, "being_hit": 1, "hitting": 2, "attack_range": 3, "scan_range": 4}
    figures |= {"scanning": 5, "being_scanned": 6}
    scene = skirmish("^A0 .", rules={"objects.army.on": {"mountains": figures}})
    assert scene.view.figures("army", 0)._asdict() == {"may_enter": True, **figures}
    assert scene.view.figures("army", 1) == RULES.figures["army"][0]


def clone(kind, **changes):
    return msgspec.to_builtins(RULES.objects[kind]) | changes


def test_a_new_type_can_found_a_new_kind_of_base():
    rules = {"objects.fort": clone("settlement", hits=20), "objects.pioneer": clone("army", founds="fort")}
    scene = skirmish(". .A0 .g", rules=rules)
    scene.survey()
    scene.do(commands.Found(scene.put("pioneer", 0).id))
    scene.step(scene.at(1), 0)
    scene.next_turn()
    assert (scene.at(0).kind, scene.at(0).hits, len(scene.at(0).holds)) == ("fort", 20, 1)
    assert scene.side.harvest == {2: scene.at(0).id}


def test_any_type_can_be_made_to_lay_mines_to_repair_or_to_carry_bombs():
    rules = {
        "objects.gun_boat": {"lays": "mine", "charges": 2},
        "objects.destroyer": {"repairs": True, "charges": 2},
        "objects.gunship": {"carries": ["shell"], "capacity": 1},
        "objects.hydro_porter.carries": [],
        "objects.shell": clone("bomb", shots=1),
    }
    scene = skirmish("~B0 ~Y0 ~X0 .G0 .#", rules=rules)
    scene.at(2).hits = 1
    scene.add(scene.at(3), "shell")
    scene.do(commands.Lay(1), commands.Mend(3, 2), commands.DropBomb(4, 4))
    assert (scene.state.features[0], scene.at(2).hits, scene.state.features[4]) == (
        Feature.MINE,
        2,
        Feature.NONE,
    )


def extremes(kind, value, key):
    """Each number's key with its least and greatest values, and each switch's with both."""
    match kind:
        case inspect.Metadata():
            yield from extremes(kind.type, value, key)
        case inspect.StructType():
            for field in kind.fields:
                yield from extremes(field.type, getattr(value, field.name), (*key, field.name))
        case inspect.DictType():
            for name, entry in value.items():
                yield from extremes(kind.value_type, entry, (*key, name))
        case inspect.VarTupleType(item_type=inspect.IntType() as item):
            yield ".".join(key), ([item.ge] * len(value), [item.le] * len(value))
        case inspect.IntType():
            yield ".".join(key), (kind.ge, kind.le)
        case inspect.BoolType():
            yield ".".join(key), (False, True)


EXTREMES = [
    entry for entry in extremes(inspect.type_info(REX.rules_type), RULES, ()) if "world" not in entry[0]
]


@pytest.mark.parametrize("seed", range(25))
def test_extreme_values_that_load_can_be_played(seed):
    luck, rules, changes = Random(seed), RULES, {}
    picked = luck.sample(EXTREMES, 360)
    for start in range(0, len(picked), 6):
        trial = {key: luck.choice(ends) for key, ends in picked[start : start + 6]}
        with suppress(BadInput):
            rules = override(REX, rules, trial)
            changes |= trial
    scene = battlefield(changes)
    brawl(scene, seed, tries=300)
    assert (len(changes) > 100, scene.match.journal.length > 10) == (True, True)
    assert 0 <= REX.duel(scene.rules, "army", "battle_cruiser") <= 1
