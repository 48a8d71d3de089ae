"""Finds and writes figures: money, percentages and plain numbers."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

SCALES = {"thousand": 10**3, "k": 10**3, "million": 10**6, "m": 10**6, "mm": 10**6}
SCALES |= {"billion": 10**9, "b": 10**9, "trillion": 10**12}

_FIGURE = re.compile(
    r"""(?=[$0-9.])(?<![\w.])(?:
        (?P<dollar>\$)[ ]?(?P<money>
            [0-9](?:[ ][0-9]{1,2})(?:,[0-9]{3})+            # a stray space in the first group: $5 61,394
          | [0-9]{1,3}(?:(?:,|[ ],)[0-9]{3}(?![0-9]))+ | [0-9]{1,15})
      | (?P<whole>[0-9]{1,3}(?:,[0-9]{3}(?![0-9]))+ | [0-9]{1,15}(?![0-9]) | (?=\.[0-9])))
    (?P<fraction>\.[0-9]{1,9})?
    (?:\s?(?P<scale>thousand|million|billion|trillion)\b
      | (?(dollar)[ ]?(?P<letter>(?-i:MM|[KkMmB]))\b|(?!)))?
    (?P<percent>\s?%|\s?percent(?:age[ ]points?)?\b)?(?P<dollars>\sdollars\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
# Spaces that text extraction leaves inside figures: "$8, 914", "16. 9 percent", "reported 1 0,745".
_STRAY_SPACE = re.compile(
    r"(?:(?<=\$[0-9],)|(?<=\$[0-9]{2},)|(?<=\$[0-9]{3},)) (?=[0-9]{3}\b)"
    r"|(?<=[0-9]\.) (?=[0-9]{1,2} ?(?:percent|%))|(?<=\b[0-9]) (?=0[0-9]?,[0-9]{3})|(?<=[0-9]) (?=-[a-z])"
)

Kind = Literal["money", "percent", "number"]


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: float
    kind: Kind
    step: float
    """The size of the last digit as written: 100,000 for `$1.2 million`."""

    def stands_for(self, exact: float) -> bool:
        """Whether `exact` rounds to this figure."""
        return abs(self.value - exact) <= self.step / 2 + 1e-9


def mend_figures(text: str) -> str:
    """Return the text without the spaces that extraction left inside figures."""
    return _STRAY_SPACE.sub("", text)


def find_figures(text: str) -> list[Figure]:
    """Every figure written in digits, unsigned. The digits of dates are among them: see `without_dates`."""
    figures = []
    for match in _FIGURE.finditer(text):
        fraction = match["fraction"] or ""
        digits = re.sub("[ ,]", "", match["money"] or match["whole"] or "0") + fraction
        scale = SCALES.get((match["scale"] or match["letter"] or "").lower(), 1)
        step = scale / 10 ** max(len(fraction) - 1, 0)
        kind: Kind = (
            "money" if match["dollar"] or match["dollars"] else "percent" if match["percent"] else "number"
        )
        figures.append(Figure(match.start(), match.end(), float(Decimal(digits) * scale), kind, step))
    return figures


def format_number(value: float) -> str:
    """`1,295`, `2.4`: no digit lost, none added."""
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def format_value(value: float, unit: str | None) -> str:
    """`$48,746.21`, `2.4%` or `127`. A count's noun is left to the sentence."""
    if unit == "USD":
        cents = f"{abs(value):,.2f}"
        digits = (
            cents.removesuffix(".00") if round(value, 2) == round(value, 6) else format_number(abs(value))
        )
        return f"{'-' if value < 0 else ''}${digits}"
    return format_number(value) + ("%" if unit == "percent" else "")
