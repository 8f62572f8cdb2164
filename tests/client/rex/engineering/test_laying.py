from rexqt.client.rex import playback
from rexqt.games.rex import events
from rexqt.games.rex.commands import Found, Lay
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import scanning
from tests.client.reading import mentions
from tests.client.rex.yard import built
from tests.games.rex.scenes import skirmish


def columns_with(scene, feature):
    return [column for column in range(scene.grid.width) if scene.state.features[column] == feature]


def test_a_road_is_laid_by_hand_and_then_in_auto_mode(person):
    scene, _ = built(person, "road_constructor", ".C0 ^ * .")
    person.press("Right", "Y")
    assert columns_with(scene, Feature.ROAD) == [1] and not person.sees("Laid at")
    person.order("auto_lay", by="button")
    person.press("Right")
    assert columns_with(scene, Feature.ROAD) == [1, 2]


def test_a_dragged_line_of_rail_is_built_with_no_further_order(person):
    scene, _ = built(person, "rail_constructor", ".C0 . . . . . .")
    person.order("lay_line", by="button")
    assert mentions(person.drag((1, 0), (6, 0)), "6 segments, of 24 left")
    assert person.sees("Laying a line to 6, 0") and not person.canvas.draws_lines
    for _ in range(2):
        person.end_turn()
    assert columns_with(scene, Feature.RAIL) == [1, 2, 3, 4, 5, 6]


def test_a_ship_sails_a_canal_that_was_drawn_with_the_keys(person):
    scene, _ = built(
        person, "canal_constructor", ".C0 . . ~\n~ ~B0 . ~\n. . . .", {"objects.canal_constructor.charges": 1}
    )
    boat = scene.at(1, 1)
    person.press("J", "PgDown", "Return", "Right", "Right", "Return")
    assert scene.state.features[scene.tile(2, 1)] == Feature.CANAL and person.sees("dismantled")
    person.click(1, 1)
    person.click(3, 1)
    assert boat.tile == scene.tile(3, 1)


def test_a_line_by_two_clicks_warns_that_the_segments_will_run_out(person):
    scene = skirmish(".K0 . . . . ~")
    scene.at(0).charges = 3
    person.play(scene)
    person.press("J")
    person.click(5)
    assert person.was_told("No rail can be laid on water")
    person.click(0)
    assert mentions(person.hover(4), "2 segments short")
    person.click(4)
    assert columns_with(scene, Feature.RAIL) == [0, 1, 2]


def test_a_mine_is_named_warned_of_and_goes_off(person):
    scene, _ = built(person, "mine_layer", ".C0 . .T0", {"objects.laser_tank.being_hit": 100})
    person.press("Right")
    person.order("lay", by="button")
    person.click(2)
    assert mentions(person.hover(1), "Your own mine")
    person.press("Left")
    assert person.was_told("Your own mine") and scene.at(2)
    person.click(1)
    assert person.was_told("struck a mine") and not columns_with(scene, Feature.MINE)
    assert not person.sees("has gone off")


def test_a_detector_placer_plants_one_and_shows_its_range(person):
    scene, _ = built(person, "detector_placer", ".C0 . . . . . .")
    person.press("Right", "Y")
    assert columns_with(scene, Feature.DETECTOR) == [1] and person.sees("3 detectors left")
    assert person.sees("Laid at column 1", "detector")
    listened_to = person.canvas.area_layer.areas["detectors"].tiles
    assert scene.tile(5) in listened_to and scene.tile(6) not in listened_to


def test_a_detector_reports_an_enemy_that_moves_near_it(person):
    rules = {"features.detector_scanning": 100, "objects.army.being_scanned": 100}
    scene = skirmish(".C0 .Q0 . . . .A1 . . . .C1", players=("human", "human"), rules=rules)
    scene.do(Lay(scene.at(1).id))
    scene.end_round()
    scene.step(scene.at(5), 4)
    scene.end_round()
    person.play(scene)
    person.press("Return")
    assert person.sees("detector at column 1", "reports an enemy")


def test_playback_starts_from_the_units_that_were_used_up_and_the_bare_ground():
    scene = skirmish(".M0 . .W0")
    layer, settler = scene.at(0), scene.at(2)
    scene.do(Lay(layer.id), Found(settler.id))
    witnessed = scene.events(events.RexEvent)
    shown = playback.wound_back(scene.view, witnessed)
    assert (shown[0].picture, shown[2].picture) == ("mine_layer", "settler_unit")
    assert playback.former_features(witnessed) == {0: Feature.NONE}


def test_a_line_shows_its_approach_and_warns_of_a_citys_guns(person):
    scene = skirmish(".K0 . . . . . . . . . .\n~ ~ ~ .Cn ~ ~ ~ ~ ~ ~ ~")
    scanning.spot(scene.play(), scene.side, scene.at(3, 1))
    person.play(scene)
    person.press("J")
    person.click(8)
    hint = person.hover(10)
    assert mentions(hint, "guards", "on its way") and not mentions(hint, "on the line")
    assert list(person.canvas.line_layer.lines["intent"][-1].tiles) == list(range(9))
    assert mentions(person.hover(2), "guards", "on the line")


def test_a_refused_road_says_where_road_can_go(person):
    person.play(skirmish(".O0 . ."))
    person.press("Y")
    assert person.was_told("No road", "only on", "swamp")
    person.press("J")
    assert mentions(person.drag((0, 0), (2, 0)), "needs no road", "only on", "swamp")


def test_a_layer_that_arrives_on_its_last_move_stays_selected_and_says_when_it_can_lay(person):
    scene = skirmish(".M0 . . .A0")
    layer = scene.at(0)
    layer.moves = 1
    person.play(scene)
    person.press("Right", "Y")
    assert person.selected is layer and person.was_told("next turn") and person.was_told("no moves left")
