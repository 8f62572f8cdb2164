"""Starting, loading and playing a game from a program."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any

from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.core.user_bots import Play, as_command, copy_of, is_user_bot
from rexqt.files.names import find_game
from rexqt.files.saves import read_unguarded, write_save
from rexqt.lab import entrants, headless
from rexqt.lab.plans import LARGEST_SEED, check_has_world, plan_game
from rexqt.worldgen.limits import check_range

__all__ = ["BadInput", "Game", "load_game", "new_game"]

File = str | PathLike[str]


class Game:
    """A game in progress, from `new_game` or `load_game`. Seats count from 0."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._rules = deepcopy(match.rules)

    @property
    def turn(self) -> int:
        return self._match.turn

    @property
    def to_act(self) -> int | None:
        """The seat whose command is awaited, or None once the game is over."""
        return self._match.to_act

    @property
    def winner(self) -> int | None:
        """A seat, or None for a draw and until the game is over."""
        return outcome.winner if (outcome := self._match.outcome) else None

    def view(self, seat: int) -> Any:
        """A copy of what the seat knows now."""
        check_range("seat", seat, 0, len(self._match.players) - 1)
        return copy_of(self._match.view(seat), self._rules)

    def submit(self, command: object) -> None:
        """Carry out a command of the person to act. Raises `BadInput`, having changed nothing, if refused."""
        if self._match.awaits_bot:
            raise BadInput(translate("cli", "A computer player is to act: call play() first."))
        if refusal := self._match.submit(as_command(self._match.game, command)):
            raise BadInput(refusal)

    def play(self, turns: int = headless.USUAL_TURNS) -> None:
        """Let the computers play until a person is to act, the game is over, or so many turns have ended."""
        entrants.check_all_present(self._match)
        headless.play(self._match, self.turn + turns - 1)

    def save(self, file: File) -> None:
        write_save(self._match, Path(file))


def new_game(
    game: str,
    players: Sequence[str | Play] | None = None,
    *,
    seed: int | None = None,
    map: File | None = None,
    size: tuple[int, int] | None = None,
    preset: str | None = None,
    rules: File | None = None,
    settings: Sequence[str] = (),
) -> Game:
    """Takes what `rexqt new` does. A player may also be a bot's function. Raises `BadInput`."""
    chosen = find_game(game)
    check_has_world(chosen, {"map": map, "size": size, "preset": preset})
    if map is not None and (size, preset) != (None, None):
        raise BadInput(translate("cli", "A map leaves no world to generate with a size or a preset."))
    check_range("seed", seed or 0, 0, LARGEST_SEED)
    players = chosen.usual_players if players is None else players
    names = _names(players)
    map_file, rules_file = (None if file is None else Path(file) for file in (map, rules))
    match, _ = plan_game(chosen, names, seed, map_file, size, preset, rules_file, settings).start()
    _let_in(match, players)
    return Game(match)


def load_game(file: File, bots: Iterable[str | Play] = ()) -> Game:
    """A user's bot that the save names is run only if it is among `bots`. Raises `BadInput`."""
    match = read_unguarded(Path(file))
    _let_in(match, list(bots))
    return Game(match)


def _let_in(match: AnyMatch, players: Sequence[str | Play]) -> None:
    for name, player in zip(_names(players), players, strict=True):
        if is_user_bot(name):
            entrants.enter(match, name, player if callable(player) else entrants.find_function(name))


def _names(players: Sequence[str | Play]) -> list[str]:
    """Two functions of one name, such as closures, are told apart by a number."""
    known: dict[str, object] = {}
    names = []
    for number, player in enumerate(players, 1):
        name = str(player)
        if callable(player):
            name = f"{player.__module__}:{getattr(player, '__name__', type(player).__name__)}"
        names.append(name if known.setdefault(name, player) == player else f"{name}#{number}")
    return names
