"""Where one memo answers: deciding that it does, and handing it over."""

from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import Claim
from reno_memos.answers.rules.composing import (
    BROAD,
    POINTED,
    Draft,
    add_tensions,
    memo_weights,
    named_thread,
    near_hits,
    on_the_subject,
)
from reno_memos.answers.rules.cues import GIVES, LEANS_BACK, MONEY_WORDS, Want, pattern
from reno_memos.answers.rules.metric_match import counted_noun, gives_count
from reno_memos.answers.rules.selection import Scored, Selection, repeats, shared_words, title_keys
from reno_memos.answers.rules.statements import Statement, claim_for
from reno_memos.answers.understanding import Asked, coverage, keys_of
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentences

# Another memo is a rival where its weight is this share of the best one's.
_RIVAL = 0.8
_RIVAL_ON_A_POINT = 0.9
_SEE_ALSO = 0.72
_MOST_DETAILS = 2
_OPENING = 80
_ASKS_BYLINE = pattern(
    r"who (?:wrote|sent|authored)|author of|when (?:was|did) .{1,60}(?:published|written|come out)"
)
_AGAINST_A_TIME = pattern(r"than (?:in|last|before)|compared (?:to|with)")
_IF_DONE = pattern(
    r"^\W*(?:(?:and|so|but) )?(?:did|has|have|is (?:it|that) (?:open|done|finished|built|fixed))"
)


def _followed_up(store: Store, selection: Selection, global_id: str) -> bool:
    """Whether a later memo among those found is on the same project, or is the report's next issue."""
    edges = (
        edge for edge in store.relationships([global_id]) if edge.rel_type in ("same_project", "precedes")
    )
    linked = {each for edge in edges for each in (edge.source_id, edge.target_id)}
    day = selection.memo(global_id).date_published
    return any(hit.memo.global_id in linked and hit.memo.date_published > day for hit in selection.hits)


def sole_memo(store: Store, asked: Asked, selection: Selection) -> Memo | None:
    """The one memo that answers, where others add nothing of their own."""
    if (thread := named_thread(store, asked, selection)) and len(thread.memo_ids) > 1:
        return None
    weights = memo_weights(selection)
    best, *others = map(selection.memo, weights)
    lead = selection.of_memo(best.global_id)[0]
    is_pointed = asked.wants_any(*POINTED) and not asked.wants_any(*BROAD, Want.TOTAL)
    issues = [hit.memo for hit in selection.hits[:6] if best.series and hit.memo.series == best.series]
    if len(issues) > 1 and asked.question.latest and not asked.question.period:
        return max(issues, key=lambda memo: memo.period_end or memo.date_published)
    asks_outcome = Want.STATUS in asked.wants or _IF_DONE.search(asked.text)
    if asks_outcome and not is_pointed and _followed_up(store, selection, best.global_id):
        return None
    period = asked.question.period
    is_of_one_issue = (period.last - period.first).days <= 31 if period else is_pointed
    # "More than in December" names one issue and needs the others.
    is_of_one_issue &= not _AGAINST_A_TIME.search(asked.text)
    if len(issues) > 1 and not is_of_one_issue:
        return None
    slack = 0 if is_pointed else 0.3 if Want.SEVERAL in asked.wants else 0.15
    close = (_RIVAL_ON_A_POINT if is_pointed else _RIVAL) * weights[best.global_id]
    rivals = [selection.of_memo(memo.global_id)[0] for memo in others if weights[memo.global_id] >= close]
    as_near = set() if is_pointed else near_hits(selection, _RIVAL)
    is_rivalled = any(rival.coverage >= lead.coverage - slack or rival.memo_id in as_near for rival in rivals)
    return None if is_rivalled else best


def _details(store: Store, asked: Asked, said: Sequence[Scored], told: str) -> list[Scored]:
    """Statements with a word of the question that is still untold, or else as good as the best."""
    keys = keys_of(store, told)
    lacking = [concept for concept in asked.subjects if not concept.found_in(keys)]

    def worth(scored: Scored) -> float:
        adds = coverage(lacking, (keys_of(store, scored.text), 1.0))
        return scored.score + (0.15 + 0.1 * adds if adds else 0.08 * (scored.coverage >= said[0].coverage))

    ranked = sorted(
        (each for each in said if each.statement.origin != "summary"), key=lambda each: -worth(each)
    )
    return [each for each in ranked if worth(each) >= said[0].score - 0.08]


def _summary_leads(store: Store, asked: Asked, memo: Memo, said: Sequence[Scored]) -> bool:
    """A question about the memo's subject as a whole is best met by its summary."""
    if not said or not (asked.subjects or asked.wants_any(*POINTED)):
        return True
    best = said[0].statement
    is_loose = best.origin in ("summary", "passage") and not asked.wants_any(*POINTED)
    is_open = Want.STATUS in asked.wants and sum(" " not in concept.word for concept in asked.subjects) <= 2
    is_loose |= (is_open and not asked.wants_any(*POINTED)) or (
        best.origin == "summary" and not best.position
    )
    own = [concept for concept in asked.subjects if not concept.is_carried]
    misses_who = Want.WHO in asked.wants and own and not coverage(own, (keys_of(store, best.text), 1.0))
    if memo.summary_origin != "excerpt" and (is_loose or misses_who or not best.stands_alone):
        return True
    gives_cause = Want.CAUSE in asked.wants and GIVES[Want.CAUSE].search(said[0].text)
    if asked.wants_any(*POINTED) or gives_cause or memo.summary_origin == "excerpt":
        return False
    covered = coverage(asked.concepts, (keys_of(store, memo.tldr or ""), 1.0), (title_keys(store, memo), 0.8))
    return covered >= said[0].coverage - 0.1


