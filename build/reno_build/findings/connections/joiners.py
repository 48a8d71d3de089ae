"""The things that may join two subjects: names, groups of people, sums, and another memo's own topic."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from pydantic import TypeAdapter, ValidationError

from reno_build.citing import TITLE_FILLER
from reno_build.extract.entities.unknown import COMMON_WORDS, HEAD_TYPES
from reno_memos.errors import InputError
from reno_memos.knowledge.city import linking_list
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Entity, JoinedBy, Memo, Statement
from reno_memos.language.lexicon import lexicon
from reno_memos.language.words import STOP_WORDS, fold, singular, word_set, words
from reno_memos.yaml_files import registry_file

# The last word of a name says what it is, where the registry does not.
HEADS: dict[str, JoinedBy] = {
    **dict.fromkeys(word_set("fund account grant tax bond"), "money"),
    **dict.fromkeys(word_set("act"), "law"),
    **dict.fromkeys(word_set("inc llc corporation company"), "vendor"),
    **dict.fromkeys(word_set("board commission committee"), "body"),
    **dict.fromkeys(
        word_set("park area facility center plant library plaza trail bridge pool theater campus apartment"),
        "place",
    ),
}
# What the names in each list of registry/linking.yaml are. The background ones join nothing.
LISTS: dict[str, JoinedBy | None] = {
    "background": None,
    "funding": "money",
    "laws": "law",
    "vendors": "vendor",
}
# A shared government, like a shared department, is no link.
GOVERNMENTS = word_set("city county state")
# A pair of words is a memo's topic if its title has it, or its prose this many times.
OFTEN = 3
# A rounder or smaller sum turns up twice by chance.
FEWEST_DIGITS, LEAST_SUM = 4, 10_000

_NAME = re.compile(r"\b[A-Z][\w'-]*(?: (?:& )?[A-Z][\w'-]*)+(?:, (?:Inc|LLC)\b)?")
_BILL = re.compile(r"\b(?:(?P<house>[AS])(?:B|ssembly Bill|enate Bill) ?(?P<number>[0-9]{1,4}))\b")
_MEASURE = re.compile(r"\b(?:Measure|Proposition) [A-Z0-9]{1,3}\b")
# Here the word is a rank, and names no group.
_RANK = re.compile(
    r"\bsenior (?:staff|manage|leader|debt|lien|planner|engineer|analyst|officer|advis[eo]r)", re.I
)
_RUN_OF_WORDS = re.compile(r"(?<![\w'-])[A-Za-z]+(?: [A-Za-z]+)+(?![\w'-])")
_NO_TOPIC = frozenset({"filler", "general", "actors", "rising", "falling", "adverbs", "reporting"})


@dataclass(frozen=True)
class Joiner:
    kind: JoinedBy
    # The same in every build, and for every form of the name.
    key: str
    name: str = field(compare=False)
    entity: Entity | None = field(default=None, compare=False)

    @property
    def is_phrase(self) -> bool:
        return self.kind == "topic" and not self.entity

    def named_in(self, text: str) -> str:
        """Return its name. A phrase is worded as the text has it, with the rest of any name that it is in."""
        name = self.name
        if self.is_phrase:
            wording = dict(_pairs(text)).get(self.key, name)
            name = next((run for run in _names(fold(text)) if wording in run), wording)
        return name[0].upper() + name[1:]


def _names(text: str) -> Iterator[str]:
    """Yield each run of capitalised words, without a word that only opens the sentence."""
    for run in _NAME.findall(text):
        opener, _, rest = run.partition(" ")
        yield rest if opener.lower() in STOP_WORDS else run


@lru_cache(maxsize=50_000)
def _is_topic_word(word: str) -> bool:
    is_vague = word in TITLE_FILLER or not lexicon().tags(word).isdisjoint(_NO_TOPIC)
    return len(word) > 2 and not is_vague


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Yield the key and the wording of each pair of neighbouring words that could name a topic."""
    for run in _RUN_OF_WORDS.findall(fold(text)):
        for first, second in pairwise(run.split()):
            if _is_topic_word(first.lower()) and _is_topic_word(second.lower()):
                yield f"{first.lower()} {singular(second.lower())}", f"{first} {second}"


