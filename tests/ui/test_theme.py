import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from rexqt.ui.theme import SYSTEM, THEMES, apply_theme, current_theme, set_role, tone_colour
from rexqt.ui.words import plain_label


def luminance(colour):
    linear = [((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_of_every_tone_can_be_read_on_every_surface(theme):
    for ink in (theme.text, theme.muted, theme.good, theme.warning, theme.danger):
        for paper in (theme.window, theme.sunken, theme.card):
            darker, lighter = sorted([luminance(ink), luminance(paper)])
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5


@pytest.mark.parametrize("name", ["light", "dark"])
def test_a_label_takes_its_roles_colour_in_either_theme(qtbot, qapp, name):
    label = plain_label("Low fuel", "muted")
    qtbot.addWidget(label)
    apply_theme(qapp, name)
    label.show()

    set_role(label, "warning")

    assert label.palette().windowText().color() == tone_colour("warning") == QColor(THEMES[name].warning)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_captions_can_be_read_on_every_control(theme):
    pairs = [(theme.text, paper) for paper in (theme.control, theme.hover, theme.selection)]
    pairs += [(theme.muted, theme.control), (theme.focus, theme.window), (theme.focus, theme.sunken)]
    pairs += [(theme.on_accent, theme.accent), (theme.on_accent, theme.accent_hover)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_the_system_theme_follows_the_desktop_and_a_chosen_one_does_not(qapp):
    desktop = qapp.styleHints().colorSchemeChanged
    apply_theme(qapp, SYSTEM)
    assert current_theme() == THEMES["dark"]
    desktop.emit(Qt.ColorScheme.Light)
    assert qapp.palette().window().color() == QColor(THEMES["light"].window)
    apply_theme(qapp, "dark")
    desktop.emit(Qt.ColorScheme.Light)
    assert current_theme() == THEMES["dark"]
