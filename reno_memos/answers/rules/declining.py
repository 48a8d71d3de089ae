"""When the memos do not answer a question, and why."""

import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from reno_memos.answers.answer import Answer, Source
from reno_memos.answers.plans.memo_counts import during
from reno_memos.answers.rules.cues import ASKS, GIVES, MONEY_WORDS, PROSPECTIVE, SILENCE, Want, pattern
from reno_memos.answers.rules.metric_match import counted_noun, counted_thing, gives_count, whose_figure
from reno_memos.answers.rules.selection import Scored, Selection, speaks_of, title_keys
from reno_memos.answers.sources import coverage_notice
from reno_memos.answers.understanding import Asked, coverage, form_of, keys_of, word_list
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentences
from reno_memos.retrieval.pipeline import Hit, unloaded_titles

_MOST_NEAREST = 4
_MOST_TITLES = 3
# Reports look back, so the oldest memo speaks of the weeks before it.
_LOOK_BACK = timedelta(45)
# Statements that score within this of the best are on the same point.
_NEAR_BEST = 0.15

_OPINION = pattern(
    r"(?:good|bad|great|decent|terrible|lousy) (?:job|idea|mayor|manager|person|leader|policy)"
    r"|be (?:fired|recalled)"
    r"|do you (?:think|like|believe|feel|recommend|agree)|would you say|ripp\w+ (?:us |me )?off|a scam"
    r"|your (?:opinion|view|take)|vote for|corrupt"
    r"|incompetent"
    r"|^should (?!i (?:be|worry|expect))|(?:best|worst|nicest) (?:\w+ ){0,2}(?:to live|to eat|member|mayor)"
    r"|who(?:'?s| is) (?:the )?(?:best|worst|right|to blame)|who(?: will|'?s going to| is going to) win"
    r"|waste of (?:money|tax\w*)|(?:is|was) (?:it|that|this) (?:fair|wise|ethical)"
)
# Facts of a special sort: how a question asks for one, what a statement that gives it holds, and its name.
_SPECIAL_FACTS = [
    (
        pattern(
            r"(?:how|who) (?:\w+ ){0,5}vot(?:e|ed)|vote (?:count|tally|breakdown)|what was the vote"
            r"|voted (?:against|no)"
        ),
        pattern(r"unanimous\w*|[0-9] ?(?:-|to) ?[0-9] vote|voted (?:against|no)|ayes|dissent\w*"),
        "how members voted",
    ),
    (
        pattern(
            r"salary|salaries|(?:how much|what) (?:does|do|is|are) (?:\S+ ){1,6}(?:makes?|earns?"
            r"|(?:get )?paid)\W*$"
        ),
        pattern(r"(?:salar\w+|wages?|per hour|compensation).*\$[0-9,.]+|\$[0-9].*(?:salar\w+|wages?|hour)"),
        "that pay",
    ),
    (pattern(r"phone number|number to call"), pattern(r"[0-9]{3}[-.) ]+[0-9]{4}"), "that phone number"),
    (pattern(r"^what\b[^?.]* rate"), re.compile(r"\b(?:rates?|percent)\b|[%$]", re.I), "that rate"),
    (
        pattern(
            r"who (?:vandalized|burned|stole|broke|did it|set (?:the |that )?fire)|catch|caught|suspects?"
            r"|culprits?"
        ),
        pattern(r"suspects?|was (?:arrested|charged|identified)|were (?:arrested|charged|identified)"),
        "who did it, or whether anyone was caught",
    ),
    (
        pattern(
            r"names? of (?:the )?(?:people|residents?|persons?|tenants?)"
            r"|who (?:was|were|got) (?:arrested|cited)|who (?:filed|complained)|home address"
        ),
        pattern(r"(?!)"),
        "private people's names",
    ),
]
_PAST_RESULT = pattern(
    r"who (?:got|won|did|(?:was|were) (?:\w+ed|chosen))|which (?:\w+ ){1,3}(?:got|won)"
    r"|what did (?:\w+ ){1,5}(?:find|show)|what happened at"
    r"|results?|outcome"
    r"|how many(?! more| fewer| dollars)\b[^?.]*\b(?:moved|did|showed|came|attended|went|got|won|was"
    r"|were(?! there)|applied|signed)"
    r"|how did (?:\w+ ){1,6}(?:go|turn out)"
)
_PAST_DECISION = pattern(
    r"(?:did|was|were|has) (?:[\w-]+ ){1,6}(?:decided?|approved?|pass(?:ed)?|adopt(?:ed)?|vote)"
)
_NOTHING_CLOSE = "Nothing in them comes close to this question."
_MEASURE = pattern(r"rates?|counts?|levels?")
_MEASURED = pattern(r"(\w+) (?:rate|tax|count)")
_WANTED = {
    Want.MONEY: "that amount",
    Want.CAUSE: "a reason",
    Want.SHARE: "that share",
    Want.NUMBER: "that number",
}
# Bounds on `_closeness`: below the first two a question is declined, and below the third it gets a caveat.
_FAR, _FAR_FOR_A_FIGURE, _LOOSE = 0.26, 0.33, 0.38
# From this cosine up, a statement may word the subject in another way.
_SAME_MEANING = 0.6

