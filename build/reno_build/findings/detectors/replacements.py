"""A memo that a correction replaces."""

from collections.abc import Iterator

from reno_build.citing import finding_id, topic
from reno_build.collection import Collection, by_memo
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding
from reno_memos.language.periods import long_date, period_label
from reno_memos.language.phrasing import listed


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    logs = by_memo(collection.log_counts)
    for old in collection.memos:
        if not (new := collection.memo_by_id.get(old.replaced_by or "")):
            continue
        covers = f" for {period_label(old.period)}" if old.period else ""
        text = (
            f"{new.global_id}, of {long_date(new.date_published)}, replaces {old.global_id}, the "
            f"{old.series or topic(old.title)} memo{covers} published on {long_date(old.date_published)}"
        )
        had = {log.name for log in logs[old.global_id]}
        if had and (added := [log.name.lower() for log in logs[new.global_id] if log.name not in had]):
            text += f", and adds the log of {listed(added)} that it lacked"
        yield Finding(
            finding_id("replaced", old.global_id),
            "replaced",
            f"{text}. The earlier memo still counts as published, but is left out of series and totals.",
            (old.global_id, new.global_id),
            "inferred",
            subject=old.series or topic(old.title),
            importance=0.5,
            date=new.date_published,
            evidence=(Evidence(new.global_id, "summary", f"Published as: {new.title}"),),
        )
