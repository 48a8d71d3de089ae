from pathlib import Path

import pytest
from invented_documents import BODY, COVER, RECORDS, memo, pdf, rows, save

from reno_build.documents.parsing import parse_document

MEDIA = """Received Request Type Name Media Outlet City Dept Request
Jun 09 2027 02:51PM M Wes Quill KXYZ RPD a crash
Jun 09 2027 02:51PM M Vi Quill KABC RFD a fire
"""
CASES = """Number Case Description Location State Assignment group Created
SER0000011 Uma Quill's weeds
SER0000005 is the earlier case
Open Code Enforcement 2027-06-07 08:13:43
SER0000012 noise from Tam Quill Open Code Enforcement 2027-06-07 08:13:43
"""
OUTREACH = "The team works with unsheltered people and answers homeless concerns across the whole city.\n"
AFTER = (
    "Enforcement Results\nOfficers issued 12 citations for camping in the parks during the month of May.\n"
)


def kept(body, subject="Weekly Reports", **options):
    sections = parse_document([memo(subject, body=body)], **options).sections
    return "\n".join(f"{section.heading}\n{section.text}" for section in sections)


@pytest.mark.parametrize("copies", [1, 2])
def test_distinct_rows_are_counted(copies):
    parsed = parse_document([memo("Weekly Reports", body=COVER + (RECORDS + MEDIA + CASES) * copies)])
    assert dict(parsed.log_counts) == {
        "Public records requests": 3,
        "Media requests": 2,
        "Code enforcement requests": 2,
    }


def test_an_absent_log_has_no_count():
    parsed = parse_document([memo("Weekly Reports", body=COVER + RECORDS)])
    assert parsed.log_counts == (("Public records requests", 3),)


@pytest.mark.parametrize(
    "log",
    [
        RECORDS + MEDIA + CASES,
        MEDIA,
        RECORDS.partition("\n")[2],
        "Zelda Quill\t12 Elm St\tweeds\nYusuf Quill\t14 Elm St\tnoise\n",
        "\nZelda Quill called to say that her neighbor has not cut the weeds since the spring.\n",
        "\n• Zelda Quill, 12 Elm St\n• Yusuf Quill, 14 Elm St\n",
        "1. Zelda Quill, 12 Elm St\n2. Yusuf Quill, 14 Elm St\n",
        "Zelda Quill says the sign attached to her fence is broken.\n",
    ],
)
def test_announced_logs_stay_out_in_any_layout(log):
    text = kept(COVER + log)
    assert "Quill" not in text
    assert COVER.strip() in text


@pytest.mark.parametrize(
    "log",
    [
        RECORDS,
        RECORDS.partition("\n")[2],
        "Date\tComplainant\tAddress\n6/1/27\tZelda Quill\t12 Elm St\n",
        "DATE NAME ADDRESS COMPLAINT\n6/1/27 Zelda Quill 12 Elm St weeds\n",
        "Date\nResident\nName\nPhone\n6/1/27\nZelda Quill\n555-0100\n",
    ],
)
def test_a_log_stays_out_of_any_memo_which_goes_on_after_it(log):
    text = kept(BODY.replace("Next Steps", f"{log}Next Steps"), "Footbridge")
    assert "Quill" not in text
    assert "$412,000" in text
    assert "reopen the footbridge" in text


@pytest.mark.parametrize(
    "notes",
    [
        "Location Individual\nInteractions\nOutcomes\nCity Hall 1 1\nZelda Quill has diabetes.\nTotal 1 1\n",
        "Location\tContacts\tNotes\nCity Hall\t1\tZelda Quill has diabetes.\nPark\t2\tYusuf Quill left.\n",
        "Place Seen Helped Result\nCity Hall 1 1 Zelda Quill has diabetes.\nPark 2 0 Met with Yusuf Quill.\n",
        "Success Story\nZelda Quill lived by the river for years.\nA home came in May for Zelda Quill.\n",
        "Assisted Zelda Quill with a move into a motel.\n",
        "Zelda Quill came to the office. She has diabetes. Staff drove her to a clinic. Quill is well.\n",
        "Staff helped Zelda Quill, a 61-year-old veteran, into a flat.\n",
    ],
)
def test_case_notes_stay_out_and_the_figures_around_them_stay_in(notes):
    text = kept(f"{OUTREACH}• 9 individuals contacted\nOutreach Log\n{notes}{AFTER}", "Outreach in May")
    assert "Quill" not in text
    assert "9 individuals contacted" in text
    assert "12 citations" in text


def test_the_total_of_a_table_of_notes_stays_under_its_heading():
    table = (
        "Outreach Log\nLocation Seen Helped Outcomes\n" + "Park 1 1 Met with client.\n" * 6 + "Total 6 6\n"
    )
    sections = parse_document([memo(body=OUTREACH + table + AFTER)]).sections
    table = next(section for section in sections if section.heading == "Outreach Log")
    assert table.text == "[Withheld: notes on a private person, 6 rows]\nTotal 6 6"


@pytest.mark.parametrize(
    "body",
    [
        "The Mayor said that she would sign it. Her office told the client of the bank.\n",
        "Public records requests and media requests rose this year, as the Clerk's new report shows.\n\n"
        "Costs\nEach request takes staff about two hours, which comes to $90 at the present rates.\n",
        "Project Name Location Status Date\nHeron Bridge Ward 2 Design 6/1/27\n",
    ],
)
def test_other_text_is_left_alone(body):
    assert all(line in kept(body, "Pond") for line in body.splitlines())


def test_rows_reach_no_file_unless_asked_for(cli):
    save("log.pdf", pdf(memo("Weekly Reports", body=COVER), RECORDS + MEDIA))
    cli("build", "--no-catalog", "--documents", "documents")
    written = [path for path in Path().rglob("*") if path.is_file() and path.parts[0] != "documents"]
    assert not [path for path in written if b"quill" in path.read_bytes().lower()]
    assert rows("SELECT row_count FROM log_counts ORDER BY name") == [(2,), (3,)]
    assert rows("SELECT kind, first_page, last_page FROM cuts") == [("log", 2, 2)]
    cli("build", "--no-catalog", "--documents", "documents", "--with-logs")
    assert rows("SELECT kind, page FROM sections WHERE text LIKE '%Zelda Quill%'") == [("log", 2)]


def test_the_citys_logs_are_counted_and_left_out(documents_db):
    assert not rows(
        "SELECT 1 FROM sections WHERE text || coalesce(heading, '') LIKE '%Placeholder%'", documents_db
    )
    counts = rows("SELECT row_count FROM log_counts WHERE global_id = 'MAR-020' ORDER BY name", documents_db)
    assert counts == [(77,), (28,), (357,)]
