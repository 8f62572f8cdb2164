import wave
from typing import get_args

from rexqt.client import preferences
from rexqt.files.bundled import bundled
from rexqt.ui import sounds
from tests.games.rex.scenes import skirmish


def test_a_round_and_a_fight_are_heard_until_sounds_are_muted(person, monkeypatch):
    heard = []
    monkeypatch.setattr(sounds.Speaker, "play", lambda _, sound: heard.append(sound))
    person.play(skirmish(".C0 .A0 .A1 . . . . .C1"))
    assert heard == ["round"]
    person.canvas.stage.speed = 50
    person.click(2)
    assert "shot" in heard
    heard.clear()
    person.choose("sounds")
    person.window.sound("alarm")
    assert (heard, preferences.SOUNDS.get()) == ([], False)


def test_the_systems_player_is_given_each_sound_once_in_a_burst(tmp_path, monkeypatch, qtbot):
    player, played = tmp_path / "player", tmp_path / "played"
    player.write_text(f'#!/bin/sh\necho "$1" >> "{played}"\n')
    player.chmod(0o755)
    monkeypatch.setattr(sounds, "system_player", lambda: str(player))
    monkeypatch.setattr(sounds, "monotonic", lambda: 5.0)
    speaker = sounds.Speaker()
    for _ in range(5):
        speaker.play("shot")
    for voice in speaker._voices:
        voice.wait()
    assert played.read_text() == f"{bundled('resources') / 'sounds' / 'shot.wav'}\n"


def test_every_sound_has_a_short_file():
    for sound in get_args(sounds.Sound):
        with wave.open(str(bundled("resources") / "sounds" / f"{sound}.wav")) as file:
            assert 0.1 < file.getnframes() / file.getframerate() < 2
