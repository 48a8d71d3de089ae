"""Finds the files that are one memo (copies, other formats, corrected versions) and picks the one to read."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from reno_build.documents.document import Document
from reno_build.documents.ledger import Ledger
from reno_build.documents.likeness import Sketch, subjects_alike
from reno_build.documents.publications import Publications, days_apart
from reno_build.series.titles import CORRECTION
from reno_memos.language.words import words

# Of one memo in several formats, the first of these is read: a PDF has the pages that citations open.
PREFERRED_FORMATS = (".pdf", ".docx", ".md", ".txt")
# The share of words that one memo has in two formats.
SHARED_WORDS = 0.85
# The share of its wording that a corrected copy keeps. It may keep less if its name says that it is one.
WORDING_OF_A_COPY, WORDING_OF_A_MARKED_COPY = 0.9, 0.6
# Two files under one id are two memos, unless they are this near and share a subject or this many words.
DAYS_TO_A_NEW_VERSION, SHARED_BY_ANY_VERSION = 5, 0.5

_LATER = re.compile(
    r"(?i)(?<![a-z])(?:corrected|correction|revised|amended|updated|fixed|final|new|v[2-9])(?![a-z0-9])"
)
_EARLIER = re.compile(r"(?i)(?<![a-z])(?:old|original|draft|backup|v1)(?![a-z0-9])")
_COPY = re.compile(r"(?i)(?<![a-z])copy(?: of)?(?![a-z])|\([0-9]+\)")


def _text(document: Document) -> str:
    body = (section for section in document.parsed.sections if section.kind != "header")
    return " ".join(f"{section.heading or ''} {section.text}" for section in body)


def _shared_words(first: Document, second: Document) -> float:
    ours, theirs = (Counter(words(f"{each.subject or ''} {_text(each)}")) for each in (first, second))
    return (ours & theirs).total() / (ours | theirs).total() if ours or theirs else 1


def _format_rank(document: Document) -> int:
    suffix = document.path.suffix.lower()
    return PREFERRED_FORMATS.index(suffix) if suffix in PREFERRED_FORMATS else len(PREFERRED_FORMATS)


def _is_same_format(first: Document, second: Document) -> bool:
    return first.path.suffix.lower() == second.path.suffix.lower()


def _is_copy(first: Document, second: Document) -> bool:
    """Return True if two documents have the same text. Only between formats may a few words differ."""
    if (first.written_on, first.parsed.fingerprint) != (second.written_on, second.parsed.fingerprint):
        return False
    return _shared_words(first, second) >= (1 if _is_same_format(first, second) else SHARED_WORDS)


def _plain_name(document: Document) -> tuple[str, ...]:
    """Return the words of the file's name, without those that mark a version."""
    return tuple(words(_COPY.sub(" ", _EARLIER.sub(" ", _LATER.sub(" ", document.path.stem)))))


def _plain_subject(document: Document) -> list[str]:
    return words(CORRECTION.sub(" ", document.subject or ""))


def _is_marked(document: Document) -> bool:
    return _plain_name(document) != tuple(words(document.path.stem))


def _is_corrected_copy(first: Document, second: Document) -> bool:
    agreement = Sketch.of(_text(first)).compare(Sketch.of(_text(second)))
    same_date = first.written_on == second.written_on
    if _plain_name(first) == _plain_name(second) and (_is_marked(first) or _is_marked(second)):
        # With another date and other figures, it is the next issue of a report.
        like_figures = agreement.has_few_corrections if same_date else not agreement.figures_changed
        like_text = agreement.wording >= WORDING_OF_A_MARKED_COPY and like_figures
        return like_text and subjects_alike(first.subject, second.subject)
    same_header = same_date and _plain_subject(first) == _plain_subject(second)
    is_alike = agreement.wording >= WORDING_OF_A_COPY and agreement.has_few_corrections
    # A few lines added and repeated change few pairs of words, but many words.
    return same_header and is_alike and _shared_words(first, second) >= WORDING_OF_A_MARKED_COPY


def _could_share_an_id(first: Document, second: Document) -> bool:
    shared = _shared_words(first, second)
    like_subject = not (first.subject and second.subject) or subjects_alike(first.subject, second.subject)
    is_near = days_apart(first.written_on, second.written_on) <= DAYS_TO_A_NEW_VERSION
    return (like_subject and shared >= SHARED_WORDS) or (
        is_near and (like_subject or shared >= SHARED_BY_ANY_VERSION)
    )


def _number(document: Document) -> int | None:
    """Return the number that the memo has now, whichever the file was fetched under."""
    return document.publication.doc_id if document.publication else document.doc_id


def _contents(document: Document) -> list[tuple[object, ...]]:
    """Return what makes two files worth comparing, whatever their names."""
    day = document.written_on
    return [("text", day, document.parsed.fingerprint), ("header", day, *_plain_subject(document))]


