"""Two memos on one project that give different sums for what seems one award, contract or estimate."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from reno_build.citing import by_date, finding_id, memo_label, named_memo, quoted, topic
from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_build.promises.reading import statements
from reno_build.promises.wording import terms
from reno_memos.knowledge.records import Evidence, Finding, Memo, Section
from reno_memos.language.quantities import Figure, find_figures, format_value

# What a sum is. The first that its sentence fits is taken.
KINDS = {
    "the contract": re.compile(r"\b(?:contract|agreement)\b", re.I),
    "the award": re.compile(r"\b(?:grant|award(?:ed)?|donat(?:ion|ed))\b", re.I),
    "the cost": re.compile(r"\b(?:estimated?|costs?)\b", re.I),
}
# With these, a sum is a limit, a part, an addition or a wish.
_ANOTHER_SUM = re.compile(
    r"\b(?:exceed|up to|additional|another|second|remaining|amend\w*|change order|match|request\w*"
    r"|applied|appl(?:y|ication)|spent|to date|per|each|annual\w*|phase|FY ?\d+)\b",
    re.I,
)
_OF_ANY_SUM = terms("million made grant award contract agreement amount received")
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


def _money(text: str) -> list[Figure]:
    return [figure for figure in find_figures(text) if figure.kind == "money" and figure.value > 0]


def _sums(sections: Sequence[Section]) -> Iterator[_Sum]:
    for text in (each.text for each in statements([part for part in sections if part.kind == "body"])):
        if text.endswith(".") and len(figures := _money(text)) == 1 and not _ANOTHER_SUM.search(text):
            words = frozenset(word for word in terms(text) if word.isalpha()) - _OF_ANY_SUM
            kinds = [kind for kind, cue in KINDS.items() if cue.search(text)]
            yield from (_Sum(kind, figures[0], text, words) for kind in kinds[:1])


def _disagree(first: _Sum, second: _Sum) -> bool:
    low, high = sorted((first.figure.value, second.figure.value))
    needed = max(FEWEST_SHARED, SHARED * min(len(first.words), len(second.words)))
    return (
        first.kind == second.kind and high <= low * WIDEST_RATIO and len(first.words & second.words) >= needed
    )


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
        sections = [part for part in collection.sections_by_memo[memo_id] if "$" in part.text]
        return list(_sums(sections)), [figure for part in sections for figure in _money(part.text)]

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
