from rexqt.games.in_time.ai import passive, tactics
from rexqt.games.in_time.ai.deploying import default_posts
from rexqt.games.in_time.ai.skills import GREEN, SEASONED, VETERAN
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.commands import Advance, Deploy, Fire
from rexqt.games.in_time.events import Advanced, Fired
from tests.games.in_time.scenes import Scene, Skirmish, at, on, rules_with


def choice(scene, skill=VETERAN):
    return scene.ask(tactics.on_field, skill)


def test_it_finishes_a_piece_off_where_a_green_player_does_most_damage():
    scene = Skirmish(stage="reply")
    scene.put(ATTACKER, "archers", on(0))
    scene.put(DEFENDER, "spearmen", on(3)), scene.put(DEFENDER, "horsemen", on(0, 2), hits=1)
    assert (choice(scene), choice(scene, GREEN)) == (Fire(0, on(0, 2)), Fire(0, on(3)))


def test_its_only_shot_is_a_legal_one_even_if_it_is_sure_to_miss():
    scene = Skirmish(stage="reply", rules=rules_with("pieces.archers.miss=100"))
    scene.put(ATTACKER, "levy", on(0, 9)), scene.put(ATTACKER, "archers", on(0))
    scene.put(DEFENDER, "spearmen", on(4))
    assert choice(scene) == Fire(1, on(4))


def test_two_pieces_gang_up_on_one():
    scene = Skirmish(stage="reply")
    scene.put(ATTACKER, "tank", on(0)), scene.put(ATTACKER, "tank", on(0, 2))
    foes = [scene.put(DEFENDER, "tank", on(2, 1)), scene.put(DEFENDER, "tank", on(2))]
    scene.do(choice(scene)), scene.do(choice(scene))
    assert sorted(foe.hits for foe in foes) == [0, 3]


def test_it_closes_to_the_band_that_kills():
    scene = Skirmish()
    scene.put(ATTACKER, "anti_tank_gun", on(0))
    foes = [scene.put(DEFENDER, "tank", on(6)), scene.put(DEFENDER, "tank", on(7, 13))]
    scene.do(choice(scene)), scene.do(choice(scene))
    assert foes[0].hits == 0


def test_it_fires_from_cover_if_it_can():
    scene = Skirmish(". .\n . . w")
    scene.put(ATTACKER, "tank", on(0, 1)), scene.put(DEFENDER, "tank", on(5, 1))
    assert choice(scene) == Advance(0, on(2, 1))


def test_artillery_goes_for_a_crowd_and_spares_friends():
    scene = Skirmish(stage="reply")
    gun = scene.put(ATTACKER, "howitzer", on(0, 3))
    for tile in on(4), on(5), on(4, 6), on(5, 6):
        scene.put(DEFENDER, "tank", tile)
    friend = scene.put(ATTACKER, "levy", on(4, 1), hits=1)
    shot = choice(scene)
    scene.do(shot)
    assert (shot.fighter, shot.at in (on(4, 6), on(5, 6)), friend.hits) == (gun.id, True, 1)


def test_with_no_losses_in_prospect_it_takes_the_centre():
    scene = Skirmish()
    scene.put(ATTACKER, "levy", on(0)), scene.put(DEFENDER, "levy", on(7, 13))
    assert choice(scene).to % 8 >= 2


def test_against_artillery_guns_dig_in_and_horse_spread_out():
    scene = Skirmish(stage="deploy", acting=DEFENDER)
    scene.put(ATTACKER, "catapult")
    for kind in "catapult", "horsemen", "horsemen":
        scene.put(DEFENDER, kind)
    posts = scene.ask(default_posts)
    assert [post.is_dug_in for post in posts] == [True, False, False]
    assert scene.rules.field_grid.distance(posts[1].tile, posts[2].tile) > 1
    scene.do(Deploy(posts))


def test_the_passive_player_returns_fire_and_never_moves():
    scene = Scene()
    scene.put(1, at(1), pieces=["tank"] * 4)
    scene.attack(at(1), scene.put(0, at(0), pieces=["tank"] * 4))
    while scene.battle:
        seat = scene.match.to_act
        scene.do(passive.play(scene.view(1), None) if seat else tactics.command(scene.view(0)))
    assert any(shot.camp == DEFENDER for shot in scene.heard(0, Fired))
    assert all(move.fighter < 4 for move in scene.heard(0, Advanced))


def test_only_the_green_stand_in_the_open_under_artillery():
    scene = Skirmish(stage="deploy", acting=DEFENDER)
    scene.put(ATTACKER, "catapult"), scene.put(DEFENDER, "catapult")
    assert [scene.ask(default_posts, skill)[0].is_dug_in for skill in (GREEN, SEASONED)] == [False, True]
