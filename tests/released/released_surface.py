"""Describes the public surface of whichever reno-memos is on the path, as sets of names."""

import csv
import dataclasses
import inspect
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import click
from click.testing import CliRunner

from reno_build.collection import Collection
from reno_build.hooks import Hooks
from reno_memos.cli import main
from reno_memos.knowledge import records

HERE = Path(__file__).resolve().parent
SYNTHESIS = "How have kite permit fees changed?"
COMPUTED = "How many memos came from Public Works?"
ONE_MEMO = "When will the footbridge reopen?"
TRACKERS = ["promises", "discrepancies", "flags", "decisions", "findings"]
ROUTES = [
    "/",
    "/api",
    f"/ask?q={SYNTHESIS}",
    f"/ask.json?q={SYNTHESIS}",
    f"/ask.json?q={COMPUTED}",
    f"/ask.json?q={ONE_MEMO}",
    f"/ask.json?q=And in May?&after={COMPUTED}",
    "/ask.json?q=Who won the World Series?",
    "/brief?topic=footbridge&outline=Next steps&since=2026-06-01",
    *(f"/brief.{extension}?topic=footbridge" for extension in ["md", "html", "docx"]),
    "/calendar.ics",
    "/feed.atom",
    "/feed.atom?thread=Kite fees",
    "/feed.atom?entity=public-works",
    "/feed.atom?q=pump",
    "/graphql?query={memos{totalCount nodes{global_id}}}",
    "/metrics",
    "/rate",
    "/registry",
    "/registry.json?q=PW&type=department&page=1",
    "/registry/public-works",
    "/registry/public-works.json?page=1",
    "/relations/MAY-002",
    "/relations/MAY-002.json?type=same_project",
    "/reno",
    "/reno.db",
    "/reno.json?sql=select 1 as one",
    "/reno/memos",
    "/reno/memos.json?_search=pump&_facet_list=authors&departments__arraycontains=Public Works",
    "/reno/memos.csv",
    "/reno/memos/JUN-002?passage=reopen the footbridge",
    "/reno/memos/JUN-002.json?_shape=objects",
    "/reno/metrics/Kite+permit+fees",
    "/reno/threads/Kite+fees",
    "/search?q=pump",
    "/search.json?q=pump&department=Public Works&category=Works&author=Bo Sample&month=2026-05&page=1",
    "/sitemap.xml",
    "/threads",
    *(f"/{name}{extension}" for name in TRACKERS for extension in ["", ".csv"]),
]
JSON_COMMANDS = [
    ["ask", SYNTHESIS],
    ["ask", "--plan", "plan.yaml"],
    ["brief", "footbridge"],
    ["check", "claims.jsonl"],
    ["review"],
    ["eval", "insight"],
]
GRAPHQL_FIELDS = "{ __schema { types { name fields { name args { name } } } } }"


def key_paths(value, path=""):
    """Every key in a JSON value, such as `claims[].evidence[].text`."""
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")}
    if not isinstance(value, dict):
        return set()
    paths = {f"{path}.{key}".lstrip("."): item for key, item in value.items()}
    # A query's parameters are named by its SQL, which is not public.
    nested = [key_paths(item, inner) for inner, item in paths.items() if not inner.endswith("params")]
    return set(paths).union(*nested)


def reply_shape(response):
    """A reply's status and type, with its JSON keys or its CSV headings."""
    content_type = response.headers["content-type"].split(";")[0]
    shape = {f"status {response.status_code}", f"type {content_type}"}
    if content_type == "application/json":
        shape |= key_paths(response.json())
    elif response.url.path.endswith(".csv"):
        shape |= set(next(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))))
    return shape


def command_names(group=main, prefix=""):
    """Each command's flags, the choices that they take, and its arguments in order."""
    context, found = click.Context(group), {}
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            found |= command_names(command, f"{name} ")
            continue
        options = [param for param in command.params if isinstance(param, click.Option)]
        arguments = [param for param in command.params if isinstance(param, click.Argument)]
        names = {f"argument {number}" for number in range(1, len(arguments) + 1)}
        for option in options:
            names |= {flag if option.is_flag else f"{flag} VALUE" for flag in option.opts}
            names |= {f"{option.opts[0]} {choice}" for choice in getattr(option.type, "choices", ())}
        found[prefix + name] = names
    return found


def command_keys():
    """The keys that each command prints with --json, in the working directory."""
    Path("claims.jsonl").write_text('{"text": "The pump costs $48,000.", "memo_ids": ["MAY-002"]}\n')
    found = {}
    for arguments in JSON_COMMANDS:
        result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        printed = json.loads(result.stdout)
        # Of a briefing, the names of the stages are public.
        found[" ".join(arguments)] = set(printed) if arguments[0] == "brief" else key_paths(printed)
    return found


def python_names():
    """The fields of each record and of Collection, in order, and the arguments of each hook."""
    classes = [kind for kind in vars(records).values() if dataclasses.is_dataclass(kind)]
    found = {}
    for kind in [*classes, Collection]:
        found[kind.__name__] = set()
        for number, field in enumerate(dataclasses.fields(kind), 1):
            found[kind.__name__].add(f"{number} {field.name}")
            if field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING:
                found[kind.__name__].add(f"requires {field.name}")
    for name, hook in inspect.getmembers(Hooks, inspect.isfunction):
        found[name] = set(inspect.signature(hook).parameters)
    return found


def table_columns(db):
    sql = """
        SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c
        WHERE m.type IN ('table', 'view')
          AND m.name NOT GLOB 'index_*' AND m.name NOT GLOB 'sqlite_*' AND m.name NOT GLOB '*_fts_*'
    """
    found = {}
    with closing(sqlite3.connect(db)) as connection:
        for table, column in connection.execute(sql):
            found.setdefault(table, set()).add(column)
    return found


def canned_queries(client):
    """Each canned query's parameters and columns."""
    found = {}
    for query in client.get("/reno.json").json()["queries"]:
        reply = client.get(f"/reno/{query['name']}.json").json()
        parameters = {f"parameter {name}" for name in reply["query"]["params"]}
        found[query["name"]] = parameters | set(reply["columns"])
    return found


def graphql_fields(client):
    """The tables at the root of the schema, and the fields of their rows."""
    types = client.post("/graphql", json={"query": GRAPHQL_FIELDS}).json()["data"]["__schema"]["types"]
    tables = {"Query", *table_columns("reno.db")}
    return {
        kind["name"]: {field["name"] for field in kind["fields"]} for kind in types if kind["name"] in tables
    }


def calendar_uids(client):
    lines = client.get("/calendar.ics").text.splitlines()
    return sorted(line.removeprefix("UID:") for line in lines if line.startswith("UID:"))
