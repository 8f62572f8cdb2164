"""Starting by mail from the command line, and the doors that a password or the post closes."""

import pytest

import rexqt
from rexqt.cli import main
from rexqt.core.passwords import Password
from rexqt.core.pins import Pin
from rexqt.core.text import BadInput
from rexqt.files.saves import write_save
from rexqt.net.hosting import hosting_of
from tests.mail.homes import Home, pair, resigns


def new(path, players):
    with pytest.raises(SystemExit) as ending:
        main(["new", "tau-seti", "--players", players, "--mail", "-o", str(path)])
    return ending.value.code


def test_rexqt_new_writes_the_first_persons_letter(tmp_path, capsys):
    assert new(tmp_path / "first", "human,human") == 0
    assert "who plays first" in capsys.readouterr().out
    ann, bea = Home(tmp_path, 0), Home(tmp_path, 1)
    assert ann.open(tmp_path / "first").is_first
    assert bea.open(ann.play()[1]).replayed > 0


def test_one_person_cannot_play_by_mail(tmp_path, capsys):
    assert new(tmp_path / "first", "human,normal") == 1
    assert "two people" in capsys.readouterr().err and not (tmp_path / "first").exists()


def test_a_host_would_see_every_side(tmp_path):
    with pytest.raises(BadInput, match="by mail cannot be hosted"):
        hosting_of(Home(tmp_path, 0).start(pair()).match)
    match = pair()
    match.seating.passwords[0] = password = Password.of("x")
    assert password.is_opened_by("x")
    with pytest.raises(BadInput, match="has passwords"):
        hosting_of(match)


@pytest.mark.parametrize("guard", ["mail", "password"])
def test_no_program_plays_on_or_looks_into_a_guarded_game(tmp_path, capsys, guard):
    def run(*words):
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, words)))
        return ending.value.code, "".join(capsys.readouterr())

    match, path, out = pair(), tmp_path / "game.rexsave", tmp_path / "out.rexsave"
    match.seed = 987654
    if guard == "mail":
        path = Home(tmp_path, 0).start(match).play()[1]
    else:
        match.seating.passwords[1] = Password(b"salt", b"digest", 1)
        write_save(match, path)
    code, words = run("simulate", "--resume", path, "--turns", 2, "--save", out)
    assert code == 1 and "only a window" in words and not out.exists()
    with pytest.raises(BadInput, match="only a window"):
        rexqt.load_game(path)
    assert "987654" not in run("info", path)[1]

    while match.to_act is not None:
        match.call_bot() if match.awaits_bot else match.submit(resigns(match))
    write_save(match, path)
    assert rexqt.load_game(path).to_act is None and "987654" in run("info", path)[1]


def test_ones_labels_outlast_a_letter_from_another_version(tmp_path, monkeypatch):
    ann, bea = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1)
    ann.match.inboxes[0].pins.append(Pin(1, "Ford"))
    bea.open(ann.play()[1])
    reply = bea.play()[0]
    monkeypatch.setattr("rexqt.mail.posting.VERSION", "99.0")
    assert ann.open(reply).doubt and ann.match.inboxes[0].pins == [Pin(1, "Ford")]
