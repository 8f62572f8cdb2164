"""Starting a game by mail, and writing its letters."""

import secrets
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from itertools import count
from os.path import lexists
from pathlib import Path
from uuid import uuid4

from msgspec import structs

from rexqt.core.letters import Letter, Mail
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.user_bots import is_user_bot
from rexqt.files.archives import write_parts
from rexqt.files.saves import SUFFIX, parts_of, read_save
from rexqt.mail.box import Box, in_a_file_name, mail_of

VERSION = version("rexqt")


def people_in(match: AnyMatch) -> list[int]:
    """Those who are still playing."""
    seats = [] if match.to_act is None else match.people
    return [seat for seat in seats if not match.game.is_out(match.state, seat)]


def check_start(match: AnyMatch) -> Message | None:
    if match.seating.mail:
        return translate("mail", "This game is played by mail already.")
    if len(people_in(match)) < 2:
        return translate("mail", "A game by mail needs two people or more.")
    if any(is_user_bot(player.controller) for player in match.players):
        return translate("mail", "A bot of your own cannot play by mail: the others could not run it.")
    return None


def start(match: AnyMatch, seat: int, folder: Path, fights_by_hand: bool = False) -> None:
    """Make it a game by mail, of which this computer plays `seat`. Raises `BadInput`, and changes nothing."""
    before = match.identity, match.seating.mail
    _enrol(match, seat, fights_by_hand)
    try:
        Box(match.identity).keep(match, folder)
    except BadInput:
        match.identity, match.seating.mail = before
        raise


def at_one_screen(match: AnyMatch) -> AnyMatch:
    """The same play as another game, which cannot be taken for a turn of the one by mail."""
    return replace(match, identity=uuid4().hex, seating=structs.replace(match.seating, mail=None))


def address_to_first_person(match: AnyMatch) -> int:
    """Make a new game its own first letter, which belongs to no computer yet. Raises `BadInput`."""
    people = people_in(match)
    first = match.to_act if match.to_act in people else next(iter(people), 0)
    mail = _enrol(match, first, fights_by_hand=False)
    mail.stage, mail.letters = "posted", [Letter(None, (first,), first, VERSION, secrets.token_bytes(8))]
    return first


def _enrol(match: AnyMatch, seat: int, fights_by_hand: bool) -> Mail:
    if refusal := check_start(match):
        raise BadInput(refusal)
    mail = Mail(seat, "playing", VERSION, fights_by_hand=fights_by_hand, had_a_past=match.journal.length > 0)
    match.identity, match.seating.mail = uuid4().hex, mail  # Its saves from before are another game's.
    return mail


def addressees(match: AnyMatch) -> tuple[int, ...]:
    """Those to whom a letter is due: the next to act, any who are newly out, and at the end everyone."""
    mail, playing = mail_of(match), people_in(match)
    others = [seat for seat in match.inboxes if seat != mail.holder]
    if mail.stage != "playing" or (playing and match.awaits_bot):
        return ()
    if not playing:
        return tuple(others)
    told = {seat for letter in mail.letters for seat in letter.to if seat != letter.awaited}
    resigned = {letter.sender for letter in mail.letters if letter.is_farewell}
    fallen = [seat for seat in others if seat not in (*playing, *told, *resigned)]
    return (*(seat for seat in others if seat == match.to_act), *fallen)


def send(match: AnyMatch, folder: Path) -> None:
    """Enter the letter that is due in the ledger; `write_letters` makes its files.

    Raises `BadInput`, and changes nothing.
    """
    mail, box, playing = mail_of(match), Box(match.identity), people_in(match)
    if (ledger := box.ledger()) and mail_of(ledger).letters != mail.letters:
        raise BadInput(translate("mail", "This turn has been sent already, from another window."))
    awaited = match.to_act if playing else None
    played_in = " and ".join(dict.fromkeys([mail.version, VERSION]))
    stamp, is_farewell = secrets.token_bytes(8), mail.holder not in playing
    letter = Letter(mail.holder, addressees(match), awaited, played_in, stamp, is_farewell)
    stage = mail.stage if awaited == mail.holder else "waiting"
    match.seating.mail = structs.replace(mail, letters=[*mail.letters, letter], stage=stage, version=VERSION)
    try:
        box.keep(match, folder)
    except BadInput:
        match.seating.mail = mail
        raise


def write_letters(match: AnyMatch, folder: Path) -> dict[int, Path]:
    """The files of the letter that was last sent, by seat. Only an earlier copy of that very letter is
    written over, and only if the notes have changed. Raises `BadInput`.
    """
    mail, files, inboxes = mail_of(match), {}, match.inboxes
    try:
        for seat in mail.letters[-1].to:
            match.seating.mail = structs.replace(mail, holder=seat, stage="posted", is_unverified=False)
            match.inboxes = {other: structs.replace(box, pins=[]) for other, box in inboxes.items()}
            match.inboxes[seat] = inboxes[seat]  # Nobody else's labels travel.
            files[seat] = _write(match, folder)
    finally:
        match.seating.mail, match.inboxes = mail, inboxes
    return files


def tag_of(identity: str) -> str:
    """Part of the name of each of a game's letters, so that they sort together."""
    return identity[:6]


def _write(letter: AnyMatch, folder: Path) -> Path:
    mail = mail_of(letter)
    to = in_a_file_name(letter.players[mail.holder].name) or mail.holder + 1
    stem = f"{letter.game.name}-{tag_of(letter.identity)}-{len(mail.letters):03} for {to}"
    for attempt in count(1):
        path = folder / (f"{stem} ({attempt}){SUFFIX}" if attempt > 1 else stem + SUFFIX)
        there = _mail_in(path)
        if there == mail:
            break
        if not lexists(path) or (there and there == structs.replace(mail, notes=there.notes)):
            write_parts(parts_of(letter), path)
            break
    return path


def _mail_in(path: Path) -> Mail | None:
    with suppress(BadInput):
        return read_save(path).seating.mail
    return None
