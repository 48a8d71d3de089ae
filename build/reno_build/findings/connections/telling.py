"""Turns a connection into a finding: one text that stands alone, with a statement from each side."""

from collections.abc import Iterator

from reno_build.citing import named_memo, quoted
from reno_build.collection import Collection
from reno_build.findings.detectors.evidence import cited
from reno_memos.knowledge.records import Connection, Evidence, Finding, Statement
from reno_memos.language.likeness import Rarity, figures_in, key_stems

# The City's lines stand for a sentence of ours if they hold this share of its words, and all its figures.
ENOUGH_WORDS = 0.4
# A further line must add this share.
WORTH_A_LINE = 0.15
MOST_LINES = 3


def _stems(line: Statement) -> frozenset[str]:
    return key_stems(" ".join([line.text, *line.columns]))


def _backing(side: Evidence, collection: Collection) -> list[Statement]:
    """Return the few lines of the City's text that say what a sentence of ours says, if there are such."""
    statements = collection.statements_by_memo[side.global_id]
    lines = [one for one in statements if one.source == "memo" and one.part in ("body", "attachment")]
    lines = [one for one in lines if one.kind not in ("heading", "columns")]
    rarity = Rarity(map(_stems, lines))
    wanted = frozenset(filter(rarity.has, key_stems(side.text)))
    missing, figures = set(wanted), set(figures_in(side.text))

    def gain(line: Statement) -> float:
        given = figures & {abs(quantity.value) for quantity in line.quantities}
        return len(given) / 2 + rarity.share(wanted, missing & _stems(line))

    found: list[Statement] = []
    while lines and len(found) < MOST_LINES and gain(best := max(lines, key=gain)) >= WORTH_A_LINE:
        found.append(best)
        missing -= _stems(best)
        figures -= {abs(quantity.value) for quantity in best.quantities}
    is_backed = not figures and rarity.share(wanted, wanted - missing) >= ENOUGH_WORDS
    return found if is_backed else []


def _evidence(connection: Connection, collection: Collection) -> Iterator[Evidence]:
    for side in connection.sides:
        lines = _backing(side, collection) if side.source == "summary" else []
        yield from cited(collection, lines) or [side]


def _told(side: Evidence, subject: str, collection: Collection) -> str:
    if side.source == "summary":
        return side.text
    return f"The {named_memo(collection.memo_by_id[side.global_id])} says: {quoted(side.text, subject)}"


def text_of(connection: Connection, collection: Collection) -> str:
    sides = (_told(side, connection.subject, collection) for side in connection.sides)
    return " ".join([f"{connection.headline.rstrip('.')}.", *sides, connection.why])


def as_finding(connection: Connection, collection: Collection) -> Finding:
    return Finding(
        connection.id,
        "connection",
        text_of(connection, collection),
        connection.memo_ids,
        connection.basis,
        subject=connection.subject,
        importance=connection.importance,
        date=max(collection.memo_by_id[key].date_published for key in connection.memo_ids),
        evidence=tuple(dict.fromkeys(_evidence(connection, collection))),
    )
