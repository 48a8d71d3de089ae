"""Every listed form of a name, under keys that ignore case, spacing and punctuation."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.knowledge.names.words import KIND_WORDS, is_acronym, plain_words, standard, standard_words
from reno_memos.knowledge.records import Entity


@dataclass(frozen=True, slots=True)
class Form:
    """One way to write a name."""

    text: str
    entity: Entity
    words: tuple[str, ...]
    # Derived from a listed form by dropping words.
    shortened: bool


def keys_of(name: str) -> set[str]:
    """Keys hold no spaces, so a word that extraction split or joined still matches."""
    words = plain_words(name)
    if words[:1] == ["the"]:
        words = words[1:]
    if is_acronym(name):
        return {"".join(words)}
    return {"".join(words), "".join(standard_words(words))} - {""}


@lru_cache(maxsize=1 << 16)
def spellings(word: str) -> frozenset[str]:
    """What a plain word of a text may add to a key."""
    return frozenset({word, standard(word).replace(" ", ""), word.removesuffix("s")})


def short_forms(name: str) -> Iterator[str]:
    """The name without a leading "Reno" or a trailing "Program", if two words remain."""
    words = name.split()
    end = len(words)
    # Without "Office", what is left is a job title.
    while end > 2 and standard(words[end - 1].lower()) in KIND_WORDS - {"office"}:
        end -= 1
    for start in (0, 1) if words[:1] == ["Reno"] else (0,):
        for stop in {end, len(words)}:
            if 2 <= stop - start < len(words):
                yield " ".join(words[start:stop])


class NameIndex:
    def __init__(self, listed: Iterable[tuple[str, Entity]]) -> None:
        self.forms: list[Form] = []
        self._by_key: dict[str, list[Form]] = {}
        names = list(dict.fromkeys(listed))
        self._add(names, shortened=False)
        self._add([(short, entity) for name, entity in names for short in short_forms(name)], shortened=True)
        self._keys = sorted(self._by_key)
        self.may_open = lru_cache(maxsize=1 << 15)(self._may_open)

    def _add(self, names: Iterable[tuple[str, Entity]], *, shortened: bool) -> None:
        """Add one rank of forms. A key that an earlier rank holds stays with it."""
        added = defaultdict(list)
        for name, entity in names:
            if keys := keys_of(name) - self._by_key.keys():
                form = Form(name, entity, tuple(standard_words(plain_words(name))), shortened)
                self.forms.append(form)
                for key in keys:
                    added[key].append(form)
        self._by_key.update(added)

    def under(self, key: str) -> list[Form]:
        return self._by_key.get(key, [])

    def _may_open(self, word: str) -> bool:
        return any(map(self.continues, spellings(word) - {""}))

    def continues(self, prefix: str) -> bool:
        """Whether any key starts with this."""
        at = bisect_left(self._keys, prefix)
        return at < len(self._keys) and self._keys[at].startswith(prefix)


def entities_of(forms: Iterable[Form]) -> list[Entity]:
    return list(dict.fromkeys(form.entity for form in forms))
