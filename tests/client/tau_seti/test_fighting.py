from rexqt.client import preferences
from rexqt.client.tau_seti import story, thrift
from rexqt.games.tau_seti.commands import Resign
from rexqt.games.tau_seti.ships import STAR_BASE
from tests.client import dialogs
from tests.client.reading import mentions
from tests.client.tau_seti.admiral import SHIFT, solo
from tests.games.tau_seti.scenes import RED, Scene


def skirmish():
    """A dreadnought, with a frigate 15 away and a raider 30 away."""
    scene = solo()
    ship = scene.ship("dreadnought", (500, 500))
    scene.ship("frigate", (515, 500), RED)
    scene.ship("raider", (470, 500), RED, pdf=0)
    return scene, ship


def test_a_target_is_picked_for_all_weapons_for_one_type_or_by_its_mark(admiral):
    scene, ship = skirmish()
    admiral.play(scene)
    admiral.press("Return")
    assert mentions(admiral.hover((515, 500)), "8 LRL: about", "of 20 modules")
    admiral.click((515, 500), held=SHIFT)
    assert ship.targets == {"lrm": 1, "srm": 1, "lrl": 1}
    admiral.push(admiral.front.fire_panel.batteries["lrm"].pick)
    admiral.click((470, 500))
    assert ship.targets == {"lrm": 2, "srm": 1, "lrl": 1}

    admiral.right_click((470, 500))
    assert admiral.sees("No scanner can tell whether its reactors work")
    admiral.press("Alt+3", "0")
    assert not ship.targets and admiral.sees("Mark 3: Raider 2, in range")
    admiral.press("3")
    assert ship.targets == {"lrm": 2}
    admiral.press("F", "F", "F", "Return")
    assert ship.targets == {"lrm": 2, "srm": 1}
    assert admiral.listed("F2", "ships") == [
        [1, "Dreadnought", "55 00 00", "000", "0.0", 0, 60, 0, "", "Y", "Y", "Y", "", "N", "", "EMY WPN"]
    ]
    assert admiral.sees("EMY: An enemy is in range")


def test_autoshoot_toggles_for_the_fleet_and_is_offered_before_the_turn_ends(admiral):
    scene, ship = skirmish()
    scene.ship("dreadnought", (500, 518), RED)
    admiral.play(scene)
    admiral.press("Q")
    assert set(ship.targets) == {"lrm", "srm", "lrl"}
    admiral.press("Q")
    assert not ship.targets
    admiral.press("E", answers=[dialogs.button("Autoshoot")])
    assert mentions(admiral.dialogs.texts, "Dreadnought 1 has a target in range")
    assert admiral.was_told("Modules lost") and admiral.sees("Dreadnought 1 fired 6 LRM")
    assert [row[2] for row in admiral.listed("F6", "battles")] == ["LRM", "SRM", "LRL"]

    admiral.press("E", answers=[dialogs.ENTER])
    admiral.press("E")
    assert admiral.match.turn == 4


def test_missiles_that_a_target_does_not_need_are_kept_back_unless_shift_is_held(admiral):
    scene = solo()
    raiders = [scene.ship("raider", (500, y)) for y in (500, 502, 504)]
    scene.ship("scout", (503, 490))
    scene.ship("scout", (530, 500), RED)
    admiral.play(scene)
    admiral.press("Q")
    assert [bool(each.targets) for each in raiders] == [True, False, False] and not admiral.warnings
    admiral.press("Q", "Ctrl+A")
    assert mentions(admiral.hover((530, 500)), "10 missiles are kept back")
    admiral.click((530, 500), held=SHIFT)
    assert all(each.targets for each in raiders) and admiral.sees("10 missiles are likely to be wasted")


def test_a_besieged_star_base_draws_no_more_missiles_than_can_score():
    scene = solo()
    raiders = [scene.ship("raider", (120, y)) for y in (93, 95, 97)]
    assert [volley.ship for volley in thrift.autoshoot(scene.view(), raiders)] == [1, 2]


def test_the_verdict_names_the_side_that_resigned(qapp):
    scene = solo()
    scene.do(Resign())
    assert "Blue conceded the point. Red has" in str(story.verdict(scene.view(), [0]).text)


def test_the_last_turn_is_replayed_from_where_it_began(admiral):
    scene, _ = skirmish()
    admiral.play(scene)
    admiral.press("Q", "E")
    after, outlook = admiral.space.plot, admiral.space.camera.shown
    preferences.ANIMATION_SPEED.set(1)
    admiral.window.apply_preferences()
    admiral.is_patient = False
    admiral.press("V")
    assert len(admiral.space.stage.scene.bolts) == 3
    assert [vessel.health for vessel in admiral.space.plot.vessels] == [1, 1, 0.9]
    admiral.space.stage.speed = 0
    admiral.press("Space")
    assert (admiral.space.plot, admiral.space.camera.shown) == (after, outlook)


def test_shots_at_the_star_base_win_the_war(admiral):
    scene = solo("victory.points=5")
    raider = scene.ship("raider", (120, 95))
    admiral.play(scene)
    admiral.press("N", "9")
    assert raider.targets == {"lrm": STAR_BASE}
    admiral.press("E")
    assert mentions(admiral.card, "Victory") and mentions(admiral.card, "Blue has the last word")


def test_nothing_of_one_player_shows_on_the_cover_or_to_the_other(admiral):
    scene = Scene()
    ship = scene.ship({"rct": 1, "eng": 2, "lrm": 7}, (432, 500))
    scene.army(ship, kind="heavy_regular")
    secrets = ship.design.name, "54 03 02"
    admiral.play(scene)
    admiral.press("Return", "Return", "N", "D", "F2", "F3", "F4", "Right")
    assert all(admiral.sees(secret) for secret in secrets)
    admiral.press("E")
    assert mentions(admiral.card, "Red, it is your round")
    assert not (admiral.space.plot.vessels or admiral.space.orders.rings or admiral.space.cursor_place)
    assert not any(admiral.sees(secret) for secret in secrets)
    admiral.press("Return", "Return")
    assert admiral.space.shows((95, 95)) and not any(admiral.sees(secret) for secret in secrets)
    admiral.press("E", "Return")
    assert admiral.match.turn == 2 and admiral.space.shows(ship.position)


def test_sector_fire_leaves_the_ships_of_other_sectors_alone(admiral):
    scene = solo()
    ships = [scene.ship("frigate", (x, 500)) for x in (501, 508, 511)]
    scene.ship("dreadnought", (505, 505), RED)
    admiral.play(scene)
    admiral.press("N", "Shift+W")
    assert [bool(ship.targets) for ship in ships] == [True, True, False]
