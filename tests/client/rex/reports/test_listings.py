from PySide6.QtWidgets import QApplication, QLineEdit

from rexqt.games.rex.commands import EndRound, Produce, Suspend
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import features
from tests.client.dialogs import ENTER, strike
from tests.client.reading import texts_in
from tests.client.rex.reports.pages import cells, open_page, write
from tests.games.rex.scenes import deadly, skirmish

PAGES = ("status", "production", "technology", "deposits", "damage", "messages", "market", "world")


def test_the_status_report_counts_the_empire_and_the_time_played(person):
    scene = skirmish(".C0 .T0 .T0 .A0")
    scene.match.seconds_played, scene.side.record.units_lost = 3900, 7
    person.play(scene)
    page = open_page(person, "status")
    figures = {name: count for name, count, _ in cells(page)}
    assert (figures["Objects"], figures["Cities"], figures["Units lost"]) == (4, 1, 7)
    assert person.sees("Building stops at 289") and person.sees("Turn 1", "1 h 05 min")
    person.press("F3")
    assert ("Laser Tank", 2) in [row[:2] for row in cells(open_page(person, "status", tab=1))]


def test_the_standings_count_only_what_has_been_seen(person):
    person.play(skirmish(".C0 . . . . . . . . .T1 .C1", players=("human", "passive"), fog=True))
    assert cells(open_page(person, "status", tab=2))[1] == ("Seat 1", 0, 0, "In the game")


def test_the_ledger_shows_where_goods_came_from(person):
    person.play(skirmish(".C0 .g")).side.features[1] = Feature.GRAIN
    page = open_page(person, "status", tab=3)
    person.end_turn()
    ledger, side = {row[0]: row[1:3] for row in cells(page)}, person.view.side
    assert ledger["Collected"] == (-1, 1) and ledger["Held now"] == (side.credits, side.stock["grain"])


def test_production_is_filtered_copied_and_ordered_from_its_rows(person):
    scene = skirmish(".C0 . . . .C0", rules={"objects.hover_scout.cost.oil": 25})
    scene.do(Produce(scene.at(0).id, "hover_scout"))
    person.play(scene)
    page = open_page(person, "production")
    assert [row[4] for row in cells(page)] == ["Idle", "Waiting (no. 1) for 5 oil", *["Idle"] * 4]
    person.press("Shift+Tab")
    write(person, "town 2")
    person.press("Down", "Return", "Ctrl+C")
    assert person.selected.name == "Town 2"
    assert QApplication.clipboard().text().splitlines()[1] == "Town 2\tTerra\t\t\tIdle"
    person.push(page.build, [ENTER])
    assert person.at(4).lines["terra"].job and cells(page)[0][4] == "At work"


def test_a_waiting_job_is_put_first_from_its_row(person):
    scene = skirmish(".C0 . . . .C0", rules={"objects.army.cost.oil": 25})
    scene.do(*(Produce(id, "army") for id in scene.side.cities))
    person.play(scene)
    page = open_page(person, "production")
    person.click_row(page.table, 3)
    person.push(page.put_first)
    assert "no. 1" in cells(page)[3][4] and "no. 2" in cells(page)[0][4]


def test_research_is_attempted_from_a_row_that_is_ready(person):
    scene = skirmish(".C0 .", rules={"research.success": 100})
    scene.at(0).lines["aero"].research_turn = 1
    person.play(scene)
    page = open_page(person, "technology")
    person.click_row(page.table, 0)
    assert not page.research.isEnabled() and "can be attempted in" in page.research.toolTip()
    person.click_row(page.table, 1)
    assert cells(page)[1][1:5] == ("Aero", 1, "Ready", scene.rules.research.price[0])
    person.push(page.research)
    assert cells(page)[1][2] == person.at(0).lines["aero"].level == 2


