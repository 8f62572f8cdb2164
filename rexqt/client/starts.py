"""The games that start at one click."""

from collections.abc import Sequence

from rexqt.client.fronts import FRONTS
from rexqt.client.offers import Start
from rexqt.client.seat_table import default_name
from rexqt.core.game import HUMAN, AnyGame, Player, Setup
from rexqt.core.start import random_seed, start_match, usual_setup
from rexqt.files.maps import bundled_maps
from rexqt.files.rules import load_rules, override


def quick_game(game: AnyGame) -> Start:
    setup = _setup(game, FRONTS[game.name].quick_game.controllers, random_seed())
    return Start(*start_match(game, load_rules(game), setup))


def practice_game(game: AnyGame) -> Start:
    practice = FRONTS[game.name].practice
    assert practice
    rules = override(game, load_rules(game), practice.options)
    world = bundled_maps(game.name)[practice.map] if practice.map else None
    match, _ = start_match(game, rules, _setup(game, [HUMAN, *practice.rivals], practice.seed), world)
    return Start(match, guide=practice.guide)


def _setup(game: AnyGame, controllers: Sequence[str], seed: int) -> Setup:
    return usual_setup(
        game, (Player(default_name(game, seat), who) for seat, who in enumerate(controllers)), seed
    )
