"""The tool bar above the map, and the status bar below it."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSpinBox, QStatusBar, QToolBar, QWidget

from editors.map_editor.bench import LARGEST_BRUSH, Bench
from editors.map_editor.describing import contents
from editors.map_editor.easel import Easel
from editors.map_editor.hand import TOOLS, Hand
from editors.map_editor.inspector import Inspector
from editors.map_editor.symmetry import Symmetry
from editors.map_editor.verdict import Verdict
from editors.scores import percent
from rexqt.client.kit.places import coordinates
from rexqt.client.prompts import primary_button
from rexqt.core.text import translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.theme import on_restyle, set_role
from rexqt.ui.words import plain_label, plain_tip, say

_GROUPS = (
    ("open", "save"),
    ("undo", "redo"),
    tuple(tool.name for tool in TOOLS[:7]),
    ("select", "paste", "flip_sideways", "flip_upright"),
    ("city", "start", "region"),
    ("whole_map",),
)


class ToolBar(QToolBar):
    finished = Signal()
    """A field is done with, and the keys can go back to the map."""

    def __init__(self, bench: Bench, commands: ActionSet) -> None:
        super().__init__(movable=False, iconSize=QSize(22, 22))
        self._bench = bench
        self.setObjectName("tools")
        self.setStyleSheet("QToolBar { spacing: 2px; }")
        self.toggleViewAction().setVisible(False)
        for group in _GROUPS:
            self.addActions([commands[name] for name in group])
            self.addSeparator()
        self.size_box = QSpinBox(
            minimum=1, maximum=LARGEST_BRUSH, prefix=say(translate("map_editor", "Radius "))
        )
        self.size_box.setAccessibleName(say(translate("map_editor", "Brush radius")))
        tip = translate(
            "map_editor", "From the middle tile to the rim: 1 paints one tile, and 3 paints five across."
        )
        self.size_box.setToolTip(plain_tip(say(tip)))
        self.size_box.valueChanged.connect(bench.set_size)
        self.size_box.editingFinished.connect(self.finished)
        self.size_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the digits to the palette.
        self.symmetry_box = QComboBox()
        self.symmetry_box.setAccessibleName(say(translate("map_editor", "Symmetry")))
        self.symmetry_box.addItems([say(symmetry.value) for symmetry in Symmetry])
        self.symmetry_box.activated.connect(self._choose_symmetry)
        self.playtest = primary_button(commands.records["playtest"].title)
        self.playtest.setToolTip(commands["playtest"].toolTip())
        self.playtest.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.playtest.clicked.connect(commands["playtest"].trigger)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(self.size_box)
        self.addAction(commands["filled"])
        for widget in (self.symmetry_box, gap, self.playtest):
            self.addWidget(widget)
        bench.changed.connect(self._follow)

    def _choose_symmetry(self, index: int) -> None:
        self._bench.set_symmetry(list(Symmetry)[index])
        self.finished.emit()

    def _follow(self) -> None:
        self.size_box.setValue(self._bench.size)
        self.symmetry_box.setCurrentIndex(list(Symmetry).index(self._bench.symmetry))


class StatusBar(QStatusBar):
    def __init__(self, bench: Bench, easel: Easel, hand: Hand, inspector: Inspector) -> None:
        super().__init__(sizeGripEnabled=False)
        self._bench, self._easel, self._hand = bench, easel, hand
        self.guide, self.place, self.verdict = plain_label(role="muted"), plain_label(), plain_label()
        self.guide.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        on_restyle(self, self._fit)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setContentsMargins(6, 0, 6, 0)
        self.addWidget(self.guide, 1)
        self.addPermanentWidget(self.place)
        self.addPermanentWidget(self.verdict)
        hand.previewed.connect(self._describe)
        inspector.outdated.connect(self._await_verdict)
        inspector.judged.connect(self._show_verdict)
        self._describe()
        self._await_verdict()

    def _fit(self) -> None:
        """Fixed sizes, so that new text does not make the whole window lay itself out again in mid-stroke."""
        metrics = self.fontMetrics()
        for label, letters in ((self.place, 40), (self.verdict, 42)):
            label.setFixedSize(letters * metrics.averageCharWidth(), metrics.height())

    def _describe(self) -> None:
        self.guide.setText(say(self._hand.note or self._hand.tool.guide))
        self.guide.setToolTip(plain_tip(self.guide.text()))  # The bar may be too short for it.
        draft, cell = self._bench.draft, self._easel.pointer
        if cell is None or (tile := draft.grid.at(*cell)) is None:
            size = translate("map_editor", "{width} × {height} tiles")
            self.place.setText(say(size.format(width=draft.grid.width, height=draft.grid.height)))
            return
        self.place.setText(" · ".join([coordinates(draft.grid, tile), *contents(draft, tile)]))

    def _await_verdict(self) -> None:
        self.verdict.setText(say(translate("map_editor", "Checking the map…")))
        set_role(self.verdict, "muted")

    def _show_verdict(self, verdict: Verdict) -> None:
        words = [say(translate("map_editor", "%n problems", None, len(verdict.problems)))]
        if verdict.has_score:
            words.append(
                say(
                    translate("map_editor", "fairness {score:.2f}").format(
                        score=percent(verdict.fairness.score) / 100
                    )
                )
            )
        self.verdict.setText(" · ".join(words))
        set_role(self.verdict, "warning" if verdict.problems else "good")
