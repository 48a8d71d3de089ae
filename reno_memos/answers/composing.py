"""Words a sure answer: the claim that answers, then only what bears on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reno_memos.answers.answer import Claim, ClaimType
from reno_memos.answers.candidates import READINGS, Candidate, reading_candidates, with_next
from reno_memos.answers.evidence import evidence_for
from reno_memos.answers.features import Setting
from reno_memos.answers.ranking import Ranking, Scored, agree
from reno_memos.answers.understanding import Asked
from reno_memos.answers.wants import POINTED, Want
from reno_memos.knowledge.records import Basis, Evidence
from reno_memos.language.likeness import figures_in, key_stems, overlap, repeats
from reno_memos.language.periods import long_date
from reno_memos.language.status import AHEAD

COMPUTED_MARK = " (computed)"
FINDING_TYPES: dict[str, ClaimType] = {
    **dict.fromkeys(("deadline_slip", "discrepancy", "self_contradiction"), "tension"),
    **dict.fromkeys(("stalled", "overdue", "series_gap", "series_stopped"), "gap"),
    **dict.fromkeys(("coming_up", "replaced"), "timeline"),
}
# A statement shorter than this needs no few words set before it.
SHORT_STATEMENT = 90
LONGEST_LEAD = 60
# The wrong few words mislead more than none, so the reader must be this sure of them:
# for a table of figures, and to set them before a claim.
LEAST_MARGIN, LEAST_TO_LEAD = 6, 8
# How many claims may follow the first, and how far behind it in score they may be.
FOLLOWING_A_POINT, FOLLOWING_A_SUBJECT = (1, 1.0), (2, 1.5)
# A question with one of these asks more than whether a thing happened.
_QUALIFIERS = frozenset({"all", "every", "only", "enough", "fully", "still", "or", "than", "not"})


def said(candidate: Candidate) -> str:
    """Return a candidate's words as they are shown. Only the City's own stand in quotation marks."""
    text = candidate.text.replace(COMPUTED_MARK, "")
    if candidate.leans_back:
        text = f"{candidate.before} {text}"
    if candidate.origin == "flag" and text != candidate.heading:
        return f"{candidate.heading}. {text}"
    if not candidate.is_quotable:
        return text
    # A row or a bullet point means little without the heading that it stands under.
    under = f"Under “{candidate.under}”: " if candidate.under and not text.endswith(".") else ""
    return f"{under}{candidate.words}" if candidate.words != candidate.text else f"{under}“{text}”"


def _attributed(candidate: Candidate) -> str:
    """Return the words with their memo's date, and with its subject unless they name it."""
    text, memo = said(candidate), candidate.memo
    if candidate.origin in READINGS or candidate.origin in ("plan", "header"):
        return text
    subject = memo.series or memo.title
    is_named = overlap(key_stems(subject), key_stems(text)) >= 0.5
    source = f"memo of {long_date(memo.date_published)}"
    return f"{text.removesuffix('.')} ({source if is_named else f'{subject}, {source}'})."


def claim_for(candidate: Candidate) -> Claim:
    """Return a candidate as a cited claim with its evidence."""
    if candidate.computed:
        return candidate.computed.claims[0]
    text, ids, finding = _attributed(candidate), candidate.memo_ids, candidate.finding
    if candidate.is_quotable:
        return Claim(text, "fact", "stated", ids, (Evidence(ids[0], "memo", candidate.text),))
    if finding and finding.evidence:
        evidence = tuple(dict.fromkeys(finding.evidence[:1] + finding.evidence[-1:]))
    else:
        evidence = (evidence_for(candidate.store, candidate.store.memos(ids[-3:]), candidate.text),)
    if finding:
        return Claim(text, FINDING_TYPES.get(finding.kind, "pattern"), finding.basis, ids, evidence)
    # A thread's or a flag's words on a single memo only restate it.
    if candidate.origin in READINGS and len(ids) > 1:
        return Claim(
            text, "pattern" if candidate.origin == "thread" else "tension", "inferred", ids, evidence
        )
    basis: Basis = "computed" if COMPUTED_MARK in candidate.text else "stated"
    return Claim(text, "fact", basis, ids, evidence)


def _verdict(asked: Asked, scored: Scored) -> str | None:
    """Return "Yes", "No" or the like, only where the statement has the question's own verb or direction."""
    sentence, tokens = scored.candidate.sentence, asked.sentence.tokens
    is_yes_or_no = Want.YES_OR_NO in asked.wants and not asked.wants & POINTED
    if any(token.word in _QUALIFIERS for token in tokens) or len(sentence.clauses) > 2:
        return None
    deeds = {token.term: token for token in tokens if token.tags & {"milestones", "opposites"}}
    for predicate in (predicate for clause in sentence.clauses for predicate in clause.predicates):
        if not (deed := deeds.get(predicate.verb.term)) or asked.tense != "past":
            continue
        is_contrary = ("opposites" in deed.tags) != ("opposites" in predicate.verb.tags)
        if predicate.status == "done" and is_contrary:
            return "No" if is_yes_or_no else "The memo says otherwise"
        if is_yes_or_no and predicate.status in AHEAD | {"not_done"}:
            return "Not as of this memo"
        if is_yes_or_no and predicate.status == "done" and not scored.features["words_missing"]:
            return "Yes"
    if is_yes_or_no and scored.features["words"] > 0.8 and not sentence.is_negative:
        return {1: "Yes", -1: "No"}.get(asked.sentence.trend * sentence.trend)
    return None


