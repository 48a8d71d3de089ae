"""Reads the levels that a sentence or bullet states, and leaves the changes, limits and asides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reno_build.figures import wording
from reno_build.figures.reading import (
    RUNNING,
    Reading,
    Setting,
    blanked,
    dates_in,
    key_words,
    period_before,
    running_period,
    tidy,
    year_before,
)
from reno_memos.language.periods import DateSpan, Period, join_ranges
from reno_memos.language.quantities import Figure, find_figures
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold

_MOST_WORDS = 14


@dataclass(frozen=True)
class _Sentence:
    passage: str
    # Mended, and with each date written over with "@".
    text: str
    dates: list[DateSpan]
    figures: list[Figure]
    setting: Setting

    def before(self, figure: Figure, start: int = 0) -> str:
        return wording.ROUGHLY.sub("", self.text[start : figure.start])

    def after(self, figure: Figure) -> str:
        """Up to the next figure."""
        end = next((other.start for other in self.figures if other.start > figure.start), len(self.text))
        return self.text[figure.end : end]

    def dates_within(self, start: int, end: int) -> list[DateSpan]:
        return [span for span in self.dates if start <= span.start < end]


def split_sentences(text: str) -> list[str]:
    """Sentences in the City's words. A stray space after a decimal point ends none, and nor does "U.S."."""
    guarded = re.sub(r"(?<=\d)\.(?= \d+ ?(?:percent|%))|(?<=U\.S)\.", "_", text)
    return [text[start:end] for start, end in sentence_spans(guarded)]


def _parse(passage: str, setting: Setting) -> _Sentence:
    text = fold(passage).replace("**", "")
    for pattern, mended in wording.MENDS:
        text = pattern.sub(mended, text)
    spans = dates_in(text, setting.covers, ahead=bool(wording.FORECAST.search(text)))
    dates = join_ranges(text, spans)
    if wording.MOVED.search(text):
        # "Fell from November to December" is December's figure.
        ends = {span.end: span.period for span in spans if not span.has_day}
        dates = [replace(span, period=ends.get(span.end, span.period)) for span in dates]
    text = blanked(text, dates, "@")
    figures = [
        figure
        for figure in find_figures(text)
        if not wording.NAMES_BEFORE.search(text[: figure.start])
        and not wording.NAMES_AFTER.match(text, figure.end)
        and not re.fullmatch(r"(?:19|20)\d\d", text[figure.start : figure.end])
    ]
    return _Sentence(passage, text, dates, figures, setting)


def _noun_phrase(after: str, listed: bool) -> str:
    after = wording.AUXILIARY.sub("", re.sub(r"^ (?:in|worth of) (?!@)", " ", after))
    phrase = (wording.LISTED_PHRASE_END if listed else wording.PHRASE_END).split(RUNNING.sub(",", after))[0]
    return tidy(phrase) if phrase[:1] == " " else ""


def _subject(clause: str) -> str:
    subject = tidy(wording.OPENER.sub("", wording.QUALIFIER.sub("", RUNNING.sub("", clause))))
    subject = tidy(re.split(r"\bsince\b|\bfor the (?:month|week|quarter)$", subject)[0])
    vague = (
        wording.VAGUE_SUBJECT.search(subject)
        or len(subject.split()) > _MOST_WORDS
        or find_figures(re.sub(r"\d+-\w+|\b[A-Z]\w+ \d\b", "", subject))
    )
    return "" if vague else subject


def _owner(subject: str) -> str:
    """The subject where it is a named body or place, and not just "staff" or "crews"."""
    named = re.search(r"(?:\b[A-Z][\w.]+(?: and| &)? )*\b[A-Z][\w.]+(?=,? which$|$)", subject.strip())
    if not named:
        return ""
    return (
        ""
        if named[0].lower() in wording.ANYONE or (" " not in named[0] and named[0].endswith("s"))
        else tidy(named[0])
    )


def _with_unit(subject: str, noun: str) -> str:
    unit = noun.partition(" ")[0]
    is_new = subject and unit.endswith("s") and not key_words(unit) <= key_words(subject)
    return f"{subject} ({unit})" if is_new else subject


