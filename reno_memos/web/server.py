"""The configured Datasette that `reno-memos serve` runs."""

import json
from pathlib import Path
from typing import Any

from datasette.app import Datasette
from datasette.database import Database

from reno_memos.knowledge.yaml_files import read_yaml
from reno_memos.paths import site_folder
from reno_memos.web.access import DATABASE, store_of


def make_datasette(db: Path, **settings: Any) -> Any:
    """The same site as `datasette .` gives in a checkout, over a database of any name."""
    site = site_folder()
    datasette = Datasette(
        metadata=read_yaml(site / "metadata.yml"),
        template_dir=str(site / "templates"),
        plugins_dir=str(site / "plugins"),
        static_mounts=[("static", str(site / "static"))],
        settings=json.loads((site / "settings.json").read_text(encoding="utf-8")) | settings,
    )
    datasette.remove_database("_memory")
    datasette.add_database(Database(datasette, str(db.resolve()), is_mutable=True), DATABASE)
    store_of(datasette)
    return datasette
