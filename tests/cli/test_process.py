"""What only a process of its own can show."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from rexqt.files.saves import read_save
from tests.files.matches import SAMPLES

NO_DISPLAY = {
    name: value for name, value in os.environ.items() if "DISPLAY" not in name and not name.startswith("QT_")
}


def python(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(command, env=NO_DISPLAY | environment, capture_output=True, text=True, check=False)


def test_reading_a_save_loads_neither_qt_nor_scipy():
    run = python("-X", "importtime", "-m", "rexqt", "info", SAMPLES / "format-1.rexsave")
    assert run.returncode == 0
    assert "rexqt.files.saves" in run.stderr
    assert "PySide6" not in run.stderr
    assert "scipy" not in run.stderr


def test_the_version_is_the_packages():
    assert python("-m", "rexqt", "--version").stdout == f"rexqt {version('rexqt')}\n"


def test_no_display_is_one_plain_line(rexqt, monkeypatch):
    monkeypatch.setattr(os, "environ", NO_DISPLAY)
    monkeypatch.setattr(sys, "platform", "linux")
    run = rexqt("")
    assert (run.code, run.err.count("\n")) == (1, 1)
    assert "no display" in run.err


def test_a_window_that_qt_cannot_open_is_one_plain_line():
    script = (
        "import rexqt.cli.window as window; window.load_qt(); import PySide6.QtWidgets as w; w.QApplication()"
    )
    run = python("-c", script, QT_QPA_PLATFORM="abacus", LC_ALL="C.UTF-8")
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "abacus" in run.stderr


@pytest.mark.parametrize("utf8_mode", ["", "0"])
def test_paths_and_names_in_other_scripts_work_in_the_c_locale(tmp_path, utf8_mode):
    folder = tmp_path / "用户 Štěpán"
    folder.mkdir()
    world, save = folder / "地图.rexmap", folder / "hra č. 1.rexsave"
    world.write_bytes((SAMPLES / "format-1.rexmap").read_bytes().replace(b"Ouest", "北京".encode()))
    locale = {"LC_ALL": "C", "PYTHONUTF8": utf8_mode}
    made = python("-m", "rexqt", "new", "rex", "--map", world, "-o", save, **locale)
    assert made.returncode == 0, made.stderr
    assert "Sauvage" in python("-m", "rexqt", "info", world, **locale).stdout
    assert [city.name for city in read_save(save).view(0).side.cities.values()] == ["北京"]
