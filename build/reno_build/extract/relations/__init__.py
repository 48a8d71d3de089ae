"""Pass 5, second half: pairs of memos found through indexes, and the relations read in them."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from reno_build.extract.engine import Candidate, Reading
from reno_build.extract.relations.profile import Citation, Profile, Subject
from reno_build.extract.relations.series import evidence, previous_issues, publication_order
from reno_memos.knowledge.records import Memo, RelationName, Relationship
from reno_memos.language.periods import Period

# A memo is paired with at most this many others for each subject, however many memos share it.
MOST_PAIRS = 5
MOST_LOOKED_AT = 40
# A memo's header may be dated some days before it is published.
PUBLISHING_DELAY = timedelta(days=4)

_AN_UPDATE = re.compile(r"\b(?:updates?|follow[- ]?up|progress|status)\b", re.I)

CUE_RELATIONS: dict[str, tuple[RelationName, str]] = {
    "funds": ("funds", "{source} sets money aside for {subject}, the subject of {target}."),
    "authorizes": ("authorizes", "{source} records an approval for {subject}, the subject of {target}."),
    "needs": ("depends_on", "{source} waits on {subject}, the subject of {target}."),
}


@dataclass(frozen=True, eq=False)
class Profiled:
    reading: Reading
    profile: Profile

    @property
    def memo(self) -> Memo:
        return self.reading.memo

    def says(self, kind: str, key: str) -> str | None:
        return next((c.passage for c in self.profile.cues if (c.kind, c.key) == (kind, key)), None)


Posting = tuple[Profiled, Subject]
Link = tuple[Profiled, Profiled, Relationship]


def _link(source: Profiled, target: Profiled, kind: RelationName, reason: str, *passages: str | None) -> Link:
    shown = tuple(map(evidence, (source.reading, target.reading), passages))
    ids = source.memo.global_id, target.memo.global_id
    return source, target, Relationship(*ids, kind, reason, "rules", evidence=shown)


def _same_series(first: Memo, second: Memo) -> bool:
    return first.series is not None and first.series == second.series


def _share_project(first: Posting, second: Posting) -> bool:
    (one, subject), (other, others) = first, second
    # "Juniper Flats Park" may be written "Juniper Flats", but it is not "Juniper Flats Library".
    if any(a != b for a, b in zip(subject.words, others.words, strict=False)):
        return False
    standings = {subject.standing, others.standing}
    if _same_series(one.memo, other.memo):
        # Issues of one report repeat the same names, whatever they are about.
        return standings == {"title"} and subject.is_project
    return "title" in standings or standings == {"dominant"}


def _within_project(earlier: Profiled, later: Profiled, first: Subject, second: Subject) -> Iterator[Link]:
    about, key = first.label, first.key
    reason = f"Both memos are about {about}."
    yield _link(earlier, later, "same_project", reason, first.passage, second.passage)
    if _same_series(earlier.memo, later.memo):
        return
    decided = earlier.says("authorizes", key), later.says("authorizes", key)
    if all(decided) and decided[0] != decided[1]:
        yield _link(earlier, later, "precedes", f"Each records a decision on {about}.", *decided)
    for stances in (("supports", "opposes"), ("opposes", "supports")):
        said = earlier.says(stances[0], key), later.says(stances[1], key)
        if all(said):
            reason = f"One memo recommends {about} and the other recommends against it."
            yield _link(earlier, later, "conflicts_with", reason, *said)
    owner = later.memo.department
    duty = next((duty for duty in earlier.profile.duties if duty.department == owner), None)
    if duty and owner not in (earlier.memo.department, *earlier.memo.departments):
        reason = f"{earlier.memo.global_id} gives work to {owner}, which later reports on {about}."
        yield _link(earlier, later, "assigned_to", reason, duty.passage, second.passage)


def _follow_up(first: Posting, second: Posting) -> Iterator[Link]:
    """An update that a department sends on the project of its own last memo."""
    (earlier, subject), (later, same) = first, second
    if (
        subject.standing == same.standing == "title"
        and not later.memo.series
        and earlier.memo.department == later.memo.department
        and _AN_UPDATE.search(later.memo.title)
    ):
        reason = f"{later.memo.global_id} is the next update on {subject.label}."
        yield _link(earlier, later, "precedes", reason, subject.passage, same.passage)


class _Index:
    """Memos by subject, id and day, each list in order of publication."""

    def __init__(self, memos: Sequence[Profiled]) -> None:
        self.memos = sorted(memos, key=lambda each: publication_order(each.memo))
        self._days = [each.memo.date_published for each in self.memos]
        self._by_id = {each.memo.global_id: each for each in self.memos}
        self._previous = previous_issues([each.memo for each in self.memos])
        self._postings: dict[str, list[Posting]] = defaultdict(list)
        for each in self.memos:
            for subject in () if each.memo.replaced_by else each.profile.subjects:
                self._postings[subject.key].append((each, subject))

    def shared_projects(self) -> Iterator[Link]:
        for postings in self._postings.values():
            for at, posting in enumerate(postings):
                before = reversed(postings[max(0, at - MOST_LOOKED_AT) : at])
                partners = [other for other in before if _share_project(other, posting)]
                for earlier, subject in partners[:MOST_PAIRS]:
                    yield from _within_project(earlier, posting[0], subject, posting[1])
                if partners:
                    yield from _follow_up(partners[0], posting)

    def cued(self, source: Profiled) -> Iterator[Link]:
        """A memo that funds, approves or awaits a project is tied to the next memo about that project."""
        own = {subject.key for subject in source.profile.subjects if subject.standing == "title"}
        for cue in source.profile.cues:
            postings = self._postings.get(cue.key, [])
            if cue.kind not in CUE_RELATIONS or (cue.kind == "needs" and cue.key in own):
                continue
            at = bisect_right(postings, publication_order(source.memo), key=_posting_order)
            nearby = postings[at : at + MOST_LOOKED_AT]
            if cue.kind == "needs" or (cue.kind == "funds" and cue.key not in own):
                nearby += postings[max(0, at - MOST_LOOKED_AT) : at][::-1]
            for target, subject in nearby:
                repeats = _same_series(source.memo, target.memo) or cue in target.profile.cues
                if subject.standing == "title" and not repeats:
                    kind, wording = CUE_RELATIONS[cue.kind]
                    reason = wording.format(
                        source=source.memo.global_id, target=target.memo.global_id, subject=subject.label
                    )
                    yield _link(source, target, kind, reason, cue.passage, subject.passage)
                    break

    def cited(self, source: Profiled) -> Iterator[Link]:
        for citation in source.profile.citations:
            target = self._cited_memo(source, citation)
            if target and target is not source:
                reason = f"{source.memo.global_id} cites {target.memo.global_id}."
                yield _link(source, target, "references", reason, citation.passage)

    def _cited_memo(self, source: Profiled, citation: Citation) -> Profiled | None:
        if citation.global_id:
            return self._by_id.get(citation.global_id)
        period = Period.parse(citation.period or "")
        if period is None:
            return self._memo_before(source)
        first = bisect_left(self._days, period.first.isoformat())
        last = bisect_right(
            self._days, min((period.last + PUBLISHING_DELAY).isoformat(), source.memo.date_published)
        )
        akin = [each for each in self.memos[first:last] if each is not source and _akin(source, each)]
        exact = [each for each in akin if each.memo.date_published <= period.last.isoformat()]
        found = exact or akin
        return found[0] if len(found) == 1 else None

    def _memo_before(self, source: Profiled) -> Profiled | None:
        if source.memo.series:
            before = self._by_id.get(self._previous.get(source.memo.global_id, ""))
            return before if before and _adjoin(before.memo, source.memo) else None
        for subject in source.profile.subjects:
            postings = self._postings.get(subject.key, [])
            at = bisect_left(postings, publication_order(source.memo), key=_posting_order)
            if at and subject.standing == "title" and _share_project(postings[at - 1], (source, subject)):
                return postings[at - 1][0]
        return None


def _posting_order(posting: Posting) -> tuple[str, int, str]:
    return publication_order(posting[0].memo)


def _adjoin(earlier: Memo, later: Memo) -> bool:
    """Whether no issue is missing between two, so that "the last memo" can mean the earlier."""
    before, after = Period.parse(earlier.period or ""), Period.parse(later.period or "")
    return not (before and after) or after.first - before.last <= PUBLISHING_DELAY


def _akin(source: Profiled, other: Profiled) -> bool:
    """Several memos appear on most days, so a date cites only one that shares a series or a subject."""
    keys = {subject.key for subject in other.profile.subjects}
    named = keys.intersection(source.profile.named)
    return _same_series(source.memo, other.memo) or bool(named)


def find_candidates(memos: Sequence[Profiled]) -> list[Candidate]:
    index = _Index(memos)
    links = list(index.shared_projects())
    for each in index.memos:
        links += [*index.cited(each), *index.cued(each)]
    pairs: dict[tuple[Profiled, ...], list[Relationship]] = defaultdict(list)
    for source, target, relationship in links:
        pair = sorted((source, target), key=lambda each: publication_order(each.memo))
        pairs[tuple(pair)].append(relationship)
    return [Candidate(a.reading, b.reading, tuple(proposed)) for (a, b), proposed in pairs.items()]
