import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import load_workbook

import small_catalog
from reno_build.sources.catalog import read_catalog
from reno_memos.errors import InputError
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import load_registry
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder
from small_catalog import DECISIONS, FLAGS, LOG, METRICS, dump, save_csv, sheets, workbook

BOOK = Path("book.xlsx")


@pytest.fixture(scope="module")
def resolver():
    registry = load_registry([site_folder() / "registry"])
    return Resolver(registry.entities, registry.aliases, registry.never_merge)


@pytest.fixture
def read(resolver):
    def read(source):
        if not isinstance(source, Path):
            source.save(BOOK)
            source = BOOK
        return read_catalog(source, resolver, read.warnings.append)

    read.warnings = []
    return read


def test_all_six_sheets(read):
    catalog = read(workbook(sheets()))
    first, second, third, _ = catalog.memos
    assert (first.date_published, first.department) == ("2026-01-02", "Public Works")
    assert (first.authors, first.keywords) == (("Ann Example", "Bo Sample"), ("kites", "fees"))
    assert second.departments == ("Reno Fire Department", "Parks and Recreation")
    assert (second.key_stats, second.keywords, second.summary_origin) == (None, (), "catalog")
    assert third.category == "Permits"
    assert [(m.month, m.summary, m.memo_ids) for m in catalog.thread_months] == [
        ("2026-01", "Permits rose.", ("JAN-001",)),
        ("2026-02", "Permits fell.", ("FEB-001",)),
    ]
    assert (catalog.decisions[0].date, catalog.decisions[0].made_by) == ("2026-01-14", "City Council")
    flag = catalog.flags[0]
    assert (flag.priority, flag.source_memos) == ("High", ("JAN-001", "FEB-001"))
    assert flag.source_note == "All kite permits reports"


def test_a_blank_shifts_no_later_value(read):
    catalog = read(workbook(sheets()))
    assert (catalog.metrics[0].periods, catalog.metrics[0].data_values) == (
        ("Nov", "Dec", "Jan"),
        (None, 1250.5, 980),
    )
    assert [(p.period, p.value, p.global_id) for p in catalog.points[:2]] == [
        ("2025-12", 1250.5, "JAN-001"),
        ("2026-01", 980, "FEB-001"),
    ]


def with_block(unit, labels, figures):
    block = [
        ["Kite fees", unit],
        ["Source memos: JAN-001, FEB-001"],
        ["Period", *labels],
        ["Value", *figures],
    ]
    content = sheets() | {METRICS: block}
    content[LOG][1][content[LOG][0].index("Key Stats")] = "Kite fees were $7."
    return workbook(content)


def test_millions_are_stored_as_dollars_and_a_total_is_no_period(read):
    catalog = read(with_block("Unit: $M", ["Dec", "Jan", "Total"], [1.1, 2, 3.1]))
    assert (catalog.metrics[0].unit, catalog.metrics[0].data_values) == ("USD", (1.1e6, 2e6, 3.1e6))
    assert [point.period for point in catalog.points] == ["2025-12", "2026-01"]


@pytest.mark.parametrize(
    ("labels", "kept", "warning"),
    [
        (["Jan", "Feb"], ["Jan", "Feb"], "may date the memo"),
        (["Jan", "Jan"], ["Jan", "Jan (2)"], "earlier column"),
    ],
)
def test_doubtful_labels_stay_as_typed(read, labels, kept, warning):
    catalog = read(with_block("Unit: USD", labels, [7, 8]))
    assert [(p.period, p.global_id) for p in catalog.points] == [(kept[0], "JAN-001"), (kept[1], "FEB-001")]
    assert any(warning in said for said in read.warnings)


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("12 kites (9 red; 3 blue); fees of $40", ["12 kites (9 red; 3 blue).", "fees of $40."]),
        ("Staff will report; no date is given.", ["Staff will report; no date is given."]),
    ],
)
def test_a_run_of_statements_is_split(read, typed, lines):
    content = sheets()
    content[LOG][1][content[LOG][0].index("Key Stats")] = typed
    assert read(workbook(content)).memos[0].key_stats.splitlines() == lines


def test_two_departments_with_a_division_in_brackets(read):
    content = sheets()
    content[LOG][1][content[LOG][0].index("Department")] = "Parks & Recreation & Public Works (Kites)"
    assert read(workbook(content)).memos[0].departments == ("Parks and Recreation", "Public Works")


def test_doubtful_links_are_reported(read):
    links = {(r.source_id, r.target_id): r for r in read(workbook(sheets())).relationships}
    assert set(links) == {("JAN-001", "JAN-002"), ("FEB-001", "JAN-001"), ("FEB-002", "JAN-002")}
    assert {(r.origin, r.review_state) for r in links.values()} == {("workbook", "unconfirmed")}
    assert "fits JAN-001" in links["FEB-002", "JAN-002"].reason
    assert any("cell K3" in warning and "001 (Dec)" in warning for warning in read.warnings)


def title_and_gaps(book):
    for sheet in book:
        sheet.insert_rows(1, 2)
        sheet["A1"] = "Kept by the newsroom"
        sheet.merge_cells("A1:D1")
    book[LOG].insert_rows(5)


def reordered_and_shouting(book):
    book[LOG].move_range("A1:A5", cols=20)
    book[LOG]["A1"], book[LOG]["A2"] = "My own column", "x"
    for cell in book[FLAGS][1]:
        cell.value = f" {cell.value.upper()} "
    book[LOG].title = "master log"


