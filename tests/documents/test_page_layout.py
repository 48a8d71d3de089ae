"""What a PDF's geometry decides: tables, running lines, columns, and text that is not to be read."""

from collections import Counter

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from invented_documents import save
from invented_pages import PROSE, Paper, tables_in

from reno_build.documents.layout.flow import write_pages
from reno_build.documents.layout.geometry import Rule, Sheet, Word
from reno_build.documents.pages import LeftOut
from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages

FEES = [
    ["Service", "Current Fee", "Proposed Fee"],
    ["Pool admission for one adult on a weekday or a weekend", "$4.00", "$6.00"],
    ["Boat launch", "", "$12.50"],
    ["Picnic shelter", "$40.00", "$45.00"],
]


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("font", ["helvetica", "times", "courier"])
@pytest.mark.parametrize("align", ["LEFT", ("LEFT", "RIGHT", "RIGHT"), ("LEFT", "CENTER", "CENTER")])
@pytest.mark.parametrize(
    "borders", ["ALL", "NONE", "HORIZONTAL_LINES", "MINIMAL", "INTERNAL", "NO_HORIZONTAL_LINES"]
)
def test_a_table_keeps_its_rows_and_empty_cells(borders, align, font):
    (text,) = Paper(font).paragraph().grid(FEES, borders_layout=borders, text_align=align).paragraph().texts()
    assert tables_in(text) == [FEES]
    assert flat(text).count(PROSE) == 2


@pytest.mark.parametrize("borders", ["ALL", "NONE"])
def test_spanning_headings_join_those_under_them(borders):
    top = ["", {"text": "FY26", "colspan": 2}, {"text": "FY27", "colspan": 2}]
    cells = [top, ["Fund", "Budget", "Actual", "Budget", "Actual"], ["Parks", "10", "11", "12", "13"]]
    paper = Paper().grid(
        [*cells, ["Roads", "20", "21", "22", "23"]],
        borders_layout=borders,
        text_align="CENTER",
        num_heading_rows=2,
    )
    assert tables_in(*paper.texts())[0][:2] == [
        ["Fund", "FY26 Budget", "FY26 Actual", "FY27 Budget", "FY27 Actual"],
        ["Parks", "10", "11", "12", "13"],
    ]


def test_stacked_headings_subheadings_and_loose_dollar_signs():
    cells = [["", "Adopted", "Amended"], ["Fund", "Budget", "Budget"], ["Revenues"]]
    cells += [
        ["Taxes", "$      1,200", "$      1,300"],
        ["Fees", "300", "(40)"],
        ["Total", "$      1,500", "$      1,260"],
    ]
    assert tables_in(*Paper().paragraph().typed(cells, (330, 450)).paragraph().texts()) == [
        [
            ["Fund", "Adopted Budget", "Amended Budget"],
            ["Revenues", "", ""],
            ["Taxes", "$1,200", "$1,300"],
            ["Fees", "300", "(40)"],
            ["Total", "$1,500", "$1,260"],
        ]
    ]


def test_a_table_with_no_headings_opens_with_a_line_of_tabs():
    cells = [["Design", "$40,000"], ["Building", "$372,000"]]
    paper = Paper().memo_header().paragraph("COSTS", "B").typed(cells, (330,))
    assert paper.parsed().sections[-1].text == "\t\nDesign\t$40,000\nBuilding\t$372,000"


def test_a_cell_over_two_rows_labels_both_but_its_figure_counts_once():
    cells = [
        ["Ward", "Site", "Cost"],
        [{"text": "North", "rowspan": 2}, "Pond", {"text": "$9", "rowspan": 2}],
        ["Weir"],
    ]
    assert tables_in(*Paper().grid(cells).texts())[0][1:] == [["North", "Pond", "$9"], ["North", "Weir", ""]]


@pytest.mark.parametrize("repeat", [0, 1])
@pytest.mark.parametrize("borders", ["ALL", "NONE"])
def test_a_table_over_several_pages_is_one_table_in_one_section(borders, repeat):
    cells = [
        ["Site", "Work", "Cost"],
        *([f"Lot {n}", "Paving and striping of the lot", f"${n},000"] for n in range(1, 150)),
    ]
    paper = Paper()
    paper.footer = lambda: paper.text(290, 760, f"Page {paper.page}")
    paper.memo_header().body().grid(cells, borders_layout=borders, repeat_headings=repeat).paragraph()
    assert tables_in(*(section.text for section in paper.parsed().sections)) == [cells]


