"""Invented staff reports in the forms that cities' agenda systems print."""

from pathlib import Path

import pytest
from invented_documents import BODY, rows, save
from invented_pages import PROSE, Paper

from reno_build.documents.document import file_key
from reno_build.documents.header import read_header

DAY, WHO = "June 3, 2027", "Ada Marsh, Public Works Director"
TITLE = (
    "Award of a Construction Contract to Acme Spans, Inc. for the Heron Park Footbridge "
    "Replacement, Project No. 27-14, in an Amount Not to Exceed $412,000"
)
SENTENCE = (
    "Consider a resolution that awards a contract for rebuilding the footbridge at Heron Park to the firm "
    "Acme Spans and authorizes the City Manager to sign it on behalf of the City."
)
FORMS = []


def form(function):
    FORMS.append(function)
    return function


@form
def agenda_line_and_footer(paper):
    paper.put(230, 40, "City of Alder", "B", 16).put(450, 40, "10 Main Street\nAlder, NV 89000", size=8)
    paper.put(72, 110, "File #: 27-101").put(250, 110, "Agenda Date: 6/3/2027").put(460, 110, "Agenda #: 4.")
    paper.fields(150, ("TO:", "Mayor and Council"), ("FROM:", WHO))
    paper.paragraph("SUBJECT:", "B").put(72, paper.y, TITLE).body()
    paper.put(72, 740, "City of Alder", size=8).put(280, 740, "Page 1 of 1", size=8)
    paper.put(450, 740, "Printed on 5/28/2027", size=8)


@form
def legislation_details(paper):
    paper.put(200, 50, "Legislation Details (With Text)", "B", 14)
    paper.fields(100, ("File #:", "27-101"), ("Type:", "Resolution"), ("File created:", "5/2/2027"))
    paper.fields(100, ("Name:", ""), ("Status:", "Passed"), ("In control:", "City Council"), x=320, indent=80)
    paper.fields(158, ("On agenda:", "6/3/2027"), ("Title:", TITLE), ("Sponsors:", "Ada Marsh")).body()


@form
def block_beside_a_seal_and_two_sign_offs(paper):
    pairs = [("DATE:", DAY), ("CATEGORY:", "Consent"), ("DEPT.:", "Public Works"), ("TITLE:", TITLE)]
    paper.put(72, 140, "COUNCIL\nREPORT", "B", 20).fields(72, *pairs, x=250, indent=80, gap=12).body()
    paper.next_page().paragraph().put(72, 200, "Prepared by:").put(330, 200, "Approved by:")
    paper.put(72, 230, "Ada Marsh\nSenior Civil Engineer").put(330, 230, "Bo Reed\nCity Manager")


@form
def title_as_a_heading(paper):
    lines = (
        f"City Council\nStaff Report\n\nFrom: City Manager\nReport Type: ACTION ITEMS\nMeeting Date: {DAY}"
    )
    paper.put(200, 60, lines, "B", align="C", width=250).paragraph("TITLE", "B").put(
        72, paper.y, TITLE
    ).body()
    paper.paragraph(f"Report Prepared By: {WHO}")


@form
def date_with_no_label(paper):
    paper.put(72, 90, "Office of the City Manager").put(400, 110, f"CONSENT CALENDAR\n{DAY}")
    paper.fields(160, ("To:", "Honorable Mayor"), ("Submitted by:", WHO), ("Subject:", TITLE)).body()


@form
def ruled_box(paper):
    cells = [["Meeting Date", DAY, "Item No.", "7"], ["Department", "Public Works", "Prepared by", WHO]]
    paper.grid([*cells, ["Agenda Title", {"text": TITLE, "colspan": 3}]], first_row_as_headings=False).body()


@form
def whole_report_in_a_table(paper):
    cells = [["MEETING DATE:", DAY], ["SUBJECT:", TITLE], ["PRESENTER:", WHO], ["BACKGROUND:", PROSE]]
    paper.grid(cells, first_row_as_headings=False, col_widths=(1, 3))


@form
def labels_within_cells(paper):
    cells = [
        [f"Meeting Date: {DAY}", f"Staff Contact: {WHO}"],
        [{"text": f"Item Title: {TITLE}", "colspan": 2}],
    ]
    paper.grid(cells, first_row_as_headings=False).body()


