"""Works out the period that a level in a sentence is for."""

from dataclasses import dataclass

from reno_build.figures.reading import Setting
from reno_memos.language.labels import SO_FAR, has_word
from reno_memos.language.periods import DateSpan, Period, join_ranges
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import COMPARING, Amount, looks_back, spans_among
from reno_memos.language.subjects import verb_of_change


@dataclass(frozen=True)
class Dating:
    # None where the figure is for some other time than a reporting period, such as one day or a past year.
    period: Period | None
    # The words that date it, if any do.
    span: DateSpan | None = None
    running: bool = False
    forecast: bool = False


def own_words(sentence: Sentence, amount: Amount) -> str:
    """Return the part of a sentence that is about one amount, in lower case."""
    tokens = [*amount.before, amount.token, *amount.tail]
    return sentence.text[tokens[0].start : tokens[-1].end].lower()


def _word_before(sentence: Sentence, span: DateSpan) -> str:
    before = [token.word for token in sentence.tokens if token.end <= span.start and token.word != "the"]
    return "compared" if "compared" in before[-2:] else "".join(before[-1:])


def _is_remark(sentence: Sentence, span: DateSpan) -> bool:
    """Return True for a time in brackets with other words: "(March sales)"."""
    before, after = sentence.text[: span.start], sentence.text[span.end :]
    return before.count("(") > before.count(")") and not after.startswith(")")


def _own_time(sentence: Sentence, amount: Amount) -> DateSpan | None:
    """Return the time that a level is given for: just after it, or else earlier in its part."""
    ranges = join_ranges(sentence.text, sentence.times)
    # In "from 8 in March to 7", March is the earlier figure's.
    taken = {token.end + len(" in ") for token in amount.before if token.is_quantity}
    for span in spans_among(sentence, amount.tail) + spans_among(sentence, amount.before)[::-1]:
        joined = next(one for one in ranges if one.start <= span.start and span.end <= one.end)
        is_compared = joined is span and _word_before(sentence, span) in COMPARING - {"over"} | {"since"}
        if span.start in taken or is_compared or _is_remark(sentence, joined):
            continue
        if SO_FAR.search(sentence.text[span.start : span.end]):
            continue
        # "Fell to 4 from November to December" is December's figure.
        if joined.grain == "month" and verb_of_change(amount.before):
            return next(one for one in sentence.times if one.end == joined.end)
        return joined
    return None


def _running_period(sentence: Sentence, amount: Amount, setting: Setting, until: Period | None) -> Period:
    """Where the words give no start, the day that it is counted to stands for the period."""
    for span in spans_among(sentence, [*amount.before, *amount.tail]):
        phrase = sentence.text[: span.start].lower().rpartition(",")[2].split()
        start = setting.past(span) if "since" in phrase or phrase[-1:] == ["from"] else None
        if start and start.first <= setting.period.last:
            return Period(start.first, setting.period.last)
    last = min((until or setting.period).last, setting.period.last)
    so_far = setting.year_so_far(f"{own_words(sentence, amount)} {setting.running}", last)
    return so_far or Period(last, last)


def _named_period(sentence: Sentence, span: DateSpan, own: str, setting: Setting) -> Period | None:
    written = sentence.text[span.start : span.end].lower()
    if span.is_relative and "end" in written and "year" not in written:
        return setting.period
    if span.is_relative and looks_back(written) == "year":
        return setting.period.shifted(-12) if "same" in own else None
    if span.is_relative:
        return setting.period if written.startswith("this") or span.period == setting.covers else None
    if span.grain in ("year", "fiscal year", "season"):
        return setting.covers if span.period == setting.covers else None
    period = setting.past(span)
    if not period or period.first < period.last or period == setting.covers:
        return period
    # One day's figure counts only as a balance.
    if "as of" not in own:
        return None
    return setting.covers if setting.covers.contains(period) else period


def date_level(sentence: Sentence, amount: Amount, setting: Setting, previous: Dating | None) -> Dating:
    """Return when a level is for. Without a time of its own, it shares that of the level before it."""
    own, span = own_words(sentence, amount), _own_time(sentence, amount)
    status = next(clause.status for clause in sentence.clauses if amount.token in clause.tokens)
    if any("planned" in token.tags or token.word == "will" for token in amount.before):
        is_ahead = span and span.period.first > setting.covers.last and span.grain in ("month", "quarter")
        return Dating(span.period if span and is_ahead else None, span, forecast=True)
    if status == "possible" or has_word(own, "habitual") or (status == "planned" and not span):
        return Dating(None)
    period = _named_period(sentence, span, own, setting) if span else setting.period
    # "The highest since 2019" counts nothing from then.
    says_so_far = SO_FAR.search(own) or ("since" in own.split() and "st since" not in own)
    if says_so_far or (span and _word_before(sentence, span) == "through"):
        return Dating(_running_period(sentence, amount, setting, period), span, running=True)
    if span:
        # A count on the day of writing may be later than the period of the report.
        is_later = period and setting.covers.last < period.first < period.last
        return Dating(None if is_later else period, span)
    if "a year" in own and looks_back(own) == "year" and not verb_of_change(amount.before):
        return Dating(setting.period.shifted(-12))
    if setting.running and not previous:
        return Dating(_running_period(sentence, amount, setting, period), running=True)
    return previous or Dating(period)
