"""A small invented collection, so that these tests do not move with the catalog."""

import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from reno_memos.knowledge.records import (
    Alias,
    Decision,
    Entity,
    Finding,
    Flag,
    Memo,
    Metric,
    MetricPoint,
    Section,
    Series,
)
from reno_memos.knowledge.rows import insert
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.retrieval.index import build_index
from reno_memos.retrieval.vectors import Encoder

FERRY = "Ferry Report"


def memo(global_id, day, title, tldr, lines=(), steps=(), departments=("Harbor",), **more):
    return Memo(
        global_id,
        global_id[:3].title(),
        int(global_id[4:]),
        day,
        title,
        department=departments[0],
        departments=departments,
        tldr=tldr,
        key_stats="\n".join(lines),
        action_items="\n".join(steps),
        summary_origin="model",
        **more,
    )


def issue(global_id, day, month, fares, **more):
    period = Period.parse(month)
    tldr = f"Ferry fares brought in ${fares:,} in {period.label}."
    dates = {"period": month, "period_start": str(period.first), "period_end": str(period.last)}
    return memo(global_id, day, f"{FERRY}, {period.label}", tldr, series=FERRY, **dates, **more)


def point(name, month, value, global_id, role="value", counted=True):
    period = Period.parse(month)
    days = {"period_start": str(period.first), "period_end": str(period.last)}
    return MetricPoint(name, month, value, global_id, role, counted=counted, **days)


def metric(name, unit, points, additive=True):
    own = [each for each in points if each.series_name == name and each.counted]
    periods, values, ids = zip(*((each.period, each.value, each.global_id) for each in own), strict=True)
    return Metric(name, unit, None, periods, values, ids, additive, headline=True, report=FERRY)


def records():
    points = [
        point("Ferry fare revenue", "2026-01", 1000, "FEB-001"),
        point("Ferry fare revenue", "2026-01", 1000, "MAR-002", "repeat", counted=False),
        point("Ferry fare revenue", "2026-02", 9999, "MAR-001", counted=False),
        point("Ferry fare revenue", "2026-02", 1500, "MAR-002"),
        point("Ferry fare revenue", "2026-03", 1200, "APR-001"),
        point("Ferry occupancy rate", "2026-01", 40, "FEB-001"),
        point("Ferry occupancy rate", "2026-01", 44, "MAR-002", "repeat", counted=False),
        point("Ferry occupancy rate", "2026-02", 50, "MAR-002"),
        point("Ferry delays: fog", "2026-01", 9, "FEB-001"),
        point("Ferry delays: fog", "2026-03", 1, "APR-001"),
        point("Ferry delays: ice", "2026-01", 2, "FEB-001"),
        point("Ferry delays: ice", "2026-02", 6, "MAR-002"),
        point("Ferry delays: ice", "2026-03", 4, "APR-001"),
    ]
    return [
        issue("FEB-001", "2026-02-10", "2026-01", 1000),
        issue("MAR-001", "2026-03-10", "2026-02", 9999, replaced_by="MAR-002"),
        issue("MAR-002", "2026-03-12", "2026-02", 1500),
        issue("APR-001", "2026-04-10", "2026-03", 1200),
        memo(
            "FEB-002",
            "2026-02-20",
            "Lighthouse Repainting",
            "The lighthouse is to be repainted in June 2026, because salt has stripped its paint.",
            [
                "Repainting the lighthouse will cost $48,000.",
                "The lighthouse tour fee will rise from $4.00 to $5.50 on July 1, 2026.",
            ],
            departments=("Heritage", "Harbor"),
            authors=("Ada Quill",),
            has_text=True,
        ),
        Section("FEB-002", 1, "Cost", "Bids are in.  The cost of repainting\nthe lighthouse is $48,000."),
        memo(
            "APR-002",
            "2026-04-15",
            "Regatta Plans",
            "A regatta will be held on April 25, 2026.",
            ["The regatta grandstand will seat 300 people."],
            departments=("Heritage",),
        ),
        *(Entity(name.lower(), name, "department") for name in ("Harbor", "Heritage")),
        Alias("heritage", "Heritage Office"),
        Series(FERRY, "monthly", ("FEB-001", "MAR-002", "APR-001")),
        metric("Ferry fare revenue", "USD", points),
        metric("Ferry occupancy rate", "percent", points, additive=False),
        metric("Ferry delays: fog", "delays", points),
        metric("Ferry delays: ice", "delays", points),
        *points,
        Metric("Buoys afloat", "buoys", periods=("Before", "After"), data_values=(3, 8)),
        MetricPoint("Buoys afloat", "Before", 3, "APR-002", counted=True),
        MetricPoint("Buoys afloat", "After", 8, "APR-002", counted=True),
        Decision("FEB-002", "2026-02-18", "Heritage", "The lighthouse repainting was approved."),
        Flag("The slipway is unfunded", "High", "No memo names money for the slipway.", ("APR-001",)),
        Finding("f1", "stalled", "The dredging permit is still awaited.", ("FEB-001", "APR-001"), "computed"),
    ]


@pytest.fixture(scope="session")
def harbor():
    connection = sqlite3.connect(":memory:")
    connection.executescript(files("reno_memos.knowledge").joinpath("schema.sql").read_text())
    insert(connection, records())
    store = Store(connection)
    for each in store.select(Memo):
        insert(connection, cut_memo(each, store.sections(each.global_id), calendar_of(each, 7)))
    with closing(Encoder(print)) as encoder:
        build_index(connection, encoder)
    return Store(connection)
