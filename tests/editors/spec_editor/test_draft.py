from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from editors.spec_editor.document import Document
from editors.spec_editor.draft import Draft
from editors.spec_editor.filing import defaults_of
from editors.spec_editor.sheets import sheets_of
from rexqt.core.text import BadInput
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import load_rules, read_rules
from rexqt.games import GAMES
from rexqt.ui.words import say
from tests.client.pseudo import Pseudo
from tests.files.matches import REX

START = Draft.of(REX, load_rules(REX))
TEXTS = st.lists(st.text(max_size=8) | st.text("=+-@'\" ,;\\#[e\u0301", max_size=4), min_size=3, max_size=3)
FEW = settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))


def keys_in(value, key=()):
    if isinstance(value, dict | list):
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from keys_in(part, (*key, name))
    else:
        yield key


def edited(draft, luck, texts):
    """By one edit of any kind, or by none if it is refused."""
    kind = luck.choice([(table, kind) for table in draft.type_tables for kind in draft.tables[table]])
    cell = luck.choice([*luck.choice(sheets_of(draft)).cells()])
    shape = draft.shape.at(*cell.key)
    if cell.member or shape.is_switch:
        values = [not draft.value(cell)]
    elif shape.is_word_list:
        values = [[], draft.choices(shape.at(0))[:2]]
    else:
        values = [0, 1, 7, -5, 100] if shape.is_number else draft.choices(shape) or texts
    with suppress(BadInput):
        match luck.randrange(8):
            case 0:
                return draft.cloned(
                    kind, luck.choice(texts), "bomb" if "picture" in draft.shape.at(*kind).fields else None
                )
            case 1:
                return draft.without(kind)
            case 2:
                return draft.with_removed_types().reverted(cell)
        return draft.put(cell, luck.choice(values + [None] * shape.is_optional))
    return draft


@pytest.mark.parametrize("name", GAMES)
def test_every_value_has_a_cell(qapp, name):
    draft = Draft.of(GAMES[name], load_rules(GAMES[name]))
    cells = {cell.key for sheet in sheets_of(draft) for cell in sheet.cells()}
    assert [key for key in keys_in(draft.tables) if key not in cells and key[:-1] not in cells] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(FEW, max_examples=5, phases=[Phase.generate])
@given(st.integers(), TEXTS)
def test_what_saves_also_loads_to_the_same_rules(qapp, tmp_path, game, seed, texts):
    luck, draft, toml = Random(seed), Draft.of(game, load_rules(game)), f'# Mine\ngame = "{game.name}"\n'
    for _ in range(2):
        for _ in range(10):
            trial = edited(draft, luck, texts)
            draft = draft if trial.fault else trial
        write_rules(game, draft.rules(), tmp_path / "mod.toml", toml)
        _, loaded, toml = read_rules(tmp_path / "mod.toml")
        assert (loaded, "# Mine" in toml) == (draft.rules(), True)
    write_rules(game, draft.rules(), tmp_path / "mod.csv")
    assert load_rules(game, tmp_path / "mod.csv") == draft.rules()


@FEW
@given(st.integers(), TEXTS)
def test_any_edits_undo_to_the_start_and_redo_to_the_end(qapp, seed, texts):
    luck, document = Random(seed), Document(defaults_of(REX), None)
    for _ in range(10):
        document.change(edited(document.draft, luck, texts), "Edit")
    end = document.draft.tables
    document.history.setIndex(0)
    assert (document.draft.rules(), document.is_modified) == (load_rules(REX), False)
    document.history.setIndex(document.history.count())
    assert document.draft.tables == end


def test_a_removed_type_is_named_nowhere():
    rules = START.without(("objects", "fuel_depot")).without(("objects", "settlement")).rules()
    assert (rules.start.units, rules.objects["settler_unit"].founds) == (("hover_scout",), None)
    assert "fuel_depot" not in rules.objects["terra_porter"].carries


@pytest.mark.parametrize(
    ("name", "key"), [("Élite Guard", "elite_guard"), ("Army", "army_2"), ("用户", "army_2")]
)
def test_a_clone_gets_a_plain_key_of_its_own(name, key):
    assert [*START.cloned(("objects", "army"), name, "army").tables["objects"]][-1] == key


def test_a_contradiction_is_translated_and_names_its_cell_by_its_title(qapp):
    qapp.installTranslator(Pseudo(qapp))
    key = "objects", "fuel_depot", "speed"
    flaw = START.with_value(key, 3).fault
    assert flaw.key == key
    assert say(flaw.text).startswith(START.title(key)) and "must" not in say(flaw.text)
    assert str(flaw.text).endswith("must be 0 for a type that supplies fuel.")
