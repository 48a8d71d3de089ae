"""Finds the names in a sentence, and says whether the cited memos have them."""

import re
from dataclasses import dataclass

from reno_memos.checker.sentence import Claim, Clause, Sentence, Weights
from reno_memos.checker.sources import Sources
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Entity, Mention
from reno_memos.knowledge.store import Store
from reno_memos.language.lexicon import lexicon
from reno_memos.language.tokens import Token
from reno_memos.retrieval.vocabulary import occurs

ROLE_REACH = 10
_ROLES = dict.fromkeys(["by", "from", "with"], "actor") | dict.fromkeys(
    ["at", "in", "on", "to", "of", "for"], "place"
)
ACTORS = frozenset({"department", "board", "agency", "person"})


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
    def telling(self) -> set[str]:
        """Its terms without such as "Department", unless it has no others."""
        return {t.term for t in self.tokens if t.term and "common_names" not in t.tags} or self.terms

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def clause(self) -> Clause:
        return next(clause for clause in self.sentence.clauses if self.tokens[0] in clause.tokens)

    @property
    def type(self) -> str | None:
        return self.entity.type if self.entity else None

    @property
    def is_label(self) -> bool:
        """True for "Ward 3" and "Phase 2", which are checked as values too."""
        return len(self.tokens) == 1 and "labels" in lexicon().tags(self.tokens[0].kind)

    @property
    def context(self) -> Weights:
        return self.sentence.context(self.tokens[0], self.tokens[-1])

    def is_same(self, other: "Name") -> bool:
        if self.entity and other.entity:
            one, two = self.entity, other.entity
            return one == two or one.id == two.parent_id or two.id == one.parent_id
        return bool(self.terms and other.terms) and (self.terms <= other.terms or other.terms <= self.terms)

    def is_like(self, other: "Name") -> bool:
        """Whether one could be mistaken for the other: two bodies, or two places."""
        if self.is_label or other.is_label:
            return self.tokens[-1].kind == other.tokens[-1].kind
        if self.entity and other.entity:
            types = {self.entity.type, other.entity.type}
            return len(types) == 1 or types <= ACTORS - {"person"}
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


def _opens_with_a_name(store: Store, sentence: Sentence, first: Token) -> bool:
    """Whether a first word that no memo has stands alone before a verb or an aside, as "Acme, the maker"."""
    if sentence.global_id or first.tags or first.word.endswith(("s", "ly", "ing", "ed")):
        return False
    following = [token.word for token in sentence.after(first, 2)]
    is_subject = any(one.subject == (first,) for one in sentence.clauses[0].predicates)
    has_aside = following in ([",", "the"], [",", "a"], [",", "which"])
    return (is_subject or has_aside) and not occurs(store, first.word)


def _acts(sentence: Sentence, tokens: tuple[Token, ...], entity: Entity) -> bool:
    """Whether words without capitals name a department that does something: "police issued", "by police"."""
    verbs = [
        verb for one in sentence.clauses[tokens[0].clause].predicates for verb in (*one.helpers, one.verb)
    ]
    is_subject = any(token in verbs for token in sentence.after(tokens[-1], 1))
    is_agent = any(token.word == "by" for token in sentence.before(tokens[0], 2))
    return entity.type == "department" and (is_subject or is_agent)


def names_in(store: Store, sentence: Sentence) -> list[Name]:
    """The registry's names, and other runs of capitalised words."""
    found = []
    taken: set[int] = set()
    written = resolver_for(store).find(sentence.text)
    casual = resolver_for(store).find(sentence.text, casual=True) if isinstance(sentence, Claim) else written
    for span in casual:
        tokens = tuple(t for t in sentence.tokens if span.start < t.end and t.start < span.end)
        if tokens and (span in written or _acts(sentence, tokens, span.entity)):
            found.append(Name(sentence, tokens, span.entity))
            taken |= {token.start for token in tokens}
    single = (Name(sentence, (token,), None) for token in sentence.tokens if token.start not in taken)
    found += [name for name in single if name.is_label]
    runs: list[list[Token]] = []
    for token in sentence.tokens:
        if token.kind == "word" and token.start not in taken and sentence.text[token.start].isupper():
            if runs and sentence.text[runs[-1][-1].end : token.start] in (" ", "-", " of "):
                runs[-1].append(token)
            else:
                runs.append([token])
    for run in runs:
        opens = not sentence.text[: run[0].start].strip('"( ') or sentence.text[: run[0].start].endswith(": ")
        is_alone = len(run) == 1 and not _opens_with_a_name(store, sentence, run[0])
        if opens and not sentence.written(run[0]).isupper() and (is_alone or not run[0].term):
            run = run[1:]
        if any(token.term and "common_names" not in token.tags for token in run):
            found.append(Name(sentence, tuple(run), None))
    return found


def is_mentioned(name: Name, sources: Sources) -> bool:
    if name.is_label or all("common_names" in token.tags or not token.term for token in name.tokens):
        return True
    if sources.spells(name.written) and (len(name.written) > 4 or all(map(sources.has, name.terms))):
        return True
    telling = [t for t in name.tokens if t.term and "common_names" not in t.tags]
    if not name.entity:
        # The first word of a sentence has its capital whether or not it is a name.
        is_joined = " of " in name.written
        telling = [token for token in telling if token.start or is_joined] or telling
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
