"""Letting users' bots into a match. Only a name that the user gave is imported, never a file's."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

from rexqt.core.game import USUAL_BOT, Bot, Player
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.user_bots import Notes, Play, UserBot, whereabouts


def find_function(name: str) -> Play:
    """Imports `module:function`, from the working folder if it is not installed. Raises `BadInput`."""
    module_name, _, function_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(word.isidentifier() for word in (*module_name.split("."), function_name)):
        line = translate("cli", "Name a bot as module:function, such as raider:play, not as '{name}'.")
        raise BadInput(line.format(name=name))
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        line = translate("cli", "The bot {name} cannot be imported. {fault}")
        raise BadInput(line.format(name=name, fault=whereabouts(error))) from error
    function: Play | None = getattr(module, function_name, None)
    if not callable(function):
        line = translate("cli", "{file} has no function called {function}.")
        raise BadInput(line.format(file=getattr(module, "__file__", module_name), function=function_name))
    return function


def enter(
    match: AnyMatch, name: str, function: Play, forgive: Callable[[Message], object] | None = None
) -> None:
    match.user_bots[name] = Bot(UserBot(match.game, name, function, forgive), Notes)


def admit(match: AnyMatch, names: Iterable[str], forgive: Callable[[Message], object] | None = None) -> None:
    """Import those of the names that have a seat."""
    for name in set(names) & set(match.absent_bots):
        enter(match, name, find_function(name), forgive)


def replace(match: AnyMatch, name: str) -> None:
    """Give a bot's seats to the usual computer player, for good."""
    seats = [seat for seat, player in enumerate(match.players) if player.controller == name]
    match.players = [
        Player(player.name, USUAL_BOT) if seat in seats else player
        for seat, player in enumerate(match.players)
    ]
    for seat in seats:
        match.memories.pop(seat, None)


def check_all_present(match: AnyMatch) -> None:
    for name in match.absent_bots:
        line = translate("cli", "The bot {name} has a seat in this game. If you trust it, add --bot {name}")
        raise BadInput(line.format(name=name))


def remarks(match: AnyMatch) -> tuple[Message, ...]:
    """What the bots' authors should hear of."""
    bots = (bot.play for bot in match.user_bots.values())
    return tuple(remark for bot in bots if isinstance(bot, UserBot) for remark in bot.remarks.values())
