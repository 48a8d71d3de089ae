"""The named features by which a candidate is scored. None of them knows a memo, a topic or a question."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from reno_memos.answers.candidates import Candidate, memo_candidates
from reno_memos.answers.understanding import Asked, Concept, Keys, coverage, keys_of
from reno_memos.answers.wants import POINTED, Want, gives
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.periods import Period, join_ranges
from reno_memos.language.reading import Sentence
from reno_memos.language.status import AHEAD
from reno_memos.models.reader import Span
from reno_memos.models.scores import Features
from reno_memos.retrieval.pipeline import Hit

# Features that can only count for a candidate, and only against it. A fit that says otherwise has learned
# a quirk of the training memos, so the feature is left out.
HELPING = frozenset(
    {
        *("words", "words_around", "words_with_subject", "words_of_the_point", "words_in_pairs"),
        *("meaning", "meaning_of_gist", "meaning_of_memo", "memo_match", "memo_is_first"),
        *("memo_title", "ward", "total_given", "broad_and_summing_up"),
        *("kind_given", "cause_given", "counts_the_thing", "trend_given", "change_given"),
        *("period_same", "period_overlaps", "asks_past_of_a_deed", "asks_future_of_a_plan"),
        *(
            "ranker",
            "reader",
            "reader_when_pointed",
            "reader_when_fitting",
            "reader_span_is_new",
            "reader_span_fits",
        ),
        *("gain", "weaker_side", "weaker_side_alone", "fewest_in_a_title"),
        *("at_a_joint", "linking", "comparing"),
    }
)
HINDERING = frozenset(
    {
        *(
            "words_missing",
            "words_not_in_memo",
            "verb_missing",
            "focus_missing",
            "name_missing",
            "kind_lacking",
        ),
        *(
            "total_lacking",
            "reader_span_misfits",
            "reader_declines",
            "reader_prefers_another",
            "reader_span_is_past",
        ),
        *(
            "period_lacking",
            "period_other",
            "asks_past_of_a_plan",
            "asks_past_of_a_memo_that_looks_ahead",
            "asks_past_of_a_rule",
        ),
        *("updated_later", "has_later_issue", "has_later_figure", "is_replaced", "is_about_the_memo"),
        *("one_memo_has_all", "one_statement_has_all"),
    }
)
# The reader's margin counts up to this far on each side of 0.
MARGIN_RANGE = 10
# Two statements of related memos that share this much of their words tell of the same thing.
SAME_THING = 0.5


def _told(candidate: Candidate) -> frozenset[str]:
    """Return what it tells, without names: a park's long name makes any two statements on it look alike."""
    return key_stems(" ".join(word for word in candidate.text.split() if not word[:1].isupper()))


def memo_keys(store: Store, memo: Memo) -> Keys:
    """Return the keys of what a whole memo is about."""
    return keys_of(store, f"{memo.title}. {', '.join(memo.keywords)}")


@dataclass(frozen=True, eq=False)
class Setting:
    """A question with the memos that were found for it."""

    store: Store
    asked: Asked
    hits: Sequence[Hit]
    # Whether threads, flags and findings, which may speak of other memos too, are candidates.
    with_readings: bool = True

    @cached_property
    def _hits(self) -> dict[str, Hit]:
        return {hit.memo.global_id: hit for hit in self.hits}

    def hit_for(self, candidate: Candidate) -> Hit:
        """Return the best of the candidate's memos, or the last hit if none of them was found."""
        own = (self._hits[global_id] for global_id in candidate.memo_ids if global_id in self._hits)
        return max(own, key=lambda hit: hit.score, default=self.hits[-1])

    @cached_property
    def in_memo(self) -> Callable[[Memo], set[Concept]]:
        """Gives the question's concepts that any statement of a memo has."""

        def found(memo: Memo) -> set[Concept]:
            candidates = memo_candidates(self.store, memo)
            return {
                one for one in self.asked.concepts if any(one.found_in(other.keys) for other in candidates)
            }

        return cache(found)

    @cached_property
    def related(self) -> set[frozenset[str]]:
        """The pairs of found memos that are on one project, or in one thread or recurring report."""
        edges = self.store.relationships(self._hits)
        pairs = {
            frozenset((edge.source_id, edge.target_id)) for edge in edges if edge.rel_type != "references"
        }
        groups = [set(thread.memo_ids) & self._hits.keys() for thread in self.store.threads(self._hits)]
        for series in {hit.memo.series for hit in self.hits if hit.memo.series}:
            groups.append({hit.memo.global_id for hit in self.hits if hit.memo.series == series})
        return pairs | {
            frozenset((one, other)) for group in groups for one in group for other in group - {one}
        }

    def are_twins(self, first: Candidate, second: Candidate) -> bool:
        """Return True if two related memos tell of the same thing in these statements."""
        if frozenset((first.memo.global_id, second.memo.global_id)) not in self.related:
            return False
        are_statements = first.statement and second.statement
        return bool(are_statements) and overlap(_told(first), _told(second)) >= SAME_THING


