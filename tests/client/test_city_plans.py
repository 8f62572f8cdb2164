"""The panel of a city's plans, in both games that have it."""

from PySide6.QtWidgets import QPushButton

from rexqt.client.kit.cities.register import Register
from rexqt.staff.charters import Charter, Posting
from tests.client.dialogs import ENTER, strike
from tests.client.invasion.field import play
from tests.games.rex.scenes import Scene


def pick(person, button, *path):
    menu = button.menu()
    menu.aboutToShow.emit()
    for text in path:
        (entry,) = (entry for entry in menu.actions() if entry.text().startswith(text))
        menu = entry.menu()
    entry.trigger()
    person.wait()


def appoint(person, plans, policy):
    plans.policy.setCurrentIndex(plans.policy.findData(policy))
    plans.policy.activated.emit(plans.policy.currentIndex())
    person.wait()


def test_with_no_city_chosen_the_panel_asks_for_one_where_there_is_room(person):
    play(person, "~ @0 . . . @0 . .", known=True)
    person.press("Ctrl+G")
    plans = person.front.office.plans
    plans.blank()
    assert (plans.heading.text(), plans.decisions.item(0).text()) == ("Governor", "Select one of your cities")


def test_a_queue_and_orders_are_set_reordered_and_copied(person):
    play(person, "~ @0 . . . @0 . .", known=True)
    person.click(1)
    person.press("Ctrl+G")
    plans, cities = person.front.office.plans, person.view.side.cities
    for name in ("Armor", "Bomber", "Destroyer"):
        pick(person, plans.add, name)
    plans.queue.setFocus()
    strike(plans.queue, "Ctrl+Up")
    assert cities[1].charter.queue == ("armor", "destroyer", "bomber")
    assert "retooling" in plans.queue.item(0).text()
    plans.queue.setCurrentRow(0)
    person.push(plans.remove)
    person.press("Ctrl+M")
    person.click(3)
    pick(person, plans.post_units, "Also join", "Group 2")
    person.push(plans.copy, [ENTER])
    assert cities[5].charter == Charter(("bomber",), postings=(Posting("go", tile=3, group=2),))
    assert person.sees("Next: Destroyer, Bomber", within=person.front.city_panel)


def test_governed_cities_ask_nothing_and_say_what_they_chose(person):
    scene = Scene(".C0 . . .C0 . . .C0 . . . . . . . . . . . . .Cn", rules={"quick_victory": False})
    scene.side.credits = 200
    scene.side.stock.update(dict.fromkeys(scene.side.stock, 60))
    person.play(scene)
    assert "idle" in str(person.front.agenda.first_task().title)
    person.press("Ctrl+G")
    plans = person.front.office.plans
    appoint(person, plans, "balanced")
    person.push(plans.copy, [ENTER])
    assert person.sees("Governor (Balanced)", within=person.front.city_panel)
    assert all(city.decisions for city in person.view.side.cities.values())
    assert str(person.front.agenda.first_task().title) == "End turn"
    person.canvas.setFocus()
    person.press("E")
    assert person.match.turn == 2


def test_the_list_of_governors_leads_to_a_citys_plans(person):
    play(person, "~ @0 . . . @0 . .", known=True)
    person.press("Ctrl+Shift+G", "Down", "Return")
    chosen = person.window.findChild(Register).lead.tile
    person.push(person.window.docks["governors"].findChild(QPushButton, "plans"))
    assert person.front.office.plans.heading.text() == person.view.side.cities[chosen].name