@form
def labels_above_values_in_cells(paper):
    cells = [[f"MEETING DATE\n{DAY}", f"SUBMITTED BY\n{WHO}"], [{"text": f"SUBJECT\n{TITLE}", "colspan": 2}]]
    paper.grid(cells, first_row_as_headings=False).body()


@form
def row_of_labels_over_a_row_of_values(paper):
    paper.grid([["Meeting Date", "Department", "Prepared By"], [DAY, "Public Works", WHO]])
    paper.paragraph("Subject", "B").paragraph(TITLE).body()


@form
def labels_centred_beside_their_values(paper):
    cells = [["DATE:", DAY], ["SUBJECT:", TITLE], ["FROM:", WHO]]
    paper.grid(cells, first_row_as_headings=False, col_widths=(1, 3), borders_layout="NONE").body()


@form
def labels_without_colons(paper):
    paper.fields(100, ("Date", DAY), ("To", "City Council"), ("From", WHO), ("Subject", TITLE)).body()


@form
def see_below_in_two_columns(paper):
    paper.put(400, 30, "COUNCIL AGENDA: 6/15/27\nITEM: 2.4", "B", 9)
    paper.put(100, 120, "TO:", "B").put(135, 120, "HONORABLE MAYOR\nAND CITY COUNCIL")
    paper.put(350, 120, "FROM:", "B").put(400, 120, "Ada Marsh\nPublic Works Director")
    paper.put(72, 165, "SUBJECT: SEE BELOW", "B").put(350, 165, f"DATE: {DAY}")
    paper.put(72, 200, "Approved").put(350, 200, "Date").put(420, 212, "6/9/27")
    paper.fields(250, ("SUBJECT:", TITLE), indent=70).body()


@form
def subject_wraps_beside_the_date(paper):
    paper.put(72, 100, "TO:", "B").put(140, 100, "City Administrator").put(380, 100, "FROM: Ada Marsh")
    paper.put(72, 130, "SUBJECT:", "B").put(140, 130, TITLE, width=210).put(380, 130, f"DATE: {DAY}")
    paper.put(72, 220, "City Administrator Approval").put(380, 220, "Date: Jun 9, 2027").body()


@form
def bare_subject_and_a_sign_off_after_the_attachments(paper):
    paper.put(72, 100, "27-0123", "B").put(400, 100, "Agenda Date: 6/3/2027", "B")
    paper.paragraph("REPORT TO COUNCIL", "B").paragraph("SUBJECT", "BU").put(72, paper.y, TITLE).body()
    paper.paragraph("ATTACHMENTS\n1. Contract").paragraph(
        f"Prepared by: {WHO}\nReviewed by: Bo Reed, Manager"
    )


@form
def letter_with_a_sidebar(paper):
    paper.put(
        20, 120, "Mayor\nCy Dell\n\nCouncil\nDi Fern\nEd Gale\nFay Holt\n\nManager\nBo Reed", size=8, width=80
    )
    paper.put(140, 120, f"{DAY}\n\nHonorable City Council\n\nRE: {TITLE}\n\n{PROSE}")
    paper.put(140, paper.y + 14, "Respectfully submitted,\n\n\nADA MARSH\nGeneral Manager")


@form
def contact_below_the_recommendation(paper):
    paper.put(72, 100, "File ID: 2027-00123").put(280, 100, DAY).put(450, 100, "Consent Item 04")
    paper.paragraph(f"Title: {TITLE}").paragraph("Location: Citywide").paragraph(f"Recommendation: {PROSE}")
    paper.paragraph("Contact: Ada Marsh, Senior Engineer, (775) 555-0100, amarsh@alder.test")


@form
def title_after_agenda_item(paper):
    pairs = [
        ("FOR AGENDA OF:", f"Thursday, {DAY}"),
        ("AGENDA ITEM:", TITLE),
        ("ORIGINATOR:", "Fire Chief Ada Marsh"),
    ]
    paper.fields(100, *pairs).body()


@form
def own_date_after_the_meetings(paper):
    pairs = [("Meeting of:", "June 15, 2027"), ("Report Date:", DAY), ("Re:", TITLE)]
    paper.fields(
        100, *pairs, ("From:", "Public Works Department"), ("By:", "Ada Marsh P.E., Engineer")
    ).body()


@form
def values_drawn_after_all_labels(paper):
    for y, text in enumerate(["DATE:", "FROM:", "SUBJECT:"]):
        paper.put(72, 100 + 20 * y, text, "B")
    for y, text in enumerate([DAY, WHO, TITLE]):
        paper.put(170, 100 + 20 * y, text)
    paper.body()