def test_another_table_on_the_next_page_keeps_its_own_headings():
    other = [["Site", "Opened", "Visits"], ["Pond", "2020", "400"]]
    paper = Paper().memo_header().grid(FEES).next_page().grid(other)
    assert tables_in(*(section.text for section in paper.parsed().sections)) == [FEES, other]


def test_a_table_of_words_without_rules():
    cells = [
        ["Project", "Status", "Next Step"],
        [
            "Heron Park Footbridge Replacement Project",
            "Delayed",
            "Award the contract once the permit is issued",
        ],
    ]
    cells += [["Otter Pond", "Complete", "None planned"], ["Weir", "In Design", "Public Meeting"]]
    assert tables_in(*Paper().grid(cells, borders_layout="NONE", v_align="TOP").texts()) == [cells]


def test_a_landscape_page_that_is_drawn_sideways():
    paper = Paper()
    with paper.rotation(90, 306, 396):
        paper.set_y(300)
        paper.grid(FEES)
    assert tables_in(*paper.texts()) == [FEES]


@pytest.mark.parametrize("font", ["times", "courier"])
def test_prose_and_lists_are_never_tables(font):
    paper = Paper(font).paragraph(f"{PROSE}  {PROSE}  {PROSE}", align="J")
    for mark, item in [
        ("1.", "Repaint the benches."),
        ("2.", "Replace them."),
        ("—", "Or wait."),
        ("—", "Or ask."),
    ]:
        y = paper.y
        paper.put(90, y, mark).put(126, y, item)
    (text,) = paper.texts()
    assert text.endswith("\n1. Repaint the benches.\n2. Replace them.\n— Or wait.\n— Or ask.")
    assert "\t" not in text and PROSE in flat(text)


@pytest.mark.parametrize("offset", [0, 6])
def test_two_columns_of_prose_are_read_one_after_the_other(offset):
    other = PROSE.replace("footbridge", "boathouse").replace("crew", "contractor")
    paper = Paper().put(72, 200, PROSE, width=220).put(320, 200 + offset, other, width=220)
    assert flat(paper.texts()[0]) == f"{PROSE} {other}"


def test_running_lines_leave_and_a_sentence_runs_over_the_page():
    paper = Paper().memo_header().paragraph("The contract is attached, and the sum that it")
    paper.put(72, 700, "Council is asked to approve a contract with Acme Spans for the whole amount of")
    for number in (1, 2, 3):
        paper.put(72, 750, "City of Alder, Public Works", size=8).put(500, 750, str(number), size=8)
        if number > 1:
            paper.put(
                72, 24, f"Mayor and Council\nJune 3, 2027\nHeron Park Footbridge\nPage {number}", size=9
            )
            paper.put(72, 100, "$412,000, which includes the new deck." if number == 2 else PROSE)
        if number < 3:
            paper.next_page()
    parsed = paper.parsed()
    assert [section.kind for section in parsed.sections] == ["header", "body"]
    assert "amount of\n$412,000" in parsed.sections[1].text
    assert not any(word in parsed.sections[1].text for word in ("Alder", "Mayor", "Page"))
    assert parsed.left_out == (("RUNNING", 11),)


def test_what_only_looks_like_a_running_line_stays():
    paper = Paper().memo_header().body()
    for ward in (1, 2):
        paper.next_page().put(72, 50, f"Ward {ward}", "B").paragraph().put(72, 720, "Total: $400")
    for _ in range(2):
        paper.next_page().put(72, 50, "Attachment A").paragraph().put(72, 720, "The map is on page 2")
    text = "\n".join(paper.texts())
    assert [text.count(part) for part in ("Ward 1", "Ward 2", "$400", "Attachment A")] == [1, 1, 2, 1]


def raised(paper, text):
    paper.char_vpos = "SUP"
    paper.write(13, text)
    paper.char_vpos = "LINE"


