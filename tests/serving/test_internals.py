"""Only reno_memos/web/internals.py leans on Datasette's internals, and we hear when they change."""

import ast
import hashlib
import inspect
import pkgutil

import pytest

from reno_memos.paths import site_folder

# What Datasette's "Internals for plugins" page documents.
DOCUMENTED = {
    "datasette": {"Forbidden", "NotFound", "Request", "Response", "actor_matches_allow", "hookimpl"},
    "datasette.app": {"Datasette"},
    "datasette.utils": {"tilde_decode", "tilde_encode"},
}
# The code that internals.py relies on, and the start of the SHA-256 of its source as last read.
RELIED_ON = {
    # Settings, CORS, templates and static files
    "datasette.app:Datasette.__init__": "258fbfd6966f",
    "datasette.app:Datasette.setting": "735b02fd6999",
    "datasette.utils.asgi:asgi_static": "f571f22dce09",
    # The guards: wrappers' order, routing under base_url, and Datasette's requests to itself
    "datasette.app:Datasette.app": "82d3f2c7fd77",
    "datasette.app:DatasetteRouter": "115ab9f4181f",
    "datasette.app:DatasetteClient": "ee0c3cb54656",
    "datasette.app:Datasette._table_permission_allows": "b165e240f8c4",
    # Connections
    "datasette.app:Datasette._prepare_connection": "25c2228fb03f",
    "datasette.database:Database": "473d483bfd0d",
    # Paging, facets, exports and errors
    "datasette.views.table:TableView": "b05ae8a13ef1",
    "datasette.views.base:DataView": "8f3867c6a655",
    "datasette.views.base:DatasetteError": "59ed80fe41de",
    "datasette.facets:Facet": "2ee148a8511a",
    "datasette.utils:path_from_row_pks": "d5fcec1ac6f6",
    "datasette.utils.asgi:AsgiStream": "afede7bd7e80",
    "datasette.utils.asgi:AsgiFileDownload": "3e7f35ef3c8d",
    # GraphQL
    "datasette_graphql:view_graphql": "3a36d7742a0d",
    "datasette_graphql.utils:schema_for_database_via_cache": "361977668533",
    "datasette_graphql.utils:make_table_collection_class": "88e78958a281",
    "datasette_graphql.utils:make_table_resolver": "ef3d72230095",
}


@pytest.mark.parametrize("name", RELIED_ON)
def test_what_we_rely_on_has_not_changed(name):
    source = inspect.getsource(pkgutil.resolve_name(name))
    found = hashlib.sha256(source.encode()).hexdigest()[:12]
    assert found == RELIED_ON[name], f"Read what changed, mend internals.py if need be, and record {found}."


def uses_of_internals(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("datasette"))
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("datasette"):
            yield from {alias.name for alias in node.names} - DOCUMENTED.get(node.module, set())
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith(("datasette", ".ds")):
            is_set = isinstance(node.ctx, ast.Store)
            if is_set or node.attr.startswith("_"):
                yield node.attr


def test_no_other_module_touches_them():
    files = [*site_folder().glob("reno_memos/**/*.py"), *site_folder().glob("plugins/*.py")]
    uses = {file.name: found for file in files if (found := set(uses_of_internals(file.read_bytes())))}
    assert uses.pop("internals.py") >= {"TableView", "_settings", "cors"}
    assert uses == {}
