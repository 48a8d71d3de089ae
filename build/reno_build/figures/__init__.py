"""The figures of recurring reports, as series over time, and the arithmetic that any memo shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.figures.catalog import merge_series, merge_workings
from reno_build.figures.learning import learn
from reno_build.figures.memo_figures import MemoFigures, read_memo
from reno_build.figures.naming import ReadSeries, as_series, short_name
from reno_build.figures.reading import Reading
from reno_build.figures.settling import settle
from reno_build.figures.tallies import log_tallies
from reno_build.series.titles import read_hints
from reno_memos.knowledge.statements import calendar_of
from reno_memos.language.labels import label_stems
from reno_memos.progress import track


def _read_memos(collection: Collection, context: Context) -> dict[str, MemoFigures]:
    read = {}
    for memo in track([memo for memo in collection.memos if memo.has_text], "Reading figures"):
        statements = collection.statements_by_memo[memo.global_id]
        sections = collection.sections_by_memo[memo.global_id]
        calendar = calendar_of(memo, context.city.fiscal_year_start)
        # The statements of the City's text follow from its sections.
        key = (memo.global_id, calendar, memo.series, memo.period, sections)
        compute = partial(read_memo, memo, statements, sections, calendar)
        read[memo.global_id] = context.cache.get("figures", key, MemoFigures, compute)
    return read


def _read_series(collection: Collection, read: Mapping[str, MemoFigures]) -> Iterator[ReadSeries]:
    logs = by_memo(collection.log_counts)
    reports: dict[str, dict[str, list[Reading]]] = defaultdict(dict)
    for memo in sorted(collection.memos, key=lambda memo: (memo.period_end or "", memo.date_published)):
        if memo.series and memo.global_id in read:
            readings = [*read[memo.global_id].readings, *log_tallies(memo, logs[memo.global_id])]
            reports[memo.series][memo.global_id] = readings
    labels = {hint.name: hint.label for hint in read_hints() if hint.label is not None}
    for report, issues in sorted(reports.items()):
        prefix = labels.get(report, short_name(report))
        groups = learn(report, issues)
        uses = Counter[object](
            label for found in groups for label in {(label_stems(one.label), one.running) for _, one in found}
        )
        made = (as_series(found, report, prefix, collection.memo_by_id, uses) for found in groups)
        learned = [series for series in made if series]
        # A report that sets no figure above the others has only headlines.
        is_flat = not any(series.metric.headline for series in learned)
        yield from (
            replace(one, metric=replace(one.metric, headline=True)) if is_flat else one for one in learned
        )


def add_figures(collection: Collection, context: Context) -> Collection:
    read = _read_memos(collection, context)
    memos = collection.memo_by_id
    known, _ = settle(collection.metrics, collection.points, memos)
    new, points = merge_series(known, collection.points, list(_read_series(collection, read)))
    metrics, settled = settle([*collection.metrics, *new], points, memos)
    workings = merge_workings(
        collection.workings, (one for figures in read.values() for one in figures.workings)
    )
    return replace(collection, metrics=metrics, points=settled, workings=workings)
