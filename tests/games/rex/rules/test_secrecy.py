"""Each witness is told what it may know and nothing more, and undo gives nothing away."""

import pytest
from msgspec import msgpack, structs

from rexqt.files.saves import read_save, write_save
from rexqt.games.rex.commands import Attack, Disband, GiveOrder, Produce, Rename, Research, Step
from rexqt.games.rex.events import Attacked, Captured, Look, Lost, Sighted
from rexqt.games.rex.rules import odds, routes
from rexqt.games.rex.state import Sighting
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import deadly, skirmish, watchful

TWO, THREE = ("human",) * 2, ("human",) * 3


def previews(scene):
    view, unit = scene.view, scene.at(0)
    shown = [
        routes.reachable(view, unit),
        odds.targets_of(view, unit),
        msgpack.encode((view.side, view.public)),
    ]
    for tile in range(scene.grid.area):
        route = routes.find_route(view, unit, tile)
        shown += [route, route and routes.plan_journey(view, unit, route)]
        asked = Step(unit.id, tile), Attack(unit.id, tile), GiveOrder(unit.id, GoTo(tile))
        shown += map(scene.refusal, asked)
    return shown


def test_games_that_differ_only_under_fog_give_the_same_previews_and_previews_change_nothing():
    calm, lurking = skirmish("~X0 ~ ~ ~ ~ ~ ~", fog=True), skirmish("~X0 ~Un ~g ~ ^An .Tn *=", fog=True)
    before = lurking.match.state_hash()
    assert previews(calm) == previews(lurking)
    assert lurking.match.state_hash() == before


def test_a_hidden_enemy_does_not_shift_the_visible_dice():
    def story(hidden):
        scene = skirmish(f"~X0 ~Xn ~\n~ ~{hidden} ~")
        for _ in range(3):
            scene.attack(scene.at(0), 1)
            scene.next_turn()
        return scene.match.inboxes[0].unseen

    assert story("") == story("Un")


def test_a_rival_hears_nothing_of_orders_names_building_research_or_unseen_moves():
    scene = skirmish(".A0 . .C0 . . . .C1", players=TWO, rules={"research.wait": [0] * 4})
    commands = Step(1, 1), Rename(1, "Old Guard"), Produce(2, "army"), Research(2, "aero"), Disband(1)
    assert scene.told(GiveOrder(1, GoTo(1)), *commands)[1] == []


def test_a_watcher_learns_type_owner_and_hits_and_the_mover_not_that_it_was_seen():
    rules = watchful("hover_scout", "terra_porter")
    scene = skirmish(".A0 .L0 . . . .S1", players=TWO, rules=rules)
    porter = scene.at(1)
    porter.name, porter.hits = "Secret", 3
    scene.add(porter, "laser_tank")
    mover, watcher = scene.told(Step(porter.id, 2))
    assert watcher == [Sighted(2, Sighting("terra_porter", 0, 3, seen=0, contact=1), None, is_new=True)]
    assert [type(event).__name__ for event in mover] == ["Moved"]


def test_a_fight_tells_neither_side_the_others_names_or_cargo_and_a_bystander_nothing():
    scene = skirmish("~X0 ~H1 ~B2 ~B1", players=THREE, rules=deadly("battle_cruiser", "hydro_porter"))
    cruiser, porter = scene.at(0), scene.at(1)
    cruiser.name, porter.name = "Ours", "Theirs"
    scene.add(porter, "army")
    attacker, victim, bystander = scene.told(Attack(cruiser.id, 1))
    assert attacker == [Attacked(Look.own(cruiser), Look("hydro_porter", 1, 1, 6), 10, 6, percent=100)]
    assert scene.events(Attacked, 1)[0].attacker == Look("battle_cruiser", 0, 0, 28)
    assert (sum(isinstance(event, Lost) for event in victim), bystander) == (2, [])
    assert scene.side.record.units_destroyed == 1


def test_a_capture_tells_the_loser_no_number_of_the_captors_and_the_captor_nothing_of_the_garrison():
    scene = skirmish("~X0 .C1 . . . .A1", players=TWO, rules=deadly("battle_cruiser", "guard"))
    scene.add(scene.at(1), "army")
    scene.attack(scene.at(0), 1)
    (won,), (lost,) = scene.events(Captured, 0), scene.events(Captured, 1)
    assert (lost.city, scene.events(Lost, 0)) == (structs.replace(won.city, id=None), [])


@pytest.mark.parametrize(
    ("picture", "options", "command"),
    [
        (".A0 . . .", {"fog": True}, Step(1, 1)),
        (".S0 . . .", {"rules": {"features.deposit_spotting": 0}}, Step(1, 1)),
        (".A0 . .An", {"rules": {"objects.army.scanning": 0}}, Step(1, 1)),
        ("~B0 ~Un", {}, Step(1, 1)),
        (".A0 .An", {"rules": {"objects.army.hitting": 0}}, Attack(1, 1)),
        (".C0", {"rules": {"research.wait": [0] * 4}}, Research(1, "aero")),
    ],
)
def test_nothing_that_reveals_or_rolls_can_be_undone(picture, options, command):
    scene = skirmish(picture, **options)
    scene.match.begin_gesture()
    scene.do(command)
    assert "cannot be undone" in str(scene.match.undo())


def test_being_seen_does_not_bar_undo_and_the_watcher_keeps_nothing_of_the_step():
    scene = skirmish(".A0 . . . .S1", players=TWO, rules=watchful("hover_scout", "army"))
    before = scene.match.state_hash()
    scene.match.begin_gesture()
    scene.step(scene.at(0), 1)
    assert scene.events(Sighted, 1)
    assert scene.match.undo() is None
    assert (scene.match.state_hash(), scene.events(Sighted, 1)) == (before, [])


def test_undoing_a_step_and_taking_another_is_no_second_roll_at_a_hidden_enemy():
    def is_seen(seed, row):
        scene = skirmish(".A0 . . .An\n. . . .", seed=seed)
        scene.step(scene.at(0), 1, row)
        return bool(scene.side.sightings)

    results = {(is_seen(seed, 0), is_seen(seed, 1)) for seed in range(12)}
    assert results == {(True, True), (False, False)}


def test_the_same_attack_rolls_the_same_dice_after_a_reload_whatever_is_done_first(tmp_path):
    scene = skirmish("~X0 ~Xn ~X0 ~")
    write_save(scene.match, tmp_path / "before.rexsave")
    scene.attack(scene.at(0), 1)
    first, scene.match = scene.events(Attacked)[0], read_save(tmp_path / "before.rexsave")
    scene.step(scene.at(2), 3)
    scene.attack(scene.at(0), 1)
    assert scene.events(Attacked)[0] == first
