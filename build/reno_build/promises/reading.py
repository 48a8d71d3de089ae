"""Reads what is to happen from the text of one memo."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reno_build.citing import published, topic
from reno_build.promises.deadlines import Deadline, find_deadline
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Commitment, CommitmentState, Memo, Section
from reno_memos.language.periods import without_dates
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import STOP_WORDS, squash, stems

CUES = {
    name: re.compile(pattern, re.I | re.X)
    for name, pattern in {
        "future": r"""\b(?:will|anticipat(?:es?|ed)|expect(?:s|ed)?|plans?\ to|planned|intends?\ to|scheduled
            |slated|targeted|projected\ to|estimated\ to|on\ (?:track|schedule)|tentative(?:ly)?
            |due\ (?!to)|deadline|(?:is|are)\ (?:set\ )?to|set\ for|committed\ to|expires?|closes|opens
            |ends|begins|starts|takes\ effect|potential\ adoption|is\ on\ the|shall\ be\ effective
            |consideration|(?:should|must)\ (?:now\ )?be|aims?\ to|hopes?\ to|instead|runs?\ (?:through|out)
            |(?:target|completion|delivery|opening|launch)\ date
            |(?:postponed|delayed|rescheduled|extended|moved|continued|deferred|slipped|shifted
              |pushed(?:\ back|\ out)?)\ (?:to|until|from)
            )\b""",
        "waiting": r"""\b(?:is|are|remains?)\ (?:(?:still|currently|now)\ )?
            (?:waiting\ (?:for|on)|awaiting|on\ hold|paused|stalled|under\ (?:\w+\ )?review
              |pending\ (?:\w+\ )?(?:approval|action|review|signature))
            |\bcontinues?\ to\ a?wait\b
            |\bha(?:s|ve)\ (?:been\ no\ (?:movement|progress)|yet\ to|not\ yet\ \w+
              |been\ (?:put\ |placed\ )?on\ hold)\b""",
        "ends": r"""\b(?:fund(?:s|ing)|contract|term|agreement|pilot|program|lease|grant|period|moratorium
              |permit|license)\b
            .{0,90}\b(?:expires?|concludes?|ends?(?!\ of)|sunsets?|runs?\ (?:through|out))\b
            |\bfund(?:s|ing)\b.{0,40}\bbe\ (?:completed|spent|expended|exhausted)
            |\bagreement\b.{0,60}\beffective\b.*\bthrough\b""",
        "done_already": r"""\b(?:was|were|had|began|held\ on|completed\ on|took\ place)\b""",
        "conditional": r"^(?:should|if|depending|unless|without|in\ the\ event)\b",
        "background": r"\b(?:as\ of|since|compared|data\ for|next\ 90\ days)\b",
        "habit": r"\b(?:each|every)\ (?:year|month|week|spring|summer|fall|winter)|\btypically\b"
        r"|\bdays\ of\ (?:receipt|receiving|submi)",
        "list_of_actions": r"\b(?:commitments|underway|planning\ stage)\b.*:$",
        "private": r"\b(?:clients?|individuals?|couple|they|he|she)\b",
        "list_of_promises": r"""\b(?:commitments|next\ steps|action\ items|deliverables|next\ month
            |dates|timeline|schedule|milestones|upcoming)\b""",
    }.items()
}
# Someone who undertakes something. What a thing will do ("the system will provide") is no promise.
_UNDERTAKING = re.compile(
    r"(?:^|[,;:–-]\s|\b(?:however|and)\s)(?!It\s)(?P<who>(?:[A-Z][\w&'’-]*\s(?:and\s|of\s|&\s)?){0,6}?"
    r"(?:[Ss]taff|[Vv]endor|[Cc]onsultant|team|We|[A-Z][\w&'’-]+))\s"
    r"(?:will(?:\s(?:also|then|subsequently|now))?|(?:plans?|intends?)\sto|ha(?:s|ve)\scommitted\sto"
    r"|(?:is|are)(?:\s(?:also|currently))?(?=\s(?:working|developing|seeking|preparing|drafting))"
    r"|continues?\sto(?=\swork))\s(?!continue|not\b|remain|receive|have\b|be\s(?:able|\w+ed)\b)(?P<what>.+)"
)
_STAFF = re.compile(r"(?:staff|we|city|department|team)$", re.I)
_STAFF_EXPECTS = re.compile(r"\bstaff (?:now )?(?:anticipate|expect)", re.I)
_STILL_AHEAD = re.compile(r"\b(?:will|is|are|now|postponed|delayed|rescheduled|extended|pushed|deferred)\b")
_SUPPLIER = re.compile(r"(?:vendor|consultant)$", re.I)
_VERB = re.compile(
    r"\s(?:will|shall|should|must|(?:is|are|was|remains?|has|have)(?=\s)|expires?|closes|opens|ends|begins|starts|runs)\b",
    re.I,
)
_LEAD_IN = re.compile(
    r"^(?:.{0,60}?\b(?:anticipates?|expects?)\s(?:that\s|to\s(?:have\s)?)?"
    r"|.{0,60}?\b(?:notified|informed|advised|told|reports|reported|says|said|confirmed|indicated)"
    r"\s(?:\w+\s){0,2}that\s"
    r"|(?:In|On|At|As|After|Once|Following|Starting|Due|Because|Currently|Additionally)\b[^,]{0,70},\s)"
)
_LABEL = re.compile(r"^[^:–]{1,40}(?::|\s–)\s")
_CAPITAL_LINE = re.compile(r"\n[ \t]*(?=(?P<label>[A-Z(][\w() ]{3,35}:\s)|[A-Z])")
_FULL_LINE = 62
_JOINERS = re.compile(r"\b(?:and|the|for)\b")
_SCHEDULE = re.compile(r"\b(?:milestones?|schedule|timeline|(?:key|target) dates?)\b", re.I)
_SECOND_CLAUSE = re.compile(r",\s(?:with|and|while)\s|;\s")
_ITEM_WORDS = 9
# Words that say how firm a date is, and are left hanging when the date is cut off.
_HANGING = frozenset(
    ("scheduled", "expected", "anticipated", "slated", "track", "due", "now", "still", "additional")
)
_NO_THING = re.compile(
    r"\b(?:staff|city|council|vendor|contractor|department|team|there|we|project|program|work|item|next)\b",
    re.I,
)
_LONGEST_SENTENCE = 600

_PLAIN_HEADINGS = frozenset(
    stems(
        "background next steps update purpose discussion summary overview council action "
        "timeline schedule key milestones dates project"
    )
)


@dataclass(frozen=True)
class Statement:
    """A sentence or bullet point, with the heading and the line that introduce it."""

    text: str
    heading: str
    lead_in: str
    in_body: bool
    # The sentence before it in running text, which often names what it is about.
    before: str = ""


def _unwrapped(text: str, start: int, end: int) -> Iterator[str]:
    """The span, cut where a label begins a line, or a line stops short of the margin before a capital."""
    for match in _CAPITAL_LINE.finditer(text, start, end):
        line = text[text.rfind("\n", 0, match.start()) + 1 : match.start()].strip()
        runs_on = not line or line.endswith(",") or line.split()[-1].lower() in STOP_WORDS
        if match["label"] or (len(line) < _FULL_LINE and not runs_on):
            yield text[start : match.start()]
            start = match.end()
    yield text[start:end]


def _is_figures(text: str) -> bool:
    """Whether it is a piece of a table or chart."""
    numbers = len(re.findall(r"\S*\d\S*", text))
    return numbers > 5 and 3 * numbers > len(text.split())


def _is_subheading(text: str) -> bool:
    """A line in title case that the sections missed, as where entries follow with no gap between them."""
    long_words = re.findall(r"\b[A-Za-z]{3,}", _JOINERS.sub("", text))
    is_plain = not re.search(r"[:$%]|\.$", text) and without_dates(text) == text
    # Two words are as likely a person's name.
    is_title = all(word[0].isupper() for word in long_words) and (
        len(long_words) > 2 or _SCHEDULE.search(text)
    )
    return is_plain and len(text) < 90 and bool(is_title)


def statements(sections: Sequence[Section]) -> Iterator[Statement]:
    for section in sections:
        if section.kind not in ("body", "attachment"):
            continue
        heading = lead_in = squash(section.heading or "")
        previous_end, previous = 0, ""
        for start, end in sentence_spans(section.text):
            is_bullet = bool(section.text[previous_end:start].strip())
            previous_end = end
            for place, piece in enumerate(_unwrapped(section.text, start, end)):
                text = squash(piece)
                if text.endswith(":"):
                    lead_in = text
                elif not is_bullet and _is_subheading(text):
                    heading = text
                elif len(text) <= _LONGEST_SENTENCE and not _is_figures(text):
                    introduced = lead_in if is_bullet and not place else ""
                    before = "" if is_bullet or place else previous
                    yield Statement(text, heading, introduced, section.kind == "body", before)
                previous = text if text.endswith(".") else ""


def _clauses(text: str, memo: Memo) -> list[str]:
    """The sentence, or its two halves where each has its own deadline."""
    for joint in _SECOND_CLAUSE.finditer(text):
        halves = [text[: joint.start()], text[joint.end() :]]
        if all(CUES["future"].search(half) and find_deadline(half, published(memo)) for half in halves):
            return halves
    return [text]


def _ends_in_date(text: str) -> bool:
    """Whether it is a row of a schedule: a few words, and then their date."""
    undated = without_dates(text).rstrip()
    return not text.endswith(".") and 0 < len(undated) < min(len(text), _FULL_LINE)


def _deadline(clause: str, statement: Statement, memo: Memo) -> Deadline | None:
    """The clause's deadline, where it speaks of something to come."""
    written = published(memo)
    in_list = bool(CUES["list_of_promises"].search(statement.lead_in))
    is_milestone = _SCHEDULE.search(statement.heading) and statement.in_body and _ends_in_date(clause)
    if not (CUES["future"].search(clause) or in_list or is_milestone) or clause.startswith("This memo"):
        return None
    deadline = find_deadline(clause, written)
    if deadline is None:
        inherited = find_deadline(statement.lead_in, written) if in_list else None
        return inherited if inherited and not inherited.is_relative else None
    if CUES["background"].search(clause[: deadline.start + len(deadline.text)][-45:]):
        return None
    looks_back = CUES["done_already"].search(clause) and not _STILL_AHEAD.search(clause)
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


