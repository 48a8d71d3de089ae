"""Holes in a recurring report, and reports that have stopped. What we lack is never laid on the City."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from reno_build.citing import Unloaded, entry_label, finding_id, published, today
from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_build.series import listed_issues
from reno_memos.knowledge.records import Evidence, Finding, ListingEntry, Memo, Series
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.words import stems

DAYS_BETWEEN = {"weekly": 7, "monthly": 31, "quarterly": 92, "yearly": 366}
# Issues come late and in batches, so a report counts as stopped only after this many days.
DAYS_TO_STOP = {"weekly": 28, "monthly": 70, "quarterly": 170, "yearly": 500}
# A report names itself within this many statements.
FIRST_LINES = 40
DAY = timedelta(days=1)

Listed = Sequence[tuple[ListingEntry, Period | None]]


def _evidence(memos: Sequence[Memo]) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(memo.global_id, "summary", f"{memo.title}, published {long_date(memo.date_published)}")
        for memo in memos
    )


def _on_the_listing(entries: Sequence[ListingEntry]) -> str:
    days = listed(long_date(entry.date or "") for entry in entries[:3])
    return f"{counted(len(entries), 'issue')} ({'the first of ' if len(entries) > 3 else ''}{days})"


def _strays(collection: Collection, series: Series) -> list[str]:
    """Return the dates of memos that may be issues under a garbled title: a heading names the report."""
    name = set(stems(series.name)) - {"report"}
    return [
        memo.date_published
        for memo in collection.memos
        if not memo.series and len(name) > 1
        for line in collection.statements_by_memo[memo.global_id][:FIRST_LINES]
        if line.kind == "heading" and set(stems(line.text)) - {"report"} == name
    ]


def _holes(series: Series, issues: Sequence[Memo], unloaded: Listed, has_listing: bool) -> Iterator[Finding]:
    usual = DAYS_BETWEEN[series.cadence or ""]
    for earlier, later in pairwise(issues):
        before, after = Period.parse(earlier.period or ""), Period.parse(later.period or "")
        if not (before and after):
            continue
        hole = Period(before.last + DAY, after.first - DAY)
        if (after.last - before.last).days < 1.6 * usual or hole.days < 0.8 * usual:
            continue
        covering = [
            entry
            for entry, period in unloaded
            if (
                period.overlaps(hole)
                if period
                else earlier.date_published < (entry.date or "") < later.date_published
            )
        ]
        text = f"No loaded issue of the {series.name} series covers {hole.label}. "
        if covering:
            text += (
                f"The City's listing shows {_on_the_listing(covering)} for that time: published, not loaded."
            )
        elif has_listing:
            text += "The City's listing shows none under that title for that time either."
        else:
            text += "The City may have published one: its listing is not loaded."
        yield Finding(
            finding_id("series_gap", series.name, hole.first),
            "series_gap",
            text,
            (earlier.global_id, later.global_id),
            "computed",
            subject=series.name,
            importance=0.6 if has_listing and not covering else 0.45,
            date=later.date_published,
            evidence=_evidence((earlier, later)),
        )


def _stopped(
    collection: Collection, series: Series, issues: Sequence[Memo], unloaded: Listed, others: Unloaded
) -> Finding | None:
    last, now = max(issues, key=published), today(collection)
    if (now - published(last)).days <= DAYS_TO_STOP[series.cadence or ""]:
        return None
    later = [entry for entry, _ in unloaded if (entry.date or "") > last.date_published]
    text = (
        f"{series.name} is a {series.cadence} report, but no loaded memo through {long_date(now)} "
        f"follows its issue of {long_date(last.date_published)}. "
    )
    if later:
        text += f"The City's listing has the next on {long_date(later[0].date or '')}: published, not loaded."
    elif entry := others.on_subject(last):
        text += f"The City's listing has no later one under that title, but has {entry_label(entry)}."
    elif others.has_listing:
        text += "The City's listing shows no later one under that title."
    else:
        text += "The City may have published more: its listing is not loaded."
    is_ours = not others.has_listing or (later and (later[0].date or "") <= now.isoformat())
    return Finding(
        finding_id("series_stopped", series.name, last.global_id),
        "series_stopped",
        text,
        (last.global_id,),
        "computed",
        subject=series.name,
        importance=0.45 if is_ours else 0.75,
        date=now.isoformat(),
        evidence=_evidence([last]),
    )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    others, issue_of = Unloaded(collection), listed_issues(collection)
    unloaded: dict[str, list[tuple[ListingEntry, Period | None]]] = defaultdict(list)
    for entry in others.after(""):
        if issue := issue_of.get(entry.doc_id):
            unloaded[issue.series].append((entry, issue.period))
    for series in collection.series:
        if series.cadence and series.memo_ids:
            issues = [collection.memo_by_id[memo_id] for memo_id in series.memo_ids]
            holes = list(_holes(series, issues, unloaded[series.name], others.has_listing))
            stopped = _stopped(collection, series, issues, unloaded[series.name], others)
            found = [*holes, *filter(None, [stopped])]
            strays = _strays(collection, series) if found else []
            for finding in found:
                start = collection.memo_by_id[finding.memo_ids[0]].date_published
                if not any(start < day <= (finding.date or "") for day in strays):
                    yield finding
