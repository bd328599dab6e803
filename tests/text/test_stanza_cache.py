import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from attrib import AttribError
from attrib.text.cache import DiskCache


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTRIB_CACHE", str(tmp_path / "cache"))
    return DiskCache("things")


def test_values_outlive_the_object(cache):
    cache.put("a\ud800", b"one")
    cache.put("b", b"")
    assert [DiskCache("things").get(key) for key in ("a\ud800", "b", "c")] == [b"one", b"", None]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_only_the_owner_can_read_it(cache):
    cache.put("a", b"one")
    assert [path.stat().st_mode & 0o777 for path in (cache.folder, *cache.folder.iterdir())] == [0o700, 0o600]


@pytest.mark.parametrize("damage", [lambda entry: b"", lambda entry: entry[:-1], lambda entry: entry[:-1] + b"x"])
def test_a_damaged_entry_is_a_miss_and_can_be_replaced(cache, damage):
    cache.put("a", b"one")
    (path,) = cache.folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.get("a") is None
    cache.put("a", b"one")
    assert cache.get("a") == b"one"


def test_an_entry_under_another_name_is_a_miss(cache):
    cache.put("a", b"one")
    cache.put("b", b"two")
    first, second = cache.folder.iterdir()
    first.replace(second)
    assert cache.get("a") is cache.get("b") is None


def test_writers_can_share_it(cache):
    value = bytes(200_000)

    def write_and_read(_):
        own = DiskCache("things")
        own.put("a", value)
        return own.get("a") == value

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(write_and_read, range(40)))
    assert len(list(cache.folder.iterdir())) == 1


def test_an_unwritable_folder_says_how_to_move_it(cache):
    cache.folder.parent.touch()
    with pytest.raises(AttribError, match=r"Cannot write .*things.*Set ATTRIB_CACHE"):
        cache.put("a", b"one")
