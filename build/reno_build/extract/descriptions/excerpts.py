"""Pass 6: a memo's summary, key figures, decisions and next steps, each chosen from its own statements."""

import re
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from reno_build.extract.descriptions.category import Guess
from reno_build.extract.engine import Reading
from reno_memos.knowledge.records import Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.likeness import key_stems
from reno_memos.language.periods import Period, find_dates
from reno_memos.language.reading import Sentence
from reno_memos.language.status import Predicate
from reno_memos.language.words import squash

LONGEST_STATEMENT, SUMMARY_LENGTH = 450, 420
MOST_FIGURES, MOST_DECISIONS, MOST_ACTIONS = 8, 6, 6
FEWEST_WORDS = 6
# What happened longer ago than this is background.
RECENT_DAYS = 120
# A list of this many counts near the top of a memo is its digest.
FEWEST_COUNTS, OPENING_SECTIONS = 5, 3
# A memo says what it is for within this many statements.
OPENING_STATEMENTS = 2

# How much each feature of a statement adds to its worth as the summary.
SUMMARY_WEIGHTS = {
    "freshness": 1.0,
    "on_topic": 2.5,
    "is_news": 1.5,
    "has_figure": 0.75,
    "has_money": 0.75,
    "gives_the_periods_figure": 1.5,
    "in_digest": 2.0,
    "opens_executive_summary": 4.0,
    "is_first": 1.5,
    "announces": 4.0,
    "is_boilerplate": -3.0,
    "leans_back": -2.0,
    "needs_context": -5.0,
    "lateness": -2.5,
}

_DECIDER = re.compile(
    r"\b(?:(?!The )[A-Z]\w+ ){0,4}(?:Council|Commission|Board|Committee|Legislature|Authority|Agency)\b"
    r"|City Manager|Congress|Governor|[Tt]he City\b(?! [A-Z])"
)
_BOILERPLATE = re.compile(
    r"\b(?:(?:this|these|the) (?:memo|memorandum|report|update|table)s?\b|purpose of|is pleased|questions"
    r"|please|as follows|the following|attach|exhibit|below|for more information|each (?:month|quarter))",
    re.I,
)
# How a memo says what it is for.
_PURPOSE = re.compile(r"(?:the purpose of )?this (?:memo|memorandum|report|item)\b", re.I)
_LABEL = re.compile(r"[A-Z][\w ]{2,30}: ")
_KNOWN_THING = re.compile(r"The (?:[a-z]+|[A-Z]{2,})\b")
_DIGEST = re.compile(r"\b(?:highlights|summary|key (?:findings|points)|conclusion|recommendation)", re.I)
_NEXT_STEPS = re.compile(r"next steps|action items|upcoming|recommend", re.I)
_OWN_PEOPLE = frozenset({"staff", "city", "department", "council", "team", "we"})


@dataclass(frozen=True)
class Excerpts:
    summary: str | None = None
    key_stats: tuple[str, ...] = ()
    decisions: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Description:
    guess: Guess
    excerpts: Excerpts
    keywords: tuple[str, ...] = ()
    # Whether the summary is a model's wording rather than the City's.
    by_model: bool = False


def _doer(sentence: Sentence, predicate: Predicate) -> str:
    """Return the words that say who acted: the subject, or in the passive what follows "by"."""
    words = predicate.subject
    if predicate.auxiliaries & {"was", "were", "been"}:
        words = predicate.rest[1:] if predicate.rest and predicate.rest[0].word == "by" else ()
    return sentence.text[words[0].start : words[-1].end] if words else ""


def decider_of(sentence: Sentence) -> str | None:
    """Return who made the decision that a sentence reports, as written, or None where it reports none."""
    for clause in sentence.clauses:
        for predicate in clause.predicates:
            is_decision = "decisions" in predicate.verb.tags and predicate.status in ("done", "asked_for")
            is_recalled = predicate.is_subordinate or "previously" in predicate.auxiliaries
            if is_decision and not is_recalled and (who := _DECIDER.search(_doer(sentence, predicate))):
                return who[0]
    return None


