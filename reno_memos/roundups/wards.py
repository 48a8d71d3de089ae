"""What the memos tie to one ward. Nothing is placed in a ward by its address: a memo must name the ward."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reno_memos.knowledge.records import (
    Commitment,
    Entity,
    Finding,
    Metric,
    MetricPoint,
    WardMention,
    WardTopic,
)
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.wards import ward_numbers
from reno_memos.roundups.meetings import Meeting, all_meetings
from reno_memos.roundups.ties import published, ties_of, without_repeats

# A memo that names one ward this often, and no other, is about that ward.
MENTIONS_OF_ITS_SUBJECT = 3
# The latest memos that are looked through for promises and findings.
MOST_MEMOS_READ = 200
MOST_MEMOS_SHOWN, MOST_LISTED, MOST_PERIODS = 12, 8, 6
_CLOSING_WARD = re.compile(r"(?:, | \()(?:Ward|Council District) [0-9]+\)?$")


@dataclass(frozen=True)
class Ward:
    number: int
    name: str
    # The latest statement that gives its member and, apart from that, the Council's liaison to its board.
    member: WardMention | None
    liaison: WardMention | None
    boards: tuple[Entity, ...]
    # The memos that name it or give a figure for it, newest first.
    memo_ids: tuple[str, ...]


@dataclass(frozen=True)
class Said:
    """What one memo says of the ward."""

    global_id: str
    mentions: tuple[WardMention, ...]


@dataclass(frozen=True)
class Figures:
    """One report's figures for the ward. Each metric has a point, or None, for each period."""

    report: str | None
    periods: tuple[str, ...]
    rows: dict[str, tuple[MetricPoint | None, ...]]

    @property
    def labels(self) -> dict[str, str]:
        """Each metric's name without the ward, and without an opening that they all share."""
        openings = {name.partition(": ")[0] for name in self.rows}
        shared = f"{min(openings)}: " if len(openings) == 1 and len(self.rows) > 1 else ""
        short = {name: _CLOSING_WARD.sub("", name.removeprefix(shared)) or name for name in self.rows}
        return {name: label[0].upper() + label[1:] for name, label in short.items()}


@dataclass(frozen=True)
class WardReport:
    ward: Ward
    projects: list[Said]
    money: list[Said]
    board: list[Said]
    figures: list[Figures]
    promises: list[Commitment]
    meetings: list[Meeting]
    connections: list[Finding]
    findings: list[Finding]


def _mentions(store: Store) -> dict[int, list[WardMention]]:
    """Return each ward's mentions: the newest memo first, and within a memo the City's words."""

    def group() -> dict[int, list[WardMention]]:
        dates, grouped = published(store), defaultdict(list)
        mentions = ties_of(store).ward_mentions
        for one in sorted(
            mentions,
            key=lambda one: (dates[one.global_id], one.global_id, one.source == "memo"),
            reverse=True,
        ):
            grouped[one.ward].append(one)
        return dict(grouped)

    return store.cached("roundups.ward_mentions", group)


def _metrics(store: Store) -> dict[int, list[Metric]]:
    """Return the metrics whose name holds one ward, the main and the longest first."""

    def group() -> dict[int, list[Metric]]:
        grouped = defaultdict(list)
        clause = "WHERE series_name GLOB '*Ward*' OR series_name GLOB '*District*' ORDER BY rowid"
        for metric in store.select(Metric, clause):
            if len(numbers := ward_numbers(metric.series_name)) == 1:
                grouped[min(numbers)].append(metric)
        return dict(grouped)

    return store.cached("roundups.ward_metrics", group)


def _ward(store: Store, number: int, boards: Sequence[Entity]) -> Ward:
    mentions, dates = _mentions(store).get(number, []), published(store)
    ids = {one.global_id for one in mentions}
    ids |= {
        key for metric in _metrics(store).get(number, []) for key in metric.source_memo_ids if key in dates
    }
    return Ward(
        number,
        mentions[0].name if mentions else f"Ward {number}",
        next((one for one in mentions if one.topic == "member"), None),
        next((one for one in mentions if one.topic == "liaison"), None),
        tuple(board for board in boards if ward_numbers(board.name) == {number}),
        tuple(sorted(ids, key=lambda key: (dates[key], key), reverse=True)),
    )


def all_wards(store: Store) -> dict[int, Ward]:
    """Return the wards that the memos name, by number. A city with none gives none."""

    def find() -> dict[int, Ward]:
        boards = store.select(Entity, "WHERE type = 'board'")
        return {
            number: _ward(store, number, boards) for number in sorted({*_mentions(store), *_metrics(store)})
        }

    return store.cached("roundups.wards", find)


