"""The catalogues keep step with the source and the bundled data, through `scripts/translate`."""

import ast
import re
import runpy
import subprocess
import sysconfig
from functools import cache
from pathlib import Path
from shutil import which
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from rexqt.core.text import TERMS
from rexqt.ui.languages import ENGLISH, languages

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "rexqt", ROOT / "editors"
FOREIGN = [language for language in languages() if language != ENGLISH]

pytestmark = pytest.mark.xdist_group("translations")


def string_of(arguments):
    context, text, *note = map(ast.literal_eval, arguments[:3])
    return context, text, len(arguments) == 4, note[0] if note else None


@cache
def strings_in_source():
    """Each as (context, text, whether it has a count, note). A call without literal strings raises."""
    return {
        string_of(node.args)
        for folder in SOURCES
        for path in folder.rglob("*.py")
        if b"translate(" in (source := path.read_bytes())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "translate"
    }


@cache
def strings_in_data():
    return {(TERMS, text, False, None) for text in runpy.run_path(ROOT / "scripts" / "terms.py")["terms"]()}


def file_of(language):
    return ROOT / "i18n" / f"rexqt_{language}.ts"


@cache
def catalogue(path):
    """The wordings of each string: none if it is unfinished, and two if it has a count."""
    return {
        (
            context.findtext("name"),
            entry.findtext("source"),
            "numerus" in entry.attrib,
            entry.findtext("comment"),
        ): [form.text for form in entry.findall("*/numerusform") or entry.findall("translation")]
        * (entry.find("translation").get("type") is None)
        for context in ElementTree.parse(path).iter("context")
        for entry in context.iter("message")
    }


def marks(text):
    """Its gaps, count, keys and file patterns, and how many mnemonics it has."""
    mnemonics = re.findall(r"&\S", text.replace("&&", ""))
    return set(re.findall(r"%n|\{[^}]*\}|\[\[.*?\]\]|\*\.\w+", text)), len(mnemonics)


def test_english_has_exactly_the_strings_with_a_count_and_their_source_is_the_plural():
    plurals = {string: forms[1:] for string, forms in catalogue(file_of(ENGLISH)).items()}
    assert plurals == {string: [string[1]] for string in strings_in_source() if string[2]}


@pytest.mark.parametrize("language", FOREIGN)
def test_a_language_has_every_string_and_no_other(language):
    finished = {string for string, forms in catalogue(file_of(language)).items() if forms and all(forms)}
    assert finished ^ (strings_in_source() | strings_in_data()) == set()


@pytest.mark.parametrize("language", FOREIGN)
def test_a_catalogue_says_that_it_is_model_translated(language):
    assert "Model-translated" in ElementTree.parse(file_of(language)).findtext(".//translatorcomment")


def test_a_string_is_given_a_count_if_and_only_if_it_shows_one():
    assert [text for _, text, has_count, _ in strings_in_source() if ("%n" in text) != has_count] == []


@pytest.mark.parametrize("language", languages())
def test_every_wording_keeps_the_gaps_keys_and_mnemonics_of_its_source(language):
    wordings = ((string[1], form) for string, forms in catalogue(file_of(language)).items() for form in forms)
    assert [form for source, form in wordings if marks(form) != marks(source)] == []


@pytest.mark.parametrize("language", languages())
def test_the_compiled_catalogue_agrees_with_its_text(qapp, language):
    compiled = QTranslator()
    assert compiled.load(str(file_of(language).with_suffix(".qm")))
    for (context, source, has_count, note), forms in catalogue(file_of(language)).items():
        said = [compiled.translate(context, source, note, n) for n in ((1, 2) if has_count else (-1,))]
        assert [form for form in said if form] == forms


def test_lupdate_finds_every_string(tmp_path):
    lupdate = which("pyside6-lupdate", path=sysconfig.get_path("scripts"))
    command = [lupdate, "-extensions", "py", *SOURCES, "-ts", tmp_path / "all.ts"]
    subprocess.run(command, check=True, capture_output=True)
    assert set(catalogue(tmp_path / "all.ts")) == strings_in_source()
