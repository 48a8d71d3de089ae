"""Gives each level that a sentence or list item states its name and its period."""

from collections.abc import Iterator
from dataclasses import replace

from reno_build.figures.dating import Dating, date_level, own_words
from reno_build.figures.reading import YEARLY_CHANGE, Reading, Setting, period_before
from reno_memos.language.labels import SO_FAR, label_stems, qualifiers
from reno_memos.language.periods import DateSpan
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import Amount, find_amounts, spans_among
from reno_memos.language.subjects import Subject, measure_named, subject_of, verb_of_change


def _note(sentence: Sentence, amount: Amount, span: DateSpan | None) -> str | None:
    notes = qualifiers(sentence.text)
    for token in sentence.before(amount.token, 1):
        if "about" in token.tags or token.word in ("nearly", "almost"):
            notes.append(token.word)
    if span and span.whole and span.period != span.whole:
        notes.append(f"as of the {sentence.text[span.start : span.end]}")
    return "; ".join(notes) or None


def _subject(sentence: Sentence, amount: Amount, previous: Subject | None, is_alike: bool) -> Subject | None:
    subject = subject_of(sentence, amount, previous)
    # In "412 potholes in April and 380 in May", the second has only a time of its own.
    has_time = spans_among(sentence, amount.tail) or SO_FAR.search(own_words(sentence, amount))
    if subject and not subject.label and is_alike and has_time:
        return previous
    return subject if subject and label_stems(subject.label) else None


def _levels(sentence: Sentence, setting: Setting) -> dict[Amount, Reading]:
    levels: dict[Amount, Reading] = {}
    subject: Subject | None = None
    dating: Dating | None = None
    last_kind, is_listed = None, False
    for amount in (amount for amount in find_amounts(sentence) if amount.role == "level"):
        dating = date_level(sentence, amount, setting, dating)
        named = _subject(sentence, amount, subject, amount.kind == last_kind)
        if not named or not dating.period:
            continue
        subject, last_kind = named, amount.kind
        is_in_digits = any(map(str.isdigit, amount.token.word))
        is_listed = is_in_digits and (is_listed or named.is_listed)
        is_scaled = is_listed and amount.token.step <= 1 and amount.kind != "percent"
        levels[amount] = Reading(
            named.label,
            amount.value * (setting.scale if is_scaled else 1),
            amount.kind,
            dating.period,
            "list" if is_listed else "prose",
            None,
            scope=named.owner,
            forecast=dating.forecast,
            running=dating.running,
            firm=is_in_digits and bool(dating.span or is_listed or dating.running),
            note=_note(sentence, amount, dating.span),
        )
    return levels


def _unstated(sentence: Sentence, amount: Amount, setting: Setting) -> Reading | None:
    """Return the measure where only the earlier figure is given: "Costs were 1% more than in May ($900)"."""
    verb = next((at for at, token in enumerate(sentence.tokens) if "measuring" in token.tags), 0)
    if amount.kind == "percent" or any(other.role == "level" for other in find_amounts(sentence)):
        return None
    name = measure_named(sentence, sentence.tokens[:verb])
    return Reading(name, amount.value, amount.kind, setting.period, "prose", None) if name else None


def _earlier(
    sentence: Sentence, amount: Amount, levels: dict[Amount, Reading], setting: Setting
) -> Reading | None:
    """Return a figure given for comparison, named as the level that it is compared with."""
    leads = bool(amount.after) and amount.after[-1].word == "to" and len(amount.tail) == len(amount.after)
    fitting = [
        reading
        for level, reading in levels.items()
        if level.kind == amount.kind and (level.token.start > amount.token.start) == leads
    ]
    base = fitting[0 if leads else -1] if fitting else _unstated(sentence, amount, setting)
    if not base or not amount.baseline or (base.running and amount.baseline != "year"):
        return None
    if isinstance(amount.baseline, DateSpan):
        period = setting.past(amount.baseline)
    else:
        period = base.period.shifted(-12) if amount.baseline == "year" else period_before(base.period)
    length = (base.period.last - base.period.first).days
    if not period or period >= base.period or abs((period.last - period.first).days - length) > 3:
        return None
    return replace(base, value=amount.value, period=period, comparison=True, forecast=False)


def _yearly_change(sentence: Sentence, setting: Setting) -> Iterator[Reading]:
    """Yield a percent change over the year, for the measures that are given in no other way."""
    verb = verb_of_change(sentence.tokens)
    name = measure_named(sentence, sentence.tokens[:verb]) if verb else ""
    rates = [amount for amount in find_amounts(sentence) if amount.kind == "percent"]
    if name and rates and rates[0].role == "change" and rates[0].baseline == "year":
        spans = spans_among(sentence, sentence.tokens[:verb]) + spans_among(sentence, rates[0].tail)
        dated = next((span for span in spans if span.grain in ("month", "quarter")), None)
        if period := setting.past(dated) if dated else setting.period:
            yield Reading(
                name + YEARLY_CHANGE, rates[0].value, "percent", period, "prose", None, firm=bool(dated)
            )


def sentence_readings(sentence: Sentence, setting: Setting) -> list[Reading]:
    """Return the levels of a sentence, then the earlier figures that it recalls. They have no passage yet."""
    levels = _levels(sentence, setting)
    recalled = (amount for amount in find_amounts(sentence) if amount.role == "earlier")
    earlier = filter(None, (_earlier(sentence, amount, levels, setting) for amount in recalled))
    return [*levels.values(), *earlier] or list(_yearly_change(sentence, setting))
