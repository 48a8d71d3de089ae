import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.language.cells import cell_value
from reno_memos.language.pieces import LONGEST_PIECE, find_pieces
from reno_memos.language.words import squash

MEMO = """Harbor Works
The ferry landing was rebuilt over the winter by the City's own crews, at a cost of
$48,500. It opens in June. Crews will do the following:
• Paint the rails, which have been bare since the
storm
o North side first
• Hang the signs

Route\tRiders\tFares
Lighthouse\t1,200\t$3,600
Cannery\t\t$900

Vessel Trips Riders
Heron 40 1,200
Tern 31 880
Gull 75
"""


def pieces(text):
    return [(piece, squash(text[piece.start : piece.end])) for piece in find_pieces(text)]


def test_a_text_is_cut_into_its_parts():
    assert [(piece.kind, words[:18]) for piece, words in pieces(MEMO)] == [
        ("heading", "Harbor Works"),
        ("sentence", "The ferry landing "),
        ("sentence", "It opens in June."),
        ("sentence", "Crews will do the "),
        ("item", "Paint the rails, w"),
        ("item", "North side first"),
        ("item", "Hang the signs"),
        ("columns", "Route Riders Fares"),
        ("row", "Lighthouse 1,200 $"),
        ("row", "Cannery $900"),
        ("columns", "Vessel Trips Rider"),
        ("row", "Heron 40 1,200"),
        ("row", "Tern 31 880"),
        ("row", "Gull 75"),
    ]


def test_an_item_knows_what_introduces_it():
    items = [(piece.heading, piece.lead_in[:15]) for piece, _ in pieces(MEMO) if piece.kind == "item"]
    assert items == [
        ("Harbor Works", lead) for lead in ("Crews will do t", "Paint the rails", "Crews will do t")
    ]


def test_a_row_has_its_columns_unless_they_are_in_doubt():
    rows = {
        piece.cells[0]: (piece.cells[1:], piece.columns) for piece, _ in pieces(MEMO) if piece.kind == "row"
    }
    assert rows["Cannery"] == (("", "$900"), ("Route", "Riders", "Fares"))
    assert rows["Tern"] == (("31", "880"), ("Vessel", "Trips", "Riders"))
    assert rows["Gull"] == (("75",), ())


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("(1,520)", -1520),
        ("-1.2%", -1.2),
        ("$1.2 M", 1.2e6),
        ("4% decrease", -4),
        ("N/A", None),
        ("<1", None),
    ],
)
def test_cell_values(cell, expected):
    found = cell_value(cell)
    assert (found and found.value) == expected


def test_no_piece_is_longer_than_the_limit():
    assert max(len(words) for _, words in pieces("kites and " * 2000)) <= LONGEST_PIECE


@given(st.lists(st.sampled_from([*MEMO.splitlines(), "", "\t", "12", "•", "a\tb", "5 6"])))
def test_any_lines_give_pieces_in_order(lines):
    text = "\n".join(lines)
    edges = [edge for piece in find_pieces(text) for edge in (piece.start, piece.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


def rows_of(text):
    return [(piece.cells, piece.columns) for piece, _ in pieces(text) if piece.kind == "row"]


@pytest.mark.parametrize(
    ("lines", "label"),
    [
        ("Harbor Police &\nFire Boats 12 9", "Harbor Police & Fire Boats"),
        ("Lighthouse Maintenance\nCrew 12 9", "Lighthouse Maintenance Crew"),
        ("Fire Boats\n12 9", "Fire Boats"),
        ("Inland\nFire Boats 12 9", "Fire Boats"),
    ],
)
def test_a_wrapped_label_is_joined_to_its_row_and_a_subheading_is_not(lines, label):
    table = f"Team Calls Trips\nPilots and Tugboats 4 3\nDivers 5 1\n{lines}\nCranes 2 2\n"
    assert rows_of(table)[2] == ((label, "12", "9"), ("Team", "Calls", "Trips"))


def test_a_line_above_every_row_is_a_cell_and_no_heading():
    table = "North Pier\nTeam and Request Type Number of Requests\n"
    table += "Divers\nLost Anchors 4\nPilots\nLate Ferries 9\nCranes\nStuck Cargo 2\n"
    rows = [piece for piece, _ in pieces(table) if piece.kind == "row"]
    assert [(row.heading, row.columns[-1]) for row in rows] == [("North Pier", "Number of Requests")] * 3


def test_a_header_of_two_rows_is_one():
    table = "\tMay\t\tYear\t\nRoute\tTrips\tFares\tTrips\tFares\nCannery\t4\t$9\t40\t$90\n"
    assert rows_of(table)[0][1] == ("Route", "May Trips", "May Fares", "Year Trips", "Year Fares")


@pytest.mark.parametrize(
    "text",
    [
        "Packet Pg. 164",
        "Page 3 of 12",
        "Harbor, NV 89502",
        "Fares Expected In 2026",
        "Riders\n6,000\n5,000\n4,000",
    ],
)
def test_what_is_no_row(text):
    assert rows_of(text) == []


def test_a_note_in_brackets_is_no_header():
    assert rows_of("[Two lines are left out, 40 words]\nTotal 69 26\n") == [(("Total", "69", "26"), ())]


def test_a_space_after_a_decimal_point_ends_no_sentence():
    assert (
        len(pieces("The rate at the harbor credit union is now 6. 10 percent, which is low. It was 7.")) == 2
    )


@pytest.mark.parametrize(("number", "rows"), [(74, 3), (4, 2)])
def test_a_last_cell_below_its_label_is_told_from_a_page_number(number, rows):
    assert len(rows_of(f"Type Number of Requests\nAnchors 90\nFerries 80\nCargo\n\n{number}\n")) == rows


@pytest.mark.parametrize(
    ("end", "following", "is_one"),
    [
        ("was led by Dr.", "Ada Quill, Pat Doe and Lee Roe.", True),
        ("was led by Police Capt.", "Ada Quill.", True),
        ("was held at St.", "Anne's Hall.", True),
        ("was held on Jan.", "10, 2026.", True),
        ("was held on Elm Dr.", "Next Steps", False),
        ("was held in Jan.", "Next Steps", False),
    ],
)
def test_a_line_that_ends_in_a_title_runs_on(end, following, is_one):
    first = f"The meeting on the future of the ferry landing and its pier {end}"
    found = [words for _, words in pieces(f"• {first} \n{following}\n")]
    assert found == ([f"{first} {following}"] if is_one else [first, following])
