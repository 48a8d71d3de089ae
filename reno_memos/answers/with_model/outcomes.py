"""The answer that stands once a model has written: its claims, or why there are none."""

from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import Answer, Source
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.unsure import MOST_PASSAGES
from reno_memos.answers.with_model.writing import Writing
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.records import MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted
from reno_memos.llm.model import Model

MACHINE_WRITTEN = (
    "This answer is machine-written and not authoritative. "
    "Each claim was checked against the memos, not against the world."
)


def with_notice(keyless: Answer, why: str, withheld: int = 0) -> Answer:
    notice = f"{why} This answer was put together by rules instead. {keyless.notice}"
    return replace(keyless, withheld=withheld, notice=notice.strip())


def _answered(store: Store, blank: Answer, keyless: Answer, writing: Writing) -> Answer:
    # A chart that the rules chose stays only if the model's answer draws on its figures.
    charted = {point.series_name for point in store.of_memos(MetricPoint, writing.kept[0].memo_ids)}
    return replace(
        blank,
        kind="synthesis",
        claims=writing.kept,
        memos=sources(store, writing.kept, blank.memos),
        metrics=tuple(name for name in keyless.metrics if name in charted),
        withheld=writing.withheld,
        confidence=len(writing.kept) / (len(writing.kept) + writing.withheld),
        reason=None,
        notice=f"{MACHINE_WRITTEN} {blank.notice}",
    )


def _not_covered(store: Store, model: Model, blank: Answer, keyless: Answer, writing: Writing) -> Answer:
    """The model read only some memos, so its finding nothing is never given as the City's silence."""
    read = store.memos(writing.dossier.memo_ids)
    notes = [f"{model.label} found no answer to this in the {counted(len(read), 'memo')} that it read."]
    if not read:
        notes = [f"{model.label} found no memo on this to read."]
    if summaries := sum(not memo.has_text for memo in read):
        notes.append(f"It had only our summary of {summaries} of them.")
    if keyless.reason in (None, "not_found"):
        notes += ["The memos may still hold one.", blank.notice]
    else:
        notes.append(keyless.notice)
    reason = keyless.reason or "not_found"
    return replace(blank, notice=" ".join(notes), reason=reason, passages=keyless.passages)


def _direct_answer_withheld(store: Store, model: Model, blank: Answer, writing: Writing) -> Answer:
    """The other claims are left out too, since whoever reads the first claim takes it for the answer."""
    _, verdict = writing.checked[0]
    nearest = [*verdict.passages, *(item for claim in writing.kept for item in claim.evidence)]
    passages = tuple(dict.fromkeys(nearest))[:MOST_PASSAGES]
    notice = (
        f"{model.label}'s direct answer is withheld, because it did not pass the check against the memos. "
        f"It wrote {counted(len(writing.kept), 'other claim')} that passed, which we leave out "
        f"so that no side remark is taken for the answer. {blank.notice}"
    )
    return replace(blank, withheld=writing.withheld, passages=passages, notice=notice)


def outcome(
    store: Store, model: Model, keyless: Answer, writing: Writing, read: Sequence[Source], note: str
) -> Answer:
    """Return the answer to show. `read` are the memos that the model was given, best first."""
    cut = withheld_notice(store, (memo.global_id for memo in read))
    blank = Answer(
        keyless.question,
        "no_answer",
        model.engine,
        memos=sources(store, (), read),
        notice=coverage_notice(store, *keyless.lasting_notes, note, writing.dossier.notice, cut),
        read_as=keyless.read_as,
        after=keyless.after,
        follows=keyless.follows,
        follow_ups=keyless.follow_ups,
        confidence=0.0,
        reason="not_found",
    )
    if writing.has_answer:
        return _answered(store, blank, keyless, writing)
    if not (writing.covered and writing.checked):
        return _not_covered(store, model, blank, keyless, writing)
    if writing.kept:
        return _direct_answer_withheld(store, model, blank, writing)
    written = counted(writing.withheld, "claim")
    why = f"{model.label}'s direct answer is withheld: it wrote {written}, and none passed the check."
    return with_notice(keyless, why, writing.withheld)
