"""What the pages take from the clock. The database never does: its "today" is the date of the newest memo."""

from datetime import date, datetime

from dateutil.relativedelta import relativedelta

from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted


def today(store: Store) -> date:
    """Return the day that it is in the city."""
    return datetime.now(city_of(store).zone).date()


def has_passed(store: Store, day: str | None) -> bool:
    """Return True if the ISO day, or the whole of the ISO month, lies before today."""
    return bool(day and day < today(store).isoformat()[: len(day)])


def age_of_newest(store: Store) -> str | None:
    """Return how old the newest memo is, such as "7 months", once that is more than a month."""
    newest = date.fromisoformat(store.coverage.last)
    if newest + relativedelta(months=1) >= today(store):
        return None
    age = relativedelta(today(store), newest)
    return counted(age.years, "year") if age.years > 1 else counted(12 * age.years + age.months, "month")
