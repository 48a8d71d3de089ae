"""Checks that what a claim reports as done or cancelled is so."""

from collections.abc import Iterator

from reno_memos.checker.alignment import LEAST_SHARE, Alignment
from reno_memos.checker.sentence import Clause, Problem
from reno_memos.checker.sources import Sources

# What a passage counts for if it reports something else as done:
# against a plan with the claim's own verb, and against any other plan.
NEUTRAL, NEARLY_AGREEING = 0.55, 0.85
# A date without a year, more than this many days ahead, is likelier last year's.
FAR_AHEAD = 120

_BEGUN = frozenset({"now", "underway", "under_way"})
_STAGES = {
    "asked_for": "asked for or proposed",
    "waiting": "still awaited",
    "delayed": "delayed",
    "underway": "under way",
    "possible": "a possibility",
    "not_done": "not yet done",
}


def _premature(part: Clause, sources: Sources) -> Problem | None:
    """A memo cannot report as done what falls after the day on which it appeared."""
    if any(token.word == "loaded" for token in part.sentence.tokens):
        return None  # The date of a later memo is known from the listing.
    latest = max(text.published for text in sources.texts)
    deeds = [one for one in part.predicates if one.status == "done" and not one.is_negated]
    for token in (token for deed in deeds for token in (*deed.subject, *deed.rest)):
        previous = [t.word for t in part.sentence.before(token, 3)]
        if token.kind != "date" or not token.period or previous[:1] not in (["on"], []):
            continue
        ahead = (token.period.first - latest).days
        earlier = part.tokens[: part.tokens.index(token)]
        is_of_a_plan = any(t.word == "to" or "planned" in t.tags for t in earlier)
        if ahead <= 0 or is_of_a_plan:
            break  # The deed has its date, and a later one is for something else.
        if token.has_year or ahead < FAR_AHEAD:
            day = part.sentence.written(token)
            return Problem(f"{day} is after the date of {sources.label}, so this was still a plan.")
    return None


def _is_dated_there(aligned: Alignment) -> bool:
    """Whether the part gives a past day for its deed, and a near passage gives the same."""
    latest = max(text.published for text in aligned.sources.texts)
    days = {t.period for t in aligned.part.tokens if t.period and t.period.first == t.period.last <= latest}
    near = (one for one in aligned.clauses if aligned.shares[one] >= LEAST_SHARE)
    stated = ((one, day.period) for one in near for day in one.sentence.dates)
    return any(day and day in days and day.last <= one.sentence.calendar.today for one, day in stated)


def _shown_done(aligned: Alignment, affirmed: list[Clause], deeds: set[str]) -> list[Clause]:
    """Return the clauses that report the part's deed: by its verb, by its figure, or as under way."""
    done = [one for one in affirmed if deeds & {deed.term for deed in one.deeds}]
    if any("underway" in token.tags for token in aligned.part.tokens):
        done += [one for one in affirmed if one.status == "underway"]
    with_figure = [one for one in affirmed if aligned.figures & one.terms]
    # A figure in a passage shows no deed if another passage plans that very deed with it.
    if not any(one.is_plan and deeds & one.undone for one in with_figure):
        done += [one for one in with_figure if not (one.is_plan or one.is_possible)]
    return done


def _only_ahead(aligned: Alignment, found: Clause, deeds: set[str]) -> Problem:
    if found.status == "not_done" and deeds & set(found.denied):
        return aligned.problem(found, "says that this has not been done", is_opposite=True)
    stage = _STAGES.get(found.status, "planned")
    return aligned.problem(found, f"tells of this as {stage}, and we found none that reports it done")


def _undone(aligned: Alignment) -> Problem | None:
    part = aligned.part
    is_aside = part.main is not None and part.main.status not in ("done", "stated")
    # "The doors are now working" says that they were put in.
    is_now = part.status in ("stated", "underway") and any(t.word in _BEGUN for t in part.tokens)
    if not (is_now or (part.deeds and not is_aside)) or part.is_negative or "cancel" in part.sentence.terms:
        return None
    deeds = {deed.term for deed in part.deeds if deed.term}
    affirmed = aligned.on_subject([one for one in aligned.clauses if not one.is_negative], deeds)
    done = _shown_done(aligned, affirmed, deeds)
    shown, other_deed = aligned.best(done), aligned.best([c for c in affirmed if c.deeds and not c.is_plan])
    support = max(shown, NEARLY_AGREEING * other_deed)

    cancelled = [one for one in aligned.near(aligned.clauses) if one.is_cancelled and not one.is_possible]
    if not part.sentence.is_negative and (found := aligned.prevailing(cancelled, support)):
        return aligned.problem(found, "says that this was cancelled", is_opposite=True)

    is_milestone = is_now or any(deed.tags & {"milestones", "finished_states"} for deed in part.deeds)
    is_perfect = any(token.word in ("has", "have", "already") for token in part.tokens)
    if not (is_milestone or is_perfect) or _is_dated_there(aligned):
        return None
    undone = [one for one in aligned.clauses if one not in done and (one.is_ahead or deeds & set(one.denied))]
    same_deed = [one for one in undone if deeds & one.undone]
    if found := aligned.prevailing(same_deed, max(shown, NEUTRAL * other_deed)):
        return _only_ahead(aligned, found, deeds)
    if not is_milestone or aligned.near(done):
        return None

    # A plan in other words counts only if it tells of no deed, and has any figure that the claim gives.
    has_figure = any(token.is_quantity for token in part.tokens)
    plans = [one for one in undone if not one.deeds or one.status == "not_done"]
    plans = [one for one in plans if not has_figure or aligned.figures & one.sentence.terms]
    is_under_way = any("underway" in token.tags for token in part.tokens)
    # Work that is under way has its end ahead of it, so only a planned start speaks against it.
    plans = [
        one for one in plans if part.deeds or not is_under_way or one.terms.isdisjoint({"end", "complete"})
    ]
    if found := aligned.prevailing(plans, support):
        return _only_ahead(aligned, found, deeds)
    if is_perfect and not has_figure and max(shown, other_deed) < NEUTRAL * aligned.best(aligned.clauses):
        return aligned.problem(aligned.clauses[0], "does not say that this has happened")
    return None


def _cancelling(aligned: Alignment) -> Problem | None:
    """A cancelling is news, and needs a passage that tells of one."""
    part = aligned.part
    if part.status != "cancelled" or part.main is None or part.denied or aligned.figures:
        return None
    near = (one for one, share in aligned.shares.items() if share >= LEAST_SHARE)
    if any(one.is_negative or one.sentence.has_tag("cancelled", "dropping") for one in near):
        return None
    return Problem(f"We found no passage in {aligned.sources.label} that says this was cancelled.")


def status_problems(aligned: Alignment) -> Iterator[Problem | None]:
    yield _premature(aligned.part, aligned.sources)
    yield _undone(aligned)
    yield _cancelling(aligned)
