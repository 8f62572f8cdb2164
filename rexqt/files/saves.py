"""Saved games: a zip that holds all of a match, its rules included."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any
from zipfile import ZipFile

from msgspec import Meta, Raw, Struct, json, msgpack

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import HUMAN, AnyGame, Player
from rexqt.core.inbox import Inbox
from rexqt.core.journal import Journal
from rexqt.core.match import AnyMatch, Match
from rexqt.core.seatkit import Seating
from rexqt.core.text import BadInput, translate
from rexqt.core.user_bots import Notes, is_user_bot
from rexqt.files.archives import ALTERED, SEAL, check_seal, damaged, opened, sealed, unpack, write_parts
from rexqt.files.disk import MEGABYTE, blaming
from rexqt.files.faults import quoted
from rexqt.files.headers import check_format
from rexqt.files.kinds import MANIFEST
from rexqt.files.names import find_game
from rexqt.files.rules import restore_rules
from rexqt.games import GAMES

FORMAT = 1
SUFFIX = ".rexsave"
_LARGEST_MANIFEST = MEGABYTE
_SEATING = "seating.msgpack"
_MISFIT = translate("files", "its parts do not fit together")

_Count = Annotated[int, Meta(ge=0, lt=2**32)]


class Summary(Struct, frozen=True):
    """What a list of saved games shows."""

    format: int
    game: str
    turn: int
    players: tuple[Player, ...]
    """One for each seat, those that the game adds itself included."""
    to_move: int | None
    """An index into `players`; None once the game is over."""
    seconds_played: Annotated[float, Meta(ge=0, le=1e12)]
    saved_at: Annotated[datetime, Meta(tz=True)]
    identity: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
    """The same in every save of one game."""
    is_edited: bool = False
    people_are_out: bool = False
    """It had people in it, and only computers play on."""
    is_tutorial: bool = False

    def __post_init__(self) -> None:
        if self.to_move is not None and not 0 <= self.to_move < len(self.players):
            raise ValueError("the seat to move has no player")

    @property
    def is_over(self) -> bool:
        return self.to_move is None or self.people_are_out


class _Manifest(Summary, frozen=True, kw_only=True):
    seed: int
    refused: _Count
    commands: _Count


class _Header(Struct):
    """All that is promised of a manifest in every format, past and future."""

    format: int


def write_save(match: AnyMatch, path: Path) -> None:
    """Raises `BadInput` if it cannot, and leaves what was there before."""
    write_parts(parts_of(match), path)


def parts_of(match: AnyMatch) -> dict[str, bytes]:
    """The quick half of saving. They share nothing with the match, so another thread may write them."""
    manifest = _Manifest(
        format=FORMAT,
        game=match.game.name,
        turn=match.turn,
        players=tuple(match.players),
        to_move=match.to_act,
        seconds_played=round(match.seconds_played, 3),
        saved_at=datetime.now(UTC),
        identity=match.identity,
        is_edited=match.is_edited,
        people_are_out=bool(match.inboxes)
        and all(match.game.is_out(match.state, seat) for seat in match.inboxes),
        is_tutorial=match.seating.tutorial is not None,
        seed=match.seed,
        refused=match.refused,
        commands=match.journal.length,
    )
    members = {
        MANIFEST: json.format(json.encode(manifest)),
        "rules.json": json.encode(match.rules),
        "state.msgpack": msgpack.encode(match.state),
        "memories.msgpack": msgpack.encode(match.memories),
        "inboxes.msgpack": msgpack.encode(match.inboxes),
        "opening.msgpack": match.journal.opening,
        "commands.msgpack": bytes(match.journal.encoded),
    }
    if match.seating != Seating():
        members[_SEATING] = msgpack.encode(match.seating)
    return sealed(members) if match.seating.mail else members


def read_summary(path: Path) -> Summary:
    """Reads the manifest alone, so it is quick and does not vouch for the rest. Raises `BadInput`."""
    with opened(path) as archive:
        return _read_manifest(archive)


def is_by_mail(path: Path) -> bool:
    """As far as the list of its members tells. Raises `BadInput`."""
    with opened(path) as archive:
        return SEAL in archive.namelist()


def check_editable(path: Path) -> None:
    """Raises `BadInput` unless the game editor could open it, as far as its manifest tells."""
    game = find_game(read_summary(path).game)
    if game.edit_kit is None:
        line = translate("files", "Saved games of {game} cannot be edited; only those of {others} can.")
        others = ", ".join(other.title for other in GAMES.values() if other.edit_kit)
        with blaming(path):
            raise BadInput(line.format(game=game.title, others=others))


def read_save(path: Path) -> AnyMatch:
    """Raises `BadInput`, and nothing else, for a file that cannot be played."""
    with opened(path) as archive:
        manifest = _read_manifest(archive)
        if SEAL in archive.namelist():
            check_seal(archive)
        game = find_game(manifest.game)
        inbox: Any = Inbox
        match = Match(
            game,
            _read_rules(archive, game),
            msgpack.decode(unpack(archive, "state.msgpack"), type=game.state_type),
            manifest.players,
            manifest.seed,
            Journal(
                unpack(archive, "opening.msgpack"),
                bytearray(unpack(archive, "commands.msgpack")),
                manifest.commands,
            ),
            inboxes=msgpack.decode(
                unpack(archive, "inboxes.msgpack"),
                type=dict[int, inbox[game.event_type]],
            ),
            seconds_played=manifest.seconds_played,
            refused=manifest.refused,
            identity=manifest.identity,
        )
        _check_players(match)
        _audit(match)
        if _SEATING in archive.namelist():
            _reseat(match, unpack(archive, _SEATING))
        if bool(match.seating.mail) != (SEAL in archive.namelist()):
            raise BadInput(ALTERED)
        _recall(match, unpack(archive, "memories.msgpack"))
        return match


def read_unguarded(path: Path) -> AnyMatch:
    """For whatever plays or shows any side without asking who is there. Raises `BadInput`."""
    match = read_save(path)
    if match.is_guarded:
        line = translate(
            "files", "It has passwords or goes by mail, so only a window opens it until it is over."
        )
        with blaming(path):
            raise BadInput(line)
    return match


def _read_manifest(archive: ZipFile) -> _Manifest:
    content = unpack(archive, MANIFEST, _LARGEST_MANIFEST)
    check_format(json.decode(content, type=_Header).format, FORMAT)
    return json.decode(content, type=_Manifest)


def _read_rules(archive: ZipFile, game: AnyGame) -> Any:
    stored = json.decode(unpack(archive, "rules.json"))
    try:
        return restore_rules(game, stored)
    except BadInput as error:
        line = translate("files", "Its rules are damaged, or from a newer version of rexqt. {fault}")
        raise BadInput(line.format(fault=error.message)) from error


def _check_players(match: AnyMatch) -> None:
    known = (HUMAN, *match.game.bots, *match.game.house_bots)
    for player in match.players:
        if player.controller not in known and not is_user_bot(player.controller):
            line = translate("files", "It needs a computer player that this version of rexqt lacks: {name}.")
            raise BadInput(line.format(name=quoted(player.controller)))


def _audit(match: AnyMatch) -> None:
    try:
        fault = match.game.audit(match.rules, match.state)
        for seat in range(len(match.players)):
            match.view(seat)
        is_seated = match.to_act is None or match.to_act in range(len(match.players))
        has_empty_seat = _has_side(match, len(match.players))
    except Exception as error:  # A state that has the right shape may still hold any nonsense.
        raise damaged(_MISFIT) from error
    if fault:
        raise damaged(fault)
    if not is_seated:
        raise damaged(_MISFIT)
    if has_empty_seat:
        raise damaged(translate("files", "it lists fewer players than the game has sides"))
    if not set(match.inboxes) <= set(range(len(match.players))):
        raise damaged(_MISFIT)


def _has_side(match: AnyMatch, seat: int) -> bool:
    try:
        match.game.view(match.rules, match.state, seat)
    except LookupError:
        return False
    return True


def _reseat(match: AnyMatch, content: bytes) -> None:
    """A seat that was lent to a computer player that this version lacks goes back to its person."""
    seating = match.seating = msgpack.decode(content, type=Seating)
    people = match.people
    if not seating.passwords.keys() <= set(people) or (seating.mail and not seating.mail.fits(people)):
        raise damaged(_MISFIT)
    seating.regencies = {
        seat: regency
        for seat, regency in seating.regencies.items()
        if seat in match.inboxes and regency.bot in match.game.bots
    }


def _recall(match: AnyMatch, content: bytes) -> None:
    """A memory that a since improved computer player cannot read is left out, and it starts afresh."""
    memories = msgpack.decode(content, type=dict[int, Raw])
    for seat in range(len(match.players)):
        if (controller := match.controller(seat)) != HUMAN and seat in memories:
            memory = Notes if is_user_bot(controller) else match.bot(seat).memory
            blank = memory(Cup(Dice(b"")))
            with suppress(ValueError):
                match.memories[seat] = msgpack.decode(memories[seat], type=type(blank))
