"""The functions and filters that every template may use."""

from typing import Any

from reno_memos.knowledge.amounts import format_number, format_value
from reno_memos.knowledge.dates import long_date, period_label
from reno_memos.knowledge.store import Coverage, Store
from reno_memos.knowledge.text import counted, listed, squash
from reno_memos.web.access import read, store_of
from reno_memos.web.links import Links, web_address
from reno_memos.web.metrics import Chart, chart_of
from reno_memos.web.wording import heading, plain


def titles(store: Store) -> dict[str, str]:
    """The title of every memo, since each citation shows one."""
    return store.cached(
        "web.titles", lambda: dict(map(tuple, store.query("SELECT global_id, title FROM memos")))
    )


class Site:
    """What templates may ask of the build that is being served."""

    def __init__(self, datasette: Any) -> None:
        self._datasette = datasette

    def title(self, global_id: str) -> str | None:
        return titles(store_of(self._datasette)).get(global_id)

    async def chart(self, name: str) -> Chart | None:
        return await read(self._datasette, lambda store: chart_of(store, Links(self._datasette), name))

    @property
    def coverage(self) -> Coverage:
        return store_of(self._datasette).coverage

    @property
    def catalog_origin(self) -> str:
        """Who wrote the catalog, in the terms of `Memo.summary_origin`."""
        return "model" if store_of(self._datasette).about("catalog_written_by") == "model" else "catalog"


def prepare(env: Any, datasette: Any) -> None:
    env.trim_blocks = env.lstrip_blocks = True
    env.globals.update(links=Links(datasette), site=Site(datasette))
    env.filters.update(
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
