"""Pass 5, first half: what one whole memo is about, and what it says that could tie it to another."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from reno_build.extract.engine import Reading
from reno_build.extract.entities.passages import Passage, part_of, passages_of, title_passage
from reno_build.extract.entities.unknown import COMMON_WORDS, HEAD_TYPES, proper_names
from reno_memos.knowledge.ids import find_ids
from reno_memos.knowledge.names import NameSpan, Resolver
from reno_memos.knowledge.names.words import KIND_WORDS, plain_words, standard_words
from reno_memos.knowledge.records import Entity
from reno_memos.language.periods import DateSpan
from reno_memos.language.reading import Sentence

CueKind = Literal["funds", "authorizes", "needs", "supports", "opposes"]

# What must stand before a subject's name, in one sentence. The first that matches is taken.
_THE = r"\s+(?:[\w'’-]+\s+){0,4}$"
_GOVERNING_BODY = r"\b(?:council|board|commission)\s+(?:\w+ly\s+)?"
CUES: dict[CueKind, str] = {
    "needs": r"\b(?:contingent (?:up)?on|depend(?:s|ent) (?:up)?on|pending completion of"
    rf"|cannot (?:\w+ ){{1,3}}until|only after|requires? (?:the )?completion of){_THE}",
    "opposes": rf"\b(?:recommends? (?:against|denying|denial of|cancel\w+|halting)|not recommend){_THE}",
    "supports": rf"\brecommends? (?:approv\w+|proceeding with|continuing|adopting|building){_THE}",
    "funds": r"\b(?:(?:allocat|appropriat|budget|award)(?:e?s|ed)\b[^;]*\$[^;$]*\b(?:for|to|towards?)"
    rf"|(?:award|grant|allocation|donation|funds)(?: will)? (?:funds?|pays? for|be used (?:for|to))){_THE}",
    "authorizes": rf"{_GOVERNING_BODY}(?:approved|authorized|adopted)\b(?:(?!\bwith\b)[^;]){{0,120}}$",
}
_CUES = {kind: re.compile(pattern, re.I) for kind, pattern in CUES.items()}
_CONTRACT = re.compile(r"\b(?:agreements?|contracts?|franchise)\b", re.I)
_A_MEMO = r"(?:memo|memorandum)"
_BEFORE_CITED_DATE = re.compile(
    rf"\b(?:{_A_MEMO}\b[^.;]{{0,40}}?\b(?:dated|of|from|(?:sent|issued|published)(?: \w+){{0,3}} (?:on|in))"
    r"|(?:update|report) dated)\s+$",
    re.I,
)
_AFTER_CITED_DATE = re.compile(rf",?(?:\s+[\w-]+){{0,4}}?\s+{_A_MEMO}\b(?! of [Uu]nderstanding)", re.I)
_BEFORE_NAMED_MEMO = re.compile(r"\b(?:the|our|a|its|see)\s+$", re.I)
# "Since the last memo" tells a time. It cites nothing.
_PREVIOUS_MEMO = re.compile(
    rf"(?<!since the )(?<!since our )\b(?:last|previous|prior|earlier)(?: month['’]s)? {_A_MEMO}\b", re.I
)
_AFTER_THE_NAME = re.compile(r"(?:\s+(?:Updates?|Status|Progress|Overview|Report|Memo))+$")
_AT_A_PLACE = re.compile(r"\s(?:at|in|near)\s", re.I)
_CITING_REACH = 120
MOST_SUBJECTS = 3
DOMINANT_COUNT = 4
# The longer a memo, the more often it must name a thing for that to be central.
PASSAGES_PER_MENTION = 150


@dataclass(frozen=True)
class Scope:
    """From registry/linking.yaml: projects that join no memos, and City units that do."""

    background: frozenset[str]
    programs: frozenset[str]


@dataclass(frozen=True)
class Subject:
    """A named thing that is central to a memo."""

    # An entity's id, or the first two telling words of a name that the registry lacks.
    key: str
    label: str
    # "title" and "dominant" can carry a relation. "leading" needs the other memo's title.
    standing: Literal["title", "dominant", "leading"]
    passage: str | None
    words: tuple[str, ...] = ()
    # False for an unknown name with no word like "Park" or "Program" to say what it is.
    is_project: bool = True


@dataclass(frozen=True)
class Cue:
    kind: CueKind
    key: str
    passage: str


@dataclass(frozen=True)
class Citation:
    """Words that point at another memo: by id, by period, or with neither at the one before."""

    passage: str
    global_id: str | None = None
    period: str | None = None


@dataclass(frozen=True)
class Duty:
    """A sentence that says a department is to act."""

    department: str
    passage: str


@dataclass(frozen=True)
class Profile:
    subjects: tuple[Subject, ...]
    # The keys of everything that it names, central or not.
    named: tuple[str, ...]
    cues: tuple[Cue, ...]
    citations: tuple[Citation, ...]
    duties: tuple[Duty, ...]


@dataclass(frozen=True)
class _Use:
    """One occurrence of a possible subject."""

    key: str
    label: str
    passage: Passage
    start: int
    words: tuple[str, ...] = ()
    is_project: bool = True


def _unknown_uses(passage: Passage) -> Iterator[_Use]:
    for name in proper_names(passage):
        words = tuple(word for word in name.words if word not in KIND_WORDS)
        while words and words[0] in COMMON_WORDS:
            words = words[1:]
        if words and name.entity_type in (None, "project"):
            yield _Use(" ".join(words[:2]), name.text, passage, name.start, words, bool(name.entity_type))


def _uses(passages: Sequence[Passage], eligible: Collection[Entity]) -> Iterator[_Use]:
    for passage in passages:
        for name in passage.names:
            if name.entity in eligible:
                yield _Use(name.entity.id, name.entity.name, passage, name.start)
        if passage.is_prose:
            yield from _unknown_uses(passage)


def _eligible(title: Passage, passages: Sequence[Passage], scope: Scope) -> set[Entity]:
    """Projects, and a firm in the title whose contract the memo discusses: the contract is the project."""
    everywhere = {name.entity for passage in (title, *passages) for name in passage.names}
    projects = {entity for entity in everywhere if entity.type == "project" or entity.id in scope.programs}
    contracted = {
        name.entity
        for passage in passages
        if _CONTRACT.search(passage.text)
        for name in passage.names
        if name.entity.type == "agency" and name.entity in {titled.entity for titled in title.names}
    }
    return {entity for entity in projects | contracted if entity.id not in scope.background}


def _title_uses(title: Passage, eligible: Collection[Entity]) -> Iterator[_Use]:
    """A title capitalises every word, so an unknown name there is cut off at its head noun."""
    yield from _uses([replace(title, is_prose=False)], eligible)
    for use in _unknown_uses(title):
        pieces = use.label.split()
        types = [HEAD_TYPES.get("".join(standard_words(plain_words(piece)))) for piece in pieces]
        if "project" in types and all(name.start != use.start for name in title.names):
            last = len(types) - types[::-1].index("project")
            yield from _unknown_uses(part_of(title, " ".join(pieces[:last])))
        elif len(named := list(takewhile(lambda word: word not in COMMON_WORDS, use.words))) > 1:
            # With no head noun to go by, the name ends where the words of any memo begin.
            yield replace(use, words=tuple(named), label=_AFTER_THE_NAME.sub("", use.label))


def _is_in_title(name: Sequence[str], title: Sequence[str]) -> bool:
    """A title may shorten a long name: "Elm Interceptor" for "Elm Sewer Interceptor Relocation"."""
    if not name or name[0] not in title:
        return False
    is_shortened = len(name) > 2 and name[1] not in title and name[2] in title[title.index(name[0]) :][:2]
    return is_shortened or f" {' '.join(name)} " in f" {' '.join(title)} "


def _sites(title: Passage, eligible: Collection[Entity]) -> set[str]:
    """Return the keys of where a title's project takes place: the park in "Kite Program at Elm Park"."""
    for place in _AT_A_PLACE.finditer(title.text):
        names = tuple(name for name in title.names if name.start < place.start())
        if any(name.end > place.start() for name in names):
            continue  # The word is part of a name.
        before = replace(part_of(title, title.text[: place.start()]), names=names)
        if own := {use.key for use in _title_uses(before, eligible) if use.is_project}:
            return {use.key for use in _title_uses(title, eligible)} - own
    return set()


