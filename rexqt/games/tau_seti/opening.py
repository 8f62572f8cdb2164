"""A new game: where the bases lie. Each side's half of space mirrors the other's through the centre."""

from collections.abc import Sequence

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import Player
from rexqt.games.tau_seti.levels import LEVEL_OF
from rexqt.games.tau_seti.space import QUADRANT, SECTOR, SPACE, Location, sector_of
from rexqt.games.tau_seti.state import LIVERIES, Public, Record, Side, Standing, State
from rexqt.games.tau_seti.tables import Rules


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
        Standing(player.name, livery, star_base=star_base, level=LEVEL_OF.get(player.controller))
        for player, livery, star_base in zip(players, LIVERIES, (lower_right, upper_left), strict=True)
    ]
    public = Public(standings, dict(enumerate(sorted(bases, key=lambda base: base[::-1]), 1)))
    sides = [Side(seat=seat, ru=rules.economy.opening, record=Record()) for seat in range(len(players))]
    return State(public, Dice.from_seed(seed, "war"), sides, [{} for _ in sides])
