"""How a war for Tau Seti begins and ends, in words."""

from collections.abc import Collection

from rexqt.client.front import Verdict
from rexqt.client.kit.verdicts import verdict_title
from rexqt.client.offers import FirstGame
from rexqt.client.tau_seti import phrases
from rexqt.client.tau_seti.pictures import SIDES
from rexqt.client.tau_seti.space.stations import station_icon
from rexqt.core.text import translate
from rexqt.games.tau_seti.view import View
from rexqt.ui.tables import Row

STORY = (
    translate(
        "tau_seti",
        "It began with a letter to a newspaper about the smell of a river. By the time the replies had been "
        "answered, Tau Seti had two parties: ECCAPOOP, who want the mess cleaned up, and WAPADOOP, who ask "
        "what mess.",
    ),
    translate(
        "tau_seti",
        "Each has now built a star base, at opposite corners of the system, and voted its admiral a budget. "
        "A base can stand a hundred hits. The debate will be closed when one of them has had them all.",
    ),
)

PRIMER = (
    translate("tau_seti", "Buy ships and armies in the Yard ([[B]]), or design a class of your own ([[Y]])."),
    translate(
        "tau_seti",
        "Select a ship and click where it should go: its track shows each turn, and where it stops. Drag "
        "from a ship to steer by hand, and remember that nothing slows down by itself.",
    ),
    translate(
        "tau_seti",
        "Load armies ([[L]]), show all of space ([[Ctrl+0]]) and click a repair base. Fly on "
        "([[Shift+E]]) until you are "
        "there, and unload ([[U]]). The bases you own pay for the war.",
    ),
    translate(
        "tau_seti",
        "Click an enemy in range to fire. Each shot at their star base is a victory point. The gold button "
        "says what is next, and [[Shift+F1]] lists the keys.",
    ),
)

FIRST_GAME = FirstGame(
    None,
    seed=1,
    options={"bases": 4, "thrust": 9},
    rivals=("level-0",),
)

GESTURES = (
    (
        translate("tau_seti", "Click your own ship"),
        translate("tau_seti", "Select it; with Shift, as well as the others"),
    ),
    (translate("tau_seti", "Drag a box"), translate("tau_seti", "Select the ships in it")),
    (
        translate("tau_seti", "Click space or a base"),
        translate("tau_seti", "Fly there at the slowest ship’s pace; with Shift, each as soon as it can"),
    ),
    (translate("tau_seti", "Drag from your own ship"), translate("tau_seti", "Set its thrust")),
    (
        translate("tau_seti", "Click an enemy"),
        translate("tau_seti", "Fire as much as it needs; with Shift, every weapon that reaches it"),
    ),
    (translate("tau_seti", "Click an enemy hulk"), translate("tau_seti", "Capture it, or fly to meet it")),
    (
        translate("tau_seti", "Right-click"),
        translate("tau_seti", "Inspect a ship or a base; elsewhere, deselect"),
    ),
    (translate("tau_seti", "Right-drag, or Ctrl+arrows"), translate("tau_seti", "Move the view")),
    (translate("tau_seti", "Wheel"), translate("tau_seti", "Zoom")),
    (
        translate("tau_seti", "Arrows, Home PgUp End PgDn"),
        translate("tau_seti", "Move the cursor; zoom in for finer steps"),
    ),
    (translate("tau_seti", "Enter"), translate("tau_seti", "Click at the cursor, or press the gold button")),
    (
        translate("tau_seti", "Space"),
        translate("tau_seti", "Add the ship at the cursor; with no cursor, let a ship wait"),
    ),
    (
        translate("tau_seti", "Numbers on a track"),
        translate("tau_seti", "Turns from now; a square is rest, a cross is a loss"),
    ),
    (translate("tau_seti", "Green area"), translate("tau_seti", "What your scanners see")),
    (
        translate("tau_seti", "× ⚑ ◎ !"),
        translate("tau_seti", "Ships drawn as one; armies; a mark; danger ahead"),
    ),
)

_ENDINGS = {
    "points": translate(
        "tau_seti", "On turn {turn} the debate was closed. {winner} has the last word on Tau Seti."
    ),
    "resignation": translate("tau_seti", "On turn {turn} {loser} conceded the point. {winner} has Tau Seti."),
    "stalemate": translate(
        "tau_seti", "By turn {turn} neither side could fire another shot. The argument goes on."
    ),
}
_COLUMNS = (
    translate("tau_seti", "Side"),
    translate("tau_seti", "VP"),
    translate("tau_seti", "Ships built"),
    translate("tau_seti", "Prizes"),
    translate("tau_seti", "Modules hit"),
    translate("tau_seti", "Bases taken"),
    translate("tau_seti", "RU earned"),
)


def verdict(view: View, people: Collection[int]) -> Verdict:
    outcome, rows = view.public.outcome, []
    assert outcome
    for seat, (standing, record) in enumerate(zip(view.public.standings, view.public.records, strict=True)):
        figures = (
            sum(record.ships_built.values()),
            record.prizes_taken,
            record.modules_disabled,
            record.bases_taken,
        )
        rows.append(
            Row(
                seat,
                (standing.name, standing.points, *figures, record.earned),
                station_icon(SIDES[seat], True),
            )
        )
    winner = None if outcome.winner is None else phrases.side_name(view, outcome.winner)
    title = translate("tau_seti", "A draw") if winner is None else verdict_title(outcome, winner, people)
    loser = None if outcome.winner is None else phrases.side_name(view, 1 - outcome.winner)
    ending = _ENDINGS[outcome.reason].format(turn=view.public.turn, winner=winner, loser=loser)
    return Verdict(title, ending, _COLUMNS, rows)
