"""People with a computer each, who play by mail with no window."""

import os
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from msgspec import msgpack

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import HUMAN, Player
from rexqt.core.journal import Journal
from rexqt.files.saves import read_save
from rexqt.mail import posting
from rexqt.mail.reading import examine, take_in
from tests.games.rex.scenes import skirmish
from tests.games.trials import seated

NAMES = "Ann", "Bea", "Cy", "Di"


def gathering(name="rex", controllers=(HUMAN, HUMAN), seed=3):
    return seated(name, seed, list(map(Player, NAMES, controllers)))


def only_ends(match):
    bot = match.game.bots["passive"]
    return bot.play(match.view(match.to_act), bot.memory(Cup(Dice(b""))))


def resigns(match):
    resignation = match.game.seat_kit.resignation
    return only_ends(match) if match.game.check(match.view(match.to_act), resignation) else resignation


class Home:
    """One profile. All of them share the folder for letters."""

    def __init__(self, root, seat):
        self.data, self.folder, self.seat, self.match = root / NAMES[seat], root / "letters", seat, None
        self.folder.mkdir(exist_ok=True)

    @contextmanager
    def here(self):
        with patch.dict(os.environ, XDG_DATA_HOME=str(self.data)):
            yield

    def files(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def start(self, match, **options):
        with self.here():
            posting.start(match, self.seat, self.folder, **options)
        self.match = match
        return self

    def open(self, path):
        with self.here():
            reading = examine(read_save(path), path)
            take_in(reading, self.folder)
        self.match = reading.match
        return reading

    def play(self, choose=only_ends):
        """Until a letter is due. Gives its files, by seat."""
        match = self.match
        while not posting.addressees(match):
            if match.awaits_bot:
                match.call_bot()
            elif (command := choose(match)) is not None:
                assert match.to_act == self.seat
                assert match.submit(command) is None
        match.inboxes[self.seat].collect()
        with self.here():
            posting.send(match, self.folder)
        return posting.write_letters(match, self.folder)


def pair(row=".C0 .A0 . . . . .A1 .C1"):
    """Ann and Bea, in a tiny scene of Rex."""
    match = skirmish(row).match
    match.players = [*map(Player, NAMES[:2]), *match.players[2:]]
    match.journal = Journal(msgpack.encode(match.state))
    return replace(match)
