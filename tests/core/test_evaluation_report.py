import json
from pathlib import Path

import pytest
import yaml
from fpdf import FPDF

from reno_memos.evaluation.connections import text_hash
from reno_memos.evaluation.report import ANSWER_TARGETS, Build
from reno_memos.evaluation.sets import read_index, shipped_index

QUESTIONS = [
    {"question": "What is holding up parking revenue recovery?", "memos": ["APR-004"]},
    {"question": "What is holding up parking revenue recovery?", "kind": "abstain"},
]
CLAIMS = [
    {"text": "Parking tickets raised $987,654,321.", "memo_ids": ["APR-004"], "supported": supported}
    for supported in (True, False)
]
NAMES = {
    "forms": {"Public Works": ["Dept. of Public Works", "Publik Works", "Finance"]},
    "distinct": {"Finance": ["Washoe County Finance", "Finance Department"]},
}
RELATIONS = {"relations": [{"source": "JAN-003", "target": "JAN-001", "type": "funds"}]}
PROMISES = [
    {
        "id": 1,
        "first": {
            "date": "2026-03-02",
            "subject": "Cedar Park Fence",
            "text": "The fence will be installed by May 15.",
        },
        "later": {
            "date": "2026-06-01",
            "subject": "Cedar Park Fence",
            "text": "The fence was installed on May 12.",
        },
        "promise": "The fence will be installed by May 15.",
        "due": "2026-05-15",
        "expected": "cancelled",
    }
]
INDEX = [
    {"name": "promises.yaml", "writer": "a test", "sections": ["promises"]},
    {"name": "questions.yaml", "writer": "a test", "unseen": True, "sections": ["answers", "retrieval"]},
    {"name": "claims.jsonl", "writer": "a test", "sections": ["claims"]},
    {"name": "later.jsonl", "writer": "nobody yet", "unseen": True, "sections": ["claims"]},
    {"name": "names.yaml", "writer": "a test", "sections": ["names"]},
    {"name": "relations.yaml", "writer": "a test", "sections": ["relations"]},
]


@pytest.fixture
def report(cli):
    """Runs the command on tiny sets."""
    files = {
        "sets": {"sets": INDEX},
        "questions": QUESTIONS,
        "names": NAMES,
        "relations": RELATIONS,
        "promises": PROMISES,
    }
    for name, content in files.items():
        Path(f"{name}.yaml").write_text(yaml.safe_dump(content))
    Path("claims.jsonl").write_text("\n".join(map(json.dumps, CLAIMS)))
    return lambda *args: cli("eval", "report", "--sets", "sets.yaml", *args)


def page():
    return Path("docs/evaluation.md").read_text(encoding="utf-8")


def test_connections_are_scored_by_their_words(cli, catalog_db, catalog_store):
    texts = [row[0] for row in catalog_store.query("SELECT text FROM findings WHERE kind = 'connection'")]
    verdicts = [
        (texts[0], True, True),
        (texts[1], True, False),
        (texts[2], False, True),
        ("Dropped.", False, False),
    ]
    lines = (
        {"text": "", "memo_ids": [], "text_hash": text_hash(text), "holds": holds, "worth_a_call": worth}
        for text, holds, worth in verdicts
    )
    Path("checked.jsonl").write_text("\n".join(map(json.dumps, lines)))
    index = [{"name": "checked.jsonl", "writer": "a test", "sections": ["connections"]}]
    Path("sets.yaml").write_text(yaml.safe_dump({"sets": index}))
    cli("eval", "report", "--sets", "sets.yaml", "--db", catalog_db)
    assert f"| All | {len(texts)} | {len(texts) - 3} | 2 of 3 (67%) | 1 of 3 (33%) |" in page()
    assert "| Catalog | 2 of 4 (50%) | 1 of 4 (25%) |" in page()


