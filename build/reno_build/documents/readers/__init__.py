"""Reads the text of a document. Each format is a `read_document` hook, and other packages may add more."""

import re
from functools import cache
from pathlib import Path

import pluggy

from reno_build.documents.pages import LeftOut, Pages
from reno_build.documents.readers import markdown, pdf, plain, word
from reno_build.documents.readers.limits import MAX_BYTES, Unreadable, check_length, megabytes
from reno_build.documents.readers.screening import is_garbage, mend_letter_spacing
from reno_build.hooks import plugin_manager

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


@cache
def _readers() -> pluggy.PluginManager:
    return plugin_manager([pdf, word, markdown, plain])


def check_size(path: Path) -> None:
    size = path.stat().st_size
    if size == 0:
        raise Unreadable(path, "is empty", "Download or save it again.")
    if size > MAX_BYTES:
        raise Unreadable(path, f"is larger than the limit of {megabytes(MAX_BYTES)}", "Save a smaller copy.")


def read_pages(path: Path) -> Pages:
    """The text of each page; one item for a format without pages. Raises RenoError, naming the file."""
    check_size(path)
    pages: list[str] | None = _readers().hook.read_document(path=path)
    if pages is None:
        raise Unreadable(path, "is of a kind that no reader knows", "Save it as PDF, DOCX, Markdown or TXT.")
    check_length(path, sum(map(len, pages)))
    legible = ["" if is_garbage(page) else page for page in pages]
    if not any(page.strip() for page in legible):
        problem = "has only garbled text" if any(page.strip() for page in pages) else "has no text"
        raise Unreadable(path, problem, "Save it again from the original.")
    read = pages if isinstance(pages, Pages) else Pages(pages)
    read.left_out[LeftOut.UNREAD] += sum(page != kept for page, kept in zip(pages, legible, strict=True))
    read[:] = [mend_letter_spacing(_CONTROL.sub("", _LINE_BREAK.sub("\n", page))) for page in legible]
    return read
