from hypothesis import given
from hypothesis import strategies as st
from invented_documents import BODY, memo

from reno_build.documents.parsing import parse_document
from reno_build.documents.privacy.withholding import Choices
from reno_memos.knowledge.cuts import MARK

PROSE = "The crew finished the work on the eastern path and swept the whole of the parking area.\n"


def outline(body):
    return [(section.kind, section.heading) for section in parse_document([memo(body=body)]).sections[1:]]


def test_sections_are_slices_under_their_headings():
    header, background, steps = parse_document([memo()]).sections
    assert (header.kind, background.heading, steps.heading) == ("header", "Background", "Next Steps")
    assert background.text == "\n".join(BODY.splitlines()[1:3])


def test_cells_and_wrapped_bullets_are_not_headings():
    body = f"{PROSE}• Parks and\nRecreation\n{PROSE}\nSite Visits Made\nHeron Park 4\nOtter Pond 7\n"
    assert outline(body) == [("body", None)]


def test_a_listed_attachment_is_divided_at_its_headings():
    body = f"{PROSE}Attachments:\n• Path report\nPath Report\n{PROSE}Costs So Far\n{PROSE}"
    assert outline(body)[-2:] == [("attachment", "Path Report"), ("attachment", "Costs So Far")]


def test_slides_are_divided_under_their_titles_though_page_breaks_are_lost():
    table = "".join(f"Bond number {n} 1,000,000.00 4.25% 12/31/2030 998,000.00\n" for n in range(70))
    titles = [f"Holdings in {name}" for name in ("Alder", "Birch", "Cedar", "Elm", "Fir", "Oak", "Yew")]
    slides = "".join(f"Acme Asset Advisers, Incorporated\n{title}\n{table}" for title in titles)
    assert outline(f"{PROSE}Attachment: Review\n{slides}")[1:] == [("attachment", title) for title in titles]


def test_a_long_section_is_divided_between_sentences():
    sections = parse_document([memo(body=PROSE * 200)]).sections[1:]
    assert len(sections) > 2
    assert "\n".join(section.text for section in sections) == (PROSE * 200).strip()


def test_pages_are_kept():
    pages = [memo(body=f"Background\n{PROSE}"), f"Second page. {PROSE}Next Steps\n{PROSE}"]
    _, background, steps = parse_document(pages, paged=True).sections
    assert (background.page, steps.page) == (1, 2)
    assert background.text[background.page_breaks[0] :].startswith("Second page.")


def test_a_last_cell_is_not_taken_for_a_page_number():
    body = f"{PROSE}Weeds\n\n87\n\n1\n\nNext Steps\n{PROSE}"
    assert parse_document([memo(body=body)]).sections[1].text.endswith("Weeds\n\n87")


PIECES = [
    "\n",
    "\n\n",
    " ",
    "• ",
    "Background",
    "Attachment:",
    "Total 1 2",
    "homeless",
    "Met with client.",
    PROSE,
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=40), st.booleans())
def test_sections_are_always_verbatim_and_in_order(pieces, with_logs):
    text, position = memo(body="".join(pieces)), 0
    for section in parse_document([text], choices=Choices(with_logs)).sections:
        assert section.text
        for piece in map(str.strip, MARK.split(section.text)):
            position = text.index(piece, position) + len(piece)
