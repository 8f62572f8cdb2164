"""A scene of Invasion Force, opened in the window."""

from PySide6.QtWidgets import QApplication

from tests.client.dialogs import strike
from tests.games.invasion.scenes import Scene


def play(person, drawing, changes=None, players=("human", "passive"), prepare=None, **settings):
    """Every city has been told what to build, so that units are offered at once."""
    scene = Scene(drawing, changes, players=players, **settings)
    for side in scene.state.sides:
        for city in side.cities.values():
            city.is_new = False
    if prepare:
        prepare(scene)
        scene.settle()
    return person.play(scene)


def active(person):
    return person.front.post.unit


def place_of(person, unit):
    return person.view.grid.column_row(unit.tile)


def pick(person, text):
    """From the menu that is open over the map."""
    menu = QApplication.activePopupWidget()
    (entry,) = (entry for entry in menu.actions() if entry.text().startswith(text))
    menu.setActiveAction(entry)
    strike(menu, "Return")
    person.wait()
