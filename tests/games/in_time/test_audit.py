import pytest

from rexqt.core.game import Outcome
from rexqt.games.in_time.game import IN_TIME
from tests.games.in_time.scenes import Scene, at


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda state: state.public, "phasing", 7),
        (lambda state: state.public, "terrain", b""),
        (lambda state: state.sides[0], "attacks", [at(5)]),
        (lambda state: state.sides[0], "sightings", {}),
        (lambda state: state.sides[0].units[1], "kind", "navy"),
        (lambda state: state.sides[0].units[1], "pieces", []),
        (lambda state: state, "battle", None),
        (lambda state: state.battle, "seats", (0, 3)),
        (lambda state: state.battle, "stage", "retreat"),
        (lambda state: state.battle, "phase", 9),
        (lambda state: state.battle, "phases", 10**9),
        (lambda state: state.battle, "routed", [("dragon",)]),
        (lambda state: state.public, "outcome", Outcome(0, "boredom")),
        (lambda state: state, "contacts", [{"1:1": 1, "1:2": 1}, {"0:1": 1}]),
        (lambda state: state.battle.fighters[0], "tile", 999),
        (lambda state: state.battle.fighters[0], "kind", "tank"),
    ],
)
def test_a_damaged_state_is_found_out(part, field, value):
    scene = Scene()
    scene.put(1, at(1))
    scene.attack(at(1), scene.put(0, at(0)))
    scene.deploy()
    setattr(part(scene.state), field, value)
    assert IN_TIME.audit(scene.rules, scene.state)
