"""From the rows of each sheet to records."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import get_args

from reno_build.citing import finding_id
from reno_build.sources.addresses import document_number
from reno_build.sources.catalog.citythread import memos_described
from reno_build.sources.catalog.excerpts import excerpt_check
from reno_build.sources.catalog.layouts import QUALITY_NOTE
from reno_build.sources.catalog.table import Row
from reno_memos.knowledge import records
from reno_memos.knowledge.ids import parse_id
from reno_memos.language.phrasing import listed

Rows = Iterable[Row]


def categories(rows: Rows) -> Iterator[records.Category]:
    seen: dict[object, int] = {}
    for row in rows:
        category = records.Category(row.needed("name"), row.text("description"), row.text("original_labels"))
        if category.name.casefold() in {"total", "grand total"}:  # The sum under the counts.
            continue
        if row.first_of("name", category.name.casefold(), seen, f"category {category.name}"):
            yield category


def _category(row: Row, known: Collection[records.Category]) -> str | None:
    """The key's spelling of the row's category, which may be one of the labels merged into it."""
    if not (text := row.text("category")):
        return None
    wanted = text.casefold()
    named = [category for category in known if category.name.casefold() == wanted]
    merged = [
        c
        for c in known
        if wanted in map(str.strip, (c.original_labels or "").casefold().replace(";", ",").split(","))
    ]
    return next((category.name for category in named + merged), text)


def memos(rows: Rows, known: Collection[records.Category], by_model: bool) -> Iterator[records.Memo]:
    seen: dict[object, int] = {}
    for row in rows:
        memo_id = row.own_id("global_id")
        if memo_id:
            row.first_of("global_id", memo_id, seen, f"id {memo_id}")
            row.reading.memo_ids.add(str(memo_id))
        published = row.day("date_published", required=True, month=memo_id.month if memo_id else None)
        if memo_id and published and (published.year, published.month) != (memo_id.year, memo_id.month):
            row.warn("date_published", f"{published} is not in the month of {memo_id}", "Check the date.")
        title, departments, period = row.needed("title"), row.departments("department"), row.period("period")
        category, url = _category(row, known), row.url("source_url") or row.cell("title").link
        if category and known and category not in {entry.name for entry in known}:
            row.warn("category", f'"{category}" is not among the categories', "Mend it, or add it there.")
        quality = row.text("pdf_quality")
        notes = "\n".join(filter(None, [row.lines("notes"), quality and QUALITY_NOTE + quality]))
        written_by = (row.text("written_by") or ("model" if by_model else "")).casefold()
        if memo_id and published and row.ok:
            memo = records.Memo(
                global_id=str(memo_id),
                month=memo_id.month_name,
                memo_id=memo_id.number,
                date_published=published.isoformat(),
                title=title,
                department=next(iter(departments), None),
                departments=departments,
                authors=tuple(row.canonical(name, "person") or name for name in row.items("authors")),
                category=category,
                subcategory=row.text("subcategory"),
                tldr=row.text("tldr"),
                key_stats=row.statements("key_stats"),
                key_decisions=row.statements("key_decisions"),
                action_items=row.statements("action_items"),
                keywords=row.items("keywords", ";" if ";" in row.cell("keywords").text else ","),
                source_url=url if url and url.lower().startswith("http") else None,
                summary_origin="model" if written_by == "model" else "catalog",
                period=period.key if period else None,
                notes=notes or None,
            )
            is_excerpt = written_by == "excerpt" and row.text("excerpt_check") in (None, excerpt_check(memo))
            yield replace(memo, summary_origin="excerpt") if is_excerpt else memo


def relationships(rows: Rows) -> Iterator[records.Relationship]:
    seen: dict[object, int] = {}
    for row in rows:
        source, target = row.memo("source_id"), row.memo("target_id")
        typed = row.needed("rel_type")
        names: tuple[records.RelationName, ...] = get_args(records.RelationName)
        rel_type = next((name for name in names if name == typed.lower().replace(" ", "_")), None)
        if typed and not rel_type:
            row.fault("rel_type", f'unknown relation type "{typed}"', f"Use {listed(names, 'or')}.")
        if source and source == target:
            row.fault("target_id", f"links {source} to itself", "Name another memo.")
        state: records.ReviewState = row.choice("review_state", get_args(records.ReviewState)) or "unreviewed"
        origin: records.Origin = row.choice("origin", get_args(records.Origin)) or "catalog"
        if rel_type and row.ok:
            if rel_type in records.SYMMETRIC_RELATIONS:
                source, target = map(str, sorted(filter(None, map(parse_id, (source, target)))))
            if row.first_of(None, (source, target, rel_type), seen, f"relation {source} {rel_type} {target}"):
                yield records.Relationship(source, target, rel_type, row.text("reason"), origin, state)


def threads(rows: Rows, known: Collection[records.Memo]) -> Iterator[records.Thread]:
    seen: dict[object, int] = {}
    for row in rows:
        memo_ids, words = row.memos_and_words("memo_ids")
        described = memos_described(words, known)
        if words and not described:
            row.warn(
                "memo_ids", f'"{words}" names no memo, and is left out', "List ids like JAN-003; FEB-018."
            )
        memo_ids = tuple(dict.fromkeys(memo_ids + described))
        thread = records.Thread(row.needed("name"), row.text("status"), memo_ids, row.text("key_signal"))
        # A thread with a faulty link is still known, so that its months are not reported too.
        row.first_of("name", thread.name, seen, f"thread {thread.name}")
        yield thread


def thread_months(rows: Rows, known: Collection[str]) -> Iterator[records.ThreadMonth]:
    for row in rows:
        thread, month = row.needed("thread"), row.period("month", required=True)
        if thread and thread not in known:
            row.fault("thread", f'unknown thread "{thread}"', "Use its name exactly as among the threads.")
        summary, memo_ids = row.needed("summary"), row.memos("memo_ids")
        if month and row.ok:
            yield records.ThreadMonth(thread, month.key[:7], summary, memo_ids)


def flags(rows: Rows) -> Iterator[records.Flag]:
    for row in rows:
        memo_ids, words = row.memos_and_words("source_memos")
        priority = row.choice("priority", get_args(records.Priority))
        status, next_step = row.text("status"), row.text("next_step")
        yield records.Flag(
            row.needed("flag"), priority, row.text("signal"), memo_ids, status, next_step, words
        )


def decisions(rows: Rows, known: Collection[records.Category]) -> Iterator[records.Decision]:
    for row in rows:
        made = row.period("date")
        yield records.Decision(
            global_id=row.memo("global_id"),
            date=made.key if made else None,
            department="; ".join(row.departments("department")) or None,
            decision=row.needed("decision"),
            made_by="; ".join(row.canonical(name) or name for name in row.items("made_by")) or None,
            category=_category(row, known),
            impact=row.text("impact"),
        )


def metrics(rows: Rows) -> Iterator[records.Metric]:
    seen: dict[object, int] = {}
    for row in rows:
        name = row.needed("series_name")
        row.first_of("series_name", name, seen, f"metric {name}")
        additive, headline = row.yes("additive"), row.yes("headline")
        yield records.Metric(
            name, row.text("unit"), row.text("description"), additive=additive, headline=headline
        )


def points(rows: Rows, known: Collection[str]) -> Iterator[records.MetricPoint]:
    for row in rows:
        name, period = row.needed("series_name"), row.period("period", required=True)
        if name and name not in known:
            row.fault("series_name", f'unknown metric "{name}"', "Use its name exactly as among the metrics.")
        value = row.figure("value") if row.needed("value") else None
        global_id = row.memo("global_id")
        role: records.PointRole = row.choice("role", get_args(records.PointRole)) or "value"
        basis: records.Basis = row.choice("basis", get_args(records.Basis)) or "stated"
        if period and value is not None and row.ok:
            yield records.MetricPoint(name, period.key, value, global_id, role, basis, note=row.text("note"))


def workings(rows: Rows) -> Iterator[records.Working]:
    for row in rows:
        global_id, subject = row.memo("global_id"), row.needed("subject")
        operation = row.choice("operation", get_args(records.Operation)) if row.needed("operation") else None
        numbers = (row.figure("operands", text) for text in row.needed("operands").split(";") if text.strip())
        operands = tuple(number for number in numbers if number is not None)
        if operation in {"change", "share"} and len(operands) != 2 and row.ok:
            row.fault("operands", f"a {operation} needs two numbers", "Write them like 148; 200.")
        stated = row.figure("stated") if row.needed("stated") else None
        earlier_id, note = row.memo("earlier_id") if row.text("earlier_id") else None, row.text("note")
        if operation and stated is not None and row.ok:
            yield records.Working(global_id, subject, operation, operands, stated, None, note, earlier_id)


def commitments(rows: Rows) -> Iterator[records.Commitment]:
    for row in rows:
        due = row.period("due_date")
        yield records.Commitment(
            global_id=row.memo("global_id"),
            item=row.needed("item"),
            what=row.needed("what"),
            who="; ".join(row.canonical(name) or name for name in row.items("who")) or None,
            due_text=row.text("due_text"),
            due_date=due.last.isoformat() if due else None,
            state=row.choice("state", get_args(records.CommitmentState)) or "promised",
        )


def _by_memo(row: Row, name: str, required: bool = False) -> Iterator[records.Evidence]:
    """Yield the lines of a cell, each of which opens with a memo's id."""
    for line in filter(str.strip, (row.lines(name, required) or "").splitlines()):
        label, _, text = line.partition(":")
        memo_id = parse_id(label.strip())
        if not memo_id or not text.strip():
            row.fault(name, f'"{line}" is not a memo id and words', "Write each line like JAN-003: Words.")
        elif row.exists(name, str(memo_id)):
            yield records.Evidence(str(memo_id), "summary", text.strip())


