"""What every tool is told, and what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from editors.map_editor.bench import Bench
from editors.map_editor.cells import Cell, Numbers
from editors.map_editor.draft import Bytes
from rexqt.core.text import Message

PALE, REFUSED = "#ffffff", "#ff5c4d"


@dataclass(frozen=True)
class Preview:
    tiles: Numbers
    colours: Sequence[str] = (PALE,)
    shades: Bytes | None = None
    """For each tile, an index into `colours`. Without them, all take the first."""
    note: Message | None = None


class Tool:
    """A gesture is `press`, `drag` for each cell that it comes to, and `release` or else `cancel`."""

    name: ClassVar[str]
    """Its action's id, and its icon."""
    title: ClassVar[Message]
    key: ClassVar[str]
    guide: ClassVar[Message]
    uses_ink: ClassVar[bool] = False
    needs_two_corners: ClassVar[bool] = False
    """From the keyboard, one Enter presses it and a second releases it."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.anchor: Cell | None = None
        """Where the gesture began, while there is one."""

    def preview(self, cell: Cell) -> Preview | None:
        raise NotImplementedError

    def press(self, cell: Cell) -> None:
        self.anchor = cell

    def drag(self, cell: Cell) -> None:
        """Most tools wait for the release."""

    def release(self, cell: Cell) -> None:
        if self.anchor is not None:
            anchor, self.anchor = self.anchor, None
            self.finish(anchor, cell)

    def cancel(self) -> None:
        self.anchor = None

    def finish(self, anchor: Cell, cell: Cell) -> None:
        raise NotImplementedError
