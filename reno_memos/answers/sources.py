"""What every answer ends with: its memos, and the dates that the collection covers."""

from collections.abc import Iterable, Sequence

from reno_memos.answers.answer import MOST_MEMOS, Claim, Source
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted


def coverage_notice(store: Store, *notes: str) -> str:
    """The notes, each once, then the dates covered."""
    coverage = store.coverage
    covered = (
        f"This draws on {counted(coverage.memos, 'memo')} published from {coverage.label}."
        if coverage.memos
        else "No memos are loaded."
    )
    return " ".join([*dict.fromkeys(filter(None, notes)), covered])


def sources(store: Store, claims: Iterable[Claim], found: Sequence[Source] = ()) -> tuple[Source, ...]:
    """The cited memos, then the rest of those found, as far as there is room."""
    via = {source.global_id: source.via for source in found}
    cited = [global_id for claim in claims for global_id in claim.memo_ids]
    memos = store.memos(list(dict.fromkeys([*cited, *via]))[:MOST_MEMOS])
    return tuple(Source.of(memo, via.get(memo.global_id, "cited in the answer")) for memo in memos)
