"""The queue of things that need the player, and the ledger of fights."""

import pytest

from rexqt.client.kit.ledger import judgement
from rexqt.files.rules import override
from rexqt.games.invasion.commands import EndRound, GiveOrder, Halt, Step
from rexqt.games.rex import commands as rex
from rexqt.games.rex.rules.odds import attack_odds
from rexqt.staff.luck import Tally
from rexqt.staff.orders import GoTo, Standby
from tests.client.dialogs import typing
from tests.client.invasion.field import active, play
from tests.games.rex.scenes import skirmish, watchful


def listed(person):
    person.window.docks.reveal("needs")
    person.wait()
    return [row.cells for row in person.front.high_command.need_list.table.rows]


def reload(person, path):
    person.press("Ctrl+S", answers=[typing(path)])
    person.press("Ctrl+O", answers=[typing(path)])
    if person.card:
        person.press("Return")


def troubled(scene):
    _, stopped, fighter = scene.units()
    scene.match.submit(GiveOrder(stopped.id, GoTo(scene.at(7))))
    scene.match.submit(Halt(stopped.id, "blocked"))
    fighter.fuel = 2


def test_a_sentry_that_woke_is_listed_with_what_it_saw(person):
    def prepare(scene):
        sentry, enemy = scene.unit(), scene.unit(seat=1)
        scene.do(GiveOrder(sentry.id, Standby()), EndRound(), Step(enemy.id, 4), EndRound())

    play(person, "@0 . . I0 . A1", prepare=prepare)
    assert "Armor" in dict(listed(person))["Woke"]


def test_the_gold_button_takes_the_queue_from_the_top_and_what_is_dismissed_stays_so(person, tmp_path):
    play(person, "I1 @0 I0 I0 . . . . F0", prepare=troubled)
    rows, gold = listed(person), person.front.top_bar.next
    assert [kind for kind, _ in rows] == ["Danger", "Alarm", "Stopped", "Idle"]
    assert "within reach" in rows[1][1] and "blocked" in rows[2][1]
    assert active(person).tile == 3 and person.was_told("blocked")

    assert "danger" in gold.text()
    person.push(gold)
    assert active(person).kind == "fighter" and "alarm" in gold.text()
    person.press("Return")
    assert person.front.post.city and "3 units need orders" in gold.text()

    table = person.front.high_command.need_list.table
    person.click_row(table, 1)
    person.press("Del", "Down", "Del")
    reload(person, tmp_path / "war.rexsave")
    assert [kind for kind, _ in listed(person)] == ["Danger", "Stopped"]
    assert "2 units need orders" in person.front.top_bar.next.text()
    person.push(person.front.high_command.need_list.bring_back)
    assert len(listed(person)) == 4

    person.click(3)
    person.order("sentry")
    assert "Stopped" not in dict(listed(person))


def test_many_idle_units_share_a_line_that_selects_them_and_is_dismissed_for_all(person):
    play(person, "@0 I0 I0 I0 . . . . . . . . @1")
    post, panel = person.front.post, person.front.high_command.need_list
    assert dict(listed(person))["Idle"] == "3 units have no orders."
    place = [kind for kind, _ in listed(person)].index("Idle")
    person.click_row(panel.table, place)
    assert sorted(map(post.tile_of, post.party)) == [1, 2, 3]
    person.press("Del")
    assert post.needs.idle_units() == []
    person.push(panel.bring_back)
    post.do(GiveOrder(post.party[0], Standby()))
    assert [kind for kind, _ in listed(person)].count("Idle") == 2


def test_the_ledger_is_saved_and_reckons_only_the_odds_that_the_seat_could_know(person, tmp_path):
    scene = person.play(skirmish(".C0 . . .T0 .An"))
    assert "has idle production" in dict(listed(person))["Idle city"]
    (expected,) = (line.split()[1] for line in person.hover(4) if line.startswith("Expect"))
    person.click(4)
    (shot,) = scene.match.inboxes[0].fights[-1:]
    scene.match.inboxes[0].fights.append(type(shot)(None, shot.attacker, 3, 2))
    reload(person, tmp_path / "war.rexsave")
    person.press("Ctrl+L")
    ledger = person.window.docks["ledger"].widget()
    unseen, ours = (row.cells for row in ledger.table.rows)
    assert ours[4] == expected and ours[5].startswith(f"{shot.damage} damage")
    assert unseen[0] == "Something unseen" and unseen[4] == "?" and unseen[6] == ours[6]
    assert person.sees(f"{shot.damage} damage, {expected} expected", within=ledger)


@pytest.mark.parametrize("picture", [".T0 .A1", ".T1 .A0"])
def test_the_ledger_keeps_the_odds_of_the_day_when_the_rules_are_replaced(person, picture):
    scene = skirmish(picture, players=("human", "passive"), rules=watchful("army", "laser_tank"))
    match, tank = scene.match, scene.at(0)
    if tank.owner:
        scene.do(rex.EndRound())
    expected = attack_odds(match.view(tank.owner), tank, scene.at(1), 1).mean_damage
    scene.do(rex.Attack(tank.id, 1))
    match.replace_rules(override(match.game, match.rules, {"objects.laser_tank.hitting": 1}))
    person.play(scene)
    person.press("Ctrl+L")
    assert person.window.docks["ledger"].widget().table.rows[0].cells[4] == f"{expected:.1f}"


@pytest.mark.parametrize(
    ("fights", "won", "words"),
    [
        (4, 4, "too early"),
        (100, 52, "about as the odds said"),
        (100, 55, "a little lucky: fair dice do this well in about one game in 6."),
        (100, 40, "very unlucky: fair dice do this badly in about one game in 44."),
        (100, 99, "less than one game in 1000"),
    ],
)
def test_luck_is_put_in_plain_words(fights, won, words):
    ours = Tally(fights, fights / 2, won, fights / 4)
    assert words in str(judgement(ours, Tally()))
    assert judgement(Tally(), Tally(fights, fights / 2, fights - won, fights / 4)) == judgement(ours, Tally())
