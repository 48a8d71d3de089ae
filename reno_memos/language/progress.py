"""Reads what a later clause could be reporting of a plan, if the two are about one thing."""

from itertools import pairwise
from typing import Literal

from reno_memos.language.periods import DateSpan
from reno_memos.language.plans import Plan, has_tag
from reno_memos.language.status import AHEAD

# "Restated" is for a clause that still looks ahead to it, or says that it is not done.
Report = Literal["done", "cancelled", "slipped", "restated"]
# What in a clause speaks for a report, or against it, by name.
Signs = dict[str, bool]
# A day this close to a deadline is near it.
NEAR_DAYS = 45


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
    if clause.status == "done" and has_tag(later.action[:5], "dropping") and not clause.is_negative:
        return not any(token.is_quantity for token in later.action)
    will_not = clause.status == "planned" and later.predicate is not None and later.predicate.is_negated
    is_for_good = (
        not later.due and _stage(later) is None and not has_tag(clause.tokens, "planned", "revisions")
    )
    return clause.status == "cancelled" or (
        will_not and is_for_good and has_tag(later.action[:1], "milestones")
    )


def _says_all(plan: Plan) -> bool:
    return any(token.word in ("all", "every") for token in plan.clause.tokens)


def _is_partial(plan: Plan, later: Plan) -> bool:
    """Return True for "half is done", "two of the six", fewer than were promised, or parts that only came."""
    clause = later.clause
    promised, told = ([t.value for t in each.clause.tokens if t.kind == "number"] for each in (plan, later))
    is_some = any(
        one.kind == "number" and other.word in ("of", "of_the") for one, other in pairwise(clause.tokens)
    )
    if is_some or has_tag(clause.tokens, "partly") or (promised and told and max(told) < min(promised)):
        return True
    is_counted = any(token.kind == "number" for token in later.subject)
    if is_counted and _says_all(plan) and not (promised or _says_all(later)):
        return True
    if any(other.is_negative and other.tokens[0].word in (",", "but") for other in clause.sentence.clauses):
        return True
    is_for_work = not plan.action[:1] or plan.action[0].term in ("instal", "complet", "construct", "replac")
    return is_for_work and has_tag(later.action[:1], "deliveries")


def _says_done(plan: Plan, later: Plan, has_same_verb: bool) -> bool:
    """Return True if the verb alone tells of the deed, with no need of a date."""
    clause, deed = later.clause, later.action[:1]
    if clause.sentence.lead_in and "complet" in clause.sentence.lead_in.terms:
        return True
    if clause.status == "underway":
        return _stage(plan) == "begin"
    if clause.status == "stated":
        return bool(later.predicate and "now" in later.predicate.auxiliaries) and has_tag(deed, "openings")
    return has_same_verb or has_tag(deed, "milestones", "finished_states", "openings")


def _done(plan: Plan, due: DateSpan | None, later: Plan, has_same_verb: bool) -> Signs | None:
    clause, deed = later.clause, later.action[:1]
    promised_on, today = plan.clause.sentence.calendar.today, clause.sentence.calendar.today
    past = [span.period for span in clause.sentence.times if span.period.first <= today]
    since = [period for period in past if period.last >= promised_on]
    says_done = _says_done(plan, later, has_same_verb)
    is_real = clause.status in ("done", "stated", "underway", "cancelled")
    if not is_real or clause.is_negative or _is_partial(plan, later):
        return None
    if not (since or (says_done and not past)):
        return None
    if _stage(later) == "begin" and not (_stage(plan) == "begin" or has_tag(plan.action[:2], "openings")):
        return None
    if has_tag(deed, "reporting", "underway", "in_hand") and not (has_same_verb or says_done):
        return None
    is_general = _stage(later) or has_tag(deed, "finished_states", "openings")
    # How long before the deadline it is said to have been done. With no date, that is by now.
    leads = [(due.period.first - last).days for last in [one.last for one in since] or [today]] if due else []
    return {
        "near_deadline": any(due and abs((one.last - due.period.last).days) <= NEAR_DAYS for one in since),
        "before_deadline": any(lead > NEAR_DAYS for lead in leads),
        "by_other_deed": has_tag(deed, "milestones") and not (has_same_verb or is_general),
    }


