"""The games that start at one click."""

from collections.abc import Sequence

from rexqt.client.fronts import FRONTS
from rexqt.client.offers import Start
from rexqt.client.seat_table import default_name
from rexqt.core.game import HUMAN, AnyGame, Player, Setup
from rexqt.core.seatkit import Seating
from rexqt.core.start import match_from, random_seed, start_match, usual_setup
from rexqt.core.text import translate
from rexqt.files.maps import bundled_maps
from rexqt.files.rules import load_rules, override

TUTORIAL = translate("client", "Learn the game by playing it, in about ten minutes.")


def quick_game(game: AnyGame) -> Start:
    setup = _setup(game, FRONTS[game.name].quick_game.controllers, random_seed())
    return Start(*start_match(game, load_rules(game), setup))


def tutorial(game: AnyGame) -> Start:
    lesson = FRONTS[game.name].lesson
    rules = override(game, load_rules(game), lesson.options)
    match = match_from(game, rules, lesson.opening(rules, default_name(game, 0)), seed=1)
    match.seating = Seating(tutorial={}, has_heard_offer=True)  # A beaten computer must not spoil the ending.
    return Start(match)


def first_game(game: AnyGame) -> Start:
    if (first := FRONTS[game.name].first_game) is None:
        return quick_game(game)
    rules = override(game, load_rules(game), first.options)
    world = bundled_maps(game.name)[first.map] if first.map else None
    return Start(start_match(game, rules, _setup(game, [HUMAN, *first.rivals], first.seed), world)[0])


def _setup(game: AnyGame, controllers: Sequence[str], seed: int) -> Setup:
    return usual_setup(
        game, (Player(default_name(game, seat), who) for seat, who in enumerate(controllers)), seed
    )
