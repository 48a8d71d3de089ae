"""Plain words for the names and codes in the database."""

from reno_memos.language.periods import MONTH_NAMES

HEADINGS = {
    "action_items": "Next steps",
    "additive": "Periods can be added up",
    "alias": "Also written as",
    "authors": "Author",
    "automatic_ids": "Added automatically",
    "cadence": "How often",
    "counted": "Counted in totals",
    "data_values": "Figures",
    "date_published": "Published",
    "doc_id": "Document number",
    "due_date": "Due by",
    "due_text": "When, as worded",
    "earlier_id": "Earlier memo",
    "entity_id": "Name",
    "finding_id": "Finding",
    "first_id": "This name",
    "global_id": "Memo",
    "has_text": "Full text loaded",
    "headline": "Main figure",
    "id": "Number",
    "is_alone": "Names no other ward",
    "is_deadline": "Deadline",
    "item": "Promise",
    "key_decisions": "Decisions",
    "key_signal": "Our reading",
    "key_stats": "Figures",
    "keywords": "Keyword",
    "later_id": "Later memo",
    "memo_id": "Number in the month",
    "memo_ids": "Memos",
    "origin": "Origin",
    "outcome": "What became of it",
    "outcome_memo_id": "Later memo",
    "outcome_text": "What later memos say",
    "parent_id": "Part of",
    "period_end": "Period ends",
    "period_start": "Period starts",
    "project_id": "Project",
    "rel_type": "Relation",
    "review_state": "Review",
    "row_count": "Rows",
    "search_text": "Searchable text",
    "second_id": "Is not",
    "series_name": "Measure",
    "signal": "Our reading",
    "source_id": "From memo",
    "source_memo_ids": "Memos",
    "source_memos": "Memos",
    "source_url": "The City's PDF",
    "summary_origin": "Summary",
    "target_id": "To memo",
    "tldr": "Summary",
    "url": "The City's PDF",
    "why": "Why it matters",
}

# For each coded column, the codes that do not read well as they stand.
VALUES: dict[str, dict[str, str]] = {
    "month": {name[:3]: name for name in MONTH_NAMES},
    "basis": {},
    "cadence": {},
    "joined_by": {
        "body": "A body",
        "law": "A law",
        "money": "Money",
        "people": "People",
        "place": "A place",
        "tension": "A tension",
        "topic": "A topic",
        "vendor": "A vendor",
    },
    "operation": {},
    "rel_type": {},
    "source": {"memo": "The City's words", "summary": "The catalog's summary"},
    "state": {"waiting": "Waiting on something", "ends": "Comes to an end"},
    "stage": {"planned": "Planned", "changed": "Plan changed", "reported": "Reported afterwards"},
    "topic": {},
    "unit": {"USD": "Dollars"},
    "type": {
        "agency": "Outside body",
        "board": "Board or commission",
        "department": "Department or office",
        "person": "Official",
        "project": "Project or program",
    },
    "types": {
        "agency": "Outside bodies",
        "board": "Boards and commissions",
        "department": "Departments and offices",
        "person": "Officials",
        "project": "Projects and programs",
    },
    "role": {
        "value": "Reported",
        "repeat": "Repeated in a later memo",
        "total": "Total of several periods",
        "year_ago": "Given for comparison",
    },
    "kind": {
        "change": "Change since the last report",
        "coreference": "Referred to indirectly",
        "deadline_slip": "Date moved",
        "discrepancy": "Memos disagree",
        "jump": "Sharp change",
        "overdue": "Due, with no later mention",
        "replaced": "Memo replaced",
        "self_contradiction": "A memo disagrees with itself",
        "series_gap": "Gap in a series",
        "series_stopped": "Series stopped",
        "stalled": "Still waiting",
    },
    "outcome": {
        "done": "Reported done",
        "overdue": "Due, with no later mention",
        "restated": "Repeated later",
        "slipped": "Given a later date",
    },
    "origin": {
        "catalog": "From the catalog",
        "claude": "Read by a model",
        "rules": "Found by rule",
        "workbook": "From the workbook",
    },
    "review_state": {
        "confirmed": "Confirmed by a person",
        "unconfirmed": "Awaiting a person's review",
        "unreviewed": "Not reviewed by a person",
    },
    "summary_origin": {
        "catalog": "From the catalog's keeper",
        "excerpt": "The City's words, excerpted",
        "model": "Model-written",
    },
}
# The tracker asks about a whole promise, whose date may have moved in any of its memos.
VALUES["promise"] = VALUES["outcome"] | {"slipped": VALUES["kind"]["deadline_slip"]}


def heading(column: str) -> str:
    return HEADINGS.get(column) or _sentence_case(column)


def plain(code: object, column: str) -> str:
    """A cell as a reader would say it."""
    text = str(code)
    return VALUES[column].get(text) or _sentence_case(text) if column in VALUES else text


def _sentence_case(code: str) -> str:
    return (code[:1].upper() + code[1:]).replace("_", " ")
