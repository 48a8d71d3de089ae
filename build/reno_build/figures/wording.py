"""The English in which figures are reported. In these patterns a date is a run of "@"."""

import re

from reno_build.figures.reading import NUMBERED


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


# Stray spaces that text extraction leaves in numbers and words.
MENDS = (
    (re.compile(r"(?<=\d)\. (?=\d+ ?(?:percent|%))"), "."),
    (re.compile(r"(\$ ?\d{1,3}), (?=\d{3}\b)"), r"\1,"),
    (re.compile(r"(?<![A-Z])\b([a-z]+ \d) (?=\d\d?,\d{3})"), r"\1"),
    (re.compile(r"(?<=\w) -(?=[a-z])|(?<=[a-z])- (?=[a-z])"), "-"),
    (re.compile(r"(?<=[a-z]{3}) (?=[sd] )|(?<=\ba) (?=n )"), ""),
)

_GOING = "(?:edged|ticked|went|moved|was|were|is|are)"
_UP = f"rose|risen|grew|grown|increased|climbed|jumped|improved|{_GOING} up"
_DOWN = f"fell|fallen|dropped|declined|decreased|dipped|eased|slipped|slowed|shrank|{_GOING} down"
_CHANGE_NOUN = "increase|decrease|decline|drop|rise|gain|uptick|reduction|improvement|growth|jump|change|loss"
_TIME_UNIT = "month|week|quarter"

# How the names of some series end.
YEARLY_CHANGE, RUNNING_TOTAL = ", change over the year", ", running total"
MOVED = _pattern(rf"\b(?:ha(?:s|ve) )?(?:{_UP}|(?P<down>{_DOWN}))\b")
# What joins a measure to its level: "rent is", "the rate fell 0.1 percent to".
LINK = _pattern(
    r" (?:(?:ha(?:s|ve) )?(?:now )?(?:is|are|was|were|reached|totall?ed|totals|averaged|numbered|hit"
    r"|(?:came|amounted) to"
    r"|came in at|(?:stood|stands|remained|remains|held|holds|stayed|ended|was|were|is)(?: steady"
    r"| flat| unchanged)? at"
    rf"|(?:is|are) (?:expected|projected|forecast) to (?:be|reach|total)|(?:{_UP}|{_DOWN})\b(?:[^;]*?)? to))"
    r"(?: now)? -?$"
)
# What joins a doer to a count: "crews repaired".
ACTION = re.compile(
    r"(?:^| )(?:(?:also|has|have|had|will|expects? to|plans? to|anticipates?) )*"
    r"(?P<verb>(?:[a-z]{2,}ed|made|had|saw|held|sold|spent|paid|took|drew|gave|wrote|swept|lent|ran"
    r"|met|found|built"
    r"|totaling|expects?|projects?|anticipates?)(?: out| up| in| to| with| for)?) (?:an? |another )?$"
)
EMPTY_VERBS = frozenset(
    """recorded welcomed conducted had saw logged made counted drew included tallied posted experienced
    attracted expect expects project projects anticipate anticipates""".split()  # noqa: SIM905
)
ANYONE = frozenset({"staff", "city", "we", "council", "it", "they", "team"})
PLAIN_LEAD = _pattern(r"(?:\bthere (?:was|were|are|is)|\band|\bwith|\bwhile|\bfor|\bincluding|[,;]|^) ?$")
DURATION = _pattern(r"(?:business |calendar )?(?:second|minute|hour|day|week|month|year)s?\b")
COST = _pattern(r"(?:\b(?P<noun>cost|value|revenue)(?: of)?|\btotall?ing|\bworth|\bcosting) $")
AUXILIARY = _pattern(r" (?:was|were|ha(?:s|ve) been)(?= \w+(?:ed|en|t|d|de)\b)")
ROUGHLY = _pattern(
    r"\b(?:(?P<rough>about|approximately|roughly|nearly|around|an estimated)|a total of|just) $"
)
QUALIFIER = _pattern(
    r",? ?\(?\b(?:(?:not |non-)?seasonally[ -]adjusted|preliminary|unaudited"
    r"|(?:upwardly |downwardly )?revised)\b\)?"
)
OPENER = _pattern(
    rf"^(?:(?:in|during|for|as of|at the end of|by|from|through|since|over)\b[^,]*(?:@|{_TIME_UNIT}"
    r"|year)[^,]*,"
    r"|(?:overall|in total|in all|citywide|meanwhile|by comparison"
    r"|however|additionally|in addition|also|finally),"
    r"|and |while |[ ,@:])+"
)
VAGUE_SUBJECT = _pattern(
    r"^(?:it|this|that|they|these|those|which|although|if|when|because)\b"
    r"|\b(?:which|that|who|was|were|is|are"
    r"|goal|target|limit|capacity|budget)\b|[,;:] "
)

