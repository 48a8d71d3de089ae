"""Stage 5: every sentence and every row of a table goes through the claim checker."""

from collections.abc import Sequence

from reno_memos.answers.plans.series_words import when
from reno_memos.briefing.results import Checked, Line, Part, Table, Withheld
from reno_memos.checker import check_claim
from reno_memos.knowledge.store import Store
from reno_memos.language.quantities import format_value


def _claims(item: Line | Table) -> list[Line]:
    if isinstance(item, Line):
        return [item]
    return [
        Line(
            f"{item.title} stood at {format_value(row.value, item.unit)} {when(row.period)}.",
            (row.global_id,),
        )
        for row in item.rows
    ]


class Checker:
    """Our own lines repeat stored text, so only a model's are worth the judge's time and memory."""

    def __init__(self, store: Store, has_prose: bool) -> None:
        self._store, self._with_judge = store, has_prose
        self._problems: dict[Line, tuple[str, ...]] = {}

    def passes(self, item: Line | Table) -> bool:
        claims = _claims(item)
        for claim in claims:
            if claim not in self._problems:
                verdict = check_claim(self._store, claim.text, claim.memo_ids, with_judge=self._with_judge)
                self._problems[claim] = verdict.problems
        return not any(self._problems[claim] for claim in claims)

    def result(self, parts: Sequence[Part]) -> Checked:
        passed = sum(len(line.sentences) for part in parts for line in part.lines)
        passed += sum(len(table.rows) for part in parts for table in part.tables)
        failed = (Withheld(line.text, problems) for line, problems in self._problems.items() if problems)
        return Checked(passed, tuple(failed))
