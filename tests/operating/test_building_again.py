import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from bridge_memo import ALONE, BRIDGE, POOL, all_text, put, query, titles
from openpyxl import load_workbook

from reno_build.reuse import Request, reusing
from reno_build.today import newest_believable
from reno_memos.knowledge.sources import Sources
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder

OWN_CATALOG = "global_id,date_published,title\nMAY-020,2026-05-01,Budget\n"
BOTH = {"MAY-001": "Pool Opening", "MAY-002": "Example Street Bridge Repair Update"}


@pytest.fixture
def site(cli):
    put("documents/bridge.txt", BRIDGE)
    put("documents/pool.txt", POOL)
    assert cli(*ALONE).exit_code == 0
    return Path("reno.db").read_bytes()


def kept():
    return [path.read_bytes() for path in Path().glob("*.previous")]


def test_a_bare_build_reuses_the_sources_and_says_so(cli, site):
    result = cli("build")
    assert "Reusing the sources of the last build: --no-catalog and --documents documents." in result.stderr
    assert (titles(), query("SELECT count(*) FROM memos"), kept()) == (BOTH, [(2,)], [])


def test_another_catalog_keeps_the_documents_and_no_documents_keeps_the_catalog(cli, site):
    cli("build", "--catalog", put("own/memos.csv", OWN_CATALOG).parent)
    assert titles() == BOTH
    result = cli("build", "--no-documents")
    assert query("SELECT title FROM memos") == [("Budget",)]
    assert "This build loses 2 memos:\n  MAY-001  Pool Opening\n  MAY-002  Example" in result.stderr
    assert "--documents" not in cli("build").stderr


def test_a_build_that_loses_a_memo_keeps_a_database_that_can_be_put_back(cli, site):
    cli("build", "--no-documents", "--catalog", put("own/memos.csv", OWN_CATALOG).parent)
    assert kept() == [site]
    next(Path().glob("*.previous")).replace("reno.db")
    cli("build")
    assert titles() == BOTH


def test_lost_text_is_named(cli, site):
    catalog = put("own/memos.csv", f"{OWN_CATALOG}MAY-001,2026-05-06,Pool Opening\n").parent
    put("documents/pool.txt", "")
    put("documents/bridge.txt", BRIDGE.partition("Background")[0])
    result = cli("build", "--catalog", catalog)
    assert "loses the full text of 1 memo:\n  MAY-001" in result.stderr
    assert "loses much of the text of 1 memo:\n  MAY-002" in result.stderr
    assert kept() == [site]


@pytest.mark.parametrize("is_recorded", [True, False])
def test_documents_that_cannot_be_found_stop_a_bare_build(cli, site, is_recorded):
    if not is_recorded:
        Path("reno.sources.json").unlink()
    Path("documents").rename("elsewhere")
    result = cli("build")
    assert result.exit_code == 1
    assert "Say where it is with --documents, or pass --no-documents" in result.stderr
    assert Path("reno.db").read_bytes() == site


def test_a_database_that_recorded_no_sources_takes_the_usual_folder(cli, site):
    Path("reno.sources.json").unlink()
    assert "does not say what reno.db was built from" in cli("build").stderr
    assert (titles(), query("SELECT count(*) FROM memos")) == (BOTH, [(2,)])


def test_the_engine_is_reused_and_residents_logs_are_not():
    earlier, said = Sources(None, Path(), engine="claude", batch=True, with_logs=True), []
    options = reusing(earlier, Request(Path("reno.db")), said.append)
    assert (options.engine, options.batch, options.with_logs) == ("claude", True, False)
    assert "--engine claude --batch" in said[0] and "--with-logs, which is never reused" in said[1]
    options = reusing(earlier, Request(Path("reno.db"), engine="rules"), said.append)
    assert (options.engine, options.batch) == ("rules", False)


@pytest.mark.parametrize("options", [(), ALONE[1:]])
def test_a_file_that_is_not_our_database_is_never_replaced(cli, options):
    put("documents/pool.txt", POOL)
    with closing(sqlite3.connect("theirs.db")) as theirs:
        theirs.execute("CREATE TABLE accounts (name)")
    for path in [Path("theirs.db"), put("thesis.txt", "Chapter 1")]:
        before = path.read_bytes()
        result = cli("build", "--db", path, *options)
        assert (result.exit_code, path.read_bytes()) == (1, before)
        assert "is not a Reno Memos database" in result.stderr


