import errno
import os
import subprocess
import sys

import pytest

from rexqt.core.text import BadInput
from rexqt.files.disk import reading, write_whole

KILLED_WHILE_WRITING = """
import os, pathlib, sys
from rexqt.files.disk import write_whole
setattr(os, sys.argv[2], lambda *_: os._exit(9))
pathlib.Path.replace = lambda *_: os._exit(9)
write_whole(pathlib.Path(sys.argv[1]), b"new")
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    return path


@pytest.fixture(params=["nameless drafts", "named drafts"])
def either_system(request, monkeypatch):
    if request.param == "named drafts":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)


def test_a_file_is_replaced_and_keeps_its_permissions(path, either_system):
    path.chmod(0o600)
    mode = path.stat().st_mode
    write_whole(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode) == (b"new", mode)
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, either_system, monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(BadInput, match="game: It cannot be written: No space left on device"):
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_leaves_the_old_file_and_the_next_write_tidies_up(path, moment):
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, path, moment], check=False)
    assert (killed.returncode, path.read_bytes()) == (9, b"old")
    write_whole(path, b"newer")
    assert list(path.parent.iterdir()) == [path]


def test_writing_follows_a_link(path):
    link = path.with_name("link")
    link.symlink_to(path)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "a folder"), ("nowhere/game", "folder does not exist"), ("x" * 300, "cannot be written")],
    ids=["folder", "no folder", "long name"],
)
def test_a_place_that_takes_no_file_is_named(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        write_whole(tmp_path / name, b"new")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "cause"), [(".", "a folder"), ("lost", "no such file"), ("game", "limit")])
def test_a_file_that_cannot_be_read_is_named(path, name, cause):
    with pytest.raises(BadInput, match=cause), reading(path.parent / name, limit=2):
        pass
