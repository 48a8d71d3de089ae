"""Every listed form of a name, under keys that ignore case, spacing and punctuation."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from reno_memos.knowledge.city import linking_list
from reno_memos.knowledge.names.places import Places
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

    def lines_up_with(self, pieces: Sequence[str]) -> bool:
        """Return True if the pieces only split this form's words, or only join them.

        Doing both makes other words: "City's Park" has the letters of "City Spark".
        """
        ours = _ends(pieces)
        listed = plain_words(self.text.lower().removeprefix("the "))
        without_joints = [word for word in listed if standard(word)]
        spellings = (_ends(words) for words in (self.words, listed, without_joints))
        return any(ours <= theirs or theirs <= ours for theirs in spellings)


def _ends(words: Iterable[str]) -> set[int]:
    """The offset at which each word ends, with no spaces between them."""
    return set(accumulate(map(len, words)))


def keys_of(name: str) -> set[str]:
    """The keys of a name. They hold no spaces, so a word that extraction split or joined still matches."""
    words = plain_words(name)
    if words[:1] == ["the"]:
        words = words[1:]
    if is_acronym(name):
        return {"".join(words)}
    return {"".join(words), "".join(standard_words(words))} - {""}


@lru_cache(maxsize=1 << 16)
def spellings(word: str) -> frozenset[str]:
    """The ways in which a plain word may stand in a key: as it is, spelled out, or singular."""
    return frozenset({word, standard(word).replace(" ", ""), word.removesuffix("s")})


def short_forms(name: str, home: tuple[str, ...]) -> Iterator[str]:
    """The name without the home city before it or a word like "Program" after it, if two words remain."""
    words = name.split()
    end = len(words)
    # Without "Office", what is left is a job title.
    while end > 2 and standard(words[end - 1].lower()) in KIND_WORDS - {"office"}:
        end -= 1
    opens_with_home = tuple(plain_words(" ".join(words[: len(home)]))) == home
    for start in (0, len(home)) if opens_with_home else (0,):
        for stop in {end, len(words)}:
            if 2 <= stop - start < len(words):
                yield " ".join(words[start:stop])


class NameIndex:
    def __init__(self, listed: Iterable[tuple[str, Entity]], places: Places) -> None:
        self.places = places
        self.forms: list[Form] = []
        self._by_key: dict[str, list[Form]] = {}
        names = list(dict.fromkeys(listed))
        self._add(names, shortened=False)
        shorter = [(short, entity) for name, entity in names for short in short_forms(name, places.home)]
        self._add(shorter, shortened=True)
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

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word of every form."""
        return KIND_WORDS.union(word for form in self.forms for word in plain_words(form.text))

    @cached_property
    def local_vocabulary(self) -> frozenset[str]:
        """The words of every form but those of outside bodies."""
        local = (form for form in self.forms if form.entity.type != "agency")
        return frozenset(word for form in local for word in plain_words(form.text))

    @cached_property
    def everyday_acronyms(self) -> frozenset[str]:
        """The acronyms that mean something else in lower case."""
        return frozenset(acronym.lower() for acronym in linking_list("everyday_acronyms"))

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
