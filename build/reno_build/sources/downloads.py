"""The documents folder as `fetch` keeps it: what is there, and under which address it was fetched."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from reno_build.documents.document import EARLIER_VERSIONS
from reno_build.documents.publications import name_key
from reno_build.sources.addresses import file_name
from reno_memos.knowledge.records import ListingEntry
from reno_memos.paths import files_under, write_whole

# The listing's entry for each document when it was saved. Without this file, all count as current.
RECORD_NAME = ".fetched.json"
_RECORD = TypeAdapter(dict[int, str])


def _stamp(entry: ListingEntry) -> str:
    """Return what changes when a document is published again. A change of host alone is no sign of that."""
    return f"{entry.date} {entry.url.split('/', 3)[-1]} {entry.title}"


def _files_by_number(folder: Path, entries: Sequence[ListingEntry]) -> dict[int, Path]:
    """Return the file of each entry: one that starts with its number, or was saved under its link's name."""
    names = {entry.doc_id: name_key(name) for entry in entries if (name := file_name(entry.url))}
    uses = Counter(names.values())
    numbers = {name: number for number, name in names.items() if uses[name] == 1}
    files = {}
    for path in files_under(folder):
        if path.is_file() and path.stat().st_size and path.parent.parent.name != EARLIER_VERSIONS:
            key = name_key(path)
            if number := numbers.get(key) or (int(key[0]) if key and key[0].isdecimal() else None):
                files[number] = path
    return files


class Downloads:
    def __init__(
        self, folder: Path, earlier: Iterable[ListingEntry], entries: Sequence[ListingEntry]
    ) -> None:
        """`earlier` is the listing that was saved before, which tells how unrecorded files were listed."""
        self._folder, self._files = folder, _files_by_number(folder, entries)
        stamps = {entry.doc_id: _stamp(entry) for entry in [*entries, *earlier]}
        self._stamps = {number: stamp for number, stamp in stamps.items() if number in self._files}
        with suppress(OSError, ValidationError):
            self._stamps |= _RECORD.validate_json((folder / RECORD_NAME).read_bytes())
        self._write_record()

    def _write_record(self) -> None:
        write_whole(self._folder / RECORD_NAME, _RECORD.dump_json(self._stamps, indent=0))

    def has(self, entry: ListingEntry) -> bool:
        return entry.doc_id in self._files

    def is_current(self, entry: ListingEntry) -> bool:
        return self.has(entry) and self._stamps.get(entry.doc_id) == _stamp(entry)

    def save(self, entry: ListingEntry, content: bytes, suffix: str) -> bool:
        """Save a document, and keep any earlier version of it. Return False if it is there already."""
        old = self._files.get(entry.doc_id)
        old_content = old.read_bytes() if old else b""
        path = old.with_suffix(suffix) if old else self._folder / f"{entry.doc_id}{suffix}"
        if old and old_content != content:
            version = hashlib.sha256(old_content).hexdigest()[:8]
            write_whole(self._folder / EARLIER_VERSIONS / version / old.name, old_content)
            if old != path:
                old.unlink()
        if old_content != content:
            write_whole(path, content)
        self._stamps[entry.doc_id] = _stamp(entry)
        self._write_record()
        return old_content != content
