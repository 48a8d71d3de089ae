"""When the memos do not answer a question, and why."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from reno_memos.knowledge.dates import Period, long_date
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.text import listed
from reno_memos.reasoning.answer import Answer, Source
from reno_memos.reasoning.plans.memo_counts import during
from reno_memos.reasoning.rules.cues import GIVES, PROSPECTIVE, SILENCE, Want, pattern
from reno_memos.reasoning.rules.reading import Asked, coverage, keys_of, word_list
from reno_memos.reasoning.rules.selection import Scored, Selection, speaks_of
from reno_memos.reasoning.rules.sources import coverage_notice
from reno_memos.retrieval.pipeline import Hit, unloaded_titles

_MOST_NEAREST = 4
_MOST_TITLES = 3
# Reports look back, so the oldest memo speaks of the weeks before it.
_LOOK_BACK = timedelta(45)
# Statements that score within this of the best are on the same point.
_NEAR_BEST = 0.15

_OPINION = pattern(
    r"(?:good|bad|great|decent|terrible|lousy) (?:job|idea|mayor|manager|person|leader|policy)|be (?:fired|recalled)"
    r"|do you (?:think|like|believe|feel|recommend|agree)|your (?:opinion|view|take)|vote for|corrupt|incompetent"
    r"|^should (?!i (?:be|worry|expect))|(?:best|worst|nicest) (?:\w+ ){0,2}(?:to live|to eat|member|mayor)"
    r"|who(?:'?s| is) (?:the )?(?:best|worst|right|to blame)|who(?: will|'?s going to| is going to) win"
    r"|waste of (?:money|tax\w*)|(?:is|was) (?:it|that|this) (?:fair|wise|ethical)"
)
# Facts of a special sort: how a question asks for one, what a statement that gives it holds, and its name.
_SPECIAL_FACTS = [
    (
        pattern(
            r"(?:how|who) (?:\w+ ){0,5}vot(?:e|ed)|vote (?:count|tally|breakdown)|what was the vote|voted (?:against|no)"
        ),
        pattern(r"unanimous\w*|[0-9] ?(?:-|to) ?[0-9] vote|voted (?:against|no)|ayes|dissent\w*"),
        "how members voted",
    ),
    (
        pattern(
            r"salary|salaries|(?:how much|what) (?:does|do|is|are) (?:\w+ ){1,4}(?:makes?|earns?|(?:get )?paid)\W*$"
        ),
        pattern(r"(?:salar\w+|wages?|per hour|compensation).*\$[0-9,.]+|\$[0-9].*(?:salar\w+|wages?|hour)"),
        "that pay",
    ),
    (pattern(r"phone number|number to call"), pattern(r"[0-9]{3}[-.) ]+[0-9]{4}"), "that phone number"),
]
_PAST_RESULT = pattern(
    r"who (?:got|won|was (?:\w+ed|chosen)|were (?:\w+ed|chosen)|did)|(?:what|which|how|how many|how much)\b[^?.]*\b"
    r"(?:did|showed|came|attended|went|got|won|were|was|decided|happened|applied|signed)|results?|outcome"
)

Reason = Callable[[Store, Asked, Selection], str | None]


def asks_for_opinion(asked: Asked) -> str | None:
    return (
        "This asks for an opinion. The memos report what staff did, and we judge nobody."
        if _OPINION.search(asked.text)
        else None
    )


def _on_point(selection: Selection) -> list[Scored]:
    return [scored for scored in selection.said if scored.score >= selection.said[0].score - _NEAR_BEST]


def _nearest(selection: Selection, scored: Scored) -> str:
    day = long_date(selection.memo(scored.memo_id).date_published)
    words = f"“{scored.text}”" if scored.statement.verbatim else scored.text
    return f"The nearest is {'' if scored.statement.verbatim else 'our summary of '}{scored.memo_id} ({day}): {words}"


def _off_the_subject(store: Store, asked: Asked, selection: Selection) -> str | None:
    best = [*selection.said[:8], *selection.readings[:3]]
    covered = max(scored.coverage for scored in best)
    cosine = max((hit.dense for hit in selection.hits if hit.dense is not None), default=None)
    unknown = [concept for concept in asked.subjects if not concept.is_known]
    share = sum(c.weight for c in unknown) / (sum(c.weight for c in asked.subjects) or 1)
    closeness = covered - share / 2 if cosine is None else (covered - share / 2 + 1.5 * cosine - 0.3) / 2
    if closeness >= 0.27:
        return None
    missing = f" None of them mentions {listed((concept.word for concept in unknown[:4]), 'or')}." * bool(
        unknown
    )
    return f"Nothing in them comes close to this question.{missing}"


def other_place(store: Store, asked: Asked, selection: Selection) -> str | None:
    said = keys_of(store, asked.text)
    places = [form for form in word_list(store, "other_places") if form <= said]
    if not places:
        return None
    words = {word for form in places for key in form for word in key.split()}
    rest = [concept for concept in asked.subjects if not set(" ".join(concept.form).split()) <= words]
    texts = [scored.text for scored in selection.said[:12]]
    texts += [match.metric.series_name for match in selection.metrics[:3]]
    for keys in (keys_of(store, text) for text in texts):
        if any(form <= keys for form in places) and (not rest or coverage(rest, (keys, 1.0)) >= 0.55):
            return None
    return "They are the City of Reno's, and say nothing of this for the other place that you name."


def _other_time(store: Store, asked: Asked, selection: Selection) -> str | None:
    period = asked.question.period
    first, last = map(date.fromisoformat, (store.coverage.first, store.coverage.last))
    if period is None or period.overlaps(Period(first - _LOOK_BACK, last)):
        return None
    enough = 0.75 * max(scored.coverage for scored in selection.said[:8])
    for scored in selection.said[:12]:
        if scored.coverage >= enough and speaks_of(scored.text, selection.memo(scored.memo_id), period):
            is_forecast = period.first > last and _PAST_RESULT.search(asked.text)
            return _still_to_come(store, asked, selection) if is_forecast else None
    return f"They say nothing of this {during(period.first, period.last)}."


def _special_fact(store: Store, asked: Asked, selection: Selection) -> str | None:
    for asks, gives, name in _SPECIAL_FACTS:
        if asks.search(asked.text) and not any(
            gives.search(scored.text) for scored in _on_point(selection)[:4]
        ):
            return f"They do not give {name}. {_nearest(selection, selection.said[0])}"
    return None


def _still_to_come(store: Store, asked: Asked, selection: Selection) -> str | None:
    """A question about how something turned out, where the memos only look forward to it."""
    if not _PAST_RESULT.search(asked.text) or asked.wants_any(Want.YES_OR_NO, Want.STATUS):
        return None
    best = _on_point(selection)[:3]
    ahead = [scored for scored in best if PROSPECTIVE.search(scored.text)]
    if len(ahead) * 2 <= len(best):
        return None
    return f"They look ahead to this, and none reports how it turned out. {_nearest(selection, ahead[0])}"


def _wanted_is_missing(store: Store, asked: Asked, selection: Selection) -> str | None:
    """The subject is there, but not the sum, the number or the reason asked for."""
    names = {Want.MONEY: "that amount", Want.CAUSE: "a reason", Want.NUMBER: "that number"}
    if Want.YES_OR_NO in asked.wants:
        return None
    enough = 0.75 * max(scored.coverage for scored in selection.said[:8])
    on_point = [scored for scored in selection.said[:12] if scored.coverage >= enough]
    for want, name in names.items():
        gives = any(GIVES[want].search(s.text) and not SILENCE.search(s.text) for s in on_point)
        if want in asked.wants and not gives:
            return f"They touch on this, but do not give {name}. {_nearest(selection, selection.said[0])}"
    return None


_REASONS: Sequence[Reason] = (
    other_place,
    _off_the_subject,
    _other_time,
    _special_fact,
    _still_to_come,
    _wanted_is_missing,
)


def reason_to_decline(store: Store, asked: Asked, selection: Selection) -> str | None:
    if not selection.said:
        return "Nothing in them comes close to this question."
    return next(filter(None, (reason(store, asked, selection) for reason in _REASONS)), None)


def unloaded_note(store: Store, asked: Asked) -> str:
    titles = [
        f"{entry.title} ({long_date(entry.date)})" if entry.date else entry.title
        for entry in unloaded_titles(store, asked.question, _MOST_TITLES)
    ]
    return f"Listed by the City but not loaded here: {'; '.join(titles)}." if titles else ""


def no_answer(store: Store, asked: Asked, reason: str, hits: Sequence[Hit] = ()) -> Answer:
    is_far = reason.startswith("Nothing in them")
    nearest = () if is_far else tuple(Source.of(hit.memo, hit.via) for hit in hits[:_MOST_NEAREST])
    notice = coverage_notice(store, f"The memos do not say. {reason}", unloaded_note(store, asked))
    return Answer(asked.question.text, "no_answer", memos=nearest, notice=notice)
