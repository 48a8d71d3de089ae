"""Joins what was read from the texts to the catalog's figures. Where both have one, the catalog wins."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reno_build.figures.naming import COMMON_WORDS, ReadSeries
from reno_memos.knowledge.records import Metric, MetricPoint, Working
from reno_memos.language.labels import label_stems

_MEASURED = ("USD", "percent")


def _same_unit(first: Metric, second: Metric) -> bool:
    return first.unit == second.unit or not (first.unit in _MEASURED or second.unit in _MEASURED)


class _Catalog:
    """The catalog's metrics, with its points settled, indexed for finding the one that a read series is."""

    def __init__(self, metrics: Sequence[Metric], points: Sequence[MetricPoint]) -> None:
        self.metrics = {metric.series_name: metric for metric in metrics}
        self.values = {(point.series_name, point.global_id, point.period): point.value for point in points}
        self.stating: dict[tuple[str, float], set[str]] = defaultdict(set)
        self.in_report: dict[str | None, list[Metric]] = defaultdict(list)
        for point in points:
            self.stating[point.global_id, point.value].add(point.series_name)
        self.memos = {point.global_id for point in points}
        with_points = {point.series_name for point in points}
        for metric in metrics:
            self.in_report[metric.report].append(metric)
            if metric.series_name not in with_points:
                # A workbook does not say which of its memos gives which value.
                for global_id in metric.source_memo_ids:
                    for value in filter(None, metric.data_values):
                        self.stating[global_id, value].add(metric.series_name)

    def _likeness(self, series: ReadSeries, metric: Metric) -> float:
        """The share of their words that two names have in common, the report's own aside."""
        report = label_stems(metric.report or "") | COMMON_WORDS
        ours, theirs = series.words - report, label_stems(metric.series_name) - report
        if {word for word in ours if word.isdigit()} - theirs or not _same_unit(series.metric, metric):
            return -1
        return len(ours & theirs) / len(ours | theirs) if ours | theirs else 1

    def _by_values(self, series: ReadSeries) -> Iterator[tuple[int, float, str]]:
        agreeing: dict[str, list[float]] = defaultdict(list)
        for point in series.points:
            for name in self.stating.get((point.global_id, point.value), ()):
                agreeing[name].append(point.value)
        for name, values in agreeing.items():
            metric = self.metrics[name]
            likeness = self._likeness(series, metric)
            differing = sum(
                self.values.get((name, p.global_id, p.period), p.value) != p.value for p in series.points
            )
            described = series.words & label_stems(f"{metric.series_name} {metric.description or ''}")
            # Small numbers agree by chance.
            telling = len(set(values)) + bool(described) + (max(values) >= 100) + (max(values) >= 1000) > 2
            if (
                likeness >= 0
                and len(values) > 2 * differing
                and (telling or (described and likeness >= 0.25))
            ):
                yield len(values), likeness, name

    def _by_name(self, series: ReadSeries) -> Iterator[tuple[int, float, str]]:
        """For memos that the catalog has not seen, loaded without those that it has."""
        latest = max(series.points, key=lambda point: point.period[-10:])
        for metric in self.in_report[series.metric.report]:
            name = label_stems(metric.series_name)
            is_running = bool(name & label_stems("running date"))
            if self._likeness(series, metric) < 0 or is_running != series.is_running:
                continue
            known = [abs(value) for value in metric.data_values if value is not None]
            in_range = min(known) / 2 <= abs(latest.value) <= max(known) * 2
            described = name | label_stems(f"{metric.description or ''} {metric.report}")
            # A heading often adds words that the catalog has no use for.
            for rank, words in ((-1, series.words), (-2, series.label_words)):
                likeness = self._likeness(replace(series, words=words), metric)
                if (likeness >= 0.75 and (rank == -1 or in_range)) or (words <= described and in_range):
                    yield rank, likeness + len(words & name) / len(words | name) / 100, metric.series_name
                    break
            else:
                core = name - label_stems(metric.report or "") - COMMON_WORDS
                is_wordier = core and core <= series.words and len(series.words - name) <= 2
                if is_wordier and in_range and metric.headline and series.metric.headline:
                    yield -3, self._likeness(series, metric), metric.series_name

    def match(self, series: ReadSeries) -> tuple[int, float, str] | None:
        """How many values agree (below 0 for a match by name), how alike the names are, and the metric."""
        ranked = sorted(self._by_values(series), reverse=True)
        if not ranked and not any(point.global_id in self.memos for point in series.points):
            ranked = sorted(self._by_name(series), reverse=True)
        is_clear = len(ranked) == 1 or (len(ranked) > 1 and ranked[0][:2] != ranked[1][:2])
        return ranked[0] if is_clear else None


