"""A program written against the release keeps working: names may be added, and none may go."""

import json
from datetime import date

import pytest
import released_surface as surface

from reno_build.hooks import hookimpl
from reno_memos.errors import RenoError
from reno_memos.knowledge.dates import long_date

RELEASED = json.loads((surface.HERE / "surface.json").read_text(encoding="utf-8"))
BOTH_SITES = pytest.mark.parametrize("site", ["released_site", "rebuilt_site"])


def lost(part, today):
    """The names of the release that are missing today."""
    missing = {key: set(names) - today.get(key, set()) for key, names in RELEASED[part].items()}
    return {key: sorted(names) for key, names in missing.items() if names}


def test_commands_keep_their_flags_and_arguments():
    assert lost("commands", surface.command_names()) == {}


def test_commands_keep_their_json_keys(released_folder):
    assert lost("command_keys", surface.command_keys()) == {}


@BOTH_SITES
@pytest.mark.parametrize("route", RELEASED["routes"])
def test_routes_keep_their_status_type_keys_and_headings(site, route, request):
    response = request.getfixturevalue(site).get(route)
    assert set(RELEASED["routes"][route]) - surface.reply_shape(response) == set()


@BOTH_SITES
def test_canned_queries_keep_their_parameters_and_columns(site, request):
    assert lost("canned_queries", surface.canned_queries(request.getfixturevalue(site))) == {}


@BOTH_SITES
def test_graphql_keeps_its_fields(site, request, released_folder):
    assert lost("graphql", surface.graphql_fields(request.getfixturevalue(site))) == {}


def test_a_new_build_has_every_table_and_column(rebuilt_folder):
    assert lost("tables", surface.table_columns(rebuilt_folder / "reno.db")) == {}


def test_records_keep_their_fields_in_order_and_require_no_new_one():
    def required(names):
        return {name for name in names if name.startswith("requires ")}

    today = surface.python_names()
    for kind, names in RELEASED["python"].items():
        assert set(names) - required(names) <= today[kind], kind
        assert required(today[kind]) <= required(names), kind


def test_the_other_public_imports():
    assert hookimpl.project_name == "reno_memos"
    assert str(RenoError("Mend it.")) == "Mend it."
    assert long_date(date(2026, 5, 6)) == long_date("2026-05-06") == "May 6, 2026"


def test_ask_takes_a_post_as_a_form_or_as_json(released_site):
    asked = {"q": "And in May?", "after": surface.COMPUTED, "engine": "rules"}
    for body in [{"data": asked}, {"json": asked}]:
        assert released_site.post("/ask.json", **body).json()["value"] == 1
