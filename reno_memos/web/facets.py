"""Facets over JSON arrays, and every facet as the table page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from reno_memos.knowledge.ids import MONTHS
from reno_memos.web.cells import in_words
from reno_memos.web.internals import Facet, QueryInterrupted, escape_sqlite
from reno_memos.web.links import Links

# The facet over each of these lists stands in for the one over its first item.
FIRST_OF = {"departments": "department"}
NONE_GIVEN = "None given"
_MONTH_ORDER = {month.title(): number for number, month in enumerate(MONTHS)}


class ListFacet(Facet):
    """Like Datasette's array facet, but it counts rows with no value too, and reads only its own column."""

    type = "list"

    async def facet_results(self) -> tuple[list[dict[str, Any]], list[str]]:
        facets, timed_out, size = [], [], self.get_facet_size()
        for column in (entry["config"]["simple"] for entry in self.get_configs()):
            sql = (
                f"SELECT item.value, count(*) FROM ({self.sql}) AS listed "
                f"LEFT JOIN json_each(listed.{escape_sqlite(column)}) AS item "
                f"GROUP BY 1 ORDER BY item.value IS NULL DESC, 2 DESC, 1 LIMIT {size + 1}"
            )
            try:
                limit = self.ds.setting("facet_time_limit_ms")
                rows = (await self.ds.execute(self.database, sql, self.params, custom_time_limit=limit)).rows
            except QueryInterrupted:
                timed_out.append(column)
                continue
            results = [self._result(column, value, count) for value, count in rows[:size]]
            facets.append(
                {
                    "name": column,
                    "type": self.type,
                    "results": results,
                    "hideable": False,
                    "truncated": len(rows) > size,
                }
            )
        return facets, timed_out

    def _result(self, column: str, value: str | None, count: int) -> dict[str, Any]:
        name, argument = _argument(column, self.type, value)
        links = Links(self.ds)
        return {
            "value": value,
            "label": value,
            "count": count,
            "toggle_url": links.absolute(self.request, links.toggled(self.request, name, argument)),
            "selected": argument in self.request.args.getlist(name),
        }


@dataclass(frozen=True)
class Choice:
    label: str
    count: int
    href: str
    selected: bool


@dataclass(frozen=True)
class FacetGroup:
    column: str
    choices: list[Choice]
    # The rows that have no value.
    missing: Choice | None
    truncated: bool


def _argument(column: str, facet_type: str, value: object) -> tuple[str, str]:
    if value is None:
        return f"{column}__isnull", "1"
    suffix = {"column": "", "date": "__date"}.get(facet_type, "__arraycontains")
    return f"{column}{suffix}", str(value)


def facet_groups(
    links: Links, request: Any, facets: Mapping[str, Any], total: int | None
) -> list[FacetGroup]:
    """Those over one column first, as the table lists them, then those over lists."""
    groups: dict[str, FacetGroup] = {}
    for facet in sorted(facets.values(), key=lambda facet: facet["type"] != "column"):
        column = FIRST_OF.get(facet["name"], facet["name"])
        groups[column] = _group(links, request, column, facet, total)
    return [group for group in groups.values() if group.choices or group.missing]


def _group(
    links: Links, request: Any, column: str, facet: Mapping[str, Any], total: int | None
) -> FacetGroup:
    def choice(value: object, label: str, count: int) -> Choice:
        name, argument = _argument(facet["name"], facet["type"], value)
        return Choice(
            label, count, links.toggled(request, name, argument), argument in request.args.getlist(name)
        )

    valued = [result for result in facet["results"] if result["value"] is not None]
    if column == "month":
        valued.sort(key=lambda result: _MONTH_ORDER.get(result["value"], len(MONTHS)))
    missing = sum(result["count"] for result in facet["results"] if result["value"] is None)
    if facet["type"] == "column" and total and not facet["truncated"]:
        missing = total - sum(result["count"] for result in valued)
    return FacetGroup(
        column,
        [choice(result["value"], in_words(column, result["label"]), result["count"]) for result in valued],
        choice(None, NONE_GIVEN, missing) if missing > 0 else None,
        facet["truncated"],
    )
