"""A shared folder, as sync clients really fill it."""

import pytest

from rexqt.mail.watching import Lookout
from tests.mail.homes import Home, pair


@pytest.fixture
def scene(tmp_path):
    """Ann waits. Gives her look, and the name and bytes of a letter that has not come."""
    ann, bea, lookout = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1), Lookout()
    bea.open(ann.play()[1])
    letter = bea.play()[0]
    content = letter.read_bytes()
    letter.unlink()

    def look():
        with ann.here():
            arrivals, unreadable = lookout.look()
        return [each.path for each in arrivals], list(unreadable.values())

    return ann, look, letter, content


def test_a_half_synced_letter_waits_until_it_is_whole(scene):
    ann, look, letter, content = scene
    assert look() == ([], [])
    letter.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))
    assert look() == ([], [letter])
    letter.write_bytes(content)
    assert look() == ([letter], [])
    ann.open(letter)
    ann.play()
    assert look() == ([], [])


def test_drafts_are_ignored_and_a_conflicted_copy_yields_to_its_original(scene):
    _, look, letter, content = scene
    for name in (".syncthing.{}.tmp", "~{}", "{}.part", ".{}"):
        letter.with_name(name.format(letter.name)).write_bytes(content)
    (letter.parent / "folder.rexsave").mkdir()
    assert look() == ([], [])
    (conflicted := letter.with_stem(f"{letter.stem} (Bea's conflicted copy)")).write_bytes(content)
    assert look() == ([conflicted], [])
    letter.write_bytes(content)
    assert look() == ([letter], [])


def test_a_folder_that_has_gone_is_no_error(scene):
    ann, look, *_ = scene
    ann.folder.rename(ann.folder.with_name("unplugged"))
    assert look() == ([], [])
