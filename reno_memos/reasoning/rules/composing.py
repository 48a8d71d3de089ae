"""Composes the claims of an answer: the direct answer first, then what a reader needs beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from reno_memos.knowledge.records import Memo, Metric
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.text import sentences
from reno_memos.reasoning.answer import Claim
from reno_memos.reasoning.plans.series_words import counted_points, disagreements, trend_claim
from reno_memos.reasoning.rules.arithmetic import worked_out
from reno_memos.reasoning.rules.cues import Want
from reno_memos.reasoning.rules.metric_match import distinct_metrics
from reno_memos.reasoning.rules.reading import Asked, keys_of
from reno_memos.reasoning.rules.selection import Scored, Selection, repeats
from reno_memos.reasoning.rules.statements import FINDING_TYPES, Statement, claim_for

# About what a person reads in a minute.
READING_CHARACTERS = 1500
_MOST_CORE_MEMOS = 5
_MOST_TRENDS = 3
_MOST_TENSIONS = 2
# A memo belongs in the answer where its weight is at least this share of the best one's.
_CORE_SHARE = 0.78
_POINTED = (Want.MONEY, Want.NUMBER, Want.WHEN, Want.WHO, Want.WHERE)
_BROAD = (Want.TREND, Want.STATUS, Want.OBSTACLE, Want.CONFLICT)


class Draft:
    """Claims in the order read. It takes none that repeats another, and stops at a minute's reading."""

    def __init__(self, store: Store, room: int = READING_CHARACTERS) -> None:
        self.store, self.room = store, room
        self.claims: list[Claim] = []
        self._said: list[str] = []

    def is_new(self, text: str) -> bool:
        return not repeats(self.store, text, self._said)

    def fits(self, text: str) -> bool:
        return not self.claims or sum(len(claim.text) for claim in self.claims) + len(text) <= self.room

    def add(self, claim: Claim) -> bool:
        if not self.fits(claim.text):
            return False
        shown = {evidence for earlier in self.claims for evidence in earlier.evidence}
        evidence = tuple(each for each in claim.evidence if each not in shown) or claim.evidence[:1]
        self.claims.append(replace(claim, evidence=evidence))
        self._said.append(claim.text)
        return True

    def say(self, statement: Statement, *, dated: bool = False) -> bool:
        is_wanted = not self.claims or (self.fits(statement.text) and self.is_new(statement.text))
        return is_wanted and self.add(claim_for(self.store, statement, dated=dated))

    def say_some(self, candidates: Iterable[Scored], most: int, *, dated: bool = False) -> None:
        for scored in candidates:
            most -= most > 0 and self.say(scored.statement, dated=dated)

    def cites(self, global_id: str) -> bool:
        return any(global_id in claim.memo_ids for claim in self.claims)


def memo_weights(selection: Selection) -> dict[str, float]:
    """How well each memo answers, best first: by its best statements, which already count its rank."""
    weights = {}
    for hit in selection.hits:
        if scores := [scored.score for scored in selection.of_memo(hit.memo.global_id)[:2]]:
            weights[hit.memo.global_id] = 0.7 * scores[0] + 0.3 * scores[-1]
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def core_memos(selection: Selection) -> list[Memo]:
    """The memos that the answer is made from, best first."""
    weights = memo_weights(selection)
    enough = _CORE_SHARE * max(weights.values())
    return [selection.memo(global_id) for global_id, weight in weights.items() if weight >= enough][
        :_MOST_CORE_MEMOS
    ]


def sole_memo(store: Store, asked: Asked, selection: Selection) -> Memo | None:
    """The one memo that answers, where others add nothing of their own."""
    best, *others = core_memos(selection)
    weights, lead = memo_weights(selection), selection.of_memo(best.global_id)[0]
    is_pointed = asked.wants_any(*_POINTED) and not asked.wants_any(*_BROAD)
    issues = [hit for hit in selection.hits[:6] if best.series and hit.memo.series == best.series]
    if len(issues) > 1 and not (is_pointed or asked.question.period or asked.question.latest):
        return None
    if is_pointed:
        close = 0.9 * weights[best.global_id]
        others = [
            m
            for m in others
            if weights[m.global_id] >= close and selection.of_memo(m.global_id)[0].coverage >= lead.coverage
        ]
    return None if others else best


def _more_on_the_question(store: Store, asked: Asked, said: Sequence[Scored]) -> list[Scored]:
    """After the best statement: first those with a word of the question that it lacks, then close seconds."""
    lead = keys_of(store, said[0].text)
    lacking = [concept for concept in asked.subjects if not concept.found_in(lead)]

    def worth(scored: Scored) -> float:
        keys = keys_of(store, scored.text)
        return scored.score + 0.1 * any(concept.found_in(keys) for concept in lacking)

    return [
        each for each in sorted(said[1:], key=lambda each: -worth(each)) if worth(each) >= said[0].score - 0.2
    ]


