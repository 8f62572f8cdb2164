"""The computer on the strategic map. It plays one seat of a small scene."""

from collections import Counter
from statistics import mean

import pytest

from rexqt.core.dice import Cup, Dice
from rexqt.games.in_time.ai.plans import Plans
from rexqt.games.in_time.commands import Buy, EndPhase, Retreat
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.state import Piece
from tests.games.in_time.scenes import Scene, at

LEVELS = ["easy", "normal", "hard"]
OBJECTIVE = {"scenario.objective": "City 4", "turn_limit": 3}


class Staff:
    def __init__(self, scene, level="hard", points=0, seed=1, seat=0):
        self.scene, self.bot, self.plans = (
            scene,
            IN_TIME.bots[level],
            Plans(Cup(Dice.from_seed(seed, "test"))),
        )
        self.side = scene.state.sides[seat]
        self.side.buy_points = points

    def orders(self):
        """Carries out all of a phase but its end."""
        given = []
        for _ in range(200):
            command = self.bot.play(self.scene.view(self.side.seat), self.plans)
            if command == EndPhase():
                return given
            if command:
                self.scene.do(command)
                given.append(command)
        raise AssertionError("the phase never ends")

    def play(self, turns):
        for _ in range(turns):
            self.orders()
            self.scene.pass_turns()

    def purchases(self):
        return [command for command in self.orders() if isinstance(command, Buy)]

    def pieces_bought(self):
        return Counter(piece for command in self.orders() for piece in getattr(command, "pieces", ()))


def without_corners(scene):
    """For scenes in which nothing but the drawing should tempt it."""
    for tile in at(23, 15), at(16, 15):
        del scene.state.public.cities[tile]
    return scene


@pytest.mark.parametrize("level", LEVELS)
def test_it_musters_a_scout_and_armies_with_nearly_all_its_points(level):
    staff = Staff(Scene("0 . . C . . . C", is_mustering=True), level, points=80)
    kinds = Counter(purchase.kind for purchase in staff.purchases())
    assert kinds["recon"] == 1
    assert kinds["army"] >= 2
    assert staff.side.buy_points < 8


def test_its_opening_army_differs_from_game_to_game():
    staffs = [Staff(Scene("0 . . C", is_mustering=True), points=80, seed=seed) for seed in range(3)]
    assert len({tuple(staff.orders()) for staff in staffs}) == 3


@pytest.mark.parametrize(
    ("seen", "counter"),
    [("tank", "anti_tank_gun"), ("anti_tank_gun", "armoured_car"), ("armoured_car", "tank")],
)
def test_it_buys_the_counter_to_what_it_has_seen(seen, counter):
    scene = Scene("0 . . . . . . . . . . . 1", {"era": "world_war", "pieces.howitzer.era": "modern"})
    scene.put(0, at(10), "recon")
    scene.put(1, at(12), pieces=[seen] * 12)
    assert Staff(scene, points=60).pieces_bought().most_common(1)[0][0] == counter


def test_it_finds_the_best_piece_by_its_figures_in_edited_rules():
    bands = {f"pieces.levy.vs_{category}.three": 6 for category in ("light", "heavy", "fast")}
    assert set(Staff(Scene("0", bands), points=18).pieces_bought()) == {"levy"}


def test_it_buys_more_of_its_seats_favourite():
    plain, fond = (Scene("0", changes) for changes in (None, {"players.1.favourite": "war_elephant"}))
    counts = [Staff(scene, points=120).pieces_bought()["war_elephant"] for scene in (plain, fond)]
    assert counts[1] >= counts[0] + 4


def test_it_buys_only_from_its_eras_and_only_allowed_units():
    changes = {"players.1.eras": ["gunpowder", "modern"], "units.recon.allowed": False}
    scene = Scene("0 . . C", changes, is_mustering=True)
    purchases = Staff(scene, "easy", points=200).purchases()
    assert {purchase.kind for purchase in purchases} == {"army"}
    assert {scene.rules.pieces[kind].era for each in purchases for kind in each.pieces} == {
        "gunpowder",
        "modern",
    }


