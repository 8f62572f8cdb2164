"""Queues, orders for new units, and governors."""

import pytest

from rexqt.games.invasion.commands import Govern, Produce, SetCharter, SetUsualPolicy
from rexqt.games.invasion.events import Built, Interrupted
from rexqt.games.invasion.rules import cities
from rexqt.staff.charters import Charter, Posting
from rexqt.staff.orders import GoTo, Standby
from tests.games.invasion.scenes import NO_STACKING, SURE_TO_WIN, Scene

COAST = """
    ~ ~ ~  ~ ~ ~ ~ ~
     ~ ~ @0 . . . . ~
    ~ ~ .  . . . . ~
"""


def coast(changes=None, **plans):
    scene = Scene(COAST, changes, known=True)
    city = scene.view().side.cities[scene.at(2, 1)]
    scene.do(SetCharter(city.tile, Charter(**plans)))
    return scene, city


def finish(scene, city):
    city.progress = scene.match.rules.units[city.product].cost
    scene.next_turn()
    return scene.units()[-1]


def test_a_queue_is_built_in_order_and_pays_for_retooling_only_at_a_change():
    scene, city = coast(queue=("armor", "armor", "fighter"))
    starts = [(finish(scene, city).kind, city.progress) for _ in range(4)]
    retooling = cities.head_start(scene.match.rules, "fighter")
    assert starts == [("armor", 0), ("armor", retooling), ("fighter", 0), ("fighter", 0)]
    assert city.charter is None


def test_a_queue_that_repeats_goes_round():
    scene, city = coast(queue=("armor", "infantry"), repeats=True)
    for _ in range(4):
        finish(scene, city)
    assert [event.unit.kind for event in scene.events(Built)] == ["armor", "infantry"] * 2


@pytest.mark.parametrize(
    ("charter", "words"),
    [
        (Charter(queue=("airbase",)), "cannot build"),
        (Charter(queue=("armor",) * 21), "at most 20"),
        (Charter(postings=(Posting("go"),)), "cannot be given"),
        (Charter(postings=(Posting("go", tile=-1),)), "off the map"),
        (Charter(policy="research"), "No governor has that aim"),
    ],
)
def test_impossible_plans_are_refused(charter, words):
    scene, city = coast()
    assert words in str(scene.refusal(SetCharter(city.tile, charter)))


def test_an_order_for_a_type_comes_before_the_one_for_all():
    scene, city = coast()
    postings = Posting("go", tile=scene.at(6, 1)), Posting("sentry", "armor")
    scene.do(SetCharter(city.tile, Charter(("infantry", "armor"), postings=postings)))
    assert [finish(scene, city).order for _ in range(2)] == [GoTo(scene.at(6, 1)), Standby()]


def test_new_units_join_a_group_with_or_without_an_order():
    scene, city = coast(postings=(Posting("ask", group=2),))
    ids = tuple(finish(scene, city).id for _ in range(2))
    assert scene.view().side.groups[2].members == ids and not scene.events(Interrupted)


def test_a_ship_that_waits_for_cargo_may_take_a_new_unit_before_its_city_can_speak():
    scene = Scene("~ @0 @0 . .\n ~ ~ ~ ~ ~", known=True)
    for city, kind, duty in zip(
        scene.view().side.cities.values(), ("transport", "infantry"), ("load", "explore"), strict=True
    ):
        scene.do(SetCharter(city.tile, Charter((kind,), postings=(Posting(duty),))))
        city.progress = scene.match.rules.units[kind].cost
    scene.next_turn()
    assert scene.unit("infantry").inside == scene.unit("transport").id


def test_without_stacking_units_gather_round_the_rally_point():
    scene, city = coast(NO_STACKING)
    point = scene.at(5, 1)
    scene.do(SetCharter(city.tile, Charter(postings=(Posting("go", tile=point),))))
    first, second = (finish(scene, city).order.tile for _ in range(2))
    assert first == point and scene.view().grid.distance(point, second) == 1


def test_a_unit_that_cannot_obey_asks_for_orders_and_says_why():
    scene, city = coast()
    scene.do(SetCharter(city.tile, Charter(postings=(Posting("go", tile=scene.at(0, 0)),))))
    assert finish(scene, city).order is None
    assert [event.cause for event in scene.events(Interrupted)] == ["no_rally"]


@pytest.mark.parametrize(("policy", "domain"), [("defend", "land"), ("expand", "air"), ("balanced", "land")])
def test_a_governor_chooses_and_says_why(policy, domain):
    scene, city = coast(policy=policy)
    scene.march()
    (decision,) = city.decisions
    assert decision.subject == city.product and not city.is_due
    assert scene.match.rules.units[city.product].domain == domain


def test_a_naval_governor_builds_ships_in_a_seaport():
    scene = Scene("\n".join(["~ " * 14] * 3 + ["~ ~ ~ ~ ~ ~ @0 . ~ ~ ~ ~ ~ ~"] + ["~ " * 14] * 3))
    (city,) = scene.view().side.cities.values()
    scene.do(SetCharter(city.tile, Charter(policy="navy")))
    scene.march()
    assert scene.match.rules.units[city.product].is_ship and city.decisions[-1].reason == "fleet"


def test_the_player_overrules_a_governor_until_that_unit_is_built():
    scene, city = coast(policy="defend")
    scene.do(Produce(city.tile, "bomber"))
    scene.march()
    assert (city.product, city.decisions[-1].reason) == ("bomber", "overruled")
    finish(scene, city)
    scene.march()
    assert (city.product, city.decisions[-1].reason) == ("infantry", "garrison")


def test_only_a_governed_city_takes_a_governors_command():
    scene, city = coast()
    assert "has no governor" in str(scene.refusal(Govern(city.tile, "armor", "land")))


def test_a_captured_city_loses_its_plans_and_gets_the_usual_governor():
    scene = Scene("@0 I0 @1 . @1", SURE_TO_WIN, known=True)
    city = scene.state.sides[1].cities[scene.at(2)]
    city.charter = Charter(queue=("armor",))
    scene.do(SetUsualPolicy("defend"))
    scene.step(scene.unit(), 2)
    assert scene.view().side.cities[city.tile].charter == Charter(policy="defend") and not city.is_new
