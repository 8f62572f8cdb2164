from msgspec import msgpack

from rexqt.core.events import RoundBegan
from rexqt.files.saves import read_save, write_save
from rexqt.games.tau_seti.commands import Board, BuildShip, EndRound, Fire, Load, Mark, Navigate, Tow, Unload
from rexqt.games.tau_seti.events import Blast, Moved, ResolutionBegan, Sighted, TurnEnded, Volley
from rexqt.games.tau_seti.ships import Accelerate, Tag
from tests.games.tau_seti.scenes import BLUE, RED, Scene


def test_enemies_show_only_within_100_of_a_working_scanner():
    scene = Scene()
    scene.ship("scout", (500, 500))
    scene.ship("scout", (700, 500), rct=0)
    scene.ship("scout", (700, 510), scn=0)
    for x in (600, 601, 701):
        scene.ship("raider", (x, 500), RED)
    assert [contact.location for contact in scene.side().contacts.values()] == [(600, 500)]
    assert (scene.side().scanners, scene.side(RED).contacts) == ([((500, 500), 100)], {})


def test_a_contact_tells_nothing_of_its_reactors_or_of_how_many_ships_were_built():
    views = []
    for built, intact in [(0, {"rct": 0}), (5, {"srl": 0})]:
        scene = Scene()
        scene.side(RED).ships_made = built
        tug = scene.ship("tug", (500, 500))
        scene.ship("raider", (505, 500), RED, **intact)
        scene.do(Board(tug.id, 1))
        views.append(scene.view())
    assert views[0] == views[1]
    assert (views[0].side.contacts[1].undamaged, views[0].side.contacts[1].size) == (9, 10)


def test_nothing_that_the_first_side_orders_shows_until_both_have_ordered():
    views = []
    for is_busy in (False, True):
        scene = Scene()
        scene.ship("scout", (890, 890), RED)
        watcher, ferry = scene.ship("tug", (350, 350), RED), scene.ship("frigate", (352, 352))
        hulk, aboard, landed = scene.ship("scout", (355, 352), rct=0), scene.army(ferry), scene.army(1, er=9)
        orders = [
            BuildShip(1),
            Tow(ferry.id, hulk.id),
            Load(ferry.id, landed.id),
            Unload(ferry.id, aboard.id),
            Fire(ferry.id, "lrl", scene.number(watcher)),
            Navigate(ferry.id, Accelerate(9, 0)),
        ]
        scene.do(*orders * is_busy, EndRound())
        assert not scene.match.inboxes[RED].unseen
        assert not scene.refusal(Board(watcher.id, scene.number(hulk)))
        views.append(msgpack.encode(scene.view(RED)))
    assert views[0] == views[1]


def test_a_new_scanner_or_a_landing_shows_nothing_until_the_resolution_so_both_can_be_undone():
    scene = Scene()
    scene.ship("scout", (5, 5))
    scene.ship("raider", (880, 880), RED)
    scene.army(1, RED)
    ferry = scene.ship("raider", (350, 350))
    landing = Unload(ferry.id, scene.army(ferry).id)
    scene.match.begin_gesture()
    scene.do(BuildShip(1), landing)
    assert (scene.side().contacts, scene.side().reports, scene.match.check_undo()) == ({}, {}, None)
    scene.turn()
    assert [look.name for look in scene.saw(Sighted)[0].ships] == ["Raider"]
    assert len(scene.side().reports[1].enemies) == 1
    assert scene.match.undo()


def test_a_volley_hides_an_unseen_firer_and_tells_only_the_owner_what_was_hit():
    scene = Scene()
    ship, target = scene.ship("dreadnought", (500, 500)), scene.ship("raider", (530, 500), RED)
    scene.turn([Fire(ship.id, "lrm", scene.number(target))])
    (ours,), (theirs,) = scene.saw(Volley, BLUE), scene.saw(Volley, RED)
    assert (ours.firer, ours.harm.modules, ours.harm.is_knocked_out) == (ship.look(), {}, False)
    assert (theirs.firer, theirs.harm.modules, theirs.harm.is_knocked_out) == (
        None,
        target.design.modules,
        True,
    )


def test_a_mark_is_lost_with_the_sight_of_its_ship():
    scene = Scene()
    scene.ship("scout", (500, 500))
    enemy = scene.ship("raider", (600, 500), RED, velocity=(5, 0))
    scene.turn([Mark(1, Tag(RED, scene.number(enemy)))])
    assert scene.side().marks == {}


def test_the_last_resolution_survives_a_save_and_a_reload_rolls_the_same_dice(tmp_path):
    scene = Scene()
    ship, target = scene.ship("frigate", (500, 500)), scene.ship("dreadnought", (510, 500), RED)
    scene.do(Fire(ship.id, "lrl", scene.number(target)), EndRound())
    write_save(scene.match, tmp_path / "before.rexsave")
    scene.do(EndRound())
    write_save(scene.match, tmp_path / "after.rexsave")
    again, kept = read_save(tmp_path / "before.rexsave"), read_save(tmp_path / "after.rexsave")
    again.submit(EndRound())
    assert again.view(BLUE) == kept.view(BLUE) == scene.view()
    assert [*kept.view(BLUE).side.resolution, RoundBegan(2)] == kept.inboxes[BLUE].unseen
    assert [type(event) for event in scene.side().resolution] == [ResolutionBegan, Volley, Moved, TurnEnded]


def test_a_blast_tells_nothing_of_unseen_ships_or_of_the_order_in_which_ships_were_built():
    def blast(places):
        scene = Scene("modules.scn.range=15")
        scene.ship("scout", (540, 500), RED)
        scene.ship("dreadnought", (528, 500), RED)
        for place in places:
            scene.ship({"arm": 9}, place)
        bomb = scene.ship("bomb", (500, 500), RED)
        scene.ship({"rct": 1}, (486, 500))
        scene.state.numbers[RED], scene.side(RED).contacts_made = {}, 0
        scene.settle()
        scene.turn()
        assert not bomb.is_powered(scene.rules)
        return scene.saw(Blast, RED)

    seen, unseen = [(526, 505), (526, 495)], (500, 480)
    assert blast(seen) == blast([unseen, *reversed(seen)])
