"""The tools. Each class holds one tool's arguments, and its docstring is what the assistant is told."""

from abc import abstractmethod
from collections import Counter
from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, Field
from rapidfuzz import fuzz, process, utils

from reno_memos.answers.answer import LONGEST_QUESTION
from reno_memos.answers.ask import ask
from reno_memos.checker.drafts import check_draft, notices
from reno_memos.errors import RenoError
from reno_memos.knowledge.addresses import archive_address, web_address
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.records import Evidence, Finding, Memo, Metric, MetricPoint, Series
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.phrasing import counted
from reno_memos.language.words import squash
from reno_memos.retrieval.embeddings import stored_similarity
from reno_memos.retrieval.expressions import MOST_CHARACTERS, uses_operators
from reno_memos.retrieval.passages import find_matches
from reno_memos.retrieval.pipeline import DENSE_FLOOR
from reno_memos.retrieval.search import Filters, search
from reno_memos.retrieval.wordings import has_all, not_as_typed, widened
from reno_memos.web.assistant import results
from reno_memos.web.assistant.results import PAGE_CHARACTERS, Result, Shelf
from reno_memos.web.relations import neighbours
from reno_memos.web.typed_names import meant_in, names_in
from reno_memos.web.wording import plain

ON_A_PAGE = 10
_NO_PICTURES = "Charts and pictures are not in this text. Their figures may be in the PDF (city_link)."
_ELSEWHERE = (
    "This does not show that the memos are silent. Call get_series for a figure over time, list_findings "
    "for patterns across memos, or search_memos for each subject, and then read_memo."
)

Words = Annotated[str, Field(max_length=MOST_CHARACTERS)]
MemoId = Annotated[str, Field(max_length=40, description="A memo's id, such as JAN-003.")]
PageNumber = Annotated[int, Field(ge=1, le=100_000)]


class Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    tool_name: ClassVar[str]
    # The tables that the caller must be allowed to see, and those that are left out where they are closed.
    tables: ClassVar[tuple[str, ...]] = ()
    optional_tables: ClassVar[tuple[str, ...]] = ()
    # Whether it waits its turn with the site's questions.
    is_slow: ClassVar[bool] = False

    @abstractmethod
    def run(self, shelf: Shelf) -> Result: ...


def _memo(store: Store, typed: str) -> Memo:
    if memo := store.memo(str(parse_id(typed) or typed)):
        return memo
    raise RenoError(f"There is no memo {typed}. An id looks like JAN-003. Call search_memos to find one.")


def _findings(shelf: Shelf, clause: str, *params: str) -> list[Finding]:
    if "findings" in shelf.closed_tables:
        return []
    return shelf.store.select(Finding, f"WHERE {clause} ORDER BY importance DESC, id", params)


def _findings_in_brief(found: list[Finding]) -> list[Result]:
    shown = [results.reading(one, with_evidence=False) for one in found[:5]]
    return [*shown, {"cut": f"{len(found) - 5} more. Call list_findings."}] if found[5:] else shown


