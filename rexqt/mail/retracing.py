"""Playing a file's new commands again, from one's own last copy."""

import zlib
from typing import NamedTuple

from msgspec import msgpack

from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.lab.replay import Keyframe, Log, Rerun
from rexqt.mail.box import mail_of
from rexqt.mail.faults import altered


class Retraced(NamedTuple):
    commands: int
    has_edits: bool


def retrace(match: AnyMatch, ledger: AnyMatch | None) -> Retraced:
    """Without a ledger, from the opening. Raises `Refusal` unless they lead to the file's state.

    What a letter's reader witnessed is worked out afresh, and takes the place of what the letter says.
    """
    mail = mail_of(match)
    seat, is_letter = mail.holder, mail.stage == "posted"
    has_played_unseen = mail.had_a_past or any(letter.sender == seat for letter in mail.letters)
    is_guarded = is_letter and (ledger is not None or not has_played_unseen)
    events, has_edits = [], False
    try:
        rerun = _rerun(match, ledger)
        again, first = rerun.match, rerun.place
        while rerun.place < len(rerun.log):
            is_ours = is_guarded and again.to_act == seat and not again.awaits_bot
            witnessed = rerun.step()
            if is_ours and witnessed is not None:
                raise BadInput(translate("mail", "Somebody has given orders for your side."))
            has_edits |= witnessed is None
            events += [event for witness, event in witnessed or () if witness == seat]
        is_same = again.state_hash() == match.state_hash()
    except BadInput as error:
        raise altered(error.message) from error
    except Exception as error:  # An opening that has the right shape may still hold any nonsense.
        raise altered(translate("mail", "Its commands cannot be played again.")) from error
    if not is_same:
        raise altered(translate("mail", "Its commands do not lead to the position that it holds."))
    if ledger and is_letter:
        match.inboxes[seat] = ledger.inboxes[seat]
        match.inboxes[seat].unseen += events
    return Retraced(rerun.place - first, has_edits)


def _rerun(match: AnyMatch, ledger: AnyMatch | None) -> Rerun:
    log = Log(match)
    start = log.opening
    if ledger:
        state = zlib.compress(msgpack.encode(ledger.state), 1)
        start = Keyframe(ledger.journal.length, state, len(Log(ledger).rule_sets) - 1)
        if log.rule_sets[start.era] != ledger.rules:
            raise BadInput(translate("mail", "Its rules are not the same."))
    rerun, known = Rerun(log, start), ledger or match
    rerun.match.players, rerun.match.seating = known.players, known.seating
    rerun.match.inboxes = known.inboxes
    return rerun
