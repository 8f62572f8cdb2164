"""Writes resources/sounds. Every sound is made here, from sine waves and seeded noise."""

import wave
from pathlib import Path

import numpy as np
from scipy.signal import butter, lfilter

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"


def seconds(length):
    return np.arange(round(length * RATE)) / RATE


def struck(wave_form, decay):
    """It begins and ends in silence, so that it does not click."""
    time = seconds(len(wave_form) / RATE)
    return wave_form * np.exp(-time / decay) * np.minimum(1, np.minimum(time, time[::-1]) / 0.004)


def note(semitones, length, decay, overtones=((1, 1), (2, 0.35), (3, 0.15))):
    """Counted from the A above middle C."""
    phase = 2 * np.pi * 440 * 2 ** (semitones / 12) * seconds(length)
    return struck(sum(share * np.sin(multiple * phase) for multiple, share in overtones), decay)


def noise(length, decay, highest):
    hiss = np.random.default_rng(1995).normal(size=len(seconds(length)))
    muffled = lfilter(*butter(2, highest, fs=RATE), hiss)
    return struck(muffled / np.abs(muffled).max(), decay)


def falling(first, last, length, decay):
    pitch = np.geomspace(first, last, len(seconds(length)))
    return struck(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), decay)


def in_turn(gap, *parts):
    step = round(gap * RATE)
    whole = np.zeros(max(number * step + len(part) for number, part in enumerate(parts)))
    for number, part in enumerate(parts):
        whole[number * step :][: len(part)] += part
    return whole


METAL = ((1, 1), (2.76, 0.7), (5.4, 0.4))
SOUNDS = {
    "round": (0.25, in_turn(0.11, note(-2, 0.5, 0.12), note(3, 0.6, 0.16))),
    "shot": (0.35, noise(0.25, 0.04, 2600) + 0.6 * falling(190, 60, 0.25, 0.05)),
    "clash": (0.25, note(14, 0.3, 0.05, METAL) + noise(0.3, 0.015, 7000)),
    "beam": (0.2, falling(1700, 260, 0.28, 0.12)),
    "blast": (0.5, noise(0.8, 0.2, 520) + 0.5 * falling(90, 35, 0.8, 0.2)),
    "alarm": (0.25, in_turn(0.15, note(-4, 0.2, 0.1), note(-10, 0.35, 0.14))),
    "ending": (0.35, in_turn(0.17, *(note(step, 1.4, 0.4) for step in (-14, -7, -2, 5)))),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (loudness, samples) in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / np.abs(samples).max() * loudness * 32767).astype("<i2").tobytes())
