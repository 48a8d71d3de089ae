"""Answers "what is new this week?" and "what is coming to Council on April 22?" from their pages' data."""

import re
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
from reno_memos.answers.surveys import opening_claim
from reno_memos.answers.understanding import Asked, Concept, keys_of, read
from reno_memos.answers.wants import POINTED
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.meetings import BRINGING, BUSINESS, SITTINGS
from reno_memos.language.periods import MONTH_NAMES, Period, long_date, period_label
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.words import stem, stem_set, words
from reno_memos.roundups.digest import Digest, digest, latest_week
from reno_memos.roundups.meetings import Matter, Meeting, later_word, meetings_within, outcomes_on, promise_of
from reno_memos.roundups.ties import COUNCIL

MOST_TOLD = 6


# A question with a word beyond these lists has a subject of its own, and is not answered here.
_ANY = stem_set(
    "anything everything something big biggest important key main major top city hall council staff memo "
    "item thing stuff topic issue matter business list show give tell know need please quick happen going "
    "doing up out far week month report bring"
)
_AHEAD = stem_set("agenda ahead come docket due expect going head next plan schedule set slate soon upcoming")
_FRESH = stem_set("new news catch fresh lately recent recently today digest speed")
_LOOKING_BACK = stem_set(
    "change came headline highlight overview publish recap roundup summarize summary update"
)
_ON_MEETINGS = _ANY | _AHEAD | BUSINESS | BRINGING
_ON_MEETINGS |= stem_set("new decision outcome result face front look tackle talk debate supposed")
_ON_NEWS = (
    _ANY | _FRESH | _LOOKING_BACK | stem_set("latest newest last most come sent send wrote release miss")
)
_MISSED = re.compile(r"\b(?:i|we) miss")
_MONTH_AND_DAY = re.compile(r"(?<![0-9/])(1[0-2]|0?[1-9])/([0-3]?[0-9])(?![0-9/])")
_LATER_WORDS = {"done": "reports it done", "slipped": "gives a later date", "cancelled": "drops it"}
_STAGE_WORDS = {"planned": "Planned for", "changed": "A change of plan for", "reported": "Reported from"}


def _has_subject(store: Store, concepts: Iterable[Concept], allowed: frozenset[str]) -> bool:
    allowed |= {stem(word) for word in city_of(store).name_words}
    return any(stem(one.word) not in allowed for one in concepts if " " not in one.word)


def _answer(store: Store, claims: Sequence[Claim], *notes: str) -> Answer:
    notice = coverage_notice(store, *notes)
    memos = sources(store, claims)
    return Answer("", "synthesis", claims=tuple(claims), memos=memos, notice=notice, lasting_notes=notes)


def _no_answer(store: Store, reason: Reason, headline: str, *notes: str) -> Answer:
    notice = coverage_notice(store, headline, *notes)
    return Answer("", "no_answer", notice=notice, reason=reason, lasting_notes=notes)


def _titles(memos: Iterable[Memo]) -> str:
    return "; ".join(memo.title.removesuffix(".") for memo in memos)


def _heading(meeting: Meeting, matter: Matter) -> str:
    when = period_label(meeting.date)
    which = f"meeting of {when}" if meeting.has_day else f"in {when}, with no day given"
    return f"{_STAGE_WORDS[matter.stage]} the {meeting.body} {which}"


def _short_name(store: Store, matter: Matter) -> str:
    """Return the catalog's name for a matter, or else its memo's title with the words about it."""
    promise, later = promise_of(store, matter), later_word(store, matter)
    since = f" (a later memo {_LATER_WORDS[later.outcome]})" if later else ""
    if promise and promise.origin != "rules":
        return promise.item + since
    item = next((one for one in matter.items if one.source == "summary"), matter.items[0])
    if item.source == "summary":
        return item.text.removesuffix(".") + since
    return f"{_titles(store.memos([matter.global_id]))}, “{item.heading or item.text}”{since}"


def _matter_claim(store: Store, meeting: Meeting, matter: Matter) -> Claim:
    (memo,), item = store.memos([matter.global_id]), matter.items[0]
    said = f"“{item.text}”" if item.source == "memo" else item.text.removesuffix(".")
    under = f"Under “{item.heading}”: " if item.heading else ""
    source = f"{memo.title}, memo of {long_date(memo.date_published)}"
    text = f"{_heading(meeting, matter)}: {under}{said} ({source})."
    ids = [memo.global_id]
    if (later := later_word(store, matter)) and later.outcome_memo_id:
        text = f"{text} {later.outcome_text or 'A later memo speaks of it.'}"
        ids.append(later.outcome_memo_id)
    return Claim(text, "timeline", "stated", tuple(ids), matter.evidence)


