"""The stage that reads a folder of documents into memos, sections and counts of logs."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

import reno_build.documents
import reno_memos.language
from reno_build.cache import code_digest, digest
from reno_build.citing import is_catalogued
from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents import header, readers
from reno_build.documents.document import Document
from reno_build.documents.doubts import header_doubts, report_left_out
from reno_build.documents.identity import identify
from reno_build.documents.matching import MOST_DAYS_TO_PUBLICATION, date_fault
from reno_build.documents.parsing import ParsedDocument, parse_document
from reno_build.documents.privacy.withholding import Choices, read_choices
from reno_build.documents.readers.pdf import has_tesseract
from reno_build.sources.catalog.excerpts import without_excerpts
from reno_build.sources.listing import is_listing_file
from reno_build.today import is_far_ahead
from reno_memos.errors import RenoError
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Cut, DocumentFile, LogCount, Memo, Section
from reno_memos.knowledge.sources import file_hash
from reno_memos.language.periods import long_date
from reno_memos.language.words import fold, squash
from reno_memos.paths import files_under
from reno_memos.progress import track

REVISED = "This memo was revised after it was first published. The text here is the revised one."
SUMMARY_MAY_BE_OLDER = "Our summary may describe the earlier one."
_ANOTHER_OFFICE = re.compile(r"^(?:Office|Department|Division) of | .* (?:Office|Department|Division)$")
_JOINT = re.compile(r"\s*[,;/]\s*(?:and\s+|&\s*)?|\s+(?:and|&|[-–—])\s+")


def _files(folder: Path) -> list[Path]:
    """Every file under the folder, but for a saved listing."""
    return [path for path in files_under(folder) if not is_listing_file(path.relative_to(folder).parts[0])]


@cache
def _reading_code() -> str:
    """All that a parsed document depends on. The registry is no part of it, so a review rereads nothing."""
    return code_digest(reno_build.documents, reno_memos.language)


def _parse(path: Path, choices: Choices, context: Context) -> ParsedDocument:
    suffix = path.suffix.lower()

    def read() -> ParsedDocument:
        pages = readers.read_pages(path)
        return parse_document(pages, paged=suffix == ".pdf" or len(pages) > 1, choices=choices)

    readers.check_size(path)
    key = (
        digest(path.read_bytes()),
        suffix,
        choices,
        suffix == ".pdf" and has_tesseract(),
        _reading_code(),
    )
    return context.cache.get("document", key, ParsedDocument, read, lasting=not choices.with_logs)


def _read_folder(folder: Path, context: Context) -> Iterator[Document]:
    paths = [path for path in _files(folder) if path != context.options.listing]
    if not paths:
        context.warn(f"{folder}: holds no documents. Run `reno-memos update`, or save some there.")
    choices = read_choices(context.options.with_logs)
    for path in track(paths, "Reading documents"):
        try:
            parsed = _parse(path, choices, context)
        except RenoError as error:
            context.warn(f"Skipped {error}")
        except OSError as error:
            context.warn(f"Skipped {path}: {error.strerror}.")
        else:
            if parsed.sections:
                yield Document(path, parsed)
            else:
                context.warn(f"Skipped {path}: holds only a log or case notes, with no memo.")


def _known_departments(text: str, resolver: Resolver) -> list[str] | None:
    """The departments that the text is made of, or None. Many have "and" within their names."""
    if whole := resolver.resolve(text, "department"):
        return [whole.name]
    for joint in list(_JOINT.finditer(text))[:6]:
        first = resolver.resolve(text[: joint.start()], "department")
        if first and (rest := _known_departments(text[joint.end() :], resolver)):
            return [first.name, *rest]
        if first and _ANOTHER_OFFICE.search(unknown := text[joint.end() :]):
            return [first.name, unknown]
    return None


def departments_of(memo_header: header.Header, resolver: Resolver) -> tuple[str, ...]:
    """The registry's names where it has them, else the header's own."""
    written = memo_header.department_lines
    if not written:
        # A header without that line may name the department after its author.
        after_commas = (
            line[comma.end() :] for line in memo_header.from_lines for comma in re.finditer("^|, ", line)
        )
        return tuple(
            dict.fromkeys(name for text in after_commas for name in _known_departments(text, resolver) or ())
        )
    each = [_known_departments(line, resolver) for line in written]
    wrapped = _known_departments(" ".join(written), resolver)
    names = wrapped or [
        name for line, known in zip(written, each, strict=True) for name in known or line.split("; ")
    ]
    return tuple(dict.fromkeys(names))


def _title(document: Document) -> str:
    if document.publication:
        return document.publication.title
    if subject := document.parsed.header.subject:
        return squash(fold(subject) if re.search(r"\b[FPTVWY] [a-z]|[ﬀ-ﬆ]", subject) else subject)
    return document.parsed.header.unlabelled_title or document.path.stem


def _new_memo(document: Document, resolver: Resolver) -> Memo:
    memo_id, written = parse_id(document.global_id or ""), document.parsed.header
    assert memo_id and document.published
    people = ((resolver.resolve(name, "person"), name) for name in written.authors)
    departments = departments_of(written, resolver)
    return Memo(
        global_id=str(memo_id),
        month=memo_id.month_name,
        memo_id=memo_id.number,
        date_published=document.published,
        title=_title(document),
        department=next(iter(departments), None),
        departments=departments,
        authors=tuple(dict.fromkeys(person.name if person else name for person, name in people)),
        source_url=document.publication.url if document.publication else None,
    )


def _date_problem(document: Document) -> str | None:
    written, memo_id = document.parsed.header, parse_id(document.global_id or "")
    if not written.date:
        return written.date_text and f'The header\'s date, "{written.date_text[:60]}", is not a date.'
    day, reason = date.fromisoformat(written.date), date_fault(written)
    if listed_on := document.publication and document.publication.date:
        published = date.fromisoformat(listed_on)
        too_far = not -7 <= (published - day).days <= MOST_DAYS_TO_PUBLICATION
        reason = f"it was published on {long_date(published)}" if too_far else None
    elif memo_id and abs((memo_id.year - day.year) * 12 + memo_id.month - day.month) > 1:
        reason = reason or f"its id is {memo_id}"
    if is_far_ahead(written.date):
        reason = reason or "it is in the future"
    if reason and not listed_on and document.published != written.date:
        reason += f". {long_date(document.published or '')} is used instead"
    return reason and f"The header's date, {long_date(day)}, cannot be right: {reason}."


def _revision_notes(memo: Memo, document: Document) -> list[str]:
    if not document.is_revised:
        return []
    return [REVISED, SUMMARY_MAY_BE_OLDER] if is_catalogued(memo) else [REVISED]


def _notes(notes: str | None, additions: list[str]) -> str | None:
    """Return the notes with each addition once. An exported catalog has them already."""
    new = (addition for addition in additions if addition not in (notes or ""))
    return " ".join(filter(None, [notes, *new])) or None


def _with_text(cataloged: Memo | None, document: Document, context: Context) -> Memo:
    """The catalog's fields win, and the document fills what they leave blank."""
    found = _new_memo(document, context.resolver)
    memo = cataloged or found
    if problem := _date_problem(document):
        context.warn(f"{document.path}: {problem}")
    left_out = report_left_out(document.path, document.parsed, context.warn)
    return replace(
        memo,
        has_text=True,
        department=memo.department or found.department,
        departments=memo.departments or found.departments,
        authors=memo.authors or found.authors,
        source_url=memo.source_url or found.source_url,
        notes=_notes(memo.notes or problem, [*_revision_notes(memo, document), left_out]),
    )


