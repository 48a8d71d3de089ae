"""Joins the catalog's promises with those read from the texts, and follows them all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.promises.following import CLOSED, Follower, deadline_of
from reno_build.promises.matching import Matcher
from reno_build.promises.naming import with_earlier_names
from reno_build.promises.promise import Promise
from reno_build.promises.reading import Found, read_promises
from reno_build.promises.search import Meanings, Search, lead_up_to
from reno_memos.knowledge.records import Commitment, Memo, Statement
from reno_memos.knowledge.statements import calendar_of, reading_of
from reno_memos.language.likeness import key_stems
from reno_memos.language.plans import Plan, steps
from reno_memos.language.reading import Sentence
from reno_memos.language.status import AHEAD
from reno_memos.language.times import Calendar
from reno_memos.progress import track

# The share of a catalog row's words that its sentence needs: if it was read as a promise, and if not.
SAME_PROMISE = 0.15
SAME_STATEMENT = 0.4
# How many promises on each side of one, in its memo, may claim a later clause instead.
RIVALS = 6
# How many sentences before a promise are taken to be its background.
LEAD_UP = 2


def _could_say(statement: Statement, row: Commitment, calendar: Calendar) -> bool:
    """Return True if a statement is of the row's kind, and is not its background."""
    if row.state == "cancelled":
        return statement.status == "cancelled" or reading_of(statement, calendar).has_tag("negators")
    if row.state != "done":
        return statement.status in AHEAD or (statement.kind == "item" and statement.status not in CLOSED)
    days = {span.period for span in Sentence(row.what, calendar).times if span.has_day}
    told = {span.period for span in reading_of(statement, calendar).times if span.has_day}
    return statement.status == "done" and not (days and told and days.isdisjoint(told))


def _with_passage(
    row: Commitment,
    memo: Memo,
    read: Sequence[Found],
    statements: Sequence[Statement],
    calendar: Calendar,
    search: Search,
) -> Commitment:
    """Return the catalog's row with the memo's own sentence. No passage is better than a wrong one."""
    wanted = key_stems(f"{row.item} {row.what}") - key_stems(memo.title)
    scored = []
    for other in (found.row for found in read if row.state not in CLOSED):
        # A term that starts on a promise's day names that day, and is no word of the promise.
        names_its_date = row.due_text and row.due_text in other.what and other.state != "ends"
        if other.due_date == row.due_date or names_its_date:
            share = search.rarity.share(wanted, key_stems(f"{other.item} {other.what}"))
            is_alike = bool(row.due_date) or row.state == other.state == "waiting"
            scored.append((share + SAME_PROMISE * (is_alike - 1), other.passage))
    for statement in statements if not row.due_date else ():
        if statement.source == "memo" and statement.is_prose and _could_say(statement, row, calendar):
            share = search.rarity.share(wanted, key_stems(statement.text))
            scored.append((share - SAME_STATEMENT, statement.text))
    margin, passage = max(scored, key=lambda each: each[0], default=(-1, None))
    return replace(row, passage=passage) if margin >= 0 else row


def _plan_of(row: Commitment, calendar: Calendar) -> Plan:
    """Return the clause of a catalog row that has its deadline. A row with no words is read as "it"."""
    plans = [Plan(clause) for text in (row.what, "it") for clause in steps(Sentence(text, calendar))]
    return next((plan for plan in plans if plan.due), plans[0])


def _promises_of(
    memo: Memo, catalogued: Sequence[Commitment], collection: Collection, context: Context, search: Search
) -> Iterator[Promise]:
    """Yield the memo's promises. Where the catalog has some, the text adds only deadlines that it lacks."""
    statements = collection.statements_by_memo[memo.global_id]
    calendar = calendar_of(memo, context.city.fiscal_year_start)
    key = memo.global_id, memo.title, memo.department, calendar, collection.sections_by_memo[memo.global_id]
    compute = partial(read_promises, memo, statements, calendar, context.resolver)
    read = context.cache.get("promises", (key, len(statements)), list[Found], compute)
    rows = [_with_passage(row, memo, read, statements, calendar, search) for row in catalogued]
    for row in rows:
        yield Promise(row, memo, _plan_of(row, calendar), deadline_of(row), row.item, row.passage, search)
    dates, passages = {row.due_date for row in rows} | {None}, {row.passage for row in rows}
    for found in read:
        if not rows or (found.row.due_date not in dates and found.row.passage not in passages):
            statement = statements[found.position]
            plan = Plan(list(steps(reading_of(statement, calendar)))[found.step])
            due, lead_up = plan.due or deadline_of(found.row), lead_up_to(found.position, statements, LEAD_UP)
            yield Promise(found.row, memo, plan, due, statement.heading, statement.text, search, lead_up)


def read_all(collection: Collection, context: Context, search: Search) -> list[Promise]:
    catalogued = by_memo(collection.commitments)
    promises: list[Promise] = []
    for memo in track(search.memos, "Reading promises"):
        own = list(_promises_of(memo, catalogued[memo.global_id], collection, context, search))
        for place, promise in enumerate(own):
            promise.rivals = own[max(0, place - RIVALS) : place] + own[place + 1 : place + 1 + RIVALS]
        promises += own
    return promises


def add_commitments(collection: Collection, context: Context) -> Collection:
    search = Search(collection, context, Meanings(context.encoder))
    promises = read_all(collection, context, search)
    matcher = Matcher(search, collection.memo_by_id, context.city.fiscal_year_start)
    rows = Follower(collection, search, matcher).follow(promises)
    return replace(collection, commitments=tuple(with_earlier_names(rows, collection, context.options.db)))
