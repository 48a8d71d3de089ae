import pytest

from reno_build.collection import Collection
from reno_build.extract.linking import RulesEngine, link
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.registry import load_registry
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.paths import site_folder


@pytest.fixture(scope="session")
def registry():
    return load_registry([site_folder() / "registry"])


@pytest.fixture(scope="session")
def resolver(registry):
    return Resolver(registry.entities, registry.aliases, registry.never_merge)


@pytest.fixture
def memo():
    """An invented memo with one section: memo(3, "Title", "Text.") is MAY-003, of May 3."""

    def make(number, title, text="", kind="body", heading=None, **fields):
        global_id = f"MAY-{number:03}"
        fields = {"date_published": f"2026-05-{min(number, 31):02}", "department": "Finance"} | fields
        sections = [Section(global_id, 1, heading, text, kind)] if text else []
        return Memo(global_id, "May", number, title=title, **fields), sections

    return make


@pytest.fixture
def linked(resolver):
    """Runs the passes over invented memos."""

    def run(*memos, cache=None, **rows):
        engine = RulesEngine(resolver, cache)
        sections = tuple(section for _, sections in memos for section in sections)
        statements = tuple(each for one, parts in memos for each in cut_memo(one, parts, calendar_of(one, 7)))
        collection = Collection(tuple(memo for memo, _ in memos), sections, statements=statements, **rows)
        return link(collection, engine, engine)

    return run
