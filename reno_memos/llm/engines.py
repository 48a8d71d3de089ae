"""Which model, if any, an engine's name stands for."""

from typing import TYPE_CHECKING

from reno_memos.llm.settings import Settings

if TYPE_CHECKING:
    from reno_memos.llm.model import Model


def model_for(engine: str | None) -> "Model | None":
    """None for rules. With no engine named: the local server if one is set, else Claude if there is a key."""
    settings = Settings.from_environment()
    if engine == "local" or (engine is None and settings.local_url):
        from reno_memos.llm.local import LocalModel

        return LocalModel(settings)
    if engine == "claude" or (engine is None and settings.has_key):
        from reno_memos.llm.claude import Claude

        return Claude(settings)
    return None
