"""Which memos a topic takes in: those about it, and those that only touch on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from reno_memos.answers.candidates import memo_candidates
from reno_memos.answers.understanding import Asked, Concept, coverage, form_of, keys_of, read
from reno_memos.briefing.plan import subject_words
from reno_memos.briefing.results import Plan
from reno_memos.errors import RenoError
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Memo, Thread
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentences
from reno_memos.language.words import words
from reno_memos.retrieval.pipeline import Hit, retrieve

MOST_ABOUT, MOST_TOUCHING = 20, 6
# The share of a subject's weight that a text must have to be on it.
ON_SUBJECT = 0.75
# A memo is about the topic where its score and its title's share of the topic reach one of these pairs.
_ABOUT = ((0.6, 0.75), (0.85, 0.35))
_TOUCHES, _IN_THREAD, _LEADS, _NEAR_IN_MEANING = 0.45, 0.7, 0.8, 0.5


class UnknownTopic(RenoError):
    """No loaded memo is about it."""


@dataclass(frozen=True)
class Scope:
    store: Store
    concepts: tuple[Concept, ...]
    # Where the topic is one entity, a text must have one of its names whole.
    names: tuple[str, ...]
    # Each best first.
    about: tuple[Memo, ...] = ()
    touching: tuple[Memo, ...] = ()
    threads: tuple[Thread, ...] = ()

    @property
    def memos(self) -> dict[str, Memo]:
        return {memo.global_id: memo for memo in (*self.about, *self.touching)}

    def share(self, text: str) -> float:
        """How much of the topic the text has, from 0 to 1."""
        keys = keys_of(self.store, text)
        if self.names:
            return float(any(form_of(self.store, name) <= keys for name in self.names))
        return coverage(self.concepts, (keys, 1.0))


def _concepts(asked: Asked, topic: str) -> tuple[Concept, ...]:
    telling = [c for c in asked.subjects if not set(subject_words(topic)).isdisjoint(words(c.typed))]
    is_weighty = any(concept.weight > 2 for concept in telling)
    cued = [c for c in asked.subjects if c.weight > 2]
    return tuple(dict.fromkeys([*telling, *cued] if is_weighty else asked.subjects or asked.concepts))


def _mentioning(store: Store, plan: Plan) -> tuple[list[str], list[str]]:
    """Memos by or titled for the entity or its projects, and memos that name it, most often first."""
    rows = store.query(
        "SELECT global_id, max(kind IN ('title', 'author', 'department')) FROM mentions JOIN memos USING "
        f"(global_id) WHERE entity_id {IN_LIST} GROUP BY 1 "
        "ORDER BY 2 DESC, series IS NOT NULL, count(*) DESC, date_published DESC LIMIT 200",
        [as_json([plan.entity_id, *plan.related_ids])],
    )
    return [row[0] for row in rows if row[1]], [row[0] for row in rows if not row[1]]


def _best_share(scope: Scope, memo: Memo) -> float:
    texts = [*sentences(memo.tldr or ""), *memo.statements]
    best = max(scope.share(f"{memo.title}. {text}") for text in [", ".join(memo.keywords), *texts])
    if best >= ON_SUBJECT:
        return best
    return max([best, *(scope.share(p.text) for p in memo_candidates(scope.store, memo) if p.is_quotable)])


def _matching(scope: Scope, hits: Sequence[Hit]) -> tuple[list[str], list[str]]:
    is_known = all(concept.is_known for concept in scope.concepts)
    if not any(
        _best_share(scope, hit.memo)
        >= (0.5 if is_known and (hit.dense or 0) >= _NEAR_IN_MEANING else ON_SUBJECT)
        for hit in hits[:4]
    ):
        return [], []

    def is_about(hit: Hit) -> bool:
        memo = hit.memo
        titled = any(hit.score >= score and scope.share(memo.title) >= share for score, share in _ABOUT)
        opening = f"{memo.title}. {memo.tldr or ''}"
        return titled or (hit.score >= _LEADS and not memo.series and scope.share(opening) >= ON_SUBJECT)

    threads = scope.store.threads(hit.memo.global_id for hit in hits[:1])
    threaded = {i for thread in threads if scope.share(thread.name) >= ON_SUBJECT for i in thread.memo_ids}
    about = [
        hit.memo.global_id
        for hit in hits
        if is_about(hit) or (hit.score >= _IN_THREAD and hit.memo.global_id in threaded)
    ]
    if not about:
        tagged = (
            h for h in hits if h.score >= _LEADS and scope.share(", ".join(h.memo.keywords)) >= ON_SUBJECT
        )
        about = [hit.memo.global_id for hit in tagged]
    return about, [hit.memo.global_id for hit in hits if hit.score >= _TOUCHES]


def _with_other_issues(store: Store, memos: Sequence[Memo]) -> list[Memo]:
    clause = f"WHERE series {IN_LIST} ORDER BY date_published DESC LIMIT {MOST_ABOUT}"
    issues = store.select(Memo, clause, [as_json({memo.series for memo in memos if memo.series})])
    return [memo for memo in dict.fromkeys([*memos, *issues]) if not memo.replaced_by][:MOST_ABOUT]


def unknown_topic(store: Store, topic: str) -> UnknownTopic:
    names = [f"“{entity.name}”" for entity in resolver_for(store).meanings(topic)]
    cure = (
        f"Say which you mean: {listed(names, 'or')}." if names[1:] else "Try other words, or a wider topic."
    )
    dates = f" They were published from {store.coverage.label}." if store.coverage.memos else ""
    return UnknownTopic(f"The loaded memos do not cover “{topic}”.{dates} {cure}")


def find_scope(store: Store, plan: Plan) -> Scope:
    if not store.coverage.memos:
        raise unknown_topic(store, plan.topic)
    asked = read(store, plan.topic)
    scope = Scope(store, _concepts(asked, plan.topic), plan.aliases if plan.entity_id else ())
    threads = store.select(Thread, "WHERE name = ? COLLATE NOCASE", [plan.topic])
    about, touching = _mentioning(store, plan) if plan.entity_id else ([], [])
    if threads:
        about = [*threads[0].memo_ids[::-1], *about]
    elif not about:
        scope = scope if touching else Scope(store, scope.concepts, ())
        about, near = _matching(scope, retrieve(store, asked.question, MOST_ABOUT).hits)
        about, touching = [*asked.question.memo_ids, *about], touching or near
    memos = _with_other_issues(store, store.memos(about))
    ids = {memo.global_id for memo in memos}
    threads = threads or [
        thread
        for thread in store.threads(ids)
        if ids == set(thread.memo_ids)
        or (
            2 * len(ids.intersection(thread.memo_ids)) > len(thread.memo_ids) and scope.share(thread.name) > 0
        )
    ]
    others = [memo for memo in store.memos(touching) if memo.global_id not in ids and not memo.replaced_by]
    if not memos and not others:
        raise unknown_topic(store, plan.topic)
    return Scope(
        store, scope.concepts, scope.names, tuple(memos), tuple(others[:MOST_TOUCHING]), tuple(threads)
    )
