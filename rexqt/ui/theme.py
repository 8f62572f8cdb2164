"""The dark and the light theme: one set of colour tokens each, one palette and one style sheet."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from rexqt.files.bundled import bundled

Tone = Literal["good", "warning", "danger", "muted"]
SYSTEM = "system"
"""Light if the desktop says that it is, and otherwise dark."""


@dataclass(frozen=True)
class Theme:
    window: str
    sunken: str
    card: str
    control: str
    hover: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    on_accent: str
    selection: str
    focus: str
    good: str
    warning: str
    danger: str

    @property
    def is_dark(self) -> bool:
        return QColor(self.sunken).lightness() < 128


THEMES = {
    "dark": Theme(
        window="#1e242d",
        sunken="#171c24",
        card="#272f3a",
        control="#313b49",
        hover="#3d495a",
        line="#3a4554",
        text="#e8e6df",
        muted="#9ca8b8",
        disabled="#687383",
        accent="#e5b454",
        accent_hover="#f3c970",
        on_accent="#231a07",
        selection="#365478",
        focus="#7db7f5",
        good="#82cf8f",
        warning="#f2bd57",
        danger="#f58a7e",
    ),
    "light": Theme(
        window="#efece4",
        sunken="#fdfcf9",
        card="#f9f7f2",
        control="#e3dfd4",
        hover="#d6d1c3",
        line="#c6c0b1",
        text="#232932",
        muted="#5b6470",
        disabled="#989b9e",
        accent="#e0a93c",
        accent_hover="#ecba56",
        on_accent="#231a07",
        selection="#c2d8f0",
        focus="#2468b4",
        good="#206f35",
        warning="#8c5a00",
        danger="#b42d20",
    ),
}


def current_theme() -> Theme:
    app = QCoreApplication.instance()
    return THEMES[(app.property("theme") if app else None) or "dark"]


class _Wardrobe(QObject):
    """What the application is wearing."""

    restyled = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app, self._plain_font = app, app.font()
        self.wanted, self.percent = "dark", 100
        app.styleHints().colorSchemeChanged.connect(self.dress)

    def dress(self, scheme: Qt.ColorScheme) -> None:
        app, name = self._app, self.wanted
        if name == SYSTEM:
            name = "light" if scheme == Qt.ColorScheme.Light else "dark"
        if (app.property("theme"), app.property("text_percent")) == (name, self.percent):
            return
        if app.property("theme") is None:
            app.setStyle("Fusion")
        app.setProperty("theme", name)
        app.setProperty("text_percent", self.percent)
        font = QFont(self._plain_font)
        font.setPointSizeF(font.pointSizeF() * self.percent / 100)
        app.setStyleSheet("")  # Under a style sheet, widgets keep the font and palette that they began with.
        app.setFont(font)
        for window in app.topLevelWidgets():  # Qt would tell them only later.
            app.sendEvent(window, QEvent(QEvent.Type.ApplicationFontChange))
        app.setPalette(_palette(THEMES[name]))
        app.setStyleSheet(_style_sheet(THEMES[name], font.pointSizeF()))
        self.restyled.emit()


class _Fitting(QObject):
    """Dies with its widget, and so ends the connection."""

    def __init__(self, widget: QWidget, fit: Callable[[], object]) -> None:
        super().__init__(widget)
        self._fit = fit
        _wardrobe().restyled.connect(self._refit)

    def _refit(self) -> None:
        self._fit()


@cache
def _wardrobe() -> _Wardrobe:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return _Wardrobe(app)


def apply_theme(app: QApplication, name: str, text_percent: int = 100) -> None:
    """`name` is a key of `THEMES`, or `SYSTEM` to follow the desktop from now on."""
    wardrobe = _wardrobe()
    wardrobe.wanted, wardrobe.percent = name, text_percent
    wardrobe.dress(app.styleHints().colorScheme())


def on_restyle(widget: QWidget, fit: Callable[[], object], at_once: bool = True) -> None:
    """For sizes and colours that Qt does not work out again when the theme or the text size changes."""
    _Fitting(widget, fit)
    if at_once:
        fit()


def text_scale() -> float:
    """By how much the player has enlarged text. Lettering that is sized in pixels should grow as much."""
    app = QCoreApplication.instance()
    return ((app.property("text_percent") if app else None) or 100) / 100


def tone_colour(tone: str) -> QColor:
    """The text colour for a `Tone`."""
    return QColor(getattr(current_theme(), tone))


def set_role(widget: QWidget, role: str | None) -> None:
    """Change the role of a widget that is already shown: Qt does not restyle it unasked."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def _style_sheet(theme: Theme, points: float) -> str:
    art = bundled("resources") / "art"
    return Template((art / "theme.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        controls=(art / "controls").as_posix(),
        plain_size=f"{points:.1f}pt",
        title_size=f"{points * 1.45:.1f}pt",
        heading_size=f"{points * 1.08:.1f}pt",
        small_size=f"{points * 0.89:.1f}pt",
    )


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.control), QColor(theme.window))
    for part, colour in {
        role.Base: theme.sunken,
        role.AlternateBase: theme.window,
        role.ToolTipBase: theme.card,
        role.ToolTipText: theme.text,
        role.PlaceholderText: theme.muted,
        role.Highlight: theme.selection,
        role.HighlightedText: theme.text,
        role.Link: theme.focus,
        role.Accent: theme.accent,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(part, QColor(theme.text))
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(theme.disabled))
    return palette
