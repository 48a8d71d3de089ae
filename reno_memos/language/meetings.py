"""Finds the public bodies that a sentence names, and the day on which it says that one of them sits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_memos.language.periods import DateSpan, join_ranges
from reno_memos.language.reading import Sentence
from reno_memos.language.status import is_helper, is_past_form
from reno_memos.language.times import blanked
from reno_memos.language.tokens import Token
from reno_memos.language.words import STOP_WORDS, stem, stem_set

# An occasion on which a body sits.
SITTINGS = stem_set("meeting agenda hearing session workshop briefing retreat")
# What a body does when it sits.
BUSINESS = SITTINGS | stem_set(
    "accept act action adopt adoption allocate amend appoint approval approve ask authorize award confirm "
    "consider consideration decide deny direct direction discuss discussion fill heard held initiate met "
    "pass postpone ratify reading recommend reject request review select support take took uphold upheld vote"
)
# How a matter is put to a body.
BRINGING = stem_set("back before bring brought come came go goes went introduce present presentation return")
# With one of these, a date is that of something else: a paper, an event or a term.
_OTHER_DATED = stem_set(
    "memo memorandum letter email sent deadline due effect effective begin began start end expire open close "
    "closure event festival parade race ceremony celebration concert election fair tour that which who when "
    "where after until about regarding"
)
# A body's name before one of these names a person or a place.
_NOT_THE_BODY = stem_set("member liaison chamber district staff office seat vacancy president chair")
_OUTSIDE = frozenset({"before", "after", "since", "following", "until", "prior", "ahead", "advance", "by"})
_PADDING = frozenset({",", "the", "its", "their", "a", "regular", "special", "joint", "public", "upcoming"})
_REACH = 6
_LIST_JOINT = re.compile(r",? (?:and |of )?")

_CAPITALISED = r"[A-Z][\w'-]*"
_BODY = re.compile(
    rf"\b(?:(?:Ward [0-9]+|{_CAPITALISED}) (?:and |& )?)*(?:Council|Commission|Board|Committee|Subcommittee)"
    rf"\b(?: of {_CAPITALISED}(?: {_CAPITALISED})*)?|\b(?:city )?council\b"
)


@dataclass(frozen=True)
class Body:
    """Where a text names a council, commission, board or committee."""

    start: int
    end: int
    name: str


def find_bodies(text: str, times: Sequence[DateSpan] = ()) -> Iterator[Body]:
    """Yield each body as it is written, without a word that only has a capital for opening the sentence."""
    for match in _BODY.finditer(blanked(text, list(times), "\0")):
        first, _, rest = match[0].partition(" ")
        is_opener = first.lower() in STOP_WORDS | _OUTSIDE or first.lower() in ("pending", "upon")
        name = rest if rest and is_opener else match[0]
        yield Body(match.end() - len(name), match.end(), name)


def is_among(token: Token, stems: frozenset[str]) -> bool:
    return token.kind == "word" and any(stem(part) in stems for part in token.word.split("_"))


def _any_among(tokens: Sequence[Token], stems: frozenset[str]) -> bool:
    return any(is_among(token, stems) for token in tokens)


def _between(sentence: Sentence, start: int, end: int | None = None) -> list[Token]:
    """Return the tokens in a stretch of the text, without articles, commas, weekdays and hours."""
    within = (
        one for one in sentence.tokens if start <= one.start < (len(sentence.text) if end is None else end)
    )
    return [one for one in within if one.word not in _PADDING and one.kind not in ("weekday", "time")]


def _words(tokens: Sequence[Token]) -> list[str]:
    return [token.word.removesuffix("_the") for token in tokens]


def _is_outside(before: Sequence[Token]) -> bool:
    """Return True for "before the meeting" and "prior to the meeting", which put nothing to it."""
    last = [word for word in _words(before[-2:]) if word not in ("to", "of")]
    return bool(last) and last[-1] in _OUTSIDE


def _is_about_sitting(tokens: Sequence[Token]) -> bool:
    """Return True if the words tell of a body's business, and of nothing else that a date could belong to."""
    first = next((at for at, token in enumerate(tokens) if is_among(token, BUSINESS)), None)
    if first is None or _any_among(tokens, _OTHER_DATED):
        return False
    leading, following = tokens[:first], tokens[first + 1 :]
    if is_among(tokens[first], SITTINGS) and len(leading) == 1:
        leading = []  # "A Council budget workshop"
    if not all(
        is_helper(one) or one.tags & {"planned", "delayed"} or is_among(one, BRINGING) for one in leading
    ):
        return False
    # A second verb takes the date: "directed staff to pave the road on June 5".
    verbs = [one for one in following if is_helper(one) or is_past_form(one)]
    return all(
        is_among(one, BUSINESS) or one.tags & {"planned", "asked_for"} or one.word.endswith("ly")
        for one in verbs
        if not (_any_among(tokens, SITTINGS) and one.word in ("is", "was", "will", "be"))
    )