def _tensions(selection: Selection, ids: Iterable[str], least: float) -> list[Scored]:
    """The flags and findings about these memos that bear on the question."""
    wanted = set(ids)
    return [
        scored
        for scored in selection.readings
        if scored.score >= least
        and wanted.intersection(scored.statement.memo_ids)
        and (
            scored.statement.origin == "flag"
            or (scored.statement.finding and scored.statement.finding.kind in FINDING_TYPES)
        )
    ]


def summary_claim(store: Store, memo: Memo, draft: Draft) -> Claim | None:
    """What is left to say of the memo's summary."""
    text = memo.tldr or ""
    if memo.summary_origin != "excerpt":
        text = " ".join(sentence for sentence in sentences(text) if draft.is_new(sentence))
    if not text or (memo.summary_origin == "excerpt" and not draft.is_new(text)):
        return None
    return claim_for(
        store, Statement(text, "summary", (memo.global_id,), verbatim=memo.summary_origin == "excerpt")
    )


def hand_over(store: Store, asked: Asked, selection: Selection, memo: Memo) -> list[Claim]:
    """One memo: the statement that answers, its summary, and what has or has not followed."""
    draft, said = Draft(store, READING_CHARACTERS - 200), selection.of_memo(memo.global_id)
    if said and (asked.subjects or asked.wants_any(*_POINTED)):
        draft.say(said[0].statement)
        for claim in worked_out(store, asked, said):
            draft.add(claim)
        draft.say_some(_more_on_the_question(store, asked, said), 2)
    if summary := summary_claim(store, memo, draft):
        draft.add(summary)
    least = said[0].score - 0.25 if said and asked.subjects else 0
    draft.say_some(_tensions(selection, [memo.global_id], least), 1)
    return draft.claims or [Claim(f"The memo is titled {memo.title}.", "fact", "stated", (memo.global_id,))]


def trends_for(asked: Asked, selection: Selection, core: Sequence[Memo]) -> list[Metric]:
    """The metrics, reported more than once, that the question is about."""
    ids = {memo.global_id for memo in core}
    matches = [
        match
        for match in selection.metrics
        if len(match.metric.periods) > 1
        and ids.intersection(match.metric.source_memo_ids)
        and match.explains >= 0.3
        and (match.named >= 0.3 or match.metric.headline)
    ]
    return [match.metric for match in distinct_metrics(matches, _MOST_TRENDS, 0.4)]


def _lead(asked: Asked, selection: Selection, core: Sequence[Memo]) -> Statement:
    """A reading across memos where one fits as well as any single statement, since it says more."""
    best, ids = selection.said[0], {memo.global_id for memo in core}
    allowance = 0.15 if asked.wants_any(*_BROAD) else -0.05 if asked.wants_any(*_POINTED) else 0.08
    for scored in selection.readings:
        spans_core = len(ids.intersection(scored.statement.memo_ids)) > 1
        if spans_core and scored.score + allowance >= best.score and scored.statement.origin != "finding":
            return scored.statement
    return best.statement


def synthesize(store: Store, asked: Asked, selection: Selection) -> tuple[list[Claim], list[Metric]]:
    """The claims, and the metrics to chart beside them."""
    draft, core = Draft(store), core_memos(selection)
    trends, lead = trends_for(asked, selection, core), _lead(asked, selection, core)
    figures_lead = bool(trends) and Want.TREND in asked.wants and selection.metrics[0].explains >= 0.5
    if not figures_lead:
        draft.say(lead)
        for claim in worked_out(store, asked, selection.said):
            draft.add(claim)
    for metric in trends:
        points = counted_points(store, metric.series_name)
        for claim in (trend_claim(store, metric, points), *disagreements(store, metric, points)):
            draft.add(claim)
    if figures_lead and lead.is_reading:
        draft.say(lead)
    tensions = _tensions(selection, (memo.global_id for memo in core), selection.said[0].score - 0.2)
    draft.room -= 250 * bool(tensions)
    start = len(draft.claims)
    for memo in core:
        if not (trends and draft.cites(memo.global_id) and memo is not core[0]):
            draft.say_some(selection.of_memo(memo.global_id)[:3], 1, dated=True)
    near_best = [each for each in selection.said if each.score >= selection.said[0].score - 0.15]
    draft.say_some((each for each in near_best if selection.memo(each.memo_id) in core), 2, dated=True)
    draft.claims[start:] = sorted(
        draft.claims[start:], key=lambda c: selection.memo(c.memo_ids[0]).date_published
    )
    draft.room = READING_CHARACTERS
    draft.say_some(tensions, _MOST_TENSIONS)
    return draft.claims, trends
