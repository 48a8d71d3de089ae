"""Pass 6 under the claude engine."""

from collections.abc import Iterable, Sequence
from datetime import date

from pydantic import BaseModel

from reno_build.extract.claude.asking import Asker
from reno_build.extract.claude.text import find_quote, instructions, memo_text
from reno_build.extract.descriptions.category import Guess
from reno_build.extract.descriptions.excerpts import Description, Excerpts
from reno_build.extract.engine import Reading
from reno_memos.knowledge.records import Category
from reno_memos.language.periods import find_dates, without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import fold, squash
from reno_memos.llm.model import Prompt

MOST_STATEMENTS, LONGEST_SUMMARY = 8, 900


class Described(BaseModel):
    category: str
    sure: bool
    summary: str
    keywords: list[str]
    figures: list[str]
    decisions: list[str]
    steps: list[str]


def description_prompt(reading: Reading, categories: Sequence[Category]) -> Prompt[Described]:
    listed = "\n".join(f"{category.name}: {category.description or ''}" for category in categories)
    system = f"{instructions('description')}\nCategories:\n{listed}"
    return Prompt("description", system, (memo_text(reading),), Described, 2500)


def _is_grounded(summary: str, reading: Reading) -> bool:
    """Whether every figure and date in the summary is one of the memo's."""
    text, near = fold(memo_text(reading)), date.fromisoformat(reading.memo.date_published)
    figures = {(figure.kind, figure.value) for figure in find_figures(text)}
    periods = [span.period for span in find_dates(text, near)]
    return (
        0 < len(summary) <= LONGEST_SUMMARY
        and all((figure.kind, figure.value) in figures for figure in find_figures(without_dates(summary)))
        and all(any(map(span.period.contains, periods)) for span in find_dates(summary, near))
    )


def _checked(
    reply: Described, reading: Reading, by_rules: Description, categories: Sequence[Category]
) -> Description:
    def found(quotes: Iterable[str]) -> tuple[str, ...]:
        located = filter(None, (find_quote(quote, reading.sections) for quote in quotes))
        return tuple(dict.fromkeys(quote.sentence for quote in located))[:MOST_STATEMENTS]

    summary = squash(reply.summary)
    by_model = _is_grounded(summary, reading)
    known = reply.category in {category.name for category in categories}
    return Description(
        Guess(reply.category, reply.sure) if known else by_rules.guess,
        Excerpts(
            summary if by_model else by_rules.excerpts.summary,
            found(reply.figures),
            found(reply.decisions),
            found(reply.steps),
        ),
        tuple(squash(keyword) for keyword in reply.keywords if find_quote(keyword, reading.sections, 3)),
        by_model,
    )


def describe(
    readings: Sequence[Reading], by_rules: Sequence[Description], categories: Sequence[Category], asker: Asker
) -> list[Description]:
    """The model's description of each memo, less what is not in it. The rules' stands where a call fails."""
    replies = asker.replies([description_prompt(reading, categories) for reading in readings])
    return [
        _checked(reply, reading, fallback, categories) if reply else fallback
        for reading, fallback, reply in zip(readings, by_rules, replies, strict=True)
    ]
