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


CODED_ROWS = [
    "PW-101 Ferry Landing Replace the planks and the rails on the seaward\nside $400,000 Design",
    "PW-102 North Pier\nNew lamps from the gate to the end\n$90,000 Complete",
    "PW-103 Slipway Dredge the approach $1,200,000 Awaiting\nPermit",
    "PW-104 Lighthouse Repaint the tower and the cottage of the keeper $48,000 Design",
]
DATED_ROWS = [
    "Ferry Landing FY 2026 Design 2027",
    "North Pier Lamps\n(Gate to End) FY 2025 Final\nDesign 2026",
    "Slipway\n• East ramp\n• West ramp\nFY2024 Unfunded TBD",
    "Lighthouse Tower\nRepainting FY 2026 Design 2028",
]
SHEET_ROWS = [
    "Mooring for a vessel of up to forty feet  each 43.75$        Based on length",
    "Mooring for a vessel of more than forty feet  each 64.50$        20.00 per\nfoot",
]


@pytest.mark.parametrize("rows", [CODED_ROWS, DATED_ROWS, SHEET_ROWS])
def test_a_wrapped_row_is_whole_and_has_no_column_names(rows):
    assert rows_of("Project\nPhase\n" + "\n".join(rows)) == [((squash(row),), ()) for row in rows]


def test_sentences_that_open_with_a_code_are_no_rows():
    assert rows_of("".join(f"PW-10{n} Pier: The last $4,000 will go\nto the fund.\n" for n in range(5))) == []


def test_a_bracket_that_opens_at_the_end_of_a_line_is_no_cell():
    assert rows_of("The harbor code was last revised in 2011 (2010\nedition); it is out of date.") == []


def test_a_header_on_two_lines_and_a_total():
    text = "Date Event\nGuests\nMay 4, 2027 Regatta 60\nMay 9, 2027 Swim 40\nTotal Guests: 100\n"
    first, _, total = rows_of(text)
    assert first[1] == ("Date Event", "Guests")
    assert total == (("Total Guests:", "100"), ())
    assert rows_of(text.replace("Total Guests:", "Total"))[-1][1] == ("", "Guests")


@pytest.mark.parametrize("above", ["Port of Heron Fee Schedule", "Buoys 4.00$ Anchors 9.00$ each"])
def test_a_title_or_a_row_names_no_columns(above):
    assert not any(columns for _, columns in rows_of(f"{above}\nSkiffs $4 $9\nYachts $8 $12\n"))


@pytest.mark.parametrize(
    ("above", "heading"),
    [
        ("Winter Hours", "Winter Hours"),
        ("Heron, Nevada 89000", None),
        ("Vessel\nHome Port\nLength", None),
        ("Moorings (Inner", None),
        ("Table 2 Fares\nSkiffs 4\nYachts 9", None),
    ],
)
def test_a_doubtful_or_spent_heading_heads_nothing(above, heading):
    *_, last = find_pieces(f"The pier is open.\n{above}\nThe ferry will run twice a day.", "Harbor")
    assert last.heading == heading


def test_the_last_words_of_a_full_item_are_no_heading():
    first = "The harbor board meets on the first Monday of each month at noon in the Old Cannery"
    found = pieces(f"• {first}\nNet Loft\n• The pier board meets in June.")
    assert [words for _, words in found] == [f"{first} Net Loft", "The pier board meets in June."]


def test_entries_under_a_label_keep_the_sections_subject():
    text = "Open Seats:\nNo open seats\nEnding Terms:\nAda Quill\nSeat: Pilot\nLee Roe\nSeat: Diver\n"
    items = [piece for piece in find_pieces(text, "Harbor Board") if piece.kind == "item"]
    assert {piece.heading for piece in items} == {"Harbor Board"}
    leads = ["Open Seats:", "Ending Terms:", "Ada Quill", "Ending Terms:", "Lee Roe"]
    assert [piece.lead_in for piece in items] == leads
