"""Which memos a topic takes in: those about it, and those that only touch on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from reno_memos.answers.candidates import Candidate, memo_candidates
from reno_memos.answers.understanding import Concept, coverage, form_of, keys_of, read
from reno_memos.briefing.plan import FRAMING, subject_words
from reno_memos.briefing.results import Plan
from reno_memos.errors import RenoError
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Memo, Thread
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentences
from reno_memos.language.words import stem, words
from reno_memos.retrieval.pipeline import Hit, retrieve

MOST_SEARCHED, MOST_ABOUT, MOST_TOUCHING, MOST_SUGGESTED = 30, 24, 8, 2
# The share of a subject's weight that a text must have to be on it.
ON_SUBJECT = 0.75
# Shares of the best memo's score, from which a memo's title, opening or thread makes it about the topic.
BY_TITLE, BY_OPENING, BY_THREAD, LEADING = 0.4, 0.6, 0.7, 0.8
WORDS_BETWEEN = 3
SIDES = re.compile(r",|/|&| and | or | vs\.? ")


class UnknownTopic(RenoError):
    """No loaded memo is about it."""


@dataclass(frozen=True)
class Subject:
    """What a topic or a heading speaks of. A text need only have one side of its "and"."""

    store: Store
    sides: tuple[tuple[Concept, ...], ...]
    # Where it is one entity, a text must have one of its names whole.
    names: tuple[str, ...] = ()

    @classmethod
    def of_topic(cls, store: Store, texts: Sequence[str]) -> "Subject":
        sides = []
        for asked in (read(store, text) for text in texts):
            telling = [one for one in asked.subjects if stem(one.word) not in FRAMING]
            sides.append(tuple(telling or asked.subjects or asked.concepts))
        return cls(store, tuple(filter(None, sides)))

    @classmethod
    def of_heading(cls, store: Store, texts: Sequence[str], topic: str) -> "Subject":
        sides = []
        for text in texts:
            telling = set(subject_words(text, topic))
            own = [one for one in read(store, text).concepts if telling.intersection(words(one.typed))]
            sides.append(tuple([one for one in own if one.is_subject] or own))
        return cls(store, tuple(filter(None, sides)))

    def share(self, text: str) -> float:
        """Return how much of the subject the text has, from 0 to 1."""
        keys = keys_of(self.store, text)
        if self.names:
            return float(any(form_of(self.store, name) <= keys for name in self.names))
        return max((coverage(side, (keys, 1.0)) for side in self.sides), default=0)

    def is_in(self, *texts: str | None) -> bool:
        return self.share(". ".join(filter(None, texts))) >= ON_SUBJECT

    def is_spoken_of(self, text: str) -> bool:
        """Return True if its words stand near one another, as "fire" and "station" must."""
        if not self.is_in(text):
            return False
        own, reach = text.split(), max(map(len, self.sides), default=0) + WORDS_BETWEEN
        return bool(self.names) or any(self.is_in(" ".join(own[at : at + reach])) for at in range(len(own)))

    def found_in(self, text: str) -> list[Concept]:
        keys = keys_of(self.store, text)
        return [one for side in self.sides for one in side if one.found_in(keys)]


@dataclass(frozen=True)
class Scope:
    store: Store
    topic: Subject
    # Best first, with those about the topic before the rest.
    hits: tuple[Hit, ...]
    about: frozenset[str]

    @cached_property
    def memos(self) -> dict[str, Memo]:
        return {hit.memo.global_id: hit.memo for hit in self.hits}

    @cached_property
    def statements(self) -> list[Candidate]:
        """All that the memos about the topic say, and what the others say of it."""
        return [
            one
            for memo in self.memos.values()
            for one in memo_candidates(self.store, memo)
            if one.statement and (memo.global_id in self.about or _is_on(self.topic, one))
        ]

    def takes_in(self, memo_ids: Sequence[str], *texts: str) -> bool:
        """Return True if most of these memos are about the topic, or if the words name it."""
        return 2 * len(self.about.intersection(memo_ids)) > len(memo_ids) or any(
            map(self.topic.is_spoken_of, texts)
        )


def _is_on(topic: Subject, statement: Candidate) -> bool:
    """Return True if the statement has the topic, or has what its memo's title lacks of it."""
    title, text = statement.memo.title, f"{statement.heading} {statement.words}"
    if topic.found_in(title) and not topic.names and not topic.is_in(title):
        return topic.is_in(title, text)
    return topic.is_spoken_of(text)


def _mentioning(store: Store, plan: Plan) -> tuple[list[str], list[str]]:
    """Return the memos by or titled for the entity or its projects, and those that only name it."""
    rows = store.query(
        "SELECT global_id, max(kind IN ('title', 'author', 'department')) FROM mentions JOIN memos USING "
        f"(global_id) WHERE entity_id {IN_LIST} GROUP BY 1 "
        "ORDER BY 2 DESC, series IS NOT NULL, count(*) DESC, date_published DESC LIMIT ?",
        [as_json([plan.entity_id, *plan.related_ids]), MOST_ABOUT + MOST_SEARCHED],
    )
    return [row[0] for row in rows if row[1]], [row[0] for row in rows if not row[1]]


