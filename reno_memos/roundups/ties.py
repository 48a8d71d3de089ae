"""Ties a memo's statements to meetings and wards. The build stores the ties, and an older database has
them read when first asked for."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from reno_memos.knowledge.city import City, city_of
from reno_memos.knowledge.names import Resolver, resolver_for
from reno_memos.knowledge.records import MeetingItem, Memo, Stage, Statement, WardMention, WardTopic
from reno_memos.knowledge.statements import calendar_of, reading_of, statements_of
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.meetings import Body, find_bodies, find_sittings
from reno_memos.language.periods import DateSpan
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar
from reno_memos.language.wards import MAY_NAME_A_WARD, WardSpan, find_wards, ward_numbers
from reno_memos.language.words import words

# The body that the memos are written to.
COUNCIL = "City Council"
_OF_THE_COUNCIL = frozenset({"council", "mayor", "and", "honorable", "full", "regular", "special", "town"})
_MEMBER = re.compile(r"\b(?:Council ?(?:member|man|woman)|Alder(?:man|woman|person)) $", re.IGNORECASE)
_BOARD = re.compile(r"\b(?:boards?|committees?|commissions?)\b", re.IGNORECASE)
# Another town's name within this many characters of a ward makes it that town's.
_NEAR = 25
# "Was posted with the May 4 agenda" may be said this long before May 4, and "was set for May 4" after it.
_SAME_YEAR_DAYS = 60
_AFTER = re.compile(r"\b(?:following|after|since) (?:the )?$", re.IGNORECASE)
# A statement repeats another with which it shares this much of its words.
REPEATED = 0.6

Tie = TypeVar("Tie", MeetingItem, WardMention)


@dataclass(frozen=True)
class Ties:
    meeting_items: tuple[MeetingItem, ...]
    ward_mentions: tuple[WardMention, ...]


def _body_name(written: str, resolver: Resolver) -> str:
    """Return a body's stored name, or nothing for one such as "the Board" that could be any."""
    own = set(words(written))
    if "council" in own and own <= _OF_THE_COUNCIL | resolver.places.home_words:
        return COUNCIL
    if len(own) == 1:
        return ""
    entity = resolver.resolve(written, "board")
    return entity.name if entity else written


def bodies_in(sentence: Sentence, resolver: Resolver) -> list[Body]:
    """Return the bodies under their stored names, with those that only the registry knows, as by acronym."""
    written = list(find_bodies(sentence.text, sentence.times))
    known = [
        Body(span.start, span.end, span.entity.name)
        for span in resolver.find(sentence.text)
        if span.entity.type == "board"
        # The registry's "Planning Commission" is not the "Elm County Planning Commission".
        and not any(one.start < span.start < one.end for one in written)
    ]
    others = [
        replace(one, name=_body_name(one.name, resolver))
        for one in written
        if not any(other.start < one.end and one.start < other.end for other in known)
    ]
    return [*known, *others]


def _stage(sentence: Sentence, body: Body, when: DateSpan) -> Stage | None:
    """Return how the memo stands to the meeting. Only one written afterwards can say what was done."""
    today, status = sentence.calendar.today, sentence.status_at(body.start)
    # The year was a guess, and the tense says that it was a wrong one.
    days_against_tense = (when.period.first - today).days * {"done": 1, "planned": -1}.get(status, 0)
    if not when.has_year and days_against_tense > _SAME_YEAR_DAYS:
        return None
    if when.period.last < today or (when.period.last == today and status == "done"):
        if not when.has_day:
            return None
        is_behind = _AFTER.search(sentence.text[: body.start])
        return "planned" if status == "planned" and not is_behind else "reported"
    if status == "done" and not re.match(r"\W*(?:meeting|agenda)", sentence.text[max(body.end, when.end) :]):
        return None  # "Council approved a street party on June 5", with that day still to come.
    if not when.has_day and when.period.first <= today and status not in ("planned", "stated"):
        return None
    is_denied = any(one.is_negative for one in sentence.clauses if one.tokens[0].start <= when.start)
    return "changed" if is_denied or sentence.status in ("cancelled", "delayed") else "planned"


def _meeting_items(
    statements: Sequence[Statement], calendar: Calendar, resolver: Resolver
) -> Iterator[MeetingItem]:
    other_council = False
    for statement in statements:
        councils = [one.name for one in find_bodies(statement.text) if one.name.endswith(" Council")]
        if councils:
            other_council = _body_name(councils[-1], resolver) != COUNCIL
        is_torn = statement.kind == "fragment" and statement.text.count(")") > statement.text.count("(")
        if is_torn or all("/" in key for key in statement.periods):
            continue
        sentence = reading_of(statement, calendar)
        if statement.source == "summary" and sentence.is_negative and sentence.has_tag("silences"):
            continue
        for body, when in find_sittings(sentence, bodies_in(sentence, resolver)):
            # After another council has been named, "the Council" may be that one.
            is_doubtful = other_council and sentence.text[: body.end].lower().endswith("the council")
            if body.name and not is_doubtful and (stage := _stage(sentence, body, when)):
                yield MeetingItem(
                    statement.global_id,
                    when.period.key,
                    body.name,
                    stage,
                    statement.source,
                    statement.text,
                    None if statement.text.endswith(".") else statement.heading,
                )


