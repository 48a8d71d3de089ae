"""Model settings, all from the environment. The key is read by the SDK alone."""

import math
import os
from dataclasses import dataclass

from reno_memos.errors import RenoError

DEFAULT_MODEL = "claude-sonnet-5-6"


def number_setting(name: str, default: float) -> float:
    """Read a number from the environment."""
    text = os.environ.get(name, "").strip()
    try:
        number = float(text) if text else default
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise RenoError(
            f'{name} is "{text}", which is not a number from 0 up. Set it like {name}={default:g}.'
        )
    return number


@dataclass(frozen=True)
class Settings:
    has_key: bool
    model: str
    local_url: str | None
    local_model: str
    # Seconds that a model may stay silent.
    timeout: float
    daily_cap: float
    # Dollars for a million tokens.
    input_price: float
    output_price: float
    asks_per_hour: int

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            has_key=bool(os.environ.get("ANTHROPIC_API_KEY", "").strip()),
            model=os.environ.get("RENO_MODEL") or DEFAULT_MODEL,
            local_url=os.environ.get("RENO_LOCAL_URL") or None,
            local_model=os.environ.get("RENO_LOCAL_MODEL") or "default",
            timeout=number_setting("RENO_MODEL_TIMEOUT", 45),
            daily_cap=number_setting("RENO_DAILY_CAP", 5),
            input_price=number_setting("RENO_INPUT_PRICE", 2),
            output_price=number_setting("RENO_OUTPUT_PRICE", 10),
            asks_per_hour=int(number_setting("RENO_ASKS_PER_HOUR", 20)),
        )
