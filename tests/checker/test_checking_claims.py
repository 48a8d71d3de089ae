"""The checker on two invented memos, read from documents alone."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.saved import save
from reno_memos.checker import check_claim
from reno_memos.checker.drafts import check_draft, draft_sentences
from reno_memos.evaluation import faithfulness
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.web.server import make_datasette
from reno_memos.web.serving import draft_limits

HEADER = "Memorandum\nDATE: {}\nTO: Mayor and Council\nFROM: Ada Marsh\nDEPT: Public Works\nSUBJECT: {}\n"
BRIDGE, KITES = "JUN-001", "JUN-002"
MEMOS = {
    BRIDGE: HEADER.format("June 3, 2026", "Heron Park Footbridge")
    + """On May 12, 2026, the Planning Commission approved a permit to rebuild the footbridge over the creek.
The flood of March 9, 2026 washed out the eastern footing, and Washoe County inspected the damage.
The new steel deck will cost $1,234,567 under the contract with Acme Spans.
The handrails and their paint will cost $5 61,394.
Staff will install the lanterns by October 15, 2026.
The state has not inspected the western footing.
The tour for residents was cancelled because of rain.
""",
    KITES: HEADER.format("June 20, 2026", "Kite Permits")
    + """The office issued 240 kite permits in April 2026.