@pytest.mark.parametrize("level", LEVELS)
def test_with_nothing_on_sale_it_ends_its_phase(level):
    changes = {f"units.{kind}.allowed": False for kind in Scene().rules.units}
    assert Staff(Scene("0", changes), level, points=80).orders() == []


def test_a_scout_finds_out_what_holds_a_rivals_city():
    scene = without_corners(Scene("0 . . . . . . . . 1"))
    scene.put(0, at(1), "recon")
    scene.put(1, at(9), "sdu", pieces=3)
    Staff(scene).orders()
    assert [seen.count for seen in scene.view().side.sightings.values()] == [3]


def test_a_scout_keeps_out_of_an_enemys_reach():
    scene = without_corners(Scene("0 . . . . . . . . 1"))
    scout = scene.put(0, at(7), "recon")
    scene.put(1, at(9), pieces=12)
    Staff(scene, "normal").orders()
    assert scene.view().grid.distance(scout.tile, at(9)) in (3, 4)


@pytest.mark.parametrize("level", LEVELS)
def test_two_armies_take_a_city_each(level):
    scene = Scene("C . . 0 . . C", value=8)
    for _ in range(2):
        scene.put(0, at(3), pieces=4)
    Staff(scene, level).play(2)
    assert scene.city(0).owner == scene.city(6).owner == 0


def test_it_stays_in_a_captured_city_until_that_gives_supply():
    scene = Scene("C", value=8)
    scene.put(0, at(1), pieces=4)
    Staff(scene).play(4)
    assert scene.city(0).is_supply


def test_it_brings_an_army_back_to_a_threatened_city():
    scene = without_corners(Scene(". . 0 . . . . . . . . . . . . . . . . . . . 1", value=20))
    guard = scene.put(0, at(0), pieces=["archers"] * 4)
    scene.put(0, at(3, 3), "recon")
    scene.put(1, at(6), pieces=["archers"] * 5)
    Staff(scene).orders()
    assert guard.tile == at(2)


def test_it_garrisons_a_city_against_a_stronger_enemy_with_a_static_unit():
    scene = Scene("0")
    scene.put(0, at(0), pieces=12)
    scene.put(1, at(2), pieces=["war_elephant"] * 12)
    (garrison,) = Staff(scene, points=30).purchases()
    assert (garrison.kind, garrison.tile) == ("sdu", at(0))


def test_a_static_unit_keeps_its_place_in_a_line():
    scene = Scene(". . . C")
    scene.put(0, at(1), "sdu", pieces=8)
    scene.put(1, at(0))
    assert Staff(scene).orders() == []


@pytest.mark.parametrize("level", LEVELS)
def test_two_armies_join_in_an_attack_that_neither_would_make_alone(level):
    scene = Scene(". . 1")
    armies = [scene.put(0, tile, pieces=["archers"] * 6) for tile in (at(0), at(2, 2))]
    scene.put(1, at(2), pieces=["archers"] * 8)
    Staff(scene, level).orders()
    assert [army.tile for army in armies] == [at(2), at(2)]


@pytest.mark.parametrize("level", LEVELS)
def test_it_declines_a_bad_fight(level):
    scene = Scene(". . 1")
    scene.put(0, at(0), pieces=["archers"] * 3)
    scene.put(1, at(2), pieces=["archers"] * 10)
    staff = Staff(scene, level)
    staff.orders()
    assert staff.side.attacks == []


def test_hard_stops_short_of_a_stronger_enemy_where_easy_walks_up_to_it():
    gaps = {}
    for level in "easy", "hard":
        scene = without_corners(Scene("0 . . . . . . . 1", value=4))
        army = scene.put(0, at(6), pieces=["archers"] * 4)
        scene.put(1, at(8), pieces=["archers"] * 12)
        Staff(scene, level).orders()
        gaps[level] = scene.view().grid.distance(army.tile, at(8))
    assert gaps["easy"] <= 2 < gaps["hard"]


