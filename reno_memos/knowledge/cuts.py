"""How withheld parts of a memo are shown: the mark in its text, and the notice on answers and checks."""

import re
from collections.abc import Iterable

from reno_memos.knowledge.records import Cut, CutKind
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted, listed

MOST_MEMOS_NAMED = 5
CUT_LABELS: dict[CutKind, str] = {
    "log": "a log of private people",
    "case_notes": "notes on a private person",
    "personal_details": "personal details",
    "added": "private details",
}
# Stands in a section's text where words were withheld. It is ours, so it is never quoted or searched.
MARK = re.compile(r"\[Withheld:[^\[\]]*\]")


def mark(cut: Cut) -> str:
    """Return the words that stand in the place of a cut."""
    return f"[Withheld: {CUT_LABELS[cut.kind]}, {counted(cut.count, cut.unit)}]"


def described(cut: Cut) -> str:
    """Return what was cut, how much and where, for the operator."""
    what = f"{CUT_LABELS[cut.kind]}, {counted(cut.count, cut.unit)}"
    if cut.first_page is None:
        return what
    if cut.first_page == cut.last_page:
        return f"{what}, on page {cut.first_page}"
    return f"{what}, on pages {cut.first_page} to {cut.last_page}"


def without_marks(text: str) -> str:
    """Return the City's own words. Each mark becomes as many spaces, so offsets still hold."""
    return MARK.sub(lambda found: " " * len(found[0]), text)


def withheld_notice(store: Store, memo_ids: Iterable[str] | None) -> str:
    """Return a notice that names those of the memos with a part withheld, or "" if there are none.

    None stands for every memo, as when a search of them all found nothing.
    """
    cuts = store.select(Cut) if memo_ids is None else store.of_memos(Cut, memo_ids)
    ids = sorted({cut.global_id for cut in cuts})
    if not ids:
        return ""
    named = listed(ids) if len(ids) <= MOST_MEMOS_NAMED else f"{len(ids)} of these memos"
    return f"Part of {named} was withheld to protect private people, and was not searched or checked."