def typed_cells(book):
    book[LOG]["D2"], book[LOG]["D3"], book[LOG]["D4"] = datetime(2026, 1, 2), "1/22/2026", 46058
    book[DECISIONS]["B2"] = "Wednesday, January 14th, 2026"
    book[LOG]["K2"] = 2
    book[METRICS]["C4"], book[METRICS]["B9"] = " $1,250.50", 0.0527
    book[METRICS]["B9"].number_format = "0.00%"


def hyperlinks(book):
    book[LOG]["M2"] = '=HYPERLINK("https://example.org/1", "PDF")'
    book[LOG]["M3"] = "Open"
    book[LOG]["M3"].hyperlink = "https://example.org/2"


def merged_authors(book):
    book[LOG].merge_cells("G4:G5")


@pytest.mark.parametrize(
    "change", [title_and_gaps, reordered_and_shouting, typed_cells, hyperlinks, merged_authors]
)
def test_a_workbook_as_people_save_it(read, change):
    book = workbook(sheets())
    change(book)
    assert read(book) == read(workbook(sheets()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_csv_as_people_save_it(read, encoding, delimiter):
    content = sheets()
    content[LOG][:0] = [["Memos, as of April"], []]
    assert read(save_csv(content, Path("sheets"), encoding, delimiter)) == read(workbook(sheets()))


def test_an_open_quotation_mark_swallows_no_rows(read):
    Path("memos.csv").write_text(
        'global_id,date_published,title\nJAN-001,2026-01-02,"One\nJAN-002,2026-01-03,Two\n'
    )
    with pytest.raises(InputError, match="line 2: has a quotation mark that is not closed"):
        read(Path())


def test_only_some_sheets(read):
    assert len(read(workbook({LOG: sheets()[LOG]})).memos) == 4


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "cause"),
    [
        (DECISIONS, "B2", "01/02/2026", "could be January 2, 2026 or February 1, 2026"),
        (LOG, "D2", "sometime", "is not a date"),
        (LOG, "M2", "javascript:alert(1)", "is not a web address"),
        (LOG, "I2", "=A1&B1", "never been calculated"),
        (LOG, "I2", "#REF!", "holds the error"),
        (METRICS, "C4", "about 12", "is not a number"),
        (METRICS, "F4", 7, "no period above it"),
    ],
)
def test_what_is_unclear_names_sheet_cell_and_cause(read, sheet, cell, value, cause):
    book = workbook(sheets())
    book[sheet][cell] = value
    with pytest.raises(InputError) as raised:
        read(book)
    (fault,) = raised.value.faults
    assert fault.place == f"sheet {sheet}, cell {cell}"
    assert cause in fault.problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * 100_000_001, "unpacks to more than 100 MB"),
        (b'<mergeCell ref="A1:XFD1048576"/>', "more than 1,000,000 cells"),
        (b"<broken", "not a readable XLSX"),
    ],
    ids=["large", "merged", "broken"],
)
def test_oversized_and_damaged_workbooks(read, content, cause):
    with zipfile.ZipFile(BOOK, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    with pytest.raises(InputError, match=cause):
        read(BOOK)


def test_the_shipped_catalog_survives_a_round_trip(cli, catalog_db):
    assert cli("export", BOOK, "--db", catalog_db).exit_code == 0
    assert cli("build", "--catalog", BOOK).exit_code == 0
    assert dump("reno.db") == dump(catalog_db)
    assert "may hold edits" in cli("export", BOOK).stderr


def test_a_keepers_workbook_survives_a_round_trip_and_formulas_stay_text(cli):
    book = workbook(small_catalog.sheets())
    book[LOG]["I5"] = "=1+1 is the motto"
    book[LOG]["I5"].data_type = "s"
    book.save(BOOK)
    cli("build", "--catalog", BOOK, "--db", "first.db")
    cli("export", "again.xlsx", "--db", "first.db")
    cli("build", "--catalog", "again.xlsx", "--db", "second.db")
    assert dump("second.db") == dump("first.db")
    cell = load_workbook("again.xlsx")[LOG]["J5"]
    assert (cell.value, cell.data_type) == ("=1+1 is the motto", "s")
    typed = [r for r in Store.open(Path("first.db")).relationships(["FEB-001"]) if r.origin == "workbook"]
    assert [(r.source_id, r.rel_type) for r in typed] == [("JAN-001", "precedes")]


def test_a_source_that_documents_added_is_not_exported_as_the_keepers(cli):
    workbook(sheets()).save(BOOK)
    cli("build", "--catalog", BOOK)
    with closing(sqlite3.connect("reno.db")) as database:
        database.executescript("""
            UPDATE metrics SET source_memo_ids = json_insert(source_memo_ids, '$[#]', 'FEB-002');
            INSERT INTO metric_points (series_name, period, value, global_id, role, basis, counted, origin)
            VALUES ('Kite fees', '2026-02', 3, 'FEB-002', 'value', 'stated', 1, 'rules');
        """)
    cli("export", "again.xlsx")
    assert load_workbook("again.xlsx")[METRICS]["A2"].value.startswith("Source memos: JAN-001, FEB-001  |")


def test_an_edited_block_wins_over_the_sheet_of_points(cli, catalog_db, read):
    cli("export", BOOK, "--db", catalog_db)
    book = load_workbook(BOOK)
    book[METRICS]["B4"] = 123456.5
    name, period = book[METRICS]["A1"].value, book[METRICS]["B3"].value
    assert [p.value for p in read(book).points if (p.series_name, p.period) == (name, period)] == [123456.5]
    assert any("cell B4" in warning for warning in read.warnings)
