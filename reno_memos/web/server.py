"""The configured Datasette that `reno-memos serve` runs."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from datasette.app import Datasette

from reno_memos.paths import site_folder
from reno_memos.web import internals
from reno_memos.web.serving.builds import DATABASE, ServedDatabase
from reno_memos.web.serving.public import PLUGIN
from reno_memos.yaml_files import read_yaml


def _laid_over(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in own.items():
        both = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _laid_over(merged[key], value) if both else value
    return merged


def make_datasette(
    db: Path, public: bool = False, metadata: Mapping[str, Any] | None = None, **settings: Any
) -> Any:
    """The same site as `datasette .` gives in a checkout, over a database of any name."""
    site = site_folder()
    metadata = _laid_over(read_yaml(site / "metadata.yml"), metadata or {})
    datasette = Datasette(
        metadata=_laid_over(metadata, {"plugins": {PLUGIN: {"public": True}}} if public else {}),
        template_dir=str(site / "templates"),
        plugins_dir=str(site / "plugins"),
        static_mounts=[("static", str(site / "static"))],
        settings=json.loads((site / "settings.json").read_text(encoding="utf-8")) | settings,
        secret=os.environ.get("DATASETTE_SECRET"),
    )
    internals.remember_table_rules(datasette)
    datasette.remove_database("_memory")
    datasette.add_database(ServedDatabase(datasette, db.resolve()), DATABASE)
    internals.forget_graphql_schemas()
    return datasette
