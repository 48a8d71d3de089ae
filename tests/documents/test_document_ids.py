import csv
from contextlib import closing
from pathlib import Path

import pytest
from invented_documents import BODY, listing_page, memo, pdf, rows, save, word

from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.documents import readers
from reno_build.documents.loading import add_documents
from reno_build.sources.catalog import read_catalog
from reno_build.sources.listing import add_listing
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import load_registry
from reno_memos.paths import site_folder

LEDGER = Path("data/id_ledger.csv")


@pytest.fixture(scope="module")
def names():
    registry = load_registry([site_folder() / "registry"])
    return registry, Resolver(registry.entities, registry.aliases, registry.never_merge)


@pytest.fixture
def ids(names):
    """Reads the documents as a build does, and gives the id of each title that has text."""

    def read(folder=None):
        warnings = []
        with closing(Cache(Path("cache.sqlite"))) as cache:
            options = Options(folder, Path("documents"), db=Path("reno.db"))
            context = Context(options, *names, cache, warnings.append)
            cataloged = read_catalog(folder, context.resolver, warnings.append) if folder else Collection()
            read.built = add_documents(add_listing(cataloged, context), context)
        read.warnings = "\n".join(warnings)
        return {each.title: each.global_id for each in read.built.memos if each.has_text}

    return read


def catalog(*memos):
    Path("own").mkdir(exist_ok=True)
    lines = ["global_id,date_published,title,source_url", *memos]
    Path("own/memos.csv").write_text("\n".join(lines))
    return Path("own")


def test_ids_outlast_late_arrivals_renames_corrections_and_removals(ids):
    save("a.txt", memo("Pond", "June 9, 2027"))
    save("b.txt", memo("Weir", "June 5, 2027"))
    save("c.txt", memo("Gate", "June 20, 2027"))
    assert ids() == {"Weir": "JUN-001-2027", "Pond": "JUN-002-2027", "Gate": "JUN-003-2027"}
    Path("documents/c.txt").unlink()
    Path("documents/b.txt").rename("documents/renamed.txt")
    save("a.txt", memo("Pond", "June 9, 2027", BODY.replace("412", "421")))
    save("d.txt", memo("Path", "June 1, 2027"))
    save("e.txt", memo("Dam", "November 1, 2026"))
    assert ids() == {"Weir": "JUN-001-2027", "Pond": "JUN-002-2027", "Path": "JUN-004-2027", "Dam": "NOV-001"}
    save("c.pdf", pdf(memo("Gate", "June 20, 2027")))
    assert ids()["Gate"] == "JUN-003-2027"


def test_a_file_named_after_an_id_keeps_it_and_one_named_after_a_date_does_not(ids):
    save("jun-007-2027 final.txt", memo("Pond"))
    save("Jun-2027.txt", memo("Weir"))
    assert ids() == {"Pond": "JUN-007-2027", "Weir": "JUN-008-2027"}


def test_a_new_id_is_never_one_of_the_shipped_catalog(ids, catalog_store):
    save("a.txt", memo("Pond", "January 3, 2026"))
    assert catalog_store.memo(ids()["Pond"]) is None


def test_documents_match_catalog_rows_by_number_or_header(ids):
    folder = catalog(
        "JUN-001-2027,2027-06-03,Otter Pond Dredging,https://city.test/home/showpublisheddocument/70001",
        "JUN-002-2027,2027-06-04,Update on the Heron Park Footbridge,",
        "JUN-003-2027,2027-06-03,Weir Report - April 2027,",
    )
    save("70001.txt", memo("Another Subject"))
    save("scan.txt", memo())
    save("other.txt", memo("Weir Report - May 2027"))
    assert ids(folder) == {
        "Otter Pond Dredging": "JUN-001-2027",
        "Update on the Heron Park Footbridge": "JUN-002-2027",
        "Weir Report - May 2027": "JUN-004-2027",
    }


