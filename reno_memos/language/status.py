"""Tells what has happened from what is planned, possible, asked for or cancelled, by a clause's verbs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reno_memos.language.lexicon import lexicon
from reno_memos.language.tokens import Token
from reno_memos.language.words import STOP_WORDS

# "stated" is a state of affairs, such as "the fee is $5", that is neither a deed nor a plan.
Status = Literal[
    "done",
    "not_done",
    "underway",
    "waiting",
    "delayed",
    "planned",
    "possible",
    "asked_for",
    "cancelled",
    "stated",
]
# Each has a list of the same name in english.yaml. An earlier one wins.
CUED: tuple[Status, ...] = ("cancelled", "delayed", "waiting", "planned", "asked_for", "possible", "underway")
AHEAD: frozenset[Status] = frozenset({"planned", "asked_for", "delayed", "waiting", "underway"})

_CERTAIN = frozenset({"will", "shall"})
_UNCERTAIN = frozenset({"may", "might", "could", "would", "can"})
_OBLIGED = frozenset({"should", "must"})
_PAST = frozenset({"was", "were", "had", "did"})
_PERFECT = frozenset({"has", "have", "had"})
_FINITE = _CERTAIN | _UNCERTAIN | _OBLIGED | _PAST | _PERFECT | {"is", "are", "am", "do", "does"}
_LINKING = frozenset({"remain", "remains", "remained"})
_HELPERS = _FINITE | _LINKING | {"be", "been", "being"}
_RELATIVES = frozenset({"that", "which", "who", "where"})
_JOINTS = frozenset({",", ";", ":", " - ", "and", "or", "but", "so"})
_PRONOUNS = frozenset({"it", "they", "we", "he", "she", "i", "this"})
_REGULAR_PAST = re.compile("[a-z]+[^e]ed|agreed")


@dataclass(frozen=True)
class Predicate:
    """A verb with its auxiliaries, and the words on each side of it up to the next comma or conjunction."""

    subject: tuple[Token, ...]
    # Auxiliaries, with any negators and adverbs among them: "has not yet been".
    helpers: tuple[Token, ...]
    verb: Token
    rest: tuple[Token, ...]
    # The word that opens this part of the clause, such as "if" or "and".
    opener: Token | None
    status: Status = "stated"

    @property
    def auxiliaries(self) -> set[str]:
        return {token.word for token in self.helpers}

    @property
    def is_negated(self) -> bool:
        """True for "was not built", "never built" and "no fence was built"."""
        return any("negators" in token.tags for token in (*self.subject[:1], *self.helpers, self.verb))

    @property
    def is_passive(self) -> bool:
        has_be = not self.auxiliaries.isdisjoint({"is", "are", "was", "were", "be", "been", "being"})
        has_agent = any(token.word == "by" for token in self.rest[:1])
        return (has_be or has_agent) and not self.verb.word.endswith("ing")

    @property
    def is_subordinate(self) -> bool:
        return self.opener is not None and (_is_condition(self.opener) or self.opener.word in _RELATIVES)


def _is_condition(token: Token) -> bool:
    return bool(token.tags & {"conditions", "time_openers"})


def is_past_form(token: Token) -> bool:
    verb = token.word.partition("_")[0]
    is_past = bool(_REGULAR_PAST.fullmatch(verb)) or "irregular_past" in lexicon().tags(verb)
    return is_past and token.kind == "word"


def _is_modifier(token: Token) -> bool:
    is_adverb = "adverbs" in token.tags or (token.word.endswith("ly") and token.kind == "word")
    return is_adverb or token.word in ("not", "never", "no_longer", "yet_to")


def is_helper(token: Token) -> bool:
    """Return True for an auxiliary, an adverb or "to": a word that leads up to a verb."""
    return token.word in _HELPERS or token.word == "to" or _is_modifier(token)


def cued_status(tokens: Sequence[Token]) -> Status | None:
    """Return the status that a word such as "proposed" or "postponed" signals, if there is one."""
    return next((status for status in CUED if any(status in token.tags for token in tokens)), None)


def _parts(tokens: Sequence[Token]) -> Iterator[tuple[Token | None, list[Token]]]:
    """Yield each run of words between commas and conjunctions, with the word that opens it."""
    opener: Token | None = None
    part: list[Token] = []
    for token in tokens:
        if token.word in _JOINTS or token.word in _RELATIVES or _is_condition(token):
            if part:
                yield opener, part
            opener, part = token, []
        else:
            part.append(token)
    if part:
        yield opener, part


def _is_finite(part: Sequence[Token], at: int) -> bool:
    """Return True if a word with no auxiliary is the verb of a subject before it."""
    token = part[at]
    if not (is_past_form(token) or "timetable" in token.tags or _is_present_cue(token)):
        return False
    before = [other for other in part[:at] if not _is_modifier(other)]
    if not before or (before[-1].word in STOP_WORDS and before[-1].word not in _PRONOUNS):
        return False
    # "The plan approved by Council" has no verb yet, but "rents increased by 5%" has.
    following = part[at + 1 : at + 2]
    if before[-1].kind == "number" and following and following[0].kind == "word" and following[0].term:
        return False  # "two cancelled shifts"
    return bool(token.sign) or not (following and following[0].word == "by")


def _is_present_cue(token: Token) -> bool:
    is_verb = not token.word.endswith(("ing", "ive", "ible", "ial")) and not token.word.startswith("next_")
    return is_verb and cued_status([token]) is not None


def _predicate(opener: Token | None, part: Sequence[Token]) -> Predicate | None:
    start = next((at for at, token in enumerate(part) if token.word in _FINITE | _LINKING), None)
    if start is None:
        start = next((at for at in range(len(part)) if _is_finite(part, at)), None)
    if start is None:
        return None
    end = start
    while end < len(part) - 1 and (part[end].word in _HELPERS or _is_modifier(part[end])):
        end += 1
    while start > 0 and _is_modifier(part[start - 1]):
        start -= 1
    return Predicate(tuple(part[:start]), tuple(part[start:end]), part[end], tuple(part[end + 1 :]), opener)


def _bare_predicate(
    opener: Token | None, part: Sequence[Token], earlier: Predicate | None
) -> Predicate | None:
    """Return a past form that opens a part, with the subject and auxiliaries of the verb before it."""
    words = [token for token in part if not _is_modifier(token)]
    if not words or not is_past_form(words[0]):
        return None
    verb, rest = words[0], tuple(words[1:])
    # "Updated rates" is a thing, and "updated the rates" a deed.
    if rest and rest[0].kind == "word" and rest[0].term and not (earlier and not earlier.helpers):
        return None
    own = tuple(token for token in part if token.start < verb.start)
    if earlier and opener and opener.word in ("and", "or", ","):
        return Predicate(earlier.subject, earlier.helpers + own, verb, rest, opener)
    return Predicate((), own, verb, rest, opener)


def _negated_status(predicate: Predicate, affirmed: Status) -> Status:
    following = (predicate.verb, *predicate.rest[:3])
    if "no_longer" in predicate.auxiliaries and affirmed != "stated":
        return "cancelled"
    if any("proceeding" in token.tags for token in following) and affirmed in (
        "planned",
        "underway",
        "stated",
    ):
        return "cancelled"
    if affirmed in ("cancelled", "delayed", "waiting") or predicate.verb.word == "changed":
        return "stated"
    is_deed = "did" in predicate.auxiliaries or predicate.auxiliaries & {"yet_to", "yet"}
    return "not_done" if affirmed in ("done", "underway") or (is_deed and affirmed == "stated") else affirmed


def _affirmed_status(predicate: Predicate) -> Status:
    verb, helpers = predicate.verb, predicate.auxiliaries
    # "Has been placed on hold", "continues to await"
    cue = cued_status([verb, *(token for token in predicate.rest[:2] if "waiting" in token.tags)])
    if verb.word == "under" and any(token.word == "review" for token in predicate.rest[:2]):
        cue = "waiting"  # "Under legal review"
    if verb.word in ("running", "fallen") and any(token.word == "behind" for token in predicate.rest):
        cue = "delayed"
    if helpers & _UNCERTAIN:
        return "possible"
    if cue in ("cancelled", "delayed"):
        return cue
    if helpers & _CERTAIN or (verb.word == "to" and not helpers & _PERFECT):
        return "planned"
    # "Due to begin", but not "due to rain"
    leads_to_verb = any(token.word == "be" or "milestones" in token.tags for token in predicate.rest[:1])
    if verb.word == "due_to" and leads_to_verb:
        return "planned"
    if helpers & _OBLIGED:
        is_forecast = "be" in helpers or cue == "planned" or verb.tags & {"milestones", "openings"}
        return "planned" if "should" in helpers and is_forecast and verb.term != "approv" else "asked_for"
    if cue:
        return cue
    if "being" in helpers or (helpers and verb.word.endswith("ing")):
        return "underway"
    if "finished_states" in verb.tags:
        return "stated" if helpers & _LINKING else "done"
    if verb.word in ("failed_to", "unable") or ("been" in helpers and verb.term):
        return "done"
    is_present = bool(helpers & (_FINITE | _LINKING)) and not helpers & (_PAST | _PERFECT)
    if is_past_form(verb) and (not is_present or helpers & {"now", "already"}):
        return "done"
    return "stated"


def _status(predicate: Predicate, earlier: Predicate | None) -> Status:
    status, opener = _affirmed_status(predicate), predicate.opener
    if "opposites" in predicate.verb.tags and predicate.verb.word.startswith(("un", "in")):
        return "not_done"  # "is incomplete"
    if (
        predicate.auxiliaries & _LINKING
        and predicate.verb.word.startswith("un")
        and is_past_form(predicate.verb)
    ):
        return "not_done"  # "remains unsigned"
    if predicate.is_negated:
        status = _negated_status(predicate, status)
    is_past = bool(predicate.auxiliaries & _PAST) or (not predicate.helpers and bool(predicate.subject))
    if opener and ("conditions" in opener.tags or ("time_openers" in opener.tags and not is_past)):
        return "possible"
    if status in ("done", "stated") and not is_past and not {"has", "been"} <= predicate.auxiliaries:
        # "Staff expects that the work is finished by June"
        governing = (
            earlier.status if earlier and opener and opener.word == "that" and not earlier.rest else None
        )
        verbs = [
            token for token in predicate.subject[1:] if _is_present_cue(token) and not is_past_form(token)
        ]
        if (hedge := governing or cued_status(verbs)) in ("planned", "asked_for"):
            return hedge or status
    return status


def find_predicates(tokens: Sequence[Token]) -> list[Predicate]:
    """Return the verbs of one clause, each with its status."""
    parts = [(opener, part, _predicate(opener, part)) for opener, part in _parts(tokens)]
    has_main_verb = any(found and not found.is_subordinate for _, _, found in parts)
    predicates: list[Predicate] = []
    for opener, part, found in parts:
        earlier = predicates[-1] if predicates else None
        is_joined = opener is not None and opener.word != "," and (earlier or opener.word not in _JOINTS)
        if not found and (is_joined or not has_main_verb):
            found = _bare_predicate(opener, part, earlier)
        if found:
            predicates.append(replace(found, status=_status(found, earlier)))
    return predicates


def main_predicate(predicates: Sequence[Predicate]) -> Predicate | None:
    """Return the verb that carries a clause's news: not "said" in "staff said that it was built"."""
    candidates = []
    is_reported = False
    for predicate in predicates:
        if is_reported or not predicate.is_subordinate:
            is_reported = "reporting" in predicate.verb.tags and predicate is not predicates[-1]
            if not is_reported:
                candidates.append(predicate)
    # In "neighbors welcome the news that it was built", only the second verb can be told from a noun.
    candidates = candidates or [
        one for one in predicates if one.opener and one.opener.word in ("that", "which")
    ]
    return next((one for one in candidates if one.status != "stated"), next(iter(candidates), None))
