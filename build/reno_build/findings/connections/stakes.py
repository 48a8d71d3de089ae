"""What is at stake in a statement. Two memos that merely name one thing make no connection."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from reno_build.citing import named_memo
from reno_build.findings.detectors.points import calendar_for
from reno_memos.knowledge.records import Evidence, Memo, Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.blocks import is_title_case
from reno_memos.language.lexicon import lexicon
from reno_memos.language.phrasing import counted
from reno_memos.language.reading import Sentence
from reno_memos.language.status import AHEAD
from reno_memos.language.words import words

FEWEST_WORDS, MOST_WORDS = 7, 70
LEAST_SUM = 10_000


class Stake(StrEnum):
    DELAY = auto()
    # Funding ends.
    ENDING = auto()
    # A program or a service ends.
    CLOSING = auto()
    TROUBLE = auto()
    VACANCY = auto()
    # A body is still to review, recommend or decide something.
    HEARING = auto()
    PRICE_RISE = auto()
    SUM = auto()
    CHANGE = auto()
    PLAN = auto()
    # It says something of what its memo is about.
    OWN_TOPIC = auto()
    # Any whole sentence.
    WORD = auto()


@dataclass(frozen=True)
class Side:
    """One memo's statement about a joiner."""

    memo: Memo
    statement: Statement
    stakes: frozenset[Stake]
    # The statement, or our count of the list under it.
    told: Evidence
    # Whether the joiner is what the memo is about.
    is_own: bool = False
    seats: int = 0


def _tags(text: str) -> set[str]:
    return {tag for word in words(text) for tag in lexicon().tags(word)}


def is_sentence(statement: Statement) -> bool:
    """Return True if a statement can be quoted alone: no label, list of names or piece of a table."""
    text = statement.text
    is_whole = statement.is_prose and text[:1].isupper() and text.endswith(".")
    return is_whole and FEWEST_WORDS <= len(text.split()) <= MOST_WORDS and not is_title_case(text)


def _affirmed(sentence: Sentence) -> set[str]:
    """Return the word lists that have a word of the sentence, outside what it denies."""
    tags: set[str] = set()
    for clause in (clause for clause in sentence.clauses if not clause.is_negative):
        for token in clause.tokens:
            # "By the end of June" and "effective July 1" give a date, and do not say that anything ends.
            before = [each.word for each in sentence.before(token, 1)]
            is_date = token.word == "effective" or (token.word == "end" and before in (["the"], ["year"]))
            tags |= frozenset() if is_date else token.tags
    return tags


def _of_sentence(statement: Statement, memo: Memo) -> Iterator[Stake]:
    yield Stake.WORD
    tags = _affirmed(reading_of(statement, calendar_for(memo)))
    is_real = statement.status != "possible" and "conditions" not in tags
    if "quorum" in words(statement.text) or ("hearings" in tags and statement.status in AHEAD):
        yield Stake.HEARING
    if tags & {"delayed", "holds"} and is_real:
        yield Stake.DELAY
    is_dated_ahead = any(period.rpartition("/")[2] > memo.date_published for period in statement.periods)
    if is_dated_ahead and is_real and "endings" in tags and tags & {"funding", "purses"}:
        yield Stake.ENDING
    # What closes on a date may be only the applications for a program.
    is_closing = "offerings" in tags and tags & {"closings", "endings"} and "intakes" not in tags
    if is_dated_ahead and is_real and is_closing:
        yield Stake.CLOSING
    if any(amount.kind == "money" and amount.value >= LEAST_SUM for amount in statement.quantities):
        yield Stake.SUM
    if statement.negated:
        return
    if statement.status in ("planned", "asked_for"):
        yield Stake.PLAN
    elif is_real and "troubles" in tags | _tags(statement.heading or ""):
        yield Stake.TROUBLE
    if "vacancies" in tags and is_real:
        yield Stake.VACANCY
    if statement.direction and is_real:
        yield Stake.CHANGE
    if statement.direction > 0 and is_real and "prices" in tags and statement.quantities:
        yield Stake.PRICE_RISE


def _is_rising_price(row: Statement, memo: Memo) -> bool:
    """Return True for a row of an old and a new price, in a memo whose title announces a rise."""
    prices = [amount.value for amount in row.quantities if amount.kind == "money"]
    return {"rising", "prices"} <= _tags(memo.title) and len(prices) == 2 and prices[0] < prices[1]


def _open_seats(heading: Statement, statements: Sequence[Statement]) -> tuple[int, str]:
    """Count the vacancies, or else the terms that end, in the section that a body's name heads."""
    section = [one for one in statements if one.section_position == heading.section_position]
    items = [one for one in section if one.is_prose and not one.negated]
    lists = [one.text for one in section if one.kind == "heading" and "vacancies" in _tags(one.text)]
    # A later list is of seats that are not empty yet. A dated item tells when a seat's term ends.
    if seats := sum((one.lead_in or one.heading) in lists[:1] and not one.periods for one in items):
        return seats, counted(seats, "vacancy", "vacancies")
    terms = sum(bool(one.periods) and {"terms", "endings"} <= _tags(one.text) for one in items)
    return terms, counted(terms, "term that is ending", "terms that are ending")


def side_of(statement: Statement, memo: Memo, statements: Sequence[Statement], is_own: bool) -> Side | None:
    """Return a statement with its stakes, if it has any.

    `statements` are all the memo's, and `is_own` says that the joiner is the memo's own topic.
    """
    if is_sentence(statement):
        stakes = set(_of_sentence(statement, memo))
        # "This memo provides an update on" a topic says nothing of it.
        if is_own and {"memo", "memorandum"}.isdisjoint(words(statement.text)):
            stakes.add(Stake.OWN_TOPIC)
        return Side(memo, statement, frozenset(stakes), statement.evidence, is_own)
    if _is_rising_price(statement, memo):
        return Side(memo, statement, frozenset({Stake.PRICE_RISE}), statement.evidence)
    if statement.start_offset is not None:
        return None
    count, seats = _open_seats(statement, statements)
    told = Evidence(
        memo.global_id, "summary", f"The {named_memo(memo)} lists {seats} on the {statement.text}."
    )
    return Side(memo, statement, frozenset({Stake.VACANCY}), told, seats=count) if count else None
