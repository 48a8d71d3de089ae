"""Compiles a question that counts, ranks or lists memos into a plan. No word of it is passed over."""

import re
from dataclasses import dataclass
from typing import Any

from reno_memos.answers.plans import Plan
from reno_memos.answers.plans.plan import Group, known_names
from reno_memos.answers.rules.cues import Want, pattern
from reno_memos.answers.understanding import (
    Asked,
    Concept,
    are_apart,
    has_clear_dates,
    is_listed,
    keys_of,
    start_of,
)
from reno_memos.knowledge.store import Store

_MOST_PLANS = 6
_MEMOS = r"(?:memos?|memorand\w+|documents?)"
_REPORTS = r"(?:reports?|updates?|issues|editions)"
_HOW_MANY = r"(?:how many|number of|count(?: of)?|total|(?:percent(?:age)?|share|fraction) of)"
_WORDS = r"(?:[\w'&-]+ )"
_WRITES = r"(?:co-?)?(?:wr[io]tes?|written|authored)"
_BYLINES = r"(?:authors?|writers?)"
_COUNTS_MEMOS = pattern(
    rf"{_HOW_MANY} {_WORDS}{{0,6}}?{_MEMOS}|{_MEMOS} count|(?:more|fewer) {_MEMOS}|{_MEMOS}\b.*\bhow many\W*$"
    rf"|how (?:often|many times) (?:did|does|has|have) {_WORDS}{{1,6}}{_WRITES}(?= to| in|\W*$)"
    rf"|{_WRITES} how many\W*$"
)
_MAY_COUNT_MEMOS = pattern(
    rf"{_HOW_MANY} {_WORDS}{{0,6}}?{_REPORTS}"
    r"|how many (?:of (?:them|those|these) )?(?:came|come|are|were|did|does|has|have|from|by|in|went)"
)
_LISTS_MEMOS = pattern(
    rf"(?:list|show(?: me)?|which|what)(?: all)?(?: the)? {_MEMOS} (?:from|by|did|has|came|were)"
)
_RANKS_MEMOS = pattern(rf"the (?:most|fewest) {_MEMOS}|(?:only|exactly) {_WORDS}{{1,2}}{_MEMOS}")
_NAMES_MEMOS = pattern(
    rf"{_MEMOS}|reports|(?:wr[io]tes?|sen[dt]s?|puts? out|publish(?:es|ed)?|authored) the (?:most|fewest"
    rf"|least)|(?:how many|number of|most|least|top) {_WORDS}?(?:{_BYLINES}|categories(?= are))"
)
_GROUPS: dict[Group, str] = {
    "department": r"departments?|depts?|offices?|division",
    "category": r"categor(?:y|ies)|topics?|subjects?|kinds?|types?",
    "month": r"months?",
    "author": r"who|authors?|person|staffer|writers?|people",
    "report": r"series|recurring",
}
_COUNTS_GROUPS = pattern(
    rf"(?:how many|number of) (?:different |distinct |separate |unique )?({'|'.join(_GROUPS.values())})"
)
_BY_GROUP = pattern(r"(?:by|per|each|every) (?:department|dept|month|category|author)")
_RANKING = pattern(r"busiest|quietest|slowest|common|frequent(?:ly)?|prolific|active|often|times")
_TOP_FEW = pattern(r"top [2-5]")
_AS_TOPIC = pattern(r"on|for|with|titled?")
_AS_SUBJECT = pattern(
    r"about|on the|regarding|mention\w*|talk\w*|discuss\w*|deal\w*|involv\w+|related|concern\w*|cover\w*"
)
_AS_SENDER = pattern(r"from|by|sen[dt]s?|put out|wr[io]te|written|issued?|authou?r\w*|publish\w*|produce\w*")
_EXCEPT = pattern(
    r"not|non|without|except|excluding|exclude|besides|other than|aside from|apart from|aren'?t|weren'?t"
    r"|don'?t|ignor\w+|minus|leav\w+ out"
)


# Small words that narrow a count in a way that no filter can.
_BEYOND_FILTERS = pattern(
    r"no|never|neither|alone|both|(?<!put )together|multiple|several|average|days?|weekdays?"
    r"|(?:(?:more|fewer|less) than|only(?: \w+)?|exactly|at least) (?:one|two|three|[0-9]+)"
)


