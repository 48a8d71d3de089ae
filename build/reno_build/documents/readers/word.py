"""Word's DOCX: paragraphs and tables in their order, with tracked insertions and without deletions."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from reno_build.documents.readers.limits import MAX_UNPACKED_BYTES, MAX_XML_BYTES, Unreadable, megabytes
from reno_build.hooks import hookimpl

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARKS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
# Formatting, text that was moved away, and the second copy of a text box.
_UNSEEN = ("pPr", "moveFrom", "Fallback")
# Word keeps an encrypted document, like one of its old format, in this kind of container.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def _text(element: Any) -> Iterator[str]:
    for child in element.iterchildren("{*}*"):
        if child.tag == f"{W}t":
            yield child.text or ""
        elif not child.tag.endswith(_UNSEEN):
            yield _MARKS.get(child.tag, "")
            yield from _text(child)
            yield "\n" if child.tag == f"{W}p" else ""


def _lines(container: Any) -> Iterator[str]:
    for child in container.iterchildren("{*}*"):
        if child.tag == f"{W}p":
            text, style = "".join(_text(child)), (child.style or "").lower()
            is_item = text.strip() and ("list" in style or child.find(f"{W}pPr/{W}numPr") is not None)
            is_heading = style.startswith(("heading", "title"))
            yield f"\n{text}" if is_heading else f"• {text.lstrip('• ')}" if is_item else text
        elif child.tag == f"{W}tr":
            yield "\t".join("\n".join(_lines(cell)).strip() for cell in child.iterchildren(f"{W}tc"))
        else:
            yield from _lines(child)
            if child.tag == f"{W}tbl":
                yield ""


def _check_unpacked_size(path: Path) -> None:
    # zipfile never unpacks more than an entry declares, so the declared sizes bind.
    with zipfile.ZipFile(path) as archive:
        entries = archive.infolist()
    xml = [entry for entry in entries if "/media/" not in entry.filename]
    for members, limit, what in ((entries, MAX_UNPACKED_BYTES, "in all"), (xml, MAX_XML_BYTES, "of text")):
        if sum(entry.file_size for entry in members) > limit:
            raise Unreadable(
                path, f"unpacks to more than the limit of {megabytes(limit)} {what}", "Save it as PDF."
            )


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() != ".docx":
        return None
    import docx
    from docx.opc.exceptions import OpcError

    with path.open("rb") as file:
        if file.read(4) == _COMPOUND_FILE:
            raise Unreadable(
                path, "is encrypted, or in Word's old format", "Save it as DOCX with no password."
            )
    try:
        _check_unpacked_size(path)
        body = docx.Document(str(path)).element.body
        return ["\n".join(_lines(body))]
    # lxml's errors are SyntaxErrors, and zipfile raises RuntimeError for an entry with a password.
    except (
        *(zipfile.BadZipFile, zlib.error, OpcError, EOFError),
        *(KeyError, ValueError, AttributeError, SyntaxError, RuntimeError),
    ):
        raise Unreadable(
            path, "is damaged, cut short or not a DOCX file", "Save it again from Word."
        ) from None
