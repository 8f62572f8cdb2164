"""New Game's choice of map, and options that are more than a switch."""

import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from rexqt.client import preferences
from rexqt.client.new_game import NewGameDialog
from rexqt.client.offers import Choice
from rexqt.client.option_fields import Selector
from rexqt.core.game import Setup
from rexqt.core.text import translate
from rexqt.files.maps import bundled_maps, write_map
from rexqt.files.saves import read_save
from tests.client.dialogs import ESCAPE, Dialogs, button, push, strike, type_over, typing
from tests.files.foreign.scenes import rows, save_picture
from tests.files.matches import REX

MAPS = bundled_maps("rex")


@pytest.fixture
def dialog(qtbot, qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    dialog = NewGameDialog(REX)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def choose(dialog, title):
    dialog.world.maps.showPopup()
    view = dialog.world.maps.view()
    view.setCurrentIndex(view.model().index(dialog.world.maps.findText(title), 0))
    strike(view, "Return")


def browse(dialog, *answers, entry="From a file…"):
    dialogs = Dialogs()
    dialogs.answers.extend(answers)
    choose(dialog, entry)
    dialogs.stop()
    dialogs.check()


def test_a_game_starts_on_the_bundled_map_that_was_chosen(dialog):
    earth, generated = MAPS["earth"], dialog.world.preview.pixmap().toImage()
    choose(dialog, "Earth")
    assert dialog.world.preview.pixmap().toImage() != generated
    assert (dialog.world.description.text(), dialog.world.credit.text()) == (earth.description, earth.credit)
    type_over(dialog.seed, "12")
    button("Start")(dialog)
    view = dialog.match.view(0)
    assert (view.grid, dialog.match.seed) == (earth.grid, 12)
    assert [city.name for city in view.side.cities.values()] == ["New York"]


def test_a_map_sets_aside_the_controls_of_a_generated_world(dialog):
    controls = dialog.world.sizes, dialog.world.columns, dialog.world.rows, dialog.options["wrap"]
    type_over(dialog.world.columns, "44")
    choose(dialog, "Archipelago")
    choose(dialog, "Earth")
    assert not any(control.isEnabled() for control in controls)
    assert dialog.world.columns.value() == 150 and dialog.options["wrap"].isChecked()
    choose(dialog, "Twin Realms")
    assert not dialog.options["wrap"].isChecked()
    assert dialog.seed.isEnabled() and dialog.options["quick_victory"].isEnabled()
    choose(dialog, "A generated world")
    assert all(control.isEnabled() for control in controls)
    assert (dialog.world.columns.value(), dialog.world.description.text(), dialog.world.credit.text()) == (
        44,
        "",
        "",
    )


def test_a_hidden_preview_does_not_show_the_chosen_map(dialog):
    push(dialog.world.shows_preview)
    choose(dialog, "Earth")
    assert dialog.world.preview.pixmap().isNull() and "NOAA" in dialog.world.credit.text()


def test_a_map_from_a_file_is_played_and_its_words_stay_plain(themed, dialog, tmp_path):
    world = structs.replace(MAPS["twin-realms"], description="<b>Mine</b>", credit="W" * 300)
    write_map(world, tmp_path / "mine.rexmap")
    browse(dialog, typing(tmp_path / "mine.rexmap"))
    assert (dialog.world.maps.currentText(), dialog.world.description.text()) == (
        "mine.rexmap",
        "<b>Mine</b>",
    )
    assert (
        dialog.world.description.textFormat() == dialog.world.credit.textFormat() == Qt.TextFormat.PlainText
    )
    assert dialog.minimumSizeHint().width() <= 1366
    button("Start")(dialog)
    assert dialog.match.view(0).grid == world.grid


@pytest.mark.parametrize(
    ("content", "cause"), [(b'{"legend": {', "not valid JSON"), (b"\x89PNG", "picture is damaged")]
)
def test_a_bad_file_is_named_and_the_choice_stays(dialog, tmp_path, content, cause):
    (tmp_path / "bad.rexmap").write_bytes(content)
    choose(dialog, "Archipelago")
    browse(dialog, typing(tmp_path / "bad.rexmap"))
    assert "bad.rexmap" in dialog.problem.text() and cause in dialog.problem.text()
    assert (dialog.world.maps.currentText(), dialog.world.maps.world) == ("Archipelago", MAPS["archipelago"])


def test_a_foreign_map_is_taken_once_its_guesses_are_told(dialog, tmp_path):
    browse(dialog, typing(save_picture(tmp_path / "coast.png", [[0, 255]])), ESCAPE)
    assert (dialog.world.maps.currentText(), rows(dialog.world.maps.world)) == ("coast.png", ["~."])


def test_cancelling_the_file_dialog_keeps_the_choice(dialog):
    browse(dialog, ESCAPE)
    assert (dialog.world.maps.currentText(), dialog.problem.text()) == ("A generated world", "")


def test_an_option_with_several_values_opens_at_the_rules_own_and_gives_the_chosen_one(qtbot):
    titles = {"slow": translate("test", "Slow"), "fast": translate("test", "Fast")}
    field = Selector(Choice(translate("test", "Pace"), titles))
    field.set_value("fast")
    qtbot.addWidget(field)
    assert field.currentText() == "Fast"
    strike(field, "Up")
    assert field.value() == "slow"


def test_regions_are_offered_and_drawn_only_for_a_map_that_has_them(dialog):
    switch = dialog.options["regions"]
    assert not switch.isVisible()
    choose(dialog, "Twin Realms")
    bare = dialog.world.preview.pixmap().toImage()
    push(switch)
    assert dialog.world.preview.pixmap().toImage() != bare
    choose(dialog, "Earth")
    assert not (switch.isVisible() or switch.isChecked())


def test_a_game_starts_from_regions(dialog):
    choose(dialog, "Twin Realms")
    push(dialog.options["regions"])
    button("Start")(dialog)
    assert len(dialog.match.view(0).side.cities) == 5


def test_a_game_starts_on_the_kind_of_world_that_was_chosen(dialog):
    type_over(dialog.seed, "12")
    strike(dialog.world.presets, "End")
    button("Start")(dialog)
    ground = REX.map_kit.generate(dialog.match.rules, Setup((), 12, preset="mirrored")).terrain
    islets = sum(ours != bare for ours, bare in zip(dialog.match.state.terrain, ground, strict=True))
    assert (dialog.world.presets.currentText(), islets) == ("Mirrored", 1)


def test_the_editors_recent_maps_are_offered_and_a_damaged_one_is_named(qtbot, tmp_path):
    write_map(MAPS["earth"], tmp_path / "mine.rexmap")
    (tmp_path / "torn.rexmap").write_text("torn")
    for name in ("mine", "torn", "gone"):
        preferences.note_recent_map(tmp_path / f"{name}.rexmap")
    qtbot.addWidget(dialog := NewGameDialog(REX))
    dialog.show()
    assert dialog.world.maps.findText("gone.rexmap") == -1
    choose(dialog, "mine.rexmap")
    choose(dialog, "torn.rexmap")
    assert "torn.rexmap" in dialog.problem.text()
    assert (dialog.world.maps.currentText(), dialog.world.maps.world) == ("mine.rexmap", MAPS["earth"])


def test_the_seed_draws_a_map_from_a_chosen_folder(dialog, tmp_path):
    worlds = [MAPS["twin-realms"], MAPS["three-crowns"]]
    for number, world in enumerate(worlds):
        write_map(world, tmp_path / f"{number}.rexmap")
    browse(dialog, typing(tmp_path), entry="At random from a folder…")
    drawn = set()
    for seed in range(1, 7):
        type_over(dialog.seed, str(seed))
        drawn.add(dialog.world.maps.world.name)
    assert drawn == {world.name for world in worlds}
    button("Start")(dialog)
    assert dialog.match.view(0).grid == dialog.world.maps.world.grid


def test_a_folder_without_a_map_is_named_and_the_choice_stays(dialog, tmp_path):
    browse(dialog, typing(tmp_path), entry="At random from a folder…")
    assert "holds no map for Imperium Rex" in dialog.problem.text() and dialog.world.maps.world is None


def test_a_game_of_regions_is_built_and_handed_to_the_game_editor(qtbot, monkeypatch):
    started = []
    monkeypatch.setattr("rexqt.client.programs.start_program", lambda *call: started.append(call))
    qtbot.addWidget(dialog := NewGameDialog(REX, offers_more=True))
    dialog.show()
    choose(dialog, "Twin Realms")
    push(dialog.options["regions"])
    push(dialog.edit_first)
    ((program, path),) = started
    assert (program, len(read_save(path).view(0).side.cities)) == ("editors.map_editor", 5)
