"""Drawing up a battle, and placing its pieces."""

from collections.abc import Iterable

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Fighter, Post
from rexqt.games.in_time.commands import Deploy
from rexqt.games.in_time.state import Piece
from rexqt.games.in_time.tables import Rules


def phases_for(rules: Rules, pieces: int) -> int:
    """Given the pieces on both sides together."""
    return rules.battle.large_phases if pieces >= rules.battle.large else rules.battle.phases


def draw_up(
    rules: Rules,
    terrain: bytes,
    attackers: Iterable[Piece],
    defenders: Iterable[Piece],
    tile: Tile,
    seats: tuple[int, int],
) -> Battle:
    """With the attacker's pieces first, in the order given."""
    pieces = [*((ATTACKER, piece) for piece in attackers), *((DEFENDER, piece) for piece in defenders)]
    fighters = [Fighter(id, camp, piece.kind, piece.hits) for id, (camp, piece) in enumerate(pieces)]
    return Battle(tile, seats, terrain, fighters, phases_for(rules, len(fighters)))


def posts_of(battle: Battle, camp: int) -> tuple[Post, ...]:
    """A camp's layout as it stands."""
    return tuple(
        Post(fighter.id, tile, fighter.is_dug_in)
        for tile, fighter in battle.occupants().items()
        if fighter.camp == camp
    )


def check_deploy(rules: Rules, battle: Battle, command: Deploy) -> Message | None:
    posts = command.posts
    own = {fighter.id for fighter in battle.fighters if fighter.camp == battle.acting}
    placed, tiles = {post.fighter for post in posts}, {post.tile for post in posts}
    if not placed <= own:
        return translate("in-time", "You have no such piece on the field.")
    if not len(placed) == len(tiles) == len(posts):
        return translate("in-time", "Each piece needs one hex to itself.")
    if not tiles.issubset(field_of(rules, battle).zone(battle.acting)):
        return translate("in-time", "Pieces deploy on the passable hexes of your shaded zone.")
    if battle.acting == ATTACKER and any(post.is_dug_in for post in posts):
        return translate("in-time", "Only the defender can dig in.")
    if command.is_final and (missing := len(own - placed)):
        return translate("in-time", "%n pieces have yet to be placed.", None, missing)
    return None


def place(battle: Battle, posts: Iterable[Post]) -> None:
    for fighter in battle.standing(battle.acting):
        fighter.tile, fighter.is_dug_in = None, False
    for post in posts:
        fighter = battle.fighters[post.fighter]
        fighter.tile, fighter.is_dug_in = post.tile, post.is_dug_in
