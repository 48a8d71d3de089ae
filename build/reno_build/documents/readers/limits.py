"""Limits on a document, well above anything that the City publishes."""

from pathlib import Path

from reno_memos.errors import Fault, RenoError

MAX_BYTES = 100 * 2**20
MAX_PAGES = 2_000
MAX_SCANNED_PAGES = 200
MAX_CHARACTERS = 5_000_000
# All that a DOCX unpacks to, the XML within that, and a part that is parsed whole, such as its styles.
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_XML_BYTES = 30 * 2**20
MAX_STYLE_BYTES = 5 * 2**20


class Unreadable(RenoError):
    def __init__(self, path: Path, problem: str, cure: str) -> None:
        super().__init__(str(Fault(str(path), "", problem, cure)))


def check_length(path: Path, characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Unreadable(path, f"has more than the limit of {MAX_CHARACTERS:,} characters", "Split it.")


def megabytes(size: int) -> str:
    return f"{size // 2**20} MB"
