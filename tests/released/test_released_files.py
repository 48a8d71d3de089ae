"""What users stored with the release opens whole, and a rebuild keeps the ids that they rely on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import released_surface as surface
import yaml

from reno_memos.llm import spending

STORED = surface.HERE / "stored"
REMEMBERED = json.loads((surface.HERE / "remembered.json").read_text(encoding="utf-8"))
REVIEWS = yaml.safe_load((STORED / "data" / "reviews.yaml").read_text(encoding="utf-8"))
DISMISSED = {finding["id"] for finding in REVIEWS["findings"]}
BUILD = ["build", "--catalog", "catalog", "--documents", "documents"]
MEMOS = "SELECT global_id, date_published, title, has_text FROM memos"


def rows(sql, db="reno.db"):
    with closing(sqlite3.connect(f"{Path(db).resolve().as_uri()}?mode=ro", uri=True)) as connection:
        return set(connection.execute(sql))


def released_rows(sql):
    found = rows(sql, STORED / "reno.db")
    assert found
    return found


def includes(whole, part):
    """Whether a JSON value holds all of another. Objects may have gained keys."""
    if isinstance(part, dict):
        return all(key in whole and includes(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(includes, whole, part))
    return whole == part


def test_the_database_serves_every_table_query_and_memo(released_site):
    listed = released_site.get("/reno.json").json()
    names = [each["name"] for each in [*listed["tables"], *listed["views"], *listed["queries"]]]
    paths = [f"/reno/{name}" for name in names if not name.startswith("index_") and "_fts" not in name]
    for (memo,) in released_rows("SELECT global_id FROM memos"):
        paths += [f"/reno/memos/{memo}", f"/relations/{memo}"]
    paths += [f"/reno/findings/{one}" for (one,) in released_rows("SELECT id FROM findings")]
    paths += [f"/registry/{one}" for (one,) in released_rows("SELECT entity_id FROM mentions")]
    assert [path for path in paths if released_site.get(path).status_code != 200] == []


@pytest.mark.parametrize(
    ("question", "memo", "fact"),
    [
        (surface.ONE_MEMO, "JUN-002", "October 15"),
        (surface.SYNTHESIS, "JUL-001", "$3,400"),
        ("How much is the contract to rebuild the Heron Park Footbridge?", "JUN-002", "$412,000"),
    ],
)
def test_the_database_answers(released_site, question, memo, fact):
    claims = released_site.get("/ask.json", params={"q": question}).json()["claims"]
    assert any(memo in claim["memo_ids"] and fact in claim["text"] for claim in claims), claims


def test_the_database_is_searched_in_full_text(released_site):
    found = released_site.get("/search.json?q=eastern+footing").json()["memos"]
    assert found[0]["global_id"] == "JUN-002"


def test_the_database_checks_claims_and_writes_a_briefing(cli, released_folder):
    template = '{{"text": "Council approved a contract of {} with Acme Spans.", "memo_ids": ["JUN-002"]}}\n'
    claims = template.format("$412,000") + template.format("$512,000")
    verdicts = cli("check", "-", "--json", input=claims).stdout.splitlines()
    assert [json.loads(line)["supported"] for line in verdicts] == [True, False]
    assert "$412,000" in cli("brief", "footbridge").stdout


def test_a_plan_runs(cli, released_folder):
    assert json.loads(cli("ask", "--plan", "plan.yaml", "--json").stdout)["value"] == 1250.5


@pytest.mark.parametrize("link", REMEMBERED["permalinks"])
def test_a_permalink_gives_the_same_answer(released_site, link):
    assert includes(released_site.get(f"{link}.json").json(), REMEMBERED["permalinks"][link])
    assert released_site.get(link).status_code == 200


def test_every_saved_answer_can_be_rated_and_the_rating_is_counted(cli, released_site, released_folder):
    listed = released_site.get("/rate").text
    saved = [one for (one,) in rows("SELECT id FROM answers", ".reno/answers.sqlite")]
    assert len(saved) == len(REMEMBERED["permalinks"]) + 1  # The model's answer is the other.
    for answer_id in saved:
        assert answer_id in listed
        assert answer_id in released_site.get("/rate", params={"id": answer_id}).text
    report = json.loads(cli("eval", "insight", "--json").stdout)
    assert (report["ratings"], report["axes"]["non_obvious"]["mean"]) == (1, 2)


def test_logged_spending_counts_against_the_cap(released_folder):
    with closing(sqlite3.connect(".reno/spending.sqlite")) as log, log:
        log.execute("UPDATE calls SET started_at = datetime('now')")
    assert spending.reserve("stand-in", "answer", most=0.005, cap=0.01) is None
    assert spending.reserve("stand-in", "answer", most=0.003, cap=0.01) == 2


@pytest.mark.parametrize("catalog", ["catalog", "catalog.xlsx"])
def test_the_catalog_and_the_workbook_build_whole(cli, released_folder, catalog):
    assert cli("build", "--catalog", catalog, "--documents", "documents").exit_code == 0
    in_catalog = "origin IN ('catalog', 'workbook')"
    for sql in [
        MEMOS,
        "SELECT global_id, tldr, key_stats, action_items FROM memos WHERE summary_origin = 'catalog'",
        "SELECT global_id, decision FROM decisions WHERE global_id = 'MAY-002'",
        "SELECT flag, priority, source_memos FROM flags",
        f"SELECT name, key_signal FROM threads WHERE {in_catalog}",
        f"SELECT series_name, period, value, global_id FROM metric_points WHERE {in_catalog}",
        f"SELECT global_id, item, due_date FROM commitments WHERE {in_catalog}",
    ]:
        assert released_rows(sql) <= rows(sql), sql


def test_it_is_the_ledger_that_keeps_memo_ids(cli, released_folder, rebuilt_folder):
    assert rows(MEMOS, rebuilt_folder / "reno.db") == released_rows(MEMOS)
    for name in ["data/id_ledger.csv", "reno.db"]:
        Path(name).unlink()
    assert cli(*BUILD).exit_code == 0
    assert rows(MEMOS) != released_rows(MEMOS)


def test_a_rebuild_keeps_the_ids_of_findings(rebuilt_folder):
    """A finding may cease to be made. One that is still made keeps its id, as the dismissed ones must."""
    sql = "SELECT kind, memo_ids, id FROM findings"
    before = {(kind, memos): finding for kind, memos, finding in released_rows(sql)}
    after = rows(sql, rebuilt_folder / "reno.db")
    ids = {finding for _, _, finding in after}
    assert ids >= DISMISSED
    assert {before[kind, memos] for kind, memos, _ in after if (kind, memos) in before} <= ids


def test_a_rebuild_keeps_calendar_uids(released_site, rebuilt_site):
    assert surface.calendar_uids(released_site) == REMEMBERED["calendar_uids"]
    assert surface.calendar_uids(rebuilt_site) == REMEMBERED["calendar_uids"]


def test_a_rebuild_applies_the_reviews_and_the_registry(cli, released_folder):
    assert cli(*BUILD).exit_code == 0
    assert not DISMISSED & {finding for (finding,) in rows("SELECT id FROM findings")}
    edges = rows("SELECT source_id, rel_type, target_id, review_state FROM relationships")
    assert ("MAY-001", "precedes", "JUN-001", "confirmed") in edges
    assert ("MAY-002", "precedes", "JUL-002") not in {edge[:3] for edge in edges}
    assert rows("SELECT category FROM memos WHERE global_id = 'JUN-003'") == {("Works",)}
    assert ("Heron Park",) not in rows("SELECT text FROM suggestions")
    assert ("Puddle Advisory Board", "board") in rows("SELECT name, type FROM entities WHERE confirmed")
    assert rows("SELECT entity_id, alias FROM aliases") >= {
        ("heron-park-footbridge", "Heron Span"),
        ("public-works", "Pothole Crew"),
        ("public-works", "Lantern Division"),
    }


def test_a_new_decision_keeps_the_earlier_ones(cli, released_folder):
    assert cli("review", "finding:jump-ca621d05b8", "reject").exit_code == 0
    reviews = yaml.safe_load(Path("data/reviews.yaml").read_text(encoding="utf-8"))
    for kind in ["relations", "rejected_names", "categories", "findings"]:
        assert all(any(includes(kept, entry) for kept in reviews[kind]) for entry in REVIEWS[kind]), kind
