"""The public home of `long_date`, which detectors in other packages import."""

from reno_memos.language.periods import long_date

__all__ = ["long_date"]
