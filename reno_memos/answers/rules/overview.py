"""Questions about the whole collection: what is stalled, contradicted, decided, coming up or new."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reno_memos.answers.answer import MOST_MEMOS, Claim
from reno_memos.answers.plans.memo_counts import during
from reno_memos.answers.rules.composing import Draft
from reno_memos.answers.rules.cues import ASKS, Want, pattern
from reno_memos.answers.rules.selection import title_keys
from reno_memos.answers.rules.statements import Statement, claim_for, of_finding, of_flag, summary_statements
from reno_memos.answers.understanding import Asked, Concept, coverage, is_listed, keys_of
from reno_memos.knowledge.records import Decision, Finding, Flag, Memo
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import Period, long_date, period_label
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.words import words
from reno_memos.retrieval.pipeline import Hit

_MOST_ITEMS = 7
_MOST_READ = 200
_ROOM = 1700


@dataclass(frozen=True)
class Survey:
    """One sort of question about the collection, and where its answer is kept."""

    asks: re.Pattern[str]
    opening: str
    finding_kinds: tuple[str, ...] = ()
    # Flags are in a person's words, so they are chosen by pattern.
    flag_signs: re.Pattern[str] | None = None


_COMING_UP = Survey(
    pattern(
        r"coming(?: up)?|upcoming|what(?:'?s| is) next|on the horizon|look(?:ing)? ahead|due soon|scheduled"
        r"|expir\w+"
    ),
    "Coming up after the newest memo",
    ("coming_up",),
)
_SURVEYS = (
    Survey(
        pattern(
            r"stall\w*|stuck|held up|on hold|behind(?: schedule)?|delay\w*|slipp?\w*|(?:running )?late"
            r"|overdue"
            r"|(?:blown?|blew) past|missed|past due|in limbo|dragging|waiting(?! to hear)"
        ),
        "Reported as waiting or late",
        ("stalled", "deadline_slip"),
        pattern(r"stalled|delayed|slipped|waiting"),
    ),
    Survey(
        pattern(r"over budget|(?:or|past|over) (?:a |the |their )?budgets?|overruns?|cost more"),
        "Reported as costing more than planned",
        flag_signs=pattern(r"exceeds its|over budget|overrun|funding gap"),
    ),
    Survey(
        pattern(
            r"(?:never|no|not|n'?t) (?:\w+ ){0,2}(?:follow\w*(?:.up)?|deliver\w*|heard|report\w*)|promis\w+"
            r"|unresolved"
            r"|waiting (?:to hear|on the (?:outcome|result))|no word|loose ends|outstanding"
            r"|(?:gone|went) quiet|dropped the ball"
        ),
        "Due, with no later memo on the outcome",
        ("overdue",),
        pattern(r"not reported"),
    ),
    Survey(
        pattern(rf"{ASKS[Want.CONFLICT].pattern}|mistakes?|errors?|wrong|typos?"),
        "Figures or statements that do not agree",
        ("discrepancy", "self_contradiction"),
        pattern(r"contradict\w*|more than the cover"),
    ),
    Survey(pattern(r"missing|gaps?|stopped|skipped"), "Gaps in the record", ("series_gap", "series_stopped")),
    _COMING_UP,
    Survey(
        pattern(
            r"worr\w+|concern\w*|red flags?|flags?|risks?|watch(?:ing)?|attention|priorit\w+"
            r"|(?:biggest|main|top) (?:problems|issues)"
        ),
        "On our reading, these most deserve attention",
        flag_signs=pattern(r"priority High"),
    ),
)
_DECIDED = pattern(r"decid\w+|decisions?|approv\w+|voted? (?:on|for|to)|pass(?:ed)?|direct(?:ed)?|actions?")
_ASKS_WHAT = pattern(r"^\W*(?:what|which|list|show|any|give me)|anything")
_NEWS = pattern(
    r"what(?:'?s| has| is)? (?:happen\w*|going on)|what (?:did|has|does) .{1,60}(?:say|said|report\w*|send"
    r"|sent)|news|summar\w+"
)
_NEWEST = pattern(r"latest|newest|most recent|what(?:'?s| is) new|last memo")


def _subjects(store: Store, asked: Asked, cues: Sequence[re.Pattern[str]]) -> list[Concept]:
    """What the question is about, apart from the words that chose the survey."""
    spent = {word for cue in cues for match in cue.finditer(asked.text) for word in words(match[0])}
    return [
        concept
        for concept in asked.subjects
        if concept.is_known
        and spent.isdisjoint(words(concept.typed))
        and not is_listed(store, concept.word, "general")
    ]


def _items(store: Store, asked: Asked, survey: Survey) -> list[Statement]:
    clause, params = f"WHERE kind {IN_LIST}", [as_json(survey.finding_kinds)]
    if survey is _COMING_UP and (period := asked.question.period):
        clause, params = f"{clause} AND date BETWEEN ? AND ?", [*params, str(period.first), str(period.last)]
    # What is due by the end of the newest memo's month may well have happened already.
    order = (
        "date < date(?, 'start of month', '+1 month'), importance DESC"
        if survey is _COMING_UP
        else "importance DESC"
    )
    params += [store.coverage.last] * (survey is _COMING_UP)
    items = list(
        map(of_finding, store.select(Finding, f"{clause} ORDER BY {order}, id LIMIT {_MOST_READ}", params))
    )
    signs, covered = survey.flag_signs, [set(item.memo_ids) for item in items[:_MOST_ITEMS]]
    for flag in store.select(Flag) if signs else ():
        is_new = flag.source_memos and set(flag.source_memos) not in covered
        if signs and is_new and signs.search(f"{flag.flag} {flag.status} priority {flag.priority}"):
            items.insert(0 if flag.priority == "High" and survey.finding_kinds else len(items), of_flag(flag))
    return items


def _opening(survey: Survey, items: Sequence[Statement], found: int) -> Claim:
    names = list(dict.fromkeys(item.heading for item in items if item.heading))
    more = f" These are {len(items)} of {found} found." if found > len(items) else ""
    text = f"{survey.opening}: {'; '.join(names) or counted(len(items), 'item')}.{more}"
    return Claim(
        text, "pattern", "inferred", tuple(dict.fromkeys(i for item in items for i in item.memo_ids))
    )


def _surveyed(store: Store, asked: Asked, surveys: Sequence[Survey]) -> list[Claim]:
    draft, openings = Draft(store, _ROOM), []
    for survey in surveys:
        items, shown = _items(store, asked, survey), list[Statement]()
        for item in items:
            cited = {i for claim in draft.claims for i in claim.memo_ids}.union(item.memo_ids)
            has_room = (
                len(shown) < _MOST_ITEMS // len(surveys) + 1 - (len(surveys) == 1)
                and len(cited) <= MOST_MEMOS
            )
            if has_room and draft.say(item):
                shown.append(item)
        if survey is _COMING_UP:
            order = sorted(range(len(shown)), key=lambda n: ((each := shown[n].finding) and each.date) or "")
            claims = draft.claims[len(draft.claims) - len(shown) :]
            draft.claims[len(draft.claims) - len(shown) :] = [claims[n] for n in order]
            shown = [shown[n] for n in order]
        if shown:
            openings.append(_opening(survey, shown, len(items)))
    if not openings:
        return []
    ids = tuple(dict.fromkeys(global_id for opening in openings for global_id in opening.memo_ids))
    return [replace(openings[0], text=" ".join(each.text for each in openings), memo_ids=ids), *draft.claims]


def _decisions(store: Store, asked: Asked, hits: Sequence[Hit]) -> list[Claim]:
    bodies = [
        entity.name
        for entity in asked.question.entities
        if store.value("SELECT 1 FROM decisions WHERE made_by = ?", [entity.name])
    ]
    named = keys_of(store, ". ".join(bodies))
    subjects = [concept for concept in _subjects(store, asked, [_DECIDED]) if not concept.found_in(named)]
    if subjects:
        decisions = store.of_memos(Decision, (hit.memo.global_id for hit in hits))
    else:
        decisions = store.select(Decision, f"ORDER BY date DESC LIMIT {_MOST_READ}")
    memos = {memo.global_id: memo for memo in store.memos(decision.global_id for decision in decisions)}

    period = asked.question.period

    def fits(decision: Decision) -> bool:
        memo, made = memos[decision.global_id], Period.parse(decision.date or "")
        places = keys_of(store, f"{decision.decision} {decision.category}") | title_keys(store, memo)
        return (
            (not bodies or decision.made_by in bodies)
            and (period is None or (made is not None and period.overlaps(made)))
            and (not subjects or coverage(subjects, (places, 1.0)) >= 0.6)
        )

    found = sorted(filter(fits, decisions), key=lambda decision: decision.date or "", reverse=True)
    claims = []
    for decision in found[:_MOST_ITEMS]:
        verbatim = memos[decision.global_id].summary_origin == "excerpt"
        claim = claim_for(
            store, Statement(decision.decision, "line", (decision.global_id,), verbatim=verbatim)
        )
        when = f"{period_label(decision.date)}: " if decision.date and not verbatim else ""
        claims.append(replace(claim, text=when + claim.text, type="timeline"))
    if len(claims) < 2:
        return claims
    ids = tuple(dict.fromkeys(decision.global_id for decision in found[:_MOST_ITEMS]))
    by = f" by {listed(bodies)}" if bodies else ""
    tally = f"The memos record {counted(len(found), 'decision')}{by}{' on this' * bool(subjects)}"
    text = f"{tally}{f' {during(period.first, period.last)}' if period else ''}."
    text += f" The latest{',' if found[0].date else ':'} {claims[0].text}"
    return [replace(claims[0], text=text, type="pattern", basis="computed", memo_ids=ids), *claims[1:]]


def _digest(store: Store, asked: Asked, departments: Sequence[str]) -> list[Claim]:
    """What the memos of a time or a department say, newest first. Weekly logs give way to the rest."""
    period = asked.question.period
    clause = (
        "WHERE replaced_by IS NULL AND date_published BETWEEN ?1 AND ?2 AND (?3 = '[]' OR EXISTS ("
        "SELECT 1 FROM json_each(departments) own JOIN json_each(?3) asked USING (value))) "
        "ORDER BY date_published DESC, global_id DESC LIMIT ?4"
    )
    days = (str(period.first), str(period.last)) if period else (store.coverage.first, store.coverage.last)
    memos = store.select(Memo, clause, [*days, as_json(departments), _MOST_READ])
    draft = Draft(store)
    if _NEWEST.search(asked.text) and memos:
        text = f"The newest memo is {memos[0].title}, of {long_date(memos[0].date_published)}."
        draft.add(Claim(text, "fact", "computed", (memos[0].global_id,)))
    for memo in sorted(memos, key=lambda memo: memo.series is not None and not _NEWEST.search(asked.text))[
        :_MOST_ITEMS
    ]:
        for statement in summary_statements(memo)[:1]:
            draft.say(statement, dated=True)
    return draft.claims


def overview(store: Store, asked: Asked, hits: Sequence[Hit]) -> list[Claim]:
    """The claims that answer a question about the whole collection. None where it is not such a question."""
    surveys = [survey for survey in _SURVEYS if survey.asks.search(asked.text)]
    subjects = _subjects(store, asked, [_NEWEST, _DECIDED, *(survey.asks for survey in surveys)])
    if surveys and not subjects:
        return _surveyed(store, asked, surveys[:2])
    asks_what = _ASKS_WHAT.search(asked.text) and not asked.wants_any(Want.MONEY, Want.NUMBER)
    if asks_what and _DECIDED.search(asked.text):
        return _decisions(store, asked, hits)
    departments = [name for name in asked.question.names if name.entity.type == "department"]
    named = keys_of(store, ". ".join(asked.question.corrected[name.start : name.end] for name in departments))
    is_news = _NEWEST.search(asked.text) or (
        _NEWS.search(asked.text) and (departments or asked.question.period)
    )
    if is_news and all(concept.form <= named for concept in subjects) and not asked.question.unknown_words:
        return _digest(store, asked, [name.entity.name for name in departments])
    return []