def test_each_deposit_says_who_collects_it_or_why_nobody_does(person):
    row = ".C0 .g .o . . . . .V0 .m . . . . . .C0 . . .g . . .C1 . . . . .o" + " ." * 30
    scene = skirmish(row, players=("human", "passive"))
    scene.side.stock["oil"] = scene.rules.cities.pool_limit
    for column in (1, 2, 8, 17, 25):
        scene.side.features[column] = scene.state.features[column]
    scene.state.claims[17] = 1
    scene.do(Suspend(scene.at(7).id, True))
    scene.next_turn()
    person.play(scene)
    page = open_page(person, "deposits")
    assert {row[1]: row[4] for row in cells(page)} == {
        "1, 0": "Collected",
        "2, 0": "The stock is full",
        "8, 0": "The settlement is suspended",
        "17, 0": "A rival claimed it first",
        "25, 0": "Out of reach of every base",
    }
    person.click_row(page.table, 4)
    assert person.front.post.inspected == 25 and person.canvas.camera.shown.contains(25.5, 0.5)


def test_the_damage_report_lists_shots_and_lost_works_and_leads_to_the_wounded(person):
    rules = deadly("army", "laser_tank", "photon_cannon")
    scene = skirmish(".C0 .= . . .T0 .A1 . . .A0 .T1 . . . .C1", players=("human", "human"), rules=rules)
    scene.state.builders[1] = 0
    scene.do(EndRound())
    scene.attack(scene.at(5), 4)
    scene.attack(scene.at(9), 8)
    features.clear(play := scene.play(), scene.tile(1))
    scene.match.inboxes[0].unseen += [event for seat, event in play.witnessed if seat == 0]
    scene.end_round()
    person.play(scene)
    person.press("Return")
    assert person.view.side.features[1] == Feature.NONE
    page = open_page(person, "damage")
    assert cells(page) == [
        ("Road", 1, "1, 0", "", "", "Destroyed"),
        ("Army 3", 1, "8, 0", "Seat 1’s Laser Tank", 4, "Destroyed"),
        ("Laser Tank 2", 1, "4, 0", "Seat 1’s Army", 2, "6 hits left"),
    ]
    person.press("Shift+F4")
    assert [row[:3] for row in cells(open_page(person, "damage", tab=1))] == [("Laser Tank 2", 6, 8)]
    person.front.post.select(None)
    person.click_row(page.table, 0)
    assert person.selected is person.at(4)


def test_the_damage_report_names_a_mine(person):
    scene = skirmish(".C0 .T0 . .", rules=deadly("laser_tank"))
    scene.state.features[2] = Feature.MINE
    person.play(scene)
    page = open_page(person, "damage")
    person.click(2)
    assert cells(page) == [("Laser Tank 2", 1, "2, 0", "A mine", 8, "Destroyed")]


def test_a_report_takes_room_and_is_filled_only_while_it_is_open(themed, person):
    person.play(skirmish(".C0 .T0"))
    docks = person.window.docks
    low, page = docks["log"].height(), docks["production"].widget()
    assert not page.children()
    person.choose("production")
    assert len(cells(page)) == 3 and docks["production"].height() > low + 50
    person.press("F5")
    assert docks["production"].isHidden() and docks["log"].height() <= low + 30 and person.canvas.hasFocus()


def test_no_row_filter_or_draft_outlasts_a_handover(person):
    scene = skirmish(".C0 .g . . . . . . .C1", players=("human", "human"))
    scene.at(0).name = "Secret"
    person.play(scene)
    person.press("Return", "Return")
    pages = {name: open_page(person, name) for name in PAGES}
    fields = pages["messages"].draft, pages["deposits"].report.filter
    for field in fields:
        field.insert("Secret")
    pages["market"].stalls["oil"].packs.setValue(7)
    assert person.sees("Secret")
    person.window.activateWindow()
    person.end_turn()
    for field in fields:
        strike(field, "Ctrl+Z")
    assert not any("Secret" in text for text in texts_in(person.window))
    assert {field.text() for field in pages["market"].findChildren(QLineEdit)} == {"0"}
    assert not pages["world"].atlas.keys and not pages["world"].export.isEnabled()
