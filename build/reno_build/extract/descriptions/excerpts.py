"""Pass 6: a memo's summary, key figures, decisions and next steps, each chosen from its own sentences."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from reno_build.documents.lines import is_prose, split_lines
from reno_build.extract.descriptions.category import Guess
from reno_memos.knowledge.cuts import MARK
from reno_memos.knowledge.records import Memo, Section
from reno_memos.language.periods import Period, find_dates, without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold, squash, stems

LONGEST_STATEMENT, SUMMARY_LENGTH = 450, 420
MOST_FIGURES, MOST_DECISIONS, MOST_ACTIONS = 8, 6, 6
# What happened longer ago than this is background.
RECENT_DAYS = 120

WORDING = {
    "decider": r"(?:Reno )?(?:City )?Council|City Manager|Congress|Governor|[Tt]he City"
    r"|(?:(?!(?:The|If|Once|Unless|Until|Should|When|After) )[A-Z]\w+ ){0,4}"
    r"(?:Council|Commission|Board|Committee|Legislature|Authority|Agency)",
    "decided": "approved|adopted|authorized|directed|denied|rejected|voted|awarded|allocated|appointed"
    "|selected|accepted|ratified|upheld|overturned|decided|passed|enacted|appropriated|entered into",
    "news": "approved|awarded|completed|signed|launched|notified|submitted|selected|denied|received"
    "|identified|increased?|decreased?|declined?|rose|fell|take effect|corrected|incorrect|resulted"
    "|totall?ing|cancell?ed|delayed|postponed|recommends?|closed|opened|found",
    "ahead": r"will(?! (?:allow|help|ensure|enable|provide|improve|not))|plans? to|intends? to|recommends?"
    r"|(?:is|are) (?:\w+ )?(?:scheduled|expected|anticipated|planned|slated) (?:to|for|in|by)"
    r"|(?:is|are) (?:working|seeking)|must be \w+ by|anticipates?",
    "boilerplate": r"(?:this|these|the) (?:memo|memorandum|report|update)s?\b|purpose of|is pleased"
    r"|is designed to|questions|please|as follows|the following|attach|below|for more information"
    r"|(?:the|this) table|(?:monthly|weekly|quarterly) reports|each (?:month|quarter)|this information",
    "leans_back": r"(?:\w+ ){0,3}[Tt]h(?:is|ese)(?! memo)|That|Those|It|They|However|Additionally|Also"
    "|As a result|Therefore|In addition|Similarly|Consequently|By comparison"
    "|The following|He|She|Finally|Further(?:more)?",
    "digest": "highlights|summary|key (?:findings|points)|conclusion|recommendation",
    "reference": r"(?:NRS|RMC|Section|Chapter|Title|Table|Figure|Bill|Ward|Phase|Item|No\.|APN|FY|Years?"
    r"|Option|Suite|#) ?[\d./–-]+|\b(?:19|20)\d\d\b|\d+:\d\d|\d+ ?[ap]\.?m|\w*\d+(?:-\d+)+|^\d\d?\. "
    r"|\d+ (?:[A-Z]\w*\.? ){1,3}(?:St|Street|Ave|Avenue|Drive|Road|Way|Lane|Blvd)\b|\d+(?:st|nd|rd|th)\b",
}
_DECISION = re.compile(
    rf"\b(?P<who>{WORDING['decider']})(?: \(\w+\))? (?:(?:has|had|also|\w+ly|\w+ed and) ){{0,3}}"
    rf"(?:{WORDING['decided']})\b"
    rf"|\b(?:was|were) (?:\w+ly )?(?:{WORDING['decided']}) by (?:the )?(?P<by>{WORDING['decider']})"
)
# After these, a decision is one that may come, or one that is only alluded to.
_CONDITION = re.compile(r"(?i)\b(?:if|once|unless|until|whether|should|not|previously|that|which)\b[^,;]*$")
_NEWS, _AHEAD, _BOILERPLATE, _DIGEST = (
    re.compile(rf"\b(?:{WORDING[name]})", re.IGNORECASE)
    for name in ("news", "ahead", "boilerplate", "digest")
)
_LEANS_BACK = re.compile(rf"(?:{WORDING['leans_back']})\b")
_BULLET_BEFORE = re.compile(r"(?m)^[ \t]*[^\w\s][ \t]*\Z")
_COUNT_ITEM = re.compile(r"(?m)^[ \t]*[^\w\s][ \t]*\$?[0-9][0-9,.]* [A-Za-z]")
_REFERENCE = re.compile(WORDING["reference"])


@dataclass(frozen=True)
class Statements:
    summary: str | None = None
    key_stats: tuple[str, ...] = ()
    decisions: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Description:
    guess: Guess
    statements: Statements
    keywords: tuple[str, ...] = ()
    # Whether the summary is a model's wording rather than the City's.
    by_model: bool = False


@dataclass(frozen=True)
class _Sentence:
    section: Section
    start: int
    end: int
    text: str
    order: int
    # Under the memo's own summary or highlights.
    in_digest: bool
    # Word for word in the previous issue of its series.
    is_repeat: bool
    periods: tuple[Period, ...]
    figures: int
    has_money: bool

    @property
    def is_whole(self) -> bool:
        return (
            self.text.rstrip('”")').endswith(".") and len(self.text.split()) >= 6 and self.text[0].isupper()
        )


def decider_of(statement: str) -> str | None:
    """Who made the decision that the statement reports, as written. None where it reports none."""
    text = fold(statement)
    for match in _DECISION.finditer(text):
        if not _CONDITION.search(text, 0, match.start()):
            return match["who"] or match["by"]
    return None


def _reads_as_text(raw: str, is_item: bool, column: int) -> bool:
    """Not rows of a table, and not cut by a page number. A bullet point may wrap in a narrow column."""
    lines = [line.text for line in split_lines(raw)]
    if "\t" in raw or any(line.isdigit() for line in lines) or len(squash(raw)) > LONGEST_STATEMENT:
        return False
    if is_item and len(lines) <= 2:
        return len(lines) == 1 or len(lines[0]) > 55 or len(lines[1]) <= len(lines[0])
    # A sentence may begin late in a full line.
    widths = [column + len(lines[0]), *map(len, lines[1:])]
    return all(width > 55 for width in widths[:-1]) and (is_prose(" ".join(lines)) or raw.endswith("."))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Sentences, with a short bullet point cut loose from the paragraph that follows it."""
    for start, end in sentence_spans(text):
        first, *rest = split_lines(text, start, end)
        if rest and len(first.text) < 45 and len(rest[0].text) > 65 and rest[0].text[0].isupper():
            yield first.start, first.end
            start = rest[0].start
        yield start, end


