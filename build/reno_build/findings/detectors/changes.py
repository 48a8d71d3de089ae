"""What changed since the last issue of a recurring report: figures that moved, new items and dropped ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise

from reno_build.citing import finding_id
from reno_build.collection import Collection, by_memo
from reno_build.figures.wording import YEARLY_CHANGE
from reno_build.findings.detectors.points import dated_points, evidence, follows, shown
from reno_build.hooks import hookimpl
from reno_build.promises.reading import statements
from reno_memos.knowledge.records import Evidence, Finding, Memo, Metric, MetricPoint, Section, Series
from reno_memos.language.periods import long_date, period_label, without_dates
from reno_memos.language.phrasing import listed
from reno_memos.language.words import squash, stems

RECENT_ISSUES = 18
MOST_FIGURES = 3
MOST_ITEMS = 3
# Of an older issue with no other news, only a larger move is still worth telling.
SMALLEST_MOVE, SMALLEST_OLD_MOVE = 0.05, 0.2
# "Label: a sentence about it", as in a list of updates.
_LABELLED = re.compile(r"((?:(?:[A-Z(][^\s:.]*|of|and|the|for) ){1,12}[A-Z(][^\s:.]*): (?:\w+\W+){12}")
# A heading with one of these is an address, a list or a question within a topic.
_NO_TOPIC = re.compile(r"[\d,?]|^(?:Executive )?Summary$|^Background$|^Attachments?$")


Figures = dict[Metric, MetricPoint]


def _items(sections: Sequence[Section]) -> dict[str, str]:
    """The headings and labelled updates of a memo, each with a passage that shows it."""
    body = [section for section in sections if section.kind == "body"]
    items = {heading.rstrip(":"): heading for section in body if (heading := squash(section.heading or ""))}
    items |= {match[1]: each.text for each in statements(body) if (match := _LABELLED.match(each.text))}
    return {
        name: text
        for name, text in items.items()
        if without_dates(name) == name
        and not _NO_TOPIC.search(name)
        and not any(name in other for other in items if other != name)
    }


def _unused_in(sections: Sequence[Section], items: dict[str, str]) -> dict[str, str]:
    """Items with a word that these sections nowhere use, so that a rewording is not news."""
    if not items:
        return {}
    tokens = {token for section in sections for token in f"{section.heading or ''} {section.text}".split()}
    used = set(stems(" ".join(sorted(tokens))))
    return {name: text for name, text in items.items() if set(stems(name)) - used}


def _only_in(sections: Sequence[Section], others: Sequence[Section]) -> dict[str, str]:
    return _unused_in(others, _items(sections)) if others else {}


def _moved(before: Figures, after: Figures, smallest: float) -> list[Metric]:
    """The headline figures that moved most. A small count moves far by chance, and so counts for less."""
    moves = {
        metric: abs(point.value - before[metric].value)
        / (abs(point.value) + abs(before[metric].value) + (10 if metric.unit == "percent" else 40))
        for metric, point in after.items()
        if metric.headline
        and not metric.series_name.endswith(YEARLY_CHANGE)
        and metric in before
        and point.value != before[metric].value
        and follows(before[metric], point)
    }
    ranked = sorted(moves, key=lambda metric: -moves[metric])
    return [metric for metric in ranked if 2 * moves[metric] >= smallest][:MOST_FIGURES]


def _some(items: dict[str, str]) -> str:
    """Quotation marks are for the City's words, so not for the catalog's names, which have no passage."""
    named = [f"“{name}”" if passage else name for name, passage in items.items()]
    return listed(named if len(named) <= MOST_ITEMS else [*named[: MOST_ITEMS - 1], "others"])


def _short_names(metrics: Sequence[Metric], report: str) -> list[str]:
    """Their names without the report's, which the sentence has already given."""
    own = set(stems(report))
    names = []
    for metric in metrics:
        words = metric.series_name.split()
        rest = " ".join(dropwhile(lambda word: set(stems(word)) <= own, words))
        names.append(
            rest if rest[:1].islower() and (" " in rest or rest.endswith("s")) else metric.series_name
        )
    return names


def _issue(memo: Memo) -> str:
    return f"for {period_label(memo.period)}" if memo.period else f"of {long_date(memo.date_published)}"


def _change(
    collection: Collection, series: Series, earlier: Memo, later: Memo, figures: dict[str, Figures]
) -> Finding | None:
    before, after = figures[earlier.global_id], figures[later.global_id]
    old, new = (collection.sections_by_memo[memo.global_id] for memo in (earlier, later))
    is_latest = later.global_id == series.memo_ids[-1]
    added, dropped = _only_in(new, old), _only_in(old, new)
    shown_by: list[Evidence] = []
    for memo, items in ((later, added), (earlier, dropped)):
        shown_by += [Evidence(memo.global_id, "memo", text) for text in list(items.values())[:MOST_ITEMS]]
    if not (added or dropped):
        # Only the catalog's figures are complete enough for one that is missing to mean anything.
        for items, ours, theirs, their_text in ((added, after, before, old), (dropped, before, after, new)):
            # A row that leaves a list, such as a top five, is still counted by the City.
            only = [
                m for m in ours if m not in theirs and m.origin == "catalog" and ": " not in m.series_name
            ]
            only = sorted(
                (m for m in only if ours[m].basis == "stated"), key=lambda metric: not metric.headline
            )
            items |= _unused_in(their_text, dict.fromkeys((metric.series_name for metric in only), ""))
            only = [metric for metric in only if metric.series_name in items]
            shown_by += [item for metric in only[:MOST_ITEMS] for item in evidence([ours[metric]], metric)]
    moved = _moved(before, after, SMALLEST_MOVE if is_latest or added or dropped else SMALLEST_OLD_MOVE)
    shown_by[:0] = [item for metric in moved for item in evidence((before[metric], after[metric]), metric)]
    moves = [
        f"{name} went from {shown(before[metric], metric)} to {shown(after[metric], metric)}"
        for metric, name in zip(moved, _short_names(moved, series.name), strict=True)
    ]
    lists = [f"{verb} {_some(items)}" for verb, items in (("adds", added), ("drops", dropped)) if items]
    if not (moves or lists):
        return None
    told = [listed(moves)] * bool(moves) + [f"the later issue {', and '.join(lists)}"] * bool(lists)
    text = f"Between the {series.name} issues {_issue(earlier)} and {_issue(later)}, {told[0]}."
    text += "".join(f" {more[0].upper()}{more[1:]}." for more in told[1:])
    return Finding(
        finding_id("change", earlier.global_id, later.global_id),
        "change",
        text,
        (earlier.global_id, later.global_id),
        "computed",
        subject=series.name,
        importance=round(0.15 + 0.2 * is_latest + 0.05 * bool(lists), 2),
        date=later.date_published,
        evidence=tuple(shown_by),
    )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    # The newest figure that each memo gives for each metric.
    figures: dict[str, Figures] = defaultdict(dict)
    for metric, points in dated_points(collection):
        for memo_id, of_memo in by_memo(
            point for point in points if point.role in ("value", "repeat")
        ).items():
            figures[memo_id][metric] = of_memo[-1]
    for series in collection.series:
        issues = [collection.memo_by_id[memo_id] for memo_id in series.memo_ids[-RECENT_ISSUES:]]
        for earlier, later in pairwise(issues):
            if finding := _change(collection, series, earlier, later, figures):
                yield finding