def _meeting_claims(store: Store, found: Sequence[tuple[Meeting, Matter]]) -> list[Claim]:
    claims = [_matter_claim(store, *pair) for pair in found[:MOST_TOLD]]
    if len(claims) == 1:
        return claims
    grouped: dict[str, list[str]] = {}
    for meeting, matter in found[:MOST_TOLD]:
        grouped.setdefault(_heading(meeting, matter), []).append(_short_name(store, matter))
    parts = [f"{heading}: {'; '.join(names)}." for heading, names in grouped.items()]
    if len(found) > MOST_TOLD:
        parts.append(f"These are {MOST_TOLD} of {len(found)} found.")
    return [opening_claim(" ".join(parts), claims), *claims]


def _keepers_notes(store: Store, found: Sequence[tuple[Meeting, Matter]]) -> Iterator[str]:
    for meeting, matter in found[:MOST_TOLD]:
        for outcome in outcomes_on(store, meeting.date):
            if outcome.global_id == matter.global_id:
                yield (
                    f"From this site's keeper, and not from a memo, on the item in {matter.global_id}: "
                    f"{outcome.outcome.removesuffix('.')} (source: {outcome.source_link})."
                )


def _about_meetings(
    store: Store, bodies: Sequence[str], period: Period | None, is_past: bool
) -> Answer | None:
    """Return what the memos tie to these bodies' meetings, or to any. No period means from now on."""
    last = date.fromisoformat(store.coverage.last)
    meetings = sorted(
        meetings_within(store, period or Period(last, date.max)), key=lambda one: not one.has_day
    )
    found = [(one, matter) for one in meetings if not bodies or one.body in bodies for matter in one.matters]
    dates = {meeting.date for meeting, _ in found}
    page = f"/meetings/{min(dates)}" if len(dates) == 1 else "/meetings"
    notes = [*_keepers_notes(store, found), f"Memos seldom give the whole agenda. See {page} for more."]
    where = f"a meeting of the {listed(bodies, 'or')}" if bodies else "a meeting"
    when = during(period.first, period.last) if period else f"after {long_date(last)}"
    reason: Reason = "not_yet" if period and period.first > last else "not_found"
    if not found:
        # With no body named, it may be a meeting of residents, which only the ranking can find.
        headline = f"We found no memo that ties anything to {where} {when}."
        return _no_answer(store, reason, headline, *notes) if bodies else None
    if is_past:
        reported = [pair for pair in found if pair[1].stage == "reported" or later_word(store, pair[1])]
        if not reported:
            plans = _meeting_claims(store, found)
            headline = f"We found only plans for {where} {when}, and no memo on what was done there."
            answer = _no_answer(store, reason, headline, *notes)
            return replace(answer, passages=plans[0].evidence[:3], memos=sources(store, plans))
        found = [*reported, *(pair for pair in found if pair not in reported)]
    return _answer(store, _meeting_claims(store, found), *notes)


def _with_day_spelled(store: Store, asked: Asked) -> Asked:
    """Read "4/22" as a date, which in a question about a meeting it is."""
    text = asked.question.text
    spelled = _MONTH_AND_DAY.sub(lambda match: f"{MONTH_NAMES[int(match[1]) - 1]} {match[2]}", text)
    return asked if spelled == text else read(store, spelled)


def _meeting_answer(store: Store, asked: Asked) -> Answer | None:
    boards = [name for name in asked.question.names if name.entity.type == "board"]
    named = keys_of(store, " ".join(asked.question.corrected[name.start : name.end] for name in boards))
    own = _stems_of(asked) - named
    bodies = [name.entity.name for name in boards] or ([COUNCIL] if "council" in own else [])
    if not bodies and own.isdisjoint(SITTINGS - {"brief"} | {"vote"}):
        return None
    asked = _with_day_spelled(store, asked)
    others = (one for one in asked.concepts if not one.form <= named)
    if (asked.question.wards and not boards) or _has_subject(store, others, _ON_MEETINGS):
        return None
    period, looks_ahead = asked.question.period, bool(own & _AHEAD)
    if period is None and (asked.tense == "past" or not own & _AHEAD - {"go"}):
        return None
    # The decisions of a month have a survey of their own, and the memos sent in it are the digest's.
    is_one_meeting = looks_ahead or own & SITTINGS or (period and period.first == period.last)
    if has_cue(asked.text, "writes") or (
        not is_one_meeting and has_cue(asked.text, "decided", "new", "memos")
    ):
        return None
    return _about_meetings(store, bodies, period, is_past=asked.tense == "past" and not looks_ahead)


