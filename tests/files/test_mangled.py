"""Whatever has happened to a file, reading it gives a result or `BadInput`."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from rexqt.core.text import BadInput
from rexqt.files.maps import read_map
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save, read_summary, write_save
from rexqt.lab.headless import play
from rexqt.lab.replay import find_divergence
from tests.files.garbling import TRIALS
from tests.files.matches import REX, SAMPLES, members, repack, small_match

seeded = settings(
    max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
scraps = st.binary(max_size=4) | st.sampled_from([b"\xff" * 4, b"\0" * 4, b"[", b'"', b"-", b"9" * 30, b"\n"])
oddities = st.sampled_from([None, True, -1, 0, 1, 7, 2**31, 2**63, 0.5, "", "x", [], [0], {}, {"x": 0}])


@st.composite
def spliced(draw, content):
    """With a few runs of bytes replaced, most often near an end, where the headers are."""
    content = bytearray(content)
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(content)) | st.integers(max(0, len(content) - 500), len(content)))
        scrap = draw(scraps)
        content[place : place + draw(st.sampled_from([len(scrap), len(scrap), 0, 50]))] = scrap
    return bytes(content)


@st.composite
def altered(draw, value):
    """With one value, at any depth, replaced or left out."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 9)) == 9:
        return draw(oddities)
    copy = value.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 9)) == 9:
        del copy[key]
    else:
        copy[key] = draw(altered(copy[key]))
    return copy


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("mangled") / "file"


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    match = small_match("passive", "human")
    play(match, 1)
    save = tmp_path_factory.mktemp("whole") / "game.rexsave"
    write_save(match, save)
    return save


def attempt(read, path):
    """The result, or None after a complaint that names the file."""
    try:
        return read(path)
    except BadInput as error:
        assert str(error).startswith(f"{path}: ")
        return None


@seeded
@given(data=st.data())
def test_a_save_with_mangled_bytes_is_refused_or_unchanged(path, save, data):
    path.write_bytes(data.draw(spliced(save.read_bytes())))
    attempt(read_summary, path)
    if match := attempt(read_save, path):
        assert match.state_hash() == read_save(save).state_hash()


@seeded
@given(data=st.data())
def test_a_save_with_a_mangled_part_is_refused_or_usable(path, save, data):
    parts = members(save)
    name = data.draw(st.sampled_from(list(parts)))
    mangled = spliced(parts[name])
    if name.endswith(".json"):
        mangled |= altered(json.loads(parts[name])).map(json.dumps)
    elif name != "commands.msgpack":
        mangled |= altered(msgpack.decode(parts[name])).map(msgpack.encode)
    repack(path, parts | {name: data.draw(mangled)})
    if match := attempt(read_save, path):
        assert REX.audit(match.rules, match.state) is None
        str(find_divergence(match))


@seeded
@given(data=st.data())
def test_a_mangled_map_is_refused_or_whole(path, data):
    content = (SAMPLES / "format-1.rexmap").read_bytes()
    path.write_bytes(
        data.draw(spliced(content) | altered(json.loads(content)).map(json.dumps).map(str.encode))
    )
    if world := attempt(read_map, path):
        assert len(world.terrain) == world.grid.area


@seeded
@given(content=spliced((SAMPLES / "format-1.toml").read_bytes()))
def test_mangled_rules_are_refused_or_whole(path, content):
    path.write_bytes(content)
    if rules := attempt(lambda path: load_rules(REX, path), path):
        assert rules.objects.keys() >= load_rules(REX).objects.keys()


@seeded
@given(
    key=st.lists(st.sampled_from(["objects", "army", "on", "cost", "hits", "name", "wrap", ""]), max_size=4),
    value=st.text(max_size=5) | oddities.map(json.dumps),
)
def test_any_setting_is_refused_or_applied(key, value):
    with suppress(BadInput):
        assert isinstance(load_rules(REX, None, [f"{'.'.join(key)}={value}"]), REX.rules_type)


@pytest.mark.parametrize("reader", TRIALS)
def test_every_games_files_are_read_or_refused_in_one_line(tmp_path, reader):
    refusals = []
    for seed in range(40):
        try:
            TRIALS[reader](tmp_path, Random(seed))()
        except BadInput as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 40
    assert all(line.startswith(str(tmp_path)) and "\n" not in line for line in refusals)
