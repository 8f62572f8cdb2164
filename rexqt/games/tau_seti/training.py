"""The tutorial's scene: a repair base and an unguarded star base, each a few turns from home."""

from rexqt.core.game import HUMAN, PASSIVE, Opening, Player
from rexqt.games.tau_seti import opening
from rexqt.games.tau_seti.commands import BuildArmy
from rexqt.games.tau_seti.rules import scanning, yard
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.state import FACTIONS, State
from rexqt.games.tau_seti.tables import Rules

HOME, OUTPOST, GOAL = (425, 525), (495, 505), (565, 475)
OPTIONS = {"bases": 2, "thrust": 9, "victory.points": 10}
ARMY = "militia"
_FAR_BASE, _SEED = (645, 355), 1


def first_turn(rules: Rules, player: str) -> Opening[State]:
    players = Player(player, HUMAN), Player(FACTIONS[1], PASSIVE)
    play = Play(rules, opening.first_turn(rules, players, _SEED))
    public = play.state.public
    public.bases = {1: OUTPOST, 2: _FAR_BASE}
    for standing, place in zip(public.standings, (HOME, GOAL), strict=True):
        standing.star_base = place
    yard.build_army(play, BuildArmy(ARMY))
    scanning.brief(play)
    return Opening(play.state, players)
