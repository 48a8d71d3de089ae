"""Reads what is to happen from the text of one memo."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_build.patterns.commitments_deadlines import Deadline, find_deadline
from reno_build.patterns.wording import published, topic
from reno_memos.knowledge.dates import without_dates
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Commitment, CommitmentState, Memo, Section
from reno_memos.knowledge.text import STOP_WORDS, fold, sentence_spans, squash, stems

CUES = {
    name: re.compile(pattern, re.I | re.X)
    for name, pattern in {
        "future": r"""\b(?:will|anticipat(?:es?|ed)|expect(?:s|ed)?|plans?\ to|planned|intends?\ to|scheduled
            |slated|targeted|projected\ to|estimated\ to|on\ (?:track|schedule)|tentative(?:ly)?|due\ (?!to)
            |deadline|(?:is|are)\ (?:set\ )?to|set\ for|committed\ to|expires?|closes|opens|ends|begins|starts
            |takes\ effect|potential\ adoption|is\ on\ the|shall\ be\ effective|consideration)\b""",
        "waiting": r"""\b(?:is|are|remains?)\ (?:(?:still|currently|now)\ )?
            (?:waiting\ (?:for|on)|awaiting|on\ hold|pending\ (?:approval|action|review))""",
        "ends": r"""\b(?:fund(?:s|ing)|contract|term|agreement|pilot|program|lease|grant|period|moratorium)\b
            .{0,90}\b(?:expires?|conclude|concludes|ends?(?!\ of)|sunsets?|run\ (?:through|out)|exhausted)\b
            |\bfunds\b.{0,40}\bbe\ (?:completed|spent|expended)|\bagreement\b.{0,60}\beffective\b.*\bthrough\b""",
        "done_already": r"""\b(?:was|were|had|began|held\ on|completed\ on|took\ place)\b""",
        "conditional": r"^(?:should|if|depending|unless|without|in\ the\ event)\b",
        "background": r"\b(?:as\ of|since|compared|data\ for|next\ 90\ days)\b",
        "private": r"\b(?:clients?|individuals?|couple|they|he|she)\b",
        "list_of_promises": r"""\b(?:commitments|next\ steps|action\ items|deliverables|next\ month
            |anticipated\b.*\bdates|underway|planning\ stage|in\ progress)\b""",
    }.items()
}
# Someone who undertakes something. What a thing will do ("the system will provide") is no promise.
_UNDERTAKING = re.compile(
    r"(?:^|[,;]\s|\b(?:however|and)\s)(?P<who>(?:[A-Z][\w&'’-]*\s(?:and\s|of\s|&\s)?){0,6}?"
    r"(?:[Ss]taff|[Vv]endor|[Cc]onsultant|team|We|[A-Z][\w&'’-]+))\s"
    r"(?:will(?:\s(?:also|then|subsequently|now))?|(?:plans?|intends?)\sto|ha(?:s|ve)\scommitted\sto"
    r"|(?:is|are)(?:\s(?:also|currently))?(?=\s(?:working|developing|seeking|preparing|drafting))"
    r"|continues?\sto(?=\swork))\s(?!continue|not\b|remain|receive|have\b|be\s(?:able|\w+ed)\b)(?P<what>.+)"
)
_STAFF = re.compile(r"(?:staff|we|city|department|team)$", re.I)
_SUPPLIER = re.compile(r"(?:vendor|consultant)$", re.I)
_VERB = re.compile(
    r"\s(?:will|shall|(?:is|are|was|remains?|has|have)\s|expires?|closes|opens|ends|begins|starts|runs)\b",
    re.I,
)
_REPORTING = re.compile(
    r"^.{0,40}?\b(?:anticipates?|expects?)\s(?:that\s)?|^[^,]{0,70},\s(?=\w+(?:\s\w+){0,9}\s(?:will|is|are)\b)"
)
_LABEL_LINE = re.compile(r"\n[ \t]*(?=[A-Z][\w ]{3,35}:\s)")
_SECOND_CLAUSE = re.compile(r",\s(?:with|and|while)\s|;\s")
_ITEM_WORDS = 9
_LONGEST_SENTENCE = 600
# A label that comes up more often than this heads a column of a table.
_MOST_REPEATS = 4
_PLAIN_HEADINGS = frozenset(
    stems("background next steps update purpose discussion summary overview council action")
)


@dataclass(frozen=True)
class Statement:
    """A sentence or bullet point, with the heading and the line that introduce it."""

    text: str
    heading: str
    lead_in: str
    in_body: bool


def statements(sections: Sequence[Section]) -> Iterator[Statement]:
    for section in sections:
        if section.kind not in ("body", "attachment"):
            continue
        heading = lead_in = squash(section.heading or "")
        previous_end = 0
        for start, end in sentence_spans(section.text):
            is_bullet = bool(section.text[previous_end:start].strip())
            previous_end = end
            for piece in _LABEL_LINE.split(section.text[start:end]):
                text = squash(piece)
                if text.endswith(":"):
                    lead_in = text
                elif len(text) <= _LONGEST_SENTENCE:
                    yield Statement(text, heading, lead_in if is_bullet else "", section.kind == "body")


def _clauses(text: str, memo: Memo) -> list[str]:
    """The sentence, or its two halves where each has its own deadline."""
    for joint in _SECOND_CLAUSE.finditer(text):
        halves = [text[: joint.start()], text[joint.end() :]]
        if all(CUES["future"].search(half) and find_deadline(half, published(memo)) for half in halves):
            return halves
    return [text]


def _deadline(clause: str, statement: Statement, memo: Memo) -> Deadline | None:
    """The clause's deadline, where it speaks of something to come."""
    written = published(memo)
    in_list = bool(CUES["list_of_promises"].search(statement.lead_in))
    deadline = find_deadline(clause, written)
    if deadline is None:
        inherited = find_deadline(statement.lead_in, written) if in_list else None
        return inherited if inherited and not inherited.is_relative else None
    if not (CUES["future"].search(clause) or in_list):
        return None
    if CUES["background"].search(clause[: deadline.start + len(deadline.text)][-45:]):
        return None
    looks_back = CUES["done_already"].search(clause) and not re.search(r"\b(?:will|is|are)\b", clause)
    if looks_back and (deadline.last_day <= written or not deadline.is_a_day):
        return None
    if deadline.is_relative and not (in_list or re.search(r"\bwill\b", clause)):
        return None
    return deadline


