"""Checks that each name is in the memos, and is not standing in for another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reno_memos.checker.sentence import Sentence, Weights
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import lead
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Entity, Mention
from reno_memos.knowledge.store import Store
from reno_memos.language.tokens import Token

# Names are swapped less often than they are reworded, so a rival name needs a longer lead than a figure.
EXTRA_LEAD = 0.1
ROLE_REACH = 10
_ROLES = dict.fromkeys(["by", "from", "with"], "actor") | dict.fromkeys(
    ["at", "in", "on", "to", "of", "for"], "place"
)
_ACTORS = frozenset({"department", "board", "agency", "person"})


@dataclass(frozen=True)
class Name:
    sentence: Sentence
    tokens: tuple[Token, ...]
    entity: Entity | None

    @property
    def written(self) -> str:
        return re.sub("'s$", "", self.sentence.text[self.tokens[0].start : self.tokens[-1].end])

    @property
    def terms(self) -> set[str]:
        return {token.term for token in self.tokens if token.term}

    @property
    def context(self) -> Weights:
        return self.sentence.context(self.tokens[0], self.tokens[-1])

    def is_like(self, other: "Name") -> bool:
        """Whether one could be mistaken for the other: two bodies, or two places."""
        if self.entity and other.entity:
            types = {self.entity.type, other.entity.type}
            return len(types) == 1 or types <= _ACTORS - {"person"}
        return self.tokens[-1].word == other.tokens[-1].word

    @property
    def role(self) -> str:
        """Its part in the sentence, going by the preposition before it."""
        for token in self.sentence.before(self.tokens[0], ROLE_REACH):
            if token.word in _ROLES:
                return _ROLES[token.word]
            if token.period:
                return "actor" if self.sentence.text[token.end : token.end + 2] in (", ", " t") else "object"
            if token.clause != self.tokens[0].clause or token.word in (":", " - "):
                break
            is_listed = token.word in (",", "and", "the") or self.sentence.text[token.start].isupper()
            if not is_listed:
                return "object"
        return "actor"


def names_in(store: Store, sentence: Sentence) -> list[Name]:
    """The registry's names, and other runs of capitalised words."""
    found = []
    taken: set[int] = set()
    for span in resolver_for(store).find(sentence.text):
        if tokens := tuple(t for t in sentence.tokens if span.start < t.end and t.start < span.end):
            found.append(Name(sentence, tokens, span.entity))
            taken |= {token.start for token in tokens}
    runs: list[list[Token]] = []
    for token in sentence.tokens:
        if token.kind == "word" and token.start not in taken and sentence.text[token.start].isupper():
            if runs and sentence.text[runs[-1][-1].end : token.start] in (" ", "-"):
                runs[-1].append(token)
            else:
                runs.append([token])
    for run in runs:
        opens = not sentence.text[: run[0].start].strip('"( ') or sentence.text[: run[0].start].endswith(": ")
        if opens and not sentence.written(run[0]).isupper() and (len(run) == 1 or not run[0].term):
            run = run[1:]
        if any(token.term and "common_names" not in token.tags for token in run):
            found.append(Name(sentence, tuple(run), None))
    return found


def _is_mentioned(name: Name, sources: Sources) -> bool:
    if sources.spells(name.written) and (len(name.written) > 4 or all(map(sources.has, name.terms))):
        return True
    telling = [t for t in name.tokens if t.term and "common_names" not in t.tags]
    if not name.entity:
        # The first word of a sentence has its capital whether or not it is a name.
        telling = [token for token in telling if token.start] or telling
        terms = {token.term for token in telling}
        return any(terms <= s.terms | s.background.keys() for s in sources.sentences)
    ids = [text.memo.global_id for text in sources.texts]
    if any(mention.entity_id == name.entity.id for mention in sources.store.of_memos(Mention, ids)):
        return True
    forms = sources.store.query("SELECT alias FROM aliases WHERE entity_id = ?", [name.entity.id])
    written = "|".join(re.escape(form) for form in [name.entity.name, *(row[0] for row in forms)])
    pattern = re.compile(rf"\b(?:{written})\b")
    terms = {token.term for token in telling}
    # One word of a longer name is enough only for a surname or a department.
    is_enough = len(terms) > 1 or name.entity.type in ("person", "department")
    return any(pattern.search(s.text) or (is_enough and terms <= s.terms) for s in sources.sentences)


def _is_same(one: Name, other: Name) -> bool:
    if one.entity and other.entity:
        related = (one.entity.parent_id, other.entity.parent_id)
        return one.entity == other.entity or one.entity.id == related[1] or other.entity.id == related[0]
    return bool(one.terms and other.terms) and (one.terms <= other.terms or other.terms <= one.terms)


def _is_same_type(one: Name, other: Name) -> bool:
    return bool(one.entity and other.entity and one.entity.type == other.entity.type)


def _is_titled(name: Name, sources: Sources) -> bool:
    return any(_is_same(name, one) for text in sources.texts for one in names_in(sources.store, text.title))


def _usurped(name: Name, claimed: list[Name], sources: Sources) -> Name | None:
    """The name that the memos put where the claim puts this one."""
    if any(name.terms <= text.title.terms for text in sources.texts) or _is_titled(name, sources):
        return None
    others = {term for other in claimed if other.is_like(name) for term in other.terms}
    context = {term: weight for term, weight in name.context.items() if term not in others | name.terms}
    context = name.sentence.narrowed(context, name.tokens[0])
    nearest = sources.about(context, 4)
    naming = [s for s in sources.about(context.keys() | name.terms, 40) if name.terms & s.terms][:8]
    stated = [one for s in dict.fromkeys(nearest + naming) for one in names_in(sources.store, s)]
    own = [one.context for one in stated if _is_same(one, name)]
    recognised = {one.sentence for one in stated if _is_same(one, name)}
    own += [
        s.weights(s.tokens)
        for s in nearest + naming
        if s not in recognised and name.terms <= s.terms | (s.lead_in.terms if s.lead_in else set())
    ]
    own = sorted(own, key=lambda one: -sources.fit(context, one))[:2] or [{}]
    rivals = [
        (lead(sources, context, own, one.context), one)
        for one in stated
        if one.sentence in nearest
        and one.is_like(name)
        and not one.sentence.series
        and not (one.sentence in recognised and one.role == "object")
        and (one.role == name.role or (one.sentence not in recognised and _is_same_type(one, name)))
        and not any(_is_same(one, other) for other in claimed if other.is_like(one))
        and (one.role == "actor" or not any(one.terms <= text.title.terms for text in sources.texts))
    ]
    margin, rival = max(rivals, key=lambda pair: pair[0], default=(0, None))
    return rival if margin > EXTRA_LEAD else None


def name_problems(claim: Sentence, sources: Sources) -> Iterator[str]:
    claimed = names_in(sources.store, claim)
    senders = {term for text in sources.texts for term in text.header.terms}
    for name in claimed:
        is_common = all("common_names" in token.tags or not token.term for token in name.tokens)
        if not is_common and not _is_mentioned(name, sources):
            yield f"{name.written} is not named in {sources.label}."
        elif not name.terms <= senders and (rival := _usurped(name, claimed, sources)):
            yield f"This is said of {rival.written}, not of {name.written}. {sources.cite(rival.sentence)}"
