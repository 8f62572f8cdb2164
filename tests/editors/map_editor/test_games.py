"""The one editor, on the maps of the games that are played on hexes."""

from importlib.metadata import version

import pytest
from PySide6.QtCore import Qt

from editors.map_editor.window import open_sea
from rexqt.client import programs
from rexqt.client.playtests import against_computers
from rexqt.core.game import HUMAN
from rexqt.core.grid import HexGrid
from rexqt.core.start import start_match, usual_setup
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.maps import read_map
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save, write_save
from rexqt.games import GAMES
from tests.client.dialogs import ENTER, ESCAPE, button, click_row, push, strike, type_over, typing
from tests.editors.map_editor.scenes import shape_of, tiles_of

WIDTH, HEIGHT = 20, 14
INVASION, IN_TIME = GAMES["invasion"], GAMES["in-time"]


def at(column, row):
    return row * WIDTH + column


def plains(game, cities=(), starts=(), **wraps):
    grid = HexGrid(WIDTH, HEIGHT, **wraps)
    return WorldMap(game.name, grid, bytearray(grid.area), cities=list(cities), starts=list(starts))


def terrain(game, name):
    return game.map_kit.terrains.index(name)


def filling(**fields):
    def answer(dialog):
        for name, value in fields.items():
            type_over(getattr(dialog, name), str(value))
        ENTER(dialog)

    return answer


def test_a_new_invasion_map_is_all_ocean_with_nothing_of_regions_and_is_remembered(designer, qtbot):
    def choose_the_game(dialog):
        while dialog.game.currentData() != "invasion":
            strike(dialog.game, "Down")
        push(dialog.wraps.north_south)
        filling(columns=WIDTH, rows=HEIGHT)(dialog)

    window = designer.open()
    designer.press("G Ctrl+N", choose_the_game)
    assert designer.world.grid == HexGrid(WIDTH, HEIGHT, wraps_x=True, wraps_y=True)
    assert set(designer.world.terrain) == {terrain(INVASION, "ocean")}
    assert window.windowTitle().endswith(f"Invasion Force – Map editor {version('rexqt')}")
    assert (window.commands["region"].isVisible(), window.hand.tool.name) == (False, "brush")
    qtbot.waitUntil(
        lambda: sum(not ink.visibleRegion().isEmpty() for ink in window.inks.buttons.values()) == 16
    )
    designer.hover((3, 5))
    assert window.status.place.text() == "3, 5 · Ocean"
    assert open_sea().game == "invasion"


def test_a_size_that_the_game_cannot_have_is_refused(designer):
    def shrink(dialog):
        for rows, cause in ((15, "even number of rows"), (12, "at least 19 × 14")):
            type_over(dialog.rows, str(rows))
            assert cause in dialog.remark.text()
            assert not dialog.buttons.buttons()[0].isEnabled()
        ESCAPE(dialog)

    designer.open(plains(INVASION, wraps_x=True, wraps_y=True))
    designer.press("Ctrl+R", shrink)
    assert designer.steps == []


def test_a_road_bridges_water_and_both_seams_but_not_forbidden_ground(designer):
    scene = plains(INVASION, wraps_x=True, wraps_y=True)
    scene.terrain[at(0, 2)], scene.terrain[at(1, 2)] = (
        terrain(INVASION, "ocean"),
        terrain(INVASION, "forbidden"),
    )
    designer.open(scene)
    designer.press("Ctrl+1 L")
    designer.drag((-1, 2), (2, 2))
    designer.drag((5, -1), (5, 0))
    assert set(designer.world.features) == {at(19, 2), at(0, 2), at(2, 2), at(5, 13), at(5, 0)}
    designer.press("3 B")
    designer.click((2, 2))
    assert at(2, 2) not in designer.world.features
    assert "of road" in designer.told


@pytest.mark.parametrize("row", [7, 8])
def test_a_copy_keeps_its_shape_and_its_city_on_odd_and_even_rows(designer, row):
    scene = plains(IN_TIME, [Site(at(2, 2), "Zama", worth=17, owner=1)])
    for tile in (at(1, 1), at(2, 1), at(1, 2), at(3, 3)):
        scene.terrain[tile] = terrain(IN_TIME, "forest")
    forest = tiles_of(scene, terrain(IN_TIME, "forest"))
    designer.open(scene)
    designer.press("S")
    designer.drag((1, 1), (3, 3))
    designer.press("Ctrl+C Ctrl+V X Y X Y")
    designer.click((10, row))
    copy = tiles_of(designer.world, terrain(IN_TIME, "forest")) - forest
    assert shape_of(scene.grid, copy) == shape_of(scene.grid, forest)
    assert designer.world.cities[1] == Site(at(10, row), "", worth=17, owner=1)


