"""A game as an animated picture, a frame for each turn."""

import io
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage

from rexqt.client.fronts import FRONTS
from rexqt.core.text import BadInput, translate
from rexqt.files.disk import blaming, check_writable, write_whole
from rexqt.lab.timeline import Timeline
from rexqt.ui.art import bold_font, smooth_painter
from rexqt.ui.counters import label_image
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.terrain.styles import BEYOND, MIST
from rexqt.ui.words import say

FORMATS = {".gif": "GIF", ".webp": "WEBP"}
MOST_FRAMES = 200
"""A longer game leaves out turns."""
_ROOM, _STRIP = QSize(900, 620), 30
_RUNNING_TIME, _QUICKEST, _SLOWEST, _LAST_FRAME = 15_000, 100, 500, 2500
"""In milliseconds."""
_INK = "#e8e6df"


class TimeLapse:
    """Draw on `film` to its end, and then `write`. Raises `BadInput` at once for a file that cannot be."""

    def __init__(self, timeline: Timeline, seats: Sequence[int], path: Path) -> None:
        assert set(seats) <= timeline.seats.keys()
        if path.suffix.lower() not in FORMATS:
            with blaming(path):
                raise BadInput(translate("replay", "The name of a time-lapse must end in .gif or .webp."))
        check_writable(path)
        self._timeline, self._seats, self._path = timeline, seats, path
        self.frames: list[Image.Image] = []
        self.progress = 0.0

    def film(self) -> Iterator[None]:
        timeline = self._timeline
        for _ in timeline.survey:
            self.progress = 0.3 * len(timeline.notches) / timeline.length
            yield
        *turns, end = (notch.place for notch in timeline.notches)
        places = sorted({*turns[:: ceil(len(turns) / (MOST_FRAMES - 1))], end})
        last = None
        for last in timeline.visit([end]):  # noqa: B007
            yield
        assert last
        last_views = [last.match.view(seat) for seat in self._seats]
        portrait = FRONTS[timeline.game.name].portrait(_ROOM, last_views)
        palette = _palette(self._captioned(portrait.paint(last_views), last_views[0], last.match.turn))
        for rerun in timeline.visit(places):
            yield
            if rerun:
                views = [rerun.match.view(seat) for seat in self._seats]
                frame = self._captioned(portrait.paint(views), views[0], rerun.match.turn)
                self.frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
                self.progress = 0.3 + 0.65 * len(self.frames) / len(places)

    def write(self) -> None:
        """It touches nothing of Qt's, so a thread may do it."""
        first, *rest = self.frames
        pace = max(_QUICKEST, min(_RUNNING_TIME // len(self.frames), _SLOWEST))
        file, form = io.BytesIO(), FORMATS[self._path.suffix.lower()]
        durations = [*[pace] * len(rest), _LAST_FRAME] if rest else _LAST_FRAME
        options = {"lossless": True, "quality": 20, "kmax": 0} if form == "WEBP" else {}
        first.save(file, form, save_all=True, append_images=rest, duration=durations, loop=0, **options)
        write_whole(self._path, file.getvalue())

    def _captioned(self, world: QImage, view: Any, turn: int) -> Image.Image:
        image = QImage(world.width(), world.height() + _STRIP, QImage.Format.Format_RGB32)
        image.fill(QColor(BEYOND))
        with smooth_painter(image) as painter:
            painter.drawImage(0, _STRIP, world)
            painter.setPen(QColor(_INK))
            painter.setFont(bold_font(15))
            text = say(translate("replay", "Turn {turn}").format(turn=turn))
            painter.drawText(QRectF(10, 0, image.width(), _STRIP), Qt.AlignmentFlag.AlignVCenter, text)
            left = 30.0 + painter.fontMetrics().horizontalAdvance(text.replace(str(turn), "000"))
            for seat in self._seats:
                tag = label_image(self._timeline.players[seat].name, view.public.standings[seat].livery, 12)
                painter.drawImage(QPointF(round(left), (_STRIP - tag.height()) // 2), tag)
                left += tag.width() + 6
        return Image.frombytes(
            "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX"
        )


def _palette(last_frame: Image.Image) -> Image.Image:
    """One for all frames, so that nothing flickers. It has room for sides that are gone by the last."""
    fixed = [tone for livery in LIVERIES.values() for tone in (livery.colour, livery.rim)]
    colours = [part for name in (*fixed, MIST) for part in bytes.fromhex(name[1:])]
    for count, method in (150, Image.Quantize.MEDIANCUT), (75, Image.Quantize.FASTOCTREE):
        sample = last_frame.resize((last_frame.width // 2, last_frame.height // 2), Image.Resampling.NEAREST)
        colours += (sample.quantize(count, method).getpalette() or [])[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours[: 3 * 255])
    return palette