def _places(setting: Setting, candidate: Candidate) -> tuple[Keys, Keys, Keys]:
    """Return the keys of the candidate, of what stands around it, and of its memo's subject."""
    return candidate.keys, candidate.keys_around, memo_keys(setting.store, candidate.memo)


def rough_match(asked: Asked, candidate: Candidate) -> float:
    """Return how much of the question a candidate has. It is quick, and chooses which to score in full."""
    found = whole = 0.0
    for concept in asked.concepts:
        whole += concept.weight
        if not concept.any_key.isdisjoint(candidate.keys):
            found += concept.weight
        elif not concept.any_key.isdisjoint(candidate.keys_around):
            found += 0.6 * concept.weight
    return found / (whole or 1)


def _weight(concepts: Sequence[Concept]) -> float:
    return sum(concept.weight for concept in concepts)


def _words(setting: Setting, candidate: Candidate) -> Features:
    concepts = setting.asked.concepts
    own, around, subject = _places(setting, candidate)
    title = keys_of(setting.store, candidate.memo.title)
    # What the question asks beyond naming the memo's subject.
    point = [concept for concept in concepts if not concept.found_in(title)]
    missing = [concept for concept in concepts if not concept.found_in(own | around | subject)]
    asked_pairs = {key for key in keys_of(setting.store, setting.asked.text) if " " in key}
    return {
        "words": coverage(concepts, (own, 1.0)),
        "verb_missing": any(one.word in setting.asked.verbs for one in concepts if not one.found_in(own)),
        "focus_missing": any(not one.found_in(own | around) for one in setting.asked.focus),
        "words_around": coverage(concepts, (own | around, 1.0)),
        "words_with_subject": coverage(concepts, (own | around | subject, 1.0)),
        "words_of_the_point": coverage(point, (own, 1.0), (around, 0.6))
        if point
        else coverage(concepts, (own, 1.0)),
        "words_missing": math.log1p(_weight(missing)),
        "words_not_in_memo": math.log1p(
            _weight([one for one in missing if one not in setting.in_memo(candidate.memo)])
        ),
        "words_in_pairs": math.log1p(len(asked_pairs & (own | around))),
    }


def _subject(setting: Setting, candidate: Candidate) -> Features:
    question, hit = setting.asked.question, setting.hit_for(candidate)
    own, around, subject = _places(setting, candidate)
    wards = {f"ward {number}" for number in question.wards}
    names = [
        concept
        for concept in setting.asked.concepts
        if concept.is_name and not concept.found_in(own | around | subject)
    ]
    # The statement before may be on another ward, so it counts only where this one names none.
    own_wards = {key for key in own if key.startswith("ward ") and key[-1].isdigit()}
    has_ward = wards <= (own_wards or around | subject)
    return {
        "memo_match": min(hit.score / setting.hits[0].score, 1),
        "memo_is_first": hit is setting.hits[0],
        "memo_title": coverage(setting.asked.subjects, (subject, 1.0)),
        "name_missing": bool(names),
        "ward": (1 if has_ward else -1) if wards else 0,
    }