def _matches(catalog: _Catalog, read: Sequence[ReadSeries]) -> dict[int, Metric]:
    """By position, the catalog's metric for each series. Of rivals by name, only the best may add figures."""
    claims = {index: match for index, series in enumerate(read) if (match := catalog.match(series))}
    taken: dict[tuple[str, str, str], float] = {}
    matched = {}
    for index in sorted(claims, key=lambda index: claims[index][:2], reverse=True):
        agreeing, _, name = claims[index]
        values = {(name, point.global_id, point.period): point.value for point in read[index].points}
        if agreeing > 0 or all(taken.get(place, value) == value for place, value in values.items()):
            taken.update(values)
            matched[index] = catalog.metrics[name]
    return matched


def merge_series(
    metrics: Sequence[Metric], points: Sequence[MetricPoint], read: Sequence[ReadSeries]
) -> tuple[list[Metric], list[MetricPoint]]:
    """The metrics that the catalog lacks, and all points: its own, with passages, then the new ones."""
    catalog = _Catalog(metrics, points)
    new: list[Metric] = []
    names = Counter(name.casefold() for name in catalog.metrics)
    passages: dict[tuple[str, str, float], str] = {}
    added: dict[tuple[str, str, str, float], MetricPoint] = {}
    matched = _matches(catalog, read)
    for index, series in enumerate(read):
        metric = matched.get(index)
        if not metric:
            name = series.metric.series_name
            names[name.casefold()] += 1
            name += f" ({names[name.casefold()]})" if names[name.casefold()] > 1 else ""
            headline = series.metric.headline and not catalog.in_report[series.metric.report]
            metric = replace(series.metric, series_name=name, headline=headline)
            new.append(metric)
        name = metric.series_name
        for point in series.points:
            if point.passage:
                passages.setdefault((name, point.global_id, point.value), point.passage)
            known = point.global_id in catalog.memos and name in catalog.stating[point.global_id, point.value]
            if not known and (name, point.global_id, point.period) not in catalog.values:
                added.setdefault(
                    (name, point.global_id, point.period, point.value), replace(point, series_name=name)
                )
    quoted = [
        replace(
            point, passage=point.passage or passages.get((point.series_name, point.global_id, point.value))
        )
        for point in points
    ]
    return new, [*quoted, *added.values()]


def _digits(working: Working) -> tuple[str, str, tuple[float, ...]]:
    """What identifies a working, whether its amounts are written in dollars or in millions."""
    figures = [*sorted(filter(None, working.operands)), working.stated]
    leading = tuple(round(abs(x) / 10 ** math.floor(math.log10(abs(x))), 9) if x else 0.0 for x in figures)
    return working.global_id, working.operation, leading


def merge_workings(catalog: Sequence[Working], read: Iterable[Working]) -> tuple[Working, ...]:
    found: dict[tuple[str, str, tuple[float, ...]], Working] = {}
    for working in read:
        found.setdefault(_digits(working), working)
    quoted = [
        replace(working, passage=working.passage or twin.passage)
        if (twin := found.get(_digits(working)))
        else working
        for working in catalog
    ]
    known = set(map(_digits, catalog))
    return (*quoted, *(working for digits, working in found.items() if digits not in known))
