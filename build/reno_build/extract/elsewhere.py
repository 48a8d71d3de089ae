"""Keeps the registry's local names out of another government's documents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from reno_build.extract.engine import Reading
from reno_memos.knowledge.names import Resolver


def from_elsewhere(readings: Sequence[Reading], resolver: Resolver) -> dict[str, str]:
    """The government of each memo that is not the home city's, by memo id.

    A text that names no place is taken to be from where most of the others are.
    """
    texts = {each.memo.global_id: _text(each) for each in readings if each.sections}
    placeless = [key for key, text in texts.items() if not resolver.places.is_in(text)]
    named = {key: name for key in placeless if (name := resolver.places.other_government(texts[key]))}
    if len(named) > len(texts) - len(placeless):
        likeliest = Counter(named.values()).most_common(1)[0][0]
        return named | {key: likeliest for key in placeless if key not in named}
    return named


def _text(reading: Reading) -> str:
    return "\n".join([reading.memo.title, *(section.text for section in reading.sections)])


def without_local_names(readings: Sequence[Reading], resolver: Resolver) -> list[Reading]:
    """The readings, in which another government's memos keep only the names that are right anywhere."""
    elsewhere = from_elsewhere(readings, resolver)
    kept = []
    for reading in readings:
        if reading.memo.global_id in elsewhere:
            named = ((mention, resolver.entity(mention.entity_id)) for mention in reading.mentions)
            right = (each for each, entity in named if entity and resolver.holds_elsewhere(each.text, entity))
            reading = replace(reading, mentions=tuple(right))
        kept.append(reading)
    return kept