def _sentences(memo: Memo, sections: Sequence[Section], previous: str) -> Iterator[_Sentence]:
    published, order = date.fromisoformat(memo.date_published), 0
    reported = {memo.period, *(span.period.key for span in find_dates(memo.title, published))}
    for section in sections:
        heading = section.heading or ""
        own_period = any(span.period.key in reported for span in find_dates(heading, published))
        leads_with_counts = section.position <= 3 and len(_COUNT_ITEM.findall(section.text)) >= 5
        in_digest = section.kind == "body" and (
            own_period or leads_with_counts or bool(_DIGEST.search(heading))
        )
        for start, end in _spans(section.text):
            raw = section.text[start:end]
            is_item = bool(_BULLET_BEFORE.search(section.text, max(0, start - 8), start))
            column = start - section.text.rfind("\n", 0, start) - 1
            if not _reads_as_text(raw, is_item, column) or raw.endswith(":") or " " not in squash(raw):
                continue
            if MARK.search(raw):
                continue
            text = squash(raw)
            figures = find_figures(_REFERENCE.sub(" ", without_dates(fold(text))))
            periods = tuple(span.period for span in find_dates(text, published))
            money = any(figure.kind != "number" for figure in figures)
            is_repeat = text in previous
            yield _Sentence(
                section, start, end, text, order, in_digest, is_repeat, periods, len(figures), money
            )
            order += 1


def _freshness(sentence: _Sentence, memo: Memo) -> float:
    """Above 0 for the period reported on, and below for the past and for what was said before."""
    score = -3.0 * sentence.is_repeat - 2.0 * (sentence.section.kind == "attachment")
    if not sentence.periods:
        return score
    if own := Period.parse(memo.period or ""):
        latest = max(period.last for period in sentence.periods)
        return score + (2 if any(map(own.overlaps, sentence.periods)) else -2 if latest < own.first else 0)
    age = (date.fromisoformat(memo.date_published) - max(period.last for period in sentence.periods)).days
    return score + (1 if age <= RECENT_DAYS else -1.5)


def _names_its_period(sentence: _Sentence, memo: Memo) -> bool:
    return any(period.key == memo.period for period in sentence.periods)


