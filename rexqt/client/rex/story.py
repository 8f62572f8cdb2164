"""How a game of Rex begins and ends, in words."""

from collections.abc import Collection, Sequence

from rexqt.client.front import Verdict
from rexqt.client.kit.verdicts import verdict_title
from rexqt.client.offers import FirstGame
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.core.text import Message, translate
from rexqt.games.rex.state import Side
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import Row
from rexqt.ui.words import sentence

STORY = (
    translate(
        "rex",
        "The last fuel convoy sailed sixty years ago. When it failed to return, each city shut its gates, "
        "counted its barrels, and forgot the way to the next. Now they fly one red flag and agree on one "
        "thing only: that nobody shall rule them again.",
    ),
    translate(
        "rex",
        "This spring your engineers relit the old refinery. You have a city, a depot of fuel, and a scout "
        "that still flies. Somewhere past the edge of your charts is a world to be made whole, and it will "
        "not thank you for it.",
    ),
)

PRIMER = (
    translate(
        "rex",
        "Fly your scout about: click where it should go. It finds cities, and deposits for yours to collect.",
    ),
    translate(
        "rex",
        "Click your city and build armies. Five together can take a young city; one at a time they die.",
    ),
    translate(
        "rex", "Every step burns fuel. Right-click your city or a depot to send a unit back to fill up."
    ),
    translate(
        "rex",
        "Take cities to win: hover over their count in the top bar for how many. The gold button always "
        "says what is next, and [[Shift+F1]] lists the keys.",
    ),
)

HAULING = translate(
    "rex",
    "Each base builds from its own stock. Haul what it lacks: Pack it onto a porter, or run a train.",
)

FIRST_GAME = FirstGame(
    "twin-realms",
    seed=1,
    options={"difficulty": "gentle"},
)

_ENDINGS: dict[str | None, Message] = {
    "conquest": translate(
        "rex", "On turn {turn} the last red flag came down. {winner} rules every city in the world."
    ),
    "domination": translate(
        "rex", "By turn {turn} {winner} had held most of the world so long that the rest gave in."
    ),
    "last_standing": translate(
        "rex", "On turn {turn} the last rival left the field. The world is {winner}’s to take."
    ),
    "all_out": translate("rex", "By turn {turn} no empire was left. The free cities shut their gates again."),
    None: translate("rex", "Your empire ended on turn {turn}. The war goes on without you."),
}

_COLUMNS = (
    translate("rex", "Side"),
    translate("rex", "Cities"),
    translate("rex", "Taken"),
    translate("rex", "Units built"),
    translate("rex", "Destroyed"),
    translate("rex", "Lost"),
)


def verdict(view: View, sides: Sequence[Side], people: Collection[int]) -> Verdict:
    """`sides` are those whose records are no secret any more; `people` are the seats at this screen."""
    outcome = view.public.outcome
    winner = phrases.side_name(view, outcome.winner) if outcome and outcome.winner is not None else None
    title = verdict_title(outcome, winner, people)
    text = _ENDINGS.get(outcome.reason if outcome else None, _ENDINGS[None])
    rows = [_record(view, side) for side in sides]
    return Verdict(title, text.format(winner=winner, turn=view.public.turn), _COLUMNS, rows)


def _record(view: View, side: Side) -> Row:
    record = side.record
    built = view.rules.units_among(record.built)
    name = sentence(phrases.side_name(view, side.seat))
    cells = (name, len(side.cities), record.cities_taken, built, record.units_destroyed, record.units_lost)
    return Row(side.seat, cells, counter_icon("army", livery(view, side.seat)))


GESTURES = (
    (translate("rex", "Click your own piece"), translate("rex", "Select it")),
    (translate("rex", "Click elsewhere"), translate("rex", "Move there, or attack")),
    (
        translate("rex", "Right-click your own piece"),
        translate("rex", "Enter, board, refuel or follow"),
    ),
    (translate("rex", "Shift-click elsewhere"), translate("rex", "Add a waypoint")),
    (translate("rex", "Right-click elsewhere"), translate("rex", "Inspect the tile")),
    (translate("rex", "Drag, or Ctrl+arrows"), translate("rex", "Move the view")),
    (translate("rex", "Wheel"), translate("rex", "Zoom")),
    (translate("rex", "Arrows, or 2 4 6 8"), translate("rex", "Step, or move the cursor")),
    (translate("rex", "Home PgUp End PgDn, or 7 9 1 3"), translate("rex", "The same, diagonally")),
    (
        translate("rex", "Enter"),
        translate("rex", "Confirm the cursor’s tile, or press the gold button"),
    ),
    (translate("rex", "Space"), translate("rex", "Wait a turn, or skip an animation")),
    (
        translate("rex", "White outline"),
        translate("rex", "Where the selected unit can get to this turn"),
    ),
    (translate("rex", "Hatching"), translate("rex", "Ground round a city that no scout has surveyed")),
    (
        translate("rex", "Black number"),
        translate("rex", "Hits, guards or fuel; “5t” is a sighting 5 turns old"),
    ),
    (translate("rex", "Blue number"), translate("rex", "Units inside")),
)
