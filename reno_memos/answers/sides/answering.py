"""Answers a question that has sides: first what links them, then each side."""

from collections.abc import Callable, Sequence

from reno_memos.answers.answer import Answer, Claim, Compared, Source
from reno_memos.answers.candidates import Candidate, of_plan, opening_of
from reno_memos.answers.composing import claim_for, in_full, marked_words
from reno_memos.answers.features import Setting
from reno_memos.answers.plans.cues import has_cue
from reno_memos.answers.plans.figure_questions import figure_answer
from reno_memos.answers.ranking import Ranking, rank
from reno_memos.answers.sides import TWO_SUBJECTS_FROM, Side, by_period, by_subject, by_ward
from reno_memos.answers.sides.cutting import split
from reno_memos.answers.sides.groups import touching_a_group
from reno_memos.answers.sides.links import link_claim, stored_connection
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import Asked, coverage, keys_of, listed_spans, read
from reno_memos.answers.wants import POINTED, Want
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import repeats

# Where no one statement answers a question that asks for a link, this chance of two subjects is enough.
TWO_SUBJECTS_AT_A_PINCH = 0.15
# A side only names its subject if the memo's title has this share of its words.
ONLY_NAMED = 0.75
_ANY_FIGURE = "How many"
_NOT_COMPARED = "The figures are each memo's own, and may not count like things."
_ONLY_SUMMARIES = "Only our summaries of some of these memos were searched, and their full text may say more."


def _ranked(store: Store, asked: Asked, side: Side) -> Ranking:
    """Rank what one side's own memos say in answer to a question."""
    figure = figure_answer(store, asked, side.hits)
    is_own = figure and figure.claims and set(figure.claims[0].memo_ids) & set(side.ids)
    planned = [of_plan(store, figure)] if figure and is_own else []
    return rank(Setting(store, asked, side.hits, with_readings=False), planned)


def _measure(asked: Asked) -> str:
    """Return the words that ask each side for what is compared."""
    if has_cue(asked.text, "money", "price", "revenue", "spending"):
        return "How much money"
    if has_cue(asked.text, "order"):
        return "When"
    amounts = (token for token in asked.sentence.tokens if token.word in ("more", "fewer", "less", "many"))
    counted = [word.word for token in amounts for word in asked.sentence.after(token, 1) if word.term]
    return " ".join([_ANY_FIGURE, *counted[:1]])


def _figure(ranking: Ranking) -> str | None:
    """Return the figure that the reader is sure of, with what it counts."""
    first = ranking.scored[0]
    marked = marked_words(first) if ranking.is_sure else None
    statement = first.candidate.statement
    units = (
        [one.unit for one in statement.quantities if one.kind == "number" and one.text == marked]
        if statement
        else []
    )
    return f"{marked} {units[0]}" if units and units[0] else marked


def _is_only_named(store: Store, text: str, side: Side) -> bool:
    """Return True if these words name a side's subject and ask nothing of it."""
    title = keys_of(store, side.hits[0].memo.title)
    return coverage(read(store, text).subjects, (title, 1.0)) >= ONLY_NAMED


def _compared(store: Store, asked: Asked, side: Side) -> tuple[Compared, Claim]:
    period, measure = side.period or asked.question.period, _measure(asked)
    if measure == _ANY_FIGURE and not period and _is_only_named(store, side.topic, side):
        opening = claim_for(opening_of(store, side.hits[0].memo))
        return Compared(side.name, None, opening.memo_ids), opening
    when = f" in {period.label}" if period else ""
    ranking = _ranked(store, read(store, f"{measure} {side.topic}{when}?"), side)
    first = ranking.scored[0]
    subject = ", ".join(filter(None, [side.name, side.ward, side.period.label if side.period else ""]))
    return Compared(subject, _figure(ranking), first.candidate.memo_ids), claim_for(first.candidate)


def _told(store: Store, side: Side, before: Sequence[Claim]) -> Claim:
    """Return what a side's memos say on its part of the question, or their summary if it only names them."""
    asked = read(store, side.text)
    choices: list[Candidate] = [opening_of(store, side.hits[0].memo)]
    if asked.wants & POINTED or not _is_only_named(store, side.text, side):
        choices[:0] = [in_full(asked, one.candidate) for one in _ranked(store, asked, side).scored]
    told = [claim.text for claim in before]
    return claim_for(next((one for one in choices if not repeats(one.text, told)), choices[0]))


def _answer(
    store: Store,
    sides: Sequence[Side],
    claims: Sequence[Claim],
    confidence: float,
    rows: Sequence[Compared] = (),
) -> Answer:
    is_unread = not all(hit.memo.has_text for side in sides for hit in side.hits)
    in_turn = sorted((hit for side in sides for hit in enumerate(side.hits)), key=lambda pair: pair[0])
    return Answer(
        "",
        "synthesis",
        claims=tuple(claims),
        memos=sources(store, claims, [Source.of(hit.memo, hit.via) for _, hit in in_turn]),
        notice=coverage_notice(store, _NOT_COMPARED if rows else "", _ONLY_SUMMARIES if is_unread else ""),
        confidence=confidence,
        comparison=tuple(rows),
    )


def _side_by_side(store: Store, asked: Asked, sides: Sequence[Side], confidence: float) -> Answer:
    rows, claims = zip(*(_compared(store, asked, side) for side in sides), strict=True)
    return _answer(store, sides, claims, confidence, rows)


def _on_two_subjects(store: Store, asked: Asked, sides: Sequence[Side], confidence: float) -> Answer:
    is_linking = listed_spans(store, asked.text, "linking")
    if not is_linking and (listed_spans(store, asked.text, "comparing") or has_cue(asked.text, "order")):
        return _side_by_side(store, asked, sides, confidence)
    claims = [link_claim(store, *sides)] if is_linking or Want.YES_OR_NO in asked.wants else []
    for side in sides:
        claims.append(_told(store, side, claims))
    return _answer(store, sides, claims, confidence)


def answer_by_sides(setting: Setting, as_one: Callable[[], Answer]) -> Answer:
    """Answer side by side where a question has sides. `as_one` answers it with one statement."""
    store, asked = setting.store, setting.asked
    found = split(store, asked)
    if found and found.chance >= TWO_SUBJECTS_FROM and (sides := by_subject(store, found)):
        return _on_two_subjects(store, asked, sides, found.chance)
    if claims := touching_a_group(store, asked):
        return _answer(store, [Side(asked.text, tuple(setting.hits))], claims, 1.0)
    answer = as_one()
    if answer.claims:
        return answer
    if sides := by_period(store, asked) or by_ward(store, asked):
        compared = _side_by_side(store, asked, sides, TWO_SUBJECTS_FROM)
        return compared if all(row.figure for row in compared.comparison) else answer
    if found and found.chance >= TWO_SUBJECTS_AT_A_PINCH and (sides := by_subject(store, found)):
        is_known = Want.YES_OR_NO in asked.wants and stored_connection(store, *sides)
        is_likelier = found.chance >= (answer.confidence or 0)
        if is_known or (is_likelier and listed_spans(store, asked.text, "linking", "comparing")):
            return _on_two_subjects(store, asked, sides, found.chance)
    return answer