def connections(rows: Rows) -> Iterator[records.Connection]:
    seen: dict[object, int] = {}
    bases: tuple[records.Basis, ...] = ("stated", "inferred")
    for row in rows:
        subject, importance = row.needed("subject"), row.figure("importance")
        sides = tuple(_by_memo(row, "sides", required=True))
        memo_ids = sorted({side.global_id for side in sides})
        if row.ok and len(memo_ids) < 2:
            row.fault("sides", "names only one memo", "Add a line for another memo.")
        if importance is not None and not 0 <= importance <= 1:
            row.fault("importance", f"{importance:g} is not from 0 to 1", "Mend it, or leave it empty.")
        connection = records.Connection(
            id=finding_id("connection", subject.casefold(), *memo_ids),
            title=row.needed("title"),
            joined_by=row.choice("joined_by", get_args(records.JoinedBy)) or "topic",
            subject=subject,
            sides=sides,
            why=row.needed("why"),
            basis=row.choice("basis", bases) or "inferred",
            importance=0.5 if importance is None else importance,
            cues=tuple(_by_memo(row, "cues")),
        )
        if row.first_of(None, connection.id, seen, f"connection of {listed(memo_ids)} by {subject}"):
            yield connection


def listing(rows: Rows) -> Iterator[records.ListingEntry]:
    """Yield one entry for each document. The City has listed a few twice."""
    first: dict[int, records.ListingEntry] = {}
    for row in rows:
        day, title, url = row.day("date"), row.needed("title"), row.url("url") or row.needed("url")
        number = row.figure("doc_id") or document_number(url)
        if not number or not row.ok:
            continue
        entry = records.ListingEntry(int(number), day.isoformat() if day else None, title, url)
        if first.setdefault(entry.doc_id, entry) is entry:
            yield entry
        elif document_number(url) != document_number(first[entry.doc_id].url):
            row.warn(
                "doc_id", "is the number of an earlier row, so this one is left out", "Change or clear it."
            )
