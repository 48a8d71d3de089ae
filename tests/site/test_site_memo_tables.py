"""A memo's tables on its page."""

from pathlib import Path

import pytest
from site_pages import page

from reno_memos.web.passages import letters
from reno_memos.web.server import make_datasette

HEADER = "DATE: May 4, 2026\nFROM: Ada Marsh\nSUBJECT: Pool Fees\n\nThe fees will change in July.\n\n"
CLOSING = "\n\nStaff will post the new fees at the gate."
RULED = "Service\tCurrent Fee\tNew Fee\nAdult <b>swim</b>\t$4.00\t$6.00\nLocker\t\t$1.50"
FLATTENED = "Service FY26 FY27\nAdult swim $4.00 $6.00\nLocker $1.00 $1.50\nTowel $2.00 $2.50"


@pytest.fixture
def shown(cli):
    async def show(table, **params):
        Path("documents").mkdir()
        Path("documents/MAY-001.txt").write_text(HEADER + table + CLOSING)
        cli("build", "--no-catalog", "--documents", "documents")
        return await page(make_datasette(Path("reno.db").resolve()).client, "/reno/memos/MAY-001", **params)

    return show


def cells(soup):
    return [[cell.text for cell in row.select("th, td")] for row in soup.select(".source-table tr")]


async def test_rows_stand_under_their_headings_and_a_cited_row_is_marked(shown):
    soup = await shown(RULED, passage="Locker $1.50")
    assert cells(soup) == [line.split("\t") for line in RULED.split("\n")]
    assert [mark.text for mark in soup.select(".source-table mark")] == ["Locker", "$1.50"]
    assert len(soup.select("#passage")) == 1 and not soup.select(".source-text .hint")
    text = "".join(part.text for part in soup.select(".source-text"))
    assert letters(text) == letters(HEADER + RULED + CLOSING)


async def test_a_flattened_table_says_that_its_columns_are_our_reading(shown):
    soup = await shown(FLATTENED, passage="Staff will post the new fees")
    assert cells(soup)[:2] == [["Service", "FY26", "FY27"], ["Adult swim", "$4.00", "$6.00"]]
    assert "We matched" in soup.select_one(".source-text .hint").text
    assert soup.select_one("#passage").text == "Staff will post the new fees"


async def test_a_table_without_headings_is_given_none(shown):
    soup = await shown("\t\nOpens\tIn July\nCloses\tIn September")
    assert cells(soup) == [["Opens", "In July"], ["Closes", "In September"]]
    assert not soup.select(".source-table th")


async def test_rows_with_a_line_above_each_stay_as_they_were_written(shown):
    table = "Team and Type Number of Requests\nGuards\nLost keys 4\nDesk\nRefunds 9\nCrew\nLeaks 2"
    soup = await shown(table)
    assert cells(soup) == [] and "Refunds 9" in soup.text
