"""Checks a claim's clauses against the passages that match them best: status, negation and direction."""

from collections.abc import Iterator, Sequence

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.sentence import Clause, Sentence, agreement
from reno_memos.checker.sources import Sources
from reno_memos.language.tokens import Token

# A passage contradicts a clause only if it holds this share of it, and leads any that agrees by this ratio.
LEAST_SHARE, LEAD = 0.35, 1.15
# Denials, cancellations and comparisons are common in passing, so they must hold more.
DENIAL_SHARE = 0.55
# What a passage counts for if it reports something else as done:
# against a plan with the claim's own verb, and against any other plan.
NEUTRAL, NEARLY_AGREEING = 0.55, 0.85
SMALL_NUMBER = 12


class Alignment:
    """One clause of a claim, beside the memos' clauses that share its words."""

    def __init__(self, clause: Clause, sources: Sources) -> None:
        self.clause, self.sources = clause, sources
        wanted = dict.fromkeys(clause.sentence.terms, 0.3) | dict.fromkeys(clause.terms, 1.0)
        # The exact figures that the clause gives or rounds.
        self.figures = {
            str(stated.term)
            for token in clause.tokens
            if not sources.is_topic(str(token.term))
            if token.is_quantity and (token.value > SMALL_NUMBER or token.kind != "number")
            for _, stated in sources.values(token.kind)
            if rounds_to(clause.sentence, token, stated.value)
        }
        wanted |= dict.fromkeys(sorted(self.figures), 1 / max(len(self.figures), 1))
        found = [one for s in sources.about(clause.terms | self.figures, 16) for one in s.clauses]
        shares = {one: sources.share(wanted, one.weights) for one in found if not one.sentence.is_title}
        self.shares = dict(sorted(shares.items(), key=lambda pair: -pair[1]))

    def contradiction(
        self,
        against: Sequence[Clause],
        agreeing: Sequence[Clause],
        neutral: Sequence[Clause] = (),
        weight: float = NEUTRAL,
    ) -> str | None:
        """The best passage against the clause, if it beats all that agree and nears all that are neutral."""
        shares = [self.shares[one] for one in agreeing] + [weight * self.shares[one] for one in neutral]
        support = max(shares, default=0)
        if against and self.shares[against[0]] >= max(LEAST_SHARE, LEAD * support):
            return self.sources.cite(against[0].sentence)
        return None


