"""Finds the passages that tell of the same thing as one part of a claim."""

from collections.abc import Sequence

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.sentence import Clause, Problem, agreement
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import SMALL_NUMBER, SURE

# A passage speaks against a part only if it holds this share of it, and leads any that agrees by this ratio.
LEAST_SHARE, LEAD = 0.35, 1.15
# Denials, cancellations and comparisons are common in passing, so they must hold more.
NEAR = 0.55


class Alignment:
    """One part of a claim, beside the memos' clauses that share its words, best first."""

    def __init__(self, part: Clause, sources: Sources) -> None:
        self.part, self.sources = part, sources
        own = {token.term for token in part.tokens if token.term and "moving" not in token.tags}
        wanted = dict.fromkeys(part.sentence.terms - part.terms, 0.3) | dict.fromkeys(own, 1.0)
        # The exact figures that the part gives or rounds.
        self.figures = {
            str(stated.term)
            for token in part.tokens
            if not sources.is_topic(str(token.term))
            if token.is_quantity and (token.value > SMALL_NUMBER or token.kind != "number")
            for _, stated in sources.values(token.kind)
            if rounds_to(part.sentence, token, stated.value)
        }
        wanted |= dict.fromkeys(sorted(self.figures), 1 / max(len(self.figures), 1))
        found = [one for s in sources.about(part.terms | self.figures, 16) for one in s.clauses]
        shares = {one: sources.share(wanted, one.weights) for one in found if not one.sentence.is_title}
        self.shares = dict(sorted(shares.items(), key=lambda pair: -pair[1]))
        self.clauses = list(self.shares)

    def near(self, clauses: Sequence[Clause]) -> list[Clause]:
        return [one for one in clauses if self.shares[one] >= NEAR]

    def best(self, clauses: Sequence[Clause]) -> float:
        return max((self.shares[one] for one in clauses), default=0)

    def on_subject(self, clauses: Sequence[Clause], verbs: set[str]) -> list[Clause]:
        """Return those that tell of the same thing as the nearest, and do not only share these verbs."""
        covers = {one: self.sources.cover(self.part.subject - verbs, one.sentence) for one in self.clauses}
        return [one for one in clauses if covers[one] >= NEAR * max(covers.values())]

    def prevailing(self, against: Sequence[Clause], support: float) -> Clause | None:
        """Return the best clause against the part, if it is clearly nearer than what supports the part."""
        return (
            against[0]
            if against and self.shares[against[0]] > max(LEAST_SHARE, LEAD * support + 1e-9)
            else None
        )

    def _is_the_same_matter(self, clause: Clause) -> bool:
        """Whether a clause has nearly all the part's words itself, and any date that the part gives."""
        part, passage = self.part, clause.sentence
        held = clause.terms | self.sources.text_of(passage).title.terms
        days = [token for token in part.tokens if token.kind == "date"]
        if days and not any(agreement(day, other) for day in days for other in passage.dates):
            return False
        return len(part.subject & clause.terms) > 1 and len(part.subject & held) >= SURE * len(part.subject)

    def problem(self, clause: Clause, says: str, *, is_opposite: bool = False) -> Problem:
        """Return the problem that a clause `says` something. An opposite of the same matter contradicts."""
        is_firm = self.part.stance == "fact" and not clause.is_possible
        if is_opposite and is_firm and self._is_the_same_matter(clause):
            return Problem(f"{self.sources.source_of(clause.sentence)} {says}.", clause.sentence, True)
        return Problem(f"The nearest passage {says}.", clause.sentence)
