"""An answer across memos: the direct answer, then the figures, the timeline and the tensions."""

from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import Claim
from reno_memos.answers.plans.series_words import counted_points, direction_claim, disagreements
from reno_memos.answers.rules.composing import (
    BROAD,
    CLOSE_HIT,
    POINTED,
    READING_CHARACTERS,
    Draft,
    add_tensions,
    core_memos,
    named_thread,
    near_hits,
    on_the_subject,
)
from reno_memos.answers.rules.cues import LEANS_BACK, Want
from reno_memos.answers.rules.metric_match import MetricMatch, distinct_metrics
from reno_memos.answers.rules.passages import figures_in, marks_of
from reno_memos.answers.rules.selection import Scored, Selection, shared_words
from reno_memos.answers.rules.statements import Statement, month_claims
from reno_memos.answers.understanding import Asked, coverage, keys_of
from reno_memos.knowledge.records import Memo, Metric
from reno_memos.knowledge.store import Store
from reno_memos.language.sentences import sentences

_MOST_TRENDS = 3
_MOST_TENSIONS = 2
_MOST_MONTHS = 4
_STORY_BONUS = 0.6
_OPENING_BONUS = 0.1
_ROOM_FOR_TENSIONS = 280
# A statement that scores this far below the best is beside the point.
_TOO_FAR = 0.3
_ENOUGH_CLAIMS = 4


def trends_for(asked: Asked, selection: Selection, core: Sequence[Memo]) -> list[MetricMatch]:
    """The metrics, reported more than once, that the question is about."""
    ids = {memo.global_id for memo in core}
    matches = [
        match
        for match in selection.metrics
        if len(match.metric.periods) > 1
        and ids.intersection(match.metric.source_memo_ids)
        and match.explains >= 0.25
        and match.concepts
    ]
    # A metric that was read from the text by rule has a rough name, so the catalog's come first.
    matches = [match for match in matches if match.metric.origin != "rules"] or matches
    chosen = distinct_metrics([match for match in matches if match.is_named], _MOST_TRENDS, 0.4)
    if len(chosen) == 1 and Want.TREND in asked.wants:
        # The report's other measures of the same thing: beside vehicles towed, vehicles complained of.
        first = chosen[0]
        chosen += [
            match
            for match in matches
            if match is not first
            and match.metric.report == first.metric.report
            and len(match.concepts & first.concepts) > 1
            and match.is_named
        ]
    return chosen[:_MOST_TRENDS]


def _holds_the_story(asked: Asked, selection: Selection, statement: Statement) -> float:
    """Most of a question's words say which story is meant. Once its thread is found, they are spent."""
    first = {hit.memo.global_id for hit in selection.hits[:2]}
    is_own = statement.origin == "thread" and first.issubset(statement.memo_ids)
    is_short = len(statement.memo_ids) <= 3 and not selection.hits[0].memo.series
    return _STORY_BONUS * (is_own and is_short and asked.wants_any(Want.STATUS, Want.TREND))


def _reading(asked: Asked, selection: Selection, core: Sequence[Memo]) -> Statement | None:
    """A thread, flag or delay that fits about as well as any single statement, since it says more."""
    best, ids = selection.said[0], {memo.global_id for memo in core} | near_hits(selection, CLOSE_HIT)
    allowance = 0.2 if asked.wants_any(*BROAD) else -0.05 if asked.wants_any(*POINTED) else 0.14
    delays = ("stalled", "deadline_slip") if asked.wants_any(Want.STATUS, Want.OBSTACLE) else ()
    conflicts = ("discrepancy", "self_contradiction") if Want.CONFLICT in asked.wants else ()
    fitting = [
        scored
        for scored in selection.readings
        for statement in [scored.statement]
        if len(ids.intersection(statement.memo_ids)) >= min(2, len(statement.memo_ids))
        and ids.intersection(statement.memo_ids)
        >= ({core[0].global_id} if len(statement.memo_ids) == 1 else set())
        and statement.kind in (None, *delays, *conflicts)
        and scored.score + allowance + _holds_the_story(asked, selection, statement) >= best.score
    ]
    # A finding is written by rule, so it reads less well than a thread or a flag.
    lead = max(fitting, key=lambda scored: scored.score - 0.15 * bool(scored.statement.finding), default=None)
    return lead.statement if lead else None


def _untold(store: Store, asked: Asked, selection: Selection, draft: Draft) -> list[Scored]:
    """Statements of the first memos that have a weighty word of the question which the answer lacks."""
    told, first = keys_of(store, draft.text), {hit.memo.global_id for hit in selection.hits[:4]}
    lacking = [concept for concept in asked.subjects if concept.weight > 1.5 and not concept.found_in(told)]
    return [
        scored
        for scored in on_the_subject(selection, selection.said[:20])
        if scored.memo_id in first
        and scored.score >= selection.said[0].score - _TOO_FAR
        and coverage(lacking, (keys_of(store, scored.text), 1.0))
    ]


def _voice_of(selection: Selection, memo: Memo) -> list[Scored]:
    """What a memo might add. Its summary's opening says what happened, so it is preferred to a near equal."""
    own = selection.of_memo(memo.global_id)

    def is_opening(scored: Scored) -> bool:
        return scored.statement.origin == "summary" and not scored.statement.position

    ranked = sorted(own, key=lambda scored: -scored.score - _OPENING_BONUS * is_opening(scored))
    close = on_the_subject(selection, (each for each in ranked[:5] if each.score >= own[0].score - 0.15))
    is_one_of_many = memo.series and sum(hit.memo.series == memo.series for hit in selection.hits) > 1
    is_needed = not close and not is_one_of_many and memo.global_id in near_hits(selection, CLOSE_HIT)
    return list(filter(is_opening, own)) if is_needed else close