def may_have_wards(store: Store) -> bool:
    """Return False for a city whose memos name no ward, without reading an older database's texts."""
    if not store.has_table(WardMention.table):
        return True
    return store.cached(
        "roundups.has_wards", lambda: bool(store.select(WardMention, "LIMIT 1") or _metrics(store))
    )


def wards_of(store: Store, global_id: str) -> list[Ward]:
    return [ward for ward in all_wards(store).values() if global_id in ward.memo_ids]


def _memos_about(store: Store, number: int) -> set[str]:
    """Return the memos that are about this ward alone, so that all they promise belongs to it."""
    own = Counter(
        (one.global_id, one.source) for one in _mentions(store).get(number, []) if one.topic == "other"
    )
    often = {global_id for (global_id, _), count in own.items() if count >= MENTIONS_OF_ITS_SUBJECT}
    others = (ward.memo_ids for ward in all_wards(store).values() if ward.number != number)
    return often.difference(*others)


def _said(mentions: Iterable[WardMention], topic: WardTopic) -> list[Said]:
    """Return the latest memos' words on a topic. Our summary stands in only where the City's are lacking."""
    found = []
    for global_id, group in groupby(
        (one for one in mentions if one.topic == topic), lambda one: one.global_id
    ):
        own = list(group)
        quoted = [one for one in own if one.source == "memo"]
        found.append(Said(global_id, tuple(quoted or without_repeats(own))))
        if len(found) == MOST_MEMOS_SHOWN:
            break
    return found


def _figures(store: Store, metrics: Sequence[Metric]) -> Iterator[Figures]:
    by_report: dict[str | None, list[str]] = defaultdict(list)
    for metric in metrics:
        by_report[metric.report].append(metric.series_name)
    for report, names in by_report.items():
        where = f"WHERE counted AND series_name {IN_LIST}"
        latest = (
            f"SELECT period FROM metric_points {where} GROUP BY 1 ORDER BY max(period_end) DESC, 1 LIMIT ?"
        )
        periods = tuple(store.column(latest, [as_json(names), MOST_PERIODS]))[::-1]
        points = store.select(
            MetricPoint, f"{where} AND period {IN_LIST}", [as_json(names), as_json(periods)]
        )
        placed = {(point.series_name, point.period): point for point in points}
        rows = {name: tuple(placed.get((name, period)) for period in periods) for name in names}
        totals = {name: sum(point.value for point in row if point) for name, row in rows.items() if any(row)}
        if totals:
            yield Figures(
                report, periods, {name: rows[name] for name in sorted(totals, key=lambda n: -totals[n])}
            )


def _promises(store: Store, number: int, ids: Sequence[str], about: set[str]) -> list[Commitment]:
    """Return what is still to come, by the newest memo's date."""
    clause = f"WHERE global_id {IN_LIST} AND outcome = 'open' AND due_date >= ? ORDER BY due_date, id"
    coming = store.select(Commitment, clause, [as_json(ids), store.coverage.last])
    return [one for one in coming if one.global_id in about or number in ward_numbers(one.what)][:MOST_LISTED]


def _concerns(finding: Finding, number: int, about: set[str]) -> bool:
    texts = [finding.text, finding.subject or ""]
    if finding.kind == "connection":
        texts += [evidence.text for evidence in finding.evidence]
    is_named = any(number in ward_numbers(text) for text in texts)
    return finding.kind != "coming_up" and (is_named or not about.isdisjoint(finding.memo_ids))


def _report(store: Store, ward: Ward) -> WardReport:
    mentions, about = _mentions(store).get(ward.number, []), _memos_about(store, ward.number)
    ids = ward.memo_ids[:MOST_MEMOS_READ]
    findings = [one for one in store.findings(ids) if _concerns(one, ward.number, about)]
    metrics = _metrics(store).get(ward.number, [])
    # What these memos say of the ward is in its tables.
    tabled = {global_id for metric in metrics if metric.report for global_id in metric.source_memo_ids}
    boards = {board.name for board in ward.boards}
    meetings = [
        meeting
        for meeting in all_meetings(store)
        if meeting.body in boards or not about.isdisjoint(meeting.memo_ids)
    ]
    return WardReport(
        ward,
        projects=_said((one for one in mentions if one.global_id not in tabled), "other"),
        money=_said(mentions, "money"),
        board=_said(mentions, "board"),
        figures=list(_figures(store, metrics)),
        promises=_promises(store, ward.number, ids, about),
        meetings=meetings[::-1][:MOST_LISTED],
        connections=[one for one in findings if one.kind == "connection"][:MOST_LISTED],
        findings=[one for one in findings if one.kind != "connection"][:MOST_LISTED],
    )


def ward_report(store: Store, ward: Ward) -> WardReport:
    return store.cached(f"roundups.ward.{ward.number}", lambda: _report(store, ward))