def test_an_id_that_the_catalog_takes_later_never_joins_two_memos(ids):
    save("a.txt", memo("Pond", "June 28, 2027"))
    assert ids() == {"Pond": "JUN-001-2027"}
    assert ids(catalog("JUN-001-2027,2027-06-01,Budget,")) == {"Pond": "JUN-002-2027"}
    assert "had the id JUN-001-2027" in ids.warnings


def test_the_listing_gives_title_date_and_link_and_a_correction_its_own_id(ids):
    entries = [("June 4, 2027", 70001, "Footbridge"), ("June 8, 2027", 70002, "CORRECTED Footbridge")]
    save("listing.html", listing_page(*entries, ("June 9, 2027", 70003, "Budget")))
    save("70001.txt", memo())
    save("70002.txt", memo())
    assert ids() == {"Footbridge": "JUN-001-2027", "CORRECTED Footbridge": "JUN-002-2027"}
    first = ids.built.memos[0]
    assert (first.date_published, first.source_url[-7:]) == ("2027-06-04", "70001/1")
    assert [entry.global_id for entry in ids.built.listing] == ["JUN-001-2027", "JUN-002-2027", None]


def test_one_memo_in_three_formats_is_read_from_its_pdf(ids):
    save("a.docx", word(memo()))
    save("b.pdf", pdf(memo()))
    save("JUN-009-2027.txt", memo())
    assert ids() == {"Heron Park Footbridge": "JUN-009-2027"}
    assert {section.page for section in ids.built.sections} == {1}
    assert ids.warnings.count("is the same memo as") == 2


def test_two_memos_that_differ_only_far_down_are_both_kept(ids):
    save("a.txt", memo(body=BODY * 4 + "The north gate is shut.\n" * 30))
    save("b.txt", memo(body=BODY * 4 + "Every bench was painted green last week.\n" * 30))
    ids()
    first = ids.built.sections
    Path("documents/a.txt").rename("documents/c.txt")
    ids()
    assert len(ids.built.memos) == 2
    assert set(ids.built.sections) == set(first)


def test_a_date_that_cannot_be_right_is_reported(ids):
    save("a.txt", memo("December 2027 Pond Report", "February 3, 2027"))
    ids()
    assert "February 3, 2027, cannot be right" in ids.warnings
    assert "February 3, 2028 is used instead" in ids.warnings
    assert [each.date_published for each in ids.built.memos] == ["2028-02-03"]


def test_a_ledger_of_another_format_stops_the_build_untouched(cli):
    save("a.txt", memo())
    LEDGER.parent.mkdir()
    LEDGER.write_text(content := "format,global_id\n2,JUN-001\n")
    assert "Upgrade reno-memos" in cli("build", "--no-catalog", "--documents", "documents").stderr
    assert LEDGER.read_text() == content


def test_a_rebuild_reads_only_the_new_memo(ids, monkeypatch):
    save("a.txt", memo("Pond"))
    ids()
    read, real = [], readers.read_pages
    monkeypatch.setattr(readers, "read_pages", lambda path: read.append(path.name) or real(path))
    save("b.txt", memo("Weir"))
    ids()
    assert read == ["b.txt"]


def test_the_texts_alone_agree_with_the_index_and_the_catalog(documents_db, catalog_db, corpus):
    with (corpus / "index.csv").open(encoding="utf-8") as file:
        index = {
            (r["global_id"], r["date_published"], r["title"], r["source_url"]) for r in csv.DictReader(file)
        }
    assert set(rows("SELECT global_id, date_published, title, source_url FROM memos", documents_db)) == index
    who = "SELECT global_id, authors, departments FROM memos"
    assert len(set(rows(who, documents_db)) & set(rows(who, catalog_db))) >= 0.98 * len(index)


BRIDGE = {"Heron Park Footbridge": "JUN-001-2027"}
CORRECTIONS = {
    "subject": ("Heron Park Footbridge\n", "Heron Park Footbridge Repair\n"),
    "date": ("June 3, 2027", "July 3, 2027"),
    "figure": ("412,000", "1,421,500"),
}


