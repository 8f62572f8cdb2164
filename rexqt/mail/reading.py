"""Checking a letter, or a copy of one's own, against the ledger; and taking it in."""

from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from rexqt.core.letters import Note
from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate
from rexqt.mail import posting
from rexqt.mail.box import Box, mail_of
from rexqt.mail.faults import Fault, Refusal, altered
from rexqt.mail.retracing import retrace


class Reading(NamedTuple):
    """A file that may be opened."""

    match: AnyMatch
    is_letter: bool
    is_first: bool
    """This computer has no copy of the game."""
    is_ahead: bool
    """Of the ledger. For a copy, that means that it was played on another computer."""
    replayed: int
    """How many commands were played again."""
    doubt: Message | None
    """Why it could not be verified."""
    is_newly_edited: bool
    notes: list[Note]
    """Those that are new here."""
    unsent: list[Note]
    """One's own, written too late for the last letter."""


def examine(match: AnyMatch, path: Path) -> Reading:
    """`match` was read from `path`. Writes nothing. Raises `Refusal`, or `BadInput` for a damaged ledger."""
    ledger = Box(match.identity).ledger()
    try:
        return _compare(match, ledger)
    except Refusal as refusal:
        line = translate("files", "{source}: {cause}").format(source=str(path), cause=refusal.message)
        raise Refusal(refusal.fault, line) from refusal


def _compare(match: AnyMatch, ledger: AnyMatch | None) -> Reading:
    mail = mail_of(match)
    is_letter, kept = mail.stage == "posted", mail_of(ledger) if ledger else None
    if ledger:
        _check_place(match, ledger)
        _check_past(match, ledger)
    if is_letter:
        _check_address(match)
    new_letters = mail.letters[len(kept.letters) if kept else 0 :]
    versions = {letter.version for letter in new_letters} | ({mail.version} if not is_letter else set())
    doubt, replayed, is_newly_edited = None, 0, match.is_edited and not (ledger and ledger.is_edited)
    if others := sorted(versions - {posting.VERSION}):
        line = translate("mail", "It was played in rexqt {theirs}, and this is {ours}.")
        doubt = line.format(theirs=others[0], ours=posting.VERSION)
    else:
        try:
            replayed, is_newly_edited = retrace(match, ledger)
        except Refusal:
            if ledger or not mail.had_a_past:
                raise
            doubt = translate("mail", "The turns from before it went by mail do not replay in this version.")
    if ledger and is_letter:  # Labels do not travel, even in a letter that cannot be played again.
        match.inboxes[mail.holder].pins = ledger.inboxes[mail.holder].pins
    old_notes = kept.notes if kept else []
    return Reading(
        match,
        is_letter,
        is_first=ledger is None,
        is_ahead=bool(new_letters),
        replayed=replayed,
        doubt=doubt,
        is_newly_edited=is_newly_edited,
        notes=[note for note in mail.notes if note not in old_notes and note.sender != mail.holder],
        unsent=[note for note in old_notes if note.sender == mail.holder and note not in mail.notes],
    )


def take_in(reading: Reading, folder: Path) -> None:
    """Make it this computer's game, whose letters go to `folder`. Raises `BadInput` if it cannot write."""
    match, mail = reading.match, mail_of(reading.match)
    mail = match.seating.mail = structs.replace(mail, notes=[*mail.notes, *reading.unsent])
    if reading.is_letter:
        mail.stage = "playing" if mail.letters[-1].awaited == mail.holder else "waiting"
        mail.version, mail.is_unverified = posting.VERSION, False
    mail.is_unverified |= reading.doubt is not None
    if reading.is_ahead or reading.is_first:
        Box(match.identity).keep(match, folder)


def _check_place(match: AnyMatch, ledger: AnyMatch) -> None:
    """Whether it is this game's, this seat's, and new."""
    mail, kept = mail_of(match), mail_of(ledger)
    if (match.game, match.journal.opening) != (ledger.game, ledger.journal.opening):
        line = translate("mail", "It bears the mark of one of your games, but began as another.")
        raise Refusal(Fault.WRONG_GAME, line)
    if (list(match.players), match.seed) != (list(ledger.players), ledger.seed):
        raise altered(translate("mail", "Its players are not the same."))
    if mail.holder != kept.holder:
        line = translate("mail", "This file is for {player}, and on this computer you play {you}.")
        names = match.players[mail.holder].name, match.players[kept.holder].name
        raise Refusal(Fault.WRONG_SEAT, line.format(player=names[0], you=names[1]))
    number, latest = len(mail.letters), len(kept.letters)
    if mail.stage != "posted":
        if number < latest or (number == latest and mail.stage != kept.stage):
            line = translate("mail", "This copy is from turn {turn}, and the game has gone on since.")
            raise Refusal(Fault.OLD_COPY, line.format(turn=match.turn))
    elif number <= latest:
        if mail.letters != kept.letters[:number]:
            line = translate(
                "mail", "Letter {number} has come before, and this one differs. Was it played twice?"
            )
            raise Refusal(Fault.ALTERED, line.format(number=number))
        if number == latest:
            line = translate("mail", "You have opened letter {number} already.")
            raise Refusal(Fault.REPEATED, line.format(number=number))
        line = translate("mail", "This is letter {number}, and the game has reached letter {latest}.")
        raise Refusal(Fault.STALE, line.format(number=number, latest=latest))


def _check_past(match: AnyMatch, ledger: AnyMatch) -> None:
    """What must hold in any version."""
    mail, kept, seat = mail_of(match), mail_of(ledger), mail_of(match).holder
    is_same_log = match.journal.encoded.startswith(ledger.journal.encoded)
    if mail.letters[: len(kept.letters)] != kept.letters or not is_same_log:
        raise altered(translate("mail", "Its earlier turns are not those that were played."))
    if mail.fights_by_hand != kept.fights_by_hand:
        raise altered(translate("mail", "Its battles are not fought as was agreed."))
    if ledger.is_edited and not match.is_edited:
        raise altered(translate("mail", "It no longer says that the game was edited."))
    if mail.stage == "posted":
        if match.seating.passwords.get(seat) != ledger.seating.passwords.get(seat):
            raise altered(translate("mail", "Your password is not the one that you set."))
        if any(letter.sender == seat for letter in mail.letters[len(kept.letters) :]):
            raise altered(translate("mail", "It holds a turn of yours that was not played on this computer."))


def _check_address(match: AnyMatch) -> None:
    mail, playing = mail_of(match), posting.people_in(match)
    if mail.letters[-1].awaited == mail.holder:
        is_due = mail.holder in playing and (match.to_act == mail.holder or match.awaits_bot)
    else:
        is_due = mail.holder not in playing
    if not is_due:
        raise altered(translate("mail", "It is not addressed to the player whose turn it is."))
