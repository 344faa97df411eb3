import time
import wave
from threading import Event

import pygame
import pytest

from tabinet.resources.lines import PAUSE, PAUSE_SECONDS, Line, clip_file
from tabinet.resources.texts import set_language
from tabinet.ui.voice import Voice

SIX, NINE = Line("6", ("sase",)), Line("9", ("noua",))


@pytest.fixture
def voice(sounds, tmp_path):
    set_language("ro")
    (tmp_path / "ro").mkdir()
    made = Voice(sounds, tmp_path)
    yield made
    made.close()
    set_language("en")


def playing(sounds):
    """The samples on the voice's channel, once there are any."""
    for _ in range(2000):
        if sound := sounds.voice_channel().get_sound():
            return sound.get_raw()
        time.sleep(0.005)
    raise AssertionError("nothing is said")


def clip(name):
    return pygame.mixer.Sound(clip_file(name, "ro")).get_raw()


def record(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(b"\x10\x10" * 2 * round(44100 * seconds))


def length(samples):
    return pygame.mixer.Sound(buffer=samples).get_length()


def test_a_line_is_its_clips_with_a_pause_between_sentences(voice, sounds):
    voice.say(Line("", ("sase", PAUSE, "noua")))
    said, six, nine = playing(sounds), clip("sase"), clip("noua")
    assert said.startswith(six)
    assert said.endswith(nine)
    assert length(said[len(six) : -len(nine)]) == pytest.approx(PAUSE_SECONDS, abs=0.01)


def test_a_new_line_cuts_the_old_and_is_the_one_repeated(voice, sounds):
    voice.say(SIX)
    voice.say(NINE)
    assert playing(sounds) == clip("noua")
    voice.stop()
    assert not voice.is_speaking
    voice.say(Line("only shown"))
    voice.repeat()
    assert playing(sounds) == clip("noua")


def test_saying_does_not_wait_for_the_disk_and_a_stopped_line_never_starts(voice, sounds, monkeypatch):
    reading, read = Event(), Event()

    def slow_clip_file(*clip):
        reading.set()
        read.wait(10)
        return clip_file(*clip)

    monkeypatch.setattr("tabinet.ui.voice.clip_file", slow_clip_file)
    voice.say(SIX)
    assert reading.wait(10)
    assert voice.is_speaking
    voice.stop()
    monkeypatch.setattr(voice, "stop", lambda: None)
    read.set()
    voice.close()
    assert not sounds.voice_channel().get_busy()


def test_no_number_of_sounds_takes_the_channel_of_the_voice(voice, sounds):
    voice.say(Line("", ("sase",) * 20))
    said = playing(sounds)
    for _ in range(20):
        sounds.play("win")
    assert playing(sounds) == said


def test_switched_off_it_falls_silent_and_stays_so(voice):
    voice.say(SIX)
    voice.switch(on=False)
    assert not voice.is_speaking
    voice.say(NINE)
    assert not voice.is_speaking


def test_without_a_device_nothing_waits_for_the_voice(voice, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    voice.say(SIX)
    assert not voice.is_speaking


@pytest.mark.parametrize("name", ["sase.wav", "Șase.WAV", "şase.wav.wav", "s\u0326ase .wav"])
def test_a_recording_replaces_the_clip_of_its_name(voice, sounds, tmp_path, name):
    record(tmp_path / "ro" / name, 3)
    voice.say(Line("", ("sase", "noua")))
    assert length(playing(sounds).removesuffix(clip("noua"))) == pytest.approx(3, abs=0.01)
    assert voice.take_notices() == []


@pytest.mark.parametrize(
    "spoil",
    [lambda path: path.write_text("no sound"), lambda path: record(path, 0), lambda path: record(path, 30)],
    ids=["not a sound", "empty", "too large"],
)
def test_a_recording_that_cannot_be_used_is_named_once(voice, sounds, tmp_path, spoil):
    spoil(tmp_path / "ro" / "sase.wav")
    voice.say(Line("", ("sase", "sase")))
    assert playing(sounds) == clip("sase") * 2
    [notice] = voice.take_notices()
    assert "sase.wav" in notice


def test_the_app_follows_the_switch_and_the_mute(robot):
    for settings, is_on in [({}, True), ({"muted": True}, False), ({"muted": False, "voice": False}, False)]:
        robot.app.change_settings(**settings)
        assert robot.app.voice.is_on == is_on


def test_an_aside_is_neither_waited_for_nor_repeated_and_any_line_cuts_it(voice, sounds):
    voice.say(SIX)
    voice.stop()
    voice.say_aside(Line("", ("noua",) * 20))
    assert playing(sounds) == clip("noua") * 20
    assert not voice.is_speaking
    voice.repeat()
    assert playing(sounds) == clip("sase")


def test_an_aside_never_cuts_a_line(voice, sounds):
    voice.say(Line("", ("sase",) * 20))
    voice.say_aside(NINE)
    assert playing(sounds) == clip("sase") * 20
    assert voice.is_speaking
