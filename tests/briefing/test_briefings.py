import json
import re
from pathlib import Path

import docx
import httpx
import pytest

from fake_models import Reply
from live_site import served
from reno_memos.briefing import brief
from reno_memos.briefing.as_html import as_html
from reno_memos.briefing.as_markdown import as_markdown
from reno_memos.briefing.scope import UnknownTopic
from reno_memos.briefing.template import read_template
from reno_memos.briefing.writing import NOT_COVERED, UNSURE
from reno_memos.checker import check_claim
from reno_memos.knowledge.ids import find_ids
from reno_memos.knowledge.records import Finding, MetricPoint

OUTLINE = """1. Bottom line (50 words)
2. Effect on school enrollment
3. Key numbers (70 words)
4. History (60 words)"""


def bodies(markdown):
    return dict(re.findall(r"^## (.+)\n\n((?:(?!## ).*\n)*)", markdown, re.M))


@pytest.mark.parametrize("build", ["catalog_store", "documents_store"])
@pytest.mark.parametrize("topic", ["garbage rates", "parking", "homelessness"])
def test_follows_the_outline(request, build, topic):
    store = request.getfixturevalue(build)
    briefing = brief(store, topic, read_template(OUTLINE))
    sections = bodies(as_markdown(briefing))
    assert list(sections) == [*(line.split(" (")[0] for line in OUTLINE.splitlines()), "Sources"]
    summary, uncovered, numbers, history, sources = sections.values()
    assert uncovered.strip() == NOT_COVERED
    for text, limit in ((summary, 50), (numbers, 70), (history, 60)):
        assert len(text.split()) <= limit
        assert set() < set(find_ids(text)) <= set(find_ids(sources))
    lines = [line for part in briefing.write for line in part.lines]
    assert len({line.text for line in lines}) == len(lines)
    assert all(check_claim(store, line.text, line.memo_ids).supported for line in lines)


def test_a_digest_holds_only_what_is_new(catalog_store):
    new, moved, *_ = brief(catalog_store, "parking", since="2026-03-01").write
    assert min(memo.date_published for memo in catalog_store.memos(new.memo_ids)) >= "2026-03-01"
    rows = moved.tables[0].rows
    stored = catalog_store.of_memos(MetricPoint, moved.memo_ids)
    assert {(r.period, r.value, r.global_id) for r in rows} <= {
        (p.period, p.value, p.global_id) for p in stored
    }
    assert not brief(catalog_store, "parking", since="2030-01-01").sources


def sections(store, topic, outline):
    parts = brief(store, topic, read_template(outline)).write
    return {part.heading: " ".join([*(line.cited for line in part.lines), part.note]) for part in parts}


def test_a_heading_with_a_subject_chooses_first(catalog_store):
    written = sections(catalog_store, "parking", "Summary\nBackground\nMeters\nMeter repairs\nNext steps")
    assert all(find_ids(text) for text in written.values())
    assert "meter" in written["Meter repairs"]


def test_what_may_not_answer_a_question_is_marked(catalog_store):
    written = sections(catalog_store, "Lear Theater", "Who paid for the survey?\nIs there asbestos?")
    assert written["Who paid for the survey?"].endswith(UNSURE)
    assert written["Is there asbestos?"] == NOT_COVERED


@pytest.mark.parametrize("build", ["catalog_store", "documents_store"])
@pytest.mark.parametrize("topic", ["snow removal", "school funding", "fire stations", "Lear Theater ghosts"])
def test_a_topic_that_shares_only_a_word_is_declined(request, build, topic):
    with pytest.raises(UnknownTopic, match="do not cover"):
        brief(request.getfixturevalue(build), topic)


def test_a_passing_mention_is_named(documents_store):
    with pytest.raises(UnknownTopic, match=r"in passing in APR-008 .*snow removal access"):
        brief(documents_store, "snow removal")


def test_a_broad_topic_has_every_thread(catalog_store):
    summary, promises, connections = brief(
        catalog_store, "homelessness", read_template("Summary\nOpen promises\nConnections")
    ).write
    assert {"APR-014", "APR-015", "FEB-014"} <= set(summary.memo_ids)
    assert "351" in summary.lines[0].text
    assert [line.memo_ids for line in promises.lines] == [("FEB-014",)] * 3
    stored = {one.text for one in catalog_store.select(Finding, "WHERE kind = 'connection'")}
    assert set() < {line.text for line in connections.lines} <= stored


