"""Answers as users get them: with the real embedder and reader."""

import pytest

from reno_memos.answers.ask import ask
from reno_memos.knowledge.store import Store
from reno_memos.models.ranker import RANKER
from reno_memos.models.reader import READER, Passage

MEMOS = {
    "pier.txt": (
        "January 12, 2026",
        "Cannery Pier Repairs",
        "Storm waves cracked eleven pilings under Cannery Pier in December. The repair contract was awarded "
        "to Tidewater Marine for $412,000. The pier will reopen by the end of February.",
    ),
    "pier-update.txt": (
        "March 9, 2026",
        "Cannery Pier Repairs Update",
        "Seven of the pilings have been replaced. The pier will now reopen by the end of May, because the "
        "steel arrived late.",
    ),
    "market.txt": (
        "March 16, 2026",
        "Night Market Permit",
        "The Planning Commission approved the night market permit on March 4, 2026. The first market will be "
        "held on April 18 in Gull Square, which can hold 900 people.",
    ),
}


@pytest.fixture
def town(built, tmp_path, default_embedder, real_reader):
    for name, (day, subject, text) in MEMOS.items():
        (tmp_path / name).write_text(
            f"DATE: {day}\nTO: Council\nFROM: Public Works\nSUBJECT: {subject}\n\n{text}\n"
        )
    return Store.open(built("pier", "--no-catalog", "--documents", tmp_path, embedder=default_embedder))


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("who got the contract to fix the pier", "Tidewater Marine"),
        ("how much is the pier repair contract", "$412,000"),
        ("why is the pier reopening late", "steel arrived late"),
        ("where will the night market be", "Gull Square"),
    ],
)
def test_the_first_claim_is_the_answer(town, question, words):
    answer = ask(town, question)
    assert words in answer.claims[0].text
    assert answer.claims[0].evidence[0].source == "memo"
    assert "reading model" not in answer.notice


def test_the_latest_word_wins_and_says_what_it_replaced(town):
    claims = ask(town, "when will the pier reopen").claims
    assert "end of May" in claims[0].text
    assert "end of February" in " ".join(claim.text for claim in claims)


def test_a_false_premise_is_corrected(town):
    text = ask(town, "did the planning commission reject the night market permit").claims[0].text
    assert text.startswith("No:") and "approved" in text


def test_a_capacity_is_no_turnout(town):
    answer = ask(town, "how many people came to the night market")
    assert answer.kind == "no_answer"
    assert "900 people" in " ".join(passage.text for passage in answer.passages)


def test_only_a_search_of_the_full_text_says_that_no_memo_mentions_it(town):
    answer = ask(town, "what is the snow removal budget")
    assert answer.reason == "not_covered"
    assert answer.notice.startswith("No loaded memo mentions “snow”")


def test_the_reader_marks_a_span_or_declines(real_reader):
    read = READER.installed().read
    passages = (
        Passage("Pier Repairs.", "Harbor Engineering inspected the pilings."),
        Passage("", "The repair contract was awarded to Tidewater Marine for $412,000."),
    )
    other, span = read("Who was awarded the contract?", passages)
    assert span.text == "Tidewater Marine" and span.margin > max(other.margin, 0)
    assert all(one.margin < 0 for one in read("When does the library close?", passages))


def test_a_passage_beyond_the_readers_reach_is_never_marked(real_reader):
    long = Passage("", "The tide came in and went out again. " * 60)
    _, last = READER.installed().read("Who won?", (long, Passage("", "Tidewater Marine won.")))
    assert last.text == "" and last.margin < -100


def test_the_ranker_prefers_the_passage_that_answers(real_reader):
    score, question = RANKER.installed().score, "Who was awarded the pier contract?"
    answering = score(question, "The pier contract was awarded to Tidewater Marine.")
    assert answering > 0 > score(question, "The library closes at six on Fridays.")


def test_a_reader_that_cannot_be_had_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(READER.variable, str(tmp_path))
    warnings = []
    READER.prepare_chosen(warnings.append)
    assert "it lacks tokenizer.json" in warnings[0] and READER.variable in warnings[0]
    assert READER.installed() is None
