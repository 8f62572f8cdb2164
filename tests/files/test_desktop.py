import configparser
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from platformdirs import user_data_path

from rexqt.core.text import translate
from rexqt.files import desktop
from rexqt.files.licences import libraries
from rexqt.files.suite import command_line, system_environment
from rexqt.ui.languages import translations


@pytest.fixture
def frozen(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/opt/my $games 100%/rexqt")


def test_in_a_bundle_the_programs_lie_side_by_side(frozen):
    assert command_line("editors.spec_editor") == ["/opt/my $games 100%/rexqt-spec-editor"]


def test_no_other_module_starts_a_program_by_way_of_python():
    root = Path(__file__).parents[2]
    sources = [path for package in ("rexqt", "editors") for path in (root / package).rglob("*.py")]
    assert [path.name for path in sources if b"sys.executable" in path.read_bytes()] == ["suite.py"]


def test_the_systems_programs_are_kept_from_a_bundles_libraries(frozen, monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", "/opt/rexqt/_internal", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/rexqt/_internal:/opt/rexqt/_internal:/home/lib")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/opt/rexqt/_internal/PySide6/Qt/plugins")
    assert system_environment()["LD_LIBRARY_PATH"] == "/home/lib"
    assert "QT_PLUGIN_PATH" not in system_environment()


def test_a_desktop_gets_entries_icons_and_file_types_and_loses_them_again(frozen, monkeypatch):
    monkeypatch.setenv("PATH", "")
    desktop.register(True, lambda purpose: {"de": f"Größer: {purpose}"})
    share, entry = user_data_path(), configparser.ConfigParser(interpolation=None)
    entry.read(share / "applications" / "rexqt-map-editor.desktop", encoding="utf-8")
    fields = entry["Desktop Entry"]
    assert fields["Exec"] == r'"/opt/my \\$games 100%%/rexqt-map-editor" %f'
    assert fields["Comment[de]"] == f"Größer: {fields['Comment']}"
    assert (share / "icons/hicolor/scalable/apps" / f"{fields['Icon']}.svg").is_file()
    types = ElementTree.parse(share / "mime/packages/rexqt.xml").getroot()
    assert {kind[-1].get("pattern"): f"{kind.get('type')};" for kind in types}["*.rexmap"] == fields[
        "MimeType"
    ]
    desktop.register(False, translations)
    assert not [path for path in share.rglob("*rexqt*") if path.is_file()]


def test_comments_are_taken_from_the_catalogues():
    assert translations(translate("client", "Cancel")) == {
        "de": "Abbrechen",
        "es": "Cancelar",
        "fr": "Annuler",
    }


def test_windows_is_told_to_open_a_save_with_the_client(frozen):
    keys = desktop.windows_keys()
    assert keys[rf"{keys['.rexsave']}\shell\open\command"] == '"/opt/my $games 100%/rexqt" "%1"'


def test_every_library_in_use_has_its_licence_listed():
    terms = {library.name.lower(): library.terms for library in libraries()}
    assert next(iter(terms)) == "rexqt"
    assert "LGPL" in terms["shiboken6"]
    assert "Redistribution" in terms["numpy"]
    assert "pytest" not in terms
    assert all(terms.values())
