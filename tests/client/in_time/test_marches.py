"""Standing orders in the window."""

from PySide6.QtCore import Qt

from rexqt.games.in_time.commands import EndPhase, Move
from rexqt.games.in_time.state import Scouting
from rexqt.staff.orders import GoTo, Standby, Waypoints
from tests.client.in_time.scenes import against_computer
from tests.client.reading import mentions
from tests.games.in_time.scenes import Scene, at


def marches(person):
    return person.canvas.line_layer.lines["marches"]


def test_waypoints_are_laid_by_click_and_by_key_and_run_as_the_turn_ends(person):
    scene = against_computer(Scene())
    unit = scene.put(0, at(0))
    person.play(scene)
    person.click(0, 2, held=Qt.KeyboardModifier.ShiftModifier)
    person.press("Right", "Shift+Return", "Right", "Return")
    assert (unit.tile, unit.order) == (at(0), Waypoints((at(0, 2), at(1, 2), at(2, 2))))
    assert marches(person)[0].tiles[-1] == at(2, 2) and not marches(person)[0].stops
    person.press("E")
    assert (unit.tile, scene.state.public.turn) == (at(2, 2), 2)


def test_the_stops_of_a_long_march_keep_the_numbers_of_their_turns(person):
    scene = against_computer(Scene())
    scene.put(0, at(0)).order = GoTo(at(15))
    person.play(scene)
    assert marches(person)[0].stops == {at(6): "1", at(12): "2", at(15): "3"}
    person.press("E")
    assert marches(person)[0].stops == {at(12): "2", at(15): "3"}


def test_all_marches_are_drawn_paused_resumed_and_cancelled_at_once(person):
    scene = against_computer(Scene())
    units = [scene.put(0, at(0, row)) for row in (0, 4)]
    for unit in units:
        unit.order = GoTo(unit.tile + 20)
    person.play(scene)
    assert [line.dashed for line in marches(person)] == [False, False]
    person.press("Ctrl+Shift+O", "E")
    assert [unit.tile for unit in units] == [at(0), at(0, 4)] and all(line.dashed for line in marches(person))
    person.click(0)
    person.press("Ctrl+R", "Shift+R")
    assert [unit.tile for unit in units] == [at(6), at(0, 4)]
    person.press("Ctrl+Shift+X")
    assert not marches(person) and not any(unit.order for unit in units)


def test_a_march_that_halts_with_moves_left_holds_the_turn_open(person):
    scene = against_computer(Scene())
    unit, _ = scene.put(0, at(0)), scene.put(1, at(4))
    unit.order = GoTo(at(9))
    person.play(scene)
    person.press("E")
    assert scene.state.public.turn == 1 and person.front.post.unit is unit
    assert person.was_told("it sighted Seat 1’s Army at column")
    person.press("E", "E", "E")
    assert scene.state.public.turn == 4 and not person.warnings


def test_an_explorer_goes_where_was_shown_until_it_is_moved_by_hand(person):
    scene = against_computer(Scene())
    unit = scene.put(0, at(5, 5), "recon")
    person.play(scene)
    person.press("Shift+X")
    shown = marches(person)[0].tiles[-1]
    person.press("E")
    assert unit.tile == shown and isinstance(unit.order, Scouting)
    person.front.post.select(unit.id)
    person.press("Right")
    assert unit.order is None


def test_a_woken_sentry_is_queued_with_its_reason(person):
    scene = Scene()
    sentry, enemy = scene.put(0, at(0)), scene.put(1, at(3))
    sentry.order = Standby()
    scene.do(EndPhase(), Move(enemy.id, (at(2),)), EndPhase())
    person.play(against_computer(scene))
    assert mentions(person.warnings, "has woken: it sighted Seat 1’s Army")


def test_a_key_shows_the_reach_of_known_enemies(person):
    scene = against_computer(Scene())
    scene.put(0, at(0)), scene.put(1, at(2)), scene.put(1, at(20, 10))
    person.play(scene)
    person.press("Ctrl+E")
    tiles = person.canvas.area_layer.areas["peril"].tiles
    assert at(8) in tiles and not {at(9), at(20, 10)} & tiles
