from rexqt.client import playtests, programs
from tests.games.rex.scenes import Scene


def test_each_playtest_has_a_file_of_its_own_and_only_those_are_removed(monkeypatch):
    started, match = [], Scene(".C0 . .Cn").match
    monkeypatch.setattr(programs, "start_program", lambda program, path: started.append(path))
    playtests.start_playtest(match)
    (mine := started[0].with_name("playtest-7.rexsave")).write_text("A long campaign")
    for _ in range(playtests.KEPT + 1):
        playtests.start_playtest(match)
    assert len(set(started)) == len(started) and mine.exists() and started[-1].exists()
    assert sum(path.exists() for path in started) == playtests.KEPT
