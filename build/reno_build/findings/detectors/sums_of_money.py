"""Two memos on one project that give different sums for what seems one award, contract or estimate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from reno_build.citing import by_date, finding_id, memo_label, named_memo, quoted, topic
from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Memo, Statement
from reno_memos.language.labels import SO_FAR, has_word
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.quantities import Figure, find_figures, format_value

# What a sum is, by a word of its sentence. The first that fits is taken.
KINDS = {
    "the contract": key_stems("contract agreement"),
    "the award": key_stems("grant award donation"),
    "the cost": key_stems("estimate cost"),
}
_OF_ANY_SUM = key_stems("million grant award contract agreement received")
# The words that two sentences must share, and the share of the shorter that they must make up.
FEWEST_SHARED, SHARED = 2, 0.5
# Sums further apart than this are likely to be for different things.
WIDEST_RATIO = 1.5


@dataclass(frozen=True)
class _Sum:
    kind: str
    figure: Figure
    sentence: str
    words: frozenset[str]


def _money(statement: Statement) -> list[Figure]:
    sums = (one.text for one in statement.quantities if one.kind == "money" and one.value > 0)
    return [figure for text in sums for figure in find_figures(text)]


def _sums(statements: Sequence[Statement]) -> Iterator[_Sum]:
    for statement in statements:
        text, figures = statement.text, _money(statement)
        if statement.part != "body" or not text.endswith(".") or len(figures) != 1:
            continue
        # A limit, a part, an addition or a wish is another sum.
        is_another = has_word(text, "partial") or SO_FAR.search(text) or "up to $" in text
        stems = key_stems(text)
        kinds = [kind for kind, cues in KINDS.items() if cues & stems]
        if kinds and not is_another and statement.status != "asked_for":
            yield _Sum(kinds[0], figures[0], text, frozenset(filter(str.isalpha, stems)) - _OF_ANY_SUM)


def _disagree(first: _Sum, second: _Sum) -> bool:
    low, high = sorted((first.figure.value, second.figure.value))
    is_alike = (
        len(first.words & second.words) >= FEWEST_SHARED and overlap(first.words, second.words) >= SHARED
    )
    return first.kind == second.kind and high <= low * WIDEST_RATIO and is_alike


def _is_in(figure: Figure, others: Sequence[Figure]) -> bool:
    return any(figure.stands_for(other.value) or other.stands_for(figure.value) for other in others)


def _finding(earlier: Memo, first: _Sum, later: Memo, second: _Sum) -> Finding:
    return Finding(
        finding_id("discrepancy", earlier.global_id, later.global_id, first.kind),
        "discrepancy",
        f"The {named_memo(earlier)} puts {first.kind} at {format_value(first.figure.value, 'USD')}. "
        f"The {memo_label(later)} gives {format_value(second.figure.value, 'USD')} for what appears to be "
        f"the same: {quoted(second.sentence.rstrip('.'))}.",
        (earlier.global_id, later.global_id),
        "inferred",
        subject=topic(earlier.title),
        importance=0.7,
        date=later.date_published,
        evidence=(
            Evidence(earlier.global_id, "memo", first.sentence),
            Evidence(later.global_id, "memo", second.sentence),
        ),
    )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    @cache
    def read(memo_id: str) -> tuple[list[_Sum], list[Figure]]:
        own = collection.quotable(memo_id)
        return list(_sums(own)), [figure for statement in own for figure in _money(statement)]

    for pair in sorted(
        {tuple(sorted((edge.source_id, edge.target_id))) for edge in collection.relationships}
    ):
        earlier, later = sorted((collection.memo_by_id[memo_id] for memo_id in pair), key=by_date)
        # A recurring report has new sums in every issue.
        if any(memo.series or memo.replaced_by for memo in (earlier, later)):
            continue
        (ours, all_ours), (theirs, all_theirs) = read(earlier.global_id), read(later.global_id)
        for first, second in product(ours, theirs):
            # A memo that gives both sums knows of both.
            is_known = _is_in(first.figure, all_theirs) or _is_in(second.figure, all_ours)
            if _disagree(first, second) and not is_known:
                yield _finding(earlier, first, later, second)
