"""Wards, meetings and the digest: their pages, their answers, and the keeper's outcomes."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
from site_pages import ids_in, link, page

from reno_memos.answers.ask import ask
from reno_memos.answers.roundups import roundup_answer
from reno_memos.answers.understanding import read
from reno_memos.knowledge.records import Evidence, Finding
from reno_memos.knowledge.rows import insert
from reno_memos.knowledge.store import Store
from reno_memos.web.server import make_datasette

RELEASED = Path(__file__).parents[1] / "released" / "stored" / "reno.db"
MINUTES = "https://example.org/minutes?id=7"
ITEM = "meeting:2025-04-22:APR-001-2025"


@pytest.mark.parametrize("build", ["catalog_db", "full_db", "documents_db"])
async def test_a_meeting_and_a_ward_have_only_what_is_tied_to_them(build, request):
    client = make_datasette(request.getfixturevalue(build)).client
    (meeting,) = (await client.get("/meetings/2026-04-22.json")).json()["meetings"]
    # The grants that JAN-011 is to announce on that day go to no meeting.
    assert (meeting["body"], meeting["memo_ids"]) == ("City Council", ["MAR-011", "MAR-015"])
    assert {matter["stage"] for matter in meeting["matters"]} == {"planned"}
    (hearing,) = (await client.get("/meetings/2026-03-04.json")).json()["meetings"]
    assert (hearing["body"], hearing["matters"][0]["stage"]) == ("Reno City Planning Commission", "reported")

    first, third = [(await client.get(f"/wards/{number}.json")).json() for number in (1, 3)]
    assert "JAN-011" in [one["global_id"] for one in first["projects"]]
    assert "JAN-011" in [one["global_id"] for one in first["promises"]]
    assert "JAN-011" not in third["ward"]["memo_ids"] and not third["money"]
    assert (third["ward"]["member"], third["ward"]["liaison"]["person"]) == (None, "Miguel Martinez")
    names = [name for table in third["figures"] for name in table["rows"]]
    assert names and all("Ward 3" in name for name in names)


async def test_the_digest_leads_with_news_and_folds_the_logs(client):
    shown = await page(client, "/digest", since="2026-04-20")
    assert ids_in(shown.select_one("ol.entries > li > h3")) == ["APR-009"]
    assert ids_in(shown.select_one("details.routine")) == ["APR-016", "APR-012"]
    assert (await client.get("/digest.json")).json()["since"] == "2026-04-20"
    feed = ElementTree.fromstring((await client.get("/digest.atom")).text)
    addresses = [one.get("href") for one in feed.findall("{*}entry/{*}link")]
    assert len(addresses) == 12 and addresses[0].endswith("/digest?since=2026-04-20&until=2026-04-26")


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/digest.json?since=soon", 400),
        ("/digest.json?since=2026-04-02&until=2026-04-01", 400),
        ("/digest.json?until=0001-01-01", 400),
        ("/digest.json?since=9999-12-31", 200),
        ("/meetings/2026-02-30.json", 404),
        ("/meetings/2026-04-23.json", 404),
        ("/wards/7.json", 404),
        ("/wards/three.json", 404),
    ],
)
async def test_odd_dates_and_wards_get_a_plain_reply(client, address, status):
    response = await client.get(address)
    assert response.status_code == status and (status == 200 or response.json()["error"])


async def test_a_connection_shows_in_its_week_and_in_the_ward_that_it_names(catalog_db):
    shutil.copy(catalog_db, "reno.db")
    ids, side = ("MAR-011", "APR-009"), Evidence("MAR-011", "summary", "The Ward 3 board commented.")
    with closing(sqlite3.connect("reno.db")) as db, db:
        insert(
            db, [Finding("c1", "connection", "Kites meet drains.", ids, "inferred", None, 1, None, (side,))]
        )
        db.executemany("INSERT INTO finding_memos (finding_id, global_id) VALUES ('c1', ?)", zip(ids))
    client = make_datasette(Path("reno.db")).client
    addresses = ["/digest", "/wards/3", "/digest?until=2026-03-20", "/wards/2"]
    shown = ["Kites meet drains." in (await client.get(address)).text for address in addresses]
    assert shown == [True, True, False, False]


async def test_a_released_database_has_these_pages():
    client = make_datasette(Path(shutil.copy(RELEASED, "reno.db"))).client
    for address in ("/wards", "/meetings", "/digest.atom"):
        assert (await client.get(address)).status_code == 200
    assert ids_in(await page(client, "/digest"))


@pytest.mark.parametrize(
    ("question", "words", "address"),
    [
        ("What's new this week?", "Sewer Connection Fee", "/digest?since=2026-04-20&until=2026-04-26"),
        ("what did I miss last week", "April 13 to April 19", "/digest?since=2026-04-13&until=2026-04-19"),
        ("latest memo from public works", "The newest is", "department=Public+Works"),
        ("What is coming to Council on April 22?", "annexation", "/meetings/2026-04-22"),
        ("what will council vote on 4/22", "irport", "/meetings/2026-04-22"),
        ("what did the planning commission do on March 4", "Reported from", "/meetings/2026-03-04"),
        ("what did council decide on April 8", "only plans", "/meetings/2026-04-08"),
        ("what goes to the planning commission on April 22", "We found no memo", "/meetings"),
    ],
)
async def test_a_question_about_a_week_or_a_meeting_links_to_its_page(client, question, words, address):
    shown = await page(client, "/ask", q=question)
    assert words in shown.select_one(".lead").text
    name = "the digest" if "=" in address else "the meetings page"
    assert link(shown.select_one("main"), name).endswith(address)


@pytest.mark.parametrize(
    "question",
    [
        "what's new with the lear",
        "what's new in ward 3",
        "what are the new garbage rates",
        "what reports are missing in march",
        "when is the next council meeting",
        "what is the planning commission",
        "did council approve the horse fence on February 25",
        "what happened at the February 10 meeting",
        "what is coming to Sparks City Council on April 22",
    ],
)
def test_a_question_with_a_subject_of_its_own_is_left_alone(catalog_store, question):
    assert roundup_answer(catalog_store, read(catalog_store, question)) is None


async def test_the_keepers_outcome_is_kept_and_is_never_a_memos_word(cli):
    Path("city.yaml").write_text("format: 1\nname: Elm\ntime_zone: UTC\nfiscal_year_start: 7\n")
    Path("memos").mkdir()
    Path("memos/pier.txt").write_text(
        "MEMORANDUM\nDATE: April 2, 2025\nTO: Mayor and City Council\nFROM: Ada Quill\nSUBJECT: Pier\n\n"
        "The lease of the pier runs out this year. Council will consider a new lease on April 22, 2025.\n"
    )
    assert cli("build", "--no-catalog", "--documents", "memos").exit_code == 0
    assert [item["id"] for item in json.loads(cli("review", "meeting", "--json").stdout)] == [ITEM]
    for refused in (
        [ITEM, "outcome", "Approved"],
        [ITEM, "outcome", " ", "--source", MINUTES],
        [ITEM, "outcome", "Approved", "--source", "javascript:alert(1)"],
        [ITEM, "outcome", "Approved", "--source", "https://"],
        [ITEM.replace("22", "23"), "outcome", "Approved", "--source", MINUTES],
    ):
        assert cli("review", *refused).exit_code == 1
    assert not Path("data/reviews.yaml").exists()

    assert cli("review", "meeting", input=f"o\nApproved <b>6 to 1</b>\n{MINUTES}\n").exit_code == 0
    assert json.loads(cli("review", "meeting", "--json").stdout) == []
    assert cli("build").exit_code == 0

    client = make_datasette(Path("reno.db")).client
    shown = await page(client, "/meetings/2025-04-22")
    kept = shown.select_one(".keepers")
    assert "Approved <b>6 to 1</b>" in kept.text and "not from a memo" in kept.text
    assert kept.a["href"] == MINUTES
    # Elm names no ward and gives no agenda portal, and has none of Reno's.
    assert "primegov" not in str(shown) and "Wards" not in shown.select_one("header").text
    with closing(Store.open(Path("reno.db"))) as store:
        answer = ask(store, "What did Council decide on April 22?")
    assert not answer.claims and "keeper" in answer.notice and "6 to 1" in answer.notice
    assert "6 to 1" in answer.lasting_notes[0] and "lasting_notes" not in answer.to_json()
