"""The English catalogue keeps step with the source. `scripts/translate` brings it up to date."""

import ast
import re
import subprocess
import sysconfig
from functools import cache
from pathlib import Path
from shutil import which
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from rexqt.core.text import translate
from rexqt.ui.languages import speak
from rexqt.ui.words import say

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "rexqt", ROOT / "editors"
ENGLISH = ROOT / "i18n" / "rexqt_en.ts"


@cache
def strings_in_source():
    """Each as (context, text, whether it has a count). A call without literal strings raises."""
    return {
        (ast.literal_eval(node.args[0]), ast.literal_eval(node.args[1]), len(node.args) == 4)
        for folder in SOURCES
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "translate"
    }


def catalogue(path):
    return {
        (context.findtext("name"), entry.findtext("source"), "numerus" in entry.attrib): entry.find(
            "translation"
        )
        for context in ElementTree.parse(path).iter("context")
        for entry in context.iter("message")
    }


def gaps(text):
    return sorted(re.findall(r"%n|\{[^}]*\}", text))


def test_the_catalogue_holds_exactly_the_strings_with_a_count():
    assert set(catalogue(ENGLISH)) == {string for string in strings_in_source() if string[2]}


def test_a_string_is_given_a_count_if_and_only_if_it_shows_one():
    assert [text for _, text, has_count in strings_in_source() if ("%n" in text) != has_count] == []


def test_each_entry_has_a_singular_and_a_plural_with_the_gaps_of_its_source():
    for (_, source, _), translation in catalogue(ENGLISH).items():
        assert translation.get("type") is None, f"unfinished: {source}"
        singular, plural = (form.text for form in translation)
        assert (gaps(singular), plural) == (gaps(source), source)


def test_the_compiled_catalogue_agrees_with_its_text(qapp):
    compiled = QTranslator()
    assert compiled.load(str(ENGLISH.with_suffix(".qm")))
    for (context, source, _), translation in catalogue(ENGLISH).items():
        forms = [compiled.translate(context, source, None, count) for count in (1, 2)]
        assert forms == [form.text for form in translation]


def test_lupdate_finds_every_string(tmp_path):
    lupdate = which("pyside6-lupdate", path=sysconfig.get_path("scripts"))
    command = [lupdate, "-extensions", "py", *SOURCES, "-ts", tmp_path / "all.ts"]
    subprocess.run(command, check=True, capture_output=True)
    assert set(catalogue(tmp_path / "all.ts")) == strings_in_source()


def test_a_player_reads_the_singular_of_one(qapp):
    speak(qapp)
    said = [say(translate("rex", "%n turns", None, count)) for count in (0, 1, 2)]
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
    assert said == ["0 turns", "1 turn", "2 turns"]