def _best_on_the_point(store: Store, asked: Asked, said: Sequence[Scored]) -> Scored:
    """The best statement that gives the sum, the number or the date asked for, unless it is far behind."""
    wanted = [GIVES[want] for want in (Want.MONEY, Want.NUMBER, Want.WHEN) if want in asked.wants][:1]
    giving = [each for each in said if all(cue.search(each.text) for cue in wanted)]
    if noun := counted_noun(asked):
        giving.sort(key=lambda each: not gives_count(store, each.text, noun))
    return next((each for each in giving if each.score >= said[0].score - 0.15), said[0])


def _not_confirmed(store: Store, asked: Asked, selection: Selection, said: Sequence[Scored]) -> Claim | None:
    """For "did it open?", where the memo only expected it and the day has passed without a word."""
    steps = [
        each for each in said if each.statement.origin == "next step" and each.score >= said[0].score - 0.4
    ]
    if not (steps and _IF_DONE.search(asked.text)):
        return None
    for scored in selection.readings:
        is_of_step = (
            steps[0].memo_id in scored.statement.memo_ids and shared_words(steps[0].text, scored.text) >= 0.5
        )
        if (
            scored.statement.kind == "overdue"
            and is_of_step
            and not _followed_up(store, selection, steps[0].memo_id)
        ):
            claim = claim_for(store, steps[0].statement, dated=True)
            return replace(
                claim, text=f"No later memo confirms it. {claim.text}", type="gap", basis="computed"
            )
    return None


def _byline(asked: Asked, memo: Memo) -> Claim | None:
    """For "who wrote it?" and "when did it come out?"."""
    if not _ASKS_BYLINE.search(asked.text):
        return None
    by = f" by {listed(memo.authors)}" if memo.authors else ""
    of = f" ({listed(memo.departments)})" if memo.departments else ""
    text = f"The memo was written{by}{of} and published on {long_date(memo.date_published)}."
    return Claim(text if by or of else text.replace("written and ", ""), "fact", "stated", (memo.global_id,))


def _rest_of(summary: Statement, draft: Draft) -> Statement:
    """The summary without an opening that the answer has just given, where the rest can do without it."""
    first, *rest = sentences(summary.text)
    can_go = rest and not draft.is_new(first) and not LEANS_BACK.match(rest[0])
    return replace(summary, text=" ".join(rest)) if can_go else summary


def _see_also(store: Store, asked: Asked, selection: Selection, draft: Draft) -> list[Scored]:
    """Another memo's best statement, where it is close behind and has a word of the question still untold."""
    weights, told = memo_weights(selection), keys_of(store, draft.text)
    # Any memo may have a word such as "paid".
    lacking = [c for c in asked.subjects if not c.found_in(told) and not MONEY_WORDS.fullmatch(c.typed)]
    close = [
        i
        for i, weight in weights.items()
        if weight >= _SEE_ALSO * max(weights.values()) and not draft.cites(i)
    ]
    best = (selection.of_memo(global_id)[0] for global_id in close[:2])
    return [
        scored
        for scored in on_the_subject(selection, best)
        if coverage(lacking, (keys_of(store, scored.text), 1.0))
    ]


def hand_over(store: Store, asked: Asked, selection: Selection, memo: Memo) -> list[Claim]:
    """The statement that answers, the memo's summary, and what has or has not followed."""
    draft, said = Draft(store), selection.of_memo(memo.global_id)
    summary = Statement(
        memo.tldr or "", "summary", (memo.global_id,), verbatim=memo.summary_origin == "excerpt"
    )
    direct = _byline(asked, memo) or _not_confirmed(store, asked, selection, said)
    summary_leads = bool(memo.tldr) and not direct and _summary_leads(store, asked, memo, said)
    if direct:
        draft.add(direct)
    elif summary_leads:
        draft.say(summary)
    elif said:
        draft.say(_best_on_the_point(store, asked, said).statement)
    if said and asked.subjects and not direct:
        details = on_the_subject(selection, _details(store, asked, said, draft.text))
        # What the summary is about to say need not be said first.
        if Want.STATUS in asked.wants:
            details = [each for each in said if each.statement.origin == "next step"][:1] + details
        details = [each for each in details if not repeats(each.text, [draft.text, summary.text])]
        draft.room -= len(summary.text) * (not summary_leads)
        draft.say_some(details, _MOST_DETAILS + summary.verbatim)
        draft.room += len(summary.text) * (not summary_leads)
    is_quoted = summary.verbatim and summary.text[:_OPENING] in draft.text
    if memo.tldr and not summary_leads and not is_quoted and draft.is_new(summary.text):
        claim = claim_for(store, summary if summary.verbatim else _rest_of(summary, draft))
        draft.add(claim if summary.verbatim else replace(claim, text=f"The memo in brief: {claim.text}"))
    if said:
        draft.say_some(_see_also(store, asked, selection, draft), 1, dated=True)
        add_tensions(draft, asked, selection, 1)
    return draft.claims or [Claim(f"The memo is titled {memo.title}.", "fact", "stated", (memo.global_id,))]
