"""Every test runs off screen, with folders and settings of its own, and leaves no window behind."""

import os
from itertools import count

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

_homes = count()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Where platformdirs and QSettings write. Nothing is made there until they do."""
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    for kind in ("config", "data", "state", "cache"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
    return folder


@pytest.fixture(autouse=True)
def _qt_kept_tidy(request, home):
    """Only for tests that ask for Qt, so that the others start no application."""
    if not {"qapp", "qtbot"} & set(request.fixturenames):
        yield
        return
    from PySide6.QtCore import QEvent, QSettings

    app = request.getfixturevalue("qapp")
    app.setOrganizationName("rexqt")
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
    assert not names, f"windows left open: {names}"
