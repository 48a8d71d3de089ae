"""Everything that a memo's page shows."""

from dataclasses import dataclass

from reno_memos.knowledge.records import (
    Commitment,
    Decision,
    Entity,
    Finding,
    Flag,
    LogCount,
    Memo,
    MetricPoint,
    Section,
    Series,
    Thread,
)
from reno_memos.knowledge.store import Store
from reno_memos.web.connections import Shown, with_parts
from reno_memos.web.memo_tables import with_tables
from reno_memos.web.passages import Marked, mark_passage, reflow
from reno_memos.web.relations import Neighbour, neighbours


@dataclass(frozen=True)
class PlaceInSeries:
    name: str
    number: int
    total: int
    before: str | None
    after: str | None


@dataclass(frozen=True)
class MemoPage:
    memo: Memo
    text: Marked
    sections: list[Section]
    series: PlaceInSeries | None
    replaces: list[str]
    changes: list[Finding]
    findings: list[Finding]
    connections: list[Shown]
    flags: list[Flag]
    promises: list[Commitment]
    points: list[MetricPoint]
    entities: list[Entity]
    threads: list[Thread]
    neighbours: list[Neighbour]
    logs: list[LogCount]

    @property
    def cited_words(self) -> str:
        """The marked passage as the memo has it, for one that lies in a section."""
        place = self.text.places[0]
        return reflow(self.sections[place.index].text)[place.start : place.end]


def memo_page(store: Store, global_id: str, passage: str, about: str, with_text: bool = True) -> MemoPage:
    ids = [global_id]
    (memo,) = store.memos(ids)
    sections = store.sections(global_id) if with_text else []
    promises = store.of_memos(Commitment, ids)
    points = store.of_memos(MetricPoint, ids)
    findings = store.findings(ids)
    noted = [item for found in findings for item in found.evidence if item.source == "summary"]
    # In the order in which a citation is looked for: the City's own words first.
    texts = {
        "sections": [reflow(section.text) for section in sections],
        "headings": [section.heading or "" for section in sections],
        "summary": [memo.tldr] if memo.tldr else [],
        "figures": _lines(memo.key_stats),
        "decisions": _lines(memo.key_decisions),
        "steps": _lines(memo.action_items),
        "promises": [promise.what for promise in promises],
        "notes": _lines(memo.notes),
        # Other pages cite these. They mostly repeat the lines above, so each shows only when it is cited.
        "records": [
            *(row.decision for row in store.of_memos(Decision, ids)),
            *(item.text for item in noted if item.global_id == global_id),
        ],
    }
    return MemoPage(
        memo=memo,
        text=with_tables(mark_passage(texts, passage, about), store, sections),
        sections=sections,
        series=_place_in_series(store, memo),
        replaces=_replacements(store).get(global_id, []),
        changes=[found for found in findings if found.kind == "change" and _is_newest(store, memo, found)],
        findings=[found for found in findings if found.kind not in ("change", "connection")],
        connections=with_parts(store, findings),
        flags=store.select(Flag, "WHERE ? IN (SELECT value FROM json_each(source_memos))", ids),
        promises=promises,
        points=points,
        entities=store.select(
            Entity, "WHERE id IN (SELECT entity_id FROM mentions WHERE global_id = ?) ORDER BY name", ids
        ),
        threads=store.threads(ids),
        neighbours=neighbours(store, global_id),
        logs=store.of_memos(LogCount, ids),
    )


def _lines(text: str | None) -> list[str]:
    return [line for line in (text or "").splitlines() if line.strip()]


def _is_newest(store: Store, memo: Memo, finding: Finding) -> bool:
    """Whether the change is one that this issue reports, and not the issue after it."""
    return memo == max(store.memos(finding.memo_ids), key=lambda m: (m.period_start or "", m.date_published))


def _replacements(store: Store) -> dict[str, list[str]]:
    sql = "SELECT replaced_by, group_concat(global_id) FROM memos WHERE replaced_by IS NOT NULL GROUP BY 1"
    return store.cached("web.replacements", lambda: {new: old.split(",") for new, old in store.query(sql)})


def _place_in_series(store: Store, memo: Memo) -> PlaceInSeries | None:
    for series in store.select(Series, "WHERE name = ?", [memo.series]):
        if memo.global_id in series.memo_ids and len(series.memo_ids) > 1:
            index, issues = series.memo_ids.index(memo.global_id), (None, *series.memo_ids, None)
            return PlaceInSeries(
                series.name, index + 1, len(series.memo_ids), issues[index], issues[index + 2]
            )
    return None