def _takes_longer(later: Plan) -> bool:
    is_needed = any(token.word in ("take", "need", "require") for token in later.action[:1])
    return later.clause.status == "planned" and is_needed and has_tag(later.action, "overruns")


def _slipped(plan: Plan, due: DateSpan, later: Plan, new: DateSpan | None) -> Signs | None:
    if not (is_later(due, new) if new else later.is_moved or _takes_longer(later)):
        return None
    # "Will not be done by August" sets no date, and nor does the end of what was promised to begin.
    is_earliest = any("revisions" in token.tags or token.word == "before" for token in later.clause.tokens)
    if later.predicate and later.predicate.is_negated and not is_earliest:
        return None
    if _stage(plan) == "begin" and "complet" in later.clause.terms:
        return None
    return {"in_so_many_words": later.is_moved or later.clause.sentence.has_tag("revisions", "rescheduling")}


def _is_to_drop(plan: Plan) -> bool:
    """Return True where to drop something was the promise, so that dropping it is no cancellation."""
    return any(token.term in ("cancel", "end") or "dropping" in token.tags for token in plan.action[:1])


def _cancelled(due: DateSpan | None, later: Plan) -> Signs | None:
    """Return None for "called off until May"."""
    sentence = later.clause.sentence
    has_new_date = any(
        Plan(other).is_ahead for other in sentence.clauses[later.clause.tokens[0].clause + 1 :]
    )
    if has_new_date:
        return None
    return {"before_deadline": bool(due and due.period.first > sentence.calendar.today)}


def _restated(due: DateSpan | None, later: Plan, new: DateSpan | None) -> Signs | None:
    status = later.clause.status
    if not (new or later.clause.is_negative or status in (*AHEAD, "not_done")):
        return None
    is_kept = bool(due and new and not is_later(due, new))
    # A later date that is no slip is the date of something else.
    if due and new and not (is_kept or later.clause.is_negative):
        return None
    return {
        "same_deadline": is_kept,
        "not_done": status in ("not_done", "waiting"),
    }


def _coming_date(later: Plan, due: DateSpan | None) -> DateSpan | None:
    """Return the date that a clause looks ahead to. In "it was paved in March", March is past."""
    # The promise's own deadline is still ahead in "they confirmed the May date".
    if due and later.due and later.is_ahead and due.period.last == later.due.period.last:
        return later.due
    is_revised = later.is_moved or later.clause.sentence.has_tag("revisions")
    is_past = later.clause.status == "done" and not is_revised and not (later.due and later.due.has_year)
    return None if is_past else later.due


def _tells_when_it_can(later: Plan) -> bool:
    """Return True for "riders can board from May 4", which sets a date where "could" or "may" would not."""
    helpers = later.predicate.auxiliaries if later.predicate else set()
    # "The cards should appear on May 4" is a forecast, and "Council should vote on May 4" is advice.
    is_able = "can" in helpers or ("should" in helpers and not later.actor)
    return is_able and later.due is not None and not later.clause.is_conditional


def possible_reports(
    plan: Plan, due: DateSpan | None, later: Plan, *, has_same_verb: bool
) -> dict[Report, Signs]:
    """Return what the later clause could be saying of the plan, whose deadline is `due`."""
    is_unreal = later.clause.status in ("possible", "asked_for") and not _tells_when_it_can(later)
    if is_unreal or has_tag(later.head, "outsiders") or _is_other_step(plan, later):
        return {}
    # Each memo's "next meeting" is another meeting.
    if all(any(token.word == "next" for token in each.head) for each in (plan, later)):
        return {}
    if _is_cancelled(later) and _is_to_drop(plan):
        done = _done(plan, due, later, has_same_verb=True)
        return {"done": done} if done else {}
    new, is_dropped = _coming_date(later, due), _is_cancelled(later)
    slipped = _slipped(plan, due, later, new) if due and not is_dropped else None
    is_over = not (is_dropped or (new and later.is_ahead))
    found: dict[Report, Signs | None] = {
        "done": _done(plan, due, later, has_same_verb) if is_over else None,
        "slipped": slipped,
        "cancelled": _cancelled(due, later) if is_dropped else None,
        "restated": None if slipped or is_dropped else _restated(due, later, new),
    }
    return {report: signs for report, signs in found.items() if signs}
