"""Plain text, in UTF-8, UTF-16 or Windows-1252. A form feed ends a page."""

import codecs
import re
from pathlib import Path

from reno_build.documents.readers.limits import Unreadable
from reno_build.hooks import hookimpl


def decode(content: bytes) -> str:
    """Text as editors save it, with or without a byte order mark."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    head = content[:2000]
    if head.count(0) > len(head) / 4:
        return content.decode(
            "utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le", "replace"
        )
    content = content.removeprefix(codecs.BOM_UTF8)
    as_utf8 = content.decode("utf-8", "replace")
    # A stray byte in UTF-8 is no reason to misread every curly quote.
    broken = as_utf8.count("\ufffd")
    if broken * 2 <= len(as_utf8) - len(as_utf8.encode("ascii", "ignore")):
        return as_utf8
    return content.decode("cp1252", "replace")


def read_text(path: Path) -> str:
    text = decode(path.read_bytes())
    if re.match(r"\s*(?:<!doctype html|<html|%PDF-|PK\x03\x04|\{\\rtf)", text, re.IGNORECASE):
        raise Unreadable(path, "is not the plain text that its name says", "Give it the right extension.")
    return re.sub(r"\r+\n|\r", "\n", text)


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() not in (".txt", ".text"):
        return None
    return read_text(path).split("\f")
