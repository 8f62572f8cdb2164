"""Whatever is done to a file, it gives either one line of complaint or a map that can be saved."""

import os
import re
from random import Random

import pytest

from rexqt.core.text import BadInput
from rexqt.files.foreign import export_map, import_map
from tests.files.foreign.scenes import GIDS, furnished_world, packed, tmj

TRIALS = 120
NONSENSE = [
    b"",
    b"0",
    b"-1",
    b"2",
    b"1e99",
    b"nan",
    b"4294967296",
    b"9" * 30,
    b"null",
    b"[]",
    b"{}",
    b"\\u0000",
]


def damaged(content, dice):
    place = dice.randrange(len(content))
    values = list(re.finditer(rb'(?<==")[^"]*|(?<=: ")[^"]*|\d+', content))
    match dice.randrange(6):
        case 0:
            return content[:place]
        case 1:
            return content[:place] + content[place + dice.randrange(1, 30) :]
        case 2 | 3 | 4 if values and content[:1] in b"<{":
            value = dice.choice(values)
            return content[: value.start()] + dice.choice(NONSENSE) + content[value.end() :]
    return content[:place] + dice.randbytes(1) + content[place + 1 :]


@pytest.mark.parametrize("name", ["a.tmx", "a.png", "a.bmp", "a.map", "zlib.tmj", "zstd.tmj"])
def test_a_damaged_file_is_refused_or_gives_a_sound_map(tmp_path, monkeypatch, name):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    path, dice, refused = tmp_path / name, Random(name), 0
    if path.suffix == ".tmj":
        path.write_text(tmj(data=packed(GIDS, path.stem), encoding="base64", compression=path.stem))
    elif path.suffix == ".map":
        path.write_bytes(bytes(range(5)) * 3000)
    else:
        export_map(furnished_world(), path)
    content = path.read_bytes()
    for _ in range(TRIALS):
        path.write_bytes(damaged(content, dice))
        try:
            world = import_map(path).world
        except BadInput as error:
            assert str(error).startswith(f"{path}: ") and "\n" not in str(error)
            refused += 1
        else:
            export_map(world, tmp_path / "sound.rexmap")
    assert refused
