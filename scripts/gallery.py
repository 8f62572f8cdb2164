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
_SHEET, _GAP = (2080, 1530), 18
_TABS = 34
"""The height of the tabs over a dock."""
_SHARED = {
    "help",
    "encyclopedia",
    "keys",
    "changekeys",
    "palette",
    "charts",
    "find",
    "lendseat",
    "password",
    "resign",
}
"""Dialogs that many windows open. Only the first of each goes on a sheet."""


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
    from PySide6.QtWidgets import QDockWidget, QWidget

    from rexqt.client import preferences
    from rexqt.client.application import start_application
    from rexqt.client.picture_card import PictureCard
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
    cuttings: dict[str, tuple[str, Image.Image]] = {}

    def look(name: str, window: QWidget) -> None:
        for canvas in window.findChildren(MapCanvas):
            if canvas.isVisible() and canvas.grid:
                canvas.finish_painting()
        for card in window.findChildren(PictureCard):
            card.paint_picture()
        word = "".join(filter(str.isalnum, name))
        path = options.folder / f"{leg}-{word}.png"
        window.grab().save(str(path), quality=80)
        dock = window.findChild(QDockWidget, name)
        part = dock.geometry().adjusted(0, -_TABS, 0, 0) & window.rect() if dock else window.rect()
        left, top, right, bottom = (
            edge * options.scale for edge in (part.left(), part.top(), part.right() + 1, part.bottom() + 1)
        )
        cutting = Image.open(path).crop((left, top, right, bottom)).resize((part.width(), part.height()))
        cuttings.setdefault(word if word in _SHARED else path.stem, (path.stem, cutting))
        for fault in sorted({fault for check in checks for fault in check(window)} - faults):
            faults.add(fault)
            print(f"{path.stem}: {fault}")

    for leg in options.only or tour.LEGS:
        tour.LEGS[leg](look)
    _paste_up(list(cuttings.values()), options.folder)
    return 1 if faults else 0


def _paste_up(cuttings: list[tuple[str, Image.Image]], folder: Path) -> None:
    """The largest first, each in the first gap that takes it."""
    sheets: list[Image.Image] = []
    gaps: list[tuple[int, int, int, int, int]] = []
    for name, picture in sorted(cuttings, key=lambda cutting: -cutting[1].width * cutting[1].height):
        width, height = picture.width + _GAP // 2, picture.height + _GAP
        gap = next((gap for gap in gaps if gap[3] >= width and gap[4] >= height), None)
        if gap:
            gaps.remove(gap)
        else:
            sheets.append(Image.new("RGB", _SHEET, "grey"))
        sheet, x, y, across, down = gap or (len(sheets) - 1, 0, 0, *_SHEET)
        ImageDraw.Draw(sheets[sheet]).text((x + 2, y + 1), name, "yellow", font_size=14)
        sheets[sheet].paste(picture, (x, y + _GAP))
        gaps += [(sheet, x + width, y, across - width, height), (sheet, x, y + height, across, down - height)]
    for number, picture in enumerate(sheets, 1):
        picture.save(folder / f"sheet-{number:02}.png", compress_level=1)


if __name__ == "__main__":
    sys.exit(main())
