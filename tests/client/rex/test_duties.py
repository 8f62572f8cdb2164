from rexqt.staff.orders import Escort, Refit, Waypoints
from tests.games.rex.scenes import skirmish


def test_a_click_beyond_range_shows_its_fuel_stop_and_refuel_resumes_an_escort(person):
    picture = ".T0 . . . . . . . . . . .\n.T0 . . . . . . . .D0 . . ."
    person.play(skirmish(picture, rules={"objects.laser_tank.fuel": 10}))
    first, second = person.at(0), person.at(0, 1)
    person.click(0)
    assert any("stops for fuel" in line for line in person.hover(11))
    person.click(11)
    assert isinstance(first.order, Waypoints) and person.selected is second
    person.order("escort", by="button")
    person.click(*person.view.grid.column_row(first.tile))
    assert isinstance(second.order, Escort)
    second.fuel -= 1
    person.click(*person.view.grid.column_row(second.tile))
    person.press("R")
    assert isinstance(second.order, Refit) and person.sees("then Escorting")
