from rexqt.client import preferences
from tests.games.rex.scenes import skirmish


def test_a_hint_is_given_once_until_reset_and_can_be_switched_off(person):
    preferences.HINTS.set(True)
    scene = skirmish(".C0 . .S0")
    scene.survey()
    person.play(scene)
    hints = person.window.school.hints
    assert person.sees("has no fuel", within=hints) and person.sees("Fuel Depot", "is P", within=hints)
    person.push(hints.go_there)
    assert person.selected is person.at(0)
    person.end_turn()
    assert not (hints.isVisible() and "has no fuel" in hints.text.text())
    person.choose("reset_hints")
    assert person.sees("has no fuel", within=hints)
    person.push(hints.no_more)
    assert not hints.isVisible() and not preferences.HINTS.get()
