"""The patterns that show what a question wants, and those that show a statement gives it."""

import re
from enum import StrEnum

from reno_memos.language.periods import MONTH_PATTERN


class Want(StrEnum):
    MONEY = "money"
    NUMBER = "number"
    WHEN = "when"
    WHO = "who"
    WHERE = "where"
    CAUSE = "cause"
    OBSTACLE = "obstacle"
    TREND = "trend"
    STATUS = "status"
    CONFLICT = "conflict"
    TOTAL = "total"
    AVERAGE = "average"
    SHARE = "share"
    CHANGE = "change"
    MOST = "most"
    LEAST = "least"
    YES_OR_NO = "yes or no"
    SEVERAL = "several things"


def pattern(text: str) -> re.Pattern[str]:
    """Whole words, in any case."""
    return re.compile(rf"(?<![\w$])(?:{text})(?!\w)", re.IGNORECASE)


_CLAUSE = r"(?:^|(?<=[?.,;!] )|(?<=and )|(?<=but )|(?<=so ))"
_MONEY_WORDS = (
    r"money|dollars?|costs?|pa(?:y|id|ying)|spen[dt]|spending|charg\w+|worth|fees?|revenue|br(?:ing|ought) in"
    r"|bills?|fines?|rent|invested|funding|award\w*|budget|owed?|makes?|earns?|gett?(?:ing)?|got|price"
)
MONEY_WORDS = pattern(_MONEY_WORDS)
ASKS = {
    Want.MONEY: pattern(
        rf"how much\b[^?.]*\b(?:{_MONEY_WORDS})|how many dollars|how expensive|price tag"
        rf"|dollar (?:amount|figure)"
        r"|what(?:'?s| is| was| are| were) (?:the|my|our|\w+'s) (?!status|latest|story|deal"
        r"|trend)(?:[\w-]+ ){0,4}(?:costs?|price|salary|fine"
        r"|fee|revenue)"
        r"|how much (?:is|are|was|were) (?:the|an?|my) (?![^?.]*\b(?:rate|up|down)\b)\w+"
        r"|what (?:does|did|do|will|would) (?:[\w-]+ ){1,7}cost"
        r"|total (?:[\w-]+ ){0,3}(?:costs?|money|revenue|spending|funding)"
    ),
    Want.NUMBER: pattern(
        r"how (?:many|much|big|long|high)|number of|count of|total|average|what (?:percent\w*|share|fraction)"
        r"|what(?:'?s| is| was| were)\b[^?.]{0,40}\b(?:rate|numbers?|index|inflation|unemployment|occupancy"
        r"|rent|population)"
    ),
    Want.WHEN: pattern(
        r"when(?:'?s| (?:is|are|was|were|do|does|did|will|can|would))|when\W*$|how soon|deadline|due date"
        r"|(?:what|which) (?:day|night|date|time|year)"
    ),
    Want.WHO: pattern(rf"{_CLAUSE}(?:who(?:'?s)?|(?:what|which) (?:company|firm|vendor|contractor))"),
    Want.WHERE: pattern(rf"{_CLAUSE}where(?:'?s)?"),
    Want.CAUSE: pattern(r"why|how come|what(?:'?s| is)? (?:caus\w+|behind|driving|drove)|reasons?"),
    Want.OBSTACLE: pattern(
        r"hold(?:ing|s)? ?up|held up|stall\w*|stuck|delay\w*|taking so long|blocking|waiting"
    ),
    Want.TREND: pattern(
        r"trend\w*|over time|(?:getting|gotten|got) (?:better|worse)|go(?:ing|ne)? (?:up|down)"
        r"|went (?:up|down)"
        r"|up or down|coming down|ris(?:e|en|ing)|fall(?:en|ing)?|dropp?(?:ed|ing)?|climb\w*|grow\w*"
        r"|improv\w+"
        r"|(?:are|is) (?:\w+ ){1,3}(?<!in )(?:fewer|more|less)|increasing|decreasing|changed?|changing"
        r"|piling up"
        r"|than before|month (?:to|by|over) month|numbers"
    ),
    Want.STATUS: pattern(
        r"status|going on|what happened|what(?:'?s| is) (?:up|happening|the (?:deal|story|latest))|ever|yet"
        r"|still"
        r"|progress|promis\w+|follow(?:ed)? (?:up|through)|doing about|done about|on (?:track|time|schedule)"
        r"|tell me about|how(?:'?s| is| are| ready)"
    ),
    Want.CONFLICT: pattern(
        r"contradict\w*|disagree\w*|inconsisten\w+|discrepanc\w+|conflict\w*|different (?:numbers|figures)"
        r"|(?:do(?:es)?n'?t|not) (?:match|add up|agree)|which is (?:it|right)|square"
    ),
    Want.TOTAL: pattern(
        r"total|combined|all ?together|altogether|(?<!doing )(?<!work )together(?! with)|in all"
        r"|add(?:ed)? up|sum|overall|all told"
    ),
    Want.AVERAGE: pattern(r"average|typical(?:ly)?|(?:per|an?|each) (?:month|week)"),
    Want.SHARE: pattern(r"what (?:percent\w*|share|fraction|portion|proportion)|percent(?:age)? of"),
    Want.CHANGE: pattern(
        r"than|versus|vs|compared?|difference|changed?|(?:how (?:much|many)|dollars) (?:\w+ )?(?:more|less"
        r"|fewer|extra)"
        r"|higher|lower|(?:go|went|gone|going) (?:up|down)|r[io]se|f[ae]ll|drop(?:ped)?|jump(?:ed)?|gr[eo]w"
        r"|increased?|decreased?"
    ),
    Want.MOST: pattern(r"most(?! recent)|highest|biggest|largest|busiest|top|peak(?:ed)?|worst|number one"),
    Want.LEAST: pattern(r"(?<!at )least|fewest|lowest|smallest|slowest|quietest"),
    Want.SEVERAL: re.compile(
        r"\w(?: and | but |[?,] ?)(?:who|what|when|where|why|how|which|is|are|does|did|do|has|will"
        r"|can)(?:'?s)?\b"
    ),
    Want.YES_OR_NO: pattern(rf"{_CLAUSE}(?:is|are|was|were|do|does|did|has|have|can|will|any)"),
}

