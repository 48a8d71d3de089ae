"""A citation opens its page of our copy of the PDF, and nothing that was withheld is ever served."""

import asyncio
import io
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import BoundedSemaphore

import pytest
from fpdf import FPDF
from PIL import Image, ImageChops
from site_pages import ODD_TEXT, link, page

from reno_memos.web import held_pdf, pdf_views
from reno_memos.web.pdf_worker import HIGHLIGHT, locate
from reno_memos.web.server import make_datasette

HEADER = (
    "Memorandum\nDATE: May {day}, 2026\nTO: Mayor and City Council\nFROM: Ada Marsh\nSUBJECT: {subject}\n"
)
OPENING = "The footbridge over Heron Creek will reopen in July."
TOTAL = "Staff closed 12 cases this month."
LOG = "Date Complainant Location Type Status\n" + "\n".join(
    f"5/{day}/2026 Robin Placeholder 100 Example St Weeds Open" for day in range(1, 7)
)
WARDS = "Ward 4\nResidents here reported little.\nKites lost came to 13.\n" + "\n" * 20
WARDS += "Ward 5\nThe wind was stronger here.\nKites lost came to 13."
BRIDGE, CASES, MAP, NOTE = "MAY-001", "MAY-002", "MAY-003", "MAY-004"


def pdf(*pages):
    document = FPDF()
    document.set_font("helvetica", size=10)
    for content in pages:
        document.add_page()
        if isinstance(content, str):
            document.multi_cell(0, 6, content, align="L")
        else:
            document.image(content, w=190, h=250)
    return bytes(document.output())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("held")
    files = {
        f"{BRIDGE}.pdf": pdf(
            HEADER.format(day=1, subject="Footbridge") + f"{OPENING}\nThe deck will be made of",
            f"cedar from the north ridge.\n\n{WARDS}",
        ),
        f"{CASES}.pdf": pdf(HEADER.format(day=2, subject="Code Cases") + TOTAL, LOG),
        f"{MAP}.pdf": pdf(
            HEADER.format(day=3, subject="Trail Map") + "The map is attached.", Image.new("L", (40, 50), 128)
        ),
        f"{NOTE}.txt": (HEADER.format(day=4, subject="Pond") + "The pond was drained.").encode(),
    }
    (folder / "documents").mkdir()
    for name, content in files.items():
        (folder / "documents" / name).write_bytes(content)
    command = [sys.executable, "-m", "reno_memos", "build", "--no-catalog", "--documents", "documents"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def client(folder):
    return make_datasette(folder / "reno.db").client


@pytest.fixture
def own_copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy")


async def highlight(client, address):
    """The top and bottom of what is highlighted, as shares of the page's height, or None."""
    response = await client.get(address)
    assert response.headers["content-type"] == "image/png", response.text
    picture = Image.open(io.BytesIO(response.content))
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, HIGHLIGHT)).convert("L")
    box = difference.point(lambda level: 255 if level == 0 else 0).getbbox()
    return box and (box[1] / picture.height, box[3] / picture.height)


async def images(client, global_id, **citation):
    shown = await page(client, f"/reno/memos/{global_id}", **citation)
    return [image["src"] for image in shown.select(".pdf-page img")]


async def test_a_citation_opens_its_page_with_the_passage_highlighted(client):
    shown = await page(client, f"/reno/memos/{BRIDGE}", passage=OPENING)
    assert [mark.find_parent("figure") is not None for mark in shown.select("#passage")] == [True]
    assert shown.select_one("#passage").text == shown.select_one("#passage-in-text").text == OPENING
    top, bottom = await highlight(client, shown.img["src"])
    # The sixth line, of 6 mm each, under a margin of 10 mm on a page of 297.
    assert 40 / 297 < top < bottom < 46 / 297
    assert await highlight(client, f"/documents/{BRIDGE}/1.png") is None


async def test_the_right_one_of_equal_passages_is_highlighted(client):
    tops = []
    for ward in ("Ward 4", "Ward 5"):
        (image,) = await images(client, BRIDGE, passage="Kites lost came to 13.", about=ward)
        tops.append((await highlight(client, image))[0])
    assert tops[0] < 0.2 and tops[1] > 0.5


async def test_a_passage_over_two_pages_shows_both(client):
    found = await images(client, BRIDGE, passage="The deck will be made of cedar from the north ridge.")
    assert [image.partition("?")[0][-5:] for image in found] == ["1.png", "2.png"]
    assert all([await highlight(client, image) for image in found])


@pytest.mark.parametrize(
    ("present", "expected"),
    [
        ("xxthefeeis1250ayear7formostofourshopsxx", ["thefeeis1250ayear", "formostofourshops"]),
        ("formostofourshopsxxxxthefeeis1250ayear", ["formostofourshops", "thefeeis1250ayear"]),
        ("formostofourshopsxxxxformostofourshops", []),
        ("the", []),
    ],
)
def test_a_passage_is_found_despite_a_footnote_mark_or_another_order(present, expected):
    spans = locate(present, "thefeeis1250ayearformostofourshops", "")
    assert [present[start:end] for start, end in spans] == expected


