"""Small real games, and ways to tamper with their saves."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.kinds import MANIFEST
from rexqt.files.rules import load_rules
from rexqt.games import GAMES

REX = GAMES["rex"]
SAMPLES = Path(__file__).parent / "samples"


def small_setup(*controllers, seed=3):
    players = tuple(Player(f"Seat {seat}", controller) for seat, controller in enumerate(controllers))
    return Setup(players, seed, 30, 20)


def small_match(*controllers, seed=3, rules=None):
    return start_match(REX, rules or load_rules(REX), small_setup(*controllers, seed=seed))[0]


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, contents, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)


def replace_member(path, name, content):
    repack(path, members(path) | {name: content})


def edit_json(path, name, edit):
    fields = json.loads(members(path)[name])
    edit(fields)
    replace_member(path, name, json.dumps(fields))


def edit_manifest(path, **changes):
    edit_json(path, MANIFEST, lambda manifest: manifest.update(changes))
