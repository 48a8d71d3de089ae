"""Joins a follow-up to the question before it, as one question that can stand alone."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from reno_memos.answers.answer import LONGEST_QUESTION, MOST_MEMOS, Answer, Claim
from reno_memos.answers.candidates import opening_of
from reno_memos.answers.composing import claim_for
from reno_memos.answers.features import memo_keys
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import ABOUT, Asked, Concept, coverage, is_listed, keys_of, read
from reno_memos.answers.wants import Want, whole_words
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.words import squash

_OPENING = whole_words(
    r"^\W*(?:(?:and|but|so|ok(?:ay)?)\W+)?(?:what|how) about|^\W*(?:and|same for|just|only)"
)
_REFERS_BACK = whole_words(r"it|its|that|those|them|these|there|ones?|he|she|his|her|their|they|the same")
_ASKS_FOR_ITEMS = whole_words(
    r"(?:which|any|how many) of (?:those|them|these)|which ones?|(?:list|name|show)(?: me)? (?:them|those)"
    r"|what (?:are|were) (?:they|those)"
)
_STEPS = {
    1: whole_words(r"(?:month|week|one) after|(?:next|following) (?:month|week|one)|after that"),
    -1: whole_words(r"(?:month|week|one) before|(?:previous|prior) (?:month|week|one)|before that"),
}
_COMPARES = whole_words("than|versus|vs|compared?")
_BEFORE_A_TIME = whole_words(r"(?:in|for|during|from|of|and|to|compared with)(?: the)? *$")
_WARD = whole_words(r"wards? ?#?\w+")
_COUNTED = whole_words(
    r"(?:how many|number of) ((?:(?!did|were|was|are|do|does|got|have|has|in|came)\w+ ?){1,3})"
)
_ASKING = "who|what|when|where|why|how|which"
_QUESTION_WORD = whole_words(rf"(?:{_ASKING})(?:'?s)?|^(?:is|are|was|were|do|does|did|has|have|can|will)")
_SECOND_QUESTION = re.compile(
    rf"(?:,? and|\?) (?=(?:{_ASKING})(?:'?s)?\b"
    r"|(?:is|are|was|were|do|does|did|has|have|will) (?:it|they|the|there)\b)",
    re.I,
)
FEWEST_WORDS = 4
# A follow-up with more subjects than this is a new question: if it says "it", and if it does not.
MOST_SUBJECTS = {True: 4, False: 2}
MOST_SUGGESTED = 2
# An item of the last answer is on a follow-up's subject if it has this share of its words.
ON_SUBJECT = 0.6

Asker = Callable[[str], Answer]


def _own_subjects(store: Store, asked: Asked) -> list[Concept]:
    return [one for one in asked.subjects if not one.is_carried and not is_listed(store, one.word, "general")]


def _without_times(asked: Asked) -> str:
    text = asked.question.corrected
    for when in reversed(asked.question.times):
        before = _BEFORE_A_TIME.sub("", text[: when.start].rstrip())
        text = f"{before.rstrip()} {text[when.end :].lstrip()}"
    return text.strip(" ?.!,")


def with_time(before: Asked, periods: list[Period]) -> str:
    return f"{_without_times(before)} in {' compared with '.join(period.label for period in periods)}?"


def _stepped(period: Period, step: int) -> Period:
    if period.is_month:
        return period.shifted(months=step)
    length = (period.last - period.first + timedelta(1)) * step
    return Period(period.first + length, period.last + length)


def periods_in(asked: Asked) -> list[Period]:
    """Return the periods that a question names, with "the month before" counted from the first of them."""
    times = asked.question.times
    step = next((step for step, cue in _STEPS.items() if cue.search(asked.text)), None)
    named = [when.period for when in times]
    return [named[0], _stepped(named[0], step)] if step and named else named


def _in_other_time(now: Asked, before: Asked) -> str | None:
    """Return the question before with the follow-up's time: "and the month after?", "what about March?"."""
    earlier = before.question.times[0].period if before.question.times else None
    step = next((step for step, cue in _STEPS.items() if cue.search(now.text)), None)
    period = _stepped(earlier, step) if step and earlier else now.question.period
    if period is None:
        return None
    return with_time(before, [earlier, period] if earlier and _COMPARES.search(now.text) else [period])


def _with_other_subject(now: Asked, before: Asked) -> str | None:
    """Return the question before with one thing in place of another of its kind: "what about Ward 2?"."""
    text = with_time(before, [now.question.period]) if now.question.period else before.question.corrected
    if now.question.wards:
        ward = f"ward {now.question.wards[0]}"
        return _WARD.sub(ward, text, count=1) if before.question.wards else f"{text.rstrip('?')} in {ward}?"
    for new in now.question.names:
        for old in (name for name in before.question.names if name.entity.type == new.entity.type):
            return text.replace(before.question.corrected[old.start : old.end], new.entity.name)
    subject = _OPENING.sub("", _without_times(now)).strip()
    if (thing := _COUNTED.search(text)) and "memo" not in thing[1]:
        return f"{text[: thing.start(1)]}{subject} {text[thing.end(1) :]}"
    return None


