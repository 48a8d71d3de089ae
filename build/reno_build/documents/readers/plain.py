"""Reads plain text. A form feed ends a page."""

import re
from pathlib import Path

from reno_build.documents.layout.running import without_running_lines
from reno_build.documents.readers.limits import Unreadable
from reno_build.hooks import hookimpl
from reno_memos.decoding import decode


def read_text(path: Path) -> str:
    text = decode(path.read_bytes(), str(path))
    if re.match(r"\s*(?:<!doctype html|<html|%PDF-|PK\x03\x04|\{\\rtf)", text, re.IGNORECASE):
        raise Unreadable(path, "is not the plain text that its name says", "Give it the right extension.")
    return re.sub(r"\r+\n|\r", "\n", text)


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() not in (".txt", ".text"):
        return None
    return without_running_lines(read_text(path).split("\f"))
