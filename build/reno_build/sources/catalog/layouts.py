"""The sheets of the catalog, with their headings in the CSV files and in the CityThread workbook."""

from reno_build.sources.catalog.table import Layout

BLOCKS_SHEET = "02 · Metrics"
# The PDF Quality column is kept at the end of a memo's notes, after these words.
QUALITY_NOTE = "PDF quality: "

MEMOS = Layout(
    "memos",
    "01 · Master Log",
    {
        "global_id": "Global ID",
        "month": "Month",
        "memo_id": "Memo ID",
        "date_published": "Date Published",
        "title": "Title",
        "department": "Department",
        "authors": "Author(s)",
        "category": "Category (Normalised)",
        "subcategory": "Sub-category",
        "tldr": "TL;DR",
        "key_stats": "Key Stats",
        "key_decisions": "Key Decisions",
        "action_items": "Action Items / Deadlines",
        "related_memos": "Related Memos",
        "keywords": "Keywords / Tags",
        "source_url": "Source URL",
        "pdf_quality": "PDF Quality",
        "notes": "Notes",
        "period": "Reporting Period",
        "written_by": "Written By",
        "excerpt_check": "Excerpt Check",
    },
    required=("global_id", "date_published", "title"),
)
THREADS = Layout(
    "threads",
    "03 · Issue Threads",
    {
        "name": "Thread",
        "status": "Status",
        "memo_ids": "Memos (Global IDs)",
        "first_memo": "First Memo",
        "latest_memo": "Latest Memo",
        "key_signal": "Key Signal / Takeaway",
    },
    required=("name", "memo_ids"),
)
DECISIONS = Layout(
    "decisions",
    "04 · Decisions",
    {
        "global_id": "Memo ID",
        "date": "Date",
        "month": "Month",
        "department": "Department",
        "decision": "Decision",
        "made_by": "Made By",
        "category": "Category",
        "impact": "Impact",
    },
    required=("global_id", "decision"),
)
FLAGS = Layout(
    "flags",
    "05 · Flags",
    {
        "flag": "Flag",
        "priority": "Priority",
        "signal": "Signal",
        "source_memos": "Source Memos",
        "status": "Status",
        "next_step": "Next Step",
    },
    required=("flag",),
)
CATEGORIES = Layout(
    "categories",
    "07 · Category Key",
    {
        "name": "Normalised Category",
        "original_labels": "Original Labels (merged)",
        "description": "Description",
        "count": "Count in Q1",
    },
    required=("name",),
)


def _beyond_citythread(name: str, sheet: str, required: str, optional: str) -> Layout:
    fields = [*required.split(), *optional.split()]
    headings = {field: field.replace("_", " ").title() for field in fields}
    return Layout(name, sheet, headings, tuple(required.split()))


THREAD_MONTHS = _beyond_citythread("thread_months", "08 · Thread Months", "thread month summary", "memo_ids")
RELATIONSHIPS = _beyond_citythread(
    "relationships", "09 · Relationships", "source_id target_id rel_type", "reason origin review_state"
)
METRICS = _beyond_citythread(
    "metrics", "10 · Metric Details", "series_name", "additive headline unit description"
)
POINTS = _beyond_citythread(
    "metric_points", "11 · Metric Points", "series_name period value global_id", "role basis note"
)
WORKINGS = _beyond_citythread(
    "workings", "12 · Workings", "global_id subject operation operands stated", "note earlier_id"
)
COMMITMENTS = _beyond_citythread(
    "commitments", "13 · Commitments", "global_id item what", "who due_text due_date state"
)
LISTING = Layout(
    "listing",
    "14 · Listing",
    {"doc_id": "Doc Id", "title": "Title", "url": "Url", "date": "Date"},
    required=("title", "url"),
)
CONNECTIONS = _beyond_citythread(
    "connections", "15 · Connections", "title subject sides why", "joined_by basis importance cues"
)

ALL = (
    *(MEMOS, THREADS, DECISIONS, FLAGS, CATEGORIES, THREAD_MONTHS),
    *(RELATIONSHIPS, METRICS, POINTS, WORKINGS, COMMITMENTS, LISTING, CONNECTIONS),
)
