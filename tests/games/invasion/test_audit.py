from random import Random

import pytest
from msgspec import ValidationError

from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.state import BuildBase, Load, Mine, Sighting
from rexqt.staff.orders import GoTo
from tests.games.invasion.oddities import damaged, odd_rules
from tests.games.invasion.scenes import CLASSIC, RULES, Scene
from tests.games.trials import twin

BRAWL = """
    @0I0B0 =A0 =I0  fI1  jA1 @1F1H1
     T0I0  ~F0 ~=   ~=   D1  V1F1
    S0     D0  C0   W1   S1  T1A1
     P0H0  hI0 @n   ~    @n  P1B1
"""
DAMAGE = {
    "seat to act": (lambda scene: scene.state.public, "acting", 5),
    "map is damaged": (lambda scene: scene.state, "roads", bytearray(3)),
    "city is missing": (lambda scene: scene.state, "neutral", {}),
    "building what it cannot": (lambda scene: scene.view().side.cities[0], "product", "airbase"),
    "unknown type": (lambda scene: scene.unit(), "kind", "dragon"),
    "not where it is listed": (lambda scene: scene.unit("transport"), "holds", []),
    "impossible figures": (lambda scene: scene.unit(), "hits", 0),
    "impossible movement": (lambda scene: scene.unit(), "moves", 61),
    "wrong fuel": (lambda scene: scene.unit("fighter"), "fuel", 0),
    "off the map": (lambda scene: scene.unit(), "order", GoTo(99)),
    "carries nothing": (lambda scene: scene.unit(), "order", Load()),
    "base cannot be built": (lambda scene: scene.unit(), "order", BuildBase()),
    "overlooked a city": (lambda scene: scene.view().side, "towns", {}),
    "enemy that is not there": (
        lambda scene: scene.view().side,
        "sightings",
        {1: Sighting("armor", 1, 1, 1)},
    ),
    "mine that is not there": (lambda scene: scene.view().side, "mines", {3: Mine(1, "land")}),
    "who holds a hex": (lambda scene: scene.state, "holders", bytearray([2]) * 24),
}


def play(match, turns, is_audited):
    while match.awaits_bot and match.turn <= turns:
        match.call_bot()
        assert not is_audited or INVASION.audit(match.rules, match.state) is None
    assert match.refused == 0


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_audit_names_what_is_wrong_with_a_damaged_state(fault):
    scene = Scene(BRAWL)
    part, field, value = DAMAGE[fault]
    setattr(part(scene), field, value)
    assert fault in INVASION.audit(scene.match.rules, scene.state)


def test_a_damaged_state_is_refused_or_plays_on():
    sound, random, played = Scene(BRAWL, players=("random", "random")).match, Random(1), 0
    for _ in range(60):
        match = twin(sound)
        try:
            match.state = damaged(sound.state, random)
        except ValidationError:
            continue
        if INVASION.audit(match.rules, match.state) is None:
            play(match, 1, is_audited=False)
            played += 1
    assert 0 < played < 40


@pytest.mark.parametrize("seed", range(4))
def test_odd_rules_keep_every_invariant(seed):
    scene = Scene(
        "@0 . @n . @1\n ~ ~ ~= ~ ~\n@0 f = h @1", {"cities.industry": 2000}, players=("random",) * 2
    )
    scene.match.rules = odd_rules(scene.match.rules, Random(seed), 25)
    play(scene.match, 8, is_audited=True)
    assert scene.match.rules.units != RULES.units and INVASION.census(scene.state).built


def test_nothing_that_the_classic_rules_switch_off_appears_in_play():
    scene = Scene("@0I0 . I0 x I1 @1\n D0 ~ ~ x ~ D1", players=("random", "normal"))
    scene.match.rules = CLASSIC
    play(scene.match, 10, is_audited=True)
    units = scene.units() + scene.units(seat=1)
    assert not scene.state.mines and not any(unit.is_fortified for unit in units)
    assert {city.product for side in scene.state.sides for city in side.cities.values()} <= set(
        CLASSIC.products
    )
