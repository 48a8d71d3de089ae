"""A stretch of a document's text that would expose a private person."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from reno_memos.knowledge.records import CutKind


@dataclass(frozen=True, order=True)
class Span:
    start: int
    end: int
    kind: CutKind
    # How many rows it has, where it is a table whose rows can be told apart.
    rows: int = 0


def joined(spans: Iterable[Span], text: str) -> list[Span]:
    """Return the spans in order, with those that overlap, or are of one kind and touch, made into one."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        last = result[-1] if result else None
        if last and span.end <= last.end:
            continue
        if last and span.start < last.end:
            result[-1] = replace(last, end=span.end)
        elif last and span.kind == last.kind and not text[last.end : span.start].strip():
            result[-1] = replace(last, end=span.end, rows=last.rows + span.rows)
        else:
            result.append(span)
    return result
