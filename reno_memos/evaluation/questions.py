"""Question sets: reading them, and checking them against a database."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.city import data_folders
from reno_memos.knowledge.store import Store
from reno_memos.language.words import fold
from reno_memos.yaml_files import read_versioned, read_yaml


class LabelledQuestion(BaseModel):
    """A question with what a right answer draws on. data/eval/questions.yaml explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    id: str
    question: str = Field(min_length=1)
    kind: Literal["cross", "single", "figure", "count", "abstain", "followup", "yesno"] = "cross"
    after: str | None = None
    memos: tuple[str, ...] = ()
    also_ok: tuple[str, ...] = ()
    # For a question with two subjects: the memos of each, any one of which stands for its side.
    sides: tuple[tuple[str, ...], ...] = ()
    facts: tuple[str, ...] = ()
    computed: bool = False
    value: int | float | str | None = None
    note: str | None = None
    # A direct answer's first claim holds one alternative (split at " | ") of each of these.
    lead: tuple[str, ...] = ()
    answer: str | None = None
    # Questions on one subject stay on one side of any split.
    subject: str | None = None
    # For documents from elsewhere: their folder, and the files that answer.
    source: str | None = None
    files: tuple[str, ...] = ()

    def is_answered_by(self, text: str) -> bool:
        plain = fold(text).lower()
        held = (any(fold(one).lower() in plain for one in wanted.split(" | ")) for wanted in self.lead)
        return self.kind != "abstain" and bool(self.lead) and all(held)


def shipped_sets(prefix: str = "questions") -> list[Path]:
    """The question files of data/eval/. One in the working directory replaces a shipped one of its name."""
    found = {
        file.name: file for folder in data_folders() for file in (folder / "eval").glob(f"{prefix}*.yaml")
    }
    return [found[name] for name in sorted(found)]


def read_questions(path: Path) -> list[LabelledQuestion]:
    """The questions of a file: a list, or a mapping with `format` and `questions`."""
    content = read_yaml(path)
    entries = read_versioned(path).get("questions") if isinstance(content, dict) else content
    if not isinstance(entries, list) or not entries:
        cure = "Write a list whose entries each have `question` and `memos`."
        raise InputError.at(path, "", "holds no questions", cure)
    questions: dict[str, LabelledQuestion] = {}
    faults = []
    for number, entry in enumerate(entries, 1):
        given = entry if isinstance(entry, dict) else {}
        try:
            question = LabelledQuestion.model_validate({"id": number} | given)
        except ValidationError as error:
            cure = f"The fields are {', '.join(LabelledQuestion.model_fields)}."
            faults += [
                Fault(str(path), f"question {number}, {fault['loc'][0]}", fault["msg"].lower(), cure)
                for fault in error.errors()
            ]
            continue
        if questions.setdefault(question.id, question) is not question:
            faults.append(
                Fault(str(path), f"question {number}", f"repeats the id {question.id}", "Rename it.")
            )
    if faults:
        raise InputError(faults)
    return list(questions.values())


def questions_for(path: Path, *stores: Store) -> list[LabelledQuestion]:
    """The questions of a file. One that expects a memo which a database lacks is a fault."""
    questions = read_questions(path)
    for store in stores:
        _check_questions(store, path, questions)
    return questions


def _check_questions(store: Store, path: Path, questions: Iterable[LabelledQuestion]) -> None:
    faults = []
    for question in questions:
        cited = (*question.memos, *question.also_ok)
        if missing := sorted(set(cited) - {memo.global_id for memo in store.memos(cited)}):
            problem = f"expects {', '.join(missing)}, which the database does not have"
            faults.append(Fault(str(path), question.id, problem, "Correct the id, or build with that memo."))
    if faults:
        raise InputError(faults)
