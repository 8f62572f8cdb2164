import pytest

from rexqt.games.tau_seti.events import LeftMap, OrderEnded, Repaired, Skirmish
from rexqt.games.tau_seti.game import TAU_SETI
from rexqt.games.tau_seti.ships import Follow, Look, MoveTo, Tag
from tests.games.tau_seti.scenes import RED, Scene

ASTRAY = Look(RED, 1, "Scout", 4, 4, (1005.5, 5.5), (9.0, 0.0))


@pytest.mark.parametrize(
    ("part", "field", "value", "fault"),
    [
        ("public", "acting", 2, "turn"),
        ("public", "bases", {1: (905, 906)}, "shares a sector"),
        ("side", "ru", 9000, "accounts"),
        ("side", "marks", {1: Tag(RED, 7)}, "mark on nothing"),
        ("side", "classes", [], "no class"),
        ("side", "resolution", [LeftMap(Look(RED, 1, "Nil", 0, 0, (5.0, 5.0), (0.0, 0.0)))], "remembers"),
        ("side", "resolution", [OrderEnded(ASTRAY, "stopped")], "remembers"),
        ("side", "resolution", [Repaired(ASTRAY, {"warp": 1}, 2, 0)], "remembers"),
        ("side", "resolution", [Skirmish(9, ())], "remembers"),
        ("army", "ship", None, "nowhere"),
        ("army", "er", 0, "ER"),
        ("ship", "intact", {"rct": 1}, "damage"),
        ("ship", "rounds", {}, "rounds"),
        ("ship", "position", (float("nan"), 1.0), "off the map"),
        ("ship", "towing", 9, "tows"),
        ("ship", "order", Follow(1), "leader"),
        ("ship", "order", MoveTo((1000, 0)), "bound"),
        ("ship", "targets", {"lrl": 9}, "fire order"),
        ("ship", "boarding", 9, "boards"),
        ("enemy", "position", (1.5, 1.5), "not there"),
    ],
)
def test_a_damaged_state_is_found_out(part, field, value, fault):
    scene = Scene()
    ship, enemy = scene.ship("frigate", (500, 500)), scene.ship("scout", (510, 500), RED)
    parts = {
        "public": scene.state.public,
        "side": scene.side(),
        "ship": ship,
        "enemy": enemy,
        "army": scene.army(ship),
    }
    assert TAU_SETI.audit(scene.rules, scene.state) is None
    setattr(parts[part], field, value)
    assert fault in TAU_SETI.audit(scene.rules, scene.state)
