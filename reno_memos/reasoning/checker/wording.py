"""Checks a claim's clauses against the passages that match them best: status, negation and direction."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from reno_memos.knowledge.text import STOP_WORDS
from reno_memos.reasoning.checker.arithmetic import rounds_to
from reno_memos.reasoning.checker.sentence import Sentence, Weights, agreement, sign
from reno_memos.reasoning.checker.sources import Sources
from reno_memos.reasoning.checker.tokens import Token

# A passage contradicts a clause only if it holds this share of it, and leads any that agrees by this ratio.
LEAST_SHARE, LEAD = 0.35, 1.15
# What a passage counts for that reports something else as done: beside the same verb in a plan, and beside any plan.
NEUTRAL, NEARLY_AGREEING = 0.55, 0.85
DENIAL_SHARE = 0.55
NEGATION_REACH = 3
SMALL_NUMBER = 12

_PAST_AUXILIARIES = frozenset({"has", "have", "had", "was", "were", "been", "did"})
_PRESENT_AUXILIARIES = frozenset({"is", "are", "be", "being"})
_REGULAR_PAST = re.compile("[a-z]{2,}[^e]ed")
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
    def deeds(self) -> list[Token]:
        """The words that report something as having happened."""
        deeds, is_hedged = [], False
        for at, token in enumerate(self.tokens):
            is_hedged |= bool(token.tags & {"plans", "intentions", "conditions"})
            earlier = [t for t in self.tokens[:at] if t.word not in _ADVERBS and not t.word.endswith("ly")]
            previous = earlier[-1].word if earlier else None
            verb = token.word.partition("_")[0]
            is_past = bool(_REGULAR_PAST.fullmatch(verb)) or "irregular_past" in token.tags
            if "finished_states" in token.tags and previous in ("is", "are", "went", "gone"):
                is_deed = True
            elif previous in _PAST_AUXILIARIES:
                is_deed = is_past or (previous == "been" and bool(token.term) and not verb.endswith("ing"))
            else:
                is_adjective = previous is None or previous in STOP_WORDS - {"it", "they"}
                is_present = any(t.word in _PRESENT_AUXILIARIES for t in earlier)
                is_deed = is_past and not is_adjective and not is_present
            if (
                is_deed
                and not token.tags & {"plans", "intentions"}
                and (not is_hedged or previous in ("was", "were"))
            ):
                deeds.append(token)
        return deeds

    @cached_property
    def is_plan(self) -> bool:
        if any(token.tags & {"plans", "intentions"} for token in self.tokens):
            return True
        if any(t.period and t.kind == "date" and t.period.first > self.sentence.near for t in self.tokens):
            return bool(self.sentence.global_id) and not self.deeds
        # An item in a list shares the mood of the sentence that holds or introduces it.
        if self.deeds or any(token.word in _PAST_AUXILIARIES | _PRESENT_AUXILIARIES for token in self.tokens):
            return False
        return any(
            one and one.has_tag("plans", "intentions") for one in (self.sentence, self.sentence.lead_in)
        )

    @cached_property
    def is_possible(self) -> bool:
        return any("conditions" in token.tags for token in self.tokens) and not self.deeds

    @cached_property
    def undone(self) -> set[str]:
        """The terms that a plan or a denial may cover: not those of an opening phrase before "will"."""
        start = next((token.phrase for token in self.tokens if token.word in ("will", "would")), 0)
        return {token.term for token in self.tokens if token.term and token.phrase >= start}

    @cached_property
    def denied(self) -> list[str]:
        """The terms under a negation."""
        denied = []
        for at, token in enumerate(self.tokens):
            following = self.tokens[at + 1 :]
            if token.word in ("if", "unless"):
                break
            if "opposites" in token.tags and token.term:
                denied.append(token.term)
            elif "negators" in token.tags:
                denied += [t.term for t in following if t.term and t.phrase == token.phrase][:NEGATION_REACH]
        return denied

    @cached_property
    def is_negative(self) -> bool:
        has_negator = any("negators" in token.tags for token in self.tokens) and not self.is_possible
        return has_negator or bool(self.denied) or self.is_cancelled or "#0" in self.terms

    @cached_property
    def is_about_silence(self) -> bool:
        """Whether it says that a memo leaves something out."""
        words = {token.word.removesuffix("s") for token in self.tokens}
        tags = {tag for token in self.tokens for tag in token.tags}
        return {"negators", "silences"} <= tags and bool(words & {"memo", "update", "report", "given"})

    @cached_property
    def is_cancelled(self) -> bool:
        return "cancel" in self.terms

    @cached_property
    def directions(self) -> set[int]:
        own, lead_in = {sign(token) for token in self.tokens} - {0}, self.sentence.lead_in
        introduced = lead_in.tokens if lead_in and lead_in.text.endswith(":") else []
        return own or {sign(token) for token in introduced} - {0}

    @cached_property
    def comparisons(self) -> set[int]:
        words = {"more_than": 1, "less_than": -1, "fewer_than": -1}
        return {
            words.get(token.word, ("above" in token.tags) - ("below" in token.tags))
            for token, following in pairwise(self.tokens)
            # Before a figure, these words are a hedge.
            if not following.is_quantity
        } - {0}


class Alignment:
    """One clause of a claim, beside the memos' clauses that share its words."""

    def __init__(self, clause: Clause, sources: Sources) -> None:
        self.clause, self.sources = clause, sources
        wanted = dict.fromkeys(clause.sentence.terms, 0.3) | dict.fromkeys(clause.terms, 1.0)
        # The exact figures that the clause gives or rounds.
        self.figures = {
            str(stated.term)
            for token in clause.tokens
            if not sources.is_topic(str(token.term))
            if token.is_quantity and (token.value > SMALL_NUMBER or token.kind != "number")
            for _, stated in sources.values(token.kind)
            if rounds_to(clause.sentence, token, stated.value)
        }
        wanted |= dict.fromkeys(sorted(self.figures), 1 / max(len(self.figures), 1))
        found = [
            Clause(s, tokens) for s in sources.about(clause.terms | self.figures, 16) for tokens in s.clauses
        ]
        shares = {one: sources.share(wanted, one.weights) for one in found if not one.sentence.is_title}
        self.shares = dict(sorted(shares.items(), key=lambda pair: -pair[1]))

    def contradiction(
        self,
        against: Sequence[Clause],
        agreeing: Sequence[Clause],
        neutral: Sequence[Clause] = (),
        weight: float = NEUTRAL,
    ) -> str | None:
        """The best passage against the clause, if it beats all that agree and nears all that are neutral."""
        shares = [self.shares[one] for one in agreeing] + [weight * self.shares[one] for one in neutral]
        support = max(shares, default=0)
        if against and self.shares[against[0]] >= max(LEAST_SHARE, LEAD * support):
            return self.sources.cite(against[0].sentence)
        return None


