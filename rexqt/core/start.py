"""From a setup to a match."""

import secrets
from collections.abc import Iterable
from typing import Any

from msgspec import msgpack

from rexqt.core.game import HUMAN, AnyGame, Opening, Player, Setup
from rexqt.core.journal import Journal
from rexqt.core.match import AnyMatch, Match
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.user_bots import is_user_bot
from rexqt.core.worldmap import WorldMap

_SEEDS = 1_000_000
"""Few enough to read out to a friend."""


def random_seed() -> int:
    return secrets.randbelow(_SEEDS)


def usual_setup(game: AnyGame, players: Iterable[Player], seed: int) -> Setup:
    """On the game's usual size and kind of world."""
    if kit := game.map_kit:
        return Setup(tuple(players), seed, *kit.usual_size, next(iter(kit.presets)))
    return Setup(tuple(players), seed)


def start_match(
    game: AnyGame, rules: Any, setup: Setup, world: WorldMap | None = None
) -> tuple[AnyMatch, tuple[Message, ...]]:
    """A new match, and what its builder had to give way on. Without a map, one is generated.

    Raises `BadInput` for a setup that cannot be played.
    """
    _check_players(game, setup)
    if world is None and game.map_kit:
        world = game.map_kit.generate(rules, setup)
    if world is not None:
        check_map(game, world)
    opening = game.new(rules, setup, world)
    return match_from(game, rules, opening, setup.seed), opening.warnings


def match_from(game: AnyGame, rules: Any, opening: Opening[Any], seed: int) -> AnyMatch:
    return Match(game, rules, opening.state, opening.players, seed, Journal(msgpack.encode(opening.state)))


def check_map(game: AnyGame, world: WorldMap) -> None:
    if world.game != game.name:
        raise BadInput(translate("match", "The map is for another game: {game}.").format(game=world.game))


def _check_players(game: AnyGame, setup: Setup) -> None:
    if len(setup.players) not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        line = translate("match", "{game} takes {least} to {most} players, not {count}.")
        if least == most:
            line = translate("match", "{game} takes {most} players, not {count}.")
        raise BadInput(line.format(game=game.title, least=least, most=most, count=len(setup.players)))
    known = [HUMAN, *game.bots]
    for player in setup.players:
        if player.controller not in known and not is_user_bot(player.controller):
            raise BadInput(
                translate("match", "There is no player called '{name}'. Choose from: {known}.").format(
                    name=player.controller, known=", ".join(known)
                )
            )
