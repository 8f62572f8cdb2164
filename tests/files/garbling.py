"""Random damage to every game's files, for a few trials in the tests and for millions in benchmarks/fuzz.py.

Each trial writes one damaged file in a folder, and gives what reads it.
"""

import json
import shutil
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from msgspec import msgpack

from rexqt.core.letters import Note
from rexqt.core.passwords import Password
from rexqt.files.archives import sealed
from rexqt.files.foreign import export_map, import_map
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import read_rules
from rexqt.files.saves import read_save, read_summary
from rexqt.games import GAMES
from tests.files.foreign.scenes import GIDS, furnished_world, packed, tmj
from tests.files.foreign.test_damage import damaged
from tests.files.matches import SAMPLES, members, repack
from tests.mail.homes import Home, gathering, pair

ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    255,
    2**31,
    2**63,
    0.5,
    1e300,
    "",
    "x",
    "\0",
    [],
    [0],
    [[]],
    {},
    {"x": 0},
]


def altered(value, dice):
    """With one value, at any depth, replaced, repeated or left out."""
    if isinstance(value, bytes) and value:
        return damaged(value, dice)
    if not isinstance(value, dict | list) or not value or dice.random() < 0.05:
        return dice.choice(ODDITIES)
    copy = value.copy()
    keys = list(copy) if isinstance(copy, dict) else range(len(copy))
    key = dice.choice(keys)
    match dice.randrange(20):
        case 0:
            del copy[key]
        case 1:
            copy[key] = copy[dice.choice(keys)]
        case _:
            copy[key] = altered(copy[key], dice)
    return copy


def garbled(name, content, dice):
    """As bytes, or within the format that the name tells."""
    if not content or dice.random() < 0.3:
        return damaged(content or b"0", dice)
    if name.endswith((".json", ".rexmap", ".tmj")):
        return json.dumps(altered(json.loads(content), dice)).encode()
    if name.endswith(".msgpack") and name != "commands.msgpack":
        return msgpack.encode(altered(msgpack.decode(content), dice))
    if name.endswith((".toml", ".csv")):
        return _with_odd_line(content, b"=" if name.endswith(".toml") else b",", dice)
    return damaged(content, dice)


def _with_odd_line(content, mark, dice):
    lines = content.split(b"\n")
    place = dice.randrange(len(lines))
    cells = lines[place].split(mark)
    others = dice.choice(lines).split(mark)
    cells[dice.randrange(len(cells))] = dice.choice(
        [json.dumps(dice.choice(ODDITIES)).encode(), *others[-2:]]
    )
    lines[place] = mark.join(cells)
    return b"\n".join(lines)


def save_trial(folder, dice):
    sample, path = dice.choice(sorted(SAMPLES.glob("*.rexsave"))), folder / "game.rexsave"
    if dice.random() < 0.1:
        path.write_bytes(damaged(sample.read_bytes(), dice))
    else:
        parts = _members(sample)
        name = dice.choice([*parts, "state.msgpack", "state.msgpack", "rules.json"])
        repack(path, parts | {name: garbled(name, parts[name], dice)}, ZIP_STORED)
    return lambda: (read_summary(path), read_save(path))


def mail_trial(folder, dice):
    """Mostly sealed again, so that the damage reaches the checks behind the seal."""
    ledger, parts = _letters(dice.choice(sorted(GAMES)))
    name = dice.choice([*parts, "seating.msgpack", "seating.msgpack", "commands.msgpack"])
    parts = parts | {name: garbled(name, parts[name], dice)}
    repack(folder / "letter.rexsave", sealed(parts) if dice.random() < 0.9 else parts, ZIP_STORED)
    home = Home(folder, 1)
    shutil.rmtree(home.data, ignore_errors=True)
    for path, content in ledger.items() if dice.random() < 0.7 else ():
        (home.data / path).parent.mkdir(parents=True, exist_ok=True)
        (home.data / path).write_bytes(content)

    def read():
        if read_save(folder / "letter.rexsave").seating.mail:
            home.open(folder / "letter.rexsave")

    return read


def map_trial(folder, dice):
    return partial(import_map, _write_one_of(_maps(), folder, dice))


def table_trial(folder, dice):
    return partial(read_rules, _write_one_of(_tables(), folder, dice))


def _write_one_of(files, folder, dice):
    name = dice.choice(sorted(files))
    (folder / name).write_bytes(garbled(name, files[name], dice))
    return folder / name


_members = cache(members)


@cache
def _letters(game):
    """The reader's files, and the members of the next letter."""
    with TemporaryDirectory() as folder:
        ann, bea = (
            Home(Path(folder), 0).start(pair() if game == "rex" else gathering(game)),
            Home(Path(folder), 1),
        )
        ann.match.seating.passwords[0] = Password(b"salt", b"digest", 1)
        ann.match.seating.mail.notes.append(Note(0, 1, "Good luck"))
        bea.open(ann.play()[1])
        ann.open(bea.play()[0])
        letter = members(ann.play()[1])
        return {path.relative_to(bea.data): content for path, content in bea.files().items()}, letter


@cache
def _maps():
    files = {sample.name: sample.read_bytes() for sample in SAMPLES.glob("*.rexmap")}
    with TemporaryDirectory() as folder:
        for name in ("a.tmx", "a.png", "a.bmp"):
            export_map(furnished_world(), Path(folder, name))
            files[name] = Path(folder, name).read_bytes()
    for packing in ("zlib", "zstd"):
        files[f"{packing}.tmj"] = tmj(
            data=packed(GIDS, packing), encoding="base64", compression=packing
        ).encode()
    return files | {"a.map": bytes(range(5)) * 3000}


@cache
def _tables():
    files = {}
    with TemporaryDirectory() as folder:
        for sample in SAMPLES.glob("*.toml"):
            source, sheet = read_rules(sample), Path(folder, f"{sample.stem}.csv")
            write_rules(source.game, source.rules, sheet)
            files |= {sample.name: sample.read_bytes(), sheet.name: sheet.read_bytes()}
    return files


TRIALS = {"saves": save_trial, "mail": mail_trial, "maps": map_trial, "tables": table_trial}
