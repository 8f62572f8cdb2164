import pytest

from rexqt.games.invasion.commands import Step
from rexqt.games.invasion.events import Battle, Captured, StruckNothing
from rexqt.games.invasion.rules import combat
from tests.games.dice import tries
from tests.games.invasion.scenes import KINDS, RULES, SURE_TO_WIN, Scene

SURE_TO_LOSE = {"players.1.attack": 1, "players.2.defence": 100, "combat.neutral_defence": 100}
DEFENDED = SURE_TO_WIN | {"options.defend_cities": True}


def attack(drawing, changes=SURE_TO_WIN, kind=None):
    """By the first seat's first unit, on the second hex."""
    scene = Scene(drawing, changes)
    scene.step(scene.unit(kind), 1)
    return scene


def kinds(things):
    return [thing.kind for thing in things]


def test_the_winner_takes_the_hex_at_its_entry_price_and_both_sides_are_told():
    scene = attack("A0 rI1")
    assert (scene.unit().tile, scene.unit().moves, scene.units(seat=1)) == (1, 50, [])
    for seat in (0, 1):
        (battle,) = scene.events(Battle, seat)
        assert battle.is_won and (battle.attacker.id is None, battle.defender.id is None) == (seat, not seat)
    assert scene.view(0).side.record.killed == scene.view(1).side.record.lost == {"infantry": 1}


def test_a_beaten_attacker_dies_with_its_cargo_and_leaves_its_stack_alone():
    scene = attack("T0I0D0 C1", SURE_TO_LOSE)
    assert (kinds(scene.units()), kinds(scene.events(Battle)[0].others)) == (["destroyer"], ["infantry"])


def test_rounds_run_until_one_dies_and_the_survivor_keeps_its_damage():
    winners = set()
    for seed in range(8):
        scene = Scene("C0 W1", {"players.1.attack": 70}, seed=seed)
        scene.step(scene.unit(), 1)
        (battle,), (survivor,) = scene.events(Battle), scene.units() + scene.units(seat=1)
        cruiser, battleship = 8 - 3 * battle.blows.count(False), 12 - 2 * battle.blows.count(True)
        assert min(cruiser, battleship) <= 0 < max(cruiser, battleship) == survivor.hits == battle.hits_left
        winners.add(survivor.kind)
    assert len(winners) == 2


def test_an_attack_needs_any_points_at_all_and_skips_the_roll_for_entry():
    scene = Scene("A0 jA1", SURE_TO_WIN)
    scene.unit().moves = 10
    for run in tries(scene.match, Step(1, 1), 20):
        assert isinstance(run[0], Battle)
    scene.step(scene.unit(), 1)
    assert (scene.unit().tile, scene.unit().moves) == (1, 0)


def test_attacks_are_limited_only_by_points_and_each_burns_a_fuel():
    scene = Scene("F0 I1 I1 I1", SURE_TO_WIN)
    scene.step(scene.unit(), 1, 2, 3)
    assert (scene.unit().moves, scene.unit().fuel, scene.units(seat=1)) == (180, 15, [])


def test_ten_points_are_lost_after_an_attack():
    assert attack("A0 mF1").unit().moves == 0


def test_an_attacker_slowed_by_damage_loses_the_rest_of_its_move():
    found = set()
    for seed in range(12):
        scene = Scene("A0 I1", seed=seed)
        scene.step(scene.unit(), 1)
        found.update((unit.hits, unit.moves) for unit in scene.units())
    assert found == {(2, 60), (1, 0)}


def test_an_attack_cannot_be_undone_and_the_same_attack_rolls_the_same():
    scene, again = Scene("C0 C1", known=True), attack("C0 C1", None)
    scene.match.begin_gesture()
    scene.step(scene.unit(), 1)
    assert scene.match.undo() and scene.events(Battle) == again.events(Battle)


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("F0 @1", "cannot attack a city"),
        ("F0 @n", "cannot attack a city"),
        ("D0 @1", "cannot attack a city"),
        ("T0 @n", "cannot attack a city"),
        ("B0 F1", "cannot attack aircraft"),
        ("H0 H1", "cannot attack aircraft"),
        ("B0 S1F1", "cannot attack aircraft"),
        ("I0 T1", "could enter"),
        ("I0 ~F1", "could enter"),
        ("A0 wI1", "could enter"),
        ("D0 I1", "could enter"),
        ("V0 I1", "could enter"),
    ],
)
def test_attacks_that_are_refused(drawing, reason):
    assert reason in Scene(drawing).refusal(Step(1, 1))


@pytest.mark.parametrize(("attacker", "order"), [("infantry", "IPAHTSDVCWFB"), ("fighter", "FBHIPATSDVCW")])
def test_the_order_in_which_a_stack_defends(attacker, order):
    scene = Scene("@0 ~")
    stack, chosen = [scene.add(kind, 0, 0) for kind in KINDS.values()], []
    while defender := combat.first_defender(scene.play, stack, RULES.units[attacker]):
        stack.remove(defender)
        chosen.append(defender.kind)
    assert chosen == [KINDS[letter] for letter in order]


