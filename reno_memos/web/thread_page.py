"""A thread as a timeline, with its figures and open promises."""

from dataclasses import dataclass

from reno_memos.knowledge.records import Commitment, Finding, Memo, Thread, ThreadMonth
from reno_memos.knowledge.store import Store
from reno_memos.web.paging import PAGE_SIZE, Page, select_page

MOST_CHARTS = 3
MOST_FINDINGS = 6
IN_THREAD = "global_id IN (SELECT global_id FROM thread_memos WHERE thread = :thread)"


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


def thread_page(store: Store, name: str, number: int) -> ThreadPage:
    """The first page holds the latest memos. Within a page, time runs forward."""
    params = {"thread": name}
    (thread,) = store.select(Thread, "WHERE name = :thread", params)
    page = select_page(store, Memo, IN_THREAD, "date_published DESC, global_id DESC", params, number)
    metrics = store.query(
        f"SELECT series_name, count(*) FROM metric_points JOIN metrics USING (series_name) WHERE {IN_THREAD} "
        f"AND counted GROUP BY 1 ORDER BY headline DESC, 2 DESC, metrics.rowid LIMIT {PAGE_SIZE}",
        params,
    )
    charted = [metric for metric, points in metrics if points > 1][:MOST_CHARTS]
    cited = f"SELECT finding_id FROM finding_memos WHERE {IN_THREAD}"
    return ThreadPage(
        thread=thread,
        page=page,
        months=_months(page, store.select(ThreadMonth, "WHERE thread = :thread ORDER BY id", params)),
        charted=charted,
        other_metrics=[metric for metric, _ in metrics if metric not in charted],
        promises=store.select(
            Commitment,
            f"WHERE {IN_THREAD} AND outcome IN ('open', 'overdue') "
            f"ORDER BY due_date NULLS LAST LIMIT {PAGE_SIZE}",
            params,
        ),
        findings=store.select(
            Finding,
            f"WHERE id IN ({cited}) AND kind NOT IN ('change', 'coming_up', 'overdue') "
            f"ORDER BY importance DESC LIMIT {MOST_FINDINGS}",
            params,
        ),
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
