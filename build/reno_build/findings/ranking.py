"""Runs the detectors, merges repeats, and puts what matters most first."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from reno_build.collection import Collection
from reno_build.findings.detectors import BUILT_IN
from reno_build.hooks import plugin_manager
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Finding
from reno_memos.language.likeness import figures_in

# Two detectors can reach one disagreement by different roads. They then give the same figures.
MERGED_BY_FIGURES = ("discrepancy", "self_contradiction")
# Each of these stands for one promise, and the tracker counts the same promises.
NEVER_MERGED = ("overdue", "deadline_slip")
# A repeat is sought among this many findings on the same memos, and adds evidence up to this many lines.
MOST_COMPARED = 40


def _check(finding: object, collection: Collection, detector: str) -> Finding:
    cure = "Mend or uninstall the package that provides it."
    if not isinstance(finding, Finding):
        raise RenoError(f"The detector {detector} returned {finding!r}, which is not a Finding. {cure}")
    unknown = [memo_id for memo_id in finding.memo_ids if memo_id not in collection.memo_by_id]
    if unknown or not finding.memo_ids:
        cited = f"the unknown memo {unknown[0]}" if unknown else "no memo"
        raise RenoError(f"The detector {detector} cites {cited} in its finding {finding.id}. {cure}")
    return replace(finding, memo_ids=tuple(dict.fromkeys(finding.memo_ids)))


def _is_repeat(finding: Finding, kept: Finding) -> bool:
    if finding.kind in NEVER_MERGED:
        return False
    if finding.kind not in MERGED_BY_FIGURES:
        return finding.text == kept.text
    ours, theirs = figures_in(finding.text), figures_in(kept.text)
    return finding.text == kept.text or len(ours & theirs) >= max(2, 0.6 * min(len(ours), len(theirs)))


def ranked(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Most important first, and the newest first among equals. A repeat adds only its evidence."""
    ordered = sorted(findings, key=lambda finding: finding.id)
    ordered.sort(key=lambda finding: (finding.importance, finding.date or ""), reverse=True)
    kept: dict[str, Finding] = {}
    alike: dict[tuple[str, frozenset[str]], list[str]] = defaultdict(list)
    for finding in ordered:
        group = alike[finding.kind, frozenset(finding.memo_ids)]
        first = next(
            (other for other in group[-MOST_COMPARED:] if _is_repeat(finding, kept[other])), finding.id
        )
        if first not in kept:
            group.append(first)
        earlier = kept.get(first, finding)
        added = finding.evidence if len(earlier.evidence) < MOST_COMPARED else ()
        kept[first] = replace(earlier, evidence=tuple(dict.fromkeys(earlier.evidence + added)))
    return tuple(kept.values())


def add_findings(collection: Collection) -> Collection:
    found: list[Finding] = []
    for detector in plugin_manager(BUILT_IN).hook.detect_findings.get_hookimpls():
        arguments = [collection] if detector.argnames else []
        results: Iterable[object] = detector.function(*arguments) or ()  # type: ignore[assignment]
        found += [_check(finding, collection, detector.plugin_name) for finding in results]
    return replace(collection, findings=ranked(found))
