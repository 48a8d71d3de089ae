"""A cited briefing on a topic, in the user's outline. See docs/briefings.md."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from reno_memos.answers.answer import Engine, Source
from reno_memos.briefing.checking import Checker
from reno_memos.briefing.material import gather_material
from reno_memos.briefing.plan import make_plan
from reno_memos.briefing.results import Briefing, Checked, Line, Part, Template
from reno_memos.briefing.scope import find_scope, unknown_topic
from reno_memos.briefing.template import BUILT_IN, DIGEST
from reno_memos.briefing.writing import Writer, write
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Background
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import find_dates, long_date
from reno_memos.language.phrasing import counted
from reno_memos.language.words import squash

LONGEST_TOPIC = 200
_TOPIC_SLOT = re.compile(r"[\[{<]+\s*(?:topic|subject)\s*[\]}>]+", re.I)


def read_since(text: str) -> str:
    """The ISO form of a day, or of a month's first day, that is typed with its year."""
    found = find_dates(re.sub(r"^\s*(\d{4}-\d\d)\s*$", r"\1-01", text[:40]), date.today(), casual=True)
    if len(found) != 1 or not found[0].has_year:
        raise RenoError(f"“{text[:40]}” is not a date with a year. Write it like 2026-03-01.")
    return found[0].period.first.isoformat()


def _notice(store: Store, briefing: Briefing) -> str:
    government, covered = city_of(store).government, store.coverage.label
    parts = [f"Machine-written from {government} memos published {covered}, and not authoritative."]
    if days := [long_date(source.date_published) for source in briefing.sources]:
        parts.append(
            f"It cites {counted(len(days), 'memo')} ({' to '.join(dict.fromkeys([days[0], days[-1]]))})."
        )
    if any(memo.summary_origin != "excerpt" for memo in store.memos(s.global_id for s in briefing.sources)):
        parts.append("Only words in quotation marks are the City’s own.")
    if not briefing.retrieve.about:
        parts.append("We found no memo that is mainly about this, so it gathers passing mentions.")
    return " ".join(parts)


def _glossary(store: Store, parts: Sequence[Part]) -> tuple[tuple[str, Background], ...]:
    known = {one.entity_id: one for one in store.select(Background)}
    lines = [line for part in parts for line in part.lines if known]
    named = {
        span.entity.name: span.entity.id for line in lines for span in resolver_for(store).find(line.text)
    }
    return tuple((name, known[entity_id]) for name, entity_id in sorted(named.items()) if entity_id in known)


def written(
    store: Store,
    briefing: Briefing,
    prose: Mapping[int, Sequence[Line]],
    engine: Engine = "rules",
) -> Briefing:
    """Stages 4 and 5, over what the first three found."""
    found, checker = briefing.retrieve, Checker(store, has_prose=bool(prose))
    published = {memo.global_id: memo.date_published for memo in store.memos([*found.about, *found.touching])}
    writer = Writer(checker.passes, published, is_digest=bool(briefing.plan.since))
    parts = write(writer, briefing.template, found.sections, prose, engine)
    cited = store.memos(global_id for part in parts for global_id in part.memo_ids)
    sources = tuple(
        Source.of(memo, "about the topic" if memo.global_id in found.about else "touches on the topic")
        for memo in sorted(cited, key=lambda memo: (memo.date_published, memo.global_id))
    )
    briefing = replace(
        briefing, write=parts, check=checker.result(parts), sources=sources, glossary=_glossary(store, parts)
    )
    return replace(briefing, notice=_notice(store, briefing))


def _title(topic: str, template: Template, since: str | None) -> str:
    name = template.title or ("Digest" if since else "Briefing")
    title = _TOPIC_SLOT.sub(lambda _: topic, name)
    title = title if topic.lower() in title.lower() else f"{name}: {topic}"
    return f"{title}, since {long_date(since)}" if since else title


def brief(store: Store, topic: str, template: Template | None = None, since: str | None = None) -> Briefing:
    """The keyless briefing. `since` is an ISO day. Raises UnknownTopic where no memo covers the topic."""
    topic = squash("".join(char if char.isprintable() else " " for char in topic))
    if not re.search(r"[^\W_]", topic) or len(topic) > LONGEST_TOPIC:
        raise RenoError(f"Give a topic of at most {LONGEST_TOPIC} characters, such as: garbage rates.")
    if not store.coverage.memos:
        raise unknown_topic(store, topic)
    template = template or (DIGEST if since else BUILT_IN)
    plan = make_plan(store, topic, template, since)
    found = gather_material(find_scope(store, plan), plan, template)
    title, listing = _title(topic, template, since), city_of(store).listing_url
    unwritten = Briefing(title, "", template, plan, found, (), Checked(0, ()), (), listing)
    return written(store, unwritten, {})