def topics_of(memo: Memo, prose: Sequence[Statement]) -> set[str]:
    """Return the keys of the pairs of words that say what a memo is about.

    Such a pair has a telling word of the title, and stands in the title or often in the prose.
    """
    telling = set(map(singular, words(memo.title))) - COMMON_WORDS
    counts = Counter(key for one in prose for key in dict(_pairs(one.text)))
    keys = {key for key, count in counts.items() if count >= OFTEN} | dict(_pairs(memo.title)).keys()
    return {key for key in keys if telling.intersection(key.split())}


def _listed_groups() -> dict[str, list[str]]:
    try:
        return TypeAdapter(dict[str, list[str]]).validate_python(registry_file("groups.yaml").get("groups"))
    except ValidationError as error:
        place = ", ".join(map(str, ["groups", *error.errors()[0]["loc"]]))
        cure = "Write each group like `Seniors: [senior, older adult]`."
        raise InputError.at("registry/groups.yaml", place, "is not a list of words", cure) from None


class Joiners:
    """Finds the joiners in a statement. `topics` are those of every memo."""

    def __init__(self, resolver: Resolver, topics: set[str]) -> None:
        self._resolver, self._topics = resolver, topics
        self._kinds = {key: kind for name, kind in LISTS.items() for key in linking_list(name)}
        self._groups: dict[str, list[tuple[str, Joiner]]] = defaultdict(list)
        for name, forms in _listed_groups().items():
            for form in forms:
                spelled = [singular(word) for word in words(form)] or [""]
                self._groups[spelled[0]].append((f" {' '.join(spelled)} ", Joiner("people", name, name)))

    def of(self, statement: Statement, is_quotable: bool) -> set[Joiner]:
        found = set(self._listed(statement))
        if is_quotable or any(amount.kind == "money" for amount in statement.quantities):
            found |= self.groups_in(statement.text)
        if is_quotable:
            found.update(self._sums(statement), self._unlisted(fold(statement.text)))
            pairs = (pair for pair in _pairs(statement.text) if pair[0] in self._topics)
            found.update(Joiner("topic", key, wording) for key, wording in pairs)
        return found

    def _kind(self, entity: Entity) -> JoinedBy | None:
        named = [singular(word) for word in words(entity.name)]
        if entity.id in self._kinds:
            return self._kinds[entity.id]
        if entity.type == "project":
            return HEADS.get(named[-1], "topic")
        is_government = named[0] in GOVERNMENTS or named[-1] in GOVERNMENTS
        return "body" if entity.type in ("board", "agency") and not is_government else None

    def _listed(self, statement: Statement) -> Iterator[Joiner]:
        for entity in filter(None, map(self._resolver.entity, statement.entity_ids)):
            if kind := self._kind(entity):
                yield Joiner(kind, entity.id, entity.name, entity)
            # One ward's board is also one of the boards of all wards.
            parent = self._resolver.entity(entity.parent_id or "")
            if parent and entity.type == parent.type == "board" and statement.kind == "heading":
                yield Joiner("body", parent.id, parent.name, parent)

    def _unlisted(self, text: str) -> Iterator[Joiner]:
        """Yield the names that the registry lacks."""
        found: list[tuple[JoinedBy, str]] = [("money", name) for name in _MEASURE.findall(text)]
        found += [("law", f"{bill['house']}B {bill['number']}") for bill in _BILL.finditer(text)]
        for name in _names(text):
            *named, head = map(singular, words(name))
            if head in HEADS and set(named) - COMMON_WORDS - HEAD_TYPES.keys():
                found.append((HEADS[head], name))
        for kind, name in found:
            if not self._resolver.find(name):
                yield Joiner(kind, " ".join(words(name)), name)

    def groups_in(self, text: str) -> set[Joiner]:
        plain = [singular(word) for word in words(_RANK.sub("", text))]
        forms = (pair for word in self._groups.keys() & plain for pair in self._groups[word])
        return {group for form, group in forms if form in f" {' '.join(plain)} "}

    @staticmethod
    def _sums(statement: Statement) -> Iterator[Joiner]:
        for amount in statement.quantities:
            digits = f"{amount.value:.0f}".rstrip("0")
            if amount.kind == "money" and amount.value >= LEAST_SUM and len(digits) >= FEWEST_DIGITS:
                yield Joiner("money", f"${amount.value:.2f}", amount.text)