def _follows_date(sentence: Sentence, when: DateSpan, body: Body) -> bool:
    """Read "the May 4 Council meeting", "On May 4, Council voted" and "May 4: Council review"."""
    before = _between(sentence, 0, when.start)
    between, after = _between(sentence, when.end, body.start), _between(sentence, body.end)
    if _is_outside(before):
        return False
    if not between and _any_among(after[:1], SITTINGS):
        return True
    if between and is_among(between[0], SITTINGS):
        # An agenda is a body's. A meeting may be anyone's, so it must be "of" the body, or be where it acts.
        is_own = between[0].word == "agenda" or _words(between[1:]) == ["of"]
        return is_own or (len(between) == 1 and _any_among(after[:4], BUSINESS))
    if _words(between) == [":"] and not before:
        is_whole_name = not after or not sentence.text[after[0].start].islower()
        return is_whole_name or _any_among(after[:3], BUSINESS)
    if _words(before[-1:]) != ["on" if when.has_day else "in"]:
        return False
    if not between:
        return _any_among(after[:4], BUSINESS)
    is_one_clause = len({token.clause for token in between}) == 1 and not _any_among(between, _OTHER_DATED)
    is_put_to_it = between[-1].word in ("to", "before") and _any_among(between, BRINGING)
    return len(before) == 1 and is_one_clause and (is_put_to_it or is_among(between[-1], BUSINESS))


def _precedes_date(sentence: Sentence, body: Body, when: DateSpan) -> bool:
    """Read "Council approved it on May 4", "goes to Council on May 4" and "Return to Council: May 4"."""
    before = _between(sentence, 0, body.start)
    between = _between(sentence, body.end, when.start)
    names_sitting = _any_among(_between(sentence, when.end)[:1], SITTINGS)
    if not between:
        return sentence.text[: body.start].endswith("(") or (names_sitting and not _is_outside(before))
    *middle, joint = between
    if before[1:] and is_among(before[-2], SITTINGS) and before[-1].word == "before":
        middle = [before[-2], *middle]  # "A hearing before the Council is set for May 4"
    if is_among(between[0], SITTINGS) and _is_outside(before):
        return False
    if joint.word == "at" and names_sitting:
        return not _any_among(middle, _OTHER_DATED)
    if joint.word in ("of", "for") or "planned" in joint.tags:
        # "The meeting of May 4" and "is scheduled for May 4", but not "a permit for May 4".
        is_set = any(is_among(one, SITTINGS) or "planned" in one.tags for one in between[-2:])
        return is_set and _is_about_sitting(middle)
    if joint.word not in (":", "on" if when.has_day else "in"):
        return False
    if middle and _words(middle) != ["for"]:
        return _is_about_sitting(middle[1:] if middle[0].word == "for" else middle)
    if _words(before[-2:]) == ["and", "to"]:
        return _any_among(before, BRINGING)  # "It goes to the commission on May 4 and to Council on June 1"
    nearest = [one for one in before[-_REACH:] if "planned" not in one.tags and one.word != "due_to"]
    is_brought = _any_among(before[-_REACH:], BRINGING) or _any_among(before[-2:], BUSINESS)
    return is_brought and not _any_among(nearest[-3:], _OTHER_DATED)


def _has_other_year(sentence: Sentence, when: DateSpan) -> bool:
    """Return True for a day in "June 3, June 17 and July 1 of 2025" that was read into another year."""
    last = when
    for span in sentence.times:
        if span.start >= last.end and _LIST_JOINT.fullmatch(sentence.text, last.end, span.start):
            last = span
    return not when.has_year and last.has_year and last.period.first.year != when.period.first.year


def find_sittings(sentence: Sentence, bodies: Sequence[Body]) -> Iterator[tuple[Body, DateSpan]]:
    """Yield each day or month with the body that is said to sit then. A doubtful one is left out."""
    bodies = [one for one in bodies if not _any_among(_between(sentence, one.end)[:1], _NOT_THE_BODY)]
    dates = [
        span
        for span in join_ranges(sentence.text, sentence.times)
        if span.period.first == span.period.last or (span.grain == "month" and span.period.is_month)
    ]
    # Nothing reaches past another body or another date.
    marks: list[Body | DateSpan] = sorted([*bodies, *dates], key=lambda mark: mark.start)
    for at, when in enumerate(marks):
        if isinstance(when, Body) or _has_other_year(sentence, when):
            continue
        earlier = marks[at - 1] if at else None
        later = marks[at + 1] if at + 1 < len(marks) else None
        is_earlier = isinstance(earlier, Body) and _precedes_date(sentence, earlier, when)
        is_adjacent = later is not None and not sentence.text[when.end : later.start].strip(" ,")
        is_named = is_adjacent and later and _any_among(_between(sentence, later.end)[:1], SITTINGS)
        if isinstance(earlier, Body) and is_earlier and not is_named:
            yield earlier, when
        elif isinstance(later, Body) and _follows_date(sentence, when, later):
            yield later, when
