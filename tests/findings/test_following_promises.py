"""Following by meaning, the unsure case, lasting names, and the measured figures."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
import yaml
from invented_findings import memo, patterns, written

from reno_build.promises.features import SIGNS
from reno_build.promises.matching import Matcher
from reno_build.promises.verdicts import shipped_weights
from reno_memos.knowledge.records import Commitment
from reno_memos.language.progress import Report
from reno_memos.models.embedder import Model
from reno_memos.paths import site_folder

FIRST, LATER = memo("JAN-001", "2026-01-12"), memo("JUL-001", "2026-07-13")
HEADER = "Memorandum\nDATE: {}\nTO: Council\nFROM: Bo Sample\nSUBJECT: {}\n\n{}\n"
BUILD = ("build", "--no-catalog", "--documents", "documents")


def followed(first, later):
    return patterns(**written((FIRST, first), (LATER, later))).commitments[0]


def save(name, day, subject, text):
    Path("documents").mkdir(exist_ok=True)
    Path("documents", name).write_text(HEADER.format(day, subject, text), encoding="utf-8")


def sql(statement):
    with closing(sqlite3.connect("reno.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def figures(cli, *sets):
    """The unseen set is no gate, or code would be mended against it."""
    files = [site_folder() / "data" / "eval" / f"promises_{name}.yaml" for name in sets]
    scored = json.loads(cli("eval", "promises", *files, "--json").stdout)["sets"]
    names = ("read", "right", "false_verdicts")
    return {each["name"]: [each[name]["right"] / each[name]["of"] for name in names] for each in scored}


def test_the_measured_figures_hold(cli, real_embedder):
    floors = {"development": 0.77, "short": 0.88, "varied_a": 0.61}
    found = figures(cli, *floors)
    for (read, right, false), least_right in zip(found.values(), floors.values(), strict=True):
        assert read >= 0.92 and right >= least_right and false <= 0.05, found
    assert not Path("data").exists() and not Path(".reno").exists()


def test_words_alone_give_few_false_verdicts(cli):
    assert all(false <= 0.05 for _, _, false in figures(cli, "development", "short").values())


def test_a_fit_learns_the_shipped_features_from_the_sets_that_it_is_given(cli, real_embedder):
    pairs = yaml.safe_load((site_folder() / "data" / "eval" / "promises_short.yaml").read_bytes())
    Path("pairs.yaml").write_text(yaml.safe_dump(pairs[:12]))
    assert "Name the FILES" in cli("eval", "promises", "--fit", "weights.json").stderr
    assert cli("eval", "promises", "pairs.yaml", "--fit", "weights.json").exit_code == 0
    fitted = json.loads(Path("weights.json").read_bytes())["weights"]
    assert fitted["meaning"]["sentence_alike"] > 0
    for models, shipped in shipped_weights().items():
        assert set(fitted[models]) <= set(shipped) == {*SIGNS, *get_args(Report)}


def test_a_faulty_set_is_refused_with_its_place(cli):
    Path("pairs.yaml").write_text("- {id: 1, expected: kept}")
    result = cli("eval", "promises", "pairs.yaml")
    assert result.exit_code == 1 and "case 1, expected" in result.stderr


def test_other_words_need_the_embedder(monkeypatch, default_embedder):
    texts = "Four pickups will be delivered in May.", "The trucks arrived on May 20."
    assert followed(*texts).outcome == "open"
    monkeypatch.setenv("RENO_EMBEDDING_MODEL", default_embedder)
    assert followed(*texts).outcome == "done"


def test_another_task_of_the_project_gives_no_verdict_and_is_shown(real_embedder):
    later = "Trash service was restored to seven days a week."
    row = followed("Staff will add workers to watch the trash chutes by May 1.", later)
    assert (row.outcome, row.outcome_memo_id) == ("open", "JUL-001")
    assert "could not tell" in row.outcome_text and f"“{later}”" in row.outcome_text


@pytest.mark.parametrize(
    ("row", "background", "passage"),
    [
        (
            (
                "Council is to fill two library seats on April 22, 2026.",
                "April 22, 2026",
                "2026-04-22",
                "scheduled",
            ),
            "Council will fill the terms as follows:\n\n- Library seat: April 22, 2026 - June 30, 2029",
            "Staff will bring the appointments to Council on April 22, 2026.",
        ),
        (
            ("Staff repaired the vandalized north gate on January 5, 2026.", None, None, "done"),
            "On January 2, 2026, staff found that a truck had vandalized the north gate.",
            "The gate was repaired on January 5, 2026.",
        ),
    ],
)
def test_a_catalog_row_quotes_its_own_sentence_and_not_its_background(row, background, passage):
    what, *rest = row
    fields = written((FIRST, f"{passage}\n\n{background}"))
    found = patterns(**fields, commitments=[Commitment("JAN-001", "Item", what, None, *rest)]).commitments
    assert [each.passage for each in found if each.what == what] == [passage]


def test_a_summary_is_not_passed_off_as_the_full_text():
    fields = written((FIRST, "Staff will repaint the ramps in May."))
    fields["memos"] += (
        memo("JUL-001", "2026-07-13", "Bond Sale", tldr="Bonds sold.", summary_origin="model"),
    )
    (row,) = patterns(**fields).commitments
    assert "in our summaries, but we lack the full text of 1 later memo" in row.outcome_text


@pytest.mark.parametrize(
    "what",
    [
        "Federal job figures should be available on April 8, 2026.",
        "Higher trash rates take effect on April 8, 2026.",
        "Applications for two seats close on April 8, 2026.",
    ],
)
def test_a_date_in_a_catalog_is_never_overdue(what):
    row = Commitment("JAN-001", "Notice", what, None, "April 8, 2026", "2026-04-08", "scheduled")
    (found,) = patterns(memos=[FIRST, LATER], commitments=[row]).commitments
    assert (found.outcome, found.outcome_text) == ("open", "The date has passed. No report on it is owed.")


def test_each_promise_is_compared_with_few_statements_however_long_the_memos(monkeypatch):
    compared = []
    nearness = Matcher._nearness
    monkeypatch.setattr(Matcher, "_nearness", lambda *given: compared.append(1) or nearness(*given))
    names = [f"{a}{b}{c}ton" for a in "bcdfg" for b in "aeiou" for c in "lmnrs"]
    first = " ".join(f"Staff will pave the {name} {name[::-1]} path by May 1." for name in names)
    rows = patterns(**written((FIRST, first), (LATER, first.replace("will pave", "paved")))).commitments
    assert len({row.item for row in rows}) == len(names) and len(compared) < 20 * len(names)


def test_a_rebuild_embeds_nothing(cli, real_embedder, monkeypatch):
    save("a.txt", "January 12, 2026", "Ramps", "Staff will repaint the ramps in May.")
    save("b.txt", "July 13, 2026", "Ramps", "Crews gave the ramps a new coat on May 4.")
    assert cli(*BUILD).exit_code == 0
    embedded = []
    embed = Model._embed
    monkeypatch.setattr(Model, "_embed", lambda model, text: embedded.append(text) or embed(model, text))
    assert cli(*BUILD).exit_code == 0
    assert embedded == ["memo"]  # The one trial of a model that has just been loaded.


def test_a_promise_keeps_the_name_that_an_earlier_build_gave_it(cli):
    save("a.txt", "January 12, 2026", "Ramps", "Staff will repaint the ramps in May.")
    cli(*BUILD)
    for earlier, kept in [("Ramps: Staff will repaint", True), ("Ramps: words since withheld", False)]:
        sql(f"UPDATE commitments SET item = '{earlier}'")
        cli(*BUILD)
        assert sql("SELECT item FROM commitments") == [(earlier if kept else "Ramps: repaint the ramps",)]


def test_a_dismissal_applies_to_the_same_sentence_under_another_name(cli):
    save("a.txt", "January 12, 2026", "Ramps", "Staff will repaint the ramps in May.")
    save("b.txt", "July 13, 2026", "Bond Sale", "The bonds were sold.")
    cli(*BUILD)
    ((text,),) = sql("SELECT text FROM findings WHERE kind = 'overdue'")
    dismissal = {"id": "overdue-0123456789", "verdict": "reject", "text": text.replace("July 13", "June 1")}
    Path("data/reviews.yaml").write_text(yaml.safe_dump({"format": 1, "findings": [dismissal]}))
    cli(*BUILD)
    assert sql("SELECT id FROM findings") == [] and sql("SELECT outcome FROM commitments") == [("open",)]