def _carried(now: Asked, before: Asked) -> list[str]:
    """Return the words of the question before that a follow-up goes on about."""
    question = before.question
    names = [question.corrected[name.start : name.end] for name in question.names]
    others = (
        one.word for one in before.subjects if not one.is_name and (" " not in one.word or "ward" in one.word)
    )
    carried = [*question.memo_ids, *names, *others]
    if question.period and not now.question.period and Want.WHEN not in now.wants:
        carried.append(f"in {question.period.label}")
    return carried


def _joined(store: Store, question: str, after: str, ask: Asker) -> str:
    now, before = read(store, question), read(store, after)
    own = question.partition(ABOUT)[0].strip()
    if _ASKS_FOR_ITEMS.search(now.text):
        return f"{own}{ABOUT}{after})"
    subjects = _own_subjects(store, now)
    is_opening = bool(_OPENING.search(now.text))
    if not subjects and (moved := _in_other_time(now, before)):
        return moved
    has_own_form = now.wants - {Want.YES_OR_NO, Want.STATUS}
    if is_opening and subjects and not has_own_form and (swapped := _with_other_subject(now, before)):
        return swapped
    refers_back = is_opening or bool(_REFERS_BACK.search(now.text))
    names_its_own = any(name.entity.type in ("project", "place") for name in now.question.names)
    is_about_memos = not refers_back and "memos" in now.text
    stands_alone = len(subjects) > MOST_SUBJECTS[refers_back] or names_its_own or is_about_memos
    if now.question.memo_ids or (stands_alone and not is_opening) or not now.text.strip(" ?!."):
        return question
    carried = _carried(now, before)
    # A bare "why?" is about what the last answer said.
    if not now.concepts and not before.question.memo_ids:
        carried += [global_id for claim in ask(after).claims[:1] for global_id in claim.memo_ids[-3:]]
    return f"{own}{ABOUT}{' '.join(carried)})" if carried else question


def join(store: Store, question: str, after: str | None, ask: Asker) -> str:
    """Return the question as it is to be read. One that stands alone is left as it is."""
    if not (after and after.strip()):
        return question
    joined = _joined(store, question, after[:LONGEST_QUESTION], ask)
    return question if joined == question else squash(joined)[:LONGEST_QUESTION]


def two_parts(question: str) -> tuple[str, str] | None:
    """Return the two questions in "where does it meet and who chairs it", or None for a single one."""
    match = _SECOND_QUESTION.search(question)
    if not match or ABOUT in question or len(question[: match.start()].split()) < FEWEST_WORDS:
        return None
    first, second = question[: match.start()], question[match.end() :]
    return (first, second) if _QUESTION_WORD.search(first) else None


def _items(store: Store, last: Answer) -> list[Claim]:
    """Return the things that an answer counted or listed, with one claim for each."""
    if last.plan and "series" not in last.plan:
        memos = store.memos(last.claims[0].memo_ids)
        return [claim_for(opening_of(store, memo)) for memo in memos]
    return list(last.claims[1:]) if last.confidence == 1 and last.kind == "synthesis" else []


def items_answer(store: Store, read_as: str, ask: Asker) -> Answer | None:
    """Answer "which ones?" or "which of those are about parks?", after a count of memos or a list."""
    own, _, carried = read_as.partition(ABOUT)
    if not (carried and _ASKS_FOR_ITEMS.search(own)):
        return None
    if not (items := _items(store, ask(carried.removesuffix(")")))):
        return None
    subjects = _own_subjects(store, read(store, _ASKS_FOR_ITEMS.sub("", own)))

    def is_wanted(item: Claim) -> bool:
        memos = store.memos(item.memo_ids)
        texts = keys_of(store, ". ".join([item.text, *(memo.category or "" for memo in memos)]))
        keys = texts.union(*(memo_keys(store, memo) for memo in memos))
        return not subjects or coverage(subjects, (keys, 1.0)) >= ON_SUBJECT

    wanted = list(filter(is_wanted, items))
    about = f" about {listed(subject.typed for subject in subjects)}" if subjects else ""
    if not wanted:
        notice = coverage_notice(store, f"We could not find one{about} among those {len(items):,}.")
        return Answer("", "no_answer", notice=notice, confidence=0.0, reason="not_found")
    shown = wanted[:MOST_MEMOS]
    ids = tuple(dict.fromkeys(global_id for item in wanted for global_id in item.memo_ids))
    titles = "; ".join(f"{memo.title} ({memo.global_id})" for memo in store.memos(ids)[:MOST_MEMOS])
    tally = f"{len(wanted):,} of the {len(items):,}{about}" if subjects else counted(len(wanted), "item")
    more = f" The first {len(shown)} follow." if len(wanted) > len(shown) else ""
    claims = (replace(shown[0], text=f"{tally}: {titles}.{more}", basis="computed", memo_ids=ids), *shown)
    notice = coverage_notice(store)
    return Answer("", "synthesis", claims=claims, memos=sources(store, claims), notice=notice, confidence=1.0)


def suggestions(store: Store, answer: Answer) -> tuple[str, ...]:
    """Return questions worth asking next: the stories that the answer's first memo belongs to."""
    told = " ".join(claim.text for claim in answer.claims)
    threads = store.threads(source.global_id for source in answer.memos[:1])
    untold = (thread for thread in threads if thread.key_signal and thread.key_signal not in told)
    return tuple(f"What is the status of {thread.name}?" for thread in untold)[:MOST_SUGGESTED]
