"""Attacks by units and by cities."""

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Attack, SetAutoFire
from rexqt.games.rex.events import Attacked, EnemyAtGates, Look
from rexqt.games.rex.rules import cities, letters, odds, scanning
from rexqt.games.rex.rules.odds import Odds
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Defend


def check_attack(view: View, command: Attack) -> Message | None:
    if command.target not in view.side.sightings:
        objection = translate("rex", "There is no enemy there to attack.")
    elif view.enemy_at(command.target) is None:
        objection = translate("rex", "That sighting is old. The enemy must be spotted again first.")
    else:
        objection = None
    return check_shot(view, view.side.piece(command.piece), command.target, objection)


def check_shot(view: View, attacker: Piece, tile: Tile, objection: Message | None) -> Message | None:
    """Why a piece could not fire at a tile, given any `objection` to what is there as a target."""
    reach = odds.attack_range(view, attacker.kind, attacker.tile)
    if reach == 0:
        return translate("rex", "{who} is unarmed.").format(who=view.title(attacker))
    if refusal := objection or check_ready(view, attacker):
        return refusal
    if view.grid.distance(attacker.tile, tile) > reach:
        return translate("rex", "That is beyond the range of {who}, which is {range}.").format(
            who=view.title(attacker), range=reach
        )
    return None


def check_ready(view: View, attacker: Piece) -> Message | None:
    if isinstance(attacker, Unit) and attacker.inside is not None:
        refusal = translate("rex", "{who} cannot fire from inside a base or a porter.")
    elif attacker.moves == 0 and isinstance(attacker, City):
        refusal = translate("rex", "{who} has fired its volley for this round.")
    elif attacker.moves == 0:
        refusal = translate("rex", "{who} has no moves left this round.")
    else:
        return None
    return refusal.format(who=view.title(attacker))


def attack(play: Play, command: Attack) -> None:
    side, attacker, target = play.side, play.side.piece(command.piece), play.occupant(command.target)
    if target is None or not scanning.is_marked(play, side, target):
        scanning.correct(play, attacker, command.target)  # A third side got there first.
        return
    attacker.moves = 0
    if isinstance(attacker, Unit) and not isinstance(attacker.order, Defend):
        attacker.order = None
    strike(play, attacker, target, odds.attack_odds(play.view, attacker, target, target.tile))


def strike(play: Play, attacker: Piece, target: Unit | City, chances: Odds, is_bombing: bool = False) -> None:
    """Roll the shots at a marked enemy, tell both sides, and deal the damage."""
    side = play.side
    attacker.acts += 1
    facts = attacker.key, target.key, attacker.acts
    hits = sum(play.chance(chances.percent, "shot", *facts, n) for n in range(chances.shots))
    damage = min(hits, chances.target_hits)

    is_seen = scanning.can_see(play, target, attacker)
    if is_seen:
        scanning.spot(play, play.state.sides[target.owner], attacker, [target], stays_put=attacker.moves == 0)
    blow = chances.shots, damage, is_bombing
    play.tell(side.seat, Attacked(Look.own(attacker), _from_afar(target), *blow, chances.percent))
    suffered = Attacked(_from_afar(attacker) if is_seen else None, Look.own(target), *blow)
    known = odds.witnessed_odds(play.view_of(target.owner), suffered)
    play.tell(target.owner, structs.replace(suffered, percent=known.percent) if known else suffered)
    letters.note_clash(play, attacker.owner, target.owner)

    target.hits -= damage
    if target.hits > 0:
        scanning.spot(play, side, target)
        return
    del side.sightings[target.tile]
    if isinstance(target, City):
        cities.capture(play, target)
    else:
        side.record.units_destroyed += 1
        play.destroy(target, "shot")


def set_auto_fire(play: Play, command: SetAutoFire) -> None:
    play.side.cities[command.city].auto_fire = command.is_on


def fire_cities(play: Play) -> None:
    """Each city on auto-fire that has its volley takes the target that it is likeliest to finish."""
    view = play.view
    for city in list(play.side.cities.values()):
        if city.auto_fire and city.moves and (targets := odds.targets_of(view, city)):
            worth = {}
            for tile in targets:
                enemy = view.side.sightings[tile]
                chances = odds.attack_odds(view, city, enemy, tile)
                worth[tile] = (
                    view.spec(enemy).is_armed,
                    chances.kill_chance,
                    chances.mean_damage / enemy.hits,
                )
            attack(play, Attack(city.id, max(targets, key=lambda tile: [round(n, 6) for n in worth[tile]])))


def raise_alarms(play: Play) -> None:
    for city in play.side.cities.values():
        if city.moves and odds.targets_of(play.view, city):
            play.tell(city.owner, EnemyAtGates(Look.own(city)))


def _from_afar(piece: Piece) -> Look:
    return Look(
        piece.kind, piece.owner, piece.tile, piece.hits, piece.name if isinstance(piece, City) else ""
    )
