import io
import zipfile

import docx
import pypdfium2
import pytest
from invented_documents import memo, pdf, rows, save, word

from reno_build.documents import readers
from reno_build.documents.header import read_header
from reno_build.documents.readers import limits, read_pages
from reno_build.documents.readers import pdf as pdf_reader
from reno_build.documents.readers.screening import mend_letter_spacing
from reno_memos.errors import RenoError


def scan(text):
    image, content = pypdfium2.PdfDocument(pdf(text))[0].render(scale=2.5).to_pil(), io.BytesIO()
    image.convert("L").save(content, "PDF", resolution=180)
    return content.getvalue()


def zipped(name, content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_in_any_encoding(encoding, newline):
    text = memo("The Café’s Roof – Repairs")
    assert read_pages(save("a.TXT", text.replace("\n", newline).encode(encoding))) == [text]


def test_pdf_pages():
    assert read_pages(save("a.pdf", pdf("First page", "Second page"))) == ["First page", "Second page"]


def test_markdown_loses_its_marks():
    text = "**DATE:** June 3, 2027\n\n## Next *Steps*\n\n- See [this](http://x.test)\n\n"
    text += "| A | B |\n|-|-|\n| 1 | 2 |\n"
    lines = [line.strip() for line in read_pages(save("a.md", text))[0].splitlines() if line]
    assert lines == ["DATE: June 3, 2027", "Next Steps", "• See this", "A\tB", "1\t2"]


def test_markdown_keeps_numbers_and_empty_cells_and_loses_what_is_struck():
    text = "1. Pay ~~$4~~$6[^1]\n1. Wait\tlonger <!-- or not -->\n\n"
    text += "| | Fee |\n|-|-|\n| Pool | |\n\n[^1]: A visit."
    assert read_pages(save("a.md", text)) == ["1. Pay $6\n2. Wait longer\n\n\tFee\nPool\t\n\n[1] A visit."]


def test_plain_text_with_form_feeds_loses_its_running_lines():
    pages = [
        f"{body}\n\nCity of Alder\nPage {number} of 2" for number, body in enumerate(["One.", "Two."], 1)
    ]
    assert read_pages(save("a.txt", "\f".join(pages))) == ["One.", "Two."]


def test_docx_keeps_tables_and_lists_in_order():
    document = docx.Document()
    table = document.add_table(0, 2)
    for label, value in [("Date", "June 3, 2027"), ("From", "Ada Marsh\nCy Dell"), ("Subject", "Pond")]:
        first, second = table.add_row().cells
        first.text, second.text = label, value
    document.add_paragraph("One step", "List Bullet")
    document.save(path := save("a.docx", b""))
    (text,) = read_pages(path)
    assert read_header(text).authors == ("Ada Marsh", "Cy Dell")
    assert text.endswith("• One step")


@pytest.mark.parametrize(
    ("spaced", "mended"),
    [("H e r o n  P a r k", "Heron Park"), ("the B r i d g e is shut", "the Bridge is shut")]
    + [(row, row) for row in ("41 4 1 0 0 2", "1 2 3 4 5 6 7", "X X X X X X")],
)
def test_letter_spacing_is_closed_up_but_never_figures(spaced, mended):
    assert mend_letter_spacing(spaced) == mended


BAD_FILES = {
    "empty.txt": (b"", "is empty"),
    "blank.md": (b" \n", "has no text"),
    "garbled.txt": ("(cid:3)(cid:17) " * 50, "garbled"),
    "binary.txt": (bytes(range(256)) * 20, "is not a text file"),
    "locked.pdf": (pdf(memo(), password="secret"), "is encrypted"),
    "half.pdf": (pdf(memo())[:600], "is cut short"),
    "page.pdf": ("<html>Access denied</html>", "is not a PDF"),
    "broken.pdf": (b"%PDF-1.4 nothing %%EOF", "is damaged"),
    "half.docx": (word(memo())[:900], "is damaged"),
    "other.docx": (zipped("a.txt", "text"), "is damaged"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + bytes(50), "is encrypted"),
    "bomb.docx": (zipped("word/document.xml", bytes(31 * 2**20)), "unpacks to more than"),
    "sheet.xls": (b"abc", "no reader knows"),
    "undated.txt": ("Some notes about the pond, with no header at all.", "has no date"),
}


def test_bad_files_are_named_and_skipped_and_the_rest_builds(cli):
    for name, (content, _) in BAD_FILES.items():
        save(name, content)
    save("good.pdf", pdf(memo(), ""))
    warnings = cli("build", "--no-catalog", "--documents", "documents").stderr.splitlines()
    assert any("good.pdf: has no text on 1 page, from page 2" in line for line in warnings)
    for name, (_, problem) in BAD_FILES.items():
        assert any(name in line and problem in line for line in warnings), name
    assert rows("SELECT title FROM memos") == [("Heron Park Footbridge",)]


@pytest.mark.parametrize(
    ("module", "limit"), [(readers, "MAX_BYTES"), (limits, "MAX_CHARACTERS"), (pdf_reader, "MAX_PAGES")]
)
def test_limits(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(RenoError, match=r"a\.pdf.*the limit of"):
        read_pages(save("a.pdf", pdf("First page", "Second page")))


@pytest.mark.skipif(not pdf_reader.has_tesseract(), reason="Tesseract is not installed")
def test_a_scan_goes_through_tesseract():
    header = read_header(read_pages(save("a.pdf", scan(memo())))[0])
    assert (header.date, header.subject) == ("2027-06-03", "Heron Park Footbridge")


def test_without_tesseract_a_scan_has_no_text(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RenoError, match=r"has no text.*Tesseract"):
        read_pages(save("a.pdf", scan(memo())))
