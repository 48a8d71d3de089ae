"""Takes private people out of a document's text, and leaves a mark and a record of each cut."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reno_build.cache import digest
from reno_build.documents.privacy.finding import find_private, log_counts
from reno_build.documents.privacy.spans import Span, joined
from reno_memos.knowledge.cuts import mark
from reno_memos.knowledge.records import Cut
from reno_memos.knowledge.verdicts import AddedCut, read_verdicts
from reno_memos.language.words import words

# So much of a document's opening tells its cuts from those of another.
OPENING_CHARACTERS = 300


@dataclass(frozen=True)
class Choices:
    """What the operator decided: `--with-logs`, and the cuts restored and added in `review`."""

    with_logs: bool = False
    # Each id without its memo's.
    restored: tuple[str, ...] = ()
    added: tuple[AddedCut, ...] = ()


def read_choices(with_logs: bool) -> Choices:
    verdicts = read_verdicts()
    restored = (each.id.rpartition(":")[2] for each in verdicts.cuts.values() if each.verdict == "restore")
    return Choices(with_logs, tuple(sorted(restored)), tuple(verdicts.added_cuts.values()))


def screening_code() -> str:
    """Return a hash of this package, which changes whenever its rules do."""
    return digest(*(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.*"))))


@dataclass(frozen=True)
class Screened:
    """A document with a mark in place of each cut. Offsets are those of the new text."""

    text: str
    page_starts: list[int]
    # These have no memo id yet.
    cuts: tuple[Cut, ...]
    log_counts: tuple[tuple[str, int], ...]
    # The private parts that stay in the text, because logs were asked for.
    logs: list[tuple[int, int]]
    # The text before the first private part. No choice changes it, so it can identify the memo.
    opening: str


def _cut_ids(text: str, spans: Sequence[Span]) -> dict[Span, str]:
    """Return an id for each span. It rests on the number of letters, so it gives none of them away."""
    opening = words(text[:OPENING_CHARACTERS])
    seen: Counter[tuple[str, int]] = Counter()
    ids = {}
    for span in spans:
        shape = (span.kind, sum(map(str.isalnum, text[span.start : span.end])))
        seen[shape] += 1
        ids[span] = digest(opening, shape, seen[shape])[:8]
    return ids


def _cut(span: Span, cut_id: str, text: str, page_starts: Sequence[int]) -> Cut:
    # What is cut to the end of the text takes in any pages after it that could not be read.
    reach = span.end - 1 if text[span.end :].strip() or span.kind != "log" else len(text)
    return Cut(
        global_id="",
        id=cut_id,
        kind=span.kind,
        count=span.rows or len(text[span.start : span.end].split()),
        unit="row" if span.rows else "word",
        first_page=bisect_right(page_starts, span.start) or None,
        last_page=bisect_right(page_starts, reach) or None,
    )


def _stand_in(span: Span, cut: Cut, text: str) -> str:
    """Return the mark. That of a log gets a line of its own, even in a document of one line."""
    line_so_far = text[text.rfind("\n", 0, span.start) + 1 : span.start]
    if span.kind == "log" and line_so_far.strip():
        return f"\n\n{mark(cut)}\n"
    return mark(cut)


def _moved(offset: int, marks: dict[Span, str]) -> int:
    """Return where an offset lies once the marks are in. One within a cut goes to the end of its mark."""
    before = [span for span in marks if span.start < offset]
    return offset + sum(len(marks[span]) - (min(offset, span.end) - span.start) for span in before)


def withhold(text: str, page_starts: Sequence[int], choices: Choices) -> Screened:
    """Screen a whole document, its header included. `page_starts` is empty for a format without pages."""
    found = find_private(text)
    added = joined((Span(*place, "added") for each in choices.added for place in each.places(text)), text)
    ids = _cut_ids(text, [*found, *added])
    private = [span for span in found if ids[span] not in choices.restored]
    wanted = [span for span in added if ids[span] not in choices.restored]
    if not choices.with_logs:
        wanted += private

    # A span that grew by taking in another keeps the id of the one that it began as.
    id_at = {(span.start, span.kind): cut_id for span, cut_id in ids.items()}
    cuts = {
        span: _cut(span, id_at[span.start, span.kind], text, page_starts) for span in joined(wanted, text)
    }
    marks = {span: _stand_in(span, cut, text) for span, cut in cuts.items()}
    pieces, position = [], 0
    for span, stand_in in marks.items():
        pieces += [text[position : span.start], stand_in]
        position = span.end
    kept = private if choices.with_logs else []
    return Screened(
        text="".join([*pieces, text[position:]]),
        page_starts=[_moved(start, marks) for start in page_starts],
        cuts=tuple(cuts.values()),
        log_counts=log_counts(text, private),
        logs=[(_moved(span.start, marks), _moved(span.end, marks)) for span in kept],
        opening=text[: found[0].start] if found else text,
    )