class SearchMemos(Tool):
    """Find memos by their words and meaning, best first, each with its summary and one short passage.

    Use a few words on one subject. "Quotes" ask for an exact phrase, and OR, -word and prefix* work.
    A blank query lists every memo, newest first.
    """

    tool_name = "search_memos"
    tables = ("sections",)

    query: Words
    department: Words = Field("", description="Only memos from this department.")
    month: str = Field("", pattern=r"^(\d{4}-\d\d)?$", description="Only memos published in it: 2026-03.")
    page: PageNumber = 1

    def _department(self, store: Store) -> str | None:
        if not self.department.strip():
            return None
        meant = meant_in(store, "department", self.department)
        if len(meant) != 1:
            choices = "; ".join(meant or names_in(store, "department"))
            raise RenoError(f"Leave department out, or give one of these: {choices}.")
        return meant[0]

    def run(self, shelf: Shelf) -> Result:
        store, filters = shelf.store, Filters(self._department(shelf.store), month=self.month)
        found = search(store, self.query, filters, ON_A_PAGE, (self.page - 1) * ON_A_PAGE)
        memos = []
        for hit in found.hits:
            in_text = [one for one in hit.passages if one.words != hit.memo.tldr]
            evidence = [Evidence(hit.memo.global_id, one.source, one.text) for one in in_text]
            why: Result = {"passages": results.passages(evidence), "lacks_some_words": hit.by_meaning or None}
            why["found_as"] = hit.other_wordings
            memos.append(shelf.reference(hit.memo) | results.summary(hit.memo) | why)
        notices = [found.notice]
        if not found.total:
            notices += ["We found nothing. Try fewer or other words.", withheld_notice(store, None)]
        if lacking := store.value("SELECT count(*) FROM memos WHERE NOT has_text"):
            notices.append(f"For {counted(lacking, 'memo')}, only our summary is loaded and was searched.")
        told = results.paging(found.total, self.page, -(-found.total // ON_A_PAGE))
        return told | {"memos": memos, "notice": " ".join(filter(None, notices))}


class ReadMemo(Tool):
    """Read a memo: our summary, what we noticed about it, and the City's text in whole sections.

    A long memo comes in pages. Give `find` to get only the sections that have some words.
    """

    tool_name = "read_memo"
    optional_tables = ("sections", "findings")

    id: MemoId
    find: Words = Field("", description="Only the sections with all of these words, or others for them.")
    page: PageNumber = 1

    def _sections(self, store: Store, memo: Memo) -> list[Result]:
        clauses, found = widened(store, self.find), []
        for section in store.sections(memo.global_id):
            text = squash(f"{section.heading or ''} {section.text}")
            if self.find.strip() and not has_all(text, clauses):
                continue
            others = not_as_typed(
                (text[one.start : one.end] for one in find_matches(text, clauses)), self.find
            )
            place: Result = {"heading": section.heading, "pdf_page": section.page, "found_as": others}
            starts = range(0, max(len(section.text), 1), PAGE_CHARACTERS)
            found += [place | {"city_words": section.text[at : at + PAGE_CHARACTERS]} for at in starts]
        return found

    def run(self, shelf: Shelf) -> Result:
        store, memo = shelf.store, _memo(shelf.store, self.id)
        has_text = memo.has_text and "sections" not in shelf.closed_tables
        sections, told = results.paged(self._sections(store, memo) if has_text else [], self.page)
        result = shelf.reference(memo)
        if self.page == 1:
            cited = "id IN (SELECT finding_id FROM finding_memos WHERE global_id = ?)"
            result |= results.summary(memo) | {
                "departments": memo.departments,
                "authors": memo.authors,
                "city_link": web_address(memo.source_url),
                "archive_link": archive_address(memo.source_url, memo.date_published),
                "our_notes": memo.notes,
                "findings": _findings_in_brief(_findings(shelf, cited, memo.global_id)),
            }
        if not has_text:
            points = {"our_summary": memo.statements}
            return result | {"key_points": points, "notice": "The City's full text is not available here."}
        notices = [] if sections else ["No section has all of those words. Try fewer, or leave find out."]
        if withheld := withheld_notice(store, [memo.global_id]):
            notices.append(f"{withheld} A mark such as [Withheld: …] is ours, not the City's.")
        return result | told | {"sections": sections, "notice": " ".join([*notices, _NO_PICTURES])}


class RelatedMemos(Tool):
    """List the memos tied to one memo: earlier and later issues, the same project, citations and funding.

    Also gives the threads that it is in, and its connections to memos on other subjects.
    """

    tool_name = "related_memos"
    tables = ("relationships",)
    optional_tables = ("threads", "findings")

    id: MemoId
    page: PageNumber = 1

    def run(self, shelf: Shelf) -> Result:
        store, own = shelf.store, _memo(shelf.store, self.id).global_id
        ties: list[Result] = [
            {
                "kind": one.rel_type,
                "our_reading": f"{own} {one.label.lower()} {one.global_id}. {one.reason or ''}".strip(),
                "review": plain(one.review_state, "review_state"),
                "memo_ids": [one.global_id],
                "evidence": results.passages(one.evidence),
            }
            for one in neighbours(store, own)
        ]
        if "findings" not in shelf.closed_tables:
            ties += [results.reading(one) for one in store.findings([own]) if one.kind == "connection"]
        if "threads" not in shelf.closed_tables:
            for thread in store.threads([own]):
                text = f"On one subject: {thread.name}"
                ties.append({"kind": "thread", "our_reading": text, **results.cited(thread.memo_ids)})
        shown, told = results.paged(ties, self.page)
        notice = None if ties else "We recorded no tie. Call search_memos with this memo's subject."
        return told | {"related": shown, "notice": notice} | shelf.references([{"id": own}, *shown])


class Ask(Tool):
    """Get this site's own cited answer to one short question. It uses no language model.

    Best for one fact, a count of memos, or a total, change or peak of a figure, which it computes exactly.
    It can miss or answer beside the point: read the evidence, and use search_memos for broad questions.
    """

    tool_name = "ask"
    tables = ("statements",)
    is_slow = True

    question: str = Field(max_length=LONGEST_QUESTION)

    def run(self, shelf: Shelf) -> Result:
        answer = ask(shelf.store, self.question)
        claims, nearest = [results.reading(one) for one in answer.claims], results.passages(answer.passages)
        shown, told = results.paged(claims, 1)
        return {
            "kind": answer.kind,
            "reason": answer.reason,
            "confidence": answer.confidence and round(answer.confidence, 2),
            "value": answer.value,
            "claims": shown,
            "cut": told["cut"] and f"Only {len(shown)} of {len(claims)} claims fit. Ask a narrower question.",
            "nearest_passages": nearest,
            "series": answer.metrics,
            "notice": answer.notice,
            "next": None if claims else _ELSEWHERE,
        } | shelf.references([*shown, *nearest])


class GetSeries(Tool):
    """Get a figure that the memos report over time, period by period, with the memo behind each value.

    A few words list the figures and recurring reports whose names have them. A blank name lists all.
    A `role` other than "value" marks a repeat, total, forecast or comparison. For a sum, call ask.
    """

    tool_name = "get_series"
    tables = ("metrics", "metric_points", "series")
    optional_tables = ("findings",)

    name: Words
    page: PageNumber = 1

    def _figures(self, shelf: Shelf, metric: Metric) -> Result:
        clause = "WHERE series_name = ? ORDER BY period_end, id"
        points: list[Result] = [
            {name: getattr(point, name) for name in ("period", "value", "role", "counted", "basis")}
            | {"id": point.global_id, "our_note": point.note}
            | (results.passage(Evidence(point.global_id, "memo", point.passage)) if point.passage else {})
            for point in shelf.store.select(MetricPoint, clause, [metric.series_name])
        ]
        shown, told = results.paged(points, self.page)
        return {
            "name": metric.series_name,
            "unit": metric.unit,
            "our_summary": metric.description,
            "periods_can_be_added": metric.additive,
            **told,
            "points": shown,
            "findings": _findings_in_brief(_findings(shelf, "subject = ?", metric.series_name)),
        } | shelf.references(shown)

    def run(self, shelf: Shelf) -> Result:
        store = shelf.store
        names, reports = meant_in(store, "metric", self.name), meant_in(store, "series", self.name)
        metrics = {
            one.series_name: one
            for one in store.select(Metric, f"WHERE series_name {IN_LIST}", [as_json(names)])
        }
        if len(names) == 1 and (self.name in names or not reports):
            return self._figures(shelf, metrics[names[0]])
        if not names and not reports:
            known = list(names_in(store, "metric"))
            near = process.extract(
                self.name, known, scorer=fuzz.token_set_ratio, processor=utils.default_process
            )
            raise RenoError(
                "We track no series with all of those words. A memo may still give the figure: call "
                f"search_memos. The nearest names are: {'; '.join(match[0] for match in near) or 'none'}."
            )
        listing: list[Result] = [
            {"report": one.name, "cadence": one.cadence, **results.cited(one.memo_ids)}
            for one in store.select(Series, f"WHERE name {IN_LIST}", [as_json(reports)])
        ]
        listing += [{"name": name, "periods": len(metrics[name].periods)} for name in names]
        shown, told = results.paged(listing, self.page)
        advice = "Call again with one `name` for its figures, or call read_memo on a report's memos."
        return told | {"matches": shown, "next": advice} | shelf.references(shown)


class ListFindings(Tool):
    """List what this site noticed across memos, most important first.

    Kinds include connection (between different subjects), discrepancy, self_contradiction, trend, jump,
    deadline_slip, stalled, coming_up, and overdue (due with no later mention, which is not "not done").
    """

    tool_name = "list_findings"
    tables = ("findings",)

    kind: Words = ""
    query: Words = Field("", description="A few words on one subject. Other words for them match too.")
    id: MemoId = Field("", description="Only findings that cite this memo.")
    evidence: bool = Field(False, description="Add each finding's passages. Narrow the list first.")
    page: PageNumber = 1

    def _on_subject(self, store: Store, found: list[Finding]) -> tuple[list[Finding], list[Finding]]:
        """Return those with the words, there or in a memo's title, and those only near in meaning."""
        clauses, titles = widened(store, self.query), names_in(store, "memo")
        texts = [] if uses_operators(self.query) else [one.text for one in found]
        nearness = stored_similarity(store, self.query, texts)
        worded, near = [], []
        for one in found:
            if has_all(" ".join([one.text, *(titles.get(key, "") for key in one.memo_ids)]), clauses):
                worded.append(one)
            elif nearness.get(one.text, 0) >= DENSE_FLOOR:
                near.append(one)
        return worded, near

    def run(self, shelf: Shelf) -> Result:
        store = shelf.store
        found = store.findings([_memo(store, self.id).global_id]) if self.id else _findings(shelf, "1")
        worded, near = self._on_subject(store, found) if self.query.strip() else (found, [])
        kinds = Counter(one.kind for one in worded + near)
        chosen = [
            results.reading(one, with_evidence=self.evidence) | {"lacks_some_words": one in near or None}
            for one in worded + near
            if self.kind in ("", one.kind)
        ]
        shown, told = results.paged(chosen, self.page, ON_A_PAGE)
        nothing = "We recorded no such finding. Try a kind in `kinds`, fewer words, or search_memos."
        result = {"kinds": dict(kinds), "findings": shown, "notice": None if chosen else nothing}
        return told | result | shelf.references(shown)


class CheckClaims(Tool):
    """Check your draft against the memos, sentence by sentence. Run it before you answer.

    Write plain sentences that cite memo ids, like this (JAN-003). For one without, we look for the memo.
    Mend what is `contradicted`. `could_not_confirm` may still be true: read the memo, then reword it, mark
    it as your inference or drop it. The check misses some errors. Drafts are not stored.
    """

    tool_name = "check_claims"
    tables = ("sections", "statements", "decisions", "metric_points", "commitments", "findings")
    is_slow = True

    text: str = Field(min_length=1, description="The draft. Send a long one in parts.")

    def run(self, shelf: Shelf) -> Result:
        checked = check_draft(shelf.store, self.text)
        room = min(results.EVIDENCE_CHARACTERS, PAGE_CHARACTERS // max(len(checked), 1))
        sentences = [
            {
                "your_words": one.text,
                "verdict": one.verdict,
                **results.cited(one.memo_ids),
                "problems": one.problems,
                "evidence": results.passages(one.passages, room),
            }
            for one in checked
        ]
        ids = [memo_id for one in checked for memo_id in one.memo_ids]
        return {
            "counts": dict(Counter(one.verdict for one in checked)),
            "sentences": sentences,
            "notice": " ".join(notices(shelf.store, ids)),
        } | shelf.references(sentences)


TOOLS: dict[str, type[Tool]] = {tool.tool_name: tool for tool in Tool.__subclasses__()}
