"""The start of a turn: the combat report, notices and reports; and what the next person must not see."""

import pytest

from rexqt.client import preferences
from rexqt.client.invasion.front import AUTO_PLAY
from rexqt.games.invasion.commands import EndRound, SetCharter
from rexqt.staff.charters import Charter, Posting
from rexqt.staff.missions.plans import Operation, SetMission
from rexqt.ui.canvas import Call
from tests.client.dialogs import button, type_over
from tests.client.invasion.field import active, pick, play
from tests.games.invasion.scenes import SURE_TO_WIN, Scene

DOOMED = {"players.2.attack": 100, "players.1.defence": 1}


def finishing(*kinds):
    def prepare(scene):
        for city, kind in zip(scene.state.sides[0].cities.values(), kinds, strict=True):
            city.product, city.progress = kind, scene.match.rules.units[kind].cost

    return prepare


def attacked():
    """The first seat's turn, after losing its infantry."""
    scene = Scene("@0 . I0 A1", DOOMED, players=("human", "passive"))
    scene.do(EndRound())
    scene.step(scene.unit(seat=1), 2)
    scene.do(EndRound())
    return scene


def watch(person, scene):
    preferences.ANIMATION_SPEED.set(1)
    person.is_patient = False
    person.client.play(scene.match)
    person.wait()


def test_a_first_game_needs_only_enter_until_its_first_unit_is_ready(person, qtbot):
    person.play(Scene("@0 .", players=("human", "passive")))
    person.press("Return")
    pick(person, "Infantry")
    person.press("Return")
    qtbot.waitUntil(lambda: active(person) is not None)
    assert person.match.turn == 7 and person.sees("has built", within=person.front.notices)


def test_the_combat_report_plays_with_captions_from_the_map_as_it_was_and_can_be_replayed(person):
    watch(person, attacked())
    for _ in ("by itself", "on request"):
        assert person.canvas.stage.is_playing and "Seat 1’s Armor attacks" in person.hint[0]
        assert [person.canvas.counters[tile].livery for tile in (2, 3)] == ["red", "sky"]
        person.press("Space")
        assert person.canvas.counters[2].livery == "sky" and not person.hint
        person.press("F7")


def test_without_auto_play_the_report_is_announced_and_listed(person):
    AUTO_PLAY.set(False)
    watch(person, attacked())
    assert not person.canvas.stage.is_playing and person.was_told("1 attack", "and 1 unit", "lost")
    person.press("F6")
    assert person.sees("You lost", within=person.window.docks["combat"])


@pytest.mark.parametrize(
    ("drawing", "goal"),
    [("A0 . . .", 2), ("A0 I0 I1", 2), ("I0 @n", 1), ("T0I0 ~ ~", 2), ("@0A0 . @n", 2), ("W0 I1", 1)],
)
def test_an_animation_leads_from_the_map_as_it_was_to_the_map_as_it_is(person, drawing, goal):
    def pieces():
        return {tile: (counter.picture, counter.livery) for tile, counter in person.canvas.counters.items()}

    play(person, drawing, SURE_TO_WIN, known=True)
    before, stage, last = pieces(), person.canvas.stage, []
    stage.speed, person.is_patient = 0.01, False
    person.click(goal)
    stage.play([Call(lambda: last.append(pieces()))])
    assert stage.is_playing and pieces().items() <= before.items()
    stage.skip()
    assert last == [pieces()]


def test_the_active_unit_blinks_unless_animation_is_off(person):
    play(person, "I0")
    assert person.canvas.counter_layer.blinking is None
    person.choose("animate")
    assert person.canvas.counter_layer.blinking == 0


def test_a_notice_changes_production_renames_a_ship_and_mutes_only_land_and_air(person):
    scene = play(person, "@0 ~ @0 ~ @0", prepare=finishing("infantry", "destroyer", "armor"))
    notices = person.front.notices
    person.press("E", "F8")
    assert notices.name.hasFocus() and not notices.mute.isVisible()
    type_over(notices.name, "Pluck")
    person.press("Return")
    person.push(notices.products.buttons["cruiser"])
    assert scene.unit("destroyer").name == "Pluck" and person.view.side.cities[2].product == "cruiser"
    person.press("F8", "Tab", "Space")
    assert len(notices.unread()) == 2 and scene.unit("infantry").moves
    person.push(notices.mute)
    assert not notices.isVisible()
    person.choose("invasion/land_notices")
    assert notices.isVisible()


