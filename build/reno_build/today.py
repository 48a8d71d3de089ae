"""The stage that settles the collection's "today": the newest memo's date, unless that is still to come."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import pairwise

from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.knowledge.city import City
from reno_memos.language.periods import long_date

# No memo is dated this far ahead on purpose. Such a date is a slip, and is not used at all.
FURTHEST_AHEAD = timedelta(days=3 * 365)
# When memos of this many days are all ahead of the clock, it is the clock that is doubted.
DAYS_THAT_OUTVOTE_THE_CLOCK = 3
# Among those, a memo this long after the one before it has the wrong year.
LONGEST_SILENCE = timedelta(days=366)


def clock_day(city: City) -> date:
    return datetime.now(city.zone).date()


def is_far_ahead(day: str) -> bool:
    return date.fromisoformat(day) > date.today() + FURTHEST_AHEAD


def newest_believable(days: Iterable[date], now: date) -> date:
    """Return the last of the days that has come. The clock only rules dates out, and supplies none."""
    ordered = sorted(set(days))
    past = [day for day in ordered if day <= now]
    ahead = ordered[len(past) :]
    if past and len(ahead) < DAYS_THAT_OUTVOTE_THE_CLOCK:
        return past[-1]
    for day, following in pairwise([*past[-1:], *ahead]):
        if following - day > LONGEST_SILENCE:
            return day
    return ordered[-1]


def settle_today(collection: Collection, context: Context) -> Collection:
    if not collection.memos:
        return collection
    now = clock_day(context.city)
    days = (date.fromisoformat(memo.date_published) for memo in collection.memos)
    today = newest_believable(days, now).isoformat()
    if today > now.isoformat():
        context.warn(
            f"The memos run to {long_date(today)}, which is in the future. Check their dates and the clock."
        )
    files = {file.global_id: file.path for file in collection.documents}
    for memo in collection.memos:
        if memo.date_published > today:
            name = f"{memo.global_id} ({files.get(memo.global_id, memo.title)})"
            context.warn(
                f"{name} is dated {long_date(memo.date_published)}, which is in the future. Check the date. "
                f"What is overdue is still judged as of {long_date(today)}."
            )
    return replace(collection, today=today)
