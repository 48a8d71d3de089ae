"""Answers a question that counts, lists or ranks memos. Every word of it must stand for a filter."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, get_args

from reno_memos.answers.answer import MOST_MEMOS, Answer, Claim
from reno_memos.answers.plans.cues import has_cue, pattern_of, unspent, without_times
from reno_memos.answers.plans.dates import Window, are_apart, whole_window
from reno_memos.answers.plans.plan import Group, Plan, known_names
from reno_memos.answers.plans.run import run_plan
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import Asked, Concept, is_listed, keys_of
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import long_date

GROUPS: tuple[Group, ...] = get_args(Group)
_MOST_PLANS = 6
_HOW_MANY = rf"(?:{pattern_of('how many', 'share').pattern}|total|more|fewer|most|fewest|least)"
# Words between "how many" and "memos" describe them, unlike those of "how many beds does the memo".
_OPENS_A_CLAUSE = r"(?:do|does|did|is|are|was|were|in|the|per|to)\b"
_DESCRIBING = rf"(?: of)?(?: all)?(?: the)?(?: (?!{_OPENS_A_CLAUSE})[\w'&-]+){{0,5}}? "
_COUNTS = {
    noun: re.compile(rf"{_HOW_MANY}{_DESCRIBING}{cue}|{cue}(?: count\b|.*\bhow many\W*$)")
    for noun in ("memos", "reports")
    for cue in [pattern_of(noun).pattern]
}
_COUNTS_GROUPS = re.compile(rf"{pattern_of('how many').pattern} (?:{pattern_of('distinct').pattern} )?(\w+)")
_BY_GROUP = re.compile(rf"{pattern_of('each').pattern} (\w+)")
_LEAVES_OUT_MEMOS = re.compile(
    r"how many(?: times| of (?:them|those))?(?: (?:came|are|were|did|has|have)\b|\W*$)"
)
_UNREAD = (
    "Part of this question ({}) is nothing that memos can be counted by, and a number that left it out "
    "would be wrong. They can be counted by department, author, category, recurring report, name and date."
)


def _group_named(text: str) -> Group | None:
    found = [(match.start(), group) for group in GROUPS if (match := pattern_of(group).search(text))]
    return min(found)[1] if found else None


def _operation(text: str) -> dict[str, Any] | None:
    """Return the operation that the words would ask for, if they are about memos."""
    is_ranking = has_cue(text, "most", "least") and not has_cue(text, "new")
    if (group := _group_named(text if is_ranking else " ".join(_BY_GROUP.findall(text)))) is not None:
        order = "least" if has_cue(text, "least") else "most"
        return {"operation": "rank_memos", "group_by": group, "order": order}
    if group := _group_named(" ".join(_COUNTS_GROUPS.findall(text))):
        return {"operation": "count_groups", "group_by": group}
    is_count = has_cue(text, "how many", "list") or _COUNTS["memos"].search(text)
    return {"operation": "count_memos"} if is_count else None


def sending_departments(store: Store) -> list[str]:
    sql = "SELECT DISTINCT value FROM memos, json_each(departments)"
    return store.cached("answers.departments", lambda: store.column(sql))


def senders_named(store: Store, asked: Asked) -> tuple[dict[str, list[str]], list[Concept]]:
    """Return the departments and authors named as senders, and the subjects that remain."""
    senders: dict[str, list[str]] = {}
    subjects, text = asked.subjects, asked.question.corrected
    names = [(one.entity.name, one.entity.type, one.start, one.end) for one in asked.question.names]
    for department in sending_departments(store):
        # The registry does not take an everyday word such as "finance" for a name.
        match = re.search(rf"\b{re.escape(department)}\b", text, re.IGNORECASE)
        if match and not any(start <= match.start() < end for _, _, start, end in names):
            names.append((department, "department", *match.span()))
    for name, kind, start, end in names:
        before = " ".join(text[:start].removesuffix("the ").split()[-1:])
        has_sent = kind == "person" or name in sending_departments(store)
        is_said_to_send = kind == "department" and has_cue(before, "from")
        if (has_sent or is_said_to_send) and not has_cue(before, "about"):
            senders.setdefault("author" if kind == "person" else "department", []).append(name)
            said = keys_of(store, text[start:end])
            subjects = [concept for concept in subjects if not concept.form <= said]
    return senders, subjects


def _narrowing(store: Store, asked: Asked, subjects: Sequence[Concept]) -> list[Concept]:
    """Return the subjects that narrow the count."""
    cues = ("memos", "reports", "list", "writes", "about", "except", "distinct", "most", "least", *GROUPS)
    return [
        concept
        for concept in unspent(asked, subjects, "how many", *cues)
        if not all(is_listed(store, word, "counting") for word in concept.word.split())
    ]


def _named_by(store: Store, names: Sequence[str] | frozenset[str], concepts: Sequence[Concept]) -> str | None:
    """Return the shortest name that holds all of these words."""
    holding = (name for name in names if all(one.found_in(keys_of(store, name)) for one in concepts))
    return min(holding, key=lambda name: (len(name), name), default=None) if concepts else None


def _filter_for(store: Store, asked: Asked, text: str, concepts: Sequence[Concept]) -> dict[str, str] | None:
    """Return the filter that stands for all of these words, or None."""
    report = _named_by(store, known_names(store, "report"), concepts)
    if has_cue(text, "except"):
        return {"except_report": report} if report else None
    if not concepts:
        return {}
    named = (
        name.entity.name
        for name in asked.question.names
        if _named_by(store, [asked.question.corrected[name.start : name.end]], concepts)
    )
    topic = " ".join(concept.word for concept in concepts if " " not in concept.word)
    sql = "SELECT 1 FROM memos WHERE instr(lower(title || ' ' || coalesce(keywords, '')), ?) LIMIT 1"
    filters = {
        "report": report,
        "department": _named_by(store, sending_departments(store), concepts),
        "category": _named_by(store, known_names(store, "category"), concepts),
        "mentions": next(named, None),
        "topic": topic if topic and store.value(sql, [topic]) else None,
    }
    if has_cue(text, "mentions"):
        order = ["mentions", "topic"]
    elif has_cue(text, "reports"):
        order = ["report", "category", "topic"]
    elif has_cue(text, "writes", "from") and not has_cue(text, "about"):
        order = ["department", "report", "category", "mentions", "topic"]
    else:
        order = ["category", "report", "mentions", "topic"]
    return next(({field: name} for field in order if (name := filters[field])), None)


def _plans(asked: Asked, fields: dict[str, Any], senders: dict[str, list[str]]) -> list[Plan]:
    """Return one plan for each sender, and for each period where they are set apart."""
    times = asked.question.times
    is_choice = len(times) > 1 and (
        are_apart(asked) or has_cue(asked.text, "against") or " or " in asked.text
    )
    windows = [Window.of(when.period) for when in times] if is_choice else [whole_window(asked)]
    choices = [fields | asdict(window) for window in windows]
    for field, names in senders.items():
        choices = [choice | {field: name} for choice in choices for name in dict.fromkeys(names)]
    return [Plan.model_validate(choice) for choice in choices[:_MOST_PLANS]]


def _together(store: Store, answers: Sequence[Answer]) -> Answer:
    """Return several counts as one answer, the largest first."""
    ranked = sorted(answers, key=lambda answer: -answer.value if isinstance(answer.value, int) else 0)
    claims = tuple(claim for answer in ranked for claim in answer.claims[:1])
    if len(claims) < 2:
        return ranked[0]
    return Answer("", "synthesis", claims=claims, memos=sources(store, claims), notice=ranked[0].notice)


def _with_details(store: Store, text: str, answer: Answer) -> Answer:
    """Add to a count its share of all memos, or the memos' titles, where those were asked for."""
    if not answer.value or (answer.plan or {}).get("operation") != "count_memos":
        return answer
    first, whole = answer.claims[0], store.coverage.memos
    if has_cue(text, "share"):
        share = f"That is {len(first.memo_ids) / whole:.1%} of all {whole:,} loaded memos."
        first = replace(first, text=f"{first.text} {share}")
    titles = [
        Claim(f"{memo.title} ({long_date(memo.date_published)}).", "fact", "stated", (memo.global_id,))
        for memo in store.memos(first.memo_ids[:MOST_MEMOS] if has_cue(text, "list") else ())
    ]
    return replace(answer, claims=(first, *titles))


