"""Turns a connection into a finding: one text that stands alone, with a statement from each side."""

from collections.abc import Iterator
from itertools import chain

from reno_build.citing import named_memo, quoted
from reno_build.collection import Collection
from reno_build.findings.detectors.evidence import cited
from reno_build.findings.detectors.points import seen_on
from reno_memos.knowledge.cuts import MARK
from reno_memos.knowledge.records import Connection, Evidence, Finding, Statement
from reno_memos.language.words import squash, unspaced

# A cue that is a section's heading brings the section with it, if that is no longer than this.
SHORT_SECTION = 600


def line_with(cue: Evidence, collection: Collection) -> Statement | None:
    """Return the City's statement that is the cue, or else the first that has its words in any spacing."""
    lines = collection.quotable(cue.global_id)
    wanted = unspaced(cue.text)
    same = (line for line in lines if line.text == cue.text)
    return next(chain(same, (line for line in lines if wanted in unspaced(line.text))), None)


def _shown(line: Statement, collection: Collection) -> Iterator[Evidence]:
    yield from cited(collection, [line])
    for section in collection.sections_by_memo[line.global_id]:
        is_its_heading = line.start_offset is None and section.position == line.section_position
        if is_its_heading and 0 < len(section.text) <= SHORT_SECTION and not MARK.search(section.text):
            yield Evidence(line.global_id, "memo", squash(section.text))


def _evidence(connection: Connection, collection: Collection) -> Iterator[Evidence]:
    """Yield the City's lines for each side where they are loaded, and else the side as it is written."""
    for side in connection.sides:
        cues = (cue for cue in connection.cues if cue.global_id == side.global_id)
        lines = filter(None, (line_with(cue, collection) for cue in cues))
        yield from [each for line in lines for each in _shown(line, collection)] or [side]


def _told(side: Evidence, collection: Collection) -> str:
    if side.source == "summary":
        return side.text
    # The whole sentence, since the point may come at its end.
    quotation = quoted(side.text, longest=len(side.text))
    return f"The {named_memo(collection.memo_by_id[side.global_id])} says: {quotation}"


def text_of(connection: Connection, collection: Collection) -> str:
    sides = (_told(side, collection) for side in connection.sides)
    return " ".join([f"{connection.title.rstrip('.')}.", *sides, connection.why])


def as_finding(connection: Connection, collection: Collection) -> Finding:
    return Finding(
        connection.id,
        "connection",
        text_of(connection, collection),
        connection.memo_ids,
        connection.basis,
        subject=connection.subject,
        importance=connection.importance,
        date=seen_on(collection, connection.memo_ids),
        evidence=tuple(dict.fromkeys(_evidence(connection, collection))),
    )
