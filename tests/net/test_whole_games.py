"""Every game, between separate processes, two of which are killed on the way."""

import multiprocessing
import os

import pytest

from rexqt.files.saves import read_save, write_save
from rexqt.games import GAMES
from rexqt.lab.replay import find_divergence
from rexqt.net.invitations import read_invitation
from tests.games.showdowns import Duellists, play_locally, showdown, was_fought_out
from tests.games.trials import twin
from tests.net import parties
from tests.net.parties import PATIENCE, digest

pytestmark = pytest.mark.xdist_group("processes")


@pytest.fixture
def spawn():
    """Forked from one that has imported everything, where that can be done."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context, started = multiprocessing.get_context("forkserver" if can_fork else "spawn"), []
    context.set_forkserver_preload(["pytest", "scipy.sparse.csgraph", parties.__name__])

    def start(run, *arguments):
        ours, theirs = context.Pipe()
        started.append(context.Process(target=run, args=(*arguments, theirs)))
        started[-1].start()
        return started[-1], ours

    yield start
    for process in started:
        process.kill()
        process.join()


def word_from(pipe):
    assert pipe.poll(PATIENCE)
    return pipe.recv()


def scripts_of(match):
    """Plays it locally, and gives what each person did."""
    duellists, scripts = Duellists(), {seat: {} for seat in match.inboxes}

    def choose(match):
        command, script = duellists(match), scripts[match.to_act]
        if command is None or not leads_somewhere_new(match, command, script):
            return None
        script[digest(match.view(match.to_act))] = command
        return command

    play_locally(match, choose)
    return scripts


def leads_somewhere_new(match, command, script):
    """A guest finds its place in the script by its view alone, so no view may come twice."""
    seat, ahead = match.to_act, twin(match)
    return not ahead.submit(command) and digest(ahead.view(seat)) not in {*script, digest(match.view(seat))}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_outlives_a_killed_guest_and_a_killed_host_and_ends_as_local_play_does(name, spawn, tmp_path):
    local, path = showdown(name), tmp_path / "g.rexsave"
    write_save(local, path)
    scripts = scripts_of(local)
    third, data = len(scripts[0]) // 3, os.environ["XDG_DATA_HOME"]
    assert third > 0

    host, terminal = spawn(parties.run_host, str(path), 0, data)
    printed = word_from(terminal)
    codes = printed.splitlines()
    guest, pipe = spawn(parties.run_guest, codes[0], scripts[0], third)
    other, _ = spawn(parties.run_guest, codes[1], scripts[1], None)
    word_from(pipe)
    guest.kill()

    guest, pipe = spawn(parties.run_guest, codes[0], scripts[0], third)
    word_from(pipe)
    host.kill()
    host.join()
    host, terminal = spawn(parties.run_host, str(path), read_invitation(codes[0]).port, data)
    assert word_from(terminal) == printed
    pipe.send("go on")

    for process in (guest, other):
        process.join(PATIENCE)
        assert process.exitcode == 0
    host.terminate()
    host.join(PATIENCE)
    hosted = read_save(path)
    assert was_fought_out(hosted)
    assert (hosted.state_hash(), hosted.journal) == (local.state_hash(), local.journal)
    assert find_divergence(hosted) is None
