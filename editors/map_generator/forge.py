"""Making previews: a small one at once, and a big one in a process that can be stopped."""

import multiprocessing

from PySide6.QtCore import QObject, QTimer, Signal

from editors.map_generator.preview import Preview, Stage, make_preview, post_preview
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Recipe

_MOST_TILES_AT_ONCE = 20_000
_MOST_CITIES_AT_ONCE = 200


class _Job:
    def __init__(self, game: str, recipe: Recipe) -> None:
        context = multiprocessing.get_context("spawn")
        self.post, postbox = context.Pipe(duplex=False)
        self._process = context.Process(target=post_preview, args=(game, recipe, postbox), daemon=True)
        self._process.start()
        postbox.close()  # Or the post would never tell that the process had died.

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.post.close()


class Forge(QObject):
    made = Signal(object)
    """A `Preview`."""
    refused = Signal(object)
    """A `Message`."""
    advanced = Signal(object)
    """A big map's `Stage`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._watch = QTimer(self, interval=30)
        self._watch.timeout.connect(self._read_post)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @staticmethod
    def is_quick(recipe: Recipe) -> bool:
        has_few_cities = (recipe.cities or 0) <= _MOST_CITIES_AT_ONCE
        return has_few_cities and recipe.width * recipe.height <= _MOST_TILES_AT_ONCE

    def make(self, game: str, recipe: Recipe) -> None:
        """In place of whatever it was making."""
        self.cancel()
        try:
            if self.is_quick(recipe):
                self.made.emit(make_preview(game, recipe))
                return
            self._job = _Job(game, recipe)
        except BadInput as error:
            self.refused.emit(error.message)
        except OSError as error:
            line = translate("map_generator", "The work on this map could not be started: {reason}.")
            self.refused.emit(line.format(reason=error.strerror))
        else:
            self._watch.start()
            self.advanced.emit(Stage(0, translate("map_generator", "Getting ready")))

    def cancel(self) -> None:
        self._watch.stop()
        if self._job:
            self._job.end()
            self._job = None

    def _read_post(self) -> None:
        while self._job:
            try:
                if not self._job.post.poll():
                    return
                news: Stage | Preview | Message = self._job.post.recv()
            except (EOFError, OSError):
                news = translate("map_generator", "The work stopped unfinished, perhaps for want of memory.")
            if isinstance(news, Stage):
                self.advanced.emit(news)
            else:
                self.cancel()
                (self.made if isinstance(news, Preview) else self.refused).emit(news)
