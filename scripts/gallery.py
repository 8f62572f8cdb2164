"""Grab every window, dock and dialog on a 1366x768 screen into contact sheets, and list clipped captions."""

import argparse
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

_SCREEN = 1366, 738
"""Less a title bar."""
_ACROSS, _DOWN, _CAPTION = 2, 3, 18


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for a picture of each window, and the sheets")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark")
    parser.add_argument(
        "--text", type=int, choices=(100, 115, 130, 150), default=100, help="size, in percent"
    )
    parser.add_argument("--scale", type=float, default=1, help="pixels a point")
    parser.add_argument("--language", default="en", help="such as de, or pseudo to find untranslated text")
    parser.add_argument("--only", nargs="+", metavar="LEG", help="such as launcher, rex or map-editor")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        _move_in(Path(home), options.scale)
        return _walk(options)


def _move_in(home: Path, scale: float) -> None:
    """So that the player's own settings are neither read nor changed."""
    width, height = (round(length * scale) for length in _SCREEN)
    (home / "screen.json").write_text(json.dumps({"screens": [{"width": width, "height": height}]}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={home / 'screen.json'}"
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        os.environ[f"XDG_{kind}_HOME"] = str(home / kind)
    sys.path.insert(0, str(Path(__file__).parents[1]))


def _walk(options: argparse.Namespace) -> int:
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QWidget

    from rexqt.client import preferences
    from rexqt.client.application import start_application
    from rexqt.ui.canvas import MapCanvas
    from rexqt.ui.languages import speak
    from tests.client import inspecting, pseudo, tour

    qInstallMessageHandler(lambda _, __, text: "This plugin" in text or print(text, file=sys.stderr))
    app = start_application()
    sys.excepthook = sys.__excepthook__
    tour.prepare(app)
    checks = [inspecting.clipped, inspecting.nameless]
    if options.language == "pseudo":
        app.installTranslator(pseudo.Pseudo(app))
        checks.append(pseudo.untranslated)
    else:
        speak(app, options.language)
    preferences.THEME.set(options.theme)
    preferences.TEXT_SIZE.set(options.text)
    preferences.wear_theme()
    faults: set[str] = set()
    pictures: list[Path] = []

    def look(name: str, window: QWidget) -> None:
        for canvas in window.findChildren(MapCanvas):
            if canvas.isVisible() and canvas.grid:
                canvas.finish_painting()
        pictures.append(options.folder / f"{leg}-{''.join(filter(str.isalnum, name))}.png")
        window.grab().save(str(pictures[-1]), quality=80)
        for fault in sorted({fault for check in checks for fault in check(window)} - faults):
            faults.add(fault)
            print(f"{pictures[-1].stem}: {fault}")

    for leg in options.only or tour.LEGS:
        tour.LEGS[leg](look)
    _paste_up(pictures, options.folder, options.scale)
    return 1 if faults else 0


def _paste_up(pictures: list[Path], folder: Path, scale: float) -> None:
    """In rows, with as many small dialogs to a row as fit."""
    size = _ACROSS * (_SCREEN[0] + 8), _DOWN * (_SCREEN[1] + _CAPTION)
    sheets, x, y, tallest = [Image.new("RGB", size, "grey")], 0, 0, 0
    for path in pictures:
        picture = Image.open(path)
        picture = picture.resize((round(picture.width / scale), round(picture.height / scale)))
        if x + picture.width > size[0]:
            x, y, tallest = 0, y + tallest, 0
        if y + picture.height + _CAPTION > size[1]:
            sheets.append(Image.new("RGB", size, "grey"))
            x = y = tallest = 0
        ImageDraw.Draw(sheets[-1]).text((x + 2, y + 1), path.stem, "yellow", font_size=14)
        sheets[-1].paste(picture, (x, y + _CAPTION))
        x, tallest = x + picture.width + 8, max(tallest, picture.height + _CAPTION)
    for number, sheet in enumerate(sheets, 1):
        sheet.save(folder / f"sheet-{number:02}.png", compress_level=1)


if __name__ == "__main__":
    sys.exit(main())