@form
def sentence_for_a_subject(paper):
    paper.paragraph(f"Council Meeting: {DAY}").paragraph(f"From: {WHO}").paragraph(f"Subject: {SENTENCE}")
    paper.paragraph()
    return SENTENCE


@form
def subject_that_opens_like_a_label(paper):
    subject = (
        "PUBLIC HEARING: Footbridge Project Status: Second Reading, Effective Date: To Be Set by Council"
    )
    paper.fields(100, ("MEETING DATE:", DAY), ("FROM:", WHO), ("SUBJECT:", subject)).body()
    return subject


@pytest.mark.parametrize("font", ["helvetica", "times"])
@pytest.mark.parametrize("draw", FORMS)
def test_each_form_gives_its_date_subject_and_author(draw, font):
    paper = Paper(font)
    subject = draw(paper) or TITLE
    parsed = paper.parsed()
    header = parsed.header
    assert (header.date, header.subject, header.authors) == ("2027-06-03", subject, ("Ada Marsh",))
    assert (header.date_doubt, header.subject_doubt) == (None, None)
    assert any("spring flood" in " ".join(s.text.split()) for s in parsed.sections if s.kind == "body")


def test_a_title_with_no_label_is_only_a_guess():
    paper = Paper().put(200, 60, "City of Alder\nCity Council Staff Report", "B", 14)
    header = paper.paragraph(f"Meeting Date: {DAY}").paragraph(TITLE, "B").body().parsed().header
    assert (header.date, header.subject, header.unlabelled_title) == ("2027-06-03", None, TITLE)


@pytest.mark.parametrize(
    "text",
    [
        f"DATE: TBD\nMEETING DATE: {DAY}\nSUBJECT: Pond Repair\n{BODY}",
        f"DATE: {DAY}\nMEETING DATE: June 15, 2028\nSUBJECT: Pond Repair\n{BODY}",
        f"{DAY}\nJune 9, 2027\nFROM: Ada Marsh\nSUBJECT: Pond Repair\n{BODY}",
        f"FROM: Ada Marsh\nSUBJECT: Pond Repair\n{BODY}Date: {DAY}",
    ],
)
def test_a_date_in_doubt_says_so(text):
    header = read_header(text)
    assert header.date == "2027-06-03" and header.date_doubt


def test_neither_an_approver_nor_a_resident_is_an_author():
    closing = "Approved by:\nBo Reed\nCity Manager\n\nSincerely,\nZelda Quill\n12 Example St"
    assert read_header(f"DATE: {DAY}\nSUBJECT: Pond Repair\n{BODY}\n{closing}").authors == ()


@pytest.mark.parametrize(
    "subject", ["SUBJECT: SEE BELOW", "SUBJECT: Staff Report", "Alder Riverside Authority"]
)
def test_equal_boilerplate_titles_make_no_series(subject, cli):
    topics = ["kites", "ponds", "buses", "trees", "dogs", "roofs"]
    for month, topic in enumerate(topics, 1):
        body = f"The committee heard about {topic} from several speakers and took no further action on them."
        save(f"{topic}.txt", f"{subject}\nDATE: {month}/3/2027\nTO: Council\n\n{body}")
    assert (
        "The title of 6 memos is in doubt" in cli("build", "--no-catalog", "--documents", "documents").stderr
    )
    assert rows("SELECT count(series), count(*) FROM memos") == [(0, 6)]
    assert rows("SELECT * FROM relationships") == rows("SELECT * FROM findings") == []


@pytest.mark.parametrize("subject_then", ["SEE BELOW", "Award of a Construction Contract", None])
def test_a_memo_keeps_the_id_that_it_got_when_its_subject_was_misread(subject_then, cli):
    see_below_in_two_columns(paper := Paper())
    key = file_key(save("item.pdf", bytes(paper.output())), subject_then)
    Path("data").mkdir()
    ledger = f"format,global_id,doc_id,date,fingerprint,file_key\n1,JUN-007-2027,,2027-06-03,t0,{key}\n"
    Path("data/id_ledger.csv").write_text(ledger)
    cli("build", "--no-catalog", "--documents", "documents")
    assert rows("SELECT global_id, title FROM memos") == [("JUN-007-2027", TITLE)]
