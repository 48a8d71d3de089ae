"""Compares the words of a promise with a later sentence's: is it the same thing, and was it done?"""

import re
from functools import lru_cache

from reno_build.promises.reading import CUES
from reno_memos.knowledge.records import CommitmentState
from reno_memos.language.periods import without_dates
from reno_memos.language.words import stem, stems

# Words that any promise may have.
FILLER = frozenset(
    stems(
        "staff city reno council currently now still continue anticipate expect scheduled end next month "
        "week day within early late tentative memo update provide additional upcoming time between one two "
        "finish complete completion resolve done begin start take place held "
        "slated track remain originally postponed pushed back delayed due until plan intend "
        "launch spring summer fall winter mid new"
    )
)
REPORTS: dict[CommitmentState, re.Pattern[str]] = {
    "cancelled": re.compile(
        r"\b(?:cancell?ed|cancellation|withdrawn|no longer|(?:decided|opted|chosen?) (?:not to|against)"
        r"|will not (?:proceed|be|move forward|go ahead)(?!.*\b(?:until|before|by)\b))\b",
        re.I,
    ),
    "done": re.compile(
        r"\b(?:complete|completed|finished|resolved|adopted|approved|awarded|held|met with|launched|opened"
        r"|installed|reinstated|implemented|removed|appointed|took (?:place|effect)|went live|began"
        r"|arrived|delivered|received|wrapped up|broke ground|is now (?:open|live|in service))\b",
        re.I,
    ),
}
_NUMBERED = re.compile(r"\b(?:(?:phase|ward|round|stage|part) \w{1,5}|first|second|third|fourth|final)\b")
_RECURRING = re.compile(r"\b(?:next|monthly|quarterly|annual)\s(?!week|month|year)", re.I)
_STARTS = re.compile(r"\b(?:begins?|began|start(?:s|ed)?|commenc\w+|br[eo]a?ke? ground|kicks? off)\b", re.I)
_FINISHES = re.compile(r"\b(?:complet\w+|finish\w*|wrap\w* up|conclude\w*|will end)\b", re.I)
_PAST_TENSE = re.compile(
    r"(?:\b(?P<was>was|were|been) |(?<!\bthe )(?<!\ba )(?<!\bof )(?<!\bis )(?<!\bare )(?<!\bbe ))"
    r"\b(?!continued|remained|delayed|postponed|expected|anticipated|requested|needed)(?P<verb>[a-z]{3,}ed)\b"
)
_FIRST_STEPS = re.compile(r"\b(?:approved|awarded|began|met with|held|received|broke ground)\b", re.I)
_NOT_YET = re.compile(r"\b(?:not|no|yet|once|until|when|after|pending|underway|being|ongoing)\b", re.I)
_AS_PLANNED = re.compile(r"\b(?:as (?:planned|scheduled|expected|anticipated))\b", re.I)
# Phrases that staff use for one another, and the word that stands for them all.
_ONE_WORD = {
    "groundbreaking": re.compile(r"\b(?:break(?:s|ing)?|broken?) ground\b", re.I),
    "launch": re.compile(r"\b(?:go(?:es|ing|ne)?|went)[ -]live\b|\broll(?:s|ed)?[ -]?out\b", re.I),
}


@lru_cache(maxsize=20_000)
def terms(text: str) -> frozenset[str]:
    for word, phrases in _ONE_WORD.items():
        text = phrases.sub(word, text)
    return frozenset(word for word in stems(without_dates(text)) if word not in FILLER)


def _has_its_verb_done(promise: str, sentence: str) -> bool:
    """ "Will present" is kept by "presented", and "will be paved" by "was paved"."""
    promised = set(stems(promise))
    return any(
        stem(match["verb"]) in promised and (match["was"] or match["verb"] not in promise)
        for match in _PAST_TENSE.finditer(sentence)
    )


def reported_state(promise: str, sentence: str) -> CommitmentState | None:
    """Done or cancelled, where the sentence says so. Scheduled is not done."""
    if REPORTS["cancelled"].search(sentence):
        return "cancelled"
    is_ahead = CUES["future"].search(_AS_PLANNED.sub("", sentence)) or _NOT_YET.search(sentence)
    # Work that is approved or begun is not finished.
    reported = _FIRST_STEPS.sub("", sentence) if _FINISHES.search(promise) else sentence
    is_past = REPORTS["done"].search(reported) or _has_its_verb_done(promise, sentence)
    return "done" if is_past and not is_ahead else None


def are_different_things(first: str, second: str) -> bool:
    """Phase 1 is not phase 2, a start is no finish, and each memo's "next meeting" is another meeting."""
    stages = {(bool(_STARTS.search(text)), bool(_FINISHES.search(text))) for text in (first, second)}
    if stages == {(True, False), (False, True)}:
        return True
    ours, theirs = (set(_NUMBERED.findall(without_dates(text).lower())) for text in (first, second))
    return bool(ours and theirs and not ours & theirs) or all(map(_RECURRING.search, (first, second)))