def test_a_city_s_value_and_owner_outlive_moving_flipping_resizing_and_saving(designer, tmp_path):
    def change(dialog):
        strike(dialog.owner, "Down")
        strike(dialog.owner, "Down")
        filling(name="<b>Zama", worth=27)(dialog)

    def grow(dialog):
        type_over(dialog.edges[1], "1")
        ENTER(dialog)

    designer.open(plains(IN_TIME, [Site(at(2, 2))]))
    designer.press("C")
    designer.click((2, 2), change)
    designer.drag((2, 2), (5, 4))
    designer.press("Ctrl+A X")
    designer.press("Ctrl+R", grow)
    designer.press("Ctrl+S", typing(tmp_path / "zama.rexmap"))
    (city,) = read_map(tmp_path / "zama.rexmap").cities
    assert len(designer.steps) == 4
    assert (city.name, city.worth, city.owner) == ("<b>Zama", 27, 1)


def test_a_seat_s_cities_go_with_its_start_when_the_seats_are_reordered(designer):
    starts = [Site(at(2, 2)), Site(at(15, 10))]
    window = designer.open(plains(IN_TIME, [Site(at(12, 10), owner=1)], starts))
    window.docks.reveal("places")
    click_row(window.places.table, 1)
    push(window.places.promote)
    assert (designer.world.starts, designer.world.cities[0].owner) == (starts[::-1], 0)


def test_swamp_under_a_city_announces_its_loss_and_undo_brings_it_back(designer):
    scene = plains(INVASION, [Site(at(4, 4), "Fenwick", worth=80), Site(at(5, 4), "Next door")])
    designer.open(scene)
    designer.press("Alt+1")
    designer.click((4, 4))
    assert ("Fenwick" in designer.told, designer.world.cities) == (True, scene.cities[1:])
    designer.press("Ctrl+Z")
    assert designer.world == scene


def test_shift_paints_ocean_lifts_a_road_and_deletes_a_city_and_the_middle_button_hides_the_palette(designer):
    scene = plains(INVASION, [Site(at(4, 4))])
    scene.features[at(3, 3)] = "road"
    window = designer.open(scene)
    for keys, cell in (("B", (2, 2)), ("Ctrl+1", (3, 3)), ("C", (4, 4)), ("C", (5, 5))):
        designer.press(keys)
        designer.click(cell, holding=Qt.KeyboardModifier.ShiftModifier)
    assert designer.steps == ["Brush: Ocean", "Brush: Road removed", "Remove a city"]
    assert tiles_of(designer.world, terrain(INVASION, "ocean")) == {at(2, 2)}
    assert not (designer.world.features or designer.world.cities)
    designer.press("Return")
    assert designer.world.cities == [Site(at(5, 5))]
    designer.click((5, 5), button=Qt.MouseButton.MiddleButton)
    assert not window.docks["palette"].isVisible()


def test_cities_are_sprinkled_and_connected_in_a_step_each(designer):
    def ask_for_three_inland_and_two_ports(dialog):
        type_over(dialog.focusWidget(), "3")
        strike(dialog.focusWidget(), "Tab")
        type_over(dialog.focusWidget(), "2")
        ENTER(dialog)

    scene = plains(INVASION)
    scene.terrain[: 4 * WIDTH] = [terrain(INVASION, "ocean")] * 4 * WIDTH
    window = designer.open(scene)
    designer.press("Ctrl+K", ask_for_three_inland_and_two_ports)
    designer.press("Ctrl+J")
    assert sorted(city.tile < 5 * WIDTH for city in designer.world.cities) == [False] * 3 + [True] * 2
    assert set(designer.world.features.values()) == {"road"}
    assert designer.steps == ["Sprinkle cities", "Connect cities"]
    designer.pause()
    counts = {row.cells[0]: row.cells[1:] for row in window.statistics.rows}
    assert (counts["Ocean"], counts["Cities"]) == ([80, "28.6%"], [5, "1.8%"])
    designer.press("Ctrl+Z Ctrl+Z")
    assert designer.world == scene


@pytest.mark.parametrize("game", [INVASION, IN_TIME], ids=lambda game: game.name)
def test_a_playtest_has_a_seat_for_each_start(designer, monkeypatch, game):
    started = []
    monkeypatch.setattr(programs, "start_program", lambda program, path: started.append(path))
    cities = [Site(at(column, 7)) for column in range(1, 19, 3)]
    window = designer.open(plains(game, cities, [Site(at(2, 2)), Site(at(17, 2)), Site(at(10, 12))]))
    designer.pause()
    assert len(window.fairness.table.rows) == 3
    assert "deposits" not in window.fairness.score.text()
    designer.press("F5")
    match = read_save(*started)
    assert (match.game, [player.controller == HUMAN for player in match.players]) == (
        game,
        [True, False, False],
    )


def test_a_save_of_a_game_that_cannot_be_edited_is_named_as_one(designer, tmp_path):
    game = GAMES["tau-seti"]
    setup = usual_setup(game, against_computers(game, 2), 1)
    write_save(start_match(game, load_rules(game), setup)[0], tmp_path / "space.rexsave")
    designer.open(plains(INVASION))
    designer.press("Ctrl+O", typing(tmp_path / "space.rexsave"), button("OK"))
    assert "Saved games of Battles of Tau Seti cannot be edited" in " ".join(designer.dialogs.texts)