Reason = Callable[[Store, Asked, Selection], str | None]


def asks_for_opinion(asked: Asked) -> str | None:
    return (
        "This asks for an opinion. The memos report what staff did, and we judge nobody."
        if _OPINION.search(asked.text)
        else None
    )


def _on_point(selection: Selection) -> list[Scored]:
    return [scored for scored in selection.said if scored.score >= selection.said[0].score - _NEAR_BEST]


def _nearest(selection: Selection, scored: Scored) -> str:
    day = long_date(selection.memo(scored.memo_id).date_published)
    words = f"“{scored.text}”" if scored.statement.verbatim else scored.text
    whose = "" if scored.statement.verbatim else "our summary of "
    return f"The nearest is {whose}{scored.memo_id} ({day}): {words}"


def _unknown_share(asked: Asked) -> float:
    unknown = sum(concept.weight for concept in asked.subjects if not concept.is_known)
    return unknown / (sum(concept.weight for concept in asked.subjects) or 1)


def _closeness(asked: Asked, selection: Selection) -> float:
    """From about 0 for another subject altogether to about 1, by words and by meaning."""
    covered = max(scored.coverage for scored in (*selection.said[:8], *selection.readings[:3]))
    cosine = max((hit.dense for hit in selection.hits if hit.dense is not None), default=None)
    by_words = covered - _unknown_share(asked) / 2
    return by_words if cosine is None else (by_words + 1.5 * cosine - 0.3) / 2


def caveat(store: Store, asked: Asked, selection: Selection) -> str:
    if missing := _special_fact_missing(asked, selection):
        return f"The memos do not give {missing}."
    # The memos may count it under another word, so this is no ground to decline.
    noun = counted_noun(asked)
    if noun and not any(gives_count(store, scored.text, noun) for scored in selection.said[:12]):
        return f"We found no count of {noun.typed} in so many words, so check what each figure counts."
    is_loose = asked.subjects and _closeness(asked, selection) < _LOOSE
    return (
        "No memo speaks to the question in its own terms, so this is the nearest that they come."
        if is_loose
        else ""
    )


def _off_the_subject(store: Store, asked: Asked, selection: Selection) -> str | None:
    # A figure for something that no memo names cannot be there, however near the rest comes.
    lacks_its_noun = Want.NUMBER in asked.wants and _unknown_share(asked) > 0.33
    # A wrong figure does more harm than a loose summary, so it must be closer.
    enough = (
        _FAR_FOR_A_FIGURE if asked.wants_any(Want.NUMBER, Want.MONEY) and selection.said[0].cosine else _FAR
    )
    if asked.concepts and _closeness(asked, selection) >= enough and not lacks_its_noun:
        return None
    unknown = [concept.word for concept in asked.subjects if not concept.is_known]
    missing = f" None of them mentions {listed(unknown[:4], 'or')}." * bool(unknown)
    return f"{_NOTHING_CLOSE}{missing}"


def other_place(store: Store, asked: Asked, selection: Selection) -> str | None:
    said = keys_of(store, asked.text)
    city = city_of(store)
    others = [
        place for place in word_list(store, "other_places") if not city.name_words >= set(place.split())
    ]
    places = [form for place in others if (form := form_of(store, place)) <= said]
    if not places:
        return None
    words = {word for form in places for key in form for word in key.split()}
    rest = [concept for concept in asked.subjects if not set(" ".join(concept.form).split()) <= words]
    # Any rate for that place is not the rate asked about.
    rest = [concept for concept in rest if not _MEASURE.fullmatch(concept.word)] or rest
    texts = [scored.text for scored in selection.said[:12]]
    texts += [match.metric.series_name for match in selection.metrics[:3]]
    for keys in (keys_of(store, text) for text in texts):
        if any(form <= keys for form in places) and (
            not rest or Want.SEVERAL in asked.wants or coverage(rest, (keys, 1.0)) >= 0.3
        ):
            return None
    return f"They are the {city.government}'s, and say nothing of this for the other place that you name."


