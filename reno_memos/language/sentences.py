"""Cuts text into sentences and bullet points."""

import re

from reno_memos.language.words import squash

_BULLET = r"(?:[•▪●◦■\uf000-\uf0ff]|[o*–-](?=[ \t]))"
_LEADING_BULLET = re.compile(rf"^{_BULLET}\s*")
_BREAK = re.compile(
    rf"(?P<stop>[.!?][\"”’)]?)\s+(?=[\"“(]?[A-Z0-9$])|(?:^|\n)[ \t]*{_BULLET}[ \t]*|(?<=:)[ \t]*\n"
    r"|\n[ \t]*\n\s*(?=[A-Z0-9])"
)
# Abbreviations, by what follows them. Those in _TITLE_OR_LAST also end a name: "Elm Dr.", "Federal Gov."
_BEFORE_WORDS = r"Mr|Mrs|Ms|Mt|Lt|Sgt|Capt|Det|Ofc|Prof|Hon|Sens?|Reps|Asst|vs|e\.g|i\.e"
_TITLE_OR_LAST = "Dr|St|Gov|Rep|Rev"
_BEFORE_NUMBER = "Sec|Nos?|Ord|Fig|Ste|[Aa]pprox|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
_LAST = "Ave|Blvd|Rd|Inc|Co|Corp|Dept|Jr|Sr"
_ABBREVIATION = re.compile(
    rf"(?:\b(?:{_BEFORE_WORDS}|{_TITLE_OR_LAST}|{_BEFORE_NUMBER}|{_LAST})|(?<![\w-])[A-Z])$"
)
_AWAITS_WORDS = re.compile(rf"(?:\b(?:{_BEFORE_WORDS})|(?:\b[a-z]+ |[,:;] |\()(?:{_TITLE_OR_LAST}))\.$")
_AWAITS_NUMBER = re.compile(rf"\b(?:{_BEFORE_NUMBER})\.$")
# Extraction can leave a space after a decimal point: "6. 10 percent".
_SPLIT_DECIMAL = re.compile(
    r"(?<=\b[0-9])\.\s[0-9]{1,2}\s?(?:percent|%)|(?<=\b[0-9]{2})\.\s[0-9]\s?(?:percent|%)"
)


def breaks_at_abbreviation(line: str, following: str) -> bool:
    """Return True if a line ends in a title or the like, which the next line completes."""
    end = line[-40:]
    return bool(_AWAITS_WORDS.search(end) or (following[:1].isdigit() and _AWAITS_NUMBER.search(end)))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Start and end of each sentence or bullet point, in the unchanged text."""
    spans, start = [], 0
    for match in _BREAK.finditer(text):
        if match["stop"] == "." and _ABBREVIATION.search(text, max(0, match.start() - 8), match.start()):
            continue
        if _SPLIT_DECIMAL.match(text, match.start()):
            continue
        spans.append((start, match.end("stop") if match["stop"] else match.start()))
        start = match.end()
    spans.append((start, len(text)))
    trimmed = []
    for start, end in spans:
        piece = text[start:end]
        if body := _LEADING_BULLET.sub("", piece.strip()):
            first = start + piece.index(body)
            trimmed.append((first, first + len(body)))
    return trimmed


def sentences(text: str) -> list[str]:
    return [squash(text[start:end]) for start, end in sentence_spans(text)]
