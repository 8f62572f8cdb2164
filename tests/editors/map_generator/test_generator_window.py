import multiprocessing

import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from editors.map_generator.overlay import ZONES
from editors.map_generator.preview import Zone, make_preview
from rexqt.client import preferences, programs
from rexqt.core.worldmap import Recipe
from rexqt.files.maps import read_map, write_map
from rexqt.files.saves import read_save
from tests.client.dialogs import ESCAPE, button, click_row, push, strike, typing
from tests.editors.map_generator.designer import Designer


@pytest.fixture
def designer(qtbot, qapp, tmp_path, monkeypatch):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    monkeypatch.setattr("editors.map_generator.window.usual_folder", lambda: tmp_path)
    designer = Designer(qtbot)
    yield designer
    designer.go_home()


@pytest.fixture
def started(monkeypatch):
    calls = []
    monkeypatch.setattr(programs, "start_program", lambda *call: calls.append(call))
    return calls


def test_every_control_goes_into_the_map_on_show(designer):
    controls = designer.controls
    strike(controls.presets, "Down")
    strike(controls.seats, "Up")
    push(controls.wraps.east_west)
    push(controls.wraps.north_south)
    numbers = (dial.number for dial in (controls.land, controls.roughness, controls.climate, controls.cities))
    for field, value in zip(
        (controls.columns, controls.rows, *numbers), (70, 44, 55, 80, 20, 25), strict=True
    ):
        designer.enter(field, value)
    world = designer.world()
    assert world.recipe == Recipe(
        7, 70, 44, "pangaea", 55, 80, 20, wrap=True, seats=3, cities=25, wrap_north_south=True
    )
    assert (world.grid.wraps_x, world.grid.wraps_y) == (True, True)
    assert (designer.window.board.grid, len(designer.window.board.counters)) == (world.grid, 25)


def test_the_score_is_shown_with_its_parts_and_a_start_can_be_visited(designer):
    start, window = designer.world().starts[1], designer.window
    parts = window.preview.fairness.starts[1]
    assert window.scorecard.table.isVisible()
    assert window.scorecard.table.rows[1].cells == [2, parts.cities, parts.deposits, "Yes", parts.rival]
    assert float(window.scorecard.score.text().split()[1]) == pytest.approx(
        window.preview.fairness.score, abs=0.01
    )
    click_row(window.scorecard.table, 1)
    assert window.board.tile_under(window.board.viewport().rect().center()) == start.tile


def test_the_overlay_colours_the_ocean_as_its_legend_does(designer):
    designer.world()
    board = designer.window.board
    designer.press("zones")
    seen = board.grab().toImage().pixelColor(board.point_of(0))
    wanted = [int(ZONES[Zone.OCEAN][0][i : i + 2], 16) for i in (1, 3, 5)]
    assert seen.getRgb()[:3] == pytest.approx(wanted, abs=14)
    assert designer.window.legend.counts[Zone.OCEAN].text()


def test_another_world_can_be_taken_back(designer):
    first = designer.world()
    designer.enter(designer.controls.seed, 8)
    assert designer.world() != first
    designer.key("Alt+Left")
    assert designer.world() == first


@pytest.mark.parametrize(("setting", "value", "cause"), [("land", 0, "not 0%"), ("cities", 1, "cities")])
def test_an_impossible_setting_is_named_and_nothing_is_saved(designer, tmp_path, setting, value, cause):
    designer.world()
    designer.enter(getattr(designer.controls, setting).number, value)
    assert cause in designer.notice()
    designer.key("Ctrl+S")
    assert not list(tmp_path.iterdir())


def test_one_click_saves_and_never_overwrites_another_map(designer, tmp_path):
    world = designer.world()
    designer.press("save")
    designer.press("save")
    (path,) = tmp_path.iterdir()
    assert read_map(path) == world
    designer.enter(designer.controls.climate.number, 90)
    designer.press("save")
    assert read_map(path) == world
    assert read_map(tmp_path / "continents-60x40-7 (2).rexmap").recipe.climate == 90


def test_edit_hands_the_saved_map_to_the_editor(designer, started):
    world = designer.world()
    designer.press("edit")
    ((program, path),) = started
    assert (program, read_map(path)) == ("editors.map_editor", world)


def test_play_starts_a_game_on_the_map(designer, started):
    world = designer.world()
    designer.press("play")
    ((program, path),) = started
    match = read_save(path)
    assert (program, match.state.terrain) == ("rexqt", world.terrain)
    assert [player.controller for player in match.players[:2]] == ["human", "normal"]


def test_opening_a_map_restores_its_settings(designer, tmp_path):
    world = make_preview("rex", Recipe(10**18, 50, 30, "inland-sea", land=70, climate=0, cities=12)).world
    write_map(world, tmp_path / "sea.rexmap")
    designer.key("Ctrl+O", typing(tmp_path / "sea.rexmap"))
    assert designer.world() == world


@pytest.mark.parametrize(("recipe", "cause"), [(None, "not generated"), (Recipe(1, 10**12), "recipe.width")])
def test_a_map_without_usable_settings_changes_nothing(designer, tmp_path, recipe, cause):
    world = designer.world()
    write_map(structs.replace(world, recipe=recipe), tmp_path / "odd.rexmap")
    designer.key("Ctrl+O", typing(tmp_path / "odd.rexmap"), button("OK"))
    assert cause in " ".join(designer.dialogs.texts)
    assert designer.world() == world


def test_a_big_map_comes_from_another_process(designer):
    designer.enter(designer.controls.columns, 600)
    designer.notice()
    assert designer.window.interlude.progress.isVisible()
    assert designer.world() == make_preview("rex", Recipe(7, 600)).world
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("stop", [lambda d: d.press("cancel"), lambda d: d.window.close()])
def test_cancelling_or_closing_leaves_no_process(designer, stop):
    designer.enter(designer.controls.columns, 1000)
    designer.enter(designer.controls.rows, 1000)
    designer.notice()
    assert multiprocessing.active_children()
    stop(designer)
    assert (multiprocessing.active_children(), designer.window.preview) == ([], None)


def test_save_as_refuses_another_format_s_name(designer, tmp_path):
    designer.world()
    designer.key("Ctrl+Shift+S", typing(tmp_path / "world.tmx"), button("OK"))
    assert not (tmp_path / "world.tmx").exists()


def test_a_saved_map_is_among_the_recent_ones(designer):
    world = designer.world()
    designer.key("Ctrl+S")
    assert read_map(preferences.recent_maps()[0]) == world


def test_help_lists_the_keys(designer):
    designer.key("Shift+F1", ESCAPE)
    assert any("Another world" in text for text in designer.dialogs.texts)


def test_invasion_has_shares_both_wraps_and_eight_seats(designer, tmp_path):
    controls = designer.controls
    while controls.game != "invasion":
        strike(controls.games, "Down")
    designer.enter(controls.seats, 8)
    push(controls.wraps.north_south)
    controls.pages.setCurrentWidget(controls.shares)
    designer.enter(controls.shares.dials["desert"].number, 20)
    world = designer.world()
    assert world.recipe == Recipe(7, wrap=True, seats=8, wrap_north_south=True, shares={"desert": 20})
    assert [len(row.cells) for row in designer.window.scorecard.table.rows] == [5] * 8
    assert "deposits" not in designer.window.scorecard.shares.text()
    write_map(world, tmp_path / "dunes.rexmap")
    push(controls.shares.reset)
    assert controls.recipe().shares == {}
    designer.key("Ctrl+O", typing(tmp_path / "dunes.rexmap"))
    assert controls.recipe() == world.recipe