def _undertaker(clause: str, memo: Memo, resolver: Resolver) -> tuple[str | None, str] | None:
    """Who undertakes to do what, or None if nobody does."""
    match = _UNDERTAKING.search(clause)
    if not match:
        return None
    name = match["who"].removeprefix("The ")
    entity = resolver.resolve(name) or resolver.resolve(name.removesuffix(" staff").removesuffix(" team"))
    if _STAFF.search(name):
        return (entity.name if entity and entity.type == "department" else memo.department), match["what"]
    if entity and entity.type not in ("project", "program", "place"):
        return entity.name, match["what"]
    return (None, match["what"]) if _SUPPLIER.search(name) else None


def _item(memo: Memo, statement: Statement, clause: str, undertaken: str | None) -> str:
    """A short name for the promise: the memo's topic, and the words that say what is to happen."""
    label, colon, rest = clause.partition(": ")
    if colon and not without_dates(rest).strip(" .,") and set(stems(statement.heading)) - _PLAIN_HEADINGS:
        phrase = statement.heading
    elif undertaken:
        phrase = undertaken.removeprefix("be ")
    else:
        phrase = _REPORTING.sub("", rest if colon and len(label) < 40 else clause)
        subject = _VERB.split(phrase, maxsplit=1)[0]
        phrase = subject if len(stems(subject)) > 1 else phrase
    kept = re.split(r"[,;(]\s?(?!\d)|\.$", phrase.lstrip("("))[0].split()[:_ITEM_WORDS]
    while len(kept) > 1 and kept[-1].lower() in STOP_WORDS:
        kept.pop()
    if kept and kept[0].lower() in ("the", "a", "an"):
        kept = kept[1:]
    return f"{topic(memo.title)}: {' '.join(kept).rstrip(',')}"


def _state(clause: str, deadline: Deadline | None) -> CommitmentState:
    if CUES["waiting"].search(clause):
        return "waiting"
    if deadline and CUES["ends"].search(clause):
        return "ends"
    return (
        "scheduled" if deadline and deadline.is_a_day and not deadline.text.startswith("by") else "promised"
    )


def _read(statement: Statement, memo: Memo, resolver: Resolver) -> Iterator[Commitment]:
    if CUES["conditional"].search(statement.text):
        return
    for clause in _clauses(statement.text, memo):
        deadline = _deadline(clause, statement, memo)
        undertaking = _undertaker(clause, memo, resolver)
        is_waiting = CUES["waiting"].search(clause) and not CUES["private"].search(clause)
        is_listed = "commitments" in statement.lead_in.lower()
        if not (deadline or (statement.in_body and (undertaking or is_waiting or is_listed))):
            continue
        who, undertaken = undertaking or (None, None)
        yield Commitment(
            memo.global_id,
            item=_item(memo, statement, clause, undertaken),
            what=clause,
            who=who,
            due_text=deadline.text.removeprefix("for ") if deadline else None,
            due_date=deadline.last_day.isoformat() if deadline else None,
            state=_state(clause, deadline),
            passage=statement.text,
            origin="rules",
        )


def _says_the_same(first: Commitment, second: Commitment) -> bool:
    words, others = (set(stems(without_dates(row.what))) for row in (first, second))
    return first.due_date == second.due_date and 2 * len(words & others) >= min(len(words), len(others)) > 0


def read_commitments(memo: Memo, sections: Sequence[Section], resolver: Resolver) -> list[Commitment]:
    """The memo's promises in the City's words, each once, however often the memo and its attachments say it."""
    found = [row for statement in statements(sections) for row in _read(statement, memo, resolver)]
    labels = Counter(fold(row.what.partition(":")[0]) for row in found)
    kept: list[Commitment] = []
    for row in found:
        is_table_row = labels[fold(row.what.partition(":")[0])] > _MOST_REPEATS
        if not is_table_row and not any(_says_the_same(row, earlier) for earlier in kept):
            kept.append(row)
    return kept
