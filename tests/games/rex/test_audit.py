import pytest

from rexqt.games.rex.game import REX
from rexqt.games.rex.schedules import Call, Run, Schedule, Waypoint
from rexqt.games.rex.state import Job, Letter, Overflight, Satellite
from rexqt.staff.orders import GoTo, Trace
from tests.games.rex.scenes import skirmish

NOWHERE = {
    "id": 9,
    "owner": 0,
    "kind": "spy_satellite",
    "tile": -1,
    "hits": 1,
    "heading": (0, 0),
    "charges": 0,
}
DAMAGE = {
    "seat to act": (lambda scene: scene.state.public, "acting", 5),
    "map is damaged": (lambda scene: scene.state, "terrain", bytearray(3)),
    "city is missing": (lambda scene: scene.state.public, "city_count", 9),
    "stock is impossible": (lambda scene: scene.side, "credits", -1),
    "headquarters is no city": (lambda scene: scene.side, "headquarters", 2),
    "not what its side records": (lambda scene: scene.at(1), "kind", "dragon"),
    "impossible figures": (lambda scene: scene.at(1), "fuel", 31),
    "stands where it cannot": (lambda scene: scene.state.sides[0], "terrain", bytearray([1]) * 24),
    "board and the pieces disagree": (lambda scene: scene.at(1), "tile", 3),
    "lost what held it": (lambda scene: scene.at(2), "holds", []),
    "carries what it cannot": (lambda scene: scene.view.contents(scene.at(2))[0], "kind", "gun_boat"),
    "ordered off the map": (lambda scene: scene.at(1), "order", GoTo(999)),
    "impossible line": (lambda scene: scene.at(0).lines["aero"], "job", Job("army", 1)),
    "market is impossible": (lambda scene: scene.state.public.market, "packs", {"grain": 51}),
    "laid is not there": (lambda scene: scene.state, "builders", {1: 0}),
    "from or to nobody": (lambda scene: scene.state, "post", [Letter(1, 0, 7, "Hello")]),
    "impossible stock": (lambda scene: scene.at(0), "stock", {"grain": 1}),
    "detector is not where": (lambda scene: scene.side, "detectors", {1: 0}),
    "leads off the map": (lambda scene: scene.side, "schedules", {1: Schedule("", (Waypoint(999),))}),
    "is no base": (lambda scene: scene.side, "schedules", {1: Schedule("", (Call(2),))}),
    "in no schedule": (lambda scene: scene.at(3), "run", Run(1)),
    "lay what it cannot": (lambda scene: scene.at(1), "order", Trace((1,))),
    "not in a state": (lambda scene: scene.at(1), "charges", 1),
    "satellite 9 is not": (lambda scene: scene.side, "satellites", {9: Satellite(**NOWHERE)}),
    "seen that cannot be": (lambda scene: scene.side, "overflights", [Overflight(0, "dragon", 1)]),
    "seen that is not there": (lambda scene: scene.side, "overflights", [Overflight(0, "spy_satellite", 1)]),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_audit_names_what_is_wrong_with_a_damaged_state(fault):
    scene = skirmish(".C0 .A0 ~H0 .#R0")
    scene.add(scene.at(2), "army")
    assert REX.audit(scene.rules, scene.state) is None
    part, field, value = DAMAGE[fault]
    setattr(part(scene), field, value)
    assert fault in REX.audit(scene.rules, scene.state)
