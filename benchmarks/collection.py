"""Generates a collection of any size from the shipped catalog.

Each copy of the catalog is moved to an earlier year. After ten years the copies start again in another
invented district, with reports, metrics and threads of its own.
"""

import csv
import random
import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.language.periods import long_date
from reno_memos.paths import site_folder

Row = dict[str, str]
Sheets = dict[str, list[Row]]

YEARS = 10
# Every fourth copy has documents and no catalog rows, like memos that were only fetched.
UNCATALOGUED_EVERY = 4
SHEETS = (
    "memos",
    "metrics",
    "metric_points",
    "workings",
    "commitments",
    "decisions",
    "relationships",
    "threads",
    "thread_months",
    "flags",
)
_DISTRICT_COLUMNS = {"title", "series_name", "name", "thread", "item", "flag"}
_THREAD_COLUMNS = {"name", "thread"}
_ID_OR_YEAR = re.compile(r"(?P<id>\b[A-Z]{3}-\d{3}\b)|(?<![\d$.])(?P<year>20[0-3]\d)(?!\d|\.\d)")
_SYLLABLES = ("al", "bor", "cen", "dra", "fen", "gil", "hol", "kir", "lum", "mor", "nev", "pra", "sut", "vel")


@dataclass(frozen=True)
class Copy:
    years_back: int
    district: str
    # Added to each memo's number, so that districts share no id.
    first_number: int

    def _moved(self, match: re.Match[str]) -> str:
        if match["year"]:
            return str(int(match["year"]) - self.years_back)
        if old := parse_id(match["id"]):
            return str(replace(old, year=old.year - self.years_back, number=old.number + self.first_number))
        return match[0]

    def cell(self, column: str, text: str) -> str:
        text = _ID_OR_YEAR.sub(self._moved, text).replace("-02-29", "-02-28")
        if column in _THREAD_COLUMNS and self.years_back:
            text = f"{text}, round {self.years_back}"
        return f"{self.district} {text}".strip() if column in _DISTRICT_COLUMNS else text

    def rows(self, rows: list[Row], ids: set[str]) -> list[Row]:
        """The rows that cite no memo but these, moved."""
        kept = (row for row in rows if ids.issuperset(find_ids(" ".join(row.values()))))
        return [{column: self.cell(column, text) for column, text in row.items()} for row in kept]


def _read(name: str) -> list[Row]:
    with (site_folder() / "data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _write(path: Path, rows: list[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def _district(number: int, seed: int) -> str:
    chance = random.Random(f"{seed} {number}")
    names = ("".join(chance.choices(_SYLLABLES, k=3)).title() for _ in range(4))
    # Four words, or a short title in one district would pass for the same report as in another.
    return " ".join(names) if number else ""


def _document(memo: Row, figures: list[str], seed: int) -> str:
    """A header, the catalog's statements in a seeded order, and a list of figures."""
    statements = memo["key_stats"].splitlines()
    random.Random(f"{seed} {memo['tldr']}").shuffle(statements)
    parts = {
        "Background:": textwrap.fill(" ".join([*statements, *memo["key_decisions"].splitlines()]), 95),
        "Figures:": "\n".join(figures),
        "Next Steps:": textwrap.fill(memo["action_items"], 95),
    }
    return (
        f"Memorandum\nDATE: {long_date(date.fromisoformat(memo['date_published']))}\nTO: Mayor and Council\n"
        f"FROM: {memo['authors']}\nDEPT: {memo['department']}\nSUBJECT: {memo['title']}\n\n"
        f"{textwrap.fill(memo['tldr'], 95)}\n"
    ) + "".join(f"\n{heading}\n{text}\n" for heading, text in parts.items() if text)


def _write_documents(folder: Path, sheets: Sheets, district: str, seed: int) -> None:
    figures = defaultdict(list)
    for point in sheets["metric_points"]:
        if point["role"] == "value":
            name = point["series_name"].removeprefix(district).strip()
            figures[point["global_id"]].append(f"• {name}: {point['value']}")
    for memo in sheets["memos"]:
        text = _document(memo, figures[memo["global_id"]], seed)
        (folder / f"{memo['global_id']}.txt").write_text(text, encoding="utf-8")


def generate(folder: Path, size: int, seed: int = 1) -> list[str]:
    """Write `size` memos into a new folder, and return the arguments that build them."""
    catalog, documents = folder / "catalog", folder / "documents"
    catalog.mkdir(parents=True)
    documents.mkdir()
    shipped = {name: _read(name) for name in SHEETS}
    most_in_a_month = max(int(memo["memo_id"]) for memo in shipped["memos"])
    sheets: Sheets = defaultdict(list, categories=_read("categories"))
    doc_ids = count(1)
    for number, done in enumerate(range(0, size, len(shipped["memos"]))):
        district, years_back = divmod(number, YEARS)
        copy = Copy(years_back, _district(district, seed), district * most_in_a_month)
        memos = shipped["memos"][: size - done]
        ids = {memo["global_id"] for memo in memos}
        moved = {name: copy.rows(rows, ids) for name, rows in (shipped | {"memos": memos}).items()}
        for memo, doc_id in zip(moved["memos"], doc_ids, strict=False):
            url = f"https://example.org/showpublisheddocument/{doc_id}/1"
            memo.update(memo_id=str(int(memo["memo_id"]) + copy.first_number), source_url=url)
            entry = {
                "date": memo["date_published"],
                "doc_id": str(doc_id),
                "title": memo["title"],
                "url": url,
            }
            sheets["listing"].append(entry)
        _write_documents(documents, moved, copy.district, seed)
        if (number + 1) % UNCATALOGUED_EVERY:
            threads = {thread["name"] for thread in moved["threads"]}
            moved["thread_months"] = [row for row in moved["thread_months"] if row["thread"] in threads]
            for name, rows in moved.items():
                sheets[name] += rows
    measured = {point["series_name"] for point in sheets["metric_points"]}
    metrics = {row["series_name"]: row for row in sheets["metrics"] if row["series_name"] in measured}
    for name, rows in (sheets | {"metrics": list(metrics.values())}).items():
        if rows:
            _write(catalog / f"{name}.csv", rows)
    return ["--catalog", str(catalog), "--documents", str(documents)]


def add_memo(folder: Path) -> None:
    """Add a document, newer than the rest, to a collection that `generate` wrote."""
    text = (
        "Memorandum\nDATE: May 4, 2026\nTO: Mayor and Council\nFROM: Pat Doe\nDEPT: Public Works\n"
        "SUBJECT: Alder Street Footbridge\n\nThe footbridge on Alder Street closed in April 2026 after an "
        "inspection found rot. Repairs will cost $412,000. Staff will reopen it by September 30, 2026.\n"
    )
    (folder / "documents" / "MAY-001.txt").write_text(text, encoding="utf-8")