def marked_words(scored: Scored) -> str | None:
    """Return the figure, date or name that the reader marked, where it is sure of them."""
    span, features = scored.span, scored.features
    is_lacking = features["total_lacking"] or features["focus_missing"]
    if not span or span.margin < LEAST_MARGIN or len(span.text) > LONGEST_LEAD or is_lacking:
        return None
    words = span.text.strip(" ,;:.")
    return words[:1].upper() + words[1:] if features["reader_span_fits"] else None


def _few_words(scored: Scored) -> str | None:
    """Return the marked words where a long statement would bury them, and has all that was asked about."""
    # A finding repeats its memo's title, so it may seem to have words that it only borrows.
    if scored.features["words_missing"] or scored.candidate.origin in READINGS:
        return None
    is_long = len(scored.candidate.text) > SHORT_STATEMENT
    is_buried = is_long and scored.span and said(scored.candidate).find(scored.span.text) > 1
    is_sure = scored.span and scored.span.margin >= LEAST_TO_LEAD
    return marked_words(scored) if is_buried and is_sure else None


def in_full(asked: Asked, candidate: Candidate) -> Candidate:
    """Return what to say first. Where no few words answer, one of the City's sentences seldom does alone."""
    return candidate if asked.wants & POINTED - {Want.CAUSE} else with_next(candidate)


def lead_claim(asked: Asked, scored: Scored) -> Claim:
    claim = claim_for(in_full(asked, scored.candidate))
    lead = None if scored.candidate.computed else _verdict(asked, scored) or _few_words(scored)
    return replace(claim, text=f"{lead}: {claim.text}") if lead else claim


def joined_claims(first: Claim, second: Claim) -> Claim:
    """Return one claim that answers both parts of a question."""
    if repeats(second.text, [first.text]):
        return first
    return replace(
        first,
        text=f"{first.text} {second.text}",
        basis=first.basis if second.basis == "stated" else second.basis,
        memo_ids=tuple(dict.fromkeys(first.memo_ids + second.memo_ids)),
        evidence=tuple(dict.fromkeys(first.evidence + second.evidence)),
    )


def _values(candidate: Candidate) -> set[object]:
    return {*figures_in(candidate.text), *(span.period for span in candidate.sentence.times)}


def _other_word(setting: Setting, first: Candidate, others: Sequence[Scored]) -> Iterator[Claim]:
    """Yield what a related memo said of the same thing with another figure or date, before or since."""
    for candidate in (one.candidate for one in others):
        differs = _values(first) and _values(candidate) and _values(first).isdisjoint(_values(candidate))
        is_same_day = candidate.memo.date_published == first.memo.date_published
        if differs and not is_same_day and setting.are_twins(first, candidate):
            is_later = candidate.memo.date_published > first.memo.date_published
            claim = claim_for(candidate)
            yield replace(
                claim, type="timeline", text=f"{'Since then' if is_later else 'Before that'}: {claim.text}"
            )
            return


def _findings_on(setting: Setting, first: Candidate) -> Iterator[Claim]:
    """Yield the findings about this very statement: a figure that is disputed, or a date that passed."""
    figures = {figure for figure in figures_in(first.text) if figure > 31 or figure % 1}
    for other in reading_candidates(setting.store, first.memo_ids):
        kind = FINDING_TYPES.get(other.finding.kind) if other.finding else None
        is_on_a_figure = kind == "tension" and figures & figures_in(other.text)
        is_on_a_plan = (
            first.sentence.status in AHEAD and overlap(key_stems(first.text), key_stems(other.text)) >= 0.6
        )
        if kind in ("tension", "gap") and other.text != first.text and (is_on_a_figure or is_on_a_plan):
            yield claim_for(other)
            return


def compose(setting: Setting, ranking: Ranking) -> list[Claim]:
    asked, (first, *others) = setting.asked, ranking.scored
    if first.candidate.computed:
        return list(first.candidate.computed.claims)
    claims = [lead_claim(asked, first)]
    if asked.question.period is None:
        claims += _other_word(setting, first.candidate, others)
    claims += _findings_on(setting, first.candidate)
    most, reach = FOLLOWING_A_POINT if asked.wants & POINTED - {Want.CAUSE} else FOLLOWING_A_SUBJECT
    for other in others:
        candidate = other.candidate
        is_comparable = (other.span is None) == (first.span is None)
        is_near = is_comparable and first.score - other.score <= reach and not candidate.memo.replaced_by
        is_said = agree(first, other) or repeats(candidate.text, [claim.text for claim in claims])
        if is_near and len(claims) <= most and not is_said:
            claims.append(claim_for(candidate))
    return claims