@dataclass(frozen=True)
class _Candidate:
    """A statement that could be excerpted."""

    statement: Statement
    reading: Reading
    order: int
    section_heading: str
    # Under the memo's own summary or highlights.
    in_digest: bool
    # Word for word in the previous issue of its series.
    is_repeat: bool

    @property
    def text(self) -> str:
        return self.statement.text

    @property
    def sentence(self) -> Sentence:
        return reading_of(self.statement, self.reading.calendar)

    @cached_property
    def periods(self) -> list[Period]:
        return [span.period for span in self.sentence.times if span.grain in ("day", "month")]

    @property
    def is_whole(self) -> bool:
        is_long = len(self.text.split()) >= FEWEST_WORDS
        return is_long and self.text[0].isupper() and self.text.rstrip('”")').endswith(".")

    @property
    def has_money(self) -> bool:
        return any(quantity.kind != "number" for quantity in self.statement.quantities)

    @property
    def has_figure(self) -> bool:
        return any(quantity.text[-1].isdigit() for quantity in self.statement.quantities) or self.has_money

    @property
    def is_boilerplate(self) -> bool:
        return bool(_BOILERPLATE.search(self.text))

    @property
    def leans_back(self) -> bool:
        """True if it needs the sentence before it, as one that opens with "However" or "This" does."""
        first = self.sentence.tokens[:1]
        return any("leaning_back" in token.tags for token in first) and not self.is_boilerplate

    @property
    def announces(self) -> bool:
        """True if it opens the memo by saying what it is about. Each issue of a series opens alike."""
        return (
            self.order < OPENING_STATEMENTS
            and not self.reading.memo.series
            and bool(_PURPOSE.match(self.text))
        )

    @property
    def needs_context(self) -> bool:
        """True if it is one point of a list or of a form, or speaks of "the incident" that came before."""
        if self.statement.kind == "item" or self.statement.lead_in:
            return not (self.periods or self.in_digest)
        if _LABEL.match(self.text):
            return self.order > 0
        known = _KNOWN_THING.match(self.text)
        is_introduced = self.statement.start_offset == 0 and self.in_digest
        return bool(known) and self.order > 0 and not is_introduced

    @property
    def freshness(self) -> float:
        """Above 0 for the period reported on, and below for the past and for what was said before."""
        score = -3.0 * self.is_repeat - 2.0 * (self.statement.part == "attachment")
        if not self.periods:
            return score
        latest = max(period.last for period in self.periods)
        if own := Period.parse(self.reading.memo.period or ""):
            if any(map(own.overlaps, self.periods)):
                return score + 2
            return score - 2 * (latest < own.first)
        return score + (1 if (self.reading.calendar.today - latest).days <= RECENT_DAYS else -1.5)


def _is_count(statement: Statement) -> bool:
    return statement.kind == "item" and statement.text.lstrip("$")[:1].isdigit()


def _digest_sections(reading: Reading) -> Iterator[int]:
    """Yield the position of each section in which the memo sums itself up."""
    memo, today = reading.memo, reading.calendar.today
    reported = {memo.period, *(span.period.key for span in find_dates(memo.title, today))}
    for section in (section for section in reading.sections if section.kind == "body"):
        heading = section.heading or ""
        is_on_own_period = any(span.period.key in reported for span in find_dates(heading, today))
        is_list_of_counts = (
            section.position <= OPENING_SECTIONS
            and sum(_is_count(one) for one in reading.statements if one.section_position == section.position)
            >= FEWEST_COUNTS
        )
        if is_on_own_period or is_list_of_counts or _DIGEST.search(heading):
            yield section.position


def _candidates(reading: Reading, said_before: Set[str]) -> list[_Candidate]:
    digests = set(_digest_sections(reading))
    headings = {section.position: section.heading or "" for section in reading.sections}
    found: list[_Candidate] = []
    for statement in reading.statements:
        text, position = statement.text, statement.section_position
        is_readable = " " in text and len(text) <= LONGEST_STATEMENT and not text.endswith(":")
        if position is not None and statement.is_prose and is_readable:
            found.append(
                _Candidate(
                    statement,
                    reading,
                    len(found),
                    headings[position],
                    position in digests,
                    text in said_before,
                )
            )
    return found


def _worth_as_summary(candidate: _Candidate) -> float:
    memo, statement = candidate.reading.memo, candidate.statement
    title = key_stems(memo.title)
    verbs = [clause.main.verb for clause in candidate.sentence.clauses if clause.main]
    is_event = statement.status == "done" and any(
        verb.tags & {"milestones", "decisions"} or verb.sign for verb in verbs
    )
    features = {
        "freshness": candidate.freshness,
        "on_topic": len(title & key_stems(candidate.text)) / max(len(title), 1),
        "is_news": is_event or statement.status in ("cancelled", "delayed", "asked_for"),
        "has_figure": candidate.has_figure,
        "has_money": candidate.has_money,
        "gives_the_periods_figure": bool(memo.series)
        and candidate.has_figure
        and memo.period in statement.periods,
        "in_digest": candidate.in_digest,
        "opens_executive_summary": statement.start_offset == 0
        and "executive summary" in candidate.section_heading.lower(),
        "is_first": candidate.order == 0,
        "announces": candidate.announces,
        "is_boilerplate": candidate.is_boilerplate and not candidate.announces,
        "needs_context": candidate.needs_context,
        "leans_back": candidate.leans_back,
        "lateness": min(candidate.order / 12, 1),
    }
    return sum(SUMMARY_WEIGHTS[name] * value for name, value in features.items())


