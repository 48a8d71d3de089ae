"""A small invented collection, and a toy embedding model that onnxruntime really runs."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files

import numpy as np

from reno_memos.knowledge import records as r
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.rows import insert
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.retrieval.index import build_index, search_text
from reno_memos.retrieval.vectors import Encoder


def memo(global_id, title, tldr, period=None, **fields):
    parsed = parse_id(global_id)
    if period:
        fields |= {"period": period.key, "period_start": str(period.first), "period_end": str(period.last)}
    day = f"2026-{parsed.month:02}-{min(parsed.number, 28):02}"
    return r.Memo(global_id, parsed.month_name, parsed.number, day, title, tldr=tldr, **fields)


def _week(number):
    first = date(2026, 1, 1) + timedelta(7 * number)
    week = Period(first, first + timedelta(6))
    return memo(f"APR-{number + 10:03}", "Weekly Noise Log", "Noise calls.", week, series="Log")


MEMOS = [
    memo(
        "JAN-003",
        "Parking Garage Repairs",
        "Parking levels will close.",
        category="Streets",
        authors=("Ana Ruiz",),
    ),
    memo("JAN-004", "Park Benches", "Each park gets benches. One park gets parking.", category="Parks"),
    memo("JAN-005", "Waste Rate Increase", "Waste rates increase.", departments=("Finance", "Utilities")),
    memo("JAN-006", "Case LDC26-00091, Item C.6", "Parcel 012-345-67 in Ward 2 sold for $41,250."),
    memo("JAN-007", "Quiet Hours", "Staff propose limits on leaf blowers, for the noise that they make."),
    memo("FEB-001", "Ferry Report", "Ferry trips rose.", Period.month(2026, 1), series="Ferry"),
    memo("FEB-002", "Pier Grant", "A foundation gave a sum."),
    memo("FEB-003", "Tulip Planting", "Bulbs go in. Tulip beds double.", replaced_by="FEB-004"),
    memo("FEB-004", "Planting, Corrected", "Fewer bulbs go in."),
    memo("MAR-001", "Ferry Report", "Ferry trips fell in the fog.", Period.month(2026, 2), series="Ferry"),
    memo("MAR-002", "Library Roof", "Work is planned.", has_text=True),
    memo("APR-001", "Ferry Report", "Ferry trips held level.", Period.month(2026, 3), series="Ferry"),
    *map(_week, range(6)),
]
OTHERS = [
    r.Section(
        "MAR-002", 0, "Background", "The building opened long ago. " * 20 + "Its ofﬁce has <b>skylights</b>."
    ),
    r.Section("MAR-002", 1, "Costs", "V acancy in the crew’s ranks raised the cost of slate."),
    r.Series("Log", "weekly", tuple(m.global_id for m in MEMOS if m.series == "Log")),
    r.Series("Ferry", "monthly", ("FEB-001", "MAR-001", "APR-001")),
    r.RelationType("funds", "Funds", "Funded by", "A pays for B."),
    r.Relationship("FEB-002", "MAR-002", "funds", "Invented.", "catalog"),
    r.Thread("Downtown works", None, ("JAN-003", "JAN-006"), None),
    r.Entity("harbor-trust", "Harbor Heritage Trust", "organization"),
    r.Alias("harbor-trust", "HHT"),
    r.Mention("FEB-002", "harbor-trust", "foundation", "summary"),
    r.ListingEntry(1, "2025-03-10", "Ferry Report - February 2025", "https://example.org/1"),
    r.ListingEntry(2, "2025-09-10", "Ferry Report - August 2025", "https://example.org/2"),
    r.ListingEntry(3, "2025-05-01", "Zoo Opening", "https://example.org/3"),
    r.ListingEntry(4, "2026-02-01", "Ferry Report", "https://example.org/4", "FEB-001"),
]


def build_town(memos=MEMOS, warn=print):
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(files("reno_memos.knowledge").joinpath("schema.sql").read_text())
    in_order = sorted(memos, key=lambda m: m.date_published)
    insert(connection, [*(replace(m, search_text=search_text(m)) for m in in_order), *OTHERS])
    for each in in_order:
        insert(connection, cut_memo(each, Store(connection).sections(each.global_id), calendar_of(each, 7)))
    connection.execute("INSERT INTO thread_memos SELECT NULL, name, value FROM threads, json_each(memo_ids)")
    with closing(Encoder(warn)) as encoder:
        build_index(connection, encoder)
    return Store(connection)


# Words of one group share a direction, so that the model knows what no index of words can.
MEANINGS = [["[UNK]"], ["ferry", "boat"], ["slate", "shingles"], ["tulip", "flowers", "bulbs"], ["perry"]]


def _field(number, value):
    """One protobuf field, which saves depending on the onnx package."""

    def varint(n):
        return bytes([n & 127 | 128]) + varint(n >> 7) if n > 127 else bytes([n])

    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    value = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(value)) + value


def write_model(folder, dimensions=16):
    vocabulary = [(word, axis) for axis, group in enumerate(MEANINGS) for word in group]
    table = np.eye(dimensions, dtype="f4")[[axis for _, axis in vocabulary]]
    table[0] *= 0.01
    # Spread over every dimension, as a real model's vectors are.
    table = table @ np.kron(*[np.kron(*[[[1, 1], [1, -1]]] * 2)] * 2).astype("f4")[:dimensions, :dimensions]

    def tensor(name, kind):
        return _field(1, name) + _field(2, _field(1, _field(1, kind)))

    node = _field(1, "table") + _field(1, "input_ids") + _field(2, "out") + _field(4, "Gather")
    weights = _field(1, len(table)) + _field(1, dimensions) + _field(2, 1) + _field(8, "table")
    graph = _field(1, node) + _field(2, "toy") + _field(5, weights + _field(9, table.tobytes()))
    graph += _field(11, tensor("input_ids", 7)) + _field(12, tensor("out", 1))
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    (folder / "onnx/model.onnx").write_bytes(_field(1, 8) + _field(7, graph) + _field(8, _field(2, 13)))
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {
            "type": "WordLevel",
            "unk_token": "[UNK]",
            "vocab": {word: number for number, (word, _) in enumerate(vocabulary)},
        },
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder
