"""Starting by mail from the command line, and the doors that a password or the post closes."""

import pytest

from rexqt.cli import main
from rexqt.core.passwords import Password
from rexqt.core.text import BadInput
from rexqt.net.hosting import hosting_of
from tests.mail.homes import Home, pair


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
