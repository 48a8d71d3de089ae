"""Finds connections with no model: a rare thing that two stories share, with something at stake in each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta

from reno_build.citing import by_date, finding_id, published, subject_words
from reno_build.collection import Collection
from reno_build.findings.connections.joiners import Joiner, Joiners, topics_of
from reno_build.findings.connections.patterns import PATTERNS, Pattern
from reno_build.findings.connections.stakes import Side, Stake, is_sentence, side_of
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Connection, Evidence, Memo, Statement
from reno_memos.language.likeness import overlap, repeats

# Only memos this close in time are connected, and a thing's rarity is judged within this time.
WINDOW = timedelta(days=365)
# A thing that more stories than this name within the window is common, and joins none.
MOST_STORIES = {"people": 12, "topic": 3}
MOST_STORIES_OTHERWISE = 5
# Each story beyond the two that are joined takes this much off the importance.
WEAKER_BY = 0.03
# Two titles that share this much of the shorter one are on one subject.
SAME_TITLE = 0.5

Use = tuple[Memo, Statement]


def _windows(uses: Sequence[Use]) -> Iterator[list[Use]]:
    """Cut a joiner's uses into years from its first, so that later memos leave earlier years as they are."""
    window: list[Use] = []
    for use in uses:
        if window and published(use[0]) - published(window[0][0]) > WINDOW:
            yield window
            window = []
        window.append(use)
    yield window


def _best(stories: Iterable[Sequence[Side]], stakes: Sequence[Stake]) -> Iterator[Side]:
    """Yield each story's best side with one of these stakes. A memo says its main point early."""

    def rank(side: Side) -> tuple[int, int, int]:
        return min(map(stakes.index, side.stakes.intersection(stakes))), -side.seats, side.statement.position

    for story in stories:
        if fitting := [side for side in story if not side.stakes.isdisjoint(stakes)]:
            yield min(fitting, key=rank)


def _may_join(joiner: Joiner, first: Side, second: Side) -> bool:
    """Return False for sides that are on one subject after all, or in the standing words of a form."""
    titles = (set(subject_words(side.memo.title)) for side in (first, second))
    if overlap(*titles) >= SAME_TITLE or repeats(first.statement.text, [second.statement.text]):
        return False
    owners = first.is_own + second.is_own
    return owners == 1 if joiner.is_phrase else owners < 2


class Detector:
    """`story_of` gives each memo's story: its series, its project, or itself."""

    def __init__(self, collection: Collection, resolver: Resolver, story_of: Mapping[str, str]) -> None:
        self._collection, self._story_of = collection, story_of
        current = (memo for memo in collection.memos if memo.has_text and not memo.replaced_by)
        self._memos = sorted(current, key=by_date)
        self._topics = {
            memo.global_id: topics_of(memo, list(filter(is_sentence, collection.quotable(memo.global_id))))
            for memo in self._memos
        }
        self._joiners = Joiners(resolver, set().union(*self._topics.values()))
        for mention in collection.mentions:
            if mention.kind == "title" and mention.global_id in self._topics:
                self._topics[mention.global_id].add(mention.entity_id)
        references = (edge for edge in collection.relationships if edge.rel_type == "references")
        self._cited = {frozenset((edge.source_id, edge.target_id)) for edge in references}

    def connections(self) -> Iterator[Connection]:
        uses: dict[Joiner, list[Use]] = defaultdict(list)
        for memo in self._memos:
            titled = self._joiners.groups_in(memo.title)
            for statement in self._collection.quotable(memo.global_id):
                is_quotable = is_sentence(statement)
                # Every sentence of a memo is about the people whom its title names.
                for joiner in self._joiners.of(statement, is_quotable) | (titled if is_quotable else set()):
                    uses[joiner].append((memo, statement))
        for joiner, used in uses.items():
            for window in _windows(used):
                stories = len({self._story_of[memo.global_id] for memo, _ in window})
                if 2 <= stories <= MOST_STORIES.get(joiner.kind, MOST_STORIES_OTHERWISE):
                    yield from self._joined(joiner, self._sides(joiner, window))

    def _sides(self, joiner: Joiner, uses: Sequence[Use]) -> list[list[Side]]:
        """Return each story's sides, oldest story first, so that a later one displaces no connection."""
        latest = {memo.series: memo for memo, _ in uses}
        by_story: dict[str, list[Side]] = {self._story_of[memo.global_id]: [] for memo, _ in uses}
        for memo, statement in uses:
            # An earlier issue of a recurring report is out of date.
            if memo.series and latest[memo.series] is not memo:
                continue
            statements = self._collection.statements_by_memo[memo.global_id]
            if side := side_of(statement, memo, statements, joiner.key in self._topics[memo.global_id]):
                by_story[self._story_of[memo.global_id]].append(side)
        return list(by_story.values())

    def _joined(self, joiner: Joiner, stories: Sequence[Sequence[Side]]) -> Iterator[Connection]:
        for pattern in (each for each in PATTERNS if joiner.kind in each.joiners):
            for first in _best(stories, pattern.first):
                others = (story for story in stories if first not in story)
                if pattern.is_tension:
                    # A story that tells of the delay itself is in no tension with it.
                    others = (story for story in others if not any(_best([story], pattern.first)))
                seconds = [side for side in _best(others, pattern.second) if _may_join(joiner, first, side)]
                if seconds:
                    sides = [first, *seconds[: pattern.most_seconds]]
                    yield self._connection(joiner, pattern, sides, len(stories))
                    break

    def _connection(
        self, joiner: Joiner, pattern: Pattern, sides: Sequence[Side], stories: int
    ) -> Connection:
        name = joiner.named_in(sides[0].statement.text)
        ids = [side.memo.global_id for side in sides]
        return Connection(
            id=finding_id(
                "connection", joiner.kind, joiner.key, *sorted(self._story_of[key] for key in ids[:2])
            ),
            title=f"{name}: {pattern.title}",
            joined_by="tension" if pattern.is_tension else joiner.kind,
            subject=name,
            sides=tuple(side.told for side in sides),
            why=pattern.why,
            basis="stated" if frozenset(ids) in self._cited else "inferred",
            importance=round(pattern.strength - WEAKER_BY * (stories - 2), 2),
            origin="rules",
            cues=tuple(
                Evidence(key, "summary", side.statement.text) for key, side in zip(ids, sides, strict=True)
            ),
            entity_ids=(joiner.entity.id,) if joiner.entity else (),
        )
