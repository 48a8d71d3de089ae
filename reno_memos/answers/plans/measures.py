"""Finds the one metric that a question names, or none.

The metric must account for every subject word of the question, and the question must say whatever narrows
the metric: its part, its ward and its place.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reno_memos.answers.plans.cues import has_cue, pattern_of, unspent
from reno_memos.answers.understanding import Asked, Concept, Keys, form_of, is_listed, keys_of, word_list
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.records import Metric
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.words import STOP_WORDS, words
from reno_memos.retrieval.pipeline import Hit

WARD = re.compile(r"\bward ([0-9]+)\b", re.IGNORECASE)
_LAST_WARD = re.compile(r"\bward ([0-9]+)\)?$", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^)]*\)")
_PREPOSITION = re.compile(r" (?:of|for|in|into|with|by|on|to|who|that) ")
FLOWS = ("revenue", "spending")
_ALTERNATIVES = re.compile(r" (?:or|and|&) |/")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


@dataclass(frozen=True)
class Fit:
    """A metric that accounts for the question's words."""

    metric: Metric
    # The words of its name that the question does not say, apart from those of its report's title.
    unsaid: Keys
    # How many of the question's concepts only its description accounts for.
    described: int

    @property
    def distance(self) -> tuple[int, int, bool]:
        return len(self.unsaid), self.described, not self.metric.headline


def metrics_in(store: Store, hits: Sequence[Hit]) -> list[Metric]:
    reported = f"SELECT series_name FROM metric_points WHERE counted AND global_id {IN_LIST}"
    ids = as_json(hit.memo.global_id for hit in hits)
    return store.select(Metric, f"WHERE series_name IN ({reported}) ORDER BY series_name", [ids])


def _telling(store: Store, text: str) -> list[str]:
    """Return the keys of the words of a name that somebody asking for it would say."""
    unspoken = STOP_WORDS | city_of(store).name_words
    return [
        key
        for word in words(_HYPHEN.sub("", WARD.sub("", text)))
        if word not in unspoken and len(word) > 1 and not is_listed(store, word, "measuring")
        for key in form_of(store, word)
    ]


def _said(store: Store, concepts: Sequence[Concept], name: str) -> Keys:
    """Return the keys of the name's words that the question says, in any wording."""
    keys = keys_of(store, name)
    forms = (form for concept in concepts for form in (concept.form, *concept.other_forms) if form <= keys)
    said = {word for form in forms for key in form for word in key.split()}
    for word in name.split():
        if "-" in word and not said.isdisjoint(keys_of(store, word)):
            said |= keys_of(store, word)
    return frozenset(said)


def _described(metric: Metric) -> str:
    """Return a description as far as it says what the metric is, and not what it leaves out."""
    description = "" if metric.origin != "catalog" else metric.description or ""
    return pattern_of("except").split(description.partition(";")[0])[0]


def _is_elsewhere(store: Store, asked: Asked, name: str) -> bool:
    """Return True if the name has a place that is not the one asked about."""
    city = city_of(store).name_words
    lists = ["other_places", "wider_places"] if city & set(words(asked.text)) else ["other_places"]
    places = (form_of(store, place) for one in lists for place in word_list(store, one) if place not in city)
    return any(place <= keys_of(store, name) and not place <= keys_of(store, asked.text) for place in places)


def _has_the_unit(store: Store, asked: Asked, metric: Metric) -> bool:
    """Return True if the metric is money where money is asked for, and things where things are counted."""
    counts_things = has_cue(asked.text, "how many") and "dollars" not in asked.text
    if metric.unit == "USD":
        # What one thing costs is no sum over a period.
        is_price = has_cue(asked.text, "cost") and not has_cue(metric.series_name, "cost", "spending")
        return not counts_things and not (is_price and metric.additive)
    name = keys_of(store, metric.series_name)
    sums = (concept for concept in asked.concepts if has_cue(concept.word, "money", "price", "spending"))
    if any(not concept.form <= name for concept in sums):
        return False
    if metric.unit == "percent":
        return not counts_things
    if counts_things and has_cue(asked.text, "people") and not has_cue(metric.unit or "", "people"):
        # "How many people were arrested" names what is counted.
        return any(concept.found_in(keys_of(store, metric.unit or "")) for concept in asked.concepts)
    is_bulk = f"{metric.unit} of " in metric.series_name
    return is_bulk or not has_cue(asked.text, "how much") or has_cue(asked.text, "change")


def _is_part_said(store: Store, part: str, said: Keys) -> bool:
    """Return True if most of a part is said, or of one of the things that it lists."""
    for thing in _ALTERNATIVES.split(part):
        is_said = [key in said for key in _telling(store, thing)]
        # The first word counts twice: "works" is not "Public Works".
        if is_said and 2 * (sum(is_said) + is_said[0]) > len(is_said) + 1:
            return True
    return False


