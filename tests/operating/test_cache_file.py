import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.cache_file import CacheFile

PATH = Path("cache.sqlite")
ENTRIES = {f"key {number}": f"value {number} ".encode() * number for number in range(1, 200, 3)}


def overwritten(content, chance):
    start, length = chance.randrange(len(content)), chance.choice([1, 8, 500, 4096])
    return content[:start] + chance.randbytes(length) + content[start + length :]


def header_overwritten(content, chance):
    start = chance.choice([*range(110), *range(3900, 4096)])
    return content[:start] + chance.randbytes(1) + content[start + 1 :]


def cut_short(content, chance):
    return content[: chance.randrange(len(content))]


@pytest.mark.parametrize("damage", [overwritten, header_overwritten, cut_short])
def test_damage_anywhere_gives_the_right_value_or_none(damage):
    with closing(CacheFile(PATH)) as cache:
        cache.put(ENTRIES.items())
    whole, chance, lost = PATH.read_bytes(), random.Random(1), 0
    for _ in range(60):
        PATH.write_bytes(damage(whole, chance))
        with closing(CacheFile(PATH)) as cache:
            cache.keep_versions([""])
            found = {key: value for key in ENTRIES if (value := cache.get(key))}
            assert found.items() <= ENTRIES.items()
            lost += len(ENTRIES) - len(found)
            cache.put([("new", b"value")])
            assert cache.get("new") == b"value"
    assert lost


def test_the_first_releases_entries_are_kept():
    with closing(sqlite3.connect(PATH)) as released:
        released.executescript("""
            CREATE TABLE results (key TEXT PRIMARY KEY, rules TEXT, value BLOB);
            CREATE TABLE vectors (key INTEGER PRIMARY KEY, vector BLOB NOT NULL);
            INSERT INTO results VALUES ('paid', '', x'01'), ('stale', 'old rules', x'02');
            INSERT INTO vectors VALUES (-7, x'03');
        """)
    with closing(CacheFile(PATH)) as cache:
        cache.keep_versions([""])
        assert [cache.get(key) for key in ("paid", "stale", "-7")] == [b"\x01", None, b"\x03"]