def test_of_one_type_the_healthiest_defends_and_then_the_oldest():
    scene = Scene("C0 D1D1D1", SURE_TO_WIN)
    scene.hurt(scene.unit(seat=1), 2)
    scene.step(scene.unit(), 1)
    assert scene.events(Battle, 1)[0].defender.id == 2


@pytest.mark.parametrize(
    ("drawing", "defender", "others"),
    [
        ("D0 T1I1C1", "transport", ["infantry", "cruiser"]),
        ("F0 I1B1", "bomber", ["infantry"]),
        ("F0 V1F1", "carrier", ["fighter"]),
        ("B0 D1H1", "destroyer", ["air_cavalry"]),
        ("H0 A1F1", "armor", ["fighter"]),
        ("I0 F1", "fighter", []),
        ("W0 I1A1F1", "infantry", ["armor", "fighter"]),
        ("A0 P1F1", "airbase", ["fighter"]),
    ],
)
def test_cargo_never_defends_and_a_whole_stack_dies_with_its_defender(drawing, defender, others):
    scene = attack(drawing)
    (battle,) = scene.events(Battle, 1)
    assert (battle.defender.kind, kinds(battle.others), scene.units(seat=1)) == (defender, others, [])


@pytest.mark.parametrize("ship", "CW")
def test_a_bombarding_ship_stays_put_and_pays_sixty(ship):
    scene = attack(f"{ship}0 jI1")
    assert (scene.unit().tile, scene.unit().moves, scene.units(seat=1)) == (0, 60, [])


def test_a_bombarding_ship_can_be_sunk():
    assert attack("C0 I1", SURE_TO_LOSE | {"units.infantry.cover": {"plains": 100}}).units() == []


@pytest.mark.parametrize("striker", "BW")
def test_a_strike_on_a_city_kills_only_its_first_unit_and_never_captures(striker):
    scene = attack(f"{striker}0 @1F1A1I1")
    assert (kinds(scene.units(seat=1)), scene.unit().tile) == (["fighter", "armor"], 0)
    assert list(scene.view(1).side.cities) == [1]


def test_a_bomber_raids_parked_aircraft():
    scene = attack("B0 @1F1")
    assert (scene.units(seat=1), scene.unit().moves, scene.unit().fuel) == ([], 180, 23)


@pytest.mark.parametrize("city", ["@1", "@n"])
def test_a_strike_on_an_empty_city_costs_its_points_and_hits_nothing(city):
    scene = attack(f"B0 {city}")
    assert (scene.unit().moves, len(scene.events(StruckNothing)), scene.events(Battle)) == (180, 1, [])


@pytest.mark.parametrize("taker", "IAH")
def test_taking_a_city_uses_up_the_attacker(taker):
    scene = attack(f"{taker}0 @n")
    assert (scene.units(), 1 in scene.view().side.cities, scene.view().side.record.lost) == ([], True, {})


def test_troops_attack_straight_from_a_transport():
    scene = attack("T0I0A0 @n", kind="infantry")
    assert 1 in scene.view().side.cities and kinds(scene.view().cargo(scene.unit())) == ["armor"]
    assert attack("T0A0 I1", kind="armor").unit("armor").tile == 1


def test_only_the_militia_fights_and_all_inside_die_with_their_cargo_and_production_starts_again():
    scene = Scene("I0 @1W1T1A1 ~ @1", SURE_TO_WIN)
    scene.stow(scene.unit("armor", 1), scene.unit("transport", 1))
    city = scene.view(1).side.cities[1]
    city.product, city.progress = "battleship", 2000
    scene.step(scene.unit(), 1)
    (battle,) = scene.events(Battle, 1)
    assert battle.is_militia and kinds(battle.others) == ["battleship", "transport", "armor"]
    assert (scene.units(seat=1), city.product, city.progress, city.is_new) == ([], "infantry", -50, True)
    assert scene.events(Captured) == scene.events(Captured, 1) == [Captured(1, "City 1", 0, 1)]


def test_every_assault_meets_a_fresh_militia():
    scene = Scene("I0I0I0I0 @n", {"units.infantry.hits": 9, "players.1.attack": 25})
    for unit in scene.units():
        scene.step(unit, 1)
    battles = scene.events(Battle)
    assert battles[0].hits_left < 9 and {battle.defender.hits for battle in battles} == {9}


@pytest.mark.parametrize(("garrison", "defender"), [("W1D1", "destroyer"), ("", "infantry")])
def test_in_a_defended_city_the_garrison_fights_in_place_of_the_militia(garrison, defender):
    scene = attack(f"A0 @1{garrison} ~", DEFENDED)
    (battle,) = scene.events(Battle)
    assert (battle.defender.kind, battle.is_militia, scene.units(seat=1)) == (defender, not garrison, [])
    assert 1 in scene.view().side.cities


def test_an_attack_crosses_both_seams():
    scene = Scene("A0 . . .\n . @0 . .\n. @1 . .\n . . . I1", SURE_TO_WIN, wraps="both")
    scene.step(scene.unit(), -1, row=-1)
    assert (scene.unit().tile, scene.units(seat=1)) == (15, [])