def _story_claim(store: Store, memo: Memo) -> Claim:
    return replace(claim_for(opening_of(store, memo)), type="timeline")


def _digest_claims(store: Store, found: Digest, published: str) -> list[Claim]:
    told = [story.memo for story in found.stories[:MOST_TOLD]] or found.routine[:MOST_TOLD]
    claims = [_story_claim(store, memo) for memo in told]
    leading = " The most newsworthy, by our ranking" if found.total > len(told[:3]) else ""
    text = f"We hold {counted(found.total, 'memo')} {published}{'.' if leading else ''}{leading}"
    connections = [claim_for(of_finding(store, finding)) for finding in found.connections[:1]]
    return [
        opening_claim(f"{text}: {_titles(told[:3])}.", claims[:3]),
        *claims,
        *(one for one in connections if len(one.memo_ids) <= MOST_TOLD),
    ]


def _newest_claims(store: Store, found: Digest) -> list[Claim]:
    newest = sorted(found.memos, key=lambda memo: (memo.date_published, memo.global_id), reverse=True)
    first, *rest = (_story_claim(store, memo) for memo in newest[:MOST_TOLD])
    return [replace(first, text=f"The newest is {newest[0].title}. {first.text}"), *rest]


def _news_period(store: Store, period: Period | None, is_this_week: bool) -> Period:
    week = latest_week(store)
    if period is None:
        return week if is_this_week else Period(date.fromisoformat(store.coverage.first), week.last)
    return Period(period.first, min(period.last, week.last)) if period.first <= week.last else period


def _digest_answer(store: Store, asked: Asked) -> Answer | None:
    own, question = _stems_of(asked), asked.question
    is_fresh = bool(own & _FRESH or _MISSED.search(asked.text))
    names_a_time = question.period or "week" in own
    if not (is_fresh or has_cue(asked.text, "new") or (names_a_time and own & _LOOKING_BACK)):
        return None
    senders, subjects = (
        senders_named(store, asked) if has_cue(asked.text, "from", "memos") else ({}, asked.subjects)
    )
    others = [one for one in asked.concepts if one in subjects or not one.is_subject]
    if "author" in senders or has_cue(asked.text, "missing") or _has_subject(store, others, _ON_NEWS):
        return None
    departments = senders.get("department", [])
    wants_newest = question.latest and not names_a_time
    is_this_week = "week" in own or not (departments or wants_newest or own & _LOOKING_BACK)
    period = _news_period(store, question.period, is_this_week)
    found = digest(store, period, departments)
    sender = f" by {listed(departments, 'or')}" if departments else ""
    published = f"published{sender} {during(period.first, period.last)}"
    if not found.total:
        reason: Reason = "not_yet" if period.first.isoformat() > store.coverage.last else "not_found"
        return _no_answer(store, reason, f"We hold no memo {published}.") if is_fresh else None
    query = {"since": period.first, "until": period.last, "department": departments}
    notes = [f"See /digest?{urlencode(query, doseq=True)} for more."]
    if is_this_week and (not question.times or question.times[0].is_relative):
        notes.insert(0, "We count back from the newest memo, and not from today.")
    claims = _newest_claims(store, found) if wants_newest else _digest_claims(store, found, published)
    return _answer(store, claims, *notes)


def _stems_of(asked: Asked) -> set[str]:
    return {stem(word) for word in words(without_times(asked))}


def roundup_answer(store: Store, asked: Asked) -> Answer | None:
    """Return the answer to a question about a meeting or a week as a whole, or None for any other."""
    if asked.question.memo_ids or asked.wants & POINTED:
        return None
    return _meeting_answer(store, asked) or (None if asked.question.wards else _digest_answer(store, asked))
