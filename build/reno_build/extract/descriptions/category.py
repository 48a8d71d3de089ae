"""Pass 6: a memo's category, from the cue words in registry/categories.yaml."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log2

from reno_memos.errors import InputError
from reno_memos.knowledge.records import Category
from reno_memos.language.words import words
from reno_memos.yaml_files import registry_file

TITLE_WEIGHT, WEAK_WEIGHT = 6.0, 0.4
READ_CHARACTERS = 4000
# Sure means a score of a cue in the title, and well ahead of the next category.
SURE_SCORE, SURE_LEAD = 6.0, 1.5

Cue = tuple[str, ...]


@dataclass(frozen=True)
class Guess:
    category: str | None
    sure: bool


def _forms(text: str) -> Cue:
    # Stemming would make "parking" a "park" and "housing" a "house", so only plurals are folded.
    return tuple(word.removesuffix("s") for word in (w.replace("ies", "y") for w in words(text)))


def phrases(text: str) -> Counter[Cue]:
    forms = _forms(text)
    return Counter(forms[start : start + n] for n in range(1, 5) for start in range(len(forms) - n + 1))


@dataclass(frozen=True)
class Categories:
    rows: tuple[Category, ...]
    cues: Mapping[str, Mapping[Cue, float]]

    def guess(self, title: str, text: str) -> Guess:
        in_title, in_text = phrases(title), phrases(text[:READ_CHARACTERS])
        scores = {
            name: sum(
                weight * (TITLE_WEIGHT * (cue in in_title) + log2(1 + in_text[cue]))
                for cue, weight in cues.items()
            )
            for name, cues in self.cues.items()
        }
        best, second, *_ = [*sorted(scores.values(), reverse=True), 0.0, 0.0]
        name = max(scores, key=scores.__getitem__) if best else None
        return Guess(name, best >= SURE_SCORE and best >= second * SURE_LEAD)


def load_categories(cataloged: Sequence[Category] = ()) -> Categories:
    """The catalog's categories where it has any, else the registry's. A category's name is a cue too."""
    entries = registry_file("categories.yaml").get("categories") or {}
    if not isinstance(entries, dict) or not all(
        isinstance(entry, dict) and all(isinstance(entry.get(key, []), list) for key in ("cues", "weak"))
        for entry in entries.values()
    ):
        cure = "Under each category's name put `description`, and lists of `cues` and `weak` cues."
        raise InputError.at("registry/categories.yaml", "categories", "is not laid out as expected", cure)
    rows = tuple(cataloged) or tuple(
        Category(str(name), entry.get("description")) for name, entry in entries.items()
    )
    cues = {}
    for row in rows:
        entry = entries.get(row.name) or {"cues": row.name.replace(" and ", " & ").split(" & ")}
        cues[row.name] = {_forms(str(cue)): WEAK_WEIGHT for cue in entry.get("weak", [])}
        cues[row.name] |= {_forms(str(cue)): 1.0 for cue in entry.get("cues", [])}
    return Categories(rows, cues)
