"""Cuts text into sentences and bullet points."""

import re

from reno_memos.language.words import squash

_BULLET = r"(?:[•▪●◦■\uf000-\uf0ff]|[o*–-](?=[ \t]))"
_LEADING_BULLET = re.compile(rf"^{_BULLET}\s*")
_BREAK = re.compile(
    rf"(?P<stop>[.!?][\"”’)]?)\s+(?=[\"“(]?[A-Z0-9$])|(?:^|\n)[ \t]*{_BULLET}[ \t]*|(?<=:)[ \t]*\n"
    r"|\n[ \t]*\n\s*(?=[A-Z0-9])"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Sec|Mt|Mr|Mrs|Ms|Dr|St|Ave|Blvd|Rd|No|Inc|Co|Corp|Dept|Lt|Sgt|Jr|Sr|vs|approx|Jan|Feb|Mar|Apr|Jun|Jul"
    r"|Aug|Sept?|Oct|Nov|Dec|e\.g|i\.e)|(?<![\w-])[A-Z])$"
)
# Extraction can leave a space after a decimal point: "6. 10 percent".
_SPLIT_DECIMAL = re.compile(
    r"(?<=\b[0-9])\.\s[0-9]{1,2}\s?(?:percent|%)|(?<=\b[0-9]{2})\.\s[0-9]\s?(?:percent|%)"
)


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