def _own_wards(sentence: Sentence, resolver: Resolver) -> list[WardSpan]:
    elsewhere = resolver.places.others - resolver.places.state
    return [
        ward
        for ward in find_wards(sentence)
        if elsewhere.isdisjoint(words(sentence.text[max(0, ward.start - _NEAR) : ward.end + _NEAR]))
    ]


def _official(sentence: Sentence, ward: WardSpan, resolver: Resolver) -> tuple[WardTopic, str] | None:
    """Read "Councilmember Ada Quill (Ward 2)", and the same in a list of liaisons."""
    text = sentence.text
    for span in resolver.find(text):
        if span.entity.type != "person":
            continue
        has_ward_after = text[span.end : ward.start] in (" (", ", ", " of ") and span.end < ward.start
        title = _MEMBER.search(text[: span.start]) or _MEMBER.search(text[: text.find(" ", span.start) + 1])
        has_ward_before = title is not None and text[ward.end : title.start()] == " "
        if title and (has_ward_after or has_ward_before):
            return "member", span.entity.name
        if has_ward_after and "liaison" in text[: span.start].lower():
            return "liaison", span.entity.name
    return None


def _topic(statement: Statement, sentence: Sentence) -> WardTopic:
    if any(token.kind == "money" for token in sentence.tokens):
        return "money"
    return "board" if _BOARD.search(statement.text) else "other"


def _liaison_under(heading: Statement, line: Statement, resolver: Resolver) -> str | None:
    """Return the liaison whom the line right below the name of a ward's board gives."""
    people = [span.entity.name for span in resolver.find(line.text) if span.entity.type == "person"]
    is_label = "liaison" in line.text.partition(":")[0].lower() and ":" in line.text
    return people[0] if is_label and len(people) == 1 and not heading.text.endswith(".") else None


def _ward_mentions(
    statements: Sequence[Statement], calendar: Calendar, resolver: Resolver
) -> Iterator[WardMention]:
    for at, statement in enumerate(statements):
        if not MAY_NAME_A_WARD.search(statement.text):
            continue
        sentence = reading_of(statement, calendar)
        wards = {ward.number: ward for ward in _own_wards(sentence, resolver)}
        for ward in wards.values():
            mention = WardMention(
                statement.global_id,
                ward.number,
                ward.name,
                _topic(statement, sentence),
                statement.source,
                statement.text,
                None if statement.text.endswith(".") else statement.lead_in or statement.heading,
                is_alone=len(wards) == 1,
            )
            has_board = any(
                ward_numbers(body.name) == {ward.number} for body in bodies_in(sentence, resolver)
            )
            below = statements[at + 1] if has_board and len(wards) == 1 and statements[at + 1 :] else None
            if below and (person := _liaison_under(statement, below, resolver)):
                yield replace(
                    mention, topic="liaison", text=below.text, heading=statement.text, person=person
                )
            elif official := _official(sentence, ward, resolver):
                yield replace(mention, topic=official[0], person=official[1])
            elif statement.text.endswith(".") or mention.topic == "money":
                yield replace(mention, topic="board") if has_board and mention.topic != "money" else mention


def without_repeats(statements: Iterable[Tie]) -> list[Tie]:
    """Return the fullest statements, without those that a fuller one mostly repeats."""
    kept: list[Tie] = []
    for one in sorted(statements, key=lambda one: -len(one.text)):
        if all(overlap(key_stems(one.text), key_stems(other.text)) < REPEATED for other in kept):
            kept.append(one)
    return kept


def read_ties(statements: Sequence[Statement], calendar: Calendar, resolver: Resolver) -> Ties:
    """Return the meetings and wards that one memo's statements name."""
    return Ties(
        tuple(dict.fromkeys(_meeting_items(statements, calendar, resolver))),
        tuple(dict.fromkeys(_ward_mentions(statements, calendar, resolver))),
    )


def gather_ties(
    memos: Iterable[Memo], statements: Callable[[Memo], Sequence[Statement]], city: City, resolver: Resolver
) -> Ties:
    """Return the ties of all the memos that no other replaces."""
    each = [
        read_ties(statements(memo), calendar_of(memo, city.fiscal_year_start), resolver)
        for memo in memos
        if not memo.replaced_by
    ]
    return Ties(
        tuple(item for ties in each for item in ties.meeting_items),
        tuple(mention for ties in each for mention in ties.ward_mentions),
    )


def _read_all(store: Store) -> Ties:
    if store.has_table(MeetingItem.table):
        return Ties(tuple(store.select(MeetingItem)), tuple(store.select(WardMention)))
    return gather_ties(store.select(Memo), partial(statements_of, store), city_of(store), resolver_for(store))


def ties_of(store: Store) -> Ties:
    return store.cached("roundups.ties", lambda: _read_all(store))


def published(store: Store) -> dict[str, str]:
    """Return each memo's date."""
    return store.by_key("memos", "global_id", "date_published")
