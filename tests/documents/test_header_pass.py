import pytest
from hypothesis import given
from hypothesis import strategies as st
from invented_documents import BODY, memo

from reno_build.documents.authors import read_authors
from reno_build.documents.header import read_day, read_header
from reno_build.documents.loading import departments_of
from reno_memos.knowledge.names import resolver_for

DAY, REST = "June 3, 2027", "FROM: Ada Marsh\nDEPT: Parks\nSUBJECT: Pond Repair"
LAYOUTS = {
    "usual": f"DATE: {DAY}\nTO: Council\nTHROUGH: Bo Reed\n{REST}",
    "page number first": f"1\nMemorandum\nDATE: {DAY}\n{REST}",
    "two stacked": f"DATE:\nTO:\n{DAY}\nCouncil\n{REST}",
    "all stacked": f"DATE:\nTO:\nFROM:\nDEPT:\nSUBJECT:\n{DAY}\nCouncil\nAda Marsh\nParks\nPond Repair",
    "values below": f"DATE: {DAY}\n{REST}".replace(": ", ":\n"),
    "broken labels": f"DATE: {DAY}\nTHROU\nGH: Bo Reed\n{REST}".replace("SUBJ", "SUBJ\n"),
    "other words": "Via: Bo Reed\nFrom: Ada Marsh\nDepartment: Parks\nRe: Pond Repair\nDate: 6/3/27",
    "table": "Date\t3 June 2027\nFrom\tAda Marsh\nDept.\tParks\nSubject\tPond Repair",
    "no colons": f"DATE: {DAY}\n{REST}".replace(":", ""),
    "one line": f"DATE: {DAY}\nTO: Council\n{REST}".replace("\n", " "),
    "blank label": f"DATE: {DAY}\nTHROUGH:\n{REST}\nCC: Cy Dell",
    "blank lines": f"DATE: {DAY}\n{REST}\n".replace("\n", "\n\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_one_header(layout):
    text = f"{LAYOUTS[layout]}\n{BODY}"
    header = read_header(text)
    assert (header.date, header.authors, header.subject) == ("2027-06-03", ("Ada Marsh",), "Pond Repair")
    assert header.department_lines == ("Parks",)
    assert text[header.end :].strip() == BODY.strip()


@pytest.mark.parametrize(
    ("written", "subject"),
    [
        ("Repairs to the Pond and\nthe Weir", "Repairs to the Pond and the Weir"),
        ("Repairs\n   Second Phase", "Repairs Second Phase"),
        ("Repairs (Pond\nLiner)", "Repairs (Pond Liner)"),
        ("Repairs\nPond Liner", "Repairs"),
        ("MOVE " * 13 + "IT\nFROM THE FUND", "MOVE " * 13 + "IT FROM THE FUND"),
        ("Long " * 13 + "Title\nContinued Here", "Long " * 13 + "Title Continued Here"),
        ("Long " * 13 + "Title\nProject Overview", "Long " * 13 + "Title"),
    ],
)
def test_a_subject_may_wrap(written, subject):
    assert read_header(memo(written)).subject == subject


@pytest.mark.parametrize(
    ("lines", "authors"),
    [
        (["Ada Marsh, Director, Housing and Neighborhood", "Development"], ("Ada Marsh",)),
        (["Ada Marsh, Director", "Cy de la Dell, Planner II"], ("Ada Marsh", "Cy de la Dell")),
        (["Ada Marsh, Director and Cy Dell, Analyst"], ("Ada Marsh", "Cy Dell")),
        (["Ada Marsh and Cy Dell"], ("Ada Marsh", "Cy Dell")),
        (["Ada Marsh, P.E.; Dr. Cy O’Dell - Chief"], ("Ada Marsh", "Cy O'Dell")),
        (["Zoë Núñez (Budget Manager)", "Ángel Ruiz"], ("Zoë Núñez", "Ángel Ruiz")),
        (["Ada Marsh, Jr., Director"], ("Ada Marsh",)),
        (["Ada Marsh Assistant City Manager"], ("Ada Marsh",)),
        (["Assistant City Manager"], ()),
        (["Councilmember Marsh", "District 4"], ("Councilmember Marsh",)),
        (["Public Works - Ada Marsh"], ("Ada Marsh",)),
        (["Human Services Department"], ()),
    ],
)
def test_authors_lose_their_titles(lines, authors):
    assert read_authors(lines) == authors


@pytest.mark.parametrize(
    "written",
    [
        "June 3, 2027",
        "Thursday, Jun. 3rd 2027",
        "3 June 2027",
        "3-Jun-27",
        "06-03-2027",
        "6.3.27",
        "2027/06/03",
        "J une 3, 20 27",
    ],
)
def test_dates_in_any_spelling(written):
    assert read_day(written) == "2027-06-03"


@pytest.mark.parametrize("written", ["June 31, 2027", "June 2027", "June 3", "soon"])
def test_no_date_is_invented(written):
    assert read_day(written) is None


@pytest.mark.parametrize(
    ("written", "departments"),
    [
        ("DEPT: Parks & Recreation Department", ("Parks and Recreation",)),
        ("DEPT: Parks and Recreation and Finance", ("Parks and Recreation", "Finance")),
        ("DEPT: RPD\nFinance", ("Reno Police Department", "Finance")),
        ("DEPT: Housing and Neighborhood\nDevelopment", ("Housing and Neighborhood Development",)),
        ("DEPT: Office of Kites and Balloons", ("Office of Kites and Balloons",)),
        ("DEPT: Finance and Office of Kites", ("Finance", "Office of Kites")),
        ("Cy Dell, Director, Public Works", ("Public Works",)),
    ],
)
def test_departments_take_the_registry_names(written, departments, catalog_store):
    header = read_header(f"DATE: June 3, 2027\nFROM: Ada Marsh\n{written}\nSUBJECT: Pond")
    assert departments_of(header, resolver_for(catalog_store)) == departments


def test_text_without_a_header_has_none():
    assert read_header(BODY).end == 0


PIECES = ["DATE:", "FROM:", "SUBJECT:", "TO", "\nBackground\n", "\n", " ", "\t"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8)))
def test_any_text_can_be_read(pieces):
    text = "".join(pieces)
    assert 0 <= read_header(text).end <= len(text)
