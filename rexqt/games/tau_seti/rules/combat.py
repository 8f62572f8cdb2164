"""The ships' part of the combat phase: one side fires everything, and then the other fires what is left."""

from rexqt.games.tau_seti import damage
from rexqt.games.tau_seti.events import Scored, Volley
from rexqt.games.tau_seti.rules import armies, bombs
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.state import SEATS, Public
from rexqt.games.tau_seti.tables import Rules


def handicap(rules: Rules, public: Public, seat: int) -> int | None:
    """The chance of a computer player's point defence, if it goes by its level."""
    level = public.standings[seat].level
    return rules.combat.handicaps[level] if rules.options.handicap and level is not None else None


def points_for(rules: Rules, shots: int, scored: int) -> int:
    """What shots at a star base score, once it has yielded `scored` this turn."""
    points = shots * rules.victory.per_hit
    return min(points, rules.victory.siege_limit - scored) if rules.options.siege else points


def open_fire(play: Play, seat: int) -> None:
    """A target that has become a prize is spared."""
    side, enemy = play.state.sides[seat], play.state.sides[1 - seat]
    targets = {number: enemy.ships[id] for id, number in play.in_sight[seat].items()}
    scored = 0
    for ship in side.ships.values():
        orders, ship.targets = ship.targets, {}
        for weapon in play.rules.weapons:
            number = orders.get(weapon)
            if number is None or not (number == STAR_BASE or number in targets):
                continue
            if not (shots := damage.spend(play.rules, ship, weapon)):
                continue
            if number == STAR_BASE:
                scored += _score(play, ship, weapon, shots, scored)
            else:
                _strike(play, ship, weapon, shots, targets[number])


def _score(play: Play, ship: Ship, weapon: str, shots: int, scored: int) -> int:
    ours, theirs = play.state.public.standings[ship.seat], play.state.public.standings[1 - ship.seat]
    points = points_for(play.rules, shots, scored)
    ours.points += points
    for seat in SEATS:
        firer = play.look(seat, ship)
        play.tell(seat, Scored(ship.seat, firer, weapon, theirs.star_base, shots, points, ours.points))
    return points


def _strike(play: Play, ship: Ship, weapon: str, shots: int, target: Ship) -> None:
    rules, luck = play.rules, play.luck("volley", ship.seat, ship.id, weapon)
    fired, losses = damage.volley(
        rules, weapon, shots, target, luck, handicap(rules, play.state.public, target.seat)
    )
    play.state.sides[ship.seat].record.modules_disabled += sum(losses.values())
    for seat in SEATS:
        if harm := play.harm(seat, target, losses):
            play.tell(seat, Volley(play.look(seat, ship), weapon, fired, harm))
    armies.share_damage(play, target, losses)
    if damage.is_set_off(rules, target, losses):
        bombs.detonate(play, [target])
