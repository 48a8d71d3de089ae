import json
import sqlite3
from pathlib import Path

import pytest

from reno_memos.evaluation.insight import Rating, axis_report
from reno_memos.web.server import make_datasette
from small_catalog import save_csv, sheets

QUESTION = "=What is holding up parking revenue recovery?"
SCORES = {"grounded": "3", "correct": "3", "non_obvious": "2", "actionable": "1"}


async def permalink(client):
    return (await client.post("/answers", data={"q": QUESTION})).headers["location"]


async def test_a_permalink_keeps_the_answer_across_rebuilds(cli, catalog_db):
    client = make_datasette(catalog_db).client
    link, asked = await permalink(client), (await client.get("/ask.json", params={"q": QUESTION})).json()
    cli("build", "--catalog", save_csv(sheets(), Path("sheets")))
    later = make_datasette(Path("reno.db")).client
    assert (await later.get(f"{link}.json")).json() == asked
    assert "APR-004" in (await later.get(link)).text
    assert (await later.get("/answers/0123")).status_code == 404


async def test_ratings_are_stored_reported_and_exported(cli, catalog_db):
    assert "No ratings yet" in cli("eval", "insight").stdout
    client = make_datasette(catalog_db).client
    form = {"id": (await permalink(client)).split("/")[-1], **SCORES}
    assert "Your rating" in (await client.get("/rate", params={"id": form["id"]})).text
    for change in [{"rater": "A"}, {"rater": "a"}, {"rater": "B", "actionable": "2"}]:
        assert (await client.post("/rate", data=form | change)).status_code == 303
    assert (await client.post("/rate", data=form | {"rater": "C", "correct": "9"})).status_code == 400
    assert "2 ratings" in (await client.get("/rate")).text
    report = json.loads(cli("eval", "insight", "--json", "--export", "ratings.csv").stdout)
    assert (report["ratings"], report["raters"]) == (2, 2)
    assert report["axes"]["actionable"] == {"mean": 1.5, "agreement": 0, "alpha": 0}
    assert report["axes"]["grounded"]["agreement"] == 1
    assert f"'{QUESTION}" in Path("ratings.csv").read_text(encoding="utf-8-sig")


def test_alpha_on_a_worked_example():
    # Within answers 2 * (0 + 0 + 1) = 2; over all six scores 2 * 29 / 5 = 11.6.
    pairs = [(1, 1), (3, 3), (2, 3)]
    rated = [
        Rating(str(n), rater, score, 1, 1, 1)
        for n, pair in enumerate(pairs)
        for rater, score in zip("AB", pair, strict=True)
    ]
    assert axis_report(rated, "grounded").alpha == pytest.approx(1 - 2 / 11.6)


def test_state_of_a_newer_format_is_left_alone(cli):
    Path(".reno").mkdir()
    sqlite3.connect(".reno/ratings.sqlite").execute("PRAGMA user_version = 2")
    assert "Upgrade reno-memos" in cli("eval", "insight").stderr
