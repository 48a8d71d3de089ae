"""An invented catalog of four memos in the CityThread layout, as rows of cells."""

import csv
import sqlite3
from contextlib import closing
from copy import deepcopy

from openpyxl import Workbook

LOG, METRICS, THREADS = "01 · Master Log", "02 · Metrics", "03 · Issue Threads"
DECISIONS, FLAGS, KEY = "04 · Decisions", "05 · Flags", "07 · Category Key"

_LOG = """\
Global ID|Month|Memo ID|Date Published|Title|Department|Author(s)|Category (Normalised)|TL;DR|Key Stats|Related Memos|Keywords / Tags|Source URL
JAN-001|Jan|1|02-Jan-26|Kite Permits Report - December 2025|PW|Ann Example; Bo Sample|Permits|Kite permits rose.|Fees were $1,250.50.|002|kites, fees|https://example.org/1
JAN-002|Jan|2|22-Jan-26|Café Fountain Repair|Reno Fire / Parks & Recreation|Ann Example|Works|The fountain’s pump failed.|None — informational only|001 (Dec)|—|https://example.org/2
FEB-001|Feb|1|05-Feb-26|Kite Permits Report - January 2026|Public Works; CMO|Bo Sample|permits|Kite permits fell.|Fees were $980.|JAN-1|kites|
FEB-002|Feb|2|06-Feb-26|Bench Painting|Finance|Bo Sample|Works|Benches are green.||JAN-002 (Kite Permits)||"""

_SHEETS = {
    LOG: [line.split("|") for line in _LOG.splitlines()],
    METRICS: [
        ["Kite fees", "", "", "Unit: USD"],
        ["Source memos: JAN-001, FEB-001  |  Fees paid for kite permits"],
        ["Period", "Nov", "Dec", "Jan"],
        ["Value", "", 1250.5, 980],
        [],
        ["Kites refused", "", "", "Unit: %"],
        ["Source memos: All kite permits reports"],
        ["Period", "Dec", "Jan"],
        ["Value", 5.27, 4],
    ],
    THREADS: [
        ["Thread", "Status", "Memos (Global IDs)", "Jan", "Feb", "Key Signal / Takeaway"],
        ["Kites", "Ongoing", "JAN-001, FEB-001", "Permits rose.", "Permits fell.", "Fees are uneven."],
    ],
    DECISIONS: [
        ["Memo ID", "Date", "Month", "Department", "Decision", "Made By", "Category", "Impact"],
        ["JAN-002", "14-Jan-26", "Jan", "Parks & Recreation", "Buy a pump.", "the Council", "Works", ""],
    ],
    FLAGS: [
        ["Flag", "Priority", "Signal", "Source Memos", "Status", "Next Step"],
        ["Fees fall", "🔴 High", "Fees fell.", "All kite permits reports", "Open", "Ask why."],
    ],
    KEY: [
        ["Normalised Category", "Original Labels (merged)", "Description"],
        ["Permits", "Licences", "Permits of any kind."],
        ["Works", "", "Repairs."],
    ],
}


def sheets():
    return deepcopy(_SHEETS)


def workbook(content):
    book = Workbook()
    book.remove(book.active)
    for title, rows in content.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell if cell != "" else None for cell in row] or [None])
    return book


def save_csv(content, folder, encoding="utf-8", delimiter=","):
    folder.mkdir(exist_ok=True)
    for title, rows in content.items():
        with (folder / f"{title}.csv").open("w", encoding=encoding, errors="ignore", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
    return folder


def dump(db):
    """Every row, but for the hash of the build's input."""
    with closing(sqlite3.connect(db)) as connection:
        return [line for line in connection.iterdump() if "build_id" not in line]
