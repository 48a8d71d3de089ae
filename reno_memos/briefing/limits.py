"""Length limits, as offices word them."""

import re

from reno_memos.briefing.results import Limit
from reno_memos.language.numbers import SMALL_NUMBERS, TENS
from reno_memos.language.words import squash

WORDS_IN = {"word": 1, "character": 1 / 7, "line": 12, "paragraph": 100, "page": 400}
_NUMBERS = (
    {word: float(number) for number, word in enumerate(SMALL_NUMBERS[1:16], 1)}
    | {word: 10.0 * number for number, word in enumerate(TENS, 2)}
    | {"a": 1, "single": 1, "half": 0.5, "½": 0.5, "1/2": 0.5, "quarter": 0.25, "third": 0.33, "hundred": 100}
)
_ONE = rf"(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))}|[0-9][0-9,]{{0,6}}(?:\.[0-9])?)"
_BOUND = (
    r"(?:no (?:more|longer) than|not? (?:to )?exceed(?:ing)?|at most|up to"
    r"|max(?:imum)?\.?(?: of)?:?|under|about"
    r"|(?:fewer|less) than|within|limit(?:ed)?(?: to| of|:)?|keep (?:it |this )?(?:to|under)|in|[<≤~]=?)"
)
_LIMIT = re.compile(
    rf"(?<!\w)(?P<least>(?:at least|minimum(?: of)?) )?(?:{_BOUND} ?)*"
    rf"(?:{_ONE} ?(?:-|–|to|or) ?(?=[0-9]|{_ONE} ))??"
    rf"(?P<number>{_ONE}(?:[ -](?:of )?{_ONE}){{0,2}})[ -]?(?:short |brief )?"
    r"(?P<unit>word|character|line|paragraph|page|sentence|bullet(?: point)?|point|item)s?\b"
    r"(?P<each> each| per \w+)?(?:,? (?:or (?:fewer|less)|max(?:imum)?|at most|limit|only)\b)?"
    r"|\b(?:(?:word (?:limit|count)|max(?:imum)?\.? words|words):? ?"
    r"|max(?:imum)?\.?:? )(?P<bare>[0-9]{2,4})\b(?![ -]?[a-z])",
    re.IGNORECASE,
)
_LEFT_OVER = re.compile(r"[(\[][\s,;.]*[)\]]|(?<=[.?!]) \.(?= |$)|[,;:]? (?=\.(?: |$))|(?<=\(), ")


def _number(text: str) -> float:
    """`1,200`, `half a`, `seventy-five`, `two hundred`, or the upper end of `50-80`."""
    value = 0.0
    for word in re.split("[ -]", text.lower()):
        if word not in _NUMBERS and word[0].isdigit():
            value = float(word.replace(",", ""))
        elif word != "of":
            part = _NUMBERS.get(word, 1)
            if value >= 20 and part < value:
                value += part
            else:
                value = value * part if value and (part <= 1 or part == 100) else part
    return value


def take_limit(text: str) -> tuple[str, Limit]:
    """The text without its limits, and the tightest of them."""
    text = squash(text)
    words, sentences = [], []
    for match in _LIMIT.finditer(text):
        if match["bare"]:
            words.append(int(match["bare"]))
        elif match["least"] or match["each"]:
            continue
        elif (unit := match["unit"].lower()) in WORDS_IN:
            words.append(int(_number(match["number"]) * WORDS_IN[unit]))
        else:
            sentences.append(int(_number(match["number"])))
    rest = squash(_LEFT_OVER.sub("", _LIMIT.sub("", text))).strip(" ,;:–—-")
    limit = Limit(min(filter(None, words), default=None), min(filter(None, sentences), default=None))
    return rest if re.search(r"\w", rest) else "", limit