def _file_of(memo: Memo, path: Path, folder: Path) -> DocumentFile:
    name = os.fsencode(path.relative_to(folder).as_posix()).decode(errors="replace")
    return DocumentFile(memo.global_id, name, file_hash(path))


def add_documents(collection: Collection, context: Context) -> Collection:
    if context.options.documents is None:
        return collection
    memos = dict(collection.memo_by_id)
    found: list[Section] = []
    counts: list[LogCount] = []
    files: list[DocumentFile] = []
    listed = {entry.doc_id: entry.global_id for entry in collection.listing}
    suggestions = list(collection.suggestions)
    cuts: list[Cut] = []
    for document in identify(_read_folder(context.options.documents, context), collection, context):
        memo = _with_text(memos.get(document.global_id or ""), document, context)
        memos[memo.global_id] = memo
        if document.publication and document.publication.is_listed:
            listed[document.publication.doc_id or 0] = memo.global_id
        files.append(_file_of(memo, document.path, context.options.documents))
        if not document.publication:
            suggestions += header_doubts(memo, document.parsed.header, _date_problem(document))
        found += (replace(section, global_id=memo.global_id) for section in document.parsed.sections)
        counts += (LogCount(memo.global_id, name, rows) for name, rows in document.parsed.log_counts)
        cuts += (
            replace(cut, global_id=memo.global_id, id=f"{memo.global_id}:{cut.id}")
            for cut in document.parsed.cuts
        )
    loaded = replace(
        collection,
        memos=tuple(memos.values()),
        sections=(*collection.sections, *found),
        suggestions=tuple(suggestions),
        log_counts=(*collection.log_counts, *counts),
        cuts=(*collection.cuts, *cuts),
        documents=tuple(files),
        listing=tuple(replace(entry, global_id=listed[entry.doc_id]) for entry in collection.listing),
    )
    return without_excerpts(loaded, context.warn)
