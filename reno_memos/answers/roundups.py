"""Answers "what is new this week?" and "what is coming to Council on April 22?" from their pages' data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

from reno_memos.answers.answer import Answer, Claim, Reason
from reno_memos.answers.candidates import of_finding, opening_of
from reno_memos.answers.composing import claim_for
from reno_memos.answers.plans.count_questions import senders_named
from reno_memos.answers.plans.cues import has_cue, without_times
from reno_memos.answers.plans.memo_counts import during
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import Asked, Concept, keys_of
from reno_memos.answers.wants import POINTED
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.records import Evidence, Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.meetings import BRINGING, BUSINESS, SITTINGS, stem_set
from reno_memos.language.periods import Period, long_date, period_label
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.words import stem, words
from reno_memos.roundups.digest import Digest, digest, latest_week
from reno_memos.roundups.meetings import Matter, Meeting, later_word, meetings_within, outcomes_on
from reno_memos.roundups.ties import COUNCIL

MOST_TOLD = 6


# A question is one of these two only if it has no word beyond these lists, which would be its subject.
_ANY = stem_set(
    "anything everything something big biggest important key main major top city hall council staff memo "
    "item thing stuff topic issue matter business list show give tell know need please quick happen going "
    "doing up out far week month report"
)
_AHEAD = stem_set(
    "agenda ahead come coming docket due expect going head next plan schedule set slate soon supposed upcoming"
)
_FRESH = stem_set("new news miss catch fresh lately recent recently today")
_LOOKING_BACK = stem_set(
    "change came digest headline highlight overview publish recap release roundup summarize summary update"
)
_ON_MEETINGS = (
    _ANY | _AHEAD | BUSINESS | BRINGING | stem_set("new decision outcome result face front look tackle")
)
_ON_NEWS = (
    _ANY | _FRESH | _LOOKING_BACK | stem_set("latest newest last most come sent send wrote development")
)
_STAGE_WORDS = {"planned": "Planned for", "changed": "A change of plan for", "reported": "Reported of"}


def _has_other_words(concepts: Iterable[Concept], allowed: frozenset[str]) -> bool:
    return any(stem(one.word) not in allowed for one in concepts if " " not in one.word)


def _answer(store: Store, claims: Sequence[Claim], *notes: str) -> Answer:
    notice = coverage_notice(store, *notes)
    return Answer("", "synthesis", claims=tuple(claims), memos=sources(store, claims), notice=notice)


def _no_answer(store: Store, reason: Reason, *notes: str) -> Answer:
    return Answer("", "no_answer", notice=coverage_notice(store, *notes), reason=reason)


def _opening(text: str, claims: Sequence[Claim]) -> Claim:
    ids = tuple(dict.fromkeys(global_id for claim in claims for global_id in claim.memo_ids))
    return Claim(text, "pattern", "computed", ids, tuple(claim.evidence[0] for claim in claims))


def _titles(memos: Iterable[Memo]) -> str:
    return "; ".join(memo.title.removesuffix(".") for memo in memos)


def _name(meeting: Meeting) -> str:
    when = period_label(meeting.date)
    return (
        f"the {meeting.body} on {when}"
        if meeting.has_day
        else f"the {meeting.body} in {when}, with no day given"
    )


def _matter_claim(store: Store, meeting: Meeting, matter: Matter) -> Claim:
    (memo,), item = store.memos([matter.global_id]), matter.items[0]
    said = f"“{item.text}”" if item.source == "memo" else item.text.removesuffix(".")
    under = f"Under “{item.heading}”: " if item.heading else ""
    source = f"{memo.title}, memo of {long_date(memo.date_published)}"
    text = f"{_STAGE_WORDS[matter.stage]} {_name(meeting)}: {under}{said} ({source})."
    ids = [memo.global_id]
    if (later := later_word(store, matter)) and later.outcome_memo_id:
        text = f"{text} {later.outcome_text or 'A later memo speaks of it.'}"
        ids.append(later.outcome_memo_id)
    evidence = tuple(Evidence(one.global_id, one.source, one.text) for one in matter.items)
    return Claim(text, "timeline", "stated", tuple(ids), evidence)


def _meeting_claims(store: Store, found: Sequence[tuple[Meeting, Matter]]) -> list[Claim]:
    claims = [_matter_claim(store, *pair) for pair in found[:MOST_TOLD]]
    if len(claims) == 1:
        return claims
    grouped: dict[str, list[str]] = {}
    for meeting, matter in found[:MOST_TOLD]:
        grouped.setdefault(f"{_STAGE_WORDS[matter.stage]} {_name(meeting)}", []).append(matter.global_id)
    parts = [
        f"{heading}, in {counted(len(ids), 'memo')}: {_titles(store.memos(ids))}."
        for heading, ids in grouped.items()
    ]
    if len(found) > MOST_TOLD:
        parts.append(f"These are {MOST_TOLD} of {len(found)} found.")
    return [_opening(" ".join(parts), claims), *claims]


def _keepers_notes(store: Store, found: Sequence[tuple[Meeting, Matter]]) -> Iterator[str]:
    for meeting, matter in found[:MOST_TOLD]:
        for outcome in outcomes_on(store, meeting.date):
            if outcome.global_id == matter.global_id:
                yield (
                    f"This site's keeper, and no memo, gives this outcome for the item in {matter.global_id}: "
                    f"{outcome.outcome.removesuffix('.')} (source: {outcome.source_link})."
                )


def _meeting_answer(store: Store, asked: Asked, own: set[str]) -> Answer | None:
    boards = [name for name in asked.question.names if name.entity.type == "board"]
    bodies = [name.entity.name for name in boards] or ([COUNCIL] if "council" in own else [])
    named = keys_of(store, " ".join(asked.question.corrected[name.start : name.end] for name in boards))
    others = [one for one in asked.concepts if not one.form <= named]
    if not (bodies or own & {stem("meeting"), "agenda"}) or _has_other_words(
        others, _ON_MEETINGS | _home(store)
    ):
        return None
    period, looks_ahead = asked.question.period, bool(own & _AHEAD)
    is_one_day = period is not None and period.first == period.last
    if period is None and not (own & _AHEAD - {"go"} and asked.tense != "past"):
        return None
    # The decisions of a month have a survey of their own, and the memos sent in it are the digest's.
    if not (is_one_day or looks_ahead or own & SITTINGS) and has_cue(asked.text, "decided", "new", "memos"):
        return None
    if has_cue(asked.text, "writes"):
        return None
    last = date.fromisoformat(store.coverage.last)
    meetings = meetings_within(store, period or Period(last, date.max))
    found = [(one, matter) for one in meetings if not bodies or one.body in bodies for matter in one.matters]
    dates = {meeting.date for meeting, _ in found}
    page = f"/meetings/{min(dates)}" if len(dates) == 1 else "/meetings"
    notes = [*_keepers_notes(store, found), f"Memos seldom give the whole agenda. See {page} for more."]
    where = f"a meeting of the {listed(bodies, 'or')}" if bodies else "a meeting"
    when = during(period.first, period.last) if period else f"after {long_date(last)}"
    if not found:
        return _no_answer(
            store, "not_found", f"We found no memo that ties anything to {where} {when}.", *notes
        )
    if asked.tense == "past" and not looks_ahead:
        reported = [pair for pair in found if pair[1].stage == "reported" or later_word(store, pair[1])]
        if not reported:
            plans = _meeting_claims(store, found)
            headline = f"We found only plans for {where} {when}, and no memo on what was done there."
            reason: Reason = "not_yet" if period and period.first > last else "not_found"
            answer = _no_answer(store, reason, headline, *notes)
            return replace(answer, passages=plans[0].evidence[:3], memos=sources(store, plans))
        found = [*reported, *(pair for pair in found if pair not in reported)]
    return _answer(store, _meeting_claims(store, found), *notes)


def _home(store: Store) -> frozenset[str]:
    return frozenset(map(stem, city_of(store).name_words))


def _story_claim(store: Store, memo: Memo) -> Claim:
    return replace(claim_for(opening_of(store, memo)), type="timeline")


def _digest_claims(store: Store, found: Digest, departments: Sequence[str]) -> list[Claim]:
    told = [story.memo for story in found.stories[:MOST_TOLD]] or found.routine[:MOST_TOLD]
    claims = [_story_claim(store, memo) for memo in told]
    sender = f" by {listed(departments, 'or')}" if departments else ""
    when = during(found.period.first, found.period.last)
    leading = "First by our ranking" if found.total > len(told[:3]) else "By title"
    text = f"We hold {counted(found.total, 'memo')} published{sender} {when}. {leading}: {_titles(told[:3])}."
    connections = [claim_for(of_finding(store, finding)) for finding in found.connections[:1]]
    return [
        _opening(text, claims[:3]),
        *claims,
        *(one for one in connections if len(one.memo_ids) <= MOST_TOLD),
    ]


def _digest_answer(store: Store, asked: Asked, own: set[str]) -> Answer | None:
    period, is_fresh = asked.question.period, bool(own & _FRESH)
    if not (is_fresh or has_cue(asked.text, "new") or "digest" in own or (period and own & _LOOKING_BACK)):
        return None
    senders, subjects = (
        senders_named(store, asked) if has_cue(asked.text, "from", "memos") else ({}, asked.subjects)
    )
    others = [one for one in asked.concepts if one in subjects or not one.is_subject]
    if "author" in senders or _has_other_words(others, _ON_NEWS | _home(store)):
        return None
    departments, week = senders.get("department", []), latest_week(store)
    if period is None:
        is_this_week = (is_fresh or "digest" in own) and not departments
        period = week if is_this_week else Period(date.fromisoformat(store.coverage.first), week.last)
    elif period.first <= week.last:
        period = Period(period.first, min(period.last, week.last))
    found = digest(store, period, departments)
    query = {"since": period.first, "until": period.last, "department": departments}
    see = f"See /digest?{urlencode(query, doseq=True)} for more."
    if not found.total:
        sender = f" by {listed(departments, 'or')}" if departments else ""
        headline = f"We hold no memo published{sender} {during(period.first, period.last)}."
        return (
            _no_answer(store, "not_yet" if period.first > week.last else "not_found", headline)
            if is_fresh
            else None
        )
    if asked.question.latest and not is_fresh:
        newest = sorted(found.memos, key=lambda memo: (memo.date_published, memo.global_id), reverse=True)
        first, *rest = (_story_claim(store, memo) for memo in newest[:MOST_TOLD])
        return _answer(
            store, [replace(first, text=f"The newest is {newest[0].title}. {first.text}"), *rest], see
        )
    counted_from = (
        "Weeks are counted back from the newest memo." if is_fresh and period.last == week.last else ""
    )
    return _answer(store, _digest_claims(store, found, departments), counted_from, see)


def roundup_answer(store: Store, asked: Asked) -> Answer | None:
    """Return the answer to a question about a meeting or a week as a whole, or None for any other."""
    if asked.question.memo_ids or asked.wants & POINTED:
        return None
    own = {stem(word) for word in words(without_times(asked))}
    return _meeting_answer(store, asked, own) or _digest_answer(store, asked, own)
