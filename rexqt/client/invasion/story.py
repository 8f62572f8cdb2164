"""How a game of Invasion Force begins and ends, in words."""

from collections.abc import Collection, Sequence

from rexqt.client.front import Verdict
from rexqt.client.invasion import phrases
from rexqt.client.invasion.board import CITY_PICTURE, livery
from rexqt.client.kit.verdicts import verdict_title
from rexqt.client.offers import FirstGame
from rexqt.core.text import translate
from rexqt.games.invasion.state import Side
from rexqt.games.invasion.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.cells import Cell
from rexqt.ui.tables import Row
from rexqt.ui.words import say

STORY = (
    translate(
        "invasion",
        "The treaty lasted as long as the ink took to dry. You have one city, its factories, and a chart "
        "that ends at the town gates. Somewhere over the water, a rival is unrolling one just like it.",
    ),
    translate(
        "invasion",
        "There is no money to count and nothing to research. Cities build units, units take cities, and "
        "the last side standing wins.",
    ),
)

PRIMER = (
    translate("invasion", "Choose what your city builds. Infantry is quickest, and takes cities."),
    translate(
        "invasion",
        "Click where the blinking unit should go. Move onto a city or an enemy to attack; hover for odds.",
    ),
    translate(
        "invasion", "To cross the sea, build a transport in a port. [[L]] loads it, and [[U]] unloads it."
    ),
    translate(
        "invasion",
        "The gold button always says what is next. [[A]] asks the advisor for a move, and "
        "[[Shift+F1]] lists the keys.",
    ),
)

FIRST_GAME = FirstGame(
    "two-shores",
    seed=1,
    options={"players.1.production": 100},
    rivals=("easy",),
)

GESTURES = (
    (translate("invasion", "Click a hex"), translate("invasion", "Step or go there, or attack")),
    (
        translate("invasion", "Click your own unit or city"),
        translate("invasion", "Select it; again, the next in the stack. Next door, board or land"),
    ),
    (translate("invasion", "Right-click your own"), translate("invasion", "Move into that hex")),
    (translate("invasion", "Right-click elsewhere"), translate("invasion", "Inspect the hex")),
    (translate("invasion", "7 9 4 6 1 3, or T Y F H V B"), translate("invasion", "Step, or move the cursor")),
    (translate("invasion", "Drag, or Ctrl+arrows"), translate("invasion", "Move the view; the wheel zooms")),
    (
        translate("invasion", "Enter"),
        translate("invasion", "Confirm the cursor’s hex, or press the gold button"),
    ),
    (translate("invasion", "White outline"), translate("invasion", "Where the unit can get to this turn")),
    (translate("invasion", "Shift-click a hex"), translate("invasion", "Add a waypoint")),
    (translate("invasion", "Gold dashes"), translate("invasion", "An aircraft’s point of no return")),
    (translate("invasion", "Red dashes"), translate("invasion", "As far as its fuel goes")),
    (translate("invasion", "Red hex"), translate("invasion", "An enemy mine")),
    (translate("invasion", "Pennant"), translate("invasion", "A city’s rally point")),
    (translate("invasion", "Cream number"), translate("invasion", "Units in a stack")),
    (translate("invasion", "Black number"), translate("invasion", "Hits left, or an aircraft’s fuel")),
    (translate("invasion", "Blue number"), translate("invasion", "Units aboard, or in the city")),
    (translate("invasion", "Faded counter"), translate("invasion", "An enemy where it was last seen")),
)

_COLUMNS = (
    translate("invasion", "Side"),
    translate("invasion", "Cities"),
    translate("invasion", "Taken"),
    translate("invasion", "Units built"),
    translate("invasion", "Killed"),
    translate("invasion", "Lost"),
)


def verdict(view: View, sides: Sequence[Side], people: Collection[int]) -> Verdict:
    """`sides` are those whose records are no secret any more; `people` are the seats at this screen."""
    outcome, winner = view.public.outcome, None
    if outcome is None and not people:
        text = translate("invasion", "On turn {turn} the war goes on.")
    elif outcome is None:
        text = translate("invasion", "Your war ended on turn {turn}. The others fight on.")
    elif outcome.winner is None:
        text = translate("invasion", "By turn {turn} nobody was left to fight.")
    else:
        winner = phrases.side_name(view, outcome.winner)
        text = translate(
            "invasion", "On turn {turn} the guns fell silent. {winner} is the last side standing."
        )
    text = text.format(winner=winner, turn=view.public.turn)
    return Verdict(
        verdict_title(outcome, winner, people), text, _COLUMNS, [_row(view, side) for side in sides]
    )


def _row(view: View, side: Side) -> Row:
    record, name = side.record, say(phrases.side_name(view, side.seat))
    totals = (sum(counts.values()) for counts in (record.built, record.killed, record.lost))
    cells: list[Cell] = [name, len(side.cities), record.cities_taken, *totals]
    return Row(side.seat, cells, counter_icon(CITY_PICTURE, livery(view, side.seat)))