def _newsworthiness(sentence: _Sentence, memo: Memo, title: set[str]) -> float:
    heading = (sentence.section.heading or "").lower()
    on_topic = len(title.intersection(stems(sentence.text))) / max(len(title), 1)
    return (
        _freshness(sentence, memo)
        + 2.5 * on_topic
        + 1.5 * bool(_NEWS.search(sentence.text))
        + 0.75 * (bool(sentence.figures) + sentence.has_money)
        # In a recurring report, the news is the period's figures.
        + 1.5 * bool(memo.series and sentence.figures and _names_its_period(sentence, memo))
        + 2.0 * sentence.in_digest
        + 4.0 * (sentence.start == 0 and "executive summary" in heading)
        + 1.0 * (sentence.order == 0)
        - 1.5 * bool(_BOILERPLATE.search(sentence.text))
        - 2.0 * bool(_LEANS_BACK.match(sentence.text))
        - min(sentence.order * 0.2, 2.5)
    )


def _run_from(first: _Sentence, sentences: Sequence[_Sentence], bullets: bool) -> str:
    """The sentence and those that follow straight on, so that the whole is one quotation."""
    text, end = first.section.text, first.end
    for later in sentences[first.order + 1 :]:
        between = text[end : later.start].strip()
        adjacent = later.section is first.section and (not between or (bullets and len(between) == 1))
        if not adjacent or len(squash(text[first.start : later.end])) > SUMMARY_LENGTH:
            break
        if not (later.figures if bullets else later.is_whole) or _BOILERPLATE.search(later.text):
            break
        end = later.end
    return squash(text[first.start : end])


def _summary(memo: Memo, sentences: Sequence[_Sentence]) -> str | None:
    listed = [s for s in sentences if s.in_digest and s.figures and s.text.lstrip("$")[0].isdigit()]
    if len(listed) >= 2 and len({sentence.section for sentence in listed[:2]}) == 1:
        return _run_from(listed[0], sentences, bullets=True)
    title = set(stems(without_dates(memo.title)))
    whole = [sentence for sentence in sentences if sentence.is_whole] or sentences
    best = max(whole, key=lambda sentence: _newsworthiness(sentence, memo, title), default=None)
    return _run_from(best, sentences, bullets=False) if best else None


def _best(sentences: Sequence[_Sentence], score: Callable[[_Sentence], float], most: int) -> tuple[str, ...]:
    """The highest scoring, in the memo's order. A score below 0 is never worth listing."""
    chosen = sorted((sentence for sentence in sentences if score(sentence) >= 0), key=score, reverse=True)[
        :most
    ]
    return tuple(dict.fromkeys(sentence.text for sentence in sorted(chosen, key=lambda each: each.order)))


def find_statements(memo: Memo, sections: Sequence[Section], previous: str = "") -> Statements:
    """`previous` is the text of the issue before, on one line: what it already said is not news."""
    sentences = list(_sentences(memo, sections, previous))

    def as_figure(sentence: _Sentence) -> float:
        # A bare "4 citations" stands alone only among the memo's own highlights.
        if not sentence.figures or not (sentence.is_whole or sentence.in_digest or sentence.periods):
            return -1
        alone = -1 if _LEANS_BACK.match(sentence.text) else 1
        return 1 + _freshness(sentence, memo) + sentence.has_money + 3 * sentence.in_digest + alone

    def as_action(sentence: _Sentence) -> float:
        heading = re.search(r"(?i)next steps|action items|upcoming|recommend", sentence.section.heading or "")
        if not _AHEAD.search(sentence.text) or not sentence.is_whole or _BOILERPLATE.search(sentence.text):
            return -1
        dated = any(period.last.isoformat() >= memo.date_published for period in sentence.periods)
        owned = bool(re.search(r"(?i)\b(?:staff|city|department|council|team)\b", sentence.text))
        return 2 * dated + 2 * bool(heading) + owned - 1 - sentence.is_repeat

    body = [sentence for sentence in sentences if sentence.section.kind == "body"]
    decided = [sentence for sentence in body if sentence.is_whole and decider_of(sentence.text)]
    return Statements(
        _summary(memo, sentences),
        _best(sentences, as_figure, MOST_FIGURES),
        _best(decided, lambda sentence: 5 + _freshness(sentence, memo), MOST_DECISIONS),
        _best(body, as_action, MOST_ACTIONS),
    )