def _is_about_memos(text: str, plan: Plan, concepts: Sequence[Concept]) -> bool:
    """Return True if memos are what is counted, whether or not the question has that word."""
    if _COUNTS["memos"].search(text):
        return True
    if has_cue(text, "memos"):
        return bool(plan.group_by) or has_cue(text, "list")
    if _COUNTS["reports"].search(text):
        return not plan.topic and not plan.mentions
    if concepts:
        return False
    if plan.group_by:
        return has_cue(text, "writes", "bylines")
    is_sent = has_cue(text, "writes") or (has_cue(text, "from") and bool(plan.department or plan.author))
    return is_sent and bool(_LEAVES_OUT_MEMOS.search(text))


def _as_category(store: Store, asked: Asked, text: str, plan: Plan) -> Plan | None:
    """Return the other reading of "housing memos", where a category has the department's name."""
    if not plan.department or plan.group_by or has_cue(text, "writes", "from", "department"):
        return None
    category = _named_by(store, known_names(store, "category"), _narrowing(store, asked, asked.subjects))
    return plan.model_copy(update={"department": None, "category": category}) if category else None


def count_answer(store: Store, asked: Asked) -> Answer | None:
    """Return a count, list or ranking of memos, or a no_answer if part of the question is no filter.

    Return None if the question asks for something else.
    """
    text = without_times(asked)
    if asked.question.memo_ids or asked.question.latest or not (fields := _operation(text)):
        return None
    senders, subjects = senders_named(store, asked)
    concepts = _narrowing(store, asked, subjects)
    narrowed = _filter_for(store, asked, text, concepts)
    unread = pattern_of("no filter").findall(text)
    if narrowed is None:
        unread += [concept.word for concept in concepts] or pattern_of("except").findall(text)
    if unread or narrowed is None:
        notice = coverage_notice(store, _UNREAD.format(", ".join(dict.fromkeys(unread))))
        return Answer("", "no_answer", notice=notice) if _COUNTS["memos"].search(text) else None
    plans = _plans(asked, fields | narrowed, senders)
    if not _is_about_memos(text, plans[0], concepts):
        return None
    answers = [run_plan(store, plan) for plan in plans]
    if len(answers) > 1:
        return _together(store, answers)
    if other := _as_category(store, asked, text, plans[0]):
        readings = [*answers, run_plan(store, other)]
        both, larger = _together(store, readings), max(readings, key=lambda answer: int(answer.value or 0))
        return replace(larger, claims=both.claims, memos=both.memos)
    return _with_details(store, text, answers[0])