def test_footnote_marks_leave_but_ordinals_units_and_the_notes_stay():
    paper = Paper()
    for text, mark in [
        ("It cost $48,500", "1"),
        (" for 36", "2,3"),
        (" culverts of 90 ft", "2"),
        (" on 4", "th"),
    ]:
        paper.write(13, text)
        raised(paper, mark)
    paper.write(13, " Street.")
    paper.set_xy(72, 680)
    raised(paper, "1")
    paper.write(13, "12 bids came in.")
    assert paper.texts() == [
        "It cost $48,500 for 36 culverts of 90 ft² on 4th Street.\n\n[1] 12 bids came in."
    ]


def test_struck_text_is_left_out_and_underlined_text_is_not():
    paper = Paper()
    for text, style in [
        ("The fee is $", ""),
        ("4", "S"),
        ("6", "U"),
        (" a visit. ", ""),
        ("It closes in June.", "S"),
    ]:
        paper.style(style).write(13, text)
    pages = paper.texts()
    assert (pages, pages.left_out[LeftOut.STRUCK]) == (["The fee is $6 a visit."], 5)


def test_a_hyphen_that_is_also_drawn_as_a_line_is_not_struck():
    paper = Paper().put(72, 100, "COVID-19")
    left = 72 + paper.get_string_width("COVID")
    paper.line(left, 107, left + paper.get_string_width("-"), 107)
    assert paper.texts() == ["COVID-19"]


def test_text_that_cannot_be_seen_is_left_out():
    paper = (
        Paper()
        .put(72, 100, "The pump was replaced.")
        .put(72, 160, "Zelda Quill")
        .put(700, 200, "Off page", width=90)
    )
    paper.rect(70, 158, 100, 17, "F")
    paper.rect(70, 248, 200, 17, "F")
    paper.set_text_color(255)
    pages = paper.put(72, 130, "The overrun was $91,000.").put(72, 250, "White on black").texts()
    assert flat(pages[0]) == "The pump was replaced. White on black"
    assert pages.left_out[LeftOut.HIDDEN] == 8


def test_a_watermark_stays_out_of_the_sentences():
    paper = Paper().paragraph()
    with paper.rotation(45, 200, 120):
        paper.put(150, 90, "DRAFT", size=40)
    assert flat(paper.texts()[0]) == f"{PROSE} DRAFT"


def test_a_page_that_the_file_turns():
    document = pypdfium2.PdfDocument(bytes(Paper().paragraph().grid(FEES).output()))
    document[0].set_rotation(90)
    document.save(path := save("turned.pdf", b""))
    assert tables_in(*read_pages(path)) == [FEES]


TEXTS = [
    "DATE:",
    "SUBJECT:",
    "Prepared by:",
    "$",
    "$4",
    "12",
    "•",
    "1.",
    "Total",
    "of",
    "fee",
    "A",
    ":",
    "[1]",
]
ACROSS, DOWN = st.integers(0, 12).map(lambda n: 40 * n), st.integers(0, 14).map(lambda n: 150 + 7 * n)
WORDS = st.builds(
    lambda text, x, y, size, bold: Word(text, x, x + 5 * len(text), y, size, bold),
    *(st.sampled_from(TEXTS), ACROSS, DOWN, st.sampled_from([7, 11, 11, 20]), st.booleans()),
)
SHEETS = st.builds(
    lambda words, ys, xs: Sheet(
        792, words, [], [Rule(y, 0, 480) for y in ys], [Rule(x, 150, 248) for x in xs]
    ),
    *(st.lists(WORDS, max_size=40), st.sets(DOWN, max_size=5), st.sets(ACROSS, max_size=4)),
)


@settings(max_examples=150, deadline=None)
@given(st.lists(SHEETS, min_size=1, max_size=2))
def test_wherever_words_lie_none_is_lost(sheets):
    drawn = {word.text for sheet in sheets for word in sheet.words}
    pages = write_pages(sheets, Counter())
    sections = parse_document(pages, paged=True).sections
    text = " ".join(f"{section.heading} {section.text}" for section in sections)
    assert all(word.rstrip(":") in text for word in drawn)
