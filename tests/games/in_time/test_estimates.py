from rexqt.games.in_time.estimates import counters, estimate
from tests.games.in_time.scenes import RULES, Scene, at


def weigh(own, *enemy, scout=None):
    scene = Scene()
    scene.put(1, at(1), *enemy)
    if scout:
        scene.put(0, at(2), scout)
    return estimate(scene.view(), [scene.put(0, at(0), pieces=own)], at(1))


def test_a_counter_is_favoured_and_its_prey_is_not():
    good = weigh(["horsemen"] * 6, "army", ["archers"] * 6, scout="recon")
    bad = weigh(["horsemen"] * 6, "army", ["spearmen"] * 6, scout="recon")
    assert good.least == good.most > 0.8 > 0.2 > bad.chance
    assert good.enemy_losses > good.own_losses


def test_basic_sight_gives_a_range_and_says_so():
    guess = weigh(["horsemen"] * 6, "army", ["archers"] * 6)
    assert guess.least < guess.chance < guess.most
    assert "rough guess" in str(guess.basis)
    assert guess == weigh(["horsemen"] * 6, "army", ["archers"] + ["levy"] * 5)


def test_a_false_roster_fools_it_and_it_warns_of_that():
    fooled = weigh(6, "camouflage", 1, ["war_elephant"] * 12, scout="recon")
    assert fooled == weigh(6, "army", ["war_elephant"] * 12, scout="recon")
    assert "false roster" in str(fooled.basis)


def test_there_is_none_without_a_battle():
    assert weigh(3, "recon") is None


def test_a_counter_must_be_worth_its_price():
    assert counters(RULES, "spearmen", "horsemen") and counters(RULES, "monolith", "skimmer")
    assert not counters(RULES, "horsemen", "spearmen") and not counters(RULES, "monolith", "horsemen")