def _is_named(store: Store, metric: Metric, name: str, said: Keys) -> bool:
    """Return True if the question says what the metric measures, and each part that narrows it."""
    measure, *qualifiers = re.split("[:,] ", _BRACKETS.sub("", name))
    parts = [qualifier for qualifier in qualifiers if _telling(store, qualifier)]
    if not all(_is_part_said(store, part, said) for part in parts):
        return False
    implied = keys_of(store, metric.report or "")
    if has_cue(metric.unit or "", "people") or f"{metric.unit} of " in name:
        implied |= keys_of(store, metric.unit or "")
    # The last word before any preposition says what is measured: "tickets paid" are not just tickets.
    head = [
        key for key in _telling(store, _PREPOSITION.split(measure)[0]) if key in said or key not in implied
    ]
    if head and head[-1] not in said and (not parts or metric.unit == "USD"):
        return False
    spoken = said.intersection(_telling(store, name))
    unspoken = set(_telling(store, measure)) - said - implied
    return bool(spoken) and (not metric.additive or len(unspoken) <= len(spoken))


def _fit(store: Store, asked: Asked, concepts: Sequence[Concept], metric: Metric, name: str) -> Fit | None:
    report, description = keys_of(store, metric.report or ""), keys_of(store, _described(metric))
    named = keys_of(store, f"{name}. {metric.unit or ''}") | report
    flows = [flow for flow in FLOWS if has_cue(name, flow) and has_cue(asked.text, flow)]
    # A price is no flow of money: what a ticket costs is not what tickets bring in.
    is_price = metric.unit == "USD" and not metric.additive and not has_cue(name, *FLOWS)
    implied = [*flows, "money"] if is_price else flows
    needed = unspent(asked, concepts, *implied) if implied else concepts
    in_name = [concept for concept in needed if concept.found_in(named)]
    if not all(concept in in_name or concept.found_in(description) for concept in needed):
        return None
    if any(is_listed(store, one.word, "other_places") for one in needed if one not in in_name):
        return None
    # Other wordings are loose, so one word at least must be the metric's own.
    if not any(concept.form <= named | description for concept in needed):
        return None
    small_words = keys_of(store, asked.text).difference(*(concept.form for concept in asked.subjects))
    said = _said(store, concepts, name) | small_words
    if flows:
        said |= keys_of(store, " ".join(pattern_of(*flows).findall(name)))
    if not _is_named(store, metric, name, said):
        return None
    unsaid = frozenset(_telling(store, name)) - said
    # One word does not pick out a programme's own count: "arrests" are not one team's arrests.
    is_bare = len(in_name) < 2 and not any(one.found_in(report) for one in in_name)
    if is_bare and unsaid and (metric.additive or metric.unit not in ("USD", "percent")):
        return None
    return Fit(metric, unsaid - report, len(needed) - len(in_name))


def _or_its_whole(store: Store, fit: Fit, metrics: Sequence[Metric]) -> Fit:
    """Return "Permits" for "Permits issued (Fire)", where its report has both and no one said "fire"."""
    part = fit.metric
    owner = set(
        _telling(store, " ".join(one for one in _BRACKETS.findall(part.series_name) if one[1].isupper()))
    )
    measure = set(_telling(store, _BRACKETS.sub("", part.series_name)))
    for one in metrics if owner and owner <= fit.unsaid else ():
        is_alike = (one.report, one.unit) == (part.report, part.unit) and "(" not in one.series_name
        if is_alike and measure >= set(_telling(store, one.series_name)):
            return Fit(one, fit.unsaid - owner, fit.described)
    return fit


def fits_of(
    store: Store, asked: Asked, concepts: Sequence[Concept], metrics: Sequence[Metric], ranked: str = ""
) -> list[Fit]:
    """Return the metrics that fit, nearest first. `ranked` is "ward" or "part" if that is left open."""
    fits = []
    for metric in metrics:
        name = metric.series_name
        wards = {int(number) for number in (_LAST_WARD if ranked == "part" else WARD).findall(name)}
        if ranked == "part":
            name = name.partition(": ")[0]
        is_placed = bool(wards) if ranked == "ward" else wards == set(asked.question.wards)
        wanted = [concept for concept in concepts if not WARD.fullmatch(concept.word)]
        fit = _fit(store, asked, wanted, metric, name) if is_placed else None
        if fit and _has_the_unit(store, asked, metric) and not _is_elsewhere(store, asked, name):
            fits.append(fit)
    fits = fits if ranked else [_or_its_whole(store, fit, metrics) for fit in fits]
    return sorted(fits, key=lambda fit: fit.distance)


def nearest(fits: Sequence[Fit]) -> list[Metric]:
    """Return the metrics that fit best. More than one means that the question does not say which."""
    return list(dict.fromkeys(fit.metric for fit in fits if fit.distance == fits[0].distance))
