"""Sets a Datasette up as the site."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from datasette.app import Datasette

from reno_memos.paths import site_folder
from reno_memos.web import internals, plugin
from reno_memos.web.access import served_city
from reno_memos.web.plugin import DATABASE, PLUGIN
from reno_memos.web.serving.builds import ServedDatabase, served_database

QUESTIONS_FOR_ANY_CITY = [
    "What is coming up?",
    "Which promises are overdue?",
    "How many memos were published?",
]


def _site_settings() -> dict[str, Any]:
    return dict(json.loads((site_folder() / "settings.json").read_text(encoding="utf-8")))


def start(datasette: Any) -> None:
    """Finish setting up, before the first request. Raises RenoError where the database cannot be served."""
    internals.apply_default_settings(datasette, _site_settings())
    internals.allow_other_origins(datasette)
    internals.mark_client_requests(datasette)
    internals.remember_table_rules(datasette, fixed_metadata_from=plugin)
    if DATABASE in datasette.databases:  # Otherwise every page says how to build it.
        served_database(datasette)


def city_metadata(datasette: Any) -> dict[str, Any]:
    """Return the part of Datasette's metadata that names the city."""
    city = served_city(datasette)
    government = city.government
    ours = "The catalog and the software are" if city.is_shipped else "The software is"
    metadata: dict[str, Any] = {
        "title": city.site_name,
        "description": f"What the {government}'s memos to the Mayor and Council say, "
        "with the memo behind every claim.",
        "source": f"{government}, Memos to the Mayor and Council",
        "source_url": city.listing_url,
        "license": f"The memos are public records of the {government}. {ours} under the MIT licence.",
    }
    if not city.is_shipped:
        metadata["example_questions"] = QUESTIONS_FOR_ANY_CITY
    return metadata


def make_datasette(
    db: Path, public: bool = False, metadata: Mapping[str, Any] | None = None, **settings: Any
) -> Any:
    """Return the site that `datasette reno.db` gives, over a database file of any name."""
    plugin.register()
    metadata = dict(metadata or {})
    plugins = dict(metadata.get("plugins") or {})
    plugins[PLUGIN] = dict(plugins.get(PLUGIN) or {})
    if public:
        plugins[PLUGIN]["public"] = True
    datasette = Datasette(
        metadata=metadata | {"plugins": plugins},
        settings=settings,
        secret=os.environ.get("DATASETTE_SECRET"),
    )
    datasette.remove_database("_memory")
    datasette.add_database(ServedDatabase(datasette, db.resolve()), DATABASE)
    return datasette
