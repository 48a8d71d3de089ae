"""Logs and notes go from real PDF and DOCX tables, with wrapped cells and over several pages."""

from pathlib import Path

import docx
import pytest
from fpdf import FPDF
from invented_documents import memo

from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages

BEFORE = "Staff met 214 homeless people in May, and closed 12 cases at a cost of $48,500 in all."
AFTER = "The Director will report to Council by July 30, 2027, and she expects to ask for $90,000."
COMPLAINT = "The people next door run a saw all night. Quill says that nobody ever comes to look."
NOTES = ["Met with client, Quill, about a motel room.", "Gave socks to Quill. No interest in a bed today."]
SIDES = ("North", "South", "East", "West", "Upper")
PLACES = [
    f"{side} {site}" for site in ("yard", "path", "lot", "ramp", "wash", "gate", "dock") for side in SIDES
]
TABLES = {
    "log": [
        ("Date", "Party", "Where", "Details"),
        *((f"6/{day}/2027", "Gloria Quill", f"{day}0 Birch Ln", COMPLAINT) for day in range(1, 31)),
    ],
    "case_notes": [
        ("Location", "Met", "Helped", "Outcome"),
        *((place, "2", str(row % 2), NOTES[row % 2]) for row, place in enumerate(PLACES)),
    ],
}


def as_pdf(table, borders="ALL"):
    document = FPDF()
    document.set_font("helvetica", size=10)
    document.add_page()
    document.multi_cell(0, 6, memo("Cases", body=f"\n{BEFORE}\n\n"), align="L", new_x="LMARGIN")
    with document.table(table, text_align="LEFT", borders_layout=borders):
        pass
    document.multi_cell(0, 6, f"\n{AFTER}", align="L")
    document.output("memo.pdf")
    return Path("memo.pdf")


def as_unruled_pdf(table):
    return as_pdf(table, borders="NONE")


def as_docx(table):
    document = docx.Document()
    for line in memo("Cases", body=BEFORE).splitlines():
        document.add_paragraph(line)
    grid = document.add_table(0, len(table[0]))
    for row in table:
        for cell, text in zip(grid.add_row().cells, row, strict=True):
            cell.text = text
    document.add_paragraph(AFTER)
    document.save("memo.docx")
    return Path("memo.docx")


@pytest.mark.parametrize("write", [as_pdf, as_unruled_pdf, as_docx])
@pytest.mark.parametrize("kind", TABLES)
def test_the_table_goes_from_every_page_and_the_prose_stays(kind, write):
    pages = read_pages(write(TABLES[kind]))
    document = parse_document(pages, paged=True)
    text = "\n".join(section.text for section in document.sections)
    assert "Quill" not in repr(document)
    assert BEFORE in text
    assert AFTER in text
    (cut,) = document.cuts
    last_page = max(number for number, page in enumerate(pages, 1) if "Quill" in page)
    assert cut.kind == kind
    # Without rules, a row may be read as two at a page break.
    spare = len(pages) - 1 if write is as_unruled_pdf else 0
    assert 0 <= cut.count - len(TABLES[kind][1:]) <= spare
    assert (cut.first_page, cut.last_page) == (1, last_page)
