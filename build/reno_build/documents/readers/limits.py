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
# A DOCX has no pages to count. These are some 400 pages' worth; each cell of a table is a paragraph.
MAX_DOCX_CHARACTERS, MAX_DOCX_PARAGRAPHS = 1_000_000, 50_000


class Unreadable(RenoError):
    def __init__(self, path: Path, problem: str, cure: str) -> None:
        super().__init__(str(Fault(str(path), "", problem, cure)))


def check_count(path: Path, count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise Unreadable(path, f"has more than the limit of {limit:,} {unit}", "Split it.")


def check_length(path: Path, characters: int) -> None:
    check_count(path, characters, MAX_CHARACTERS, "characters")


def megabytes(size: int) -> str:
    return f"{size // 2**20} MB"
