"""Names what a level in a sentence measures: "potholes repaired" for "Crews repaired 412 potholes"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from reno_memos.language.labels import SO_FAR, has_word, is_name, is_plural, label_stems, plain_label
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import JOINTS, Amount, find_amounts
from reno_memos.language.status import is_past_form
from reno_memos.language.tokens import Token
from reno_memos.language.words import STOP_WORDS, word_set, words

_AUXILIARIES = frozenset({"was", "were", "has", "have", "had", "been", "is", "are", "will"})
_PARTICLES = frozenset({"out", "up", "in", "to", "with", "for"})
_PUNCTUATION = frozenset({",", ";", ":", " - "})
# These end what is counted in any phrase. In a sentence, so does any small word but the next.
_ENDINGS = _PUNCTUATION | {"totaling", "totalling", "compared", "versus", "worth"}
_WITHIN_A_NAME = frozenset({"of", "with", "for", "and", "into", "the"})
_PLACING = word_set("during across through throughout last next per since using within citywide down")
_VAGUE = word_set("it this that they these those which who there although because")
_OPENERS = word_set(
    """overall total citywide meanwhile comparison however additionally addition finally end during through
    since month week quarter year while period reporting"""
)
_COSTS = frozenset({"cost", "value", "valuation", "revenue"})


@dataclass(frozen=True)
class Subject:
    label: str
    # The named body or place that it is said of.
    owner: str = ""
    # Whether it stands as in a list: "69 arrests", "Arrests: 69".
    is_listed: bool = False


def _written(sentence: Sentence, tokens: Sequence[Token]) -> str:
    if not tokens:
        return ""
    text = sentence.text[tokens[0].start : tokens[-1].end]
    return f"{text})" if text.count("(") > text.count(")") else text


def _ends_name(sentence: Sentence, previous: Token, token: Token, is_listed: bool) -> bool:
    gap = sentence.text[previous.end : token.start]
    following = [word.word for word in sentence.after(token, 1)]
    if (
        token.word in _ENDINGS
        or "(" in gap
        or sentence.is_in_time(token)
        or SO_FAR.match(sentence.text, token.start)
    ):
        return True
    if "-" in gap and token.word != "the":
        return False
    if (token.sign and following == ["from"]) or (
        token.word in ("at", "with", "for") and following in (["a"], ["an"])
    ):
        return True
    if token.word == "and" and any(is_past_form(word) for word in sentence.after(token, 1)):
        return not is_listed
    is_small = token.word in STOP_WORDS | _PLACING or "_" in token.word
    return not is_listed and is_small and token.word not in _WITHIN_A_NAME


def counted_noun(sentence: Sentence, amount: Amount, *, is_listed: bool = False) -> str:
    """Return the words after an amount that say what it counts. In a list they may run on."""
    after, previous = list(amount.after), amount.token
    if after and amount.kind == "money" and after[0].word in ("in", "worth"):
        previous = after.pop(0)
    if after and after[0].word in _AUXILIARIES and amount.kind == "number":
        return ""
    runs: list[list[Token]] = [[]]
    for token in after:
        # "290 potholes were repaired" counts "potholes repaired".
        is_passive = token.word in _AUXILIARIES and any(map(is_past_form, sentence.after(token, 2)))
        if is_passive:
            runs.append([])
        elif _ends_name(sentence, previous, token, is_listed):
            break
        else:
            runs[-1].append(token)
        previous = token
    noun = plain_label(" ".join(_written(sentence, run) for run in runs))
    is_share = amount.kind == "percent" and after and after[0].word.partition("_")[0] == "of"
    return f"share of {noun}" if noun and is_share else noun


def measure_named(sentence: Sentence, tokens: Sequence[Token]) -> str:
    """Return the measure that the words before a verb name, or "" if they are vague or more than a name."""
    *openers, name = plain_label(_written(sentence, tokens)).split(", ")
    if any(set(words(opener)) - STOP_WORDS - _OPENERS for opener in openers):
        return ""
    name = plain_label(name.partition(" since ")[0].removeprefix("while ").removeprefix("but "))
    said = words(name)
    is_vague = (
        not said or said[0] in _VAGUE or not _AUXILIARIES.isdisjoint(said) or {"which", "that"} & set(said)
    )
    return "" if is_vague or has_word(name, "targets", "conditions") or ": " in name else name


def verb_of_change(tokens: Sequence[Token]) -> int | None:
    """Return the position of the verb in "the rate has edged down", with its auxiliaries."""
    for at, token in enumerate(tokens):
        follows_verb = token.word in ("up", "down") and at and tokens[at - 1].word in _AUXILIARIES
        if at and (follows_verb or "moving" in token.tags or (token.sign and is_past_form(token))):
            while at and (tokens[at - 1].word in _AUXILIARIES or "adverbs" in tokens[at - 1].tags):
                at -= 1
            return at
    return None


def _may_link(token: Token) -> bool:
    is_small = token.word in _AUXILIARIES | {"at", "to", "in"}
    return is_small or not token.tags.isdisjoint({"measuring", "resting", "adverbs", "planned"})


def _link(before: Sequence[Token]) -> int | None:
    """Return where the verb starts that joins a measure to its level: "was", "stood at", "fell 4% to"."""
    if before[-1].word in ("to", "up_to", "at") and (verb := verb_of_change(before)):
        return verb
    run = list(takewhile(_may_link, before[::-1]))
    while run and run[-1].word in ("at", "to", "in", "total") and len(run) > 1:
        run.pop()
    has_verb = any(token.tags & {"measuring", "resting"} for token in run)
    is_linked = run and ("measuring" in run[0].tags or (run[0].word in ("at", "to") and has_verb))
    return len(before) - len(run) if is_linked else None


def _with_unit(name: str, noun: str) -> str:
    unit = noun.partition(" ")[0]
    return f"{name} ({unit})" if is_plural(unit) and not label_stems(unit) <= label_stems(name) else name


def _owner(sentence: Sentence, tokens: Sequence[Token]) -> str:
    """Return the doer where it is a named body or place, and not just "staff" or "crews"."""
    kept = [token for token in tokens if token.word not in _AUXILIARIES and "adverbs" not in token.tags]
    if [token.word for token in kept[-2:]] == [",", "which"]:
        del kept[-2:]

    def is_of_name(token: Token) -> bool:
        return token.word == "and" or (sentence.written(token)[0].isupper() and token.kind != "date")

    name = plain_label(_written(sentence, list(takewhile(is_of_name, kept[::-1]))[::-1]))
    return "" if " " not in name and (has_word(name, "anyone") or is_plural(name)) else name


def _field(sentence: Sentence, amount: Amount, noun: str) -> Subject | None:
    """Read "Arrests: 69", and "Downtown: 800 visits", which is a row of a table."""
    before = amount.before[:-1]
    name = measure_named(sentence, before[: _link(before) or None] if before else ())
    counts_things = amount.kind == "number" and is_name(noun) and not has_word(words(noun)[0], "durations")
    if name and counts_things:
        name = f"{noun} in total" if name.lower() == "total" else f"{noun}: {name}"
    return Subject(_with_unit(name, noun), is_listed=True) if name else None


def _deed(sentence: Sentence, amount: Amount, noun: str, previous: Subject | None) -> Subject | None:
    """Read "crews repaired 412 potholes" and "spent $900 on paint"."""
    before = amount.before
    at = len(before) - 1 - (before[-1].word in _PARTICLES and len(before) > 1)
    if not (is_past_form(before[at]) or "counting" in before[at].tags):
        return None
    verb = "" if "counting" in before[at].tags else _written(sentence, before[at:]).lower()
    if not noun and amount.kind == "money" and verb:
        purpose = list(takewhile(lambda token: not sentence.is_in_time(token), amount.tail))
        is_purpose = purpose and purpose[0].word in ("on", "for")
        return Subject(plain_label(f"{verb} {_written(sentence, purpose) if is_purpose else ''}"))
    doer = [token for token in before[:at] if token.word not in JOINTS]
    owner = _owner(sentence, before[:at]) if doer or not previous else previous.owner
    return Subject(f"{noun} {verb}".strip(), owner) if noun else None


def _cost_word(before: Sequence[Token]) -> str | None:
    """Return "cost" for "at a cost of", and "amount" for "totaling"."""
    named = next((token.word for token in before[-2:] if token.word in _COSTS), None)
    return named or ("amount" if before[-1].word in ("totaling", "totalling", "costing", "worth") else None)


def _before_of(sentence: Sentence, amount: Amount, noun: str) -> Subject | None:
    """Read "Sales tax revenue of $5 million was above the budget"."""
    is_subject = amount.after and amount.after[0].word in _AUXILIARIES
    if not is_subject or any(map(is_past_form, amount.before)):
        return None
    name = measure_named(sentence, amount.before[:-1])
    return Subject(_with_unit(name, noun)) if name else None


def subject_of(sentence: Sentence, amount: Amount, previous: Subject | None) -> Subject | None:
    """Return what a level measures, or None if that is unclear. `previous` is the last level's subject."""
    before, kind = amount.before, amount.kind
    if amount.token is find_amounts(sentence)[0].token and not plain_label(_written(sentence, before)):
        return Subject(counted_noun(sentence, amount, is_listed=True), is_listed=True)
    if not before or any("negators" in token.tags for token in before):
        return None
    noun, last = counted_noun(sentence, amount), before[-1].word
    if last in (":", " - "):
        return _field(sentence, amount, noun)
    name = measure_named(sentence, before[:link]) if (link := _link(before)) else ""
    if name.lower() == "total":
        return Subject(noun)
    if name and not has_word(name.split()[-1], "anyone"):
        is_average = last.startswith("average") and not has_word(name, "levels")
        return Subject(_with_unit(f"average {name[0].lower()}{name[1:]}" if is_average else name, noun))
    if kind == "money" and not noun and previous and (cost := _cost_word(before)):
        return Subject(f"{cost} of {previous.label}")
    if last == "of":
        return None if previous else _before_of(sentence, amount, noun)
    if kind == "percent" and not noun.startswith("share of ") and not noun.endswith((" rate", " share")):
        return None
    if deed := _deed(sentence, amount, noun, previous):
        return deed
    if last in JOINTS | {"with", "for"} or (link and before[link - 1].word == "there"):
        return Subject(noun, previous.owner if previous else "")
    return None
