from math import dist

from PySide6.QtWidgets import QLabel

from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Stop
from tests.client import dialogs
from tests.client.reading import mentions
from tests.client.tau_seti.admiral import SHIFT, solo
from tests.games.tau_seti.scenes import RED


def test_a_click_flies_a_ship_along_the_track_that_hovering_drew(admiral):
    scene = solo()
    tug = scene.ship("tug", (500, 500))
    admiral.play(scene)
    admiral.click((500, 500))
    assert mentions(admiral.hover((530, 480)), "Fly to 45 83 00")
    (drawn,) = admiral.space.preview.trails
    assert drawn.ending == "rest"

    admiral.click((530, 480))
    admiral.press("E")
    assert tug.position == drawn.places[1]
    admiral.look_at((100, 100), 30)
    admiral.push(admiral.front.top_bar.fly_on)
    assert admiral.space.shows(tug.position)
    admiral.qtbot.waitUntil(lambda: tug.order is None)
    admiral.wait()
    assert (tug.position, admiral.match.turn) == (drawn.places[-1], len(drawn.places) + 1)
    assert admiral.sees("Tug 1 has arrived") and admiral.sees("1 ship", "need")


def test_thrust_is_set_by_dragging_by_the_arrows_or_by_typing(admiral):
    scene = solo()
    tug = scene.ship("tug", (500, 500))
    admiral.play(scene)
    admiral.look_at((500, 500), 10)
    assert mentions(admiral.drag((500, 500), (511, 500)), "leaves the map")
    assert tug.order == Accelerate(99, 90)
    admiral.press("A", "Down", "Left", "Return")
    assert tug.order == Accelerate(90, 85)
    admiral.press("G", answers=[dialogs.typing("25% 180")])
    assert tug.order == Accelerate(25, 180)
    admiral.press("G", answers=[dialogs.typing("43 67 24")])
    assert tug.order == MoveTo((374, 462))
    admiral.press("X", "S")
    assert tug.order is None and admiral.was_told("already at rest")


def test_ships_are_selected_by_box_click_and_cursor_and_ordered_together(admiral):
    scene = solo()
    for place in ((500, 500), (502, 500), (500, 506)):
        scene.ship("scout", place)
    admiral.play(scene)
    admiral.look_at((500, 503), 30)
    admiral.drag((498, 498), (504, 502))
    assert admiral.group == [1, 2]
    admiral.click((502, 500), held=SHIFT)
    assert admiral.group == [1]
    admiral.press("Right", "Right", "Space")
    assert admiral.group == [1, 2]
    admiral.press("Esc", "J")
    admiral.click((500, 506))
    assert [admiral.ship(id).order for id in (1, 2)] == [Follow(3)] * 2

    admiral.press("Ctrl+A", "M", "N", "N", "N", "Shift+N", "Return")
    assert [admiral.ship(id).order for id in (1, 2, 3)] == [Follow(3), Follow(3), MoveTo((645, 645))]

    admiral.look_at((500, 503), 1)
    admiral.press("Esc")
    groups = []
    for _ in range(3):
        admiral.click((500, 502))
        groups.append(admiral.group)
    assert groups == [[1, 2, 3], [1], [2]]


def test_a_ship_that_would_hit_its_convoy_waits_and_follows_by_itself(admiral):
    scene = solo()
    scene.ship("tug", (500, 518))
    scene.ship("dreadnought", (500, 504))
    admiral.play(scene)
    admiral.press("Ctrl+A", "M")
    admiral.click((500, 5), held=SHIFT)
    assert admiral.sees("setting off for 05 00", "in 1 turn") and not admiral.warnings
    admiral.press("E", "E")
    assert [ship.is_at_rest for ship in admiral.view.side.ships.values()] == [False, False]


def test_a_group_keeps_the_pace_of_its_slowest_ship_unless_it_is_hurried(admiral):
    scene = solo()
    for kind, place in (("tug", (600, 600)), ("dreadnought", (603, 610))):
        scene.ship(kind, place)
    admiral.play(scene)
    admiral.press("Ctrl+A")
    assert mentions(admiral.hover((400, 700)), "at the pace of Dreadnought 2")
    admiral.click((400, 700))
    tracks = admiral.front.post.forecast.tracks
    assert all(dist(*pair) < 15 for pair in zip(tracks[1].points, tracks[2].points, strict=True))
    admiral.click((400, 700), held=SHIFT)
    tracks = admiral.front.post.forecast.tracks
    assert len(tracks[1].points) < len(tracks[2].points) - 5


def test_ending_orders_warns_once_of_a_ship_bound_off_the_map(admiral):
    scene = solo()
    scout = scene.ship("scout", (930, 500), velocity=(45, 0))
    admiral.play(scene)
    assert mentions(admiral.warnings, "Scout 1 will leave the map")
    admiral.press("E", answers=[dialogs.ESCAPE])
    assert (admiral.match.turn, admiral.group) == (1, [1]) and admiral.sees("DNG")
    admiral.press("S")
    assert scout.order == Stop() and not admiral.warnings


