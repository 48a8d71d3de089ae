"""Pass 2: the registry's names, as spans of the unchanged text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Memo, Mention, Section

_BETWEEN_SECTIONS = "\n\n"


class WholeText:
    """A memo's sections as one text, since a name in one section explains a word in the next."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self.text = _BETWEEN_SECTIONS.join(section.text for section in sections)
        self._sections = sections
        lengths = (len(section.text) + len(_BETWEEN_SECTIONS) for section in sections)
        self._starts = list(accumulate(lengths, initial=0))
        self._start_of = {section.position: self._starts[at] for at, section in enumerate(sections)}

    def span(self, mention: Mention) -> tuple[int, int] | None:
        """Where a mention stands in the whole text. None for one that has no offsets."""
        if mention.section_position is None or mention.start_offset is None or mention.end_offset is None:
            return None
        start = self._start_of[mention.section_position]
        return start + mention.start_offset, start + mention.end_offset

    def mention(self, start: int, end: int, entity_id: str) -> Mention:
        at = bisect_right(self._starts, start) - 1
        section, offset = self._sections[at], self._starts[at]
        written = self.text[start:end]
        return Mention(
            section.global_id, entity_id, written, "name", section.position, start - offset, end - offset
        )


def departments_of(memo: Memo) -> tuple[str, ...]:
    return memo.departments or ((memo.department,) if memo.department else ())


def _from_header(memo: Memo, resolver: Resolver) -> Iterator[Mention]:
    for span in resolver.find(memo.title):
        yield Mention(memo.global_id, span.entity.id, memo.title[span.start : span.end], "title")
    for name in departments_of(memo):
        if entity := resolver.resolve(name):
            yield Mention(memo.global_id, entity.id, name, "department")
    for name in memo.authors:
        if entity := resolver.resolve(name, "person"):
            yield Mention(memo.global_id, entity.id, name, "author")


def _from_headings(sections: Sequence[Section], resolver: Resolver) -> Iterator[Mention]:
    """A heading is no part of its section's text, so these have a section but no offsets."""
    for section in sections:
        heading = section.heading or ""
        for span in resolver.find(heading):
            written = heading[span.start : span.end]
            yield Mention(section.global_id, span.entity.id, written, "name", section.position)


def _from_summary(memo: Memo, resolver: Resolver) -> Iterator[Mention]:
    text = _BETWEEN_SECTIONS.join([memo.tldr or "", *memo.statements])
    for span in resolver.find(text):
        yield Mention(memo.global_id, span.entity.id, text[span.start : span.end], "summary")


def find_mentions(memo: Memo, sections: Sequence[Section], resolver: Resolver) -> tuple[Mention, ...]:
    """Names in the header fields, then in the sections, or in the catalog's words where there are none."""
    if not sections:
        return (*_from_header(memo, resolver), *_from_summary(memo, resolver))
    whole = WholeText(sections)
    spans = (whole.mention(span.start, span.end, span.entity.id) for span in resolver.find(whole.text))
    return (*_from_header(memo, resolver), *_from_headings(sections, resolver), *spans)
