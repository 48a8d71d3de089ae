"""Screens extracted text for the two ways in which PDF fonts spoil it."""

import re
from collections import Counter

SAMPLE = 5000

_JUNK = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]|\(cid:\d+\)|/(?:g|uni|c)\d+"
)
_LETTER_SPACED = re.compile(r"(?m)^ *(?:\S {1,4}){4,}\S *$|(?<!\S)(?:[^\W\d] ){5,}[^\W\d](?!\S)")


def is_garbage(text: str) -> bool:
    """Whether this is what a font without a character map gives: symbols, or letters that spell nothing."""
    sample = "".join(text[:SAMPLE].split())
    if sum(len(junk) for junk in _JUNK.findall(sample)) > len(sample) / 4:
        return True
    if len(sample) < 200:
        return False
    legible = sum(char.isascii() and (char.isalnum() or char in "$%.,-_/()|=") for char in sample)
    runs = re.findall(r"[a-z]{4,}", text[:SAMPLE])
    voiceless = sum(not re.search("[aeiouy]", run) for run in runs)
    return legible < len(sample) / 2 or (len(runs) > 30 and voiceless > len(runs) / 5)


def _closed_up(match: re.Match[str]) -> str:
    letters = Counter(char for char in match[0] if char.isalpha())
    # A row of digits or of check marks is a table. Joining it would invent a figure.
    if len(letters) < 3 or letters.total() < 4:
        return match[0]
    return " ".join(word.replace(" ", "") for word in re.split(" {2,}", match[0].strip()))


def mend_letter_spacing(text: str) -> str:
    """`C i t y  H a l l` as `City Hall`. Nothing but spaces changes."""
    return _LETTER_SPACED.sub(_closed_up, text)