def test_the_reports_count_the_war_and_lead_to_their_cities(person):
    play(person, "@0 A0 I1", SURE_TO_WIN)
    units, production, war, _ = person.front.reports
    person.click(2)
    person.press("F5")
    assert list(war.table.rows[0].cells[:6]) == ["Infantry", 1, 6, 0, 1, 0]
    assert person.sees("1 of 2 cities", within=war)
    person.press("F3")
    assert len(units.table.rows) == 1
    person.press("F4")
    person.click_row(production.table, 0)
    person.push(person.front.city_panel.products.buttons["armor"])
    assert list(production.table.rows[0].cells[:4]) == ["City 0", "Armor", 12, 13]


def test_the_cover_between_two_people_leaves_nothing_of_the_last(person):
    def prepare(scene):
        finishing("destroyer")(scene)
        scene.state.sides[0].cities[0].name = scene.unit().name = "Secret"

    play(person, "@0I0 ~ . . @1", players=("human", "human"), prepare=prepare)
    person.press("Return", "Return", "E", "Return", "Return", "E", "Return", "F4", "F3", "G")
    assert person.front.notices.isVisible() and person.sees("Secret")
    person.press("E")
    assert "Seat 1" in " ".join(person.card) and not person.canvas.counters
    assert not person.sees("Secret") and not person.sees("Destroyer")
    person.press("Return")
    assert not person.sees("Secret")


def test_a_beaten_player_may_watch_the_computers_fight_on(person, qtbot):
    play(person, "@0 . I1 @1 I2 @2", players=("human", "easy", "easy"))
    person.choose("resign", [button("Surrender")])
    person.is_patient = False
    person.press("Ctrl+Shift+W")
    qtbot.waitUntil(lambda: person.match.turn > 2 or person.match.outcome is not None)
    assert person.canvas.counters and not person.front.top_bar.next.isEnabled()


def test_taking_the_last_city_wins(person):
    play(person, "I0 @1", SURE_TO_WIN)
    person.press("H")
    assert "Victory" in person.card


def test_a_notice_makes_way_for_the_selected_unit(person):
    play(
        person, "\n".join(["@0" + " ." * 29, *[". " * 30] * 18, ". " * 29 + "I0"]), prepare=finishing("armor")
    )
    person.press("E")
    notice, spot = person.front.notices, person.canvas.point_of(active(person).tile)
    assert notice.isVisible() and not notice.geometry().contains(spot)


def test_a_closed_report_gives_its_height_to_the_map_and_not_to_the_void_below(person):
    play(person, "\n".join([*[". ."] * 29, "I0 ."]))
    person.press("F3", "C", "F3")
    assert person.canvas.camera.shown.bottom() < person.view.grid.extent[1] + 2


def pass_turns_in_both_seats(person, drawing, prepare):
    play(person, drawing, players=("human", "human"), prepare=prepare, known=True)
    for _ in range(2):
        person.press("Return", "Return")
        person.choose("pass_turns")


def test_people_at_one_screen_pass_empty_turns_and_their_governors_go_on_choosing(person):
    def prepare(scene):
        scene.do(SetCharter(0, Charter(policy="balanced", postings=(Posting("sentry"),))))
        scene.state.sides[0].cities[0].progress = 4
        scene.state.sides[0].cities[0].is_due = False

    pass_turns_in_both_seats(person, "@0 . . . @1", prepare)
    assert person.match.turn > 4 and person.match.view(0).side.cities[0].decisions


def test_turns_are_not_passed_over_a_mission_that_has_a_move_to_make(person):
    def prepare(scene):
        scene.do(SetMission(1, Operation(target=9, rendezvous=1, units=(1,))))

    pass_turns_in_both_seats(person, "@0 I0 . . . . . . . @n . @1", prepare)
    assert (person.match.turn, person.match.to_act) == (2, 0)


def test_a_mine_under_a_counter_is_marked(person):
    play(person, "I0 . .")
    person.choose("lay_mine")
    assert person.view.side.mines and set(person.canvas.counter_layer.tags["mines"]) == {0}
