"""Audits the shipped catalog against the City's texts."""

import csv
import re
from datetime import date
from functools import cache

import pytest

from reno_memos.knowledge.ids import without_ids
from reno_memos.language.numbers import number_of
from reno_memos.language.periods import find_dates, without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold, words
from reno_memos.paths import site_folder

COPIED_RUN = 12
COMPUTED = "(computed)."
# The file, the columns that name its memos, and the columns of prose.
PROSE = [
    ("memos", ["global_id"], ["tldr", "key_stats", "key_decisions", "action_items"]),
    ("decisions", ["global_id"], ["decision", "impact"]),
    ("threads", ["memo_ids"], ["key_signal"]),
    ("thread_months", ["memo_ids"], ["summary"]),
    ("flags", ["source_memos"], ["flag", "signal", "next_step"]),
    ("commitments", ["global_id"], ["what"]),
    ("relationships", ["source_id", "target_id"], ["reason"]),
]


def rows(name, folder=None):
    with ((folder or site_folder() / "data") / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def statements(name, id_columns, columns):
    for row in rows(name):
        ids = [memo_id for column in id_columns for memo_id in row[column].split("; ")]
        yield from ((ids, line) for column in columns for line in row[column].splitlines())


class Source:
    def __init__(self, text, published):
        self.text, self.published = fold(text), published
        # Extraction puts stray spaces in figures, so each is also read with one gap closed.
        pieces = re.findall(r"(?=(?<![0-9])([0-9][0-9,.]*)( [0-9,.][0-9,.]*)?)", self.text)
        readings = {text for first, rest in pieces for text in (first, first + rest.strip())}
        self.values = {figure.value for text in (self.text, *readings) for figure in find_figures(text)}
        self.values |= {float(f"{flow}e6") for flow in re.findall(r"([0-9]+\.[0-9]) MGD", self.text)}
        self.words = words(text)
        self.values |= {number_of(word) for word in self.words if word.isalpha()}
        self.values |= {float(digits) for digits in re.findall("(?<=[A-Za-z])[0-9]+", self.text)}
        periods = [span.period for span in find_dates(self.text, published)]
        self.days = {(day.month, day.day) for period in periods for day in (period.first, period.last)}
        self.days.add((published.month, published.day))

    @cache  # noqa: B019
    def runs(self):
        return set(runs_of(self.words))


def runs_of(found):
    return zip(*(found[start:] for start in range(COPIED_RUN)), strict=False)


def unfounded(statement, sources, other_days=()):
    """The figures and days of a statement that none of its sources gives."""
    if statement.endswith(COMPUTED):
        return []
    text = without_ids(statement)
    plain = without_dates(text)
    figures = [
        plain[figure.start : figure.end]
        for figure in find_figures(plain)
        if not any(figure.value in source.values for source in sources)
        and not re.fullmatch("20[0-9]{2}", plain[figure.start : figure.end])
    ]
    days = [
        text[span.start : span.end]
        for span in find_dates(text, sources[0].published)
        if span.has_day
        and span.period.first not in other_days
        and not any((span.period.first.month, span.period.first.day) in source.days for source in sources)
    ]
    return figures + days


def copied(statement, sources):
    return [" ".join(run) for run in runs_of(words(statement)) if any(run in one.runs() for one in sources)]


@pytest.fixture(scope="module")
def memos(corpus):
    return {
        row["global_id"]: Source(
            (corpus / "text" / f"{row['global_id']}.txt").read_text(encoding="utf-8"),
            date.fromisoformat(row["date_published"]),
        )
        for row in rows("index", corpus)
    }


def test_the_audit_can_fail():
    text = "On May 4 we paid $5 61,394 to mend the twelve old kiosks that stand beside the north gate of it."
    source = [Source(text, date(2026, 5, 8))]
    assert unfounded("Mending 12 kiosks cost $561,394 on May 4, 2026.", source) == []
    assert unfounded("Mending 13 kiosks cost $561,349 on May 5, 2026.", source) == [
        "13",
        "$561,349",
        "May 5, 2026",
    ]
    assert unfounded("Each kiosk cost $46,783 (computed).", source) == []
    assert copied("They mend the twelve old kiosks that stand beside the north gate of it.", source)
    assert not copied("Twelve old kiosks by the north gate were mended.", source)


def test_ids_dates_titles_categories_and_links_are_the_citys(corpus):
    index = rows("index", corpus)
    assert [{column: row[column] for column in index[0]} for row in rows("memos")] == index
    assert {row["name"] for row in rows("categories")} == {row["category"] for row in index}


@pytest.mark.parametrize(
    ("name", "least"),
    [
        *(("memos", 77), ("threads", 12), ("flags", 10), ("decisions", 14)),
        *(("metrics", 18), ("categories", 18), ("relationships", 35)),
    ],
)
def test_the_catalog_is_whole(name, least):
    assert len(rows(name)) >= least


def test_a_summary_is_two_to_four_sentences():
    lengths = {row["global_id"]: len(sentences(row["tldr"])) for row in rows("memos")}
    assert {memo_id: length for memo_id, length in lengths.items() if not 2 <= length <= 4} == {}


def test_each_thread_has_a_summary_for_each_of_its_memos():
    summarised = {
        (row["thread"], one) for row in rows("thread_months") for one in row["memo_ids"].split("; ")
    }
    assert summarised == {
        (row["name"], one) for row in rows("threads") for one in row["memo_ids"].split("; ")
    }


@pytest.mark.parametrize("sheet", PROSE, ids=lambda sheet: sheet[0])
def test_each_figure_and_day_is_in_its_memo(memos, sheet):
    # A statement may say when another memo appeared.
    published = {source.published for source in memos.values()}
    faults = [
        (ids, missing, line)
        for ids, line in statements(*sheet)
        if (
            missing := unfounded(
                line, [memos[one] for one in ids], published if "memo" in line or "version" in line else ()
            )
        )
    ]
    assert faults == []


@pytest.mark.parametrize("sheet", PROSE, ids=lambda sheet: sheet[0])
def test_no_run_of_words_is_copied(memos, sheet):
    faults = [
        (ids, runs[0])
        for ids, line in statements(*sheet)
        if (runs := copied(line, [memos[one] for one in ids]))
    ]
    assert faults == []


def test_each_stated_point_is_in_its_memo(memos):
    stated = [row for row in rows("metric_points") if row["basis"] == "stated"]
    assert len(stated) > 100
    assert [row for row in stated if abs(float(row["value"])) not in memos[row["global_id"]].values] == []


def test_each_working_uses_its_memos_figures(memos):
    faults = []
    for row in rows("workings"):
        values = set().union(*(memos[one].values for one in (row["global_id"], row["earlier_id"]) if one))
        figures = [abs(float(figure)) for figure in [*row["operands"].split("; "), row["stated"]]]
        missing = [figure for figure in figures if figure not in values]
        if missing and not (len(missing) == 1 and "worked out" in row["note"]):
            faults.append((row["global_id"], row["subject"], missing))
    assert faults == []


def test_no_resident_from_the_logs_is_named():
    assert [line for sheet in PROSE for _, line in statements(*sheet) if "Placeholder" in line] == []
