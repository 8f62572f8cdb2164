"""What is told before a game, and after it."""

from collections.abc import Collection, Sequence

from rexqt.client.front import Verdict
from rexqt.client.in_time import phrases
from rexqt.client.in_time.board import ARMY_PICTURE, livery
from rexqt.client.kit.verdicts import verdict_title
from rexqt.core.text import translate
from rexqt.games.in_time.rules.cities import value_of
from rexqt.games.in_time.state import Side
from rexqt.games.in_time.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.cells import Cell
from rexqt.ui.tables import Row
from rexqt.ui.words import say

STORY = (
    translate(
        "in-time",
        "A fleet from another star is on its way, and Earth has no general who has ever met its like. So "
        "the candidates are sent back through time, to learn on the fields where war was learned.",
    ),
    translate(
        "in-time",
        "This is one of your trials. Each turn you score the value of your cities, and the cost of every "
        "enemy piece that you destroy. The top score at the turn limit wins.",
    ),
)
PRIMER = (
    translate(
        "in-time",
        "Muster first: Enter takes the default army, or [[B]] builds your own. Enter again ends the muster.",
    ),
    translate(
        "in-time",
        "Click a hex to move the selected unit. An Army takes a city by staying in it. Small Armies are "
        "quicker.",
    ),
    translate(
        "in-time",
        "Point at an enemy for an estimate, and click to attack. Battles are fought when you end the turn.",
    ),
    translate(
        "in-time",
        "On the field, click a flagged enemy to fire. The side that loses the smaller share of its pieces "
        "wins.",
    ),
    translate(
        "in-time",
        "[[A]] attacks with every piece, [[O]] hands the battle to the computer, and [[Shift+F1]] "
        "lists all the keys.",
    ),
)
GESTURES = (
    (
        translate("in-time", "Click"),
        translate("in-time", "Select your unit or piece; or move, attack or fire there"),
    ),
    (
        translate("in-time", "Right-click"),
        translate("in-time", "Look at a hex, a piece’s ranges, or fire from a hex. On your unit: move there"),
    ),
    (
        translate("in-time", "Drag"),
        translate("in-time", "Scroll the map. While deploying: move a piece, or swap two"),
    ),
    (translate("in-time", "Wheel"), translate("in-time", "Zoom")),
    (
        translate("in-time", "Left, Right, Home, PgUp, End, PgDn, or 4 6 7 9 1 3"),
        translate("in-time", "Step the unit, or move the cursor. On the field they always move the cursor"),
    ),
    (translate("in-time", "Enter"), translate("in-time", "Act at the cursor, or press the prominent button")),
    (
        translate("in-time", "Space"),
        translate("in-time", "Let the unit wait, or the piece hold. Any key skips an animation"),
    ),
    (translate("in-time", "White square"), translate("in-time", "A supply city")),
    (translate("in-time", "Faded unit"), translate("in-time", "Where an enemy was last seen")),
    (
        translate("in-time", "Flag with 3, 2 or 1"),
        translate("in-time", "The damage that your piece would do. Slashed, it may miss"),
    ),
    (
        translate("in-time", "Disc with 3, 2 or 1"),
        translate("in-time", "The damage that your piece could do after a move. Click to close and fire"),
    ),
    (
        translate("in-time", "Arrow with 3, 2 or 1"),
        translate("in-time", "The damage that this enemy could do to your piece"),
    ),
)

_ENDINGS = {
    "score": translate("in-time", "Time ran out on turn {turn}, and {winner} has the top score."),
    "city_value": translate(
        "in-time", "The scores were level on turn {turn}, and {winner} has the richer cities."
    ),
    "draw": translate("in-time", "On turn {turn} there was nothing to choose between the sides."),
    "last_standing": translate("in-time", "On turn {turn} {winner} was the last side standing."),
    "objective_taken": translate("in-time", "On turn {turn} {winner} took the objective."),
    "objective_held": translate("in-time", "On turn {turn} the objective was still untaken."),
}
_COLUMNS = (
    translate("in-time", "Side"),
    translate("in-time", "Score"),
    translate("in-time", "City value"),
    translate("in-time", "Battles won"),
    translate("in-time", "Destroyed"),
    translate("in-time", "Lost"),
)


def verdict(view: View, sides: Sequence[Side], people: Collection[int]) -> Verdict:
    """`sides` are those whose records are no secret any more; `people` are the seats at this screen."""
    outcome = view.public.outcome
    winner = phrases.side_name(view, outcome.winner) if outcome else None
    text = (
        _ENDINGS[outcome.reason]
        if outcome
        else translate("in-time", "Your war ended on turn {turn}. The others fight on.")
    )
    is_drawn = outcome is not None and outcome.reason == "draw"
    title = translate("in-time", "A draw") if is_drawn else verdict_title(outcome, winner, people)
    return Verdict(
        title,
        text.format(winner=winner, turn=view.public.turn),
        _COLUMNS,
        [_row(view, side) for side in sides],
    )


def _row(view: View, side: Side) -> Row:
    record, seat = side.record, side.seat
    cells: list[Cell] = [
        say(phrases.side_name(view, seat)),
        view.public.standings[seat].score,
        value_of(view.public, seat),
    ]
    cells += [record.victories, sum(record.destroyed.values()), sum(record.lost.values())]
    return Row(seat, cells, counter_icon(ARMY_PICTURE, livery(view, seat)))