@dataclass(frozen=True)
class Counting:
    """One plan, or one for each of several names. `unread` holds the words that no filter stands for."""

    plans: tuple[Plan, ...] = ()
    # The count on another reading of the question.
    otherwise: Plan | None = None
    unread: str = ""


def _named_by(store: Store, field: str, concepts: list[Concept]) -> str | None:
    """The shortest category or report whose name holds all of these words."""
    names = (n for n in known_names(store, field) if all(c.found_in(keys_of(store, n)) for c in concepts))
    return min(names, key=lambda name: (len(name), name), default=None) if concepts else None


def _departments(store: Store) -> list[str]:
    """Those that have sent a memo."""
    sql = "SELECT DISTINCT value FROM memos, json_each(departments)"
    return store.cached("answers.departments", lambda: [row[0] for row in store.query(sql)])


def _senders(store: Store, asked: Asked) -> tuple[dict[str, list[str]], str]:
    """The departments and authors named, and the words that name them."""
    found: dict[str, list[str]] = {}
    said = []
    for name in asked.question.names:
        entity, before = name.entity, asked.question.corrected[: name.start]
        is_person = entity.type == "person"
        is_sender = entity.name in _departments(store)
        is_subject = any(match.end() >= len(before) - 8 for match in _AS_SUBJECT.finditer(before))
        typed = asked.question.corrected[name.start : name.end]
        # A body that has sent nothing may be the one written to, or the subject of a report.
        is_named_as_sender = entity.type == "department" and re.search(r"\b(?:from|by) (?:the )?$", before)
        if not is_subject and (is_sender or is_person or is_named_as_sender):
            found.setdefault("author" if is_person else "department", []).append(entity.name)
            said.append(typed)
    return found, ". ".join(said)


def _subject(store: Store, asked: Asked, concepts: list[Concept]) -> dict[str, str] | None:
    """The filter that stands for the words that are left, or None."""
    report, category = _named_by(store, "report", concepts), _named_by(store, "category", concepts)
    if _EXCEPT.search(asked.text):
        return {"except_report": report} if report else None
    if _AS_SENDER.search(asked.text) and not _AS_SUBJECT.search(asked.text) and not report:
        senders = [
            name for name in _departments(store) if all(c.form <= keys_of(store, name) for c in concepts)
        ]
        if senders and not (category and "categor" in asked.text):
            return {"department": senders[0]} if len(senders) == 1 else None
    names_report = pattern(_REPORTS).search(asked.text) or not category
    if report and names_report and not _AS_SUBJECT.search(asked.text) and "categor" not in asked.text:
        return {"report": report}
    if category and not pattern(r"mention\w*").search(asked.text):
        return {"category": category}
    for name in asked.question.names:
        said = keys_of(store, asked.question.corrected[name.start : name.end])
        if all(concept.found_in(said) for concept in concepts):
            return {"mentions": name.entity.name}
    topic = " ".join(concept.word for concept in concepts if " " not in concept.word)
    sql = "SELECT 1 FROM memos WHERE instr(lower(title || ' ' || coalesce(keywords, '')), ?) LIMIT 1"
    # A stray word is no topic: "memos on parks" and "parks memos" name one, and "memos to the end" does not.
    typed = "|".join(re.escape(concept.typed) for concept in concepts)
    describes = pattern(rf"(?:{typed}) {_WORDS}?{_MEMOS}|(?:are|were) (?:{typed})")
    is_topic = any(cue.search(asked.text) for cue in (_AS_SUBJECT, _AS_TOPIC, describes))
    return {"topic": topic} if topic and is_topic and store.value(sql, [topic]) else None


def _is_one_report(store: Store, category: str, report: str) -> bool:
    return not store.value("SELECT 1 FROM memos WHERE category = ? AND series IS NOT ?", [category, report])


