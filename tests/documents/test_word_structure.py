"""What a DOCX's structure decides, and the small faulty documents of every format."""

import io
import tracemalloc
import zipfile
from pathlib import Path

import docx
import pytest
from invented_documents import memo, rows, save, word
from invented_pages import tables_in

from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages
from reno_build.documents.readers.pdf import has_tesseract
from reno_memos.errors import RenoError

FAULTS = Path(__file__).parent / "faults"
SPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def packed(body, **parts):
    """Save a DOCX with this XML for its body, and for such other parts as its styles."""
    links = "".join(f'<Relationship Id="{n}" Type="{RELATED}/{n}" Target="{n}.xml"/>' for n in parts)
    main = f'<Relationship Id="a" Type="{RELATED}/officeDocument" Target="word/document.xml"/>'
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        for name, xml in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {SPACE}>{xml}</w:{name}>")
    return save("a.docx", content.getvalue())


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def saved(document):
    document.save(path := save("a.docx", b""))
    return read_pages(path)


@pytest.mark.parametrize(
    ("name", "kept", "gone"),
    [
        ("superscript.pdf", ["$48,500 in", "36 culverts"], "362"),
        ("superscript.docx", ["41 sidewalk panels"], "412"),
        ("struck.docx", ["will be $6 for"], "June 1"),
        ("hidden.docx", ["was replaced"], "$91,000"),
        ("numbered.docx", ["1. Repaint", "2. Replace", "due in July"], "•"),
        ("form.pdf", ["is: $27,750"], "amount:"),
        ("stamped_scan.pdf", ["$73,200", "Envelope ID"], "\ufffd"),
        ("rotated_90.pdf", ["$73,200"], "\ufffd"),
        ("rotated_180.pdf", ["$73,200"], "\ufffd"),
    ],
)
def test_faulty_documents_are_read_as_a_person_would(name, kept, gone):
    if "$73,200" in kept and not has_tesseract():
        pytest.skip("Tesseract is not installed")
    text = " ".join(" ".join(read_pages(FAULTS / name)).split())
    assert [text.count(part) for part in (*kept, gone)] == [1] * len(kept) + [0]


def test_what_is_left_out_is_said_by_the_build_and_on_the_memo(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    for name in ("struck.docx", "hidden.docx", "superscript.pdf", "stamped_scan.pdf"):
        save(name, (FAULTS / name).read_bytes())
    warnings = cli("build", "--no-catalog", "--documents", "documents").stderr
    assert "struck.docx: left out 10 words of struck text" in warnings
    assert "hidden.docx: left out 7 words of hidden text" in warnings
    assert "stamped_scan.pdf: left out 1 page whose scan or text could not be read. To read" in warnings
    (notes,) = rows("SELECT notes FROM memos WHERE title = 'Culvert Repair Cost'")[0]
    assert "Not in this text: 2 footnote marks." in notes


def test_styles_and_tracked_changes_hide_text_too():
    styles = '<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style>'
    styles += '<w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>'
    runs = run("The fee is ") + run("secretly ", '<w:rStyle w:val="B"/>')
    runs += "<w:del><w:r><w:delText>$4</w:delText></w:r></w:del>" + f"<w:ins>{run('$6')}</w:ins>"
    runs += run(" a visit", '<w:strike w:val="0"/>') + run(
        ".", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"
    )
    assert read_pages(packed(f"<w:p>{runs}</w:p>", styles=styles)) == ["The fee is $6 a visit."]


def test_a_footnote_follows_its_paragraph():
    notes = f'<w:footnote w:id="1"><w:p>{run("Before tax.")}</w:p></w:footnote>'
    body = f'<w:p>{run("It cost $48")}<w:r><w:footnoteReference w:id="1"/></w:r>{run(".")}</w:p>'
    pages = read_pages(packed(f"{body}<w:p>{run('Next.')}</w:p>", footnotes=notes))
    assert pages == ["It cost $48.\n\n[1] Before tax.\n\nNext."]


def test_lists_count_by_level_and_restart():
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text) in enumerate([("upperRoman", "%1."), ("lowerLetter", "(%2)")])
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="0"/>{extra}</w:num>'
        for number, extra in [(1, ""), (2, restart)]
    )
    body = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr></w:pPr>'
        f"{run('x')}</w:p>"
        for number, depth in [(1, 0), (1, 1), (1, 1), (1, 0), (1, 1), (2, 0), (2, 0)]
    )
    marks = read_pages(packed(body, numbering=numbering))[0].split()[::2]
    assert marks == ["I.", "(a)", "(b)", "II.", "(a)", "IX.", "X."]


