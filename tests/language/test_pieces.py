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