def _status(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if not clause.deeds or clause.is_negative or "cancel" in clause.sentence.terms:
        return None
    deeds = {deed.term for deed in clause.deeds if deed.term}
    affirmed = [one for one in stated if not one.is_negative]
    done = [one for one in affirmed if deeds & {deed.term for deed in one.deeds}]
    with_figure = [one for one in affirmed if aligned.figures & one.terms]
    # A figure in a passage shows no deed if another passage plans that very deed with it.
    if not any(one.is_plan and deeds & one.undone for one in with_figure):
        done += [one for one in with_figure if not (one.is_plan or one.is_possible)]
    others = [one for one in affirmed if one.deeds and not one.is_plan]
    if found := aligned.contradiction(
        [
            one
            for one in stated
            if one.is_cancelled and not one.is_possible and aligned.shares[one] >= DENIAL_SHARE
        ],
        done,
        others,
        NEARLY_AGREEING,
    ):
        return f"This was cancelled. {found}"
    undone = [
        one
        for one in stated
        if one not in done
        and (one.is_plan or deeds & set(one.denied) or (one.is_possible and aligned.figures & one.terms))
    ]
    is_milestone = any(deed.tags & {"milestones", "finished_states"} for deed in clause.deeds)
    if is_milestone or any(token.word in ("has", "have", "already") for token in clause.tokens):
        found = aligned.contradiction([one for one in undone if deeds & one.undone], done, others)
    is_shown = any(aligned.shares[one] >= DENIAL_SHARE for one in done)
    has_figure = any(token.is_quantity for token in clause.tokens)
    if is_milestone and not found and not is_shown and (deeds or not has_figure):
        found = aligned.contradiction(undone, done, others, NEARLY_AGREEING)
    return found and f"This is not reported as done. {found}"


def _premature(clause: Clause, sources: Sources) -> str | None:
    """A memo cannot report as done what falls after the day on which it appeared."""
    latest = max(text.published for text in sources.texts)
    if not clause.deeds or clause.is_plan or clause.is_negative:
        return None
    for token in clause.tokens:
        previous = [t.word for t in clause.sentence.before(token, 1)]
        is_day = token.kind == "date" and previous in (["on"], []) and token.period
        ahead = (token.period.first - latest).days if token.period else 0
        # A date without a year, far ahead, is likelier last year's.
        if is_day and ahead <= 0:
            break  # The deed has its date, and a later one is for something else.
        if is_day and (token.has_year or ahead < 120):
            return f"{clause.sentence.written(token)} is after the cited memos, so it is only a plan."
    return None


def _negation(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    if clause.is_about_silence:
        return None
    if clause.denied:
        is_future = any(token.word == "will" for token in clause.tokens)
        agreeing = [
            one for one in stated if one.is_negative or ((one.is_plan or one.is_possible) and not is_future)
        ]
        against = [one for one in stated if one not in agreeing and one.terms & set(clause.denied[:2])]
        found = (
            aligned.contradiction(against, agreeing)
            if against and aligned.shares[against[0]] >= DENIAL_SHARE
            else None
        )
        return found and f"The claim denies what is reported. {found}"
    conceded = {term for other in clause.sentence.clauses for term in other.denied}
    against = [one for one in stated if (clause.terms - conceded) & set(one.denied[:2])]
    if clause.is_cancelled or any(token.term in ("wait", "pend") for token in clause.tokens):
        return None
    denied = clause.terms & set(against[0].denied) if against else set()
    agreeing = [one for one in stated if one not in against and denied & one.terms]
    is_near = against and aligned.shares[against[0]] >= DENIAL_SHARE
    found = aligned.contradiction(against, agreeing) if is_near else None
    return found and f"The claim affirms what is denied. {found}"


def _trend(aligned: Alignment) -> int:
    """The direction of the best-matching series between the periods that the claim names."""
    claim = aligned.clause.sentence
    nearest = [*(one.sentence for one in aligned.shares), *aligned.sources.about(aligned.clause.terms, 40)]
    series = next((sentence.series for sentence in nearest if sentence.series), None)
    named = [token for token in aligned.clause.tokens if token.kind == "date"] or claim.dates
    points = {
        day.period: token.value
        for sentence, token in aligned.sources.values("money", "number", "percent")
        if series and sentence.series == series
        for day in sentence.periods(token)
        if day.period and day.period.is_month and any(agreement(one, day) == 1 for one in named)
    }
    if len(points) < 2:
        return 0
    change = points[max(points)] - points[min(points)]
    return (change > 0) - (change < 0)


def _other_series(start: Token, end: Token, sources: Sources) -> str | None:
    """Where the two ends of a change are stored figures, and no series or passage holds both."""
    firsts, lasts = ([s for s in sources.sentences if token.term in s.terms] for token in (start, end))
    before, after = ({s.series for s in found if s.series} for found in (firsts, lasts))
    if (
        not (before and after)
        or before & after
        or any(s.successor(t) for s in set(firsts) & set(lasts) for t in s.tokens)
    ):
        return None
    # Two measures of one period may be a before and an after.
    earlier, later = ({day.period for s in found if s.series for day in s.dates} for found in (firsts, lasts))
    if earlier & later:
        return None
    return sources.cite(next(s for s in lasts if s.series))


def _direction(aligned: Alignment) -> str | None:
    clause, stated = aligned.clause, list(aligned.shares)
    claim = clause.sentence
    if clause.is_negative:
        return None
    if len(clause.comparisons) == 1:
        near = [one for one in stated if aligned.shares[one] >= DENIAL_SHARE]
        against = [one for one in near if one.comparisons and not one.comparisons & clause.comparisons]
        agreeing = [one for one in stated if one.comparisons & clause.comparisons]
        if found := aligned.contradiction(against, agreeing):
            return f"The comparison is reversed. {found}"
    changes = [
        (token, end) for token in clause.tokens if token.is_quantity and (end := claim.successor(token))
    ]
    for start, end in changes:
        if (end.value - start.value) * claim.direction(start) < 0:
            return f"From {claim.written(start)} to {claim.written(end)} goes the other way."
        for sentence, token in aligned.sources.values(start.kind):
            if (
                token.value == end.value
                and (later := sentence.successor(token))
                and later.value == start.value
            ):
                return f"The change runs the other way. {aligned.sources.cite(sentence)}"
        if other := _other_series(start, end, aligned.sources):
            return f"{claim.written(start)} and {claim.written(end)} measure different things. {other}"
    if changes or len(clause.directions) != 1:
        return None
    (said,) = clause.directions
    # A percent change may be on the year or the month before, and its own check covers its direction.
    is_measured = any(token.kind == "percent" and not claim.is_latter(token) for token in clause.tokens)
    if not is_measured and (trend := _trend(aligned)):
        return None if trend == said else "The figures for those periods move the other way."
    figures = {token.term for token in clause.tokens if token.is_quantity}
    if figures and not any(map(aligned.sources.has, map(str, figures))):
        return None
    # The same number, said of something else, is no evidence either way.
    subject = {token.term for token in claim.tokens if token.kind == "word"}
    relevant = [
        one
        for one in stated
        if not figures or (figures & one.sentence.terms and subject & one.weights.keys())
    ]
    against = [one for one in relevant if one.directions == {-said}]
    found = aligned.contradiction(against, [one for one in relevant if said in one.directions])
    return found and f"The direction is reversed. {found}"


def _silence(aligned: Alignment) -> str | None:
    """Our summary leaves things out, so only the City's text can show that a memo is silent."""
    clause = aligned.clause
    if not clause.is_about_silence:
        return None
    if all(text.memo.has_text for text in aligned.sources.texts):
        return None
    if any(one.denied and share >= LEAST_SHARE for one, share in aligned.shares.items()):
        return None
    # The build has looked for later word of each promise, and its findings say where there was none.
    is_of_later = any(token.word in ("later", "follows") for token in clause.tokens)
    if is_of_later and any("loaded" in finding.text for finding in aligned.sources.findings):
        return None
    return f"Only {aligned.sources.label} is loaded, and that cannot show what a memo leaves out."


def wording_problems(claim: Sentence, sources: Sources) -> Iterator[str]:
    for clause in claim.clauses:
        aligned = Alignment(clause, sources)
        problems = (check(aligned) for check in (_silence, _status, _negation, _direction))
        if problem := _premature(aligned.clause, sources) or next(filter(None, problems), None):
            yield problem
