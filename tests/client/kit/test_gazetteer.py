"""Search, labels and bookmarks."""

import pytest
from PySide6.QtCore import QPointF

from rexqt.core.pins import Pin
from rexqt.games.invasion.commands import EndRound
from tests.client.dialogs import ENTER, ESCAPE, type_over, typing
from tests.client.kit.test_needs import reload
from tests.client.tau_seti.admiral import solo
from tests.games.rex.scenes import skirmish
from tests.net.parties import gathering


def tags(person):
    return {tile: tag.parts[0] for tile, tag in person.canvas.counter_layer.tags.get("pins", {}).items()}


def test_labels_and_bookmarks_outlast_an_undo_and_a_reload_and_are_no_part_of_the_state(person, tmp_path):
    person.play(skirmish(".A0 . . . . ."))
    before = person.match.state_hash()
    person.press("Right", "Shift+F2", "Right", "Right")
    person.press("Return", answers=[typing(" <b>Ford</b>  here ")])
    person.choose("bookmark")
    person.click(5)
    person.press("Ctrl+Z")
    assert person.match.state_hash() == before
    reload(person, tmp_path / "war.rexsave")
    assert tags(person) == {3: ("", "<b>Ford</b> here"), 5: ("bookmark", "")}

    person.press("Ctrl+Shift+D")
    person.click(5)
    person.press(".")
    assert person.was_told("no bookmarks") and list(tags(person)) == [3]
    assert person.window.keeper.has_unsaved_play


def test_find_selects_a_unit_and_lists_nothing_under_the_fog(person):
    person.play(skirmish(".A0 .I0 . . . . . . . . . .A1", fog=True))

    def find_the_second(palette):
        assert all("Yours" in row.cells[1] for row in palette.table.rows)
        type_over(palette.entry, "yours anti")
        ENTER(palette)

    person.press("Ctrl+F", answers=[find_the_second])
    assert person.selected is person.at(1)


@pytest.mark.parametrize("name", ["tau-seti", "in-time"])
def test_in_the_other_games_a_bookmark_is_found_and_jumped_to_and_is_one_seats_own(person, name):
    person.client.play(gathering(name))
    person.wait()
    while person.card:
        person.press("Return")
    seat, shown = person.window.seat, []
    person.press("Ctrl+Shift+D", "Return")
    person.press("Ctrl+F", answers=[lambda palette: (shown.extend(palette.table.rows), ESCAPE(palette))])
    assert shown[0].cells[0] == "Bookmark" and len(shown) > 1

    person.canvas.point_out = shown.append
    person.press(",")
    assert shown[-1] == seat.pins[0].tile
    assert [bool(inbox.pins) for inbox in person.match.inboxes.values()].count(True) == 1


def test_in_space_a_label_is_drawn_and_is_changed_by_pointing_near_it(person):
    person.play(solo())
    space = person.front.space
    blank = space.grab().toImage()
    person.press("Shift+F2")
    person.press("Return", answers=[typing("Ambush")])
    ((tile, tag),) = space.tags.items()
    assert tag.parts == [("", "Ambush")] and space.grab().toImage() != blank
    person.press("Ctrl+Shift+D")
    person.front.pointer.click(
        space.spot_at(space.camera.point(space.camera.grid.centre(tile)) + QPointF(8, 0))
    )
    assert person.window.seat.pins == [Pin(tile, "Ambush", True)]
    person.press("Shift+F2")
    person.press("Return", answers=[typing("")])
    assert space.tags[tile].parts == [("bookmark", "")]


def test_the_next_player_at_the_screen_sees_no_label(person):
    person.client.play(gathering("invasion"))
    person.wait()
    while person.card:
        person.press("Return")
    person.press("Shift+F2")
    person.press("Return", answers=[typing("Secret")])
    assert tags(person)
    person.window.seat.act([EndRound()])
    person.wait()
    assert person.card and not tags(person)
    person.press("Return")
    assert person.window.seat.number == 1 and not tags(person)


def test_find_leads_to_a_satellite_in_orbit(person):
    scene = skirmish(".A0 . . . . .")
    scene.orbit(4)
    person.play(scene)
    person.press("Ctrl+F", answers=[typing("spy")])
    assert person.front.post.inspected == 4
