"""The one builder of FTS5 queries. Whatever is typed, the result is valid and holds only quoted words."""

import re
from dataclasses import dataclass

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.language.numbers import number_forms
from reno_memos.language.words import STOP_WORDS, fold

MATCHES_NOTHING = '""'
MOST_CLAUSES = 32
MOST_CHARACTERS = 2_000

_TOKEN = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"(?<=\w)'s\b", re.I)
_PIECE = re.compile(r'(?P<minus>(?<!\S)-(?=["a-zA-Z]))?(?:"(?P<quoted>[^"]*)"|(?P<bare>[^\s"]+))')
# Case numbers (ABC26-00012), parcel numbers (012-345-67) and agenda items (C.6).
_REFERENCE = re.compile(r"\b(?:[A-Z]{2,4}\d{2}-\d{3,6}|\d{3}-\d{3}-\d{2}|[A-Z]\.\d{1,2}(?:\.\d{1,2})?)\b")
_SPACED_REFERENCE = re.compile(
    r"\b(?:[a-z]{2,4} ?\d{2}[ -](?:0\d{2,5}|\d{5,6})|\d{3} \d{3} \d{2}|(?<=item )[a-z]\.? \d{1,2})\b", re.I
)


def tokens(text: str) -> list[str]:
    """The words as FTS5 splits them."""
    return _TOKEN.findall(fold(text).lower())


def phrase(text: str) -> str:
    """A query for these words, side by side."""
    return f'"{" ".join(tokens(text))}"'


def compact_references(text: str) -> list[str]:
    """Each case, parcel and agenda number without its punctuation: indexed, so that any spelling finds it."""
    return list(dict.fromkeys("".join(tokens(found)) for found in _REFERENCE.findall(text)))


@dataclass(frozen=True)
class Clause:
    """One thing searched for, in any of its spellings."""

    spellings: tuple[str, ...]
    quoted: bool = False
    prefix: bool = False
    excluded: bool = False

    @property
    def has_number(self) -> bool:
        return any(map(str.isdigit, "".join(self.spellings)))

    @property
    def expression(self) -> str:
        options = [phrase(spelling) + "*" * self.prefix for spelling in self.spellings]
        return options[0] if len(options) == 1 else f"({' OR '.join(options)})"


def spellings(typed: str) -> tuple[str, ...]:
    """How an id, a reference or a number that was typed this way may stand in the index."""
    if ids := find_ids(typed):
        return (" ".join(tokens(ids[0])),)
    parts = tokens(typed)
    found = [" ".join(parts)]
    is_decimal = re.fullmatch(r"\W*[\d,]*\.\d+\W*", typed)
    if len(parts) > 1 and not is_decimal:
        found.append("".join(parts))
    elif re.fullmatch(r"[1-9][0-9]{3,11}", found[0]):
        found.append(f"{int(found[0]):,}".replace(",", " "))
    return tuple(found)


def other_number_forms(typed: str) -> tuple[str, ...]:
    """Return the words with each number in turn written the other way: "fourth street" for "4th street".

    A number that is part of something longer, such as 4.5 or C-4, has no other form.
    """
    parts = typed.lower().split()
    if len(parts) > MOST_CLAUSES:
        return ()
    return tuple(
        " ".join(tokens(" ".join([*parts[:index], form, *parts[index + 1 :]])))
        for index, part in enumerate(parts)
        for form in number_forms(part.rstrip(",.?!"))[1:]
    )


def parse(text: str) -> list[Clause]:
    """Words, "phrases", prefixes*, -exclusions and a OR b. Small words count only on their own."""
    text = fold(text[:MOST_CHARACTERS])
    if memo_id := parse_id(text.strip('" ')):
        return [Clause(spellings(str(memo_id)))]
    text = _SPACED_REFERENCE.sub(lambda match: match[0].replace(" ", "_"), text)
    clauses: list[Clause] = []
    either = False
    for match in _PIECE.finditer(text):
        quoted = match["bare"] is None
        typed = match["quoted"] if quoted else _POSSESSIVE.sub("", match["bare"])
        if match["bare"] == "OR" and clauses:
            either = True
        elif tokens(typed):
            forms = (*spellings(typed), *other_number_forms(typed))
            clause = Clause(forms, quoted, not quoted and typed.endswith("*"), bool(match["minus"]))
            if either and not clause.excluded and not clauses[-1].excluded:
                clause = Clause(clauses.pop().spellings + clause.spellings, prefix=clause.prefix)
            clauses.append(clause)
            either = False
    telling = [c for c in clauses if c.quoted or c.prefix or not set(c.spellings) <= STOP_WORDS]
    return list(dict.fromkeys(telling or clauses))[:MOST_CLAUSES]


def uses_operators(text: str) -> bool:
    """Return True if the text has a phrase, a prefix, an exclusion or an OR."""
    return "OR" in text.split() or any(c.quoted or c.prefix or c.excluded for c in parse(text))


def all_of(clauses: list[Clause]) -> str:
    wanted = " AND ".join(clause.expression for clause in clauses if not clause.excluded)
    unwanted = " OR ".join(clause.expression for clause in clauses if clause.excluded)
    if not wanted:
        return MATCHES_NOTHING
    return f"({wanted}) NOT ({unwanted})" if unwanted else wanted


def match_expression(text: str | None) -> str:
    """The right-hand side of MATCH for anything typed in a search box. Blank text matches nothing."""
    return all_of(parse(str(text or "")))
