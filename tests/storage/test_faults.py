import errno
import os
import random
import threading
import time
from pathlib import Path

import pytest

from tabinet.storage import disk, writer
from tabinet.storage.errors import RecordError
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, attempts, listed, play, reopened, saved, set_aside, start

FILES = [
    "autosave.json",
    "computer.json",
    "unfinished/*.json",
    "players/*/settings.json",
    "players/*/profile.json",
]
LOGS = ["results.v1.jsonl", "players/*/attempts.v1.jsonl"]


def use(store):
    if not store.profile:
        store.profiles.create("Ana", "owl")
    store.change_settings(volume=0.2, window_size=(900, 700))
    store.add_attempts(store.profile_id, attempts(3))
    for number, moves in enumerate([99, 4, 7]):
        store.save(play(start(number), moves))


def everything(store):
    who = store.profile_id
    games = [store.games.load(key) for key in sorted(store.games.ids(who))]
    return (
        store.profile,
        store.settings,
        store.attempts(who),
        store.unfinished(),
        games,
        store.statistics(who),
    )


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-20], lambda data: bytes(len(data)), lambda data: data.replace(b"a", b"\xe3", 1)],
    ids=["cut", "zeros", "one byte"],
)
@pytest.mark.parametrize("pattern", FILES + LOGS)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(store, pattern, damage):
    use(store)
    before = everything(reopened(store))
    (path,) = store.home.glob(pattern)
    path.write_bytes(damaged := damage(path.read_bytes()))
    store = Store(store.home)
    assert everything(store) == before
    store.close()
    (notice,) = store.take_notices()
    assert f"{path.name} was damaged" in notice
    assert set_aside(store) == [damaged]
    store = Store(store.home)
    assert (everything(store), store.take_notices()) == (before, [])


def test_one_bad_byte_in_a_name_is_damage(store):
    ana = store.profiles.create("Ană")
    store.close()
    (path,) = store.home.glob("players/*/profile.json")
    path.write_bytes(path.read_bytes().replace("ă".encode(), b"\xc4x"))
    store = Store(store.home)
    store.profiles.edit(ana.id, picture="frog")
    assert "profile.json was damaged" in store.take_notices()[0]
    assert reopened(store).profile.name == "Ană"


@pytest.mark.parametrize("pattern", FILES)
def test_a_missing_file_gives_way_to_its_backup(store, pattern):
    use(store)
    before = everything(reopened(store))
    (path,) = store.home.glob(pattern)
    path.unlink()
    store = Store(store.home)
    assert everything(store) == before
    assert store.take_notices() == [f"The file {path.name} was missing. Its last good copy is used."]
    store.close()
    assert path.exists()


@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_a_folder_that_goes_is_not_made_afresh_and_gets_everything_when_it_is_back(
    store, tmp_path, monkeypatch, leaves_mount_point
):
    monkeypatch.setattr(writer, "_RETRY_SECONDS", 0.01)
    use(store)
    store = reopened(store)
    who = store.profile_id
    store.home.rename(tmp_path / "stick")
    if leaves_mount_point:
        store.home.mkdir()
    use(store)
    assert not store.flush()
    assert ["is gone" in notice for notice in store.take_notices()] == [True]
    with pytest.raises(RecordError, match="folder is gone"):
        store.exports.game(start())
    assert list(store.home.glob("*")) == []
    assert store.home.exists() == leaves_mount_point

    (tmp_path / "stick").replace(store.home)
    for _wait in range(3000):  # Nothing asks the writer to try again.
        if notices := store.take_notices():
            break
        time.sleep(0.01)
    assert notices == ["Saving works again, and nothing was lost."]
    store.take_notices()
    assert (len(store.attempts(who)), store.statistics(who).games) == (6, 2)
    assert everything(store) == everything(reopened(store))


def test_an_import_on_a_full_disk_fails_and_adds_nobody(store):
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        with pytest.raises(RecordError, match=r"could not be saved\. The disk is full"):
            store.exports.import_profile(SAMPLES / "format-1.tabinet.json")
    assert store.profiles.all() == []
    assert store.exports.import_profile(SAMPLES / "format-1.tabinet.json").is_new


def test_an_import_that_fills_the_disk_fails_and_is_completed_by_the_next(store, monkeypatch):
    write = disk._write

    def no_room_for_games(path, mode, data):
        if path.parent.name == "games":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, mode, data)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(disk, "_write", no_room_for_games)
        with pytest.raises(RecordError, match="The disk is full"):
            store.exports.import_profile(SAMPLES / "format-1.tabinet.json")
    ana = store.exports.import_profile(SAMPLES / "format-1.tabinet.json").profile
    assert reopened(store).statistics(ana.id).games == 1


def test_saving_over_a_damaged_autosave_with_no_good_copy_keeps_it(store):
    store.home.mkdir()
    (store.home / "autosave.json").write_bytes(b"one")
    (store.home / "autosave.json.bak").write_bytes(b"two")
    sitting = saved(store, start())
    assert sorted(set_aside(store)) == [b"one", b"two"]
    assert len(store.take_notices()) == 1
    assert reopened(store).unfinished() == sitting


def test_a_damaged_finished_game_still_counts(store):
    sitting = saved(store, play(start()))
    (store.home / "games" / f"{sitting.id}.json").write_bytes(b"{")
    assert store.games.load(sitting.id) is None
    assert "set aside" in store.take_notices()[0]
    assert (reopened(store).statistics(None).games, set_aside(store)) == (1, [b"{"])


