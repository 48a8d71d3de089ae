"""The keeper's word on what came of a meeting: which items wait for it, and how it is recorded."""

from collections.abc import Iterator
from datetime import date

from reno_build.today import clock_day
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.verdicts import OutcomeVerdict, Verdicts, record_verdict
from reno_memos.language.periods import long_date
from reno_memos.language.words import squash
from reno_memos.roundups.meetings import Matter, Meeting, all_meetings, meetings_on

_LISTED = "`reno-memos review meeting --json` lists the items."


def awaiting_outcome(store: Store, verdicts: Verdicts) -> Iterator[tuple[Meeting, Matter]]:
    """Yield what was to come before a meeting whose day has come, the latest first."""
    today = clock_day(city_of(store)).isoformat()
    for meeting in reversed(all_meetings(store)):
        for matter in meeting.matters if meeting.has_day and meeting.date <= today else ():
            if matter.stage != "reported" and (meeting.date, matter.global_id) not in verdicts.outcomes:
                yield meeting, matter


def record_outcome(store: Store, day: str, memo_id: str, outcome: str | None, source: str | None) -> None:
    global_id = str(parse_id(memo_id) or memo_id)
    meetings = [meeting for meeting in meetings_on(store, day) if meeting.has_day]
    if not any(global_id in meeting.memo_ids for meeting in meetings):
        raise RenoError(f"meeting:{day}:{memo_id} names no memo's item at a meeting. {_LISTED}")
    if date.fromisoformat(day) > clock_day(city_of(store)):
        raise RenoError(f"The meeting of {long_date(day)} is still to come, so it has no outcome yet.")
    if not outcome or not source:
        raise RenoError('Give the outcome and its source: outcome "Approved, 6 to 1." --source https://…')
    try:
        verdict = OutcomeVerdict(date.fromisoformat(day), global_id, squash(outcome), source.strip())
    except ValueError as error:
        raise RenoError(f"Nothing was saved: {error}.") from error
    record_verdict(verdict)
