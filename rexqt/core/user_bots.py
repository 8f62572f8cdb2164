"""Computer players that users write. They get a copy of the view, and nothing that they return is trusted."""

import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import MsgspecError, Struct, msgpack, structs

from rexqt.core.dice import Cup
from rexqt.core.game import PASSIVE, AnyGame
from rexqt.core.text import BadInput, Message, translate

Play = Callable[[Any, dict[Any, Any]], object]

_SEEDS = 2**31
_MOST_PASSES = 1000
"""Times running that a bot may return None. Each costs a copy of the view."""


def is_user_bot(controller: str) -> bool:
    return ":" in controller


class Notes(Struct):
    """The memory of a user's bot."""

    cup: Cup
    kept: dict[Any, Any] = {}


def copy_of(view: Any, rules: object) -> Any:
    """A view that shares nothing with the state. Rules are slow to copy, so the caller keeps a copy."""
    parts = {
        part.name: msgpack.decode(msgpack.encode(getattr(view, part.name)), type=part.type)
        for part in structs.fields(view)
        if part.name != "rules"
    }
    return type(view)(rules=rules, **parts)


def as_command(game: AnyGame, value: object) -> object:
    """A copy whose fields are of the right types. Raises `BadInput` if it is none of the game's commands."""
    try:
        if not isinstance(value, Struct):
            raise TypeError(f"it is of type {type(value).__name__}")
        return msgpack.decode(_encode(value), type=game.command_type)
    except (MsgspecError, TypeError, OverflowError, RecursionError) as error:
        line = translate("match", "{value} is not a command of {game}: {reason}.")
        raise BadInput(line.format(value=repr(value)[:100], game=game.title, reason=error)) from None


def _encode(value: object) -> bytes:
    return msgpack.encode(value, enc_hook=_unwrap_number)


def _unwrap_number(value: Any) -> object:
    """Numpy's numbers count as numbers."""
    if getattr(value, "shape", None) != ():
        raise TypeError(f"it holds a {type(value).__name__}")
    return value.item()


@dataclass
class UserBot:
    """Stands between a match and a user's function."""

    game: AnyGame
    name: str
    function: Play
    forgive: Callable[[Message], object] | None = None
    """Told of a failure, after which the bot only ends its rounds. Without it, a failure is `BadInput`."""
    remarks: dict[str, Message] = field(default_factory=dict)
    """The first of each kind of slip, for its author."""
    _rules: object = None
    _has_failed: bool = False

    def __call__(self, view: Any, notes: Notes) -> object:
        if not self._has_failed:
            try:
                return self._ask(view, notes)
            except BadInput as error:
                line = translate("match", "The bot {bot} failed in turn {turn}. {fault}")
                fault = line.format(bot=self.name, turn=view.public.turn, fault=error.message)
                if self.forgive is None:
                    raise BadInput(fault) from error.__cause__
                self._has_failed, notes.kept = True, {}
                self.forgive(fault)
        return self._end_round(view, notes)

    def _ask(self, view: Any, notes: Notes) -> object:
        self._rules = self._rules or deepcopy(view.rules)
        if "seed" not in notes.kept:
            notes.kept["seed"] = notes.cup.roll(_SEEDS)
        copy = copy_of(view, self._rules)
        for _ in range(_MOST_PASSES):
            if (answer := self._call(copy, notes.kept)) is not None:
                break
        else:
            self._remark("idle", view, translate("match", "It gave no command, so its round was ended."))
            return self._end_round(view, notes)
        command = as_command(self.game, answer)
        if refusal := self.game.check(view, command):
            line = translate("match", "{command} was refused: {reason}")
            self._remark("refused", view, line.format(command=command, reason=refusal))
        return command

    def _call(self, view: object, kept: dict[Any, Any]) -> object:
        try:
            answer = self.function(view, kept)
        except (Exception, SystemExit) as error:
            raise BadInput(whereabouts(error)) from error
        try:
            msgpack.encode(kept)
        except (TypeError, OverflowError, RecursionError) as error:
            line = translate("match", "Its memory is not plain data, so it could not be saved: {reason}.")
            raise BadInput(line.format(reason=error)) from None
        return answer

    def _end_round(self, view: object, notes: Notes) -> object:
        passive = self.game.bots[PASSIVE]
        return passive.play(view, passive.memory(notes.cup))

    def _remark(self, kind: str, view: Any, what: Message) -> None:
        line = translate("match", "The bot {bot}, first in turn {turn}: {what}")
        self.remarks.setdefault(kind, line.format(bot=self.name, turn=view.public.turn, what=what))


def whereabouts(error: BaseException) -> Message:
    """An error in a user's code, with the last line of theirs that it passed."""
    ours = Path(__file__).parent.parent
    what = f"{type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if path.suffix == ".py" and not (path.is_relative_to(ours) or _is_library(path)):
            line = translate("match", "{file}, line {line}: {error}")
            return line.format(file=path.name, line=frame.lineno, error=what)
    return translate("match", "{error}").format(error=what)


def _is_library(path: Path) -> bool:
    return path.is_relative_to(Path(traceback.__file__).parent) or "site-packages" in path.parts
