"""The tool in use, and the gestures that reach it."""

from PySide6.QtCore import QObject, Signal

from editors.map_editor.bench import Bench
from editors.map_editor.document import Changed
from editors.map_editor.easel import Easel
from editors.map_editor.tools import selecting
from editors.map_editor.tools.painting import Brush, Ellipse, Eraser, Fill, Line, Picker, Rectangle
from editors.map_editor.tools.placing import CityTool, RegionTool, StartTool
from editors.map_editor.tools.selecting import Select, Stamp
from editors.map_editor.tools.tool import Tool
from rexqt.core.text import Message

TOOLS = (Brush, Line, Rectangle, Ellipse, Fill, Picker, Eraser, Select, CityTool, StartTool, RegionTool)


class Hand(QObject):
    changed = Signal()
    """The tool."""
    previewed = Signal()

    def __init__(self, bench: Bench, easel: Easel) -> None:
        super().__init__(easel)
        self._bench, self._easel = bench, easel
        self._tools: dict[type[Tool], Tool] = {kind: kind(bench) for kind in (*TOOLS, Stamp)}
        self.tool: Tool = self._tools[Brush]
        self.note: Message | None = None
        """What the preview has to say: a size, or why not."""
        self._inking = self._before_pasting = self.tool
        easel.pointed.connect(self._move)
        easel.pressed.connect(self._press)
        easel.released.connect(self._release)
        easel.entered.connect(self._enter)
        easel.picked.connect(self._pick)
        bench.changed.connect(self._preview)
        bench.ink_chosen.connect(self._return_to_ink)
        bench.document.changed.connect(self._follow)

    @property
    def is_pasting(self) -> bool:
        return isinstance(self.tool, Stamp)

    def take(self, kind: type[Tool]) -> None:
        self.tool.cancel()
        if not self.is_pasting:
            self._before_pasting = self.tool
        self.tool = self._tools[kind]
        if kind.uses_ink:
            self._inking = self.tool
        self.changed.emit()
        self._preview()

    def escape(self) -> None:
        """Drop the gesture, or else the clip in hand, or else the selection."""
        if self.tool.anchor is not None:
            self.tool.cancel()
            self._preview()
        elif self.is_pasting:
            self.take(type(self._before_pasting))
        else:
            self._bench.select(None)

    def check_flip(self) -> Message | None:
        return None if self.is_pasting else selecting.check_selection(self._bench)

    def flip(self, title: Message, is_sideways: bool) -> None:
        """The clip in hand, or else the selection."""
        bench = self._bench
        if self.is_pasting and bench.clip:
            bench.clip = bench.clip.flipped(is_sideways)
            self._preview()
        else:
            selecting.flip(bench, title, is_sideways)

    def _press(self) -> None:
        if self._easel.pointer is not None:
            self.tool.press(self._easel.pointer)

    def _move(self) -> None:
        if self._easel.pointer is not None:
            self.tool.drag(self._easel.pointer)
        self._preview()

    def _release(self) -> None:
        if self._easel.pointer is not None:
            self.tool.release(self._easel.pointer)
        self._preview()

    def _enter(self) -> None:
        is_beginning = self.tool.anchor is None
        if is_beginning:
            self._press()
        if not (is_beginning and self.tool.needs_two_corners):
            self._release()

    def _pick(self) -> None:
        if self.tool.anchor is not None or self.is_pasting:
            self.escape()
        elif (cell := self._easel.pointer) is not None:
            self._tools[Picker].finish(cell, cell)

    def _return_to_ink(self) -> None:
        if not self.tool.uses_ink:
            self.take(type(self._inking))

    def _follow(self, changed: Changed) -> None:
        if changed.tiles is None:
            self.tool.cancel()
        if self.is_pasting and self._bench.clip is None:
            self.escape()
        if self.tool.anchor is None:
            self._preview()

    def _preview(self) -> None:
        cell = self._easel.pointer
        is_in_step = self._easel.grid == self._bench.grid  # The bench hears of another size before the easel.
        preview = self.tool.preview(cell) if is_in_step and cell is not None else None
        self._easel.show_preview(preview)
        self.note = preview.note if preview else None
        self.previewed.emit()