def test_form_fields_show_their_values_and_not_their_prompts():
    entries = '<w:result w:val="1"/><w:listEntry w:val="No"/><w:listEntry w:val="Yes"/>'
    chosen = f"<w:r><w:fldChar><w:ffData><w:ddList>{entries}</w:ddList></w:ffData></w:fldChar></w:r>"
    prompt = (
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click')}</w:sdtContent></w:sdt>"
    )
    assert read_pages(packed(f"<w:p>{run('Budgeted: ')}{chosen}{prompt}</w:p>")) == ["Budgeted: Yes"]


def test_merged_cells_and_line_breaks_in_a_table():
    document = docx.Document()
    table = document.add_table(4, 3)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Site"
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Cost"
    cells = [["", "2026", "2027"], ["Heron\nPark", "$1", ""], ["Otter\tPond", "$3", "$4"]]
    for row, texts in enumerate(cells, 1):
        for column, text in enumerate(texts):
            if text:
                table.cell(row, column).text = text
    assert tables_in(*saved(document)) == [
        [["Site", "Cost 2026", "Cost 2027"], ["Heron Park", "$1", ""], ["Otter Pond", "$3", "$4"]]
    ]


def test_tabs_stay_only_where_they_make_a_table():
    typed = (
        "DATE:\tJune 3, 2027\tFROM:\tAda Marsh\nSUBJECT:\tPond\n\tRepair\n\n\tIndented.\n1.\tOne\n2.\tTwo\n\n"
    )
    pages = read_pages(save("a.docx", word(f"{typed}Site\t\tCost\nPond\t$4")))
    header = parse_document(pages).header
    assert (header.date, header.authors, header.subject) == ("2027-06-03", ("Ada Marsh",), "Pond Repair")
    assert tables_in(*pages) == [[["Site", "Cost"], ["Pond", "$4"]]]


def test_lines_that_a_typist_broke_stay_one_paragraph():
    text = "SUBJECT: The Pond and\nthe Weir\n\nIt will cost\n$400 to mend.\nWork starts in May."
    assert read_pages(save("a.docx", word(text))) == [text.replace("mend.\n", "mend.\n\n")]


def test_a_page_header_is_read_only_if_the_memos_header_is_in_it():
    document = docx.Document(io.BytesIO(word(memo().replace("DATE: June 3, 2027\n", ""))))
    document.sections[0].header.paragraphs[0].text = "Meeting Date: June 3, 2027"
    document.sections[0].footer.paragraphs[0].text = "City of Alder"
    pages = saved(document)
    assert parse_document(pages).header.date == "2027-06-03"
    assert "Alder" not in pages[0]


def test_a_heading_style_makes_a_heading_of_any_words():
    document = docx.Document(io.BytesIO(word(memo())))
    document.add_heading("What the crew found under the deck")
    document.add_paragraph("Rot.")
    assert parse_document(saved(document)).sections[-1].heading == "What the crew found under the deck"


@pytest.mark.parametrize("filler", ["<w:p/>", "<w:bookmarkEnd/>", "<w:r><w:rPr><w:b/></w:rPr></w:r>"])
def test_memory_does_not_grow_with_the_markup(filler):
    path = packed(f"<w:p>{run('Pond')}{filler * (200_000 // len(filler))}</w:p>")
    tracemalloc.start()
    try:
        assert read_pages(path) == ["Pond"]
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("text", "count", "unit"),
    [("x", 50_001, "50,000 paragraphs"), ("x" * 1000, 1001, "1,000,000 characters")],
    ids=["many", "long"],
)
def test_too_much_text_is_refused_as_it_streams(text, count, unit):
    with pytest.raises(RenoError, match=f"a.docx: has more than the limit of {unit}"):
        read_pages(packed(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" * count))


def test_endless_nesting_is_refused():
    with pytest.raises(RenoError, match="is damaged"):
        read_pages(packed("<w:tbl><w:tr><w:tc>" * 500 + "</w:tc></w:tr></w:tbl>" * 500))