def _named(
    sentence: _Sentence, figure: Figure, start: int, previous: Reading | None
) -> tuple[str, str, bool]:
    """What a figure counts, whose it is, and whether it stands as in a list."""
    before, after = sentence.before(figure, start), sentence.after(figure)
    if not tidy(RUNNING.sub("", before)) and not previous:
        label = _noun_phrase(after, listed=True)
        return (
            (f"share of {label}" if label and figure.kind == "percent" and after[:4] == " of " else label),
            "",
            True,
        )
    noun = _noun_phrase(after, listed=False)
    if before.rstrip().endswith(":") or re.search(r"\w - $", before):
        subject = _subject(wording.LINK.sub("", before.rstrip(":- ") + " "))
        if subject and noun and figure.kind == "number" and not wording.DURATION.match(noun):
            # "Downtown: 800 visits" is a row of a table.
            subject = f"{noun} in total" if subject.lower() == "total" else f"{noun}: {subject}"
        return _with_unit(subject, noun), "", True
    link = wording.LINK.search(before)
    subject = _subject(before[: link.start()]) if link else ""
    if subject.lower() == "total":
        return noun, "", False
    if subject and not re.match(r"there\b", subject, re.I):
        return _with_unit(subject, noun), "", False
    if not noun and figure.kind == "money" and (cost := wording.COST.search(before)):
        return f"{cost['noun'] or 'amount'}{f' of {previous.label}' if previous else ''}", "", False
    if (
        figure.kind == "percent"
        and not after.startswith(" of ")
        and not re.search(r"\b(?:rate|share)$", noun)
    ):
        return "", "", False
    if figure.kind == "percent" and after.startswith(" of "):
        noun = noun and f"share of {noun}"
    action = wording.ACTION.search(before)
    if action:
        verb = "" if action["verb"] in wording.EMPTY_VERBS else action["verb"]
        owner = _owner(wording.OPENER.sub("", before[: action.start()]).replace("@", "").strip())
        if (verb == "reported" and owner) or verb in ("totaling", "including"):
            verb = ""
        label = f"{noun} {verb}".strip() if noun or figure.kind == "money" else ""
        if not noun and label and (purpose := re.match(r" (?:on|for)(?= )", after)):
            label = tidy(f"{label}{purpose[0]} {_noun_phrase(after[purpose.end() :], listed=False)}")
        return (
            label,
            owner or (previous.scope if previous and not tidy(before[: action.start()]) else ""),
            False,
        )
    if wording.PLAIN_LEAD.search(before):
        return noun, previous.scope if previous else "", False
    return "", "", False


def _own_period(sentence: _Sentence, figure: Figure, start: int) -> DateSpan | None:
    """The date that a level is given for: just after it, or else earlier in its clause."""
    tail = wording.CLAUSE_END.split(sentence.after(figure))[0]
    nearby = (
        sentence.dates_within(figure.end, figure.end + len(tail))
        + sentence.dates_within(start, figure.start)[::-1]
    )
    for span in nearby:
        lead = sentence.text[: span.start]
        is_range = not span.period.is_month or re.search(r"@{18}", sentence.text[span.start : span.end])
        compared = wording.COMPARED_DATE.search(lead) and not (lead.lower().endswith("from ") and is_range)
        of_other = (
            any(
                other.start < span.start
                and other is not figure
                and re.fullmatch(r"[a-z ]{0,20} in ", lead[other.end :])
                for other in sentence.figures
                if other.start >= start
            )
            and span.start < figure.start
        )
        if not compared and not of_other:
            return span
    return None


def _compared_period(sentence: _Sentence, figure: Figure, period: Period) -> Period | None:
    after = re.split(r"[,;)]| to ", sentence.after(figure))[0]
    if re.search(r"@(?: \(|: )$", sentence.before(figure)):
        return sentence.dates_within(0, figure.start)[-1].period
    spans = sentence.dates_within(figure.end, figure.end + len(after))
    if wording.YEAR_AGO.search(after) or re.search(r"\blast @", after):
        return year_before(period)
    if spans:
        return spans[0].period
    return period_before(period) if wording.PERIOD_AGO.search(after) else None


def _running_period(sentence: _Sentence, clause: str, start: int, own: Period | None) -> Period | None:
    end = sentence.setting.period.last
    for span in sentence.dates_within(start, start + len(clause)):
        opens = re.search(r"\b(?:since|from)\b[^,]*$", sentence.text[: span.start], re.I)
        if opens and span.period.first <= end:
            return Period(span.period.first, end)
    return running_period(f"{clause} {sentence.setting.running}", min(own.last, end) if own else end)


