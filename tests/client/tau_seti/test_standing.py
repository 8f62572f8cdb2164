from rexqt.client import prompts
from rexqt.games.tau_seti.duties import Escort, Refit, Route
from rexqt.games.tau_seti.ships import Stop
from tests.client.reading import mentions
from tests.client.tau_seti.admiral import solo
from tests.games.tau_seti.scenes import BASES, RED


def test_waypoints_are_clicked_drawn_and_flown_without_a_prompt(admiral):
    scene = solo()
    scene.ship("scout", (500, 500))
    admiral.play(scene)
    admiral.press("N", "Shift+M")
    admiral.click((515, 500))
    admiral.click((515, 515))
    admiral.press("Esc")
    assert admiral.ship(1).destination == (515, 500)
    assert [pin.label for pin in admiral.space.orders.pins] == ["A", "B"]
    admiral.press("Shift+E")
    admiral.qtbot.waitUntil(lambda: admiral.ship(1).duty is None)
    assert admiral.ship(1).location == (515, 515)


def test_a_patrol_that_meets_an_enemy_says_so_in_the_queue_and_can_resume(admiral):
    scene = solo()
    scout = scene.ship("scout", (500, 500))
    scene.ship("tug", (500, 520 + scout.scan_range(scene.rules)), RED, (0, -30))
    admiral.play(scene)
    admiral.press("N", "P")
    admiral.click((520, 500))
    admiral.press("E", "Ctrl+T")
    assert mentions([row.cells[1] for row in admiral.front.to_do.table.rows], "Scout 1", "enemy Tug 1")
    assert admiral.front.top_bar.next.text() == "Scout 1 needs you"
    admiral.push(admiral.front.ship_panel.buttons["resume"])
    assert (admiral.ship(1).destination, admiral.front.to_do.table.rows) == ((520, 500), [])


def test_an_escort_answers_its_charge_and_all_can_be_paused_or_stopped(admiral):
    scene = solo()
    scene.ship("frigate", (500, 500)).intact[scene.rules.roles["engine"][0]] -= 1
    scene.ship("troopship", (500, 504))
    admiral.play(scene)
    admiral.press("N", "O", "Return", "N")
    admiral.click((560, 500))
    assert admiral.ship(1).duty == Escort(2, (560, 500))
    admiral.press("N", "Shift+R")
    assert admiral.ship(1).duty == Refit(Escort(2), 0)
    admiral.press("E", "Ctrl+Shift+O")
    assert (admiral.ship(1).order, admiral.sees("Paused: refitting")) == (Stop(), True)
    admiral.press("Ctrl+Shift+R", "Ctrl+Shift+X")
    assert [(ship.order, ship.duty) for ship in admiral.view.side.ships.values()] == [(Stop(), None)] * 2


def test_a_queued_ship_is_bought_when_there_is_money_and_flies_to_the_rally_point(admiral):
    scene = solo()
    scene.fund(0)
    admiral.play(scene)
    admiral.press("Shift+B", "N", "Return", "B", "Ins")
    promised = admiral.front.yard.queue.table.rows[0].cells[2]
    admiral.press("Shift+E")
    admiral.qtbot.waitUntil(lambda: bool(admiral.view.side.ships))
    assert admiral.match.turn == promised
    assert admiral.ship(1).duty == Route((BASES[2],), is_paced=False, is_under_way=True)


def test_the_ledger_sets_each_volley_against_what_was_expected(admiral):
    scene = solo()
    scene.ship("frigate", (500, 500))
    scene.ship("dreadnought", (505, 500), RED)
    admiral.play(scene)
    admiral.press("Q", "E")
    rows = admiral.listed("Ctrl+L", "ledger")
    lost = scene.side(RED).ships[1].damaged
    assert {(row[0], row[2]) for row in rows} == {("Frigate 1", 1)}
    assert all(float(row[4]) > 0 for row in rows)
    assert admiral.sees(f"Your attacks: {lost} modules, of")


def test_a_watch_is_set_by_its_key_and_no_key_has_two_meanings(admiral):
    scene = solo()
    scene.ship("scout", (500, 500))
    admiral.play(scene)
    admiral.press("N", "Shift+S")
    assert admiral.sees("On watch")
    commands = admiral.window.commands
    keys = [key.toString() for id in commands.records for key in commands[id].shortcuts()]
    assert len(keys) == len(set(keys))


def test_a_named_group_grows_is_recalled_and_is_dissolved(admiral, monkeypatch):
    monkeypatch.setattr(prompts, "ask_name", lambda *_: "<b>Van</b>")
    scene = solo()
    for x in (500, 505, 510):
        scene.ship("scout", (x, 500))
    admiral.play(scene)
    admiral.press("N", "Ctrl+K", "N", "N", "Ctrl+K", "Ctrl+G")
    assert (admiral.group, admiral.sees("<b>Van</b>: 2 ships")) == ([1, 3], True)
    assert admiral.listed("Ctrl+U", "groups")[0][:2] == ["<b>Van</b>", 2]
    admiral.press("Ctrl+Shift+K")
    assert not admiral.view.side.groups


def test_enemy_reach_is_drawn_round_armed_enemies_in_sight_and_no_others(admiral):
    scene = solo()
    scene.ship("scout", (500, 500))
    frigate = scene.ship("frigate", (500, 505), RED)
    scene.ship("tug", (505, 500), RED)
    scene.ship("frigate", (900, 100), RED)
    admiral.play(scene)
    admiral.press("Ctrl+E")
    reach = max(
        scene.rules.modules[key].range for key in frigate.design.modules if key in scene.rules.weapons
    )
    discs = [(ring.centre, ring.radius) for ring in admiral.space.orders.rings if ring.is_filled]
    assert discs == [((500.5, 505.5), reach + 0.5)]
    admiral.press("Ctrl+E")
    assert not any(ring.is_filled for ring in admiral.space.orders.rings)
