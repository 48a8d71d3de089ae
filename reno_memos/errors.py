"""Errors that a user can act on. The command line and the site show them without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass


class RenoError(Exception):
    """Something went wrong, and the message says what to do about it."""


def is_damage(error: Exception) -> bool:
    """Return True if an error of SQLite's means that the file is damaged."""
    is_garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode")
    code = getattr(error, "sqlite_errorname", "")
    return is_garbled or code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


@dataclass(frozen=True)
class Fault:
    """One thing wrong with an input file."""

    file: str
    place: str
    problem: str
    cure: str

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else self.file
        return f"{where}: {self.problem.rstrip('.')}. {self.cure}"


class InputError(RenoError):
    """Every fault found in the input, so that one round of edits can mend them all."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        count = "1 fault" if len(self.faults) == 1 else f"{len(self.faults)} faults"
        super().__init__("\n".join([f"{count} in the input:", *(f"  {fault}" for fault in self.faults)]))

    @classmethod
    def at(cls, file: object, place: str, problem: str, cure: str) -> "InputError":
        """Return the error for a single fault."""
        return cls([Fault(str(file), place, problem, cure)])
