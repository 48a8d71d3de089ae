"""Checks a claim's clauses against the passages that match them best: status, negation and direction."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from reno_memos.knowledge.text import STOP_WORDS
from reno_memos.reasoning.checker.sentence import Sentence, Weights, agreement, sign
from reno_memos.reasoning.checker.sources import Sources
from reno_memos.reasoning.checker.tokens import Token

# A passage contradicts a clause only if it holds this share of it, and leads any that agrees by this ratio.
LEAST_SHARE, LEAD = 0.35, 1.15
NEGATION_REACH = 3

_PAST_AUXILIARIES = frozenset({"has", "have", "had", "was", "were", "been", "did"})
_PRESENT_AUXILIARIES = frozenset({"is", "are", "be", "being"})
_ADVERBS = frozenset({"already", "now", "since", "also", "just", "not", "never", "both", "all"})


@dataclass(eq=False)
class Clause:
    sentence: Sentence
    tokens: list[Token]

    @cached_property
    def weights(self) -> Weights:
        return self.sentence.weights(self.tokens)

    @cached_property
    def terms(self) -> set[str]:
        return {token.term for token in self.tokens if token.term}

    @cached_property
    def _first_plan(self) -> int | None:
        starts = [token.start for token in self.tokens if token.tags & {"plans", "intentions"}]
        return min(starts, default=None)

    @cached_property
    def deeds(self) -> list[Token]:
        """The words that report something as having happened."""
        deeds = []
        for at, token in enumerate(self.tokens):
            if self._first_plan is not None and token.start >= self._first_plan:
                break
            earlier = [t for t in self.tokens[:at] if t.word not in _ADVERBS and not t.word.endswith("ly")]
            previous = earlier[-1].word if earlier else None
            verb = token.word.partition("_")[0]
            is_past = (verb.endswith("ed") and len(verb) > 4) or "irregular_past" in token.tags
            if "finished_states" in token.tags:
                is_deed = previous in ("is", "are", "went", "gone") and not self.sentence.dates
            elif previous in _PAST_AUXILIARIES:
                is_deed = is_past
            else:
                is_adjective = previous is None or previous in STOP_WORDS - {"it", "they"}
                is_present = any(t.word in _PRESENT_AUXILIARIES for t in earlier)
                is_deed = is_past and not is_adjective and not is_present
            if is_deed:
                deeds.append(token)
        return deeds

    @cached_property
    def is_plan(self) -> bool:
        if self._first_plan is not None:
            return True
        if any(t.period and t.kind == "date" and t.period.first > self.sentence.near for t in self.tokens):
            return bool(self.sentence.global_id) and not self.deeds
        lead_in = self.sentence.lead_in
        return bool(lead_in and not self.deeds and lead_in.has_tag("plans", "intentions"))

    @cached_property
    def denied(self) -> list[str]:
        """The terms under a negation."""
        denied = []
        for at, token in enumerate(self.tokens):
            following = self.tokens[at + 1 :]
            is_bound = following and following[0].word in ("more_than", "only", "later", "to", "less_than")
            if "opposites" in token.tags and token.term:
                denied.append(token.term)
            elif "negators" in token.tags and not is_bound:
                denied += [t.term for t in following if t.term and t.phrase == token.phrase][:NEGATION_REACH]
        return denied

    @cached_property
    def is_negative(self) -> bool:
        return bool(self.denied) or self.is_cancelled

    @cached_property
    def is_cancelled(self) -> bool:
        return "cancel" in self.terms

    @cached_property
    def directions(self) -> set[int]:
        return {sign(token) for token in self.tokens} - {0}

    @cached_property
    def comparisons(self) -> set[int]:
        return {("above" in token.tags) - ("below" in token.tags) for token in self.tokens} - {0}


class Alignment:
    """One clause of a claim, beside the memos' clauses that share its words."""

    def __init__(self, clause: Clause, sources: Sources) -> None:
        self.clause, self.sources = clause, sources
        wanted = dict.fromkeys(clause.sentence.terms, 0.3) | dict.fromkeys(clause.terms, 1.0)
        whole = sources.fit(wanted, dict.fromkeys(filter(sources.has, wanted), 1.0)) or 1
        found = [Clause(s, tokens) for s in sources.about(clause.terms, 16) for tokens in s.clauses]
        shares = {one: sources.fit(wanted, one.weights) / whole for one in found if not one.sentence.is_title}
        self.shares = dict(sorted(shares.items(), key=lambda pair: -pair[1]))

    def contradiction(self, against: list[Clause], agreeing: list[Clause]) -> str | None:
        """The best passage against the clause, if it clearly beats all that agree."""
        support = max((self.shares[one] for one in agreeing), default=0)
        if against and self.shares[against[0]] >= max(LEAST_SHARE, LEAD * support):
            return self.sources.cite(against[0].sentence)
        return None


