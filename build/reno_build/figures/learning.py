"""Learns a report's series from the labels that recur across its issues."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from reno_build.figures.reading import Form, Reading
from reno_memos.knowledge.city import working_city
from reno_memos.language.labels import label_stems
from reno_memos.language.periods import Period
from reno_memos.language.quantities import Kind

# A reading, with the id of its memo.
Found = tuple[str, Reading]
_MOST_WITH_ONE_VALUE = 8
# For two labels that differ by a word to be one. The rows of a table differ in few words, and prose in many.
_FEWEST_SHARED_WORDS = {"prose": 2, "list": 3}
# These come and go in a label without changing what it counts.
_EMPTY_WORDS = label_stems("amount unique issued")
_SPENDING = label_stems("spent expended expenditures")
# A table that gives a label for this many periods makes it a series.
_FEWEST_PERIODS = 3


@dataclass(frozen=True)
class _Key:
    words: frozenset[str]
    scope: frozenset[str]
    kind: Kind
    running: bool


_Groups = dict[_Key, list[Found]]


def _meanings(label: str) -> frozenset[str]:
    """Return a label's stems, with "expended", "expenditures" and "spent" as one."""
    return frozenset("spend" if word in _SPENDING else word for word in label_stems(label))


def _memos(found: Sequence[Found]) -> set[str]:
    return {global_id for global_id, reading in found if not reading.comparison}


def _grouped(issues: Mapping[str, Sequence[Reading]], title: frozenset[str]) -> _Groups:
    """Readings by label. A label that has two values in one memo and period names no one thing, and goes."""
    groups: _Groups = defaultdict(list)
    for global_id, readings in issues.items():
        values: dict[tuple[_Key, Period], dict[float, Reading]] = defaultdict(dict)
        for reading in readings:
            words, scope = _meanings(reading.label), label_stems(reading.scope) - title
            key = _Key(words, scope, reading.kind, reading.running)
            values[key, reading.period].setdefault(reading.value, reading)
        for (key, _), same in values.items():
            if len(same) == 1:
                groups[key] += [(global_id, reading) for reading in same.values()]
    return dict(groups)


def _shorter_keys(key: _Key, form: Form, title: frozenset[str]) -> Iterator[_Key]:
    """The same label with a word or two left out, as another issue might put it."""
    spare = sorted(word for word in key.words if not word.isdigit())
    for count in (1, 2):
        for dropped in combinations(spare, count):
            words, own = key.words - set(dropped), len(set(dropped) - title - _EMPTY_WORDS)
            if words and (not own or (own == 1 and len(words) >= _FEWEST_SHARED_WORDS.get(form, 4))):
                yield replace(key, words=words)
    if form == "prose" and key.scope:
        yield replace(key, scope=frozenset())
        yield replace(key, words=key.words | key.scope, scope=frozenset())


def _join_rewordings(groups: _Groups, title: frozenset[str]) -> None:
    """Joins labels that differ slightly and never stand in one issue, where the choice is clear."""
    issues_with: dict[frozenset[str], set[str]] = defaultdict(set)
    for key, found in groups.items():
        issues_with[key.words] |= _memos(found)
    claims: dict[_Key, list[_Key]] = defaultdict(list)
    for key, found in groups.items():
        shorter = {other for other in _shorter_keys(key, found[0][1].form, title) if other in groups}
        apart = [
            other
            for other in shorter
            if _memos(found).isdisjoint(_memos(groups[other]))
            and (
                key.words - other.words <= _EMPTY_WORDS
                or issues_with[key.words].isdisjoint(issues_with[other.words])
            )
        ]
        if len(apart) == 1:
            claims[apart[0]].append(key)
    for target, keys in sorted(claims.items(), key=lambda claim: -len(claim[0].words)):
        seen = Counter(global_id for key in keys for global_id in _memos(groups.get(key, [])))
        if target in groups and max(seen.values(), default=0) <= 1:
            for key in keys:
                groups[target] += groups.pop(key, [])


def _join_headings(groups: _Groups) -> None:
    """Joins one label under headings that were reworded, or under none, as when prose becomes a list."""
    issues_under: dict[frozenset[str], set[str]] = defaultdict(set)
    by_label: dict[_Key, list[_Key]] = defaultdict(list)
    for key, found in groups.items():
        issues_under[key.scope] |= _memos(found)
        by_label[replace(key, scope=frozenset())].append(key)
    for first, *others in (sorted(keys, key=lambda key: len(key.scope)) for keys in by_label.values()):
        for key in others:
            if any(word.isdigit() for word in first.scope ^ key.scope):
                continue
            nested = first.scope and first.scope < key.scope
            reworded = nested and issues_under[first.scope].isdisjoint(issues_under[key.scope])
            unheaded = not first.scope and len(others) == 1
            apart = _memos(groups[first]).isdisjoint(_memos(groups[key]))
            # A sentence may recall an earlier period's figure beside the list that gives this one's.
            recalled = unheaded and _values(groups[first]).keys().isdisjoint(_values(groups[key]))
            if recalled or (reworded and apart):
                groups[first] += groups.pop(key)


