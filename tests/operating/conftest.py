from datetime import date

import pytest

from reno_build import today


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(today, "clock_day", lambda city: date(2026, 12, 1))
