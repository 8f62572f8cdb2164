import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rexqt.client.help import manual
from rexqt.client.help.search import search
from rexqt.client.help.window import HelpWindow
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from tests.client.dialogs import strike, type_over
from tests.games.rex.scenes import skirmish


@pytest.fixture
def opened(qtbot):
    parents = []

    def open(name, *settings):
        qtbot.addWidget(parent := QWidget())
        parents.append(parent)
        window = HelpWindow(parent, GAMES[name], load_rules(GAMES[name], settings=settings))
        window.reader.visit("playing.md")
        return window

    return open


def leads_somewhere(address, here=""):
    name, _, anchor = address.partition("#")
    page = manual.pages().get(name or here)
    return page is not None and (not anchor or f'name="{anchor}"' in page.html)


def test_every_link_of_the_manual_and_every_topic_leads_to_a_heading():
    links = [
        (to, name) for name, page in manual.pages().items() for to in re.findall('href="(.*?)"', page.html)
    ]
    topics = [(to, "") for name in ("all", *GAMES) for to in manual.index()[name].values()]
    assert [link for link in links + topics if not leads_somewhere(*link)] == []


def test_every_page_stands_on_one_shelf():
    shelved = [f"{page}.md" for shelf in manual.index()["shelves"].values() for page in shelf.split()]
    assert sorted(shelved) == sorted(manual.pages())


def test_f1_opens_the_page_of_what_has_the_focus_or_else_of_what_is_round_it(person):
    person.play(skirmish(".C0 .A0 . ."))
    for focus, address in [
        (lambda: person.press("F8"), "playing-reports.md#the-market"),
        (person.window.theatre.setFocus, "playing.md#mouse"),
        (lambda: person.choose("panel_log"), "playing.md"),
    ]:
        focus()
        person.press("F1")
        [shown] = [window for window in person.window.findChildren(HelpWindow) if window.isVisible()]
        assert shown.reader.trail == [address]
        strike(shown, "Esc")
        person.window.activateWindow()
        person.wait()


def test_f1_works_in_a_dialog(person):
    def ask_for_help(dialog):
        strike(dialog, "F1")
        assert dialog.findChild(HelpWindow).reader.trail == ["basics.md#starting"]
        dialog.reject()

    person.push(person.launch().new_game, [ask_for_help])


def test_a_search_finds_headings_first_and_is_left_by_going_back(opened):
    window = opened("rex")
    type_over(window.query, "combat LEDGER")
    assert "Commanding a large force: The combat ledger" in window.reader.toPlainText().splitlines()[1]
    window.back.click()
    assert window.reader.trail == ["playing.md"]


def test_a_question_typed_over_a_page_finds_the_headings_that_answer_it(opened):
    window = opened("invasion")
    window.show()
    QTest.keyClicks(window.reader, "h")
    QTest.keyClicks(window.focusWidget(), "ow do I save?")
    assert window.reader.toPlainText().splitlines()[1] == "Basics: Saving"
    window.reader.search("transport")
    text = window.reader.toPlainText()
    assert text.index("Playing Invasion Force") < text.index("Imperium Rex")
    window.reader.search("xyzzy")
    assert "Try fewer words" in window.reader.toPlainText()


def test_a_find_shows_its_words_in_bold_and_parts_the_cells_of_a_table():
    table = "<table><tr><th>Key</th></tr><tr><td>Saving &lt;i&gt;</td><td>shows</td></tr></table>"
    page = manual.Page("page", "Page", manual.heading(1, "Page") + table)
    assert [find.glimpse for find in search([page], "saves")] == ["<b>Saving</b> &lt;i&gt; · shows"]
    assert search([page], "how") == []


def test_a_terrain_leads_to_the_types_that_it_names(opened):
    forest = next(page for page in opened("invasion").chapters["Terrain"] if page.title == "Forest")
    assert '<a href="units/infantry">Infantry</a>' in forest.html


def test_the_encyclopedia_follows_edited_rules_and_shows_names_as_text(opened):
    reader = opened("rex", "objects.army.hits=77", 'objects.army.name="<b>x</b> & y"').reader
    reader.visit("objects/army")
    assert reader.toPlainText().startswith("<b>x</b> & y")
    assert f"77 (usually {load_rules(GAMES['rex']).objects['army'].hits})" in reader.toPlainText()
    reader.search("<b>x</b>")
    assert "<b>x</b> & y" in reader.toPlainText()


@pytest.mark.parametrize("name", GAMES)
def test_every_type_and_terrain_has_a_page_whose_links_and_picture_work(opened, name):
    window, game = opened(name), GAMES[name]
    pages = {page.address: page.html for chapter in window.chapters.values() for page in chapter}
    kinds = getattr(load_rules(game), game.rule_kit.types)
    assert {f"{game.rule_kit.types}/{kind}" for kind in kinds} <= set(pages)
    links = {to for html in pages.values() for to in re.findall('href="(.*?)"', html)}
    duels = sorted(links - set(pages))
    assert all(link.startswith("duels/") for link in duels)
    window.reader.visit(duels[0])
    assert "%" in window.reader.toPlainText()
    for source in sorted({to for html in pages.values() for to in re.findall('src="(.*?)"', html)})[::9]:
        assert not window.reader.loadResource(
            QTextDocument.ResourceType.ImageResource.value, QUrl(source)
        ).isNull()