def corrected(*what):
    text = memo()
    for each in what:
        text = text.replace(*CORRECTIONS[each])
    return text


@pytest.mark.parametrize(
    ("name", "what"),
    [
        *((name, [what]) for name in ("a.txt", "renamed.txt") for what in CORRECTIONS),
        ("renamed.txt", ["subject", "figure"]),
        ("renamed.txt", ["subject", "date"]),
        ("a.txt", ["subject", "date", "figure"]),
    ],
)
def test_an_id_survives_corrections(ids, name, what):
    first = save("a.txt", memo())
    ids()
    first.unlink()
    save(name, corrected(*what))
    assert list(ids().values()) == ["JUN-001-2027"]


def monthly(month, following, permits):
    body = f"In {month}, staff issued {permits} permits, worth ${permits * 70}, through the new counter."
    return memo("Permit Report", f"{following} 3, 2027", body)


def test_the_next_issue_under_the_same_name_is_another_memo(ids):
    save("latest.txt", monthly("May", "June", 41))
    ids()
    save("latest.txt", monthly("June", "July", 57))
    save("latest (1).txt", monthly("July", "August", 63))
    ids()
    assert [each.global_id for each in ids.built.memos] == ["JUL-001-2027", "AUG-001-2027"]


def test_like_memos_of_one_day_stay_apart(ids):
    for ward in (1, 2):
        save(f"ward {ward}.txt", memo(f"Ward {ward} Footbridge"))
    assert len(set(ids().values())) == 2


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("b.txt", "figure"),
        *((name, what) for name in ("a corrected.txt", "a (1).txt") for what in CORRECTIONS),
    ],
)
def test_a_corrected_copy_beside_its_original_is_reported_and_read_in_its_place(ids, name, what):
    original = save("a.txt", memo())
    ids()
    save(name, corrected(what))
    for _ in range(2):
        original.touch()
        assert list(ids().values()) == ["JUN-001-2027"]
        assert [file.path for file in ids.built.documents] == [name]
        assert f"a.txt: is the same memo as {name}, with differences" in ids.warnings


def test_a_file_names_id_takes_the_documents_year(ids):
    for year, subject in [(2025, "Pond"), (2026, "Weir"), (2027, "Gate")]:
        save(f"{year}/MAY-001.txt", memo(subject, f"May 4, {year}"))
    save("JAN-001.txt", memo("Dam", "December 30, 2026"))
    assert ids() == {"Pond": "MAY-001-2025", "Weir": "MAY-001", "Gate": "MAY-001-2027", "Dam": "JAN-001"}


def test_another_years_file_does_not_become_a_catalog_rows_text_but_a_slip_does(ids):
    folder = catalog("MAY-001,2026-05-04,Pond Report,", "MAY-002,2026-05-05,Weir Report,")
    save("MAY-001.txt", memo("Pond Report", "May 4, 2025", "The pond was drained on April 28, 2025."))
    save("MAY-002.txt", memo("Weir Report", "May 4, 2025", "The weir was mended on April 28, 2026."))
    assert ids(folder) == {"Pond Report": "MAY-001-2025", "Weir Report": "MAY-002"}


def test_two_memos_named_with_one_id_are_both_kept(ids):
    save("JUN-001-2027 b.txt", memo())
    ids()
    save("JUN-001-2027 a.txt", memo("Kite Day", "June 9, 2027", "Kites flew."))
    assert ids() == BRIDGE | {"Kite Day": "JUN-002-2027"}
    assert "is not JUN-001-2027" in ids.warnings


def test_a_date_far_in_the_future_gets_no_id(ids):
    save("a.txt", memo(day="June 3, 2062"))
    assert (ids(), LEDGER.exists()) == ({}, False)
    assert "a.txt: is dated June 3, 2062, which is in the future" in ids.warnings


