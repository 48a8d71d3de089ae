"""A thread as a timeline, with its figures and open promises."""

from dataclasses import dataclass

from reno_memos.knowledge.records import Commitment, Finding, Memo, Thread, ThreadMonth
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.web.connections import Shown, with_parts
from reno_memos.web.paging import PAGE_SIZE, Page, select_page
from reno_memos.web.thread_subject import IN_THREAD, ids_on_subject, thread_findings, thread_subject

MOST_CHARTS = 3
MOST_FINDINGS = 6
# The page tells of these in its figures, promises and connections.
_SHOWN_OTHERWISE = ("change", "coming_up", "overdue", "connection")


@dataclass(frozen=True)
class Month:
    key: str
    summaries: list[ThreadMonth]
    memos: list[Memo]


@dataclass(frozen=True)
class ThreadPage:
    thread: Thread
    page: Page[Memo]
    months: list[Month]
    charted: list[str]
    other_metrics: list[str]
    promises: list[Commitment]
    findings: list[Finding]
    connections: list[Shown]


def thread_page(store: Store, name: str, number: int) -> ThreadPage:
    """The first page holds the latest memos. Within a page, time runs forward."""
    params = {"thread": name}
    (thread,) = store.select(Thread, "WHERE name = :thread", params)
    page = select_page(store, Memo, IN_THREAD, "date_published DESC, global_id DESC", params, number)
    subject = thread_subject(store, thread)
    measured = store.query(
        "SELECT series_name, group_concat(global_id) FROM metric_points JOIN metrics USING (series_name) "
        f"WHERE {IN_THREAD} AND counted GROUP BY 1 ORDER BY headline DESC, count(*) DESC, metrics.rowid",
        params,
    )
    points = {metric: ids.split(",") for metric, ids in measured}
    metrics = [metric for metric, ids in points.items() if subject.covers(metric, ids)][:PAGE_SIZE]
    charted = [metric for metric in metrics if len(points[metric]) > 1][:MOST_CHARTS]
    promises = store.select(
        Commitment,
        f"WHERE id {IN_LIST} AND outcome IN ('open', 'overdue') "
        f"ORDER BY due_date NULLS LAST LIMIT {PAGE_SIZE}",
        [as_json(ids_on_subject(store, Commitment, name))],
    )
    on_subject = thread_findings(store, thread)
    findings = [found for found in on_subject if found.kind not in _SHOWN_OTHERWISE]
    return ThreadPage(
        thread=thread,
        page=page,
        months=_months(page, store.select(ThreadMonth, "WHERE thread = :thread ORDER BY id", params)),
        charted=charted,
        other_metrics=[metric for metric in metrics if metric not in charted],
        promises=promises,
        findings=findings[:MOST_FINDINGS],
        connections=with_parts(store, on_subject),
    )


def _months(page: Page[Memo], summaries: list[ThreadMonth]) -> list[Month]:
    months: dict[str, Month] = {}
    for memo in reversed(page.items):
        key = memo.date_published[:7]
        months.setdefault(key, Month(key, [], [])).memos.append(memo)
    # A workbook names its months without a year.
    by_name = {month.memos[0].month: key for key, month in months.items()}
    for summary in summaries:
        key = by_name.get(summary.month[:3].title(), summary.month)
        if key in months or page.last == 1:
            months.setdefault(key, Month(key, [], [])).summaries.append(summary)
    return [months[key] for key in sorted(months)]
