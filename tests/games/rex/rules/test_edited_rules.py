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
from rexqt.games.rex.rules import odds, routes
from rexqt.games.rex.specs import TECHS
from rexqt.staff.orders import Follow, GoTo, Standby, Wait
from tests.games.rex.scenes import Scene, skirmish

RULES = load_rules(REX)
STUBBORN = {"quick_victory": False, "objects.guard.hits": 30}
BATTLEFIELD = """
    .C0 .A0 *T0 .g  .An .Cn ~Yn
    .D0 .L0 .P0 ^=  .S1 .Tn ~Un
    ~H0 ~G0 ~S0 ~o  ~X1 .C1 ~E1
    ~U0 ~F0 ~E0 ~B1 ~D1 ,A1 .Cn
"""


def any_command(view, luck):
    """A command that is well formed, and fairly often allowed."""
    side = view.side
    unit, other = (luck.choice([*side.units] or [0]) for _ in range(2))
    city, tech, tile = luck.choice([*side.cities] or [0]), luck.choice(TECHS), luck.randrange(view.grid.area)
    near = luck.choice(view.grid.within(side.units[unit].tile, 1)) if unit else tile
    order = luck.choice([GoTo(tile), Follow(other), Follow(city), Standby(), Wait()])
    return luck.choice(
        [
            *[commands.Step(unit, near)] * 4,
            *[commands.Attack(luck.choice([unit, city]), luck.choice([*side.sightings] or [tile]))] * 4,
            *[commands.GiveOrder(unit, order)] * 2,
            commands.Refuel(unit, near),
            commands.Load(unit, other),
            commands.Unload(unit),
            commands.Produce(city, luck.choice([*view.rules.objects]), repeat=True),
            commands.Research(city, tech),
            commands.ChooseHeadquarters(city),
            commands.EndRound(),
        ]
    )


def brawl(scene, seed, tries):
    """Play every seat at random, marches and previews included, with an audit after each command."""
    luck = Random(seed)
    for _ in range(tries):
        if scene.match.outcome:
            break
        view = scene.match.view(scene.match.to_act)
        command = any_command(view, luck)
        if scene.refusal(command):
            continue
        if isinstance(command, commands.Attack):
            enemy = view.side.sightings[command.target]
            chances = odds.attack_odds(view, view.side.piece(command.piece), enemy, command.target)
            assert sum(chances.damage_chances) == pytest.approx(1)
        if isinstance(command, commands.Step):
            routes.plan_journey(view, view.side.units[command.unit], [command.to])
        scene.do(command)
        scene.march()


def battlefield(rules=None):
    return Scene(BATTLEFIELD, players=("human", "human"), neutral="human", rules=STUBBORN | (rules or {}))


def test_a_game_is_the_same_when_every_type_has_another_key():
    def renamed(data):
        text = json.dumps(msgspec.to_builtins(data), default=list)
        no_role_or_field = r'(?<!"role": )(?!"headquarters": \d)'
        return re.sub(rf'{no_role_or_field}"({"|".join(RULES.objects)})"', r'"other_\1"', text)

    plain, disguised = battlefield(), battlefield()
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
    luck, changes = Random(seed), {}
    picked = luck.sample(EXTREMES, 240)
    for start in range(0, len(picked), 6):
        trial = changes | {key: luck.choice(ends) for key, ends in picked[start : start + 6]}
        with suppress(BadInput):
            override(REX, RULES, trial)
            changes = trial
    scene = battlefield(changes)
    brawl(scene, seed, tries=300)
    assert (len(changes) > 100, scene.match.journal.length > 10) == (True, True)
    assert 0 <= REX.duel(scene.rules, "army", "battle_cruiser") <= 1
