"""Scenes whose deposits are known, and a type obtained as a player does: from a city's catalogue."""

from rexqt.games.rex.rules import scanning
from tests.client.dialogs import building
from tests.games.rex.scenes import skirmish


def surveyed(picture, rules=None):
    scene = skirmish(picture, rules=rules)
    scanning.survey(scene.play(), scene.side, range(scene.grid.area))
    return scene


def built(person, kind, picture, rules=None):
    """Open a scene whose top left corner is a city, build a unit there, and select it from the garrison."""
    scene = surveyed(picture, rules={f"objects.{kind}.build_turns": 1, **(rules or {})})
    spec, city = scene.rules.objects[kind], scene.at(0)
    city.lines[spec.tech].level = spec.level
    scene.add(city, "fuel_depot")
    person.play(scene)
    person.press("P", answers=[building(spec.name)])
    person.end_turn()
    person.click(0)
    garrison = person.front.city_panel.garrison
    person.click_row(garrison, len(garrison.rows) - 1)
    assert person.selected.kind == kind
    return scene, person.selected