def test_a_badly_hurt_army_goes_home_and_is_healed():
    scene = Scene("0 . . . . C")
    army = scene.put(0, at(3), pieces=4)
    army.pieces = [Piece("levy", 1)] * 4
    Staff(scene).play(1)
    assert army.pieces == [Piece("levy", 3)] * 4


def test_it_fills_up_an_army_in_a_supply_city():
    scene = without_corners(Scene("0 . . . . . . . . . . 1"))
    army = scene.put(0, at(0), pieces=5)
    Staff(scene, points=25).orders()
    assert len(army.pieces) == 8


def test_hard_merges_two_remnants():
    scene = Scene()
    for _ in range(2):
        scene.put(0, at(0), pieces=2)
    staff = Staff(scene)
    staff.orders()
    assert [len(unit.pieces) for unit in staff.side.units.values()] == [4]


def with_field_army(changes=None):
    scene = without_corners(Scene("0 . 0 . 0 . . . . . . . . . . . . . . . 1", changes))
    for column in 0, 1:
        scene.put(0, at(column, 3), pieces=8)
    scene.put(0, at(0, 4), "recon")
    return scene


@pytest.mark.parametrize(("turn_limit", "is_bought"), [(20, True), (3, False)])
def test_it_buys_a_headquarters_while_there_is_time_for_it_to_pay(turn_limit, is_bought):
    purchases = Staff(with_field_army({"turn_limit": turn_limit}), points=70).purchases()
    assert any(purchase.kind == "headquarters" for purchase in purchases) == is_bought


def test_it_hides_a_large_force_behind_a_small_false_roster():
    purchase = Staff(with_field_army({"units.headquarters.allowed": False}), points=90).purchases()[0]
    assert purchase.kind == "camouflage"
    assert len(purchase.pieces) > 8 > 2 * len(purchase.false_roster) - 1


def test_it_sails_to_an_island_and_takes_its_city():
    scene = Scene("0 . ~ ~ ~ . C ~\n" + "~ " * 24, value=8)
    scene.put(0, at(0), pieces=4)
    Staff(scene).play(2)
    assert scene.city(6).owner == 0


def test_it_sends_a_beaten_enemy_on_to_bad_ground():
    scene = Scene(". . ^")
    scene.put(1, at(1), pieces=2)
    scene.attack(at(1), scene.put(0, at(0), pieces=2))
    scene.decide(2)
    staff = Staff(scene)
    assert staff.bot.play(scene.view(), staff.plans) == Retreat(at(2))


@pytest.mark.parametrize(("turn_limit", "goal"), [(20, at(0)), (1, at(6))])
def test_in_the_last_turn_it_prefers_casualties_to_a_city_that_will_never_score(turn_limit, goal):
    scene = Scene("C", {"turn_limit": turn_limit}, value=16)
    army = scene.put(0, at(4), pieces=["horsemen"] * 8)
    scene.put(1, at(6), pieces=["levy"] * 4)
    Staff(scene, "normal").orders()
    assert army.tile == goal


def test_as_time_runs_out_it_goes_for_the_objective_and_not_a_richer_city():
    scene = Scene("1 . . . 1", OBJECTIVE, value=2)
    scene.city(0).value = 30
    army = scene.put(0, at(1), pieces=4)
    Staff(scene).orders()
    assert army.tile == at(4)


def test_the_defender_of_the_objective_mans_it_before_any_enemy_is_seen():
    scene = Scene("C . . . 1", OBJECTIVE)
    army = scene.put(1, at(1), pieces=8)
    scene.do(EndPhase())
    Staff(scene, "normal", seat=1).orders()
    assert army.tile == at(4)


def test_the_objective_is_manned_with_dearer_pieces_than_another_city():
    prices = []
    for objective in "", "City 4":
        scene = Scene(". . . . 1", {"era": "alien", "scenario.objective": objective})
        army = scene.put(1, at(4), pieces=["drone_swarm"])
        scene.do(EndPhase())
        Staff(scene, points=120, seat=1).orders()
        prices.append(mean(scene.rules.pieces[kind].cost for kind in army.roster))
    assert prices[1] > prices[0] + 2
