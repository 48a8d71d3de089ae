"""One deterministic check of a claim against the memos that it cites. See docs/checker.md."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from reno_memos.checker.names import name_problems
from reno_memos.checker.quotations import quotation_problems
from reno_memos.checker.restatement import is_in_a_memo, stored_keys
from reno_memos.checker.sentence import HEADING, Sentence
from reno_memos.checker.sources import Sources, key
from reno_memos.checker.support import support_problems
from reno_memos.checker.values import value_problems
from reno_memos.checker.wording import wording_problems
from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold

__all__ = ["Verdict", "check_claim"]

LONGEST_SENTENCE = 1500
FEWEST_WORDS = 3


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
) -> Verdict:
    """Whether the cited memos back the text. `allowed_ids` are the memos that an answer was given."""
    problems = tuple(dict.fromkeys(_problems(store, fold(text), memo_ids, quotations, allowed_ids)))
    ruling: Ruling = "could_not_confirm" if problems else "supported"
    return Verdict(not problems, problems, ruling, _passages(store, text, memo_ids))


def _passages(store: Store, text: str, memo_ids: Sequence[str]) -> tuple[Evidence, ...]:
    if not (memos := store.memos(memo_ids)):
        return ()
    sources = Sources(store, memos)
    terms = Sentence(text, sources.calendar).terms
    statements = [one for source in sources.texts for one in source.statements]
    nearest = {sentence.text for sentence in sources.about(terms, 3)}
    return tuple(one.evidence for one in statements if fold(one.text) in nearest)[:3]


def _problems(
    store: Store,
    text: str,
    memo_ids: Sequence[str],
    quotations: Sequence[Evidence],
    allowed_ids: Collection[str] | None,
) -> Iterator[str]:
    cited = [str(parse_id(memo_id) or memo_id) for memo_id in memo_ids]
    known = {memo.global_id: memo for memo in store.memos([*cited, *find_ids(text)])}
    faults = [f"There is no memo {one}." for one in [*cited, *find_ids(text)] if one not in known]
    if allowed_ids is not None:
        faults += [f"{one} was not among the evidence." for one in cited if one in known.keys() - allowed_ids]
    if not cited:
        faults.append("The claim cites no memo.")
    if not key(text):
        faults.append("The claim is empty.")
    if faults:
        yield from faults
        return

    sources = Sources(store, [known[one] for one in dict.fromkeys(cited)])
    yield from quotation_problems(text, quotations, sources)
    parts = sentences(text)
    fresh = {part for part in parts if not is_in_a_memo(part, sources)}
    stored = stored_keys(sources) if fresh else set()
    previous = None
    for part in parts if fresh else ():
        if len(part) > LONGEST_SENTENCE and part in fresh:
            yield f"A sentence of more than {LONGEST_SENTENCE:,} characters is too long to check. Split it."
            continue
        claim = previous = _read(part, previous, sources)
        if part in fresh and key(part) not in stored:
            problems = [*value_problems(claim, sources), *name_problems(claim, sources)]
            yield from problems or list(wording_problems(claim, sources)) or support_problems(claim, sources)


def _read(text: str, previous: Sentence | None, sources: Sources) -> Sentence:
    for source in sources.texts:
        # A title named in passing is no part of what is claimed.
        if len(source.title.text.split()) > 3:
            text = text.replace(f'"{source.title.text}"', "the memo")
    earlier = previous.tokens if previous else []
    subject = {token.term: HEADING for token in earlier if token.term and not token.is_quantity}
    claim = Sentence(text, sources.calendar)
    # A sentence with few words of its own goes on about the subject of the one before.
    if sum(token.kind == "word" and bool(token.term) for token in claim.tokens) < FEWEST_WORDS:
        claim.background = subject
    claim.earlier_figures = [token for token in earlier if token.is_quantity]
    return claim
