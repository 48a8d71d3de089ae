"""What a model is given: whole sections or marked summaries, and what the build found across them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from reno_memos.answers.answer import Claim
from reno_memos.knowledge.records import Commitment, Finding, Memo, Metric, MetricPoint, Section
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import period_label
from reno_memos.language.phrasing import counted
from reno_memos.language.quantities import format_value
from reno_memos.language.words import squash

# The share of the budget that figures, findings and relations may take.
NOTES_SHARE = 0.2
# Marks of ours around each section, which count against the budget too.
MARKUP = 60


@dataclass(frozen=True)
class Dossier:
    text: str
    # The memos that a claim may cite.
    memo_ids: frozenset[str]
    left_out: int
    # The memo and position of each section that is given.
    sections: frozenset[tuple[str, int]] = frozenset()

    @property
    def notice(self) -> str:
        if not self.left_out:
            return ""
        return (
            f"For length, {counted(self.left_out, 'section')} of these memos could not be given to the model."
        )


def tagged(tag: str, text: str, **attributes: str | None) -> str:
    """Text between marks that it cannot close or imitate."""
    named = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return f"<{tag}{named}>{text.replace('<', '‹')}</{tag}>"


def _figures(store: Store, ids: Sequence[str], wanted: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    by_series = defaultdict(list)
    for point in sorted(store.of_memos(MetricPoint, ids), key=lambda point: point.period):
        if point.counted:
            by_series[point.series_name].append(point)
    for metric in store.select(Metric, f"WHERE series_name {IN_LIST}", [as_json(by_series)]):
        points = by_series[metric.series_name]
        if metric.series_name in wanted or (metric.headline and len(points) > 1):
            values = (
                f"{period_label(point.period)}: {format_value(point.value, metric.unit)} ({point.global_id})"
                for point in points
            )
            note = tagged("series", "; ".join(values), name=metric.series_name, unit=metric.unit)
            yield [] if metric.series_name in wanted else [point.global_id for point in points], note


def _notes(
    store: Store,
    ids: Sequence[str],
    computed: Sequence[Claim],
    metrics: Sequence[str],
    leading: Sequence[Finding],
) -> list[str]:
    """The leading findings and the notes on the best memos come first, since the budget cuts from the end."""
    given, findings = set(ids), store.findings(ids)
    found = " ".join(finding.text for finding in findings)
    notes: list[tuple[Sequence[str], str]] = [
        ((), tagged("computed", claim.text, memos=" ".join(claim.memo_ids)))
        for claim in computed
        if claim.basis == "computed" and given.issuperset(claim.memo_ids)
    ]
    notes += [
        (
            () if one in leading else one.memo_ids,
            tagged("finding", one.text, kind=one.kind, basis=one.basis, memos=" ".join(one.memo_ids)),
        )
        for one in findings
        if given.issuperset(one.memo_ids) and not any(one.text in note for _, note in notes)
    ]
    notes += _figures(store, ids, metrics)
    for promise in store.of_memos(Commitment, ids):
        if promise.outcome_text and promise.outcome_memo_id in {None, *given} and promise.what not in found:
            memos = list(dict.fromkeys(filter(None, [promise.global_id, promise.outcome_memo_id])))
            text = f"{promise.what} {promise.outcome_text}"
            notes.append((memos, tagged("promise", text, memos=" ".join(memos))))
    reasons = set()
    for edge in store.relationships(ids):
        ends = (edge.source_id, edge.target_id)
        # The memos' dates already show which precedes which.
        is_news = edge.rel_type != "precedes" and edge.reason not in reasons
        if is_news and given.issuperset(ends) and edge.review_state != "unconfirmed":
            reasons.add(edge.reason)
            notes.append(
                (ends, tagged("relation", f"{ends[0]} {edge.rel_type} {ends[1]}. {edge.reason or ''}"))
            )
    return [text for _, text in sorted(notes, key=lambda note: min(map(ids.index, note[0]), default=-1))]


def _parts(store: Store, memo: Memo, best: Sequence[int]) -> list[tuple[int, str]]:
    """A memo's sections with their positions, in the order in which they earn a place."""
    if not memo.has_text:
        return [(0, tagged("summary", "\n".join([memo.tldr or "", *memo.statements])))]

    def rank(section: Section) -> tuple[int, bool, int]:
        place = best.index(section.position) if section.position in best else len(best)
        return place, section.kind != "body", section.position

    sections = sorted(store.sections(memo.global_id), key=rank)
    return [(s.position, tagged("section", squash(s.text), heading=s.heading)) for s in sections]


def _opening(memo: Memo, sections: str | None = None) -> str:
    period = memo.period and period_label(memo.period)
    return tagged(
        "memo",
        "",
        id=memo.global_id,
        title=memo.title,
        published=memo.date_published,
        department="; ".join(memo.departments),
        series=memo.series,
        reports_on=period,
        replaced_by=memo.replaced_by,
        sections=sections,
    ).removesuffix("</memo>")


def gather(
    store: Store,
    memo_ids: Sequence[str],
    budget: int,
    best_sections: Mapping[str, Sequence[int]],
    computed: Sequence[Claim] = (),
    metrics: Sequence[str] = (),
    leading: Sequence[Finding] = (),
) -> Dossier:
    """At most `budget` characters. Memos take turns, the best most often, and no section is cut short."""
    memos = store.memos(memo_ids)
    parts = {memo.global_id: _parts(store, memo, best_sections.get(memo.global_id, ())) for memo in memos}
    chosen: dict[str, list[tuple[int, str]]] = defaultdict(list)
    room = int(budget * (1 - NOTES_SHARE))
    turns = [
        (turn * place, place, memo, part)
        for place, memo in enumerate(memos, 1)
        for turn, part in enumerate(parts[memo.global_id])
    ]
    for _, _, memo, part in sorted(turns, key=lambda turn: turn[:2]):
        size = len(part[1]) + 1 + (0 if memo.global_id in chosen else len(_opening(memo)) + MARKUP)
        if size <= room:
            chosen[memo.global_id].append(part)
            room -= size
    lines = [tagged("coverage", f"The loaded memos were published from {store.coverage.label}.")]
    for memo in sorted((memo for memo in memos if memo.global_id in chosen), key=lambda m: m.date_published):
        own = sorted(chosen[memo.global_id])
        whole = "all" if len(own) == len(parts[memo.global_id]) else "some left out"
        lines += [
            _opening(memo, whole if memo.has_text else "none loaded"),
            *(text for _, text in own),
            "</memo>",
        ]
    room = budget - sum(len(line) + 1 for line in lines)
    for note in _notes(store, list(chosen), computed, metrics, leading):
        if len(note) < room:
            lines.append(note)
            room -= len(note) + 1
    left_out = sum(map(len, parts.values())) - sum(map(len, chosen.values()))
    given = frozenset((global_id, position) for global_id, own in chosen.items() for position, _ in own)
    return Dossier("\n".join(lines), frozenset(chosen), left_out, given)
