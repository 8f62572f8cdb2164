import pytest
from PySide6.QtCore import Qt

from tests.client.dialogs import ENTER, building, button, click_row, strike
from tests.games.rex.scenes import deadly, skirmish, watchful


@pytest.fixture
def city(person):
    return person.play(skirmish(".C0 . .")).at(0)


def test_a_job_is_chosen_repeated_and_cancelled_by_mouse(person, city):
    card, line = person.front.city_panel.lines["aero"], city.lines["aero"]
    person.push(card.job, [building("Hover-Scout")])
    assert (line.job.kind, line.job.repeat) == ("hover_scout", False)
    person.push(card.repeat)
    assert line.job.repeat
    person.push(card.cancel)
    assert line.job is None


def test_a_repeating_job_is_chosen_by_keys(person, city):
    def choose(dialog):
        button("Repeat")(dialog)
        for key in ("F", "Return"):
            strike(dialog.types, key)

    person.press("P", answers=[choose])
    job = city.lines["terra"].job
    assert (job.kind, job.repeat) == ("fuel_depot", True)


def test_a_type_beyond_the_city_cannot_be_chosen(person, city):
    def try_it(dialog):
        (tank,) = dialog.types.findItems("Laser Tank", Qt.MatchFlag.MatchExactly)
        click_row(dialog.types, dialog.types.row(tank))
        assert dialog.command().kind == "army"
        strike(dialog, "Esc")

    person.press("P", answers=[try_it])
    assert city.lines["terra"].job is None


def test_a_waiting_job_is_put_first(person):
    scene = skirmish(".C0 . .")
    scene.side.credits = 0
    person.play(scene)
    for name in ("Army", "Hover-Scout"):
        person.press("P", answers=[building(name)])
    person.push(person.front.city_panel.lines["aero"].put_first)
    person.press("Ctrl+6")
    assert [row.key[1] for row in person.front.economy.queue.rows] == ["hover_scout", "army"]


def test_research_by_button_and_by_key(person):
    scene = skirmish(".C0 . .", rules={"research.success": 100})
    for line in scene.at(0).lines.values():
        line.research_turn = 1
    person.play(scene)
    person.push(person.front.city_panel.lines["terra"].research)
    person.press("Shift+A")
    assert [line.level for line in scene.at(0).lines.values()] == [2, 2, 1]


def test_research_that_is_not_ready_says_when(person, city):
    person.press("Shift+T")
    assert person.was_told("turns") and not person.front.city_panel.lines["terra"].research.isEnabled()


def test_guards_can_be_told_to_hold_their_fire(person, city):
    person.push(person.front.city_panel.auto_fire)
    assert not city.auto_fire


@pytest.mark.parametrize("by", ["key", "button"])
def test_a_lost_headquarters_must_be_replaced_before_the_turn_ends(person, by):
    rules = deadly("laser_tank", "guard") | watchful("laser_tank") | {"objects.laser_tank.shots": 9}
    scene = skirmish(".C0 .T1 . . . . .C0 .C0 . . . .C1", players=("human", "human"), rules=rules)
    scene.at(0).auto_fire = False
    scene.end_round()
    scene.attack(scene.at(1), 0)
    scene.end_round()
    person.play(scene)
    person.press("Return", "E")
    assert person.was_told("headquarters") and person.window.seat.is_acting
    person.press("Return")
    if by == "key":
        person.press("Q")
    else:
        person.push(person.front.city_panel.headquarters)
    assert scene.side.headquarters == scene.at(6).id


def test_the_main_button_leads_to_an_idle_city(person, city):
    person.push(person.front.top_bar.next, [ENTER])
    assert any(line.job for line in city.lines.values())
