"""What the CityThread layout says loosely: untyped links, months as columns, and sources given in words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.extract.linking import link_memos
from reno_build.sources.catalog import values
from reno_build.sources.catalog.table import Row
from reno_memos.knowledge.ids import UNMARKED_YEAR, find_ids, parse_id
from reno_memos.knowledge.records import Memo, Relationship, Thread, ThreadMonth
from reno_memos.language.words import stems

LISTED = "Listed under Related Memos in the workbook."
MONTH_SOURCES = re.compile(r"\s*\[((?:[A-Z]{3}-[0-9-]+(?:; )?)*)\]$")
# Words of a note that say how two memos are related, and name no subject.
_ABOUT_THE_LINK = "corrects corrected update report"


def _titled(words: str, memos: Iterable[Memo]) -> list[Memo]:
    wanted = set(stems(words)) - {"memo", "everi"}
    return [memo for memo in memos if wanted and wanted <= set(stems(memo.title))]


def memos_described(words: str | None, memos: Iterable[Memo]) -> tuple[str, ...]:
    """The issues of the recurring report that words such as "All weekly reports" name."""
    issues = _titled(words or "", memos)
    return tuple(memo.global_id for memo in issues) if len(issues) > 1 else ()


def _other_subject(note: str | None, target: Memo, memos: Iterable[Memo]) -> Memo | None:
    """The nearest memo whose title the note names, where it does not describe the target."""
    about_target = set(stems(" ".join([target.title, target.category or "", *target.keywords])))
    if not note or set(stems(note)) <= about_target.union(stems(_ABOUT_THE_LINK)):
        return None
    named = _titled(note, memos)
    return min(named, key=lambda m: (m.month != target.month, abs(m.memo_id - target.memo_id)), default=None)


def related_memos(
    rows: Iterable[Row], memos: Sequence[Memo], typed: Iterable[Relationship]
) -> Iterator[Relationship]:
    """An unconfirmed link for each Related Memos item that no typed relation covers."""
    by_id = {memo.global_id: memo for memo in memos}
    covered = {pair for r in typed for pair in [(r.source_id, r.target_id), (r.target_id, r.source_id)]}
    for row in rows:
        own, cell = parse_id(row.cell("global_id").text), row.cell("related_memos")
        if cell.typed is not None and not cell.text.isdigit():
            row.fault(
                "related_memos", f"has become the value {cell.text}", "Format it as text and type it again."
            )
        for link in values.parse_links(row.lines("related_memos") or "", own) if row.ok else []:
            target = by_id.get(link.global_id or "")
            if not target and link.global_id in row.reading.memo_ids:
                continue  # Its own row has a fault, which is reported.
            if not target or target.global_id == str(own):
                problem = f'"{link.typed}" is no other memo of this catalog, so it is not linked'
                row.warn("related_memos", problem, "Mend the id, or add the memo.")
            elif (str(own), target.global_id) not in covered:
                covered.add((str(own), target.global_id))
                reason = f"{LISTED} Its note: {link.note}." if link.note else LISTED
                if other := _other_subject(link.note, target, (m for m in memos if m.global_id != str(own))):
                    reason = f"The workbook's note, {link.note}, fits {other.global_id} better."
                    row.warn("related_memos", reason, "The link is kept as unconfirmed. Check the id.")
                yield Relationship(
                    str(own), target.global_id, "references", reason, "workbook", "unconfirmed"
                )


def link_with_workbook(collection: Collection, context: Context) -> Collection:
    """Link the memos, and give each of the workbook's links the type of the relation found there."""

    def is_untyped(relation: Relationship) -> bool:
        return relation.review_state == "unconfirmed" and (relation.reason or "").startswith(LISTED)

    def pair(relation: Relationship) -> frozenset[str]:
        return frozenset((relation.source_id, relation.target_id))

    # These are held back, since one would take the place of a citation found in the text.
    untyped = list(filter(is_untyped, collection.relationships))
    typed = tuple(relation for relation in collection.relationships if not is_untyped(relation))
    linked = link_memos(replace(collection, relationships=typed), context)
    found = {pair(relation) for relation in linked.relationships if relation.origin in ("rules", "claude")}
    supported = found.intersection(map(pair, untyped))
    relations = [replace(r, origin="workbook") if pair(r) in supported else r for r in linked.relationships]
    return replace(linked, relationships=(*relations, *(r for r in untyped if pair(r) not in supported)))


def published_in(month: str, memo_ids: Iterable[str]) -> tuple[str, ...]:
    """Those of the ids that belong to a month such as 2026-01."""
    parsed = filter(None, map(parse_id, memo_ids))
    return tuple(str(memo_id) for memo_id in parsed if f"{memo_id.year}-{memo_id.month:02}" == month)


def month_columns(row: Row, thread: Thread) -> Iterator[ThreadMonth]:
    """A thread's summaries, from its columns headed Jan, Feb and so on."""
    ids = list(filter(None, map(parse_id, thread.memo_ids)))
    for index, cell in enumerate(row.table.header):
        if not (heading := values.month_heading(cell.text)):
            continue
        summary = Row(row.table, row.number, row.cells, {cell.text: index}).text(cell.text)
        year, number = heading
        years = [i.year for i in ids if i.month == number] or [i.year for i in ids] or [UNMARKED_YEAR]
        month = f"{year or min(years)}-{number:02}"
        if summary:
            cited = MONTH_SOURCES.search(summary)
            memo_ids = tuple(find_ids(cited[1])) if cited else published_in(month, thread.memo_ids)
            yield ThreadMonth(thread.name, month, MONTH_SOURCES.sub("", summary), memo_ids)
