from itertools import pairwise

import pytest

from rexqt.games.tau_seti.ai import BOTS
from rexqt.games.tau_seti.ai.memory import Hold, Raid
from rexqt.games.tau_seti.ai.skills import SKILLS, Temper
from rexqt.games.tau_seti.events import Blast, Skirmish
from rexqt.games.tau_seti.ships import STAR_BASE, MoveTo
from rexqt.games.tau_seti.space import distance, quadrant_of
from tests.games.tau_seti.ai.table import GUNSHIP, TARGET, Table
from tests.games.tau_seti.scenes import BASES, BLUE, HOMES, RED, Scene


def test_the_three_names_are_levels_1_5_and_9_and_come_first():
    assert list(BOTS)[:3] == ["easy", "normal", "hard"]
    assert all(BOTS[name] is BOTS[f"level-{n}"] for name, n in (("easy", 1), ("normal", 5), ("hard", 9)))


def test_each_level_has_a_skill_that_the_one_below_lacks():
    for lower, higher in pairwise(SKILLS):
        assert sum(each is True for each in higher) > sum(each is True for each in lower)


def test_its_opening_varies_from_game_to_game():
    fleets = set()
    for seed in range(3):
        scene = Scene(seed=seed, controllers=("normal", "passive"))
        while scene.match.to_act == BLUE:
            scene.match.call_bot()
        fleets.add(str([ship.design.modules for ship in scene.side().ships.values()]))
    assert len(fleets) == 3


@pytest.mark.parametrize(
    "setting",
    [
        "limits.classes=1",
        "limits.ships=1",
        "limits.armies=1",
        "ground.modules_per_army=999",
        "economy.opening=0",
    ],
)
def test_it_copes_with_tight_rules(setting):
    table = Table("hard", setting, "siege=off", ru=5000)
    table.play(3)
    assert table.side().ships


def test_it_builds_the_best_armed_class_of_a_seat_whose_slots_are_full():
    table = Table("hard", "limits.classes=3", ru=2000)
    for x, kind in enumerate(("tug", "frigate", "raider")):
        table.ship(kind, (800 + x, 800))
    table.play(1)
    assert list(table.side().record.ships_built) == ["Frigate"]


def test_a_scout_goes_to_look_at_a_base():
    table = Table("easy")
    table.ship("scout", (780, 780))
    assert table.play(10, until=lambda: 2 in table.side().reports)


def test_a_scout_spoils_an_enemy_base_from_its_quadrant():
    table = Table("level-8")
    scout = table.ship("scout", (710, 710))
    table.army(2, RED)
    table.play(6)
    assert quadrant_of(scout.location) == quadrant_of(BASES[2])
    assert table.state.owners == {}


def test_it_buys_an_army_and_a_lander_and_garrisons_a_base():
    table = Table("level-0", ru=2000)
    table.state.public.bases[2] = 795, 795
    assert table.play(10, until=lambda: table.state.owners == {2: BLUE})


def test_it_wins_a_base_with_the_support_of_lasers():
    table = Table("level-3")
    ship = table.ship("troopship", (670, 670))
    table.army(ship), table.army(ship), table.army(2, RED)
    table.memory.duties[ship.id] = Hold(2)
    assert table.play(8, until=lambda: table.saw(Skirmish))
    assert all(shot.support for shot in table.saw(Skirmish)[0].shots if shot.seat == BLUE)
    assert table.play(3, until=lambda: table.state.owners == {2: BLUE})


@pytest.mark.parametrize(("turn", "is_raiding"), [(60, False), (80, True)])
def test_easy_gives_a_newcomer_time_before_it_raids(turn, is_raiding):
    table = Table("easy", turn=turn)
    ship = table.ship("frigate", (903, 903))
    table.ship("frigate", (901, 901))
    table.orders()
    assert (distance(ship.destination or ship.location, HOMES[RED]) <= 20) == is_raiding


def test_the_first_raid_of_easy_is_small():
    table = Table("easy", turn=80)
    for n in range(5):
        table.ship("frigate", (901 + 2 * n, 901))
    table.play(2)
    assert sum(isinstance(duty, Raid) for duty in table.memory.duties.values()) == 2


def test_a_raider_scores_with_lasers_and_keeps_its_missiles():
    table = Table("normal")
    ship = table.ship({"rct": 1, "eng": 4, "srl": 9, "lrl": 3, "lrm": 2}, (100, 100))
    table.memory.duties[ship.id] = Raid()
    table.play()
    assert table.state.public.standings[BLUE].points == 10
    assert ship.missiles("lrm") == 4


def test_the_quick_wait_for_the_slow():
    table = Table("normal", "victory.points=1000", turn=60)
    quick = [table.ship({"rct": 1, "eng": 9, "lrl": 1}, (901 + 2 * n, 901)) for n in range(3)]
    slow = table.ship("dreadnought", (903, 907))
    table.orders()
    assert slow.destination
    assert not any(ship.order for ship in quick)


def test_it_builds_guards_when_raiders_come_and_goes_out_to_them():
    table = Table("easy", ru=1500)
    table.ship("scout", (850, 905))
    raider = table.ship(TARGET, (905, 845), RED)
    assert table.play(10, until=lambda: raider.damaged)


@pytest.mark.parametrize(("bot", "comes_home"), [("level-7", False), ("level-8", True)])
def test_the_highest_levels_call_ships_home_to_meet_a_raid(bot, comes_home):
    table = Table(bot)
    ship = table.ship("frigate", BASES[2])
    table.memory.duties[ship.id] = Hold(2)
    table.ship("dreadnought", (710, 710), RED, velocity=(28, 28))
    table.orders()
    assert (
        ship.destination is not None and table.view().base_at(ship.destination) == STAR_BASE
    ) == comes_home


