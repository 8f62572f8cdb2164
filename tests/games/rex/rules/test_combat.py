import pytest

from rexqt.games.rex.commands import Attack, SetAutoFire
from rexqt.games.rex.events import Attacked, EnemyAtGates, Vanished
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import odds
from tests.games.rex.fights import CASES, fight
from tests.games.rex.scenes import Scene, deadly, skirmish, watchful


def shown(scene, column):
    return odds.attack_odds(scene.view, scene.at(0), scene.side.sightings[column], column)


def test_each_shot_that_hits_does_one_damage_and_nothing_fires_back():
    scene = skirmish(".A0 .Tn", rules=deadly("army", "laser_tank"))
    scene.attack(scene.at(0), 1)
    assert (scene.at(0).hits, scene.at(1).hits, scene.side.sightings[1].hits) == (4, 6, 6)


def test_a_unit_with_no_hits_left_is_destroyed_and_the_victor_stays_put():
    scene = skirmish(".T0 .An", rules=deadly("army", "laser_tank"))
    scene.attack(scene.at(0), 1)
    assert (scene.at(0).kind, scene.at(1), scene.side.sightings) == ("laser_tank", None, {})


def test_an_attack_needs_one_point_takes_all_and_burns_no_fuel():
    scene = skirmish(".F0 .Tn\n^A0 .")
    fighter, army = scene.at(0), scene.at(0, 1)
    army.moves = 1
    scene.attack(fighter, 1)
    scene.attack(army, 1)
    assert (fighter.moves, fighter.fuel) == (0, 40)
    assert "no moves left" in scene.refusal(Attack(fighter.id, 1))


@pytest.mark.parametrize(
    ("picture", "shots", "percent"),
    [
        (".A0 .Tn", 2, 50 * 0.70),
        (",A0 *Tn", 2, 40 * 0.60),
        ("*T0 ^An", 4, 65 * 0.35),
        (",=T0 ,=Tn", 4, 60 * 0.75),
        (",G0 ^Fn", 4, 70 * 0.35),
        ("~B0 ^Cn", 2, 45 * 0.70),
        (".A0 ~Dn", 2, 50 * 0.90),
        (",C0 .An", 4, 60 * 0.45),
    ],
)
def test_each_side_uses_the_figures_of_the_surface_that_it_is_on(picture, shots, percent):
    assert shown(skirmish(picture), 1)[:2] == (shots, pytest.approx(percent))


@pytest.mark.parametrize("case", CASES)
def test_the_odds_shown_agree_with_real_fights(case):
    chances, damage = fight(CASES[case], times=300)
    assert [damage[n] / 300 for n in range(len(chances.damage_chances))] == pytest.approx(
        chances.damage_chances, abs=0.08
    )
    assert sum(damage.elements()) / 300 == pytest.approx(chances.mean_damage, abs=0.25)


def test_a_cannon_outranges_guards_and_fires_once_a_round_over_anything():
    scene = skirmish(".P0 ^ .A0 .Cn .An", rules=watchful("photon_cannon", "army"))
    cannon = scene.at(0)
    scene.attack(cannon, 3)
    assert "no moves left" in scene.refusal(Attack(cannon.id, 3))
    scene.next_turn(3)
    assert cannon.hits == 4


def test_a_cruiser_fires_beyond_its_own_scan_at_what_others_spot():
    assert "no enemy" in skirmish("~X0 ~ ~ ~ .An .").refusal(Attack(1, 4))
    assert skirmish("~X0 ~ ~ ~ .An .S0").refusal(Attack(1, 4)) == ""
    assert "beyond the range" in skirmish("~X0 ~ ~ ~ ~ .An .S0").refusal(Attack(1, 5))


@pytest.mark.parametrize(("target", "reason"), [("A", "sighting is old"), ("C", "")])
def test_a_unit_must_be_freshly_spotted_but_a_known_city_need_not(target, reason):
    scene = skirmish(f"~X0 ~ ~ ~ .{target}n .F0 . . . .", rules={"objects.guard.shots": 0})
    for column in range(6, 10):
        scene.step(scene.at(column - 1), column)
    scene.next_turn()
    refusal = scene.refusal(Attack(scene.at(0).id, 4))
    assert scene.view.age(scene.side.sightings[4]) == 1
    assert reason in refusal if reason else not refusal


@pytest.mark.parametrize("picture", [".D0 .An", ".E0 .An"])
def test_depots_and_aero_porters_are_unarmed(picture):
    assert "unarmed" in skirmish(picture).refusal(Attack(1, 1))