@pytest.mark.parametrize(
    "command",
    [("ask", "When does the pool open?"), ("export",), ("review", "--json"), ("serve", "--port", "0")],
)
@pytest.mark.parametrize("is_cut_short", [True, False])
def test_a_damaged_database_gets_a_message(cli, site, command, is_cut_short):
    start = len(site) // 2 if is_cut_short else 4096 * 2
    put("reno.db", site[:start] + (b"" if is_cut_short else random.Random(1).randbytes(len(site) - start)))
    result = cli(*command)
    assert result.exit_code == 1
    assert "reno.db is damaged. Run `reno-memos build`" in result.stderr


def test_a_damaged_database_and_damaged_caches_are_built_again_from_the_same_sources(cli, site):
    for path in [Path("reno.db"), *Path(".reno").iterdir()]:
        content = path.read_bytes()
        path.write_bytes(content[:4096] + random.Random(1).randbytes(len(content))[4096:])
    assert cli("build").exit_code == 0
    assert titles() == BOTH


def test_redirected_output_is_utf8_whatever_the_code_page(cli):
    put("documents/pool.txt", POOL.replace("Pool Opening", "Pool Opening → Wašiw"))
    cli(*ALONE)
    command = [sys.executable, "-m", "reno_memos", "ask", "How many lifeguards has the pool?"]
    printed = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert "→ Wašiw" in printed.stdout.decode("utf-8")


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (["2026-04-22", "2026-12-01"], "2026-12-01"),
        (["2026-04-22", "2026-12-02"], "2026-04-22"),
        (["2026-04-22", "2027-05-06", "2062-05-12"], "2026-04-22"),
        (["2026-11-20", "2026-12-04", "2026-12-11", "2026-12-18", "2028-12-18"], "2026-12-18"),
        (["2027-06-03", "2027-06-09"], "2027-06-09"),
    ],
)
def test_which_day_is_today(days, expected):
    assert newest_believable(map(date.fromisoformat, days), date(2026, 12, 1)).isoformat() == expected


@pytest.mark.parametrize("year", ["2027", "2062"])
def test_a_date_in_the_future_is_named_and_moves_nothing(cli, catalog_db, year):
    put("documents/pool.txt", POOL.replace("2026", year))
    result = cli("build", "--documents", "documents")
    assert f"May 6, {year}, which is in the future" in result.stderr
    for sql in ["SELECT item, outcome FROM commitments", "SELECT id, kind FROM findings ORDER BY id"]:
        assert query(sql) == query(sql, catalog_db)
    with closing(Store.open(Path("reno.db"))) as store:
        assert store.coverage.last == query("SELECT max(date_published) FROM memos", catalog_db)[0][0]


def edit_workbook(heading, text):
    book = load_workbook("catalog.xlsx")
    sheet = book["01 · Master Log"]
    sheet.cell(3, [cell.value for cell in sheet[1]].index(heading) + 1).value = text
    book.save("catalog.xlsx")


@pytest.mark.parametrize("is_released_workbook", [False, True])
def test_an_exported_excerpt_follows_the_document(cli, site, is_released_workbook):
    cli("export")
    edit_workbook("Keywords / Tags", "girders")
    if is_released_workbook:
        edit_workbook("Excerpt Check", None)
    put("documents/bridge.txt", BRIDGE.replace("1,250,400.50", "1,350,400.50"))
    cli("build", "--catalog", "catalog.xlsx")
    assert "1,350,400" in cli("ask", "How much is the Example Street bridge contract?").stdout
    assert "1,250,400" not in all_text()
    sql = "SELECT summary_origin, keywords FROM memos WHERE global_id = 'MAY-002'"
    assert query(sql) == [("excerpt", '["girders"]')]
    assert query("SELECT count(*) FROM decisions") == [(1,)]


def test_an_excerpt_that_the_keeper_rewrote_is_theirs_and_one_left_alone_never_is(cli, site):
    cli("export")
    edit_workbook("TL;DR", "The bridge is cracked._x000D_\nIt is being mended.")
    for options in [(), ("--no-documents",)]:
        cli("build", "--catalog", "catalog.xlsx", *options)
        assert query("SELECT summary_origin, tldr FROM memos") == [
            ("excerpt", "The pool opens with 12 lifeguards."),
            ("catalog", "The bridge is cracked. It is being mended."),
        ]


@pytest.mark.parametrize("name", ["Memos.CSV", "01 · Master Log.csv", "Council - 01 · Master Log.csv"])
def test_the_working_directorys_catalog_is_found_by_any_of_its_names(cli, name):
    put(f"data/{name}", OWN_CATALOG)
    assert "Built reno.db: 1 memo " in cli("build").stdout


