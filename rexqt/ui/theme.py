"""The dark and the light theme: one set of colour tokens each, one palette and one style sheet."""

from dataclasses import asdict, dataclass
from string import Template
from typing import Literal

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from rexqt.files.bundled import bundled

Tone = Literal["good", "warning", "danger", "muted"]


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


def apply_theme(app: QApplication, name: str) -> None:
    """`name` is a key of `THEMES`."""
    theme = THEMES[name]
    if app.property("theme") == name:
        return
    app.setProperty("theme", name)
    app.setStyle("Fusion")
    app.setPalette(_palette(theme))
    art = bundled("resources") / "art"
    points = app.font().pointSizeF()
    sheet = Template((art / "theme.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        controls=(art / "controls").as_posix(),
        title_size=f"{points * 1.45:.1f}pt",
        heading_size=f"{points * 1.08:.1f}pt",
    )
    app.setStyleSheet(sheet)


def tone_colour(tone: str) -> QColor:
    """The text colour for a `Tone`."""
    return QColor(getattr(current_theme(), tone))


def set_role(widget: QWidget, role: str | None) -> None:
    """Change the role of a widget that is already shown: Qt does not restyle it unasked."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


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
