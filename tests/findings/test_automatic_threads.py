from invented_findings import memo, patterns

from reno_memos.knowledge.records import Relationship, Series, Thread

OLD = memo("JAN-001", "2026-01-12", "Pool Report", series="Pool Report", summary_origin="model")
NEW = memo("FEB-001", "2026-02-12", "Pool Report", series="Pool Report", summary_origin="excerpt")
ALONE = memo("FEB-002", "2026-02-13", "Library Hours", summary_origin="excerpt")
SERIES = [Series("Pool Report", None, ("JAN-001", "FEB-001"))]


def test_a_new_issue_joins_its_thread_and_is_marked():
    threads = [Thread("Swimming", "Active", ("JAN-001",), None)]
    (thread,) = patterns(memos=[OLD, NEW, ALONE], series=SERIES, threads=threads).threads
    assert (thread.memo_ids, thread.automatic_ids, thread.origin) == (
        ("JAN-001", "FEB-001"),
        ("FEB-001",),
        "catalog",
    )


def test_a_memo_joins_the_thread_that_its_title_names():
    threads = [Thread("Library hours", None, ("JAN-001",), None)]
    assert patterns(memos=[OLD, ALONE], threads=threads).threads[0].automatic_ids == ("FEB-002",)


def test_without_a_catalog_series_and_projects_make_threads():
    later = memo("MAR-001", "2026-03-02", "Sunday Opening", summary_origin="excerpt")
    edge = Relationship("FEB-002", "MAR-001", "same_project", None, "rules")
    found = patterns(memos=[OLD, NEW, ALONE, later], series=SERIES, relationships=[edge])
    assert {thread.name: thread.automatic_ids for thread in found.threads} == {
        "Pool Report": ("JAN-001", "FEB-001"),
        "Library Hours": ("FEB-002", "MAR-001"),
    }
    assert [month.month for month in found.thread_months if month.thread == "Pool Report"] == [
        "2026-01",
        "2026-02",
    ]
