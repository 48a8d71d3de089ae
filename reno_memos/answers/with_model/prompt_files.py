"""The prompts, which are text files beside this one."""

from functools import cache
from importlib.resources import files


@cache
def prompt_text(name: str) -> str:
    return files(__package__).joinpath("prompts", f"{name}.txt").read_text(encoding="utf-8").strip()
