import pytest

from rexqt.games.rex.game import REX
from rexqt.games.rex.state import Job
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import skirmish

DAMAGE = {
    "seat to act": (lambda scene: scene.state.public, "acting", 5),
    "map is damaged": (lambda scene: scene.state, "terrain", bytearray(3)),
    "city is missing": (lambda scene: scene.state.public, "city_count", 9),
    "stock is impossible": (lambda scene: scene.side, "credits", -1),
    "headquarters is no city": (lambda scene: scene.side, "headquarters", 2),
    "not what its side records": (lambda scene: scene.at(1), "kind", "dragon"),
    "impossible figures": (lambda scene: scene.at(1), "fuel", 31),
    "stands where it cannot": (lambda scene: scene.at(1), "kind", "gun_boat"),
    "board and the pieces disagree": (lambda scene: scene.at(1), "tile", 3),
    "lost what held it": (lambda scene: scene.at(2), "holds", []),
    "carries what it cannot": (lambda scene: scene.view.contents(scene.at(2))[0], "kind", "gun_boat"),
    "ordered off the map": (lambda scene: scene.at(1), "order", GoTo(999)),
    "impossible line": (lambda scene: scene.at(0).lines["aero"], "job", Job("army", 1)),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_audit_names_what_is_wrong_with_a_damaged_state(fault):
    scene = skirmish(".C0 .A0 ~H0 .")
    scene.add(scene.at(2), "army")
    assert REX.audit(scene.rules, scene.state) is None
    part, field, value = DAMAGE[fault]
    setattr(part(scene), field, value)
    assert fault in REX.audit(scene.rules, scene.state)