class _Sorter:
    """Gathers the files into one group for each memo."""

    def __init__(self, publications: Publications, ledger: Ledger, warn: Callable[[str], None]) -> None:
        self.publications, self.ledger, self.warn = publications, ledger, warn
        self.groups: list[list[Document]] = []
        self._by_key: dict[tuple[object, ...], list[list[Document]]] = defaultdict(list)

    def _ids_before(self, document: Document) -> set[str]:
        return {row.global_id for row in self.ledger.find(document)}

    def order(self, document: Document) -> tuple[object, ...]:
        """Return a sort key under which a file with the better claim to an id comes first."""
        is_named = bool(document.global_id or document.doc_id)
        had_its_id = bool(document.global_id) and document.global_id in self._ids_before(document)
        distance = days_apart(document.published, document.written_on)
        return not is_named, not had_its_id, distance, _format_rank(document), document.path

    def _are_two(self, first: Document, second: Document) -> bool:
        """Return True if the files have two ids or two numbers. Then even one text is two memos."""
        has_two_ids = bool(first.global_id and second.global_id)
        return has_two_ids or not self.publications.could_be_one(first.doc_id, second.doc_id)

    def _is_version(self, first: Document, second: Document) -> bool:
        if not _is_copy(first, second) and not _is_corrected_copy(first, second):
            return False
        ours, theirs = self._ids_before(first), self._ids_before(second)
        if ours and theirs and not ours & theirs:
            self.warn(
                f"{second.path}: seems to be a version of {first.path.name}, but each has had an id of its "
                "own, so both are loaded. Remove the one that is out of date."
            )
            return False
        return True

    def _group_of(self, document: Document) -> list[Document] | None:
        # Catalog rows may all link to one page, so a shared number counts only where there is no id.
        proof = ("id", document.global_id) if document.global_id else ("number", _number(document))
        if proof[1] and self._by_key[proof]:
            return self._by_key[proof][0]
        name = _plain_name(document)
        leads = [*_contents(document), ("name" if _is_marked(document) else "marked name", name)]
        candidates = {id(group): group for key in leads for group in self._by_key[key]}
        for group in candidates.values():
            if any(self._are_two(each, document) for each in group):
                continue
            if any(self._is_version(each, document) for each in group):
                return group
        return None

    def _without_a_taken_id(self, document: Document) -> Document:
        """Take away the id in the file's name if another memo's file has it too."""
        holders = self._by_key["id", document.global_id] if document.global_id else []
        if not holders or self.publications.number_in_name(document):
            return document
        first = holders[0][0]
        if _could_share_an_id(first, document):
            return document
        self.warn(
            f"{document.path}: is not {first.global_id}, which is {first.path}, and gets an id of its own."
        )
        return Document(document.path, document.parsed)

    def add(self, document: Document) -> None:
        document = self._without_a_taken_id(document)
        if (group := self._group_of(document)) is None:
            group = []
            self.groups.append(group)
        group.append(document)
        keys = [("id", document.global_id), ("number", _number(document)), *_contents(document)]
        names = ["name", "marked name"] if _is_marked(document) else ["name"]
        for key in [*keys, *((kind, _plain_name(document)) for kind in names)]:
            self._by_key[key].append(group)

    def _better(self, first: Document, second: Document) -> Document:
        """Return the one to read: the City's current file, else the later version, else the better format."""
        is_copy = _is_copy(first, second)

        def merit(document: Document) -> tuple[object, ...]:
            stem = document.path.stem
            is_correction = _LATER.search(stem) or CORRECTION.search(document.subject or "")
            says_later = bool(is_correction) - bool(_EARLIER.search(stem))
            is_current = (
                not document.is_superseded,
                document.is_listed or not _is_same_format(first, second),
            )
            if is_copy and _is_same_format(first, second):
                return is_current, -len(stem)
            age = (self.ledger.first_seen(document), document.path.stat().st_mtime, len(stem))
            return is_current, says_later, -_format_rank(document), age

        return max(first, second, key=merit)

    def chosen(self, group: list[Document]) -> Document:
        best = group[0]
        for document in group[1:]:
            best = self._better(best, document)
        others, is_revised = [each for each in group if each is not best], False
        for other in others:
            was_replaced = other.is_superseded or (best.is_listed and other.doc_id not in (None, best.doc_id))
            differs = _is_same_format(best, other) and not _is_copy(best, other)
            if was_replaced:
                is_revised = is_revised or differs
            elif differs:
                self.warn(
                    f"{other.path}: is the same memo as {best.path.name}, with differences. That file seems "
                    "to be the corrected copy, and is used instead. Remove the one that is out of date or, "
                    "if they are two memos, start each name with an id."
                )
            else:
                self.warn(f"{other.path}: is the same memo as {best.path.name}, which is used instead.")
        source = max(
            [best, *others], key=lambda each: (each.is_listed, bool(each.publication), bool(each.doc_id))
        )
        merged = replace(
            best,
            global_id=next((each.global_id for each in group if each.global_id), None),
            doc_id=source.doc_id,
            publication=source.publication,
            set_aside=tuple(others),
            is_revised=is_revised,
        )
        return self.publications.attach(merged) if others else best


def one_for_each_memo(
    documents: Iterable[Document], publications: Publications, ledger: Ledger, warn: Callable[[str], None]
) -> list[Document]:
    """Return the file to read for each memo, with the others set aside. An earlier version alone is none."""
    sorter = _Sorter(publications, ledger, warn)
    for document in sorted(documents, key=sorter.order):
        sorter.add(document)
    return [document for document in map(sorter.chosen, sorter.groups) if not document.is_superseded]