GIVES = {
    Want.MONEY: re.compile(r"\$ ?[0-9.]|\bno cost\b|\bfree\b"),
    Want.NUMBER: re.compile(
        r"(?<![\w,.-])(?!(?:19|20)[0-9]{2}\b)(?<!Ward )[0-9]"
        r"|\b(?i:one|two|three|four|five|six|seven|eight|nine|ten|twenty|no|none)\b"
    ),
    Want.SHARE: re.compile(r"%|\b(?:percent|half|thirds?|[0-9]+ (?:out )?of (?:the )?[0-9])"),
    Want.WHEN: re.compile(
        rf"\b(?:{MONTH_PATTERN}|20[0-9]{{2}}|[A-Z][a-z]+day|(?i:summer|spring|winter|fall)|[0-9]+.days?)\b"
    ),
    Want.WHO: re.compile(
        r"\b(?:by|with|from|to|retained|vendor|hired) (?:the )?[A-Z]|^[A-Z]\w+ (?:of )?[A-Z]"
    ),
    Want.WHERE: re.compile(r"\b(?:at|in|on|along|near|between) (?:the )?[A-Z0-9]"),
    Want.CAUSE: pattern(
        r"because|due to|so that|caus\w+|dr(?:ove|iven|ives?)|pushed|result(?:ed|ing|s)?|led to|reasons?|why"
        r"|based on"
        r"|in response to|to (?:address|meet|reduce|prevent|cut|comply|conform|bring)|attribut\w+|reflect\w*"
        r"|combin\w+|contribut\w+|purpose|aims?|goal|, so"
    ),
    Want.OBSTACLE: pattern(
        r"a?wait\w*|pending|delay\w*|stall\w*|held up|not yet|slipped|pushed|unfunded|postponed|behind"
    ),
}

# A statement about what was still to come when its memo was written.
PROSPECTIVE = pattern(
    r"will|would|(?:is|are|was|were) (?:\w+ )?(?:to|due|set)|scheduled|planned|plans?|expect\w*|anticipat\w+"
    r"|committed|promised|upcoming|tentative\w*|proposed"
)
# A summary's own word that its memo leaves something out.
SILENCE = pattern(
    r"(?:gives?|gave|given|names?|states?|with) no|no \w+(?: \w+)? (?:is|was|are) (?:given|stated|named)"
    r"|without (?:giving|naming)|(?:do|does|did|has|have) not (?:say|give|given|explain|name|state|mention)"
)
# A sentence that says what its memo is, and nothing of the subject.
BOILERPLATE = pattern(
    r"purpose of this|this memo(?:randum)? (?:is|provides|outlines|explains|includes|serves)|is pleased to"
    r"|the following|as follows|please (?:feel free|contact)|listed below"
)
# A sentence that cannot be understood without the one before it.
LEANS_BACK = re.compile(
    r"(?:It|They|That|This|These|Those|Of those|Both|Its|Their|However|Additionally|Also)\b"
)
