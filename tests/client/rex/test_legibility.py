"""Nothing that a player needs is cut off, covered or left unsaid."""

import pytest
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtWidgets import QLabel

from tests.client.dialogs import ESCAPE, building
from tests.client.rex.yard import surveyed
from tests.games.rex.scenes import skirmish

pytestmark = pytest.mark.usefixtures("themed")


def test_the_garrison_and_a_long_job_fit_the_city_card(person):
    scene = skirmish(".C0 . .", rules={"objects.army.cost": {"grain": 99, "mineral": 99, "oil": 99}})
    scene.add(scene.at(0), "canal_constructor", name="W" * 18)
    person.play(scene)
    person.click(0)
    person.press("P", answers=[building("Army")])
    table, job = person.front.city_panel.garrison, person.front.city_panel.lines["terra"].job
    assert table.horizontalHeader().length() <= table.viewport().width()
    assert (
        job.text().replace("\n", " ") == job.accessibleName() != job.text()
        and job.sizeHint().width() <= job.width()
    )


def test_toasts_and_world_views_wait_for_a_card_to_close(person):
    person.play(skirmish(".C0 . ."))
    person.press("F4")
    dock, theatre = person.window.docks["world"], person.window.theatre
    card = person.window.docks["city"]
    assert not dock.geometry().intersects(QRect(person.window.mapToGlobal(card.pos()), card.size()))
    person.choose("story")
    person.window.toasts.show_text("News")
    (toast,) = (label for label in theatre.findChildren(QLabel) if label.text() == "News")
    assert not toast.isVisible() and not dock.isVisible()
    person.push(person.window.screen_card.buttons[0])
    assert toast.isVisible() and dock.isVisible()


def test_a_settlements_name_leaves_its_deposits_in_sight(person):
    scene = person.play(surveyed(". . . . .\n. . .V0 . .\n. . .g . .\n.C0 . . . ."))
    name, camera = person.canvas.counter_layer.label_box(scene.tile(2, 1)), person.canvas.camera
    assert name.bottom() < (camera.pixel_of(scene.tile(2, 2)) - QPointF(0, camera.scale / 2)).y()


def test_a_level_with_no_new_type_still_says_what_it_brings(person):
    person.play(skirmish(".C0 . ."))
    person.press("Shift+F5")
    rows = person.window.docks["technology"].widget().table.rows
    assert len(rows) == 3 and all("tax" in row.cells[-1] and "guard" in row.cells[-1] for row in rows)


def test_the_build_list_names_each_types_line(person):
    person.play(skirmish(".C0 . ."))
    lines = set()

    def answer(dialog):
        entries = (
            dialog.types.item(row).data(Qt.ItemDataRole.UserRole) for row in range(dialog.types.count())
        )
        lines.update(entry.price.split()[0] for entry in entries)
        assert "Terra line" in dialog.types.item(0).data(Qt.ItemDataRole.AccessibleDescriptionRole)
        ESCAPE(dialog)

    person.press("P", answers=[answer])
    assert lines == {"Terra", "Aero", "Hydro"}


def test_unloading_says_who_stays_aboard_when_the_shore_is_full(person):
    scene = skirmish("~ . ~ .C0")
    porter = scene.put("hydro_porter", 0)
    for _ in range(2):
        scene.add(porter, "army")
    person.play(scene)
    person.click(0)
    person.press("U", "Return")
    assert len(porter.holds) == 1 and person.was_told("aboard", "free tile")
