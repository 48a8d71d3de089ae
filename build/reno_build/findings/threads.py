"""Puts memos that the catalog lacks into threads, marked as automatic."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reno_build.citing import by_date, is_catalogued, subject_words, topic
from reno_build.collection import Collection
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Memo, Thread, ThreadMonth
from reno_memos.language.phrasing import listed


def stories(collection: Collection) -> list[list[Memo]]:
    """The memos, split into those that a series, a project or a correction holds together. Oldest first."""
    neighbours: dict[str, set[str]] = defaultdict(set)
    pairs = [
        (edge.source_id, edge.target_id)
        for edge in collection.relationships
        if edge.rel_type == "same_project"
    ]
    pairs += [(series.memo_ids[0], memo_id) for series in collection.series for memo_id in series.memo_ids]
    pairs += [(memo.global_id, memo.replaced_by) for memo in collection.memos if memo.replaced_by]
    for first, second in pairs:
        neighbours[first].add(second)
        neighbours[second].add(first)
    groups, seen = [], set()
    for memo in sorted(collection.memos, key=by_date):
        if memo.global_id in seen:
            continue
        seen.add(memo.global_id)
        members = [memo.global_id]
        for member in members:
            members += neighbours[member] - seen
            seen |= neighbours[member]
        groups.append(sorted((collection.memo_by_id[member] for member in members), key=by_date))
    return groups


class _Homes:
    """Finds a thread for a memo, looking only at those that share a memo or a word with it."""

    def __init__(self, threads: Sequence[Thread]) -> None:
        self._threads = threads
        self._names = [set(subject_words(thread.name)) for thread in threads]
        self._by_memo: dict[str, list[int]] = defaultdict(list)
        self._by_word: dict[str, list[int]] = defaultdict(list)
        for place, thread in enumerate(threads):
            for memo_id in set(thread.memo_ids):
                self._by_memo[memo_id].append(place)
            for word in self._names[place]:
                self._by_word[word].append(place)

    def holding_most(self, memos: Iterable[Memo]) -> Thread | None:
        """Of equals, the shortest."""
        held = Counter(place for memo in memos for place in self._by_memo[memo.global_id])
        best = max(sorted(held), key=lambda at: (held[at], -len(self._threads[at].memo_ids)), default=None)
        return None if best is None else self._threads[best]

    def named_like(self, memo: Memo) -> Thread | None:
        """The one thread that has most of its name in the memo's title."""
        shared = Counter(place for word in set(subject_words(memo.title)) for place in self._by_word[word])
        named = [place for place, count in shared.items() if 2 * count > len(self._names[place])]
        return self._threads[named[0]] if len(named) == 1 else None


def _name(group: Sequence[Memo], resolver: Resolver) -> str:
    """The group's series, else the name that most of its titles share, else its first memo's topic."""
    series = Counter(memo.series for memo in group if memo.series).most_common(1)
    if series and 2 * series[0][1] > len(group):
        return series[0][0]
    names = Counter(span.entity.name for memo in group for span in resolver.find(memo.title) if span.entity)
    return next((name for name, count in names.most_common(1) if count > 1), topic(group[0].title))


def _months(name: str, group: Sequence[Memo]) -> Iterator[ThreadMonth]:
    for month, of_month in groupby(group, key=lambda memo: memo.date_published[:7]):
        memos = list(of_month)
        titles = listed(dict.fromkeys(memo.title for memo in memos))
        yield ThreadMonth(name, month, f"Published: {titles}.", tuple(memo.global_id for memo in memos))


def add_threads(collection: Collection, resolver: Resolver) -> Collection:
    threaded = {memo_id for thread in collection.threads for memo_id in thread.memo_ids}
    joining: dict[str, list[str]] = defaultdict(list)
    homeless: dict[str, list[Memo]] = defaultdict(list)
    homes, names = _Homes(collection.threads), {thread.name for thread in collection.threads}
    for group in stories(collection):
        issues: dict[str | None, list[Memo]] = defaultdict(list)
        for memo in group:
            issues[memo.series].append(memo)
        of_series = {series: homes.holding_most(memos) for series, memos in issues.items() if series}
        of_group, left = homes.holding_most(group), []
        for memo in group:
            if is_catalogued(memo) or memo.global_id in threaded:
                continue
            if home := of_series.get(memo.series or "") or of_group or homes.named_like(memo):
                joining[home.name].append(memo.global_id)
            else:
                left.append(memo)
        if left and len(group) > 1:
            name = _name(group, resolver)
            if name in names:
                joining[name] += [memo.global_id for memo in left]
            else:
                homeless[name] += group
    threads = [
        replace(
            thread,
            memo_ids=(*thread.memo_ids, *joining[thread.name]),
            automatic_ids=tuple(joining[thread.name]),
        )
        for thread in collection.threads
    ]
    months = list(collection.thread_months)
    # The rank of each memo's most important finding.
    leading = {each.memo_ids[-1]: rank for rank, each in reversed(list(enumerate(collection.findings)))}
    for name, group in homeless.items():
        group.sort(key=by_date)
        ids = tuple(memo.global_id for memo in group)
        best = min((leading[memo_id] for memo_id in ids if memo_id in leading), default=None)
        signal = None if best is None else collection.findings[best].text
        threads.append(Thread(name, None, ids, signal, origin="rules", automatic_ids=ids))
        months += _months(name, group)
    return replace(collection, threads=tuple(threads), thread_months=tuple(months))