@pytest.mark.parametrize("name", ["mine.yml", "Mine.YAML", "bridges/mine.yaml"])
def test_registry_files_are_read_however_they_are_named(cli, name):
    put("documents/pool.txt", POOL)
    put(f"registry/entities/{name}", "entities:\n- {id: span, name: Example Span, type: project}")
    put("registry/Never_Merge.yml", "pairs:\n- {a: Example Span, b: Public Works, why: A bridge.}")
    put("data/reviews.yml", "categories:\n- {memo: MAY-001, category: Unheard Of}")
    result = cli(*ALONE)
    assert query("SELECT name FROM entities WHERE id = 'span'") == [("Example Span",)]
    assert query("SELECT count(*) FROM never_merge WHERE 'span' IN (first_id, second_id)") == [(1,)]
    assert "Unheard Of" in result.stderr and "is not read" not in result.stderr


def test_input_that_is_not_read_is_named(cli):
    unread = ["registry/mine.yaml", "registry/entities/mine.yaml.txt", "data/review.yaml", "data/threads.csv"]
    for name in unread:
        put(name, "format: 1")
    result = cli("build")
    assert [name for name in unread if f"{Path(name)}: is not read" not in result.stderr] == []
    put("data/memos.csv", OWN_CATALOG)
    Path("data/threads.csv").rename("data/treads.csv")
    assert "treads.csv: is not a CSV file named after a sheet" in cli("build").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Needs symbolic links")
def test_linked_folders_are_read_once_and_a_broken_link_is_named(cli):
    put("documents/pool.txt", POOL)
    put("archive/bridge.txt", BRIDGE)
    for name, target in [
        ("2026", "archive"),
        ("again", "archive"),
        ("loop", "documents"),
        ("gone", "nowhere"),
    ]:
        Path("documents", name).symlink_to(Path(target).resolve())
    result = cli(*ALONE)
    assert titles() == BOTH
    assert f"Skipped {Path('documents/gone')}" in result.stderr and "same memo" not in result.stderr


def test_a_review_survives_a_correction_and_a_rename(cli, site):
    category = query(
        "SELECT name FROM categories WHERE name NOT IN (SELECT category FROM memos WHERE category > '')"
    )[0][0]
    assert cli("review", "category:MAY-002", "same-as", category).exit_code == 0
    Path("documents/bridge.txt").unlink()
    put("documents/span.txt", BRIDGE.replace("Repair Update", "Repair Report"))
    cli("build")
    assert query("SELECT global_id, category FROM memos WHERE title LIKE '%Report'") == [
        ("MAY-002", category)
    ]


@pytest.mark.parametrize("subject", ["SUBJECT: ", "SUBJECT: CORRECTED "])
def test_a_corrected_copy_makes_no_discrepancy(cli, site, subject):
    put("documents/second.txt", BRIDGE.replace("1,250,400", "1,350,400").replace("SUBJECT: ", subject))
    assert "is the same memo as second.txt, with differences" in cli("build").stderr
    assert list(titles()) == list(BOTH)
    assert "1,250,400" not in all_text()
    assert query("SELECT text FROM findings WHERE kind = 'discrepancy'") == []


def test_the_update_unit_waits_for_the_network_and_shares_the_servers_environment():
    server, update = (
        (site_folder() / "deploy" / f"{name}.service").read_text().splitlines()
        for name in ("reno-memos", "reno-memos-update")
    )
    (environment,) = (line for line in server if line.startswith("EnvironmentFile="))
    assert {environment, "Wants=network-online.target", "After=network-online.target"} <= set(update)


def test_damage_that_sqlite_reads_past_gets_the_message_too(cli, site):
    with closing(sqlite3.connect("reno.db", isolation_level=None)) as database:
        database.execute("PRAGMA writable_schema = ON")
        swap = "UPDATE sqlite_master SET sql = replace(sql, ?, ?) WHERE name = 'memos'"
        database.execute(swap, ["title TEXT NOT NULL", "title TEXT /**/"])
        database.executescript("PRAGMA writable_schema = RESET; UPDATE memos SET title = NULL")
        database.execute("PRAGMA writable_schema = ON")
        database.execute(swap, ["title TEXT /**/", "title TEXT NOT NULL"])
    assert "reno.db is damaged" in cli("ask", "When does the pool open?").stderr
    Path("documents/pool.txt").unlink()
    assert (cli("build").exit_code, len(kept())) == (0, 1)
