"""Pass 6: describes each memo that the catalog lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import pairwise

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.extract.claude.asking import Asker
from reno_build.extract.claude.describing import describe
from reno_build.extract.descriptions.category import Categories, Guess, load_categories
from reno_build.extract.descriptions.excerpts import Description, decider_of, find_statements
from reno_build.extract.engine import Reading
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Category, Decision, Memo, Mention, Section, Suggestion
from reno_memos.language.periods import find_dates, without_dates
from reno_memos.language.words import STOP_WORDS, squash
from reno_memos.progress import track

MOST_KEYWORDS = 8
_NO_KEYWORD = STOP_WORDS | frozenset(
    """annual city corrected memo monthly notice overview progress quarterly regarding report reports
    through update updates weekly""".split()  # noqa: SIM905
)


def own_words(sections: Sequence[Section]) -> list[Section]:
    return [section for section in sections if section.kind in ("body", "attachment")]


def _title_phrases(title: str) -> Iterator[str]:
    """The runs of telling words in a title."""
    tokens = re.findall(r"[^\W\d_][\w'-]*|\S", without_dates(working_city().without_name(title)).lower())
    kept = (token if len(token) > 2 and token not in _NO_KEYWORD else "|" for token in tokens)
    return (phrase.strip() for phrase in " ".join(kept).split("|") if 0 < len(phrase.split()) <= 4)


def _keywords(
    memo: Memo, mentions: Sequence[Mention], extra: Sequence[str], resolver: Resolver
) -> tuple[str, ...]:
    """What the memo names most, but for people and departments, which have columns of their own."""
    counts = Counter(
        mention.entity_id for mention in mentions for _ in range(3 if mention.kind == "title" else 1)
    )
    entities = (resolver.entity(entity_id) for entity_id, count in counts.most_common() if count > 1)
    names = [entity.name for entity in entities if entity and entity.type not in ("person", "department")]
    keywords: list[str] = []
    for keyword in [*names[:4], *extra, *_title_phrases(memo.title), *names[4:]]:
        if not any(keyword.lower() in earlier.lower() for earlier in keywords):
            keywords.append(keyword)
    return tuple(keywords[:MOST_KEYWORDS])


def _decision(memo: Memo, statement: str, resolver: Resolver) -> Decision:
    who = decider_of(statement)
    entity = resolver.resolve(who) if who else None
    published = date.fromisoformat(memo.date_published)
    # Of several dates, only one that opens the sentence is surely the day of the decision.
    spans = find_dates(statement, published)
    lead = r"^(?:On|In|At|During)\b.{0,12}$" if len(spans) > 1 else r"(?i)\b(?:on|in|at the|during the) $"
    dated = (span.period for span in spans[:1] if re.search(lead, statement[: span.start]))
    day = next((period.key for period in dated if period.first <= published), None)
    return Decision(
        memo.global_id, day, memo.department, statement, entity.name if entity else who, memo.category
    )


def _by_rules(
    memo: Memo, sections: Sequence[Section], previous: Sequence[Section], categories: Categories
) -> Description:
    text = " ".join([memo.department or "", *(f"{part.heading or ''} {part.text}" for part in sections)])
    said_before = " ".join(squash(section.text) for section in previous)
    return Description(categories.guess(memo.title, text), find_statements(memo, sections, said_before))


def _descriptions(
    memos: Sequence[Memo], collection: Collection, categories: Categories, context: Context
) -> list[Description]:
    previous = {
        later: earlier for series in collection.series for earlier, later in pairwise(series.memo_ids)
    }
    # The catalog's word on one issue holds for the series.
    filed = {memo.series: memo.category for memo in collection.memos if memo.series and memo.category}
    descriptions = []
    for memo in track(memos, "Describing memos"):
        sections = own_words(collection.sections_by_memo[memo.global_id])
        before = own_words(collection.sections_by_memo.get(previous.get(memo.global_id, ""), []))
        key = (
            memo.title,
            memo.date_published,
            memo.department,
            memo.series,
            memo.period,
            sections,
            before,
            categories.rows,
        )
        found = context.cache.get(
            "description", key, Description, partial(_by_rules, memo, sections, before, categories)
        )
        descriptions.append(found)
    agreed = _by_series(memos, descriptions) | {series: Guess(name, True) for series, name in filed.items()}
    return [
        replace(found, guess=agreed.get(memo.series or "", found.guess))
        for memo, found in zip(memos, descriptions, strict=True)
    ]


def _by_series(memos: Sequence[Memo], descriptions: Sequence[Description]) -> dict[str, Guess]:
    """The issues of one report share a category: the commonest guess, and a sure one first."""
    votes: dict[str, Counter[Guess]] = defaultdict(Counter)
    for memo, found in zip(memos, descriptions, strict=True):
        if memo.series and found.guess.category:
            votes[memo.series][found.guess] += 1
    return {
        series: max(counts.items(), key=lambda vote: (vote[0].sure, vote[1]))[0]
        for series, counts in votes.items()
    }


def _described(memo: Memo, description: Description, mentions: Sequence[Mention], resolver: Resolver) -> Memo:
    statements = description.statements
    return replace(
        memo,
        category=memo.category or description.guess.category,
        tldr=statements.summary,
        summary_origin="model" if description.by_model else "excerpt",
        key_stats="\n".join(statements.key_stats) or None,
        key_decisions="\n".join(statements.decisions) or None,
        action_items="\n".join(statements.actions) or None,
        keywords=memo.keywords or _keywords(memo, mentions, description.keywords, resolver),
    )


def describe_memos(collection: Collection, context: Context) -> Collection:
    # Every catalog row says who wrote it, and its fields win.
    new = [memo for memo in collection.memos if memo.has_text and memo.summary_origin is None]
    if not new:
        return collection
    in_use = sorted({memo.category for memo in collection.memos if memo.category})
    categories = load_categories(collection.categories or [Category(name) for name in in_use])
    descriptions = _descriptions(new, collection, categories, context)
    if context.options.engine == "claude":
        readings = [
            Reading(memo, tuple(own_words(collection.sections_by_memo[memo.global_id]))) for memo in new
        ]
        descriptions = describe(readings, descriptions, categories.rows, Asker(context))
    memos, mentions = dict(collection.memo_by_id), by_memo(collection.mentions)
    decisions, suggestions = list(collection.decisions), list(collection.suggestions)
    for bare, description in zip(new, descriptions, strict=True):
        memo = memos[bare.global_id] = _described(
            bare, description, mentions[bare.global_id], context.resolver
        )
        decisions += (_decision(memo, line, context.resolver) for line in description.statements.decisions)
        if not description.guess.sure and memo.category == description.guess.category:
            suggestions.append(
                Suggestion("category", memo.category or "None yet", (memo.global_id,), passage=memo.tldr)
            )
    return replace(
        collection,
        memos=tuple(memos.values()),
        categories=categories.rows,
        decisions=tuple(decisions),
        suggestions=tuple(suggestions),
    )