def _kind(asked: Asked, candidate: Candidate) -> Features:
    wanted = asked.wants & POINTED
    is_broad = bool(asked.wants & {Want.STATUS, Want.TREND}) or not asked.wants
    units = {
        token.term
        for one in candidate.sentence.tokens
        if one.is_quantity
        for token in candidate.sentence.unit(one)
    }
    return {
        "kind_given": len(wanted & candidate.gives) / len(wanted) if wanted else 0,
        "kind_lacking": bool(wanted - {Want.CAUSE}) and wanted.isdisjoint(candidate.gives),
        "cause_given": Want.CAUSE in wanted & candidate.gives,
        "counts_the_thing": bool(asked.counted & units),
        "trend_given": Want.TREND in asked.wants & candidate.gives,
        "change_given": bool(asked.sentence.trend) and asked.sentence.trend == candidate.sentence.trend,
        "broad_and_summing_up": is_broad and candidate.origin in ("opening", "thread", "flag"),
        "total_given": asked.sentence.has_tag("sums") and candidate.sentence.has_tag("sums"),
        "total_lacking": asked.sentence.has_tag("sums")
        and not candidate.sentence.has_tag("sums")
        and not candidate.computed,
    }


def periods_of(candidate: Candidate) -> list[Period]:
    """Return the periods that a candidate is about: its own, else its heading's, else its report's."""
    for sentence in (candidate.sentence, Sentence(candidate.heading, candidate.sentence.calendar)):
        # A finding gives the date of each memo that it quotes.
        times = [one for one in sentence.times if not sentence.text.endswith("memo of ", 0, one.start)]
        if spans := join_ranges(sentence.text, times):
            return [span.whole or span.period for span in spans]
    return list(filter(None, [Period.parse(candidate.memo.period or "")]))


def _looks_ahead(candidate: Candidate) -> bool:
    """Return True if its memo tells more of what is planned than of what was done."""
    memo = memo_candidates(candidate.store, candidate.memo)
    statuses = Counter(one.statement.status for one in memo if one.statement)
    return statuses["planned"] > statuses["done"]


def _is_a_rule(sentence: Sentence) -> bool:
    """Return True for "fees rise when costs do", which like a plan tells of nothing that has happened."""
    is_conditional = any(token.word in ("when", "whenever", "if") for token in sentence.tokens)
    return is_conditional and sentence.status == "stated" and not sentence.times


def _time(asked: Asked, candidate: Candidate) -> Features:
    period, status = asked.question.period, candidate.sentence.status
    own = periods_of(candidate) if period else []
    statuses = {predicate.status for clause in candidate.sentence.clauses for predicate in clause.predicates}
    is_ahead = status in AHEAD or (bool(statuses & {"possible", "planned"}) and "done" not in statuses)
    return {
        "period_same": any(one == period for one in own),
        "period_overlaps": any(period and period.overlaps(one) for one in own),
        "period_lacking": any(not any(map(span.period.overlaps, own)) for span in asked.question.times),
        "period_other": bool(own) and not any(period and period.overlaps(one) for one in own),
        "asks_past_of_a_plan": (asked.tense == "past" and is_ahead)
        or (asked.is_of_one_event and _is_a_rule(candidate.sentence)),
        "asks_past_of_a_memo_that_looks_ahead": asked.tense == "past"
        and status != "done"
        and _looks_ahead(candidate),
        "asks_past_of_a_deed": asked.tense == "past" and status == "done",
        "asks_future_of_a_plan": asked.tense == "future" and is_ahead,
    }


def _form(candidate: Candidate) -> Features:
    origin = candidate.origin
    return {
        "is_summary": origin in ("opening", "summary", "line"),
        "is_row": origin == "row",
        "is_list": origin == "list",
        "is_header": origin == "header",
        "is_reading": origin in ("thread", "flag", "finding"),
        "is_plan": origin == "plan",
        "is_connection": bool(candidate.finding and candidate.finding.kind == "connection"),
        "length": math.log1p(len(candidate.text) / 100),
        "is_about_the_memo": candidate.is_about_the_memo,
        "tells_of_silence": candidate.tells_of_silence,
    }


