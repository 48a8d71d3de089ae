"""Which memos an answer is made from, and the draft that its claims are gathered in."""

from collections.abc import Iterable
from dataclasses import replace

from reno_memos.answers.answer import Claim
from reno_memos.answers.rules.cues import Want
from reno_memos.answers.rules.passages import figures_in
from reno_memos.answers.rules.selection import Scored, Selection, repeats, shared_words
from reno_memos.answers.rules.statements import FINDING_TYPES, Statement, claim_for
from reno_memos.answers.understanding import Asked, coverage, keys_of
from reno_memos.knowledge.records import Commitment, Memo
from reno_memos.knowledge.store import Store

# About what a person reads in a minute.
READING_CHARACTERS = 1400
POINTED = (Want.MONEY, Want.NUMBER, Want.WHEN, Want.WHO, Want.WHERE)
BROAD = (Want.TREND, Want.STATUS, Want.OBSTACLE, Want.CONFLICT)
_MOST_CORE_MEMOS = 5
# A memo belongs in the answer where its weight is at least this share of the best one's.
_CORE_SHARE = 0.76
CLOSE_HIT = 0.75
_FAIR_HIT = 0.6
_NEAR_IN_MEANING = 0.62
# Findings of these kinds are about one figure, and matter only where the answer shows that figure.
_ABOUT_A_FIGURE = ("self_contradiction", "discrepancy", "series_gap")


class Draft:
    """Claims in the order read. It takes none that repeats another, and stops at a minute's reading."""

    def __init__(self, store: Store, room: int = READING_CHARACTERS) -> None:
        self.store, self.room = store, room
        self.claims: list[Claim] = []

    @property
    def text(self) -> str:
        return " ".join(claim.text for claim in self.claims)

    def is_new(self, text: str) -> bool:
        return not self.claims or not repeats(text, (claim.text for claim in self.claims))

    def fits(self, text: str) -> bool:
        return not self.claims or len(self.text) + len(text) <= self.room

    def add(self, claim: Claim) -> bool:
        if not self.fits(claim.text):
            return False
        shown = {evidence for earlier in self.claims for evidence in earlier.evidence}
        evidence = tuple(each for each in claim.evidence if each not in shown) or claim.evidence[:1]
        self.claims.append(replace(claim, evidence=evidence))
        return True

    def say(self, statement: Statement, *, dated: bool = False) -> bool:
        is_wanted = self.fits(statement.text) and self.is_new(statement.text)
        return is_wanted and self.add(claim_for(self.store, statement, dated=dated))

    def say_some(self, candidates: Iterable[Scored], most: int, *, dated: bool = False) -> None:
        for scored in candidates:
            most -= most > 0 and scored.statement.stands_alone and self.say(scored.statement, dated=dated)

    def cites(self, global_id: str) -> bool:
        return any(global_id in claim.memo_ids for claim in self.claims)


def memo_weights(selection: Selection) -> dict[str, float]:
    """How well each memo answers, best first: by its best statements, which already count its rank."""
    weights = {}
    for hit in selection.hits:
        if scores := [scored.score for scored in selection.of_memo(hit.memo.global_id)[:2]]:
            weights[hit.memo.global_id] = 0.7 * scores[0] + 0.3 * scores[-1]
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def near_hits(selection: Selection, share: float) -> set[str]:
    """The memos that retrieval scored at least this share of its best."""
    return {hit.memo.global_id for hit in selection.hits if hit.score >= share * selection.hits[0].score}


def core_memos(selection: Selection) -> list[Memo]:
    """The memos that the answer is made from, best first, but for a report's other issues, which go last."""
    weights, close = memo_weights(selection), near_hits(selection, CLOSE_HIT)
    enough = min(max(weights.values()), _CORE_SHARE * max(weights.values()))
    memos = [selection.memo(i) for i, weight in weights.items() if weight >= enough or i in close]
    first = {memo.series or memo.global_id: memo for memo in reversed(memos)}
    return sorted(memos, key=lambda memo: memo not in first.values())[:_MOST_CORE_MEMOS]


def named_thread(store: Store, asked: Asked, selection: Selection) -> Statement | None:
    """The thread whose status is asked for by its name."""
    threads = (each.statement for each in selection.readings if each.statement.origin == "thread")
    named = (
        each for each in threads if coverage(asked.subjects, (keys_of(store, each.heading), 1.0)) >= 0.85
    )
    return next(named, None) if Want.STATUS in asked.wants else None


def on_the_subject(selection: Selection, candidates: Iterable[Scored]) -> list[Scored]:
    """Those that are near in meaning and from a good match, and so not here for one shared word."""
    nearest = max(scored.cosine or 0 for scored in selection.said[:5])
    fair = near_hits(selection, _FAIR_HIT)
    return [
        scored
        for scored in candidates
        if scored.memo_id in fair
        and (scored.has_subject or not selection.said[0].has_subject)
        and (scored.cosine is None or scored.cosine >= _NEAR_IN_MEANING * nearest)
    ]


def outcome_alone(store: Store, statement: Statement) -> Claim | None:
    """For a promise that the answer has already told of: only what became of it."""
    clause = "WHERE global_id = ? AND item = ? AND outcome_text IS NOT NULL AND origin <> 'rules'"
    for commitment in store.select(Commitment, clause, [statement.memo_ids[-1], statement.heading]):
        memo_ids = tuple(dict.fromkeys(filter(None, (*statement.memo_ids, commitment.outcome_memo_id))))
        return Claim(f"{commitment.item}: {commitment.outcome_text}", "gap", "computed", memo_ids)
    return None


def add_tensions(draft: Draft, asked: Asked, selection: Selection, most: int) -> None:
    """The flags and findings that bear on the question, or on what the answer has said."""
    best, figures = selection.said[0].score, figures_in(draft.text)
    for scored in selection.readings:
        statement, kind = scored.statement, scored.statement.kind
        is_tension = statement.origin == "flag" or (kind in FINDING_TYPES and kind != "coming_up")
        if not (most and is_tension and any(map(draft.cites, statement.memo_ids))):
            continue
        is_told = shared_words(statement.heading or statement.text, draft.text) >= 0.7
        if kind in _ABOUT_A_FIGURE and Want.CONFLICT not in asked.wants:
            own = {figure for figure in figures_in(statement.text) if figure > 31 or figure % 1}
            bears = len(own & figures) > 1 and scored.score >= best - 0.3
            figures = frozenset() if bears else figures
        else:
            bears = scored.score >= best - (0.3 if is_told else 0.2) or not asked.subjects
        if kind == "overdue" and Want.STATUS not in asked.wants and asked.subjects:
            is_the_point = shared_words(statement.heading, draft.claims[0].text) >= 0.6
            bears &= is_the_point and not asked.wants_any(Want.WHO, Want.CAUSE, Want.NUMBER)
        if not bears or (kind != "overdue" and is_told and shared_words(statement.text, draft.text) >= 0.55):
            continue
        if kind == "overdue" and is_told and (outcome := outcome_alone(draft.store, statement)):
            most -= "later memo" not in draft.text and draft.add(outcome)
        else:
            most -= draft.say(statement)
