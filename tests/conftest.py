"""Every test runs off screen, with folders and settings of its own, and leaves no window or theme behind."""

import gc
import os
import sys
from itertools import count

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every child process would compile the whole package.
sys.dont_write_bytecode = False

_homes = count()


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """What has been imported lasts for the whole run, so the collector need never look through it."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Where platformdirs and QSettings write. Nothing is made there until they do."""
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    for kind in ("config", "data", "state", "cache"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
    return folder


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def themed(qapp):
    """For a test that measures what fits. The others go bare, as styling doubles the cost of a window."""
    from rexqt.ui.theme import apply_theme

    apply_theme(qapp, "dark")


@pytest.fixture(autouse=True)
def _qt_kept_tidy(request, home):
    """Only for tests that ask for Qt, so that the others start no application."""
    if not {"qapp", "qtbot"} & set(request.fixturenames):
        yield
        return
    from PySide6.QtCore import QEvent, QLocale, QSettings, QTranslator
    from PySide6.QtGui import QPalette

    app = request.getfixturevalue("qapp")
    app.setOrganizationName("rexqt")
    font = app.font()
    QLocale.setDefault(QLocale.c())
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for form in (QSettings.Format.IniFormat, QSettings.Format.NativeFormat):
        QSettings.setPath(form, QSettings.Scope.UserScope, str(home / "config"))
    yield
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    left = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    names = [type(widget).__name__ for widget in left]
    for widget in left:
        widget.hide()
        widget.deleteLater()
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    app.setProperty("is_still", None)
    if app.property("theme"):
        if app.property("text_percent") != 100:
            app.setFont(font)
            app.setProperty("text_percent", 100)
        app.setProperty("theme", None)
        app.setStyleSheet("")
        app.setPalette(QPalette())
    assert not names, f"windows left open: {names}"
