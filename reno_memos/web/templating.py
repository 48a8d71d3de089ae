"""The functions and filters that every template may use."""

import sqlite3
from datetime import UTC, date, datetime, time
from typing import Any

from reno_memos.errors import RenoError
from reno_memos.knowledge.addresses import archive_address, web_address
from reno_memos.knowledge.city import City
from reno_memos.knowledge.records import Entity, Finding, Memo, MetricPoint
from reno_memos.knowledge.store import Coverage, Store
from reno_memos.language.periods import long_date, period_label
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.quantities import format_number, format_value
from reno_memos.language.words import squash
from reno_memos.roundups.meetings import Meeting, all_meetings, meetings_of
from reno_memos.roundups.ties import published
from reno_memos.roundups.wards import Ward, all_wards, may_have_wards, wards_of
from reno_memos.web import clock
from reno_memos.web.access import DATABASE, read, served_city, store_of
from reno_memos.web.cells import cell
from reno_memos.web.column_filter import COMPARISONS, shown_condition
from reno_memos.web.connections import Shown, with_parts
from reno_memos.web.facets import facet_groups
from reno_memos.web.links import Links
from reno_memos.web.memo_page import MemoPage, memo_page
from reno_memos.web.metrics import Chart, MetricPage, chart_of, cited_words, metric_page
from reno_memos.web.paging import page_number
from reno_memos.web.pdf_views import OurCopy, our_copy
from reno_memos.web.serving.closed_tables import may_see
from reno_memos.web.thread_page import ThreadPage, thread_page
from reno_memos.web.typed_names import meant_in, names_in
from reno_memos.web.wording import heading, plain


def titles(store: Store) -> dict[str, str]:
    return store.by_key("memos", "global_id", "title")


class Site:
    """What templates may ask of the build that is being served."""

    def __init__(self, datasette: Any) -> None:
        self._datasette = datasette

    @property
    def _store(self) -> Store:
        return store_of(self._datasette)

    def title(self, global_id: str) -> str | None:
        return titles(self._store).get(global_id)

    def published(self, global_id: str) -> str | None:
        return published(self._store).get(global_id)

    def summary_origin(self, global_id: str) -> str | None:
        return self._store.by_key("memos", "global_id", "summary_origin").get(global_id)

    def entity_name(self, entity_id: str) -> str | None:
        return self._store.by_key("entities", "id", "name").get(entity_id)

    def unit(self, metric: str) -> str | None:
        return self._store.by_key("metrics", "series_name", "unit").get(metric)

    def is_metric(self, name: str) -> bool:
        return name in self._store.by_key("metrics", "series_name", "unit")

    def describe(self, table: str) -> dict[str, Any]:
        """What metadata.yml says of a table."""
        return dict(self._datasette.metadata(database=DATABASE, table=table, fallback=False))

    async def options(self, sql: str) -> list[str]:
        """The suggestions for a canned query's parameter. The SQL comes from metadata.yml."""
        values = await read(self._datasette, lambda store: store.cached(sql, lambda: store.column(sql)))
        return list(filter(None, values))

    async def names(self, name_list: str, typed: str = "") -> dict[str, str]:
        """The values that a canned query's parameter means, with their names. Blank gives them all."""

        def look_up(store: Store) -> dict[str, str]:
            names = names_in(store, name_list)
            return {key: names[key] for key in meant_in(store, name_list, typed)}

        return await read(self._datasette, look_up)

    async def memos(self, ids: list[str]) -> list[Memo]:
        return await read(self._datasette, Store.memos, ids)

    async def memo_page(self, global_id: str, request: Any) -> MemoPage:
        passage, about = request.args.get("passage", ""), request.args.get("about", "")
        with_text = await may_see(self._datasette, request.actor, "sections")
        return await read(self._datasette, memo_page, global_id, passage, about, with_text)

    async def meetings_of(self, global_id: str) -> list[Meeting]:
        return await read(self._datasette, meetings_of, global_id)

    async def has_meetings(self, body: str) -> bool:
        return any(meeting.body == body for meeting in await read(self._datasette, all_meetings))

    async def wards_with(self, entity: Entity) -> list[Ward]:
        wards = await read(self._datasette, all_wards)
        return [ward for ward in wards.values() if entity in ward.boards]

    async def wards_of(self, global_id: str) -> list[Ward]:
        return await read(self._datasette, wards_of, global_id)

    @property
    def has_wards(self) -> bool:
        """Whether to offer the wards. An error page asks this too, when there may be no database to read."""
        try:
            return may_have_wards(self._store)
        except (RenoError, sqlite3.Error):
            return False

    async def our_copy(self, page: MemoPage, request: Any) -> OurCopy | None:
        return await our_copy(self._datasette, request, page)

    async def thread_page(self, name: str, request: Any) -> ThreadPage:
        return await read(self._datasette, thread_page, name, page_number(request))

    async def metric_page(self, name: str, request: Any) -> MetricPage:
        return await read(self._datasette, metric_page, name, page_number(request))

    async def latest_point(self, metric: str) -> MetricPoint | None:
        clause = "WHERE series_name = ? AND counted ORDER BY period_end DESC, id DESC LIMIT 1"
        return await read(self._datasette, Store.first, MetricPoint, clause, [metric])

    async def finding(self, finding_id: str) -> Finding | None:
        return await read(self._datasette, Store.first, Finding, "WHERE id = ?", [finding_id])

    async def connection(self, finding: Finding) -> Shown | None:
        return next(iter(await read(self._datasette, with_parts, [finding])), None)

    async def chart(self, name: str) -> Chart | None:
        return await read(self._datasette, chart_of, Links(self._datasette), name)

    def has_passed(self, day: str | None) -> bool:
        return clock.has_passed(self._store, day)

    def kind_of_finding(self, kind: str, day: str | None) -> str:
        """A finding's label. What was coming up when the newest memo was written may have come since."""
        return "Date has passed" if kind == "coming_up" and self.has_passed(day) else plain(kind, "kind")

    @property
    def age_of_newest(self) -> str | None:
        return clock.age_of_newest(self._store)

    @property
    def city(self) -> City:
        return served_city(self._datasette)

    def noon(self, day: str) -> str:
        """The middle of an ISO day in the city, which is a feed's time for something that has only a date."""
        noon = datetime.combine(date.fromisoformat(day), time(12), self.city.zone)
        return f"{noon.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"

    @property
    def coverage(self) -> Coverage:
        return self._store.coverage

    @property
    def has_catalog(self) -> bool:
        origins = self._store.by_key("memos", "global_id", "summary_origin")
        return self.catalog_origin == "model" or "catalog" in origins.values()

    @property
    def catalog_origin(self) -> str:
        """Who wrote the catalog, in the terms of `Memo.summary_origin`."""
        return "model" if self._store.about("catalog_written_by") == "model" else "catalog"


def prepare(env: Any, datasette: Any) -> None:
    env.trim_blocks = env.lstrip_blocks = True
    env.globals.update(links=Links(datasette), site=Site(datasette), cell=cell, facet_groups=facet_groups)
    env.globals.update(comparisons=COMPARISONS, shown_condition=shown_condition, cited_words=cited_words)
    env.filters.update(
        archive_address=archive_address,
        counted=counted,
        figure=format_value,
        heading=heading,
        listed=listed,
        long_date=long_date,
        number=format_number,
        period=period_label,
        plain=plain,
        squash=squash,
        web_address=web_address,
    )
