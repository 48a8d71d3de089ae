import csv

import pytest
from invented_documents import rows, save

from reno_build.sources.listing import parse_listing, read_listing
from reno_build.sources.listing_page import ListingPage
from reno_memos.errors import InputError

LINK = '<a href="/home/showpublisheddocument/7">'
POND = '<a href="Documents/Memos/Otter Pond.pdf?t=202706030101">'
WEIR = '<a href="/Documents/Memos/weir.docx">'
BOTH = [("2027-06-03", "Otter Pond"), ("2027-06-09", "Weir Report")]
MENUS = """<nav><a href="/a.pdf">Budget, May 1, 2027</a></nav><div><a href="/map.pdf">Parking map</a></div>
<footer>June 1, 2027 <a href="/b.pdf">Notice</a></footer>
<p>May 2, 2027 <a href="/news.php?id=4">News</a></p>"""


@pytest.mark.parametrize(
    "html",
    [
        f"<li>June 3, 2027 -&nbsp;{LINK}Otter Pond</a></li>",
        f"<li>June , 3, 2027 - {LINK}Otter Po</a>{LINK}nd</a></li>",
        f"<li>June 3. 2027 -{LINK} Otter Pon</a>d</li>",
        f"<li><b>June 3,2027</b> - <span>{LINK}Otter Pond</a></span></li>",
        f"<p>Memos<br>June 3, 2027 - {LINK}Otter Pond</a><br>More</p>",
        f"<table><tr><td>6/3/2027</td><td>{LINK}Otter Pond</a></td></tr></table>",
    ],
)
def test_entries_however_they_are_typed(html):
    (entry,) = parse_listing(html, "https://city.test/memos")
    assert (entry.date, entry.title) == ("2027-06-03", "Otter Pond")
    assert entry.url == "https://city.test/home/showpublisheddocument/7"


def test_links_are_web_links_only():
    assert not parse_listing('<li>June 3, 2027 <a href="javascript:/showpublisheddocument/7">Pond</a></li>')


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.html", "<p>Denied</p>", "no published document"),
        ("a.csv", "date,doc_id,title,url\nx,1,T,y", "row 2"),
    ],
)
def test_a_listing_that_cannot_be_read_says_why(name, content, problem):
    with pytest.raises(InputError, match=problem):
        read_listing(save(name, content))


def test_the_citys_listing(corpus, full_db):
    with (corpus / "listing.csv").open(encoding="utf-8") as file:
        expected = {
            int(row["doc_id"]): (row["date"], row["title"]) for row in reversed([*csv.DictReader(file)])
        }
    assert {row[0]: row[1:] for row in rows("SELECT doc_id, date, title FROM listing", full_db)} == expected
    assert rows("SELECT count(*), count(global_id) FROM listing", full_db) == [(618, 77)]


@pytest.mark.parametrize(
    "html",
    [
        f"<li>June 3, 2027 – {POND}Otter Pond</a> (PDF, 120 KB)<li>June 9, 2027 – {WEIR}Weir Report</a>",
        f"<p>{POND}Otter Pond</a> - 6/3/2027<br>{WEIR}Weir Report</a> (Jun. 9, 2027)</p>",
        f"<p>June 3, 2027 {POND}Otter Pond</a>; June 9, 2027 {WEIR}Weir Report</a></p>",
        f"<div>{POND}June 3, 2027 - Otter Pond</a></div><div>{WEIR}Weir Report - 2027-06-09.docx</a></div>",
        f"<p>{POND}06.03.27 Otter Pond</a><p>{WEIR}9 June 2027</a> Weir Report",
        f"""<table><tr><th>Date<th>Subject<th>From<th>File
        <tr><td><p>06/03/2027</p><td>Otter Pond<td>Parks<td>{POND}Download</a>
        <tr><td>06/09/2027<td>Weir Report<td>Water<td>{WEIR}<img src="word.png"></a> 88 KB</table>""",
        f"""<table><tr><td>{POND}Otter Pond</a></td><td>Thursday, June 3, 2027</td></tr>
        <tr><td>{WEIR}Weir Report</a></td><td>9-Jun-2027</td></tr></table>""",
        f"""<div><div><h3>{POND}Otter Pond</a></h3><p>Dredging starts on July 1, 2027 at noon.</p>
        <time>Posted June 3, 2027</time></div>
        <div>{WEIR}<div>June 9, 2027</div><h3>Weir Report</h3></a></div></div>""",
        f"<dl><dt>June 3, 2027<dd>{POND}Otter Pond</a><dt>June 9, 2027<dd>{WEIR}Weir Report</a></dl>",
        f"""<h3>June 3, 2027</h3><ul><li>{POND}Otter Pond</a></ul>
        <p><b>June 9, 2027</b><ul><li>{WEIR}Weir Report</a></ul>""",
        f"<h2>2027 Memos</h2><ul><li>June 3 - {POND}Otter Pond</a><li>June 9 - {WEIR}Weir Report</a></ul>",
        f"<table><tr><td>June 3, 2027 {POND}Otter Pond</a><br>June 9, 2027 {WEIR}Weir Report</a></table>",
        """<li>June 3, 2027 <a href="/DocumentCenter/View/12/pond">Otter Pond</a>
        <li>June 9, 2027 <a href="/get.ashx?file=weir.pdf">Weir Report</a>""",
    ],
)
def test_any_page_of_dated_links(html):
    entries = parse_listing(f"<body>{MENUS}{html}</body>", "https://city.test/council/memos.php")
    assert [(entry.date, entry.title) for entry in entries] == BOTH


@pytest.mark.parametrize(
    "html",
    [
        f"<table><tr><td rowspan=2>June 3, 2027<td>{POND}Pond</a><tr><td>{WEIR}Report of May 5, 2027</a>",
        f"<li>June 3, 2027: {POND}Pond</a>, {WEIR}Report of May 5, 2027</a></li>",
    ],
)
def test_one_date_for_several_documents(html):
    entries = parse_listing(html, "https://city.test/")
    assert [(entry.date, entry.title) for entry in entries] == [
        ("2027-06-03", "Pond"),
        ("2027-06-03", "Report of May 5, 2027"),
    ]


def test_an_undated_link_does_not_take_its_neighbours_date():
    html = f"<ul><li>June 3, 2027 {POND}Pond</a></li><li>{WEIR}Weir</a></li></ul>"
    assert [entry.date for entry in parse_listing(html, "https://city.test/")] == ["2027-06-03", None]


def test_a_link_is_completed_by_base_and_numbered_whatever_its_stamp_or_host():
    html = f'<head><base href="https://www.city.test/"></head><li>June 3, 2027 {POND}Pond</a>'
    (entry,) = parse_listing(html, "https://city.test/council/memos.php")
    assert entry.url == "https://www.city.test/Documents/Memos/Otter%20Pond.pdf?t=202706030101"
    content = "Date,Title,URL\n6/3/2027,Pond,http://city.test/Documents/Memos/Otter Pond.pdf?t=9\n"
    (from_csv,) = read_listing(save("listing.csv", content))
    assert (from_csv.doc_id, from_csv.date) == (entry.doc_id, "2027-06-03")


def test_only_the_listings_own_further_pages_are_followed():
    labels = ["2026", "2025 Council Memos", "Older", "2026 Election Results", "Parks"]
    links = "".join(f'<a href="/{number}">{label}</a>' for number, label in enumerate(labels))
    page = ListingPage(f'<h1>Council Memos</h1>{links}<a href="//other.test/">2024</a>', "https://city.test/")
    assert page.further_pages() == [f"https://city.test/{number}" for number in range(3)]
