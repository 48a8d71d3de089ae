"""Small sums on figures that statements give, with the working shown."""

import re
from collections.abc import Iterator, Sequence

from reno_memos.knowledge.amounts import Figure, find_figures, format_value
from reno_memos.knowledge.store import Store
from reno_memos.reasoning.answer import Claim
from reno_memos.reasoning.rules.cues import Want
from reno_memos.reasoning.rules.reading import Asked
from reno_memos.reasoning.rules.selection import Scored

_FROM_TO = re.compile(r"\bfrom (?:about )?$")


def _sums(text: str) -> list[Figure]:
    return [figure for figure in find_figures(text) if figure.kind == "money"]


def _change(scored: Scored) -> Claim | None:
    """For a statement with one "from $22 to $25" in it."""
    text, sums = scored.text, _sums(scored.text)
    pairs = [
        (old, new)
        for old, new in zip(sums, sums[1:], strict=False)
        if _FROM_TO.search(text[: old.start])
        and re.fullmatch(r"(?: \w+){0,2} to ", text[old.end : new.start])
    ]
    if len(pairs) != 1 or not pairs[0][0].value:
        return None
    old, new = (figure.value for figure in pairs[0])
    shown = [format_value(round(value, 2), "USD") for value in (old, new, abs(new - old))]
    text = f"From {shown[0]} to {shown[1]} is {shown[2]} {'more' if new > old else 'less'}, or {abs(new - old) / old:.1%}."
    return Claim(text, "fact", "computed", scored.statement.memo_ids)


def worked_out(store: Store, asked: Asked, said: Sequence[Scored]) -> Iterator[Claim]:
    if asked.wants_any(Want.CHANGE) and (claim := _change(said[0])):
        yield claim
