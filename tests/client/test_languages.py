"""What a player of another language reads. `test_access` looks for English in every window."""

from datetime import datetime

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel

from rexqt.core.text import numbered, term, translate, verbatim
from rexqt.ui import keys
from rexqt.ui.languages import speak
from rexqt.ui.numbers import figure, moment, natural
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say, worded
from tests.client import pseudo


def test_english_shows_through_the_made_up_language(qapp, qtbot):
    qapp.installTranslator(pseudo.Pseudo(qapp))
    qtbot.addWidget(label := QLabel(f"{say(translate('client', 'Close'))} Hurry"))
    label.show()
    assert pseudo.untranslated(label) == {"QLabel says Hurry"}


def test_a_bundled_name_is_translated_and_a_players_own_is_not(qapp):
    speak(qapp, "de")
    assert say(numbered("Army", 3)) == f"{worded('Army')} 3" != str(numbered("Army", 3)) == "Army 3"
    assert say(verbatim("Army")) == "Army"
    assert say(term("my {own} %n [[L]]")) == "my {own} %n [[L]]"


@pytest.mark.parametrize(("language", "water"), [("en", "water"), ("de", "Wasser"), ("fr", "eau")])
def test_only_german_keeps_a_nouns_capital_inside_a_sentence(qapp, language, water):
    speak(qapp, language)
    assert worded("water") == water


def test_qt_speaks_the_language_too(qapp):
    speak(qapp, "de")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert (box.buttons()[0].text(), keys.shown("Ctrl+S")) == ("Abbrechen", "Strg+S")


def test_english_has_its_singulars(qapp):
    speak(qapp, "en")
    said = [say(translate("rex", "%n turns", None, count)) for count in (0, 1, 2)]
    assert said == ["0 turns", "1 turn", "2 turns"]


def test_amounts_are_written_the_local_way_but_not_years_or_seeds(qapp):
    QLocale.setDefault(QLocale("de"))
    line = translate("", "{credits} {rate:+.1f} {year} {seed}")
    assert say(line.format(credits=1234567, rate=2.5, year=1942, seed=123456)) == "1.234.567 +2,5 1942 123456"
    assert moment(datetime(2031, 3, 4, 15, 6)).startswith("04.03.")


def test_figures_dates_and_names_sort_by_what_they_mean(qtbot):
    QLocale.setDefault(QLocale("de"))
    qtbot.addWidget(report := Report(["Figure", "Date"]))
    values = {
        0: (-2.5, (2031, 1, 30)),
        1: (1.25, (2031, 2, 2)),
        2: (1.5, (2031, 12, 1)),
        3: (1e4, (2032, 1, 1)),
    }
    report.set_rows(Row(n, (figure(values[n][0], "g"), datetime(*values[n][1]))) for n in (2, 0, 3, 1))
    for column in (0, 1):
        report.horizontalHeader().setSortIndicator(column, Qt.SortOrder.AscendingOrder)
        assert [row.key for row in report.rows] == [0, 1, 2, 3]
    assert sorted(["Zug", "Äther 10", "Äther 2", "bach"], key=natural) == [
        "Äther 2",
        "Äther 10",
        "bach",
        "Zug",
    ]
