"""Another city's site, made as docs/another-city.md says, has nothing of Reno's."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_build.extract.claude.text import instructions
from reno_memos.answers.ask import ask
from reno_memos.answers.with_model.prompt_files import system_prompt
from reno_memos.knowledge.city import load_city
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder
from reno_memos.web.server import make_datasette

SETTINGS = (
    "name: Las Vegas\ngovernment: Town of Las Vegas\ntime_zone: America/Chicago\nfiscal_year_start: 10\n"
)
NAMES = "entities:\n- {id: police, type: department, name: Las Vegas Police Department}\n"
MEMO = """DATE: {day}
TO: Mayor and Town Council
FROM: Ann Quill, Police Department
SUBJECT: {subject}

{text}
"""
MEMOS = {
    "kites.txt": (
        "January 12, 2026",
        "Las Vegas Kite Permits",
        "The Police Department issued 40 kite permits in December. "
        "Staff will install new kite signs by the end of this fiscal year.",
    ),
    "pond.txt": (
        "February 9, 2026",
        "Las Vegas Duck Pond",
        "The duck pond was dredged for $9,000 in January.",
    ),
}
PAGES = """/ /ask /ask?q=kite+permits /search?q=kite /promises /findings /registry /registry/police /api /reno
    /reno/memos /reno/memos/JAN-001 /brief?topic=kites /feed.atom /calendar.ics /reno.json /reno/memos.json
    /-/metadata.json /nowhere"""
# The command, the database and its address keep their names.
RENOS_WORDS = re.compile(r"\bReno\b|reno\.gov|Washoe|Nevada|Truckee|Lear Theater|City Walks|urn:reno|@reno")


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def folder():
    write("city.yaml", SETTINGS)
    for name, (day, subject, text) in MEMOS.items():
        write(f"documents/{name}", MEMO.format(day=day, subject=subject, text=text))


@pytest.fixture
def store(folder, cli):
    write("registry/entities/ours.yaml", NAMES)
    result = cli("build", "--documents", "documents")
    assert result.exit_code == 0, result.stderr
    return Store.open(Path("reno.db"))


def test_the_database_has_only_this_citys_rows(store):
    assert [row[0] for row in store.query("SELECT global_id FROM memos ORDER BY rowid")] == [
        "JAN-001",
        "FEB-001",
    ]
    assert [row[0] for row in store.query("SELECT DISTINCT entity_id FROM mentions")] == ["police"]
    assert store.value("SELECT count(*) FROM entities") == 1
    assert store.value("SELECT count(*) FROM relation_types") == 8
    assert store.value("SELECT count(*) FROM listing") == 0
    # The two titles share only the city's name.
    assert store.value("SELECT count(*) FROM relationships") == 0
    with closing(sqlite3.connect("reno.db")) as connection:
        assert RENOS_WORDS.findall("\n".join(connection.iterdump())) == []


def test_the_fiscal_year_is_the_citys(store):
    assert store.value("SELECT due_date FROM commitments") == "2026-09-30"


async def test_no_page_speaks_of_reno(store):
    Path("city.yaml").unlink()  # The database carries its city.
    client = make_datasette(Path("reno.db")).client
    for path in PAGES.split():
        response = await client.get(path)
        assert response.status_code == (404 if path == "/nowhere" else 200), path
        assert RENOS_WORDS.findall(response.text) == [], path
    assert "Las Vegas Memos is independent of the Town of Las Vegas" in (await client.get("/")).text
    assert "<updated>2026-02-09T18:00:00Z</updated>" in (await client.get("/feed.atom")).text
    assert "X-WR-TIMEZONE:America/Chicago" in (await client.get("/calendar.ics")).text


def test_a_question_may_name_the_city(store):
    answer = ask(store, "How many kite permits did Las Vegas issue?")
    assert answer.claims and "40" in answer.claims[0].text


def test_prompts_name_the_city(store, cli, fake_claude):
    fake_claude.respond = lambda request: {}
    cli("build", "--documents", "documents", "--engine", "claude")
    sent = json.dumps(fake_claude.requests)
    assert "Town of Las Vegas staff" in sent and not RENOS_WORDS.search(sent)
    assert "the Town of Las Vegas's memos" in system_prompt("claims", store)


def test_prompts_follow_a_change_of_city(folder):
    assert "Town of Las Vegas" in instructions("description")
    Path("city.yaml").unlink()
    assert "City of Reno" in instructions("description")


def test_with_no_database_serve_says_to_build(folder, cli):
    result = cli("serve", "--port", "0")
    assert result.exit_code == 1 and "build --documents" in result.stderr


def test_a_registry_can_replace_renos(folder, cli):
    write("city.yaml", "registry: replace")
    write("registry/entities/ours.yaml", "entities:\n- {id: ours, type: department, name: Police Department}")
    assert cli("build", "--no-catalog", "--documents", "documents").exit_code == 0
    assert [row[0] for row in Store.open(Path("reno.db")).query("SELECT id FROM entities")] == ["ours"]


def test_the_manuals_files_build(folder, cli):
    manual = (site_folder() / "docs" / "another-city.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"Save this as `([^`]+)`.*?```yaml\n(.*?)```", manual, re.DOTALL):
        write(name, text)
    assert load_city().name == "San José"
    assert cli("build", "--documents", "documents").exit_code == 0
    assert Store.open(Path("reno.db")).value("SELECT count(*) FROM entities") == 4
    assert set(re.findall(r"^\| `(\w+)`", manual, re.MULTILINE)) == set(type(load_city()).model_fields)