def test_the_page_gives_each_figure_with_its_set_and_size(report, catalog_db):
    report("--db", catalog_db)
    for line in [
        "**`questions.yaml`, unseen.** Written by a test.",
        "| Recall in the first 12 memos | 95%, 95% | 100% of 1 |",
        "| Keyword search plus related memos | 100%, 100% |",
        "| Search by meaning | Not run |",
        "**`claims.jsonl`, tuned on.** Written by a test.",
        "| True claims kept | 0 of 1 (0%) |",
        "| False claims caught | 1 of 1 (100%) |",
        "| Promises read | 90% | 1 of 1 (100%) |",
        "| Cases with a false verdict | At most 5% | 1 of 1 (100%) |",
        "| Forms resolved to the right name | 1 of 3 (33%) |",
        "| Forms resolved to a wrong name | 1 of 3 (33%) |",
        "| Look-alikes kept apart | 1 of 2 (50%) |",
    ]:
        assert line in page().splitlines()


def test_what_is_missing_is_named_on_the_page_and_in_the_output(report, catalog_db):
    result = report("--db", catalog_db)
    assert "later.jsonl is absent" in result.stderr and "No database is documents only" in result.stderr
    assert "the set `later.jsonl` is absent" in page()
    assert "| Documents only | Not given" in page()
    assert "`relations.yaml` needs the build from documents only" in page()
    assert "this needs `--elsewhere`" in page()


def test_builds_are_told_apart_by_what_they_hold(report, catalog_db, full_db, documents_db):
    report("--db", documents_db, "--db", catalog_db, "--db", full_db)
    assert "| Measure | Targets | Catalog only | Catalog and documents | Documents only |" in page()
    assert "| Catalog only | 77 | 0 |" in page() and "| Documents only | 77 | 77 |" in page()
    rules = next(line for line in page().splitlines() if line.startswith("| The rules |"))
    assert rules.endswith("| 0 of 1 (0%) |")
    assert "The guess matches for" in page() and "| Stored figures that the catalog also has |" in page()


def test_other_bodies_reports_are_scored_where_a_folder_is_given(report, catalog_db):
    Path("town").mkdir()
    for month, day, visits in [("March", "April 6", 412), ("April", "May 4", 530)]:
        header = f"DATE: {day}, 2026\nFROM: Bo Sample\nSUBJECT: Monthly Pond Report - {month} 2026"
        pdf = FPDF()
        pdf.add_page()
        pdf.set_font("helvetica")
        pdf.multi_cell(0, 8, f"{header}\n\nIn {month}, staff issued {visits} fishing permits.")
        pdf.output(f"town/{month}.pdf")
    headers = ["source,file,date,subject,author_surname", "town,April.pdf,2026-05-04,Pond,Doe"]
    points = [
        "source,file,what,period,value",
        "town,April.pdf,permits,2026-04,530",
        "town,April.pdf,fish,2026-04,9",
    ]
    Path("headers.csv").write_text("\n".join(headers))
    Path("points.csv").write_text("\n".join(points))
    report("--db", catalog_db, "--elsewhere", ".")
    assert "| Date | 1 of 1 (100%) |\n| Subject | 1 of 1 (100%) |\n| Author | 0 of 1 (0%) |" in page()
    assert "The build stores 1 of 2 (50%)." in page()


def test_two_databases_of_one_build_are_refused(report, catalog_db):
    Path("copy.db").write_bytes(catalog_db.read_bytes())
    assert "are both catalog only" in report("--db", catalog_db, "--db", "copy.db").stderr
    assert not Path("docs").exists()


def test_a_faulty_index_is_named(report, catalog_db):
    Path("sets.yaml").write_text("sets: [{name: a.yaml, writer: a test, sections: [anwsers]}]")
    result = report("--db", catalog_db)
    assert result.exit_code == 1 and "sets.yaml" in result.stderr and "'answers'" in result.stderr


@pytest.mark.parametrize(
    ("measure", "build", "figure", "is_met"),
    [
        ("direct", Build.FULL, 0.65, False),
        ("direct", Build.DOCUMENTS, 0.65, True),
        ("denied", Build.CATALOG, 0.02, False),
        ("denied", Build.CATALOG, 0.0, True),
    ],
)
def test_a_target_depends_on_the_build_and_may_be_a_ceiling(measure, build, figure, is_met):
    assert ANSWER_TARGETS[measure].is_met(build, figure) == is_met


def test_every_committed_set_is_in_the_index():
    index = shipped_index()
    committed = {file.name for file in index.parent.iterdir()} - {index.name}
    assert committed - {labelled.name for labelled in read_index(index)} == set()
