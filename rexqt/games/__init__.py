"""The games, by the names that files and the command line use."""

from rexqt.core.game import AnyGame
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.invasion.game import INVASION
from rexqt.games.rex.game import REX
from rexqt.games.tau_seti.game import TAU_SETI

GAMES: dict[str, AnyGame] = {game.name: game for game in (REX, INVASION, TAU_SETI, IN_TIME)}
