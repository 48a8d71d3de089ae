"""The prompts, which are text files beside this one."""

from functools import cache
from importlib.resources import files

from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store


@cache
def prompt_text(name: str) -> str:
    return files(__package__).joinpath("prompts", f"{name}.txt").read_text(encoding="utf-8").strip()


def system_prompt(name: str, store: Store) -> str:
    """A prompt that names the government whose memos the database holds."""
    return prompt_text(name).replace("{government}", city_of(store).government)
