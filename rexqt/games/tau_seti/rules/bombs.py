"""G Bombs."""

from collections.abc import Iterable

from rexqt.games.tau_seti import damage
from rexqt.games.tau_seti.events import Blast
from rexqt.games.tau_seti.rules import armies
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.space import distance, is_within
from rexqt.games.tau_seti.state import SEATS


def is_live(play: Play, ship: Ship) -> bool:
    return ship.design.is_bomb and ship.is_powered(play.rules)


def sense(play: Play) -> None:
    """Every live bomb with a powered enemy near goes off. Two enemy bombs set each other off."""
    reach, enemies = play.rules.bomb.trigger_range, [play.powered(1 - seat) for seat in SEATS]
    bombs = [ship for ship in play.ships() if is_live(play, ship)]
    detonate(
        play,
        [bomb for bomb in bombs if any(is_within(reach, bomb.location, at) for at in enemies[bomb.seat])],
    )


def detonate(play: Play, bombs: Iterable[Ship]) -> None:
    """These, and each that their blasts set off. One may already have been destroyed in a collision."""
    chain = list(bombs)
    for bomb in chain:
        armies.share_damage(play, bomb, damage.burn_out(play.rules, bomb))
    for bomb in chain:
        chain += _explode(play, bomb)


def _explode(play: Play, bomb: Ship) -> list[Ship]:
    """Gives the bombs that it sets off."""
    rules, here = play.rules, bomb.location
    struck = []
    for ship in play.ships():
        if ship is not bomb and (picks := damage.blast(rules, distance(here, ship.location))):
            losses, luck = damage.Losses(), play.luck("blast", bomb.seat, bomb.id, ship.seat, ship.id)
            damage.pick(rules, ship, picks, luck, losses)
            if damage.is_set_off(rules, ship, losses):
                for key, count in damage.burn_out(rules, ship).items():
                    losses[key] = losses.get(key, 0) + count
            struck.append((ship, losses))
    for seat in SEATS:
        seen = filter(None, (play.harm(seat, ship, losses) for ship, losses in struck))
        harms = tuple(sorted(seen, key=lambda harm: harm.ship.tag))
        look = play.look(seat, bomb)
        if look or harms:
            play.tell(seat, Blast(bomb.seat, look, here, harms))
    for ship, losses in struck:
        armies.share_damage(play, ship, losses)
    return [ship for ship, losses in struck if damage.is_set_off(rules, ship, losses)]
