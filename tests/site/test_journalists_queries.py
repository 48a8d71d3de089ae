"""Canned queries, trackers and downloads, as a journalist uses them."""

import csv
import io
from pathlib import Path

import pytest
from site_pages import ids_in, link, page

from reno_memos.knowledge.store import Store
from reno_memos.web.server import make_datasette


@pytest.fixture(scope="module", params=["catalog_db", "full_db", "documents_db"])
def each_client(request):
    return make_datasette(request.getfixturevalue(request.param)).client


async def rows(client, query, /, **params):
    response = await client.get(f"/reno/{query}.json", params={"_shape": "array", **params})
    assert response.status_code == 200, response.text
    return response.json()


async def count(client, path, **params):
    return int((await page(client, path, **params)).select_one(".meta strong").text.split()[0])


async def download(client, path, **params):
    response = await client.get(link(await page(client, path, **params), "Download as CSV"))
    assert response.content.startswith(b"\xef\xbb\xbf") and response.content.count(b"\xef\xbb\xbf") == 1
    return response, list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


async def test_every_suggested_project_has_money(each_client):
    options = (await page(each_client, "/reno/money_by_project")).select("#options-1 option")
    assert len(options) > 10
    for option in options:
        found = await rows(each_client, "money_by_project", project=option["value"])
        assert {row["project_name"] for row in found} == {option["value"]}


@pytest.mark.parametrize("build", ["catalog_db", "full_db"])
async def test_money_keeps_each_item_and_status(request, build):
    client = make_datasette(request.getfixturevalue(build)).client

    async def sums(project):
        return [
            (row["status"], row["amount"]) for row in await rows(client, "money_by_project", project=project)
        ]

    assert await sums("keystone") == [("estimated", 47_000_000)]
    assert ("awarded", 1_479_476) in await sums("hi-way 40")
    assert (await sums("Lear Theatre")).count(("estimated", 600_000)) == 2
    assert (await sums("horse fence")).count(("awarded", 10_000)) == 2


@pytest.mark.parametrize(
    ("query", "params", "column", "expected"),
    [
        ("metric_by_period", {"metric": "parking revenue"}, "series_name", {"Parking ticket revenue"}),
        ("biggest_changes", {"metric": "paid ticket"}, "series_name", {"Parking tickets paid"}),
        ("overdue_promises", {"who": "city manager’s office"}, "who", {"City Manager's Office"}),
        ("overdue_promises", {"who": "RPD"}, "who", {"Reno Police Department"}),
        ("overdue_promises", {"who": "IT"}, "who", set()),
        ("decisions_by_maker", {"maker": "IT"}, "made_by", set()),
        ("memos_by_department_and_month", {"department": "IT"}, "department", set()),
        ("memos_by_department_and_month", {"department": "public-works"}, "department", {"Public Works"}),
        ("money_by_project", {"project": "IT"}, "project_id", set()),
        ("money_by_project", {"project": "sierra bridge"}, "status", {"estimated"}),
        ("money_by_project", {"status": "award"}, "status", {"awarded"}),
        ("entity_mentions", {"name": "IT"}, "entity_id", {"information-technology"}),
        ("series_gaps", {"series": "reports weekly"}, "subject", {"Weekly Reports"}),
    ],
)
async def test_a_parameter_takes_a_name_as_typed(client, query, params, column, expected):
    assert {row[column] for row in await rows(client, query, **params)} == expected


@pytest.mark.parametrize("typed", ["jan 3", "Jan-3", " JAN–003 "])
async def test_a_parameter_takes_an_id_as_typed(client, typed):
    found = await rows(client, "related_memos", memo=typed)
    assert found and found == await rows(client, "related_memos", memo="JAN-003")
    assert all("JAN-003" in (row["source_id"], row["target_id"]) for row in found)


async def test_the_page_says_where_several_names_match(client):
    shown = await page(client, "/reno/metric_by_period", metric="parking revenue")
    notice = shown.select_one("#several-metric")
    assert "matches 2 names. This is the first" in notice.text
    chosen = await page(client, link(notice, "running total"))
    assert not chosen.select("#several-metric") and "running total" in chosen.select_one("tbody").text
    assert (
        "is read as Reno Police Department" in (await page(client, "/reno/overdue_promises", who="RPD")).text
    )


@pytest.mark.parametrize(
    ("outcome", "kind", "query"),
    [("overdue", "overdue", "overdue_promises"), ("slipped", "deadline_slip", "moved_deadlines")],
)
async def test_one_label_has_one_count(each_client, outcome, kind, query):
    promises = await page(each_client, "/promises", outcome=outcome)
    findings = await page(each_client, "/findings", kind=kind)
    assert promises.select_one("option[selected]").text == findings.select_one("option[selected]").text
    total = await count(each_client, "/promises", outcome=outcome)
    assert (
        total == await count(each_client, "/findings", kind=kind) == len(await rows(each_client, query)) > 0
    )


