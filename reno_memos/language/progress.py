"""Reads what a later clause reports of a plan, once the two are known to be about one thing."""

from itertools import pairwise
from typing import Literal

from reno_memos.language.periods import DateSpan
from reno_memos.language.plans import Plan, has_tag
from reno_memos.language.topics import things

# "unclear" is a clause that speaks of the thing, and cannot be read for what became of it.
Report = Literal["done", "cancelled", "slipped", "restated", "not_done", "unclear"]


def _stage(plan: Plan) -> str | None:
    """Return "begin" or "complet", where a clause tells of just one end of the work."""
    if [token.term for token in plan.action[:1]] == ["close"]:
        return "begin"  # "The road will close for repairs"
    stages = plan.clause.terms & {"begin", "complet"}
    return stages.pop() if len(stages) == 1 else None


def is_later(due: DateSpan, new: DateSpan) -> bool:
    """Return True if a new deadline leaves the old one behind. Other words for the same time do not."""
    old = due.period if due.has_day or not new.has_day else due.whole or due.period
    return new.period.first > old.last


def _is_other_step(plan: Plan, later: Plan) -> bool:
    """Return True if the later clause tells of a step on the way, such as the design or the contract."""
    if has_tag([*plan.focus, *plan.action[:1]], "preliminaries"):
        told = later.action[:1] if later.clause.status == "done" else []
        told = [token for token in told if token.term not in ("approv", "award", "fund", "meet")]
    else:
        told = [*later.focus[-1:], *later.action[:1]]
    return any("preliminaries" in token.tags and token.term not in plan.clause.terms for token in told)


def _is_cancelled(later: Plan) -> bool:
    clause = later.clause
    if clause.status == "done" and has_tag(later.action[:5], "dropping"):
        return not any(token.is_quantity for token in later.action)
    will_not = clause.status == "planned" and later.predicate is not None and later.predicate.is_negated
    is_for_good = (
        not later.due and _stage(later) is None and not has_tag(clause.tokens, "planned", "revisions")
    )
    return clause.status == "cancelled" or (
        will_not and is_for_good and has_tag(later.action[:1], "milestones")
    )


def _is_partial(plan: Plan, later: Plan) -> bool:
    """Return True for "half is done", "two of the six", fewer than were promised, or parts that only came."""
    clause = later.clause
    promised, told = ([t.value for t in each.clause.tokens if t.kind == "number"] for each in (plan, later))
    is_some = any(
        one.kind == "number" and other.word in ("of", "of_the") for one, other in pairwise(clause.tokens)
    )
    if is_some or has_tag(clause.tokens, "partly") or (promised and told and max(told) < min(promised)):
        return True
    if any(other.is_negative and other.tokens[0].word in (",", "but") for other in clause.sentence.clauses):
        return True
    is_for_work = not plan.action[:1] or plan.action[0].term in ("instal", "complet", "construct", "replac")
    return is_for_work and has_tag(later.action[:1], "deliveries")


def _is_done(plan: Plan, later: Plan, has_same_verb: bool) -> bool:
    clause, sentence = later.clause, later.clause.sentence
    promised_on, today = plan.clause.sentence.calendar.today, sentence.calendar.today
    past = [span.period for span in sentence.times if span.period.first <= today]
    if past and all(period.last < promised_on for period in past):
        return False
    if _is_partial(plan, later) or clause.is_negative or later.is_ahead:
        return False
    if has_tag(later.action[:1], "reporting") and not has_same_verb:
        return False
    is_for_a_start = _stage(plan) == "begin" or has_tag(plan.action[:2], "openings")
    if _stage(later) == "begin" and not is_for_a_start:
        return False
    has_since = bool(past) and any(token.word in ("since", "as") for token in clause.tokens)
    if clause.status == "underway":
        return _stage(plan) == "begin" or (has_since and not has_tag(later.action[:1], "underway", "in_hand"))
    if sentence.lead_in and "complet" in sentence.lead_in.terms:
        return True
    if clause.status == "stated":
        is_now = later.predicate is not None and "now" in later.predicate.auxiliaries
        return has_since or (is_now and has_tag(later.action[:1], "openings"))
    is_deed = has_same_verb or has_tag(later.action[:1], "milestones", "finished_states", "openings")
    return clause.status == "done" and (is_deed or bool(past))


def _new_date(plan: Plan, due: DateSpan | None, later: Plan, has_same_verb: bool) -> Report:
    """Read a clause that still looks ahead."""
    sentence, is_delayed = later.clause.sentence, later.is_moved
    if _stage(plan) == "begin" and "complet" in later.clause.terms:
        return "restated" if "begin" in later.clause.terms else "unclear"
    if not (due and later.due):
        if due and is_delayed:
            return "slipped"
        return "restated" if later.is_explicit else "unclear"
    if not is_later(due, later.due):
        return "restated"
    if later.predicate and later.predicate.is_negated and not has_tag(later.clause.tokens, "revisions"):
        return "not_done"
    # "The roof will be inspected in June" gives no new date for building it.
    is_same_deed = has_same_verb or _stage(later) or not things(later.action[:1])
    return (
        "slipped"
        if is_same_deed or is_delayed or sentence.has_tag("revisions", "rescheduling")
        else "unclear"
    )


def report_of(plan: Plan, due: DateSpan | None, later: Plan, *, has_same_verb: bool) -> Report:
    """Return what the later clause says of the plan, whose deadline is `due`."""
    status = later.clause.status
    if status in ("possible", "asked_for") or has_tag(later.head, "outsiders") or _is_other_step(plan, later):
        return "unclear"
    # Each memo's "next meeting" is another meeting.
    if all(any(token.word == "next" for token in each.head) for each in (plan, later)):
        return "unclear"
    if _is_cancelled(later):
        return "cancelled"
    if status in ("planned", "delayed") or (later.is_ahead and (status != "done" or later.is_moved)):
        return _new_date(plan, due, later, has_same_verb)
    if status in ("not_done", "waiting"):
        return "not_done"
    if _is_done(plan, later, has_same_verb):
        return "done"
    return "restated" if status == "underway" else "unclear"
