"""Bombers, satellites and the defences against them."""

import pytest

from rexqt.client.rex import advice
from rexqt.core.game import HUMAN
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.state import Satellite
from tests.client import dialogs
from tests.client.reading import mentions
from tests.games.rex.scenes import deadly, skirmish, watchful

WIDE = ".C0" + " ." * 24


def advanced(picture, **options):
    """Its first city can build anything in one turn."""
    quick = ("stealth_bomber", "bomb", "spy_satellite", "anti_sat_builder")
    rules = {f"objects.{kind}.build_turns": 1 for kind in quick} | options.pop("rules", {})
    scene = skirmish(picture, rules=rules, **options)
    for line in scene.at(0).lines.values():
        line.level = 5
    scene.side.credits, scene.side.stock = 500, dict.fromkeys(scene.side.stock, 50)
    scene.add(scene.at(0), "fuel_depot")
    return scene


def build(person, name):
    person.click(0)
    person.press("P", answers=[dialogs.building(name)])
    person.end_turn()


def laden(person, picture):
    scene = skirmish(picture, rules=deadly("bomb", "army", "guard") | watchful("stealth_bomber", "army"))
    for _ in range(2):
        scene.add(scene.at(1), "bomb")
    return person.play(scene)


def in_orbit(person):
    scene = skirmish(WIDE)
    unit = scene.add(scene.at(0), "spy_satellite")
    person.play(scene)
    person.click(3)
    return scene.side.satellites[unit.id]


def logged(person, *words):
    return mentions(person.window.log.lines(), *words)


def test_a_bomber_and_bombs_from_the_catalogue_are_loaded_in_one_order_and_cut_a_railway(person):
    scene = person.play(advanced(".C0 . . . .#"))
    for name in ("Bomb", "Bomb"):
        build(person, name)
    assert not advice.units_needing_orders(person.view)
    build(person, "Stealth Bomber")
    bomber = person.selected
    assert person.sees("beside a base", "Load", within=person.front.unit_panel)
    person.press("Right", "L")
    assert len(bomber.holds) == 2
    person.order("drop_bomb", by="button")
    assert mentions(person.hover(4), "100%")
    person.click(4)
    assert scene.state.features[4] == Feature.NONE and len(bomber.holds) == 1


def test_clicking_an_enemy_flies_a_laden_bomber_there_and_bombs(person):
    scene = laden(person, ".C0 .Z0 . .An")
    assert mentions(person.hover(3), "Chance to destroy", "100%")
    person.click(3)
    assert scene.at(3) is None and scene.at(2).kind == "stealth_bomber"
    assert logged(person, "bombed and destroyed")


def test_a_bomb_never_takes_a_citys_last_hit(person):
    scene = laden(person, ".C0 .Z0 .Cn")
    scene.at(2).hits = 3
    person.press("Z")
    assert mentions(person.hint, "never", "last hit")
    person.press("Return")
    assert scene.at(2).hits == 1 and logged(person, "bombed", "for 2")


def test_a_satellite_from_the_catalogue_asks_to_be_launched_and_maps_its_track(person):
    scene = person.play(advanced(WIDE, fog=True))
    build(person, "Spy Satellite")
    assert person.selected.kind == "spy_satellite"
    person.press("Shift+L", "Right")
    assert person.canvas.line_layer.lines["intent"][0].stops == {10: "turn 3", 20: "turn 4"}
    person.press("Return")
    assert logged(person, "in orbit") and scene.side.terrain[12] != scene.state.terrain[12]
    person.end_turn()
    assert scene.side.terrain[12] == scene.state.terrain[12]
    assert list(person.canvas.counter_layer.overhead) == [10] and person.canvas.line_layer.lines["orbits"]


@pytest.mark.parametrize(("place", "heading"), [((0, 0), (0, 0)), ((3, 4), (1, 1)), ((1, 4), (0, 1))])
def test_steering_takes_the_nearest_heading_for_one_change_of_orbit(person, place, heading):
    satellite = in_orbit(person)
    person.press("Shift+L")
    person.click(*place)
    assert (satellite.heading, satellite.charges) == (heading, 5)


def test_the_dock_renames_and_destroys_a_satellite(person):
    satellite = in_orbit(person)
    person.press("F6")
    panel = person.window.docks["satellites"].widget()
    person.click_row(panel.report.table, 0)
    person.push(panel.buttons["rename_satellite"], [dialogs.typing("Argus")])
    assert mentions(person.hover(0), "Overhead: Argus")
    assert satellite.name == "Argus" and person.sees("heading east", within=panel)
    person.push(panel.buttons["scuttle"])
    assert not person.view.side.satellites and not person.canvas.counter_layer.overhead


def test_a_defense_founded_in_a_city_asks_for_orders_only_to_bring_down_a_satellite(person):
    scene = person.play(advanced(WIDE + " .C1", players=(HUMAN, "passive")))
    build(person, "Anti-Sat Builder")
    person.press("Shift+F")
    person.end_turn()
    assert not advice.units_needing_orders(person.view)
    rival = scene.state.sides[1]
    id = rival.next_id()
    rival.satellites[id] = Satellite(
        id=id, owner=1, kind="spy_satellite", tile=scene.tile(14), hits=1, heading=(-1, 0), charges=1
    )
    person.end_turn()
    assert person.selected.kind == "anti_sat_defense" and logged(person, "Overhead", "Spy Satellite")
    assert list(person.canvas.counter_layer.overhead) == [4]
    assert {4, 6} <= person.canvas.area_layer.areas["missiles"].tiles
    assert mentions(person.hover(4), "Bring down", "Spy Satellite")
    person.press("I", "Return")
    assert not rival.satellites and logged(person, "brought down")
