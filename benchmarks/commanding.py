"""How the window answers with 500 units, half of them on the march, in CPU time and with painting.

Each game is opened on 100x66, and the first seat is given the units round its capital. Name a folder to
have the two games saved there.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from time import thread_time
from typing import Any

from PySide6.QtWidgets import QApplication
from responsiveness import fresh_application

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.client import preferences
from rexqt.client.local_seat import LocalSeat
from rexqt.client.window import GameWindow
from rexqt.files.saves import write_save
from rexqt.games.invasion import commands as invasion
from rexqt.games.rex import commands as rex
from rexqt.staff.orders import GoTo
from tests.games.invasion.scenes import Scene
from tests.games.rex.scenes import skirmish

WIDTH, HEIGHT = 100, 66


def drawing(city: str, unit: str, enemy: str) -> str:
    """500 units on every other tile of a block, and a file of enemies beside it."""

    def cell(column: int, row: int) -> str:
        if (column, row) == (0, 0):
            return city
        if 2 <= column < 42 and row < 50 and column % 2 == row % 2 == 0:
            return unit
        return enemy if column == 41 and row < 50 and row % 2 else "."

    return "\n".join(" ".join(cell(column, row) for column in range(WIDTH)) for row in range(HEIGHT))


def matches() -> dict[str, Any]:
    games = {
        "rex": (skirmish(drawing(".C0", ".T0", ".An")).match, rex.GiveOrder),
        "invasion": (
            Scene(drawing("@0", "A0", "I1"), players=("human", "passive"), known=True).match,
            invasion.GiveOrder,
        ),
    }
    for match, give in games.values():
        for unit in list(match.view(0).side.units.values())[::2]:
            match.submit(give(unit.id, GoTo(unit.tile + 9 * match.view(0).grid.width + 1)))
    return {name: match for name, (match, _) in games.items()}


def measure(name: str, match: Any) -> None:
    window = GameWindow(LocalSeat(match))
    window.resize(1366, 768)
    window.show()
    window.begin()
    window.screen_card.dismiss()
    front: Any = window.front
    post, canvas = front.post, window.canvas
    goal = post.view.grid.at(20, 60)

    def timed(title: str, deed: Callable[[], object]) -> None:
        canvas.finish_painting()
        QApplication.processEvents()
        start = thread_time()
        deed()
        QApplication.processEvents()
        while front.high_command.overlays.is_busy:
            QApplication.processEvents()
        print(f"{name}, {title}: {1000 * (thread_time() - start):.0f} ms")

    def press(action: str) -> Callable[[], None]:
        return lambda: window.commands.trigger(action)

    window.docks.reveal("needs")
    post.select_next_unit()
    timed("an order for one, with the queue on show", press("standby" if name == "rex" else "sentry"))
    timed("enemy reach", press("view/enemy_reach"))
    timed("planned moves, in slices", press("view/planned_moves"))
    timed("a frame with both", canvas.viewport().repaint)
    press("view/enemy_reach")()
    press("view/planned_moves")()
    timed("selecting all 500", press("select_type"))
    timed("a hover with 500", lambda: canvas.hovered.emit(goal))
    timed("pausing all", press("pause_all"))
    post.select_many(list(post.view.side.units)[-40:])
    timed("sending 40", lambda: front.pointer.carry_out(front.pointer.party_intent(goal)))
    window.leave()


if __name__ == "__main__":
    with fresh_application():
        preferences.ANIMATION_SPEED.set(0)
        for name, match in matches().items():
            if sys.argv[1:]:
                write_save(match, Path(sys.argv[1]) / f"{name}.rexsave")
            measure(name, match)
