"""What changed from one build to the next, in words for the person who runs the site."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from reno_build.review_queue import Queue
from reno_memos.knowledge.records import DocumentFile, Finding, Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted

MOST_SHOWN = 30


@dataclass(frozen=True)
class Snapshot:
    """What is compared of one database, each by its id."""

    memos: Mapping[str, Memo] = field(default_factory=dict)
    file_hashes: Mapping[str, str] = field(default_factory=dict)
    findings: Mapping[str, str] = field(default_factory=dict)
    to_review: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, store: Store) -> "Snapshot":
        findings = store.select(Finding, "ORDER BY importance DESC, id")
        # Every finding waits for review, and is listed as a finding.
        items = (item for item in Queue(store).waiting() if item.kind != "finding")
        return cls(
            memos={memo.global_id: memo for memo in store.select(Memo, "ORDER BY date_published DESC")},
            file_hashes={file.global_id: file.sha256 for file in store.select(DocumentFile)},
            findings={each.id: f"{each.text} ({', '.join(each.memo_ids)})" for each in findings},
            to_review={item.id: f"{item.kind}: {item.text}" for item in items},
        )


def _what_happened(global_id: str, before: Snapshot, after: Snapshot) -> str | None:
    old, new = before.memos.get(global_id), after.memos.get(global_id)
    if not old or not new:
        return "new" if new else "removed"
    if old.has_text != new.has_text:
        return "now with full text" if new.has_text else "now without full text"
    old_file = before.file_hashes.get(global_id)
    is_other_file = old_file and old_file != after.file_hashes.get(global_id)
    if is_other_file or (old.title, old.date_published) != (new.title, new.date_published):
        return "revised"
    return "with a new link" if old.source_url != new.source_url else None


def _part(noun: str, state: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"{counted(len(lines), noun)} {state}:"
        yield from (f"  {line}" for line in lines[:MOST_SHOWN])
    if len(lines) > MOST_SHOWN:
        yield f"  and {len(lines) - MOST_SHOWN:,} more"


def _only_in(first: Mapping[str, str], second: Mapping[str, str]) -> list[str]:
    return [text for key, text in first.items() if key not in second]


def describe_changes(before: Snapshot, after: Snapshot) -> list[str]:
    memos: dict[str, list[str]] = {}
    for global_id, memo in {**before.memos, **after.memos}.items():
        if state := _what_happened(global_id, before, after):
            memos.setdefault(state, []).append(f"{global_id}  {memo.date_published}  {memo.title}")
    lines = [line for state, named in sorted(memos.items()) for line in _part("memo", state, named)]
    lines += _part("finding", "new", _only_in(after.findings, before.findings))
    lines += _part("finding", "no longer made", _only_in(before.findings, after.findings))
    lines += _part("item", "new to review (`reno-memos review`)", _only_in(after.to_review, before.to_review))
    return lines or ["Nothing changed: no new memos, findings or items to review."]
