from rexqt.games.rex.ground import Feature
from tests.client.dialogs import ENTER, button
from tests.client.reading import mentions
from tests.client.rex.yard import built
from tests.games.rex.scenes import deadly, skirmish


def test_a_tank_is_shown_its_odds_and_destroys_rail(person):
    scene = person.play(skirmish(".T0 .# .", rules=deadly("laser_tank") | {"features.rail_road_hit": 100}))
    person.order("demolish", by="button")
    assert mentions(person.hint, "Chance to destroy it: 100%")
    person.press("Return")
    assert scene.state.features[1] == Feature.NONE and person.sees("destroyed the rail")


def test_demolishing_with_nothing_in_range_says_so(person):
    person.play(skirmish(".T0 . ."))
    person.press("D")
    assert person.was_told("No clear road")


def test_a_devastator_destroys_its_city_but_not_on_a_bare_enter(person):
    scene, _ = built(person, "city_devastator", ".C0 . .C0")
    person.order("devastate", answers=[ENTER])
    assert scene.at(0) is not None
    person.order("devastate", by="button", answers=[button("Devastate")])
    assert scene.tile(0) not in person.canvas.counters and person.sees("Town 1 has been devastated")
