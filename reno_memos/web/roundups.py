"""The pages for wards, meetings and the digest, each with its JSON."""

from dataclasses import asdict
from datetime import date
from typing import Any

from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.records import MeetingOutcome
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.roundups.digest import WEEK, Digest, digest, latest_week, weekly_digests
from reno_memos.roundups.meetings import Meeting, all_meetings, later_word, meetings_on, outcomes_on
from reno_memos.roundups.wards import all_wards, ward_report
from reno_memos.web.access import read
from reno_memos.web.feeds import xml_reply
from reno_memos.web.pages import PageError, json_reply, memo_reference, render, require
from reno_memos.web.paging import page_number, page_of

WEEKS_IN_FEED = 12
_MEETING_TABLES = ("meeting_items", "meeting_outcomes", "commitments")
_WARD_TABLES = ("ward_mentions", "meeting_items", "metric_points", "commitments", "findings")
_DIGEST_TABLES = ("findings", "decisions", "flags")


async def wards_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "ward_mentions")
    wards = list((await read(datasette, all_wards)).values())
    if request.url_vars["format"]:
        return json_reply({"wards": wards})
    return await render(datasette, request, "wards.html", {"wards": wards})


async def ward_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_WARD_TABLES)
    wards = await read(datasette, all_wards)
    ward = next((one for one in wards.values() if str(one.number) == request.url_vars["number"]), None)
    if ward is None:
        raise PageError("We found no ward of that number in the memos. The Wards page lists them.", 404)
    report = await read(datasette, ward_report, ward)
    if request.url_vars["format"]:
        return json_reply(report)
    return await render(datasette, request, "ward.html", {"report": report, "wards": wards.values()})


def _meeting_line(meeting: Meeting) -> dict[str, object]:
    return {"date": meeting.date, "body": meeting.body, "memo_ids": meeting.memo_ids}


async def meetings_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_MEETING_TABLES)
    body = request.args.get("body", "")

    def gather(store: Store) -> dict[str, Any]:
        meetings = all_meetings(store)[::-1]
        return {
            "page": page_of([one for one in meetings if body in ("", one.body)], page_number(request)),
            "bodies": sorted({one.body for one in meetings}),
            "recorded": {(one.date, one.global_id) for one in store.select(MeetingOutcome)},
            "agenda_url": city_of(store).agenda_url,
        }

    found = await read(datasette, gather)
    if not request.url_vars["format"]:
        return await render(datasette, request, "meetings.html", found | {"body": body})
    page = found["page"]
    paging = {"total": page.total, "page": page.number, "agenda_url": found["agenda_url"]}
    return json_reply({"meetings": list(map(_meeting_line, page.items)), **paging})


def _meeting_day(store: Store, key: str) -> dict[str, Any]:
    period = Period.parse(key)
    if period is None or period.key != key:
        raise PageError("Write a meeting's date as 2026-04-22.", 404)
    meetings, outcomes = meetings_on(store, key), outcomes_on(store, key)
    if not meetings and not outcomes:
        message = f"We found no memo that ties anything to a meeting dated {period.label}."
        raise PageError(
            f"{message} There may still have been one. The Meetings page lists those we found.", 404
        )
    days = [one.date for one in all_meetings(store) if one.has_day]
    bodies = {one.body for one in meetings}
    return {
        "date": key,
        "meetings": meetings,
        "outcomes": outcomes,
        "later": {matter: later_word(store, matter) for one in meetings for matter in one.matters},
        "that_month": [one for one in meetings_on(store, key[:7]) if one.date != key and one.body in bodies],
        "previous": max((day for day in days if day < key), default=None),
        "next": min((day for day in days if day > key), default=None),
        "agenda_url": city_of(store).agenda_url,
    }


async def meeting_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_MEETING_TABLES)
    day = await read(datasette, _meeting_day, request.url_vars["date"])
    if not request.url_vars["format"]:
        return await render(datasette, request, "meeting.html", day)
    later = day.pop("later")
    day["meetings"] = [
        _meeting_line(one) | {"matters": [asdict(each) | {"later": later[each]} for each in one.matters]}
        for one in day["meetings"]
    ]
    day["keeper_outcomes"] = [asdict(one) | {"recorded_by": "keeper"} for one in day.pop("outcomes")]
    return json_reply(day)


def _day(request: Any, name: str) -> date | None:
    if not (typed := request.args.get(name, "").strip()):
        return None
    period = Period.parse(typed)
    if period is None or period.first.year < 1000:
        raise PageError(f"Write `{name}` as a date, such as 2026-04-01.")
    return period.first if name == "since" else period.last


def _period(store: Store, since: date | None, until: date | None) -> Period:
    if since and until and since > until:
        raise PageError("The first date comes after the last. Swap them, or leave one out.")
    last = until or latest_week(store).last
    first = since or last - WEEK
    return Period(first, max(first, last))


def _digest_json(found: Digest) -> dict[str, object]:
    return {
        "since": found.period.first.isoformat(),
        "until": found.period.last.isoformat(),
        "total": found.total,
        "stories": [
            memo_reference(story.memo)
            | {"summary": story.memo.tldr, "summary_origin": story.memo.summary_origin}
            | {"score": story.score, "reasons": story.reasons, "findings": story.findings}
            for story in found.stories
        ],
        "routine": list(map(memo_reference, found.routine)),
        "connections": found.connections,
        "overdue": found.overdue,
        "ahead": list(map(_meeting_line, found.ahead)),
    }


async def digest_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_DIGEST_TABLES)
    since, until = _day(request, "since"), _day(request, "until")
    departments = list(filter(None, request.args.getlist("department")))
    found = await read(datasette, lambda store: digest(store, _period(store, since, until), departments))
    if request.url_vars["format"]:
        return json_reply(_digest_json(found))
    context = {
        "digest": found,
        "page": page_of(found.stories, page_number(request)),
        "departments": departments,
    }
    return await render(datasette, request, "digest.html", context)


async def digest_feed_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_DIGEST_TABLES)
    weeks = await read(datasette, weekly_digests, WEEKS_IN_FEED)
    return await xml_reply(datasette, request, "digest.xml", {"weeks": weeks}, "application/atom+xml")
