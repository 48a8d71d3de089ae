"""Takes the promises and dates from the statements of one memo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from reno_build.citing import topic
from reno_build.promises.naming import is_label_and_date, phrase_for
from reno_build.promises.search import lead_up_to
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Commitment, CommitmentState, Memo, Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.phrasing import listed
from reno_memos.language.plans import Plan, explains_a_change, has_tag, steps
from reno_memos.language.reading import Sentence
from reno_memos.language.status import is_past_form
from reno_memos.language.times import Calendar
from reno_memos.language.topics import things
from reno_memos.language.words import STOP_WORDS

# Two sentences of a memo with one deadline, or none, are one promise if they share this much of their words.
SAID_TWICE = 0.75
# How many earlier promises of the memo each is compared with.
COMPARED = 20


@dataclass(frozen=True)
class Found:
    """A row, and which step of which statement it was read from."""

    row: Commitment
    position: int
    step: int


def state_of(plan: Plan) -> CommitmentState:
    if plan.kind == "wait" or plan.clause.status == "not_done":
        return "waiting"
    if plan.kind == "ending":
        return "ends"
    is_on_a_day = plan.due and plan.due.has_day and not (plan.due_text or "").lower().startswith("by")
    return "scheduled" if is_on_a_day else "promised"


def _who(plan: Plan, memo: Memo, resolver: Resolver) -> str | None:
    """Return the registry's name for whoever acts. "Staff" and "we" are the memo's department."""
    subject = plan.actor or (plan.clause.main.subject if plan.clause.main else ())
    if not subject:
        return None
    name = plan.clause.sentence.text[subject[0].start : subject[-1].end]
    entity = resolver.resolve(name) or resolver.resolve(name.removesuffix(" staff").removesuffix(" team"))
    if subject[-1].word in ("staff", "we", "city", "department", "team"):
        return entity.name if entity and entity.type == "department" else memo.department
    return entity.name if entity and entity.type not in ("project", "program", "place") else None


@lru_cache(maxsize=16)
def _introduction(text: str, calendar: Calendar) -> Sentence:
    """Return the line above a list or table, which is read once for all of its entries."""
    return Sentence(text, calendar)


def _list_of(statement: Statement, calendar: Calendar) -> Sentence | None:
    """Return the line that makes this an entry in a list of commitments, next steps or milestones."""
    intro = _introduction(statement.lead_in or statement.heading or "", calendar)
    is_entry = statement.kind != "sentence" or not statement.text.endswith(".")
    is_schedule = intro.has_tag("schedules") or (statement.lead_in and intro.status == "planned")
    is_dated = (
        bool(intro.clauses) and Plan(intro.clauses[-1]).is_ahead and intro.text.lower().startswith("next")
    )
    is_agenda = intro.has_tag("agendas") or (is_schedule and statement.periods)
    is_agenda = is_dated or (is_agenda and statement.part == "body")
    return intro if is_entry and is_agenda and "complet" not in intro.terms else None


def _is_undertaken(plan: Plan, who: str | None) -> bool:
    """Return True if a deed is taken on, which makes a promise even without a date."""
    if plan.clause.status == "planned" and has_tag(plan.clause.tokens[:1], "agendas"):
        return not plan.clause.sentence.text.endswith(":")  # "Next steps include a workshop"
    if plan.predicate and {"will", "be"} <= plan.predicate.auxiliaries and is_past_form(plan.predicate.verb):
        is_plain = plan.subject[:1] == plan.clause.tokens[:1] and not plan.clause.text.endswith(":")
        # "Appeals will be heard within 30 days of a notice" and "any errors will be fixed" are rules.
        is_plain = is_plain and all(token.word != "within" for token in plan.action)
        is_plain = is_plain and plan.clause.tokens[0].word != "any"
        return is_plain and bool(things(plan.head)) and not has_tag(plan.action[:1], "no_deeds")
    if not (plan.predicate and plan.action and plan.actor and (who or has_tag(plan.actor, "actors"))):
        return False
    if has_tag(plan.action[:1], "in_hand"):
        return plan.clause.status in ("underway", "asked_for", "planned")
    is_state = (
        has_tag((*plan.predicate.helpers, plan.action[0]), "states") and plan.action[0].word[-3:] != "ing"
    )
    return plan.clause.status == "planned" and plan.action[0].word not in STOP_WORDS and not is_state


def _counts(plan: Plan, statement: Statement, who: str | None, intro: Sentence | None) -> bool:
    """Return True if a step is a promise, or a date to come."""
    clause, main = plan.clause, plan.clause.main
    if plan.kind == "outside" or clause.is_conditional or has_tag(clause.tokens, "habits"):
        return False
    if main and main.is_negated:
        is_awaited = clause.status == "not_done" and main.auxiliaries & {"yet", "yet_to"} and not plan.due
        return bool(statement.part == "body" and is_awaited) or "until" in (plan.due_text or "")
    is_fragment = not (main and main.helpers)
    if plan.due and plan.is_explicit:
        return clause.status in ("planned", "delayed", "stated") and statement.is_prose
    if (statement.part != "body" or not statement.is_prose) and not intro:
        return False
    if plan.due:
        is_set = main and main.auxiliaries & {"is", "are"} and plan.due.has_day and clause.status == "planned"
        return bool(is_set or (intro and is_fragment))
    if plan.kind == "wait":
        return bool(main) and not has_tag(plan.subject, "individuals")
    is_listed = intro and is_fragment and clause.tokens[0] is clause.sentence.tokens[0]
    if is_listed and statement.kind == "item" and not statement.periods:
        return True
    return plan.kind == "undertaking" and _is_undertaken(plan, who)


def _is_in_note(plan: Plan, statement: Statement, statements: Sequence[Statement]) -> bool:
    """Return True if a step only explains a change in the accounts, and nobody is said to act."""
    sentence = plan.clause.sentence
    is_note = explains_a_change(sentence)
    if not is_note and has_tag(sentence.tokens[:1], "leaning_back"):
        is_note = explains_a_change(Sentence(lead_up_to(statement.position, statements), sentence.calendar))
    return is_note and not has_tag(plan.actor, "actors")


def _of_statement(
    statement: Statement, section_heading: str | None, memo: Memo, calendar: Calendar, resolver: Resolver
) -> Iterator[tuple[Plan, Found]]:
    sentence, intro = reading_of(statement, calendar), _list_of(statement, calendar)
    plans = [(step, plan, _who(plan, memo, resolver)) for step, plan in enumerate(map(Plan, steps(sentence)))]
    plans = [(step, plan, who) for step, plan, who in plans if _counts(plan, statement, who, intro)]
    # A sentence makes one promise for each of its deadlines, or else one.
    dated = {plan.due.period.last: (step, plan, who) for step, plan, who in plans[::-1] if plan.due}
    for step, plan, who in list(dated.values())[::-1] or plans[:1]:
        stands_alone = (
            len(dated) > 1
            and plan.predicate
            and plan.predicate.subject
            and plan.clause.text in statement.text
        )
        # "Next month (April)" dates each item under it.
        timed = Plan(intro.clauses[-1]) if intro and not plan.due else plan
        # In a roster, a term is a board's, and not the member's whose name stands above it.
        heading = section_heading if plan.kind == "ending" else statement.heading
        row = Commitment(
            memo.global_id,
            item=phrase_for(plan, statement.text, heading),
            what=plan.clause.text if stands_alone else statement.text,
            who=who,
            due_text=timed.due_text,
            due_date=timed.due.period.last.isoformat() if timed.due else None,
            state=state_of(plan),
            passage=statement.text,
            origin="rules",
        )
        yield plan, Found(row, statement.position, step)


def _with_lead_up(found: Found, statements: Sequence[Statement]) -> Found:
    """Quote the sentence before a wait too, since a wait seldom says what it is that waits."""
    lead_up, before = lead_up_to(found.position, statements), statements[found.position - 1]
    if (
        found.row.state != "waiting"
        or not lead_up
        or before.quantities
        or before.periods
        or before.status == "planned"
    ):
        return found
    text = f"{lead_up} {found.row.passage}"
    return replace(found, row=replace(found.row, what=text, passage=text))


def read_promises(
    memo: Memo, statements: Sequence[Statement], calendar: Calendar, resolver: Resolver
) -> list[Found]:
    """Return the memo's promises in the City's words, each once, however often the memo says it."""
    own = (each for each in statements if each.source == "memo" and each.kind not in ("heading", "columns"))
    headings = {each.section_position: each.text for each in statements if each.start_offset is None}
    by_due: dict[str | None, list[list[Found]]] = defaultdict(list)
    for statement in own:
        heading = headings.get(statement.section_position)
        for plan, found in _of_statement(statement, heading, memo, calendar, resolver):
            if _is_in_note(plan, statement, statements):
                continue
            found = _with_lead_up(found, statements)
            groups, stems = by_due[found.row.due_date], key_stems(found.row.what)
            alike = (g for g in groups[-COMPARED:] if overlap(stems, key_stems(g[0].row.what)) >= SAID_TWICE)
            if group := next(alike, None):
                group.append(found)
            else:
                groups.append([found])
    promises = []
    for group in (group for groups in by_due.values() for group in groups):
        first = group[0]
        # One date under several headings is one event with several subjects.
        subjects = group if is_label_and_date(first.row.what) else [first]
        phrase = listed(dict.fromkeys(found.row.item for found in subjects))
        promises.append(replace(first, row=replace(first.row, item=f"{topic(memo.title)}: {phrase}")))
    return sorted(promises, key=lambda found: (found.position, found.step))