def test_random_damage_never_stops_the_game(tmp_path):
    dice = random.Random(3)
    for trial in range(40):
        store = Store(tmp_path / str(trial))
        use(store)
        store.close()
        for path in dice.sample(sorted(store.home.rglob("*.json*"), key=lambda path: path.name[-8:]), 6):
            data = bytearray(path.read_bytes())
            data[dice.randrange(len(data))] = dice.choice(b'0123456789"{],aK\xff')
            path.write_bytes(data)
        store = Store(store.home)
        everything(store)
        sitting = saved(store, start(9))
        assert reopened(store).unfinished() == sitting
        assert not (store.home / "logs").exists()


@pytest.mark.parametrize("pattern", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(store, pattern):
    use(store)
    store.close()
    (path,) = store.home.glob(pattern)
    path.write_bytes(newer := b'{"format": 2, "all": "different"}')
    store = Store(store.home)
    everything(store)
    use(store)
    store.change_settings(muted=True, fullscreen=True)
    latest = saved(store, start(8))
    assert path.read_bytes() == newer
    assert [f"{path.name} comes from a newer" in notice for notice in store.take_notices()] == [True]
    assert reopened(store).games.load(latest.id) == latest


def test_a_log_from_a_newer_version_is_left_untouched(store):
    path = store.home / "players" / "guest-0" / "attempts.v2.jsonl"
    path.parent.mkdir(parents=True)
    path.write_text("new")
    store.add_attempts(None, added := attempts(1))
    assert "newer version" in store.take_notices()[0]
    assert (reopened(store).attempts(None), path.read_text()) == (tuple(added), "new")


def fill_the_disk(patch):
    def write_half(path, mode, data):
        with path.open(mode) as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(disk, "_write", write_half)


def make_read_only(patch):
    real_open = Path.open

    def refuse(path, mode="r", *more, **named):
        if "r" not in mode:
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, mode, *more, **named)

    patch.setattr(Path, "open", refuse)


@pytest.mark.parametrize(
    ("fault", "words"), [(fill_the_disk, "disk is full"), (make_read_only, "cannot write")]
)
def test_play_goes_on_when_the_disk_refuses_and_is_saved_once_it_does_not(store, fault, words):
    use(store)
    before = everything(reopened(store))
    with pytest.MonkeyPatch.context() as patch:
        fault(patch)
        use(store)
        store.change_settings(speed="fast")
        sitting = play(start(5), 6, store)
        assert not store.flush()
        assert [words in notice for notice in store.take_notices()] == [True]
        play(sitting, 2, store)
        assert not store.flush()
        assert (store.unfinished(), store.settings.speed, store.take_notices()) == (sitting, "fast", [])
        assert store.statistics(store.profile_id).games == 2
        with pytest.raises(RecordError, match="disk is"):
            store.exports.game(sitting)
        untouched = Store(store.home)
        assert (everything(untouched), untouched.take_notices()) == (before, [])
    during = everything(store)
    assert everything(reopened(store)) == during
    assert not list(store.home.rglob("*.tmp"))


def test_a_damaged_file_on_a_full_disk_is_not_overwritten(store, monkeypatch):
    store.home.mkdir()
    (store.home / "autosave.json").write_bytes(b"{")
    fill_the_disk(monkeypatch)
    tries, write = [], disk._write
    monkeypatch.setattr(disk, "_write", lambda *how: tries.append(how) or write(*how))
    store.save(start())
    assert not store.flush()
    assert len(tries) < 10  # The repair is not tried again without end.
    assert (store.home / "autosave.json").read_bytes() == b"{"


def test_a_data_folder_that_cannot_exist_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    use(store)
    store.close()
    assert store.unfinished().cursor == 7
    assert len(store.take_notices()) == 1


def test_a_disk_that_hangs_holds_up_no_move(store, monkeypatch):
    released, threads = threading.Event(), set()

    def hang(descriptor):
        threads.add(threading.current_thread())
        released.wait(10)

    monkeypatch.setattr(os, "fsync", hang)
    sitting = play(start(), 30, store)
    use(store)
    assert sitting.id in listed(store.games.unfinished(store.profile_id))
    assert not (store.home / "autosave.json").exists()
    released.set()
    assert store.flush()
    assert threads and threading.current_thread() not in threads


def test_a_taken_lock_is_waited_for(tmp_path):
    order = []

    def second_copy():
        with disk.locked(tmp_path):
            order.append("second")

    with disk.locked(tmp_path):
        (thread := threading.Thread(target=second_copy)).start()
        thread.join(0.1)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


def test_a_drive_without_locks_is_still_written_to(store, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    sitting = saved(store, start())
    assert reopened(store).unfinished() == sitting


def test_a_mac_is_asked_to_empty_the_drives_own_cache(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _descriptor, command: asked.append(command))
    disk.write_atomically(tmp_path / "file", b"new")
    assert asked == [51, 51]  # The file and its folder.


def test_data_is_flushed_before_it_takes_the_name(tmp_path, monkeypatch):
    path, at_flush = tmp_path / "file", []
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda descriptor: at_flush.append(path.read_bytes()))
    disk.write_atomically(path, b"new")
    assert (at_flush[0], path.read_bytes()) == (b"old", b"new")


def test_an_error_is_logged_even_if_the_data_folder_is_unusable(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    first, second = (Store(tmp_path).log_crash(ValueError(text)) for text in ("ș", "\ud800"))
    assert first != second
    assert "ValueError: ș" in first.read_text(encoding="utf-8")
    assert Store(first).log_crash(KeyError()).parent == tmp_path
