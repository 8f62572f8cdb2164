import sys

import pytest

from rexqt.client.programs import show_folder


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system itself opens a folder")
def test_a_bundle_shows_a_folder_without_lending_its_libraries(qtbot, monkeypatch, tmp_path):
    opener, report = tmp_path / "xdg-open", tmp_path / "report"
    opener.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH" > "$1/report"\n')
    opener.chmod(0o700)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", "/opt/rexqt/_internal", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/rexqt/_internal:/home/lib")
    monkeypatch.setenv("PATH", str(tmp_path))
    show_folder(tmp_path)
    qtbot.waitUntil(lambda: report.exists() and report.read_text() != "", timeout=30_000)
    assert report.read_text() == "/home/lib\n"
