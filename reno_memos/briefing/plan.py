"""Stage 2: what the topic stands for in the registry, and the question behind each heading."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from reno_memos.answers.wants import whole_words
from reno_memos.briefing.results import Briefing, Heading, Plan, Role, SectionPlan, Template
from reno_memos.briefing.template import NUMBERING
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Alias, Entity
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted
from reno_memos.language.words import STOP_WORDS, fold, stem, stem_set, words
from reno_memos.yaml_files import read_versioned

_LISTS = read_versioned(Path(__file__).with_name("headings.yaml"))
_ROLES: dict[Role, dict[str, str]] = _LISTS["roles"]
_CUES = {role: whole_words("|".join(entry["cues"])) for role, entry in _ROLES.items()}
_PLAIN = stem_set(_LISTS["plain_words"])
FRAMING = stem_set(_LISTS["framing_words"])
_NAMES_A_SUBJECT = whole_words(r"on|for|with|about|from|in|to")


def role_of(text: str, among: Iterable[Role] = _CUES) -> Role | None:
    return next((role for role in among if _CUES[role].search(fold(text))), None)


def question_for(role: Role, topic: str) -> str:
    return _ROLES[role].get("question", "").format(topic)


def subject_words(text: str, topic: str = "") -> list[str]:
    """Return the words that say what a heading is about, beyond the topic and the kind of section."""
    text, known = fold(text), _PLAIN | set(map(stem, words(topic)))
    cued = {word for cue in _CUES.values() for found in cue.finditer(text) for word in words(found[0])}
    return [word for word in words(text) if word not in STOP_WORDS | cued and stem(word) not in known]


def _section(store: Store, heading: Heading, topic: str) -> SectionPlan:
    text = city_of(store).without_name(NUMBERING.sub("", heading.text))
    own, asked = role_of(text), role_of(heading.asks)
    subject = subject_words(text, topic)
    role = own or asked or "background"
    if not subject or own in ("summary", "sources", "opinion"):
        return SectionPlan(role, question_for(role, topic))
    if own == "people" and text.endswith("?"):
        own = None  # "Who won the bid?" does not ask who sent the memos.
    is_repeated = not set(map(stem, subject)).isdisjoint(map(stem, words(heading.asks)))
    is_meant = is_repeated or _NAMES_A_SUBJECT.search(text) or asked in ("figures", "money", "opinion")
    otherwise = None if is_meant or own else asked
    return SectionPlan(own or "subject", f"{text} {topic}", " ".join(subject), otherwise)


def make_plan(store: Store, topic: str, template: Template, since: str | None) -> Plan:
    resolver = resolver_for(store)
    entity = resolver.resolve(topic) or resolver.resolve(re.sub(r"(?i)^the ", "", topic))
    named = [entity] if entity else [span.entity for span in resolver.find(topic, casual=True)]
    aliases = [a.alias for each in named for a in store.select(Alias, "WHERE entity_id = ?", [each.id])]
    related = store.select(Entity, "WHERE parent_id = ? AND type <> 'person'", [entity.id]) if entity else []
    owners = filter(None, (resolver.entity(each.parent_id or "") for each in named))
    return Plan(
        topic,
        since,
        entity.id if entity else None,
        tuple(dict.fromkeys([*(each.name for each in named), *aliases])),
        tuple(each.id for each in related),
        tuple(owner.name for owner in owners),
        tuple(_section(store, heading, topic) for heading in template.sections),
    )


def outline_as_read(briefing: Briefing) -> Iterator[str]:
    """Yield a line for each part of the user's outline, saying what was made of it."""
    template = briefing.template
    if template.title:
        yield f"“{template.title}”: the title."
    if template.words:
        yield f"The whole: at most {counted(template.words, 'word')}."
    for text in template.unused:
        yield f"“{text}”: not used, since it stands above the first heading."
    for heading, plan, found in zip(
        template.sections, briefing.plan.sections, briefing.retrieve.sections, strict=True
    ):
        holds = "statements" if found.role == "subject" else _ROLES[found.role]["holds"]
        parts = [f"{holds} on “{plan.subject}”" if plan.subject and found.role == plan.role else holds]
        for most, unit in ((heading.limit.words, "word"), (heading.limit.sentences, "sentence")):
            if most:
                parts.append(f"at most {counted(most, unit)}")
        if heading.asks:
            parts.append(f"with the note “{heading.asks}”")
        yield f"“{heading.text}”: {'; '.join(parts)}."