def _values(found: Sequence[Found]) -> dict[tuple[str, Period], float]:
    return {(global_id, reading.period): reading.value for global_id, reading in found}


def _may_restate(first: _Key, second: _Key, one: Reading, other: Reading) -> bool:
    """Neighbors in one list are different things, and so are the rows of tables set side by side."""
    if (first.kind, first.running) != (second.kind, second.running):
        return False
    if one.form != other.form:
        return "check" in (one.form, other.form) or bool(first.words & second.words)
    if first.scope & second.scope or (first.scope == second.scope and one.form != "table"):
        return False
    ours, theirs = (label_stems(reading.label.split(": ")[-1]) for reading in (one, other))
    return ours <= theirs or theirs <= ours


def _agree(ours: Sequence[Found], theirs: Sequence[Found]) -> bool:
    """Whether two labels have the same values too often for chance."""
    first, second = _values(ours), _values(theirs)
    shared = first.keys() & second.keys()
    agreed = {first[place] for place in shared if first[place] == second[place]}
    differing = sum(first[place] != second[place] for place in shared)
    one, other = ours[0][1], theirs[0][1]
    if "check" in (one.form, other.form):
        return len(agreed) >= 2 and min(agreed) >= 5 and not differing
    if len(agreed) >= 3:
        return differing * 3 <= len(agreed)
    fewer, more = sorted((label_stems(one.label), label_stems(other.label)), key=len)
    return fewer <= more and not differing and max(agreed, default=0) >= 20


def _join_restatements(groups: _Groups) -> None:
    """Joins two labels for one figure, as where the highlights give it and a table gives it again."""
    with_value: dict[tuple[str, Period, float], list[_Key]] = defaultdict(list)
    for key, found in groups.items():
        for global_id, reading in found:
            with_value[global_id, reading.period, reading.value].append(key)
    few = (keys for keys in with_value.values() if len(keys) <= _MOST_WITH_ONE_VALUE)
    pairs = dict.fromkeys(pair for keys in few for pair in combinations(keys, 2))
    joined: dict[_Key, _Key] = {}
    for first, second in [(a, b) for a, b in pairs if _may_restate(a, b, groups[a][0][1], groups[b][0][1])]:
        while first in joined:
            first = joined[first]
        while second in joined:
            second = joined[second]
        if first != second and _agree(groups[first], groups[second]):
            groups[first] += groups.pop(second)
            joined[second] = first


def _recurs(found: Sequence[Found]) -> bool:
    """Whether two issues state it, and not as the same sentence carried over."""
    stated = [(global_id, reading) for global_id, reading in found if reading.form != "check"]
    carried_over = len({reading.passage for _, reading in stated}) == 1 and stated[0][1].form == "prose"
    tabled = {reading.period for _, reading in stated if reading.form == "table" and reading.prominent}
    return (len(_memos(stated)) > 1 and not carried_over) or len(tabled) >= _FEWEST_PERIODS


def learn(report: str, issues: Mapping[str, Sequence[Reading]]) -> list[list[Found]]:
    """The readings of each series of one report, from its issues in order."""
    title = label_stems(f"{report} {working_city().name}")
    groups = _grouped(issues, title)
    _join_rewordings(groups, title)
    _join_headings(groups)
    _join_restatements(groups)
    recurring = {key for key, found in groups.items() if _recurs(found)}
    # A row or bullet may come and go in a list that recurs, as in a top five.
    lists = {(global_id, one.scope, one.form) for key in recurring for global_id, one in groups[key]}
    measures = {(key.words, key.kind) for key in recurring}
    kept = []
    for key, found in groups.items():
        global_id, reading = found[0]
        in_list = reading.form in ("list", "table") and (global_id, reading.scope, reading.form) in lists
        alone = len(issues) == 1 and any(reading.firm for _, reading in found)
        # The running total of a known measure is worth keeping from its first mention.
        summed = key.running and (key.words, key.kind) in measures
        if key in recurring or in_list or alone or summed:
            kept.append(found)
    return kept