def _updates(setting: Setting, candidate: Candidate, rivals: Sequence[Candidate]) -> Features:
    """Whether a later memo speaks of the same thing. With a period in the question, that does not matter."""
    memo, is_open = candidate.memo, setting.asked.question.period is None
    later = [one for one in rivals if one.memo.date_published > memo.date_published]
    has_later_issue = any(memo.series and one.memo.series == memo.series for one in later)
    return {
        "updated_later": is_open and any(setting.are_twins(candidate, one) for one in later),
        "has_later_issue": is_open and has_later_issue and candidate.origin != "plan",
        "has_later_figure": is_open and has_later_issue and any(one.origin == "plan" for one in later),
        "is_replaced": bool(memo.replaced_by),
    }


def word_features(setting: Setting, candidate: Candidate, rivals: Sequence[Candidate]) -> Features:
    """Return the features that need no model."""
    asked = setting.asked
    return (
        _words(setting, candidate)
        | _subject(setting, candidate)
        | _kind(asked, candidate)
        | _time(asked, candidate)
        | _form(candidate)
        | _updates(setting, candidate, rivals)
    )


def meaning_features(setting: Setting, candidate: Candidate, cosine: float, gist: float) -> Features:
    return {
        "meaning": cosine,
        "meaning_of_gist": gist,
        "meaning_of_memo": setting.hit_for(candidate).dense or 0,
    }


def ranker_features(score: float) -> Features:
    return {"ranker": score / MARGIN_RANGE}


def reader_features(setting: Setting, candidate: Candidate, span: Span, spans: Sequence[Span]) -> Features:
    """`spans` are those of all the candidates that were read together."""
    asked = setting.asked
    behind = max(one.margin for one in spans) - span.margin
    margin = max(-1, min(1, span.margin / MARGIN_RANGE))
    wanted = asked.wants & POINTED - {Want.CAUSE}
    # The reader may mark words of the statement before, or of the question.
    is_new = span.text in candidate.words and bool(key_stems(span.text) - key_stems(asked.question.corrected))
    marked = Sentence(span.text, candidate.sentence.calendar)
    kinds = set(gives(marked)) - {Want.WHO, Want.WHERE}
    if is_new and any(word[:1].isupper() for word in span.text.split()) and Want.WHEN not in kinds:
        kinds |= {Want.WHO, Want.WHERE}
    fits = bool(wanted & kinds)
    is_past = any(one.period.last <= marked.calendar.today for one in marked.times)
    return {
        "reader": margin,
        "reader_prefers_another": min(behind / MARGIN_RANGE, 1.5),
        "reader_when_pointed": margin if wanted else 0,
        "reader_when_fitting": max(margin, 0) * fits,
        "reader_span_is_new": is_new or fits,
        "reader_span_fits": fits,
        "reader_span_is_past": Want.WHEN in wanted and asked.tense != "past" and is_past,
        "reader_declines": span.margin < 0,
        "reader_span_misfits": bool(wanted) and not fits,
    }


def question_features(setting: Setting) -> Features:
    """Return what tells, whatever the candidate, how likely the question is to be answered rightly."""
    asked = setting.asked
    unknown = [concept for concept in asked.subjects if not concept.is_known]
    return {
        "unknown_words": _weight(unknown) / (_weight(asked.subjects) or 1),
        "question_length": math.log1p(len(asked.concepts)),
        "asks_for_figure": bool(asked.wants & {Want.MONEY, Want.NUMBER, Want.SHARE}),
        "asks_of_several_times": len(asked.question.times) > 1,
        "is_follow_up": any(concept.is_carried for concept in asked.concepts),
        "asks_when": Want.WHEN in asked.wants,
        "asks_who": Want.WHO in asked.wants,
        "asks_why": Want.CAUSE in asked.wants,
        "asks_yes_or_no": Want.YES_OR_NO in asked.wants,
        "asks_broadly": Want.STATUS in asked.wants,
    }