The office issued 300 kite permits in May 2026.
Complaints about tangled strings fell 18% in May 2026.
The permit fee will increase from $8.50 to $9.75 on July 1, 2026.
Ward 2 hosted the spring festival, where rangers counted fifteen dragon kites.
Records from the Nevada Department of Public Safety show that 75 citations were issued for stray kites.
""",
}


@pytest.fixture(scope="session")
def invented_db(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("claims")
    for memo_id, text in MEMOS.items():
        (folder / f"{memo_id}.txt").write_text(text, encoding="utf-8")
    return built("invented-claims", "--no-catalog", "--documents", folder)


@pytest.fixture(scope="session")
def store(invented_db):
    return Store.open(invented_db)


@pytest.mark.parametrize(
    ("memo_id", "text"),
    [
        (BRIDGE, "The steel deck is to cost $1.2 million."),
        (BRIDGE, "The deck's price is more than $1.2 million."),
        (BRIDGE, "Handrails will cost about $561K."),
        (BRIDGE, "The deck and handrails will cost $1,795,961 together."),
        (BRIDGE, "The Planning Commission signed off on the permit on 5/12/2026."),
        (BRIDGE, "Lanterns are due to be installed by Oct. 15."),
        (BRIDGE, "The western footing hasn't been inspected by the state."),
        (BRIDGE, "Rain forced staff to call off the residents' tour."),
        (BRIDGE, 'The flood "washed out the eastern footing" (JUN-001).'),
        ("jun 2", "Rangers counted 15 dragon kites."),
        (KITES, "The office issued 300 kite permits in May, 60 more than in April."),
        (KITES, "Kite permits rose 25% from April to May."),
        (KITES, "The permit fee goes up by $1.25."),
        (KITES, "No. In May 2026 the office issued 300 kite permits."),
        (KITES, "Kite permits rose for two months, from 240 in April 2026 to 300 in May 2026."),
        (KITES, "The office issued 300 kite permits in May 2026, four times the 75 citations."),
        (
            KITES,
            "The loaded memos run from June 3, 2026 to June 20, 2026, so more may exist.",
        ),
        (BRIDGE, "The cost of the lanterns is not given in the memo."),
        (BRIDGE, "The flood is not the only setback: the tour for residents was cancelled."),
        (KITES, "Kite permits topped 200 in April, and the memo does not explain why."),
        (KITES, "For April 2026, the office issued 240 kite permits; for May 2026, it issued 300."),
        (BRIDGE, "The deck will cost about $673,000 more than the handrails."),
        (KITES, "Kite permits were higher in May, at 300, than in April, at 240."),
        (BRIDGE, "The residents' tour was called off because of rain."),
        (BRIDGE, "The footing washed out on March 9, which may be why the deck is to be steel."),
    ],
)
def test_a_true_claim_passes(store, memo_id, text):
    assert check_claim(store, text, [memo_id]).problems == ()


@pytest.mark.parametrize(
    ("memo_id", "text", "problem"),
    [
        (BRIDGE, "The steel deck will cost $1.4 million.", "JUN-001 gives $1,234,567 for this, not $1.4"),
        (BRIDGE, "The steel deck will cost more than $1.3 million.", "$1.3 million"),
        (BRIDGE, "The steel deck will cost $561,394.", "gives $1,234,567"),
        (BRIDGE, "The permit was approved on May 13.", "did not find the date May 13"),
        (BRIDGE, "The permit to rebuild was approved on March 9.", "gives May 12, 2026"),
        (BRIDGE, "The deck contract is with Zenith Girders.", "did not find Zenith Girders"),
        (BRIDGE, "Zenith, the deck's maker, holds the contract.", "did not find Zenith"),
        (BRIDGE, "Washoe County approved a permit to rebuild the footbridge.", "of Planning Commission, not"),
        (KITES, "Reno police issued 75 citations.", "did not find Reno police"),
        (BRIDGE, "Staff have installed the lanterns.", "as planned"),
        (BRIDGE, "Staff installed the lanterns on October 15, 2026.", "after the date of JUN-001"),
        (BRIDGE, "The tour for residents went ahead.", "cancelled"),
        (BRIDGE, "The steel deck contract was scrapped.", "says this was cancelled"),
        (BRIDGE, "The state inspects the western footing.", "says that this is not so"),
        (BRIDGE, "The Planning Commission rejected the permit.", 'without the "no" or "not"'),
        (BRIDGE, "The tour for residents was cancelled because of a lawsuit.", "cause and effect"),
        (BRIDGE, "The contract guarantees the steel deck.", 'as far as "guarantees"'),
        (BRIDGE, "The memo does not mention lanterns.", "JUN-001 does speak of this"),
        (BRIDGE, "People complain about tangled strings.", "JUN-002 is closer"),
        (BRIDGE, "Zebras adore marmalade.", "too little"),
        (BRIDGE, 'The flood "swept away the eastern footing".', "quotation is not in"),
        (KITES, "The office issued 240 kite permits in May.", "another period"),
        (KITES, "The office issued 70 more kite permits in May than in April.", "could not work it out"),
        (KITES, "Kite permits fell 25% from April to May.", "is a rise"),
        (KITES, "Complaints about tangled strings rose 18%.", "tells of a fall here, not a rise"),
        (KITES, "The office issued 300 kite permits in May 2026, six times the 75 citations.", "six"),
        (KITES, "The loaded memos run from June 1, 2026.", "did not find the date June 1"),
        (BRIDGE, "The deck will cost $561,394 and the handrails $1,234,567.", "the other way round"),
        (KITES, "The new permit fee will be $8.50.", "before the change"),
        (KITES, "Ward 5 hosted the spring festival.", "did not find Ward 5"),
        (KITES, "The office issued 240 kite permits in April 2026. Rangers counted 16 kites.", "16"),
        ("JUN-003", "The office issued 240 kite permits.", "There is no memo JUN-003"),
        (KITES, "The office issued 240 kite permits (JUN-009).", "There is no memo JUN-009"),
        (KITES, " ... ", "empty"),
        (KITES, "kites " * 400, "too long"),
    ],
)
def test_a_false_claim_fails_for_its_reason(store, memo_id, text, problem):
    verdict = check_claim(store, text, [memo_id])
    assert not verdict.supported
    assert problem in " ".join(verdict.problems)


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("No later memo through June 20, 2026 mentions the lanterns.", True),
        ("Staff will install the lanterns, and no memo says whether they were installed.", True),
        ("The office issued 300 kite permits in May 2026, while the deck will cost $1,234,567.", True),
        ("Kite permits rose from 240 in April to 300, which probably reflects a trend.", True),
        ("The June 20, 2026 memo puts the steel deck at $1,234,567.", False),
        ("The June 3, 2026 memo puts the steel deck at $1,234,567.", True),
        ("Both memos matter: kite permits rose from 240 to 540.", False),
        ("The office issued 540 kite permits in May 2026.", False),
        ("The flood washed out a footing and kite permits rose, though neither memo links the two.", True),
        ("The tour was cancelled because of complaints about tangled strings.", False),
        ("The tour was cancelled, perhaps because of complaints about tangled strings.", True),
        ("There is no sign of a connection. Neither memo mentions the other project.", True),
        ("The office issued 540 kite permits in total in April and May 2026.", True),
    ],
)
def test_a_claim_across_memos(store, text, passes):
    assert check_claim(store, text, [BRIDGE, KITES]).supported is passes


@pytest.mark.parametrize(
    ("text", "verdict", "shown"),
    [
        ("The steel deck will cost $1.2 million.", "supported", "$1,234,567"),
        ("The steel deck will cost $1.4 million.", "contradicted", "$1,234,567"),
        ("The state has inspected the western footing.", "contradicted", "has not inspected"),
        # The memo is silent on the first, and the plan in the second may have been carried out since.
        ("The lanterns will cost $1.4 million.", "could_not_confirm", ""),
        ("Staff have installed the lanterns.", "could_not_confirm", "will install"),
    ],
)
def test_only_a_passage_that_says_otherwise_contradicts(store, text, verdict, shown):
    result = check_claim(store, text, [BRIDGE])
    assert result.verdict == verdict
    assert shown in result.passages[0].text


def test_a_fall_in_something_else_does_not_contradict(store):
    assert check_claim(store, "Ranger patrols rose 18%.", [KITES]).verdict == "could_not_confirm"


def test_a_claim_must_cite_memos_from_the_evidence(store):
    text = "The office issued 240 kite permits in April 2026."
    assert check_claim(store, text, [KITES], allowed_ids=[KITES]).supported
    assert check_claim(store, text, [KITES], allowed_ids=[BRIDGE]).problems == (
        "JUN-002 was not among the evidence.",
    )
    assert check_claim(store, text, []).problems == ("The claim cites no memo.",)


@pytest.mark.parametrize(
    ("memo_id", "quotation", "passes"),
    [
        (BRIDGE, "their paint will cost $561,394", True),
        (BRIDGE, "The ﬂood of March 9, 2026 … the eastern footing", True),
        (BRIDGE, "the eastern footing ... The flood of March 9", False),
        (BRIDGE, "their paint will cost $5,613.94", False),
        (BRIDGE, "", False),
        (KITES, "The office issued 240 kite permits", False),
    ],
)
def test_quotations_allow_for_extraction_faults_only(store, memo_id, quotation, passes):
    evidence = [Evidence(memo_id, "memo", quotation)]
    assert (
        check_claim(store, "The handrails will cost $561,394.", [BRIDGE], quotations=evidence).supported
        is passes
    )


def test_our_summary_is_never_quoted_as_the_city(catalog_store):
    line = catalog_store.memo("JAN-003").statements[0]
    assert check_claim(
        catalog_store, line, ["JAN-003"], quotations=[Evidence("JAN-003", "summary", line)]
    ).supported
    for verdict in (
        check_claim(catalog_store, line, ["JAN-003"], quotations=[Evidence("JAN-003", "memo", line)]),
        check_claim(catalog_store, f"Staff wrote: “{line}”", ["JAN-003"]),
    ):
        assert "our summary, and may not be quoted" in verdict.problems[0]


def test_a_general_rate_does_not_hold_for_a_thing_with_figures_of_its_own(full_store):
    wrong = check_claim(full_store, "The low-income senior rate rises 5.27%.", ["MAR-009"])
    assert "from $13.79 to $17.36 is 25.9%" in wrong.problems[0]
    assert check_claim(full_store, "The low-income senior rate rises 25.9%.", ["MAR-009"]).supported


def test_each_cited_memo_is_shown_in_the_citys_words(full_store):
    passages = check_claim(full_store, "Service rates rise 5.27%.", ["MAR-009", "MAR-008"]).passages
    assert sorted((one.global_id, one.source) for one in passages) == [
        ("MAR-008", "memo"),
        ("MAR-009", "memo"),
    ]


@pytest.mark.parametrize(("month", "passes"), [("March", True), ("June", False)])
def test_a_title_may_be_quoted_from_the_listing(full_store, month, passes):
    text = f'The listing has a memo titled "Parking Program Updates - {month} 2026", which is not loaded.'
    assert check_claim(full_store, text, ["APR-004"]).supported is passes


def test_a_summary_cannot_show_that_a_memo_is_silent(catalog_store):
    verdict = check_claim(catalog_store, "The memo does not mention towing.", ["JAN-003"])
    assert "cannot show what a memo leaves out" in verdict.problems[0]


PIECES = 'from|to|not|0|$0|100%|May|31|February 29|2026|Ward|one|and|,|"|has|rose|9 p.m.|FY00|.|more than'


def test_a_sentence_may_open_with_a_guess_about_the_one_before(store):
    verdict = check_claim(store, "That may cost $999,999.", [BRIDGE])
    assert "$999,999" in verdict.problems[0]


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=8)))
def test_any_text_gets_a_verdict(store, pieces):
    verdict = check_claim(store, " ".join(pieces), [BRIDGE, KITES])
    assert verdict.supported == (not verdict.problems) == (verdict.verdict == "supported")
    assert all(one.text for one in check_draft(store, " ".join(pieces)))


@pytest.mark.parametrize(
    ("draft", "citations"),
    [
        ("Fees rose (JUN-002). Kites flew.", [(KITES,), ()]),
        ("Fees rose. [JUN-002] The deck fell. (JUN-001, jun-2)", [(KITES,), (BRIDGE, KITES)]),
        ('She said, "It fell. It broke." (JUN-001) Then it rained.', [(BRIDGE,), ()]),
        ("A headline\n\nfees rose (JUN-002)", [(), (KITES,)]),
    ],
)
def test_citations_stay_with_their_sentences(draft, citations):
    assert [sentence.memo_ids for sentence in draft_sentences(draft)] == citations


DRAFT = """# Works in brief
The steel deck will cost $1.2 million, and the office issued 300 kite permits in May.
Complaints about tangled strings rose 18%. Zebras adore marmalade. Will it rain?"""


def test_a_draft_needs_no_ids(store):
    checked = check_draft(store, DRAFT)
    verdicts = ["not_checked", "supported", "contradicted", "could_not_confirm", "not_checked"]
    assert [sentence.verdict for sentence in checked] == verdicts
    assert [passage.global_id for passage in checked[1].passages] == [BRIDGE, KITES]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Washoe County inspected the flood damage.", "supported"),
        ("Rangers are banning kites at the festival gates.", "could_not_confirm"),
        ("Permits are popular.", "could_not_confirm"),
    ],
)
def test_a_few_shared_words_do_not_back_a_sentence_that_cites_nothing(store, text, verdict):
    assert check_draft(store, text)[0].verdict == verdict


def test_a_cited_sentence_is_held_to_its_memo(store):
    (sentence,) = check_draft(store, "The steel deck will cost $1.2 million (JUN-002).")
    assert (sentence.verdict, sentence.memo_ids) == ("could_not_confirm", (KITES,))


def test_a_draft_gets_a_report(cli, invented_db):
    result = cli("check", "-", "--db", invented_db, input=DRAFT)
    assert result.exit_code == 0
    assert "2. SUPPORTED" in result.stdout and "3. CONTRADICTED" in result.stdout
    assert 'JUN-002: "Complaints about tangled strings fell 18% in May 2026."' in result.stdout
    assert "5 sentences: 1 supported, 1 contradicted, 1 could not confirm, 2 not checked." in result.stdout
    assert "Heron Park Footbridge" in result.stdout and "our summaries" not in result.stdout


@pytest.mark.parametrize(("count", "status"), [(15, 0), (16, 1)])
def test_strict_fails_on_a_problem(cli, invented_db, count, status):
    text = f"Rangers counted {count} dragon kites."
    command = ("check", "-", "--strict", "--db", invented_db)
    assert cli(*command, input=f"{text} Why?").exit_code == status
    assert cli(*command, "--json", input=json.dumps({"text": text, "memo_ids": [KITES]})).exit_code == status


def test_json_lines_get_one_verdict_each_and_summaries_are_owned_up_to(cli, catalog_db):
    lines = [{"text": "Parking tickets brought in $7.", "memo_ids": ["JAN-003"], "id": 1}, {"text": "Hello."}]
    result = cli("check", "-", "--json", "--db", catalog_db, input="\n\n".join(map(json.dumps, lines)))
    first, second = map(json.loads, result.stdout.splitlines())
    assert "our summary of JAN-003" in first["problems"][0]
    assert (second["supported"], second["problems"]) == (False, ["The claim cites no memo."])
    assert "against our summaries" in result.stderr


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (b'{"text": "a"}\n{oops', ["--json"], "line 2"),
        (b'{"text": "a", "memo_ids": "JUN-001"}', ["--json"], "line 1: memo_ids"),
        (b"\x81\x8d\xff", [], "is not a text file"),
        (b" \n", [], "no text to check"),
    ],
)
def test_bad_input_is_named(cli, invented_db, content, flags, message):
    result = cli("check", "-", *flags, "--db", invented_db, input=content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.fixture
def labels(tmp_path):
    """One label is wrong on purpose, so that agreement is not whole."""
    rows = [("15", True, None), ("16", False, "invented_figure"), ("17", True, None)]
    lines = [
        {
            "text": f"Rangers counted {count} dragon kites.",
            "memo_ids": [KITES],
            "supported": label,
            "fault": fault,
        }
        for count, label, fault in rows
    ]
    path = tmp_path / "labels.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def test_eval_claims_counts_and_lists_misses(cli, invented_db, labels):
    report = cli("eval", "claims", labels, "--db", invented_db).stdout
    assert "True claims kept: 1 of 2 (50%)" in report and "False claims caught: 1 of 1" in report
    assert "Withheld: Rangers counted 17" in report


def test_faithfulness_is_a_proxy_until_a_person_has_labelled(cli, invented_db, labels, monkeypatch):
    def judge(premise, claim):
        return float("fifteen dragon kites" in premise and "15" in claim)

    monkeypatch.setattr(faithfulness, "load_judge", lambda: judge)
    command = ("eval", "faithfulness", "--db", invented_db)
    assert "no claims to score" in cli(*command).stderr
    claims = tuple(Claim(f"Rangers counted {count} kites.", "fact", "stated", (KITES,)) for count in (15, 16))
    answer = Answer("How many kites?", "synthesis", claims=claims)
    save(answer)
    report = cli(*command).stdout
    assert (
        "a proxy" in report and "1 of 2 (50%) claims" in report and "not calibrated against people" in report
    )
    (answers := labels.with_name("answers.jsonl")).write_text(json.dumps(answer.to_json()))
    result = json.loads(cli(*command, answers, "--labels", labels, "--json").stdout)
    assert result["not_entailed"] == ["Rangers counted 16 kites."]
    assert result["calibration"].startswith("2 of 3")


def test_faithfulness_names_the_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(faithfulness.RenoError, match=r"\.\[nli\]"):
        faithfulness.load_judge()


@pytest.fixture(scope="session")
def client(invented_db):
    return make_datasette(invented_db).client


async def test_the_page_marks_each_sentence_and_keeps_nothing(client, tmp_path, caplog):
    caplog.set_level("DEBUG")
    reply = await client.post("/check", data={"text": f"{DRAFT} <b>Kites</b> flew.</textarea>"})
    assert "1 supported, 1 contradicted" in " ".join(reply.text.split())
    assert "“Complaints about tangled strings fell 18% in May 2026.”" in reply.text
    assert "<b>Kites" not in reply.text and reply.text.count("</textarea>") == 1
    assert reply.headers["cache-control"] == "no-store"
    assert "marmalade" not in caplog.text and not [path for path in tmp_path.rglob("*") if path.is_file()]


async def test_a_draft_as_json(client):
    report = (await client.post("/check.json", json={"text": DRAFT})).json()
    assert report["counts"] == {"supported": 1, "contradicted": 1, "could_not_confirm": 1, "not_checked": 2}
    assert report["sentences"][2]["passages"][0]["global_id"] == KITES
    assert {memo["global_id"] for memo in report["memos"]} == {BRIDGE, KITES}


async def test_a_draft_is_never_taken_from_the_address(client):
    assert (await client.get("/check.json?text=Kites+flew.")).status_code == 400
    assert (await client.post("/check.json?text=Kites+flew.")).status_code == 400


@pytest.mark.parametrize("draft", ["kites " * 2000, "Kites flew. " * 81], ids=["characters", "sentences"])
async def test_a_long_draft_is_refused_and_given_back(client, draft):
    reply = await client.post("/check", data={"text": draft})
    assert reply.status_code == 413
    assert "Check this one in parts" in reply.text and draft in reply.text


async def test_a_public_site_limits_drafts(invented_db, monkeypatch):
    monkeypatch.setattr(draft_limits, "DRAFTS_A_MINUTE", 1)
    site = make_datasette(invented_db, public=True)
    first, second = [await site.client.post("/check", data={"text": "Kites flew."}) for _ in range(2)]
    assert (first.status_code, second.status_code) == (200, 429)
    assert int(second.headers["retry-after"]) > 0


async def test_a_long_draft_counts_as_several(invented_db, monkeypatch):
    monkeypatch.setattr(draft_limits, "SENTENCES_A_DRAFT", 1)
    site = make_datasette(invented_db, public=True)
    replies = [await site.client.post("/check", data={"text": "Kites flew. " * count}) for count in (4, 4, 2)]
    assert [reply.status_code for reply in replies] == [200, 429, 200]