def _other_time(store: Store, asked: Asked, selection: Selection) -> str | None:
    period = asked.question.period
    first, last = map(date.fromisoformat, (store.coverage.first, store.coverage.last))
    # A recurring report's figure belongs to its own period, and another period's is no answer.
    is_of_report = (
        asked.wants_any(Want.NUMBER, Want.MONEY) and selection.memo(selection.said[0].memo_id).series
    )
    if period is None or (period.overlaps(Period(first - _LOOK_BACK, last)) and not is_of_report):
        return None
    enough = 0.75 * max(scored.coverage for scored in selection.said[:8])
    for scored in selection.said[:12]:
        if scored.coverage >= enough and speaks_of(scored.text, selection.memo(scored.memo_id), period):
            is_forecast = period.first > last and _PAST_RESULT.search(asked.text)
            return _still_to_come(store, asked, selection) if is_forecast else None
    return f"They say nothing of this {during(period.first, period.last)}."


def _not_this_thing(store: Store, asked: Asked, selection: Selection) -> str | None:
    """The very thing to be counted or priced ("crime" in "crime rate") is in none of the best statements."""
    if not asked.wants_any(Want.NUMBER, Want.MONEY) or Want.SEVERAL in asked.wants:
        return None
    measured = {found[1] for found in _MEASURED.finditer(asked.text)}
    things = [concept for concept in asked.subjects if concept.typed in measured]
    # Only the glossary can vouch that the memos have no other word for what is counted.
    things += [thing for thing in [counted_thing(asked)] if thing and thing.other_forms]
    best = selection.said[:6]
    told = keys_of(store, ". ".join(f"{each.statement.heading}. {each.text}" for each in best))
    told |= title_keys(store, selection.memo(best[0].memo_id))
    missing = [thing.word for thing in things if not thing.found_in(told)]
    return f"The nearest of them give no such figure for {listed(missing)}." if missing else None


def _anothers_figure(store: Store, asked: Asked, selection: Selection) -> str | None:
    """The best statement shares only a word such as "spend" with the question, and is not near in meaning."""
    owners, best = whose_figure(asked), selection.said[0]
    if not owners or Want.SEVERAL in asked.wants or (best.cosine or 0) >= _SAME_MEANING:
        return None
    told = keys_of(store, f"{best.statement.heading}. {best.text}") | title_keys(
        store, selection.memo(best.memo_id)
    )
    if coverage(owners, (told, 1.0)):
        return None
    return f"The nearest of them give no such figure for {' '.join(owner.typed for owner in owners)}."


def _special_fact_missing(asked: Asked, selection: Selection) -> str | None:
    texts = [scored.text for scored in _on_point(selection)[:4]]
    asked_for = ((gives, name) for asks, gives, name in _SPECIAL_FACTS if asks.search(asked.text))
    return next((name for gives, name in asked_for if not any(map(gives.search, texts))), None)


def _special_fact(store: Store, asked: Asked, selection: Selection) -> str | None:
    """Where it is one of several things asked, the rest is answered, with a caveat."""
    if Want.SEVERAL in asked.wants or not (missing := _special_fact_missing(asked, selection)):
        return None
    return f"They do not give {missing}. {_nearest(selection, selection.said[0])}"


def _still_to_come(store: Store, asked: Asked, selection: Selection) -> str | None:
    """A question about how something turned out, where the memos only look forward to it."""
    asks_result = _PAST_RESULT.search(asked.text) and not asked.wants_any(Want.YES_OR_NO, Want.STATUS)
    if not (asks_result or _PAST_DECISION.search(asked.text)) or Want.SEVERAL in asked.wants:
        return None
    best = _on_point(selection)[:3]
    ahead = [scored for scored in best if PROSPECTIVE.search(scored.text)]
    if Want.NUMBER not in asked.wants and best[0] not in ahead:
        due = [each for each in selection.readings[:2] if each.score >= best[0].score - _NEAR_BEST]
        if overdue := next((each.text for each in due if each.statement.kind == "overdue"), None):
            return f"They look ahead to this, and none reports how it turned out. {overdue}"
    if len(ahead) * 2 <= len(best) and best[0] not in ahead:
        return None
    return f"They look ahead to this, and none reports how it turned out. {_nearest(selection, ahead[0])}"


