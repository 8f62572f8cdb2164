import pytest

from rexqt.core.text import BadInput
from rexqt.files.bundled import bundled
from rexqt.files.rules import LARGEST, load_rules, override
from tests.files.matches import REX

DEFAULTS = load_rules(REX)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mod.toml"


def complaint(path=None, settings=()):
    with pytest.raises(BadInput) as caught:
        load_rules(REX, path, settings)
    return str(caught.value)


def test_a_partial_file_changes_only_its_own_keys(path):
    path.write_text("[objects.army]\nhits = 9\ncost.oil = 7\n")
    rules = load_rules(REX, path)
    army, usual = rules.objects["army"], DEFAULTS.objects["army"]
    assert (army.hits, army.cost.oil) == (9, 7)
    assert (army.shots, army.cost.grain) == (usual.shots, usual.cost.grain)
    assert list(rules.objects) == list(DEFAULTS.objects)
    assert load_rules(REX).objects["army"].hits != 9


def test_the_whole_default_file_changes_nothing():
    assert load_rules(REX, bundled("resources") / "rules" / "rex.toml") == DEFAULTS


def test_settings_come_after_the_file(path):
    path.write_text("[objects.army]\nhits = 9\nshots = 7\n")
    army = load_rules(REX, path, ["objects.army.hits=11"]).objects["army"]
    assert (army.hits, army.shots) == (11, 7)


@pytest.mark.parametrize(("yes", "no"), [("true", "false"), ("on", "off"), ("Yes", "NO")])
def test_a_bare_key_is_an_option(yes, no):
    options = load_rules(REX, None, [f"wrap={yes}", f"quick_victory = {no}"]).options
    assert (options.wrap, options.quick_victory) == (True, False)


@pytest.mark.parametrize("name", ["No", "42", "A=B", "Štěpán's own"])
def test_a_setting_of_text_needs_no_quotes(name):
    assert load_rules(REX, None, [f"objects.army.name={name}"]).objects["army"].name == name


def test_settings_are_judged_together():
    rules = load_rules(REX, None, ["start.neighbour_nearest=20", "start.neighbour_farthest=25"])
    assert (rules.start.neighbour_nearest, rules.start.neighbour_farthest) == (20, 25)


def test_override_takes_options_dotted_keys_and_tables():
    rules = override(REX, DEFAULTS, {"wrap": True, "cities.tax": 8, "research": {"wait": [1, 2, 3, 4]}})
    assert (rules.options.wrap, rules.cities.tax, rules.research.wait) == (True, 8, (1, 2, 3, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[objects.army]\nhits = 0", "objects.army.hits must be a whole number from 1 to 100000, not 0."),
        ("[objects.army]\nhits = '9'", 'objects.army.hits must be a whole number from 1 to 100000, not "9".'),
        ("[objects.army]\nhist = 9", "no key objects.army.hist. Did you mean objects.army.hits?"),
        ("[objects.army]\nHITS = 9", "Did you mean objects.army.hits?"),
        ("[objects.amry]\nhits = 9", "Did you mean objects.army?"),
        ("[objects.zeppelin]\nname = 'Zeppelin'", "objects.zeppelin.picture is missing."),
        ("[objects.army.on.jungel]\nhitting = 9", "Did you mean objects.army.on.jungle?"),
        ("[objects.army]\nsurfaces = ['land', 'lava']", "objects.army.surfaces[1] must be one of"),
        ("[objects.army]\ncarries = ['army']", "objects.army.carries names 'army'"),
        ("[research]\nwait = [1, 2]", "research.wait must be a list of 4, not [1, 2]."),
        ("[options]\nwrap = 1", "options.wrap must be true or false, not 1."),
        ("[options]\nfog = true", "Choose from: quick_victory, wrap"),
        ("objects = 3", "objects must be a table, not 3."),
        ("format = 2\nnovelty = 1", "newer version of rexqt"),
        ("format = 'one'", "format must be a whole number"),
        ("game = 'invasion'\n[ships]", 'for another game: "invasion"'),
        ("[cities]\ntax = = 3", "line 2"),
        ("deep = " + "[" * 5000, "not valid TOML"),
        ("a." * 1000 + "a = 1", "too many parts"),
        ("#" * (LARGEST + 1), "larger than the limit of 1 MB"),
        ('{"legend": {}}', "not a rules file: it seems to be a map"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_names_the_file_and_the_cause(path, text, cause):
    path.write_text(text)
    line = complaint(path)
    assert line.startswith(f"{path}: ")
    assert cause in line


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("wrap", "KEY=VALUE"),
        ("warp=on", "Did you mean options.wrap?"),
        ("cities.tax=lots", 'cities.tax must be a whole number from 0 to 100000, not "lots".'),
        ("objects.army.name=\udcff", "cannot be shown"),
    ],
    ids=ascii,
)
def test_a_bad_setting_is_named(setting, cause):
    assert cause in complaint(settings=[setting])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(path, encoding, newline):
    path.write_text('# Mine\n[objects.army]\nname = "Légion d’élite"\n', encoding, newline=newline)
    assert load_rules(REX, path).objects["army"].name == "Légion d’élite"


def test_an_accent_typed_apart_joins_its_letter(path):
    path.write_text('[objects.army]\nname = "Le\u0301gion"', "utf-8")
    assert load_rules(REX, path).objects["army"].name == "L\u00e9gion"
