from PySide6.QtCore import Qt

from rexqt.staff.orders import Circuit, Paused, Survey, Waypoints
from tests.client.invasion.field import active, play

SHIFT = Qt.KeyboardModifier.ShiftModifier


def test_shift_clicks_lay_waypoints_and_the_order_is_paused_and_resumed(person):
    play(person, ". . A0 . . . . .", known=True)
    unit = active(person)
    person.click(0, held=SHIFT)
    person.click(7, held=SHIFT)
    assert "by 2 waypoints" in person.hover(5)[0]
    person.click(5)
    assert unit.tile == 0 and isinstance(unit.order, Waypoints) and unit.order.points[-2:] == (7, 5)
    person.click(0)
    person.order("pause_order", by="button")
    assert unit.order == Paused() and person.sees("Paused (going to 5, 0")
    person.press("Ctrl+R")
    assert isinstance(unit.order, Waypoints)


def test_the_keyboard_draws_a_patrol_and_a_survey(person):
    play(person, ". . . I0 . . .\n . . . . . . I0", known=True)
    first, second = person.view.side.units.values()
    person.press("Z", "H", "H", "Shift+Return", "H", "Return")
    assert isinstance(first.order, Circuit) and first.order.points == (5, 6, 3)
    person.press("Shift+K", "Shift+Return", "F", "F", "Return")
    assert isinstance(second.order, Survey) and second.order.radius == 2


def test_the_waypoints_order_takes_plain_clicks_until_one_is_repeated(person):
    play(person, ". . A0 . . . . .", known=True)
    unit = active(person)
    person.press("Shift+W")
    person.click(0)
    person.click(7)
    assert unit.order is None and "Click again to set off" in person.hover(7)
    person.click(7)
    assert unit.tile == 0 and unit.order.points[-1] == 7
