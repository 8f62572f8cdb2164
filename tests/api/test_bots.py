"""Users' bots and the public API, as docs/bots.md describes them."""

import json
import re
import shlex
import sys
from pathlib import Path

import numpy as np
import pytest

import rexqt
from rexqt.cli import main
from rexqt.lab.rates import interval

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
RAIDER, STUDY = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
UNSEEN = 255
SMALL = {"seed": 1, "size": (32, 24)}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """A command line in a folder that holds the page's bot. Gives the exit code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("raider.py").write_text(RAIDER, encoding="utf-8")

    def run(line):
        for name in ("raider", "mine"):
            sys.modules.pop(name, None)
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(line))
        return ended.value.code, *capsys.readouterr()

    return run


def simulate_mine(run, body, options="--turns 2"):
    Path("mine.py").write_text(f"from rexqt import invasion as game\n\ndef play(view, memory):\n    {body}\n")
    return run(f"simulate invasion --players mine:play,passive --size 32x24 --seed 1 {options}")


def test_the_page_takes_its_bot_into_a_tournament(run):
    [line] = re.findall(r"^rexqt (simulate .*)$", PAGE, re.MULTILINE)
    code, out, err = run(f"{line} --games 3 --turns 9")
    assert (code, err) == (0, "")
    assert re.search(r"Player 1 \(raider:play\) +0 +0% +0% - 56%", out)
    assert re.search(r"none yet +3 +100% +44% - 100%", out)
    assert RAIDER.count("\n") <= 30


def test_the_pages_bot_explores_and_its_program_runs(run, capsys):
    sys.path.append(str(Path.cwd()))
    names = {}
    exec(STUDY, names)
    assert capsys.readouterr().out.startswith("1 ")
    game = rexqt.new_game("invasion", [names["play"], "passive"], **SMALL)
    unseen = game.view(0).side.terrain.count(UNSEEN)
    game.play(turns=10)
    assert game.turn == 11
    assert game.view(0).side.terrain.count(UNSEEN) < unseen


def test_a_bot_that_a_save_names_is_imported_only_when_the_command_line_names_it(run):
    simulate_mine(run, "return game.EndRound()", "--turns 1 --save s.rexsave")
    for line in ("info s.rexsave", "replay s.rexsave --verify", "simulate --resume s.rexsave --turns 1"):
        assert run(line)[0] == 0
        assert "mine" not in sys.modules
    code, _, err = run("simulate --resume s.rexsave --turns 2")
    assert (code, "add --bot mine:play" in err, "mine" in sys.modules) == (1, True, False)
    _, out, _ = run("simulate --resume s.rexsave --turns 2 --bot mine:play --json")
    assert json.loads(out)["games"][0]["turns"] == 2


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return memory[5]", "failed in turn 1. mine.py, line 4: KeyError: 5"),
        ("return 'north'", "'north' is not a command of Invasion Force: it is of type str"),
        ("return game.Step('x', 3)", "Expected `int`, got `str`"),
        ("memory[1] = object()", "Its memory is not plain data"),
        ("return (", "cannot be imported. SyntaxError"),
    ],
)
def test_a_failing_bot_is_named_in_one_line(run, body, fault):
    code, out, err = simulate_mine(run, body)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert fault in err


@pytest.mark.parametrize(
    ("body", "remark"),
    [
        ("return None", "It gave no command"),
        ("return game.Step(99, 0)", "was refused: You have no such unit."),
    ],
)
def test_a_bot_that_cannot_end_its_round_has_it_ended_and_is_told(run, body, remark):
    code, out, err = simulate_mine(run, body, "--turns 2 --json")
    assert (code, json.loads(out)["games"][0]["turns"]) == (0, 2)
    assert remark in err


def test_what_a_bot_prints_stays_out_of_the_json(run):
    _, out, err = simulate_mine(run, "print('hello'); return game.EndRound()", "--turns 1 --json")
    assert (len(json.loads(out)["games"]), err) == (1, "hello\n")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("nowhere:play", "No module named 'nowhere'"),
        ("raider:dance", "no function"),
        ("a/b:c", "module:function"),
    ],
)
def test_a_bot_that_is_not_there_is_named(run, name, fault):
    code, _, err = run(f"new invasion --players human,{name} --size 32x24 -o s.rexsave")
    assert (code, fault in err, Path("s.rexsave").exists()) == (1, True, False)


def test_a_bot_cannot_change_the_game_through_its_view():
    def vandal(view, memory):
        view.side.cities.clear()
        view.rules.units.clear()
        return rexqt.invasion.EndRound()

    game = rexqt.new_game("invasion", [vandal, "passive"], **SMALL)
    game.play(turns=2)
    assert game.view(0).side.cities
    assert game.view(0).rules.units


def test_a_bots_memory_is_saved(tmp_path):
    calls = []

    def counter(view, memory):
        memory["calls"] = memory.get("calls", 0) + 1
        calls.append((memory["calls"], memory["seed"]))
        return rexqt.invasion.EndRound()

    game = rexqt.new_game("invasion", [counter, "passive"], **SMALL)
    game.play(turns=1)
    game.save(tmp_path / "s.rexsave")
    rexqt.load_game(tmp_path / "s.rexsave", [counter]).play(turns=1)
    assert calls == [(1, calls[0][1]), (2, calls[0][1])]


def test_a_refused_command_raises_and_numpys_numbers_pass():
    game = rexqt.new_game("invasion", **SMALL)
    [city] = game.view(0).side.cities
    with pytest.raises(rexqt.BadInput):
        game.submit(rexqt.invasion.Produce(city, "dragon"))
    game.submit(rexqt.invasion.Produce(np.int64(city), "armor"))
    assert game.view(0).side.cities[city].product == "armor"


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("invasion", "Invasion Force"),
        ("rex", "Imperium Rex"),
        ("tau_seti", "Battles of Tau Seti"),
        ("in_time", "Battles in Time"),
    ],
)
def test_every_command_and_field_on_the_page_is_there(name, title):
    section, face = PAGE.split(f"### {title}\n")[1].split("###")[0], getattr(rexqt, name)
    listed = dict(re.findall(r"`([A-Z]\w+)\(([^)]*)\)`", section))
    assert set(listed) == set(face.__all__) - {"check", "next_move"}
    for command, fields in listed.items():
        wanted = tuple(fields.split(", ")) if fields else ()
        assert getattr(face, command).__struct_fields__[: len(wanted)] == wanted

    game = rexqt.new_game(name.replace("_", "-"), ["normal", "normal"], seed=3)
    game.play(turns=2)
    view = game.view(0)
    for path, fields in re.findall(r"^\| `([\w.]+)`[^|]*\| (`\w+`(?:, `\w+`)*)", section, re.MULTILINE):
        if path not in ("battle", "public.bases"):
            assert fields_of(view, path) >= set(re.findall(r"\w+", fields)), path


def fields_of(view, path):
    """Of the struct at the dotted path, or of those that the dict there holds."""
    kind = type(view)
    for step in path.split("."):
        kind = kind.__annotations__[step]
    return set(dir(getattr(kind, "__args__", [kind])[-1]))


def test_rotating_credits_a_win_to_the_player_and_not_to_the_seat(run):
    _, out, _ = run("simulate in-time --players passive,normal --seed 1 --games 2 --rotate --json")
    assert [game["winner"] for game in json.loads(out)["games"]] == [1, 1]


def test_the_interval_is_wilsons():
    assert interval(14, 20) == pytest.approx((0.481, 0.855), abs=0.001)
    assert interval(20, 20) == pytest.approx((0.839, 1), abs=0.001)
