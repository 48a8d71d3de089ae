"""Names each promise. Finding ids and calendar UIDs rest on the name, so one that was given is kept."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from reno_build.citing import topic
from reno_build.collection import Collection
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Commitment
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import key_stems
from reno_memos.language.periods import without_dates
from reno_memos.language.plans import Plan, has_tag
from reno_memos.language.reading import Sentence
from reno_memos.language.topics import things
from reno_memos.language.words import STOP_WORDS, fold

NAME_WORDS = 9
LONGEST_LABEL = 40


def is_label_and_date(text: str) -> bool:
    """Return True for a line such as "Due back: May 2026", whose subject is the heading above it."""
    label, colon, rest = text.partition(": ")
    return bool(colon) and len(label) < LONGEST_LABEL and not without_dates(rest).strip(" .,")


def phrase_of(row: Commitment) -> str:
    """Return an item without its memo's topic, and without the mark that tells it from a namesake."""
    return (row.item.partition(": ")[2] or row.item).partition(f" ({row.global_id}, ")[0]


def phrase_for(plan: Plan, text: str, heading: str | None) -> str:
    """Return the few words that say what is to happen: someone's deed, or the thing that it is done to."""
    sentence, tokens = plan.clause.sentence, plan.clause.tokens
    if is_label_and_date(text) and heading:
        above = Sentence(heading, sentence.calendar)
        if things(above.tokens) and not above.has_tag("agendas", "schedules"):
            return heading.partition(" (")[0].partition(" – ")[0].partition(" - ")[0]
    has_object = plan.action[1:] and (plan.action[1].term or plan.action[1].word in STOP_WORDS - {"in", "by"})
    is_deed = has_tag(plan.actor, "actors") or (plan.actor and has_object)
    if plan.action and (is_deed or plan.action[0].term == "wait"):
        tokens = [token for token in tokens if token.start >= plan.action[0].start]
    elif plan.predicate and (things(plan.subject) or sum(bool(token.term) for token in plan.subject) > 1):
        tokens = plan.subject
    elif not (plan.predicate and plan.subject):
        tokens = list(dropwhile(lambda token: token.kind == "date" or token.word == ":", sentence.tokens))
    tokens = list(dropwhile(lambda token: token.word in (",", ";", "and"), tokens)) or sentence.tokens
    ends_sentence = tokens[-1] is sentence.tokens[-1]
    phrase = sentence.text[
        tokens[0].start : None if ends_sentence else sentence.after(tokens[-1], 1)[0].start
    ]
    if plan.due_text and key_stems(before := phrase.partition(plan.due_text)[0]):
        phrase = before
    words = phrase.partition(", ")[0].partition("; ")[0].rstrip(". :").split()[:NAME_WORDS]
    if plan.predicate and not plan.predicate.subject and tokens[0] in plan.subject:
        words += [token.word for token in plan.action[:1]]  # The second deed of one subject
    while len(words) > 1 and words[-1].lower() in STOP_WORDS:
        words.pop()
    return " ".join(words[1:] if words[1:] and words[0].lower() in ("the", "a", "an") else words)


def _earlier_rows(db: Path) -> list[Commitment]:
    with suppress(RenoError), closing(Store.open(db)) as store:
        return store.select(Commitment, "WHERE origin = 'rules' ORDER BY id")
    return []


def with_earlier_names(rows: Sequence[Commitment], collection: Collection, db: Path) -> list[Commitment]:
    """Give each promise the name that it has in the database which this build replaces.

    A name is kept only while the memo has the title and the words that gave it, so none outlives a cut.
    """
    earlier = {(row.global_id, row.due_date, row.passage): row for row in _earlier_rows(db)[::-1]}
    taken, names = {row.item for row in rows}, dict[str, str]()
    for row in rows:
        if row.item in names:
            continue
        names[row.item] = row.item
        old = earlier.get((row.global_id, row.due_date, row.passage))
        if not old or row.origin != "rules" or old.item in taken:
            continue
        has_title = old.item.startswith(f"{topic(collection.memo_by_id[row.global_id].title)}: ")
        if has_title and fold(phrase_of(old)) in fold(row.passage or ""):
            names[row.item] = old.item
            taken.add(old.item)
    return [replace(row, item=names[row.item]) for row in rows]