def _subjects(
    title: Passage, uses: Sequence[_Use], eligible: Collection[Entity], length: int
) -> Iterator[Subject]:
    titled = {use.key: use for use in _title_uses(title, eligible)}
    title_words = [word for word in standard_words(plain_words(title.text)) if word not in KIND_WORDS]
    fullest: dict[str, _Use] = {}
    for use in uses:
        known = fullest.setdefault(use.key, use)
        if (use.passage.is_prose, len(use.words)) > (known.passage.is_prose, len(known.words)):
            fullest[use.key] = use
        if _is_in_title(use.words, title_words):
            titled[use.key] = max(titled.get(use.key, use), use, key=lambda each: len(each.words))
    sites = _sites(title, eligible)
    for key, use in titled.items():
        passage = fullest[key].passage.quoted if key in fullest else None
        yield Subject(
            key, use.label, "leading" if key in sites else "title", passage, use.words, use.is_project
        )
    projects = {use.key for use in uses if use.is_project}
    counts = Counter(use.key for use in uses if use.key in projects and use.passage.is_prose)
    for key, count in counts.items():
        rank = sum(other >= count for other in counts.values())
        if key not in titled and count > 1 + length // PASSAGES_PER_MENTION and rank <= MOST_SUBJECTS:
            use = fullest[key]
            dominant = rank == 1 and count >= DOMINANT_COUNT and not titled
            yield Subject(
                key, use.label, "dominant" if dominant else "leading", use.passage.quoted, use.words
            )