def _is_about(topic: Subject, hit: Hit) -> bool:
    memo = hit.memo
    label = ". ".join(filter(None, [memo.title, memo.subcategory, *memo.keywords[:1]]))
    threads = topic.store.threads([memo.global_id])
    # Of a long topic, such as "battery storage fire safety", a title has only the heart.
    tags = ". ".join([label, *memo.keywords])
    has_heart = bool(topic.found_in(label)) and len(topic.found_in(tags)) > 1 and topic.share(tags) >= 0.5
    return (
        topic.is_in(memo.category)
        or topic.is_in(memo.subcategory)
        or (hit.score >= BY_TITLE and topic.is_in(label))
        or (
            hit.score >= BY_OPENING
            and not memo.series
            and topic.is_spoken_of((sentences(memo.tldr or "") or [""])[0])
        )
        or (hit.score >= BY_THREAD and (has_heart or any(topic.is_in(thread.name) for thread in threads)))
    )


def _with_other_issues(store: Store, ids: Sequence[str]) -> list[Memo]:
    """Return the memos with each recurring report's issues, the newest in the report's place."""
    memos = store.memos(ids)
    clause = f"WHERE series = ? ORDER BY date_published DESC, global_id DESC LIMIT {MOST_ABOUT}"
    stories = {one.series or one.global_id: [one] for one in memos}
    stories |= {name: store.select(Memo, clause, [name]) for name in {one.series for one in memos} if name}
    in_turn = [own[turn] for turn in range(MOST_ABOUT) for own in stories.values() if own[turn:]]
    return [memo for memo in in_turn if not memo.replaced_by][:MOST_ABOUT]


def unknown_topic(
    store: Store, topic: str, mentions: Sequence[Candidate] = (), cure: str = "Try fewer or other words."
) -> UnknownTopic:
    """Return the error, with any passing mention, so that it never reads as the City's silence."""
    parts = [f"As far as we can find, the loaded memos do not cover “{topic}”."]
    for one in mentions[:MOST_SUGGESTED]:
        said = f"“{one.text}”" if one.is_quotable else one.text
        parts.append(f"It comes up in passing in {one.memo.global_id} ({one.memo.title}): {said}")
    if store.coverage.memos:
        parts.append(f"The memos were published from {store.coverage.label}.")
    if store.value("SELECT 1 FROM memos WHERE NOT has_text"):
        parts.append("Of some, only a summary is loaded and was searched.")
    names = [f"“{entity.name}”" for entity in resolver_for(store).meanings(topic)]
    parts.append(f"Say which you mean: {listed(names, 'or')}." if names[1:] else cure)
    return UnknownTopic(" ".join(parts))


def _scope(store: Store, plan: Plan, sides: Sequence[str]) -> Scope:
    question = read(store, plan.topic).question
    hits = {hit.memo.global_id: hit for hit in retrieve(store, question, MOST_SEARCHED).hits}
    topic = Subject.of_topic(store, sides)
    titled, naming = _mentioning(store, plan) if plan.entity_id else ([], [])
    if titled or naming:
        topic = replace(topic, names=(plan.topic, *plan.aliases))
    threads = store.select(Thread, "WHERE name = ? COLLATE NOCASE", [plan.topic])
    named = [*question.memo_ids, *(i for thread in threads for i in thread.memo_ids[::-1])]
    found = [global_id for global_id, hit in hits.items() if _is_about(topic, hit)]
    about = _with_other_issues(store, named or [*found, *titled])
    others = [
        memo
        for memo in store.memos([*naming, *hits])
        if memo not in about and not memo.replaced_by and not named
        if any(_is_on(topic, one) for one in memo_candidates(store, memo) if one.statement)
    ]
    # Another issue of a report, or a memo that was found by a name, has no score of its own.
    chosen = [hits.get(one.global_id) or Hit(one, 0, 0, None, "") for one in about + others]
    chosen = [replace(hit, score=max(hit.score, LEADING)) if hit.memo in about else hit for hit in chosen]
    chosen = [replace(hit, score=hit.score or BY_TITLE) for hit in chosen[: len(about) + MOST_TOUCHING]]
    return Scope(store, topic, tuple(chosen), frozenset(memo.global_id for memo in about))


def _check_whole_topic(scope: Scope, typed: str) -> None:
    """Raise UnknownTopic if the memos are on part of the topic only: on a firm, but not on its strike."""
    texts = [
        f"{one.title} {one.category} {one.subcategory} {' '.join(one.keywords)}"
        for one in scope.memos.values()
    ]
    texts += [thread.name for thread in scope.store.threads(scope.about)]
    texts += [f"{one.heading} {one.words}" for one in scope.statements]
    found = {one for text in texts for one in scope.topic.found_in(text)}
    concepts = [one for side in scope.topic.sides for one in side]
    if found and (missing := [f"“{one.typed}”" for one in concepts if one not in found]):
        rest = " ".join(one.typed for one in concepts if one in found)
        cure = f"Those on “{rest}” do not seem to mention {listed(missing, 'or')}. Try “{rest}” alone."
        raise unknown_topic(scope.store, typed, cure=cure)


def find_scope(store: Store, plan: Plan) -> Scope:
    """Return the topic's memos. Where no memo is about the whole of "parks and trees", each side counts."""
    scope, sides = _scope(store, plan, [plan.topic]), SIDES.split(plan.topic)
    if sides[1:] and not (scope.about or plan.entity_id):
        scope = _scope(store, plan, sides)
    if scope.about and not scope.topic.names:
        _check_whole_topic(scope, plan.topic)
    return scope