def _operation(asked: Asked) -> dict[str, Any] | None:
    text = asked.text
    if _NAMES_MEMOS.search(text):
        if (counted := _COUNTS_GROUPS.search(text)) and not asked.wants_any(Want.MOST, Want.LEAST):
            group = next(name for name, cue in _GROUPS.items() if pattern(cue).fullmatch(counted[1]))
            return {"operation": "count_groups", "group_by": group}
        groups = [
            (found.start(), name) for name, cue in _GROUPS.items() if (found := pattern(cue).search(text))
        ]
        if groups and (_BY_GROUP.search(text) or asked.wants_any(Want.MOST, Want.LEAST)):
            order = "least" if Want.LEAST in asked.wants else "most"
            return {"operation": "rank_memos", "group_by": min(groups)[1], "order": order}
    is_count = any(cue.search(text) for cue in (_COUNTS_MEMOS, _MAY_COUNT_MEMOS, _LISTS_MEMOS, _RANKS_MEMOS))
    return {"operation": "count_memos"} if is_count else None


def _left_over(store: Store, asked: Asked, said: str) -> list[Concept]:
    spent = keys_of(store, said)
    cues = (
        _AS_SUBJECT,
        _EXCEPT,
        _RANKING,
        pattern("|".join([_MEMOS, _REPORTS, *_GROUPS.values(), "different|distinct|separate|unique"])),
    )
    return [
        concept
        for concept in asked.subjects
        if not concept.form <= spent
        and f"top {concept.typed}" not in _TOP_FEW.findall(asked.text)
        and not all(is_listed(store, word, "counting") for word in concept.word.split())
        and not all(is_listed(store, word, "counting") for word in concept.typed.split())
        and not any(cue.fullmatch(concept.word) for cue in cues)
    ]


def memo_plans(store: Store, asked: Asked) -> Counting | None:
    """None where the question is not about numbers of memos."""
    if (fields := _operation(asked)) is None:
        return None
    senders, said = _senders(store, asked)
    left = _left_over(store, asked, said)
    # "Housing memos" may be those of a category or those of a department.
    whole = _left_over(store, asked, "")
    # The "works" of Public Works is no word about counting.
    named = (c for c in asked.subjects if c.form <= keys_of(store, said) and c not in whole)
    whole += [c for c in named if not pattern(_GROUPS["department"]).fullmatch(c.word)]
    category = _named_by(store, "category", whole) if senders and not _AS_SENDER.search(asked.text) else None
    if category and "categor" in asked.text:
        senders, left, category = {}, whole, None
    subject = _subject(store, asked, left) if left else None if _EXCEPT.search(asked.text) else {}
    is_sure = any(cue.search(asked.text) for cue in (_COUNTS_MEMOS, _RANKS_MEMOS)) or (
        fields["operation"] != "count_memos" and "memo" in asked.text
    )
    if not is_sure and (subject is None or "topic" in subject or "mentions" in subject):
        return None
    if (
        not is_sure
        and subject
        and not (_NAMES_MEMOS.search(asked.text) or pattern(_REPORTS).search(asked.text))
    ):
        return None
    beyond = _BEYOND_FILTERS.findall(asked.text) + ["a part of a month or year"] * (
        not has_clear_dates(asked)
    )
    if subject is None or beyond:
        unread = dict.fromkeys([*beyond, *(concept.word for concept in left if subject is None)])
        return Counting(unread=", ".join(unread or _EXCEPT.findall(asked.text)))
    periods = [when.period for when in asked.question.times]
    is_choice = len(periods) > 1 and (
        pattern(r"or|than|vs|versus|compared?").search(asked.text) or are_apart(asked)
    )
    periods = periods if is_choice else [asked.question.period] if asked.question.period else []
    if "department" in subject:
        senders.setdefault("department", []).append(subject.pop("department"))
    plans = [Plan.model_validate(fields | subject)]
    for field, names in senders.items():
        plans = [plan.model_copy(update={field: name}) for plan in plans for name in dict.fromkeys(names)]
    if periods:
        windows = [{"start": start_of(asked, period), "end": period.last} for period in periods]
        plans = [plan.model_copy(update=window) for plan in plans for window in windows]
    if "report" in subject and (category := _named_by(store, "category", left)):
        # "Financial reports" may be those of a category or the issues of one report.
        category = None if _is_one_report(store, category, subject["report"]) else category
    unset = {"report": None} if "report" in subject else {"department": None}
    other = plans[0].model_copy(update={**unset, "category": category}) if category else None
    return Counting(tuple(plans[:_MOST_PLANS]), other)
