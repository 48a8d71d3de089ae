"""Which metrics a question is about: those that explain its words, and whose own names it explains."""

import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.answers.rules.cues import GIVES, MONEY_WORDS, Want, pattern
from reno_memos.answers.understanding import Asked, Concept, Keys, coverage, form_of, keys_of
from reno_memos.knowledge.records import Metric
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import Period, without_dates
from reno_memos.language.words import STOP_WORDS, words
from reno_memos.retrieval.embeddings import similarity
from reno_memos.retrieval.pipeline import Hit

_DESCRIPTION_WORTH = 0.8
_REPORT_WORTH = 0.7
_ENOUGH_OF_PART = 0.38
_SHORT_OF_A_MONTH = 20
_COUNTS_THINGS = pattern(r"how many(?! dollars)|number of")
_COUNTED_PHRASE = pattern(
    r"how many (?:[\w-]+ ){0,2}?(?!dollars)([\w-]+s) (?:are|were|do|does|did|has|have|will|would|can|got|get)"
)
_DOER = pattern(r"how many (?:[\w-]+ ){1,3}(?:does|did|do) the ((?:[\w-]+ ){1,2})\w+")
_PHRASE_END = re.compile(r"[,;.] | (?:in|on|at|for|to|from|by|with|and) ")
# What stands before a price, or before a number that is part of a name.
_LABEL = re.compile(r"(?:\$|[\w-] [A-Z][\w-]+ )$")
_WARD = pattern(r"ward ([0-9]+)")
# Words of a metric's name that nobody would think to say.
_UNSAID = STOP_WORDS | frozenset(
    {"citywide", "area", "total", "weekly", "reno", "city", "u", "s", "average", "new", "rate"}
)


@dataclass(frozen=True)
class MetricMatch:
    metric: Metric
    score: float
    # The share of the question's subject that the metric, its description and its report explain.
    explains: float
    # The share of the metric's own name that the question says.
    named: float
    # The question's concepts that are in that name.
    concepts: frozenset[Concept]
    # Whether it is money where money is asked for, and things where things are counted.
    fits_unit: bool
    cosine: float | None
    # The score of its best memo, as a share of the best of all.
    nearness: float
    # The concepts that its name, its description or its report has.
    explained: frozenset[Concept]

    @property
    def is_named(self) -> bool:
        return bool(self.concepts) and self.named >= (0.2 if self.metric.headline else 0.34)


@lru_cache(maxsize=256)
def _report_words(report: str, metric_names: tuple[str, ...]) -> frozenset[str]:
    """The words of a report that open most of its metrics' names, and so tell none from another."""
    openings = Counter(word for name in metric_names for word in set(words(name)[:3]))
    common = (word for word in words(report) if openings[word] >= 0.7 * len(metric_names))
    return frozenset(common if len(metric_names) > 3 else ())


def _names_by_report(store: Store) -> dict[str, tuple[str, ...]]:
    rows = store.query("SELECT report, json_group_array(series_name) FROM metrics GROUP BY report")
    return {report: tuple(json.loads(names)) for report, names in rows}


def own_forms(store: Store, metric: Metric) -> set[Keys]:
    """The words that tell this metric from the others of its report."""
    names = store.cached("answers.report metrics", lambda: _names_by_report(store))
    common = _report_words(metric.report, names[metric.report]) if metric.report else frozenset()
    name = _WARD.sub(" ", metric.series_name)
    own = [word for word in words(name) if word not in _UNSAID and word not in common]
    return {form_of(store, word) for word in own or words(name)}


def _part_said(store: Store, metric: Metric, said: set[str]) -> float:
    """How much of what follows a name's colon is said. Words that many names have count for less."""

    def count() -> Counter[str]:
        return Counter(
            key for row in store.query("SELECT series_name FROM metrics") for key in keys_of(store, row[0])
        )

    part = _WARD.sub(" ", metric.series_name.partition(": ")[2])
    keys = {key for word in words(part) if word not in _UNSAID for key in form_of(store, word)}
    if keys <= said or keys.isdisjoint(said):
        return float(keys <= said)
    having = store.cached("answers.metric words", count)
    weights = {key: 1 / math.sqrt(having[key] or 1) for key in keys}
    return sum(weights[key] for key in keys & said) / sum(weights.values())


def counted_thing(asked: Asked) -> Concept | None:
    """The word after "how many", where the memos know it."""
    found = re.search(r"how many (?!dollars)(\w+)", asked.text)
    return next((c for c in asked.subjects if found and c.typed == found[1] and c.is_known), None)


def counted_noun(asked: Asked) -> Concept | None:
    """The last word of what is counted: "officers" in "how many police officers are there"."""
    found = _COUNTED_PHRASE.search(asked.text)
    return next((c for c in asked.subjects if found and c.typed == found[1]), None)


def whose_figure(asked: Asked) -> list[Concept]:
    """What a sum is for, or who did what is counted. A figure that names none of it is another's."""
    if Want.MONEY in asked.wants:
        money = {word for found in MONEY_WORDS.findall(asked.text) for word in (found, *found.split())}
        return [c for c in asked.subjects if c.typed not in money and not MONEY_WORDS.fullmatch(c.word)]
    doer = _DOER.search(asked.text)
    return [concept for concept in asked.subjects if doer and concept.typed in doer[1].split()]


