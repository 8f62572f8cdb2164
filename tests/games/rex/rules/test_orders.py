import pytest

from rexqt.games.rex.commands import Disband, GiveOrder, Halt, Rename
from rexqt.games.rex.events import Interrupted, Lost
from rexqt.staff.orders import Follow, GoTo, Standby, Wait
from tests.games.rex.scenes import skirmish, watchful


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def test_wait_lasts_a_round_and_standby_for_good():
    scene = skirmish(".A0 .A0")
    scene.do(GiveOrder(scene.at(0).id, Wait()), GiveOrder(scene.at(1).id, Standby()))
    scene.next_turn()
    assert scene.at(0).order is None
    scene.next_turn(5)
    assert scene.at(1).order == Standby()


def test_an_order_can_be_cleared():
    scene = skirmish(".A0 . . .")
    scene.go_to(scene.at(0), 3)
    scene.do(GiveOrder(scene.at(0).id, None))
    scene.march()
    assert scene.at(0).order is None


def test_go_to_is_allowed_at_exactly_the_fuel_range_and_refused_one_beyond():
    scene = skirmish(".A0 . . . . .")
    army = scene.at(0)
    army.fuel = 4
    assert "5 steps away, and Army 1 has fuel for 4" in scene.refusal(GiveOrder(army.id, GoTo(scene.tile(5))))
    scene.go_to(army, 4)
    scene.march_for(1)
    assert (scene.at(4), army.fuel, army.order) == (army, 0, None)


def test_depots_aboard_count_towards_a_go_to():
    scene = skirmish(".L0 . . . . . .")
    porter = scene.at(0)
    porter.fuel = 2
    scene.add(porter, "fuel_depot", fuel=3)
    assert "has fuel for 5" in scene.refusal(GiveOrder(porter.id, GoTo(scene.tile(6))))
    scene.go_to(porter, 5)
    scene.march_for(1)
    assert scene.at(5) is porter


@pytest.mark.parametrize(
    ("tile", "reason"),
    [
        (0, "there already"),
        (1, "cannot enter water"),
        (2, "knows no way"),
        (3, "in the way"),
        (-1, "off the map"),
    ],
)
def test_a_go_to_that_cannot_be_carried_out_says_why(tile, reason):
    scene = skirmish(".A0 ~ . .A0")
    assert reason in scene.refusal(GiveOrder(scene.at(0).id, GoTo(tile)))


def test_a_unit_follows_only_another_piece_of_its_own():
    scene = skirmish(".L0 .")
    porter = scene.at(0)
    cargo = scene.add(porter, "army")
    assert "only one of your own" in scene.refusal(GiveOrder(porter.id, Follow(99)))
    assert "itself" in scene.refusal(GiveOrder(porter.id, Follow(porter.id)))
    assert "own cargo" in scene.refusal(GiveOrder(porter.id, Follow(cargo.id)))
    assert "there already" in scene.refusal(GiveOrder(cargo.id, Follow(porter.id)))


def test_scanning_a_new_enemy_clears_a_march():
    scene = skirmish(".S0 . . . . . .\n~ ~ ~ ~ ~ .An ~", rules=watchful("hover_scout", "army"))
    scout = scene.at(0)
    scene.go_to(scout, 6)
    scene.march()
    assert (scene.at(2), scout.order, causes(scene)) == (scout, None, ["enemy"])


def test_an_enemy_seen_this_turn_or_last_clears_no_order_but_an_older_one_does():
    def causes_after(turns_away):
        scene = skirmish(".S0 . . . .\n~ ~ ~ ~ .An", rules=watchful("hover_scout", "army"))
        scout = scene.at(0)
        scene.step(scout, 1)
        scene.step(scout, 0)
        scene.next_turn(turns_away)
        scene.go_to(scout, 3)
        scene.march()
        return causes(scene)

    assert [causes_after(turns) for turns in range(3)] == [[], [], ["enemy"]]


def test_a_known_city_never_clears_an_order():
    scene = skirmish(
        ".S0 . . . . . . .\n~ ~ ~ ~ .Cn ~ ~ ~", rules={"objects.guard.shots": 0} | watchful("hover_scout")
    )
    scout = scene.at(0)
    scene.step(scout, 1)
    scene.step(scout, 0)
    scene.next_turn(5)
    scene.go_to(scout, 6)
    scene.march()
    assert (scene.at(6), causes(scene)) == (scout, [])


def test_a_sentry_wakes_when_an_enemy_passes_and_its_cargo_stays_aboard():
    scene = skirmish(".L0 . . .An", neutral="human", rules=watchful("terra_porter", "army"))
    porter = scene.at(0)
    cargo = scene.add(porter, "army")
    scene.do(GiveOrder(porter.id, Standby()))
    scene.end_round()
    scene.step(scene.at(3), 2)
    assert (porter.order, causes(scene), cargo.inside) == (None, ["enemy"], porter.id)


def test_only_a_march_can_be_halted():
    scene = skirmish(".A0")
    assert "not on the march" in scene.refusal(Halt(scene.at(0).id, "blocked"))


@pytest.mark.parametrize("name", ["x" * 19, "用户 Štěpán", "<b>x</b>", "می\u200cرود", ""])
def test_any_piece_takes_a_name_of_up_to_19_characters_in_any_script(name):
    scene = skirmish(".A0 .C0")
    scene.do(Rename(scene.at(0).id, name), Rename(scene.at(1).id, name))
    assert scene.at(0).name == scene.at(1).name == name


@pytest.mark.parametrize(
    ("name", "reason"), [("x" * 20, "at most 19"), ("a\nb", "printable"), ("\ud800", "printable")]
)
def test_a_long_or_unprintable_name_is_refused(name, reason):
    scene = skirmish(".A0")
    assert reason in scene.refusal(Rename(scene.at(0).id, name))


def test_a_unit_in_the_open_may_be_disbanded_at_any_object_count():
    scene = skirmish(".A0 .C0")
    scene.do(Disband(scene.at(0).id))
    assert (scene.at(0), [event.fate for event in scene.events(Lost)]) == (None, ["disbanded"])


def test_no_city_laden_porter_cargo_or_garrison_may_be_disbanded():
    scene = skirmish(".L0 .C0")
    porter, city = scene.at(0), scene.at(1)
    cargo, garrison = scene.add(porter, "army"), scene.add(city, "army")
    assert "no such unit" in scene.refusal(Disband(city.id))
    assert "unloaded first" in scene.refusal(Disband(porter.id))
    assert "inside" in scene.refusal(Disband(cargo.id))
    assert "inside" in scene.refusal(Disband(garrison.id))