def test_a_crippled_ship_goes_home_and_is_mended_and_restocked():
    table = Table("level-2", "repair=9", ru=40)
    ship = table.ship(GUNSHIP, (890, 890), lrl=0, lrm=1)
    ship.rounds["lrm"] = [0] * 6
    table.memory.duties[ship.id] = Hold(2)
    assert table.play(10, until=lambda: not ship.damaged and ship.missiles("lrm") == 12)


def test_a_tug_catches_a_drifting_prize_and_brings_it_to_dock():
    table = Table("normal")
    tug = table.ship("tug", (903, 903))
    table.ship({"rct": 1, "srl": 3}, (880, 870), RED, velocity=(-3, 2), rct=0, srl=0)
    assert table.play(5, until=lambda: table.side().record.prizes_taken)
    prize = table.side().ships[tug.towing]
    assert table.play(9, until=lambda: tug.towing is None)
    assert table.view().base_at(prize.location) == STAR_BASE


def test_a_tug_lays_a_bomb_out_of_reach_of_its_own_guard():
    table = Table("level-6")
    tug, bomb = table.ship("tug", (903, 903)), table.ship("bomb", (905, 904))
    table.play()
    assert table.play(9, until=lambda: tug.towing is None)
    assert bomb.is_at_rest
    assert 37 < distance(bomb.location, HOMES[BLUE]) < 55


def test_a_bomb_before_a_held_base_catches_a_ship_that_flies_straight_there():
    table = Table("level-6")
    table.state.public.bases[2] = 825, 825
    table.army(2)
    table.play()
    tug, _ = table.ship("tug", (833, 833)), table.ship("bomb", (829, 828))
    table.play()
    assert table.play(9, until=lambda: tug.towing is None)
    table.play(4)
    raider = table.ship("frigate", (725, 725), RED)
    raider.order = MoveTo((825, 825))
    assert table.play(8, until=lambda: table.saw(Blast))
    assert raider.damaged and not tug.damaged


@pytest.mark.parametrize(("bot", "size"), [("level-0", 1), ("easy", 2)])
def test_a_low_level_sends_a_small_patrol_to_the_base_nearest_its_enemy(bot, size):
    table = Table(bot)
    ships = [table.ship("frigate", (901 + 2 * n, 901)) for n in range(3)]
    table.orders()
    assert [table.memory.duties[ship.id] for ship in ships if ship.order] == [Hold(1)] * size


def test_a_patrol_closes_on_an_enemy_base_slowly_enough_to_be_towed():
    table = Table("level-0")
    ship = table.ship("frigate", (730, 730))
    table.army(2, RED)
    table.memory.duties[ship.id] = Hold(2)
    speeds = []
    while distance(ship.location, BASES[2]) > 5:
        table.play()
        speeds += [ship.speed] * (distance(ship.location, BASES[2]) <= 20)
        assert table.match.turn < 15
    assert max(speeds) <= table.rules.flight.tow_speed


@pytest.mark.parametrize(("bot", "is_few"), [("level-0", True), ("easy", False)])
def test_the_lowest_level_keeps_only_two_guards(bot, is_few):
    table = Table(bot, ru=5000)
    table.orders()
    assert (len(table.built("guard")) == 2) == is_few


@pytest.mark.parametrize(("bot", "is_caught"), [("level-0", True), ("level-1", False)])
def test_it_steers_round_a_known_bomb(bot, is_caught):
    table = Table(bot)
    ship = table.ship({"rct": 1, "eng": 4, "scn": 1, "srl": 1}, (155, 155))
    table.ship("bomb", (130, 130), RED)
    table.memory.duties[ship.id] = Raid()
    assert table.play(10, until=lambda: table.saw(Blast)) == is_caught
    assert is_caught or table.state.public.standings[BLUE].points


def test_it_shoots_a_bomb_from_outside_the_blast():
    table = Table("level-3")
    ship = table.ship(GUNSHIP, (903, 903))
    table.ship("bomb", (868, 903), RED)
    assert table.play(2, until=lambda: table.saw(Blast))
    assert not ship.damaged


def test_it_focuses_fire_but_does_not_waste_it():
    table = Table("level-4")
    ships = [table.ship({"rct": 1, "scn": 1, "lrl": 4}, (901 + 2 * n, 901)) for n in range(4)]
    for n in range(4):
        table.ship(TARGET, (901 + 2 * n, 890), RED)
    table.orders()
    assert [ship.targets["lrl"] for ship in ships] == [1, 1, 2, 2]


def test_it_swerves_from_a_friend_that_drifts_into_it():
    table = Table("level-0")
    table.ship("frigate", (903, 903))
    table.ship("frigate", (893, 903), velocity=(10, 0), rct=0)
    table.play()
    assert len(table.side().ships) == 2


def test_it_brakes_a_ship_that_is_making_for_the_edge():
    table = Table("level-0")
    ship = table.ship("frigate", (950, 905), velocity=(25, 0))
    table.play(6)
    assert table.is_afloat(ship)


@pytest.mark.parametrize(("siege", "rushes"), [("off", True), ("on", False)])
def test_hard_stakes_its_opening_on_one_volley_only_under_the_original_scoring(siege, rushes):
    table = Table("hard", f"siege={siege}", ru=5000, temper=Temper(is_rash=True))
    table.state.public.standings[RED].star_base = 800, 800
    assert table.play(11, until=lambda: table.match.outcome) == rushes


@pytest.mark.parametrize(("bot", "screens"), [("level-8", False), ("hard", True)])
def test_hard_screens_its_star_base_against_a_rush(bot, screens):
    table = Table(bot, "siege=off", ru=5000)
    table.play(12)
    guards = table.built("guard")
    assert all(distance(guard.location, HOMES[BLUE]) >= 30 for guard in guards) == screens
