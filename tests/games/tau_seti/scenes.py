"""Small scenes in space. Blue is seat 0 and red is seat 1."""

from functools import cache

from msgspec import msgpack

from rexqt.core.game import HUMAN, Player, Setup
from rexqt.core.journal import Journal
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import EndRound
from rexqt.games.tau_seti.game import TAU_SETI
from rexqt.games.tau_seti.rules import scanning
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.space import centre_of
from rexqt.games.tau_seti.state import Army

BLUE, RED = 0, 1
HOMES = (905, 905), (95, 95)
BASES = {1: (355, 355), 2: (645, 645)}


@cache
def rules_with(*settings):
    return load_rules(TAU_SETI, settings=settings)


RULES = rules_with()


class Scene:
    """Empty space with the star bases at `HOMES` and the repair bases at `BASES`. Settings are as for --set.

    Place what is needed, and then give commands: each goes to the seat whose orders are awaited.
    """

    def __init__(self, *settings, seed=1, controllers=(HUMAN, HUMAN)):
        players = tuple(map(Player, ("Blue", "Red"), controllers))
        self.rules = rules_with(*settings)
        self.match = start_match(TAU_SETI, self.rules, Setup(players, seed))[0]
        self.state.public.bases = dict(BASES)
        for standing, home in zip(self.state.public.standings, HOMES, strict=True):
            standing.star_base = home
        self.settle()

    @property
    def state(self):
        return self.match.state

    def view(self, seat=BLUE):
        return self.match.view(seat)

    def side(self, seat=BLUE):
        return self.state.sides[seat]

    def design(self, kind):
        """From a starter's key, "bomb", or modules by key."""
        if isinstance(kind, dict):
            return designs.draw_up(self.rules, "".join(f"{n}{key[0]}" for key, n in kind.items())[:19], kind)
        return designs.bomb(self.rules) if kind == "bomb" else designs.starters(self.rules)[kind]

    def ship(self, kind, at, seat=BLUE, velocity=(0, 0), **intact):
        """Keywords such as `rct=0` say how many of a module are undamaged."""
        side, design = self.side(seat), self.design(kind)
        if not design.is_bomb and design not in side.classes:
            side.classes.append(design)
        side.ships_made += 1
        ship = side.ships[side.ships_made] = Ship.launch(
            self.rules, side.ships_made, seat, design, centre_of(at)
        )
        ship.velocity = tuple(map(float, velocity))
        ship.intact.update(intact)
        self.settle()
        return ship

    def army(self, place, seat=BLUE, kind="militia", er=50):
        """On the base of that number, or aboard that ship."""
        side = self.side(place.seat if isinstance(place, Ship) else seat)
        side.armies_made += 1
        army = side.armies[side.armies_made] = Army(side.armies_made, kind, er)
        if isinstance(place, Ship):
            army.ship = place.id
            place.armies.append(army.id)
        else:
            army.base = place
        self.settle()
        return army

    def fund(self, ru, seat=BLUE):
        side = self.side(seat)
        side.record.earned += ru - side.ru
        side.ru = ru

    def settle(self):
        """After the state has been changed by hand: both sides look about, and the journal begins here."""
        scanning.brief(Play(self.rules, self.state))
        self.match.journal = Journal(msgpack.encode(self.state))

    def number(self, ship):
        """The enemy's for it."""
        return self.state.numbers[1 - ship.seat][ship.id]

    def is_afloat(self, ship):
        return self.side(ship.seat).ships.get(ship.id) is ship

    def do(self, *commands):
        for command in commands:
            refusal = self.match.submit(command)
            assert refusal is None, str(refusal)
        assert TAU_SETI.audit(self.rules, self.state) is None

    def refusal(self, command):
        return str(TAU_SETI.check(self.view(self.match.to_act), command) or "")

    def turn(self, blue=(), red=()):
        self.do(*blue, EndRound(), *red, EndRound())

    def turns(self, count):
        for _ in range(count):
            self.turn()

    def saw(self, kind, seat=BLUE):
        """The events of a kind that a side witnessed in the last resolution."""
        return [event for event in self.side(seat).resolution if isinstance(event, kind)]
