"""Pass 6: describes each memo that the catalog lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.extract.claude.asking import Asker
from reno_build.extract.claude.describing import describe
from reno_build.extract.descriptions.category import Categories, Guess, load_categories
from reno_build.extract.descriptions.excerpts import Description, decider_of, find_excerpts
from reno_build.extract.engine import Reading, reading_for
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Category, Decision, Memo, Mention, Suggestion
from reno_memos.knowledge.statements import summary_statements
from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import without_dates
from reno_memos.language.reading import Sentence
from reno_memos.language.words import STOP_WORDS
from reno_memos.progress import track

MOST_KEYWORDS = 8
_DATING = frozenset({"on", "in", "at", "during"})


def _is_telling(word: str) -> bool:
    return len(word) > 2 and word not in STOP_WORDS and "memo_form" not in lexicon().tags(word)


def _title_phrases(title: str) -> Iterator[str]:
    """The runs of telling words in a title."""
    tokens = re.findall(r"[^\W\d_][\w'-]*|\S", without_dates(working_city().without_name(title)).lower())
    kept = (token if _is_telling(token) else "|" for token in tokens)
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


def _day_of(sentence: Sentence) -> str | None:
    """Return the day or month of a decision. Of several dates, only one that opens the sentence is sure."""
    for token in sentence.dates[:1]:
        before = [word.word for word in sentence.before(token, 4)]
        opens = token.phrase == 0 and sentence.tokens[0].word in _DATING
        is_dated = opens or (len(sentence.dates) == 1 and not _DATING.isdisjoint(before[:2]))
        if is_dated and token.period and token.period.first <= sentence.calendar.today:
            return token.period.key
    return None


def _decision(reading: Reading, memo: Memo, text: str, resolver: Resolver) -> Decision:
    sentence = Sentence(text, reading.calendar)
    who = decider_of(sentence)
    entity = resolver.resolve(who) if who else None
    made_by = entity.name if entity else who
    return Decision(memo.global_id, _day_of(sentence), memo.department, text, made_by, memo.category)


def _by_rules(reading: Reading, said_before: Sequence[str], categories: Categories) -> Description:
    memo = reading.memo
    text = " ".join([memo.department or "", *(statement.text for statement in reading.statements)])
    return Description(categories.guess(memo.title, text), find_excerpts(reading, set(said_before)))


def _descriptions(
    readings: Sequence[Reading], collection: Collection, categories: Categories, context: Context
) -> list[Description]:
    previous = {
        later: earlier for series in collection.series for earlier, later in pairwise(series.memo_ids)
    }
    # The catalog's word on one issue holds for the series.
    filed = {memo.series: memo.category for memo in collection.memos if memo.series and memo.category}
    descriptions = []
    for reading in track(readings, "Describing memos"):
        before = collection.statements_by_memo.get(previous.get(reading.memo.global_id, ""), [])
        said_before = [statement.text for statement in before]
        key = reading.memo, reading.sections, reading.calendar, said_before, categories.rows
        describe_it = partial(_by_rules, reading, said_before, categories)
        descriptions.append(context.cache.get("description", key, Description, describe_it))
    memos = [reading.memo for reading in readings]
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
    excerpts = description.excerpts
    return replace(
        memo,
        category=memo.category or description.guess.category,
        tldr=excerpts.summary,
        summary_origin="model" if description.by_model else "excerpt",
        key_stats="\n".join(excerpts.key_stats) or None,
        key_decisions="\n".join(excerpts.decisions) or None,
        action_items="\n".join(excerpts.actions) or None,
        keywords=memo.keywords or _keywords(memo, mentions, description.keywords, resolver),
    )


def describe_memos(collection: Collection, context: Context) -> Collection:
    # Every catalog row says who wrote it, and its fields win.
    new = [memo for memo in collection.memos if memo.has_text and memo.summary_origin is None]
    if not new:
        return collection
    in_use = sorted({memo.category for memo in collection.memos if memo.category})
    categories = load_categories(collection.categories or [Category(name) for name in in_use])
    readings = [reading_for(memo, collection) for memo in new]
    descriptions = _descriptions(readings, collection, categories, context)
    if context.options.engine == "claude":
        descriptions = describe(readings, descriptions, categories.rows, Asker(context))
    memos, mentions = dict(collection.memo_by_id), by_memo(collection.mentions)
    decisions, suggestions = list(collection.decisions), list(collection.suggestions)
    statements = list(collection.statements)
    for reading, description in zip(readings, descriptions, strict=True):
        bare = reading.memo
        memo = memos[bare.global_id] = _described(
            bare, description, mentions[bare.global_id], context.resolver
        )
        decisions += (
            _decision(reading, memo, line, context.resolver) for line in description.excerpts.decisions
        )
        statements += summary_statements(memo, reading.calendar, len(reading.statements))
        if not description.guess.sure and memo.category == description.guess.category:
            suggestions.append(
                Suggestion("category", memo.category or "None yet", (memo.global_id,), passage=memo.tldr)
            )
    return replace(
        collection,
        memos=tuple(memos.values()),
        categories=categories.rows,
        decisions=tuple(decisions),
        statements=tuple(statements),
        suggestions=tuple(suggestions),
    )
