"""Deadlines that slip, items that stall, what is due with no follow-up, and what is coming up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from reno_build.citing import finding_id, memo_label, named_memo, published, quoted, today
from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_build.promises.following import CLOSED, chains, has_slipped
from reno_build.promises.naming import is_label_and_date, phrase_of
from reno_memos.knowledge.records import Basis, Commitment, Evidence, Finding
from reno_memos.language.periods import find_dates, long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar

DAYS_TO_STALL = 28
DAYS_AHEAD = 270
DAYS_AHEAD_FOR_ENDINGS = 450
# A report on something due this recently may simply not be written yet.
DAYS_OF_GRACE = 14


def _says(row: Commitment, *lists: str) -> bool:
    """Return True if the row has a word from one of these lists of english.yaml."""
    return Sentence(row.what, Calendar(date.fromisoformat(row.due_date or "2000-01-01"))).has_tag(*lists)


def _evidence(rows: Sequence[Commitment]) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(row.global_id, "memo", row.passage)
        if row.passage
        else Evidence(row.global_id, "summary", row.what)
        for row in rows
    )


class _Writer:
    def __init__(self, collection: Collection) -> None:
        self._memos = collection.memo_by_id

    def date_of(self, row: Commitment) -> date:
        return published(self._memos[row.global_id])

    def memo(self, row: Commitment) -> str:
        return memo_label(self._memos[row.global_id])

    def said(self, rows: Sequence[Commitment]) -> str:
        """A full sentence: the catalog's own, or the City's in quotation marks."""
        row = rows[0]
        if row.origin != "rules":
            return " ".join(each.what for each in rows)
        words = listed(quoted(each.what.rstrip("."), each.due_text or "") for each in rows)
        about = (
            f" of {phrase_of(row)}" if is_label_and_date(row.what) and phrase_of(row) not in row.what else ""
        )
        return f"The {named_memo(self._memos[row.global_id])} says{about}: {words}."

    def finding(
        self, kind: str, rows: Sequence[Commitment], text: str, basis: Basis, importance: float, day: str
    ) -> Finding:
        first = rows[0]
        return Finding(
            finding_id(kind, first.global_id, first.item),
            kind,
            text,
            tuple(row.global_id for row in rows),
            basis,
            subject=first.item,
            importance=round(importance, 2),
            date=day,
            evidence=_evidence(rows),
        )


def _names_a_day(row: Commitment) -> bool:
    return any(
        span.has_day for span in find_dates(row.due_text or "", date.fromisoformat(row.due_date or ""))
    )


def _deadline(row: Commitment) -> str:
    """`the end of May (May 31, 2026)`, or the day alone where the memo names it."""
    day, written = long_date(row.due_date or ""), row.due_text or ""
    preposition, _, rest = written.partition(" ")
    written = rest if preposition in ("by", "on", "in", "at", "until") else written
    if not written or _names_a_day(row):
        return day
    return written if day[-4:] in written else f"{written} ({day})"


def _with_its_date(said: str, row: Commitment) -> str:
    """Adds the date, unless the words give its year. How vague words are read is ours, and is marked so."""
    day = long_date(row.due_date or "")
    is_exact = _names_a_day(row)
    return said if day[-4:] in row.what else f"{said[:-1]} ({'' if is_exact else 'read here as by '}{day})."


def _slip(chain: Sequence[Commitment], writer: _Writer) -> Finding | None:
    dated = [row for row in chain if row.due_date and row.state not in CLOSED]
    if not dated:
        return None
    steps = dated[:1]
    for row in dated[1:]:
        if has_slipped(steps[-1], row):
            steps.append(row)
    first, last = steps[0], chain[-1]
    seen = writer.date_of(steps[-1]).isoformat()
    if not last.due_date and last.state == "waiting" and _says(last, "delayed", "holds", "rescheduling"):
        text = f"{writer.said([last])} The {writer.memo(steps[-1])} had it due by {_deadline(steps[-1])}."
        day = writer.date_of(last).isoformat()
        return writer.finding("deadline_slip", [*steps, last], text, "computed", 0.9, day)
    if len(steps) > 1:
        moves = [f"{_deadline(row)} in the {writer.memo(row)}" for row in steps]
        times = "" if len(steps) == 2 else " twice" if len(steps) == 3 else f" {len(steps) - 1} times"
        text = f"{writer.said(steps[-1:])} The deadline moved{times} from {' to '.join(moves)}."
        if (steps[-1].due_date or "") < seen:
            text = f"{text[:-1]}, which came out after that date had passed."

        return writer.finding("deadline_slip", steps, text, "computed", min(1, 0.8 + 0.05 * len(steps)), seen)
    last_seen = writer.date_of(last).isoformat()
    is_pending = last.state == "waiting" or (last.state == "promised" and last.origin != "rules")
    if is_pending and not last.due_date and (first.due_date or "") < last_seen:
        said = _with_its_date(writer.said([first]), first)
        text = f"{said} It seems still to be pending in the {writer.memo(last)}."
        # No date moved, so it is another kind. It keeps the id by which reviews know it.
        pending = writer.finding("deadline_slip", [first, last], text, "inferred", 0.55, last_seen)
        return replace(pending, kind="stalled")
    if first.state != "waiting" and _says(first, "delayed"):
        return writer.finding("deadline_slip", [first], writer.said([first]), "stated", 0.65, seen)
    return None


def _stall(chain: Sequence[Commitment], writer: _Writer) -> Finding | None:
    if chain[-1].state in CLOSED or chain[-1].due_date:
        return None
    waiting = [row for row in chain if row.state == "waiting"]
    rows = waiting if len(waiting) > 1 else [row for row in chain if _says(row, "in_hand")]
    if len(rows) < 2 or rows[-1] != chain[-1]:
        return None
    first, last = writer.date_of(rows[0]), writer.date_of(rows[-1])
    if (last - first).days < DAYS_TO_STALL:
        return None
    how = "as waiting" if rows is waiting else "as in progress"
    text = (
        f"{writer.said(rows[-1:])} It is reported {how}, with no end date, in {len(rows)} memos "
        f"from {long_date(first)} to {long_date(last)}."
    )
    importance = min(0.95, (0.7 if rows is waiting else 0.45) + 0.06 * len(rows))
    return writer.finding("stalled", rows, text, "computed", importance, last.isoformat())


def _overdue(chain: Sequence[Commitment], writer: _Writer, now: date) -> Iterator[Finding]:
    """One finding for each overdue row and no other, so that the tracker and the findings count alike."""
    for place, row in enumerate(row for row in reversed(chain) if row.outcome == "overdue"):
        due = date.fromisoformat(row.due_date or "")
        said = _with_its_date(writer.said([row]), row)
        importance = 0.7 if (now - due).days > DAYS_OF_GRACE else 0.5
        if "$" in said or _says(row, "weighty"):
            importance += 0.08
        text = f"{said} {row.outcome_text}"
        found = writer.finding("overdue", [row], text, "computed", importance, due.isoformat())
        yield replace(found, id=finding_id("overdue", row.global_id, row.item, place)) if place else found


def _coming_up(same_day: Sequence[Sequence[Commitment]], writer: _Writer, now: date) -> Finding:
    rows = [chain[-1] for chain in same_day]
    due = date.fromisoformat(rows[0].due_date or "")
    said = _with_its_date(writer.said(rows), rows[0])
    importance = 0.55 - 0.2 * min(1, (due - now).days / DAYS_AHEAD)
    if rows[0].state == "ends" and _says(rows[0], "funding"):
        importance = 0.75
    cited = [row for chain in same_day for row in chain if row.due_date == rows[0].due_date]
    return writer.finding("coming_up", cited, said, "stated", importance, due.isoformat())


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    writer, now = _Writer(collection), today(collection)
    superseded = {memo_id for series in collection.series for memo_id in series.memo_ids[:-1]}
    # What one memo sets for one day makes one finding.
    due: dict[object, list[list[Commitment]]] = defaultdict(list)
    for chain in chains(collection.commitments, collection):
        yield from filter(None, (_slip(chain, writer), _stall(chain, writer)))
        yield from _overdue(chain, writer, now)
        last = chain[-1]
        # A line of a roster is out of date once there is a newer roster.
        is_stale = last.state == "ends" and is_label_and_date(last.what) and last.global_id in superseded
        if not last.due_date or last.state in CLOSED or is_stale:
            continue
        days = (date.fromisoformat(last.due_date) - now).days
        if 0 <= days <= (DAYS_AHEAD_FOR_ENDINGS if last.state == "ends" else DAYS_AHEAD):
            due[last.global_id, last.due_text, last.due_date, last.state].append(chain)
    for same_day in due.values():
        yield _coming_up(same_day[:3], writer, now)
