from rexqt.files.rules import load_rules, override
from rexqt.games.rex.battles import battle, price
from tests.files.matches import REX

RULES = load_rules(REX)


def test_a_price_counts_resources_and_turns_at_two_each():
    prices = [price(RULES, kind) for kind in ("army", "photon_cannon", "laser_tank", "battle_cruiser")]
    assert prices == [14, 29, 32, 118]


def test_tank_beats_army_beats_cannon_beats_tank():
    pairs = ("laser_tank", "army"), ("army", "photon_cannon"), ("photon_cannon", "laser_tank")
    assert all(battle(RULES, *pair) > 0.5 for pair in pairs)


def test_the_two_sides_chances_total_one():
    assert battle(RULES, "army", "laser_tank") + battle(RULES, "laser_tank", "army") == 1


def test_neither_side_gains_from_where_it_stands_or_who_begins():
    twin = {"hits": 8, "shots": 4, "being_hit": 70, "hitting": 71, "cost": {"credits": 22}}
    rules = override(REX, RULES, {"objects.army": twin})
    assert price(rules, "army") == price(rules, "laser_tank")
    assert 0.45 < battle(rules, "army", "laser_tank") < 0.6


def test_a_dearer_type_wins_less():
    dear = override(REX, RULES, {"objects.laser_tank.cost.credits": 40})
    assert battle(dear, "laser_tank", "army") < battle(RULES, "laser_tank", "army") - 0.3


def test_types_that_cannot_be_matched_have_no_result():
    priceless = override(REX, RULES, {"objects.laser_tank.cost.credits": 100_000})
    assert (battle(RULES, "army", "gun_boat"), battle(priceless, "army", "laser_tank")) == (None, None)


def test_a_battle_in_which_nobody_can_hit_ends_even():
    rules = override(REX, RULES, {"objects.destroyer.hitting": 0, "objects.battle_cruiser.hitting": 0})
    assert battle(rules, "destroyer", "battle_cruiser") == 0.5