def gives_count(store: Store, text: str, noun: Concept) -> bool:
    """Whether a number in the text counts this thing, as in "9 large boats"."""
    plain = without_dates(text)
    phrases = (
        _PHRASE_END.split(plain[number.start() :], maxsplit=1)[0].split()[1:5]
        for number in GIVES[Want.NUMBER].finditer(plain)
        if not _LABEL.search(plain, 0, number.start())
    )
    return any(noun.found_in(keys_of(store, " ".join(phrase))) for phrase in phrases)


def _fits_unit(asked: Asked, metric: Metric) -> bool:
    if _COUNTS_THINGS.search(asked.text):
        return metric.unit not in ("USD", "percent") or Want.MONEY in asked.wants
    return metric.unit == "USD" or Want.MONEY not in asked.wants


def _match(
    store: Store, asked: Asked, metric: Metric, hits: Sequence[Hit], cosine: float | None
) -> MetricMatch:
    name = keys_of(store, metric.series_name)
    own_hits = [hit for hit in hits if hit.memo.global_id in metric.source_memo_ids] or hits[-1:]
    memo = own_hits[0].memo
    places = [
        (name | keys_of(store, "money dollars" if metric.unit == "USD" else metric.unit or ""), 1.0),
        (keys_of(store, metric.description or ""), _DESCRIPTION_WORTH),
        (keys_of(store, ". ".join([memo.title, *memo.keywords[:1], memo.category or ""])), _REPORT_WORTH),
    ]
    explains = coverage(asked.subjects, *places)
    explained = frozenset(concept for concept in asked.subjects if coverage([concept], *places))
    forms = own_forms(store, metric)
    sayings = [concept for concept in asked.concepts if concept.found_in(name)]
    said = {
        word
        for c in sayings
        for form in (c.form, *c.other_forms)
        if form <= name
        for key in form
        for word in key.split()
    }
    unsaid = [form for form in forms if not form <= said]
    named = 1 - len(unsaid) / len(forms) if forms else 0
    concepts = frozenset(
        concept
        for concept in sayings
        if concept.is_subject and any(form <= keys for form in forms for keys in words_of(concept))
    )
    score = explains + 0.3 * named - 0.02 * len(unsaid) + 0.05 * metric.headline + 0.3 * (cosine or 0)
    nearness = own_hits[0].score / (hits[0].score or 1)
    score += 0.25 * nearness
    wards = {int(number) for number in _WARD.findall(metric.series_name)}
    if wards and wards.isdisjoint(asked.question.wards):
        score -= 0.5 if asked.question.wards else 0.12
        concepts = concepts if "ward" in asked.text else frozenset()
    if _part_said(store, metric, said) < _ENOUGH_OF_PART:
        concepts = frozenset()
    if (thing := counted_thing(asked)) and thing not in explained:
        score -= 0.25
    # Weeks do not add up to a month, so a monthly figure is the better answer.
    span, period = Period.parse(metric.periods[-1]) if metric.periods else None, asked.question.period
    if span and period and period.is_month and (span.last - span.first).days < _SHORT_OF_A_MONTH:
        score -= 0.2
    if not _fits_unit(asked, metric):
        score -= 0.3
    return MetricMatch(
        metric, score, explains, named, concepts, _fits_unit(asked, metric), cosine, nearness, explained
    )


def words_of(concept: Concept) -> list[Keys]:
    return [frozenset(" ".join(form).split()) for form in (concept.form, *concept.other_forms)]


def match_metrics(store: Store, asked: Asked, hits: Sequence[Hit]) -> list[MetricMatch]:
    """The metrics of these memos that the question names at least in part, best first."""
    reported = f"SELECT series_name FROM metric_points WHERE counted AND global_id {IN_LIST}"
    ids = as_json(hit.memo.global_id for hit in hits)
    metrics = [
        metric
        for metric in store.select(Metric, f"WHERE series_name IN ({reported})", [ids])
        for keys in [keys_of(store, f"{metric.series_name}. {metric.description or ''}")]
        if any(concept.found_in(keys) for concept in asked.subjects)
    ]
    cosines = similarity(store, asked.question.corrected, [metric.series_name for metric in metrics])
    matches = [
        _match(store, asked, metric, hits, cosines[number] if cosines else None)
        for number, metric in enumerate(metrics)
    ]
    return sorted(matches, key=lambda match: -match.score)


def distinct_metrics(matches: Sequence[MetricMatch], most: int, within: float) -> list[MetricMatch]:
    """The best match, then those close behind it that name something more of the question."""
    chosen = list(matches[:1])
    for match in matches[1:]:
        covered = frozenset().union(*(each.concepts for each in chosen))
        is_close = match.score >= chosen[0].score - within and match.is_named
        if len(chosen) < most and is_close and match.concepts - covered:
            chosen.append(match)
    return chosen
