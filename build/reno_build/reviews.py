"""Lays a person's decisions over what the build found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.knowledge.names.words import name_key
from reno_memos.knowledge.records import (
    Background,
    Commitment,
    Finding,
    MeetingOutcome,
    Memo,
    Relationship,
    Suggestion,
)
from reno_memos.knowledge.verdicts import Verdicts, edge_of, read_verdicts

CATEGORY_CONFIRMED = "A person confirmed the category."
OF_PROMISES = ("overdue", "deadline_slip", "stalled", "coming_up")
NOT_OVERDUE = "The date has passed. A person reviewed it, and does not count it as overdue."


def reviewed_relationships(collection: Collection, verdicts: Verdicts) -> tuple[Relationship, ...]:
    """Without the rejected ones. The accepted ones are confirmed, and are kept even if no longer found."""
    edges = {edge_of(relationship): relationship for relationship in collection.relationships}
    for edge, decided in verdicts.relations.items():
        loaded = {edge.source, edge.target} <= collection.memo_by_id.keys()
        if decided.verdict == "reject":
            edges.pop(edge, None)
        elif loaded and edge.source != edge.target:
            added = Relationship(edge.source, edge.target, decided.type, decided.reason, "catalog")
            edges[edge] = replace(edges.get(edge, added), review_state="confirmed")
    return tuple(edges.values())


def is_open(suggestion: Suggestion, verdicts: Verdicts) -> bool:
    if suggestion.kind in ("title", "date"):
        return (suggestion.memo_ids[0], suggestion.kind) not in verdicts.headers
    if suggestion.kind == "category":
        return not all(global_id in verdicts.categories for global_id in suggestion.memo_ids)
    return name_key(suggestion.text) not in verdicts.rejected_names


def _categorised(collection: Collection, verdicts: Verdicts, context: Context) -> Iterator[Memo]:
    known = {category.name for category in collection.categories}
    for memo in collection.memos:
        decided = verdicts.categories.get(memo.global_id)
        if decided is None:
            yield memo
        elif decided.category is None:
            yield replace(memo, category=None, subcategory=None)
        elif decided.category in known:
            notes = " ".join(filter(None, (memo.notes, CATEGORY_CONFIRMED)))
            yield replace(memo, category=decided.category, notes=notes)
        else:
            context.warn(
                f"data/reviews.yaml files {memo.global_id} under {decided.category}, which is not a "
                "category of this build. Correct or delete that entry."
            )
            yield memo


def _without_dismissed_verdicts(
    rows: Iterable[Commitment], dismissed: Iterable[Finding]
) -> Iterator[Commitment]:
    """A promise is no longer overdue once a person dismisses the finding that says so."""
    cleared = {(f.memo_ids[0], f.subject, f.date) for f in dismissed if f.kind == "overdue"}
    for row in rows:
        is_cleared = row.outcome == "overdue" and (row.global_id, row.item, row.due_date) in cleared
        yield replace(row, outcome="open", outcome_text=NOT_OVERDUE) if is_cleared else row


def _dismissed(findings: Sequence[Finding], verdicts: Verdicts) -> set[str]:
    """Return the ids that a person rejected. A promise that has a new name is known by its quotation."""
    rejected = {key: each.text or "" for key, each in verdicts.findings.items() if each.verdict == "reject"}
    lost = rejected.keys() - {finding.id for finding in findings}
    quotations = {(key.rpartition("-")[0], rejected[key].partition("”")[0]) for key in lost}
    return rejected.keys() | {
        finding.id
        for finding in findings
        if finding.kind in OF_PROMISES
        and finding.id not in verdicts.findings
        and (finding.id.rpartition("-")[0], finding.text.partition("”")[0]) in quotations
    }


def _background(verdicts: Verdicts, context: Context) -> tuple[Background, ...]:
    accepted = {}
    for one in verdicts.background.values():
        if one.verdict == "accept" and context.resolver.entity(one.entity):
            accepted[one.entity] = Background(one.entity, one.item, one.label, one.description)
        elif one.verdict == "accept":
            context.warn(
                f"data/reviews.yaml has background for {one.entity}, which is not in the registry. "
                "Correct or delete that entry."
            )
    return tuple(accepted.values())


def _outcomes(collection: Collection, verdicts: Verdicts, context: Context) -> Iterator[MeetingOutcome]:
    for (day, global_id), recorded in verdicts.outcomes.items():
        if global_id in collection.memo_by_id:
            yield MeetingOutcome(global_id, day, recorded.outcome, recorded.source)
        else:
            context.warn(
                f"data/reviews.yaml has an outcome of {day} for {global_id}, which is not a memo of this "
                "build, so it is not shown. Load the memo, or correct or delete that entry."
            )


def apply_reviews(collection: Collection, context: Context) -> Collection:
    verdicts = read_verdicts()
    dismissed = _dismissed(collection.findings, verdicts)
    gone = [finding for finding in collection.findings if finding.id in dismissed]
    return replace(
        collection,
        commitments=tuple(_without_dismissed_verdicts(collection.commitments, gone)),
        background=_background(verdicts, context),
        memos=tuple(_categorised(collection, verdicts, context)),
        meeting_outcomes=tuple(_outcomes(collection, verdicts, context)),
        relationships=reviewed_relationships(collection, verdicts),
        suggestions=tuple(each for each in collection.suggestions if is_open(each, verdicts)),
        findings=tuple(finding for finding in collection.findings if finding.id not in dismissed),
        connections=tuple(each for each in collection.connections if each.id not in dismissed),
    )
