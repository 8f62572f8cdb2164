import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from rexqt.ui.toasts import Toasts


@pytest.fixture
def host(qtbot):
    host = QWidget()
    qtbot.addWidget(host)
    host.resize(400, 300)
    host.show()
    return host


def test_toasts_stack_inside_their_host_as_plain_text_and_let_clicks_through(host):
    toasts = Toasts(host)

    toasts.show_text("<b>x</b>", "good")
    toasts.show_text("A long report. " * 8, "danger")

    first, second = host.findChildren(QLabel)
    assert first.geometry().bottom() < second.y()
    assert host.rect().contains(second.geometry())
    assert first.textFormat() == Qt.TextFormat.PlainText
    assert host.childAt(first.geometry().center()) is None


def test_a_toast_goes_by_itself(qtbot, host):
    toasts = Toasts(host)
    toasts.show_text("Brief", milliseconds=1)
    toasts.show_text("Lasting", milliseconds=60_000)

    qtbot.waitUntil(lambda: toasts.texts() == ["Lasting"])


def test_only_the_latest_few_are_kept_and_none_twice(host):
    toasts = Toasts(host)

    for text in "abcdee":
        toasts.show_text(text)

    assert toasts.texts() == ["c", "d", "e"]


def test_clear_hides_them_at_once(host):
    toasts = Toasts(host)
    toasts.show_text("Secret")

    toasts.clear()

    assert not any(label.isVisible() for label in host.findChildren(QLabel))