def _add_timeline(
    draft: Draft, asked: Asked, selection: Selection, core: Sequence[Memo], charted: set[str]
) -> None:
    """What each memo adds, oldest first. An issue whose figures are already in a trend is passed over."""
    start, best = len(draft.claims), selection.said[0].score
    for memo in sorted(core, key=lambda memo: draft.cites(memo.global_id)):
        if memo.global_id not in charted or memo is core[0]:
            draft.say_some(_voice_of(selection, memo), 1, dated=True)
    draft.say_some(_untold(draft.store, asked, selection, draft), 1, dated=True)
    others = [
        each for each in selection.said[:10] if each.score >= best - 0.15 and each.memo_id not in charted
    ]
    others = [each for each in on_the_subject(selection, others) if selection.memo(each.memo_id) in core]
    draft.say_some(others, max(0, _ENOUGH_CLAIMS - len(draft.claims)), dated=True)
    draft.claims[start:] = sorted(
        draft.claims[start:], key=lambda c: selection.memo(c.memo_ids[0]).date_published
    )


def _is_about_whole(store: Store, asked: Asked, thread: Statement) -> bool:
    """Whether the question is about how the thread has gone, and not about one thing within it."""
    named = coverage(asked.subjects, (keys_of(store, thread.heading), 1.0))
    is_short_story = len(thread.memo_ids) == 2 and Want.STATUS in asked.wants
    return is_short_story or named >= (0.15 if asked.wants_any(Want.STATUS, Want.OBSTACLE) else 0.75)


def _memos_behind(store: Store, text: str, among: Sequence[str]) -> tuple[str, ...]:
    """Those whose summaries have one of the text's figures, or words of it that the nearer ones lack."""
    told = {memo.global_id: " ".join([memo.tldr or "", *memo.statements]) for memo in store.memos(among)}
    lacking, needed = marks_of(text), set[str]()
    for global_id in sorted(told, key=lambda global_id: -shared_words(text, told[global_id])):
        own = marks_of(told[global_id])
        if not needed or len(lacking & own) > 1 or figures_in(text) & figures_in(told[global_id]):
            needed.add(global_id)
            lacking -= own
    return tuple(global_id for global_id in among if global_id in needed)


def _part_asked_about(store: Store, asked: Asked, thread: Statement) -> Statement:
    """A thread's signal without the sentences that are on other things, or the memos behind only those."""
    first, *rest = parts = sentences(thread.text)
    wanted = [part for part in parts if coverage(asked.subjects, (keys_of(store, part), 1.0))]
    needs_first = first not in wanted and any(
        part.startswith("The ") or LEANS_BACK.match(part) for part in rest
    )
    if needs_first or not wanted or wanted == parts:
        return thread
    text = " ".join(wanted)
    return replace(thread, text=text, memo_ids=_memos_behind(store, text, thread.memo_ids))


def _figures_lead(asked: Asked, match: MetricMatch, reading: Statement | None) -> bool:
    """Whether a metric is itself the answer. For a plain yes or no, the question must all but name it."""
    if Want.CONFLICT in asked.wants and reading:
        return False
    if Want.TREND in asked.wants:
        return match.explains >= 0.5
    is_flagged = reading is not None and reading.origin == "flag"
    is_sure = match.explains >= 0.65 and match.named >= 0.5 and match.metric.origin != "rules"
    return Want.YES_OR_NO in asked.wants and is_sure and not is_flagged


def _add_trends(draft: Draft, trends: Sequence[MetricMatch]) -> None:
    for match in trends:
        points = counted_points(draft.store, match.metric.series_name)
        # A figure that we derived from a later memo is too slight a ground for saying that memos disagree.
        stated = [
            claim for claim in disagreements(draft.store, match.metric, points) if claim.basis == "stated"
        ]
        for claim in (direction_claim(draft.store, match.metric, points), *stated):
            if draft.is_new(claim.text):
                draft.add(claim)


def synthesize(store: Store, asked: Asked, selection: Selection) -> tuple[list[Claim], list[Metric]]:
    """The claims, and the metrics to chart beside them."""
    draft, core = Draft(store, READING_CHARACTERS - _ROOM_FOR_TENSIONS), core_memos(selection)
    trends = trends_for(asked, selection, core)
    reading = named_thread(store, asked, selection) or _reading(asked, selection, core)
    months = []
    if reading and reading.origin == "thread":
        if _is_about_whole(store, asked, reading):
            months = month_claims(store, reading.heading)
        else:
            reading = _part_asked_about(store, asked, reading)
    figures_lead = bool(trends) and _figures_lead(asked, trends[0], reading)
    if not figures_lead:
        alone = (scored.statement for scored in selection.said if scored.statement.stands_alone)
        draft.say(reading or next(alone, selection.said[0].statement))
    _add_trends(draft, trends)
    if figures_lead and reading:
        draft.say(reading)
    if len(months) > 1:
        for claim in months[-_MOST_MONTHS:]:
            draft.add(claim)
    else:
        charted = {global_id for match in trends for global_id in match.metric.source_memo_ids}
        _add_timeline(draft, asked, selection, core, charted)
    draft.room = READING_CHARACTERS
    add_tensions(draft, asked, selection, _MOST_TENSIONS)
    return draft.claims, [match.metric for match in trends]
