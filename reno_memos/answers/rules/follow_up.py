"""Joins a follow-up to the question before it, as one question that can stand alone."""

from datetime import timedelta

from reno_memos.answers.answer import LONGEST_QUESTION, Answer
from reno_memos.answers.rules.cues import Want, pattern
from reno_memos.answers.understanding import ABOUT, Asked, is_listed, keys_of, read
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.language.words import squash

_OPENING = pattern(
    r"^\W*(?:(?:and|but|so|ok(?:ay)?)\W+)?(?:what|how) about|^\W*(?:and|same for|same in|just|only)"
)
_REFERS_BACK = pattern(
    r"it|its|it's|that|those|them|these|this one|he|she|his|her|their|they|the (?:same|other|rest)"
)
_STEPS = {
    1: pattern(r"(?:month|week|one) after|(?:next|following) (?:month|week|one)|after that"),
    -1: pattern(r"(?:month|week|one) before|(?:previous|prior) (?:month|week|one)|before that"),
}
_WARD = pattern(r"wards? ?#?\w+")
_COUNTED_THING = pattern(
    r"(how many|number of) ((?:(?!did|were|was|are|do|does|got|have|has|in|came)\w+ ?){1,3})"
)
# A follow-up with more subjects than this is a new question, even if it says "it".
_MOST_OWN_SUBJECTS = 3
_MOST_SUGGESTED = 2


def _without_times(asked: Asked) -> str:
    text = asked.question.corrected
    for when in reversed(asked.question.times):
        before = pattern(r"(?:in|for|during|from|of|and|to|compared with)(?: the)? *$").sub(
            "", text[: when.start].rstrip()
        )
        text = f"{before.rstrip()} {text[when.end :].lstrip()}"
    return text.strip(" ?.!,")


def _with_time(before: Asked, periods: list[Period]) -> str:
    return f"{_without_times(before)} in {' compared with '.join(period.label for period in periods)}?"


def _stepped(period: Period, step: int) -> Period:
    day = period.last + timedelta(1) if step > 0 else period.first - timedelta(1)
    if period.is_month:
        return Period.month(day.year, day.month)
    length = period.last - period.first
    return Period(day, day + length) if step > 0 else Period(day - length, day)


def _in_other_time(now: Asked, before: Asked) -> str | None:
    """ "And the month after?", "what about March?", "is that more than in December?" """
    earlier = before.question.times[0].period if before.question.times else None
    step = next((step for step, cue in _STEPS.items() if cue.search(now.text)), None)
    period = _stepped(earlier, step) if step and earlier else now.question.period
    if period is None:
        return None
    is_comparison = earlier and Want.CHANGE in now.wants
    return _with_time(before, [earlier, period] if earlier and is_comparison else [period])


def _with_other_subject(now: Asked, before: Asked) -> str | None:
    """ "What about Ward 2?": the question before, with one thing put in place of another of its kind."""
    text = _with_time(before, [now.question.period]) if now.question.period else before.question.corrected
    if now.question.wards:
        ward = f"ward {now.question.wards[0]}"
        return _WARD.sub(ward, text, count=1) if before.question.wards else f"{text.rstrip('?')} in {ward}?"
    for new in now.question.names:
        for old in (name for name in before.question.names if name.entity.type == new.entity.type):
            return text.replace(before.question.corrected[old.start : old.end], new.entity.name)
    subject = _OPENING.sub("", _without_times(now)).strip()
    if (counted := _COUNTED_THING.search(text)) and "memo" not in counted[2]:
        return f"{text[: counted.start(2)]}{subject.strip()} {text[counted.end(2) :]}"
    return None


def _joined(store: Store, question: str, after: str) -> str:
    now, before = read(store, question), read(store, after)
    subjects = [c for c in now.subjects if not is_listed(store, c.word, "general")]
    is_opening = bool(_OPENING.search(now.text))
    if not subjects and (moved := _in_other_time(now, before)):
        return moved
    has_own_form = now.wants - {Want.YES_OR_NO, Want.STATUS}
    if is_opening and subjects and not has_own_form and (swapped := _with_other_subject(now, before)):
        return swapped
    refers_back = is_opening or _REFERS_BACK.search(now.text)
    names_its_own = any(name.entity.type in ("project", "place") for name in now.question.names)
    names_its_own |= not refers_back and bool(pattern("memos").search(now.text))
    stands_alone = len(subjects) > (_MOST_OWN_SUBJECTS if refers_back else 2) or names_its_own
    if now.question.memo_ids or (stands_alone and not is_opening) or not now.text.strip(" ?!."):
        return question
    keeps_time = (
        before.question.period and not now.question.period and not now.wants_any(Want.WHEN, Want.TOTAL)
    )
    names = [name.entity.name for name in before.question.names]
    carried = [
        *before.question.memo_ids,
        *names,
        *(
            c.word
            for c in before.subjects
            if (" " not in c.word or "ward" in c.word) and not c.form <= keys_of(store, ". ".join(names))
        ),
    ]
    if keeps_time and before.question.period:
        carried.append(f"in {before.question.period.label}")
    return f"{question.partition(ABOUT)[0].strip()}{ABOUT}{' '.join(carried)})" if carried else question


def suggestions(store: Store, answer: Answer) -> tuple[str, ...]:
    """Questions worth asking next: the stories that the answer's first memo belongs to."""
    told = " ".join(claim.text for claim in answer.claims)
    threads = store.threads(source.global_id for source in answer.memos[:1])
    untold = (thread for thread in threads if thread.key_signal and thread.key_signal not in told)
    return tuple(f"What is the status of {thread.name}?" for thread in untold)[:_MOST_SUGGESTED]


def join(store: Store, question: str, after: str | None) -> str:
    """The question as it is to be read. One that stands alone is left as it is."""
    if not (after and after.strip()):
        return question
    joined = _joined(store, question, after[:LONGEST_QUESTION])
    return question if joined == question else squash(joined)[:LONGEST_QUESTION]