async def test_the_file_can_be_downloaded(client, folder):
    response = await client.get(link(await page(client, f"/reno/memos/{BRIDGE}"), "Download our copy"))
    assert response.content == (folder / "documents" / f"{BRIDGE}.pdf").read_bytes()
    assert response.headers["content-disposition"] == f'attachment; filename="{BRIDGE}.pdf"'


async def served(client, global_id):
    """Which of the file and its first three pages can be had."""
    names = {"file": ".pdf", 1: "/1.png", 2: "/2.png", 3: "/3.png"}
    statuses = {
        key: (await client.get(f"/documents/{global_id}{end}")).status_code for key, end in names.items()
    }
    assert set(statuses.values()) <= {200, 403, 404}
    return {key for key, status in statuses.items() if status == 200}


@pytest.mark.parametrize(
    ("global_id", "expected", "reason"),
    [
        (BRIDGE, {"file", 1, 2}, ""),
        (CASES, {1}, "withheld to protect private people"),
        (MAP, {1}, "could not be checked"),
        (NOTE, set(), ""),
    ],
)
async def test_nothing_withheld_or_unread_is_served(client, global_id, expected, reason):
    assert await served(client, global_id) == expected
    text = (await page(client, f"/reno/memos/{global_id}")).text
    assert reason in text and ("Download our copy" in text) == ("file" in expected)


@pytest.mark.parametrize(
    ("change", "global_id", "expected"),
    [
        ("UPDATE cuts SET first_page = NULL, last_page = NULL", CASES, set()),
        ("UPDATE cuts SET first_page = 1", CASES, set()),
        ("DROP TABLE cuts", BRIDGE, set()),
        ("DROP TABLE documents", BRIDGE, set()),
        ("UPDATE documents SET sha256 = 'other'", BRIDGE, set()),
    ],
)
async def test_where_the_record_is_unclear_nothing_is_served(own_copy, change, global_id, expected):
    with closing(sqlite3.connect(own_copy / "reno.db")) as db, db:
        db.execute(change)
    client = make_datasette(own_copy / "reno.db").client
    assert await served(client, global_id) == expected
    assert not await images(client, global_id, passage=OPENING if global_id == BRIDGE else TOTAL)


@pytest.mark.parametrize("lost", ["replaced", "deleted", "sources"])
async def test_a_file_that_is_not_the_one_built_from_is_not_served(own_copy, lost):
    client, file = make_datasette(own_copy / "reno.db").client, own_copy / "documents" / f"{BRIDGE}.pdf"
    if lost == "replaced":
        file.write_bytes(pdf(LOG))
    else:
        (file if lost == "deleted" else own_copy / "reno.sources.json").unlink()
    assert not await served(client, BRIDGE)
    assert (await page(client, f"/reno/memos/{BRIDGE}", passage=OPENING)).select_one(".source #passage")


@pytest.mark.parametrize("table", ["sections", "documents"])
async def test_a_closed_table_closes_the_pdfs(folder, table):
    closed = {"databases": {"reno": {"tables": {table: {"allow": {"id": "staff"}}}}}}
    client = make_datasette(folder / "reno.db", metadata=closed).client
    assert not await served(client, BRIDGE) and not await images(client, BRIDGE, passage=OPENING)


async def test_odd_addresses_and_passages(client):
    for address in ("JUN-001.pdf", "JUN-001/1.png", f"{BRIDGE}/0.png", f"{BRIDGE}/99999.png", "..%2Freno.db"):
        assert (await client.get(f"/documents/{address}", follow_redirects=True)).status_code == 404, address
    odd = "".join(ODD_TEXT)
    assert (await client.get(f"/documents/{BRIDGE}/1.png", params={"passage": odd})).status_code == 200


async def test_drawing_is_bounded_in_time_and_in_number(client, monkeypatch):
    await client.get(f"/reno/memos/{BRIDGE}")
    monkeypatch.setattr(pdf_views, "_TURNS", BoundedSemaphore(2))
    asked = (client.get(f"/documents/{BRIDGE}/1.png?about={number}") for number in range(6))
    assert {response.status_code for response in await asyncio.gather(*asked)} == {200, 503}
    monkeypatch.setattr(held_pdf, "MOST_SECONDS", 0)
    assert (await client.get(f"/documents/{BRIDGE}/1.png?about=slow")).status_code == 503


async def test_a_public_site_limits_pdfs_as_it_does_questions(folder, monkeypatch):
    monkeypatch.setattr("reno_memos.web.serving.public.QUESTIONS_A_MINUTE", 1)
    client = make_datasette(folder / "reno.db", public=True).client
    statuses = [(await client.get(f"/documents/{BRIDGE}.pdf")).status_code for _ in range(2)]
    assert statuses == [200, 429]