def _holds(sentence: Sentence, offset: int) -> bool:
    """Return False for a cue that is denied or only possible. Some cues are denials themselves."""
    is_denial = sentence.text.startswith(("not ", "cannot "), offset)
    return is_denial or sentence.is_real_at(offset)


def _cues(uses: Sequence[_Use]) -> Iterator[Cue]:
    for use in (use for use in uses if use.passage.is_prose):
        before = use.passage.text[: use.start]
        for kind, cue in _CUES.items():
            if (said := cue.search(before)) and _holds(use.passage.sentence, said.start()):
                yield Cue(kind, use.key, use.passage.quoted)
                break


def _citations(passage: Passage) -> Iterator[Citation]:
    text, quoted = passage.text, passage.quoted
    yield from (Citation(quoted, global_id=global_id) for global_id in find_ids(text) if global_id in text)
    dated = [
        Citation(quoted, period=span.period.key)
        for span in passage.sentence.times
        if span.grain in ("day", "month") and _is_cited(text, span)
    ]
    yield from dated or ([Citation(quoted)] if _PREVIOUS_MEMO.search(text) else [])


def _is_cited(text: str, span: DateSpan) -> bool:
    """Return True for the date of "the memo dated May 5" or "our May 5 memo"."""
    before = text[max(0, span.start - _CITING_REACH) : span.start]
    is_named = _BEFORE_NAMED_MEMO.search(before) and _AFTER_CITED_DATE.match(text, span.end)
    return bool(is_named or _BEFORE_CITED_DATE.search(before))


def _is_to_act(passage: Passage, name: NameSpan) -> bool:
    will = re.match(r"\s+(?:staff\s+)?(?:will|is responsible for|is to)\b", passage.text[name.end :])
    return name.entity.type == "department" and bool(will)


def profile_of(reading: Reading, resolver: Resolver, scope: Scope) -> Profile:
    title = title_passage(reading, resolver)
    passages = passages_of(reading, resolver)
    eligible = _eligible(title, passages, scope)
    uses = list(_uses(passages, eligible))
    subjects = tuple(_subjects(title, uses, eligible, len(passages)))
    # Only the City's own words can cite, fund or assign.
    written = passages if reading.sections else []
    return Profile(
        subjects,
        tuple(sorted({use.key for use in uses} | {subject.key for subject in subjects})),
        tuple(_cues(uses if written else [])),
        tuple(citation for passage in written for citation in _citations(passage)),
        tuple(Duty(n.entity.name, p.quoted) for p in written for n in p.names if _is_to_act(p, n)),
    )
