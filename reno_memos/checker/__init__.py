"""Checks a claim against the memos that it cites. See docs/checker.md."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from reno_memos.checker.alignment import Alignment
from reno_memos.checker.checks import LONGEST_SENTENCE, doubts_about, problems_in_words
from reno_memos.checker.quotations import quotation_problems
from reno_memos.checker.restatement import is_restated
from reno_memos.checker.sentence import HEADING, Claim, Clause, Problem, Sentence
from reno_memos.checker.sources import Sources, key
from reno_memos.checker.weighing import upheld
from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold
from reno_memos.models.judge import JUDGE

__all__ = ["Verdict", "check_claim"]

FEWEST_WORDS = 3
MOST_PASSAGES = 4
NEARLY_AS_NEAR = 0.75
# It answers a question that we do not have, and denies nothing in what follows.
_BARE_ANSWER = re.compile(r"^(?:Yes|No|Not \w+|Partly)[.,:;] (?=[A-Za-z])")

Ruling = Literal["supported", "contradicted", "could_not_confirm"]


@dataclass(frozen=True)
class Verdict:
    supported: bool
    problems: tuple[str, ...] = ()
    verdict: Ruling = "supported"
    passages: tuple[Evidence, ...] = ()
    """What backs the claim, or else what comes nearest to it."""


def check_claim(
    store: Store,
    text: str,
    memo_ids: Sequence[str],
    *,
    quotations: Sequence[Evidence] = (),
    allowed_ids: Collection[str] | None = None,
    with_judge: bool = True,
) -> Verdict:
    """Whether the cited memos back the text. `allowed_ids` are the memos that an answer was given."""
    cited = list(dict.fromkeys(str(parse_id(memo_id) or memo_id) for memo_id in memo_ids))
    if faults := tuple(dict.fromkeys(_citation_faults(store, _plain(text), cited, allowed_ids))):
        return Verdict(False, faults, "could_not_confirm")
    sources = Sources(store, store.memos(cited))
    misquoted = [Problem(reason) for reason in quotation_problems(_plain(text), quotations, sources)]
    claims = read_sentences(text, sources)
    found = [*misquoted, *problems_in_words(claims, sources)]
    judge = JUDGE.installed() if with_judge else None
    if judge and not misquoted and not any(problem.is_firm for problem in found):
        found = upheld(doubts_about(claims, found, sources, judge))
    return _verdict(found, claims, sources)


def _plain(text: str) -> str:
    return _BARE_ANSWER.sub("", fold(text))


def read_sentences(text: str, sources: Sources) -> list[Claim]:
    """Return each sentence of a claim, read."""
    claims: list[Claim] = []
    for sentence in sentences(_plain(text)):
        claims.append(_read(sentence[:LONGEST_SENTENCE], claims[-1] if claims else None, sources))
        claims[-1].is_restated = is_restated(sentence, sources)
        claims[-1].is_cut = len(sentence) > LONGEST_SENTENCE
    return claims


def _citation_faults(
    store: Store, text: str, cited: list[str], allowed_ids: Collection[str] | None
) -> Iterator[str]:
    named = [*cited, *find_ids(text)]
    known = {memo.global_id for memo in store.memos(named)}
    yield from (f"There is no memo {one}." for one in named if one not in known)
    if allowed_ids is not None:
        yield from (f"{one} was not among the evidence." for one in cited if one in known - set(allowed_ids))
    if not cited:
        yield "The claim cites no memo."
    if not key(text):
        yield "The claim is empty."


def _backing(claims: list[Claim], sources: Sources) -> Iterator[Sentence]:
    """Yield the nearest passage to each part, and then that of each cited memo which has none yet."""
    parts = [part for claim in claims for part in claim.clauses]
    parts = [part for part in parts if part.stance == "fact"] or parts
    shown = [one for part in parts for one in _nearest([part], sources)]
    for text in sources.texts:
        if all(one.global_id != text.memo.global_id for one in shown):
            shown += _nearest(parts, Sources(sources.store, [text.memo]))
    firsts = {one.global_id: one for one in reversed(shown)}.values()
    yield from sorted(shown, key=lambda one: one not in firsts)


def _nearest(parts: list[Clause], sources: Sources) -> list[Sentence]:
    """Return the passage nearest to any of these parts, in the City's own words where those are loaded."""
    own_words = sources.in_own_words()
    shares = [pair for part in parts for pair in Alignment(part, own_words).shares.items()]
    return [max(shares, key=lambda pair: pair[1])[0].sentence] if shares else []


def _with_source(passage: Sentence, sources: Sources) -> list[Sentence]:
    """Return a passage and, if it is our summary's, the City's own words for the same."""
    if passage.is_the_citys:
        return [passage]
    figures = {token.term for token in passage.amounts}
    for one in sources.about(passage.terms):
        is_same = figures & one.terms or sources.cover(passage.terms, one) >= NEARLY_AS_NEAR
        if is_same and one.is_the_citys and one.global_id == passage.global_id:
            return [passage, one]
    return [passage]


def _verdict(problems: list[Problem], claims: list[Claim], sources: Sources) -> Verdict:
    problems = sorted(problems, key=lambda problem: not problem.contradicts)
    compared = [problem.passage for problem in problems if problem.passage]
    with_sources = [one for passage in compared for one in _with_source(passage, sources)]
    shown = with_sources or _backing(claims, sources)
    most = max(MOST_PASSAGES, len(sources.texts))
    passages = tuple(dict.fromkeys(one.evidence for one in shown if one.evidence))[:most]
    if not problems:
        return Verdict(True, passages=passages)
    reasons = tuple(dict.fromkeys(problem.reason for problem in problems))
    ruling: Ruling = "contradicted" if problems[0].contradicts else "could_not_confirm"
    return Verdict(False, reasons, ruling, passages)


def _read(text: str, previous: Claim | None, sources: Sources) -> Claim:
    for source in sources.texts:
        # A title named in passing is no part of what is claimed.
        if len(source.title.text.split()) > 3:
            text = text.replace(f'"{source.title.text}"', "the memo")
    earlier = previous.tokens if previous else []
    subject = {token.term: HEADING for token in earlier if token.term and not token.is_quantity}
    claim = Claim(text, sources.calendar)
    # A sentence with few words of its own goes on about the subject of the one before.
    if sum(token.kind == "word" and bool(token.term) for token in claim.tokens) < FEWEST_WORDS:
        claim.background = subject
    claim.earlier_figures = [token for token in earlier if token.is_quantity]
    claim.earlier_text = previous.text if previous else ""
    return claim
