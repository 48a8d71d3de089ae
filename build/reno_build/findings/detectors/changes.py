"""A topic or a headline figure that a recurring report takes up, or one that it used to give and drops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_build.citing import finding_id
from reno_build.collection import Collection, by_memo
from reno_build.findings.detectors.evidence import evidence
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Memo, MetricPoint, Series
from reno_memos.language.labels import is_name, label_stems, plain_label
from reno_memos.language.periods import long_date, period_label
from reno_memos.language.phrasing import listed
from reno_memos.language.words import squash

RECENT_ISSUES = 18
MOST_ITEMS = 3
_PARTS_OF_ANY_MEMO = label_stems("executive background attachments")


@dataclass(frozen=True)
class _Issue:
    memo: Memo
    # The name of each topic as a finding gives it, with what shows it.
    topics: dict[str, tuple[frozenset[str], tuple[Evidence, ...]]]
    # Every stem of its text, so that a reworded heading is no news.
    stems: frozenset[str]

    def lacks(self, other: "_Issue", name: str) -> bool:
        return name not in self.topics and not other.topics[name][0] <= self.stems


def _read(collection: Collection, memo: Memo, points: Sequence[MetricPoint], has_texts: bool) -> _Issue:
    """The topics are a memo's headings, or without its text the headline figures that the catalog has."""
    topics = {}
    if not has_texts:
        metrics = {metric.series_name: metric for metric in collection.metrics if metric.headline}
        for point in points:
            # A row that leaves a list, such as a top five, is still counted by the City.
            if (metric := metrics.get(point.series_name)) and ": " not in point.series_name:
                topics[point.series_name] = (
                    label_stems(point.series_name),
                    evidence(collection, [point], metric),
                )
        return _Issue(memo, topics, frozenset())
    for section in collection.sections_by_memo[memo.global_id]:
        heading = squash(section.heading or "")
        name, stems = heading.rstrip(":"), label_stems(heading)
        # A date, an address or a question heads one issue's news, and no topic of the report.
        is_topic = is_name(name) and plain_label(name) == name and not set(name) & set("0123456789,?")
        if section.kind == "body" and is_topic and not stems <= _PARTS_OF_ANY_MEMO:
            topics[f"“{name}”"] = stems, (Evidence(memo.global_id, "memo", heading),)
    lines = (one.text for one in collection.quotable(memo.global_id))
    return _Issue(memo, topics, label_stems(" ".join(lines)))


def _news(issues: Sequence[_Issue], at: int) -> tuple[list[str], list[str]]:
    """Return what an issue adds for good, and what it drops of what the report always gave."""
    issue, before, after = issues[at], issues[:at], issues[at + 1 :]
    added = [
        name
        for name in issue.topics
        if all(other.lacks(issue, name) for other in before) and all(name in other.topics for other in after)
    ]
    # Where issues bring a topic of the month, the newest one's is likely to be another.
    rotates = any(
        other.topics.keys() - later.topics.keys() for other, later in zip(before, issues[1:], strict=False)
    )
    dropped = [
        name
        for name in before[-1].topics
        if all(name in other.topics for other in before[-2:])
        and all(other.lacks(before[-1], name) for other in issues[at:])
    ]
    if len(issues) > 2:
        return [] if rotates and not after else added, dropped if at > 1 else []
    return added, dropped


def _some(names: Sequence[str]) -> str:
    return listed(names if len(names) <= MOST_ITEMS else [*names[: MOST_ITEMS - 1], "others"])


def _which(memo: Memo) -> str:
    return f"for {period_label(memo.period)}" if memo.period else f"of {long_date(memo.date_published)}"


def _change(series: Series, issues: Sequence[_Issue], at: int) -> Finding | None:
    earlier, later = issues[at - 1], issues[at]
    added, dropped = _news(issues, at)
    # That the catalog lacks a figure does not show that the City dropped it.
    dropped = dropped if later.stems else []
    told = [f"{verb} {_some(names)}" for verb, names in (("adds", added), ("drops", dropped)) if names]
    if not told:
        return None
    shown = [
        issue.topics[name][1]
        for issue, names in ((later, added), (earlier, dropped))
        for name in names[:MOST_ITEMS]
    ]
    return Finding(
        finding_id("change", earlier.memo.global_id, later.memo.global_id),
        "change",
        f"Between the {series.name} issues {_which(earlier.memo)} and {_which(later.memo)}, "
        f"the later issue {', and '.join(told)}.",
        (earlier.memo.global_id, later.memo.global_id),
        "computed",
        subject=series.name,
        importance=0.4 if later is issues[-1] else 0.2,
        date=later.memo.date_published,
        evidence=tuple(item for items in shown for item in items),
    )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    # Only the catalog's figures are complete enough for one that is missing to mean anything.
    points = by_memo(
        point for point in collection.points if point.origin == "catalog" and point.role == "value"
    )
    for series in collection.series:
        memos = [collection.memo_by_id[memo_id] for memo_id in series.memo_ids[-RECENT_ISSUES:]]
        has_texts = all(collection.sections_by_memo[memo.global_id] for memo in memos)
        known = [memo for memo in memos if has_texts or points[memo.global_id]]
        issues = [_read(collection, memo, points[memo.global_id], has_texts) for memo in known]
        yield from filter(None, (_change(series, issues, at) for at in range(1, len(issues))))
