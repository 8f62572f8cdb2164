"""How a battle's steps, pieces and shots are spoken of."""

from rexqt.client.in_time.phrases import side_name
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate
from rexqt.games.in_time.battle.fire import Shot
from rexqt.games.in_time.battle.state import Battle, Fighter, Stage, Verdict
from rexqt.games.in_time.events import Fired, Wound
from rexqt.games.in_time.ground import FIELD_TERRAINS
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View
from rexqt.games.in_time.words import CATEGORY_NAMES, FIELD_NAMES
from rexqt.ui.words import worded

ROLES = translate("in-time", "Attacker"), translate("in-time", "Defender")
_GROUNDS = {
    "losses": translate("in-time", "by the smaller share of pieces lost"),
    "centre": translate("in-time", "by more pieces in the middle, with losses equal"),
    "defender": translate("in-time", "as the defender, all else being level"),
}
_STEPS: dict[Stage, Message] = {
    "deploy": translate("in-time", "{player} deploys"),
    "exchange": translate("in-time", "Opening exchange of fire"),
    "advance": translate("in-time", "{player} moves and fires"),
    "reply": translate("in-time", "{player} returns fire"),
}


def step(view: View, battle: Battle, stage: Stage, camp: int) -> Message:
    return _STEPS[stage].format(player=side_name(view, battle.seats[camp]))


def grounds(verdict: Verdict) -> Message:
    loser = 1 - verdict.winner
    if verdict.lost[loser] == verdict.brought[loser]:
        return translate("in-time", "by destroying every piece")
    return _GROUNDS[verdict.ground]


def losses(verdict: Verdict, camp: int) -> Message:
    lost, brought = verdict.lost[camp], verdict.brought[camp]
    line = translate("in-time", "Lost {lost} of {brought}: {percent}%")
    return line.format(lost=lost, brought=brought, percent=round(100 * lost / brought))


def condition(rules: Rules, fighter: Fighter) -> Message:
    line = translate("in-time", "{category}, {hits} of {full} HP, moves {move}")
    if fighter.is_dug_in:
        line = translate("in-time", "{category}, {hits} of {full} HP, dug in")
    spec = rules.pieces[fighter.kind]
    return line.format(
        category=CATEGORY_NAMES[spec.category], hits=fighter.hits, full=rules.battle.hits, move=spec.move
    )


def ground(rules: Rules, battle: Battle, tile: Tile) -> Message:
    name = FIELD_TERRAINS[battle.terrain[tile]]
    table = rules.field[name]
    cost = translate("in-time", "costs {cost}") if table.cost else translate("in-time", "impassable")
    traits = (
        (True, cost.format(cost=table.cost)),
        (table.cover, translate("in-time", "cover −{cover}").format(cover=table.cover)),
        (table.screen != "none", translate("in-time", "blocks fire")),
        (table.vantage, translate("in-time", "sees over woods and buildings")),
    )
    line = translate("in-time", "{terrain}: {traits}")
    return line.format(
        terrain=FIELD_NAMES[name], traits=listed(trait for applies, trait in traits if applies)
    )


def chance(shot: Shot) -> Message:
    if shot.miss:
        return translate("in-time", "{miss}% to miss").format(miss=shot.miss)
    return translate("in-time", "cannot miss")


def wound(rules: Rules, hurt: Wound, is_friend: bool) -> Message:
    line = translate("in-time", "{damage} to {piece} ({left} left)")
    if not hurt.hits_left:
        line = translate("in-time", "destroys {piece}")
    name = worded(rules.pieces[hurt.kind].name)
    piece = translate("in-time", "friendly {piece}").format(piece=name) if is_friend else name
    return line.format(damage=hurt.damage, piece=piece, left=hurt.hits_left)


def shot_fired(view: View, battle: Battle, event: Fired) -> Message:
    effects = [wound(view.rules, each, each.camp == event.camp) for each in event.wounds]
    nothing = translate("in-time", "a miss") if event.has_missed else translate("in-time", "no harm done")
    return translate("in-time", "{player}’s {piece}: {effects}.").format(
        player=side_name(view, battle.seats[event.camp]),
        piece=term(view.rules.pieces[event.kind].name),
        effects=listed(effects) if effects else nothing,
    )