# Digits that are part of a name, a code or a unit.
NAMES_BEFORE = re.compile(rf"(?:\b{NUMBERED} |\b[A-Z]{{2,4}} (?=$)(?<!YTD )|[#/]|\w-|\d[:.])$")
NAMES_AFTER = re.compile(
    r"-\w|[A-Za-z/]|[:.]\d| ?[ap]\.?m\b| (?:[A-Z]\w+ )+(?:Street|Avenue|Drive|Way|Road|Lane)\b"
)

CHANGE_BEFORE = _pattern(
    rf"\b(?:(?<!picked )(?<!cleaned )up|down|by|{_UP}|{_DOWN}"
    rf"|(?:{_CHANGE_NOUN}|average|target|goal) of|adding|added or"
    r"|(?:more|less|fewer) than|up to|at least|exceed|over|under|above|below|within|of the|out of"
    r"|every|per|or an?|or) \(?-?$"
)
CHANGE_AFTER = _pattern(
    rf" (?:(?:[\w-]+ )?(?:{_CHANGE_NOUN}|higher|lower|longer|shorter|slower|faster|above|below|ago)"
    r"|more|less|fewer"
    r"|or|consecutive|straight|of the \d?$|days? (?:per|a) )\b"
)
COMPARED = _pattern(
    r"\b(?:from|compared (?:to|with)|versus|vs\.?|against) (?:the |an? )?(?:revised )?$"
    r"|\b(?:than|from|to|with|over)(?: in)? @+ \($|\(@+: $"
)
COMPARED_DATE = _pattern(r"\b(?:from|than|than in|since|compared (?:to|with)|last|over|versus) $")
YEAR_AGO = _pattern(r"\b(?:last year|a year (?:ago|earlier)|(?:prior|previous) year)\b")
PERIOD_AGO = _pattern(
    rf"\b(?:(?:last|prior|previous) (?:{_TIME_UNIT})|(?:{_TIME_UNIT}) (?:before|earlier|ago))\b"
)
OTHER_TIME = _pattern(
    rf"\b(?:(?:19|20)\d\d|FY ?\d+|(?:next|prior|previous|last|past) (?:\w+ )?(?:{_TIME_UNIT}|year)s?"
    r"|annually|typical(?:ly)?"
    r"|(?:per|each|every) (?:year|week|day)|historically)\b"
)
OVER_THE_YEAR = _pattern(
    r"\)? (?:over[ -]the[ -]year|year[ -]over[ -]year|(?:compared to|from) (?:last year|a year))"
)
FORECAST = _pattern(
    r"\b(?:will|expects?|expected|anticipates?|anticipated|projects|projected|forecasts?|plans? to)\b"
)

CLAUSE_END = re.compile(
    r"[,;] |\((?!not|seas)| and (?!\w+[.,]|\w+ in @)| but | while | compared | (?:up|down) from "
)
NEXT_CLAUSE = re.compile(
    r"; |,? while |,? (?:and|but) (?=[a-z]*\W?(?:\w+ ){1,8}$)|, (?=(?:\w+ ){2,8}$)(?!up|down|an? )"
)
LISTED_PHRASE_END = re.compile(
    r"[,;:(]|\.(?: |$)| - | totall?ing\b| (?:up|down) from| compared | at a | and $"
)
PHRASE_END = re.compile(
    r"[,;:()@]|\.(?: |$)| (?:in|during|across|from|at|on|to|by|compared|this|last|next|through"
    r"|throughout|over|up|down|which"
    r"|that|while|but|or|as|per|since|using|totall?ing|worth|citywide|within|after|was|were|is|are"
    r"|for the|with an?)\b"
    r"|-the-| and (?!\w+(?:[.,]|$| in @))"
)
