"""Selecting many, giving them one order, and seeing and stopping their marches."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rexqt.client.kit import marches
from rexqt.games.invasion.commands import GiveOrder, PauseOrder
from rexqt.games.invasion.forces import Forces
from rexqt.staff.missions.plans import Operation, SetMission
from rexqt.staff.missions.proposals import propose
from rexqt.staff.orders import GoTo, Paused, Standby
from tests.client.dialogs import typing
from tests.client.invasion.field import play
from tests.client.kit.test_needs import reload
from tests.games.invasion.scenes import SURE_TO_WIN
from tests.games.rex.scenes import skirmish

SHIFT = Qt.KeyboardModifier.ShiftModifier


def party(person):
    return sorted(person.front.post.tile_of(id) for id in person.front.post.party)


def units(person):
    return list(person.view.side.units.values())


def test_a_boxed_party_spreads_round_its_goal_as_one_undo_and_says_who_could_not(person):
    person.play(
        skirmish(
            """
            .C0 . .A0 . . . . . . . . .
            .   . .A0 . . . . . . . . .
            .   . .T0 . . . . . . . . .
            ~   ~ ~B0 ~ ^ . . . . . . .
        """,
            beyond=".",
        )
    )
    before = person.match.state_hash()
    person.drag((1, 0), (3, 3), SHIFT)
    person.click(2, 0, held=SHIFT)
    assert len(party(person)) == 3
    person.click(2, 0, held=SHIFT)
    assert len(party(person)) == 4 and person.sees("4 units", within=person.window.docks["party"])
    gist, _, excuse = person.hover(11, 1)
    assert "Send 4 units" in gist and "Boat" in excuse
    person.click(11, 1)
    goals = [unit.order.tile for unit in units(person) if unit.order]
    assert len(set(goals)) == 3 and max(person.view.grid.distance(goal, 23) for goal in goals) == 1
    assert person.was_told("1 of 4 could not", "Boat", "no room")
    person.press("Ctrl+Z")
    assert person.match.state_hash() == before and len(party(person)) == 4
    person.push(person.front.high_command.card.buttons["standby"])
    assert [unit.order for unit in units(person)] == [Standby()] * 4


def test_a_party_is_picked_named_saved_and_sent_by_keyboard_alone(person, tmp_path):
    play(person, "@0 I0 A0 I0 . . . . . . .", known=True)
    person.press("Ctrl+Shift+A")
    assert party(person) == [1, 3]
    person.press("Ctrl+K", answers=[typing("<b>Foot</b>")])
    person.press("Ctrl+B", "Return", "Right", "Return")
    assert party(person) == [1, 2]
    person.press("Ctrl+Shift+B", "Right", "Right", "Return", "Esc", "Ctrl+4")
    reload(person, tmp_path / "war.rexsave")
    person.press("Alt+4")
    assert party(person) == [1, 2, 3]
    person.press("Alt+1")
    card = person.front.high_command.card
    assert party(person) == [1, 3] and card.heading.title.text() == "<b>Foot</b>"
    person.push(card.rename, answers=[typing("Van")])
    assert [row.cells[:2] for row in card.groups.rows] == [("Van", 2), ("Group 4", 3)]
    person.press("F2")
    assert person.was_told("one unit at a time")
    person.press(*["Right"] * 8, "Return")
    assert [bool(unit.order) for unit in units(person)] == [True, False, True]


def test_a_party_attacks_only_until_its_enemy_is_gone_and_can_be_given_a_duty(person):
    play(person, "@0 . A0 I1 A0 . . . . .", SURE_TO_WIN, known=True)
    QTest.mouseDClick(person.canvas.viewport(), Qt.MouseButton.LeftButton, pos=person.canvas.point_of(2))
    person.click(3)
    assert [unit.tile for unit in units(person)] == [3, 4] and not person.was_told("could not")
    person.press("Ctrl+A")
    person.order("patrol")
    person.click(9)
    assert {unit.order.tile for unit in units(person)} == {8, 9}


def test_a_mission_is_shown_paused_and_stopped_with_the_rest(person, qtbot):
    def prepare(scene):
        scene.do(SetMission(1, propose(Forces(scene.view()), scene.at(8))))

    play(person, "@0 A0 A0 . . . . . @n", prepare=prepare, known=True)
    person.press("Ctrl+Shift+M")
    qtbot.waitUntil(lambda: not person.front.high_command.overlays.is_busy)
    assert {line.tiles[0] for line in person.canvas.line_layer.lines["plans"] if not line.dashed} == {1, 2}
    person.press("Ctrl+Shift+O", "E")
    assert [unit.tile for unit in units(person)] == [1, 2] and not person.canvas.line_layer.lines["plans"]
    person.press("Ctrl+Shift+R", "E")
    assert min(unit.tile for unit in units(person)) > 2
    person.press("Ctrl+Shift+X")
    assert not person.view.side.missions


def test_resuming_all_takes_no_unit_from_its_mission_for_an_older_order(person):
    def prepare(scene):
        scene.do(
            GiveOrder(1, GoTo(3)), PauseOrder(1), SetMission(1, Operation(target=8, rendezvous=1, units=(1,)))
        )

    play(person, "@0 A0 . . . . . . @n", prepare=prepare, known=True)
    person.press("Ctrl+Shift+O", "Ctrl+Shift+R")
    assert person.view.side.missions[1].units == (1,) and units(person)[0].order is None


def marching(scene):
    for row, unit in enumerate(scene.units()):
        scene.match.submit(GiveOrder(unit.id, GoTo(scene.at(8, row))))


def test_marches_are_shown_before_they_run_and_can_be_stopped_paused_and_cancelled(person, qtbot):
    play(person, "@0 A0 . . . . . . .\n" + ". A0 . . . . . . .\n" * 4, prepare=marching, known=True)
    person.press("Ctrl+Shift+M")
    qtbot.waitUntil(lambda: not person.front.high_command.overlays.is_busy)
    lines = person.canvas.line_layer.lines["plans"]
    assert sorted((line.dashed, len(line.tiles) - 1) for line in lines) == [(False, 2)] * 5 + [(True, 5)] * 5

    person.canvas.stage.speed, person.is_patient = 0.01, False
    person.press("E", "Esc")
    assert person.match.turn == 1 and person.was_told("Stopped")
    assert [bool(unit.moves) for unit in units(person)] == [False] * 3 + [True] * 2

    person.canvas.stage.speed, person.is_patient = 0, True
    person.press("Ctrl+Shift+O")
    assert [unit.order for unit in units(person)] == [Paused()] * 5
    person.press("Ctrl+Shift+R", "Ctrl+Shift+X")
    assert not any(unit.order for unit in units(person))
    person.press("Ctrl+Z")
    person.canvas.stage.speed = 0.01
    person.is_patient = False
    person.press("E", "Space")
    qtbot.waitUntil(lambda: person.match.turn == 2)
    assert {unit.tile for unit in units(person)} >= {line.tiles[0] for line in lines if line.dashed}


def test_esc_stops_a_long_march_with_animation_off(person, monkeypatch):
    monkeypatch.setattr(marches, "_UNSEEN_LEG", 1)
    play(person, "@0 A0 . . . . . . .\n" + ". A0 . . . . . . .\n" * 4, prepare=marching, known=True)
    QApplication.postEvent(
        person.canvas, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
    )
    person.front.agenda.end_round()
    assert person.match.turn == 1 and person.was_told("Stopped")
    assert {bool(unit.moves) for unit in units(person)} == {False, True}


def test_enemy_reach_and_fuel_range_are_laid_over_the_map(person):
    scene = skirmish(".C0 . .A0 .An" + " ." * 12)
    scene.at(2).fuel = 6
    scene.add(scene.at(0), "fuel_depot")
    person.play(scene)
    areas = person.canvas.area_layer.areas
    assert not {"threat", "fuel"} & areas.keys()
    person.press("Ctrl+E", "Ctrl+Shift+U")
    columns = {
        name: [c for c in range(16) if c in areas[name].tiles] for name in ("threat", "fuel", "return")
    }
    assert columns == {"threat": [1, 2, 3, 4, 5], "fuel": [*range(9)], "return": [*range(5)]}


def test_the_card_of_a_party_gives_a_refusal_without_repeating_the_name(person):
    play(person, "@0 I0 I0 .", known=True)
    person.press("Ctrl+A", "X")
    name, why = (row := person.front.high_command.card.members.rows[0]).cells
    assert why.startswith("has n") and row.tooltip == f"{name} {why}"