def _run_from(first: _Candidate, candidates: Sequence[_Candidate], *, of_counts: bool) -> str:
    """Return a statement with those that follow straight on, so that the whole is one quotation."""
    start, last = first.statement, first.statement
    text = next(part.text for part in first.reading.sections if part.position == start.section_position)
    for later in candidates[first.order + 1 :]:
        statement = later.statement
        is_next = (
            statement.position == last.position + 1 and statement.section_position == start.section_position
        )
        between = text[last.end_offset : statement.start_offset].strip()
        fits = len(squash(text[start.start_offset : statement.end_offset])) <= SUMMARY_LENGTH
        is_alike = later.has_figure if of_counts else later.is_whole
        if not (is_next and fits and is_alike) or len(between) > of_counts or later.is_boilerplate:
            break
        last = statement
    return squash(text[start.start_offset : last.end_offset])


def _summary(candidates: Sequence[_Candidate]) -> str | None:
    counts = [one for one in candidates if one.in_digest and one.has_figure and _is_count(one.statement)]
    if len(counts) > 1 and counts[0].statement.section_position == counts[1].statement.section_position:
        return _run_from(counts[0], candidates, of_counts=True)
    best = max([one for one in candidates if one.is_whole] or candidates, key=_worth_as_summary, default=None)
    return _run_from(best, candidates, of_counts=False) if best else None


def _opening_list(reading: Reading) -> str | None:
    """Return the sentence that opens a memo with the list that it leads in to, if they are short enough."""
    body = [one for one in reading.statements if one.part == "body"]
    if not body or body[0].kind != "sentence" or reading.memo.series:
        return None
    lead, *rest = body
    items = list(takewhile(lambda one: one.kind == "item" and one.lead_in == lead.text, rest))
    text = next(part.text for part in reading.sections if part.position == lead.section_position)
    whole = squash(text[lead.start_offset : items[-1].end_offset]) if items else ""
    return whole if 0 < len(whole) <= LONGEST_STATEMENT else None


def _worth_as_figure(one: _Candidate) -> float:
    # A bare "4 citations" stands alone only among the memo's own highlights.
    if not one.has_figure or not (one.is_whole or one.in_digest or one.periods):
        return -1
    return 2 + one.freshness + one.has_money + 3 * one.in_digest - 2 * one.leans_back


def _worth_as_decision(one: _Candidate) -> float:
    return 5 + one.freshness if one.is_whole and decider_of(one.sentence) else -1


def _worth_as_action(one: _Candidate) -> float:
    if one.statement.status not in ("planned", "asked_for") or not one.is_whole or one.is_boilerplate:
        return -1
    is_dated = any(span.period.last >= one.reading.calendar.today for span in one.sentence.times)
    is_listed = bool(_NEXT_STEPS.search(one.section_heading))
    is_owned = any(token.word in _OWN_PEOPLE for token in one.sentence.tokens)
    return 2 * is_dated + 2 * is_listed + is_owned - 1 - one.is_repeat


def _best(
    candidates: Sequence[_Candidate], worth: Callable[[_Candidate], float], most: int
) -> tuple[str, ...]:
    """Return the worthiest, in the memo's order. One that is worth less than 0 is never listed."""
    chosen = sorted((one for one in candidates if worth(one) >= 0), key=worth, reverse=True)[:most]
    return tuple(dict.fromkeys(one.text for one in sorted(chosen, key=lambda one: one.order)))


def find_excerpts(reading: Reading, said_before: Set[str] = frozenset()) -> Excerpts:
    """`said_before` holds the statements of the previous issue, which are no news."""
    candidates = _candidates(reading, said_before)
    body = [one for one in candidates if one.statement.part == "body"]
    return Excerpts(
        _opening_list(reading) or _summary(candidates),
        _best(candidates, _worth_as_figure, MOST_FIGURES),
        _best(body, _worth_as_decision, MOST_DECISIONS),
        _best(body, _worth_as_action, MOST_ACTIONS),
    )