def test_files_saved_from_a_browser_match_a_listing_without_numbers(ids):
    lines = [f"{year}-06-04,Span {year},https://city.test/{year}/Foot%20Bridge.txt" for year in (2026, 2027)]
    save("listing.csv", "\n".join(["date,title,url", *lines]))
    save("Foot Bridge.txt", memo())
    save("Foot_Bridge (1).txt", memo(day="June 3, 2026"))
    assert ids() == {"Span 2026": "JUN-001", "Span 2027": "JUN-001-2027"}


def test_a_memo_that_leaves_the_listing_keeps_its_date_title_and_link(ids):
    other = ("June 9, 2027", 70002, "Budget")
    save("listing.html", listing_page(("June 4, 2027", 70001, "=Footbridge"), other))
    save("70001.txt", memo())
    ids()
    listed = ids.built.memos
    save("listing.html", listing_page(other))
    ids()
    assert (ids.built.memos, listed[0].date_published) == (listed, "2027-06-04")


@pytest.mark.parametrize("title", ["Heron Park Footbridge", "Crossing Rebuilt"])
def test_a_catalog_row_follows_its_memo_to_a_new_address(cli, title):
    folder = catalog(
        "JUN-007-2027,2027-06-03,Heron Park Footbridge,https://city.test/showpublisheddocument/70001"
    )
    save("listing.csv", f"date,title,url\n2027-06-03,{title},https://city.test/Documents/span.txt")
    save("span.txt", memo())
    cli("build", "--catalog", folder, "--documents", "documents")
    assert rows("SELECT global_id, has_text, source_url FROM memos") == [
        ("JUN-007-2027", 1, "https://city.test/Documents/span.txt")
    ]


def test_the_first_releases_ledger_is_completed_from_its_database(cli):
    save("listing.html", listing_page(("June 4, 2027", 70001, "Kites"), ("June 9, 2027", 70002, "Budget")))
    save("70001.txt", memo("Kite Day", body="Kites flew."))
    save("a.txt", memo())
    cli("build", "--no-catalog", "--documents", "documents")
    released = [row[:6] for row in csv.reader(LEDGER.read_text().splitlines())]
    LEDGER.write_text("\n".join(map(",".join, released)))
    save("listing.html", listing_page(("June 9, 2027", 70002, "Budget")))
    save("a.txt", corrected("subject", "figure"))
    cli("build")
    assert rows("SELECT global_id, title FROM memos") == [
        ("JUN-001-2027", "Heron Park Footbridge Repair"),
        ("JUN-002-2027", "Kites"),
    ]
    assert [row[:6] for row in csv.reader(LEDGER.read_text().splitlines())][:3] == released


@pytest.mark.parametrize(
    ("header", "file_key"),
    [
        ("SUBJECT: SEE BELOW\nSUBJECT: Heron Park Footbridge", "k6e272aa99d17"),
        ("TITLE: Heron Park Footbridge", "ka43b6dc267ed"),
    ],
)
def test_the_first_releases_ledger_alone_knows_a_file_whose_subject_it_misread(ids, header, file_key):
    save("a.txt", memo().replace("SUBJECT: Heron Park Footbridge", header))
    save("0.txt", memo("Kite Day", body="Kites flew."))
    LEDGER.parent.mkdir()
    LEDGER.write_text(
        f"format,global_id,doc_id,date,fingerprint,file_key\n1,JUN-001-2027,,2027-06-03,t0,{file_key}"
    )
    assert ids() == BRIDGE | {"Kite Day": "JUN-002-2027"}


def test_another_memo_of_the_same_day_under_the_same_name_gets_its_own_id(ids):
    save("latest.txt", memo("Heron Park Footbridge Notice"))
    ids()
    save("latest.txt", memo("Heron Park Fee Notice", body="The fee for a picnic table goes up to $12."))
    assert ids() == {"Heron Park Fee Notice": "JUN-002-2027"}
