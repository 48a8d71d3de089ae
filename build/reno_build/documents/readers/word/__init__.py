"""Reads Word's DOCX as it would print with every tracked change accepted."""

import posixpath
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from reno_build.documents.header import read_header
from reno_build.documents.pages import LeftOut, Pages
from reno_build.documents.readers.limits import (
    MAX_DOCX_CHARACTERS,
    MAX_DOCX_PARAGRAPHS,
    MAX_STYLE_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_XML_BYTES,
    Unreadable,
    check_count,
    megabytes,
)
from reno_build.documents.readers.word.story import Shared, Story
from reno_build.documents.readers.word.styles import Numbering, is_on, read_styles
from reno_build.hooks import hookimpl

# Word keeps an encrypted document, like one of its old format, in this kind of container.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CHUNK = 2**16


class _Package:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self.archive = path, archive
        # zipfile never unpacks more than an entry declares, so the declared sizes bind.
        entries = archive.infolist()
        self._check(sum(entry.file_size for entry in entries), MAX_UNPACKED_BYTES, "in all")
        self._check(
            sum(e.file_size for e in entries if "/media/" not in e.filename), MAX_XML_BYTES, "of text"
        )
        self._streamed = 0

    def _check(self, size: int, limit: int, what: str) -> None:
        if size > limit:
            problem = f"unpacks to more than the limit of {megabytes(limit)} {what}"
            raise Unreadable(self.path, problem, "Save it as PDF.")

    def tree(self, name: str | None) -> ElementTree.Element:
        """Return a small part whole, or an empty element if the document has no such part."""
        if name is None or name not in self.archive.NameToInfo:
            return ElementTree.Element("none")
        self._check(self.archive.getinfo(name).file_size, MAX_STYLE_BYTES, "of styles")
        return ElementTree.fromstring(self.archive.read(name))

    def related(self, part: str) -> dict[str, str]:
        """Return the name of each part that this one refers to, both by its id and by its kind."""
        folder, name = posixpath.split(part)
        parts = {}
        for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            parts[link.get("Id", "")] = parts[posixpath.basename(link.get("Type", ""))] = target
        return parts

    def read(self, name: str, story: Story) -> str:
        parser = ElementTree.XMLParser(target=story)
        with self.archive.open(name) as part:
            while chunk := part.read(_CHUNK):
                parser.feed(chunk)
                self._streamed += len(chunk)
                self._check(self._streamed, MAX_XML_BYTES, "of text")
                check_count(self.path, story.shared.characters, MAX_DOCX_CHARACTERS, "characters")
                check_count(self.path, story.shared.paragraphs, MAX_DOCX_PARAGRAPHS, "paragraphs and cells")
        return str(parser.close())


def _adds_to_header(top: str, text: str) -> bool:
    """Return True if the first page's own header holds a date, subject or author that the body lacks."""
    alone, together = read_header(text), read_header(f"{top}\n\n{text}")
    return any(
        getattr(together, name) and not getattr(alone, name) for name in ("date", "subject", "authors")
    )


def _read(package: _Package) -> Pages:
    main = package.related("")["officeDocument"]
    parts = package.related(main)
    styles, numbering = package.tree(parts.get("styles")), package.tree(parts.get("numbering"))
    shared = Shared(read_styles(styles), Numbering(numbering))
    for name in ("footnotes", "endnotes"):
        if name in parts:
            package.read(parts[name], Story(shared))
    text = package.read(main, body := Story(shared))
    section = body.first_section or {}
    first_header = section.get("header first" if is_on(section, "titlePg") else "header default")
    running = {name for name in parts.values() if posixpath.basename(name).startswith(("header", "footer"))}
    for name in sorted(running):
        margin = package.read(name, Story(Shared(shared.styles, shared.numbering)))
        if name == parts.get(first_header or "") and _adds_to_header(margin, text):
            text = f"{margin}\n\n{text}"
        else:
            shared.left_out[LeftOut.RUNNING] += sum(bool(line.strip()) for line in margin.split("\n"))
    return Pages([text], shared.left_out, shared.headings)


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() != ".docx":
        return None
    with path.open("rb") as file:
        if file.read(4) == _COMPOUND_FILE:
            cure = "Save it as DOCX with no password."
            raise Unreadable(path, "is encrypted, or in Word's old format", cure)
    try:
        with zipfile.ZipFile(path) as archive:
            return _read(_Package(path, archive))
    # The XML parser's errors are SyntaxErrors, and zipfile raises RuntimeError for an entry with a password.
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, SyntaxError, RuntimeError):
        problem = "is damaged, cut short or not a DOCX file"
        raise Unreadable(path, problem, "Save it again from Word.") from None
