"""Cuts are marked, recorded, reported and reviewed, and withheld words are in no file of ours."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from invented_documents import BODY, COVER, RECORDS, memo, pdf, rows, save

from reno_build.documents.parsing import parse_document
from reno_build.documents.privacy.withholding import Choices, withhold
from reno_memos.knowledge.cuts import MARK
from reno_memos.knowledge.verdicts import AddedCut

CASES = yaml.safe_load(Path(__file__).with_name("private_or_not.yaml").read_text(encoding="utf-8"))
BUILD = ("build", "--no-catalog", "--documents", "documents")
EASEMENT = "The City will buy an easement for the footbridge from Zoë Quillfeather, for $9,000 in all.\n"


def files_holding(word):
    ours = [path for path in Path().rglob("*") if path.is_file() and path.parts[0] != "documents"]
    return [str(path) for path in ours if word.encode() in path.read_bytes().lower()]


def full_text():
    return "\n".join(text for (text,) in rows("SELECT text FROM sections"))


@pytest.mark.parametrize("case", CASES["withheld"], ids=lambda case: case["body"][:40])
def test_private_people_are_withheld(case):
    document = parse_document([memo(case["subject"], body=case["body"])])
    assert document.cuts
    assert "placeholder" not in repr(document).lower()


@pytest.mark.parametrize("case", CASES["kept"], ids=lambda case: case["body"][:40])
def test_public_matters_are_kept(case):
    assert parse_document([memo(case["subject"], body=case["body"])]).cuts == ()


def test_a_memo_on_one_line_keeps_its_log_out_of_its_title():
    one_line = memo("Weekly Reports", body=f"The following reports are attached. {RECORDS}").replace(
        "\n", " "
    )
    document = parse_document([one_line])
    assert document.header.subject == "Weekly Reports"
    assert "Quill" not in repr(document)
    assert document.log_counts == (("Public records requests", 3),)


@pytest.mark.parametrize(
    ("pages", "affected"),
    [
        ([memo(), RECORDS, BODY], (2, 2)),
        ([memo() + RECORDS, RECORDS, BODY], (1, 2)),
        ([memo(body=COVER), RECORDS, "", ""], (2, 4)),
    ],
)
def test_a_cut_knows_its_pages_and_takes_in_unread_ones_after_it(pages, affected):
    (cut,) = parse_document(pages, paged=True).cuts
    assert (cut.first_page, cut.last_page) == affected


def test_the_text_after_a_cut_keeps_its_page():
    last = parse_document([memo(), RECORDS, RECORDS, BODY], paged=True).sections[-1]
    assert (last.heading, last.page) == ("Next Steps", 4)


@given(
    st.lists(st.sampled_from([*RECORDS.split("\n"), *BODY.split("\n"), "\n", "\t", " ", "Jo Doe, 9 Elm St"]))
)
def test_each_cut_has_one_mark_and_the_rest_is_unchanged(pieces):
    text, position = "".join(pieces), 0
    screened = withhold(text, [], Choices(added=(AddedCut.of("Heron Park"),)))
    between = MARK.split(screened.text)
    assert len(between) - 1 == len(screened.cuts) == len({cut.id for cut in screened.cuts})
    for piece in map(str.strip, between):
        position = text.index(piece, position) + len(piece)


def test_the_build_answers_and_checks_say_that_part_was_withheld(cli):
    save("bridge.pdf", pdf(memo(), RECORDS))
    assert "JUN-001-2027: withheld a log of private people, 3 rows, on page 2." in cli(*BUILD).stderr
    notice = "Part of JUN-001-2027 was withheld"
    assert notice in json.loads(cli("ask", "When will the footbridge reopen?", "--json").stdout)["notice"]
    assert notice in json.loads(cli("ask", "Who asked for photos?", "--json").stdout)["notice"]
    assert notice in cli("check", "-", input="The contract is for $412,000 (JUN-001-2027).").stdout
    assert rows("SELECT rowid FROM sections_fts WHERE sections_fts MATCH 'withheld'") == []


def test_a_cut_is_restored_and_accepted_again(cli):
    save("bridge.txt", memo(body=BODY + RECORDS))
    cli(*BUILD)
    (item,) = json.loads(cli("review", "cut", "--json").stdout)
    assert item["evidence"][0]["text"].endswith("passed its inspection.")
    assert "Saved 1 decision" in cli("review", "cut", input="r\n").stderr
    cli(*BUILD)
    assert "Zelda Quill" in full_text()
    assert rows("SELECT id FROM cuts") == []
    cli("review", item["id"], "accept")
    cli(*BUILD)
    assert rows("SELECT 'cut:' || id FROM cuts") == [(item["id"],)]
    assert json.loads(cli("review", "cut", "--json").stdout) == []
    assert files_holding("zelda") == []


def test_an_added_cut_leaves_its_words_in_no_file_and_the_id_unchanged(cli):
    save("bridge.txt", memo("Easement from Zoë Quillfeather", body=EASEMENT + BODY))
    cli(*BUILD)
    assert "reno.db" in files_holding("quillfeather")
    assert "JUN-001-2027" in cli("review", "cut", "add", "zoe  QUILLFEATHER").stderr
    cli(*BUILD)
    assert files_holding("quillfeath") == []
    assert "from [Withheld: private details, 2 words], for $9,000 in all." in full_text()
    assert rows("SELECT global_id, kind FROM cuts") == [("JUN-001-2027", "added")] * 2


def test_an_added_cut_holds_for_the_listing_and_with_logs(cli):
    save("bridge.txt", memo("Easement from Zoë Quillfeather", body=EASEMENT + RECORDS))
    listing = "date,doc_id,title,url\n2027-06-03,91234,Easement from Zoë Quillfeather,https://example.org/1\n"
    Path("listing.csv").write_text(listing, encoding="utf-8")
    cli(*BUILD, "--listing", "listing.csv")
    cli("review", "cut", "add", "Zoë Quillfeather")
    cli(*BUILD, "--listing", "listing.csv", "--with-logs")
    assert not {"reno.db", "data/id_ledger.csv"} & set(files_holding("quillfeath"))
    assert rows("SELECT text FROM sections WHERE kind = 'log'") == [(RECORDS.strip(),)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("cut", "add"), "Give the words to withhold"),
        (("cut", "add", "Nobody Here"), "No memo in the database holds those words"),
        (("cut:JUN-001-2027:0000", "restore"), "There is no cut"),
        (("cut:JUN-001-2027:0000", "reject"), "takes accept or restore"),
    ],
)
def test_a_bad_decision_on_a_cut_saves_nothing(cli, arguments, message):
    save("bridge.txt", memo())
    cli(*BUILD)
    result = cli("review", *arguments)
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert not Path("data/reviews.yaml").exists()


@pytest.mark.parametrize(
    "between", [(), ("--listing", "documents/weekly.txt")], ids=["at once", "after a failure"]
)
def test_a_default_build_purges_what_logs_left(cli, between):
    save("weekly.txt", memo("Weekly Reports", body=COVER + RECORDS))
    cli(*BUILD)
    cli(*BUILD, "--with-logs")
    assert ".reno/build-cache.sqlite" in files_holding("zelda")
    if between:
        assert cli(*BUILD, *between).exit_code == 1
    cli(*BUILD)
    assert files_holding("zelda") == []


def test_the_purge_reaches_free_pages_and_an_open_write_ahead_log(cli):
    save("bridge.txt", memo())
    cli(*BUILD)
    # As an earlier release left it: with no stamp, an old result and a deleted one.
    Path(".reno/privacy-stamp").unlink()
    with closing(sqlite3.connect(".reno/build-cache.sqlite", isolation_level=None)) as other:
        other.executescript("PRAGMA secure_delete = OFF; CREATE TABLE results (key, rules, value)")
        other.executemany(
            "INSERT INTO results VALUES (?, '', ?)", [("a", b"zelda " * 9000), ("b", b"zelda " * 9000)]
        )
        other.execute("DELETE FROM results WHERE key = 'a'")
        assert files_holding("zelda")
        cli(*BUILD)
        assert files_holding("zelda") == []


def test_a_mark_is_no_part_of_any_statement(cli):
    table = "Location Met Helped Outcomes\n" + "Park 1 1 Met with client.\n" * 3 + "Total 3 3\n"
    save("outreach.txt", memo("Homeless Outreach", body=f"{BODY}Outreach Log\n{table}"))
    cli(*BUILD)
    assert "[Withheld:" in full_text()
    statements = repr(rows("SELECT * FROM statements"))
    assert "Total 3 3" in statements
    assert "private person" not in statements


def test_a_new_cut_keeps_no_copy_of_the_database_that_held_its_words(cli):
    save("bridge.txt", memo(body=BODY + RECORDS * 4))
    cli(*BUILD)
    (item,) = json.loads(cli("review", "cut", "--json").stdout)
    for decision in ("restore", "accept"):
        cli("review", item["id"], decision)
        cli(*BUILD)
    assert files_holding("zelda") == []
