"""The kind of answer that a question wants, and the kinds that a sentence gives."""

import re
from enum import StrEnum

from reno_memos.language.measures import measured_tokens
from reno_memos.language.reading import Sentence


class Want(StrEnum):
    MONEY = "money"
    NUMBER = "number"
    SHARE = "share"
    WHEN = "when"
    WHO = "who"
    WHERE = "where"
    CAUSE = "cause"
    TREND = "trend"
    STATUS = "status"
    YES_OR_NO = "yes or no"
    OPINION = "opinion"


ONE_VALUE = frozenset({Want.MONEY, Want.NUMBER, Want.SHARE, Want.WHEN})
# Kinds that a few words answer, and that a statement either gives or lacks.
POINTED = ONE_VALUE | {Want.WHO, Want.WHERE, Want.CAUSE}

_OPENING = r"(?:^|(?<=[?.,;!] )|(?<=^and )|(?<=^but )|(?<=^so ))"
_MONEY = (
    r"money|dollars?|costs?|pa(?:y|id|ying)|spen[dt]|spending|charg\w+|worth|fees?|revenue|bills?|fines?|rent"
    r"|funding|budget|price|salary|grant"
)
_ASKED_BY = {
    Want.MONEY: rf"how much\b.*\b(?:{_MONEY})|(?:{_MONEY})\b.*\bhow much|how many dollars|how expensive"
    r"|what\b.*\b(?:costs?|price|salary|fine|fee|revenue|budget)(?= (?:for|of|to|on|in)\b|\W*$)",
    Want.NUMBER: r"how (?:many|much|big|large|long|high|tall|far|old|often)|number of|turnout|attendance"
    r"|what\b.*\b(?:rate|total|average|count|size|index)",
    Want.SHARE: r"what (?:percent\w*|share|fraction|portion)|percent(?:age)? of",
    Want.WHEN: r"when(?:'?s| (?:is|are|was|were|do|does|did|will|can|would))|when\W*$|^when|how soon|deadline"
    r"|(?:what|which) (?:day|night|date|time|year)|(?:start|opening|due|end|completion) date",
    Want.WHO: rf"{_OPENING}who(?:'?s)?|(?:what|which) (?:company|firm|vendor|contractor|agency|department)",
    Want.WHERE: rf"{_OPENING}where(?:'?s)?(?!.* stands?)|what(?:'?s| is) the address",
    Want.CAUSE: r"why|how come|what(?:'?s| is)? (?:caus\w+|behind|driving)|reasons?",
    Want.TREND: r"trend\w*|over time|(?:getting|gotten) (?:better|worse)|up or down"
    r"|(?:going|gone) (?:up|down)",
    Want.STATUS: r"status|going on|what happened|what(?:'?s| is) (?:up|happening|the (?:deal|story|latest))"
    r"|holding up|where\b.* stands?"
    r"|progress|update on|doing (?:about|to|for|on)|tell me about|^(?:what|how) about|^how(?:'?s| is| are)",
    Want.YES_OR_NO: rf"{_OPENING}(?:is|are|was|were|do|does|did|has|have|can|could|will|would)",
    Want.OPINION: r"(?:good|bad|great|terrible) (?:job|idea|policy)|do you (?:think|believe|feel|agree)"
    r"|your (?:opinion|view|take)|vote for|^should (?:the |we |they )|waste of|corrupt|incompetent"
    r"|(?:is|was) (?:it|that|this) (?:fair|wise|worth it)|who(?:'?s| is) (?:the )?(?:best|worst|to blame)",
}
_PLACING = frozenset({"at", "in", "on", "along", "near", "between"})


def whole_words(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that matches whole words, in any case."""
    return re.compile(rf"(?<![\w$])(?:{pattern})(?!\w)", re.IGNORECASE)


_PATTERNS = {want: whole_words(cue) for want, cue in _ASKED_BY.items()}


def wants_of(question: str) -> frozenset[Want]:
    """Return what a question in lower case wants. A sum or a share is no longer just any number."""
    wants = {want for want, pattern in _PATTERNS.items() if pattern.search(question)}
    if wants & {Want.MONEY, Want.SHARE}:
        wants.discard(Want.NUMBER)
    return frozenset(wants)


def gives(sentence: Sentence) -> frozenset[Want]:
    """Return the kinds of answer that a sentence holds."""
    kinds = {token.kind for token in measured_tokens(sentence)}
    names = [
        token
        for token in sentence.tokens
        if token.kind == "word" and token.term and sentence.text[token.start].isupper()
    ]
    before_names = {before.word for name in names for before in sentence.before(name, 2)}
    found = {
        Want.MONEY: "money" in kinds,
        Want.NUMBER: bool(kinds),
        Want.SHARE: "percent" in kinds,
        Want.WHEN: bool(sentence.times)
        or any(token.kind in ("weekday", "time") for token in sentence.tokens),
        Want.WHO: any(name.start for name in names),
        Want.WHERE: not _PLACING.isdisjoint(before_names) or sentence.has_tag("streets"),
        Want.CAUSE: sentence.has_tag("causes") or sentence.status in ("waiting", "delayed"),
        Want.TREND: bool(sentence.trend),
    }
    return frozenset(want for want, is_given in found.items() if is_given)
