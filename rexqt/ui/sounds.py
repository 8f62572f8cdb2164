"""Short sounds, played by the system's own player. Where there is none, the game is silent.

QtMultimedia would do it too, but it nearly trebles the size of an installation.
"""

import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Literal

from PySide6.QtGui import QGuiApplication

from rexqt.files.bundled import bundled
from rexqt.files.suite import system_environment

Sound = Literal["round", "shot", "clash", "beam", "blast", "alarm", "ending"]

_PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_VOICES = 3
_SHORTEST_GAP = 0.15
"""Seconds before the same sound is played again."""


@cache
def system_player() -> str | None:
    """Windows needs none. A program that shows nothing on a screen makes no noise either."""
    if QGuiApplication.platformName() == "offscreen":
        return None
    return next(filter(None, map(shutil.which, _PLAYERS)), None)


class Speaker:
    def __init__(self) -> None:
        self._voices: list[subprocess.Popen[bytes]] = []
        self._last_played: dict[Sound, float] = {}

    def play(self, sound: Sound) -> None:
        """Returns at once. In a din, it is left out."""
        self._voices = [voice for voice in self._voices if voice.poll() is None]
        now, file = monotonic(), bundled("resources") / "sounds" / f"{sound}.wav"
        if len(self._voices) >= _VOICES or now < self._last_played.get(sound, -1) + _SHORTEST_GAP:
            return
        self._last_played[sound] = now
        with suppress(OSError, RuntimeError):
            if sys.platform == "win32":
                import winsound

                winsound.PlaySound(str(file), winsound.SND_FILENAME | winsound.SND_ASYNC)
            elif player := system_player():
                quiet, outside = subprocess.DEVNULL, system_environment()
                voice = subprocess.Popen([player, file], stdin=quiet, stdout=quiet, stderr=quiet, env=outside)
                self._voices.append(voice)
