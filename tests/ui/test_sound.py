import struct
import wave
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event

from tabinet.resources import asset
from tabinet.resources.lines import PAUSE, Line
from tabinet.ui.sound import NAMES, RETRY_SECONDS
from tabinet.ui.voice import Voice


def test_the_mixer_opens_with_the_first_sound_and_again_after_closing(sounds):
    for _ in range(2):
        assert not pygame.mixer.get_init()
        sounds.play("win")
        assert pygame.mixer.get_busy()
        sounds.close()


@pytest.mark.parametrize(("muted", "volume"), [(True, 1.0), (False, 0.0)])
def test_silence_leaves_the_device_alone(sounds, muted, volume):
    sounds.muted, sounds.volume = muted, volume
    sounds.play("win")
    assert not pygame.mixer.get_init()


def test_a_sound_plays_at_the_chosen_volume(sounds):
    sounds.volume = 0.25
    sounds.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


def test_muting_stops_what_is_playing(sounds):
    sounds.play("win")
    sounds.muted = True
    assert not pygame.mixer.get_busy()


def test_without_a_device_the_game_is_silent(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sounds.prepare()
    sounds.play("tabla")
    assert not pygame.mixer.get_init()


def test_a_device_that_is_plugged_in_later_is_used(sounds, monkeypatch, tmp_path):
    now = 100
    monkeypatch.setattr("tabinet.ui.sound.monotonic", lambda: now)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")  # Its device can be opened once this folder exists.
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "headphones" / "sound.raw"))
    sounds.play("win")
    (tmp_path / "headphones").mkdir()
    sounds.play("win")
    assert not pygame.mixer.get_init()
    now += RETRY_SECONDS
    sounds.play("win")
    assert pygame.mixer.get_busy()


def test_a_device_that_is_pulled_out_is_opened_anew(sounds, robot):
    app = robot.app
    app.sounds, app.voice = sounds, Voice(sounds, app.store.home)
    app.voice.say(Line("", (PAUSE,)))
    robot.send(Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    assert not pygame.mixer.get_init()
    assert not app.voice.is_speaking
    app.voice.say(Line("", (PAUSE,) * 20))
    assert app.voice.is_speaking


@pytest.mark.parametrize("devices", [0, 1])
def test_on_windows_the_mixer_is_opened_only_if_there_is_a_device(sounds, monkeypatch, devices):
    winmm = SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr("tabinet.ui.sound.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    sounds.play("win")
    assert bool(pygame.mixer.get_init()) == bool(devices)


def test_a_misspelt_sound_is_an_error_even_when_muted(sounds):
    sounds.muted = True
    with pytest.raises(ValueError, match="'moo'"):
        sounds.play("moo")


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_starts_and_ends_without_a_click(name):
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        count = file.getnframes()
        assert count / file.getframerate() < 2.5
        samples = struct.unpack(f"<{count}h", file.readframes(count))
    assert 0.1 < max(map(abs, samples)) / 2**15 <= 0.5
    assert max(map(abs, samples[:3] + samples[-3:])) < 50
