"""Rules as CSV, as TOML that we write, and as print."""

import csv
import io

import pytest

from rexqt.core.text import BadInput
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import load_rules, override, read_rules
from tests.files.matches import REX

DEFAULTS = load_rules(REX)
TOUGH = override(REX, DEFAULTS, {"objects.army": {"hits": 9, "surveys": True}, "cities.tax": 1500})
CLEAN = "key,value,hits,surveys\nobjects.army,,9,true\ncities.tax,1500,,\n"
AWKWARD = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    "\t=x",
    "'x",
    '"x"',
    '"a\\n"',
    " x ",
    "007",
    "none",
    "TRUE",
    "a,b;c",
    "a\r\nb",
]


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "mod.csv"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "key,value,hits,surveys,Notes,# mine\nobjects.army,,9,true,tougher,x\ncities.tax,1500\n",
        "key;value;hits;surveys\nobjects.army;;9,0;WAHR\ncities.tax;1.500,00;;\n",
        "sep=;\nkey;value;hits;surveys\nobjects.army;;9;VRAI\ncities.tax;1\N{NO-BREAK SPACE}500\n",
        "key\tvalue\thits\tsurveys\nobjects.army\t\t9.0\tx\ncities.tax\t1.5E+03\n",
        "Mine, 2,,,\n,,,\nSurveys, HITS ,Key,Value,,\n\nYes,9,Objects.Army,,,\n,,,\n,,CITIES.TAX,1500\n",
        '"key","value"\n# a note,of mine\n"objects.army.hits","9"\nobjects.army.surveys,1\ncities.tax,1500',
    ],
    ids=["clean", "notes", "German", "French", "tabs", "untidy", "long"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_however_it_was_saved(sheet, text, encoding):
    sheet.write_text(text, encoding, newline="\r\n")
    assert load_rules(REX, sheet) == TOUGH


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            'cities.tax,"1,500"',
            'line 2: cities.tax is "1,500", which can be read two ways. Write 1.5 or 1500.',
        ),
        ("cities.tax,4.000", "Write 4 or 4000."),
        ("cities.tax,4.5", 'line 2: cities.tax must be a whole number from 0 to 100000, not "4.5".'),
        ("objects.army,,0", "line 2: objects.army.hits must be a whole number from 1"),
        ("objects.army,,,maybe", 'objects.army.surveys must be true or false, not "maybe".'),
        ("cities.tax,4\n\ncities.tax,5", "line 4: cities.tax is 5 here but 4 on line 2. Remove one."),
        ("cities.tax,4,,,5", 'line 2: "5" is under no title.'),
        (",4", 'line 2: "4" is in a row with no key.'),
        ("cities.taxes,4", "line 2: There is no key cities.taxes. Did you mean cities.tax?"),
        ("objects.army,none,4", "line 2: objects.army is set as a whole on line 2."),
        ("objects.amry,,4", "Did you mean objects.army?"),
        ("game,invasion", "for another game"),
        ("format,2", "newer version"),
    ],
)
def test_a_doubtful_cell_is_named_with_its_line(sheet, rows, cause):
    sheet.write_text(f"key,value,hits,surveys\n{rows}\n")
    with pytest.raises(BadInput) as caught:
        load_rules(REX, sheet)
    assert str(caught.value).startswith(f"{sheet}: ")
    assert cause in str(caught.value)


def test_a_table_without_a_header_is_told_what_it_lacks(sheet):
    sheet.write_text("cities.tax,4\n")
    with pytest.raises(BadInput, match="key and value"):
        load_rules(REX, sheet)


def test_text_in_a_table_is_never_a_formula(sheet):
    write_rules(REX, override(REX, DEFAULTS, {"world.city_names": AWKWARD}), sheet)
    cells = [cell for row in csv.reader(io.StringIO(sheet.read_text("utf-8-sig"))) for cell in row]
    risky = [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
    assert [cell for cell in risky if not cell[1:].isdecimal()] == []


@pytest.mark.parametrize("suffix", [".csv", ".toml"])
def test_awkward_text_and_keys_and_what_is_taken_away_come_back_exactly(tmp_path, suffix):
    changes = {
        "world.city_names": [*AWKWARD, "", "e\u0301", "\x1b", "用户"],
        "neutral.losing_lines": [],
        "objects": {"Mk. II": {"name": "=A1", "picture": "army"}, "none": {"name": "0", "picture": "army"}},
        "objects.terra_porter.carries": ["Mk. II", "none"],
        "objects.army": {"tech": False, "on": {"jungle": {"hitting": 0}, "swamp": {}}},
        "objects.spy_satellite": False,
        "footings.ship.land": False,
    }
    rules, path = override(REX, DEFAULTS, changes), tmp_path / f"用户 Štěpán{suffix}"
    write_rules(REX, rules, path)
    assert (rules.objects["army"].tech, "spy_satellite" in rules.objects) == (None, False)
    assert load_rules(REX, path) == rules


@pytest.mark.parametrize(
    "layout",
    [
        "[objects.army] # Mine\nhits = 5 # Why\n",
        "objects.army.hits = 5 # Why\n# Mine\n",
        "# Mine\n[objects]\narmy = { hits = 5 } # Why\n",
        "[objects.army]\nhits = 5 # Why\n[fuel] # Mine\nmargin = 2\n[objects.bomb]\nhits = 1\n",
    ],
)
def test_a_modders_comments_survive(tmp_path, layout):
    path = tmp_path / "mod.toml"
    write_rules(REX, TOUGH, path, layout)
    assert read_rules(path).rules == TOUGH
    assert "# Why" in path.read_text() and "# Mine" in path.read_text()


def test_a_new_toml_file_holds_only_the_changes(tmp_path):
    write_rules(REX, override(REX, DEFAULTS, {"objects.army.hits": 9}), path := tmp_path / "mod.toml")
    assert path.read_text() == 'format = 1\ngame = "rex"\n\n[objects.army]\nhits = 9\n'


def test_the_printout_has_every_type_and_marks_the_changes(tmp_path):
    write_rules(REX, TOUGH, path := tmp_path / "rules.txt")
    text = path.read_text("utf-8")
    marked = [line.split()[:3] for line in text.splitlines() if line.startswith("*")]
    assert marked == [["*", "Tax", "1500"], ["*", "Hits", "9"], ["*", "Surveys", "yes"]]
    assert all(f"{spec.name} (objects.{kind})" in text for kind, spec in TOUGH.objects.items())
    assert max(map(len, text.splitlines())) <= 96


@pytest.mark.parametrize("below", ["Ship", '"Ship"'])
def test_an_unclosed_quote_is_refused_at_its_line(sheet, below):
    sheet.write_text(f'key,name,hits\nobjects.army,"Big Army,9\nobjects.destroyer,{below},20\n')
    with pytest.raises(BadInput, match="line 2: A quotation mark is not closed"):
        read_rules(sheet)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.csv", 'key,name\nobjects.army,"Big\nArmy"'), ("a.toml", 'objects.army.name = "Big\\u001b"')],
)
def test_a_types_name_is_one_line(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(BadInput, match=r"objects\.army\.name must be one line"):
        read_rules(tmp_path / name)
