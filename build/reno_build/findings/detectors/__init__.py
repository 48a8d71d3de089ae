"""The built-in detectors. Each module implements the `detect_findings` hook."""

from reno_build.findings.detectors import (
    arithmetic,
    changes,
    dates,
    disagreements,
    gaps,
    movements,
    promises,
    replacements,
    stated_changes,
    sums_of_money,
)

BUILT_IN = (
    promises,
    disagreements,
    stated_changes,
    sums_of_money,
    arithmetic,
    dates,
    gaps,
    replacements,
    movements,
    changes,
)