def test_a_hulk_is_captured_towed_and_cast_off(admiral):
    scene = solo()
    tug = scene.ship("tug", (500, 500))
    scene.ship("raider", (506, 500), RED, rct=0)
    admiral.play(scene)
    admiral.press("N", "T", "Return", "E")
    assert tug.towing == 2 and admiral.was_told("Tug 1 captured enemy Raider 1")
    assert [link.kind for link in admiral.space.orders.links] == ["tow"]
    admiral.push(admiral.front.ship_panel.buttons["release"])
    assert tug.towing is None


def test_a_click_on_a_drifting_hulk_flies_to_where_it_can_be_captured(admiral):
    scene = solo()
    tug = scene.ship("tug", (500, 500))
    scene.ship("scout", (560, 500), RED, velocity=(0, 6), rct=0, eng=0, scn=0)
    admiral.play(scene)
    admiral.press("N")
    assert mentions(admiral.hover((560, 500)), "Send Tug 1 to meet Scout 1")
    admiral.click((560, 500))
    admiral.press("Shift+E")
    admiral.qtbot.waitUntil(lambda: tug.order is None)
    admiral.wait()
    assert admiral.sees("A prize is in reach")
    admiral.press("Return", "T", "Return", "E")
    assert tug.towing == 2


def test_the_view_keeps_up_with_the_selected_ships(admiral):
    scene = solo()
    ships = [scene.ship("tug", (500, 500), velocity=(60, 0)), scene.ship("tug", (500, 505))]
    admiral.play(scene)
    admiral.press("Ctrl+A")
    admiral.look_at((500, 500), 20)
    admiral.press("E")
    assert all(admiral.space.shows(ship.position) for ship in ships)


def test_army_slots_fill_from_the_highest_and_show_which_are_damaged(admiral):
    scene = solo()
    scene.army(scene.ship("troopship", (500, 500), srl=6), kind="heavy_regular", er=80)
    admiral.play(scene)
    admiral.press("N")
    boxes = admiral.front.ship_panel.berths.findChildren(QLabel)
    assert [box.text() for box in boxes] == ["HR 80", "2", "×"] and admiral.sees("Slot 3: Heavy Regular")


def test_a_narrow_top_bar_drops_its_extras_and_clips_nothing(admiral):
    admiral.play(solo())
    bar = admiral.front.top_bar
    admiral.window.showNormal()
    admiral.window.resize(800, 600)
    admiral.qtbot.waitUntil(lambda: bar.layout().sizeHint().width() <= bar.width() <= 800)
    assert bar.figures["enemy_points"].isVisible() and bar.next.isVisible()


def test_armies_are_landed_to_take_a_base(admiral):
    scene = solo()
    frigate = scene.ship("frigate", (352, 352))
    for kind in ("militia", "militia", "heavy_regular"):
        scene.army(1, kind=kind)
    admiral.play(scene)
    admiral.press("N", "L")
    assert frigate.armies == [3, 1]
    admiral.click_row(admiral.front.ship_panel.armies, 0)
    assert frigate.armies == [1]
    admiral.press("U", "E")
    assert admiral.was_told("You now own repair base 1")
    assert admiral.listed("F5", "bases") == [
        [1, "33", "33 55 55", 3, 0, "Blue"],
        [2, "66", "66 44 55", 0, "?", "Unknown"],
    ]
    assert admiral.listed("F4", "armies")[2] == [3, "Heavy Regular", 5, 51, "Repair base 1"]


def test_a_ship_is_measured_from_the_last_one_and_leads_to_its_leader(admiral):
    scene = solo()
    leader, follower = scene.ship("frigate", (905, 805)), scene.ship("tug", (913, 805))
    follower.order = Follow(leader.id)
    admiral.play(scene)
    facts = admiral.front.ship_panel.facts

    admiral.press("N")
    assert mentions([facts.text()], "100 from your star base", "000")
    admiral.press("N")
    assert mentions([facts.text()], "8 from Frigate 1", "090")
    admiral.press("Shift+J")
    assert admiral.group == [leader.id]


def test_z_goes_from_space_to_the_quadrant_and_the_sector_of_the_selected_ship(admiral, qapp):
    qapp.setProperty("is_still", True)
    scene = solo()
    scene.ship("tug", (374, 462))
    admiral.play(scene)
    admiral.press("N", "Ctrl+0")
    middles = []
    for key in ("Z", "Z", "Shift+Z"):
        admiral.press(key)
        middles.append(tuple(map(round, admiral.space.camera.focus.toTuple())))
    assert middles == [(350, 450), (375, 465), (350, 450)]


def test_a_flight_to_where_a_friend_is_bound_draws_a_warning(admiral):
    scene = solo()
    scene.ship("tug", (500, 500))
    scene.ship("frigate", (900, 900)).order = MoveTo((520, 500))
    admiral.play(scene)
    admiral.press("N")
    admiral.look_at((510, 500), 12)
    assert mentions(admiral.hover((520, 500)), "Frigate 2", "collide")
