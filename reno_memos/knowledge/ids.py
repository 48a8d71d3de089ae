"""Memo ids: `JAN-003` for 2026, `JAN-003-2027` for any other year."""

import re
from dataclasses import dataclass

MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
UNMARKED_YEAR = 2026

_MONTH = "|".join(MONTHS)
_DASH = "[-_‐‑–]"
_TYPED = re.compile(rf"({_MONTH})\s*{_DASH}?\s*([0-9]{{1,4}})(?:\s*{_DASH}\s*([12][0-9]{{3}}))?", re.I | re.A)
_CITED = re.compile(rf"\b({_MONTH}){_DASH}([0-9]{{1,4}})(?:{_DASH}([12][0-9]{{3}}))?\b", re.I | re.A)


@dataclass(frozen=True, order=True)
class MemoId:
    year: int
    month: int
    number: int

    @property
    def month_name(self) -> str:
        return MONTHS[self.month - 1].title()

    def __str__(self) -> str:
        short = f"{MONTHS[self.month - 1]}-{self.number:03}"
        return short if self.year == UNMARKED_YEAR else f"{short}-{self.year}"


def _from_match(match: re.Match[str]) -> MemoId:
    return MemoId(int(match[3] or UNMARKED_YEAR), MONTHS.index(match[1].upper()) + 1, int(match[2]))


def parse_id(text: str) -> MemoId | None:
    """The id that the whole text is, however it is typed: `JAN-003`, `jan 3`, `Apr-4`."""
    match = _TYPED.fullmatch(text.strip())
    return _from_match(match) if match else None


def find_ids(text: str) -> list[str]:
    """The ids cited in running text, each once. They need the hyphen here, since `Jan 3` is a date."""
    return list(dict.fromkeys(str(_from_match(match)) for match in _CITED.finditer(text)))


def without_ids(text: str) -> str:
    """The text with cited ids blanked out and offsets kept, so that their digits are not read as figures."""
    return _CITED.sub(lambda match: " " * len(match[0]), text)
