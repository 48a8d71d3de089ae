"""Asks the local judge whether each statement of a claim follows from its nearest passages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, dropwhile, islice

from reno_memos.checker.arithmetic import hedge_of, rounds_to
from reno_memos.checker.premises import meant_by, passages_for, premise, worded
from reno_memos.checker.sentence import Claim, Clause, Doubt, Problem, Sentence, subject_terms
from reno_memos.checker.sources import Sources
from reno_memos.language.assertions import Stance
from reno_memos.language.periods import long_date
from reno_memos.language.tokens import Token
from reno_memos.models.judge import Judge, Odds
from reno_memos.models.scores import Features

# In characters. The judge is strict on a short text and lenient on a long one, so it reads both.
NARROW, WIDE = 280, 750
MOST_PASSAGES = 10
# From these log odds the judge is sure: a statement needs no wider reading, or is contradicted.
SURELY_FOLLOWS, SURELY_CONFLICTS = 4.5, 3.5
ODDS_RANGE = 5
# A passage contradicts a statement only if it holds this much of it.
SAME_MATTER = 0.7
# What the other words of its sentence count for in finding a statement's passages.
REST_OF_SENTENCE = 0.25
LONGEST_ATTRIBUTION, FEWEST_TERMS, MANY_FIGURES = 14, 4, 3
PLAIN_SENTENCE = 16

_JOINING = frozenset(
    {",", ":", ";", "-", "and", "but", "while", "whereas", "though", "although", "yet", "so"}
)
_LEANING = frozenset(
    {
        *("which", "who", "with", "where", "that", "because", "as", "since", "even"),
        *("until", "when", "if", "whether", "after", "before", "unless", "once"),
    }
)
_PRONOUNS = frozenset({"it", "its", "they", "their", "them", "both", "such", "those", "these"})
_SAYING = frozenset({"say", "says", "said", "notes", "states", "warns", "explains"})


@dataclass
class Statement:
    """Clauses of a claim that can be judged alone: one with a subject, and those that lean on it."""

    claim: Claim
    stance: Stance
    tokens: list[Token]
    has_subject: bool

    @property
    def said(self) -> list[Token]:
        """Its tokens, without an opening "but" or "the March memo says that"."""
        tokens = list(dropwhile(lambda token: token.word in _JOINING, self.tokens))
        for at, token in enumerate(tokens[:LONGEST_ATTRIBUTION]):
            rest = list(dropwhile(lambda token: token.word in ("only", "that"), tokens[at + 1 :]))
            names_a_paper = any("papers" in one.tags or one.word == "it" for one in tokens[:at])
            if token.word in _SAYING and names_a_paper and rest[2:]:
                return rest
        return tokens

    @property
    def words(self) -> str:
        return self.claim.text[self.said[0].start : self.said[-1].end].rstrip(",;")

    @property
    def is_the_writers_own(self) -> bool:
        """True for a guess, a conclusion, or words that sum up what follows their colon."""
        is_conclusion = any(token.word in ("so", "which") for token in self.tokens[:2])
        return self.stance != "fact" or is_conclusion or self.claim.text.startswith(": ", self.tokens[-1].end)

    @property
    def is_about_the_evidence(self) -> bool:
        """True for "these figures count calls, not people", which no passage would say."""
        first, *rest = self.tokens
        return "leaning_back" in first.tags and any("papers" in one.tags for one in rest[:1])

    @property
    def context(self) -> str:
        """What the claim says before it, if it has an "it" or a "both" that needs that."""
        if not any(token.word in _PRONOUNS for token in self.said):
            return ""
        return self.claim.text[: self.tokens[0].start].strip() or self.claim.earlier_text

    def has_a_worked_figure(self, sources: Sources) -> bool:
        """True if it rounds or works out a figure. The judge cannot, and takes it for a wrong one."""
        figures = (token for token in self.tokens if token.is_quantity and not token.word.isalpha())
        return not all(sources.has(str(token.term)) for token in figures)


def _stands_alone(part: Clause) -> bool:
    opener = next((token.word for token in part.tokens if token.word.isalnum()), "")
    return any(one.subject for one in part.predicates) and opener not in _LEANING and len(part.subject) > 1


def statements(claim: Claim) -> list[Statement]:
    """Return what a sentence states of the memos' subjects. Its remarks on the evidence are left out."""
    found: list[Statement] = []
    for part in claim.clauses:
        last = found[-1] if found and found[-1].stance == part.stance else None
        if last and not (last.has_subject and _stands_alone(part)):
            last.tokens += part.tokens
            last.has_subject |= _stands_alone(part)
        else:
            found.append(Statement(claim, part.stance, list(part.tokens), _stands_alone(part)))
    told = (one for one in found if one.stance == "fact" or (one.stance == "inference" and one.has_subject))
    return [one for one in told if subject_terms(one.tokens) and not one.is_about_the_evidence]