def _of_the_same_thing(store: Store, asked: Asked, selection: Selection, near: list[Scored]) -> list[Scored]:
    """Without those that share only a word such as "cost": they price something else."""
    things = [concept for concept in asked.subjects if not MONEY_WORDS.fullmatch(concept.word)]

    def named(scored: Scored) -> float:
        title = title_keys(store, selection.memo(scored.memo_id))
        return coverage(things, (keys_of(store, f"{scored.statement.heading}. {scored.text}") | title, 1.0))

    most = max(map(named, selection.said[:12]))
    first = selection.said[0].memo_id
    most_in_first = max(named(each) for each in selection.said[:12] if each.memo_id == first)
    return [
        each
        for each in near
        if named(each) >= (0.3 * most_in_first if each.memo_id == first else 0.55 * most)
    ]


def _explaining(store: Store, asked: Asked, near: list[Scored]) -> list[Scored]:
    """Those with a sentence that names the subject and gives a reason: for its change, if that is asked."""
    cues = [GIVES[Want.CAUSE], *[ASKS[Want.CHANGE]] * (Want.CHANGE in asked.wants)]

    def explains(sentence: str) -> bool:
        is_on_it = coverage(asked.subjects, (keys_of(store, sentence), 1.0)) >= 0.5
        return is_on_it and all(cue.search(sentence) for cue in cues)

    return [each for each in near if any(map(explains, sentences(each.text)))]


def _wanted_is_missing(store: Store, asked: Asked, selection: Selection) -> str | None:
    """The subject is there, but not the sum, the number or the reason asked for."""
    if Want.YES_OR_NO in asked.wants or Want.SEVERAL in asked.wants:
        return None
    best = selection.said[0]
    enough = 0.8 * max(scored.coverage for scored in selection.said[:8])
    for want, name in _WANTED.items():
        # A reason is often given in a sentence of its own, with few of the question's words.
        # Recurring reports seldom explain their figures.
        is_lenient = want is Want.CAUSE and not selection.memo(best.memo_id).series
        reach, least = (0.25, 0.0) if is_lenient else (0.1, 0.65 * enough)
        near = [
            each
            for each in selection.said[:12]
            if each is best
            or each.coverage >= enough
            or (each.score >= best.score - reach and each.coverage >= least)
        ]
        near = _of_the_same_thing(store, asked, selection, near) if want is Want.MONEY else near
        if want is Want.CAUSE and not is_lenient and Want.CONFLICT not in asked.wants:
            near = _explaining(store, asked, near)
        gives = any(GIVES[want].search(each.text) and not SILENCE.search(each.text) for each in near)
        if want in asked.wants and not gives:
            return f"They touch on this, but do not give {name}. {_nearest(selection, best)}"
    return None


def _unexplained(store: Store, asked: Asked, selection: Selection) -> str | None:
    """A cause is asked for, and our own flag says that the memos give none."""
    if Want.CAUSE not in asked.wants or Want.SEVERAL in asked.wants:
        return None
    for scored in selection.readings[:3]:
        if scored.score >= selection.said[0].score - _NEAR_BEST and pattern("not explain").search(
            scored.text
        ):
            return f"They give no reason. Our reading of {listed(scored.statement.memo_ids)}: {scored.text}"
    return None


_REASONS: Sequence[Reason] = (
    other_place,
    _off_the_subject,
    _other_time,
    _not_this_thing,
    _anothers_figure,
    _special_fact,
    _still_to_come,
    _unexplained,
    _wanted_is_missing,
)


def reason_to_decline(store: Store, asked: Asked, selection: Selection) -> str | None:
    if not selection.said:
        return _NOTHING_CLOSE
    return next(filter(None, (reason(store, asked, selection) for reason in _REASONS)), None)


def unloaded_note(store: Store, asked: Asked) -> str:
    titles = [
        f"{entry.title} ({long_date(entry.date)})" if entry.date else entry.title
        for entry in unloaded_titles(store, asked.question, _MOST_TITLES)
    ]
    return f"Listed by the City but not loaded here: {'; '.join(titles)}." if titles else ""


def no_answer(store: Store, asked: Asked, reason: str, hits: Sequence[Hit]) -> Answer:
    is_far = reason.startswith(_NOTHING_CLOSE)
    nearest = () if is_far else tuple(Source.of(hit.memo, hit.via) for hit in hits[:_MOST_NEAREST])
    notice = coverage_notice(store, f"The memos do not say. {reason}", unloaded_note(store, asked))
    return Answer(asked.question.text, "no_answer", memos=nearest, notice=notice)