def is_label_and_date(text: str) -> bool:
    """Such as "Due back: May 2026", whose subject is the heading above it."""
    label, colon, rest = text.partition(": ")
    return bool(colon) and len(label) < 40 and not without_dates(rest).strip(" .,")


def _names_a_thing(subject: str) -> bool:
    """ "Design" does, and "the project" does not."""
    found = stems(subject)
    return len(found) > 1 or (len(found) == 1 and not _NO_THING.search(subject))


def _phrase(statement: Statement, clause: str, deadline: Deadline | None, undertaken: str | None) -> str:
    """The few words that say what is to happen."""
    if is_label_and_date(clause) and set(stems(statement.heading)) - _PLAIN_HEADINGS:
        return re.split(r"\s[–(-]", statement.heading)[0]
    label, _, rest = clause.partition(": ")
    if deadline and rest.strip(" .") == deadline.text:
        return label
    # Of "It was reissued, and bids are now due in May", the promise is the second half.
    last_half = _SECOND_CLAUSE.split(clause)[-1]
    if deadline and deadline.text in last_half and _VERB.search(last_half):
        clause = last_half
    phrase = undertaken.removeprefix("be ") if undertaken else _LEAD_IN.sub("", _LABEL.sub("", clause))
    if waiting := CUES["waiting"].search(phrase):
        subject = phrase[: waiting.start()].strip()
        wait = re.sub(r"^\w+\s(?:still|currently|now|to|been)?", "", phrase[waiting.start() :])
        # A thing is on hold, but it is someone who waits.
        phrase = (
            wait if re.search("wait|yet (?!been)", waiting[0]) or not _names_a_thing(subject) else subject
        )
    elif not undertaken and _names_a_thing(subject := _VERB.split(phrase, maxsplit=1)[0]):
        phrase = subject
    if deadline and len(stems(before := phrase.partition(deadline.text)[0])) > 1:
        phrase = before
    kept = re.split(r"[,;]\s(?!\d)|\.$", phrase)[0].split()[:_ITEM_WORDS]
    while len(kept) > 1 and kept[-1].lower() in STOP_WORDS | _HANGING:
        kept.pop()
    return re.sub(r"^(?:the|an?)\s", "", " ".join(kept), flags=re.I).rstrip(",:")


