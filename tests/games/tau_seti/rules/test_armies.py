from rexqt.games.tau_seti.commands import Fire, Load, Unload
from rexqt.games.tau_seti.events import ArmyLost, ResolutionBegan, Skirmish
from rexqt.games.tau_seti.rules import armies
from rexqt.games.tau_seti.ships import STAR_BASE
from tests.games.tau_seti.scenes import BLUE, RED, RULES, Scene


def test_loading_needs_a_ship_at_rest_in_the_armys_sector_with_room():
    scene = Scene()
    first, second, elsewhere = scene.army(STAR_BASE), scene.army(STAR_BASE), scene.army(1)
    ship, outside = scene.ship("raider", (900, 909)), scene.ship("raider", (899, 909))
    moving = scene.ship("raider", (901, 901), velocity=(0.1, 0))
    assert "sector" in scene.refusal(Load(outside.id, first.id))
    assert "at rest" in scene.refusal(Load(moving.id, first.id))
    assert "no such army" in scene.refusal(Load(ship.id, elsewhere.id))
    scene.do(Load(ship.id, first.id))
    assert "no room" in scene.refusal(Load(ship.id, second.id))
    assert (scene.view().aboard(ship), scene.view().garrison(STAR_BASE)) == ([first], [second])


def test_unloading_works_at_any_speed_but_never_at_the_enemy_star_base():
    scene = Scene()
    passing, raiding = scene.ship("raider", (350, 359), velocity=(40, 0)), scene.ship("raider", (96, 96))
    landed, stuck = scene.army(passing), scene.army(raiding)
    scene.do(Unload(passing.id, landed.id))
    assert (landed.base, landed.ship) == (1, None)
    assert "sector" in scene.refusal(Unload(raiding.id, stuck.id))


def test_an_overloaded_ship_can_unload_but_not_load():
    scene = Scene()
    ship = scene.ship("frigate", (355, 355), srl=2)
    first, _ = scene.army(ship), scene.army(ship)
    scene.do(Unload(ship.id, first.id))
    assert "no room" in scene.refusal(Load(ship.id, first.id))


def test_armies_aboard_lose_er_in_proportion_to_the_damage():
    scene = Scene(seed=2)
    ship = scene.ship("troopship", (500, 500))
    army = scene.army(ship, er=80)
    scene.ship({"srl": 3}, (499, 500), velocity=(1, 0))
    scene.turn()
    assert (ship.damaged, army.er, ship.capacity(RULES)) == (3, 72, 2)


def test_armies_die_with_the_last_reactor():
    scene = Scene()
    ship, enemy = scene.ship("raider", (500, 500)), scene.ship("dreadnought", (530, 500), RED)
    scene.army(ship)
    scene.turn(red=[Fire(enemy.id, "lrm", scene.number(ship))])
    assert ([event.fate for event in scene.saw(ArmyLost)], scene.side().armies) == (["reactor_lost"], {})
    assert not scene.saw(ArmyLost, RED)


def test_a_shot_removes_rating_times_er_plus_support_over_ten():
    scene = Scene()
    scene.ship("troopship", (350, 350))
    scene.ship("troopship", (351, 350), rct=0)
    scene.ship("troopship", (349, 350))
    assert armies.support(scene.view(), 1) == 78
    assert armies.loss(RULES, "heavy_regular", 50, 78) == 32
    assert armies.loss(RULES, "militia", 1, 0) == 1


def test_support_is_capped_at_600():
    scene = Scene()
    for n in range(10):
        scene.ship({"rct": 1, "srl": 4, "lrl": 6}, (350 + n, 350))
    assert armies.support(scene.view(), 1) == 600
    assert armies.loss(RULES, "light_regular", 80, 600) == 84


def test_armies_fire_in_the_opposite_order_to_ships_and_losses_apply_at_once():
    scene = Scene()
    both = [scene.army(1, seat, "heavy_regular") for seat in (BLUE, RED)]
    scene.turn()
    second = scene.saw(ResolutionBegan)[0].first
    assert [(shot.seat, shot.loss) for shot in scene.saw(Skirmish)[0].shots] == [
        (1 - second, 25),
        (second, 12),
    ]
    assert (both[1 - second].er, both[second].er) == (50 + 1 - 12 - 1, 50 - 25 + 1 - 1)


def test_every_shot_has_the_support_of_lasers_that_fired_at_ships_and_the_dead_are_removed():
    scene = Scene()
    ship, enemy = scene.ship("troopship", (350, 350)), scene.ship("scout", (352, 350), RED, rct=0)
    for _ in range(2):
        scene.army(1, BLUE, er=100)
        scene.army(1, RED, er=9)
    scene.turn([Fire(ship.id, "lrl", scene.number(enemy))])
    assert [(shot.support, shot.left) for shot in scene.saw(Skirmish)[0].shots if shot.seat == BLUE] == [
        (78, 0)
    ] * 2
    assert scene.side(RED).armies == {}
    assert scene.view().owned_bases == [1]


def test_er_rises_at_home_and_on_owned_bases_falls_on_others_and_stays_aboard():
    scene = Scene()
    scene.ship("scout", (600, 600), RED)
    places = [(STAR_BASE, 50), (STAR_BASE, 100), (1, 50), (2, 50), (2, 1), (scene.ship("raider", (5, 5)), 50)]
    troops = [scene.army(place, er=er) for place, er in places]
    scene.turn()
    assert [army.er for army in troops] == [51, 100, 51, 49, 1, 50]


def test_each_army_shoots_a_random_enemy_and_its_experience_stops_at_100():
    scene = Scene("armies.militia.rating=0", "ground.hardship=0")
    ours, theirs = ([scene.army(1, seat, er=100) for _ in range(8)] for seat in (BLUE, RED))
    scene.turn()
    second = theirs if scene.saw(ResolutionBegan)[0].first == BLUE else ours
    assert 1 < sum(army.er < 100 for army in second) < 8
    assert max(army.er for army in ours + theirs) == 100
