"""The memos' statements for a section, in the order that the answers' ranking gives them."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from reno_memos.answers.candidates import Candidate
from reno_memos.answers.composing import COMPUTED_MARK, claim_for, said
from reno_memos.answers.features import Setting
from reno_memos.answers.ranking import in_order, rank, shipped_weights, shortlist
from reno_memos.answers.understanding import read
from reno_memos.briefing.results import ABBREVIATED, Line
from reno_memos.briefing.scope import ON_SUBJECT, Scope, Subject
from reno_memos.knowledge.records import Basis, Memo
from reno_memos.language.periods import long_date
from reno_memos.retrieval.embeddings import model_for, stored_similarity

T = TypeVar("T")

MOST_RANKED, FEW_STORIES = 48, 3
# A statement with this share of a heading's words is on its subject if its cosine is this high.
PART_OF_SUBJECT, NEAR_IN_MEANING = 0.35, 0.45
# In words.
SHORTEST, LONGEST = 6, 80
# In points of the ranking's score: won by a key statement, and lost for each better one of its story.
SUMMING_UP, SAME_STORY = 1.5, 1.5


def story_of(memo: Memo) -> str:
    return memo.series or memo.global_id


def spread(scored: Iterable[tuple[float, T]], group: Callable[[T], Hashable], step: float) -> list[T]:
    """Return the best first, each losing `step` for every better one of its group."""
    seen: Counter[Hashable] = Counter()
    lowered = []
    for score, item in sorted(scored, key=lambda pair: -pair[0]):
        lowered.append((score - step * seen[group(item)], item))
        seen[group(item)] += 1
    return [item for _, item in sorted(lowered, key=lambda pair: -pair[0])]


def is_opening(one: Candidate) -> bool:
    """Return True for a sentence of its memo's short summary, which may be made of the City's sentences."""
    is_ours_or_excerpt = not one.is_quotable or one.memo.summary_origin == "excerpt"
    return is_ours_or_excerpt and one.text in (one.memo.tldr or "")


def is_key(one: Candidate) -> bool:
    """Return True for a statement of our summary, or one that the build chose in place of a summary."""
    is_chosen = one.memo.summary_origin == "excerpt" and one.text in one.memo.statements
    return not one.is_quotable or is_chosen or is_opening(one)


def stands_alone(one: Candidate) -> bool:
    """Return True if it can be printed as a sentence: no fragment, table row, address or courtesy."""
    if not one.is_quotable:
        # A later sentence of a report's summary takes its month from the first.
        return not (one.origin == "summary" and one.memo.series and not one.sentence.dates)
    is_whole = (
        one.text.endswith(".")
        and not ABBREVIATED.search(one.text)
        and one.text[0].isupper()
        and one.origin != "row"
    )
    is_courtesy = re.search(r"@|://|^“Dear ", said(one)) or (one.is_about_the_memo and not is_opening(one))
    return is_whole and not is_courtesy and SHORTEST <= len(said(one).split()) <= LONGEST


def line_for(scope: Scope, one: Candidate, is_dated: bool = False) -> Line:
    """Return it as printed. A quotation names its memo where "this month" or "the project" could be any."""
    stories = {story_of(scope.memos[global_id]) for global_id in scope.about}
    is_placed = one.memo.global_id in stories and len(stories) <= FEW_STORIES
    text = said(one) if is_dated or is_placed or not one.is_quotable else claim_for(one).text
    lead = f"Memo of {long_date(one.memo.date_published)}: " if is_dated else ""
    basis: Basis = "computed" if COMPUTED_MARK in one.text else "stated"
    return Line(lead + re.sub(r"\.”$", "”.", text).replace(".” (", "” ("), one.memo_ids, basis)


def on_subject(scope: Scope, subject: Subject, statements: Sequence[Candidate]) -> list[Candidate]:
    """Return those that have the subject's words, or else some of its words and much of its meaning."""
    shares = {one: subject.share(f"{one.heading}. {said(one)}") for one in statements}
    partly = [
        one.text
        for one, share in shares.items()
        if share >= PART_OF_SUBJECT and one.memo_ids[0] in scope.about
    ]
    near = {
        text
        for side in subject.sides
        for text, cosine in stored_similarity(subject.store, " ".join(c.word for c in side), partly).items()
        if cosine >= NEAR_IN_MEANING
    }
    return [one for one, share in shares.items() if share >= ON_SUBJECT or one.text in near]


def ranked(scope: Scope, question: str, eligible: Sequence[Candidate]) -> list[Candidate]:
    """Return the eligible statements that best answer the question, with a turn for every story."""
    if not eligible:
        return []
    pool = spread(((is_key(one), one) for one in eligible), lambda one: one.memo, 0.05)[:MOST_RANKED]
    setting = Setting(scope.store, read(scope.store, question), scope.hits)
    weights = shipped_weights()["meaning" if model_for(scope.store) else "words"].rank
    scores = {one.candidate: one.score for one in in_order(shortlist(setting, pool), weights)}
    wanted = set(eligible)
    scored = [(score + SUMMING_UP * is_key(one), one) for one, score in scores.items() if one in wanted]
    order = spread(scored, lambda one: story_of(one.memo), SAME_STORY)
    return sorted(order, key=lambda one: one.memo.global_id not in scope.about)


def best_answer(scope: Scope, question: str) -> tuple[Candidate, bool]:
    """Return what the answers would lead with, and whether they would be sure of it. This runs the reader."""
    ranking = rank(Setting(scope.store, read(scope.store, question), scope.hits))
    return ranking.scored[0].candidate, ranking.is_sure