def _level(sentence: _Sentence, figure: Figure, start: int, previous: Reading | None) -> Reading | None:
    setting = sentence.setting
    label, owner, listed = _named(sentence, figure, start, previous)
    if not key_words(label) or len(label.split()) > _MOST_WORDS:
        return None
    clause = sentence.text[start : figure.end] + wording.CLAUSE_END.split(sentence.after(figure))[0]
    span = _own_period(sentence, figure, start)
    period = span.period if span else previous.period if previous and not previous.running else setting.period
    if not span and (
        wording.YEAR_AGO.search(clause.replace("over-the-year", "")) and not wording.MOVED.search(clause)
    ):
        period = year_before(setting.period)
    elif not span and wording.OTHER_TIME.search(clause) and not RUNNING.search(clause):
        return None
    running = bool(RUNNING.search(clause) or re.search(r"\bsince\b", clause, re.I))
    running = running or (not span and (previous.running if previous else bool(setting.running)))
    if running:
        # Where the words give no start, the day that it is counted to stands for it.
        so_far = _running_period(sentence, clause, start, span.period if span else None)
        period = so_far or (
            previous.period
            if previous and previous.running
            else Period(setting.period.last, setting.period.last)
        )
    elif period.first == period.last and period != setting.covers:
        if "as of" not in clause.lower():
            return None
        period = setting.covers if setting.covers.contains(period) else period
    forecast = bool(wording.FORECAST.search(sentence.text[: figure.start]))
    if forecast != (period.first > setting.covers.last) and (forecast or period.first < period.last):
        return None
    notes = [match[0].strip("(), ") for match in wording.QUALIFIER.finditer(sentence.text)]
    if rough := wording.ROUGHLY.search(sentence.text[: figure.start]):
        notes += filter(None, [rough["rough"]])
    negative = re.search(r"(?:^|[ (])-$", sentence.text[: figure.start])
    return Reading(
        label,
        -figure.value if negative else figure.value,
        figure.kind,
        period,
        "list" if listed or (previous and previous.form == "list") else "prose",
        sentence.passage,
        scope=owner,
        forecast=forecast,
        running=running,
        firm=bool(span or listed or running or (previous and previous.firm)),
        note="; ".join(dict.fromkeys(notes)) or None,
    )


def _yearly_change(sentence: _Sentence) -> Iterator[Reading]:
    """A percent change over the year, for the measures that are given in no other way."""
    moved = wording.MOVED.search(sentence.text)
    subject = _subject(sentence.text[: moved.start()]) if moved else ""
    figure = next((figure for figure in sentence.figures if figure.kind == "percent"), None)
    if moved and subject and figure and wording.OVER_THE_YEAR.match(sentence.after(figure)):
        span = _own_period(sentence, figure, 0)
        value = -figure.value if moved["down"] else figure.value
        period = span.period if span else sentence.setting.period
        label = subject + wording.YEARLY_CHANGE
        yield Reading(label, value, "percent", period, "prose", sentence.passage, firm=bool(span))


def sentence_readings(passage: str, setting: Setting) -> list[Reading]:
    sentence = _parse(passage, setting)
    levels: list[tuple[Figure, Reading]] = []
    compared: list[Figure] = []
    start = 0
    for earlier, figure in zip([None, *sentence.figures], sentence.figures, strict=False):
        if earlier and (joint := wording.NEXT_CLAUSE.search(sentence.text, earlier.end, figure.start)):
            start = joint.end()
        before = sentence.before(figure)
        if wording.COMPARED.search(before) or (
            compared[-1:] == [earlier]
            and before.endswith(" and ")
            and wording.YEAR_AGO.search(sentence.after(figure))
        ):
            compared.append(figure)
        elif wording.CHANGE_BEFORE.search(before) or wording.CHANGE_AFTER.match(sentence.after(figure)):
            continue
        elif level := _level(sentence, figure, start, levels[-1][1] if levels else None):
            levels.append((figure, level))
            start = figure.end
    readings = [level for _, level in levels]
    for figure in compared:
        leads = re.match(r"[^,;]* to $", sentence.after(figure))
        fitting = [
            level
            for other, level in levels
            if other.kind == figure.kind and (other.start > figure.start) == bool(leads)
        ]
        base = (fitting[0] if leads else fitting[-1]) if fitting else _unstated(sentence, figure)
        if (
            base
            and not base.running
            and (period := _compared_period(sentence, figure, base.period))
            and period < base.period
        ):
            readings.append(replace(base, value=figure.value, period=period, comparison=True, forecast=False))
    return readings or list(_yearly_change(sentence))


def _unstated(sentence: _Sentence, figure: Figure) -> Reading | None:
    """The measure where only the earlier figure is given: "Costs were 1% more than in May ($900)"."""
    link = re.search(r" (?:was|were|is|are) ", sentence.text[: figure.start])
    if link and figure.kind != "percent" and (subject := _subject(sentence.text[: link.start()])):
        return Reading(subject, figure.value, figure.kind, sentence.setting.period, "prose", sentence.passage)
    return None
