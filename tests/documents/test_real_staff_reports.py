"""Other public bodies' staff reports, which are not part of the project."""

from collections import Counter

import pypdfium2
import pytest

from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages
from reno_build.scoring import score_headers

GOALS = {"date": 0.95, "subject": 0.9, "author": 0.8}


@pytest.fixture(scope="module")
def elsewhere(corpus):
    folder = corpus.parent / "elsewhere"
    if not folder.is_dir():
        pytest.skip("Other cities' reports are not in ../shared/elsewhere")
    return folder


def parsed(path):
    pages = read_pages(path)
    return parse_document(pages, paged=path.suffix == ".pdf" or len(pages) > 1)


def test_headers_of_real_pdfs(elsewhere):
    for field, files in score_headers(elsewhere / "headers.csv").items():
        missed = [name for name, is_right in files.items() if not is_right]
        print(f"{field}: {len(files) - len(missed)} of {len(files)}", *missed)
        assert 1 - len(missed) / len(files) >= GOALS[field], missed


def letters(text):
    return Counter(char for char in text if char.isalnum())


def test_no_text_is_lost_on_the_way_to_sections(elsewhere):
    for path in sorted(elsewhere.glob("*/*.pdf")):
        document = parsed(path)
        drawn = letters("".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)))
        kept = letters(" ".join(f"{section.heading or ''} {section.text}" for section in document.sections))
        # A line or a word that is left out, and counted, is allowed this many letters.
        allowed = sum(count * (80 if kind == "RUNNING" else 12) for kind, count in document.left_out)
        allowed += sum(cut.count * (200 if cut.unit == "row" else 12) for cut in document.cuts)
        assert (drawn - kept).total() <= allowed + drawn.total() / 200, path.name
