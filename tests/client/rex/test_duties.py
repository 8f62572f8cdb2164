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


def test_a_porter_that_waits_for_a_thirsty_aircraft_says_so(person):
    scene = skirmish("~ ~ ~ ~H0 ~ ~ ~ ~G0")
    scene.add(scene.at(3), "fuel_depot")
    scene.at(7).fuel, scene.at(7).moves, scene.at(7).order = 5, 0, Refit("fuel")
    person.play(scene)
    person.click(3)
    person.press("Left")
    assert person.at(3) and person.was_told("waits for an aircraft")
