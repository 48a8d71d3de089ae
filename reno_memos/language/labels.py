"""Reads labels: the words over a column, before a colon or in a heading that say what a figure is."""

import re
from datetime import date
from functools import lru_cache
from itertools import pairwise

from reno_memos.language.lexicon import lexicon
from reno_memos.language.quantities import SCALES, find_figures
from reno_memos.language.times import Calendar, blanked, find_times
from reno_memos.language.words import STOP_WORDS, fold, squash, stem, words

LONGEST_LABEL = 14

SO_FAR = re.compile(
    r"\b(?:(?:so far )?(?:this |the |for the )?(?:(?:fiscal|calendar)[ -])?(?:year[ -])?to[ -]date"
    r"|[FC]?YTD|cumulative(?:ly)?|so far(?: this (?:fiscal )?year)?|running total"
    r"|(?:for )?this (?:fiscal )?year)\b",
    re.IGNORECASE,
)
# These say how a figure was made, not what it is.
_QUALIFIER = re.compile(
    r",? ?\(?\b((?:not |non-)?seasonally[ -]adjusted|preliminary|unaudited|restated"
    r"|(?:upwardly |downwardly )?revised)\b\)?",
    re.IGNORECASE,
)
_SCALE = re.compile(
    r"\(?(?:\$ ?|dollars |amounts )?\bin (thousand|million|billion)s\b(?: of dollars)?\)?"
    r"|\(\$? ?(thousand|million|billion|'?000)'?s?(?: of dollars)?\)",
    re.IGNORECASE,
)
_SMALL = "the|an?|of|in|for|and"
# What is left at the ends of a label, or within it, once its dates ("@") are out.
_LOOSE = re.compile(
    rf"^(?:[\s,:;&/#.)@-]|(?:{_SMALL}|our|its|(?:total )?number of)\b(?!-)|(?<=@)'s)+"
    rf"|(?:[\s,:;&/(@-]|\b(?:{_SMALL}|to|from|on|as|during|with|at|by|through"
    r"|the (?:month|week|quarter))\b)+$"
    r"|(?:\b(?:in|for|during|of) )?@+(?:'s)?|\((?:\W*|[^()@]*@[^()]*)\)",
    re.IGNORECASE,
)
# Extraction leaves a space in "single -family" and "rate s".
_STRAY_SPACE = re.compile(r"(?<=\w) (?=-[a-z])|(?<=[a-z]-) (?=[a-z])|(?<=[a-z]{3}) (?=[sd]\b)")
_PREPOSITIONS = frozenset({"of", "in", "on", "for", "with", "by", "to", "into", "from", "at", "per"})
_IRREGULAR_PLURALS = frozenset({"people", "children", "men", "women", "feet"})
_NAME_NO_THING = frozenset({"bookkeeping", "captions", "levels", "common_names", "irregular_past"})
# The units of measures that have no plural.
_UNITS_OF = dict.fromkeys(("attendance", "turnout", "enrollment", "population", "membership"), "people")
_UNITS_OF |= dict.fromkeys(("index", "score", "rating"), "points")
_UNITS_OF |= {"ridership": "rides", "circulation": "items", "visitation": "visits", "employment": "jobs"}
# Only where a label has times matters here, not which they are.
_ANY_DAY = Calendar(date(2000, 1, 1))


@lru_cache(maxsize=20_000)
def plain_label(text: str) -> str:
    """Return a label without its dates and qualifiers, or the small words that they leave behind."""
    text = _STRAY_SPACE.sub("", fold(text).replace("**", ""))
    for pattern in (SO_FAR, _QUALIFIER, _SCALE):
        text = pattern.sub("", text)
    # "In" makes a month of an opening "May". "Next 90 days" is part of a name.
    text = f"in {text}"
    spans = find_times(text, _ANY_DAY, casual=True)
    dated = [span for span in spans if not (span.is_relative and find_figures(text[span.start : span.end]))]
    return squash(_LOOSE.sub("", blanked(text, dated, "@")[3:])).replace(" ,", ",")


@lru_cache(maxsize=20_000)
def label_stems(label: str) -> frozenset[str]:
    """Return what two wordings of one label share."""
    kept = (word for word in words(label.replace("U.S.", "")) if word not in STOP_WORDS)
    return frozenset(stem(word) for word in kept if "captions" not in lexicon().tags(word))


def has_word(label: str, *lists: str) -> bool:
    """Return True if a word of the label is in one of these lists of english.yaml."""
    return any(not lexicon().tags(word).isdisjoint(lists) for word in words(label))


def is_name(label: str) -> bool:
    """Return True if a person would know a measure by these words. "Total" and "Packet Pg." are none."""
    found = words(label)
    telling = [word for word in found if word.isalpha() and len(word) > 2 and word not in STOP_WORDS]
    is_named = any(lexicon().tags(word).isdisjoint({"bookkeeping", "captions"}) for word in telling)
    has_amount = any(figure.kind != "number" or figure.value >= 1000 for figure in find_figures(label))
    return is_named and not has_amount and len(found) <= LONGEST_LABEL


def is_total(label: str) -> bool:
    """Return True for "Total", "Grand total" and "Total revenues"."""
    return bool({"total", "totals"} & set(words(label)[:2]))


def is_plural(word: str) -> bool:
    return word in _IRREGULAR_PLURALS or (word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")))


def plural(noun: str) -> str:
    if is_plural(noun.lower()):
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "ch", "sh", "x")) else f"{noun}s"


def _head_words(label: str) -> list[str]:
    """Return a label's words up to its first preposition: ["yards"] for "Yards of trash"."""
    found = [word.strip("(),#:") for word in label.lower().split()]
    found = [word for word in found if word.replace("-", "").isalpha()]
    end = next((at for at, word in enumerate(found) if at and word in _PREPOSITIONS), len(found))
    return found[:end]


def counted_thing(label: str) -> str | None:
    """Return what a label counts: "yards" for "Yards of trash", and "days" for "Time to sell (days)"."""
    bracketed = label.removesuffix(")").rpartition("(")[2] if label.endswith(")") else ""
    if bracketed.isalpha() and is_plural(bracketed):
        return bracketed.lower()
    head = _head_words(label)
    for word, following in pairwise([*head, ""]):
        if is_plural(word) and not is_plural(following):
            return word
    return next((_UNITS_OF[word] for word in head[::-1] if word in _UNITS_OF), None)


def singular_thing(label: str) -> str | None:
    """Return "vehicles" for "Occupied vehicle towed", and None for a label with no noun, such as "Open"."""
    for word in _head_words(label)[::-1]:
        is_listed = lexicon().tags(word) & _NAME_NO_THING or word in STOP_WORDS | {"type", "name"}
        if len(word) > 3 and not is_listed and not word.endswith(("ed", "ly")):
            return plural(word)
    return None


def qualifiers(text: str) -> list[str]:
    """Return words such as "seasonally adjusted" and "preliminary"."""
    return list(dict.fromkeys(found.lower() for found in _QUALIFIER.findall(fold(text))))


def named_scale(text: str) -> int:
    """Return 1,000 where a heading says "(in thousands)", and 1 where it gives no scale."""
    match = _SCALE.search(text)
    return SCALES.get((match[1] or match[2]).lower(), 1000) if match else 1