def test_fire_crosses_the_seam_of_a_wrapped_map_only():
    picture = ".A0 . . .A0 .An"
    assert skirmish(picture, wrap=True).refusal(Attack(1, 4)) == ""
    assert "beyond the range" in skirmish(picture).refusal(Attack(1, 4))


def test_a_gun_that_fires_is_marked_through_its_victims_next_round():
    scene = skirmish(".T0 . . .Pn", neutral="human", rules=watchful("photon_cannon", "laser_tank"))
    scene.end_round()
    scene.attack(scene.at(3), 0)
    scene.end_round()
    assert scene.view.enemy_at(3).kind == "photon_cannon"
    scene.next_turn()
    assert scene.view.age(scene.side.sightings[3]) == 1


def test_a_submarine_stays_hidden_from_a_victim_that_is_blind_to_it():
    scene = skirmish("~X0 ~Un", neutral="human")
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert (scene.events(Attacked)[0].attacker, scene.side.sightings) == (None, {})


@pytest.mark.parametrize("is_replaced", [False, True])
def test_aiming_at_a_gun_that_a_third_side_has_killed_costs_nothing_and_hits_nothing(is_replaced):
    rules = deadly("laser_tank", "photon_cannon") | watchful("photon_cannon", "battle_cruiser")
    rules["objects.battle_cruiser.scanning"] = 0
    scene = skirmish(
        "~X0 ~ ~ .P1 .Tn\n~ ~ ~ .An .A1", players=("human", "human"), neutral="human", rules=rules
    )
    cruiser = scene.at(0)
    scene.end_round()
    scene.attack(scene.at(3), 0)
    scene.end_round()
    scene.attack(scene.at(4), 3)
    if is_replaced:
        scene.step(scene.at(3, 1), 3)
    scene.end_round()
    scene.attack(cruiser, 3)
    assert (cruiser.moves, len(scene.events(Vanished)), len(scene.events(Attacked))) == (3, 1, 1)
    assert (3 in scene.side.sightings) == is_replaced


@pytest.mark.parametrize(("hits", "shots"), [(1, 2), (4, 2), (5, 4), (8, 4), (9, 6)])
def test_a_city_fires_one_volley_a_round_of_two_shots_a_guard(hits, shots):
    scene = skirmish(".C0 . ~Xn", rules=watchful("headquarters"))
    city = scene.at(0)
    city.hits = hits
    scene.attack(city, 2)
    assert scene.events(Attacked)[0].shots == shots
    assert "fired its volley" in scene.refusal(Attack(city.id, 2))


def test_a_city_fires_by_itself_at_the_end_of_a_round_if_it_has_not_and_at_the_start_of_the_next():
    scene = skirmish(".C0 ~Xn ~Xn")
    scene.next_turn()
    assert (len(scene.events(Attacked)), scene.events(EnemyAtGates)) == (2, [])
    scene.next_turn()
    assert len(scene.events(Attacked)) == 3


@pytest.mark.parametrize(("picture", "alerts"), [(".C0 . ~Xn", 1), (".C0 . . ~Xn", 0)])
def test_a_city_that_holds_its_fire_alerts_its_owner_to_enemies_in_range(picture, alerts):
    scene = skirmish(picture, rules=watchful("headquarters"))
    scene.do(SetAutoFire(scene.at(0).id, False))
    scene.next_turn()
    assert (scene.events(Attacked), len(scene.events(EnemyAtGates))) == ([], alerts)


def test_auto_fire_prefers_an_armed_enemy_that_it_can_finish():
    scene = skirmish(".Dn .C0 .Tn\n. .An .")
    scene.at(1, 1).hits = 1
    scene.next_turn()
    assert scene.events(Attacked)[0].target.kind == "army"


def test_a_garrison_neither_fires_nor_shields_its_city():
    scene = skirmish(".C0 .An", neutral="human", rules=deadly("army", "guard") | {"objects.guard.shots": 0})
    tank = scene.add(scene.at(0), "laser_tank")
    assert "from inside" in scene.refusal(Attack(tank.id, 1))
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert (scene.at(0).hits, tank.hits) == (6, 8)


@pytest.mark.parametrize(
    ("changes", "chance"),
    [
        ({"objects.army.hits": 1, "objects.army.shots": 1, "objects.army.being_hit": 100}, 2 / 3),
        (deadly("army"), 1),
        (deadly("army") | {"objects.army.hits": 3000}, 1),
        ({"objects.army.hitting": 0}, 0),
    ],
)
def test_a_duel_favours_the_first_to_fire(changes, chance):
    assert REX.duel(Scene(".", rules=changes).rules, "army", "army") == pytest.approx(chance)
