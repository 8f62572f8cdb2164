"""The terrains and features to paint with, and what the chosen terrain does."""

from functools import cache, partial
from itertools import compress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from editors.map_editor.bench import Bench
from editors.map_editor.draft import Draft
from editors.map_editor.edits import Ink
from editors.map_editor.inspector import Inspector
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.ui.ground import Ground, swatch
from rexqt.ui.keys import key_for
from rexqt.ui.words import lowered, plain_caption, plain_label, plain_tip, say, titled

_PICTURE = 36
_MOST_IN_THREE_COLUMNS = 12
_DIGITS = "1234567890"
TERRAIN_KEYS = (*_DIGITS, *(f"Alt+{digit}" for digit in _DIGITS))
FEATURE_KEYS = tuple(f"Ctrl+{digit}" for digit in _DIGITS[:-1])


def ink_key(ink: Ink) -> str:
    keys, index = (FEATURE_KEYS, ink.number - 1) if ink.is_feature else (TERRAIN_KEYS, ink.number)
    return keys[index] if index < len(keys) else ""


def ink_icon(draft: Draft, ink: Ink) -> QIcon:
    """The middle of a small map of it, by the map's own painter."""
    kit, terrain, features = draft.kit, ink.number, bytearray(9)
    if ink.is_feature:
        bearing = draft.footing.features[ink.number].astype(int)
        terrain = int((bearing * (1 + draft.footing.cities)).argmax())
        features[3:6] = [ink.number] * 3
    return _icon_of(Ground(kit.grid(3, 3), bytes([terrain] * 9), kit.terrains, bytes(features), kit.features))


@cache
def _icon_of(ground: Ground) -> QIcon:
    return QIcon(QPixmap.fromImage(swatch(ground, Tile(4), 2 * _PICTURE)))


class Palette(QScrollArea):
    def __init__(self, bench: Bench, inspector: Inspector) -> None:
        super().__init__(widgetResizable=True)
        self._bench, self._inspector = bench, inspector
        self.buttons: dict[Ink, QToolButton] = {}
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.stock()
        bench.ink_chosen.connect(self._follow)
        inspector.rules_changed.connect(self.stock)

    def facts(self, ink: Ink) -> str:
        draft = self._bench.draft
        if not ink.is_feature:
            return "\n\n".join(map(say, draft.kit.facts(self._inspector.rules, ink.name)))
        bearing = draft.footing.features[ink.number]
        line = translate("map_editor", "It can lie on: {terrains}.")
        if bearing.all():
            line = translate("map_editor", "It can lie on any terrain.")
        elif (~bearing).sum() * 4 < len(bearing) - 1:
            line, bearing = translate("map_editor", "It can lie on any terrain but: {terrains}."), ~bearing
        names = ", ".join(lowered(titled(name)) for name in compress(draft.kit.terrains, bearing))
        return say(line.format(terrains=names))

    def stock(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(4, 2, 4, 4)
        self.buttons = {}
        inks, grid, place = self._bench.inks, QGridLayout(), 0
        across = 3 if len(inks) <= _MOST_IN_THREE_COLUMNS else 4
        grid.setSpacing(3)
        for ink in inks:
            if ink.is_feature and ink.number == 1 and len(self._bench.draft.kit.features) > 1:
                place += -place % across
            self.buttons[ink] = self._button(ink)
            grid.addWidget(self.buttons[ink], *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
            place += 1
        column.addLayout(grid)
        self._heading, self.facts_label = plain_label(role="heading"), plain_label(role="muted")
        self.facts_label.setWordWrap(True)
        column.addWidget(self._heading)
        column.addWidget(self.facts_label)
        column.addStretch()
        self.setWidget(page)
        self.setMinimumWidth(page.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width())
        self._follow()

    def _button(self, ink: Ink) -> QToolButton:
        button = QToolButton()
        button.setCheckable(True)
        button.setText(f"{plain_caption(titled(ink.name))}\n{key_for(ink_key(ink))}")
        button.setIcon(ink_icon(self._bench.draft, ink))
        button.setIconSize(QSize(_PICTURE, _PICTURE))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setProperty("role", "ink")
        button.setToolTip(plain_tip(self.facts(ink)))
        button.clicked.connect(partial(self._bench.choose_ink, ink))
        return button

    def _follow(self) -> None:
        chosen = self._bench.ink
        for ink, button in self.buttons.items():
            button.setChecked(ink == chosen)
        self._heading.setText(titled(chosen.name))
        self.facts_label.setText(self.facts(chosen))
        self.setFocusProxy(self.buttons[chosen])
