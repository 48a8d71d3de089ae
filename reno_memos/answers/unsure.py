"""What to say when there is no sure answer. Our failure to find one is never given as the City's silence."""

from collections.abc import Sequence
from datetime import date, timedelta

from reno_memos.answers.answer import Answer, Reason, Source
from reno_memos.answers.candidates import Candidate
from reno_memos.answers.composing import COMPUTED_MARK
from reno_memos.answers.ranking import Ranking, Scored
from reno_memos.answers.sources import coverage_notice
from reno_memos.answers.understanding import Asked
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import repeats
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import listed
from reno_memos.retrieval.pipeline import Hit, unloaded_titles

NOT_FOUND = "We could not find a direct answer."
MOST_PASSAGES, MOST_TITLES, MOST_WORDS_NAMED = 3, 3, 4
# Reports look back, so the oldest memo speaks of the weeks before it.
LOOK_BACK = timedelta(45)
# A subject is not covered if this share of its words is in no memo, and no memo is this near in meaning.
UNKNOWN_SHARE, NEAR_IN_MEANING = 0.3, 0.36
# The nearest statement is on the question's subject if it has this share of its words.
ON_SUBJECT = 0.7


def _unknown_subject(store: Store, asked: Asked, hits: Sequence[Hit]) -> str | None:
    """Return a notice that names the question's words that were searched for and not found."""
    unknown = [concept for concept in asked.subjects if not concept.is_known]
    share = sum(concept.weight for concept in unknown) / (sum(one.weight for one in asked.subjects) or 1)
    cosine = max((hit.dense for hit in hits if hit.dense is not None), default=None)
    # Without the embedder, only a subject that is wholly unknown is surely not there in other words.
    is_far = share == 1 if cosine is None else share >= UNKNOWN_SHARE and cosine < NEAR_IN_MEANING
    if not is_far or asked.question.memo_ids:
        return None
    words = listed((f"“{concept.typed}”" for concept in unknown[:MOST_WORDS_NAMED]), "or")
    unread = store.cached(
        "memos without text", lambda: store.value("SELECT count(*) FROM memos WHERE NOT has_text")
    )
    if unread:
        searched = f"The full text of {unread:,} of the memos is not loaded, and was not searched."
        return f"Our summaries do not mention {words}. {searched}"
    return f"No loaded memo mentions {words}."


def _reason(store: Store, asked: Asked, scored: Sequence[Scored]) -> tuple[Reason, str]:
    first, last = map(date.fromisoformat, (store.coverage.first, store.coverage.last))
    period = asked.question.period
    is_spoken_of = any(one.features["period_overlaps"] for one in scored[:MOST_PASSAGES])
    if period and not period.overlaps(Period(first - LOOK_BACK, last)) and not is_spoken_of:
        return "out_of_range", f"{NOT_FOUND} {period.label} is outside the dates of the loaded memos."
    nearest = scored[0].features if scored else {}
    if nearest.get("asks_past_of_a_plan") and nearest["words_with_subject"] >= ON_SUBJECT:
        return "not_yet", f"{NOT_FOUND} The nearest passage speaks of this as still to come."
    return "not_found", NOT_FOUND


def _passage(candidate: Candidate) -> Evidence:
    text = f"{candidate.before} {candidate.text}" if candidate.leans_back else candidate.text
    return Evidence(candidate.memo.global_id, candidate.source, text.replace(COMPUTED_MARK, ""))


def _nearest_passages(scored: Sequence[Scored]) -> tuple[Evidence, ...]:
    passages: list[Evidence] = []
    for candidate in (one.candidate for one in scored if one.candidate.origin != "header"):
        if len(passages) < MOST_PASSAGES and not repeats(candidate.text, [one.text for one in passages]):
            passages.append(_passage(candidate))
    return tuple(passages)


def unloaded_note(store: Store, asked: Asked) -> str:
    titles = [
        f"{entry.title} ({long_date(entry.date)})" if entry.date else entry.title
        for entry in unloaded_titles(store, asked.question, MOST_TITLES)
    ]
    return f"Listed by the City but not loaded here: {'; '.join(titles)}." if titles else ""


def unsure_answer(
    store: Store, asked: Asked, hits: Sequence[Hit], ranking: Ranking | None, notes: Sequence[str]
) -> Answer:
    scored = ranking.scored if ranking else []
    passages = _nearest_passages(scored)
    reason, notice = _reason(store, asked, scored)
    if unknown := _unknown_subject(store, asked, hits):
        reason, notice, passages = "not_covered", unknown, ()
    found = {hit.memo.global_id: Source.of(hit.memo, hit.via) for hit in hits}
    shown = dict.fromkeys([*(passage.global_id for passage in passages), *found])
    memos = (
        found.get(memo.global_id) or Source.of(memo, "holds a passage shown") for memo in store.memos(shown)
    )
    return Answer(
        "",
        "no_answer",
        memos=tuple(memos)[: max(len(hits), len(passages))],
        notice=coverage_notice(store, notice, *notes, unloaded_note(store, asked)),
        confidence=ranking.confidence if ranking else 0.0,
        reason=reason,
        passages=passages,
    )
