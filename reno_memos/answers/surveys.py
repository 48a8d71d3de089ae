"""Answers questions about the whole collection: what is stalled, contradicted, coming up or decided."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from reno_memos.answers.answer import MOST_MEMOS, Answer, Claim, Source
from reno_memos.answers.candidates import of_finding, of_flag
from reno_memos.answers.composing import claim_for
from reno_memos.answers.evidence import evidence_for
from reno_memos.answers.plans.cues import has_cue, unspent
from reno_memos.answers.plans.memo_counts import during
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import Asked, Concept, is_listed, keys_of
from reno_memos.knowledge.records import Basis, Decision, Finding, Flag, Memo
from reno_memos.knowledge.statements import statements_of
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.likeness import key_stems, overlap, repeats
from reno_memos.language.periods import Period, long_date, period_label
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.status import AHEAD
from reno_memos.retrieval.pipeline import Hit

_MOST_ITEMS = 6
_SAME_NAME = 0.75
_MOST_READ = 200


@dataclass(frozen=True)
class Survey:
    """One sort of question about the collection. A flag belongs to it if the flag has the same cue."""

    cue: str
    opening: str
    finding_kinds: tuple[str, ...] = ()


@dataclass(frozen=True)
class Item:
    """One thing found, with a short name for the list that opens the answer."""

    name: str
    claim: Claim

    def is_like(self, other: "Item") -> bool:
        """Return True if both cite the same memos and have much the same name."""
        is_named_alike = overlap(key_stems(self.name), key_stems(other.name)) >= _SAME_NAME
        return is_named_alike and set(self.claim.memo_ids) == set(other.claim.memo_ids)


SURVEYS = (
    Survey("overdue", "Due, and we found no later memo on the outcome", ("overdue",)),
    Survey("stalled", "Reported as waiting or late", ("stalled", "deadline_slip")),
    Survey("over budget", "Reported as costing more than planned"),
    Survey("contradicted", "Figures or statements that do not agree", ("discrepancy", "self_contradiction")),
    Survey("missing", "Gaps in the record", ("series_gap", "series_stopped")),
    Survey("coming up", "Coming up", ("coming_up",)),
    Survey("flagged", "On our reading, these most deserve attention"),
)


def _claim_for(store: Store, subject: Finding | Flag) -> Claim:
    """Return a finding or a flag as a claim with evidence."""
    return claim_for(of_finding(store, subject) if isinstance(subject, Finding) else of_flag(store, subject))


def opening_claim(text: str, claims: Sequence[Claim], basis: Basis = "computed") -> Claim:
    """Return a claim that sums up others, with their memos and the first evidence of each."""
    ids = tuple(dict.fromkeys(global_id for claim in claims for global_id in claim.memo_ids))
    return Claim(text, "pattern", basis, ids, tuple(one for claim in claims for one in claim.evidence[:1]))


def _few(items: Iterable[Item]) -> list[Item]:
    """Return the first items that repeat no other, as far as an answer can list their memos."""
    shown: list[Item] = []
    for item in items:
        claims = [one.claim for one in shown]
        cited = {global_id for claim in (*claims, item.claim) for global_id in claim.memo_ids}
        is_told = repeats(item.claim.text, [claim.text for claim in claims]) or any(map(item.is_like, shown))
        if len(cited) <= MOST_MEMOS and not is_told:
            shown.append(item)
        if len(shown) == _MOST_ITEMS:
            break
    return shown


def _findings(store: Store, survey: Survey, period: Period | None) -> list[Finding]:
    clause, params = f"WHERE kind {IN_LIST}", [as_json(survey.finding_kinds)]
    if period:
        clause += " AND date BETWEEN ? AND ?"
        params += [str(period.first), str(period.last)]
    order = "date, importance DESC" if survey.cue == "coming up" else "importance DESC"
    return store.select(Finding, f"{clause} ORDER BY {order}, id LIMIT {_MOST_READ}", params)


def _flags(store: Store, survey: Survey) -> list[Flag]:
    flags = [flag for flag in store.select(Flag, "ORDER BY priority IS NOT 'High'") if flag.source_memos]
    if survey.cue == "flagged":
        return [flag for flag in flags if flag.priority == "High"]
    if survey.cue in ("coming up", "missing"):
        return []
    return [flag for flag in flags if has_cue(f"{flag.flag}. {flag.status}", survey.cue)]


def _planned_for(store: Store, period: Period, memos: Sequence[Memo]) -> Iterable[Item]:
    """Yield what these memos say is to happen within a period."""
    for memo in memos:
        for statement in statements_of(store, memo):
            is_then = any(period.contains(span) for span in map(Period.parse, statement.periods) if span)
            if is_then and statement.is_prose and statement.status in AHEAD:
                text = f"“{statement.text}”" if statement.source == "memo" else statement.text
                text = f"{memo.title}, {long_date(memo.date_published)}: {text}"
                yield Item(
                    memo.title, Claim(text, "timeline", "stated", (memo.global_id,), (statement.evidence,))
                )
                break


def _surveyed(store: Store, asked: Asked, survey: Survey, hits: Sequence[Hit]) -> list[Claim]:
    period = asked.question.period
    found: list[Finding | Flag] = [
        *_findings(store, survey, period),
        *([] if period else _flags(store, survey)),
    ]
    items = _few(
        Item(one.flag if isinstance(one, Flag) else one.subject or one.text, _claim_for(store, one))
        for one in found
    )
    if period and survey.cue == "coming up":
        cited = {global_id for item in items for global_id in item.claim.memo_ids}
        newest = store.select(Memo, f"ORDER BY date_published DESC LIMIT {MOST_MEMOS}")
        memos = dict.fromkeys([*(hit.memo for hit in hits), *newest])
        others = [memo for memo in memos if memo.global_id not in cited and not memo.replaced_by]
        items = _few([*items, *_planned_for(store, period, others)])
    claims = [item.claim for item in items]
    if len(claims) < 2:
        return claims
    when = f" {during(period.first, period.last)}" if period else ""
    names = "; ".join(dict.fromkeys(item.name.removesuffix(".") for item in items))
    more = f" These are {len(items)} of {len(found)} found." if len(found) > _MOST_ITEMS else ""
    basis: Basis = "inferred" if survey.cue == "flagged" else "computed"
    return [opening_claim(f"{survey.opening}{when}: {names}.{more}", claims, basis), *claims]


def _decisions(store: Store, asked: Asked, bodies: Sequence[str]) -> list[Claim]:
    period, found = asked.question.period, []
    for decision in store.select(Decision, "ORDER BY date DESC"):
        made = Period.parse(decision.date or "")
        if (not bodies or decision.made_by in bodies) and (not period or (made and period.contains(made))):
            found.append(decision)
    claims = []
    for decision in found[:_MOST_ITEMS]:
        when = f"{period_label(decision.date)}: " if decision.date else ""
        evidence = (evidence_for(store, store.memos([decision.global_id]), decision.decision),)
        claims.append(Claim(when + decision.decision, "timeline", "stated", (decision.global_id,), evidence))
    if len(claims) < 2:
        return claims
    by = f" by {listed(bodies)}" if bodies else ""
    when = f" {during(period.first, period.last)}" if period else ""
    text = f"We found {counted(len(found), 'decision')}{by}{when}. The latest, {claims[0].text}"
    return [replace(claims[0], text=text, basis="computed"), *claims[1:]]


def _has_subject(store: Store, asked: Asked, subjects: Sequence[Concept], *cues: str) -> bool:
    return any(not is_listed(store, one.word, "general") for one in unspent(asked, subjects, *cues))


def _claims(store: Store, asked: Asked, hits: Sequence[Hit]) -> list[Claim]:
    text = asked.text
    if asked.question.memo_ids or has_cue(text, "how many", "how much", "why"):
        return []
    surveys = [survey for survey in SURVEYS if has_cue(text, survey.cue)]
    if surveys and not _has_subject(store, asked, asked.subjects, *(survey.cue for survey in surveys)):
        return next(filter(None, (_surveyed(store, asked, survey, hits) for survey in surveys)), [])
    if has_cue(text, "not a figure"):
        return []
    if has_cue(text, "decided"):
        sql = "SELECT 1 FROM decisions WHERE made_by = ?"
        bodies = [entity.name for entity in asked.question.entities if store.value(sql, [entity.name])]
        others = [one for one in asked.subjects if not one.found_in(keys_of(store, ". ".join(bodies)))]
        return [] if _has_subject(store, asked, others, "decided") else _decisions(store, asked, bodies)
    return []


def survey_answer(store: Store, asked: Asked, hits: Sequence[Hit]) -> Answer | None:
    """Return the answer to a question about the whole collection, or None if it has another subject."""
    if not (claims := _claims(store, asked, hits)):
        return None
    memos = sources(store, claims, [Source.of(hit.memo, hit.via) for hit in hits])
    return Answer("", "synthesis", claims=tuple(claims), memos=memos, notice=coverage_notice(store))
