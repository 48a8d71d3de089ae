"""The words that show which calculation or survey a question asks for."""

import re
from collections.abc import Iterable
from functools import cache

from reno_memos.answers.understanding import Asked, Concept
from reno_memos.language.words import words

# Each cue's phrases, between commas. A star stands for any ending.
CUES = {
    # Calculations
    "how many": "how many, number of, count",
    "how much": "how much, amount",
    "what is": "what is, what's, whats, what was, what were, what are, how high",
    "total": "total*, combined, altogether, together, in all, added up, sum, overall, so far, to date",
    "to date": "to date, running total",
    "average": "average*, typical*, per month, per week, a month, a week",
    "share": "what percent*, what share, what fraction, what portion, what proportion, percent of, "
    "percentage of, share of",
    "per": "per, for each, for every",
    "most": "most, highest, biggest, largest, busiest, top, peak*, common, frequent*, prolific",
    "least": "least, fewest, lowest, smallest, slowest, quietest",
    "against": "than, versus, vs, compar*, difference",
    "order": "first, sooner, earlier, later",
    "change": "go up, goes up, going up, gone up, went up, up or, down, rise, rose, risen, rising, fell, "
    "fall, fallen, falling, drop*, jump*, climb*, grew, "
    "grow*, increas*, decreas*, declining, chang*, more, fewer, less, extra, higher, lower, cheaper",
    "trend": "trend*, over time, month to month, month by month, getting better, getting worse",
    "reduction": "knocked off, taken off, written off, shaved off, reduc*, cut, forgiven, waived, saved",
    "money": "money, dollar, dollars, cost*, price*, bill, bills, paying, charge",
    "price": "fine, fines, fee, fees, penalty, cost*, price*, bill, bills, paying, charge",
    "cost": "cost*, price*, how much is a, how much is an, how much was a",
    "revenue": "revenue*, money, bring in, brought in, take in, took in, make, made, collect*, income",
    "spending": "spend*, spent, expenditure*, paid out",
    "people": "people, ppl, persons, individuals, participants, residents, visitors",
    "range": "range*, ranging, vary, varies, varied, varying, anywhere",
    "earlier": "current, existing, old, prior, previous, before, original",
    "later": "new, proposed, revised, after",
    "except": "not, non, without, except, exclud*, besides, other than, aside from, apart from, ignor*, "
    "leav* out, aren't, weren't, didn't, don't, never, no",
    "future": "will, gonna, going to be, expect*, forecast*, projected, next, should, would, could, supposed",
    "why": "why, how come",
    "not a figure": "who, where, how long, how often, what time, at least, different, unique",
    # Counts of memos
    "memos": "memo, memos, memorand*, document, documents",
    "reports": "report, reports, update, updates, editions",
    "list": "list, show, which memos, what memos",
    "writes": "write, writes, wrote, written, authored, send, sends, sent, put out, puts out, "
    "publish*, issued",
    "bylines": "authors, writers, categories",
    "from": "from, by",
    "about": "about, on, regarding, mention*, talk*, discuss*, deal*, involv*, related, concern*, "
    "cover*, titled",
    "mentions": "mention*, name, names, naming",
    "each": "by, per, each, every",
    "distinct": "different, distinct, separate, unique",
    "no filter": "never, neither, alone, both, jointly, multiple, several, average, day, days, weekday*, "
    "exactly, at least, than one, than two, only one",
    "department": "department*, dept*, office, offices, division*",
    "category": "category, categories, topic*, subject*, kind, kinds, type, types",
    "month": "month, months",
    "author": "who, author, authors, person, staffer*, writer*, people",
    "report": "series, recurring",
    "period": "month, week, quarter",
    "ward": "ward, wards",
    # Surveys
    "stalled": "stall*, stuck, held up, on hold, behind, behind schedule, delay*, slip*, running late, late, "
    "in limbo, dragging, waiting, missed, blown, blew",
    "overdue": "overdue, past due, promis*, follow* up, follow-up*, follow* through, unresolved, "
    "outstanding, loose ends, no word, gone quiet, went quiet, not reported, deliver*, outcome*",
    "over budget": "over budget, overrun*, funding gap, exceeds its",
    "contradicted": "contradict*, disagree*, inconsisten*, discrepanc*, conflict*, mistake*, error*, wrong, "
    "typo*, don't add up, not add up, doesn't add up, don't match, not match",
    "missing": "missing, gap, gaps, stopped, skipped",
    "coming up": "coming, upcoming, what's next, whats next, what is next, on the horizon, ahead, due, "
    "scheduled, planned, expir*, agenda",
    "flagged": "worr*, concern*, red flag*, flag*, risk*, watch*, attention, priorit*, biggest problem*, "
    "biggest issue*, main problem*, top issue*",
    "decided": "decid*, decision*, approv*, vote on, voted, passed, adopted",
    "new": "what's new, whats new, what is new, anything new, news, latest, newest, most recent, last memo, "
    "what happened, going on, happening, summar*",
}


@cache
def pattern_of(*names: str) -> re.Pattern[str]:
    """Return a pattern for any phrase of these cues, as whole words."""
    phrases = sorted((phrase for name in names for phrase in CUES[name].split(", ")), key=len, reverse=True)
    choices = "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases)
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE)


def has_cue(text: str, *names: str) -> bool:
    return bool(pattern_of(*names).search(text))


def without_times(asked: Asked) -> str:
    """Return the question without its dates, so that "last month" or "the fall" is taken for no cue."""
    text = asked.question.corrected
    for when in reversed(asked.question.times):
        text = f"{text[: when.start]} {text[when.end :]}"
    return text.lower()


def unspent(asked: Asked, concepts: Iterable[Concept], *names: str) -> list[Concept]:
    """Return the concepts that are not words of these cues."""
    spent = set(words(" ".join(pattern_of(*names).findall(asked.question.corrected))))
    return [concept for concept in concepts if not spent.issuperset(words(concept.word))]
