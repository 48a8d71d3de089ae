"""Measures how the rules resolve forms of names that the registry does not list."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from reno_memos.evaluation.claims import Tally
from reno_memos.evaluation.sets import read_shaped
from reno_memos.knowledge.names import Resolver


class _Names(BaseModel):
    # Each by the registry's name: other ways to write it, and look-alikes that are something else.
    forms: dict[str, list[str]]
    distinct: dict[str, list[str]]


@dataclass(frozen=True)
class NameScore:
    resolved: Tally
    resolved_wrongly: Tally
    kept_apart: Tally


def score_names(resolver: Resolver, path: Path) -> NameScore:
    labels = read_shaped(path, _Names, "Under `forms` and `distinct`, give each name a list.")

    def outcomes(lists: dict[str, list[str]]) -> list[bool | None]:
        """Return whether each form resolves to the name that it is listed under. None if to nothing."""
        found = ((name, resolver.resolve(form)) for name, forms in lists.items() for form in forms)
        return [entity == resolver.resolve(name) if entity else None for name, entity in found]

    forms, look_alikes = outcomes(labels.forms), outcomes(labels.distinct)
    return NameScore(
        resolved=Tally(forms.count(True), len(forms)),
        resolved_wrongly=Tally(forms.count(False), len(forms)),
        kept_apart=Tally(len(look_alikes) - look_alikes.count(True), len(look_alikes)),
    )
