"""The plugin gives the site on our database, however Datasette is started, and does nothing on another."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from datasette.app import Datasette
from datasette.plugins import pm

from benchmarks.processes import STOCK
from live_site import DATASETTE, served
from reno_memos.paths import site_folder
from reno_memos.web import plugin
from reno_memos.web.server import make_datasette

SITE_PATHS = [
    "/",
    "/reno/memos?_search=parking",
    "/reno/memos/JAN-003",
    "/reno/findings?_size=3",
    "/reno/entity_mentions?name=PW",
    "/ask.json?q=How+many+memos+were+published",
    "/graphql?query={memos(first:2000){totalCount}}",
    "/static/site.css",
    "/-/settings.json",
    "/-/metadata.json",
    "/nowhere",
]


@pytest.fixture(autouse=True)
def registered():
    plugin.register()


@pytest.fixture(scope="module")
def with_entry_point(tmp_path_factory):
    """An environment with the entry points of pyproject.toml, whether or not this one has them."""
    project = tomllib.loads((site_folder() / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    folder = tmp_path_factory.mktemp("entry-point")
    info = folder / "reno_memos-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: reno-memos\nVersion: 0\n")
    lines = [f"{name} = {module}" for name, module in project["entry-points"]["datasette"].items()]
    (info / "entry_points.txt").write_text("\n".join(["[datasette]", *lines]))
    path = [str(folder), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(path)}


def other_database(name):
    with closing(sqlite3.connect(name)) as db:
        db.executescript(
            """
            CREATE TABLE memos (id INTEGER PRIMARY KEY, title TEXT, tags TEXT);
            CREATE VIRTUAL TABLE memos_fts USING fts5(title, content=memos);
            INSERT INTO memos VALUES (1, '=kites', '["a"]'), (2, 'benches', NULL);
            INSERT INTO memos_fts (memos_fts) VALUES ('rebuild');
            """
        )
    return name


def our_plugins(client):
    listed = client.get("/-/plugins.json").json()
    return [each["name"] for each in listed if "reno" in each["name"] and each["hooks"]]


@pytest.mark.parametrize("started", ["reno.db", "-i reno.db", "."])
async def test_datasette_gives_the_same_site_as_serve(started, catalog_db, checkout_copy, with_entry_point):
    folder = checkout_copy(catalog_db) if started == "." else Path(shutil.copy(catalog_db, "reno.db")).parent
    ours = make_datasette(catalog_db).client
    with (
        served(*started.split(), command=DATASETTE, cwd=folder, env=with_entry_point) as url,
        httpx.Client(base_url=url, headers={"host": "localhost"}, timeout=60, trust_env=False) as client,
    ):
        assert our_plugins(client) == ["reno-memos"]
        for path in SITE_PATHS:
            response, expected = client.get(path), await ours.get(path)
            assert (response.status_code, response.text) == (expected.status_code, expected.text), path
        assert client.get("/reno/memos.json").headers["access-control-allow-origin"] == "*"
        assert client.post("/ask.json", content=b"x" * 101_000).status_code == 413


def test_serve_does_not_register_the_installed_plugin_again(catalog_db, with_entry_point):
    with (
        served("--db", catalog_db, env=with_entry_point) as url,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        assert our_plugins(client) == ["reno-memos"]


@pytest.mark.parametrize("first", ["reno_memos.web.plugin", "reno_memos.web.internals", "datasette.app"])
def test_the_hooks_are_registered_whatever_is_imported_first(with_entry_point, first):
    code = f"import {first}; from datasette.plugins import pm; print(pm.hook.get_metadata.get_hookimpls())"
    result = subprocess.run(
        [sys.executable, "-c", code], env=with_entry_point, capture_output=True, text=True
    )
    assert result.stdout.count("plugin_name='reno_memos'") == 1, result.stderr


@pytest.mark.parametrize("name", ["other", "reno"])
async def test_on_another_database_every_reply_is_stock(name):
    file = other_database(f"{name}.db")
    paths = ["/", "/ask", "/static/site.css", "/robots.txt", "/-/settings.json", "/-/metadata.json"]
    paths += [f"/{name}{rest}" for rest in [".db", ".csv?sql=select+escape_fts('a+b')", "/memos.csv"]]
    paths += [f"/{name}/memos.json?_shape=array&_search=kites", f"/{name}/memos/1.json?_shape=array"]

    async def replies():
        client = Datasette([file]).client
        found = [await client.get(path) for path in paths]
        found.append(await client.post("/", content=b"x" * 200_000, headers={"origin": "http://localhost:1"}))
        page = (await client.get(f"/{name}/memos.json?_facet_list=tags")).json()
        return [(one.status_code, one.headers, one.text) for one in found], page["facet_results"]

    with_plugin = await replies()
    registered_as = pm.get_name(plugin)
    pm.unregister(plugin)
    try:
        assert with_plugin == await replies()
    finally:
        pm.register(plugin, registered_as)


def test_on_another_database_nothing_slow_is_imported(with_entry_point):
    code = "import sys; from datasette.app import Datasette; Datasette([sys.argv[1]]); print(*sys.modules)"
    command = [sys.executable, "-c", code, other_database("other.db")]
    imported = subprocess.run(command, env=with_entry_point, capture_output=True, text=True).stdout.split()
    assert "reno_memos.web.plugin" in imported
    assert not {"pydantic", "reno_memos.web.routes"} & set(imported)


async def test_another_database_beside_ours_keeps_the_stock_pages(catalog_db, checkout_copy):
    folder = checkout_copy(catalog_db)
    other_database(folder / "other.db")
    client = Datasette(config_dir=folder).client
    for path in ["/other", "/other/memos?_facet=title", "/other/memos/2", "/other?sql=select+*+from+memos"]:
        page = (await client.get(path)).text
        assert "Powered by" in page and "/static/site.css" not in page, path
        assert "benches" in page or 'href="/other/memos"' in page
    assert "/static/site.css" in (await client.get("/reno/memos")).text


async def test_the_operators_metadata_settings_templates_and_files_come_first(catalog_db):
    Path("own").mkdir()
    Path("own/api.html").write_text('{% extends "base.html" %}{% block content %}Our API{% endblock %}')
    Path("own/site.css").write_text("body { color: teal }")
    metadata = {
        "databases": {"reno": {"queries": {"ours": "select 7"}, "tables": {"flags": {"allow": False}}}}
    }
    options = {"template_dir": "own", "static_mounts": [("static", "own")]}
    client = Datasette(
        [str(catalog_db)], metadata=metadata, settings={"default_page_size": 3}, **options
    ).client
    assert "Our API" in (await client.get("/api")).text
    assert "teal" in (await client.get("/static/site.css")).text
    assert len((await client.get("/reno/findings.json")).json()["rows"]) == 3
    paths = ["/static/parts.css", "/reno/ours", "/reno/coming_up", "/reno/flags"]
    assert [(await client.get(path)).status_code for path in paths] == [200, 200, 200, 403]
    assert (await make_datasette(catalog_db).client.get("/reno/flags")).status_code == 200


async def test_a_checkout_with_no_database_says_how_to_build_one(checkout_copy):
    response = await Datasette(config_dir=checkout_copy()).client.get("/")
    assert response.status_code == 503 and "reno-memos build" in response.text


def test_the_benchmarks_stock_datasette_has_no_plugins(catalog_db, with_entry_point):
    with (
        served("-i", catalog_db, command=STOCK, env=with_entry_point) as url,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        assert client.get("/-/plugins.json").json() == []
        assert "/static/site.css" not in client.get("/").text
