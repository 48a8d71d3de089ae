"""A memo as the model is shown it, and the way back from the model's quotes to the memo's own words."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from reno_build.extract.engine import Reading
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.records import Section
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold, squash

# Whole sections are sent, in order, up to this many characters. The rules' findings stand for the rest.
MOST_CHARACTERS = 50_000
SHORTEST_QUOTE, LONGEST_SENTENCE = 8, 600


def instructions(name: str) -> str:
    folder = files("reno_build.extract.claude") / "prompts"
    text = "\n".join((folder / f"{part}.txt").read_text(encoding="utf-8") for part in ("common", name))
    return text.replace("{government}", working_city().government)


def shown_sections(reading: Reading) -> list[Section]:
    shown, size = [], 0
    for section in reading.sections:
        if (size := size + len(section.text)) > MOST_CHARACTERS:
            break
        shown.append(section)
    return shown


def memo_text(reading: Reading) -> str:
    memo = reading.memo
    parts = (f"{section.heading or ''}\n{section.text}".strip() for section in shown_sections(reading))
    body = "\n\n".join([memo.title, f"Published {memo.date_published}", *parts]).replace("</memo", "</ memo")
    return f'<memo id="{memo.global_id}">\n{body}\n</memo>'


@dataclass(frozen=True)
class Quote:
    section: Section
    start: int
    end: int

    @property
    def text(self) -> str:
        return squash(self.section.text[self.start : self.end])

    @property
    def sentence(self) -> str:
        """The whole sentences that it lies in, since part of one can lose a "not"."""
        spans = [
            span for span in sentence_spans(self.section.text) if span[0] < self.end and self.start < span[1]
        ]
        whole = squash(self.section.text[spans[0][0] : spans[-1][1]]) if spans else self.text
        return whole if len(whole) <= LONGEST_SENTENCE else self.text

    def narrowed(self, words: str) -> "Quote | None":
        return _locate(words, self.section, self.start, self.end)


def _letters(text: str) -> str:
    return "".join(fold(text).lower().split())


def _locate(words: str, section: Section, start: int, end: int) -> Quote | None:
    """Spacing, case and the shape of quotation marks may differ. Nothing else may."""
    wanted, text = _letters(words), section.text
    if not wanted or wanted not in _letters(text[start:end]):
        return None
    pieces = [(at, letter) for at in range(start, end) for letter in _letters(text[at])]
    letters, found = "".join(letter for _, letter in pieces), -1
    while (found := letters.find(wanted, found + 1)) >= 0:
        first, last = pieces[found][0], pieces[found + len(wanted) - 1][0] + 1
        before, after = text[max(0, first - 1) : first], text[last : last + 2]
        # "$1,200" is not found in "$1,200,000", nor "5 units" in "25 units".
        cuts_number = text[last - 1].isdigit() and after[:1] in (",", ".") and after[1:].isdigit()
        cuts_word = (before.isalnum() and text[first].isalnum()) or (
            after[:1].isalnum() and text[last - 1].isalnum()
        )
        if not cuts_number and not cuts_word:
            return Quote(section, first, last)
    return None


def find_quote(words: str, sections: Sequence[Section], shortest: int = SHORTEST_QUOTE) -> Quote | None:
    if len(words.strip()) < shortest:
        return None
    return next(filter(None, (_locate(words, section, 0, len(section.text)) for section in sections)), None)
