"""Reads what a sentence says is to happen: what, by when, and whether anyone undertakes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile
from typing import Literal

from reno_memos.language.clauses import Clause
from reno_memos.language.periods import DateSpan, join_ranges
from reno_memos.language.reading import Sentence
from reno_memos.language.status import Predicate, is_helper, is_past_form
from reno_memos.language.times import Lean, find_times
from reno_memos.language.tokens import Token
from reno_memos.language.words import STOP_WORDS

# A "date" comes by the calendar, as when a rate takes effect. "outside" is a forecast, or others' business.
PlanKind = Literal["undertaking", "wait", "ending", "date", "outside"]
# A memo may be published this long after a date that it still looks ahead to.
DAYS_IN_PRINT = 45
# With no word that looks ahead, a month further off than this is taken to be last year's.
DAYS_AHEAD = 180

_BACKGROUND = frozenset({"since", "than", "compared", "originally", "dated"})
_PREPOSITIONS = frozenset(
    {"of", "of_the", "of_all", "of_its", "for", "on", "with", "to", "in", "at", "by", "from"}
)


def has_tag(tokens: list[Token] | tuple[Token, ...], *tags: str) -> bool:
    return any(not token.tags.isdisjoint(tags) for token in tokens)


@dataclass(eq=False)
class Plan:
    """A clause, read as telling of something to come."""

    clause: Clause

    @cached_property
    def predicate(self) -> Predicate | None:
        """The verb that says what happens: in "staff expects that it will open", the second."""
        found = self.clause.main
        for following in self.clause.predicates:
            if found and following.verb.start > found.verb.start and not found.rest:
                found = following
        return found

    @cached_property
    def subject(self) -> list[Token]:
        """The words before the verb, with any that "and" joins to them. With no verb, all the words."""
        if not self.predicate:
            return self.clause.tokens
        subject, opener = list(self.predicate.subject), self.predicate.opener
        earlier = self.clause.sentence.clauses[: self.clause.tokens[0].clause]
        if opener and opener.word == "and" and not subject and earlier and earlier[-1].predicates:
            return list(earlier[-1].predicates[-1].subject)  # "The lease expires and will be rebid"
        if opener and opener.word == "and" and subject and self.predicate is self.clause.predicates[0]:
            before = [token for token in self.clause.tokens if token.start < subject[0].start][::-1]
            return [*list(takewhile(lambda token: token.word not in (",", ":"), before))[::-1], *subject]
        return subject

    @cached_property
    def head(self) -> list[Token]:
        """The subject without what follows its noun: "maps" in "the maps of the Census Bureau"."""
        words = dropwhile(lambda token: token.word in STOP_WORDS - {"we", "i"}, self._after_opening_phrase)
        return list(takewhile(lambda token: token.word not in _PREPOSITIONS, words))

    @property
    def _after_opening_phrase(self) -> list[Token]:
        """In "at the end of outreach staff will meet", with its comma left out, the subject is "staff"."""
        opens_with_phrase = self.subject and self.subject[0].word in _PREPOSITIONS
        return self.subject[-1:] if opens_with_phrase else self.subject

    @cached_property
    def action(self) -> list[Token]:
        """The words from the deed on: "open in June" in "is expected to open in June"."""
        words = [self.predicate.verb, *self.predicate.rest] if self.predicate else []
        return list(dropwhile(lambda token: is_helper(token) or "planned" in token.tags, words))

    @cached_property
    def actor(self) -> list[Token]:
        """The subject, where it may be someone who acts: "staff", "the vendor", or a name."""
        is_participle = (
            bool(self.action) and is_past_form(self.action[0]) and self.action[0].word[-2:] == "ed"
        )
        if not (self.predicate and self.head):
            return []
        # "Staff delivered" is active, and "staff was told" is not.
        if is_participle and not self.predicate.auxiliaries <= {"has", "have", "had"}:
            return []
        is_name = self.clause.sentence.written(self.head[-1])[0].isupper()
        return self.head if is_name or "actors" in self.head[-1].tags else []

    @cached_property
    def focus(self) -> list[Token]:
        """The thing that it is about: the object where someone acts, and else the subject."""
        if self.head and not has_tag(self.actor, "actors"):
            return self.head
        rest = dropwhile(lambda token: not token.term, self.action[1:])
        return list(takewhile(lambda token: token.word not in _PREPOSITIONS, rest))

    @property
    def is_moved(self) -> bool:
        """True for "was postponed", and for "has moved the date to June"."""
        words = [token for token in self.action if token.word not in ("early", "mid", "late")]
        to_a_date = any(one.word == "to" and other.kind == "date" for one, other in pairwise(words))
        return self.clause.status == "delayed" or (to_a_date and has_tag(self.action[:1], "rescheduling"))

    @cached_property
    def setting(self) -> list[Token]:
        """The words that say where or of what: "the ballfield" in "lights will go up on the ballfield"."""
        return list(
            dropwhile(
                lambda token: token.word not in _PREPOSITIONS - {"to", "by", "with"}, self.clause.tokens[1:]
            )
        )

    @cached_property
    def is_explicit(self) -> bool:
        """True if words such as "will" or "expected" look ahead, and not only a date."""
        if self.is_moved or has_tag(self.action[:1], "timetable"):
            return True
        if self.predicate and self.predicate.auxiliaries & {"was", "were", "had"}:
            return False  # "Was due in March"
        if self.clause.predicates:
            return any(predicate.status in ("planned", "delayed") for predicate in self.clause.predicates)
        return has_tag(self.clause.tokens, "planned", "delayed", "timetable")

    @cached_property
    def due(self) -> DateSpan | None:
        """The period by whose end it is to happen: the last that the clause looks ahead to."""
        sentence, tokens = self.clause.sentence, self.clause.tokens
        spans = find_times(sentence.text, sentence.calendar, Lean.FUTURE)
        # "Moved from May to July" is no range.
        if not self.is_moved:
            spans = join_ranges(sentence.text, spans)
        own = [span for span in spans if tokens[0].start < span.end <= tokens[-1].end]
        ahead = [found for span in own if (found := self._ahead(span))]
        # Of "this year, on May 5", the day.
        exact = [
            span
            for span in ahead
            if not any(span.period != other.period and span.period.contains(other.period) for other in ahead)
        ]
        return max(exact, key=lambda span: span.period.last, default=None)

    def _ahead(self, span: DateSpan) -> DateSpan | None:
        """Return the span if it is a time to come, with its year mended. "The 2027 budget" is a name."""
        today, tokens = self.clause.sentence.calendar.today, self.clause.tokens
        before = [token for token in tokens if token.end <= span.start and token.word != "the"][-1:]
        after = [token for token in tokens if token.start >= span.end][:1]
        is_led = has_tag(before, "deadlines") or span.whole is not None
        is_attribute = (
            any(token.kind == "word" and token.word not in STOP_WORDS for token in after) and not is_led
        )
        if any(token.word in _BACKGROUND for token in before) or (is_attribute and "year" in span.grain):
            return None
        is_recent = (today - span.period.last).days <= DAYS_IN_PRINT
        is_fixed = span.has_year or span.is_relative or any(token.word == "next" for token in before)
        is_near = is_fixed or (span.period.first - today).days < DAYS_AHEAD
        if self._names_a_document(span, is_near and span.period.last >= today):
            return None
        # "January's reading" and "our May 14 memo" are past, whichever way a promise would lean.
        leans_ahead = (is_led and not self.predicate) or (self.is_explicit and not is_attribute)
        if span.period.last >= today:
            return span if is_near or leans_ahead else None
        if not (is_led and self.is_explicit) or span.is_relative:
            return None
        if span.has_year or (is_recent and span.period.last.year == today.year):
            return span if is_recent else None
        return replace(span, period=span.period.shifted(months=12))

    def _names_a_document(self, span: DateSpan, is_soon: bool) -> bool:
        """Return True for "the November financials", and for "the figures for November" once it is past."""
        if span.has_day or span.is_relative:
            return False
        following = (token for token in self.clause.tokens if token.start >= span.end)
        noun = list(takewhile(lambda token: token.term or "documents" in token.tags, following))[:2]
        before = [token for token in self.clause.tokens if token.end <= span.start][-2:]
        is_covered = has_tag(before[:1], "documents") and before[-1].word in ("for", "of", "from")
        return has_tag(noun, "documents") or (is_covered and not is_soon)

    @property
    def is_ahead(self) -> bool:
        """True if it names a time that has not yet begun."""
        return self.due is not None and self.due.period.first > self.clause.sentence.calendar.today

    @property
    def due_text(self) -> str | None:
        """The deadline as it is written, with its preposition: "by the end of June"."""
        if not self.due:
            return None
        before = [token for token in self.clause.tokens if token.end <= self.due.start][::-1]
        lead = list(takewhile(lambda token: token.word == "the" or "deadlines" in token.tags, before[:2]))
        while lead and lead[-1].word in ("the", "for", "to"):
            lead.pop()
        return self.clause.sentence.text[lead[-1].start if lead else self.due.start : self.due.end]

    @cached_property
    def kind(self) -> PlanKind:
        tokens, deed = self.clause.tokens, self.action[:1]
        if self._is_outside:
            return "outside"
        if self.clause.status == "waiting" and not self.due:
            return "wait"
        runs_through = [token.word.removesuffix("s") for token in self.action[:2]] == ["run", "through"]
        ends = runs_through or has_tag(self.action[:2] or tokens, "endings")
        ends = ends and not has_tag(self.actor, "actors")
        if has_tag(self.head[-1:] or tokens, "funds") and deed and deed[0].term == "complet":
            return "ending"
        if ends and (has_tag(tokens, "terms") or has_tag(deed, "lapses")):
            return "ending"
        if self.due and self.due.has_day and (self.due.period.last - self.due.period.first).days > 360:
            return "ending"
        is_intake = self.clause.sentence.has_tag("intakes") and not has_tag(self.actor, "actors")
        if (is_intake and has_tag(tokens, "cutoffs")) or any(token.word == "closes" for token in tokens):
            return "date"
        return "date" if has_tag(tokens, "comings") or self._is_state else "undertaking"

    @property
    def _is_state(self) -> bool:
        """True for "will be full", and not for "will be open" or "will be filled"."""
        if not (
            self.predicate and self.action and "be" in self.predicate.auxiliaries and self.action[0].term
        ):
            return False
        word = self.action[0]
        is_verb = is_past_form(word) or word.word.endswith(("ing", "en", "t"))
        return not (is_verb or word.tags & {"finished_states", "openings", "underway"})

    @property
    def _is_outside(self) -> bool:
        sentence, deed = self.clause.sentence, self.action[:1]
        # "A payment option will open" has an option as the thing that is promised.
        is_thing = len(self.head) > 1 and self.subject[0].word in ("a", "an")
        tokens = [token for token in sentence.tokens if not (is_thing and token is self.head[-1])]
        is_option = any(token.kind == "option" or "options" in token.tags for token in tokens)
        if is_option and not self.actor and not sentence.terms & {"choose", "approv"}:
            return True
        if has_tag(self.head, "outsiders"):
            return True
        if has_tag(self.actor, "actors") or not deed:
            return has_tag(deed, "drifts")
        if is_past_form(deed[0]) or deed[0].tags & {"milestones"}:
            return deed[0].term == "layoff"
        changed = [token for token in self.action[1:3] if token.word not in ("the", "a", "an", "its")][:1]
        is_change = bool(deed[0].sign) and not (changed and changed[0].term and self.actor)
        return (
            is_change
            or has_tag(deed, "happenings", "drifts", "private_news")
            or (has_tag(deed, "dropping") and has_tag(self.action, "jobs"))
            or has_tag(self.head[-2:], "measures")
        )


def explains_a_change(sentence: Sentence) -> bool:
    """Return True for a note on accounts, such as "(4) Increase due to payments in June"."""
    words = list(dropwhile(lambda token: token.is_quantity or token.word in ("the", "this"), sentence.tokens))
    if len(words) < 2 or not has_tag(words[:1], "changes") or words[0].word.endswith("er"):
        return False
    is_footnote = sentence.tokens[0].is_quantity and words[1].word == "in"
    return is_footnote or any("causes" in token.tags or token.word == "due" for token in words[1:5])


def steps(sentence: Sentence) -> Iterator[Clause]:
    """Yield the clauses, cut again where "and" or ", with" brings in a new subject and verb."""
    for clause in sentence.clauses:
        start = 0
        for earlier, predicate in pairwise(clause.predicates):
            opener, subject = predicate.opener, predicate.subject
            if not (opener and subject and subject[0].start > opener.start):
                continue
            is_with = (opener.word, subject[0].word, predicate.status) == (",", "with", "planned")
            # In "was told that Pine and Elm would close", "and" joins two names.
            joins_names = any(
                t.word == "that" and earlier.verb.start < t.start < opener.start for t in clause.tokens
            )
            if is_with or (opener.word == "and" and not joins_names):
                end = clause.tokens.index(opener)
                yield Clause(sentence, clause.tokens[start:end])
                start = end + 1 + is_with
        yield Clause(sentence, clause.tokens[start:]) if start else clause
