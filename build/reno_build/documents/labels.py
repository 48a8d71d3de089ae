"""The labels that memos and staff reports put in their headers and sign-off blocks."""

import re

# Each field's labels, as patterns in capitals. A space stands for any small gap, or none.
LABELS = {
    "date": r"(?:MEMO |MEMORANDUM |REPORT |ISSUE )?DATED?|SENT"
    r"|DATE (?:PREPARED|SUBMITTED|ISSUED|OF (?:MEMO|REPORT))",
    "meeting": r"(?:FOR )?(?:THE )?"
    r"(?:(?:CITY|TOWN|COUNCIL|BOARD|COMMISSION|COMMITTEE|REGULAR|SPECIAL|PUBLIC|STUDY|WORK) ){0,3}"
    r"(?:MEETING|AGENDA|HEARING|SESSION|MTG\.?)(?: DATE(?:\(S\))?| OF)?"
    r"|(?:COUNCIL|BOARD|ACTION) DATE|DATE OF (?:MEETING|HEARING)|ON AGENDA",
    "to": r"(?:MEMO |MEMORANDUM |REPORT |SUBMITTED )?TO|ATTENTION|ATTN",
    "through": r"THROUGH|THRU|VIA",
    "from": r"FROM",
    "preparer": r"(?:STAFF )?(?:REPORT )?(?:PREPARED|WRITTEN|AUTHORED|SUBMITTED|ORIGINATED|INITIATED) BY"
    r"|PREPARED (?:AND|&) (?:SUBMITTED|PRESENTED) BY|(?:REPORT )?AUTHOR(?:S|\(S\))?|ORIGINATOR|PREPARER|BY",
    "contact": r"(?:STAFF |DEPARTMENT |PRIMARY )?(?:CONTACT|PRESENTER)(?:S|\(S\)| PERSON| NAME)?"
    r"|(?:PRESENTED|REQUESTED|SPONSORED) BY|SPONSOR(?:S|\(S\))?|(?:LEAD |RESPONSIBLE )?STAFF(?: MEMBER)?"
    r"|DEPARTMENT (?:HEAD|DIRECTOR)|(?:PROJECT|CASE) (?:MANAGER|PLANNER)",
    "department": r"(?:(?:ORIGINATING|SUBMITTING|RESPONSIBLE|REQUESTING|LEAD) )?(?:DEPARTMENTS?|DEPTS?)"
    r"|DIVISION",
    "subject": r"(?:AGENDA )?(?:ITEM |REPORT )?(?:SUBJECT(?: ?/ ?TITLE| MATTER)?|TITLE(?: ?/ ?SUBJECT)?)"
    r"|SUBJ|REGARDING|RE|(?:AGENDA )?(?:TOPIC|CAPTION)|ITEM NAME",
    # Followed by a number in some cities, and by the title in others.
    "item": r"(?:AGENDA )?ITEM(?: DESCRIPTION)?",
    "other": r"CC|COPY|COPIES(?: TO)?|(?:REVIEWED|APPROVED|RECOMMENDED|NOTED)(?: BY)?"
    r"|REVIEWED AND APPROVED BY"
    r"|(?:AGENDA ITEM|AGENDA|ITEM|FILE|STAFF REPORT|REPORT|CASE|PROJECT) (?:NO|NUMBER|ID|#)|FILE|VERSION"
    r"|(?:ITEM |REPORT |FILE |AGENDA )?(?:TYPE|CATEGORY)|STATUS|(?:AGENDA )?SECTION(?: NAME)?|IN CONTROL"
    r"|FILE CREATED|FINAL ACTION|(?:COUNCIL )?(?:DISTRICT|WARD)(?:S|\(S\))?|PHONE|E-?MAIL",
}

ANY_LABEL = "|".join(
    f"(?P<{field}>{pattern.replace(' ?', ' ').replace(' ', ' {0,3}')})" for field, pattern in LABELS.items()
)
_WHOLE = re.compile(rf"(?:{ANY_LABEL})\.? *:?", re.IGNORECASE)
_OPENING = re.compile(r"[A-Z][\w.#/()&'’-]*(?: [\w.#/()&'’-]+){0,4} ?:(?!\d\d\b|//)")


def field_of(label: str) -> str | None:
    """Return the field that the text is a label of, if it is one label and nothing else."""
    match = _WHOLE.fullmatch(label.strip())
    return match.lastgroup if match else None


def opening_label(text: str) -> str | None:
    """Return the few words and the colon that open the text, whether or not they are a known label."""
    match = _OPENING.match(text)
    return match[0] if match else None


def opens_field(text: str) -> bool:
    """Return True if the text opens with a known label and its colon."""
    return field_of(opening_label(text) or "") is not None