async def test_the_counts_agree_after_a_finding_is_dismissed(cli, client, catalog_store):
    dismissed = catalog_store.query(
        "SELECT min(id) FROM findings WHERE kind IN ('overdue', 'deadline_slip') GROUP BY kind"
    )
    Path("data").mkdir()
    entries = "".join(f"- {{id: {row[0]}, verdict: reject}}\n" for row in dismissed)
    Path("data/reviews.yaml").write_text(f"findings:\n{entries}")
    assert cli("build").exit_code == 0
    assert Store.open(Path("reno.db")).coverage.memos == 77
    reviewed = make_datasette(Path("reno.db")).client
    for outcome, kind in (("overdue", "overdue"), ("slipped", "deadline_slip")):
        left = await count(client, "/promises", outcome=outcome) - 1
        assert await count(reviewed, "/promises", outcome=outcome) == left
        assert await count(reviewed, "/findings", kind=kind) == left


@pytest.mark.parametrize(
    ("typed", "same_as"),
    [
        ({"q": "overdue"}, {"outcome": "overdue"}),
        ({"q": "date moved"}, {"outcome": "slipped"}),
        ({"q": "Manager’s Office"}, {"q": "manager's office"}),
        ({"q": "feb 13"}, {"q": "FEB-013"}),
        ({"q": "VOA"}, {"q": "Volunteers of America"}),
        ({"department": "RPD"}, {"department": "Reno Police Department"}),
    ],
)
async def test_the_tracker_finds_what_is_typed(client, typed, same_as):
    assert 0 < await count(client, "/promises", **typed) < await count(client, "/promises")
    assert (await client.get("/promises.csv", params=typed)).text == (
        await client.get("/promises.csv", params=same_as)
    ).text


async def test_a_tracker_finds_a_memos_rows_and_no_part_of_a_word(client):
    for entry in (await page(client, "/findings", q="feb 18")).select(".entries > li"):
        assert "FEB-018" in ids_in(entry)
    assert await count(client, "/findings", q="feb 18") > 0 == await count(client, "/promises", q="ouncil")


async def test_the_tracker_filters_by_department(client, catalog_store):
    department = catalog_store.memo("FEB-013").department
    assert (await page(client, "/promises")).select_one(f'#choose-department option[value="{department}"]')
    _, found = await download(client, "/promises", department=department)
    # A landlord's promise is found under the department whose memo reports it.
    assert "Asset Living" in {row["Who"] for row in found}
    assert all(department in (row["Who"], *catalog_store.memo(row["Memo"]).departments) for row in found)


@pytest.mark.parametrize(
    ("path", "params", "name", "column"),
    [
        ("/promises", {"outcome": "overdue"}, "promises-overdue", "Memo link"),
        ("/findings", {}, "findings", "Memos link"),
        ("/reno/money_by_project", {"project": "lear"}, "money-by-project-lear", "memo_ids_link"),
        ("/reno/related_memos", {"memo": "jan 3"}, "related-memos-jan-3", "target_id_link"),
        ("/reno/memos", {"_search": "parking"}, "memos-parking", "global_id_link"),
        ("/reno/findings", {}, "findings", "memo_ids_link"),
        ("/reno/metrics/Parking+tickets+paid", {}, "metric-by-period-parking-tickets-paid", "global_id_link"),
        ("/reno", {"sql": "select global_id, authors from memos"}, "query", "global_id_link"),
    ],
)
async def test_a_download_suits_a_spreadsheet(client, path, params, name, column):
    response, found = await download(client, path, **params)
    assert response.headers["content-disposition"] == f'attachment; filename="reno-memos-{name}.csv"'
    assert found and not [cell for row in found for cell in row.values() if cell.startswith(('["', "[{"))]
    assert all(row[column].startswith("http://localhost/reno/memos/") for row in found)
    assert (await client.get(found[0][column].split()[0].removeprefix("http://localhost"))).status_code == 200
    assert (await download(client, path, **params))[0].content == response.content


async def test_a_download_has_every_row_and_runs_no_formula(odd_client, catalog_store):
    _, found = await download(odd_client, "/reno/relationships")
    assert len(found) == catalog_store.value("SELECT count(*) FROM relationships")
    assert found[0]["source_id_title"].startswith("'=") and found[0]["reason"].startswith("'=")
    sql = """select '["=1+1"]' as authors, -5 as n, printf('%.40000c', 'x') as long"""
    _, (row,) = await download(odd_client, "/reno", sql=sql)
    assert (row["authors"], row["n"]) == ("'=1+1", "-5")
    assert len(row["long"]) < 32_767 and "Cut to fit" in row["long"]


@pytest.mark.parametrize("params", [{}, {"_dl": "on"}])
async def test_the_plain_csv_routes_are_as_they_were(client, params):
    plain = await client.get("/reno/memos_by_department_and_month.csv", params=params)
    assert plain.content.startswith(b"department,month,how_many,memo_ids\r\n") and b'[""' in plain.content
    assert (await client.get("/promises.csv")).text.splitlines()[0].endswith("Origin,Memo titles")