def _status(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if not clause.deeds or clause.is_negative:
        return None
    if clause.is_cancelled:
        return None
    cancelled = [one for one in stated if one.is_cancelled]
    done = [one for one in stated if one.deeds and not one.is_negative and not one.is_plan]
    if found := aligned.contradiction(cancelled, done):
        return f"This was cancelled. {found}"
    deeds = {deed.term for deed in clause.deeds}
    done += [one for one in stated if deeds & {deed.term for deed in one.deeds} and not one.is_negative]
    figures = {token.term for token in clause.tokens if token.is_quantity}
    done += [one for one in stated if figures & one.terms and not one.is_plan]
    if not clause.is_plan and (found := aligned.contradiction([one for one in stated if one.is_plan], done)):
        return f"This is reported as planned or pending, not as done. {found}"
    return None


def _premature(clause: Clause, sources: Sources) -> str | None:
    """A memo cannot report as done what falls after the day on which it appeared."""
    latest = max(text.published for text in sources.texts)
    if not clause.deeds or clause.is_plan or clause.is_negative:
        return None
    for token in clause.tokens:
        previous = [t.word for t in clause.sentence.before(token, 1)]
        is_day = token.kind == "date" and previous in (["on"], []) and token.period
        if is_day and token.period and token.period.first > latest:
            if token.has_year or (token.period.first - latest).days < 120:
                return f"{clause.sentence.written(token)} is after the cited memos, so they cannot report it as done."
    return None


def _negation(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if clause.denied:
        is_future = any(token.word == "will" for token in clause.tokens)
        agreeing = [one for one in stated if one.is_negative or (one.is_plan and not is_future)]
        against = [one for one in stated if one not in agreeing and one.terms & set(clause.denied[:2])]
        found = aligned.contradiction(against, agreeing)
        return found and f"The claim denies what is reported. {found}"
    against = [one for one in stated if clause.terms & set(one.denied[:2])]
    if clause.is_cancelled or any(token.term in ("wait", "pend") for token in clause.tokens):
        return None
    denied = clause.terms & set(against[0].denied) if against else set()
    agreeing = [one for one in stated if one not in against and denied & one.terms]
    found = aligned.contradiction(against, agreeing)
    return found and f"The claim affirms what is denied. {found}"


def _trend(aligned: Alignment) -> int:
    """The direction of the best-matching series between the periods that the claim names."""
    claim = aligned.clause.sentence
    series = next((one.sentence.series for one in aligned.shares if one.sentence.series), None)
    points = {
        day.period: token.value
        for sentence, token in aligned.sources.values("money", "number", "percent")
        if series and sentence.series == series
        for day in sentence.periods(token)
        if day.period and day.period.is_month and any(agreement(one, day) == 1 for one in claim.dates)
    }
    if len(points) < 2:
        return 0
    change = points[max(points)] - points[min(points)]
    return (change > 0) - (change < 0)


def _direction(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    claim = clause.sentence
    if clause.is_negative:
        return None
    if len(clause.comparisons) == 1:
        against = [one for one in stated if one.comparisons and not one.comparisons & clause.comparisons]
        agreeing = [one for one in stated if one.comparisons & clause.comparisons]
        if found := aligned.contradiction(against, agreeing):
            return f"The comparison is reversed. {found}"
    changes = [
        (token, end) for token in clause.tokens if token.is_quantity and (end := claim.successor(token))
    ]
    for start, end in changes:
        if (end.value - start.value) * claim.direction(start) < 0 and len(clause.directions) == 1:
            return f"From {claim.written(start)} to {claim.written(end)} goes the other way."
        for sentence, token in aligned.sources.values(start.kind):
            if (
                token.value == end.value
                and (later := sentence.successor(token))
                and later.value == start.value
            ):
                return f"The change runs the other way. {aligned.sources.cite(sentence)}"
    if changes or len(clause.directions) != 1:
        return None
    (said,) = clause.directions
    if trend := _trend(aligned):
        return None if trend == said else "The figures for those periods move the other way."
    figures = {token.term for token in clause.tokens if token.is_quantity}
    if figures and not any(map(aligned.sources.has, map(str, figures))):
        return None
    relevant = [one for one in stated if not figures or figures & one.sentence.terms]
    against = [one for one in relevant if one.directions == {-said}]
    found = aligned.contradiction(against, [one for one in relevant if said in one.directions])
    return found and f"The direction is reversed. {found}"


def _silence(aligned: Alignment) -> str | None:
    """Our summary leaves things out, so only the City's text can show that a memo is silent."""
    clause = aligned.clause
    words = {token.word.removesuffix("s") for token in clause.tokens}
    if not (clause.denied and words & {"memo", "update", "report"} and clause.sentence.has_tag("silences")):
        return None
    if all(text.memo.has_text for text in aligned.sources.texts):
        return None
    if any(one.denied and share >= LEAST_SHARE for one, share in aligned.shares.items()):
        return None
    return f"Only {aligned.sources.label} is loaded, and that cannot show what a memo leaves out."


def wording_problems(claim: Sentence, sources: Sources) -> Iterator[str]:
    for tokens in claim.clauses:
        aligned = Alignment(Clause(claim, tokens), sources)
        problems = (check(aligned) for check in (_silence, _status, _negation, _direction))
        if problem := _premature(aligned.clause, sources) or next(filter(None, problems), None):
            yield problem
