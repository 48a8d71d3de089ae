"""Finds private people in running text: the story of one's troubles, or a name with a home or a complaint."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from reno_build.documents.lines import Line, is_title
from reno_build.documents.privacy import vocabulary
from reno_build.documents.privacy.people import ADDRESS, CONTACT, Name
from reno_build.documents.privacy.spans import Span
from reno_build.documents.privacy.tables import DAY
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import words

# A sum this large is the City's business, whoever the sentence is about.
PUBLIC_SUM = 10_000
# A story may go on after this many sentences that do not speak of its person.
MOST_ASIDES = 1
# No sentence spans more white space than this, which is where a table was.
LONGEST_GAP = 40

_FULL_STOP = re.compile(r"\.\s+[A-Z]")
_PRONOUN = re.compile(r"(?i)\b(?:she|he|her|him|his|herself|himself)\b")
_SUBJECT_PRONOUN = re.compile(r"(?i)\b(?:she|he)\b")
_GOES_ON = re.compile(r"(?i)they\b|their\b|both\b|the (?:other|family|child(?:ren)?|pair)\b")
_HELPED_BEFORE = re.compile(r"(?i)\b(?:referred|transported|helped|assisted|housed)\s+\Z")
_WHO_WAS = re.compile(r"\bwho\s+(?:was|were|had|has)\s+\w+")
_ROLE = f"(?i:{vocabulary.PRIVATE_ROLE.pattern}|property owner)"
_ROLE_BEFORE = re.compile(rf"{_ROLE}[,:]?\s+\Z")
_ROLE_AFTER = re.compile(rf",\s+(?:an?|the)\s+(?:\w+\s+){{0,2}}{_ROLE}")
_HOME_AFTER = re.compile(
    rf"(?:,?\s+(?:of|(?:who\s+)?(?:lives|lived|resides|residing|living)\s+at)\s+|\s+\(){ADDRESS.pattern}"
)


@dataclass(frozen=True)
class _Sentence:
    start: int
    end: int
    text: str
    # The private people that it names.
    names: Sequence[Name]
    has_official: bool

    @property
    def is_heading(self) -> bool:
        return is_title(self.text) and "\n" not in self.text

    @property
    def has_public_sum(self) -> bool:
        return any(each.kind == "money" and each.value >= PUBLIC_SUM for each in find_figures(self.text))

    @property
    def is_sensitive(self) -> bool:
        if vocabulary.HEALTH.search(self.text) or vocabulary.HARDSHIP.search(self.text):
            return True
        return any(_HELPED_BEFORE.search(self.text, 0, name.start - self.start) for name in self.names)

    @property
    def is_narrative(self) -> bool:
        """Whether it tells what happened, rather than a rule."""
        opening = self.text.partition(",")[0]
        happened = vocabulary.PAST_TENSE.search(_WHO_WAS.sub("", self.text))
        return bool(
            happened or vocabulary.NOTED_CLIENT.search(self.text)
        ) and not vocabulary.IN_GENERAL.search(opening)


@dataclass
class _Story:
    """Sentences in a row about one private person."""

    sentences: list[_Sentence]
    under_story_heading: bool
    asides: list[_Sentence] = field(default_factory=list)

    @property
    def names(self) -> list[Name]:
        return [name for sentence in self.sentences for name in sentence.names]

    def goes_on_in(self, sentence: _Sentence) -> bool:
        known = {word for name in self.names for word in name.words}
        if known & {word.lower() for word in re.findall(r"[A-ZÀ-Þ]\w+", sentence.text)}:
            return True
        if vocabulary.SOMEONE.search(sentence.text) or vocabulary.A_FEW.match(sentence.text):
            return sentence.is_sensitive or not vocabulary.IN_GENERAL.search(sentence.text)
        if sentence.has_official:
            # In "The Mayor said that she…" the pronoun is the Mayor's. In "An officer drove her" it is not.
            is_object = _PRONOUN.search(sentence.text) and not _SUBJECT_PRONOUN.search(sentence.text)
            return bool(is_object) and sentence.is_sensitive
        return bool(_PRONOUN.search(sentence.text) or _GOES_ON.match(sentence.text))

    def is_private(self) -> bool:
        text = " ".join(sentence.text for sentence in self.sentences)
        # "One individual was housed" is a statistic, until a day or an illness says who it was.
        telling = (vocabulary.SOMEONE, DAY, _PRONOUN, vocabulary.HEALTH)
        if not self.names and not any(pattern.search(text) for pattern in telling):
            return False
        return self.under_story_heading or any(sentence.is_sensitive for sentence in self.sentences)


def _sentences(text: str, lines: Sequence[Line], names: Sequence[Name]) -> Iterator[_Sentence]:
    """Yield the sentences. A heading or a cell is no part of the sentence after it."""
    edges = {0, len(text), *(tab.end() for tab in re.finditer("\t", text))}
    # After an address, "St." ends the sentence.
    edges |= {found.end() + 1 for found in ADDRESS.finditer(text) if _FULL_STOP.match(text, found.end())}
    for before, line in pairwise(lines):
        opens_text = before.text[0].isupper() or sum(map(str.islower, line.text.split())) > 1
        if "\t" in before.text + line.text or (
            is_title(before.text) and line.text[0].isupper() and opens_text
        ):
            edges.add(line.start)
        if line.start - before.end > LONGEST_GAP:
            edges |= {before.end, line.start}
    starts = [name.start for name in names]
    for first, last in pairwise(sorted(edges)):
        for start, end in sentence_spans(text[first:last].rstrip()):
            start, end = first + start, first + end
            named = names[bisect_left(starts, start) : bisect_left(starts, end)]
            private = [name for name in named if not name.is_official]
            has_official = len(private) < len(named) or vocabulary.JOB_TITLE.search(text, start, end)
            yield _Sentence(start, end, text[start:end], private, bool(has_official))


def _opens_story(sentence: _Sentence, about_casework: bool) -> bool:
    if any(name.is_full or about_casework for name in sentence.names):
        return True
    unnamed = vocabulary.SOMEONE.search(sentence.text) or vocabulary.A_FEW.search(sentence.text)
    return about_casework and bool(unnamed) and sentence.is_narrative


def _stories(sentences: Sequence[_Sentence], about_casework: bool) -> list[_Story]:
    stories: list[_Story] = []
    story, under_story_heading = None, False
    for sentence in sentences:
        if sentence.is_heading:
            story, under_story_heading = None, bool(vocabulary.STORY_HEADING.search(sentence.text))
        elif story and story.goes_on_in(sentence):
            # Asides between two sentences of a story belong to it, unless they hold figures.
            story.sentences += [each for each in story.asides if not re.search(r"\d", each.text)]
            story.sentences.append(sentence)
            story.asides = []
        elif _opens_story(sentence, about_casework or under_story_heading):
            story = _Story([sentence], under_story_heading)
            stories.append(story)
        elif story and not sentence.has_official and len(story.asides) < MOST_ASIDES:
            story.asides.append(sentence)
        else:
            story = None
    return stories


def _is_exposed(text: str, name: Name, sentence: _Sentence) -> bool:
    """Return True if a sentence ties a name to a home, a phone number or a complaint."""
    has_role = _ROLE_BEFORE.search(text[max(0, name.start - 30) : name.start]) or _ROLE_AFTER.match(
        text, name.end
    )
    complained = vocabulary.COMPLAINED.search(sentence.text)
    if _HOME_AFTER.match(text, name.end):
        return True
    if has_role:
        return bool(complained or ADDRESS.search(sentence.text) or CONTACT.search(sentence.text))
    is_personal = ADDRESS.search(sentence.text) or re.search(r"\bneighbou?r\b|next door", sentence.text)
    return bool(complained and is_personal and vocabulary.NUISANCE.search(sentence.text))


def _details(text: str, sentence: _Sentence) -> Iterator[Span]:
    for pattern in (ADDRESS, CONTACT):
        for found in pattern.finditer(text, sentence.start, sentence.end):
            yield Span(found.start(), found.end(), "personal_details")


def find_in_prose(
    text: str, lines: Sequence[Line], names: Sequence[Name], about_casework: bool
) -> Iterator[Span]:
    """Yield the sentences of each story, and every mention of a person whom a sentence exposes."""
    sentences = list(_sentences(text, lines, names))
    exposed: list[Name] = []
    for story in _stories(sentences, about_casework):
        if story.is_private():
            exposed += story.names
            for sentence in story.sentences:
                if sentence.has_public_sum:
                    yield from _details(text, sentence)
                else:
                    yield Span(sentence.start, sentence.end, "case_notes")
    for sentence in sentences:
        if tied := [name for name in sentence.names if name.is_full and _is_exposed(text, name, sentence)]:
            exposed += tied
            yield from _details(text, sentence)
    surnames = {tuple(words(name.words[-1])) for name in exposed}
    for name in names:
        if not name.is_official and tuple(words(name.words[-1])) in surnames:
            yield Span(name.start, name.end, "personal_details")
