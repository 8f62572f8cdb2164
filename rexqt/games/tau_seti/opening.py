"""A new game: where the bases lie. Each side's half of space mirrors the other's through the centre."""

from collections.abc import Sequence

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import Player, is_solo
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.levels import LEVEL_OF
from rexqt.games.tau_seti.space import QUADRANT, SECTOR, SPACE, Location, sector_of
from rexqt.games.tau_seti.state import LIVERIES, SEATS, Public, Record, Side, Standing, State
from rexqt.games.tau_seti.tables import Rules


def _chosen(rules: Rules) -> list[int]:
    return [rules.players[str(seat + 1)].multiplier for seat in SEATS]


def warnings(rules: Rules, players: Sequence[Player]) -> tuple[Message, ...]:
    fixed = rules.economy.solo_multiplier
    if is_solo(players) and set(_chosen(rules)) != {fixed}:
        line = translate("tau_seti", "Against the computer, both RU multipliers are {fixed}.")
        return (line.format(fixed=fixed),)
    return ()


def first_turn(rules: Rules, players: Sequence[Player], seed: int) -> State:
    cup, table = Cup(Dice.from_seed(seed, "space")), rules.start
    sectors: set[Location] = set()

    def place(least: int, most: int) -> tuple[Location, Location]:
        """A location in a free sector, with both coordinates from `least` up to `most`, and its mirror."""
        while True:
            x, y = least + cup.roll(most - least), least + cup.roll(most - least)
            pair = (x, y), (SPACE - 1 - x, SPACE - 1 - y)
            if sector_of(pair[0]) not in sectors:
                sectors.update(map(sector_of, pair))
                return pair

    pairs, is_odd = divmod(rules.options.bases, 2)
    bases = [place(SPACE // 2 - SECTOR, SPACE // 2 + SECTOR)[0]] if is_odd else []
    upper_left, lower_right = place(table.star_base_from * QUADRANT, (table.star_base_to + 1) * QUADRANT)
    margin = table.repair_bases_from * QUADRANT
    for _ in range(pairs):
        bases += place(margin, SPACE - margin)

    standings = [
        Standing(
            player.name,
            LIVERIES[seat],
            star_base=(lower_right, upper_left)[seat],
            multiplier=rules.economy.solo_multiplier if is_solo(players) else _chosen(rules)[seat],
            level=LEVEL_OF.get(player.controller),
        )
        for seat, player in enumerate(players)
    ]
    public = Public(standings, dict(enumerate(sorted(bases, key=lambda base: base[::-1]), 1)))
    sides = [Side(seat=seat, ru=rules.economy.opening, record=Record()) for seat in SEATS]
    return State(public, Dice.from_seed(seed, "war"), sides, [{} for _ in sides])
