"""Understands a question: its words and what they stand for, its names, and its time."""

import re
from dataclasses import dataclass, replace
from datetime import date

from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.ids import find_ids, parse_id, without_ids
from reno_memos.knowledge.names import NameSpan, resolver_for
from reno_memos.knowledge.records import Entity
from reno_memos.knowledge.store import Store
from reno_memos.language.numbers import COUNT_PATTERN, number_of
from reno_memos.language.periods import DateSpan, Period, join_ranges
from reno_memos.language.times import Calendar, Lean, find_times
from reno_memos.language.words import STOP_WORDS, fold, stem, words
from reno_memos.retrieval.embeddings import model_for
from reno_memos.retrieval.expressions import MOST_CHARACTERS, MOST_CLAUSES, tokens
from reno_memos.retrieval.times import PeriodKind, period_kind, whole_period
from reno_memos.retrieval.vocabulary import Glossary, correction, glossary_for, occurs

LONGEST_EVERYDAY_PHRASE = 4
_ENDINGS = ("s", "ed", "ing", "er", "ly")
_WARD_NUMBER = rf"{COUNT_PATTERN}\b"
_WARDS = re.compile(rf"\bwards? ?#?{_WARD_NUMBER}(?:(?:,| and| or| vs\.?| &|, and) {_WARD_NUMBER})*", re.I)
_LATEST = re.compile(
    r"\b(?:latest|newest|most recent(?:ly)?|right now|these days|nowadays|currently"
    r"|last (?=memo|report|update))\b",
    re.I,
)
# A figure or a reference stays whole: 5.27, 1,769, C.6, ABC26-00012.
_WORD = re.compile(r"[^\W_]+(?:[.,-][0-9]+)+|[^\W_]+(?:'[^\W_]+)?")


@dataclass(frozen=True)
class Term:
    """A word that carries meaning, or an everyday phrase, in lower case and with any typo mended."""

    word: str
    typed: str
    # What the memos may call it: words and phrases from the glossary that do occur in the collection.
    expansions: tuple[str, ...] = ()
    # Whether some memo has the word itself, in any form.
    known: bool = True

    @property
    def stem(self) -> str:
        return " ".join(map(stem, self.word.split()))


@dataclass(frozen=True)
class Question:
    """`text` is as asked. `names` and `times` point into `corrected`: the text folded, with typos mended."""

    text: str
    corrected: str = ""
    # Without small words, ids and times. The words of names are among them.
    terms: tuple[Term, ...] = ()
    names: tuple[NameSpan, ...] = ()
    # As cited, whether or not they are loaded.
    memo_ids: tuple[str, ...] = ()
    wards: tuple[int, ...] = ()
    times: tuple[DateSpan, ...] = ()
    # All of `times` as one, with "since" and "before" applied.
    period: Period | None = None
    period_kind: PeriodKind = "either"
    latest: bool = False

    @property
    def entities(self) -> tuple[Entity, ...]:
        return tuple(dict.fromkeys(name.entity for name in self.names))

    @property
    def gist(self) -> str:
        """Its subject in the memos' words: each term with what it may stand for."""
        return " ".join(word for term in self.terms for word in (term.word, *term.expansions[:2]))


def _mend_typos(store: Store, text: str, glossary: Glossary) -> tuple[str, dict[str, str]]:
    """The mended text, and how each mended word was typed."""
    model = model_for(store)
    meant = {}
    for word in list(dict.fromkeys(words(text)))[: 2 * MOST_CLAUSES]:
        is_word = word in STOP_WORDS or word in glossary.filler or glossary.key([word]) in glossary.meanings
        if is_word or (model and model.knows(word)) or (word.endswith(_ENDINGS) and occurs(store, word)):
            continue
        if found := correction(store, word):
            meant[word] = found
    mended = re.sub(r"[^\W_]+", lambda match: meant.get(match[0].lower(), match[0]), text)
    return mended, {found: word for word, found in meant.items()}


def _terms(store: Store, text: str, glossary: Glossary, typed: dict[str, str]) -> list[Term]:
    found = [word.removesuffix("'s") for word in _WORD.findall(text.lower())]
    terms: dict[str, Term] = {}
    for start, word in enumerate(found):
        for run in (found[start:end] for end in range(start + 1, start + LONGEST_EVERYDAY_PHRASE + 1)):
            key, said = glossary.key(run), " ".join(run)
            is_small = word in STOP_WORDS or word in glossary.filler or (len(word) == 1 and word.isalpha())
            wanted = key in glossary.meanings if len(run) > 1 else not is_small
            if wanted and key not in terms and len(terms) < MOST_CLAUSES and tokens(said):
                meanings = tuple(m for m in glossary.meanings.get(key, ()) if glossary.key(m.split()) != key)
                terms[key] = Term(said, typed.get(said, said), meanings, occurs(store, said))
    return list(terms.values())


def _wards(text: str) -> tuple[int, ...]:
    numbers = (found for run in _WARDS.findall(text) for found in re.findall(_WARD_NUMBER, run.lower()))
    return tuple(dict.fromkeys(filter(None, map(number_of, numbers))))


def _cited_ids(store: Store, text: str) -> tuple[list[str], str]:
    """The ids, and the text with them blanked. `jan 3` is a date, unless it is alone or follows "memo"."""
    ids, rest = find_ids(text), without_ids(text)
    loose = r"^[a-z]{3} ?[0-9]{1,3}(?=\W*$)|(?<=memo )[a-z]{3} ?[0-9]{1,3}\b|\b[a-z]{3} ?0[0-9]{2}\b"
    for match in re.finditer(loose, rest, re.I):
        if (memo_id := parse_id(match[0])) and store.memo(str(memo_id)):
            ids.append(str(memo_id))
            rest = rest[: match.start()] + " " * len(match[0]) + rest[match.end() :]
    return list(dict.fromkeys(ids)), rest


def understand(store: Store, text: str) -> Question:
    glossary = glossary_for(store)
    plain = fold(text[:MOST_CHARACTERS].encode(errors="replace").decode())
    corrected, typed = _mend_typos(store, plain, glossary)
    memo_ids, rest = _cited_ids(store, corrected)
    covered = Period(date.fromisoformat(store.coverage.first), date.fromisoformat(store.coverage.last))
    # Relative words count from the newest memo, not from today.
    calendar = Calendar(covered.last, city_of(store).fiscal_year_start)
    times = join_ranges(rest, find_times(rest, calendar, Lean.RECENT, casual=True))
    question = Question(
        text,
        corrected,
        names=tuple(resolver_for(store).find(corrected, casual=True)),
        memo_ids=tuple(memo_ids),
        wards=_wards(rest),
        times=tuple(times),
        period=whole_period(rest, times, covered),
        period_kind=period_kind(rest, times),
        latest=bool(_LATEST.search(rest)),
    )
    for when in reversed(times):
        rest = f"{rest[: when.start]} {rest[when.end :]}"
    rest = city_of(store).without_name(rest)
    terms = _terms(store, _LATEST.sub(" ", _WARDS.sub(" ", rest)), glossary, typed)
    terms += [Term(ward, ward, known=occurs(store, ward)) for ward in (f"ward {n}" for n in question.wards)]
    return replace(question, terms=tuple(terms))
