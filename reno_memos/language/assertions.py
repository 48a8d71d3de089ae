"""Cuts a sentence into what it asserts, and tells facts from guesses and from remarks about the evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby, pairwise, zip_longest
from typing import Literal

from reno_memos.language.reading import Sentence
from reno_memos.language.status import find_predicates
from reno_memos.language.tokens import Token

# "silence" says that a document leaves something out, and "caveat" that it draws no link.
Stance = Literal["fact", "inference", "silence", "caveat"]

_BREAK = re.compile(
    r":\s| - |, (?:with|where|who|even|making|meaning|suggesting)\b| so (?!far|that|many|much)"
)
_CAUSE = re.compile(
    r"\b(?:because|as a result|is (?:why|the reason)|amid|citing|to make (?:room|way) for"
    r"|(?:owing|thanks|led|leading|leads|in response|attributed) to|(?<!is )(?<!are )due to(?! be)"
    r"|result(?:ed|ing|s) (?:in|from)|stem(?:s|med)? from|over(?= (?:an? )?[a-z]+ (?:about|with|between))"
    r"|caus(?:ed|ing)|prompt(?:ed|ing)|triggered|spurred|forced|forcing|blame[sd]|drove"
    r"|(?:driven|slowed|delayed|fueled|explained|held up|stalled|hurt) by)\b",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"\b(?:(?:I|we) (?:think|believe|feel|hope|say)|in (?:my|our) (?:view|opinion)|should|ought|deserves?)\b",
    re.IGNORECASE,
)
_LONGEST_HEADING = 4
_DEPENDENT = frozenset({"whether", "which", "if", "when", "once", "unless", "until", "that"})
_SUBJECT_REACH = 4


@dataclass(frozen=True)
class Assertion:
    tokens: list[Token]
    stance: Stance


def _at_new_subjects(tokens: list[Token]) -> Iterator[list[Token]]:
    """Cut a clause where a second verb has a subject of its own: "fees rose and fines fell"."""
    openers = [one.opener for one in find_predicates(tokens)[1:] if one.subject and one.opener]
    starts = [opener.start for opener in openers if opener.word not in ("that", "or")]
    for _, run in groupby(tokens, lambda token: sum(start <= token.start for start in starts)):
        yield list(run)


def _runs(sentence: Sentence) -> Iterator[list[Token]]:
    breaks = []
    for match in _BREAK.finditer(sentence.text):
        # A few figures after a colon belong to the words before it.
        following = [t for t in sentence.tokens if t.start > match.start() and t.term and t.kind == "word"]
        if len(following) >= _SUBJECT_REACH or not match[0].startswith((":", " -")):
            breaks.append(match.start())
    for _, run in groupby(sentence.tokens, lambda t: (t.clause, sum(at <= t.start for at in breaks))):
        yield from _at_new_subjects(list(run))


def _is_said_of_papers(words: Sequence[Token]) -> bool:
    """Return True if the last word is a verb such as "gives", or follows "the reports"."""
    return words[-1].word.endswith("s") or any("papers" in token.tags for token in words[:-1])


def _omits(run: Sequence[Token], at: int) -> bool:
    """Return True at the verb of "the cover memo leaves out the fee"."""
    words = " ".join(token.word for token in run[at : at + 2])
    return words.startswith(("omits", "leaves out")) and any("papers" in token.tags for token in run[:at])


def _silence_start(run: Sequence[Token]) -> int | None:
    """Return where "neither memo says" or "does not mention" begins, if the words hold such a remark."""
    for at, token in enumerate(run):
        if token.word == "silent" or _omits(run, at):
            return at
        if "negators" not in token.tags:
            continue
        following = run[at + 1 :]
        if token.word in ("not", "never", "cannot"):
            is_active = token.word != "not" or (at and run[at - 1].word in ("do", "does", "can"))
            wanted = {"telling", "linking", "told"} if is_active else {"told"}
            if any(verb.tags & wanted for verb in following[:2]):
                return max(at - 1, 0)
        elif at and "telling" in run[at - 1].tags and _is_said_of_papers(run[:at]):
            return at - 1  # "gives no date"
        elif token.word == "no" and any(
            a.word in ("is", "are") and "told" in b.tags for a, b in pairwise(run)
        ):
            return at
        elif paper := next((t for t in run[at : at + _SUBJECT_REACH] if "papers" in t.tags), None):
            verbs = [word for word in following if word.start > paper.start and not word.word.endswith("ed")]
            if any(verb.tags & {"telling", "linking"} for verb in verbs):
                return at
    return None


def left_out(remark: Sequence[Token]) -> Sequence[Token]:
    """Return the words for what a remark says is missing: "the cost", of "it does not give the cost"."""
    words = remark[_silence_start(remark) or 0 :]
    verbs = [at for at, one in enumerate(words) if one.tags & {"telling", "told"} or one.word == "silent"]
    if not verbs:
        return []
    # "Reports" is the verb only where there is no other.
    at = next((at for at in verbs if "papers" not in words[at].tags), verbs[-1])
    if "told" in words[at].tags:
        return words[1 : at - 1]
    return list(dropwhile(lambda one: one.word in ("no", "neither", "on", "about"), words[at + 1 :]))


def _is_guess(run: Sequence[Token]) -> bool:
    following = zip_longest(run, (token.word for token in run[1:]))
    return any("guessing" in token.tags and word != "in" for token, word in following)


def _is_caveat(run: Sequence[Token]) -> bool:
    """Return True for words that deny a link or a conclusion, or say which memos there are to read."""
    denial = next((at for at, token in enumerate(run) if "negators" in token.tags), len(run))
    denied = run[denial:][: _SUBJECT_REACH + 2]
    # The link of "no connection fee" is only part of a name.
    last_words = [one for one, after in pairwise(run) if after.word in ("between", ",")] + [run[-1]]
    if any("concluding" in one.tags or ("linking" in one.tags and one in last_words) for one in denied):
        return True
    words = {token.word for token in run}
    # "The loaded memos show" goes on to a fact.
    tells = not denied and any("telling" in token.tags for token in run)
    return "listing" in words or ("loaded" in words and not tells)


def _names_silent_papers(run: Sequence[Token]) -> bool:
    """Return True for the "neither update, of May or June," that a comma parts from its verb."""
    is_opening = run[0].word == "neither" and any("papers" in token.tags for token in run[1:])
    return is_opening and not find_predicates(run)


def _guessed_aside(run: list[Token]) -> int | None:
    """Return where a guess begins that leaves what is before it a fact: "won a grant that would pay"."""
    for at, (token, following) in enumerate(pairwise(run)):
        if token.word in ("that", "which") and "guessing" in following.tags and not _is_guess(run[:at]):
            return at if find_predicates(run[:at]) else None
    return None


def _is_gloss(sentence: Sentence, run: Sequence[Token]) -> bool:
    """Return True for words that only sum up what follows their colon."""
    return sentence.text.startswith(": ", run[-1].end) and not any(token.value > 2 for token in run)


def _goes_on(run: Sequence[Token]) -> bool:
    """Return True for more of a remark on the evidence: "so it cannot be judged", "and no date"."""
    first = next((token for token in run if token.word not in (",", "and")), None)
    return first is None or first.word in ("so", "no", "nor", "or")


def _stances(sentence: Sentence, run: list[Token], earlier: Stance) -> Iterator[Assertion]:
    if (start := _silence_start(run)) is not None:
        # What comes before an "and" is asserted: "it recommends a fee and does not mention waivers".
        if start > _SUBJECT_REACH and run[start - 1].word in ("and", "but"):
            yield from _stances(sentence, run[: start - 1], earlier)
            run = run[start - 1 :]
        is_link = any("linking" in token.tags for token in run) or _is_guess(run[: start + _SUBJECT_REACH])
        is_link |= bool(_CAUSE.search(sentence.text, run[0].start, run[-1].end))
        yield Assertion(run, "caveat" if is_link else "silence")
    elif _is_caveat(run) or _names_silent_papers(run):
        yield Assertion(run, "caveat")
    elif start := _guessed_aside(run):
        yield from _stances(sentence, run[:start], earlier)
        yield Assertion(run[start:], "inference")
    elif _is_guess(run) or _is_gloss(sentence, run):
        yield Assertion(run, "inference")
    else:
        opener = next((token.word for token in run if token.word != ","), "")
        goes_on = _goes_on(run) and earlier in ("silence", "caveat")
        leans = goes_on or (opener in _DEPENDENT and earlier != "fact")
        yield Assertion(run, ("inference" if earlier == "inference" else "caveat") if leans else "fact")


def find_assertions(sentence: Sentence) -> list[Assertion]:
    found: list[Assertion] = []
    for run in _runs(sentence):
        found += _stances(sentence, run, found[-1].stance if found else "fact")
    return found


def find_causes(text: str, assertions: Sequence[Assertion]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Yield the words on each side of a "because" or a "led to", where both are put as facts."""
    for match in _CAUSE.finditer(text):
        at = next((n for n, one in enumerate(assertions) if one.tokens[-1].end > match.start()), -1)
        own = assertions[at]
        before = [token for token in own.tokens if token.end <= match.start()]
        after = [token for token in own.tokens if token.start >= match.end()]
        other = own
        if not any(token.term for token in before):
            # "X, because Y" leans on what came before, and "Because Y, X" on what follows.
            is_opening = at == 0 or any(token.word == "and" for token in before)
            other = assertions[min(at + 1, len(assertions) - 1) if is_opening else at - 1]
            before = other.tokens
        # "It matters because the memo says so" gives the writer's grounds, and no cause.
        is_grounds = match[0].lower() == "because" and any(
            token.word in ("say", "says", "said") or "papers" in token.tags
            for token in after[:_SUBJECT_REACH]
        )
        if own.stance == other.stance == "fact" and not is_grounds:
            yield before, after


def asserts_nothing(text: str) -> bool:
    """Return True for a question, and for a short heading or an opinion that gives no figure."""
    if text.rstrip("\"”')").endswith("?") or not any(map(str.isalpha, text)):
        return True
    is_heading = len(text.lstrip("# ").split()) <= _LONGEST_HEADING and not text.endswith(
        (".", "!", '"', "”")
    )
    return not any(map(str.isdigit, text)) and (is_heading or bool(_OPINION.search(text)))
