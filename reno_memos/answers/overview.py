"""Answers a question about a whole subject, such as "what is going on with the pier?", with its story."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import Claim
from reno_memos.answers.candidates import Candidate, header_of, opening_of, reading_candidates
from reno_memos.answers.composing import FINDING_TYPES, claim_for
from reno_memos.answers.features import memo_keys
from reno_memos.answers.understanding import Asked, coverage, is_listed, keys_of
from reno_memos.answers.wants import Want
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import repeats
from reno_memos.retrieval.pipeline import Hit

# A memo or a thread is on the subject if its title or name has this share of the question's words.
ON_SUBJECT = 0.85
# A memo must also score this share of the best.
NEAR_THE_BEST = 0.7
MOST_MEMOS_TOLD, MOST_FINDINGS_TOLD = 3, 2
# With no question word, this many words or fewer only name a subject.
MOST_KEYWORDS = 4

# A request for a definition. "What's new with it?" asks for none.
_DEFINING = re.compile(r"(?:what(?:'?s| is| are| was| were)|define)\b(?! (?:new|next|in)\b)|what .* means?\b")


def _asks_for_story(asked: Asked) -> bool:
    is_short = len(asked.text.split()) <= MOST_KEYWORDS + len(asked.question.memo_ids)
    is_keywords = is_short and not asked.wants and not (_DEFINING.match(asked.text) and asked.subjects)
    return (asked.wants == {Want.STATUS} or is_keywords) and asked.question.period is None


def _asks_for_sender(store: Store, asked: Asked) -> bool:
    """Return True for "who wrote JAN-003?" and "when was it sent?"."""
    is_about_sending = all(is_listed(store, one.word, "counting") for one in asked.subjects)
    return bool(asked.question.memo_ids and asked.wants & {Want.WHO, Want.WHEN}) and is_about_sending


def _findings(readings: Sequence[Candidate]) -> list[Candidate]:
    """Return the tensions and gaps, the most important first."""
    findings = [(one.finding, one) for one in readings if one.finding]
    findings.sort(key=lambda pair: -pair[0].importance)
    return [one for finding, one in findings if FINDING_TYPES.get(finding.kind) in ("tension", "gap")]


def story(store: Store, asked: Asked, hits: Sequence[Hit]) -> list[Claim]:
    """Return where the subject stands, then its memos, newest first, then what is unresolved in them.

    The list is empty unless the question asks for no more than that, and memos are titled for the subject.
    """
    if _asks_for_sender(store, asked):
        return [claim_for(header_of(store, hit.memo)) for hit in hits]
    if not _asks_for_story(asked):
        return []
    subjects = [one for one in asked.subjects if not is_listed(store, one.word, "general", "story")]
    near = [
        hit.memo for hit in hits if hit.score >= NEAR_THE_BEST * hits[0].score and not hit.memo.replaced_by
    ]

    def is_named(text: str) -> bool:
        return coverage(subjects, (keys_of(store, text), 1.0)) >= ON_SUBJECT

    def is_tagged(memo: Memo) -> bool:
        return coverage(subjects, (memo_keys(store, memo), 1.0)) >= ON_SUBJECT

    readings = reading_candidates(store, [memo.global_id for memo in near])
    threads = [one for one in readings if one.origin == "thread" and is_named(one.heading)][:1]
    memos = [
        memo
        for memo in near
        if is_named(memo.title) or any(memo.global_id in one.memo_ids for one in threads)
    ]
    if asked.question.memo_ids and not subjects:
        memos = [hit.memo for hit in hits]
    elif not memos and near and not near[0].series and is_tagged(near[0]):
        memos = near[:1]
    memos = sorted(memos, key=lambda memo: memo.date_published, reverse=True)[:MOST_MEMOS_TOLD]
    if not memos:
        return []
    ids = {memo.global_id for memo in memos}
    findings = _findings([one for one in readings if one.memo.global_id in ids])[:MOST_FINDINGS_TOLD]
    claims: list[Claim] = []
    for candidate in [*threads, *(opening_of(store, memo) for memo in memos), *findings]:
        if not repeats(candidate.text, [claim.text for claim in claims]):
            claim = claim_for(candidate)
            claims.append(replace(claim, type="timeline") if claims and claim.type == "fact" else claim)
    return claims