def _state(clause: str, deadline: Deadline | None) -> CommitmentState:
    if CUES["waiting"].search(clause):
        return "waiting"
    if deadline and CUES["ends"].search(clause):
        return "ends"
    return (
        "scheduled" if deadline and deadline.is_a_day and not deadline.text.startswith("by") else "promised"
    )


def _read(statement: Statement, memo: Memo, resolver: Resolver) -> Iterator[Commitment]:
    if CUES["conditional"].search(statement.text) or CUES["habit"].search(statement.text):
        return
    for clause in _clauses(statement.text, memo):
        deadline = _deadline(clause, statement, memo)
        undertaking = _undertaker(clause, memo, resolver) if deadline or statement.in_body else None
        is_waiting = CUES["waiting"].search(clause) and not CUES["private"].search(clause)
        is_listed = CUES["list_of_actions"].search(statement.lead_in)
        if not (deadline or (statement.in_body and (undertaking or is_waiting or is_listed))):
            continue
        who, undertaken = undertaking or (memo.department if _STAFF_EXPECTS.search(clause) else None, None)
        # What is being waited for is seldom named in the sentence that says so.
        leads_up = statement.before and not re.search(r"\d|\bwill\b", statement.before)
        context = f"{statement.before} " if is_waiting and leads_up and clause == statement.text else ""
        yield Commitment(
            memo.global_id,
            item=_phrase(statement, clause, deadline, undertaken),
            what=context + clause,
            who=who,
            due_text=deadline.text.removeprefix("for ") if deadline else None,
            due_date=deadline.last_day.isoformat() if deadline else None,
            state=_state(clause, deadline),
            passage=context + statement.text,
            origin="rules",
        )


def _says_the_same(first: Commitment, second: Commitment) -> bool:
    words, others = (set(stems(without_dates(row.what))) for row in (first, second))
    enough = (0.5 if first.due_date else 0.8) * min(len(words), len(others))
    return first.due_date == second.due_date and len(words & others) >= enough > 0


def read_commitments(memo: Memo, sections: Sequence[Section], resolver: Resolver) -> list[Commitment]:
    """The memo's promises in the City's words, each once, however often it and its attachments say it."""
    alike: list[list[Commitment]] = []
    for row in (row for statement in statements(sections) for row in _read(statement, memo, resolver)):
        if group := next((group for group in alike if _says_the_same(row, group[0])), None):
            group.append(row)
        else:
            alike.append([row])
    rows = []
    for group in alike:
        # One date under several headings is one event with several subjects.
        subjects = group if is_label_and_date(group[0].what) else group[:1]
        phrase = listed(dict.fromkeys(row.item for row in subjects))
        rows.append(replace(group[0], item=f"{topic(memo.title)}: {phrase}"))
    return rows