def _status(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if not clause.deeds or clause.is_negative or "cancel" in clause.sentence.terms:
        return None
    deeds = {deed.term for deed in clause.deeds if deed.term}
    affirmed = [one for one in stated if not one.is_negative]
    done = [one for one in affirmed if deeds & {deed.term for deed in one.deeds}]
    done += [one for one in affirmed if aligned.figures & one.terms and not (one.is_plan or one.is_possible)]
    others = [one for one in affirmed if one.deeds and not one.is_plan]
    if found := aligned.contradiction(
        [
            one
            for one in stated
            if one.is_cancelled and not one.is_possible and aligned.shares[one] >= DENIAL_SHARE
        ],
        done,
        others,
        NEARLY_AGREEING,
    ):
        return f"This was cancelled. {found}"
    undone = [
        one
        for one in stated
        if one not in done
        and (one.is_plan or deeds & set(one.denied) or (one.is_possible and aligned.figures & one.terms))
    ]
    is_milestone = any(deed.tags & {"milestones", "finished_states"} for deed in clause.deeds)
    if is_milestone or any(token.word in ("has", "have", "already") for token in clause.tokens):
        found = aligned.contradiction([one for one in undone if deeds & one.undone], done, others)
    is_shown = any(aligned.shares[one] >= DENIAL_SHARE for one in done)
    has_figure = any(token.is_quantity for token in clause.tokens)
    if is_milestone and not found and not is_shown and (deeds or not has_figure):
        found = aligned.contradiction(undone, done, others, NEARLY_AGREEING)
    return found and f"This is not reported as done. {found}"


def _premature(clause: Clause, sources: Sources) -> str | None:
    """A memo cannot report as done what falls after the day on which it appeared."""
    latest = max(text.published for text in sources.texts)
    if not clause.deeds or clause.is_plan or clause.is_negative:
        return None
    for token in clause.tokens:
        previous = [t.word for t in clause.sentence.before(token, 1)]
        is_day = token.kind == "date" and previous in (["on"], []) and token.period
        ahead = (token.period.first - latest).days if token.period else 0
        # A date without a year, far ahead, is likelier last year's.
        if is_day and ahead > 0 and (token.has_year or ahead < 120):
            return f"{clause.sentence.written(token)} is after the cited memos, so they cannot report it as done."
    return None


def _negation(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if clause.is_about_silence:
        return None
    if clause.denied:
        is_future = any(token.word == "will" for token in clause.tokens)
        agreeing = [
            one for one in stated if one.is_negative or ((one.is_plan or one.is_possible) and not is_future)
        ]
        against = [one for one in stated if one not in agreeing and one.terms & set(clause.denied[:2])]
        found = (
            aligned.contradiction(against, agreeing)
            if against and aligned.shares[against[0]] >= DENIAL_SHARE
            else None
        )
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
    if not clause.is_about_silence:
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
