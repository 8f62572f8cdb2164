"""Scenes for the window."""

from rexqt.core.game import Player
from rexqt.games.in_time.battle.state import Post
from rexqt.games.in_time.commands import Deploy
from tests.games.in_time.scenes import Scene, at, on


def against_computer(scene, seat=1):
    match = scene.match
    match.players = [
        Player(each.name, "passive") if n == seat else each for n, each in enumerate(match.players)
    ]
    del match.inboxes[seat]
    return scene


def attack(attackers, defenders):
    """Seat 0 attacks seat 1 on an open field, which is about to be deployed on."""
    scene = Scene()
    scene.put(1, at(5, 4), pieces=defenders)
    scene.attack(at(5, 4), scene.put(0, at(4, 4), pieces=attackers))
    scene.battle.terrain = bytes(len(scene.battle.terrain))
    for inbox in scene.match.inboxes.values():
        inbox.collect()
    return scene


def fight(attackers, defenders):
    """The same, deployed: each camp is a list of (piece, column, row)."""
    scene = attack(*([kind for kind, _, _ in camp] for camp in (attackers, defenders)))
    posts = [Post(id, on(column, row)) for id, (_, column, row) in enumerate([*attackers, *defenders])]
    scene.do(Deploy(tuple(posts[len(attackers) :])), Deploy(tuple(posts[: len(attackers)])))
    return scene
