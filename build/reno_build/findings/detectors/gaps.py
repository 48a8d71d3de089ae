"""Holes in a recurring report, and reports that have stopped. What we lack is never laid on the City."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from reno_build.citing import Unloaded, entry_label, finding_id, published, today
from reno_build.collection import Collection
from reno_build.figures.wording import YEARLY_CHANGE
from reno_build.findings.detectors.points import course, dated_points, evidence, period_of, shown, when
from reno_build.hooks import hookimpl
from reno_build.series import listed_issues
from reno_memos.knowledge.records import Evidence, Finding, ListingEntry, Memo, Series
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import counted, listed

DAYS_BETWEEN = {"weekly": 7, "monthly": 31, "quarterly": 92, "yearly": 366}
# Issues come late and in batches, so a report counts as stopped only after this many days.
DAYS_TO_STOP = {"weekly": 28, "monthly": 70, "quarterly": 170, "yearly": 500}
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


def _holes(series: Series, issues: Sequence[Memo], unloaded: Listed, has_listing: bool) -> Iterator[Finding]:
    usual = DAYS_BETWEEN[series.cadence or ""]
    for earlier, later in pairwise(issues):
        before, after = Period.parse(earlier.period or ""), Period.parse(later.period or "")
        if not (before and after):
            continue
        hole = Period(before.last + DAY, after.first - DAY)
        if (after.last - before.last).days < 1.6 * usual or (hole.last - hole.first).days + 1 < 0.8 * usual:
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


def _skipped_months(collection: Collection) -> Iterator[Finding]:
    """A figure that one issue gives for a month, and the very next for two months on."""
    next_issue = {pair for series in collection.series for pair in pairwise(series.memo_ids)}
    by_id = collection.memo_by_id
    for metric, points in dated_points(collection):
        # Commentary gives a percent change only in the months when it is worth a remark.
        if metric.series_name.endswith(YEARLY_CHANGE):
            continue
        for earlier, later in pairwise(course(points)):
            before, after = period_of(earlier), period_of(later)
            if not (
                before.is_month and after.is_month and (earlier.global_id, later.global_id) in next_issue
            ):
                continue
            first, second = (Period.parse(by_id[point.global_id].period or "") for point in (earlier, later))
            if first and second and first.last + DAY == second.first and before.last + DAY < after.first:
                hole = Period(before.last + DAY, after.first - DAY)
                yield Finding(
                    finding_id("series_gap", metric.series_name, hole.first),
                    "series_gap",
                    f"{metric.series_name} has no figure for {hole.label}: "
                    f"one issue gives {shown(earlier, metric)} {when(earlier)}, "
                    f"and the next gives {shown(later, metric)} {when(later)}.",
                    (earlier.global_id, later.global_id),
                    "computed",
                    subject=metric.series_name,
                    importance=0.3,
                    date=by_id[later.global_id].date_published,
                    evidence=evidence((earlier, later), metric),
                )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    others, issue_of = Unloaded(collection), listed_issues(collection)
    unloaded: dict[str, list[tuple[ListingEntry, Period | None]]] = defaultdict(list)
    for entry in others.between(""):
        if issue := issue_of.get(entry.doc_id):
            unloaded[issue.series].append((entry, issue.period))
    for series in collection.series:
        if series.cadence and series.memo_ids:
            issues = [collection.memo_by_id[memo_id] for memo_id in series.memo_ids]
            yield from _holes(series, issues, unloaded[series.name], others.has_listing)
            if finding := _stopped(collection, series, issues, unloaded[series.name], others):
                yield finding
    yield from _skipped_months(collection)