def _within(passages: Sequence[Sentence], length: int) -> Sequence[Sentence]:
    ends = accumulate(len(worded(one)) for one in passages)
    return passages[: max(1, sum(end <= length for end in ends))]


def _problem(statement: Statement, nearest: Sentence, odds: Sequence[Odds], sources: Sources) -> Problem:
    is_whole = statement.words == statement.claim.text.rstrip(".")
    words = "this" if is_whole else f'"{statement.words}"'
    if not all(one.conflicts > 0 for one in odds):
        return Problem(f"We found no passage in {sources.label} that bears out {words}.", nearest)
    is_sure = all(one.conflicts >= SURELY_CONFLICTS for one in odds) and not statement.is_the_writers_own
    is_same_matter = sources.cover(subject_terms(statement.tokens), nearest) >= SAME_MATTER
    is_sure &= not statement.has_a_worked_figure(sources)
    if is_sure and is_same_matter and len(sources.texts) == 1:
        part = "" if is_whole else f" than {words}"
        return Problem(f"{sources.source_of(nearest)} says otherwise{part}.", nearest, True)
    return Problem(f"The nearest passage seems to conflict with {words}.", nearest)


def _as_the_memo_has_it(claim: Claim, token: Token, passages: Sequence[Sentence]) -> str:
    """Return a day written out, or the exact figure for a rounded one. The judge takes those for others."""
    written = claim.written(token)
    if token.period and token.period.first == token.period.last and "/" in written:
        return long_date(token.period.first)
    if not token.is_quantity or hedge_of(claim, token) & {"over", "above", "under"}:
        return written
    stated = [(one, passage) for passage in passages for one in passage.tokens if one.kind == token.kind]
    if any(one.value == token.value and written == passage.written(one) for one, passage in stated):
        return written
    return next(
        (passage.written(one) for one, passage in stated if rounds_to(claim, token, one.value)), written
    )


def _for_the_judge(statement: Statement, passages: Sequence[Sentence]) -> str:
    claim, tokens = statement.claim, statement.said
    text = claim.text[: tokens[-1].end]
    for token in reversed([one for one in tokens if one.kind != "word" and not claim.written(one).isalpha()]):
        text = text[: token.start] + _as_the_memo_has_it(claim, token, passages) + text[token.end :]
    words = text[tokens[0].start :].rstrip(",;")
    return f"{words[0].upper()}{words[1:]}."


def _features(statement: Statement, others: int, narrow: Odds, wide: Odds, sources: Sources) -> Features:
    terms = subject_terms(statement.tokens)
    # The judge is most often right about one short sentence.
    is_plain = not others and len(statement.claim.tokens) <= PLAIN_SENTENCE
    return {
        "statement": 1,
        "follows_narrowly": narrow.follows / ODDS_RANGE,
        "follows_widely": wide.follows / ODDS_RANGE,
        "conflicts_narrowly": narrow.conflicts / ODDS_RANGE,
        "conflicts_widely": wide.conflicts / ODDS_RANGE,
        "is_plain": is_plain,
        "plainly_does_not_follow": is_plain * max(-wide.follows, 0) / ODDS_RANGE,
        "words_in_no_memo": sum(not sources.has(term) for term in terms) / len(terms),
        "is_the_writers_own": statement.is_the_writers_own,
        "is_a_fragment": len(terms) < FEWEST_TERMS and others > 0,
        "has_a_worked_figure": statement.has_a_worked_figure(sources),
        "figures": min(sum(token.is_quantity for token in statement.tokens) / MANY_FIGURES, 1),
        "other_statements": math.log1p(others),
        "memos": math.log(len(sources.texts)),
    }


def _doubt(statement: Statement, others: int, cited: Sources, judge: Judge) -> Doubt | None:
    claim, words = statement.claim, statement.words
    sources = meant_by(claim, statement.tokens, cited)
    before = Sentence(statement.context, sources.calendar).terms
    wanted = dict.fromkeys(claim.terms | claim.background.keys() | before, REST_OF_SENTENCE)
    wanted |= {token.term: 1 for token in statement.tokens if token.term}
    if not (passages := list(islice(passages_for(words, wanted, sources), MOST_PASSAGES))):
        return None
    said = _for_the_judge(statement, _within(passages, WIDE))
    narrow = judge.odds(premise(_within(passages, NARROW), sources), said)
    is_settled = narrow.follows >= SURELY_FOLLOWS
    wide = narrow if is_settled else judge.odds(premise(_within(passages, WIDE), sources), said)
    features = _features(statement, others, narrow, wide, cited)
    return Doubt(_problem(statement, passages[0], (narrow, wide), sources), features)


def meaning_doubts(claim: Claim, sources: Sources, judge: Judge) -> Iterator[Doubt]:
    found = statements(claim)
    yield from filter(None, (_doubt(one, len(found) - 1, sources, judge) for one in found))