def test_the_user_is_told_how_the_outline_was_read(cli, catalog_db):
    Path("outline.txt").write_text("use of funds (60 words)\nMeter repairs\nSay when they end.")
    said = cli("brief", "parking", "--db", catalog_db, "--outline", "outline.txt").stderr
    assert "“use of funds”: sums of money; at most 60 words." in said
    assert "“Meter repairs”: statements on “meter repairs”; with the note “Say when they end.”" in said


def test_an_outline_stays_text(catalog_store):
    briefing = brief(catalog_store, "parking", read_template("# <script>x</script>\n# [a](javascript:b)"))
    assert "<script" not in as_html(briefing)
    assert not re.search(r"(?<!\\)<script|(?<!\\)\[a", as_markdown(briefing))


def test_word_in_and_word_out(cli, catalog_db):
    outline = docx.Document()
    outline.add_heading("Council briefing")
    for heading in ("Overview", "Figures"):
        outline.add_heading(heading)
        outline.add_paragraph("For the mayor")
        outline.add_paragraph("No more than 150 words.")
    outline.save("outline.docx")
    result = cli(
        "brief", "parking", "--db", catalog_db, "--outline", "outline.docx", "-o", "out.docx", "--json"
    )
    assert {"template", "plan", "retrieve", "write", "check"} <= json.loads(result.stdout).keys()
    written = docx.Document("out.docx")
    assert [p.text for p in written.paragraphs if p.style.name == "Heading 1"] == [
        "Overview",
        "Figures",
        "Sources",
    ]
    assert len(written.tables) == len(written.inline_shapes) > 0


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["zeppelin hangars"], "do not cover"),
        (["?"], "Give a topic"),
        (["parking", "--since", "soon"], "not a date"),
        (["parking", "-o", "out.pdf"], ".docx"),
        (["parking", "--outline", "empty.md"], "empty.md is empty"),
        (["parking", "--outline", "broken.docx"], "damaged"),
        (["parking", "--outline", "own.md", "-o", "own.md"], "outline itself"),
    ],
)
def test_bad_input(cli, catalog_db, args, said):
    for name, text in (("empty.md", ""), ("broken.docx", "not Word"), ("own.md", "# Summary")):
        Path(name).write_text(text)
    result = cli("brief", *args, "--db", catalog_db)
    assert result.exit_code == 1
    assert said in result.stderr


def test_a_model_failure_keeps_the_finished_sections(cli, catalog_db, catalog_store, fake_claude):
    outline = "Summary\nDecisions\nEffect on school enrollment"
    line = brief(catalog_store, "parking", read_template(outline)).write[1].lines[0]
    claim = {"text": line.text, "type": "fact", "basis": "stated", "ids": line.memo_ids, "quotes": []}
    fake_claude.queue = [{"covered": True, "claims": [claim]}, Reply(status=400)]
    Path("outline.txt").write_text(outline)
    result = json.loads(
        cli("brief", "parking", "--db", catalog_db, "--outline", "outline.txt", "--json").stdout
    )
    assert [(part["engine"], bool(part["lines"])) for part in result["write"]] == [
        ("rules", True),
        ("claude", True),
        ("rules", False),
    ]
    assert "rules wrote the rest" in result["notice"]


def test_the_page(catalog_db, fake_claude):
    with (
        served("--db", catalog_db) as site,
        httpx.Client(base_url=site, timeout=60, trust_env=False) as client,
    ):
        page = client.get("/brief", params={"topic": "parking", "outline": "Figures\n<b>Other</b>"}).text
        assert "<svg" in page and "How we read your outline" in page
        assert not re.search("<b>|<style|style=|<script", page)
        assert client.get("/brief.docx?topic=parking").content.startswith(b"PK")
        assert "do not cover" in client.get("/brief?topic=zeppelin").text
        assert client.get("/brief?topic=parking&since=x").status_code == 400
        assert not fake_claude.requests
        fake_claude.respond = lambda request: Reply(status=400)
        assert "Rules wrote every section" in client.post("/brief", data={"topic": "parking"}).text
